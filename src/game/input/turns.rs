//! Gives each input a turn of its own, so that none is lost however many come in a frame.

use bevy::prelude::*;

use super::command::{Command, Scope};
use super::current::CurrentInput;
use super::keymap::Keymap;
use super::queue::{HoldsInput, Input, InputQueue};
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::library::Preferences;
use crate::game::navigation::navigate;
use crate::game::route::Screen;
use crate::game::scene::Pointed;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>();
    app.add_message::<Command>();
    // The last frame's layout wrote these, so they come before this frame's keys.
    app.add_systems(First, queue_mouse_input);
    app.add_systems(Update, take_turns.in_set(FrameStep::Input));
}

fn queue_mouse_input(
    mut pointings: MessageReader<Pointed>,
    mut buttons: MessageReader<Command>,
    mut queue: ResMut<InputQueue>,
) {
    queue.extend(pointings.read().copied().map(Input::Pointer));
    queue.extend(buttons.read().copied().map(Input::Button));
}

fn take_turns(world: &mut World, holders: &mut QueryState<(), With<HoldsInput>>) {
    navigate(world);
    // This turn carries out what the panels asked for.
    take_turn(world, CurrentInput::default());
    loop {
        let is_held: bool = holders.iter(world).next().is_some();
        if is_held && !skip_to_back(world) {
            return;
        }
        let Some(input) = world.resource_mut::<InputQueue>().pop_front() else {
            return;
        };
        let command: Option<Command> = command_of(world, &input);
        take_turn(world, CurrentInput::new(input, command));
    }
}

fn take_turn(world: &mut World, input: CurrentInput) {
    *world.resource_mut::<CurrentInput>() = input;
    world.run_schedule(Turn);
    world.run_schedule(Settle);
    navigate(world);
}

fn command_of(world: &World, input: &Input) -> Option<Command> {
    let scope: Scope = match world.resource::<State<Screen>>().get() {
        Screen::Edit => Scope::Editor,
        _ => Scope::OutsideEditor,
    };
    match input {
        Input::Key(press) => Keymap::of(world.resource::<Preferences>()).command(press, scope),
        Input::Pad(_, command) => *command,
        Input::Button(command) => Some(*command),
        Input::Pointer(_) | Input::Pasted(_) => None,
    }
}

/// If the player has asked to go back, drops what was meant for the screen that is being left.
fn skip_to_back(world: &mut World) -> bool {
    let back: Option<usize> = world
        .resource::<InputQueue>()
        .iter()
        .position(|input| command_of(world, input) == Some(Command::Back));
    if let Some(index) = back {
        world.resource_mut::<InputQueue>().drain(..index);
    }
    back.is_some()
}
