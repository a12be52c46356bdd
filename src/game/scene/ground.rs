//! A level's ground, made once, a chunk at a time as it comes into view.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::aim::Aim;
use super::board::{Board, BoardKind};
use super::pieces::Pieces;
use super::sprites::{Stacker, Stage, Tier};
use super::view::BoardView;
use crate::game::frame::FrameStep;
use crate::picture::{Area, Drawable, Figure, Layer, Picture, Sheet};

/// In squares.
const CHUNK_SIDE: f32 = 16.0;
/// How far a figure of the ground may reach from the place that it is drawn for.
const OVERHANG: f32 = 1.5;

pub fn plugin<W: Drawable>(app: &mut App) {
    app.add_observer(clear_ground::<W>);
    app.add_systems(
        Update,
        (
            notice_new_level::<W>
                .before(Aim)
                .in_set(FrameStep::AimCameras),
            lay_ground::<W>.in_set(FrameStep::Reconcile),
        ),
    );
}

/// The level whose ground a board shows.
#[derive(Component)]
#[require(Ground)]
pub struct ShownLevel<W: Drawable>(pub Arc<W>);

/// A level whose ground the board shows for the moment, in place of its own.
#[derive(Component)]
pub struct Previewed<W: Drawable>(pub Arc<W>);

impl<W: Drawable> ShownLevel<W> {
    pub fn unless<'a>(&'a self, previewed: Option<&'a Previewed<W>>) -> &'a Arc<W> {
        previewed.map_or(&self.0, |previewed| &previewed.0)
    }
}

/// A board's own level, and any that stands in for it.
type Levels<'a, W> = (&'a ShownLevel<W>, Option<&'a Previewed<W>>);

/// The parent of the sprites of a part of the ground.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct GroundChunk;

/// What has been made of a board's ground.
#[derive(Component, Default)]
struct Ground {
    /// It is held so that no other level can take its address.
    level: Option<Arc<dyn Any + Send + Sync>>,
    /// The sheet of this level that the chunks show, if they show this level.
    sheet: Option<Sheet>,
    chunks: FxHashMap<Plot, Chunk>,
}

/// The part of a sheet that one chunk covers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Plot {
    Backdrop,
    Squares(IVec2),
}

impl Plot {
    fn of(figure: &Figure) -> Self {
        match figure.layer {
            Layer::Backdrop => Self::Backdrop,
            _ => Self::Squares(index_at(figure.at)),
        }
    }

    fn area(self) -> Option<Area> {
        let Self::Squares(index) = self else {
            return None;
        };
        Some(Area {
            min: index.as_vec2() * CHUNK_SIDE,
            max: (index + 1).as_vec2() * CHUNK_SIDE,
        })
    }
}

fn index_at(point: Vec2) -> IVec2 {
    (point / CHUNK_SIDE).floor().as_ivec2()
}

fn plots_in(window: Area) -> impl Iterator<Item = Plot> {
    let first: IVec2 = index_at(window.min);
    let last: IVec2 = index_at(window.max);
    (first.y..=last.y)
        .flat_map(move |y| (first.x..=last.x).map(move |x| Plot::Squares(IVec2::new(x, y))))
        .chain([Plot::Backdrop])
}

#[derive(Default)]
struct Chunk {
    figures: Vec<Figure>,
    /// An empty chunk has none.
    entity: Option<Entity>,
}

impl Chunk {
    fn spawn(commands: &mut Commands, board: Entity, stage: Stage, figures: Vec<Figure>) -> Self {
        if figures.is_empty() {
            return Self::default();
        }
        let entity: Entity = commands.spawn((GroundChunk, ChildOf(board))).id();
        let mut stacker: Stacker = Stacker::new(Tier::Ground);
        for &figure in &figures {
            commands.spawn((stacker.stack(figure), stage.layers(), ChildOf(entity)));
        }
        Self {
            figures,
            entity: Some(entity),
        }
    }

    fn despawn(&self, commands: &mut Commands) {
        if let Some(entity) = self.entity {
            commands.entity(entity).try_despawn();
        }
    }
}

fn notice_new_level<W: Drawable>(
    mut commands: Commands,
    mut boards: Query<(&Board, Levels<W>, &mut Ground, &mut Pieces, &mut BoardView)>,
) {
    for (board, (level, previewed), mut ground, mut pieces, mut view) in &mut boards {
        let level: &Arc<W> = level.unless(previewed);
        let is_this_level = |old| std::ptr::addr_eq(Arc::as_ptr(old), Arc::as_ptr(level));
        if ground.level.as_ref().is_some_and(is_this_level) {
            continue;
        }
        ground.level = Some(level.clone());
        ground.sheet = None;
        // Nothing eases from another level: a square fading into the dark would show what it hides.
        // Each edit makes a new level too, but there the camera must stay where it is.
        if board.kind != BoardKind::Edited {
            pieces.clear(&mut commands);
            view.fit();
            view.lens = None;
        }
    }
}

fn lay_ground<W: Drawable>(
    mut commands: Commands,
    mut boards: Query<(Entity, Levels<W>, &BoardView, &Stage, &mut Ground)>,
) {
    for (board, (level, previewed), view, &stage, mut ground) in &mut boards {
        let Some(lens) = view.lens else { continue };
        let window: Area = lens.window().grown(OVERHANG);
        let is_stale: bool = ground.sheet != Some(view.sheet);
        ground.sheet = Some(view.sheet);
        let mut wanted: FxHashMap<Plot, Vec<Figure>> = plots_in(window)
            .filter(|plot| is_stale || !ground.chunks.contains_key(plot))
            .map(|plot| (plot, Vec::new()))
            .collect();
        if wanted.is_empty() {
            continue;
        }
        // A margin keeps a camera that goes to and fro from making the same chunks again and again.
        let kept: Area = window.grown(CHUNK_SIDE);
        let is_unwanted = |plot: &Plot, _: &mut Chunk| {
            let is_far: bool = plot.area().is_some_and(|area| area.overlap(kept).is_none());
            !wanted.contains_key(plot) && (is_stale || is_far)
        };
        for (_, chunk) in ground.chunks.extract_if(is_unwanted) {
            chunk.despawn(&mut commands);
        }
        draw_plots(&**level.unless(previewed), view.sheet, &mut wanted);
        for (plot, figures) in wanted {
            // An edit changes few chunks, and the others keep their entities.
            let chunk: &mut Chunk = ground.chunks.entry(plot).or_default();
            if chunk.figures != figures {
                chunk.despawn(&mut commands);
                *chunk = Chunk::spawn(&mut commands, board, stage, figures);
            }
        }
    }
}

/// Draws them all at once, since a scene may have to study the whole level first.
fn draw_plots<W: Drawable>(world: &W, sheet: Sheet, plots: &mut FxHashMap<Plot, Vec<Figure>>) {
    let window: Area = plots
        .keys()
        .filter_map(|plot| plot.area())
        .reduce(Area::joined)
        .unwrap_or_default();
    let mut picture: Picture = Picture::new(window.grown(OVERHANG), sheet);
    world.draw_ground(&mut picture);
    for figure in picture.figures {
        if let Some(figures) = plots.get_mut(&Plot::of(&figure)) {
            figures.push(figure);
        }
    }
}

fn clear_ground<W: Drawable>(
    removed: On<Remove, ShownLevel<W>>,
    mut commands: Commands,
    mut grounds: Query<&mut Ground>,
) {
    if let Ok(mut ground) = grounds.get_mut(removed.entity) {
        for chunk in std::mem::take(&mut *ground).chunks.into_values() {
            chunk.despawn(&mut commands);
        }
    }
}
