//! True distances to the quest's room, and walks for the mouse.

use super::graph::Way;
use super::{Action, Mud, Room, Whereabouts};
use crate::search::{Budget, Place};
use crate::worlds::{Heuristic, Insight, Puzzle, Survey};

impl Insight for Mud {
    /// Distances count every door as open, so they are true only where nothing must be carried.
    fn survey(&self, heuristic: Heuristic) -> Survey {
        let start = self.start();
        let Some(errand) = self.quest_from(&start, heuristic == Heuristic::Landmarks) else {
            return Survey::default();
        };
        let mut distances = self.graph().distances_to(self.quest_room().unwrap_or(0));
        let estimates: Vec<Option<f32>> = errand.estimates(&Budget::seconds(1).start());
        let is_dead = distances.iter().map(Option::is_none).collect();
        if self.needs_items() {
            distances.clear();
        }
        Survey {
            estimates,
            distances,
            is_dead,
        }
    }

    /// Whom to trade with is the puzzle, so a wrong choice is not told until it stops the player.
    fn is_time_to_warn(&self, state: &Whereabouts) -> bool {
        let ways: &[Way] = self.graph().ways_from(state.room);
        let is_barred = |way: &Way| way.key.is_some_and(|key| !state.carried.contains(&key));
        let is_stopped: bool =
            ways.is_empty() || ways.iter().any(is_barred) || self.quest_room() == Some(state.room);
        is_stopped
            || self
                .realm
                .rooms
                .iter()
                .flat_map(Room::trades)
                .next()
                .is_none()
    }

    fn hint_in_words(&self, _: &Whereabouts, moves: &[Action]) -> String {
        let words = |action: &Action| match *action {
            Action::Go(dir) => format!("Go {}.", dir.word()),
            Action::Get(item) => format!("Pick up the {}.", self.realm.item_name(item)),
            Action::Drop(item) => format!("Drop the {}.", self.realm.item_name(item)),
            Action::Trade(item) => format!("Trade the {}.", self.realm.item_name(item)),
        };
        moves.iter().map(words).collect()
    }

    fn walk_to(&self, state: &Whereabouts, place: Place) -> Option<Vec<Action>> {
        self.stroll(state, place, |_| true)
    }
}
