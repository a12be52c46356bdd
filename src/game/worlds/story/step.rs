//! One step of the strong solver, close up: the move, why it was next, and what it goes by.

use bevy_egui::egui::{self, RichText, Ui};

use crate::game::ui::theme::{AGENT, DANGER};
use crate::game::ui::widgets::{banner, icon, quiet, strong};
use crate::search::{DeadEnd, End, Trace};
use crate::text::{counted, thousands};
use crate::worlds::sokoban::story::{Cell, Features, Merit, Run, Step, Story, Term, Turn, Why};
use crate::worlds::{Puzzle, Sokoban};

/// A feature's name, and how to read it.
type Row = (&'static str, fn(&Features) -> u32);

/// In the order in which they break an advised search's ties.
const FEATURES: [Row; 6] = [
    ("In the way", |it| it.in_the_way.into()),
    ("Packed", |it| it.packed.into()),
    ("Regions of floor", |it| it.regions.into()),
    ("Blocked doorways", |it| it.blocked.into()),
    ("Squares cut off", |it| it.heat),
    ("Pushes left", |it| it.distance),
];

pub fn show(ui: &mut Ui, world: &Sokoban, story: &Story, trace: &Trace, number: u64) {
    let run: &Run = &story.run;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.label(quiet(format!("Strong solver: {}.", story.replayed())));
    let Some(step) = run.step(number) else {
        ui.label("Step on to see its first position.");
        return;
    };
    ui.label(strong(heading(world, run, step, number), 15.0));
    if let Some(parent) = step.parent {
        ui.label(quiet(format!("From the position of step {parent}.")));
    }
    banner(ui, icon::LIGHTBULB, &run.reason(step), AGENT);
    if let Why::Taken(turn) = &step.why {
        cells(ui, turn);
    }
    match &step.why {
        Why::Taken(turn) if let Merit::Greedy { terms, .. } = &turn.merit => score(ui, terms),
        _ => features(ui, run, step),
    }
    let in_the_way: &str = if run.order.is_empty() {
        "targets sealed off, where the aim minds that"
    } else {
        "boxes on squares that the order needs or will seal"
    };
    ui.label(quiet(format!(
        "Packed counts {}, of {}. In the way counts {in_the_way}.",
        run.packed_means, run.to_pack
    )));
    if step.features.is_some() {
        let listed: String = counted(step.listed, "box move leads", "box moves lead");
        ui.label(format!("{listed} on from here."));
    }
    losses(ui, trace, number);
}

fn heading(world: &Sokoban, run: &Run, step: &Step, number: u64) -> String {
    let verb: &str = if run.from == End::Start {
        "push"
    } else {
        "pull"
    };
    let what: String = match (step.moved, step.parent) {
        (Some([from, to]), _) => format!("{verb} {} to {}", world.name_of(from), world.name_of(to)),
        (None, Some(_)) => "a box goes round and back".to_owned(),
        (None, None) => "a root".to_owned(),
    };
    format!("Step {}: {what}", thousands(number))
}

fn table(ui: &mut Ui, id: &str, headings: &[&str], rows: impl Iterator<Item = Vec<RichText>>) {
    let grid: egui::Grid = egui::Grid::new(id).striped(true).min_col_width(12.0);
    grid.spacing([7.0, 4.0]).show(ui, |ui| {
        let headings: Vec<RichText> = headings.iter().map(|&heading| quiet(heading)).collect();
        for row in std::iter::once(headings).chain(rows) {
            for text in row {
                ui.label(text);
            }
            ui.end_row();
        }
    });
}

fn cells(ui: &mut Ui, turn: &Turn) {
    let Some(first) = turn.cells.first() else {
        return;
    };
    ui.label(strong("Cells, best first", 15.0)).on_hover_text(
        "A move waits in the cell of the position that it is made from or, in most runs, \
        in the best cell that its path has reached.",
    );
    let row = |cell: &Cell| {
        let features = [cell.packed, cell.in_the_way, cell.regions].into_iter();
        let mut row: Vec<String> = features
            .chain(cell.blocked)
            .map(|it| it.to_string())
            .collect();
        row.push(cell.queued.to_string());
        if !cell.has_turn {
            return row.into_iter().map(RichText::new).collect();
        }
        row[0] += " ◀";
        row.into_iter()
            .map(|it| strong(it, 14.5).color(AGENT))
            .collect()
    };
    let headings: &[&str] = if first.blocked.is_some() {
        &[
            "Packed",
            "In the\nway",
            "Reg-\nions",
            "Door-\nways",
            "Moves",
        ]
    } else {
        &["Packed", "In the way", "Regions", "Moves"]
    };
    table(ui, "cells", headings, turn.cells.iter().map(row));
}

fn score(ui: &mut Ui, terms: &[Term]) {
    let row = |term: &Term| {
        let product: String = format!("{} × {}", term.count, term.price);
        vec![RichText::new(term.name), RichText::new(product)]
    };
    let total: Vec<RichText> = vec![
        strong("Score", 14.5),
        strong(Term::sum(terms).to_string(), 14.5),
    ];
    table(
        ui,
        "score",
        &["After the move", "× price"],
        terms.iter().map(row).chain([total]),
    );
}

fn features(ui: &mut Ui, run: &Run, step: &Step) {
    let Some(after) = step.features else {
        return;
    };
    let before: Option<Features> = step.parent.and_then(|it| run.step(it)?.features);
    let row = |&(name, read): &Row| {
        let old: Option<u32> = before.as_ref().map(read);
        let new: String = read(&after).to_string();
        let is_changed: bool = old.is_some_and(|old| old != read(&after));
        vec![
            RichText::new(name),
            quiet(old.map_or("–".to_owned(), |old| old.to_string())),
            if is_changed {
                strong(new, 14.5).color(AGENT)
            } else {
                RichText::new(new)
            },
        ]
    };
    // A greedy search does not go by doorways or hot squares, and may not have measured them.
    let rows = FEATURES
        .iter()
        .enumerate()
        .filter(|(index, _)| run.is_advised || !(3..5).contains(index));
    table(
        ui,
        "features",
        &["Feature", "Before", "After"],
        rows.map(|(_, it)| row(it)),
    );
}

fn losses(ui: &mut Ui, trace: &Trace, number: u64) {
    let children = trace
        .current(number)
        .into_iter()
        .flat_map(|id| trace.children(id));
    let mut reasons: Vec<DeadEnd> = children.filter_map(|id| trace.record(id).h.err()).collect();
    reasons.sort_unstable();
    for same in reasons.chunk_by(|one, other| one == other) {
        let text: String = format!("{} proved lost when tried: {}", same.len(), same[0]);
        banner(ui, icon::X_CIRCLE, &text, DANGER);
    }
}
