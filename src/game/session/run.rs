//! The latest run of a user's program on a level or in a tournament, and what has happened since.

use std::path::Path;
use std::time::SystemTime;

use bevy::prelude::*;

use crate::game::frame::FrameStep;
use crate::own::{ErrorLog, Program};
use crate::search::Stop;
use crate::worlds::{AgentReport, Outcome};

pub fn plugin(app: &mut App) {
    app.add_message::<RunAgain>();
    app.add_systems(Update, notice_changes.before(FrameStep::Input));
}

/// A program that is running, or has run.
#[derive(Component)]
pub struct ProgramRun {
    /// Its standard error is this run's alone.
    pub program: Program,
    /// How many moves had been made when it began.
    pub from: usize,
    stamp: Option<Stamp>,
}

/// The program's file is no longer the one that ran.
#[derive(Component)]
pub struct FileChanged;

/// Why the run came to nothing.
#[derive(Component, Deref)]
pub struct Trouble(pub String);

/// All that a run leaves on its entity.
pub type RunParts = (ProgramRun, FileChanged, Trouble);

/// The button was pressed that runs this entity's program once more.
#[derive(Message)]
pub struct RunAgain(pub Entity);

/// When a file was last written, and its length.
type Stamp = (SystemTime, u64);

impl ProgramRun {
    pub fn of(program: &Program, from: usize) -> Self {
        Self {
            program: Program::new(program.path(), ErrorLog::default()),
            from,
            stamp: stamp_of(program.path()),
        }
    }
}

impl Trouble {
    pub fn of<A>(report: &AgentReport<A>) -> Option<Self> {
        match report.status {
            Outcome::GaveUp(Stop::Cancelled) => None,
            Outcome::GaveUp(stop) => Some(Self(stop.describe().to_owned())),
            _ => report.fault.clone().map(Self),
        }
    }
}

fn stamp_of(path: &Path) -> Option<Stamp> {
    let file: std::fs::Metadata = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// Coming back to the window wakes it, so this sees an edit before any key is answered.
fn notice_changes(
    runs: Query<(Entity, &ProgramRun), Without<FileChanged>>,
    mut commands: Commands,
) {
    for (entity, run) in &runs {
        if stamp_of(run.program.path()) != run.stamp {
            commands.entity(entity).insert(FileChanged);
        }
    }
}
