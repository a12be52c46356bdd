//! Judging candidates until one is as hard as was asked for.

use std::cmp::Ordering;

use super::{Aim, Generate, Made, Miss, Recipe, Wishes};
use crate::search::{Budget, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Difficulty, Outcome, Random, Verdict, seeded};

const MOST_CANDIDATES: u32 = 300;
/// After this many that meet the wishes but not the difficulty, the nearest will do.
const MOST_MISSES: u32 = 100;
/// Few enough that the editor's verdict on a level comes well within its time.
const NODES_A_SEARCH: u64 = 60_000;
const NODES_IN_ALL: u64 = 1_000_000;
const MOST_EFFORT: u32 = 10;
const FAILURES_A_STEP: u32 = 16;

/// A candidate with its verdict.
struct Judged<W> {
    world: W,
    par: u32,
    difficulty: Difficulty,
}

/// A level of the recipe's difficulty or else the nearest, if any meets the wishes.
pub fn sift<W: Generate>(recipe: Recipe, wishes: Wishes, budget: &Budget) -> Option<Made> {
    let mut budget: Budget = budget.clone();
    budget.nodes = NODES_A_SEARCH;
    let last_node: u64 = budget.progress().0 + NODES_IN_ALL;
    let mut random: Random = seeded(recipe.seed);
    let mut aim: Aim = Aim {
        wishes,
        difficulty: recipe.difficulty,
        effort: [2, 5, 8][recipe.difficulty as usize],
    };
    let mut found: Vec<Judged<W>> = Vec::new();
    let mut failures: u32 = 0;
    for _ in 0..MOST_CANDIDATES {
        let is_spent: bool = budget.progress().0 > last_node || found.len() as u32 >= MOST_MISSES;
        if is_spent || budget.is_cancelled() {
            break;
        }
        let Some(world) = W::candidate(&mut random, &aim, &budget) else {
            failures += 1;
            // More room and more lanterns give a wish more chances, but make the level harder.
            if failures.is_multiple_of(FAILURES_A_STEP) {
                aim.effort = (aim.effort + 1).min(MOST_EFFORT);
            }
            continue;
        };
        let Some(judged) = judge(world, &budget) else {
            aim.effort = aim.effort.saturating_sub(2);
            continue;
        };
        let order: Ordering = judged.difficulty.cmp(&aim.difficulty);
        aim.effort = match order {
            Ordering::Less => (aim.effort + 1).min(MOST_EFFORT),
            Ordering::Equal => aim.effort,
            Ordering::Greater => aim.effort.saturating_sub(1),
        };
        if wishes.greedy_fails && !judged.defeats_greedy(&budget) {
            continue;
        }
        found.push(judged);
        if order == Ordering::Equal {
            break;
        }
    }
    let nearest: Judged<W> = found
        .into_iter()
        .min_by_key(|judged| judged.distance_from(recipe.difficulty))?;
    Some(nearest.into_made(recipe, wishes))
}

/// `None` if it is too much for the solver.
fn judge<W: Generate>(world: W, budget: &Budget) -> Option<Judged<W>> {
    let verdict: Verdict<W::Action> = world.judge(*W::JUDGES.last()?, budget);
    let Verdict::Solvable { difficulty, .. } = verdict else {
        return None;
    };
    Some(Judged {
        par: verdict.par(&world)?,
        world,
        difficulty,
    })
}

impl<W: Generate> Judged<W> {
    /// A search that reaches its limit has shown nothing, and does not count as a failure.
    fn defeats_greedy(&self, budget: &Budget) -> bool {
        let start: W::State = self.world.start();
        let greedy: Choice = Choice::of::<W>(Agent::Greedy);
        let report: AgentReport<W::Action> =
            self.world.solve(&start, greedy, budget, &mut Unobserved);
        match report.status {
            Outcome::Solved => self.world.spent_on(&start, &report.plan) > self.par as usize,
            status => status == Outcome::Unsolvable,
        }
    }

    /// Of levels that are too easy the longest is nearest, and of those too hard the shortest.
    fn distance_from(&self, asked: Difficulty) -> (u8, i64) {
        let par: i64 = i64::from(self.par);
        let grades: u8 = (self.difficulty as u8).abs_diff(asked as u8);
        (grades, if self.difficulty < asked { -par } else { par })
    }

    fn into_made(self, recipe: Recipe, wishes: Wishes) -> Made {
        let true_recipe: Recipe = Recipe {
            difficulty: self.difficulty,
            ..recipe
        };
        let mut agents: Vec<Choice> = Vec::new();
        if wishes.greedy_fails {
            agents.extend([Agent::Greedy, Agent::Astar].map(Choice::of::<W>));
        }
        Made {
            title: format!("{} ({})", true_recipe.title(), wishes.words(W::KIND)),
            level: self.world.into(),
            par: Some(self.par),
            agents,
            miss: (self.difficulty != recipe.difficulty).then_some(Miss {
                asked: recipe.difficulty,
                found: self.difficulty,
            }),
        }
    }
}
