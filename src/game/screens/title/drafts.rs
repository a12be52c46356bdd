//! Work that was left unsaved in the editor, as by a crash, is offered again.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Response, Ui};

use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::library::Library;
use crate::game::route::{Go, Route, Screen, Subject};
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::PLAYER;
use crate::game::ui::widgets::{button, floating, icon, tinted_frame};
use crate::library::{LevelId, PackId};
use crate::text::shortened;

pub fn plugin(app: &mut App) {
    app.add_message::<DiscardDraft>();
    app.add_systems(Turn, discard.in_set(TurnStep::Apply));
    app.add_systems(
        EguiPrimaryContextPass,
        offer
            .in_set(Placement::Cards)
            .run_if(in_state(Screen::Title)),
    );
}

#[derive(Message)]
struct DiscardDraft(PackId);

fn offer(
    ui: Res<RootUi>,
    library: Res<Library>,
    mut go: MessageWriter<Go>,
    mut discards: MessageWriter<DiscardDraft>,
) {
    let Some(((id, pack), older)) = library.drafts().split_last() else {
        return;
    };
    let more: String = match older.len() {
        0 => String::new(),
        count => format!(" (and {count} more)"),
    };
    let row = |ui: &mut Ui| {
        ui.label(format!(
            "Unsaved draft: {}{more}",
            shortened(&pack.title, 24)
        ));
        if ui.add(button(icon::PENCIL_SIMPLE, "Resume")).clicked() {
            go.write(Go::To(Route::Edit(Subject::Shelved(LevelId {
                pack: id.clone(),
                index: 0,
            }))));
        }
        let trash: Response = ui
            .add(button(icon::TRASH, ""))
            .on_hover_text("Move it to the trash in the data folder");
        if trash.clicked() {
            discards.write(DiscardDraft(id.clone()));
        }
    };
    floating(
        &ui,
        "drafts",
        ui.max_rect(),
        Align2::RIGHT_TOP,
        tinted_frame(PLAYER),
        |ui| {
            ui.horizontal(row);
        },
    );
}

fn discard(mut discards: MessageReader<DiscardDraft>, mut library: ResMut<Library>) {
    for DiscardDraft(id) in discards.read() {
        library.discard_draft(id);
    }
}
