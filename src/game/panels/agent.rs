//! Choosing an agent, handing over to it, and what it found.

use bevy_egui::egui::{self, Color32, Ui, vec2};
use egui_plot::{Line, Plot};

use crate::game::keys::Command;
use crate::game::shell::Shell;
use crate::game::theme::{self, AGENT, BACKGROUND, DANGER, EXPLORED, PLAYER, QUIET, TEXT};
use crate::game::widgets::{
    banner, button, choose, duration, field, figures, give, icon, main_button, quiet,
    symbol_and_text,
};
use crate::picture::palette;
use crate::play::{Finding, Phase, Session};
use crate::search::Trace;
use crate::text::{counted, thousands};
use crate::worlds::{Agent, Choice, Insight, Outcome, Puzzle};

pub fn chooser<W: Puzzle>(ui: &mut Ui, id: usize, world: &W, choice: &mut Choice) -> bool {
    let mut has_changed = field(ui, "Agent", |ui| {
        choose(
            ui,
            ("agent", id),
            &mut choice.agent,
            &world.agents(),
            |agent| agent.title().to_owned(),
        )
    });
    if choice.agent.takes_heuristic() {
        has_changed |= field(ui, "Heuristic", |ui| {
            choose(
                ui,
                ("heuristic", id),
                &mut choice.heuristic,
                W::HEURISTICS,
                |it| it.title().to_owned(),
            )
        });
    }
    has_changed
}

pub fn controls<W: Insight>(ui: &mut Ui, session: &mut Session<W>, shell: &mut Shell) {
    if chooser(ui, 0, &*session.world().clone(), &mut session.choice) {
        session.take_control();
        shell
            .settings()
            .agents
            .insert(W::KIND.to_string(), session.choice);
    }
    let Choice { agent, heuristic } = session.choice;
    ui.label(quiet(if agent == Agent::Auto {
        W::AUTO
    } else {
        agent.description()
    }));
    if agent.takes_heuristic() {
        ui.label(quiet(format!("h: {}", heuristic.description())));
    }
    let (symbol, verb) = match session.phase() {
        Phase::Searching => (icon::STOP, "Cancel"),
        Phase::Replaying if !session.replay.is_running => (icon::PLAY, "Resume"),
        Phase::Replaying | Phase::Playing => (icon::PAUSE, "Pause"),
        Phase::Hand if session.has_plan() => (icon::PLAY, "Play the plan"),
        Phase::Hand | Phase::Walking => (icon::ROBOT, "Hand over"),
    };
    let (has_goal, width) = (session.world().has_goal(), ui.available_width());
    ui.add_enabled_ui(has_goal && session.attempt().ending().is_none(), |ui| {
        let main = main_button(
            symbol,
            &format!("{verb} ({})", shell.key(Command::HandOver)),
        )
        .min_size(vec2(width, 40.0));
        give(
            ui,
            shell,
            main,
            "The agent plays from here; any move takes control back",
            Command::HandOver,
        );
    });
    ui.add_enabled_ui(has_goal, |ui| {
        ui.horizontal(|ui| {
            let half = vec2(width / 2.0 - 4.0, 32.0);
            give(
                ui,
                shell,
                button(icon::LIGHTBULB, "Hint").min_size(half),
                "Show the next move",
                Command::Hint,
            );
            give(
                ui,
                shell,
                button(icon::FLAG_CHECKERED, "Race").min_size(half),
                "Race agents side by side",
                Command::Race,
            );
        });
    });
}

/// What a search came to, in a symbol, words and a colour.
pub fn verdict<W: Puzzle>(found: &Finding<W>) -> (&'static str, String, Color32) {
    let (report, moves) = (
        &found.report,
        counted(found.report.plan.len(), "move", "moves"),
    );
    let promise = match (report.optimal, found.choice.agent) {
        (true, Agent::FewestPushes) => ", fewest pushes",
        (true, _) => ", optimal",
        (false, _) => "",
    };
    match (report.status, found.missed) {
        (Outcome::Solved, Some(fewest)) => {
            let why = "The heuristic guessed too high on the shorter way, so the agent put it off and finished first by a longer one.";
            (
                icon::WARNING,
                format!(
                    "Plan found: {moves}, but {fewest} would do. {why} Heuristic values shows where."
                ),
                PLAYER,
            )
        }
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
            "The agent gives up and leaves: what is left is too risky.".to_owned(),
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
        (Outcome::Died, _) => (
            icon::SKULL,
            "The agent takes a risk, and it goes wrong.".to_owned(),
            DANGER,
        ),
    }
}

pub fn findings<W: Insight>(ui: &mut Ui, session: &Session<W>) {
    let counters = |ui: &mut Ui, expanded, frontier, time| {
        figures(
            ui,
            &[
                ("Expanded", thousands(expanded)),
                ("Frontier", thousands(frontier)),
                ("Time", time),
            ],
        )
    };
    if let Some(budget) = session.search() {
        let packed = budget.best().map(|(packed, best)| {
            format!(
                " Best so far: {packed} of {} boxes packed.",
                best.pieces.len()
            )
        });
        banner(
            ui,
            icon::MAGNIFYING_GLASS,
            &format!("Searching…{}", packed.unwrap_or_default()),
            AGENT,
        );
        counters(
            ui,
            budget.progress().0,
            budget.progress().1,
            duration(session.searched_for),
        );
    } else if let Some(found) = &session.finding {
        let step = session.replay.step();
        match verdict(found) {
            _ if session.phase() == Phase::Replaying && !session.replay.is_finished() => banner(
                ui,
                icon::MAGNIFYING_GLASS,
                "Replaying the search…",
                EXPLORED,
            ),
            // In a hidden world the agent does not know how it will end, so neither does the player.
            _ if !W::IS_OPEN && !session.attempt().ahead().is_empty() => {}
            (symbol, text, colour) => banner(ui, symbol, &text, colour),
        }
        let expanded = if session.replay.is_finished() {
            found.report.expanded
        } else {
            step
        };
        counters(
            ui,
            expanded,
            found.trace.plot(step).last().map_or(0, |point| point[1]),
            duration(found.report.time),
        );
        if W::IS_OPEN {
            plot(ui, &found.trace, step);
        }
        if session.phase() == Phase::Replaying {
            legend(ui, session);
        }
        if found.trace.is_sampled() {
            ui.label(quiet(
                "This search was too large to keep whole, so its later part is sampled.",
            ));
        }
    }
}

/// The marks that a search leaves on the board.
pub const LEGEND: [(&str, Color32, &str); 4] = [
    (icon::SQUARE, EXPLORED, "Explored: tried already"),
    (icon::SELECTION, AGENT, "Frontier: seen, waiting its turn"),
    (icon::PATH, TEXT, "Being tried now, and the way to it"),
    (icon::X_CIRCLE, DANGER, "Pruned as a dead end"),
];

pub fn legend<W: Puzzle>(ui: &mut Ui, session: &Session<W>) {
    let has_boxes = !session
        .world()
        .glimpse(session.attempt().state())
        .pieces
        .is_empty();
    let of_boxes = [
        (icon::X_SQUARE, TEXT, "A box in the position being tried"),
        (
            icon::FIRE,
            theme::colour(palette::HEAT),
            "Where boxes have been tried",
        ),
    ];
    let has_two_ends = session
        .finding
        .as_ref()
        .is_some_and(|found| found.agent() == Agent::Bidirectional);
    let from_goal = (
        icon::FLAG,
        theme::colour(palette::EXPLORED_FROM_GOAL),
        "Explored from the goal",
    );
    let marks = LEGEND.into_iter().chain(has_two_ends.then_some(from_goal));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (symbol, colour, meaning) in marks.chain(of_boxes.into_iter().filter(|_| has_boxes)) {
            symbol_and_text(ui, symbol, meaning, colour);
        }
    });
}

fn plot(ui: &mut Ui, trace: &Trace, step: u64) {
    let top = trace
        .plot(u64::MAX)
        .iter()
        .map(|point| point[1])
        .fold(trace.steps(), u64::max)
        .max(2) as f64;
    let series = |column: usize| {
        trace
            .plot(step)
            .iter()
            .map(|point| [point[0] as f64, point[column] as f64])
            .collect::<Vec<_>>()
    };
    egui::Frame::new()
        .fill(BACKGROUND)
        .corner_radius(8)
        .inner_margin(8)
        .show(ui, |ui| {
            let corner = ui.cursor().min;
            let plot = still_plot("search")
                .height(84.0)
                .show_axes(false)
                .show_grid(false);
            plot.default_x_bounds(1.0, trace.steps().max(2) as f64)
                .default_y_bounds(0.0, top * 1.05)
                .show(ui, |plot| {
                    plot.line(
                        Line::new("", series(0))
                            .color(EXPLORED)
                            .width(2.0)
                            .fill(0.0)
                            .fill_alpha(0.2),
                    );
                    plot.line(Line::new("", series(1)).color(AGENT).width(2.0));
                });
            for (line, (name, colour)) in (0u8..).zip([
                ("expanded", EXPLORED.lerp_to_gamma(QUIET, 0.2)),
                ("frontier", AGENT),
            ]) {
                ui.painter().text(
                    corner + vec2(0.0, 17.0 * f32::from(line)),
                    egui::Align2::LEFT_TOP,
                    name,
                    egui::FontId::proportional(14.0),
                    colour,
                );
            }
        });
}

pub fn still_plot(id: &str) -> Plot<'static> {
    let plot = Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    plot.show_x(false)
        .show_y(false)
        .show_background(false)
        .sense(egui::Sense::hover())
        .reset()
}
