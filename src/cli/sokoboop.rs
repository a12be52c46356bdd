//! `searchlight sokoboop`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{CommandResult, ExitStatus, complain};
use crate::library::{self, Format};
use crate::search::{Budget, Status, Unobserved};
use crate::worlds::{Agent, Choice, Level, Puzzle, Sokoban, WorldKind};

#[derive(clap::Args)]
pub struct Sokoboop {
    /// [default: standard input]
    file: Option<PathBuf>,
    #[arg(long, hide = true, value_parser = ["sokoban"])]
    world: Option<String>,
}

impl Sokoboop {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let file = self.file.filter(|file| file.as_os_str() != "-");
        let name = file.as_ref().map_or("standard input".to_owned(), |file| {
            file.display().to_string()
        });
        let pack = match &file {
            Some(file) => library::open(file, Some(WorldKind::Sokoban))?,
            None => library::read_stream(io::stdin(), Format::Boop)
                .map_err(|error| error.in_file(&name))?,
        };
        let Level::Sokoban(level) = pack.entries[0]
            .playable()
            .map_err(|error| error.in_file(&name))?
        else {
            return Err(format!("{name}: level 1 is no Sokoban level").into());
        };
        let report = level.solve(
            &level.start(),
            Choice::of::<Sokoban>(Agent::FewestMoves),
            &Budget::seconds(60),
            &mut Unobserved,
        );
        match report.status {
            Status::Solved => writeln!(out, "{}", report.plan.len())?,
            Status::GaveUp(stop) => {
                complain(&format!("{name}: the search gave up: {}", stop.describe()));
                return Ok(ExitStatus::Unsolved);
            }
            _ => writeln!(out, "-1")?,
        }
        Ok(ExitStatus::Done)
    }
}
