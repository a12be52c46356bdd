//! The coach's tasks: a hint or the search for a mistake when asked, and a watch for lost positions.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::level::{ChosenAgent, Controller, Found, Played, Timeline};
use super::steer::{Order, Steer, has_plan};
use super::unaided::Unaided;
use crate::game::frame::{Leave, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Preferences;
use crate::game::tasks::{self, ListWork, Task, TaskKind};
use crate::play::{Advice, Attempt, coach};
use crate::search::Budget;
use crate::worlds::{Agent, Fault, Insight};

const WATCH_TIME: Duration = Duration::from_millis(400);
const HINT_SECONDS: u64 = 20;
const SECONDS_A_POSITION: u64 = 4;

pub fn plugin(app: &mut App) {
    app.add_plugins((tasks::plugin_for::<Advised>, tasks::plugin_for::<Warned>));
    app.add_systems(Leave, stop_thinking);
}

pub fn world_plugin<W: Insight>(app: &mut App) {
    app.add_systems(Turn, take_question::<W>.in_set(TurnStep::Interpret));
    app.add_systems(Settle, (follow::<W>, answer::<W>).chain().before(ListWork));
}

/// The answer to the player's question about the present position.
#[derive(Component, Deref)]
pub struct Advised(Advice);

/// Why the present position is lost, if it is known to be.
#[derive(Component, Deref)]
pub struct Warned(Option<Fault>);

/// Asked in this turn. It is answered once the turn's changes have settled.
#[derive(Component, Clone, Copy)]
enum Question {
    Hint,
    Mistake,
}

fn take_question<W: Insight>(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<W>, Option<&Advised>), With<Played>>,
    mut orders: MessageWriter<Steer>,
    mut commands: Commands,
) {
    let (level, timeline, advised) = *level;
    if timeline.ending().is_some() || !timeline.world.has_goal() {
        return;
    }
    let question: Question = match (input.command(), advised) {
        (Some(Command::Hint), _) => Question::Hint,
        (Some(Command::FindMistake), Some(Advised(Advice::Rewind { moves, .. }))) => {
            orders.write(Steer(level, Order::Seek(timeline.cursor().min(*moves))));
            return;
        }
        (Some(Command::FindMistake), _) if W::IS_OPEN => Question::Mistake,
        _ => return,
    };
    orders.write(Steer(level, Order::TakeControl));
    commands.entity(level).insert(question);
}

type Following<'a, W> = (
    Entity,
    &'a Timeline<W>,
    &'a Controller,
    &'a ChosenAgent,
    Option<&'a Found<W>>,
);
type Stirred<W> = (
    With<Played>,
    Without<Unaided>,
    Or<(Changed<Timeline<W>>, Changed<Controller>)>,
);

/// Forgets the last position, and looks for proof that this one is lost.
fn follow<W: Insight>(
    level: Single<Following<W>, Stirred<W>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (level, timeline, controller, chosen, found) = *level;
    let mut level: EntityCommands = commands.entity(level);
    level.remove::<(Advised, Task<Advised>, Task<Warned>)>();
    let has_plan: bool = has_plan(timeline, found, chosen);
    match controller {
        // The machine is left to the search, and the warning still holds.
        Controller::Searching | Controller::Replaying if !has_plan => return,
        Controller::Hand | Controller::Walking { .. } if !has_plan => {}
        _ => {
            level.remove::<Warned>();
            return;
        }
    }
    let is_in_doubt: bool = timeline.world.has_goal() && timeline.ending().is_none();
    let is_wanted: bool = W::IS_OPEN && preferences.warns_when_lost;
    if !(is_in_doubt && is_wanted && timeline.world.is_time_to_warn(timeline.state())) {
        level.remove::<Warned>();
        return;
    }
    // The old warning stays up while it is checked, so that it does not flicker as the player walks.
    let world: Arc<W> = timeline.world.clone();
    let state: W::State = timeline.state().clone();
    level.insert(Task::start(
        "Checking the position",
        TaskKind::Background,
        Budget::new(WATCH_TIME),
        move |work| Warned(coach::why_lost(&*world, &state, &work.budget)),
    ));
}

fn answer<W: Insight>(
    level: Single<(Entity, &Timeline<W>, &ChosenAgent, &Question)>,
    mut commands: Commands,
) {
    let (level, timeline, chosen, question) = *level;
    let world: Arc<W> = timeline.world.clone();
    let task: Task<Advised> = match question {
        Question::Hint => {
            let agent: Agent = if W::IS_OPEN || chosen.program().is_some() {
                Agent::Auto
            } else {
                chosen.choice().agent
            };
            let state: W::State = timeline.state().clone();
            let budget: Budget = Budget::interactive(HINT_SECONDS);
            Task::start(
                "Looking for a hint",
                TaskKind::Awaited,
                budget,
                move |work| Advised(coach::hint(&*world, state, agent, &work.budget)),
            )
        }
        Question::Mistake => {
            let attempt: Attempt<W> = Attempt::clone(timeline);
            let budget: Budget = Budget::interactive(SECONDS_A_POSITION);
            Task::start(
                "Looking for the mistake",
                TaskKind::Awaited,
                budget,
                move |work| Advised(coach::find_mistake(&attempt, &work.budget)),
            )
        }
    };
    commands
        .entity(level)
        .remove::<(Question, Advised)>()
        .insert(task);
}

fn stop_thinking(level: Single<Entity, With<Played>>, mut commands: Commands) {
    commands.entity(*level).remove::<Task<Advised>>();
}
