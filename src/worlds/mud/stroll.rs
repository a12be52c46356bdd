//! The walk that a click asks for. Unlike `go`, it fetches no key and keeps to rooms that are
//! known.

use super::{Action, Mud, Whereabouts};
use crate::search::{self, Budget, DeadEnd, Glimpse, Moves, Place, Problem, Unobserved};

struct Stroll<'a, F> {
    mud: &'a Mud,
    from: &'a Whereabouts,
    to: Place,
    is_known: F,
}

impl Mud {
    /// The exits of a room that `is_known` may be taken, even into one that is not.
    pub fn stroll(
        &self,
        from: &Whereabouts,
        to: Place,
        is_known: impl Fn(Place) -> bool,
    ) -> Option<Vec<Action>> {
        let mut stroll = Stroll {
            mud: self,
            from,
            to,
            is_known,
        };
        let report =
            search::breadth_first(&mut stroll, Budget::seconds(2).start(), &mut Unobserved);
        report.is_solved().then_some(report.plan)
    }
}

impl<F: Fn(Place) -> bool> Problem for Stroll<'_, F> {
    type State = Place;
    type Action = Action;

    fn start(&mut self) -> Place {
        self.from.room
    }

    fn is_goal(&self, room: Place) -> bool {
        room == self.to
    }

    fn successors(&mut self, room: Place, moves: &mut Moves<Self>) {
        let ways = self
            .mud
            .graph()
            .ways_from(room)
            .iter()
            .filter(|_| (self.is_known)(room));
        let open = ways.filter(|way| way.key.is_none_or(|key| self.from.carried.contains(&key)));
        moves.extend(open.map(|way| (Action::Go(way.dir), way.room, 1)));
    }

    fn estimate(&mut self, _: Place) -> Result<f32, DeadEnd> {
        Ok(0.0)
    }

    fn glimpse(&self, room: Place) -> Glimpse {
        Glimpse::at(room)
    }
}
