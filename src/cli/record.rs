//! What an agent made of one level, as `solve` and `compare` print it.

use serde::Serialize;

use super::own::agent_name;
use super::{ExitStatus, signals};
use crate::library::PackSolution;
use crate::own::{Entrant, Program};
use crate::search::{Budget, Unobserved};
use crate::text::{counted, thousands};
use crate::worlds::{
    Agent, AgentReport, Choice, Heuristic, Objective, Outcome, Puzzle, Tally, WorldKind, spent,
};

const INVALID: &str = "invalid";

/// One line of `--json`.
#[derive(Default, Serialize)]
pub struct SolveRecord {
    level: usize,
    title: String,
    pub status: &'static str,
    pub agent: String,
    /// Null for an agent that takes none, or chooses its own.
    pub heuristic: Option<String>,
    pub pruning: bool,
    plan: Option<String>,
    pub moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pushes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    /// Null where there is no plan, and left out in a world that keeps a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Option<usize>>,
    optimal: bool,
    pub optimal_in: Option<Objective>,
    pub expanded: u64,
    pub peak_frontier: usize,
    pub peak_held: usize,
    pub seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    /// A program's file name: a saved solution should not tell where its author keeps it.
    #[serde(skip)]
    signature: Option<String>,
    #[serde(skip)]
    why: Option<&'static str>,
    #[serde(skip)]
    pub tally: Option<Tally>,
}

impl SolveRecord {
    pub fn of<W: Puzzle>(world: &W, entrant: &Entrant, budget: &Budget) -> Self {
        let choice: Choice = entrant.choice();
        let start: W::State = world.start();
        let report: AgentReport<W::Action> = entrant.solve(world, &start, budget, &mut Unobserved);
        signals::halt_if_signalled();
        let plan: Option<&Vec<W::Action>> =
            Some(&report.plan).filter(|plan| report.is_solved() || !plan.is_empty());
        let tally: Option<Tally> =
            plan.and_then(|plan| world.tally(&world.replay(&start, plan).ok()?));
        Self {
            status: report.status.word(),
            agent: agent_name(entrant),
            signature: entrant.program().map(Program::name),
            heuristic: heuristic_of::<W>(entrant),
            pruning: choice.is_pruning() && choice.agent != Agent::Program,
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
            cost: reports_cost(W::KIND).then(|| plan.map(|plan| spent(plan.len(), tally))),
            tally,
            optimal: report.optimal,
            optimal_in: report.optimal.then(|| choice.agent.objective(world)),
            expanded: report.expanded,
            peak_frontier: report.peak_frontier,
            peak_held: report.peak_held,
            seconds: report.seconds(),
            why: report.status.reason(),
            fault: report.fault,
            ..Self::default()
        }
    }

    pub fn invalid(world: WorldKind, agent: String, fault: String) -> Self {
        Self {
            status: INVALID,
            agent,
            pruning: true,
            cost: reports_cost(world).then_some(None),
            fault: Some(fault),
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

    /// Scripts rely on the bare word, so only a level with costs says more.
    fn promise(&self) -> Option<&'static str> {
        Some(match (self.optimal_in?, self.tally) {
            (objective, Some(Tally::Cost(_))) => objective.promise(),
            _ => "optimal",
        })
    }

    pub fn exit(&self) -> ExitStatus {
        match self.status {
            INVALID => ExitStatus::Invalid,
            status if status == Outcome::Solved.word() => ExitStatus::Done,
            _ => ExitStatus::Unsolved,
        }
    }

    /// The plan under its agent's name, if it wins.
    pub fn solution(&self) -> Option<PackSolution> {
        let is_solved: bool = self.status == Outcome::Solved.word();
        Some(PackSolution {
            name: self.signature.clone().unwrap_or_else(|| self.agent.clone()),
            plan: self.plan.clone().filter(|_| is_solved)?,
        })
    }

    pub fn in_words(&self) -> String {
        let details: [Option<String>; 5] = [
            self.fault.clone().or(self.why.map(str::to_owned)),
            self.moves.map(|moves| counted(moves, "move", "moves")),
            self.tally.map(|tally| tally.to_string()),
            self.promise().map(str::to_owned),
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

fn heuristic_of<W: Puzzle>(entrant: &Entrant) -> Option<String> {
    if let Some(script) = entrant.script() {
        return Some(script.name().to_owned());
    }
    let choice: Choice = entrant.choice();
    let heuristic: Heuristic = match choice.agent {
        Agent::FewestMoves | Agent::FewestPushes => Heuristic::Matching,
        agent if agent.takes_heuristic() && !W::HEURISTICS.is_empty() => choice.heuristic,
        _ => return None,
    };
    Some(heuristic.to_string())
}

fn reports_cost(world: WorldKind) -> bool {
    world != WorldKind::Wumpus
}

pub fn json_line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("records are plain data")
}
