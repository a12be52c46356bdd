//! True distances to the flag, and walks for the mouse.

use super::{Climb, FLAG, Nario};
use crate::search::{self, Budget, Place, Problem, Unobserved};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::{Heuristic, Insight, Survey};

impl Insight for Nario {
    fn survey(&self, heuristic: Heuristic) -> Survey {
        let mut climb = Climb::new(self, FLAG, heuristic);
        let distances = search::distances_to_goal(&mut climb);
        let estimates = self
            .grid
            .cells()
            .map(|cell| climb.estimate(cell).ok().filter(|_| self.is_free(cell)))
            .collect();
        let is_dead = self
            .grid
            .cells()
            .zip(&distances)
            .map(|(cell, distance)| self.is_free(cell) && distance.is_none())
            .collect();
        Survey {
            estimates,
            distances,
            is_dead,
        }
    }

    fn hint_in_words(&self, _: &Cell, moves: &[Dir]) -> String {
        moves
            .iter()
            .map(|dir| format!("Go {}.", dir.word()))
            .collect()
    }

    fn walk_to(&self, &from: &Cell, place: Place) -> Option<Vec<Dir>> {
        let mut climb = Climb::new(self, from, Heuristic::Zero);
        climb.to = self.grid.cell(place);
        let report = search::breadth_first(&mut climb, Budget::seconds(1).start(), &mut Unobserved);
        report.is_solved().then_some(report.plan)
    }
}
