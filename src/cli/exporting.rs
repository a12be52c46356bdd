//! The arguments of the commands that save something for a slide.

use std::path::PathBuf;
use std::sync::Arc;

use super::failure::Failure;
use super::field::Field;
use super::own::{agent_name, outcome_in_words};
use super::source::{Limits, OneLevel};
use super::{ExitStatus, complain};
use crate::library::{self, Pack, SlideSize, dress_level};
use crate::picture::Drawable;
use crate::picture::slides::Searches;
use crate::play::Finding;
use crate::worlds::{Choice, Level, Puzzle};

/// A level, who searches it, and the file to write.
#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    pub level: OneLevel,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    #[command(flatten)]
    pub field: Field,
    #[command(flatten)]
    pub limits: Limits,
}

impl Export {
    /// The level as the game dresses it, and the agents that it names. A file that could not be
    /// written is refused now, before any search.
    pub fn open(&self, needs_goal: bool) -> Result<(Level, Vec<Choice>), Failure> {
        let (pack, mut level): (Pack, Level) = if needs_goal {
            self.level.open_with_goal()
        } else {
            self.level.open()
        }?;
        let input: Option<PathBuf> = self.level.source.file.canonicalize().ok();
        if input.is_some() && self.out.canonicalize().ok() == input {
            return Err(Failure::OverwritesInput(self.out.clone()));
        }
        library::check_writable(&self.out)?;
        let index: usize = self.level.level - 1;
        dress_level(&mut level, index as u64);
        Ok((level, pack.entries[index].agents.clone()))
    }

    pub fn findings<W: Puzzle>(
        &self,
        world: &W,
        named: &[Choice],
    ) -> Result<Vec<Arc<Finding<W>>>, Failure> {
        self.field.search(world, named, || self.limits.budget())
    }

    pub fn searches<W: Drawable>(
        &self,
        world: &Arc<W>,
        named: &[Choice],
        size: Option<SlideSize>,
    ) -> Result<Searches<W>, Failure> {
        Ok(Searches {
            world: world.clone(),
            opening: Vec::new(),
            findings: self.findings(&**world, named)?,
            size: size.unwrap_or_default(),
        })
    }

    /// Says which searches found no way to win.
    pub fn exit<W: Puzzle>(&self, findings: &[Arc<Finding<W>>]) -> ExitStatus {
        let mut exit: ExitStatus = ExitStatus::Done;
        for found in findings.iter().filter(|found| !found.report.is_solved()) {
            let name: String = agent_name(&found.entrant);
            let outcome: String = format!("{name}: {}", outcome_in_words(&found.report));
            complain(&self.level.source.about(outcome));
            exit = ExitStatus::Unsolved;
        }
        exit
    }
}
