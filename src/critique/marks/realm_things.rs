//! The items, trades and locks that a quest would be the same without.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::review::{Remark, Review};
use crate::critique::report::NeedlessKind;
use crate::search::{Place, Stop};
use crate::worlds::mud::{Action, ItemId, Realm, Room, Trade};
use crate::worlds::{Agent, Mud, Puzzle};

const ITEM: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "One more room holds an item that par would stay without.",
    many: "{} more rooms each hold an item that par would stay without.",
};
const TRADE: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "One more room has a trade that par would stay without.",
    many: "{} more rooms each have a trade that par would stay without.",
};
const QUEST_ITEM: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "One more room on the way holds something that the quest asks for.",
    many: "{} more rooms on the way each hold something that the quest asks for.",
};
const LOCK: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "One more room has a lock that does not change the best way.",
    many: "{} more rooms each have a lock that does not change the best way.",
};

pub fn mark_items(review: &mut Review<Mud>) -> Result<(), Stop> {
    let mud: &Mud = review.world;
    let taken: FxHashSet<(Place, ItemId)> = handled(mud, review.best, Action::Get);
    let is_won_by_clues: bool = mud.is_won_by_clues();
    for place in places(mud) {
        let items: BTreeSet<ItemId> = mud.room(place).items.iter().copied().collect();
        for item in items {
            review.check()?;
            let remove = |room: &mut Room| room.items.retain(|&lying| lying != item);
            if taken.contains(&(place, item))
                && !review.keeps_par(&with_rooms(mud, &[place], remove), Agent::Auto)?
            {
                continue;
            }
            let name: String = mud.realm().item_name(item);
            let room: String = mud.name_of(place);
            let known = mud.realm().item(item);
            let is_described: bool = known.is_some_and(|item| !item.description.is_empty());
            let caveat: &str = if is_won_by_clues && is_described {
                ", but it has something to read"
            } else {
                ""
            };
            let words: String = format!("Par would stay without the {name} in {room}{caveat}.");
            review.name(&ITEM, words, vec![place]);
        }
    }
    Ok(())
}

pub fn mark_trades(review: &mut Review<Mud>) -> Result<(), Stop> {
    let mud: &Mud = review.world;
    let made: FxHashSet<(Place, ItemId)> = handled(mud, review.best, Action::Trade);
    for place in places(mud) {
        let here: &Room = mud.room(place);
        for (index, person) in here.people.iter().enumerate() {
            let Some(Trade { wants, gives, .. }) = person.trade else {
                continue;
            };
            review.check()?;
            // Without this trade, the next person who wants the same would be served sooner.
            let is_in_queue: bool = here.trades().filter(|it| it.wants == wants).count() > 1;
            let remove = |room: &mut Room| room.people[index].trade = None;
            if (is_in_queue || made.contains(&(place, wants)))
                && !review.keeps_par(&with_rooms(mud, &[place], remove), Agent::Auto)?
            {
                continue;
            }
            let [wants, gives]: [String; 2] = [wants, gives].map(|it| mud.realm().item_name(it));
            let words: String = format!(
                "Par would stay without the trade of the {wants} for the {gives} in {}, though it \
                 may serve to mislead.",
                here.title()
            );
            review.name(&TRADE, words, vec![place]);
        }
    }
    Ok(())
}

pub fn mark_quest_items(review: &mut Review<Mud>) -> Result<(), Stop> {
    let mud: &Mud = review.world;
    let mut taken: Vec<(Place, ItemId)> = Vec::from_iter(handled(mud, review.best, Action::Get));
    taken.sort_unstable();
    for (place, item) in taken {
        review.check()?;
        let quest = mud.realm().quest.as_ref();
        if !quest.is_some_and(|quest| quest.carrying.contains(&item)) {
            continue;
        }
        let mut realm: Realm = mud.realm().clone();
        if let Some(quest) = &mut realm.quest {
            quest.carrying.retain(|&asked| asked != item);
        }
        let unasked: Mud = Mud::new(realm);
        if can_leave(&unasked, review.best, item)
            && review.par_of(&unasked, Agent::Auto)? == Some(review.par - 1)
        {
            let words: String = format!(
                "The {} lies on the way: asking for it adds only the move that picks it up.",
                mud.realm().item_name(item)
            );
            review.name(&QUEST_ITEM, words, vec![place]);
        }
    }
    Ok(())
}

/// The exits between two rooms that one key opens count as one lock.
pub fn mark_locks(review: &mut Review<Mud>) -> Result<(), Stop> {
    let mud: &Mud = review.world;
    let mut locks: BTreeSet<([Place; 2], ItemId)> = BTreeSet::new();
    for place in places(mud) {
        for way in mud.graph().ways_from(place) {
            let rooms: [Place; 2] = [place.min(way.room), place.max(way.room)];
            locks.extend(way.key.map(|key| (rooms, key)));
        }
    }
    for (rooms, key) in locks {
        review.check()?;
        let ids = rooms.map(|place| mud.room(place).id);
        let unlocked: Mud = with_rooms(mud, &rooms, |room| {
            let other = if room.id == ids[0] { ids[1] } else { ids[0] };
            for exit in room.exits.iter_mut().filter(|exit| exit.to == other) {
                exit.key.take_if(|it| *it == key);
            }
        });
        let saves_pick_up: bool = can_leave(&unlocked, review.best, key);
        let par: usize = review.par - usize::from(saves_pick_up);
        if review.par_of(&unlocked, Agent::Auto)? != Some(par) {
            continue;
        }
        let [one, other]: [String; 2] = rooms.map(|place| mud.name_of(place));
        let why: String = if saves_pick_up {
            let name: String = mud.realm().item_name(key);
            format!("forces no detour: the {name} lies on the way")
        } else {
            "could go, and par would stay".to_owned()
        };
        let words: String = format!("The lock between {one} and {other} {why}.");
        review.name(&LOCK, words, rooms.to_vec());
    }
    Ok(())
}

fn places(mud: &Mud) -> std::ops::Range<Place> {
    0..mud.realm().rooms.len() as Place
}

/// Each room in which a plan does this with an item, and that item.
fn handled(mud: &Mud, plan: &[Action], deed: fn(ItemId) -> Action) -> FxHashSet<(Place, ItemId)> {
    let mut room: Place = mud.start().room;
    let mut found: FxHashSet<(Place, ItemId)> = FxHashSet::default();
    for &action in plan {
        match action {
            Action::Go(dir) => room = mud.graph().way(room, dir).map_or(room, |way| way.room),
            Action::Get(item) | Action::Drop(item) | Action::Trade(item) => {
                found.extend((action == deed(item)).then_some((room, item)));
            }
        }
    }
    found
}

/// Whether a plan still wins without the last move that picks an item up.
fn can_leave(mud: &Mud, plan: &[Action], item: ItemId) -> bool {
    let Some(index) = plan.iter().rposition(|&it| it == Action::Get(item)) else {
        return false;
    };
    let shorter: Vec<Action> = [&plan[..index], &plan[index + 1..]].concat();
    let end = mud.replay(&mud.start(), &shorter);
    end.is_ok_and(|end| mud.is_goal(&end))
}

fn with_rooms(mud: &Mud, places: &[Place], edit: impl Fn(&mut Room)) -> Mud {
    let mut realm: Realm = mud.realm().clone();
    for &place in places {
        if let Some(room) = realm.room_mut(mud.room(place).id) {
            edit(room);
        }
    }
    Mud::new(realm)
}
