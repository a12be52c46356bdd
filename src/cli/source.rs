//! The arguments that several commands share: a file, a level in it, a route, and limits.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::complain;
use super::failure::{Failure, ValueError};
use crate::library::{self, Entry, OpenError, Opened, Pack};
use crate::search::Budget;
use crate::text::{ReadError, about_file};
use crate::worlds::mud::RoomId;
use crate::worlds::{Level, Puzzle, WorldKind, with_world};

/// The file that a command reads.
#[derive(clap::Args)]
pub struct Source {
    /// A level file, or a folder of .wld or .are files
    pub file: PathBuf,
    /// Read the file as this world's, whatever it looks like
    #[arg(long)]
    pub world: Option<WorldKind>,
}

impl Source {
    pub fn open(&self) -> Result<Pack, OpenError> {
        library::open_file(&self.file, self.world).map(with_warnings_told)
    }

    /// A message about the file as a whole.
    pub fn about(&self, cause: impl std::fmt::Display) -> String {
        about_file(&self.file, cause)
    }

    /// A message about one level.
    pub fn about_level(&self, number: usize, error: &ReadError) -> String {
        about_level(&self.file, number, error)
    }

    pub fn unplayable(&self, number: usize, cause: ReadError) -> Failure {
        Failure::UnplayableLevel {
            file: self.file.clone(),
            number,
            cause,
        }
    }

    pub fn wrong_world(&self, number: usize, wanted: WorldKind) -> Failure {
        Failure::WrongWorld {
            file: self.file.clone(),
            number,
            wanted,
        }
    }

    /// The index of the level that the user numbers from 1.
    pub fn index(&self, pack: &Pack, number: usize) -> Result<usize, Failure> {
        let count: usize = pack.entries.len();
        if (1..=count).contains(&number) {
            Ok(number - 1)
        } else {
            Err(Failure::NoSuchLevel {
                file: self.file.clone(),
                number,
                count,
            })
        }
    }
}

/// The pack, once its warnings are on standard error.
pub fn with_warnings_told(opened: Opened) -> Pack {
    for warning in &opened.warnings {
        complain(warning);
    }
    opened.pack
}

/// The message as `FILE:LINE: level N: cause`.
pub fn about_level(file: &Path, number: usize, error: &ReadError) -> String {
    let numbered: ReadError = ReadError {
        line: error.line,
        cause: format!("level {number}: {}", error.cause),
    };
    numbered.in_file(file.display())
}

/// Another start or another destination for a MUD level.
#[derive(clap::Args, Default)]
pub struct RouteOptions {
    /// MUD: the room to start in
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    from: Option<RoomId>,
    /// MUD: make reaching this room the quest
    #[arg(long, value_name = "ID", allow_negative_numbers = true)]
    to: Option<RoomId>,
}

impl RouteOptions {
    pub fn applied_to(&self, level: &Level) -> Result<Level, ReadError> {
        if self.from.is_none() && self.to.is_none() {
            return Ok(level.clone());
        }
        match level {
            Level::Mud(mud) => mud
                .rerouted(self.from, self.to)
                .map(Level::from)
                .map_err(|error| ReadError::new(error.to_string())),
            _ => Err(ReadError::new("--from and --to are for MUD levels")),
        }
    }
}

pub fn with_goal(level: Level) -> Result<Level, ReadError> {
    let has_goal: bool = with_world!(&level, world => world.has_goal());
    if has_goal {
        Ok(level)
    } else {
        Err(ReadError::new(
            "this world has no quest: name a room to reach with --to",
        ))
    }
}

/// One level of a file.
#[derive(clap::Args)]
pub struct OneLevel {
    #[command(flatten)]
    pub source: Source,
    /// Which of the file's levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub level: usize,
    #[command(flatten)]
    pub route: RouteOptions,
}

impl OneLevel {
    /// The pack, and the level as the route changes it.
    pub fn open(&self) -> Result<(Pack, Level), Failure> {
        let pack: Pack = self.source.open()?;
        let entry: &Entry = &pack.entries[self.source.index(&pack, self.level)?];
        let level: Level = entry
            .playable()
            .and_then(|level| self.route.applied_to(level))
            .map_err(|error| self.source.unplayable(self.level, error))?;
        Ok((pack, level))
    }

    pub fn open_with_goal(&self) -> Result<(Pack, Level), Failure> {
        let (pack, level): (Pack, Level) = self.open()?;
        Ok((
            pack,
            with_goal(level).map_err(|error| self.source.unplayable(self.level, error))?,
        ))
    }
}

/// The least memory that a search gets, however many run beside it.
const LEAST_SHARE: usize = 512 << 20;

/// What each search may spend.
#[derive(clap::Args)]
pub struct Limits {
    /// For each search
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// [default: a quarter of the machine's, at most 4096]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// For each search. With one thread, the result is the same on every run
    #[arg(long, value_name = "NODES", value_parser = clap::value_parser!(u64).range(1..))]
    node_limit: Option<u64>,
    /// For Sokoban's auto and fewest-pushes agents [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

pub fn seconds(text: &str) -> Result<Duration, ValueError> {
    let time: Option<Duration> = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or(ValueError::Seconds)
}

impl Limits {
    pub fn budget(&self) -> Budget {
        let mut budget: Budget = Budget::new(self.time_limit);
        budget.memory = self.memory_limit.map_or(budget.memory, |megabytes| {
            (megabytes as usize).saturating_mul(1 << 20)
        });
        budget.nodes = self.node_limit.unwrap_or(budget.nodes);
        budget.threads = self.threads.map_or_else(Budget::cores, usize::from);
        budget
    }

    /// For one of several searches that run at once, which share the default memory.
    pub fn budget_among(&self, searches: usize) -> Budget {
        let mut budget: Budget = self.budget();
        if self.memory_limit.is_none() {
            let share: usize = (budget.memory / searches).max(LEAST_SHARE);
            budget.memory = budget.memory.min(share);
        }
        budget
    }
}
