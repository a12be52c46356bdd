//! The table of expansions, as CSV.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::spreadsheet::as_text;
use super::write::write_atomically;
use crate::play::{Finding, reasons};
use crate::search::{Record, RecordId, Trace};
use crate::text::{about_file, thousands};
use crate::worlds::{Puzzle, move_to};

/// The agents' own values come between these.
const BEFORE_VALUES: [&str; 7] = [
    "agent", "step", "node", "parent", "place", "position", "move",
];
const AFTER_VALUES: [&str; 5] = ["frontier", "pass", "limit", "sampled", "why"];
/// Without it, Excel reads a file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const ROWS_A_REPORT: usize = 1024;

/// Why an explorer has no table.
pub const HIDDEN: &str = "an explorer only searches for routes, which would give its cave away";

/// Why a table was not written.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("{}", about_file(.path, format!("cannot write it: {cause}")))]
    Io { path: PathBuf, cause: io::Error },
    #[error("the table was cancelled")]
    Cancelled,
}

/// What a search's table leaves out, if anything.
pub fn caveat<W: Puzzle>(found: &Finding<W>) -> Option<String> {
    let kept: u64 = found.trace.expansions().len() as u64;
    let why: &str = if found.trace.is_sampled() {
        "the trace was sampled"
    } else if kept < found.report.expanded {
        "the trace follows a part of its work"
    } else {
        return None;
    };
    Some(format!(
        "the table has {} of the {} expansions of {}, because {why}",
        thousands(kept),
        thousands(found.report.expanded.max(found.trace.steps())),
        found.entrant.title()
    ))
}

/// Writes a row for each expansion, search after search. `progress` is told the share that is
/// done, and may cancel. The file is not touched until the last row is made.
pub fn save<W: Puzzle>(
    world: &W,
    findings: &[Arc<Finding<W>>],
    path: &Path,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), TableError> {
    let cannot_write = |cause: io::Error| TableError::Io {
        path: path.to_owned(),
        cause,
    };
    let names: Vec<&str> = value_names(findings);
    let mut table: csv::Writer<Vec<u8>> = csv::Writer::from_writer(BYTE_ORDER_MARK.into());
    table
        .write_record([&BEFORE_VALUES[..], &names, &AFTER_VALUES].concat())
        .map_err(|cause| cannot_write(cause.into()))?;
    let expansions = findings.iter().flat_map(|found| {
        let numbered = (1..).zip(found.trace.expansions());
        numbered.map(move |(turn, &id)| (found, turn, id))
    });
    let count: usize = expansions.clone().count();
    for (done, (found, turn, id)) in expansions.enumerate() {
        if done % ROWS_A_REPORT == 0 && progress(done as f32 / count as f32).is_break() {
            return Err(TableError::Cancelled);
        }
        table
            .write_record(row(world, found, turn, id, &names))
            .map_err(|cause| cannot_write(cause.into()))?;
    }
    table
        .into_inner()
        .map_err(|error| error.into_error())
        .and_then(|bytes| write_atomically(path, &bytes))
        .map_err(cannot_write)
}

/// Of the values that any of the agents goes by.
fn value_names<W: Puzzle>(findings: &[Arc<Finding<W>>]) -> Vec<&'static str> {
    let mut names: Vec<&str> = Vec::new();
    for found in findings {
        let first: Option<&RecordId> = found.trace.expansions().first();
        for (name, _) in first.map_or(Vec::new(), |&id| reasons::values(found, id)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// `turn` counts the expansions that were kept, from 1.
fn row<W: Puzzle>(
    world: &W,
    found: &Finding<W>,
    turn: u64,
    id: RecordId,
    names: &[&str],
) -> Vec<String> {
    let trace: &Trace = &found.trace;
    let record: &Record = trace.record(id);
    // A program may expand one node several times.
    let step: u64 = match trace.turn(turn) {
        Some(_) => turn,
        None => record.expanded_at().unwrap_or_default(),
    };
    let is_sample: bool = trace.is_sampled() && trace.turn(step).is_none();
    let unless_sample = |cell: String| if is_sample { String::new() } else { cell };
    let number = |id: RecordId| (id + 1).to_string();
    let values: Vec<(&str, String)> = reasons::values(found, id);
    let value = |name: &&str| {
        let named: Option<&(&str, String)> = values.iter().find(|value| value.0 == *name);
        named.map(|value| value.1.clone()).unwrap_or_default()
    };
    let limit: Option<f64> = trace.pass(step).and_then(|pass| pass.limit_at(step));
    let mut cells: Vec<String> = vec![
        as_text(&found.entrant.title()),
        step.to_string(),
        unless_sample(number(id)),
        record.parent.map(number).unwrap_or_default(),
        as_text(&world.name_of(record.glimpse.place)),
        as_text(&world.word_position(&record.glimpse)),
        as_text(&move_to(world, trace, id).unwrap_or_default()),
    ];
    cells.extend(names.iter().map(value));
    cells.extend([
        unless_sample(trace.sizes(step)[0].to_string()),
        (trace.pass_index(step) + 1).to_string(),
        limit.map(reasons::number).unwrap_or_default(),
        if is_sample { "yes" } else { "no" }.to_owned(),
        as_text(&reasons::why_taken(world, found, step)),
    ]);
    cells
}
