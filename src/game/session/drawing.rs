//! What a level's board shows: where its camera looks, its pieces, and the marks over them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::coach::{Advised, Warned};
use super::level::{
    Controller, Exhibit, Found, Habits, Outlook, Played, PointedNode, SearchReplay, Timeline,
};
use super::news::{Announce, LevelWon, MoveBlocked};
use super::playable::Playable;
use super::search::SearchTask;
use crate::game::frame::{FrameStep, Settle};
use crate::game::scene::{BumpHero, Celebrate, Framing, Sketch, Stir};
use crate::picture::{Drawable, Layer, Picture, View, overlay, palette};
use crate::play::{Advice, Mover};
use crate::search::{Glimpse, Place, RecordId, Trace};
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
    pub pointed: &'static PointedNode,
    pub found: Option<&'static Found<W>>,
    pub search: Option<&'static SearchTask<W>>,
    pub exhibit: Option<&'static Exhibit<W>>,
}

impl<W: Puzzle> WatchedItem<'_, '_, W> {
    pub fn is_replaying(&self) -> bool {
        *self.controller == Controller::Replaying
    }

    pub fn hero_place(&self) -> Place {
        self.timeline.world.glimpse(self.shown_state()).place
    }

    /// The player's own state, unless a counterexample is on show.
    pub fn shown_state(&self) -> &W::State {
        self.exhibit.map_or(self.timeline.state(), |it| &it.state)
    }

    /// A pointer can outlast the search that it was on.
    fn pointed_node(&self) -> Option<RecordId> {
        let records: usize = self.found?.trace.records().len();
        self.pointed.0.filter(|&id| (id as usize) < records)
    }

    fn pointed_place(&self) -> Option<Place> {
        Some(self.found?.trace.record(self.pointed_node()?).glimpse.place)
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

impl<W: Drawable> WatchedItem<'_, '_, W> {
    /// The node that the board is about: the one being tried, or a position that is pointed at.
    pub fn node(&self) -> Option<RecordId> {
        let trace: &Trace = &self.found?.trace;
        let is_tried: bool = self.is_replaying() && self.habits.shows_current_node;
        self.pointed_node()
            .filter(|_| self.timeline.world.shows_positions())
            .or_else(|| trace.current(self.replay.step()).filter(|_| is_tried))
    }

    /// What is drawn in place of the level's own pieces: a counterexample, a node, or the best that
    /// a search has yet.
    fn stand_in(&self) -> Option<Glimpse> {
        let world: &W = &self.timeline.world;
        if let Some(exhibit) = self.exhibit {
            return Some(world.glimpse(&exhibit.state));
        }
        match self.found {
            Some(found) => overlay::stand_in(world, &found.trace, self.node()).cloned(),
            None => Some(self.search?.work.budget.best()?.1),
        }
    }

    /// The position that is on the board.
    pub fn position(&self) -> Glimpse {
        self.stand_in()
            .unwrap_or_else(|| self.timeline.world.glimpse(self.timeline.state()))
    }
}

fn frame<W: Playable>(mut levels: Query<(Watched<W>, &Outlook, Has<Played>, &mut Framing)>) {
    for (level, outlook, is_played, mut framing) in &mut levels {
        let stepped: Option<Place> = level
            .pointed_place()
            .or(level.stepped_place())
            .filter(|_| is_played);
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

fn draw_pieces<W: Playable>(mut levels: Query<(Watched<W>, &Outlook, &mut Sketch)>) {
    for (level, outlook, mut sketch) in &mut levels {
        let timeline: &Timeline<W> = level.timeline;
        if let Some(position) = level.stand_in() {
            overlay::position(&mut sketch, &*timeline.world, &position);
            continue;
        }
        let view: View<W> = View {
            attempt: Some(timeline),
            is_revealed: outlook.is_revealed,
        };
        timeline.world.draw_pieces(&view, &mut sketch);
    }
}

fn draw_agent<W: Playable>(mut levels: Query<(Watched<W>, Has<Played>, &mut Sketch)>) {
    for (level, is_played, mut sketch) in &mut levels {
        let world: &W = &level.timeline.world;
        if level.exhibit.is_some() {
            world.draw_coordinates(&mut sketch);
            continue;
        }
        if let Some(found) = level.found {
            draw_search(&level, &found.trace, &mut sketch);
        }
        // The inspector and the tooltips name places for as long as there is a search.
        if is_played && level.found.is_some() {
            world.draw_coordinates(&mut sketch);
        }
        let next: Option<Mover> = level.timeline.ahead().first().map(|next| next.mover);
        let is_planned: bool = next.is_some_and(|mover| mover != Mover::Hand);
        if is_planned && level.habits.shows_plan && !level.is_replaying() && level.node().is_none()
        {
            overlay::plan(&mut sketch, level.timeline);
        }
    }
}

fn draw_search<W: Playable>(level: &WatchedItem<W>, trace: &Trace, picture: &mut Picture) {
    let world: &W = &level.timeline.world;
    let step: u64 = level.replay.step();
    let is_kept: bool = level.habits.keeps_explored && level.timeline.ending().is_none();
    let node: Option<RecordId> = level.node();
    if level.is_replaying() || is_kept || node.is_some() {
        overlay::search(picture, world, trace, step, node);
    }
    if let Some(place) = level.pointed_place() {
        overlay::light(picture, world, place);
    }
}

type Coached<'a, W> = (
    &'a Timeline<W>,
    Option<&'a Advised>,
    Option<&'a Warned>,
    &'a mut Sketch,
);

fn draw_coach<W: Playable>(level: Single<Coached<W>, (With<Played>, Without<Exhibit<W>>)>) {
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
