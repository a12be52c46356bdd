//! The commands that open the game's window.

use super::choosing::Tuning;
use super::source::{OneLevel, Source};
use super::{CommandResult, Failure};
use crate::library::{Launch, Pack, PackId};
use crate::worlds::{Agent, Choice, Level, WorldKind, with_world};

/// The arguments of `searchlight play`.
#[derive(clap::Args)]
#[command(mut_arg("heuristic", |flag| flag.requires("agent")))]
#[command(mut_arg("no_pruning", |flag| flag.requires("agent")))]
pub struct Play {
    #[command(flatten)]
    level: OneLevel,
    /// Hand the level to this agent at once
    #[arg(long, ignore_case = true)]
    agent: Option<Agent>,
    #[command(flatten)]
    tuning: Tuning,
}

impl Play {
    pub fn run(self) -> CommandResult {
        let (pack, level): (Pack, Level) = if self.agent.is_some() {
            self.level.open_with_goal()
        } else {
            self.level.open()
        }?;
        let agent: Agent = self.agent.unwrap_or_default();
        self.tuning.check(agent)?;
        let choice: Choice = with_world!(&level, world => self.tuning.choice(&**world, agent))?;
        launch(Launch::Play {
            id: PackId::of_file(&self.level.source.file),
            pack,
            index: self.level.level - 1,
            level,
            agent: self.agent.map(|_| choice.into()),
        })
    }
}

/// The arguments of `searchlight edit`.
#[derive(clap::Args)]
pub struct Edit {
    /// Levels to edit a copy of [default: a new pack]
    file: Option<std::path::PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1, requires = "file")]
    level: usize,
    /// Read the file as this world's, whatever it looks like
    #[arg(long, requires = "file")]
    world: Option<WorldKind>,
}

impl Edit {
    pub fn run(self) -> CommandResult {
        let Some(source) = self.file.map(|file| Source {
            file,
            world: self.world,
        }) else {
            return launch(Launch::Edit(None));
        };
        let pack: Pack = source.open()?;
        let index: usize = source.index(&pack, self.level)?;
        launch(Launch::Edit(Some((pack, index))))
    }
}

pub fn open_game() -> CommandResult {
    launch(Launch::WhereLeft)
}

#[cfg(feature = "gui")]
fn launch(launch: Launch) -> CommandResult {
    crate::game::run(launch).map_err(|why| Failure::Window(why.into()))?;
    Ok(super::ExitStatus::Done)
}

#[cfg(not(feature = "gui"))]
fn launch(_: Launch) -> CommandResult {
    Err(Failure::NoDisplaySupport)
}
