//! Dates each frame by its own start.
//!
//! Bevy dates a frame by the end of the one before, so a sleep of the window would be counted between
//! the first two frames after it. A press that wakes the window would then seem to have been held
//! all that time, and egui would not take it for a click.

use std::time::Instant;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};

pub fn plugin(app: &mut App) {
    app.add_systems(First, date_frame.before(TimeSystems));
}

fn date_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

#[test]
fn the_frame_that_wakes_the_window_is_dated_after_the_sleep() {
    let (renderer, receiver) = bevy::time::create_time_channels();
    let mut app = App::new();
    app.add_plugins((bevy::time::TimePlugin, plugin));
    app.insert_resource(receiver);
    app.update();

    renderer.0.send(Instant::now()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(2));
    let woken = Instant::now();
    app.update();

    let date = app.world().resource::<Time<Real>>().last_update();
    assert!(date.unwrap() >= woken);
}
