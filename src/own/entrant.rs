//! Whoever is handed a level: a built-in agent or a user's program, with any heuristic.

use super::{Program, Script};
use crate::search::{Budget, Observer};
use crate::worlds::{Agent, AgentReport, Choice, Heuristic, Puzzle};

/// A [`Choice`], with the program or the script that it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    choice: Choice,
    program: Option<Program>,
    script: Option<Script>,
}

impl From<Choice> for Entrant {
    fn from(choice: Choice) -> Self {
        Self {
            choice,
            program: None,
            script: None,
        }
    }
}

impl Entrant {
    /// The program takes the agent's place. It is served every move, with no pruning.
    #[must_use]
    pub fn with_program(mut self, program: Program) -> Self {
        self.choice.agent = Agent::Program;
        self.program = Some(program);
        self
    }

    /// The script takes the heuristic's place.
    #[must_use]
    pub fn with_script(mut self, script: Script) -> Self {
        self.choice.heuristic = Heuristic::Script;
        self.script = Some(script);
        self
    }

    /// Keeps the program and the script only where `choice` still stands for them.
    #[must_use]
    pub fn with_choice(self, choice: Choice) -> Self {
        Self {
            choice,
            program: self.program.filter(|_| choice.agent == Agent::Program),
            script: self
                .script
                .filter(|_| choice.heuristic == Heuristic::Script),
        }
    }

    pub fn choice(&self) -> Choice {
        self.choice
    }

    pub fn program(&self) -> Option<&Program> {
        self.program.as_ref()
    }

    pub fn script(&self) -> Option<&Script> {
        self.script.as_ref()
    }

    /// Whether the user wrote the agent, or the heuristic that guides it.
    pub fn is_own(&self) -> bool {
        self.program.is_some() || (self.script.is_some() && self.choice.agent.takes_heuristic())
    }

    pub fn agent_title(&self) -> String {
        let built_in = || self.choice.agent.title().to_owned();
        self.program().map_or_else(built_in, Program::name)
    }

    pub fn heuristic_title(&self) -> &str {
        self.script()
            .map_or(self.choice.heuristic.title(), Script::name)
    }

    /// The agent and its heuristic, with a program and a script by their own names.
    pub fn title(&self) -> String {
        self.choice
            .title_with(&self.agent_title(), self.heuristic_title())
    }

    /// The choice to run, if no program or script has a part in the search.
    pub fn built_in<W: Puzzle>(&self) -> Option<Choice> {
        match (self.program(), self.script()) {
            (None, None) => Some(self.choice),
            (None, Some(_)) if !self.choice.agent.takes_heuristic() => {
                Some(Choice::of::<W>(self.choice.agent).pruning(self.choice.prunes))
            }
            _ => None,
        }
    }

    /// Plans from a position, as [`Puzzle::solve`] does.
    pub fn solve<W: Puzzle>(
        &self,
        world: &W,
        from: &W::State,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<W::Action> {
        let script: Option<&Script> = self
            .script()
            .filter(|_| self.choice.agent.takes_heuristic());
        match (self.program(), script) {
            (Some(program), _) => program.solve(world, from, self.choice, script, budget, observer),
            (None, Some(script)) => script.solve(world, from, self.choice, budget, observer),
            (None, None) => {
                let choice: Choice = self.built_in::<W>().unwrap_or(self.choice);
                world.solve(from, choice, budget, observer)
            }
        }
    }
}
