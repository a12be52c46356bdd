//! What can be done with a whole solution: paste it, copy it, shorten it, film it.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{Played, Timeline};
use super::moves::{MakeMoves, Manner};
use super::playable::Playable;
use crate::game::files::dialog::AskForPath;
use crate::game::files::document::Document;
use crate::game::frame::{Leave, Settle, Turn};
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::notices::Notice;
use crate::game::tasks::{self, ListWork, Task, TaskKind};
use crate::play::{Attempt, Mover};
use crate::search::Budget;
use crate::worlds::{Ending, PlanError, Puzzle};

const IMPROVING_SECONDS: u64 = 5;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Improved<W>>);
    app.add_systems(
        Turn,
        play_pasted::<W>
            .after(Interceptor::Screen)
            .before(TurnStep::Interpret),
    );
    app.add_systems(
        Turn,
        (copy::<W>, film::<W>, improve::<W>, play_improved::<W>).in_set(TurnStep::Interpret),
    );
    app.add_systems(Settle, drop_outdated::<W>.before(ListWork));
    app.add_systems(Leave, stop_improving::<W>);
}

/// The shortest solution that was found near the one on the timeline.
#[derive(Component)]
pub struct Improved<W: Puzzle>(Vec<W::Action>);

type PlayedLevel<'w, 's, W> = Single<'w, 's, (Entity, &'static Timeline<W>), With<Played>>;

/// Moves that end the level from its start are played from there. Any others go on from here.
fn manner_of<W: Puzzle>(attempt: &Attempt<W>, plan: &[W::Action]) -> Result<Manner, PlanError> {
    let world: &W = &attempt.world;
    let end: Result<W::State, PlanError> = world.replay(&world.start(), plan);
    if end.is_ok_and(|end| world.ending(&end).is_some()) {
        return Ok(Manner::Solution { is_new: true });
    }
    world.replay(attempt.state(), plan)?;
    Ok(Manner::Planned(Mover::Recording))
}

fn play_pasted<W: Playable>(
    mut input: ResMut<CurrentInput>,
    level: PlayedLevel<W>,
    mut moves: MessageWriter<MakeMoves<W>>,
    mut notices: MessageWriter<Notice>,
) {
    let plan: Option<Vec<W::Action>> = input.pasted().and_then(|text| W::read_plan(text).ok());
    let Some(actions) = plan.filter(|plan| !plan.is_empty()) else {
        return;
    };
    input.consume();
    let (level, timeline) = *level;
    match manner_of(timeline, &actions) {
        Ok(manner) => {
            moves.write(MakeMoves {
                level,
                actions,
                manner,
            });
        }
        Err(why) => {
            notices.write(Notice::refusal(format!(
                "Those moves cannot be played here: {why}."
            )));
        }
    }
}

fn copy<W: Playable>(
    input: Res<CurrentInput>,
    timeline: Single<&Timeline<W>, With<Played>>,
    mut clipboard: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
) {
    if input.is(Command::CopyPlan) {
        clipboard.write(CopyText(timeline.plan_text(0..timeline.timeline().len())));
        notices.write(Notice::news("Copied the moves."));
    }
}

fn film<W: Playable>(
    input: Res<CurrentInput>,
    level: Single<(&Timeline<W>, &Played)>,
    mut dialogs: MessageWriter<AskForPath>,
) {
    let (timeline, played) = *level;
    if input.is(Command::Film) {
        let film: Document =
            Document::film(&played.title, timeline.world.clone(), timeline.actions());
        dialogs.write(AskForPath::Save(film));
    }
}

fn improve<W: Playable>(input: Res<CurrentInput>, level: PlayedLevel<W>, mut commands: Commands) {
    let (level, timeline) = *level;
    if !(input.is(Command::Improve) && W::IS_OPEN && timeline.ending() == Some(Ending::Won)) {
        return;
    }
    let world: Arc<W> = timeline.world.clone();
    let plan: Vec<W::Action> = timeline.actions();
    commands.entity(level).insert(Task::start(
        "Looking for a shorter solution",
        TaskKind::Awaited,
        Budget::interactive(IMPROVING_SECONDS),
        move |work| Improved::<W>(world.improve(&world.start(), plan, &work.budget)),
    ));
}

fn play_improved<W: Playable>(
    level: Single<(Entity, &Timeline<W>, &Improved<W>)>,
    mut moves: MessageWriter<MakeMoves<W>>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (level, timeline, Improved(plan)) = *level;
    commands.entity(level).remove::<Improved<W>>();
    let before: usize = timeline.timeline().len();
    if plan.len() >= before {
        notices.write(Notice::news("No shorter solution was found."));
        return;
    }
    notices.write(Notice::news(format!(
        "Shortened from {before} moves to {}.",
        plan.len()
    )));
    moves.write(MakeMoves {
        level,
        actions: plan.clone(),
        manner: Manner::Solution { is_new: true },
    });
}

type Outdated<W> = (With<Task<Improved<W>>>, Changed<Timeline<W>>);

fn drop_outdated<W: Playable>(level: Single<Entity, Outdated<W>>, mut commands: Commands) {
    commands.entity(*level).remove::<Task<Improved<W>>>();
}

fn stop_improving<W: Playable>(
    level: Single<Entity, With<Task<Improved<W>>>>,
    mut commands: Commands,
) {
    commands.entity(*level).remove::<Task<Improved<W>>>();
}
