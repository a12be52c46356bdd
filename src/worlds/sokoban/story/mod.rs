//! What the strong solver tells of its work. It travels beside the trace, whose steps are those of
//! [`Run::steps`].

mod chapters;
mod run;

use std::time::Duration;

pub use chapters::{Chapter, Chapters, Purpose};
pub use run::{Advice, Cell, Features, Merit, Run, Step, Term, Turn, Why};

use crate::search::{End, Place};
use crate::text::{capitalised, counted};

/// One search by the strong solver, from beginning to end.
pub struct Story {
    pub boxes: usize,
    pub time: Duration,
    /// One for each strategy, whether or not it had a turn.
    pub efforts: Vec<Effort>,
    /// The strategy that ended the search or, if it was stopped, the first.
    pub decider: usize,
    pub finish: Finish,
    /// The last run of that strategy.
    pub run: Run,
    /// The beginning, and each time that something was bettered.
    pub moments: Vec<Moment>,
    /// The smallest of the deadlocks that were learnt, and how many there were in all.
    pub lessons: Vec<LostGroup>,
    pub lessons_learnt: usize,
}

/// What one strategy did.
pub struct Effort {
    pub from: End,
    /// Its aim in a word or two, and as the end of a sentence.
    pub name: &'static str,
    pub aim: &'static str,
    /// Moves taken from its queue, steps of planning, and restarts.
    pub tries: u64,
    pub runs: u64,
}

/// How the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// One search got all the way.
    Alone,
    /// It came to a position that the `partner` had reached from the other end. The box moves are
    /// those of the forward part and of the backward part.
    Met {
        partner: usize,
        box_moves: [usize; 2],
    },
    Exhausted,
    Stopped,
}

/// The best that had been done by some time. Each pair is forward, and then backward.
pub struct Moment {
    pub time: Duration,
    /// The most boxes on goals, and the most that were back on starting squares.
    pub placed: [usize; 2],
    /// The boxes of the two positions that were most alike.
    pub nearest: [Vec<Place>; 2],
}

/// Boxes that are lost, whatever else is on the floor, while the keeper is within `reach`.
pub struct LostGroup {
    pub from: End,
    pub boxes: Vec<Place>,
    pub reach: Vec<Place>,
}

impl Moment {
    /// How many boxes stand elsewhere in the one position than in the other.
    pub fn apart(&self) -> usize {
        let [forward, backward] = &self.nearest;
        let strays = forward.iter().filter(|place| !backward.contains(place));
        strays.count()
    }
}

impl Effort {
    pub fn direction(&self) -> &'static str {
        match self.from {
            End::Start => "forward",
            End::Goal => "backward",
        }
    }
}

impl Story {
    /// How many strategies had a turn.
    pub fn strategies_used(&self) -> usize {
        self.efforts.iter().filter(|it| it.tries > 0).count()
    }

    /// The moments up to a step of the run, and at its last step all of them.
    pub fn moments_by(&self, step: u64) -> &[Moment] {
        let time: Duration = self.time_at(step);
        let count: usize = self.moments.partition_point(|it| it.time <= time);
        &self.moments[..count]
    }

    pub fn time_at(&self, step: u64) -> Duration {
        if step >= self.run.steps.len() as u64 {
            return self.time;
        }
        self.run.step(step).map_or(Duration::ZERO, |it| it.time)
    }

    /// Which run the trace holds, as in "the run that won: a greedy forward search, …".
    pub fn replayed(&self) -> String {
        let which: &str = match self.finish {
            Finish::Alone | Finish::Met { .. } => "the run that won",
            Finish::Exhausted => "the run that proved it impossible",
            Finish::Stopped => "one of its runs",
        };
        format!("{which}, {}", self.runner())
    }

    fn runner(&self) -> String {
        let effort: &Effort = &self.efforts[self.decider];
        let style: &str = if self.run.is_advised {
            "an advised"
        } else {
            "a greedy"
        };
        format!("{style} {} search {}", effort.direction(), effort.aim)
    }

    /// Which strategy won, and how.
    pub fn outcome(&self) -> String {
        let effort: &Effort = &self.efforts[self.decider];
        let who: String = capitalised(&self.runner());
        let when: String = match effort.runs {
            0 | 1 => "in its first run".to_owned(),
            run => format!("in its run {run}"),
        };
        match self.finish {
            Finish::Alone => format!("{who} won. It got all the way by itself, {when}."),
            Finish::Met {
                partner,
                box_moves: [forward, backward],
            } => format!(
                "{who} won. It met a {} search {when}, {} from the start and {backward} from the end.",
                self.efforts[partner].direction(),
                counted(forward, "box move", "box moves"),
            ),
            Finish::Exhausted => {
                format!("{who} ran out of moves {when}, which proves that there is no plan.")
            }
            Finish::Stopped => {
                format!("No strategy had won when it stopped. {who} is the one replayed.")
            }
        }
    }
}
