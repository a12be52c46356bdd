//! Copying, pasting, deleting and dropping the selection.

use bevy::prelude::*;

use super::paintable::Paintable;
use super::tools::{Selection, Tool};
use crate::game::editor::commands::paste_levels;
use crate::game::editor::cursor::Cursor;
use crate::game::editor::draft::EditDraft;
use crate::game::frame::Turn;
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::notices::Notice;
use crate::game::scene::ShownLevel;
use crate::picture::cell_at;
use crate::worlds::grid::{Cell, Grid, rectangle};

pub fn plugin(app: &mut App) {
    app.add_message::<Deselect>();
    app.add_systems(Turn, deselect_on_escape.in_set(Interceptor::Screen));
    app.add_systems(Turn, deselect.in_set(TurnStep::Apply));
}

pub fn world_plugin<W: Paintable>(app: &mut App) {
    app.add_systems(
        Turn,
        (
            (copy::<W>, paste::<W>.before(paste_levels)).in_set(Interceptor::Screen),
            delete::<W>.in_set(TurnStep::Interpret),
        ),
    );
}

/// The level has a new shape, on which the selection would mean other squares.
#[derive(Message)]
pub struct Deselect;

/// On the board: the squares that were last copied.
#[derive(Component)]
struct Copied<W: Paintable>(Grid<W::Tile>);

impl<W: Paintable> Copied<W> {
    /// The text that stands for them on the clipboard.
    fn token(&self) -> String {
        let world: &str = W::KIND.name();
        format!(
            "A piece of a {world} level, {} × {}",
            self.0.width(),
            self.0.height()
        )
    }
}

fn deselect(mut requests: MessageReader<Deselect>, mut selection: Single<&mut Selection>) {
    if requests.read().count() > 0 {
        selection.0 = None;
    }
}

/// The Back button still leaves.
fn deselect_on_escape(mut input: ResMut<CurrentInput>, mut selection: Single<&mut Selection>) {
    if input.is(Command::Back) && input.key().is_some() && selection.0.is_some() {
        selection.0 = None;
        input.consume();
    }
}

fn delete<W: Paintable>(
    input: Res<CurrentInput>,
    board: Single<(&ShownLevel<W>, &Selection)>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, selection) = *board;
    if let Some(corners) = selection.0.filter(|_| input.is(Command::Delete)) {
        edits.write(EditDraft::step_to(
            level.0.painted(rectangle(corners), W::EMPTY),
        ));
    }
}

fn copy<W: Paintable>(
    mut input: ResMut<CurrentInput>,
    board: Single<(Entity, &ShownLevel<W>, &Selection)>,
    mut copies: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (board, level, selection) = *board;
    let Some(corners) = selection.0.filter(|_| input.is(Command::Copy)) else {
        return;
    };
    let copied: Copied<W> = Copied(level.0.grid().window(corners, W::EMPTY));
    copies.write(CopyText(copied.token()));
    notices.write(Notice::news("Copied the selection."));
    commands.entity(board).insert(copied);
    input.consume();
}

/// The piece lands under the pointer, and is selected, so that it can be dragged into place.
fn paste<W: Paintable>(
    mut input: ResMut<CurrentInput>,
    board: Single<(&ShownLevel<W>, &Copied<W>, &Cursor)>,
    tools: Single<(&mut Tool, &mut Selection)>,
    mut edits: MessageWriter<EditDraft>,
) {
    let (level, copied, cursor) = *board;
    if input.pasted().is_none_or(|text| text != copied.token()) {
        return;
    }
    let piece: &Grid<W::Tile> = &copied.0;
    let hovered: Option<Cell> = cursor.at.map(cell_at);
    let first: Cell = hovered
        .filter(|&cell| level.0.grid().contains(cell))
        .unwrap_or_default();
    let last: Cell = Cell::new(
        first.row + piece.height() - 1,
        first.col + piece.width() - 1,
    );
    let (mut tool, mut selection) = tools.into_inner();
    *tool = Tool::Select;
    selection.0 = Some((first, last));
    edits.write(EditDraft::step_to(level.0.stamped(piece, first)));
    input.consume();
}
