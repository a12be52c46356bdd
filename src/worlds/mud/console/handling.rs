//! Taking, dropping and trading items by name.

use super::super::{Action, ItemId, Mud, Room, Whereabouts};
use super::reply::CommandError;
use super::things::{self, Thing};

pub fn get(mud: &Mud, state: &Whereabouts, wanted: &str) -> Result<Vec<Action>, CommandError> {
    let room: &Room = mud.room(state.room);
    let fixtures: Vec<Thing> = [things::people(room), things::scenery(room)].concat();
    match items_meant(mud, room, mud.items_in(state, state.room), wanted, "here") {
        Ok(items) => Ok(items.into_iter().map(Action::Get).collect()),
        Err(error @ CommandError::Ambiguous { .. }) => Err(error),
        Err(error) if things::best_fits(mud, room, &fixtures, wanted).is_empty() => Err(error),
        Err(_) => Err(CommandError::Fixed),
    }
}

pub fn drop(mud: &Mud, state: &Whereabouts, wanted: &str) -> Result<Vec<Action>, CommandError> {
    let room: &Room = mud.room(state.room);
    let items: Vec<ItemId> = items_meant(mud, room, &state.carried, wanted, "in your bag")?;
    Ok(items.into_iter().map(Action::Drop).collect())
}

/// By id, by name, `all`, or the only one.
fn items_meant(
    mud: &Mud,
    room: &Room,
    among: &[ItemId],
    wanted: &str,
    place: &'static str,
) -> Result<Vec<ItemId>, CommandError> {
    if wanted == "all" && !among.is_empty() {
        return Ok(among.to_vec());
    }
    let thing: Thing = things::pick(mud, room, &things::items(among), wanted, place)?;
    let is_it = |&item: &ItemId| thing == Thing::Item(item);
    Ok(Vec::from_iter(among.iter().copied().find(is_it)))
}

/// The index of the person that `wanted` means, or of the only one.
pub fn person(mud: &Mud, room: &Room, wanted: &str) -> Result<usize, CommandError> {
    match things::pick(mud, room, &things::people(room), wanted, "here") {
        Ok(Thing::Person(index)) => Ok(index),
        Ok(_) | Err(CommandError::NoItems { .. }) => Err(CommandError::Nobody),
        Err(error) => Err(error),
    }
}

/// `phrase` is "ITEM", "ITEM to PERSON", "ITEM for ITEM", "with PERSON" or nothing.
pub fn trade(mud: &Mud, state: &Whereabouts, phrase: &str) -> Result<Action, CommandError> {
    let room: &Room = mud.room(state.room);
    if room.people.is_empty() {
        return Err(CommandError::Nobody);
    }
    let (item_words, person_words): (&str, &str) = item_and_person(mud, state, phrase);
    let partner: Option<usize> = match person_words {
        "" => None,
        _ => Some(person(mud, room, person_words)?),
    };
    let offered: Vec<ItemId> = match item_words {
        "" => state.carried.to_vec(),
        _ => items_meant(mud, room, &state.carried, item_words, "in your bag")?,
    };
    let wants: Vec<ItemId> = mud
        .offers_in(state, state.room)
        .filter(|&(who, _)| partner.is_none_or(|partner| partner == who))
        .map(|(_, trade)| trade.wants)
        .collect();
    let possible: Vec<ItemId> = wants
        .iter()
        .copied()
        .filter(|it| offered.contains(it))
        .collect();
    if !possible.is_empty() {
        let items: Vec<ItemId> = items_meant(mud, room, &possible, "", "in your bag")?;
        return Ok(Action::Trade(items[0]));
    }
    let what: String = match offered[..] {
        [item] if !item_words.is_empty() => format!("the {}", mud.realm.item_name(item)),
        _ => "anything that you carry".to_owned(),
    };
    let alone: Option<usize> = (room.people.len() == 1).then_some(0);
    Err(
        match partner
            .or(alone)
            .map(|who| Thing::Person(who).name(mud, room))
        {
            Some(who) if wants.is_empty() => CommandError::NothingToTrade { who },
            Some(who) => CommandError::Unwanted { who, what },
            None => CommandError::WantedByNobody { what },
        },
    )
}

/// The trade that gets what is `wanted`. The phrase may go on "from PERSON".
pub fn buy(mud: &Mud, state: &Whereabouts, wanted: &str) -> Result<Action, CommandError> {
    let wanted: &str = wanted.split_once(" from ").map_or(wanted, |(ware, _)| ware);
    let trades = || mud.offers_in(state, state.room).map(|(_, trade)| trade);
    let wares: Vec<Thing> = trades().map(|trade| Thing::Item(trade.gives)).collect();
    let ware: Thing = things::pick(mud, mud.room(state.room), &wares, wanted, "for sale here")?;
    trades()
        .find(|trade| ware == Thing::Item(trade.gives) && state.carried.contains(&trade.wants))
        .map(|trade| Action::Trade(trade.wants))
        .ok_or(CommandError::CannotPay)
}

fn item_and_person<'a>(mud: &Mud, state: &Whereabouts, phrase: &'a str) -> (&'a str, &'a str) {
    let room: &Room = mud.room(state.room);
    let fits = |among: &[Thing]| !things::best_fits(mud, room, among, phrase).is_empty();
    // An item may be called "letter to the miller".
    if fits(&things::items(&state.carried)) {
        return (phrase, "");
    }
    let phrase: &str = phrase
        .split_once(" for ")
        .map_or(phrase, |(offer, _)| offer);
    match phrase.rsplit_once(" to ").or(phrase.rsplit_once(" with ")) {
        Some(both) => both,
        None if fits(&things::people(room)) => ("", phrase),
        None => (phrase, ""),
    }
}
