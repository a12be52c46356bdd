//! The suggestions as they are listed. The list never changes under the pointer.

use std::sync::Arc;

use bevy::prelude::*;

use super::search::{Offer, Offers, Wanted};
use crate::game::editor::draft::{EditDraft, EditStep};
use crate::game::editor::editable::Editable;
use crate::game::editor::tabs::Tab;
use crate::game::frame::{Clock, FrameStep, Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::redraw::Running;
use crate::game::scene::{Previewed, ShownLevel};
use crate::game::tasks::Task;
use crate::search::Place;

/// Under the pointer an empty list stays empty this long, so that a double click takes one edit.
const LEAST_WAIT: f32 = 0.5;
/// And it waits this long for the search to end, since it cannot be bettered once it is filled.
const MOST_WAIT: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_message::<ListChoice>();
    app.add_systems(Turn, choose.in_set(TurnStep::Apply));
    app.add_systems(Update, refill.in_set(FrameStep::PlayPlans));
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_systems(Settle, empty::<W>.in_set(EditStep::ResetJudgement));
    app.add_systems(Update, preview::<W>.in_set(FrameStep::Frame));
}

/// On the editor's board.
#[derive(Component, Default)]
pub struct OfferList {
    pub(super) rows: Vec<Arc<Offer>>,
    pub(super) pointer: ListPointer,
    /// Since the search began.
    seconds: f32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ListPointer {
    pub is_inside: bool,
    pub row: Option<usize>,
}

impl OfferList {
    fn pointed(&self) -> Option<&Arc<Offer>> {
        self.rows.get(self.pointer.row?)
    }

    /// Where the edit that is pointed at is, in its own level.
    pub fn pointed_places(&self) -> &[Place] {
        self.pointed().map_or(&[], |offer| &offer.places)
    }

    pub(super) fn is_behind(&self, offers: &Offers) -> bool {
        let rows = self.rows.iter().map(Arc::as_ptr);
        !rows.eq(offers.best.iter().map(Arc::as_ptr))
    }
}

#[derive(Message)]
pub(super) enum ListChoice {
    Point(ListPointer),
    Take(Arc<Offer>),
}

fn choose(
    mut choices: MessageReader<ListChoice>,
    board: Single<(Entity, &mut OfferList)>,
    mut edits: MessageWriter<EditDraft>,
    mut commands: Commands,
) {
    let (board, mut list) = board.into_inner();
    for choice in choices.read() {
        match choice {
            ListChoice::Point(pointer) => list.pointer = *pointer,
            ListChoice::Take(offer) => {
                edits.write(EditDraft::step_to(offer.level.clone()));
                commands.entity(board).insert(Wanted);
            }
        }
    }
}

fn empty<W: Editable>(
    board: Single<(Entity, &mut OfferList), Changed<ShownLevel<W>>>,
    mut commands: Commands,
) {
    let (board, mut list) = board.into_inner();
    list.rows.clear();
    list.seconds = 0.0;
    commands.entity(board).remove::<Running>();
}

fn refill(
    board: Single<(Entity, &mut OfferList, &Offers, Has<Task<Offers>>)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (board, mut list, offers, is_searching) = board.into_inner();
    list.seconds += clock.seconds;
    let wait: f32 = if is_searching { MOST_WAIT } else { LEAST_WAIT };
    let is_waiting: bool = list.seconds < wait;
    if !list.pointer.is_inside || (list.rows.is_empty() && !is_waiting) {
        list.rows.clone_from(&offers.best);
    }
    if is_waiting {
        commands.entity(board).insert(Running);
    } else {
        commands.entity(board).remove::<Running>();
    }
}

fn preview<W: Editable>(
    tab: Single<&Tab>,
    board: Single<(Entity, &OfferList), With<ShownLevel<W>>>,
    mut commands: Commands,
) {
    let (board, list) = *board;
    let pointed: Option<&Arc<Offer>> = list.pointed().filter(|_| **tab == Tab::Suggest);
    match pointed.and_then(|offer| W::of_level(&offer.level)) {
        Some(level) => commands.entity(board).insert(Previewed(level.clone())),
        None => commands.entity(board).remove::<Previewed<W>>(),
    };
}
