//! `searchlight generate`.

use std::path::PathBuf;

use indicatif::ProgressIterator;

use super::{CommandResult, ExitStatus};
use crate::library::{self, Entry, Pack};
use crate::worlds::{Difficulty, Recipe, WorldKind};

/// The arguments of `searchlight generate`.
#[derive(clap::Args)]
pub struct Generate {
    #[arg(ignore_case = true)]
    world: WorldKind,
    /// Its extension chooses the format; .ron holds any world and any count
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The first level's seed; the next has the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    #[arg(long, default_value = "medium", ignore_case = true)]
    difficulty: Difficulty,
}

impl Generate {
    pub fn run(self) -> CommandResult {
        library::check_room_for(self.world, self.count as usize, &self.out)?;
        let recipe = |index| Recipe {
            world: self.world,
            difficulty: self.difficulty,
            seed: self.seed.wrapping_add(u64::from(index)),
        };
        let entries: Vec<Entry> = (0..self.count)
            .progress()
            .map(|index| Entry::generated(recipe(index)))
            .collect();
        let pack: Pack = Pack {
            title: format!("Generated {}", self.world.name()),
            ..Pack::of(entries)
        };
        library::export(&pack, &self.out, false)?;
        Ok(ExitStatus::Done)
    }
}
