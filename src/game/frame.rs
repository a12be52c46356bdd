//! The order of a frame, and the clock that it runs by.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.init_schedule(Turn);
    app.init_schedule(Settle);
    app.init_schedule(Save);
    app.init_schedule(Leave);
    app.add_systems(Update, settle_and_save.in_set(FrameStep::Record));
    app.configure_sets(
        Update,
        (
            FrameStep::Input,
            FrameStep::StartSearches,
            FrameStep::PollTasks,
            FrameStep::PlayPlans,
            FrameStep::Record,
            FrameStep::Frame,
            FrameStep::AimCameras,
            FrameStep::Draw,
            FrameStep::Reconcile,
            FrameStep::Animate,
        )
            .chain(),
    );
}

/// The systems are many and short, so handing them to other threads takes longer than running
/// them, and takes a core from the search. Call it once every plugin is added.
pub fn keep_to_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The steps of a frame, in order. egui lays the screen out after the last.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// Each key, click and button gets a [`Turn`], in which moves are applied.
    Input,
    StartSearches,
    /// A task that has finished becomes its result.
    PollTasks,
    PlayPlans,
    /// [`Settle`] runs, and then [`Save`].
    Record,
    /// Each board says what its camera should show.
    Frame,
    AimCameras,
    /// Each board's pieces and overlays are described in its sketch.
    Draw,
    /// The sketches become entities.
    Reconcile,
    Animate,
}

/// The systems that answer input. They run once for each input, so none is lost or reordered.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

/// The systems that follow a change up, as the coach follows a move. They run after each turn, and
/// once more after the plans have played.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

/// The systems that store wins, attempts, drafts and settings.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Save;

/// The systems that bring a screen to rest before it is covered or closed.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leave;

fn settle_and_save(world: &mut World) {
    world.run_schedule(Settle);
    world.run_schedule(Save);
}

/// Stops the screen that is showing, and stores all that it has not stored yet.
pub fn leave_screen(world: &mut World) {
    world.run_schedule(Settle);
    world.run_schedule(Leave);
    settle_and_save(world);
}

/// How far this frame moves things on.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Since the last frame. Time that the window slept through is not counted.
    pub seconds: f32,
    /// The same at the player's animation speed. With reduced motion, enough to end any animation.
    pub animation_seconds: f32,
}

/// Adds a generic plugin once for each world: `for_every_world!(app, ground::plugin)`.
macro_rules! for_every_world {
    (@[$($name:ident)*] $app:expr, $plugin:tt) => {
        $($crate::game::frame::for_every_world!(@one $name, $app, $plugin);)*
    };
    (@one $name:ident, $app:expr, [$($segment:ident)::+]) => {
        $app.add_plugins($($segment)::+::<$crate::worlds::$name>)
    };
    ($app:expr, $($segment:ident)::+) => {{
        use $crate::game::frame::for_every_world;
        $crate::worlds::every_world!(for_every_world!($app, [$($segment)::+]));
    }};
}
pub(crate) use for_every_world;

/// Adds a generic plugin for all that can be played: each world, and Sokoban in reverse.
macro_rules! for_every_puzzle {
    ($app:expr, $($segment:ident)::+) => {{
        $crate::game::frame::for_every_world!($app, $($segment)::+);
        $app.add_plugins($($segment)::+::<$crate::worlds::sokoban::Pulling>);
    }};
}
pub(crate) use for_every_puzzle;
