//! The arguments that choose who is shown on a slide: one agent, or a race.

use std::str::FromStr;
use std::sync::Arc;

use clap::ValueEnum;

use super::choosing::{Player, Tuning};
use super::failure::{Failure, ValueError};
use super::own::{Naming, Own, OwnFiles};
use super::signals;
use crate::own::Entrant;
use crate::play::{Finding, LANES, line_up};
use crate::search::Budget;
use crate::worlds::{Agent, Choice, Heuristic, Puzzle};

/// One lane of `--race`, such as `astar:manhattan` or `bfs:no-pruning`.
#[derive(Clone)]
struct Lane {
    agent: Agent,
    tuning: Tuning,
}

impl FromStr for Lane {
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
    agent: Option<Agent>,
    /// Two to four agents side by side, as in bfs,astar:manhattan,astar:no-pruning [default: a
    /// lesson's, or the usual ones]. Programs and scripts join them
    #[arg(long, value_name = "AGENTS", num_args = 0..=1, value_delimiter = ',', conflicts_with = "agent")]
    race: Option<Vec<Lane>>,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    own: OwnFiles,
}

impl Field {
    pub fn is_race(&self) -> bool {
        self.race.is_some()
    }

    /// Whether any of these arguments was given.
    pub fn is_given(&self) -> bool {
        let is_tuned: bool = self.tuning.heuristic.is_some() || self.tuning.no_pruning;
        self.agent.is_some() || self.is_race() || is_tuned || self.own.is_given()
    }

    /// For showing one agent's moves.
    pub fn player(&self) -> Result<Player, Failure> {
        Player::new(self.agent, self.tuning, self.open_own()?)
    }

    fn open_own(&self) -> Result<Own, Failure> {
        let own: Own = self.own.open(Naming::Short)?;
        own.end_on_signal()?;
        Ok(own)
    }

    /// Runs each agent from the level's start. `named` are a lesson's own agents.
    pub fn search<W: Puzzle>(
        &self,
        world: &W,
        named: &[Choice],
        budget: impl Fn() -> Budget,
    ) -> Result<Vec<Arc<Finding<W>>>, Failure> {
        let entrants: Vec<Entrant> = match &self.race {
            Some(lanes) => self.racers(world, named, lanes)?,
            None if self.own.is_given() => vec![self.player()?.entrant(world)?],
            None => vec![self.lone_choice(world, named)?.into()],
        };
        let run = |entrant: Entrant| {
            let found: Finding<W> = Finding::of(world, &world.start(), entrant, &budget());
            signals::halt_if_signalled();
            Arc::new(found)
        };
        Ok(entrants.into_iter().map(run).collect())
    }

    fn lone_choice<W: Puzzle>(&self, world: &W, named: &[Choice]) -> Result<Choice, Failure> {
        let is_meant = |choice: &&Choice| {
            choice.suits(world) && self.agent.is_none_or(|agent| agent == choice.agent)
        };
        let usual: Choice = Choice::of::<W>(self.agent.unwrap_or_default());
        let base: Choice = named.iter().find(is_meant).copied().unwrap_or(usual);
        self.tuning.check(base.agent)?;
        Ok(self.tuning.applied_to(world, base)?)
    }

    /// The lanes that were named, or else as many of the usual ones as the user's own leave room for.
    fn racers<W: Puzzle>(
        &self,
        world: &W,
        named: &[Choice],
        lanes: &[Lane],
    ) -> Result<Vec<Entrant>, Failure> {
        let tuned = |agent: Agent| self.tuning.choice(world, agent);
        let own: Vec<Entrant> = self.open_own()?.entrants::<W>(tuned)?;
        let mut usual: Vec<Choice> = Vec::new();
        if lanes.is_empty() {
            usual = line_up(world, named);
            usual.truncate(LANES.end().saturating_sub(own.len()));
        }
        let count: usize = usual.len() + lanes.len() + own.len();
        if !LANES.contains(&count) {
            return Err(Failure::RaceSize(count));
        }
        let mut racers: Vec<Entrant> = Vec::new();
        for base in usual {
            racers.push(self.tuning.applied_to(world, base)?.into());
        }
        for Lane { agent, tuning } in lanes {
            tuning.check(*agent)?;
            racers.push(tuning.applied_to(world, tuned(*agent)?)?.into());
        }
        racers.extend(own);
        Ok(racers)
    }
}
