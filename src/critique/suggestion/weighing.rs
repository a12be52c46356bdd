//! Solves one level, for its par and its demand.

use std::time::Duration;

use super::demand::Demand;
use super::improvable::Improvable;
use crate::search::{Budget, Meter};
use crate::worlds::Verdict;

/// What is known of a level that can be won.
pub struct Weight<A> {
    pub plan: Vec<A>,
    pub demand: Demand,
    pub is_proved: bool,
}

/// What came of solving a level.
pub enum Weighed<A> {
    Won(Weight<A>),
    /// It cannot be won, or only by luck.
    Lost,
    /// It scores under the bar, so its par was not worth finding.
    TooEasy,
    Unknown,
}

/// Which of a world's solvers to ask.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solvers {
    Exact,
    Strong,
}

impl Solvers {
    /// `bar` is the least score that is of interest.
    pub fn weigh<W: Improvable>(self, world: &W, bar: f64, meter: &Meter) -> Weighed<W::Action> {
        let agents = match self {
            Solvers::Exact => W::SOLVERS.to_vec(),
            Solvers::Strong => Vec::from_iter(W::STRONG_SOLVER),
        };
        let mut easiest: Option<Weight<W::Action>> = None;
        for agent in agents {
            let mut plan: Vec<W::Action> = match world.judge(agent, &rest_of(meter)) {
                Verdict::Solvable { plan, .. } => plan,
                Verdict::Impossible | Verdict::OnlyByLuck(_) => return Weighed::Lost,
                Verdict::Unknown => return Weighed::Unknown,
            };
            if self == Solvers::Strong {
                // A hasty plan's needless moves would pass for demands of the level.
                let moment: Budget = part_of(meter, meter.elapsed().max(LEAST_TIDYING));
                plan = world.improve(&world.start(), plan, &moment);
            }
            let Some(mut demand) = world.demand(&plan, meter) else {
                return Weighed::Unknown;
            };
            if let Some(earlier) = easiest.filter(|it| it.demand.score() < demand.score()) {
                demand = earlier.demand;
            }
            if demand.score() < bar {
                return Weighed::TooEasy;
            }
            easiest = Some(Weight {
                plan,
                demand,
                is_proved: self == Solvers::Exact,
            });
        }
        easiest.map_or(Weighed::Unknown, Weighed::Won)
    }
}

const LEAST_TIDYING: Duration = Duration::from_millis(100);

/// What is left of a meter's budget.
pub fn rest_of(meter: &Meter) -> Budget {
    part_of(meter, Duration::MAX)
}

/// What is left of a meter's budget, up to `most`.
pub fn part_of(meter: &Meter, most: Duration) -> Budget {
    let mut part: Budget = meter.budget.clone();
    part.time = part.time.saturating_sub(meter.elapsed()).min(most);
    part
}
