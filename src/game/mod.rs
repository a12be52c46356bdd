//! The window. Nothing outside this folder knows Bevy or egui.
//!
//! The game is the plugins listed here. `frame.rs` gives the order in which they run.

#![allow(
    clippy::type_complexity,
    reason = "a query is clearest when spelt out where it is used"
)]

mod audio;
mod editor;
mod files;
mod frame;
mod frame_time;
mod input;
mod launch;
mod library;
mod limits;
mod log;
mod navigation;
mod notices;
mod own_agents;
mod quit;
mod redraw;
mod roster;
mod route;
mod scene;
mod screens;
mod scripts;
mod session;
mod slides;
mod tasks;
#[cfg(test)]
mod tests;
mod ui;
mod window;
mod worlds;

use bevy::prelude::*;

use crate::library::{Launch, Store};

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), window::WindowError> {
    #[cfg(windows)]
    window::console::close_if_ours();
    let opened: Result<App, window::WindowError> = window::open();
    #[cfg(windows)]
    if let Err(why) = &opened {
        window::console::tell_if_unheard(&format!("The game cannot start, because {why}."));
    }
    let mut app: App = opened?;
    add_game(&mut app, Store::open(Store::home()), launch);
    app.run();
    Ok(())
}

/// The whole game. It needs no window, so the tests run it too.
fn add_game(app: &mut App, store: Store, launch: Launch) {
    library::insert(app, store);
    app.insert_resource(launch::Launching(launch));
    app.add_plugins((
        frame::plugin,
        input::plugin,
        navigation::plugin,
        launch::plugin,
        library::plugin,
        tasks::plugin,
        files::plugin,
        notices::plugin,
        redraw::plugin,
        quit::plugin,
        slides::plugin,
        roster::plugin,
        window::size::plugin,
    ));
    app.add_plugins((
        session::plugin,
        scene::plugin,
        ui::plugin,
        screens::plugin,
        editor::plugin,
        own_agents::plugin,
        worlds::plugin,
        audio::plugin,
        log::plugin,
    ));
    frame::keep_to_one_thread(app);
}
