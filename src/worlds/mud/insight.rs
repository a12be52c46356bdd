//! True distances to the quest's room, and walks for the mouse.

use super::{Action, Mud, Whereabouts, journey};
use crate::search::Place;
use crate::worlds::{Heuristic, Insight, Puzzle, Survey};

impl Insight for Mud {
    /// Distances count every door as open, so they are true only where nothing must be carried.
    fn survey(&self, heuristic: Heuristic) -> Survey {
        let start = self.start();
        let Some(mut journey) = journey::on_quest(self, &start, heuristic) else {
            return Survey::default();
        };
        let mut distances = self.graph().distances_to(self.quest_room().unwrap_or(0));
        let estimates = (0..distances.len() as Place)
            .map(|room| journey.estimate_from(room))
            .collect();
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
