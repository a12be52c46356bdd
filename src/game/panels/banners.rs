//! What floats over the board in play: the coach's words, and the card at the end.

use bevy_egui::egui::{self, Align2, Rect, Ui};

use crate::game::keys::Command;
use crate::game::shell::Shell;
use crate::game::theme::{AGENT, DANGER, PLAYER, SUCCESS};
use crate::game::widgets::{
    button, floating, give, glyph, icon, main_button, quiet, stars, strong, symbol_and_text,
    tinted_frame,
};
use crate::library::{Stars, Win};
use crate::play::{Advice, Attempt, Coach, Mover};
use crate::text::{counted, one_line, sentence, shortened};
use crate::worlds::{Ending, Puzzle, counts};

pub fn coach(
    ui: &mut Ui,
    shell: &mut Shell,
    (board, edge): (Rect, Align2),
    coach: &Coach,
    cursor: usize,
) {
    let where_wrong = || Some(Command::FindMistake.name().to_owned());
    let (symbol, colour, text, offer) = match (&coach.advice, &coach.warning) {
        _ if coach.is_thinking() => (icon::HOURGLASS, AGENT, "Thinking…".to_owned(), None),
        (Some(Advice::Hint(words, _)), _) => (icon::LIGHTBULB, AGENT, words.clone(), None),
        (Some(Advice::Lost), _) => (
            icon::WARNING,
            DANGER,
            "No hint: this cannot be won.".to_owned(),
            where_wrong(),
        ),
        (Some(Advice::Remark(words)), _) => (icon::INFO, AGENT, (*words).to_owned(), None),
        (Some(Advice::Rewind { moves, is_certain }), _) => {
            let finding = if *is_certain {
                "lost it"
            } else {
                "is where the solver loses the way"
            };
            let back = format!(
                "Rewind {}",
                counted(cursor.saturating_sub(*moves), "move", "moves")
            );
            (
                icon::CLOCK_COUNTER_CLOCKWISE,
                PLAYER,
                format!("Move {} {finding}.", moves + 1),
                Some(back),
            )
        }
        (None, Some(warning)) => (
            icon::WARNING,
            DANGER,
            format!("Stuck: {}", sentence(&warning.text).to_lowercase()),
            where_wrong(),
        ),
        (None, None) => return,
    };
    floating(ui, "coach", board, edge, tinted_frame(colour), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(glyph(symbol).color(colour));
            ui.label(text);
            if let Some(offer) = offer {
                give(ui, shell, button("", &offer), &offer, Command::FindMistake);
                give(
                    ui,
                    shell,
                    button(icon::ARROW_U_UP_LEFT, ""),
                    "Undo",
                    Command::Undo,
                );
            }
        });
    });
}

/// `offer` may add a button at the right.
pub fn note(ui: &mut Ui, text: &str, offer: impl FnOnce(&mut Ui)) {
    if text.is_empty() {
        return;
    }
    egui::Panel::top("note")
        .resizable(false)
        .show_separator_line(false)
        .frame(
            tinted_frame(PLAYER)
                .corner_radius(0)
                .inner_margin(egui::Margin::symmetric(16, 9)),
        )
        .show(ui, |ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                offer(ui);
                ui.vertical(|ui| {
                    symbol_and_text(ui, icon::INFO, &shortened(&one_line(text), 320), PLAYER)
                });
            });
        });
}

/// `finale` is for the win that completes a pack. `onward` names what Enter does after a win. `more` adds the world's own buttons.
pub fn ending<W: Puzzle>(
    ui: &mut Ui,
    shell: &mut Shell,
    attempt: &Attempt<W>,
    par: Option<u32>,
    finale: Option<Stars>,
    onward: &str,
    more: impl FnOnce(&mut Ui, &mut Shell),
) {
    let Some(ending) = attempt.ending() else {
        return;
    };
    let win = Win {
        moves: attempt.cursor(),
        tally: attempt.world.tally(attempt.state()),
        mover: attempt.credit(),
        plan: String::new(),
    };
    let (headline, colour) = match ending {
        Ending::Won if finale.is_some() => ("Pack complete!", SUCCESS),
        Ending::Won => ("Solved!", SUCCESS),
        Ending::Died => ("The cave claims another", DANGER),
        Ending::Left => ("Out alive, but no gold", PLAYER),
    };
    let verdict = match (win.mover, par.map(|par| par as usize)) {
        _ if ending != Ending::Won => String::new(),
        (Mover::Agent(agent), _) => format!(" by the {} agent", agent.title()),
        (Mover::Recording, _) => " by replay".to_owned(),
        (_, Some(par)) if win.moves > par => format!(", {} over par", win.moves - par),
        (_, Some(par)) if win.moves < par => format!(", {} under par", par - win.moves),
        (_, Some(_)) => ", on par".to_owned(),
        (_, None) => String::new(),
    };
    let details = match finale {
        Some(stars) if ending == Ending::Won => format!("Every level solved: {stars}"),
        _ => counts(win.moves, win.tally) + &verdict,
    };
    egui::Panel::bottom("ending")
        .resizable(false)
        .exact_size(72.0)
        .frame(
            tinted_frame(colour)
                .corner_radius(0)
                .inner_margin(egui::Margin::symmetric(16, 9)),
        )
        .show(ui, |ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let (words, tip) = if ending == Ending::Won {
                    (onward, onward)
                } else {
                    ("Try again", "Restart")
                };
                give(
                    ui,
                    shell,
                    main_button("", &format!("{words} ({})", shell.key(Command::Confirm)))
                        .min_size([0.0, 40.0].into()),
                    tip,
                    Command::Confirm,
                );
                if ending == Ending::Won {
                    more(ui, shell);
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    if ending == Ending::Won && win.mover == Mover::Hand {
                        stars(ui, win.stars(par), Win::most_stars(par), 30.0);
                    }
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 1.0;
                        ui.add_space(3.0);
                        ui.label(strong(headline, 22.0).color(colour));
                        ui.add(egui::Label::new(quiet(details)).truncate());
                    });
                });
            });
        });
}
