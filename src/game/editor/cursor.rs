//! Where the pointer is over the editor's board.

use bevy::prelude::*;

use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;

pub fn plugin(app: &mut App) {
    app.add_message::<CursorChanged>();
    app.add_systems(Turn, follow_cursor.in_set(TurnStep::Begin));
}

/// On the editor's board: the pointer, as the last layout saw it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Cursor {
    /// In squares.
    pub at: Option<Vec2>,
    pub is_shift_held: bool,
}

/// The layout saw the pointer somewhere new.
#[derive(Message)]
pub struct CursorChanged(pub Cursor);

fn follow_cursor(mut changes: MessageReader<CursorChanged>, mut cursor: Single<&mut Cursor>) {
    if let Some(&CursorChanged(changed)) = changes.read().last() {
        **cursor = changed;
    }
}
