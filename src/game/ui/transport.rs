//! The buttons and tracks that move along a timeline of moves, or of a search's steps.

use bevy_egui::egui::{self, Align, Color32, Layout, Rect, Sense, Stroke, Ui, vec2};
use egui::containers::menu::MenuButton;

use super::controls::Controls;
use super::theme::{AGENT, BACKGROUND, EXPLORED, PLAYER, TEXT};
use super::widgets::{button, icon};
use crate::game::input::command::Command;
use crate::game::session::replay::ReplayOrder;
use crate::library::SPEEDS;
use crate::play::{Attempt, Mover, PACES, Pace, Replay};
use crate::worlds::Puzzle;

const WIDEST_MOVE: f32 = 19.0;
/// Of the moves that one block stands for.
const MOST_LOOKED_AT: usize = 64;

/// The buttons of a media player, and with `has_pushes` two that step by pushes.
fn buttons(ui: &mut Ui, controls: &mut Controls, is_running: bool, has_pushes: bool) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 5.0;
    let play_or_pause: &str = if is_running { icon::PAUSE } else { icon::PLAY };
    for (symbol, tip, command) in [
        (icon::SKIP_BACK, "To the start", Command::First),
        (icon::REWIND, "Back a push", Command::UndoPush),
        (icon::CARET_LEFT, "Step back", Command::StepBack),
        (play_or_pause, "Play or pause", Command::HandOver),
        (icon::CARET_RIGHT, "Step on", Command::StepOn),
        (icon::FAST_FORWARD, "On a push", Command::RedoPush),
        (icon::SKIP_FORWARD, "To the end", Command::Last),
    ] {
        if has_pushes || !matches!(command, Command::UndoPush | Command::RedoPush) {
            controls.command_button(ui, button(symbol, ""), tip, command);
        }
    }
    ui.add_space(6.0);
}

/// Takes the rest of the row. Returns it, and the share of the way along at which it is pressed.
fn track(ui: &mut Ui) -> (Rect, Option<f32>) {
    let size: egui::Vec2 = vec2(ui.available_width() - 6.0, 32.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let rect: Rect = rect.shrink2(vec2(2.0, 7.0));
    ui.painter().rect_filled(rect.expand(3.0), 6, BACKGROUND);
    let share = |at: egui::Pos2| ((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0);
    (rect, response.interact_pointer_pos().map(share))
}

fn needle(ui: &Ui, track: Rect, x: f32) {
    ui.painter()
        .vline(x, track.y_range().expand(6.0), Stroke::new(2.5, TEXT));
}

/// Returns the speed that was picked.
fn speed_menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    controls: &Controls,
    present: T,
    options: &[T],
    name: impl Fn(T) -> String,
) -> Option<T> {
    let mut picked: T = present;
    let face: egui::Button = button(icon::GAUGE, &name(present)).min_size(vec2(84.0, 32.0));
    let (response, _) = MenuButton::from_button(face).ui(ui, |ui| {
        for &option in options {
            ui.selectable_value(&mut picked, option, name(option));
        }
    });
    response.on_hover_text(controls.keymap().fill_in("Speed ({slower} and {faster})"));
    ui.add_space(6.0);
    (picked != present).then_some(picked)
}

/// A search's own timeline. Returns what the player did to its track or its pace.
pub fn search_row(ui: &mut Ui, controls: &mut Controls, replay: &Replay) -> Option<ReplayOrder> {
    let name = |pace: Pace| pace.map_or("Auto".to_owned(), |steps| format!("{steps}/s"));
    buttons(ui, controls, replay.is_running, false);
    let row = |ui: &mut Ui| {
        let pace: Option<Pace> = speed_menu(ui, controls, replay.pace, &PACES, name);
        let (rect, pressed) = track(ui);
        let x: f32 = rect.left() + rect.width() * replay.step() as f32 / replay.steps.max(1) as f32;
        ui.painter().rect_filled(rect.with_max_x(x), 4, EXPLORED);
        needle(ui, rect, x);
        let step = |share: f32| (f64::from(share) * replay.steps as f64).round() as u64;
        let seek: Option<ReplayOrder> = pressed.map(step).map(ReplayOrder::Seek);
        pace.map(ReplayOrder::SetPace).or(seek)
    };
    ui.with_layout(Layout::right_to_left(Align::Center), row)
        .inner
}

/// The timeline of moves. Returns the move that the player has dragged to.
pub fn moves_row<W: Puzzle>(
    ui: &mut Ui,
    controls: &mut Controls,
    attempt: &Attempt<W>,
    is_running: bool,
) -> Option<usize> {
    let has_pushes: bool = !attempt.world.glimpse(attempt.state()).pieces.is_empty();
    buttons(ui, controls, is_running, has_pushes);
    let row = |ui: &mut Ui| {
        let present: f32 = controls.settings().plan_speed;
        if let Some(speed) = speed_menu(ui, controls, present, &SPEEDS, |it| format!("{it}×")) {
            controls.change_settings(move |settings| settings.plan_speed = speed);
        }
        moves_track(ui, attempt, has_pushes)
    };
    ui.with_layout(Layout::right_to_left(Align::Center), row)
        .inner
}

fn moves_track<W: Puzzle>(ui: &mut Ui, attempt: &Attempt<W>, has_pushes: bool) -> Option<usize> {
    let (rect, pressed) = track(ui);
    let count: usize = attempt.timeline().len();
    let pitch: f32 = (rect.width() / count.max(1) as f32).min(WIDEST_MOVE);
    let x_of = |moves: usize| rect.left() + pitch * moves.min(count) as f32;
    // When the moves are too many to tell apart, each block stands for several.
    let group: usize = ((1.5 / pitch).ceil() as usize).max(1);
    let gap: f32 = if pitch > 6.0 { 1.3 } else { 0.0 };
    for (first, made) in attempt.timeline().iter().enumerate().step_by(group) {
        let across: std::ops::RangeInclusive<f32> = x_of(first) + gap..=x_of(first + group) - gap;
        let mut block: Rect = Rect::from_x_y_ranges(across, rect.y_range());
        // Where there are pushes, they stand taller than the steps between them.
        let moves = attempt.timeline()[first..]
            .iter()
            .take(group.min(MOST_LOOKED_AT));
        if has_pushes && !moves.clone().any(|made| made.is_push) {
            block = block.shrink2(vec2(0.0, 5.0));
        }
        let (colour, corner): (Color32, f32) = match made.mover {
            Mover::Hand => (PLAYER, 1.5 * gap),
            _ => (AGENT, 5.0 * gap),
        };
        let (fill, edge): (Color32, Color32) = match first < attempt.cursor() {
            true => (colour, Color32::TRANSPARENT),
            false if gap > 0.0 => (Color32::TRANSPARENT, colour.gamma_multiply(0.55)),
            false => (BACKGROUND.lerp_to_gamma(colour, 0.25), Color32::TRANSPARENT),
        };
        ui.painter()
            .rect(block, corner, fill, (1.2, edge), egui::StrokeKind::Inside);
    }
    // A dot over the track is where another try parts from this one.
    for branch in attempt.branches() {
        let at: egui::Pos2 = egui::pos2(x_of(branch.shared_with(attempt.line())), rect.top() - 6.5);
        ui.painter().circle_filled(at, 2.5, TEXT);
    }
    needle(ui, rect, x_of(attempt.cursor()));
    pressed.map(|share| (share * rect.width() / pitch).round() as usize)
}
