//! `searchlight gif`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use super::source::{Limits, OneLevel};
use super::{CommandResult, ExitStatus, Failure, complain};
use crate::library::dress_level;
use crate::picture::{Drawable, film};
use crate::search::{Budget, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Ending, Insight, Level, with_world};

/// Save a solution as an animated GIF
#[derive(clap::Args)]
pub struct Gif {
    #[command(flatten)]
    level: OneLevel,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The moves to show [default: the agent's]
    #[arg(long, value_name = "TEXT", conflicts_with = "agent")]
    plan: Option<String>,
    #[arg(long, default_value = "auto", ignore_case = true)]
    agent: Agent,
    #[command(flatten)]
    limits: Limits,
}

impl Gif {
    pub fn run(self) -> CommandResult {
        let mut level: Level = self.level.open_with_goal()?.1;
        dress_level(&mut level, self.level.level as u64 - 1);
        with_world!(&level, world => self.shoot(world))
    }

    fn shoot<W: Drawable + Insight>(&self, world: &Arc<W>) -> CommandResult {
        let start: W::State = world.start();
        let budget: Budget = self.limits.budget();
        let plan: Vec<W::Action> = match &self.plan {
            Some(text) => W::read_plan(text).map_err(Failure::UnreadablePlan)?,
            None => {
                let choice: Choice = Choice::checked(&**world, self.agent, None)?;
                let report: AgentReport<W::Action> =
                    world.solve(&start, choice, &budget, &mut Unobserved);
                if report.is_solved() && self.agent == Agent::Auto {
                    world.tidy(&start, report.plan, &budget)
                } else if report.is_solved() || !report.plan.is_empty() {
                    report.plan
                } else {
                    let why: String = format!(
                        "{} has no plan to show: {}",
                        self.agent,
                        report.status.word()
                    );
                    complain(&self.level.source.about(why));
                    return Ok(ExitStatus::Unsolved);
                }
            }
        };
        let end: W::State = match world.replay(&start, &plan) {
            Ok(end) => end,
            Err(error) => {
                complain(&self.level.source.about(error));
                return Ok(ExitStatus::Unsolved);
            }
        };
        film::save(world.clone(), &plan, &self.out, |_| {
            ControlFlow::Continue(())
        })?;
        if world.ending(&end) == Some(Ending::Won) {
            Ok(ExitStatus::Done)
        } else {
            Ok(ExitStatus::Unsolved)
        }
    }
}
