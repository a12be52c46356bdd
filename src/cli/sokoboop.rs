//! `searchlight sokoboop`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::source::with_warnings_told;
use super::{CommandResult, ExitStatus, Failure, complain};
use crate::library::{self, Format, Opened, Pack};
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::Dir;
use crate::worlds::{Agent, AgentReport, Choice, Level, Outcome, Puzzle, Sokoban, WorldKind};

/// The arguments of `searchlight sokoboop`.
#[derive(clap::Args)]
pub struct Sokoboop {
    /// [default: standard input]
    file: Option<PathBuf>,
    #[arg(long, hide = true, value_parser = ["sokoban"])]
    world: Option<String>,
}

impl Sokoboop {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let file: Option<PathBuf> = self.file.filter(|file| file.as_os_str() != "-");
        let name: PathBuf = file.clone().unwrap_or("standard input".into());
        let unreadable = |cause| Failure::UnreadableInput {
            file: name.clone(),
            cause,
        };
        let opened: Opened = match &file {
            Some(file) => library::open_file(file, Some(WorldKind::Sokoban))?,
            None => library::read_stream(io::stdin(), Format::Boop, &name).map_err(unreadable)?,
        };
        let pack: Pack = with_warnings_told(opened);
        let Level::Sokoban(level) = pack.entries[0].playable().map_err(unreadable)? else {
            return Err(Failure::WrongWorld {
                file: name,
                number: 1,
                wanted: WorldKind::Sokoban,
            });
        };
        let report: AgentReport<Dir> = level.solve(
            &level.start(),
            Choice::of::<Sokoban>(Agent::FewestMoves),
            &Budget::seconds(60),
            &mut Unobserved,
        );
        match report.status {
            Outcome::Solved => writeln!(out, "{}", report.plan.len())?,
            Outcome::GaveUp(stop) => {
                complain(&format!(
                    "{}: the search gave up: {}",
                    name.display(),
                    stop.describe()
                ));
                return Ok(ExitStatus::Unsolved);
            }
            _ => writeln!(out, "-1")?,
        }
        Ok(ExitStatus::Done)
    }
}
