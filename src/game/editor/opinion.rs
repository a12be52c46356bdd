//! What one search makes of a level, and which search comes next.

use bevy::prelude::*;

use crate::play::Way;
use crate::search::Budget;
use crate::worlds::{Agent, Design, Difficulty, Fault, Verdict};

/// A [`Verdict`] without its moves, and so the same for every world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    Solvable {
        moves: usize,
        /// Where some moves cost more than 1.
        cost: Option<usize>,
        is_optimal: bool,
        difficulty: Difficulty,
    },
    OnlyByLuck,
    Impossible,
    #[default]
    Unknown,
}

impl Finding {
    fn of<W: Design>(world: &W, verdict: &Verdict<W::Action>) -> Self {
        match *verdict {
            Verdict::Solvable {
                ref plan,
                is_optimal,
                difficulty,
            } => Finding::Solvable {
                moves: plan.len(),
                cost: world
                    .has_costs()
                    .then(|| world.spent_on(&world.start(), plan)),
                is_optimal,
                difficulty,
            },
            Verdict::OnlyByLuck(_) => Finding::OnlyByLuck,
            Verdict::Impossible => Finding::Impossible,
            Verdict::Unknown => Finding::Unknown,
        }
    }

    pub fn par(self) -> Option<u32> {
        match self {
            Finding::Solvable { moves, cost, .. } => Some(cost.unwrap_or(moves) as u32),
            _ => None,
        }
    }
}

/// What one judge makes of a level.
#[derive(Component)]
pub struct Opinion {
    pub warnings: Vec<Fault>,
    pub finding: Finding,
    pub plan: String,
    pub solution: Way,
    /// Another search may find a plan, or a shorter one.
    pub is_worth_another: bool,
}

/// What a judge is asked.
pub struct Hearing {
    /// How many have answered. After the world's own judges comes the fallback.
    pub judge: usize,
    pub is_playable: bool,
    /// The plan that an earlier judge found.
    pub plan: Option<String>,
}

impl Opinion {
    pub fn of<W: Design>(world: &W, hearing: &Hearing, budget: &Budget) -> Self {
        let verdict: Verdict<W::Action> = match W::JUDGES.get(hearing.judge) {
            _ if !hearing.is_playable => Verdict::Unknown,
            Some(&agent) => world.judge(agent, budget),
            None => fall_back(world, hearing.plan.as_deref(), budget),
        };
        let judges_heard: usize = hearing.judge + 1;
        let is_worth_another: bool = match verdict {
            Verdict::Solvable { is_optimal, .. } => !is_optimal && judges_heard < W::JUDGES.len(),
            Verdict::Unknown => {
                hearing.is_playable && W::IS_OPEN && judges_heard == W::JUDGES.len()
            }
            Verdict::OnlyByLuck(_) | Verdict::Impossible => false,
        };
        let plan: Option<&[W::Action]> = verdict.plan();
        Self {
            warnings: world.warnings(),
            finding: Finding::of(world, &verdict),
            plan: plan.map_or_else(String::new, |plan| world.write_plan(&world.start(), plan)),
            solution: plan.map_or_else(Way::default, |plan| Way::of(world, plan)),
            is_worth_another,
        }
    }
}

/// The optimal search could not finish, so this shortens the plan in hand or looks for any plan.
fn fall_back<W: Design>(world: &W, known: Option<&str>, budget: &Budget) -> Verdict<W::Action> {
    let plan: Vec<W::Action> = match known.and_then(|text| world.winning_plan(text)) {
        Some(plan) => world.improve(&world.start(), plan, budget),
        None => match world.judge(Agent::Greedy, budget) {
            Verdict::Solvable { plan, .. } => plan,
            other => return other,
        },
    };
    Verdict::Solvable {
        plan,
        is_optimal: false,
        difficulty: Difficulty::Hard,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worlds::{Mud, Nario, Sokoban, seeded};

    /// Hears the judges in turn, and gives the optimal one no time.
    fn last_word<W: Design>(world: &W) -> Opinion {
        let mut plan = None;
        for judge in 0.. {
            let is_optimal_judge = judge + 1 == W::JUDGES.len();
            let budget = Budget::seconds(60);
            if is_optimal_judge {
                budget.cancel();
            }
            let hearing = Hearing {
                judge,
                is_playable: true,
                plan: plan.clone(),
            };
            let opinion = Opinion::of(world, &hearing, &budget);
            if !opinion.is_worth_another {
                return opinion;
            }
            plan = opinion.finding.par().map(|_| opinion.plan).or(plan);
        }
        unreachable!("the range has no end")
    }

    fn read<W: Design>(text: &str) -> W {
        let pack = crate::tests::pack(text);
        W::clone(W::of_level(pack.entries[0].playable().unwrap()).unwrap())
    }

    fn falls_back<W: Design>(world: &W) {
        let opinion = last_word(world);
        let is_unproved = matches!(
            opinion.finding,
            Finding::Solvable {
                is_optimal: false,
                ..
            }
        );
        assert!(is_unproved, "{}: {:?}", W::NAME, opinion.finding);
        assert!(world.winning_plan(&opinion.plan).is_some());
    }

    #[test]
    fn a_search_that_cannot_finish_gives_way_to_an_unproved_par() {
        falls_back(&Sokoban::generate(&mut seeded(1), Difficulty::Medium));
        // A small search is over before it first looks at its budget, so these two are long.
        let floors = "........\n====.===\n........\n.=======\n".repeat(490);
        falls_back(&read::<Nario>(&format!("#.......\n{floors}@.......")));
        let room = |id| format!("(id: {id}, exits: [(dir: e, to: {})]),", id + 1);
        let rooms: String = (1..5000).map(room).collect();
        falls_back(&read::<Mud>(&format!(
            "(version: 1, levels: [(board: Mud(quest: (room: 5000), rooms: [{rooms} (id: 5000)]))])"
        )));
    }
}
