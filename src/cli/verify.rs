//! `searchlight verify`.

use std::io::Write;

use super::source::OneLevel;
use super::{CommandResult, ExitStatus, Failure};
use crate::worlds::{Ending, Puzzle, counts, with_world};

/// The arguments of `searchlight verify`.
#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    level: OneLevel,
    /// The moves, as `solve` prints them
    #[arg(long, value_name = "TEXT")]
    plan: String,
}

impl Verify {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (_, level) = self.level.open_with_goal()?;
        let (exit, verdict) = with_world!(&level, world => verdict(&**world, &self.plan))?;
        writeln!(out, "{verdict}")?;
        Ok(exit)
    }
}

pub fn verdict<W: Puzzle>(world: &W, plan: &str) -> Result<(ExitStatus, String), Failure> {
    let plan = W::read_plan(plan).map_err(Failure::UnreadablePlan)?;
    let end = match world.replay(&world.start(), &plan) {
        Ok(end) => end,
        Err(error) => return Ok((ExitStatus::Unsolved, error.to_string())),
    };
    let counts = counts(plan.len(), world.tally(&end));
    Ok(match world.ending(&end) {
        Some(Ending::Won) => (ExitStatus::Done, format!("solved in {counts}")),
        Some(Ending::Died) => (ExitStatus::Unsolved, format!("died after {counts}")),
        Some(Ending::Left) | None => (ExitStatus::Unsolved, format!("not solved after {counts}")),
    })
}
