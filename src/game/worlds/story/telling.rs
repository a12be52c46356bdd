//! Keeping a level's chapters, and the pace of its plan, in step with its timeline.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::session::level::{Found, Played, Timeline};
use crate::game::session::playback::Abridged;
use crate::play::{Attempt, Finding};
use crate::worlds::Sokoban;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::story::{Chapters, Story};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Played, Chaptered>();
    app.add_message::<Abridge>();
    app.add_systems(Settle, (divide_plan, set_pace).chain());
}

/// The chapters of the plan on the timeline, while that is the strong solver's.
#[derive(Component, Default)]
pub struct Chaptered {
    pub chapters: Option<Chapters>,
    /// The pace that fits a long plan into half a minute.
    pub short_pace: Option<Abridged>,
    /// The player would rather see a long plan at the usual pace.
    pub is_in_full: bool,
    /// The revision of the timeline that they were read from.
    revision: Option<u64>,
}

/// Whether long plans are to be played in half a minute.
#[derive(Message)]
pub struct Abridge(pub bool);

pub fn story_of(found: &Finding<Sokoban>) -> Option<&Story> {
    found.trace.aside()
}

type Dividing<'a> = (
    &'a Timeline<Sokoban>,
    Option<Ref<'a, Found<Sokoban>>>,
    &'a mut Chaptered,
);

fn divide_plan(level: Single<Dividing>) {
    let (timeline, found, mut chaptered) = level.into_inner();
    let revision: Option<u64> = found.as_ref().map(|_| timeline.revision());
    if revision == chaptered.revision && !found.as_ref().is_some_and(Ref::is_added) {
        return;
    }
    let chapters: Option<Chapters> = found.as_ref().and_then(|it| chapters_of(timeline, it));
    let pace = |found: Ref<Found<Sokoban>>| Abridged::of(&timeline.timeline()[found.from..]);
    chaptered.short_pace = found.filter(|_| chapters.is_some()).and_then(pace);
    chaptered.chapters = chapters;
    chaptered.revision = revision;
}

fn chapters_of(attempt: &Attempt<Sokoban>, found: &Finding<Sokoban>) -> Option<Chapters> {
    let story: &Story = story_of(found)?;
    let plan: &[Dir] = &found.report.plan;
    let laid = attempt.timeline().get(found.from..)?.iter();
    let is_laid: bool = !plan.is_empty() && laid.map(|it| it.action).eq(plan.iter().copied());
    is_laid.then(|| {
        Chapters::of(
            &attempt.world,
            &attempt.state_at(found.from),
            plan,
            &story.run,
        )
    })
}

fn set_pace(
    mut wishes: MessageReader<Abridge>,
    level: Single<(Entity, &mut Chaptered)>,
    mut commands: Commands,
) {
    let (level, mut chaptered) = level.into_inner();
    if let Some(Abridge(is_wanted)) = wishes.read().last() {
        chaptered.is_in_full = !is_wanted;
    }
    if !chaptered.is_changed() {
        return;
    }
    match chaptered.short_pace.filter(|_| !chaptered.is_in_full) {
        Some(pace) => commands.entity(level).insert(pace),
        None => commands.entity(level).remove::<Abridged>(),
    };
}
