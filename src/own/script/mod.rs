//! A heuristic that is a Rhai script.
//!
//! The facts of the level and of the state are variables, inside the script's functions too. A
//! script's own variable hides a fact of the same name. Nothing lasts from one estimate to the next.

mod audit;
mod engine;
mod error;
mod estimator;
mod graph;
mod guard;
mod guided;
mod lists;
mod numbers;
mod survey;
mod truth;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use audit::{Audit, Counterexample};
pub use error::ScriptError;
pub use estimator::Estimator;
#[cfg(test)]
pub use truth::Truth;

use crate::search::Budget;
use crate::text::{decode, numbered_lines, one_line};
use crate::worlds::Facts;

/// A named script. One that does not compile is still a script: using it is what fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    name: String,
    source: String,
}

impl Script {
    /// The longest source that is run.
    pub const MOST_BYTES: usize = 64 << 10;

    pub fn new(name: &str, source: &str) -> Self {
        Self {
            name: name.to_owned(),
            source: source.to_owned(),
        }
    }

    /// The script in a file, named after it. The error does not name the file.
    pub fn read(path: &Path) -> Result<Self, ScriptError> {
        // UTF-16 with CRLF takes up to four bytes for each one of the source.
        let most: usize = 4 * Self::MOST_BYTES + 2;
        let mut bytes: Vec<u8> = Vec::new();
        File::open(path)
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause: io::Error| ScriptError::new(format!("cannot read it: {cause}")))?;
        let text = decode(&bytes);
        let lines: Vec<&str> = numbered_lines(&text).map(|(_, line)| line).collect();
        let source: String = lines.join("\n");
        if bytes.len() > most || source.len() > Self::MOST_BYTES {
            return Err(ScriptError::too_long(Self::MOST_BYTES));
        }
        let name: String = one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Self { name, source })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Makes the script ready for one level. The budget's clock starts now.
    pub fn estimator(&self, level: &Facts, budget: &Budget) -> Result<Estimator, ScriptError> {
        if self.source.len() > Self::MOST_BYTES {
            return Err(ScriptError::too_long(Self::MOST_BYTES));
        }
        Estimator::new(&self.source, level, budget.start())
    }
}
