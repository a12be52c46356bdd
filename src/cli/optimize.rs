//! `searchlight optimize`.

use std::io::Write;
use std::time::Duration;

use super::source::{OneLevel, seconds};
use super::verify::{Verification, verify};
use super::{CommandResult, ExitStatus, Failure, complain};
use crate::search::Budget;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::Measure;
use crate::worlds::{Level, Puzzle, with_world};

/// The arguments of `searchlight optimize`.
#[derive(clap::Args)]
pub struct Optimize {
    #[command(flatten)]
    level: OneLevel,
    /// A plan that solves the level
    #[arg(long, value_name = "TEXT")]
    plan: String,
    /// What to have fewer of
    #[arg(
        long = "for",
        value_name = "MEASURE",
        default_value = "moves",
        ignore_case = true
    )]
    measure: Measure,
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
}

impl Optimize {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let level: Level = self.level.open_with_goal()?.1;
        let budget: Budget = Budget::new(self.time_limit);
        let verdict: Verification = with_world!(&level, world => verify(&**world, &self.plan))?;
        if verdict.exit == ExitStatus::Unsolved {
            complain(&self.level.source.about(format!(
                "only a solution can be improved: {}",
                verdict.words
            )));
            return Ok(ExitStatus::Unsolved);
        }
        let improved: String = match (&level, self.measure) {
            (Level::Sokoban(world), measure) => {
                let plan: Vec<Dir> = world.winning_plan(&self.plan).unwrap_or_default();
                world.write_plan(
                    &world.start(),
                    &world.improve_for(&world.start(), plan, measure, &budget),
                )
            }
            (_, Measure::Pushes) => {
                return Err(Failure::NoPushes {
                    file: self.level.source.file,
                });
            }
            (_, Measure::Moves) => {
                with_world!(&level, world => shorten(&**world, &self.plan, &budget))
            }
        };
        writeln!(out, "{improved}")?;
        Ok(ExitStatus::Done)
    }
}

fn shorten<W: Puzzle>(world: &W, plan: &str, budget: &Budget) -> String {
    let start: W::State = world.start();
    let plan: Vec<W::Action> = world.winning_plan(plan).unwrap_or_default();
    world.write_plan(&start, &world.improve(&start, plan, budget))
}
