//! Painting, selecting and moving with the mouse. A press, its drag and its release are one stroke.

use bevy::prelude::*;

use super::paintable::Paintable;
use super::tools::{Brush, Corners, Selection, Tool};
use crate::game::editor::cursor::Cursor;
use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::{Gesture, ShownLevel, Side};
use crate::library::UndoGroup;
use crate::picture::cell_at;
use crate::worlds::grid::{Cell, Grid, bounds, line, rectangle};

/// Further outside than this many squares, a stroke paints nothing more and is much more work.
const REACH: f32 = 8.0;

pub fn world_plugin<W: Paintable>(app: &mut App) {
    app.add_systems(
        Turn,
        (begin::<W>, extend::<W>, end::<W>)
            .chain()
            .in_set(TurnStep::Interpret),
    );
}

/// How many strokes have been begun on a board. Each is one step to undo.
#[derive(Component, Default)]
pub struct StrokeCount(u64);

/// On the board while a button is down.
#[derive(Component)]
struct Stroke<W: Paintable> {
    group: UndoGroup,
    tool: Tool,
    /// `None` erases.
    brush: Option<usize>,
    /// The level before the stroke, from which a line or a move is drawn afresh as the pointer goes.
    before: W,
    /// The level as the stroke has left it.
    after: W,
    first: Cell,
    /// `None` until the press itself has been drawn.
    last: Option<Cell>,
    /// The selection that is being moved.
    carried: Option<Corners>,
}

impl<W: Paintable> Stroke<W> {
    /// The level with the stroke drawn as far as `to`.
    fn drawn_to(&self, to: Cell, is_filled: bool) -> Option<W> {
        let first: Cell = self.first;
        let tile: W::Tile = self.brush.map_or(W::EMPTY, |brush| W::BRUSHES[brush].1);
        Some(match self.tool {
            Tool::Brush => self
                .after
                .painted(line(self.last.unwrap_or(first), to), tile),
            Tool::Line => self.before.painted(line(first, to), tile),
            Tool::Rectangle => {
                let is_painted = |cell: &Cell| {
                    is_filled
                        || tile == W::EMPTY
                        || [first.row, to.row].contains(&cell.row)
                        || [first.col, to.col].contains(&cell.col)
                };
                let cells = rectangle(bounds([first, to])?).filter(is_painted);
                self.before.painted(cells, tile)
            }
            Tool::Fill => self.before.filled(first, tile),
            Tool::Select => {
                let carried: Corners = self.carried?;
                let piece: Grid<W::Tile> = self.before.grid().window(carried, W::EMPTY);
                let cleared: W = self.before.painted(rectangle(carried), W::EMPTY);
                cleared.stamped(&piece, self.shifted(carried.0, to))
            }
        })
    }

    /// What the selecting tool has selected on reaching `to`.
    fn selection_at(&self, to: Cell) -> Option<Corners> {
        if let Some((first, last)) = self.carried {
            return Some((self.shifted(first, to), self.shifted(last, to)));
        }
        let swept = rectangle(bounds([self.first, to])?);
        bounds(swept.filter(|&cell| self.before.grid().contains(cell)))
    }

    fn shifted(&self, cell: Cell, to: Cell) -> Cell {
        Cell::new(
            cell.row + to.row - self.first.row,
            cell.col + to.col - self.first.col,
        )
    }
}

fn cell_near<W: Paintable>(world: &W, at: Vec2) -> Cell {
    let size: Vec2 = Vec2::new(world.grid().width() as f32, world.grid().height() as f32);
    cell_at(at.clamp(Vec2::splat(-REACH), size + REACH))
}

fn begin<W: Paintable>(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<W>, &Tool, &Brush, &Selection)>,
    mut count: Single<&mut StrokeCount>,
    mut commands: Commands,
) {
    let (level, &tool, brush, selection) = *board;
    let Some(pointed) = input.pointed() else {
        return;
    };
    let Gesture::Press(side) = pointed.gesture else {
        return;
    };
    let world: &W = &level.0;
    let first: Cell = cell_near(world, pointed.at);
    let is_pressed = |&corners: &Corners| bounds([corners.0, corners.1, first]) == Some(corners);
    count.0 += 1;
    commands.entity(pointed.board).try_insert(Stroke {
        group: UndoGroup::Stroke(count.0),
        tool,
        brush: (side == Side::Left).then_some(brush.0),
        before: world.clone(),
        after: world.clone(),
        first,
        last: None,
        carried: selection.0.filter(is_pressed),
    });
}

fn extend<W: Paintable>(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<W>, &Cursor, &mut Stroke<W>)>,
    mut selection: Single<&mut Selection>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, cursor, mut stroke) = board.into_inner();
    let Some(pointed) = input.pointed() else {
        return;
    };
    let to: Cell = cell_near(&*level.0, pointed.at);
    // After an undo or a change of level under it, the stroke would bring the old level back.
    if stroke.last == Some(to) || stroke.after != *level.0 {
        return;
    }
    if stroke.tool == Tool::Select {
        selection.0 = stroke.selection_at(to);
    }
    if let Some(drawn) = stroke.drawn_to(to, cursor.is_shift_held) {
        edits.write(EditDraft::SetLevel(stroke.group, drawn.clone().into()));
        stroke.after = drawn;
    }
    stroke.last = Some(to);
}

fn end<W: Paintable>(
    input: Res<CurrentInput>,
    board: Single<Entity, With<Stroke<W>>>,
    mut commands: Commands,
) {
    let gesture: Option<Gesture> = input.pointed().map(|pointed| pointed.gesture);
    if matches!(gesture, Some(Gesture::Release { .. })) {
        commands.entity(*board).remove::<Stroke<W>>();
    }
}
