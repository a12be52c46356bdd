//! `searchlight compare`.

use std::io::Write;

use super::record::{SolveRecord, json_line};
use super::source::{Limits, OneLevel};
use super::{CommandResult, ExitStatus};
use crate::library::Pack;
use crate::text::thousands;
use crate::worlds::{Choice, Level, Puzzle, with_world};

/// The arguments of `searchlight compare`.
#[derive(clap::Args)]
pub struct Compare {
    #[command(flatten)]
    level: OneLevel,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object an agent
    #[arg(long)]
    json: bool,
}

const HEADINGS: [&str; 7] = [
    "Agent",
    "Result",
    "Plan",
    "Optimal",
    "Nodes",
    "Peak frontier",
    "Time",
];

fn row(
    [agent, result, plan, optimal, nodes, frontier, time]: [&str; 7],
    has_costs: bool,
) -> String {
    let room: usize = if has_costs {
        "fewest moves".len()
    } else {
        "Optimal".len()
    };
    format!(
        "{agent:<15} {result:<10} {plan:>24} {optimal:>room$} {nodes:>12} {frontier:>13} {time:>9}"
    )
}

impl Compare {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (pack, level): (Pack, Level) = self.level.open_with_goal()?;
        let title: &str = &pack.entries[self.level.level - 1].title;
        with_world!(&level, world => self.compare(&**world, title, out))
    }

    fn compare<W: Puzzle>(&self, world: &W, title: &str, out: &mut impl Write) -> CommandResult {
        if !self.json {
            writeln!(out, "{}", row(HEADINGS, world.has_costs()))?;
        }
        let mut exit: ExitStatus = ExitStatus::Done;
        for agent in world.agents() {
            let record: SolveRecord =
                SolveRecord::of(world, Choice::of::<W>(agent), &self.limits.budget())
                    .named(self.level.level, title);
            let plan: String = record.moves.map_or("-".to_owned(), |moves| {
                crate::worlds::counts(moves, record.tally)
            });
            let nodes: String = thousands(record.expanded);
            let frontier: String = thousands(record.peak_frontier as u64);
            let optimal: &str = record.promise("yes").unwrap_or("-");
            let time: String = format!("{:.3} s", record.seconds);
            let cells: [&str; 7] = [
                &agent.to_string(),
                record.status,
                &plan,
                optimal,
                &nodes,
                &frontier,
                &time,
            ];
            let line: String = if self.json {
                json_line(&record)
            } else {
                row(cells, world.has_costs())
            };
            writeln!(out, "{line}")?;
            exit = exit.max(record.exit());
        }
        Ok(exit)
    }
}
