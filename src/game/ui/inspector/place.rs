//! A node or a place in a few lines, for a tooltip.

use crate::play::{Finding, reasons};
use crate::search::{End, Place, Record, RecordId, Trace};
use crate::worlds::{Puzzle, move_to};

/// A node's values in one line, such as `g = 2   h = 3   f = 5`.
pub(super) fn equations<W: Puzzle>(found: &Finding<W>, id: RecordId) -> String {
    let write = |(name, value): (&str, String)| match name {
        "g" | "h" | "f" => format!("{name} = {value}"),
        _ => format!("{name} {value}"),
    };
    let values: Vec<String> = reasons::values(found, id).into_iter().map(write).collect();
    values.join("   ")
}

pub(super) fn about_node<W: Puzzle>(
    world: &W,
    found: &Finding<W>,
    id: RecordId,
    step: u64,
) -> String {
    let trace: &Trace = &found.trace;
    let record: &Record = trace.record(id);
    let name = |id: RecordId| world.name_of(trace.record(id).glimpse.place);
    let standing: String = match record.h {
        Err(cause) => format!("pruned ({cause})"),
        _ if record.is_cut_off => "cut off, with f over the limit".to_owned(),
        _ if record.is_expanded(step) => "explored".to_owned(),
        _ if record.is_in_frontier(step) => "in the frontier".to_owned(),
        _ => "dropped for a cheaper way".to_owned(),
    };
    let end: &str = if record.root == End::Goal {
        " from the goal"
    } else {
        ""
    };
    let lines: [Option<String>; 4] = [
        Some(format!(
            "{}: {standing}{end}",
            world.word_position(&record.glimpse)
        )),
        move_to(world, trace, id).map(|last_move| format!("move: {last_move}")),
        Some(equations(found, id)).filter(|line| !line.is_empty()),
        record
            .parent
            .map(|parent| format!("parent: {}", name(parent))),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// For the tooltip over a square or a room.
pub fn about_place<W: Puzzle>(
    world: &W,
    found: &Finding<W>,
    step: u64,
    place: Place,
) -> Option<String> {
    let id: RecordId = found.trace.speaker_for(place, step)?;
    let mut text: String = about_node(world, found, id, step);
    if !found.trace.record(id).glimpse.pieces.is_empty() {
        text += "\n(the first such position with the keeper here)";
    }
    Some(text)
}
