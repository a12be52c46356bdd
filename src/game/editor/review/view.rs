//! Which parts of the critique the designer is looking at.

use bevy::prelude::*;

use crate::critique::NeedlessKind;
use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;

pub const KINDS: [NeedlessKind; 3] = [NeedlessKind::Floor, NeedlessKind::Wall, NeedlessKind::Thing];

pub fn plugin(app: &mut App) {
    app.add_message::<ReviewChoice>();
    app.add_systems(Turn, choose.in_set(TurnStep::Apply));
}

/// On the editor's root entity: the critique's switches.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
pub struct ReviewView {
    is_hidden: [bool; KINDS.len()],
    pub shows_other_way: bool,
}

impl ReviewView {
    pub fn shows(self, kind: NeedlessKind) -> bool {
        !self.is_hidden[kind as usize]
    }

    pub fn set_shown(&mut self, kind: NeedlessKind, is_shown: bool) {
        self.is_hidden[kind as usize] = !is_shown;
    }
}

/// On the editor's board: the row of the critique's list that is pointed at.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
pub struct LitRow(pub Option<usize>);

/// The tab's switches or its pointer have changed.
#[derive(Message)]
pub struct ReviewChoice(pub ReviewView, pub LitRow);

fn choose(
    mut choices: MessageReader<ReviewChoice>,
    mut view: Single<&mut ReviewView>,
    mut lit_row: Single<&mut LitRow>,
) {
    if let Some(&ReviewChoice(chosen, row)) = choices.read().last() {
        **view = chosen;
        **lit_row = row;
    }
}
