//! The agents and heuristics by name, and what each one promises.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Puzzle, WorldKind};
use crate::search::{self, Meter, Observer, Priority, Problem, Report};

const WEIGHT: f32 = 3.0;

/// A way to find a plan. [`Agent::description`] tells each one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Agent {
    #[default]
    Auto,
    Bfs,
    Dfs,
    Ucs,
    Greedy,
    Astar,
    WeightedAstar,
    Idastar,
    Bidirectional,
    FewestMoves,
    FewestPushes,
    Cautious,
    Gambler,
    /// Stands for a user's program. Neither a file nor `--agent` can name it.
    #[value(skip)]
    #[serde(skip)]
    Program,
}

/// What an optimal agent has the least of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    Moves,
    Pushes,
    Cost,
}

impl Objective {
    pub fn promise(self) -> &'static str {
        match self {
            Objective::Moves => "fewest moves",
            Objective::Pushes => "fewest pushes",
            Objective::Cost => "least cost",
        }
    }
}

impl Agent {
    /// `auto`, and the agents that run on any [`Problem`].
    pub(super) const GENERAL: [Agent; 8] = {
        use Agent::*;
        [Auto, Bfs, Dfs, Ucs, Greedy, Astar, WeightedAstar, Idastar]
    };

    pub fn title(self) -> &'static str {
        self.about().0
    }

    pub fn description(self) -> &'static str {
        self.about().1
    }

    fn about(self) -> (&'static str, &'static str) {
        match self {
            Agent::Auto => ("Automatic", "The best choice for this world."),
            Agent::Bfs => (
                "Breadth-first",
                "Tries all one-move plans, then all two-move plans… Fewest moves.",
            ),
            Agent::Dfs => (
                "Depth-first",
                "Follows one way to its end before it tries another. Any plan.",
            ),
            Agent::Ucs => (
                "Uniform-cost",
                "Takes the lowest g, the cost so far, first. Least cost.",
            ),
            Agent::Greedy => (
                "Greedy",
                "Takes the lowest h, the guess at what is left, first. Any plan.",
            ),
            Agent::Astar => (
                "A*",
                "Takes the lowest g + h first. Least cost, if h never guesses too high.",
            ),
            Agent::WeightedAstar => (
                "Weighted A*",
                "Takes the lowest g + 3h first. Quicker than A*, but any plan.",
            ),
            Agent::Idastar => (
                "IDA*",
                "Dives again and again under a rising limit on g + h. Least cost, as A*.",
            ),
            Agent::Bidirectional => (
                "Bidirectional",
                "Spreads from both ends until they meet. Fewest moves.",
            ),
            Agent::FewestMoves => (
                "Fewest moves",
                "A* from push to push, counting every step. Fewest moves.",
            ),
            Agent::FewestPushes => (
                "Fewest pushes",
                "A* from push to push, with walking free. Fewest pushes.",
            ),
            Agent::Cautious => (
                "Cautious",
                "Enters only squares that it has proved safe. Never dies.",
            ),
            Agent::Gambler => (
                "Gambler",
                "Takes a risk when the odds pay. Best mean score, but it can die.",
            ),
            Agent::Program => (
                "Your agent",
                "A program of your own, which runs with your rights.",
            ),
        }
    }

    pub fn takes_heuristic(self) -> bool {
        matches!(
            self,
            Agent::Greedy | Agent::Astar | Agent::WeightedAstar | Agent::Idastar | Agent::Program
        )
    }

    /// What no plan has less of than this agent's, when its report says that it is optimal.
    pub fn objective<W: Puzzle>(self, world: &W) -> Objective {
        match self {
            Agent::FewestPushes => Objective::Pushes,
            Agent::Ucs | Agent::Astar | Agent::Idastar => Objective::Cost,
            Agent::Auto if world.has_costs() => Objective::Cost,
            _ => Objective::Moves,
        }
    }

    /// What a best-first agent orders its frontier by.
    pub fn priority(self) -> Priority {
        match self {
            Agent::Ucs | Agent::Bfs | Agent::Dfs | Agent::Bidirectional => Priority::Cost,
            Agent::Greedy => Priority::Estimate,
            Agent::WeightedAstar => Priority::Weighted(WEIGHT),
            _ => Priority::Sum,
        }
    }
}

/// A way to guess the cost that is left. [`Heuristic::description`] tells each one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum Heuristic {
    Matching,
    NearestGoal,
    #[value(name = "my_own", alias = "my-own")]
    MyOwn,
    Lanterns,
    Manhattan,
    Euclidean,
    HalfBlind,
    NoWrap,
    Landmarks,
    Zero,
    /// Stands for a user's script. Neither a file nor `--heuristic` can name it.
    #[value(skip)]
    #[serde(skip)]
    Script,
}

impl Heuristic {
    pub fn title(self) -> &'static str {
        self.about().0
    }

    pub fn description(self) -> &'static str {
        self.about().1
    }

    fn about(self) -> (&'static str, &'static str) {
        match self {
            Heuristic::Matching => (
                "Box matching",
                "Pushes needed if each box gets a goal of its own. Never too high.",
            ),
            Heuristic::NearestGoal => (
                "Nearest goal",
                "Pushes from each box to its nearest goal. Never too high.",
            ),
            Heuristic::MyOwn => (
                "Through the gap",
                "Manhattan, by way of a gap in the floor above. Never too high.",
            ),
            Heuristic::Lanterns => (
                "Lanterns",
                "Through the gap, and by way of every dark lantern. Never too high.",
            ),
            Heuristic::Manhattan => (
                "Manhattan",
                "Rows plus columns, round the edge if shorter. Never too high.",
            ),
            Heuristic::Euclidean => (
                "Euclidean",
                "The straight line, round the edge if shorter. Never too high.",
            ),
            Heuristic::HalfBlind => (
                "Half blind",
                "Manhattan on the left half, 0 on the right. Never too high, but inconsistent.",
            ),
            Heuristic::NoWrap => (
                "No wrap",
                "Rows plus columns, forgetting that the edges join. Can be too high.",
            ),
            Heuristic::Landmarks => (
                "Landmarks",
                "Compares distances to a few far-off rooms. Never too high.",
            ),
            Heuristic::Zero => (
                "Zero",
                "No guess at all, which leaves the search blind. Never too high.",
            ),
            Heuristic::Script => (
                "Your heuristic",
                "A script of your own. It may be too high.",
            ),
        }
    }

    pub fn never_overestimates(self) -> bool {
        !matches!(self, Heuristic::NoWrap | Heuristic::Script)
    }
}

macro_rules! display_as_on_the_command_line {
    ($($name:ty),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.to_possible_value().map_or(Ok(()), |value| out.pad(value.get_name()))
            }
        }
    )*};
}
display_as_on_the_command_line!(Agent, Heuristic, WorldKind, super::wumpus::Rules);

/// Why an agent or a heuristic does not suit a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChoiceError {
    #[error("the agent {agent} cannot play this {} level; these can: {}", .world.name(), list(.offered))]
    WrongAgent {
        agent: Agent,
        world: WorldKind,
        offered: Vec<Agent>,
    },
    #[error("{} agents take no heuristic", .0.name())]
    NoHeuristics(WorldKind),
    #[error("{heuristic} is no {} heuristic; these are: {}", .world.name(), list(.offered))]
    WrongHeuristic {
        heuristic: Heuristic,
        world: WorldKind,
        offered: &'static [Heuristic],
    },
}

fn list(names: &[impl ToString]) -> String {
    let names: Vec<String> = names.iter().map(ToString::to_string).collect();
    names.join(", ")
}

/// An agent, and the heuristic that it uses if it takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub agent: Agent,
    pub heuristic: Heuristic,
    /// The switch for leaving out positions that are seen to be lost. See [`Choice::is_pruning`].
    #[serde(default = "on", skip_serializing_if = "is_on")]
    pub prunes: bool,
}

fn on() -> bool {
    true
}

fn is_on(switch: &bool) -> bool {
    *switch
}

impl Choice {
    pub fn new(agent: Agent, heuristic: Heuristic) -> Self {
        Self {
            agent,
            heuristic,
            prunes: true,
        }
    }

    #[must_use]
    pub fn pruning(self, prunes: bool) -> Self {
        Self { prunes, ..self }
    }

    /// Whatever the switch says, `auto` prunes and nothing is kept from a program.
    pub fn is_pruning(self) -> bool {
        match self.agent {
            Agent::Auto => true,
            Agent::Program => false,
            _ => self.prunes,
        }
    }

    /// The heuristic that the world itself works out: none, where a script does that.
    pub(super) fn built_in_heuristic(self) -> Heuristic {
        match self.heuristic {
            Heuristic::Script => Heuristic::Zero,
            heuristic => heuristic,
        }
    }

    /// Whether the switch can change this search. Outside Sokoban only a heuristic sees dead ends.
    pub fn can_switch_pruning<W: Puzzle>(self) -> bool {
        use Heuristic::*;
        let sees_dead_ends: bool =
            self.agent.takes_heuristic() && matches!(self.heuristic, MyOwn | Lanterns | Landmarks);
        let is_settled: bool = matches!(self.agent, Agent::Auto | Agent::Program);
        !is_settled && (sees_dead_ends || W::KIND == WorldKind::Sokoban)
    }

    /// An agent with the world's default heuristic.
    pub fn of<W: Puzzle>(agent: Agent) -> Self {
        Self::new(
            agent,
            W::HEURISTICS.first().copied().unwrap_or(Heuristic::Zero),
        )
    }

    /// The choice, or what this level offers in its place.
    pub fn checked<W: Puzzle>(
        world: &W,
        agent: Agent,
        heuristic: Option<Heuristic>,
    ) -> Result<Self, ChoiceError> {
        let offered: Vec<Agent> = world.agents();
        if !offered.contains(&agent) {
            return Err(ChoiceError::WrongAgent {
                agent,
                world: W::KIND,
                offered,
            });
        }
        match heuristic {
            None => Ok(Self::of::<W>(agent)),
            Some(heuristic) if W::HEURISTICS.contains(&heuristic) => {
                Ok(Self::new(agent, heuristic))
            }
            Some(_) if W::HEURISTICS.is_empty() => Err(ChoiceError::NoHeuristics(W::KIND)),
            Some(heuristic) => Err(ChoiceError::WrongHeuristic {
                heuristic,
                world: W::KIND,
                offered: W::HEURISTICS,
            }),
        }
    }

    /// Whether a version 1 pack cannot hold it.
    pub fn needs_version_2(self) -> bool {
        !self.prunes || matches!(self.heuristic, Heuristic::Lanterns | Heuristic::HalfBlind)
    }

    pub fn suits<W: Puzzle>(self, world: &W) -> bool {
        world.agents().contains(&self.agent)
            && (W::HEURISTICS.is_empty() || W::HEURISTICS.contains(&self.heuristic))
    }

    /// Such as "A* · Manhattan", where the agent and the heuristic go by these names.
    pub fn title_with(self, agent: &str, heuristic: &str) -> String {
        let is_switched_off: bool = !self.is_pruning() && self.agent != Agent::Program;
        let mut parts: Vec<&str> = vec![agent];
        parts.extend(self.agent.takes_heuristic().then_some(heuristic));
        parts.extend(is_switched_off.then_some("no pruning"));
        parts.join(" · ")
    }

    /// Runs one of [`Agent::GENERAL`], with `auto` as A*. An optimal plan is so in the agent's
    /// [`Agent::objective`].
    pub fn run<P: Problem>(
        self,
        problem: &mut P,
        meter: Meter,
        observer: &mut impl Observer,
    ) -> Report<P::Action> {
        let admissible = self.heuristic.never_overestimates();
        match self.agent {
            Agent::Bfs => search::breadth_first(problem, meter, observer).optimal_if(true),
            Agent::Dfs => search::depth_first(problem, meter, observer),
            Agent::Idastar => search::ida_star(problem, meter, observer).optimal_if(admissible),
            agent => {
                let priority = agent.priority();
                let optimal =
                    priority == Priority::Cost || (priority == Priority::Sum && admissible);
                search::best_first(problem, priority, meter, observer).optimal_if(optimal)
            }
        }
    }
}
