//! A PNG of the very window, or of what its panels leave in the middle.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::files::dialog::AskForPath;
use crate::game::files::document::Document;
use crate::game::frame::{FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::Library;
use crate::game::notices::Notice;
use crate::game::redraw::Running;
use crate::game::route::Origin;
use crate::game::ui::root::{Placement, RootUi};
use crate::picture::saving::Still;

/// The menu that gave the command takes this long to leave the screen.
const FRAMES_BEFORE: u32 = 3;
/// A window that is not being drawn never answers.
const MOST_FRAMES: u32 = 120;
const NO_PICTURE: &str = "The window gave no picture of itself.";

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, begin.in_set(TurnStep::Interpret));
    app.add_systems(Update, wait.after(FrameStep::Input));
    app.add_systems(
        EguiPrimaryContextPass,
        measure
            .after(Placement::Note)
            .before(Placement::Centre)
            .run_if(resource_exists::<RootUi>),
    );
    app.add_observer(offer);
}

/// A picture that has been asked for. It is taken before the dialog opens, which would be in it.
#[derive(Component)]
#[require(Running)]
pub struct Snapshot {
    title: String,
    is_of_board: bool,
    /// The middle of the window, in pixels.
    board: egui::Rect,
    frames: u32,
}

fn begin(
    input: Res<CurrentInput>,
    pending: Query<(), With<Snapshot>>,
    origins: Query<&Origin>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let is_of_board: bool = input.is(Command::SnapBoard);
    if !(is_of_board || input.is(Command::SnapWindow)) || !pending.is_empty() {
        return;
    }
    let title: Option<String> = origins.iter().find_map(|it| it.full_title(&library));
    commands.spawn(Snapshot {
        title: title.unwrap_or("Searchlight".to_owned()),
        is_of_board,
        board: egui::Rect::ZERO,
        frames: 0,
    });
}

fn measure(root: Res<RootUi>, mut snapshot: Single<&mut Snapshot>) {
    if snapshot.frames <= FRAMES_BEFORE {
        snapshot.board = root.available_rect_before_wrap() * root.ctx().pixels_per_point();
    }
}

fn wait(
    snapshot: Single<(Entity, &mut Snapshot)>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (entity, mut snapshot) = snapshot.into_inner();
    snapshot.frames += 1;
    if snapshot.frames == FRAMES_BEFORE {
        commands.entity(entity).insert(Screenshot::primary_window());
    } else if snapshot.frames == MOST_FRAMES {
        notices.write(Notice::warning(NO_PICTURE));
        // Bevy despawns the entity, should it answer after all.
        commands.entity(entity).remove::<(Snapshot, Running)>();
    }
}

fn offer(
    captured: On<ScreenshotCaptured>,
    snapshots: Query<&Snapshot>,
    mut dialogs: MessageWriter<AskForPath>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let Ok(snapshot) = snapshots.get(captured.entity) else {
        return;
    };
    commands
        .entity(captured.entity)
        .try_remove::<(Snapshot, Running)>();
    let Some(mut still) = still_of(&captured.image) else {
        notices.write(Notice::warning(NO_PICTURE));
        return;
    };
    if snapshot.is_of_board {
        let corner = |at: egui::Pos2| Vec2::new(at.x, at.y).round().as_uvec2();
        still = still.cropped(corner(snapshot.board.min), corner(snapshot.board.max));
    }
    dialogs.write(AskForPath::Save(Document::still(&snapshot.title, still)));
}

fn still_of(image: &Image) -> Option<Still> {
    let bytes: Vec<u8> = image
        .clone()
        .try_into_dynamic()
        .ok()?
        .into_rgba8()
        .into_raw();
    Some(Still {
        size: image.size(),
        pixels: bytes.as_chunks().0.to_vec(),
    })
}
