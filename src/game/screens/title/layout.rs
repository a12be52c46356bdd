//! The logo, the row of cards and the row of buttons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Button, Pos2, Rect, Ui, UiBuilder, pos2, vec2};

use super::cards::WorldCard;
use super::logo;
use super::onward::Onward;
use crate::game::input::command::Command;
use crate::game::library::{Library, Results};
use crate::game::quit::Quit;
use crate::game::route::{Go, Route, Screen};
use crate::game::scene::BoardLayout;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{button, icon, main_button};
use crate::library::PackId;
use crate::worlds::WorldKind;

const CARDS: f32 = WorldKind::ALL.len() as f32;
const CARD_GAP: f32 = 20.0;
const BUTTON_HEIGHT: f32 = 44.0;

pub fn plugin(app: &mut App) {
    // The buttons come before the cards, so that the focus goes first to Play.
    app.add_systems(
        EguiPrimaryContextPass,
        (show_logo, show_buttons, show_cards)
            .chain()
            .in_set(Placement::Centre)
            .run_if(in_state(Screen::Title)),
    );
}

/// Where the first card is. The rest is placed by that.
fn first_card(screen: Rect) -> Rect {
    let width: f32 = ((screen.width() - 120.0) / CARDS).min(340.0);
    let height: f32 = (width * 1.22).min(screen.height() - 320.0);
    let row_width: f32 = CARDS * (width + CARD_GAP) - CARD_GAP;
    let corner: Pos2 = screen.center() + vec2(-row_width / 2.0, 36.0 - height / 2.0);
    Rect::from_min_size(corner, vec2(width, height))
}

fn show_logo(ui: Res<RootUi>) {
    let screen: Rect = ui.ctx().viewport_rect();
    let y: f32 = first_card(screen).top() - (0.07 * screen.height() + 76.0);
    logo::show(&ui, pos2(screen.center().x, y));
}

fn show_cards(
    mut ui: ResMut<RootUi>,
    cards: Query<(Entity, &WorldCard)>,
    results: Res<Results>,
    mut boards: BoardLayout,
    mut go: MessageWriter<Go>,
) {
    let mut rect: Rect = first_card(ui.ctx().viewport_rect());
    for world in WorldKind::ALL {
        if let Some((demo, card)) = cards.iter().find(|(_, card)| card.world == world) {
            boards.show(&mut ui, demo, WorldCard::scene(rect));
            if card.show(&ui, rect, &results).clicked() {
                go.write(Go::To(Route::Levels(Some(card.pack.clone()))));
            }
        }
        rect = rect.translate(vec2(rect.width() + CARD_GAP, 0.0));
    }
}

fn show_buttons(
    mut ui: ResMut<RootUi>,
    onward: Single<&Onward>,
    library: Res<Library>,
    mut controls: Controls,
    mut go: MessageWriter<Go>,
    mut quit: MessageWriter<Quit>,
) {
    let screen: Rect = ui.ctx().viewport_rect();
    let y: f32 = first_card(screen).bottom() + 0.05 * screen.height() + 22.0;
    let rect: Rect = Rect::from_center_size(pos2(screen.center().x, y), vec2(970.0, BUTTON_HEIGHT));
    let row: UiBuilder = UiBuilder::new()
        .max_rect(rect)
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    let play: String = match onward.title(&library, 18) {
        Some(title) => format!("Continue: {title}"),
        None => "Play".to_owned(),
    };
    ui.scope_builder(row, |ui| {
        let play: Button = sized(main_button(icon::PLAY, &play), 280.0);
        controls.command_button(ui, play, "Play", Command::Confirm);
        let lessons: egui::Response = ui
            .add(sized(
                button(icon::GRADUATION_CAP, "How search works"),
                182.0,
            ))
            .on_hover_text("Short lessons on the agents");
        if lessons.clicked() {
            let pack: Option<PackId> = library.first_pack(None).map(|(id, _)| id.clone());
            go.write(Go::To(Route::Levels(pack)));
        }
        command_buttons(ui, &mut controls);
        if ui.add(sized(button("", "Quit"), 60.0)).clicked() {
            quit.write(Quit);
        }
    });
}

fn command_buttons(ui: &mut Ui, controls: &mut Controls) {
    let open: &str = "Open a file of levels, or drop one on the window";
    for (symbol, text, tip, command) in [
        (icon::FOLDER_OPEN, "Open", open, Command::Open),
        (
            icon::PENCIL_SIMPLE,
            "Editor",
            "Design levels",
            Command::Edit,
        ),
        (icon::GEAR, "Settings", "Settings", Command::Settings),
        (icon::QUESTION, "Help", "Help", Command::Help),
    ] {
        controls.command_button(ui, sized(button(symbol, text), 100.0), tip, command);
    }
}

fn sized(button: Button<'static>, width: f32) -> Button<'static> {
    button.min_size(vec2(width, BUTTON_HEIGHT))
}
