//! Switching percepts on, sending them, and taking them back. The gambler may think for a second,
//! so each answer is a task, and the keys that follow wait for it.

use bevy::prelude::*;

use super::state::{Complaint, FollowGame, Game, Pressed, Setup};
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::input::queue::HoldsInput;
use crate::game::scene::FitBoard;
use crate::game::tasks::{self, Task, TaskKind, TaskLost};
use crate::worlds::wumpus::remote::{Remote, RemoteError};
use crate::worlds::wumpus::{Percept, Percepts};

pub fn plugin(app: &mut App) {
    app.add_message::<Toggle>();
    app.add_message::<Setup>();
    app.add_plugins(tasks::plugin_for::<Answer>);
    app.add_systems(Turn, toggle_by_number.in_set(Interceptor::Screen));
    app.add_systems(Turn, (toggle, obey, set_up).chain().in_set(TurnStep::Apply));
    app.add_systems(Settle, take_answer.before(FollowGame));
    app.add_observer(stop_waiting);
}

/// Switches a percept on or off.
#[derive(Message)]
pub struct Toggle(pub Percept);

/// The game with one more turn, or why no cave could give the report.
#[derive(Component)]
struct Answer(Result<Remote, RemoteError>);

fn toggle_by_number(
    mut input: ResMut<CurrentInput>,
    _remote: Single<(), With<Pressed>>,
    mut toggles: MessageWriter<Toggle>,
) {
    let number: Option<usize> = input.key().and_then(|press| press.name.parse().ok());
    if let Some(&percept) = number.and_then(|number| Percept::ALL.get(number.checked_sub(1)?)) {
        toggles.write(Toggle(percept));
        input.consume();
    }
}

fn toggle(mut toggles: MessageReader<Toggle>, mut pressed: Single<&mut Pressed>) {
    for &Toggle(percept) in toggles.read() {
        pressed.0 = pressed.0.with(percept, !pressed.0.has(percept));
    }
}

fn obey(
    input: Res<CurrentInput>,
    remote: Single<(Entity, &mut Game, &Pressed)>,
    mut commands: Commands,
) {
    let (root, mut game, pressed) = remote.into_inner();
    match input.command() {
        Some(Command::Confirm | Command::HandOver) => {
            let task: Task<Answer> = ask(game.0.clone(), pressed.0);
            commands.entity(root).insert((task, HoldsInput));
        }
        Some(Command::Undo) => {
            game.turns.pop();
        }
        Some(Command::Restart) => game.turns.clear(),
        _ => {}
    }
}

fn ask(mut remote: Remote, percepts: Percepts) -> Task<Answer> {
    Task::unlimited("Choosing a move", TaskKind::Awaited, move |_| {
        Answer(remote.report(percepts).map(|_| remote))
    })
}

fn take_answer(
    answered: Single<(Entity, &Answer, &mut Game, &mut Complaint)>,
    mut commands: Commands,
) {
    let (root, Answer(answer), mut game, mut complaint) = answered.into_inner();
    match answer {
        Ok(remote) => game.0 = remote.clone(),
        Err(error) => complaint.0 = Some(error.clone()),
    }
    commands.entity(root).remove::<(Answer, HoldsInput)>();
}

fn stop_waiting(lost: On<TaskLost<Answer>>, mut commands: Commands) {
    commands.entity(lost.entity).remove::<HoldsInput>();
}

fn set_up(
    mut setups: MessageReader<Setup>,
    root: Single<Entity, With<Setup>>,
    mut fits: MessageWriter<FitBoard>,
    mut commands: Commands,
) {
    if let Some(setup) = setups.read().last() {
        commands
            .entity(*root)
            .remove::<(Task<Answer>, HoldsInput)>()
            .insert(setup.new_game());
        fits.write(FitBoard(*root));
    }
}
