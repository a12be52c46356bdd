//! The bar under the board: one timeline for everybody's moves, and one for the search.

use bevy_egui::egui::{self, Align, Color32, Layout, Rect, Sense, Stroke, Ui, vec2};

use crate::game::keys::Command;
use crate::game::shell::Shell;
use crate::game::theme::{AGENT, BACKGROUND, EXPLORED, PLAYER, TEXT};
use crate::game::widgets::{button, give, icon, quiet};
use crate::library::SPEEDS;
use crate::play::{Attempt, Mover, PACES, Phase, Replay, Session};
use crate::text::thousands;
use crate::worlds::Puzzle;

/// The five buttons of a media player.
fn transport(ui: &mut Ui, shell: &mut Shell, is_running: bool) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.x = 5.0;
    for (symbol, tip, command) in [
        (icon::SKIP_BACK, "To the start", Command::First),
        (icon::CARET_LEFT, "Step back", Command::StepBack),
        (
            if is_running { icon::PAUSE } else { icon::PLAY },
            "Play or pause",
            Command::HandOver,
        ),
        (icon::CARET_RIGHT, "Step on", Command::StepOn),
        (icon::SKIP_FORWARD, "To the end", Command::Last),
    ] {
        give(ui, shell, button(symbol, ""), tip, command);
    }
    ui.add_space(6.0);
}

/// Takes the rest of the row. Returns it, and the share of the way along at which it is pressed.
fn track(ui: &mut Ui) -> (Rect, Option<f32>) {
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width() - 6.0, 32.0),
        Sense::CLICK | Sense::DRAG,
    );
    let rect = rect.shrink2(vec2(2.0, 7.0));
    ui.painter().rect_filled(rect.expand(3.0), 6, BACKGROUND);
    (
        rect,
        response
            .interact_pointer_pos()
            .map(|at| ((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0)),
    )
}

fn needle(ui: &Ui, track: Rect, x: f32) {
    ui.painter()
        .vline(x, track.y_range().expand(6.0), Stroke::new(2.5, TEXT));
}

fn speed_menu(ui: &mut Ui, shell: &Shell, shown: String, options: impl FnOnce(&mut Ui)) {
    let (response, _) = egui::containers::menu::MenuButton::from_button(
        button(icon::GAUGE, &shown).min_size(vec2(84.0, 32.0)),
    )
    .ui(ui, options);
    response.on_hover_text(format!(
        "Speed ({} and {})",
        shell.key(Command::Slower),
        shell.key(Command::Faster)
    ));
}

/// A search's own timeline. Returns the step that the player has dragged to.
pub fn search_row(ui: &mut Ui, shell: &mut Shell, replay: &mut Replay) -> Option<u64> {
    let name = |pace: Option<u32>| pace.map_or("Auto".to_owned(), |steps| format!("{steps}/s"));
    transport(ui, shell, replay.is_running);
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        speed_menu(ui, shell, name(replay.pace), |ui| {
            PACES
                .into_iter()
                .for_each(|pace| _ = ui.selectable_value(&mut replay.pace, pace, name(pace)))
        });
        ui.add_space(6.0);
        let (rect, pressed) = track(ui);
        let x = rect.left() + rect.width() * replay.step() as f32 / replay.steps.max(1) as f32;
        ui.painter().rect_filled(rect.with_max_x(x), 4, EXPLORED);
        needle(ui, rect, x);
        pressed.map(|share| (f64::from(share) * replay.steps as f64).round() as u64)
    });
    row.inner
}

/// The timeline's keys, as they work on the replay of a search. False for any other key.
pub fn steer(replay: &mut Replay, command: Command) -> bool {
    match command {
        Command::HandOver if !replay.is_finished() => replay.is_running ^= true,
        Command::StepBack => replay.seek(replay.step().saturating_sub(1)),
        Command::StepOn => replay.seek(replay.step() + 1),
        Command::First => replay.seek(0),
        Command::Last => replay.seek(u64::MAX),
        Command::Slower => replay.change_pace(-1),
        Command::Faster => replay.change_pace(1),
        _ => return false,
    }
    true
}

/// Returns the move that the player has dragged to.
fn moves<W: Puzzle>(ui: &mut Ui, attempt: &Attempt<W>) -> Option<usize> {
    let ((rect, pressed), timeline) = (track(ui), attempt.timeline());
    let pitch = (rect.width() / timeline.len().max(1) as f32).min(19.0);
    // When the moves are too many to tell apart, each block stands for several.
    let (group, gap) = (
        (1.5 / pitch).ceil() as usize,
        if pitch > 6.0 { 1.3 } else { 0.0 },
    );
    for (first, made) in timeline.iter().enumerate().step_by(group.max(1)) {
        let [left, right] = [first, (first + group).min(timeline.len())]
            .map(|moves| rect.left() + pitch * moves as f32);
        let block = Rect::from_x_y_ranges(left + gap..=right - gap, rect.y_range());
        let (colour, corner) = (
            if made.mover == Mover::Hand {
                PLAYER
            } else {
                AGENT
            },
            if made.mover == Mover::Hand {
                1.5 * gap
            } else {
                5.0 * gap
            },
        );
        let (fill, edge) = match first < attempt.cursor() {
            true => (colour, Color32::TRANSPARENT),
            false if gap > 0.0 => (Color32::TRANSPARENT, colour.gamma_multiply(0.55)),
            false => (BACKGROUND.lerp_to_gamma(colour, 0.25), Color32::TRANSPARENT),
        };
        ui.painter().rect(
            block,
            corner,
            fill,
            Stroke::new(1.2, edge),
            egui::StrokeKind::Inside,
        );
    }
    needle(ui, rect, rect.left() + pitch * attempt.cursor() as f32);
    pressed.map(|share| (share * rect.width() / pitch).round() as usize)
}

pub fn show<W: Puzzle>(ui: &mut Ui, shell: &mut Shell, session: &mut Session<W>, keys: &str) {
    let is_replaying = session.phase() == Phase::Replaying;
    ui.horizontal(|ui| {
        if is_replaying {
            return search_row(ui, shell, &mut session.replay)
                .into_iter()
                .for_each(|step| session.revisit_search(step));
        }
        transport(
            ui,
            shell,
            matches!(session.phase(), Phase::Playing | Phase::Searching),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut speed = shell.settings().plan_speed;
            speed_menu(ui, shell, format!("{speed}×"), |ui| {
                SPEEDS.into_iter().for_each(|option| {
                    _ = ui.selectable_value(&mut speed, option, format!("{option}×"))
                })
            });
            shell.settings().plan_speed = speed;
            ui.add_space(6.0);
            if let Some(moves) = moves(ui, session.attempt()) {
                session.scrub(|attempt| attempt.seek(moves));
                shell.is_busy = true;
            }
        });
    });
    let (attempt, key) = (session.attempt(), |command| shell.key(command));
    let by_hand = attempt
        .made()
        .iter()
        .filter(|made| made.mover == Mover::Hand)
        .count();
    let (keys, counts) = match is_replaying {
        true => (
            format!(
                "{} {}  ·  {} back  ·  {} on  ·  {} skip to the plan",
                key(Command::HandOver),
                if session.replay.is_running {
                    "pause"
                } else {
                    "resume"
                },
                key(Command::StepBack),
                key(Command::StepOn),
                key(Command::Last)
            ),
            format!(
                "search step {} of {}",
                thousands(session.replay.step()),
                thousands(session.replay.steps)
            ),
        ),
        false => (
            format!(
                "{keys}  ·  {} undo  ·  {} hint  ·  {} hand over",
                key(Command::Undo),
                key(Command::Hint),
                key(Command::HandOver)
            ),
            match attempt.ahead().len() {
                0 => format!("you {by_hand} · agent {}", attempt.cursor() - by_hand),
                ahead => format!(
                    "you {by_hand} · agent {} · {ahead} to come",
                    attempt.cursor() - by_hand
                ),
            },
        ),
    };
    let has_room = ui.available_width() > 900.0 || is_replaying;
    egui::Sides::new()
        .height(18.0)
        .shrink_left()
        .truncate()
        .show(
            ui,
            |ui| ui.label(quiet(keys)),
            |ui| has_room.then(|| ui.label(quiet(counts))),
        );
}
