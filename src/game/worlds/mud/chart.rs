//! The part of a MUD's map that the player has uncovered.

use rustc_hash::FxHashSet;

use crate::picture::{Area, Sheet};
use crate::play::Attempt;
use crate::search::Place;
use crate::worlds::Mud;

#[derive(Default)]
pub struct Chart {
    pub visited: FxHashSet<Place>,
    /// Those, the rooms one exit beyond them, and the quest's.
    pub shown: FxHashSet<Place>,
}

impl Chart {
    pub fn of(attempt: &Attempt<Mud>) -> Self {
        let (mud, visited) = (
            &attempt.world,
            attempt.places_behind().collect::<FxHashSet<Place>>(),
        );
        let beyond = visited
            .iter()
            .flat_map(|&room| mud.graph().ways_from(room))
            .map(|way| way.room);
        let shown = beyond
            .chain(visited.iter().copied())
            .chain(mud.quest_room())
            .collect();
        Self { visited, shown }
    }

    pub fn extent(&self, mud: &Mud, sheet: Sheet) -> Option<Area> {
        let rooms = self
            .shown
            .iter()
            .filter(|&&room| mud.layout().sheet(room) == sheet);
        rooms.map(|&room| mud.space_for(room)).reduce(Area::joined)
    }
}
