//! The marks as JSON and as CSV.

use std::io::{self, Write};

use serde::Serialize;

use crate::library::{Pack, as_text};
use crate::own::grade::Mark;

/// One submission on one level.
#[derive(Serialize)]
pub struct Record<'a> {
    submission: &'a str,
    pub level: usize,
    pub title: &'a str,
    #[serde(flatten)]
    pub mark: &'a Mark,
}

const COLUMNS: [&str; 15] = [
    "submission",
    "level",
    "title",
    "status",
    "fault",
    "reason",
    "expanded",
    "seconds",
    "cost",
    "best_cost",
    "score",
    "correct",
    "admissible",
    "consistent",
    "counterexample",
];

impl<'a> Record<'a> {
    pub fn list(submission: &'a str, pack: &'a Pack, marks: &'a [Mark]) -> Vec<Self> {
        (1..)
            .zip(&pack.entries)
            .zip(marks)
            .map(|((level, entry), mark)| Self {
                submission,
                level,
                title: &entry.title,
                mark,
            })
            .collect()
    }

    fn cells(&self) -> [String; COLUMNS.len()] {
        let mark: &Mark = self.mark;
        let words = |words: Option<&str>| as_text(words.unwrap_or_default());
        [
            as_name(self.submission),
            self.level.to_string(),
            as_name(self.title),
            mark.status.to_owned(),
            words(mark.fault.as_deref()),
            words(mark.reason),
            mark.expanded.to_string(),
            mark.seconds.to_string(),
            or_blank(mark.cost),
            or_blank(mark.best_cost),
            or_blank(mark.score),
            or_blank(mark.correct),
            or_blank(mark.admissible),
            or_blank(mark.consistent),
            words(mark.counterexample.as_deref()),
        ]
    }
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A spreadsheet would also take a name such as 0042, 1e5 or 3/12 for a number or a date.
fn as_name(name: &str) -> String {
    let name: String = as_text(name);
    let is_numeral = |mark: char| mark.is_ascii_digit() || ".,:/-%eE ".contains(mark);
    if name.contains(|mark: char| mark.is_ascii_digit()) && name.chars().all(is_numeral) {
        format!("'{name}")
    } else {
        name
    }
}

pub fn write_csv(records: &[Record], has_header: bool, out: &mut impl Write) -> io::Result<()> {
    // Quotes keep a cell whole in a spreadsheet that splits at semicolons, too.
    let mut table: csv::Writer<Vec<u8>> = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    if has_header {
        table.write_record(COLUMNS)?;
    }
    for record in records {
        table.write_record(record.cells())?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}
