//! What a level's board shows: where its camera looks, its pieces, and the marks over them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::coach::{Advised, Warned};
use super::level::{Controller, Found, Habits, Outlook, Played, SearchReplay, Timeline};
use super::news::{Announce, LevelWon, MoveBlocked};
use super::playable::Playable;
use super::search::SearchTask;
use crate::game::frame::{FrameStep, Settle};
use crate::game::scene::{BumpHero, Celebrate, Framing, Sketch, Stir};
use crate::picture::{Layer, Picture, View, overlay, palette};
use crate::play::{Advice, Mover};
use crate::search::{Place, Trace};
use crate::worlds::Puzzle;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            DrawStep::Pieces,
            DrawStep::Search,
            DrawStep::Survey,
            DrawStep::Coach,
            DrawStep::World,
        )
            .chain()
            .in_set(FrameStep::Draw),
    );
    app.add_systems(Settle, (bump, celebrate).after(Announce));
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(Settle, stir::<W>);
    app.add_systems(
        Update,
        (
            frame::<W>.in_set(FrameStep::Frame),
            draw_pieces::<W>.in_set(DrawStep::Pieces),
            draw_agent::<W>.in_set(DrawStep::Search),
            draw_coach::<W>.in_set(DrawStep::Coach),
        ),
    );
}

/// The order of drawing. Within a layer, what is drawn later lies on top.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawStep {
    Pieces,
    Search,
    Survey,
    Coach,
    /// What only one world draws.
    World,
}

/// A level, and its agent's work, to be looked at.
#[derive(QueryData)]
pub struct Watched<W: Puzzle> {
    pub entity: Entity,
    pub timeline: &'static Timeline<W>,
    pub controller: &'static Controller,
    pub replay: &'static SearchReplay,
    pub habits: &'static Habits,
    pub found: Option<&'static Found<W>>,
    pub search: Option<&'static SearchTask<W>>,
}

impl<W: Puzzle> WatchedItem<'_, '_, W> {
    pub fn is_replaying(&self) -> bool {
        *self.controller == Controller::Replaying
    }

    pub fn hero_place(&self) -> Place {
        self.timeline.world.glimpse(self.timeline.state()).place
    }

    /// Where the search is, while it is being stepped through slowly.
    fn stepped_place(&self) -> Option<Place> {
        let is_slow: bool = !self.replay.is_running || self.replay.pace.is_some();
        let trace: &Trace = &self.found.filter(|_| self.is_replaying() && is_slow)?.trace;
        Some(
            trace
                .record(trace.current(self.replay.step())?)
                .glimpse
                .place,
        )
    }
}

fn frame<W: Playable>(mut levels: Query<(Watched<W>, &Outlook, Has<Played>, &mut Framing)>) {
    for (level, outlook, is_played, mut framing) in &mut levels {
        let stepped: Option<Place> = level.stepped_place().filter(|_| is_played);
        let focus: Place = outlook.looking_at.or(stepped).unwrap_or(level.hero_place());
        let mut wanted: Framing = Framing::on(&*level.timeline.world, focus);
        wanted.extent = outlook.extent.unwrap_or(wanted.extent);
        framing.set_if_neq(if is_played {
            wanted
        } else {
            wanted.seen_from_afar()
        });
    }
}

fn draw_pieces<W: Playable>(mut levels: Query<(&Timeline<W>, &Outlook, &mut Sketch)>) {
    for (timeline, outlook, mut sketch) in &mut levels {
        let view: View<W> = View {
            attempt: Some(timeline),
            is_revealed: outlook.is_revealed,
        };
        timeline.world.draw_pieces(&view, &mut sketch);
    }
}

fn draw_agent<W: Playable>(mut levels: Query<(Watched<W>, &mut Sketch)>) {
    for (level, mut sketch) in &mut levels {
        let world: &W = &level.timeline.world;
        if let Some(found) = level.found {
            draw_search(&level, &found.trace, &mut sketch);
        }
        if let Some((_, best)) = level.search.and_then(|task| task.work.budget.best()) {
            overlay::ghost(&mut sketch, world, &best);
        }
        let next: Option<Mover> = level.timeline.ahead().first().map(|next| next.mover);
        let is_planned: bool = next.is_some_and(|mover| mover != Mover::Hand);
        if is_planned && level.habits.shows_plan && !level.is_replaying() {
            overlay::plan(&mut sketch, level.timeline);
        }
    }
}

fn draw_search<W: Playable>(level: &WatchedItem<W>, trace: &Trace, picture: &mut Picture) {
    let world: &W = &level.timeline.world;
    let step: u64 = level.replay.step();
    let is_kept: bool = level.habits.keeps_explored && level.timeline.ending().is_none();
    if level.is_replaying() || is_kept {
        overlay::spread(picture, world, trace, step);
    }
    if level.is_replaying() && level.habits.shows_current_node {
        overlay::current_node(picture, world, trace, step);
    }
}

type Coached<'a, W> = (
    &'a Timeline<W>,
    Option<&'a Advised>,
    Option<&'a Warned>,
    &'a mut Sketch,
);

fn draw_coach<W: Playable>(level: Single<Coached<W>, With<Played>>) {
    let (timeline, advised, warned, mut sketch) = level.into_inner();
    let world: &W = &timeline.world;
    if let Some(Advice::Hint(_, places)) = advised.map(|advised| &**advised) {
        overlay::path(&mut sketch, world, places.iter().copied(), palette::AGENT);
        if let Some(&last) = places.last() {
            overlay::mark(&mut sketch, world, last, false, palette::AGENT).layer = Layer::Actors;
        }
    }
    if let Some(warning) = warned.and_then(|warned| warned.as_ref()) {
        overlay::faults(&mut sketch, world, &warning.places);
    }
}

fn stir<W: Playable>(levels: Query<Entity, Changed<Timeline<W>>>, mut stirs: MessageWriter<Stir>) {
    stirs.write_batch(levels.iter().map(Stir));
}

fn bump(mut blocks: MessageReader<MoveBlocked>, mut bumps: MessageWriter<BumpHero>) {
    for block in blocks.read() {
        if let Some(dir) = block.toward {
            bumps.write(BumpHero {
                board: block.level,
                toward: dir.into(),
            });
        }
    }
}

fn celebrate(
    mut wins: MessageReader<LevelWon>,
    played: Query<(), With<Played>>,
    mut celebrations: MessageWriter<Celebrate>,
) {
    for won in wins.read().filter(|won| played.contains(won.level)) {
        celebrations.write(Celebrate(won.level));
    }
}
