//! One step of a search, close up: the rule, why this node was taken, and what waits behind it.

mod family;
mod frontier;
mod pass;
mod place;

use bevy_egui::egui::{RichText, Ui};

use super::theme::{AGENT, DANGER, QUIET};
use super::widgets::{icon, quiet, strong, symbol_and_text, tinted_frame};
use crate::play::Finding;
use crate::play::reasons::{self, Why};
use crate::search::{DeadEnd, RecordId, Trace};
use crate::text::{shortened, thousands};
use crate::worlds::{Agent, Puzzle, move_to};
pub use pass::show as pass_figures;
pub use place::about_place;

/// The card is at least this tall, so that what is under it holds still from step to step.
const CARD_HEIGHT: f32 = 176.0;
const PROGRAM_VALUES: &str =
    "The values are the game’s: g by the cheapest way sent so far, and f = g + h.";

/// Returns the node that the pointer is on.
pub fn show<W: Puzzle>(ui: &mut Ui, world: &W, found: &Finding<W>, step: u64) -> Option<RecordId> {
    let trace: &Trace = &found.trace;
    ui.spacing_mut().interact_size.y = 0.0;
    heading(ui, found);
    pass::show(ui, trace, step);
    let on_card: Option<RecordId> = card(ui, world, found, step);
    if Why::at(trace, step) == Why::Sampled {
        return on_card;
    }
    let current: Option<RecordId> = trace.current(step);
    let in_tree: Option<RecordId> = current.and_then(|id| family::show(ui, world, found, id, step));
    let in_list: Option<RecordId> = frontier::show(ui, world, found, step);
    on_card.or(in_tree).or(in_list)
}

fn heading<W: Puzzle>(ui: &mut Ui, found: &Finding<W>) {
    let title: String = found.entrant.title();
    let title: String = match (found.choice().agent, found.agent()) {
        (Agent::Cautious | Agent::Gambler, _) => format!("{title} · routes by A*"),
        (Agent::Auto, real) if real != Agent::Auto => format!("{title} · {}", real.title()),
        _ => title,
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(strong(title, 15.0));
        ui.label(strong(reasons::rule(found), 15.0).color(AGENT));
        if let Some(tie_rule) = reasons::tie_rule(found) {
            ui.label(quiet(tie_rule));
        }
        if found.agent() == Agent::Program {
            ui.label(quiet(PROGRAM_VALUES));
        }
    });
}

/// The current node, why it was taken, and what came of it.
fn card<W: Puzzle>(ui: &mut Ui, world: &W, found: &Finding<W>, step: u64) -> Option<RecordId> {
    let trace: &Trace = &found.trace;
    let current: Option<RecordId> = trace.current(step);
    let card = tinted_frame(QUIET).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(id) = current {
            ui.set_min_height(CARD_HEIGHT);
            let name: String = shortened(&world.word_position(&trace.record(id).glimpse), 80);
            let taken_at: u64 = trace.taken_at(step).unwrap_or(step);
            ui.label(strong(
                format!("Step {}: {name}", thousands(taken_at)),
                15.0,
            ));
            if let Some(last_move) = move_to(world, trace, id) {
                ui.label(quiet(format!("Move: {}", shortened(&last_move, 60))));
            }
            ui.label(RichText::new(place::equations(found, id)).color(AGENT));
        }
        ui.label(reasons::why_taken(world, found, step));
        if let (Some(id), Some(outcome)) = (current, reasons::what_came_of(trace, step)) {
            ui.label(quiet(outcome));
            prunings(ui, trace, id);
        }
    });
    current.filter(|_| card.response.contains_pointer())
}

fn prunings(ui: &mut Ui, trace: &Trace, current: RecordId) {
    let mut causes: Vec<DeadEnd> = trace
        .children(current)
        .filter_map(|child| trace.record(child).h.err())
        .collect();
    causes.sort_unstable();
    for same in causes.chunk_by(|one, other| one == other) {
        let text: String = format!("{} pruned: {}", same.len(), same[0]);
        symbol_and_text(ui, icon::X_CIRCLE, &text, DANGER);
    }
}
