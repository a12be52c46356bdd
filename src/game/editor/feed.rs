//! A task's results so far, for work that is shown as it goes.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use crate::game::frame::FrameStep;
use crate::game::tasks::{self, Task};

/// Polls the tasks that give a `T`, and their feeds.
pub fn plugin_for<T: Component>(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<T>);
    // Before the task is polled, so that its last word is never replaced by an earlier one.
    app.add_systems(Update, deliver::<T>.in_set(FrameStep::StartSearches));
}

/// Beside a [`Task<T>`]. What its thread posts becomes the component `T`, as its result will.
#[derive(Component)]
pub struct Feed<T: Component>(Arc<Mutex<Option<T>>>);

impl<T: Component> Feed<T> {
    /// The component, and the function with which the thread posts.
    pub fn open() -> (Self, impl Fn(T) + Send + 'static) {
        let slot: Arc<Mutex<Option<T>>> = Arc::default();
        let feed: Self = Self(slot.clone());
        let post = move |news: T| *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
        (feed, post)
    }
}

/// All that is removed to cancel such work and forget what it found.
pub type Streamed<T> = (Task<T>, Feed<T>, T);

fn deliver<T: Component>(feeds: Query<(Entity, &Feed<T>), With<Task<T>>>, mut commands: Commands) {
    for (entity, Feed(slot)) in &feeds {
        if let Some(news) = slot.lock().unwrap_or_else(PoisonError::into_inner).take() {
            commands.entity(entity).insert(news);
        }
    }
}
