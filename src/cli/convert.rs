//! `searchlight convert`.

use std::path::PathBuf;

use super::source::Source;
use super::{CommandResult, ExitStatus, complain};
use crate::library::{self, Pack};

/// The arguments of `searchlight convert`.
#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    /// Its extension chooses the format: .ron, .xsb, .sok, .txt, .json or .wumpus
    out: PathBuf,
    /// Only this level, for the formats that hold one
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// Write a one-box Sokoban level to .txt as Soko-Boop
    #[arg(long)]
    sokoboop: bool,
}

impl Convert {
    pub fn run(self) -> CommandResult {
        let mut pack: Pack = self.source.open()?;
        let mut exit: ExitStatus = ExitStatus::Done;
        if let Some(number) = self.level {
            let index: usize = self.source.index(&pack, number)?;
            pack.entries = vec![pack.entries.swap_remove(index)];
        }
        library::export(&pack, &self.out, self.sokoboop)?;
        for (number, entry) in (self.level.unwrap_or(1)..).zip(&pack.entries) {
            if let Err(error) = entry.playable() {
                complain(&format!(
                    "{} (the file was written all the same)",
                    self.source.about_level(number, &error)
                ));
                exit = ExitStatus::Invalid;
            }
        }
        Ok(exit)
    }
}
