//! An agent that is a program of the user's.

use std::path::{Path, PathBuf};

use super::Script;
use crate::search::{Budget, Observer};
use crate::worlds::{AgentReport, Choice, Puzzle};

/// Where a program's standard error goes. Clones share what is kept.
#[derive(Clone, Debug, Default)]
pub struct ErrorLog;

impl ErrorLog {
    /// Passes it on to Searchlight's own standard error. The default only keeps it.
    pub fn echoed() -> Self {
        todo!()
    }

    /// The end of what the latest run has written so far.
    pub fn text(&self) -> String {
        todo!()
    }
}

/// A file to run. It is started afresh for each search, so a change to it is picked up.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    errors: ErrorLog,
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Program {
    pub fn new(path: impl Into<PathBuf>, errors: ErrorLog) -> Self {
        let path: PathBuf = path.into();
        Self { path, errors }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn errors(&self) -> &ErrorLog {
        &self.errors
    }

    /// The file's name.
    pub fn name(&self) -> String {
        let name: &std::ffi::OsStr = self.path.file_name().unwrap_or_default();
        crate::text::one_line(&name.to_string_lossy())
    }

    /// `script`, or else the choice's heuristic, gives each state's `h`.
    pub(super) fn solve<W: Puzzle>(
        &self,
        _world: &W,
        _from: &W::State,
        _choice: Choice,
        _script: Option<&Script>,
        _budget: &Budget,
        _observer: &mut impl Observer,
    ) -> AgentReport<W::Action> {
        todo!()
    }
}

/// Ends every program that is still running, with its children. For when Searchlight itself ends.
pub fn end_all() {
    todo!()
}
