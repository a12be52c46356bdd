//! `searchlight optimize`.

use std::io::Write;
use std::time::Duration;

use super::source::{OneLevel, seconds};
use super::verify::{Verification, verify};
use super::{CommandResult, ExitStatus, Failure, complain};
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::Measure;
use crate::worlds::{Agent, AgentReport, Choice, Level, Puzzle, with_world};

/// The arguments of `searchlight optimize`.
#[derive(clap::Args)]
pub struct Optimize {
    #[command(flatten)]
    level: OneLevel,
    /// A plan that solves the level
    #[arg(long, value_name = "TEXT")]
    plan: String,
    /// What to have fewer of [default: moves, or cost where moves differ in it]
    #[arg(long = "for", value_name = "MEASURE", ignore_case = true)]
    measure: Option<Measure>,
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
                let measure: Measure = measure.unwrap_or(Measure::Moves);
                let plan: Vec<Dir> = world.winning_plan(&self.plan).unwrap_or_default();
                world.write_plan(
                    &world.start(),
                    &world.improve_for(&world.start(), plan, measure, &budget),
                )
            }
            (_, Some(Measure::Pushes)) => {
                return Err(Failure::NoPushes {
                    file: self.level.source.file,
                });
            }
            (_, measure) => {
                with_world!(&level, world => improve(&**world, &self.plan, measure, &budget))
            }
        };
        writeln!(out, "{improved}")?;
        Ok(ExitStatus::Done)
    }
}

fn improve<W: Puzzle>(world: &W, plan: &str, measure: Option<Measure>, budget: &Budget) -> String {
    let start: W::State = world.start();
    let plan: Vec<W::Action> = world.winning_plan(plan).unwrap_or_default();
    if measure.is_none() || !world.has_costs() {
        return world.write_plan(&start, &world.improve(&start, plan, budget));
    }
    let fewest: AgentReport<W::Action> =
        world.solve(&start, Choice::of::<W>(Agent::Bfs), budget, &mut Unobserved);
    let is_shorter: bool = fewest.is_solved() && fewest.plan.len() < plan.len();
    world.write_plan(&start, if is_shorter { &fewest.plan } else { &plan })
}
