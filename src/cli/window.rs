//! The commands that open the game's window.

use super::choosing::{Player, Tuning};
use super::own::{Naming, OwnFiles};
use super::source::{OneLevel, Source};
use super::{CommandResult, Failure};
use crate::library::{Launch, Pack, PackId};
use crate::own::Entrant;
use crate::worlds::{Agent, Level, WorldKind, with_world};

/// The arguments of `searchlight play`.
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("player").args(["agent", "program", "script"]).multiple(true)))]
#[command(mut_arg("heuristic", |flag| flag.requires("player")))]
#[command(mut_arg("no_pruning", |flag| flag.requires("player")))]
pub struct Play {
    #[command(flatten)]
    level: OneLevel,
    /// Hand the level to this agent at once
    #[arg(long, ignore_case = true)]
    agent: Option<Agent>,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    own: OwnFiles,
}

impl Play {
    pub fn run(self) -> CommandResult {
        let is_handed_over: bool = self.agent.is_some() || self.own.is_given();
        let (pack, level): (Pack, Level) = if is_handed_over {
            self.level.open_with_goal()
        } else {
            self.level.open()
        }?;
        let player: Player = Player::new(self.agent, self.tuning, self.own.open(Naming::Short)?)?;
        let entrant: Entrant = with_world!(&level, world => player.entrant(&**world))?;
        launch(Launch::Play {
            id: PackId::of_file(&self.level.source.file),
            pack,
            index: self.level.level - 1,
            level,
            agent: is_handed_over.then_some(entrant),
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

/// A file manager shows no messages, so a file's faults are left for the window to tell.
pub fn open_file(file: std::path::PathBuf) -> CommandResult {
    let source: Source = Source { file, world: None };
    if !source.file.exists() {
        source.open()?;
    }
    launch(Launch::File(source.file))
}

#[cfg(feature = "gui")]
fn launch(launch: Launch) -> CommandResult {
    // Bevy answers Ctrl+C and SIGTERM by closing the window, so they too end here.
    let outcome = crate::game::run(launch);
    crate::own::program::end_all();
    outcome.map_err(|why| Failure::Window(why.into()))?;
    Ok(super::ExitStatus::Done)
}

#[cfg(not(feature = "gui"))]
fn launch(_: Launch) -> CommandResult {
    Err(Failure::NoDisplaySupport)
}
