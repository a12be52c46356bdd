//! The marks as a table to read.

use std::io::{self, Write};

use super::records::Record;
use crate::own::grade::Mark;
use crate::text::{one_line, shortened, thousands};

const LEVEL_WIDTH: usize = 24;

fn mark_line(cells: [&str; 9]) -> String {
    let [level, result, cost, best, nodes, time, verdicts @ ..] = cells;
    let run: String = format!("{result:<10} {cost:>10} {best:>5} {nodes:>11} {time:>9}");
    let [correct, admissible, consistent] = verdicts;
    format!("  {level:<LEVEL_WIDTH$} {run}  {correct:<7}  {admissible:<10}  {consistent}")
}

fn yes_or_no(verdict: Option<bool>) -> &'static str {
    match verdict {
        Some(true) => "yes",
        Some(false) => "no",
        None => "-",
    }
}

/// One submission's block. Under a level's row is what went wrong there.
pub fn write_marks(submission: &str, records: &[Record], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", one_line(submission))?;
    let headings: [&str; 9] = [
        "Level",
        "Result",
        "Cost",
        "Best",
        "Nodes",
        "Time",
        "Correct",
        "Admissible",
        "Consistent",
    ];
    writeln!(out, "{}", mark_line(headings))?;
    for record in records {
        let mark: &Mark = record.mark;
        let score: Option<String> = mark.score.map(|score| format!("score {score}"));
        let cost: Option<String> = mark.cost.map(|cost| cost.to_string()).or(score);
        let best: Option<String> = mark.best_cost.map(|cost| cost.to_string());
        let line: String = mark_line([
            &shortened(&format!("{} {}", record.level, record.title), LEVEL_WIDTH),
            mark.status,
            cost.as_deref().unwrap_or("-"),
            best.as_deref().unwrap_or("-"),
            &thousands(mark.expanded),
            &format!("{:.3} s", mark.seconds),
            yes_or_no(mark.correct),
            yes_or_no(mark.admissible),
            yes_or_no(mark.consistent),
        ]);
        writeln!(out, "{line}")?;
        let remarks: [Option<&str>; 3] = [
            mark.fault.as_deref(),
            mark.reason,
            mark.counterexample.as_deref(),
        ];
        for remark in remarks.into_iter().flatten() {
            writeln!(out, "      {}", one_line(remark))?;
        }
    }
    writeln!(out)
}

/// One submission's row of the closing table. Levels that cannot be played are not counted.
pub struct Summary([String; 7]);

impl Summary {
    pub fn of(submission: &str, marks: &[Mark]) -> Self {
        let marks: Vec<&Mark> = marks.iter().filter(|mark| !mark.is_invalid()).collect();
        let failed: usize = marks.iter().filter(|mark| mark.has_failed()).count();
        let seconds: f64 = marks.iter().fold(0.0, |sum, mark| sum + mark.seconds);
        Self([
            one_line(submission),
            share(&marks, |mark| mark.correct),
            failed.to_string(),
            thousands(marks.iter().map(|mark| mark.expanded).sum()),
            format!("{seconds:.3} s"),
            share(&marks, |mark| mark.admissible),
            share(&marks, |mark| mark.consistent),
        ])
    }
}

/// "3 of 4", of the levels on which the question has an answer.
fn share(marks: &[&Mark], verdict: impl Fn(&Mark) -> Option<bool>) -> String {
    let verdicts: Vec<bool> = marks.iter().filter_map(|mark| verdict(mark)).collect();
    let passed: usize = verdicts.iter().filter(|&&has_passed| has_passed).count();
    if verdicts.is_empty() {
        "-".to_owned()
    } else {
        format!("{passed} of {}", verdicts.len())
    }
}

pub fn write_summaries(summaries: &[Summary], out: &mut impl Write) -> io::Result<()> {
    let headings: [&str; 7] = [
        "Submission",
        "Correct",
        "Failed",
        "Nodes",
        "Time",
        "Admissible",
        "Consistent",
    ];
    let headings: Summary = Summary(headings.map(str::to_owned));
    let rows = || std::iter::once(&headings).chain(summaries);
    let names = rows().map(|Summary([name, ..])| name.chars().count());
    let width: usize = names.max().unwrap_or_default().min(60);
    for Summary([name, correct, failed, nodes, time, admissible, consistent]) in rows() {
        let run: String = format!("{correct:>10} {failed:>7} {nodes:>12} {time:>10}");
        writeln!(
            out,
            "{name:<width$} {run} {admissible:>11} {consistent:>11}"
        )?;
    }
    Ok(())
}
