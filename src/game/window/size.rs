//! The window's size, which fits the monitor and is remembered. Sizes are in points: on a monitor
//! with a scale factor of 2, a point is two pixels.

use bevy::prelude::*;
use bevy::window::{Monitor, MonitorSelection, PrimaryMonitor, WindowMode};

use crate::game::frame::Save;
use crate::game::library::{Preferences, SaveSettings, Unsaved};

pub const USUAL_SIZE: Vec2 = Vec2::new(1440.0, 900.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(1024.0, 640.0);
/// For the window's frame and title bar, and the desktop's own bar.
const MARGIN: Vec2 = Vec2::new(16.0, 96.0);
/// Of a large monitor.
const SHARE: f32 = 0.8;
const SAVE_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (note_size, fit_to_monitor).chain());
    app.add_systems(Save, remember_size.before(SaveSettings));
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
    let (entity, mut window) = window.into_inner();
    // Wayland calls no monitor primary, and rounds their scale factors. The window learns the true
    // one a few frames after it opens.
    let scale: f32 = window.scale_factor();
    let points = |(monitor, is_primary): (&Monitor, bool)| {
        let rounded: f32 = monitor.scale_factor as f32;
        let pixels: Vec2 = monitor.physical_size().as_vec2();
        if is_primary {
            Some(pixels / rounded)
        } else {
            ((rounded - scale).abs() < 1.0).then(|| pixels / scale)
        }
    };
    let primary = monitors.iter().filter(|&(_, is_primary)| is_primary);
    let Some(screen) = primary.chain(&monitors).find_map(points) else {
        return;
    };
    let room: Vec2 = (screen - MARGIN).max(SMALLEST_SIZE / 2.0);
    let least: Vec2 = SMALLEST_SIZE.min(room);
    let wanted: Vec2 = match preferences.window_size {
        Some((width, height)) => uvec2(width, height).as_vec2(),
        None => (screen * SHARE).max(USUAL_SIZE),
    };
    let size: Vec2 = wanted.clamp(least, room).floor();
    window.resize_constraints.min_width = least.x;
    window.resize_constraints.min_height = least.y;
    window.resolution.set(size.x, size.y);
    window.position.center(MonitorSelection::Primary);
    commands.entity(entity).insert(Fitted {
        first_size: size,
        size,
    });
}

fn note_size(window: Single<(Entity, &Window, &mut Fitted)>, mut commands: Commands) {
    let (entity, window, mut fitted) = window.into_inner();
    let size: Vec2 = window.size().round();
    // On Windows, a window that is minimised has no size.
    let is_minimised: bool = size.min_element() < SMALLEST_SIZE.y / 4.0;
    if window.mode == WindowMode::Windowed && !is_minimised && size != fitted.size {
        fitted.size = size;
        commands
            .entity(entity)
            .insert(Unsaved::due_in(SAVE_SECONDS));
    }
}

/// A window that was never resized goes on following the monitor.
fn remember_size(
    window: Single<(Entity, &Fitted, &Unsaved)>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let (entity, fitted, unsaved) = *window;
    if !unsaved.is_due() {
        return;
    }
    commands.entity(entity).remove::<Unsaved>();
    let is_resized: bool = !fitted.size.abs_diff_eq(fitted.first_size, 1.0);
    if is_resized || preferences.window_size.is_some() {
        preferences.window_size = Some(fitted.size.as_uvec2().into());
    }
}
