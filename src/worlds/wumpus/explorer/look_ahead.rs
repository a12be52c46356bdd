//! The gambler's choice in any cave once nothing safe is left: expectimax as deep as a fixed
//! amount of work allows, with walking taken as free.

use rustc_hash::FxHashMap;

use super::super::routes::Intent;
use super::super::{
    ARROW_COST, Action, DEATH_COST, Flags, GOLD_PRIZE, Knowledge, Odds, Percept, Percepts, Pose,
    Rules, Squares,
};
use crate::worlds::grid::{Cell, Dir};

/// In the units of [`Odds::work`]; some tens of milliseconds.
const WORK: usize = 300_000;
const MOST_DEPTH: u32 = 8;
const GAMBLES_TRIED: usize = 3;
/// How much of the gold beyond the safe squares is counted as won where the look-ahead ends.
const UNSEEN_GOLD_SHARE: f64 = 0.3;

/// A bounded expectimax search that remembers its decisions.
#[derive(Clone, Default)]
pub struct LookAhead {
    /// Asked again at each step of the walk, or in each game of a tournament.
    decided: FxHashMap<Knowledge, Intent>,
    work: usize,
}

impl LookAhead {
    pub fn best_intent(&mut self, knowledge: &Knowledge) -> Intent {
        let knowledge = knowledge.without_pose();
        if let Some(intent) = self.decided.get(&knowledge) {
            return intent.clone();
        }
        let (_, intent) = best_of(self.weigh(&knowledge));
        if self.decided.len() > 100_000 {
            self.decided.clear();
        }
        self.decided.insert(knowledge, intent.clone());
        intent
    }

    /// Each choice and its value, at the greatest depth that the work allows.
    pub fn weigh(&mut self, knowledge: &Knowledge) -> Vec<(f64, Intent)> {
        let knowledge: Knowledge = knowledge.without_pose();
        let odds: Odds = Odds::of(&knowledge);
        self.work = 0;
        let mut offers: Vec<(f64, Intent)> = self.offers(&knowledge, &odds, 1);
        for depth in 2..=MOST_DEPTH {
            let deeper: Vec<(f64, Intent)> = self.offers(&knowledge, &odds, depth);
            if self.work > WORK {
                break;
            }
            offers = deeper;
        }
        offers
    }

    fn value(&mut self, knowledge: &Knowledge, odds: &Odds, depth: u32) -> f64 {
        let prize = f64::from(GOLD_PRIZE);
        if knowledge.is_on_gold() {
            return prize;
        }
        let safe = Flags::of(knowledge).unwrap_or_default().safe & knowledge.fringe();
        let gold_in = |squares: Squares| squares.iter().map(|cell| odds.gold[cell]).sum::<f64>();
        if depth == 0 || self.work > WORK {
            let unseen_gold = if safe.is_empty() {
                0.0
            } else {
                UNSEEN_GOLD_SHARE * (1.0 - gold_in(safe))
            };
            return prize * (gold_in(safe) + unseen_gold);
        }
        if let Some(cell) = safe.iter().next() {
            return self.after_step(knowledge, odds, cell, depth);
        }
        best_of(self.offers(knowledge, odds, depth)).0
    }

    /// Leaving, each shot and the most promising gambles, with their values.
    fn offers(&mut self, knowledge: &Knowledge, odds: &Odds, depth: u32) -> Vec<(f64, Intent)> {
        let promise = |cell: Cell| odds.gold[cell] - odds.death[cell];
        let mut gambles: Vec<Cell> = knowledge
            .fringe()
            .iter()
            .filter(|&cell| odds.death[cell] < 0.5)
            .collect();
        gambles.sort_by(|&one, &other| promise(other).total_cmp(&promise(one)));
        let mut offers: Vec<(f64, Intent)> = vec![(0.0, Intent::Leave)];
        let mut offer = |value: f64, intent: Intent| offers.push((value, intent));
        for pose in shots(knowledge) {
            let mut fired = Knowledge {
                pose,
                ..knowledge.clone()
            };
            fired.act(Action::Shoot);
            let felt: Percepts = Percepts::default()
                .with(Percept::Stench, knowledge.stenches.contains(pose.at))
                .with(Percept::Glitter, knowledge.glitters.contains(pose.at));
            let (value, _) = self.expected(&fired, odds, felt, &[Percept::Scream], depth);
            offer(value - f64::from(ARROW_COST), Intent::Shoot(vec![pose]));
        }
        for cell in gambles.into_iter().take(GAMBLES_TRIED) {
            offer(
                self.after_step(knowledge, odds, cell, depth),
                Intent::Enter(Squares::of(cell)),
            );
        }
        offers
    }

    fn after_step(&mut self, knowledge: &Knowledge, odds: &Odds, at: Cell, depth: u32) -> f64 {
        let there = Knowledge {
            pose: Pose {
                at,
                ..knowledge.pose
            },
            ..knowledge.clone()
        };
        let possible: &[Percept] = match knowledge.rules {
            Rules::Robot => &[
                Percept::Breeze,
                Percept::Stench,
                Percept::Glitter,
                Percept::Gold,
            ],
            Rules::Classic => &[Percept::Breeze, Percept::Stench, Percept::Glitter],
        };
        let (value, alive) = self.expected(&there, odds, Percepts::default(), possible, depth);
        value - (1.0 - alive) * f64::from(DEATH_COST)
    }

    /// The value summed over each mix of the `possible` percepts, and their chance together.
    fn expected(
        &mut self,
        acted: &Knowledge,
        before: &Odds,
        felt: Percepts,
        possible: &[Percept],
        depth: u32,
    ) -> (f64, f64) {
        let mut value: f64 = 0.0;
        let mut total: f64 = 0.0;
        for mix in 0..1 << possible.len() {
            let mut after = acted.clone();
            after.sense((0..).zip(possible).fold(felt, |felt, (bit, &percept)| {
                felt.with(percept, mix >> bit & 1 == 1)
            }));
            if after.wumpus_sites.is_empty() || after.gold_sites.is_empty() {
                continue;
            }
            let odds = Odds::of(&after);
            let chance = odds.likelihood / before.likelihood;
            self.work += odds.work + 64;
            if chance > 0.0 {
                value += chance * self.value(&after, &odds, depth - 1);
                total += chance;
            }
        }
        (value, total)
    }
}

/// Of equals, the first.
fn best_of(offers: Vec<(f64, Intent)>) -> (f64, Intent) {
    offers
        .into_iter()
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .expect("leaving is always a choice")
}

/// A pose for each line of fire that could hit a Wumpus that has been smelt.
fn shots(knowledge: &Knowledge) -> Vec<Pose> {
    let poses = knowledge
        .stenches
        .iter()
        .flat_map(|at| Dir::ALL.map(|facing| Pose { at, facing }));
    poses
        .filter(|pose| {
            knowledge.has_arrow && knowledge.wumpus_sites.contains(pose.at.step(pose.facing))
        })
        .collect()
}
