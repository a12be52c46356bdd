//! `searchlight compare`.

use std::io::Write;

use serde::Serialize;

use super::choosing::Tuning;
use super::own::{Naming, Own, OwnFiles, agent_name};
use super::record::{SolveRecord, json_line};
use super::source::{Limits, OneLevel};
use super::{CommandResult, ExitStatus};
use crate::library::{Entry, Pack};
use crate::own::Entrant;
use crate::text::{one_line, thousands};
use crate::worlds::{Agent, Choice, ChoiceError, Level, Objective, Puzzle, counts, with_world};

/// The arguments of `searchlight compare`.
#[derive(clap::Args)]
pub struct Compare {
    #[command(flatten)]
    level: OneLevel,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    own: OwnFiles,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object a row
    #[arg(long)]
    json: bool,
}

const HEADINGS: [&str; 9] = [
    "Agent",
    "Result",
    "Plan",
    "Optimal",
    "Nodes",
    "Peak frontier",
    "Time",
    "Peak held",
    "Heuristic",
];

/// Of the first column, unless a program has a longer name.
const AGENT_WIDTH: usize = 15;

fn line(width: usize, cells: [&str; 9]) -> String {
    let [
        agent,
        result,
        plan,
        optimal,
        nodes,
        frontier,
        time,
        held,
        heuristic,
    ] = cells;
    let outcome: String = format!("{agent:<width$} {result:<10} {plan:>24} {optimal:>13}");
    format!("{outcome} {nodes:>12} {frontier:>13} {time:>9} {held:>12}  {heuristic}")
}

/// One search.
#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    record: SolveRecord,
    /// The level names this agent, with this heuristic.
    lesson: bool,
}

impl Row {
    fn in_words<W: Puzzle>(&self, world: &W, choice: Choice, width: usize) -> String {
        let record: &SolveRecord = &self.record;
        let plan: Option<String> = record.moves.map(|moves| counts(moves, record.tally));
        // Where every move costs 1, the least cost is the fewest moves.
        let optimal: Option<Objective> = record.optimal_in.map(|objective| match objective {
            Objective::Cost if !world.has_costs() => Objective::Moves,
            objective => objective,
        });
        let heuristic: &str = match &record.heuristic {
            Some(heuristic) => heuristic,
            None if choice.agent == Agent::Auto && !W::HEURISTICS.is_empty() => "its own choice",
            None => "none",
        };
        let is_switched_off: bool = !record.pruning && !W::HEURISTICS.is_empty();
        let pruning: &str = if is_switched_off { ", no pruning" } else { "" };
        let lesson: &str = if self.lesson { " (lesson)" } else { "" };
        let row: String = line(
            width,
            [
                &record.agent,
                record.status,
                plan.as_deref().unwrap_or("-"),
                optimal.map_or("-", Objective::promise),
                &thousands(record.expanded),
                &thousands(record.peak_frontier as u64),
                &format!("{:.3} s", record.seconds),
                &thousands(record.peak_held as u64),
                &format!("{heuristic}{pruning}{lesson}"),
            ],
        );
        match &record.fault {
            Some(fault) => format!("{row}\n    {}", one_line(fault)),
            None => row,
        }
    }
}

impl Compare {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (pack, level): (Pack, Level) = self.level.open_with_goal()?;
        let entry: &Entry = &pack.entries[self.level.level - 1];
        with_world!(&level, world => self.compare(&**world, entry, out))
    }

    fn compare<W: Puzzle>(&self, world: &W, entry: &Entry, out: &mut impl Write) -> CommandResult {
        let own: Own = self.own.open(Naming::Path)?;
        own.end_on_signal()?;
        let choices: Vec<Choice> = self.choices(world, &entry.agents)?;
        let mut entrants: Vec<Entrant> = choices.into_iter().map(Entrant::from).collect();
        entrants.extend(own.entrants::<W>(|agent| self.tuning.choice(world, agent))?);
        let names = entrants.iter().map(|it| agent_name(it).chars().count());
        let width: usize = names.fold(AGENT_WIDTH, usize::max);
        if !self.json {
            writeln!(out, "{}", line(width, HEADINGS))?;
        }
        let mut exit: ExitStatus = ExitStatus::Done;
        for entrant in &entrants {
            let choice: Choice = entrant.choice();
            let row: Row = Row {
                record: SolveRecord::of(world, entrant, &self.limits.budget())
                    .named(self.level.level, &entry.title),
                lesson: entry.agents.iter().any(|&it| plain::<W>(it) == choice),
            };
            let line: String = if self.json {
                json_line(&row)
            } else {
                row.in_words(world, choice, width)
            };
            writeln!(out, "{line}")?;
            exit = exit.max(row.record.exit());
        }
        Ok(exit)
    }

    /// Every agent that applies, in each of the ways that the level names it.
    fn choices<W: Puzzle>(&self, world: &W, named: &[Choice]) -> Result<Vec<Choice>, ChoiceError> {
        let mut choices: Vec<Choice> = Vec::new();
        for agent in world.agents() {
            let mut ways: Vec<Choice> = named.iter().copied().map(plain::<W>).collect();
            ways.retain(|way| way.agent == agent && way.suits(world));
            if ways.is_empty() {
                ways.push(Choice::of::<W>(agent));
            }
            for way in ways {
                let choice: Choice = plain::<W>(self.tuning.applied_to(world, way)?);
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            }
        }
        Ok(choices)
    }
}

/// Without a heuristic that the agent does not take, so that equal searches are equal choices.
fn plain<W: Puzzle>(choice: Choice) -> Choice {
    if choice.agent.takes_heuristic() {
        choice
    } else {
        Choice::of::<W>(choice.agent).pruning(choice.is_pruning())
    }
}
