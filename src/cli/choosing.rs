//! The arguments that choose agents.

use std::str::FromStr;
use std::sync::Arc;

use clap::ValueEnum;

use super::failure::{Failure, ValueError};
use crate::play::{Finding, LANES, line_up};
use crate::search::Budget;
use crate::worlds::{Agent, Choice, ChoiceError, Heuristic, Puzzle};

/// How an agent searches.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Tuning {
    /// [default: the world's best]
    #[arg(long, ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// Search positions that are seen to be lost, too
    #[arg(long)]
    no_pruning: bool,
}

impl Tuning {
    /// Refuses a switch that the one agent of a command would ignore.
    pub fn check(self, agent: Agent) -> Result<(), Failure> {
        if self.no_pruning && agent == Agent::Auto {
            return Err(Failure::AutoPrunes);
        }
        Ok(())
    }

    pub fn choice<W: Puzzle>(self, world: &W, agent: Agent) -> Result<Choice, ChoiceError> {
        self.applied_to(world, Choice::of::<W>(agent))
    }

    /// What is not asked for stays as `base` has it.
    pub fn applied_to<W: Puzzle>(self, world: &W, base: Choice) -> Result<Choice, ChoiceError> {
        Choice::checked(world, base.agent, self.heuristic)?;
        let choice: Choice = Choice {
            heuristic: self.heuristic.unwrap_or(base.heuristic),
            ..base
        };
        let is_switched_off: bool = self.no_pruning && choice.can_switch_pruning::<W>();
        Ok(choice.pruning(base.prunes && !is_switched_off))
    }
}

/// One lane of `--race`, such as `astar:manhattan` or `bfs:no-pruning`.
#[derive(Clone)]
struct Entrant {
    agent: Agent,
    tuning: Tuning,
}

impl FromStr for Entrant {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        let mut words = text.split(':').map(str::trim);
        let agent: Agent = Agent::from_str(words.next().unwrap_or_default(), true)
            .map_err(|_| ValueError::Entrant)?;
        let mut tuning: Tuning = Tuning::default();
        for word in words {
            match Heuristic::from_str(word, true) {
                Ok(heuristic) if tuning.heuristic.is_none() => tuning.heuristic = Some(heuristic),
                _ if word.eq_ignore_ascii_case("no-pruning") => tuning.no_pruning = true,
                _ => return Err(ValueError::Entrant),
            }
        }
        Ok(Self { agent, tuning })
    }
}

/// One agent, or a race.
#[derive(clap::Args)]
pub struct Field {
    /// [default: auto; for a search, a lesson's first]
    #[arg(long, ignore_case = true)]
    pub agent: Option<Agent>,
    /// Two to four agents side by side, as in bfs,astar:manhattan,astar:no-pruning [default: a
    /// lesson's, or the usual ones]
    #[arg(long, value_name = "AGENTS", num_args = 0..=1, value_delimiter = ',', conflicts_with = "agent")]
    race: Option<Vec<Entrant>>,
    #[command(flatten)]
    pub tuning: Tuning,
}

impl Field {
    pub fn is_race(&self) -> bool {
        self.race.is_some()
    }

    /// Whether any of these arguments was given.
    pub fn is_given(&self) -> bool {
        let is_tuned: bool = self.tuning.heuristic.is_some() || self.tuning.no_pruning;
        self.agent.is_some() || self.is_race() || is_tuned
    }

    /// Runs each agent from the level's start. `named` are a lesson's own agents.
    pub fn search<W: Puzzle>(
        &self,
        world: &W,
        named: &[Choice],
        budget: impl Fn() -> Budget,
    ) -> Result<Vec<Arc<Finding<W>>>, Failure> {
        let run = |choice: Choice| Arc::new(Finding::of(world, &world.start(), choice, &budget()));
        Ok(self.choices(world, named)?.into_iter().map(run).collect())
    }

    fn choices<W: Puzzle>(&self, world: &W, named: &[Choice]) -> Result<Vec<Choice>, Failure> {
        let tuned = |base: Choice| self.tuning.applied_to(world, base).map_err(Failure::from);
        match self.race.as_deref() {
            None => {
                let is_meant = |choice: &&Choice| {
                    choice.suits(world) && self.agent.is_none_or(|agent| agent == choice.agent)
                };
                let usual: Choice = Choice::of::<W>(self.agent.unwrap_or_default());
                let base: Choice = named.iter().find(is_meant).copied().unwrap_or(usual);
                self.tuning.check(base.agent)?;
                Ok(vec![tuned(base)?])
            }
            Some([]) => line_up(world, named).into_iter().map(tuned).collect(),
            Some(entrants) if LANES.contains(&entrants.len()) => {
                let choice = |Entrant { agent, tuning }: &Entrant| {
                    tuning.check(*agent)?;
                    let base: Choice = tuned(Choice::of::<W>(*agent))?;
                    Ok(tuning.applied_to(world, base)?)
                };
                entrants.iter().map(choice).collect()
            }
            Some(entrants) => Err(Failure::RaceSize(entrants.len())),
        }
    }
}
