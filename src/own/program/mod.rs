//! An agent that is a program of the user's.

mod cave;
#[cfg(unix)]
mod eager;
mod error_log;
mod errors;
mod family;
mod launch;
mod lines;
mod messages;
mod plan;
mod process;
mod python;
#[cfg(any(not(unix), test))]
mod relay;
mod running;
mod search;
mod streams;
mod tree;

use std::any::Any;
use std::path::{Path, PathBuf};

pub use error_log::ErrorLog;
use errors::ProgramError;
use process::Process;
pub use running::end_all;

use super::Script;
use crate::search::{Budget, Meter, Observer};
use crate::worlds::{AgentReport, Choice, Outcome, Puzzle, Wumpus, wumpus};

/// A file to run. It is started afresh for each search, so a change to it is picked up.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    errors: ErrorLog,
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Program {
    pub fn new(path: impl Into<PathBuf>, errors: ErrorLog) -> Self {
        let path: PathBuf = path.into();
        Self { path, errors }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn errors(&self) -> &ErrorLog {
        &self.errors
    }

    /// The file's name.
    pub fn name(&self) -> String {
        let name: &std::ffi::OsStr = self.path.file_name().unwrap_or_default();
        crate::text::one_line(&name.to_string_lossy())
    }

    /// `script`, or else the choice's heuristic, gives each state's `h`.
    pub(super) fn solve<W: Puzzle>(
        &self,
        world: &W,
        from: &W::State,
        choice: Choice,
        script: Option<&Script>,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<W::Action> {
        let mut meter: Meter = budget.start();
        let mut plan: Vec<W::Action> = Vec::new();
        let mut process: Process = match launch::start(&self.path, &self.errors, &meter) {
            Ok(process) => process,
            Err(error) => return report(&meter, Err(error), plan),
        };
        let result: Result<Outcome, ProgramError> = match as_cave(world, &mut plan) {
            Some(_) if *from != world.start() => Err(ProgramError::CaveUnderWay),
            Some((cave, actions)) => cave::explore(cave, &mut process, &meter, actions),
            None => world
                .with_space(from, choice.pruning(false), |space| {
                    search::serve(W::KIND, space, script, &mut process, &mut meter, observer)
                })
                .unwrap_or(Err(ProgramError::NotServed))
                .and_then(|line| plan::judge(world, from, &line, &meter, observer, &mut plan)),
        };
        let has_finished: bool = result.is_ok();
        let report: AgentReport<W::Action> = report(&meter, result, plan);
        if has_finished {
            process.let_exit(&meter);
        }
        report
    }
}

/// A level and its plan by their own types, if the world is Wumpus.
fn as_cave<'a>(
    world: &'a dyn Any,
    plan: &'a mut dyn Any,
) -> Option<(&'a Wumpus, &'a mut Vec<wumpus::Action>)> {
    world.downcast_ref().zip(plan.downcast_mut())
}

fn report<A>(meter: &Meter, result: Result<Outcome, ProgramError>, plan: Vec<A>) -> AgentReport<A> {
    let (status, fault): (Outcome, Option<String>) = match result {
        Ok(outcome) => (outcome, None),
        Err(ProgramError::Stopped(stop)) => (Outcome::GaveUp(stop), None),
        Err(error) => (Outcome::Failed, Some(error.to_string())),
    };
    AgentReport {
        status,
        fault,
        ..meter.report(Ok(Some(plan))).into()
    }
}
