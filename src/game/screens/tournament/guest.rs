//! A user's program in the tournament: a run for each cave, and a tally of what went wrong.

use std::time::Duration;

use crate::game::session::run::Trouble;
use crate::own::{Entrant, ErrorLog, Program};
use crate::search::{Budget, Unobserved};
use crate::worlds::wumpus::{Action, Expedition};
use crate::worlds::{Agent, AgentReport, Choice, Puzzle, Wumpus};

const TIME_A_CAVE: Duration = Duration::from_secs(3);
/// After so many failures in a row it plays no more caves.
pub const MOST_IN_A_ROW: usize = 5;

/// The caves in which the same thing went wrong.
#[derive(Clone)]
pub struct Failure {
    pub cause: String,
    /// From 1.
    pub first_cave: usize,
    pub caves: usize,
}

/// What has gone wrong so far, the earliest first.
#[derive(Clone, Default)]
pub struct Failures {
    pub kinds: Vec<Failure>,
    in_a_row: usize,
}

impl Failures {
    pub fn note(&mut self, cave: usize, trouble: Option<Trouble>) {
        let Some(Trouble(cause)) = trouble else {
            self.in_a_row = 0;
            return;
        };
        self.in_a_row += 1;
        match self.kinds.iter_mut().find(|kind| kind.cause == cause) {
            Some(kind) => kind.caves += 1,
            None => self.kinds.push(Failure {
                cause,
                first_cave: cave,
                caves: 1,
            }),
        }
    }

    pub fn count(&self) -> usize {
        self.kinds.iter().map(|kind| kind.caves).sum()
    }

    pub fn is_withdrawn(&self) -> bool {
        self.in_a_row >= MOST_IN_A_ROW
    }
}

/// Plays one cave, and returns how far it got. After a failure the program writes to another log,
/// so that the screen keeps the standard error that explains it.
pub fn play(
    program: &mut Program,
    cave: &Wumpus,
    budget: &Budget,
) -> (Expedition, Option<Trouble>) {
    let mut budget: Budget = budget.clone();
    budget.time = TIME_A_CAVE;
    let choice: Choice = Choice::of::<Wumpus>(Agent::Auto);
    let entrant: Entrant = Entrant::from(choice).with_program(program.clone());
    let start: Expedition = cave.start();
    let report: AgentReport<Action> = entrant.solve(cave, &start, &budget, &mut Unobserved);
    let trouble: Option<Trouble> = Trouble::of(&report);
    if trouble.is_some() {
        *program = Program::new(program.path(), ErrorLog::default());
    }
    (cave.replay(&start, &report.plan).unwrap_or(start), trouble)
}
