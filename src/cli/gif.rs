//! `searchlight gif`.

use std::path::PathBuf;
use std::sync::Arc;

use super::source::{Limits, OneLevel};
use super::{CommandResult, ExitStatus, complain};
use crate::picture::{Drawable, film};
use crate::search::Unobserved;
use crate::worlds::{Agent, Choice, Ending, Insight, with_world};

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
        with_world!(&self.level.open_with_goal()?.1, world => self.shoot(world))
    }

    fn shoot<W: Drawable + Insight>(&self, world: &Arc<W>) -> CommandResult {
        let (start, budget) = (world.start(), self.limits.budget());
        let plan = match &self.plan {
            Some(text) => Ok(W::read_plan(text).map_err(|why| format!("--plan: {why}"))?),
            None => match world.solve(
                &start,
                Choice::checked(&**world, self.agent, None)?,
                &budget,
                &mut Unobserved,
            ) {
                report if report.is_solved() && self.agent == Agent::Auto => {
                    Ok(world.tidy(&start, report.plan, &budget))
                }
                report if report.is_solved() || !report.plan.is_empty() => Ok(report.plan),
                report => Err(format!(
                    "{} has no plan to show: {}",
                    self.agent,
                    report.status.word()
                )),
            },
        };
        match plan.and_then(|plan| Ok((world.replay(&start, &plan)?, plan))) {
            Ok((end, plan)) => {
                film::save(world.clone(), &plan, &self.out)?;
                Ok(if world.ending(&end) == Some(Ending::Won) {
                    ExitStatus::Done
                } else {
                    ExitStatus::Unsolved
                })
            }
            Err(why) => {
                complain(&self.level.source.about(why));
                Ok(ExitStatus::Unsolved)
            }
        }
    }
}
