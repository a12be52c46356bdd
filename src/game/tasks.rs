//! Slow work. A [`Task<T>`] runs on a thread of its own, and then becomes the component `T`.
//!
//! Bevy's pool has one thread on a small machine, which one long search would block.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::frame::{FrameStep, Settle, Turn};
use super::input::command::Command;
use super::input::current::{CurrentInput, Interceptor};
use super::notices::Notice;
use crate::search::Budget;
use crate::text::panic_message;

/// The time limit of work that has none.
const A_YEAR: u64 = 365 * 24 * 60 * 60;

pub fn plugin(app: &mut App) {
    app.init_resource::<Workload>();
    app.add_message::<CancelWork>();
    app.add_systems(Settle, clear_workload.in_set(ListWork));
    app.add_systems(Turn, cancel_on_back.in_set(Interceptor::SlowWork));
    app.add_systems(Update, cancel_on_request.in_set(FrameStep::StartSearches));
}

/// Polls the tasks that give a `T`.
pub fn plugin_for<T: Component>(app: &mut App) {
    app.add_systems(Settle, list::<T>.in_set(ListWork).after(clear_workload));
    app.add_systems(Update, poll::<T>.in_set(FrameStep::PollTasks));
}

/// The step of [`Settle`] that brings the [`Workload`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListWork;

/// What the player sees of a task, and what cancelling it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// Nobody asked for it, or its own screen shows it. If it is cancelled, it still gives a result.
    Background,
    /// The player is waiting. It is shown in the corner, and Esc drops it at once.
    Awaited,
    /// It is shown in the corner, and quitting waits for it.
    WritesFile,
}

/// What a task shares with its thread and with the screen.
pub struct Work {
    /// A phrase such as "Looking for a hint".
    pub title: String,
    pub kind: TaskKind,
    pub budget: Budget,
    began: Instant,
    share_done: Mutex<Option<f32>>,
    is_abandoned: AtomicBool,
}

impl Work {
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// From 0 to 1, if the work can tell.
    pub fn share_done(&self) -> Option<f32> {
        *self
            .share_done
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub fn report(&self, share: f32) {
        *self
            .share_done
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = Some(share);
    }

    pub fn cancel(&self) {
        self.budget.cancel();
        self.is_abandoned
            .store(self.kind == TaskKind::Awaited, Relaxed);
    }
}

/// Work under way. Removing or replacing the component cancels it.
#[derive(Component)]
pub struct Task<T: Component> {
    pub work: Arc<Work>,
    /// The result, or the message of the panic that took its place.
    outcome: Arc<Mutex<Option<std::thread::Result<T>>>>,
}

impl<T: Component> Task<T> {
    pub fn start(
        title: impl Into<String>,
        kind: TaskKind,
        budget: Budget,
        run: impl FnOnce(&Work) -> T + Send + 'static,
    ) -> Self {
        let task: Self = Self {
            work: Arc::new(Work {
                title: title.into(),
                kind,
                budget,
                began: Instant::now(),
                share_done: Mutex::default(),
                is_abandoned: AtomicBool::default(),
            }),
            outcome: Arc::default(),
        };
        let work: Arc<Work> = task.work.clone();
        let slot: Arc<Mutex<Option<std::thread::Result<T>>>> = task.outcome.clone();
        std::thread::spawn(move || {
            let outcome: std::thread::Result<T> =
                panic::catch_unwind(AssertUnwindSafe(|| run(&work)));
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(outcome);
        });
        task
    }

    /// For work with no time limit.
    pub fn unlimited(
        title: impl Into<String>,
        kind: TaskKind,
        run: impl FnOnce(&Work) -> T + Send + 'static,
    ) -> Self {
        Self::start(title, kind, Budget::seconds(A_YEAR), run)
    }

    fn take_outcome(&self) -> Option<std::thread::Result<T>> {
        self.outcome
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
    }
}

impl<T: Component> Drop for Task<T> {
    fn drop(&mut self) {
        self.work.budget.cancel();
    }
}

/// Triggered on an entity whose task was abandoned or panicked, and so will give no result.
#[derive(EntityEvent)]
pub struct TaskLost<T: Component> {
    pub entity: Entity,
    result: std::marker::PhantomData<T>,
}

/// Every task of the screen that is showing, and those that belong to no screen.
#[derive(Resource, Default, Deref)]
pub struct Workload(Vec<Arc<Work>>);

impl Workload {
    pub fn of_kind(&self, kind: TaskKind) -> impl Iterator<Item = &Arc<Work>> {
        self.0.iter().filter(move |work| work.kind == kind)
    }
}

/// A task's Cancel button was pressed.
#[derive(Message)]
pub struct CancelWork(pub Arc<Work>);

fn clear_workload(mut workload: ResMut<Workload>) {
    workload.0.clear();
}

fn list<T: Component>(tasks: Query<&Task<T>>, mut workload: ResMut<Workload>) {
    workload
        .0
        .extend(tasks.iter().map(|task| task.work.clone()));
}

fn poll<T: Component>(
    tasks: Query<(Entity, &Task<T>)>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    for (entity, task) in &tasks {
        let title: &str = &task.work.title;
        let notice: Notice = match task.take_outcome() {
            _ if task.work.is_abandoned.load(Relaxed) => {
                Notice::news(format!("{title} was cancelled."))
            }
            None => continue,
            Some(Ok(result)) => {
                commands.entity(entity).remove::<Task<T>>().insert(result);
                continue;
            }
            Some(Err(payload)) => Notice::warning(format!(
                "{title} failed through a fault in Searchlight: {}",
                panic_message(&*payload)
            )),
        };
        notices.write(notice);
        commands.entity(entity).remove::<Task<T>>();
        commands.trigger(TaskLost::<T> {
            entity,
            result: std::marker::PhantomData,
        });
    }
}

fn cancel_on_back(mut input: ResMut<CurrentInput>, workload: Res<Workload>) {
    if !input.is(Command::Back) {
        return;
    }
    let awaited: Option<&Arc<Work>> = workload
        .of_kind(TaskKind::Awaited)
        .filter(|work| !work.budget.is_cancelled())
        .max_by_key(|work| work.began);
    if let Some(work) = awaited {
        work.cancel();
        input.consume();
    }
}

fn cancel_on_request(mut requests: MessageReader<CancelWork>) {
    for CancelWork(work) in requests.read() {
        work.cancel();
    }
}
