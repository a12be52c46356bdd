//! `searchlight verify`.

use std::io::Write;

use super::source::OneLevel;
use super::{CommandResult, ExitStatus, Failure};
use crate::worlds::{Ending, Level, Puzzle, counts, with_world};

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
        let level: Level = self.level.open_with_goal()?.1;
        let verdict: Verification = with_world!(&level, world => verify(&**world, &self.plan))?;
        writeln!(out, "{}", verdict.words)?;
        Ok(verdict.exit)
    }
}

/// What came of replaying a plan.
pub struct Verification {
    pub exit: ExitStatus,
    pub words: String,
}

impl Verification {
    fn unsolved(words: String) -> Self {
        Self {
            exit: ExitStatus::Unsolved,
            words,
        }
    }
}

pub fn verify<W: Puzzle>(world: &W, plan: &str) -> Result<Verification, Failure> {
    let plan: Vec<W::Action> = W::read_plan(plan).map_err(Failure::UnreadablePlan)?;
    let end: W::State = match world.replay(&world.start(), &plan) {
        Ok(end) => end,
        Err(error) => return Ok(Verification::unsolved(error.to_string())),
    };
    let counts: String = counts(plan.len(), world.tally(&end));
    Ok(match world.ending(&end) {
        Some(Ending::Won) => Verification {
            exit: ExitStatus::Done,
            words: format!("solved in {counts}"),
        },
        Some(Ending::Died) => Verification::unsolved(format!("died after {counts}")),
        Some(Ending::Left) | None => Verification::unsolved(format!("not solved after {counts}")),
    })
}
