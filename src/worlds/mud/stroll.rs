//! A walk that the player could have planned: it fetches no key and keeps to rooms that are known.

use super::{Action, Mud, Way, Whereabouts};
use crate::search::{
    self, Budget, DeadEnd, Glimpse, Meter, Moves, Place, Priority, Problem, Report, Unobserved,
};

/// What a walk is to have least of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thrift {
    Moves,
    Cost,
}

struct Stroll<'a, F> {
    mud: &'a Mud,
    from: &'a Whereabouts,
    /// In order.
    to: &'a [Place],
    is_known: F,
}

impl Mud {
    /// The cheapest way. The exits of a room that `is_known` may be taken, even into one that is
    /// not.
    pub fn stroll(
        &self,
        from: &Whereabouts,
        to: Place,
        is_known: impl Fn(Place) -> bool,
    ) -> Option<Vec<Action>> {
        self.stroll_to_nearest(from, &[to], Thrift::Cost, is_known)
    }

    /// As [`Self::stroll`], to any of some rooms, which are in order.
    pub(super) fn stroll_to_nearest(
        &self,
        from: &Whereabouts,
        to: &[Place],
        thrift: Thrift,
        is_known: impl Fn(Place) -> bool,
    ) -> Option<Vec<Action>> {
        let mut stroll = Stroll {
            mud: self,
            from,
            to,
            is_known,
        };
        let meter: Meter = Budget::seconds(2).start();
        let report: Report<Action> = if thrift == Thrift::Cost && self.graph().has_costs {
            search::best_first(&mut stroll, Priority::Cost, meter, &mut Unobserved)
        } else {
            search::breadth_first(&mut stroll, meter, &mut Unobserved)
        };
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
        self.to.binary_search(&room).is_ok()
    }

    fn successors(&mut self, room: Place, moves: &mut Moves<Self>) {
        let ways = self
            .mud
            .graph()
            .ways_from(room)
            .iter()
            .filter(|_| (self.is_known)(room));
        let open = ways.filter(|way| way.key.is_none_or(|key| self.from.carried.contains(&key)));
        moves.extend(open.map(|way: &Way| (Action::Go(way.dir), way.room, way.cost)));
    }

    fn estimate(&mut self, _: Place) -> Result<f32, DeadEnd> {
        Ok(0.0)
    }

    fn glimpse(&self, room: Place) -> Glimpse {
        Glimpse::at(room)
    }
}
