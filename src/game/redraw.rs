//! Staying awake. The window sleeps unless something is moving, playing or being waited for.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::frame::{Clock, FrameStep};
use super::library::{DataFolder, Preferences, Unsaved};
use super::notices::Notices;
use super::route::Screen;
use super::scene::Motions;
use super::session::level::{Controller, SearchReplay};
use super::tasks::Workload;

/// A button's message, new sprites and a new size each take a frame or two to reach the screen.
const TRAILING_FRAMES: u8 = 4;
const LONGEST_FRAME: f32 = 0.25;
const FIRST_FRAME: f32 = 1.0 / 60.0;
/// Long enough for any animation to end.
const AT_ONCE: f32 = 1e3;

pub fn plugin(app: &mut App) {
    app.insert_resource(WakefulFrames(3 * TRAILING_FRAMES));
    app.add_systems(Update, set_clock.before(FrameStep::Input));
    app.add_systems(Last, stay_awake);
}

/// On an entity that a screen's own systems are moving on, frame by frame.
#[derive(Component, Default)]
pub struct Running;

/// Frames still to draw before the window sleeps.
#[derive(Resource)]
struct WakefulFrames(u8);

/// Everything that goes on without the player.
#[derive(SystemParam)]
struct Activity<'w, 's> {
    motions: Motions<'w, 's>,
    workload: Res<'w, Workload>,
    notices: Res<'w, Notices>,
    folder: Res<'w, DataFolder>,
    levels: Query<'w, 's, (&'static Controller, &'static SearchReplay)>,
    running: Query<'w, 's, (), With<Running>>,
    unsaved: Query<'w, 's, (), With<Unsaved>>,
}

impl Activity<'_, '_> {
    fn is_going_on(&self) -> bool {
        // A notice with a button may stay until the window next wakes.
        let is_notice_fading: bool = self
            .notices
            .newest_first()
            .any(|notice| notice.button().is_none());
        let is_level_playing: bool = self
            .levels
            .iter()
            .any(|(controller, replay)| controller.is_busy(replay));
        is_notice_fading
            || is_level_playing
            || self.motions.is_anything_moving()
            || !self.workload.is_empty()
            || !self.folder.is_idle()
            || !self.running.is_empty()
            || !self.unsaved.is_empty()
    }
}

fn set_clock(
    time: Res<Time<Real>>,
    wakeful: Res<WakefulFrames>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) {
    // After a sleep the time has run on, but whatever starts to move now starts from here.
    let longest: f32 = if wakeful.0 > 0 {
        LONGEST_FRAME
    } else {
        FIRST_FRAME
    };
    clock.seconds = time.delta_secs().min(longest);
    clock.animation_seconds = if preferences.reduced_motion {
        AT_ONCE
    } else {
        clock.seconds * preferences.animation_speed
    };
}

fn stay_awake(
    activity: Activity,
    screen: Res<State<Screen>>,
    mut events: MessageReader<WindowEvent>,
    mut wakeful: ResMut<WakefulFrames>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_events: bool = events.read().count() > 0;
    wakeful.0 = wakeful.0.saturating_sub(1);
    if has_events || screen.is_changed() || activity.is_going_on() {
        wakeful.0 = wakeful.0.max(TRAILING_FRAMES);
    }
    if wakeful.0 > 0 {
        redraw.write(RequestRedraw);
    }
}
