//! The row that chooses a script, and makes, renames, copies and deletes one.

use bevy_egui::egui::containers::menu::MenuButton;
use bevy_egui::egui::{Align, ComboBox, Key, Layout, Response, RichText, TextEdit, Ui};

use super::desk::{Ask, Question};
use crate::game::limits::Limit;
use crate::game::ui::limited::limited;
use crate::game::ui::theme::DANGER;
use crate::game::ui::widgets::{button, icon};
use crate::library::scripts::NameError;
use crate::own::Script;
use crate::text::{one_line, sentence};

pub fn show(
    ui: &mut Ui,
    all: &[Script],
    open: &Script,
    question: Option<&Question>,
) -> Option<Ask> {
    match question {
        None => row(ui, all, open),
        Some(Question::Name(typed, refusal)) => ask_for_name(ui, typed, refusal.as_ref()),
        Some(Question::Delete) => ask_to_delete(ui, open),
    }
}

fn row(ui: &mut Ui, all: &[Script], open: &Script) -> Option<Ask> {
    let from_the_right = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let more: MenuButton = MenuButton::from_button(button(icon::DOTS_THREE_OUTLINE, ""));
        let (_, menu) = more.ui(ui, |ui| menu(ui, open));
        let listed: Option<Ask> = ui.vertical(|ui| list(ui, all, open)).inner;
        listed.or(menu.and_then(|menu| menu.inner))
    };
    let layout: Layout = Layout::right_to_left(Align::Min);
    ui.horizontal(|ui| ui.with_layout(layout, from_the_right).inner)
        .inner
}

fn list(ui: &mut Ui, all: &[Script], open: &Script) -> Option<Ask> {
    let mut ask: Option<Ask> = None;
    ui.spacing_mut().interact_size.y = 32.0;
    ComboBox::from_id_salt("scripts")
        .width(ui.available_width())
        .truncate()
        .selected_text(one_line(open.name()))
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for script in all {
                let is_open: bool = script.name() == open.name();
                if ui
                    .selectable_label(is_open, one_line(script.name()))
                    .clicked()
                {
                    ask = Some(Ask::TakeUp(script.clone()));
                }
            }
            if ui.selectable_label(false, "+ New script").clicked() {
                ask = Some(Ask::New);
            }
        });
    ask
}

fn menu(ui: &mut Ui, open: &Script) -> Option<Ask> {
    let naming: Question = Question::Name(open.name().to_owned(), None);
    let mut asked: Option<Ask> = None;
    for (words, ask) in [
        ("New script", Ask::New),
        ("Rename", Ask::Pose(Some(naming))),
        ("Duplicate", Ask::Duplicate),
        ("Delete…", Ask::Pose(Some(Question::Delete))),
    ] {
        if ui.button(words).clicked() {
            asked = Some(ask);
        }
    }
    asked
}

/// Esc keeps the old name. Enter, or a click elsewhere, takes the new one.
fn ask_for_name(ui: &mut Ui, name: &str, refusal: Option<&NameError>) -> Option<Ask> {
    let mut typed: String = name.to_owned();
    let field: TextEdit = TextEdit::singleline(&mut typed)
        .hint_text("Type a name, then Enter")
        .margin(7)
        .desired_width(f32::INFINITY);
    let response: Response = limited(ui, "script name".into(), Limit::SCRIPT_NAME, name, field);
    if let Some(refusal) = refusal {
        let why: String = sentence(&refusal.to_string());
        ui.label(RichText::new(format!("{why} Esc keeps the old name.")).color(DANGER));
    }
    if response.lost_focus() {
        let is_dropped: bool = ui.input(|input| input.key_pressed(Key::Escape));
        return Some(if is_dropped {
            Ask::Pose(None)
        } else {
            Ask::Rename(typed)
        });
    }
    if !response.has_focus() {
        response.request_focus();
    }
    let typing: Ask = Ask::Pose(Some(Question::Name(typed, None)));
    response.changed().then_some(typing)
}

fn ask_to_delete(ui: &mut Ui, open: &Script) -> Option<Ask> {
    ui.label(format!(
        "Move \"{}\" to the trash folder?",
        one_line(open.name())
    ));
    let buttons = |ui: &mut Ui| {
        let is_confirmed: bool = ui.add(button(icon::TRASH, "Delete")).clicked();
        let is_kept: bool = ui.add(button("", "Keep it")).clicked();
        is_confirmed
            .then_some(Ask::Delete)
            .or(is_kept.then_some(Ask::Pose(None)))
    };
    ui.horizontal(buttons).inner
}
