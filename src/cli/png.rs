//! `searchlight png`.

use std::sync::Arc;

use super::exporting::Export;
use super::{CommandResult, ExitStatus, Failure, complain};
use crate::library::SlideSize;
use crate::picture::Drawable;
use crate::picture::saving::{self, Still};
use crate::picture::slides::{self, Searches};
use crate::play::{Attempt, Mover};
use crate::worlds::{Choice, Insight, Level, with_world};

/// The arguments of `searchlight png`.
#[derive(clap::Args)]
pub struct Png {
    #[command(flatten)]
    export: Export,
    /// Show the position after these moves
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["agent", "race", "step", "heuristic", "no_pruning", "program", "script"])]
    plan: Option<String>,
    /// Show the search after this many expansions, or an explorer after this many moves [default:
    /// its end]
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// In pixels [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    size: Option<SlideSize>,
}

impl Png {
    pub fn run(self) -> CommandResult {
        let is_of_search: bool = self.step.is_some() || self.export.field.is_given();
        let (level, named): (Level, Vec<Choice>) = self.export.open(is_of_search)?;
        if is_of_search {
            with_world!(&level, world => self.search(world, &named))
        } else {
            with_world!(&level, world => self.position(world))
        }
    }

    fn position<W: Drawable>(&self, world: &Arc<W>) -> CommandResult {
        let plan: Vec<W::Action> = match &self.plan {
            Some(text) => W::read_plan(text).map_err(Failure::UnreadablePlan)?,
            None => Vec::new(),
        };
        if let Err(error) = world.replay(&world.start(), &plan) {
            complain(&self.export.level.source.about(error));
            return Ok(ExitStatus::Unsolved);
        }
        let mut attempt: Attempt<W> = Attempt::new(world.clone());
        if !plan.is_empty() && attempt.ending().is_none() {
            attempt.make(&plan, Mover::Recording)?;
        }
        self.save(&slides::position(&attempt, self.size.unwrap_or_default()))?;
        Ok(ExitStatus::Done)
    }

    fn search<W: Drawable + Insight>(&self, world: &Arc<W>, named: &[Choice]) -> CommandResult {
        let searches: Searches<W> = self.export.searches(world, named, self.size)?;
        let last: u64 = searches.steps();
        if let Some(step) = self.step.filter(|&step| step > last) {
            return Err(Failure::NoSuchStep { step, last });
        }
        self.save(&searches.still(self.step)?)?;
        Ok(self.export.exit(&searches.findings))
    }

    fn save(&self, still: &Still) -> Result<(), Failure> {
        let bytes: Vec<u8> = still.encode(&self.export.out)?;
        Ok(saving::write(&self.export.out, &bytes)?)
    }
}
