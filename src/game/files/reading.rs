//! Levels from outside: a file that is opened or dropped, and text that is pasted.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::writing::task_title;
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Library;
use crate::game::notices::Notice;
use crate::game::route::{Go, Route};
use crate::game::tasks::{self, Task, TaskKind, TaskLost};
use crate::library::{self, LevelId, OpenError, Opened, Pack, PackId};

pub fn plugin(app: &mut App) {
    app.add_message::<OpenFile>();
    app.add_plugins(tasks::plugin_for::<Read>);
    app.add_systems(Turn, read_pasted.in_set(TurnStep::Interpret));
    app.add_systems(
        Update,
        (open_dropped, start_reading)
            .chain()
            .in_set(FrameStep::StartSearches),
    );
    app.add_systems(Settle, shelve_and_show);
    app.add_observer(forget_lost);
}

/// Asks for a file or a folder to be opened as a pack.
#[derive(Message)]
pub struct OpenFile(pub PathBuf);

#[derive(Component)]
struct Read(Result<Arrival, OpenError>);

/// A pack that was read, and what the player should be told about it.
struct Arrival {
    id: PackId,
    pack: Arc<Pack>,
    warnings: Vec<String>,
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut requests: MessageWriter<OpenFile>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            requests.write(OpenFile(path_buf.clone()));
        }
    }
}

fn start_reading(mut requests: MessageReader<OpenFile>, mut commands: Commands) {
    for OpenFile(path) in requests.read() {
        let path: PathBuf = path.clone();
        let title: String = task_title("Opening", &path);
        commands.spawn(Task::unlimited(title, TaskKind::Awaited, move |_| {
            let opened: Result<Opened, OpenError> = library::open_file(&path, None);
            Read(opened.map(|opened| Arrival {
                id: PackId::of_file(&path),
                pack: Arc::new(opened.pack),
                warnings: opened.warnings,
            }))
        }));
    }
}

/// Pasted text that the screen had no use for.
fn read_pasted(
    input: Res<CurrentInput>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let Some(text) = input.pasted() else {
        return;
    };
    match library::read_pasted(text) {
        Ok(pack) => {
            commands.spawn(Read(Ok(Arrival {
                id: PackId::of_text(text),
                pack: Arc::new(pack),
                warnings: Vec::new(),
            })));
        }
        Err(error) => {
            notices.write(Notice::refusal(format!("Nothing to paste: {error}.")));
        }
    }
}

fn shelve_and_show(
    finished: Query<(Entity, &Read)>,
    mut library: ResMut<Library>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for (entity, Read(outcome)) in &finished {
        commands.entity(entity).despawn();
        match outcome {
            Ok(Arrival { id, pack, warnings }) => {
                for warning in warnings {
                    notices.write(Notice::warning(warning.clone()));
                }
                library.shelve(id, pack.clone());
                go.write(Go::Afresh(way_to(id.clone(), pack)));
            }
            Err(error) => {
                notices.write(Notice::warning(error.to_string()));
            }
        }
    }
}

/// A pack of one level is played at once.
fn way_to(id: PackId, pack: &Pack) -> Vec<Route> {
    if pack.entries.len() == 1 {
        Route::down_to(LevelId { pack: id, index: 0 })
    } else {
        vec![Route::Levels(Some(id))]
    }
}

fn forget_lost(lost: On<TaskLost<Read>>, mut commands: Commands) {
    commands.entity(lost.entity).despawn();
}
