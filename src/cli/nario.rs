//! `searchlight nario`.

use std::io::{BufWriter, Write};

use super::source::Source;
use super::{CommandResult, ExitStatus, complain};
use crate::library::Pack;
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::Dir;
use crate::worlds::{
    Agent, AgentReport, Choice, Heuristic, Level, Outcome, Puzzle, WorldKind, nario,
};

/// The arguments of `searchlight nario`.
#[derive(clap::Args)]
pub struct NarioCommand {
    #[command(flatten)]
    source: Source,
    /// manhattan, euclidean, my_own, lanterns, no-wrap or zero
    #[arg(ignore_case = true, hide_possible_values = true)]
    heuristic: Heuristic,
}

impl NarioCommand {
    pub fn run(mut self, out: &mut impl Write) -> CommandResult {
        self.source.world = Some(WorldKind::Nario);
        let pack: Pack = self.source.open()?;
        let Level::Nario(level) = pack.entries[0]
            .playable()
            .map_err(|error| self.source.unplayable(1, error))?
        else {
            return Err(self.source.wrong_world(1, WorldKind::Nario));
        };
        let choice: Choice = Choice::checked(&**level, Agent::Astar, Some(self.heuristic))?;
        let mut state: nario::Ascent = level.start();
        let report: AgentReport<Dir> =
            level.solve(&state, choice, &Budget::seconds(60), &mut Unobserved);
        let mut out: BufWriter<_> = BufWriter::new(out);
        match report.status {
            Outcome::Solved => {}
            Outcome::GaveUp(stop) => {
                complain(
                    &self
                        .source
                        .about(format!("the search gave up: {}", stop.describe())),
                );
                return Ok(ExitStatus::Unsolved);
            }
            _ => writeln!(out, "NO PATH")?,
        }
        for (index, dir) in report.plan.into_iter().enumerate() {
            state = level.apply(&state, dir)?;
            if index > 0 {
                writeln!(out)?;
            }
            writeln!(out, "{}", nario::format::draw(level, state.footing))?;
        }
        out.flush()?;
        Ok(ExitStatus::Done)
    }
}
