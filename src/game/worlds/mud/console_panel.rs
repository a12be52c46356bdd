//! The console as it is laid out: the transcript, buttons for deeds, and the prompt.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Color32, Panel, RichText, Sense, Ui};

use super::prompt::{Prompt, SetTyping};
use super::transcript::Transcript;
use crate::game::input::command::Command;
use crate::game::session::level::Timeline;
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{AGENT, BACKGROUND, CONTROL, DANGER, PANEL, PLAYER, QUIET, TEXT};
use crate::game::ui::widgets::{button, icon, strong};
use crate::picture::Sheet;
use crate::play::Attempt;
use crate::text::shortened;
use crate::worlds::Mud;
use crate::worlds::mud::console::{Line, Tone};
use crate::worlds::mud::{Action, Direction, Whereabouts};

const MOST_OFFERED: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::World));
}

fn show(
    level: Single<(Entity, &Timeline<Mud>, &Transcript, &Prompt)>,
    mut root: ResMut<RootUi>,
    controls: Controls,
    mut moves: MessageWriter<MakeMoves<Mud>>,
    mut clicks: MessageWriter<SetTyping>,
) {
    let (level, timeline, transcript, prompt) = *level;
    let fill: Color32 = BACKGROUND.lerp_to_gamma(PANEL, 0.45);
    let console: Panel = Panel::left("console")
        .exact_size((0.34 * root.available_width()).clamp(270.0, 380.0))
        .resizable(false)
        .frame(egui::Frame::new().fill(fill).inner_margin(12));
    let foot: Panel = Panel::bottom("prompt")
        .resizable(false)
        .exact_size(36.0)
        .show_separator_line(false)
        .frame(egui::Frame::NONE);
    let scroll: egui::ScrollArea = egui::ScrollArea::vertical()
        .auto_shrink(false)
        .stick_to_bottom(true)
        .animated(false);
    console.show(&mut root, |ui| {
        foot.show(ui, |ui| {
            let response: egui::Response = show_prompt(ui, prompt, &controls.key(Command::Confirm));
            if response.clicked() || (prompt.is_typing && response.clicked_elsewhere()) {
                clicks.write(SetTyping(response.clicked()));
            }
        });
        scroll.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for line in &transcript.lines {
                show_line(ui, line);
            }
            ui.add_space(4.0);
            if let Some(action) = offer_deeds(ui, timeline) {
                moves.write(MakeMoves {
                    level,
                    actions: vec![action],
                    manner: Manner::Keyed(None),
                });
            }
        });
    });
}

fn show_line(ui: &mut Ui, (tone, text): &Line) {
    if matches!(tone, Tone::Heading | Tone::Typed) {
        ui.add_space(8.0);
    }
    ui.label(match tone {
        Tone::Typed => RichText::new(text).monospace().color(PLAYER),
        Tone::Heading => strong(text, 15.0),
        Tone::Prose => RichText::new(text).color(TEXT.lerp_to_gamma(QUIET, 0.35)),
        Tone::Route => RichText::new(text).color(AGENT),
        Tone::Refusal => RichText::new(text).color(DANGER),
    });
}

fn show_prompt(ui: &mut Ui, prompt: &Prompt, key: &str) -> egui::Response {
    ui.add_space(4.0);
    let size: egui::Vec2 = egui::vec2(ui.available_width(), 30.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let text: String = match (prompt.is_typing, prompt.line.as_str()) {
        (true, "") => "> _   (Esc to stop typing)".to_owned(),
        (true, line) => format!("> {line}_"),
        (false, _) => format!("> {key} to type a command"),
    };
    let ink: Color32 = if prompt.is_typing { PLAYER } else { QUIET };
    let edge: Color32 = if prompt.is_typing { PLAYER } else { CONTROL };
    ui.painter()
        .rect(rect, 7, BACKGROUND, (1.5, edge), egui::StrokeKind::Inside);
    let inner: egui::Rect = rect.shrink2([9.0, 0.0].into());
    let galley: std::sync::Arc<egui::Galley> =
        ui.painter()
            .layout_no_wrap(text, egui::FontId::monospace(14.0), ink);
    // A long line slides left, so that its end stays in sight.
    let slide: f32 = (inner.width() - galley.size().x).min(0.0);
    let corner: egui::Pos2 = inner.left_center() + egui::vec2(slide, -galley.size().y / 2.0);
    ui.painter_at(inner).galley(corner, galley, ink);
    response
}

/// A button for each move that no click on the map can make. Returns the one that was pressed.
fn offer_deeds(ui: &mut Ui, attempt: &Attempt<Mud>) -> Option<Action> {
    if attempt.ending().is_some() {
        return None;
    }
    let mut pressed: Option<Action> = None;
    ui.horizontal_wrapped(|ui| {
        let deeds: Vec<(&str, String, Action)> = deeds(&attempt.world, attempt.state());
        for (symbol, words, action) in deeds.into_iter().take(MOST_OFFERED) {
            if ui.add(button(symbol, &words)).clicked() {
                pressed = Some(action);
            }
        }
    });
    pressed
}

/// The ways off this sheet of the map, and then the items, each with its symbol and words.
fn deeds(mud: &Mud, state: &Whereabouts) -> Vec<(&'static str, String, Action)> {
    let mut deeds: Vec<(&str, String, Action)> = Vec::new();
    let sheet: Sheet = mud.layout().sheet(state.room);
    for way in mud.graph().ways_from(state.room) {
        let symbol: &str = match way.dir {
            Direction::U => icon::CARET_DOUBLE_UP,
            Direction::D => icon::CARET_DOUBLE_DOWN,
            _ => icon::SIGNPOST,
        };
        if mud.layout().sheet(way.room) != sheet {
            deeds.push((
                symbol,
                format!("Go {}", way.dir.word()),
                Action::Go(way.dir),
            ));
        }
    }
    for &item in mud.items_in(state, state.room).iter().take(MOST_OFFERED) {
        let name: String = shortened(&mud.realm().item_name(item), 20);
        deeds.push((
            icon::HAND_GRABBING,
            format!("Take the {name}"),
            Action::Get(item),
        ));
    }
    deeds
}
