//! `searchlight grade`.

mod records;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use records::Record;
use table::Summary;

use super::own::{Naming, is_script, open_program, open_script};
use super::record::json_line;
use super::source::{Limits, RouteOptions, Source, with_goal};
use super::{CommandResult, ExitStatus, Failure, complain, signals};
use crate::library::{Entry, Pack};
use crate::own::ErrorLog;
use crate::own::grade::{Grading, Mark, Submission};
use crate::search::Budget;
use crate::text::ReadError;
use crate::worlds::Level;

/// The arguments of `searchlight grade`.
#[derive(clap::Args)]
#[command(mut_arg("file", |file| file.value_name("PACK").index(1)))]
#[command(mut_arg("threads", |flag| flag.hide(true)))]
pub struct Grade {
    #[command(flatten)]
    source: Source,
    /// A .rhai file is a heuristic for astar. Any other is a program, and runs with your rights
    #[arg(value_name = "SUBMISSION", index = 2, required = true)]
    submissions: Vec<PathBuf>,
    #[command(flatten)]
    route: RouteOptions,
    #[command(flatten)]
    limits: Limits,
    /// How many submissions run at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    /// Print one JSON object for each submission on each level
    #[arg(long)]
    json: bool,
    /// Print the same for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Grade {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let pack: Pack = self.source.open()?;
        let levels: Vec<Result<Level, String>> = (1..)
            .zip(&pack.entries)
            .map(|(number, entry)| self.level(number, entry))
            .collect();
        let submissions: Vec<Submission> = self.submissions.iter().map(|it| open(it)).collect();
        signals::end_programs_on_signal()?;

        let steps: usize = Grading::steps(levels.len(), submissions.len());
        let progress: ProgressBar = ProgressBar::new(steps as u64);
        progress.enable_steady_tick(Duration::from_millis(250));
        let jobs: usize = self.jobs.map_or_else(Budget::cores, usize::from);
        let jobs: usize = jobs.min(submissions.len());
        let grading: Grading = Grading {
            levels: &levels,
            jobs,
            budget: &|| self.limits.budget_among(jobs),
            step_done: &|| progress.inc(1),
        };
        let mut summaries: Vec<Summary> = Vec::new();
        grading.run(&submissions, |index, marks| {
            signals::halt_if_signalled();
            let name: String = self.submissions[index].to_string_lossy().into_owned();
            progress.suspend(|| self.print(&name, &pack, &marks, index == 0, out))?;
            summaries.push(Summary::of(&name, &marks));
            Ok(())
        })?;
        progress.finish_and_clear();
        if !self.json && !self.csv {
            table::write_summaries(&summaries, out)?;
        }
        Ok(ExitStatus::Done)
    }

    /// A level that cannot be played is complained of once, and not once a submission.
    fn level(&self, number: usize, entry: &Entry) -> Result<Level, String> {
        let level: Result<Level, ReadError> = entry
            .playable()
            .and_then(|level| self.route.applied_to(level))
            .and_then(with_goal);
        level.map_err(|error| {
            complain(&self.source.about_level(number, &error));
            error.cause
        })
    }

    fn print(
        &self,
        submission: &str,
        pack: &Pack,
        marks: &[Mark],
        is_first: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let records: Vec<Record> = Record::list(submission, pack, marks);
        if self.json {
            records
                .iter()
                .try_for_each(|record| writeln!(out, "{}", json_line(record)))
        } else if self.csv {
            records::write_csv(&records, is_first, out)
        } else {
            table::write_marks(submission, &records, out)
        }
    }
}

/// What a program writes to its standard error is not passed on: many run at once.
fn open(path: &Path) -> Submission {
    let opened: Result<Submission, Failure> = if is_script(path) {
        open_script(path, Naming::Path).map(Submission::Script)
    } else {
        open_program(path, ErrorLog::default()).map(Submission::Program)
    };
    opened.unwrap_or_else(|error| Submission::Unreadable(error.to_string()))
}
