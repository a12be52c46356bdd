//! `searchlight starter`.

use std::io::Write;
use std::path::PathBuf;

use super::{CommandResult, ExitStatus};
use crate::library::starter;
use crate::text::one_line;

const NEXT: &str = "
In that folder, try:
  searchlight solve nario.ron --program search.py
  searchlight grade wumpus.ron wumpus.py
  searchlight grade nario.ron search.py nario.rhai
  searchlight play nario.ron --program search.py --script nario.rhai";

/// The arguments of `searchlight starter`.
#[derive(clap::Args)]
pub struct Starter {
    /// It is made if need be. A file that is there already is kept
    folder: PathBuf,
}

impl Starter {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        // Nothing is printed until all is written, lest a closed pipe leave half a folder.
        for file in starter::write(&self.folder)? {
            let shown: String = one_line(&file.path.to_string_lossy());
            if file.is_new {
                writeln!(out, "wrote {shown}: {}", file.about)?;
            } else {
                writeln!(out, "kept  {shown}: it is there already")?;
            }
        }
        writeln!(out, "{NEXT}")?;
        Ok(ExitStatus::Done)
    }
}
