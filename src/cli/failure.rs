//! Why a command could not do its work. Each failure is printed as one line.

use std::io;
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use thiserror::Error;

use super::source::about_level;
use crate::library::expansions::{self, TableError};
use crate::library::{ExportError, OpenError};
use crate::picture::saving::PictureError;
use crate::play::LANES;
use crate::text::{ReadError, counted};
use crate::worlds::generating::GenerateError;
use crate::worlds::wumpus::Rules;
use crate::worlds::{Agent, ChoiceError, MoveError, PlanError, WorldKind};

const WINDOWLESS_COMMANDS: &str = "These commands need no window: solve, compare, grade, starter, check, verify, optimize, convert, gif, png, csv, generate, sokoboop, nario, mud and wumpus";

/// What ends a command with [`super::ExitStatus::Invalid`].
#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Choice(#[from] ChoiceError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error("--sokoboop: a Soko-Boop exercise has one box, not {0}")]
    BoopBoxes(u32),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("--plan: {0}")]
    UnreadablePlan(PlanError),
    #[error("{}", .cause.in_file(.file.display()))]
    UnreadableInput { file: PathBuf, cause: ReadError },
    #[error("{}", about_level(.file, *.number, .cause))]
    UnplayableLevel {
        file: PathBuf,
        number: usize,
        cause: ReadError,
    },
    #[error(
        "{file}: there is no level {number}: the file has {}, numbered from 1",
        counted(*.count, "level", "levels")
    )]
    NoSuchLevel {
        file: PathBuf,
        number: usize,
        count: usize,
    },
    #[error("{file}: level {number} is no {} level", .wanted.name())]
    WrongWorld {
        file: PathBuf,
        number: usize,
        wanted: WorldKind,
    },
    #[error("{file}: only Sokoban has pushes")]
    NoPushes { file: PathBuf },
    #[error("--no-pruning: auto always prunes; name another agent")]
    AutoPrunes,
    #[error("--agent and --program both name the agent; give one of them")]
    TwoAgents,
    #[error("--heuristic and --script both name the heuristic; give one of them")]
    TwoHeuristics,
    #[error(
        "one agent runs here, so give --program and --script at most once each; compare, grade and --race take several"
    )]
    SeveralOwn,
    #[error(
        "--script: {0} cannot use a heuristic of yours; greedy, astar, weighted-astar, idastar and a --program can"
    )]
    TakesNoScript(Agent),
    #[error("--program: {0} is a heuristic; name it with --script")]
    ScriptAsProgram(PathBuf),
    #[error("cannot arrange for Ctrl+C to end the programs: {0}")]
    Signals(#[from] ctrlc::Error),
    #[error("--race: a race has {} to {} agents, not {}", LANES.start(), LANES.end(), .0)]
    RaceSize(usize),
    #[error("--step: there is no step {step}: the last is {last}")]
    NoSuchStep { step: u64, last: u64 },
    #[error("{0}: this is the file of levels; name another with --out")]
    OverwritesInput(PathBuf),
    #[error("{}: there is no table: {}", .0.display(), expansions::HIDDEN)]
    NoTable(PathBuf),
    #[error("cannot read the command: {0}")]
    UnreadableCommand(ReadlineError),
    #[error("--size: under {rules} rules a cave is from {least}×{least} to the limit of 16×16")]
    CaveSize { rules: Rules, least: i32 },
    #[error("--agent: {0} cannot explore a cave; cautious and gambler can")]
    NotAnExplorer(Agent),
    #[cfg(feature = "gui")]
    #[error("{0}. {WINDOWLESS_COMMANDS}")]
    Window(Box<dyn std::error::Error + Send + Sync>),
    #[cfg(not(feature = "gui"))]
    #[error("this build has no display support (the cargo feature gui). {WINDOWLESS_COMMANDS}")]
    NoDisplaySupport,
}

/// Why the value of an option is refused.
#[derive(Debug, Error)]
pub enum ValueError {
    #[error("give a number of seconds above zero, such as 10 or 0.5")]
    Seconds,
    #[error("give a level such as 3, or a rising range such as 3-7")]
    LevelRange,
    #[error("give an agent, then any heuristic or no-pruning after colons, as in astar:manhattan")]
    Entrant,
}
