//! The window's size, which fits the monitor and is remembered. Sizes are in points: on a monitor
//! with a scale factor of 2, a point is two pixels.

use bevy::prelude::*;
use bevy::window::{Monitor, MonitorSelection, PrimaryMonitor, WindowMode};

use crate::game::frame::Leave;
use crate::game::library::Preferences;

pub const USUAL_SIZE: Vec2 = Vec2::new(1440.0, 900.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(1024.0, 640.0);
/// For the window's frame and title bar, and the desktop's own bar.
const MARGIN: Vec2 = Vec2::new(16.0, 96.0);
/// Of a large monitor.
const SHARE: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (note_size, fit_to_monitor).chain());
    app.add_systems(Leave, remember_size);
}

/// On the window, once it has been fitted.
#[derive(Component)]
struct Fitted {
    first_size: Vec2,
    /// Its last size outside full screen.
    size: Vec2,
}

fn fit_to_monitor(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    window: Single<(Entity, &mut Window), Without<Fitted>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    // Wayland calls no monitor primary.
    let Some((monitor, _)) = monitors.iter().min_by_key(|&(_, is_primary)| !is_primary) else {
        return;
    };
    let screen: Vec2 = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let room: Vec2 = (screen - MARGIN).max(SMALLEST_SIZE / 2.0);
    let least: Vec2 = SMALLEST_SIZE.min(room);
    let wanted: Vec2 = match preferences.window_size {
        Some((width, height)) => uvec2(width, height).as_vec2(),
        None => (screen * SHARE).max(USUAL_SIZE),
    };
    let size: Vec2 = wanted.clamp(least, room).floor();
    let (entity, mut window) = window.into_inner();
    window.resize_constraints.min_width = least.x;
    window.resize_constraints.min_height = least.y;
    window.resolution.set(size.x, size.y);
    window.position.center(MonitorSelection::Primary);
    commands.entity(entity).insert(Fitted {
        first_size: size,
        size,
    });
}

fn note_size(window: Single<(&Window, &mut Fitted), Changed<Window>>) {
    let (window, mut fitted) = window.into_inner();
    // On Windows, a window that is minimised has no size.
    let is_minimised: bool = window.size().min_element() < SMALLEST_SIZE.y / 4.0;
    if window.mode == WindowMode::Windowed && !is_minimised {
        fitted.size = window.size().round();
    }
}

/// A window that was never resized goes on following the monitor.
fn remember_size(fitted: Single<&Fitted>, mut preferences: ResMut<Preferences>) {
    let is_resized: bool = !fitted.size.abs_diff_eq(fitted.first_size, 1.0);
    if is_resized || preferences.window_size.is_some() {
        preferences.window_size = Some(fitted.size.as_uvec2().into());
    }
}
