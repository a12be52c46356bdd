//! `searchlight solve`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use indicatif::ProgressBar;
use serde::Serialize;

use super::failure::ValueError;
use super::source::{Limits, RouteOptions, Source, with_goal};
use super::{CommandResult, ExitStatus, complain};
use crate::library::{self, Entry, Pack, PackSolution};
use crate::search::{Budget, Unobserved};
use crate::text::{ReadError, counted, thousands};
use crate::worlds::{
    Agent, AgentReport, Choice, ChoiceError, Heuristic, Level, Outcome, Puzzle, Tally, with_world,
};

/// The arguments of `searchlight solve`.
#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    /// One level or a range [default: all]
    #[arg(long, value_name = "N|A-B", value_parser = range)]
    level: Option<RangeInclusive<usize>>,
    #[arg(long, default_value = "auto", ignore_case = true)]
    agent: Agent,
    /// [default: the world's best]
    #[arg(long, ignore_case = true)]
    heuristic: Option<Heuristic>,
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

/// One line of `--json`.
#[derive(Default, Serialize)]
pub struct SolveRecord {
    level: usize,
    title: String,
    pub status: &'static str,
    agent: String,
    plan: Option<String>,
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pushes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    pub optimal: bool,
    pub expanded: u64,
    pub peak_frontier: usize,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    #[serde(skip)]
    why: Option<&'static str>,
}

impl SolveRecord {
    pub fn of<W: Puzzle>(world: &W, choice: Choice, budget: &Budget) -> Self {
        let start: W::State = world.start();
        let report: AgentReport<W::Action> = world.solve(&start, choice, budget, &mut Unobserved);
        let plan: Option<&Vec<W::Action>> =
            Some(&report.plan).filter(|plan| report.is_solved() || !plan.is_empty());
        let tally: Option<Tally> =
            plan.and_then(|plan| world.tally(&world.replay(&start, plan).ok()?));
        Self {
            status: report.status.word(),
            agent: choice.agent.to_string(),
            plan: plan.map(|plan| world.write_plan(&start, plan)),
            moves: plan.map(Vec::len),
            pushes: if let Some(Tally::Pushes(pushes)) = tally {
                Some(pushes)
            } else {
                None
            },
            score: if let Some(Tally::Score(score)) = tally {
                Some(score)
            } else {
                None
            },
            optimal: report.optimal,
            expanded: report.expanded,
            peak_frontier: report.peak_frontier,
            seconds: (report.time.as_secs_f64() * 1e6).round() / 1e6,
            why: report.status.reason(),
            ..Self::default()
        }
    }

    #[must_use]
    pub fn named(self, level: usize, title: &str) -> Self {
        Self {
            level,
            title: title.to_owned(),
            ..self
        }
    }

    pub fn tally(&self) -> Option<Tally> {
        self.pushes
            .map(Tally::Pushes)
            .or(self.score.map(Tally::Score))
    }

    pub fn exit(&self) -> ExitStatus {
        match &self.fault {
            Some(_) => ExitStatus::Invalid,
            None if self.status == Outcome::Solved.word() => ExitStatus::Done,
            None => ExitStatus::Unsolved,
        }
    }

    /// The plan under its agent's name, if it wins.
    fn solution(&self) -> Option<PackSolution> {
        let is_solved: bool = self.status == Outcome::Solved.word();
        Some(PackSolution {
            name: self.agent.clone(),
            plan: self.plan.clone().filter(|_| is_solved)?,
        })
    }

    fn in_words(&self) -> String {
        let details: [Option<String>; 5] = [
            self.fault.clone().or(self.why.map(str::to_owned)),
            self.moves.map(|moves| counted(moves, "move", "moves")),
            self.tally().map(|tally| tally.to_string()),
            self.optimal.then(|| "optimal".to_owned()),
            self.fault.is_none().then(|| {
                format!(
                    "{} expanded in {:.3} s",
                    thousands(self.expanded),
                    self.seconds
                )
            }),
        ];
        let details: Vec<String> = details.into_iter().flatten().collect();
        let plan: String = self
            .plan
            .as_ref()
            .map(|plan| format!("\n{plan}"))
            .unwrap_or_default();
        format!(
            "{} \"{}\": {} ({}){plan}",
            self.level,
            self.title,
            self.status,
            details.join(", ")
        )
    }
}

pub fn json_line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("records are plain data")
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let mut pack: Pack = self.source.open()?;
        let numbers: RangeInclusive<usize> = self.level.clone().unwrap_or(1..=pack.entries.len());
        let first: usize = self.source.index(&pack, *numbers.start())?;
        let last: usize = self.source.index(&pack, *numbers.end())?;
        if let Some(path) = &self.out {
            library::check_room_for_solutions(&pack, path)?;
        }
        let outcome: CommandResult = self.solve_all(numbers, &mut pack.entries[first..=last], out);
        // What was solved is kept even if standard output has closed.
        if let Some(path) = &self.out {
            library::export(&pack, path, false)?;
        }
        outcome
    }

    fn solve_all(
        &self,
        numbers: RangeInclusive<usize>,
        entries: &mut [Entry],
        out: &mut impl Write,
    ) -> CommandResult {
        let progress: ProgressBar = ProgressBar::new(entries.len() as u64);
        let mut exit: ExitStatus = ExitStatus::Done;
        for (number, entry) in numbers.zip(entries) {
            progress.tick();
            let record: SolveRecord = self.solve(entry).unwrap_or_else(|error| {
                progress.suspend(|| complain(&self.source.about_level(number, &error)));
                SolveRecord {
                    status: "invalid",
                    agent: self.agent.to_string(),
                    fault: Some(error.cause),
                    ..SolveRecord::default()
                }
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

    fn solve(&self, entry: &Entry) -> Result<SolveRecord, ReadError> {
        let level: Level = with_goal(self.route.applied_to(entry.playable()?)?)?;
        with_world!(&level, world => self.solve_world(&**world))
            .map_err(|error| ReadError::new(error.to_string()))
    }

    fn solve_world<W: Puzzle>(&self, world: &W) -> Result<SolveRecord, ChoiceError> {
        let choice: Choice = Choice::checked(world, self.agent, self.heuristic)?;
        Ok(SolveRecord::of(world, choice, &self.limits.budget()))
    }
}
