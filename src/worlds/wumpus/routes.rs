//! The shortest way over safe squares, turns counted, as a search problem.

use super::{Action, Knowledge, Pose, Squares};
use crate::search::{self, Budget, DeadEnd, Glimpse, Moves, Priority, Problem, Unobserved};
use crate::worlds::grid::Dir;

/// What the explorer means to do next.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Grab,
    Leave,
    /// Step onto the nearest of these squares, safe or not.
    Enter(Squares),
    /// Fire from the nearest of these poses.
    Shoot(Vec<Pose>),
}

/// The search for the shortest way to carry out an intent.
pub struct Route<'a> {
    pub knowledge: &'a Knowledge,
    pub safe: Squares,
    pub intent: &'a Intent,
}

impl Route<'_> {
    fn ends(&self) -> Squares {
        match self.intent {
            Intent::Grab => Squares::of(self.knowledge.pose.at),
            Intent::Leave => Squares::of(self.knowledge.start()),
            Intent::Enter(squares) => *squares,
            Intent::Shoot(poses) => poses.iter().map(|pose| pose.at).collect(),
        }
    }

    pub fn plan(mut self) -> Option<Vec<Action>> {
        let report = search::best_first(
            &mut self,
            Priority::Sum,
            Budget::seconds(60).start(),
            &mut Unobserved,
        );
        report.is_solved().then_some(report.plan)
    }

    /// Where the way ends.
    pub fn destination(self) -> Pose {
        let mut there: Knowledge = self.knowledge.clone();
        for action in self.plan().unwrap_or_default() {
            there.act(action);
        }
        there.pose
    }

    /// What to do on arriving.
    pub fn last_action(&self) -> Action {
        match self.intent {
            Intent::Grab => Action::Grab,
            Intent::Shoot(_) => Action::Shoot,
            Intent::Leave | Intent::Enter(_) => Action::Climb,
        }
    }
}

impl Problem for Route<'_> {
    type State = Pose;
    type Action = Action;

    fn start(&mut self) -> Pose {
        self.knowledge.pose
    }

    fn is_goal(&self, pose: Pose) -> bool {
        match self.intent {
            Intent::Shoot(poses) => poses.contains(&pose),
            _ => self.ends().contains(pose.at),
        }
    }

    fn successors(&mut self, pose: Pose, moves: &mut Moves<Self>) {
        let turn = |action, facing: Dir| (action, Pose { facing, ..pose }, 1);
        moves.extend([
            turn(Action::Left, pose.facing.turned(3)),
            turn(Action::Right, pose.facing.turned(1)),
        ]);
        let at = pose.at.step(pose.facing);
        if self.safe.contains(at) || self.ends().contains(at) {
            moves.push((Action::Forward, Pose { at, ..pose }, 1));
        }
    }

    fn estimate(&mut self, pose: Pose) -> Result<f32, DeadEnd> {
        let steps = self
            .ends()
            .iter()
            .map(|end| (end.row - pose.at.row).abs() + (end.col - pose.at.col).abs());
        Ok(steps.min().unwrap_or(0) as f32)
    }

    fn glimpse(&self, pose: Pose) -> Glimpse {
        Glimpse::at((pose.at.row * self.knowledge.side + pose.at.col) as u32)
            .with(pose.facing.faced(false))
    }

    fn state_count(&self) -> Option<usize> {
        Some(4 * self.knowledge.side.pow(2) as usize)
    }

    fn number(&self, pose: Pose) -> usize {
        4 * self.glimpse(pose).place as usize + pose.facing as usize
    }
}
