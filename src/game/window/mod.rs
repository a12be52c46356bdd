//! The real window: opening it, and full screen.

#[cfg(windows)]
pub mod console;
mod icon;
pub mod size;
mod waking;

use std::panic::{self, AssertUnwindSafe};

use bevy::asset::AssetEventSystems;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{ExitCondition, MonitorSelection, WindowMode, WindowTheme};
use bevy_egui::{
    EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, egui,
};
use thiserror::Error;

use super::frame::Turn;
use super::input::command::Command;
use super::input::current::{CurrentInput, TurnStep};
use crate::text::panic_message;

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "no Vulkan driver was found. Install your graphics card's driver, or the package mesa-vulkan-drivers"
} else {
    "no graphics driver was found. Install or update your graphics card's driver"
};

/// Why there is no window.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("{DRIVER_ADVICE}")]
    NoDriver,
    #[error("the display would not open a window")]
    Refused,
}

impl WindowError {
    fn of_panic(message: &str) -> Self {
        if message.contains("Unable to find a GPU") || message.contains("wgpu surface") {
            Self::NoDriver
        } else {
            Self::Refused
        }
    }
}

/// An app with a window and egui, and no game yet.
pub fn open() -> Result<App, WindowError> {
    if !has_display() {
        return Err(WindowError::NoDisplay);
    }
    let mut app: App = App::new();
    add_bevy(&mut app)?;
    app.add_plugins(EguiPlugin::default());
    app.insert_resource(EguiGlobalSettings {
        auto_create_primary_context: false,
        ..default()
    });
    app.add_plugins(waking::plugin);
    app.add_systems(
        PreUpdate,
        drop_idle_modifiers
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_plugins(icon::plugin);
    app.add_plugins(super::frame_time::plugin);
    app.add_plugins(super::input::egui_keys::plugin);
    // Or a letter that egui has just drawn into its atlas would be blank for its first frame.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    app.add_systems(Turn, toggle_full_screen.in_set(TurnStep::Interpret));
    #[cfg(all(unix, not(target_os = "macos")))]
    app.add_plugins(super::input::x11_layout::plugin);
    #[cfg(feature = "sound")]
    app.add_plugins(super::audio::speaker::plugin);
    Ok(app)
}

fn has_display() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_named: bool = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .any(is_set);
    is_named || !cfg!(all(unix, not(target_os = "macos")))
}

/// Bevy has no way to return a missing display or driver, only to panic over it.
fn add_bevy(app: &mut App) -> Result<(), WindowError> {
    let window: Window = Window {
        title: "Searchlight".into(),
        // A Linux desktop finds `searchlight.desktop` by this.
        name: Some("searchlight".into()),
        window_theme: Some(WindowTheme::Dark),
        resolution: size::USUAL_SIZE.as_uvec2().into(),
        ..default()
    };
    let plugins: bevy::app::PluginGroupBuilder = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // `quit.rs` closes it, once every file is written.
            close_when_requested: false,
            exit_condition: ExitCondition::OnAllClosed,
            ..default()
        })
        // Otherwise the window could go to sleep before its shaders were ready, and show nothing.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        });
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added: std::thread::Result<()> = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(usual_hook);
    added.map_err(|payload| WindowError::of_panic(&panic_message(&*payload)))
}

fn toggle_full_screen(input: Res<CurrentInput>, mut window: Single<&mut Window>) {
    if input.is(Command::FullScreen) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

/// bevy_egui reports the modifier keys on every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
fn drop_idle_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| {
            let egui::Event::ModifiersChanged(now) = *event else {
                return true;
            };
            let before: egui::Modifiers = std::mem::replace(&mut *last, now);
            before.any() || now.any()
        });
    }
}
