//! Closing the window, once every file has been written.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::frame::{FrameStep, leave_screen};
use super::library::DataFolder;
use super::tasks::{TaskKind, Workload};

pub fn plugin(app: &mut App) {
    app.add_message::<Quit>();
    app.add_systems(
        Update,
        (
            ask_to_quit,
            exit_when_written.run_if(resource_exists::<Quitting>),
        )
            .chain()
            .after(FrameStep::Record),
    );
    app.add_systems(Last, store_everything.run_if(on_message::<AppExit>));
}

/// The Quit button was pressed.
#[derive(Message)]
pub struct Quit;

/// Present from when the player asks to quit until the game ends.
#[derive(Resource)]
pub struct Quitting;

fn ask_to_quit(
    mut buttons: MessageReader<Quit>,
    mut closings: MessageReader<WindowCloseRequested>,
    mut commands: Commands,
) {
    if buttons.read().count() + closings.read().count() > 0 {
        commands.insert_resource(Quitting);
    }
}

fn exit_when_written(workload: Res<Workload>, mut exit: MessageWriter<AppExit>) {
    if workload.of_kind(TaskKind::WritesFile).next().is_none() {
        exit.write(AppExit::Success);
    }
}

fn store_everything(world: &mut World) {
    leave_screen(world);
    world.resource::<DataFolder>().wait();
}
