//! The window. Nothing outside this folder knows Bevy or egui.
//!
//! Bevy feeds keys and time to the [`Game`], egui lays out its screens, and the stage turns the
//! boards that they drew into entities.

mod board;
mod files;
mod input;
mod keys;
mod panels;
mod screens;
mod shell;
mod sound;
mod stack;
mod stage;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod widgets;
mod worlds;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode, WindowResizeConstraints};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass, egui};
use stack::Game;

use crate::library::{Launch, Store};

pub fn run(launch: Launch) -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        return Err("there is no display to open a window on".into());
    }
    let window = Window {
        title: "Searchlight".into(),
        resolution: (1440, 900).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1024.0,
            min_height: 640.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        // Otherwise the window could go to sleep before its shaders were ready, and show nothing.
        .set(bevy::render::RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        });
    let mut app = App::new();
    // Bevy has no way to return a display that is named but will not open, only to panic over it.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let opened = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        _ = app.add_plugins(plugins)
    }));
    std::panic::set_hook(usual_hook);
    opened.map_err(|_| "the display would not open a window")?;
    app.add_plugins((EguiPlugin::default(), logic, stage::plugin))
        // Whatever changes asks for its own frames, so there is little to wake for.
        .insert_resource(WinitSettings {
            focused_mode: UpdateMode::reactive(std::time::Duration::from_secs(20)),
            ..WinitSettings::desktop_app()
        })
        .insert_non_send(Game::new(Store::open(Store::home()), launch))
        .add_systems(
            PreUpdate,
            input::drop_idle_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, show_screens)
        .add_systems(Update, (size_window, obey_window_requests))
        .add_systems(Last, (write_log, play_sound));
    app.run();
    Ok(())
}

/// All that runs without a window.
fn logic(app: &mut App) {
    app.add_systems(
        Update,
        (
            input::read_keys,
            input::read_dropped_files,
            input::wake_on_resize,
            advance,
        )
            .chain(),
    );
}

fn advance(time: Res<Time<Real>>, mut game: NonSendMut<Game>) {
    game.advance(time.delta_secs());
}

fn show_screens(mut contexts: EguiContexts, mut game: NonSendMut<Game>) -> Result {
    let context = contexts.ctx_mut()?;
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    game.show(&mut egui::Ui::new(
        context.clone(),
        "screen".into(),
        builder,
    ));
    Ok(())
}

/// Fits the window to the monitor once: smaller on a small one, and larger on a large one.
fn size_window(
    mut is_done: Local<bool>,
    monitors: Query<&bevy::window::Monitor>,
    mut window: Single<&mut Window>,
) {
    if let Some(monitor) = monitors.iter().next().filter(|_| !*is_done) {
        *is_done = true;
        let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        let size = (screen * 0.8).max(Vec2::new(1440.0, 900.0)).min(screen);
        window.resolution.set(size.x, size.y);
    }
}

fn write_log(mut game: NonSendMut<Game>) {
    use std::io::Write;
    game.shell
        .log
        .drain(..)
        .for_each(|line| _ = writeln!(std::io::stderr(), "{}", crate::text::one_line(&line)));
}

fn play_sound(mut game: NonSendMut<Game>, mut speaker: Local<sound::Speaker>) {
    if let Some(sound) = game.shell.sound.take() {
        speaker.play(sound, game.shell.store.settings.volume);
    }
}

fn obey_window_requests(
    mut game: NonSendMut<Game>,
    mut window: Single<&mut Window>,
    mut exit: MessageWriter<AppExit>,
) {
    if game.shell.wants_to_quit {
        exit.write(AppExit::Success);
    }
    if std::mem::take(&mut game.toggles_full_screen) {
        let is_windowed = window.mode == WindowMode::Windowed;
        window.mode = if is_windowed {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
