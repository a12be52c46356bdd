//! The list of programs in the settings. Only a file that is picked in the dialog gets on to it.

use std::path::Path;

use bevy::prelude::*;

use crate::game::files::dialog::ProgramPicked;
use crate::game::frame::{Leave, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::focus::{FocusRequest, Menu};
use crate::game::library::Preferences;
use crate::game::notices::Notice;
use crate::game::roster::{AskForProgram, ProgramAdded, ProgramRemoved};
use crate::own::{ErrorLog, Program};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (open, add, remove));
    app.add_systems(Turn, take_input.in_set(Interceptor::Modal));
    app.add_systems(Leave, close);
}

/// The dialog "Your agents", while it is open.
#[derive(Component)]
#[require(Menu)]
pub struct AgentsDialog {
    asker: Entity,
}

/// Why a file cannot be an agent.
#[derive(Debug, thiserror::Error)]
enum Unfit {
    #[error("there is no such file")]
    Missing,
    #[error("a .rhai file is a heuristic, which goes under \"Your heuristic\"")]
    Script,
    #[error("its path is not Unicode, so it could not be kept in the settings")]
    Unstorable,
}

fn open(
    mut requests: MessageReader<AskForProgram>,
    open: Query<(), With<AgentsDialog>>,
    mut commands: Commands,
) {
    if let Some(&AskForProgram(asker)) = requests.read().last().filter(|_| open.is_empty()) {
        commands.spawn(AgentsDialog { asker });
    }
}

fn close(dialog: Single<Entity, With<AgentsDialog>>, mut commands: Commands) {
    commands.entity(*dialog).despawn();
}

fn take_input(
    mut input: ResMut<CurrentInput>,
    dialog: Single<Entity, With<AgentsDialog>>,
    mut focus: ResMut<FocusRequest>,
    mut commands: Commands,
) {
    if input.is(Command::Back) {
        commands.entity(*dialog).despawn();
    } else if input.key().is_some_and(|press| press.arrow().is_some()) {
        *focus = FocusRequest::GiveOut;
    }
    if !input.is(Command::FullScreen) {
        input.consume();
    }
}

fn check(path: &Path) -> Result<(), Unfit> {
    let extension: &std::ffi::OsStr = path.extension().unwrap_or_default();
    if !path.is_file() {
        Err(Unfit::Missing)
    } else if extension.eq_ignore_ascii_case("rhai") {
        Err(Unfit::Script)
    } else if path.to_str().is_none() {
        Err(Unfit::Unstorable)
    } else {
        Ok(())
    }
}

fn add(
    mut picks: MessageReader<ProgramPicked>,
    dialog: Single<(Entity, &AgentsDialog)>,
    mut preferences: ResMut<Preferences>,
    mut additions: MessageWriter<ProgramAdded>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (dialog, &AgentsDialog { asker }) = *dialog;
    let Some(ProgramPicked(path)) = picks.read().last() else {
        return;
    };
    let program: Program = Program::new(path, ErrorLog::default());
    if let Err(unfit) = check(path) {
        let text: String = format!("{} was not added: {unfit}.", program.name());
        notices.write(Notice::refusal(text));
        return;
    }
    if !preferences.programs.contains(path) {
        preferences.programs.push(path.clone());
    }
    additions.write(ProgramAdded { asker, program });
    commands.entity(dialog).despawn();
}

fn remove(mut removals: MessageReader<ProgramRemoved>, mut preferences: ResMut<Preferences>) {
    for ProgramRemoved(path) in removals.read() {
        preferences.programs.retain(|listed| listed != path);
    }
}
