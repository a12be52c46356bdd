//! What can end a program's run early, in words for its author.

use std::io;
use std::process::ExitStatus;

use crate::own::script::ScriptError;
use crate::search::Stop;
use crate::text::{one_line, shortened};
use crate::worlds::PlanError;

const MOST_QUOTED: usize = 160;

#[derive(Debug, thiserror::Error)]
pub enum ProgramError {
    /// A limit was reached, which is no fault.
    #[error("{}", .0.describe())]
    Stopped(Stop),
    #[error("the program cannot be started: {0}")]
    CannotStart(#[from] io::Error),
    #[error("the program is not a file")]
    NotAFile,
    #[error("a .py file needs Python 3, and none was found on the PATH")]
    NoPython,
    #[error("a .bat or .cmd file would need a shell: name the program that it starts")]
    BatchFile,
    #[error("the program is text that neither ends in .py nor begins with a #! line")]
    #[cfg(unix)]
    NoInterpreter,
    #[error("the program is not marked as executable (chmod +x)")]
    #[cfg(unix)]
    NotExecutable,
    #[error("a program does not play a level backward")]
    NotServed,
    #[error("a program plays a cave only from its start, because it has felt nothing so far")]
    CaveUnderWay,
    #[error("the program {} before it had finished{}", ended(*.status), after_colon(.last_words))]
    Ended {
        /// `None` if it only closed its output.
        status: Option<ExitStatus>,
        last_words: String,
    },
    #[error("the program wrote a line of over 16 MiB: {line}")]
    LongLine { line: String },
    #[error("the program wrote a line that is not {due}: {line}")]
    NotInProtocol { due: &'static str, line: String },
    #[error("the program asked for a state that it was never sent: {line}")]
    UnknownState { line: String },
    #[error("the action is not forward, left, right, shoot, grab or climb: {line}")]
    UnknownAction { line: String },
    #[error("the plan's move {number} (\"{word}\") is not one move of this world: {line}")]
    UnknownMove {
        number: usize,
        word: String,
        line: String,
    },
    #[error("the plan's {cause}: {line}")]
    PlanFails { cause: PlanError, line: String },
    #[error("the plan ends before the level is won: {line}")]
    PlanFallsShort { line: String },
    #[error("{}", .0.located())]
    Script(ScriptError),
}

impl From<Stop> for ProgramError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<ScriptError> for ProgramError {
    fn from(error: ScriptError) -> Self {
        error.stop.map_or(Self::Script(error), Self::Stopped)
    }
}

/// The beginning of something that a program wrote, fit to be shown.
pub fn quoted(bytes: &[u8]) -> String {
    let head: &[u8] = &bytes[..bytes.len().min(8 * MOST_QUOTED)];
    shortened(&one_line(&String::from_utf8_lossy(head)), MOST_QUOTED)
}

fn ended(status: Option<ExitStatus>) -> String {
    match status {
        Some(status) => match status.code() {
            Some(code) => format!("ended with exit status {code}"),
            None => format!("was ended by {status}"),
        },
        None => "closed its output".to_owned(),
    }
}

fn after_colon(words: &str) -> String {
    if words.is_empty() {
        String::new()
    } else {
        format!(": {words}")
    }
}
