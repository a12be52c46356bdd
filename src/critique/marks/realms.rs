//! The critique of a MUD level.

use super::Critic;
use super::best_ways::Deed;
use super::charted::{self, Charted, Floor};
use super::realm_things::{mark_items, mark_locks, mark_quest_items, mark_trades};
use super::review::{Remark, Review};
use super::variety::Variety;
use crate::critique::report::{NeedlessKind, Rival};
use crate::search::{Glimpse, Place, Stop};
use crate::worlds::mud::{Action, ItemId, Room};
use crate::worlds::{Heuristic, Mud, Puzzle};

const ROOM: Remark = Remark {
    kind: NeedlessKind::Floor,
    one: "This room could go, and par would stay.",
    many: "Any one of these {} rooms could go, and par would stay.",
};
const READING_ROOM: Remark = Remark {
    kind: NeedlessKind::Floor,
    one: "Par would stay without this room, but it holds something to read, which may be a clue.",
    many: "Par would stay without any one of these {} rooms, but each holds something to read, \
           which may be a clue.",
};

impl Critic for Mud {
    fn examine(review: &mut Review<Self>) {
        charted::examine(review, None);
    }
}

impl Charted for Mud {
    const HEURISTIC: Heuristic = Heuristic::Landmarks;

    /// A room that the player is warned of is there to be avoided, and is left alone.
    fn floor(&self) -> Vec<Floor> {
        let ends: [Option<Place>; 2] = [Some(self.start().room), self.quest_room()];
        let is_won_by_clues: bool = self.is_won_by_clues();
        let remark = |room: &Room| {
            let has_features: bool = !room.scenery.is_empty() || !room.people.is_empty();
            if has_features || (is_won_by_clues && has_description(self, room)) {
                &READING_ROOM
            } else {
                &ROOM
            }
        };
        (0..)
            .zip(self.realm().rooms.iter())
            .filter(|(place, room)| !room.warned_of && !ends.contains(&Some(*place)))
            .map(|(place, room)| (place, remark(room)))
            .collect()
    }

    /// Picking things up is no deed: only the walk and the trades tell two ways apart.
    fn deeds(&self, from: &Glimpse, action: Action, _: Place) -> Vec<Deed> {
        match action {
            Action::Go(dir) => vec![(from.place, dir as i64)],
            // Past every direction.
            Action::Trade(item) => vec![(from.place, (1 << 40) + i64::from(item))],
            Action::Get(_) | Action::Drop(_) => Vec::new(),
        }
    }

    fn rival(variety: Variety<Action>) -> Rival<Action> {
        let words: &str = match variety {
            Variety::Other(plan) => {
                let words: String = "Another way is as good, by other exits or trades.".to_owned();
                return Rival::Found { plan, words };
            }
            Variety::Reordered(_) => {
                "The best way is the only one, though its errands can be run in another order."
            }
            Variety::Same => "The best way is the only one: at par, the route is fixed.",
        };
        Rival::None {
            words: words.to_owned(),
        }
    }

    fn mark_things(review: &mut Review<Self>) -> Result<(), Stop> {
        mark_items(review)?;
        mark_trades(review)?;
        mark_quest_items(review)?;
        mark_locks(review)
    }
}

/// Of its own, or of an item that lies in it.
fn has_description(mud: &Mud, room: &Room) -> bool {
    let is_described = |&id: &ItemId| {
        let item = mud.realm().item(id);
        item.is_some_and(|item| !item.description.is_empty())
    };
    !room.description.is_empty() || room.items.iter().any(is_described)
}
