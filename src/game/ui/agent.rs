//! What an agent's search came to.

use bevy_egui::egui::{self, Color32, Ui, vec2};
use egui_plot::{Line, LineStyle};

use super::theme::{self, AGENT, BACKGROUND, DANGER, EXPLORED, PLAYER, QUIET, TEXT};
use super::widgets::{icon, still_plot, symbol_and_text};
use crate::picture::palette;
use crate::play::{Attempt, Finding};
use crate::search::Trace;
use crate::worlds::{Agent, Objective, Outcome, Puzzle, Tally, counts};

/// A symbol, its colour, and what it means.
type Mark = (&'static str, Color32, &'static str);

/// The marks that a search leaves on the board.
pub const LEGEND: [Mark; 4] = [
    (icon::SQUARE, EXPLORED, "Explored: tried already"),
    (icon::SELECTION, AGENT, "Frontier: seen, waiting its turn"),
    (icon::PATH, TEXT, "Being tried now, and the way to it"),
    (icon::X_CIRCLE, DANGER, "Pruned as a dead end"),
];
const FROM_GOAL: Mark = (
    icon::FLAG,
    theme::colour(palette::EXPLORED_FROM_GOAL),
    "Explored from the goal",
);
const CUT_OFF: Mark = (
    icon::SCISSORS,
    PLAYER,
    "Cut off: f is over this pass’s limit",
);
const OF_BOXES: [Mark; 2] = [
    (icon::CARET_RIGHT, TEXT, "What moved to make this position"),
    (icon::CARET_RIGHT, AGENT, "A move that joins the frontier"),
];
const MISLED: &str = "The heuristic guessed too high on the shorter way, so the agent put it off and \
    finished first by a longer one. Heuristic values shows where.";

/// What a search came to, in a symbol, words and a colour.
pub fn verdict<W: Puzzle>(
    found: &Finding<W>,
    attempt: &Attempt<W>,
) -> (&'static str, String, Color32) {
    let cost: Option<Tally> = cost_of(found, attempt);
    let moves: String = counts(found.report.plan.len(), cost);
    let objective: Objective = found.choice().agent.objective(&*attempt.world);
    let promise: String = if !found.report.optimal {
        String::new()
    } else if cost.is_some() || objective == Objective::Pushes {
        format!(", {}", objective.promise())
    } else {
        ", optimal".to_owned()
    };
    match (found.report.status, found.missed) {
        (Outcome::Solved, Some(fewest)) if found.entrant.program().is_some() => (
            icon::WARNING,
            format!("Plan found: {moves}, but {fewest} would do."),
            PLAYER,
        ),
        (Outcome::Solved, Some(fewest)) => (
            icon::WARNING,
            format!("Plan found: {moves}, but {fewest} would do. {MISLED}"),
            PLAYER,
        ),
        (Outcome::Solved, None) => (
            icon::CHECK_CIRCLE,
            format!("Plan found: {moves}{promise}"),
            AGENT,
        ),
        (Outcome::Unsolvable, _) => (
            icon::PROHIBIT,
            "Proved impossible: no plan exists from here.".to_owned(),
            DANGER,
        ),
        (Outcome::Retreated, _) => (
            icon::SIGN_OUT,
            "The agent retreats: what is left is too risky.".to_owned(),
            PLAYER,
        ),
        (Outcome::GaveUp(stop), _) => (
            icon::HOURGLASS,
            format!(
                "The agent gave up: {}. A plan may still exist.",
                stop.describe()
            ),
            PLAYER,
        ),
        (Outcome::NoPlan, _) => (
            icon::PROHIBIT,
            "The program found no plan.".to_owned(),
            PLAYER,
        ),
        (Outcome::Failed, _) => (
            icon::WARNING,
            format!(
                "Failed: {}",
                found.report.fault.as_deref().unwrap_or_default()
            ),
            DANGER,
        ),
        (Outcome::Died, _) => (
            icon::SKULL,
            "The agent takes a risk, and it goes wrong.".to_owned(),
            DANGER,
        ),
    }
}

/// What the plan costs, in a level where that is not its length.
fn cost_of<W: Puzzle>(found: &Finding<W>, attempt: &Attempt<W>) -> Option<Tally> {
    let world: &W = &attempt.world;
    let is_on_the_line: bool = found.from <= attempt.timeline().len();
    let from: W::State =
        (world.has_costs() && is_on_the_line).then(|| attempt.state_at(found.from))?;
    Some(Tally::Cost(world.spent_on(&from, &found.report.plan) as u32))
}

pub fn legend<W: Puzzle>(ui: &mut Ui, world: &W, found: &Finding<W>) {
    let mut marks: Vec<Mark> = LEGEND.to_vec();
    if found.agent() == Agent::Bidirectional {
        marks.push(FROM_GOAL);
    }
    if found.agent() == Agent::Idastar {
        marks.push(CUT_OFF);
    }
    if !world.glimpse(&world.start()).pieces.is_empty() {
        marks.extend(OF_BOXES);
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (symbol, colour, meaning) in marks {
            symbol_and_text(ui, symbol, meaning, colour);
        }
    });
}

/// Nodes expanded, in the frontier and in memory, up to a step.
pub fn plot(ui: &mut Ui, trace: &Trace, step: u64) {
    let counts = trace.plot(u64::MAX).iter().flatten().copied();
    let top: f64 = counts.fold(trace.steps(), u64::max).max(2) as f64;
    let line = |column: usize| {
        let points = trace.plot(step).iter();
        let points: Vec<[f64; 2]> = points.map(|it| [it[0] as f64, it[column] as f64]).collect();
        Line::new("", points).width(2.0)
    };
    let frame: egui::Frame = egui::Frame::new()
        .fill(BACKGROUND)
        .corner_radius(8)
        .inner_margin(8);
    frame.show(ui, |ui| {
        let corner: egui::Pos2 = ui.cursor().min;
        still_plot("search")
            .height(84.0)
            .show_axes(false)
            .show_grid(false)
            .default_x_bounds(1.0, trace.steps().max(2) as f64)
            .default_y_bounds(0.0, top * 1.05)
            .show(ui, |plot| {
                plot.line(line(0).color(EXPLORED).fill(0.0).fill_alpha(0.2));
                plot.line(line(2).color(QUIET).style(LineStyle::dashed_dense()));
                plot.line(line(1).color(AGENT));
            });
        for (down, name, colour) in [
            (0.0, "expanded", EXPLORED.lerp_to_gamma(QUIET, 0.2)),
            (17.0, "frontier", AGENT),
            (34.0, "held", QUIET),
        ] {
            let at: egui::Pos2 = corner + vec2(0.0, down);
            let font: egui::FontId = egui::FontId::proportional(14.0);
            ui.painter()
                .text(at, egui::Align2::LEFT_TOP, name, font, colour);
        }
    });
}
