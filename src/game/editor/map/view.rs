//! Which part of the map is shown. No edit changes that: only the designer does.

use bevy::prelude::*;

use crate::game::editor::draft::{EditDraft, EditStep, Editing};
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::{FitBoard, Framing, HoldsStill, PanBoard, ShownLevel, Sketch};
use crate::picture::{Area, Drawable, Picture, Sheet, spot_centre};
use crate::worlds::mud::Spot;
use crate::worlds::{Mud, Puzzle};

/// The fewest points a square at which the rooms' names can be read.
const LEAST_SCALE: f32 = 44.0;
/// How far an arrow key pans, in points.
const PAN_STEP: f32 = 90.0;

pub fn plugin(app: &mut App) {
    app.add_message::<ShowSheet>();
    app.add_message::<LevelTakenUp>();
    app.add_systems(
        Turn,
        (
            pan_on_arrow.in_set(TurnStep::Interpret),
            show_sheet.in_set(TurnStep::Apply),
        ),
    );
    app.configure_sets(Settle, FollowDraft.after(EditStep::ShowLevel));
    app.add_systems(
        Settle,
        (return_on_undo, take_up_level).chain().in_set(FollowDraft),
    );
    app.add_systems(Update, frame.in_set(FrameStep::Frame));
}

/// Where the sheet that is shown answers a change of the draft.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowDraft;

/// The floor and zone on the board, which may have lost its last room.
#[derive(Component, Default)]
#[require(HoldsStill)]
pub struct ShownSheet {
    pub sheet: Sheet,
    /// The sheets that edits led here from, to which undoing them leads back.
    trail: Vec<Sheet>,
    /// The level's place in its pack, and the length of the pack.
    level: Option<(usize, usize)>,
}

/// The designer wants to see another sheet.
#[derive(Message, Clone, Copy)]
pub enum ShowSheet {
    /// They chose it from the lists.
    Chosen(Sheet),
    /// They built stairs to it, or sent rooms there.
    Reached(Sheet),
}

/// The board has begun to show another level, and not a new version of the same one.
#[derive(Message)]
pub struct LevelTakenUp;

/// Floors lie over each other, so the view is fitted only if it would show no room.
fn show_sheet(
    mut requests: MessageReader<ShowSheet>,
    board: Single<(Entity, &ShownLevel<Mud>, &Sketch, &mut ShownSheet)>,
    mut fits: MessageWriter<FitBoard>,
) {
    let (board, level, sketch, mut shown) = board.into_inner();
    for &request in requests.read() {
        let left: Sheet = shown.sheet;
        match request {
            ShowSheet::Reached(sheet) => {
                shown.trail.push(left);
                shown.sheet = sheet;
            }
            ShowSheet::Chosen(sheet) => {
                let there: Picture = Picture::new(sketch.window.grown(-1.0), sheet);
                if sheet.zone != left.zone || level.0.places_in(&there).is_empty() {
                    fits.write(FitBoard(board));
                }
                shown.sheet = sheet;
            }
        }
    }
}

fn return_on_undo(
    mut edits: MessageReader<EditDraft>,
    board: Single<(&ShownLevel<Mud>, &mut ShownSheet)>,
) {
    let (level, mut shown) = board.into_inner();
    let undos = edits.read().filter(|edit| matches!(edit, EditDraft::Undo));
    if undos.count() > 0
        && !level.0.layout().sheets.contains_key(&shown.sheet)
        && let Some(sheet) = shown.trail.pop()
    {
        shown.sheet = sheet;
    }
}

fn take_up_level(
    mut edits: MessageReader<EditDraft>,
    draft: Single<&Editing>,
    board: Single<(Entity, &ShownLevel<Mud>, &mut ShownSheet)>,
    mut fits: MessageWriter<FitBoard>,
    mut arrivals: MessageWriter<LevelTakenUp>,
) {
    let (board, level, mut shown) = board.into_inner();
    let in_hand: Option<(usize, usize)> = Some((draft.index(), draft.pack().entries.len()));
    // These can put another level in the very same place.
    let replaces = |edit: &&EditDraft| matches!(edit, EditDraft::Add(_) | EditDraft::Delete);
    let is_replaced: bool = edits.read().filter(replaces).count() > 0;
    if !is_replaced && shown.level == in_hand {
        return;
    }
    let mud: &Mud = &level.0;
    let has_rooms: bool = !mud.realm().rooms.is_empty();
    let start: Option<Sheet> = has_rooms.then(|| mud.sheet_of(mud.start().room));
    *shown = ShownSheet {
        sheet: start.unwrap_or_default(),
        trail: Vec::new(),
        level: in_hand,
    };
    fits.write(FitBoard(board));
    arrivals.write(LevelTakenUp);
}

fn pan_on_arrow(
    input: Res<CurrentInput>,
    board: Single<Entity, With<ShownSheet>>,
    mut pans: MessageWriter<PanBoard>,
) {
    if let Some(dir) = input.command().and_then(Command::direction) {
        let (south, east): (i32, i32) = dir.offset();
        let toward: Vec2 = Vec2::new(east as f32, south as f32);
        pans.write(PanBoard(*board, -PAN_STEP * toward));
    }
}

/// The board holds still, so this only limits panning and says what a fit shows.
fn frame(board: Single<(&ShownLevel<Mud>, &ShownSheet, &mut Framing)>) {
    let (level, shown, mut framing) = board.into_inner();
    framing.set_if_neq(framing_of(&level.0, shown.sheet));
}

/// There is always a ring of free places round the rooms, and room for a small house.
fn framing_of(mud: &Mud, sheet: Sheet) -> Framing {
    let (first, last) = mud.layout().corners(sheet);
    let middle_x: i32 = 0.clamp(first.x, last.x);
    let middle_y: i32 = 0.clamp(first.y, last.y);
    let centre = |x: i32, y: i32| spot_centre(Spot { x, y, floor: 0 });
    let ring: Area = Area {
        min: centre(
            (first.x - 1).min(middle_x - 2),
            (first.y - 1).min(middle_y - 2),
        ),
        max: centre(
            (last.x + 1).max(middle_x + 2),
            (last.y + 1).max(middle_y + 2),
        ),
    };
    Framing {
        sheet,
        extent: ring.grown(1.2),
        // Where it does not all fit, the rooms matter more than the ring.
        focus: spot_centre(first).midpoint(spot_centre(last)),
        scales: LEAST_SCALE..=Mud::MOST_SCALE,
    }
}
