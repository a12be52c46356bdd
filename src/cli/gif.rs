//! `searchlight gif`.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::exporting::Export;
use super::own::{agent_name, outcome_in_words};
use super::{CommandResult, ExitStatus, Failure, complain, signals};
use crate::library::SlideSize;
use crate::own::Entrant;
use crate::picture::Drawable;
use crate::picture::film::{self, Style};
use crate::picture::slides::Searches;
use crate::search::{Budget, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Ending, Insight, Level, with_world};

/// The arguments of `searchlight gif`.
#[derive(clap::Args)]
pub struct Gif {
    #[command(flatten)]
    export: Export,
    /// The moves to show [default: the agent's]
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["agent", "race", "search", "heuristic", "no_pruning", "program", "script"])]
    plan: Option<String>,
    /// Show the agent's search, and not its moves
    #[arg(long)]
    search: bool,
    /// In pixels [default: 1280x720 for a search or a race; moves get the level's own shape]
    #[arg(long, value_name = "WxH")]
    size: Option<SlideSize>,
}

impl Gif {
    pub fn run(self) -> CommandResult {
        let (level, named): (Level, Vec<Choice>) = self.export.open(true)?;
        if self.search || self.export.field.is_race() {
            with_world!(&level, world => self.shoot_searches(world, &named))
        } else {
            with_world!(&level, world => self.shoot(world))
        }
    }

    fn shoot_searches<W: Drawable + Insight>(
        &self,
        world: &Arc<W>,
        named: &[Choice],
    ) -> CommandResult {
        let searches: Searches<W> = self.export.searches(world, named, self.size)?;
        searches.save_film(&self.export.out, |_| ControlFlow::Continue(()))?;
        Ok(self.export.exit(&searches.findings))
    }

    fn shoot<W: Drawable + Insight>(&self, world: &Arc<W>) -> CommandResult {
        let export: &Export = &self.export;
        let start: W::State = world.start();
        let budget: Budget = export.limits.budget();
        let plan: Vec<W::Action> = match &self.plan {
            Some(text) => W::read_plan(text).map_err(Failure::UnreadablePlan)?,
            None => {
                let entrant: Entrant = export.field.player()?.entrant(&**world)?;
                let report: AgentReport<W::Action> =
                    entrant.solve(&**world, &start, &budget, &mut Unobserved);
                signals::halt_if_signalled();
                if report.is_solved() && entrant.choice().agent == Agent::Auto {
                    world.tidy(&start, report.plan, &budget)
                } else if report.is_solved() || !report.plan.is_empty() {
                    if report.fault.is_some() {
                        complain(&export.level.source.about(outcome_in_words(&report)));
                    }
                    report.plan
                } else {
                    let agent: String = agent_name(&entrant);
                    let why: String =
                        format!("{agent} has no plan to show: {}", outcome_in_words(&report));
                    complain(&export.level.source.about(why));
                    return Ok(ExitStatus::Unsolved);
                }
            }
        };
        let end: W::State = match world.replay(&start, &plan) {
            Ok(end) => end,
            Err(error) => {
                complain(&export.level.source.about(error));
                return Ok(ExitStatus::Unsolved);
            }
        };
        let style: Style = Style {
            size: self.size,
            ..Style::default()
        };
        film::save(world.clone(), &plan, style, &export.out, |_| {
            ControlFlow::Continue(())
        })?;
        if world.ending(&end) == Some(Ending::Won) {
            Ok(ExitStatus::Done)
        } else {
            Ok(ExitStatus::Unsolved)
        }
    }
}
