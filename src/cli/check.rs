//! `searchlight check`.

use std::io::{BufWriter, Write};

use serde::Serialize;

use super::record::json_line;
use super::source::Source;
use super::{CommandResult, ExitStatus, complain};
use crate::library::Pack;
use crate::text::ReadError;
use crate::worlds::WorldKind;

/// The arguments of `searchlight check`.
#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    source: Source,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct CheckRecord<'a> {
    level: usize,
    title: &'a str,
    author: &'a str,
    world: WorldKind,
    valid: bool,
    fault: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    par_unproved: bool,
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let pack: Pack = self.source.open()?;
        let mut out: BufWriter<_> = BufWriter::new(out);
        let mut exit: ExitStatus = ExitStatus::Done;
        for (level, entry) in (1..).zip(&pack.entries) {
            let error: Option<ReadError> = entry.playable().err();
            let title: &str = &entry.title;
            let author: &str = pack.author_of(entry);
            let fault: Option<String> = error.as_ref().map(ToString::to_string);
            if self.json {
                let record: CheckRecord = CheckRecord {
                    level,
                    title,
                    author,
                    world: entry.world,
                    valid: fault.is_none(),
                    fault,
                    par_unproved: entry.proof().is_unproved(),
                };
                writeln!(out, "{}", json_line(&record))?;
            } else {
                let credit: String = if author.is_empty() {
                    String::new()
                } else {
                    format!(" by {author}")
                };
                let caveat: String = match entry.par.filter(|_| entry.proof().is_unproved()) {
                    Some(par) => entry.proof().qualify(format!("; par {par}")),
                    None => String::new(),
                };
                writeln!(
                    out,
                    "{level} \"{title}\"{credit} ({}): {}{caveat}",
                    entry.world,
                    fault.as_deref().unwrap_or("valid")
                )?;
            }
            if let Some(error) = error {
                out.flush()?;
                complain(&self.source.about_level(level, &error));
                exit = ExitStatus::Invalid;
            }
        }
        out.flush()?;
        Ok(exit)
    }
}
