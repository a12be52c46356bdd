//! Writing the starter files to the folder that was picked.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::files::dialog::StarterFolderPicked;
use crate::game::frame::Settle;
use crate::game::notices::Notice;
use crate::game::tasks::{self, ListWork, Task, TaskKind, TaskLost};
use crate::library::starter::{self, StarterFile};
use crate::text::counted;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Written>);
    app.add_systems(Settle, (start.before(ListWork), report));
    app.add_observer(forget_lost);
}

/// How it went.
#[derive(Component)]
struct Written(Notice);

fn start(mut picks: MessageReader<StarterFolderPicked>, mut commands: Commands) {
    for StarterFolderPicked(folder) in picks.read() {
        let folder: PathBuf = folder.clone();
        let title: &str = "Writing the starter files";
        commands.spawn(Task::unlimited(title, TaskKind::WritesFile, move |_| {
            Written(match starter::write(&folder) {
                Ok(files) => Notice::news(format!("{}: {}", folder.display(), in_words(&files))),
                Err(error) => Notice::warning(error.to_string()),
            })
        }));
    }
}

fn in_words(files: &[StarterFile]) -> String {
    let new: usize = files.iter().filter(|file| file.is_new).count();
    let kept: String = match files.len() - new {
        0 => String::new(),
        kept => format!(", and kept {kept} of the same name"),
    };
    let written: String = counted(new, "file", "files");
    format!("wrote {written}{kept}. The agents are search.py and wumpus.py.")
}

fn report(
    finished: Query<(Entity, &Written)>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for (entity, Written(notice)) in &finished {
        notices.write(notice.clone());
        commands.entity(entity).despawn();
    }
}

fn forget_lost(lost: On<TaskLost<Written>>, mut commands: Commands) {
    commands.entity(lost.entity).despawn();
}
