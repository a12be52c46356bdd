//! Help that leaves the playing to the player: hints, warnings, and where it went wrong.

use std::time::Duration;

use super::{Attempt, Job};
use crate::search::{Budget, Place, Unobserved};
use crate::worlds::{Agent, Choice, Fault, Insight, Outcome};

const WATCH_TIME: Duration = Duration::from_millis(400);
const HINT_SECONDS: u64 = 20;
const SECONDS_A_POSITION: u64 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// The next moves in words, and the places that they pass.
    Hint(String, Vec<Place>),
    /// The last position that can still be solved is this many moves in. If it is not `is_certain`,
    /// the solver gave up on the one after it.
    Rewind {
        moves: usize,
        is_certain: bool,
    },
    Lost,
    Remark(&'static str),
}

/// Whatever it holds is about the present position only.
#[derive(Default)]
pub struct Coach {
    pub advice: Option<Advice>,
    pub warning: Option<Fault>,
    asked: Option<Job<Advice>>,
    watch: Option<Job<Option<Fault>>>,
}

impl Coach {
    pub fn is_thinking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.asked.is_some() || self.watch.is_some()
    }

    /// The place that the hint or the warning is about.
    pub fn subject(&self) -> Option<Place> {
        match (&self.advice, &self.warning) {
            (Some(Advice::Hint(_, places)), _) => places.last().copied(),
            (_, warning) => warning.as_ref()?.places.first().copied(),
        }
    }

    /// Forgets the last position and, if `watches`, looks for proof that this one is lost.
    pub fn follow<W: Insight>(&mut self, attempt: &Attempt<W>, watches: bool) {
        // The old warning stays up while it is checked, so that it does not flicker as the player walks.
        let warning = self.warning.take();
        *self = Self::default();
        if watches && W::IS_OPEN && attempt.world.has_goal() && attempt.ending().is_none() {
            let (world, state) = (attempt.world.clone(), attempt.state().clone());
            let is_lost = move |budget: &Budget| {
                let proved = || {
                    (world.quick_outcome(&state, budget) == Outcome::Unsolvable).then(|| {
                        Fault::new(
                            "the goal is out of reach from here",
                            [world.glimpse(&state).place],
                        )
                    })
                };
                world.obvious_loss(&state).or_else(proved)
            };
            (self.watch, self.warning) =
                (Some(Job::start(Budget::new(WATCH_TIME), is_lost)), warning);
        }
    }

    /// Stops looking, and leaves the machine to a search from the same position.
    pub fn stand_by(&mut self) {
        *self = Self {
            warning: self.warning.take(),
            ..Self::default()
        };
    }

    pub fn poll(&mut self) {
        if let Some(warning) = Job::collect(&mut self.watch) {
            self.warning = warning;
        }
        self.advice = Job::collect(&mut self.asked).or(self.advice.take());
    }

    pub fn hint<W: Insight>(&mut self, attempt: &Attempt<W>, agent: Agent) {
        let (world, mut state) = (attempt.world.clone(), attempt.state().clone());
        self.ask(Budget::interactive(HINT_SECONDS), move |budget| {
            let report = world.solve(&state, Choice::of::<W>(agent), budget, &mut Unobserved);
            if report.plan.is_empty() {
                let is_lost = report.status == Outcome::Unsolvable;
                return if is_lost {
                    Advice::Lost
                } else {
                    Advice::Remark("No hint: the solver gave up.")
                };
            }
            let plan = world.tidy(&state, report.plan, budget);
            let moves = &plan[..world.hint_length(&state, &plan).min(plan.len())];
            let (words, mut places) = (
                world.hint_in_words(&state, moves),
                vec![world.glimpse(&state).place],
            );
            for &action in moves {
                state = world.apply(&state, action).unwrap_or(state);
                places.push(world.glimpse(&state).place);
            }
            Advice::Hint(words, places)
        });
    }

    /// What follows a lost position is lost too, so the turning point can be found by halving.
    pub fn find_mistake<W: Insight>(&mut self, attempt: &Attempt<W>) {
        let states: Vec<W::State> = (0..=attempt.cursor())
            .map(|moves| attempt.state_at(moves).clone())
            .collect();
        let world = attempt.world.clone();
        self.ask(Budget::interactive(SECONDS_A_POSITION), move |budget| {
            let mut is_certain = true;
            let solvable = states.partition_point(|state| {
                let status = world.quick_outcome(state, budget);
                is_certain = if status == Outcome::Solved {
                    is_certain
                } else {
                    status == Outcome::Unsolvable
                };
                status == Outcome::Solved
            });
            match solvable {
                0 if is_certain => {
                    Advice::Remark("You did nothing wrong: this level cannot be solved.")
                }
                0 => Advice::Remark("The solver could not finish from any of your positions."),
                count if count == states.len() => {
                    Advice::Remark("Nothing is wrong yet: this position can be solved.")
                }
                count => Advice::Rewind {
                    moves: count - 1,
                    is_certain,
                },
            }
        });
    }

    fn ask(&mut self, budget: Budget, question: impl FnOnce(&Budget) -> Advice + Send + 'static) {
        (self.advice, self.asked) = (None, Some(Job::start(budget, question)));
    }
}
