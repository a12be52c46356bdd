//! The board of the level in hand. It lasts, with its tools, until a level of another world is.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::cursor::{Cursor, CursorChanged};
use super::draft::{EditStep, Editing};
use super::editable::{Editable, guide};
use super::judge::{self, Judgement, ShowsSolution};
use super::overlays::{self, Known};
use super::review::view::{LitRow, ReviewView};
use super::suggestions::list::OfferList;
use super::tabs::Tab;
use super::{intent, review, suggestions};
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::route::Screen;
use crate::game::scene::{
    Board, BoardKind, BoardLayout, FitBoard, Hover, Previewed, ShownLevel, Sketch,
};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::quiet;
use crate::picture::{View, overlay};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, fit_on_request.in_set(TurnStep::Interpret));
    app.add_systems(Settle, fit_another_level.after(EditStep::ShowLevel));
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Placement::Centre)
            .run_if(in_state(Screen::Edit)),
    );
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_plugins((
        judge::world_plugin::<W>,
        intent::world_plugin::<W>,
        review::world_plugin::<W>,
        suggestions::world_plugin::<W>,
    ));
    app.configure_sets(Update, DrawTools.in_set(FrameStep::Draw));
    app.add_systems(Settle, follow_draft::<W>.in_set(EditStep::ShowLevel));
    app.add_systems(Update, draw::<W>.in_set(FrameStep::Draw).after(DrawTools));
}

/// The systems that draw a tool's marks, which lie under the level's own.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawTools;

/// The editor's board.
#[derive(Component)]
#[require(Board = Board::new(BoardKind::Edited), Cursor, Judgement, ShowsSolution, LitRow, OfferList)]
struct EditedBoard {
    /// The place in the pack of the level that the camera was last fitted to.
    fitted_index: usize,
}

fn follow_draft<W: Editable>(
    editor: Single<(Entity, &Editing), Changed<Editing>>,
    mut boards: Query<(Entity, &mut ShownLevel<W>), With<EditedBoard>>,
    mut commands: Commands,
) {
    let (editor, draft) = *editor;
    let level: Option<&Arc<W>> = draft.entry().level.as_ref().ok().and_then(W::of_level);
    match (level, boards.single_mut().ok()) {
        (Some(level), Some((_, mut shown))) => {
            if !Arc::ptr_eq(level, &shown.0) {
                shown.0 = level.clone();
            }
        }
        (Some(level), None) => {
            commands.entity(editor).insert(guide(W::GUIDE)).with_child((
                EditedBoard {
                    fitted_index: draft.index(),
                },
                ShownLevel(level.clone()),
                W::Tools::default(),
            ));
        }
        (None, Some((board, _))) => commands.entity(board).despawn(),
        (None, None) => {}
    }
}

fn fit_on_request(
    input: Res<CurrentInput>,
    board: Single<Entity, With<EditedBoard>>,
    mut fits: MessageWriter<FitBoard>,
) {
    if input.is(Command::Fit) {
        fits.write(FitBoard(*board));
    }
}

fn fit_another_level(
    draft: Single<&Editing>,
    board: Single<(Entity, &mut EditedBoard)>,
    mut fits: MessageWriter<FitBoard>,
) {
    let (entity, mut board) = board.into_inner();
    if board.fitted_index != draft.index() {
        board.fitted_index = draft.index();
        fits.write(FitBoard(entity));
    }
}

type Drawn<'a, W> = (
    &'a ShownLevel<W>,
    Option<&'a Previewed<W>>,
    &'a OfferList,
    Known,
    &'a mut Sketch,
);

fn draw<W: Editable>(board: Single<Drawn<W>>, editor: Single<(&Tab, &ReviewView)>) {
    let (level, previewed, offers, known, mut sketch) = board.into_inner();
    let (&tab, &view) = *editor;
    let world: &W = level.unless(previewed);
    world.draw_pieces(&View::STILL, &mut sketch);
    // What is known of the level is not true of a suggested one.
    match previewed {
        Some(_) => overlay::edit(&mut sketch, world, offers.pointed_places()),
        None => overlays::draw(&mut sketch, world, &known, tab, view),
    }
}

fn show(
    mut root: ResMut<RootUi>,
    boards: Query<(Entity, &Cursor)>,
    mut layout: BoardLayout,
    mut changes: MessageWriter<CursorChanged>,
) {
    let Ok((board, cursor)) = boards.single() else {
        let advice: &str = "This level could not be read. Delete it, or choose another.";
        root.centered_and_justified(|ui| ui.label(quiet(advice)));
        return;
    };
    let rect: egui::Rect = root.available_rect_before_wrap();
    let hover: Hover = layout.show(&mut root, board, rect);
    let seen: Cursor = Cursor {
        at: hover.at,
        is_shift_held: root.input(|input| input.modifiers.shift),
    };
    if seen != *cursor {
        changes.write(CursorChanged(seen));
    }
}
