//! What can be done with a whole solution: paste it, copy it, shorten it, film it.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{Outlook, Played, Recorded, Timeline};
use super::moves::{MakeMoves, Manner};
use super::playable::{Improver, Playable};
use crate::game::files::dialog::AskForPath;
use crate::game::files::document::Document;
use crate::game::frame::{Leave, Settle, Turn};
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::library::{Preferences, Results};
use crate::game::notices::Notice;
use crate::game::tasks::{self, ListWork, Task, TaskKind};
use crate::library::{Merit, Win};
use crate::picture::film::Style;
use crate::play::{Attempt, Mover};
use crate::search::Budget;
use crate::worlds::{Ending, PlanError, Puzzle, counts};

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

/// The best solution, by this merit, that was found near the one on the timeline.
#[derive(Component)]
pub struct Improved<W: Puzzle>(Merit, Vec<W::Action>);

type PlayedLevel<'w, 's, W> = Single<'w, 's, (Entity, &'static Timeline<W>), With<Played>>;

/// Moves that end the level from its start are played from there. Any others go on from here.
fn manner_of<W: Puzzle>(attempt: &Attempt<W>, plan: &[W::Action]) -> Result<Manner, PlanError> {
    let world: &W = &attempt.world;
    let end: Result<W::State, PlanError> = world.replay(&world.start(), plan);
    if end.is_ok_and(|end| world.ending(&end).is_some()) {
        return Ok(Manner::Solution);
    }
    world.replay(attempt.state(), plan)?;
    Ok(Manner::Planned(Mover::Recording))
}

fn play_pasted<W: Playable>(
    mut input: ResMut<CurrentInput>,
    level: Single<(Entity, &Timeline<W>, Option<&Recorded>), With<Played>>,
    results: Res<Results>,
    mut moves: MessageWriter<MakeMoves<W>>,
    mut notices: MessageWriter<Notice>,
) {
    let plan: Option<Vec<W::Action>> = input.pasted().and_then(|text| W::read_plan(text).ok());
    let Some(actions) = plan.filter(|plan| !plan.is_empty()) else {
        return;
    };
    input.consume();
    let (level, timeline, key) = *level;
    match manner_of(timeline, &actions) {
        Ok(mut manner) => {
            let text: String = timeline.world.write_plan(&timeline.world.start(), &actions);
            let is_it = |win: &Win| win.is_own() && win.plan == text;
            if key.is_some_and(|key| results.progress(key.0).solutions().iter().any(is_it)) {
                manner = Manner::Stored { is_own: true };
            }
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
    level: Single<(&Timeline<W>, &Played, &Outlook)>,
    preferences: Res<Preferences>,
    mut dialogs: MessageWriter<AskForPath>,
) {
    let (timeline, played, outlook) = *level;
    if !input.is(Command::Film) {
        return;
    }
    let mut plan: Vec<W::Action> = timeline.actions();
    // A film of a hidden world shows no more than the screen does.
    if !W::IS_OPEN {
        plan.truncate(timeline.cursor());
    }
    let style: Style = Style {
        size: preferences.gif_size,
        is_revealed: W::IS_OPEN || outlook.is_revealed,
    };
    let film: Document = Document::film(&played.title, timeline.world.clone(), plan, style);
    dialogs.write(AskForPath::Save(film));
}

fn improve<W: Playable>(input: Res<CurrentInput>, level: PlayedLevel<W>, mut commands: Commands) {
    let (level, timeline) = *level;
    let (merit, improver): (Merit, Improver<W>) = match (input.command(), W::IMPROVE_PUSHES) {
        (Some(Command::Improve), _) if timeline.world.has_costs() => (Merit::Tally, W::improve),
        (Some(Command::Improve), _) => (Merit::Moves, W::improve),
        (Some(Command::ImprovePushes), Some(improver)) => (Merit::Tally, improver),
        _ => return,
    };
    if !W::IS_OPEN || timeline.ending() != Some(Ending::Won) {
        return;
    }
    let world: Arc<W> = timeline.world.clone();
    let plan: Vec<W::Action> = timeline.actions();
    let budget: Budget = Budget::interactive(IMPROVING_SECONDS);
    let title: &str = "Looking for a better solution";
    let task: Task<Improved<W>> = Task::start(title, TaskKind::Awaited, budget, move |work| {
        Improved(merit, improver(&world, &world.start(), plan, &work.budget))
    });
    commands.entity(level).insert(task);
}

fn play_improved<W: Playable>(
    level: Single<(Entity, &Timeline<W>, &Improved<W>)>,
    mut moves: MessageWriter<MakeMoves<W>>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (level, timeline, Improved(merit, plan)) = *level;
    commands.entity(level).remove::<Improved<W>>();
    let world: &W = &timeline.world;
    let old: Win = Win::counts_of(timeline);
    let new: Win = Win {
        moves: plan.len(),
        tally: world
            .replay(&world.start(), plan)
            .ok()
            .and_then(|end| world.tally(&end)),
        ..old.clone()
    };
    if new.rank(*merit) >= old.rank(*merit) {
        let word: &str = old.word_for(*merit).unwrap_or_default();
        let less: &str = if world.has_costs() { "less" } else { "fewer" };
        notices.write(Notice::news(format!(
            "No solution with {less} {word} was found."
        )));
        return;
    }
    let [old, new]: [String; 2] = [old, new].map(|win| counts(win.moves, win.tally));
    notices.write(Notice::news(format!("Improved from {old} to {new}.")));
    moves.write(MakeMoves {
        level,
        actions: plan.clone(),
        manner: Manner::Solution,
    });
}

type Outdated<W> = (With<Task<Improved<W>>>, Changed<Timeline<W>>);

/// A `Single` that matches nothing is not run, and would then take an old change for a new one.
fn drop_outdated<W: Playable>(levels: Query<Entity, Outdated<W>>, mut commands: Commands) {
    for level in &levels {
        commands.entity(level).remove::<Task<Improved<W>>>();
    }
}

fn stop_improving<W: Playable>(
    level: Single<Entity, With<Task<Improved<W>>>>,
    mut commands: Commands,
) {
    commands.entity(*level).remove::<Task<Improved<W>>>();
}
