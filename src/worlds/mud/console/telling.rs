//! Rooms, moves and quests in words.

use rustc_hash::FxHashSet;

use super::super::{Action, Exit, ItemId, Mud, Person, Room, Whereabouts};
use super::reply::{Line, Tone, lines_of, refusal};
use super::things::{self, Thing};
use crate::search::Place;

pub fn room_in_words(mud: &Mud, place: Place) -> String {
    let room: &Room = mud.room(place);
    format!("{} (room {})", room.title(), room.id)
}

fn item_names(mud: &Mud, items: &[ItemId]) -> String {
    things::listed(items.iter().map(|&id| mud.realm.item_name(id)))
}

pub fn inventory(mud: &Mud, state: &Whereabouts) -> String {
    if state.carried.is_empty() {
        "You carry nothing.".to_owned()
    } else {
        format!("You carry: {}.", item_names(mud, &state.carried))
    }
}

pub fn describe(mud: &Mud, state: &Whereabouts) -> Vec<Line> {
    let room: &Room = mud.room(state.room);
    let mut lines: Vec<Line> = vec![(Tone::Heading, room_in_words(mud, state.room))];
    lines.extend(lines_of(Tone::Prose, &room.description));
    let exit = |exit: &Exit| match terms(mud, state, exit) {
        Some(terms) => format!("{} ({terms})", exit.dir.word()),
        None => exit.dir.word().to_owned(),
    };
    let exits: Vec<String> = room.exits.iter().map(exit).collect();
    let exits: String = if exits.is_empty() {
        "none".to_owned()
    } else {
        exits.join(", ")
    };
    let listings: [(&str, String); 3] = [
        ("Talk to", things::names(mud, room, &things::people(room))),
        ("You see", item_names(mud, mud.items_in(state, state.room))),
        ("Look at", sights(mud, room)),
    ];
    let filled = listings.into_iter().filter(|(_, list)| !list.is_empty());
    lines.extend(filled.map(|(label, list)| (Tone::Contents, format!("{label}: {list}."))));
    lines.push((Tone::Listing, format!("Exits: {exits}.")));
    lines.extend(arrival(mud, state));
    lines
}

/// The room's scenery with each name once, and the directions last.
fn sights(mud: &Mud, room: &Room) -> String {
    let mut named: Vec<(_, String)> = (0..room.scenery.len())
        .map(|index| {
            (
                room.scenery[index].dir,
                Thing::Scenery(index).name(mud, room),
            )
        })
        .collect();
    named.sort();
    named.dedup();
    // Real worlds describe every exit, and the next line lists those.
    let views = named.iter().filter_map(|&(dir, _)| dir);
    if room.exits.len() > 1 && views.eq(room.exits.iter().map(|exit| exit.dir)) {
        named.retain(|(dir, _)| dir.is_none());
        named.push((None, "any exit".to_owned()));
    }
    things::listed(named.into_iter().map(|(_, name)| name))
}

/// What an exit asks of the player, if anything.
pub fn terms(mud: &Mud, state: &Whereabouts, exit: &Exit) -> Option<String> {
    let lock: Option<String> = exit.key.map(|key| {
        let verb: &str = if state.carried.contains(&key) {
            "opens to your"
        } else {
            "needs the"
        };
        format!("{verb} {}", mud.realm.item_name(key))
    });
    let cost: Option<String> = exit.is_costly().then(|| format!("costs {}", exit.cost));
    let terms: Vec<String> = lock.into_iter().chain(cost).collect();
    (!terms.is_empty()).then(|| terms.join("; "))
}

fn arrival(mud: &Mud, state: &Whereabouts) -> Option<Line> {
    if mud.quest_room() != Some(state.room) {
        return None;
    }
    if !mud.has_quest() {
        return Some((Tone::Route, "This is your destination.".to_owned()));
    }
    let needed = mud.realm.quest.iter().flat_map(|quest| &quest.carrying);
    let carried: FxHashSet<&ItemId> = state.carried.iter().collect();
    let lacking: Vec<ItemId> = needed
        .copied()
        .filter(|item| !carried.contains(item))
        .collect();
    (!lacking.is_empty()).then(|| {
        let names: String = item_names(mud, &lacking);
        refusal(&format!("your quest ends here, but not without: {names}"))
    })
}

/// What the player is told once an action has led to `state`.
pub fn narrate(mud: &Mud, action: Action, state: &Whereabouts) -> Vec<Line> {
    let (deed, item): (&str, ItemId) = match action {
        Action::Go(_) => return describe(mud, state),
        Action::Trade(item) => return narrate_trade(mud, item, state),
        Action::Get(item) => ("take", item),
        Action::Drop(item) => ("put down", item),
    };
    let told: String = format!("You {deed} the {}.", mud.realm.item_name(item));
    vec![(Tone::Prose, told)]
}

fn narrate_trade(mud: &Mud, item: ItemId, state: &Whereabouts) -> Vec<Line> {
    let room: &Room = mud.room(state.room);
    // People are traded with in order, so the last who took such an item has just taken it.
    let taker =
        room.people
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, person): (usize, &Person)| {
                let trade = person.trade.as_ref().filter(|trade| trade.wants == item)?;
                mud.has_traded(state, state.room, index)
                    .then_some((index, trade))
            });
    let Some((index, trade)) = taker else {
        return Vec::new();
    };
    let told: String = format!(
        "You give the {} to {}, and get the {}.",
        mud.realm.item_name(item),
        Thing::Person(index).name(mud, room),
        mud.realm.item_name(trade.gives)
    );
    let thanks = lines_of(Tone::Quote, &trade.thanks);
    std::iter::once((Tone::Prose, told)).chain(thanks).collect()
}

/// `None` for a world with neither a quest nor a destination.
pub fn quest_in_words(mud: &Mud) -> Option<String> {
    let room: String = room_in_words(mud, mud.quest_room()?);
    let carrying: &[ItemId] = &mud.realm.quest.as_ref()?.carrying;
    Some(match carrying {
        _ if !mud.has_quest() => format!("Your destination is {room}."),
        [] => format!("Reach {room}."),
        _ => format!("Reach {room}, carrying: {}.", item_names(mud, carrying)),
    })
}

pub fn destination_in_words(mud: &Mud) -> String {
    quest_in_words(mud).unwrap_or_else(|| "You have no destination.".to_owned())
}
