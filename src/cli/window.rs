//! The commands that open the game's window.

use super::Outcome;
use super::source::OneLevel;
use crate::library::{Launch, PackId};
use crate::worlds::{Agent, Choice, with_world};

const OTHERS: &str =
    "These commands need no window: solve, compare, check, verify, convert, sokoboop, nario, mud and wumpus";

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    level: OneLevel,
    /// Hand the level to this agent at once
    #[arg(long, ignore_case = true)]
    agent: Option<Agent>,
}

impl Play {
    pub fn run(self) -> Outcome {
        let (pack, level) =
            if self.agent.is_some() { self.level.open_with_goal() } else { self.level.open() }?;
        with_world!(&level, world => Choice::checked(&**world, self.agent.unwrap_or_default(), None))?;
        launch(Launch::Play {
            id: PackId::of_file(&self.level.source.file),
            pack,
            index: self.level.level - 1,
            level,
            agent: self.agent,
        })
    }
}

pub fn open_game() -> Outcome {
    launch(Launch::WhereLeft)
}

#[cfg(feature = "gui")]
fn launch(launch: Launch) -> Outcome {
    crate::game::run(launch).map_err(|why| format!("{why}. {OTHERS}"))?;
    Ok(super::Exit::Done)
}

#[cfg(not(feature = "gui"))]
fn launch(_: Launch) -> Outcome {
    Err(format!("this build has no display support (the cargo feature gui). {OTHERS}").into())
}
