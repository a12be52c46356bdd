//! Which node of a level's search the pointer is on.

use bevy::prelude::*;

use super::level::{Found, PointedNode, Timeline};
use crate::game::frame::FrameStep;
use crate::search::RecordId;
use crate::worlds::Puzzle;

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_message::<PointAt>();
    app.add_systems(Update, point::<W>.in_set(FrameStep::Frame));
}

/// The pointer is on this node of this level's search. It holds for one frame.
#[derive(Message, Clone, Copy)]
pub struct PointAt(pub Entity, pub RecordId);

type Pointable<'a, W> = (Entity, &'a mut PointedNode, Option<Ref<'a, Found<W>>>);

fn point<W: Puzzle>(
    mut pointings: MessageReader<PointAt>,
    mut levels: Query<Pointable<W>, With<Timeline<W>>>,
) {
    let pointing: Option<PointAt> = pointings.read().last().copied();
    for (level, mut pointed, found) in &mut levels {
        // A node of the last search means nothing in a new one.
        let is_same_search: bool = found.is_some_and(|found| !found.is_changed());
        let node: Option<RecordId> = pointing
            .filter(|it| it.0 == level && is_same_search)
            .map(|it| it.1);
        pointed.set_if_neq(PointedNode(node));
    }
}
