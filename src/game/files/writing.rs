//! Writing a document. It goes on whichever screen is showing, and quitting waits for it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::document::{Document, SaveError};
use crate::game::frame::{FrameStep, Settle};
use crate::game::notices::Notice;
use crate::game::tasks::{self, Task, TaskKind, TaskLost};

pub fn plugin(app: &mut App) {
    app.add_message::<WriteDocument>();
    app.add_plugins(tasks::plugin_for::<Written>);
    app.add_systems(Update, start_writing.in_set(FrameStep::StartSearches));
    app.add_systems(Settle, report_written);
    app.add_observer(forget_lost);
}

/// Asks for a document to be written to a path.
#[derive(Message)]
pub struct WriteDocument(pub Document, pub PathBuf);

#[derive(Component)]
struct Written(PathBuf, Result<(), SaveError>);

/// "Saving notes.gif", "Opening notes.xsb".
pub fn task_title(verb: &str, path: &Path) -> String {
    let name: &std::ffi::OsStr = path.file_name().unwrap_or(path.as_os_str());
    format!("{verb} {}", name.display())
}

fn start_writing(mut requests: MessageReader<WriteDocument>, mut commands: Commands) {
    for WriteDocument(document, path) in requests.read() {
        let document: Document = document.clone();
        let path: PathBuf = path.clone();
        let title: String = task_title("Saving", &path);
        commands.spawn(Task::unlimited(title, TaskKind::WritesFile, move |work| {
            let outcome: Result<(), SaveError> = (document.write)(&path, work);
            Written(path, outcome)
        }));
    }
}

fn report_written(
    finished: Query<(Entity, &Written)>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for (entity, Written(path, outcome)) in &finished {
        notices.write(match outcome {
            Ok(()) => Notice::news(format!("Saved {}.", path.display())),
            Err(SaveError::Cancelled) => {
                Notice::news(format!("{} was cancelled.", task_title("Saving", path)))
            }
            Err(error) => Notice::warning(error.to_string()),
        });
        commands.entity(entity).despawn();
    }
}

fn forget_lost(lost: On<TaskLost<Written>>, mut commands: Commands) {
    commands.entity(lost.entity).despawn();
}
