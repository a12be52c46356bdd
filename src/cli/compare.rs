//! `searchlight compare`.

use std::io::Write;

use super::solve::{SolveRecord, json_line};
use super::source::{Limits, OneLevel};
use super::{CommandResult, ExitStatus};
use crate::text::thousands;
use crate::worlds::{Choice, Puzzle, with_world};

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

fn row([agent, result, plan, optimal, nodes, frontier, time]: [&str; 7]) -> String {
    format!("{agent:<15} {result:<10} {plan:>24} {optimal:>7} {nodes:>12} {frontier:>13} {time:>9}")
}

impl Compare {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (pack, level) = self.level.open_with_goal()?;
        with_world!(&level, world => self.compare(&**world, &pack.entries[self.level.level - 1].title, out))
    }

    fn compare<W: Puzzle>(&self, world: &W, title: &str, out: &mut impl Write) -> CommandResult {
        if !self.json {
            writeln!(
                out,
                "{}",
                row([
                    "Agent",
                    "Result",
                    "Plan",
                    "Optimal",
                    "Nodes",
                    "Peak frontier",
                    "Time"
                ])
            )?;
        }
        let mut exit = ExitStatus::Done;
        for agent in world.agents() {
            let record = SolveRecord::of(world, Choice::of::<W>(agent), &self.limits.budget())
                .named(self.level.level, title);
            let plan = record.moves.map_or("-".to_owned(), |moves| {
                crate::worlds::counts(moves, record.tally())
            });
            let [nodes, frontier] = [record.expanded, record.peak_frontier as u64].map(thousands);
            let (optimal, time) = (
                if record.optimal { "yes" } else { "-" },
                format!("{:.3} s", record.seconds),
            );
            let cells = [
                &agent.to_string(),
                record.status,
                &plan,
                optimal,
                &nodes,
                &frontier,
                &time,
            ];
            writeln!(
                out,
                "{}",
                if self.json {
                    json_line(&record)
                } else {
                    row(cells)
                }
            )?;
            exit = exit.max(record.exit());
        }
        Ok(exit)
    }
}
