//! `searchlight solve`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::choosing::{Player, Tuning};
use super::failure::ValueError;
use super::own::{Naming, OwnFiles};
use super::record::{SolveRecord, json_line};
use super::source::{Limits, RouteOptions, Source, with_goal};
use super::{CommandResult, ExitStatus, complain};
use crate::library::{self, Entry, Pack};
use crate::own::Entrant;
use crate::text::ReadError;
use crate::worlds::{Agent, ChoiceError, Level, Puzzle, with_world};

/// The arguments of `searchlight solve`.
#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    /// One level or a range [default: all]
    #[arg(long, value_name = "N|A-B", value_parser = range)]
    level: Option<RangeInclusive<usize>>,
    /// [default: auto; with a script, astar]
    #[arg(long, ignore_case = true)]
    agent: Option<Agent>,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    own: OwnFiles,
    #[command(flatten)]
    route: RouteOptions,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    /// Write the whole collection with the solutions added: .ron, or for Sokoban .sok, .xsb or .txt
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    out: Option<PathBuf>,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, ValueError> {
    let (first, last): (&str, &str) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(ValueError::LevelRange),
    }
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let player: Player = Player::new(self.agent, self.tuning, self.own.open(Naming::Path)?)?;
        player.own.end_on_signal()?;
        let mut pack: Pack = self.source.open()?;
        let numbers: RangeInclusive<usize> = self.level.clone().unwrap_or(1..=pack.entries.len());
        let first: usize = self.source.index(&pack, *numbers.start())?;
        let last: usize = self.source.index(&pack, *numbers.end())?;
        if let Some(path) = &self.out {
            library::check_room_for_solutions(&pack, path)?;
        }
        let entries: &mut [Entry] = &mut pack.entries[first..=last];
        let outcome: CommandResult = self.solve_all(&player, numbers, entries, out);
        // What was solved is kept even if standard output has closed.
        if let Some(path) = &self.out {
            library::export(&pack, path, false)?;
        }
        outcome
    }

    fn solve_all(
        &self,
        player: &Player,
        numbers: RangeInclusive<usize>,
        entries: &mut [Entry],
        out: &mut impl Write,
    ) -> CommandResult {
        let progress: ProgressBar = if player.own.has_program() {
            // A bar would be drawn over what the program writes to its standard error.
            ProgressBar::hidden()
        } else {
            ProgressBar::new(entries.len() as u64)
        };
        let mut exit: ExitStatus = ExitStatus::Done;
        for (number, entry) in numbers.zip(entries) {
            progress.tick();
            let record: SolveRecord = self.solve(player, entry).unwrap_or_else(|error| {
                progress.suspend(|| complain(&self.source.about_level(number, &error)));
                SolveRecord::invalid(entry.world, player.name(), error.cause)
            });
            let record: SolveRecord = record.named(number, &entry.title);
            if let Some(solution) = record.solution() {
                entry.add_solution(solution);
            }
            let line: String = if self.json {
                json_line(&record)
            } else {
                record.in_words()
            };
            progress.suspend(|| writeln!(out, "{line}"))?;
            progress.inc(1);
            exit = exit.max(record.exit());
        }
        progress.finish_and_clear();
        Ok(exit)
    }

    fn solve(&self, player: &Player, entry: &Entry) -> Result<SolveRecord, ReadError> {
        let level: Level = with_goal(self.route.applied_to(entry.playable()?)?)?;
        with_world!(&level, world => self.solve_world(player, &**world))
            .map_err(|error| ReadError::new(error.to_string()))
    }

    fn solve_world<W: Puzzle>(
        &self,
        player: &Player,
        world: &W,
    ) -> Result<SolveRecord, ChoiceError> {
        let entrant: Entrant = player.entrant(world)?;
        Ok(SolveRecord::of(world, &entrant, &self.limits.budget()))
    }
}
