//! The arguments that choose one agent.

use super::failure::Failure;
use super::own::{Own, agent_name};
use crate::own::Entrant;
use crate::worlds::{Agent, Choice, ChoiceError, Heuristic, Puzzle};

/// How an agent searches.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Tuning {
    /// [default: the world's best]
    #[arg(long, ignore_case = true)]
    pub heuristic: Option<Heuristic>,
    /// Search positions that are seen to be lost, too
    #[arg(long)]
    pub no_pruning: bool,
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
        // No world lists a program among its agents, but it can play wherever `auto` can.
        let listed: Agent = match base.agent {
            Agent::Program => Agent::Auto,
            agent => agent,
        };
        Choice::checked(world, listed, self.heuristic)?;
        let choice: Choice = Choice {
            heuristic: self.heuristic.unwrap_or(base.heuristic),
            ..base
        };
        let is_switched_off: bool = self.no_pruning && choice.can_switch_pruning::<W>();
        Ok(choice.pruning(base.prunes && !is_switched_off))
    }
}

/// The one agent of a command, before it meets a level.
pub struct Player {
    agent: Agent,
    tuning: Tuning,
    pub own: Own,
}

impl Player {
    /// Refuses arguments that contradict each other.
    pub fn new(named: Option<Agent>, tuning: Tuning, own: Own) -> Result<Self, Failure> {
        let agent: Agent = own.agent(named)?;
        tuning.check(agent)?;
        if own.has_script() && tuning.heuristic.is_some() {
            return Err(Failure::TwoHeuristics);
        }
        Ok(Self { agent, tuning, own })
    }

    pub fn entrant<W: Puzzle>(&self, world: &W) -> Result<Entrant, ChoiceError> {
        self.own.check::<W>()?;
        Ok(self.own.entrant(self.tuning.choice(world, self.agent)?))
    }

    pub fn name(&self) -> String {
        agent_name(&self.own.entrant(Choice::new(self.agent, Heuristic::Zero)))
    }
}
