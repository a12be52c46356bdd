//! `searchlight check`.

use std::io::{BufWriter, Write};

use serde::Serialize;

use super::solve::json_line;
use super::source::Source;
use super::{CommandResult, ExitStatus, complain};
use crate::worlds::WorldKind;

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
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (pack, mut out, mut exit) =
            (self.source.open()?, BufWriter::new(out), ExitStatus::Done);
        for (level, entry) in (1..).zip(&pack.entries) {
            let error = entry.playable().err();
            let (title, author, fault) = (
                &entry.title,
                pack.author_of(entry),
                error.as_ref().map(ToString::to_string),
            );
            if self.json {
                writeln!(
                    out,
                    "{}",
                    json_line(&CheckRecord {
                        level,
                        title,
                        author,
                        world: entry.world,
                        valid: fault.is_none(),
                        fault
                    })
                )?;
            } else {
                let credit = if author.is_empty() {
                    String::new()
                } else {
                    format!(" by {author}")
                };
                writeln!(
                    out,
                    "{level} \"{title}\"{credit} ({}): {}",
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
