//! One step of a search, close up: the current node, its tree, and the head of the frontier.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Sense, Stroke, Ui, vec2};

use super::theme::{self, AGENT, BACKGROUND, DANGER, EXPLORED, QUIET, TEXT};
use super::widgets::{banner, icon, quiet, strong};
use crate::play::Finding;
use crate::search::{End, Place, Record, RecordId, Standing, Trace};
use crate::text::shortened;
use crate::worlds::{Agent, Puzzle};

const FRONTIER_ROWS: usize = 7;
const MOST_BRANCHES: usize = 7;

/// g, h, and the f that the agent orders its frontier by. A blind agent has only g.
fn values(record: &Record, agent: Agent) -> [String; 3] {
    let number = |value: f64| {
        if value.fract() == 0.0 {
            format!("{value}")
        } else {
            format!("{value:.1}")
        }
    };
    let h: Option<f32> = record.h.ok().filter(|h| !h.is_nan());
    let is_blind: bool = agent.priority() == crate::search::Priority::Cost;
    let shown = |value: Option<f64>| value.map_or("–".to_owned(), number);
    [
        record.g.to_string(),
        shown(h.filter(|_| !is_blind).map(f64::from)),
        shown(h.map(|h| agent.priority().of(record.g, h))),
    ]
}

/// For the tooltip over a square or a room.
pub fn about_place<W: Puzzle>(
    world: &W,
    found: &Finding<W>,
    step: u64,
    place: Place,
) -> Option<String> {
    let (standing, record) = found.trace.at(place, step)?;
    let [g, h, f] = values(record, found.agent());
    let parent: String = record.parent.map_or("none".to_owned(), |parent| {
        world.name_of(found.trace.record(parent).glimpse.place)
    });
    let standing: &str = if standing == Standing::Explored {
        "explored"
    } else {
        "in the frontier"
    };
    let end: &str = if record.root == End::Goal {
        " from the goal"
    } else {
        ""
    };
    let first: &str = if record.glimpse.pieces.is_empty() {
        ""
    } else {
        "\n(the first position with the keeper here)"
    };
    Some(format!(
        "{}: {standing}{end}\ng = {g}   h = {h}   f = {f}\nparent: {parent}{first}",
        world.name_of(place)
    ))
}

pub fn show<W: Puzzle>(ui: &mut Ui, world: &W, found: &Finding<W>, step: u64) {
    let trace: &Trace = &found.trace;
    let agent: Agent = found.agent();
    let name = |id| shortened(&world.name_of(trace.record(id).glimpse.place), 15);
    ui.spacing_mut().interact_size.y = 0.0;
    if let Some(current) = trace.current(step) {
        let [g, h, f] = values(trace.record(current), agent);
        ui.label(strong(format!("Expanding {}", name(current)), 15.0));
        ui.label(quiet(format!("g = {g} so far, h = {h} to go, f = {f}")));
        tree(ui, trace, current, step, agent);
        let mut reasons: Vec<&str> = trace
            .children(current)
            .filter_map(|child| trace.record(child).h.err())
            .collect();
        reasons.sort_unstable();
        for same in reasons.chunk_by(|one, other| one == other) {
            banner(
                ui,
                icon::X_CIRCLE,
                &format!("{} pruned: {}", same.len(), same[0]),
                DANGER,
            );
        }
    }
    ui.label(strong("Frontier, next first", 15.0));
    egui::Grid::new("frontier")
        .striped(true)
        .min_col_width(34.0)
        .spacing([10.0, 4.0])
        .show(ui, |ui| {
            for heading in ["Where", "g", "h", "f"] {
                ui.label(quiet(heading));
            }
            ui.end_row();
            for id in trace.frontier_head(step, FRONTIER_ROWS) {
                ui.label(egui::RichText::new(name(id)).color(AGENT));
                for value in values(trace.record(id), agent) {
                    ui.label(value);
                }
                ui.end_row();
            }
        });
}

/// The current node under its parent, among its siblings, and over its children. Each shows its f.
fn tree(ui: &mut Ui, trace: &Trace, current: RecordId, step: u64, agent: Agent) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 168.0), Sense::hover());
    let painter: &egui::Painter = ui.painter();
    let parent: Option<RecordId> = trace.record(current).parent;
    painter.rect_filled(rect, 8, BACKGROUND);
    let mut siblings: Vec<RecordId> = parent
        .into_iter()
        .flat_map(|parent| trace.children(parent))
        .filter(|&id| id != current)
        .take(MOST_BRANCHES - 1)
        .collect();
    siblings.insert(siblings.len() / 2, current);
    let spread = |ids: Vec<RecordId>, y: f32| {
        let count: f32 = ids.len() as f32;
        let pitch: f32 = (rect.width() / count).min(52.0);
        (0u8..)
            .zip(ids)
            .map(|(index, id)| {
                (
                    id,
                    rect.center_top() + vec2((f32::from(index) - (count - 1.0) / 2.0) * pitch, y),
                )
            })
            .collect::<Vec<(RecordId, Pos2)>>()
    };
    let rows: [Vec<(RecordId, Pos2)>; 3] = [
        spread(Vec::from_iter(parent), 24.0),
        spread(siblings, 72.0),
        spread(trace.children(current).take(MOST_BRANCHES).collect(), 120.0),
    ];
    for &(id, at) in rows.iter().flatten() {
        if let Some(&(_, above)) = rows
            .iter()
            .flatten()
            .find(|(other, _)| trace.record(id).parent == Some(*other))
        {
            painter.line_segment(
                [above, at],
                Stroke::new(1.5, if id == current { TEXT } else { theme::HOVER }),
            );
        }
    }
    for &(id, at) in rows.iter().flatten() {
        let record: &Record = trace.record(id);
        let none: Color32 = Color32::TRANSPARENT;
        let [.., f] = values(record, agent);
        let (fill, edge, ink, text) = match record.h {
            Err(_) => (BACKGROUND, DANGER, DANGER, "×".to_owned()),
            _ if id == current => (TEXT, none, BACKGROUND, f),
            _ if record.is_expanded(step) => (EXPLORED, none, TEXT, f),
            _ => (BACKGROUND, AGENT, AGENT, f),
        };
        painter.circle(at, 16.0, fill, Stroke::new(1.5, edge));
        painter.text(at, Align2::CENTER_CENTER, text, theme::bold(14.0), ink);
    }
    painter.text(
        rect.center_bottom() - vec2(0.0, 6.0),
        Align2::CENTER_BOTTOM,
        "Parent, siblings and children, by f",
        FontId::proportional(14.0),
        QUIET,
    );
}
