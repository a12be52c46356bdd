//! The best play in a classic cave of up to 4×4, by expectimax over states of knowledge.
//!
//! A state's choices (step onto a new square, fire, leave) and their values do not depend on where
//! the explorer stands, so they are worked out once; only the walk to each depends on the pose.

use std::collections::VecDeque;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::super::routes::Intent;
use super::super::{
    ARROW_COST, DEATH_COST, GOLD_PRIZE, Knowledge, PIT_CHANCE, Pose, Rules, Squares,
};
use crate::worlds::grid::{Cell, Dir};

/// Bit `4 * row + col`.
type Mask = u16;
/// `4 * square + facing`.
type PoseId = usize;
type Walks = [[u8; 64]; 64];

/// A step that kills half the time loses as much as the gold could win.
const LEAST_SURVIVAL: f64 = 0.49;
/// A chance of 1, less room for rounding.
const CERTAIN: f64 = 1.0 - 1e-9;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Belief {
    visited: Mask,
    breezes: Mask,
    /// Empty once the Wumpus is dead.
    wumpus_sites: Mask,
    has_arrow: bool,
}

#[derive(Clone, Copy)]
enum AlternativeKind {
    Step,
    Shoot,
    Climb,
}

#[derive(Clone, Copy)]
struct Alternative {
    from: u8,
    kind: AlternativeKind,
    value: f32,
}

#[derive(Default)]
struct Table {
    side: i32,
    beside: [Mask; 16],
    alternatives: Vec<Alternative>,
    /// For each state, its run of `alternatives` and its index in `walks`.
    beliefs: FxHashMap<Belief, (u32, u32, u32)>,
    walks: Vec<Walks>,
    walks_of: FxHashMap<Mask, u32>,
    pit_chances: FxHashMap<(Mask, Mask), f64>,
}

pub fn covers(knowledge: &Knowledge) -> bool {
    knowledge.rules == Rules::Classic && knowledge.side <= 4
}

/// What is worked out is kept for the life of the process.
fn table_for(knowledge: &Knowledge) -> MutexGuard<'static, Table> {
    static TABLES: LazyLock<[Mutex<Table>; 5]> =
        LazyLock::new(|| std::array::from_fn(|side| Mutex::new(Table::new(side as i32))));
    TABLES[knowledge.side as usize]
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

pub fn best_intent(knowledge: &Knowledge) -> Intent {
    intent_of(table_for(knowledge).best(Belief::of(knowledge), pose_id(knowledge.pose)))
}

/// Each choice, and the score that it can be expected to add.
pub fn weigh(knowledge: &Knowledge) -> Vec<(f64, Intent)> {
    table_for(knowledge)
        .choices(Belief::of(knowledge), pose_id(knowledge.pose))
        .map(|choice| (f64::from(choice.value), intent_of(choice)))
        .collect()
}

fn intent_of(alternative: Alternative) -> Intent {
    let pose = pose_of(alternative.from.into());
    match alternative.kind {
        AlternativeKind::Step => Intent::Enter(Squares::of(pose.at.step(pose.facing))),
        AlternativeKind::Shoot => Intent::Shoot(vec![pose]),
        AlternativeKind::Climb => Intent::Leave,
    }
}

fn pose_id(pose: Pose) -> PoseId {
    (16 * pose.at.row + 4 * pose.at.col) as usize + pose.facing as usize
}

fn pose_of(id: PoseId) -> Pose {
    Pose {
        at: Cell::new(id as i32 / 16, id as i32 / 4 % 4),
        facing: Dir::ALL[id % 4],
    }
}

fn mask(squares: Squares) -> Mask {
    squares
        .iter()
        .fold(0, |mask, cell| mask | 1 << (4 * cell.row + cell.col))
}

fn squares_in(mask: Mask) -> impl Iterator<Item = usize> {
    (0..16).filter(move |square| mask >> square & 1 == 1)
}

impl Belief {
    fn of(knowledge: &Knowledge) -> Self {
        let wumpus_sites = if knowledge.is_wumpus_alive {
            mask(knowledge.wumpus_sites)
        } else {
            0
        };
        Self {
            visited: mask(knowledge.visited),
            breezes: mask(knowledge.breezes),
            wumpus_sites,
            has_arrow: knowledge.has_arrow,
        }
    }
}

impl Table {
    fn new(side: i32) -> Self {
        let beside = std::array::from_fn(|square| {
            mask(Squares::of(pose_of(4 * square).at).beside() & Squares::all(side))
        });
        Self {
            side,
            beside,
            ..Self::default()
        }
    }

    fn ahead(&self, pose: PoseId) -> Option<PoseId> {
        let Pose { at, facing } = pose_of(pose);
        let at = at.step(facing);
        [at.row, at.col]
            .iter()
            .all(|line| (0..self.side).contains(line))
            .then(|| pose_id(Pose { at, facing }))
    }

    fn home(&self) -> std::ops::Range<PoseId> {
        let first = 16 * (self.side as usize - 1);
        first..first + 4
    }

    /// The choices from a pose, each with the walk to it taken off its value.
    fn choices(&mut self, belief: Belief, pose: PoseId) -> impl Iterator<Item = Alternative> {
        let (first, end, walks) = self
            .beliefs
            .get(&belief)
            .copied()
            .unwrap_or_else(|| self.work_out(belief));
        let walk = &self.walks[walks as usize][pose];
        let net = move |alternative: &Alternative| Alternative {
            value: alternative.value - f32::from(walk[usize::from(alternative.from)]),
            ..*alternative
        };
        self.alternatives[first as usize..end as usize]
            .iter()
            .map(net)
    }

    fn best(&mut self, belief: Belief, pose: PoseId) -> Alternative {
        self.choices(belief, pose)
            .reduce(|best, next| if next.value > best.value { next } else { best })
            .expect("leaving is always a choice")
    }

    fn work_out(&mut self, belief: Belief) -> (u32, u32, u32) {
        let poses = squares_in(belief.visited).flat_map(|square| 4 * square..4 * square + 4);
        let is_new = |pose: PoseId| belief.visited >> (pose / 4) & 1 == 0;
        let steps: Vec<(PoseId, PoseId)> = poses
            .filter_map(|pose| Some((pose, self.ahead(pose).filter(|&to| is_new(to))?)))
            .collect();
        let mut steps: Vec<_> = steps
            .into_iter()
            .map(|(from, to)| (from, to, self.arrivals(belief, to / 4)))
            .collect();
        let survival =
            |arrivals: &[(f64, Belief); 4]| arrivals.iter().map(|arrival| arrival.0).sum::<f64>();
        // A safe square costs a few steps and may save a life or the arrow, so it always comes
        // first.
        let has_safe_step = steps.iter().any(|step| survival(&step.2) > CERTAIN);
        let least_survival: f64 = if has_safe_step {
            CERTAIN
        } else {
            LEAST_SURVIVAL
        };
        steps.retain(|step| survival(&step.2) > least_survival);
        let mut alternatives: Vec<Alternative> = self
            .home()
            .map(|from| Alternative {
                from: from as u8,
                kind: AlternativeKind::Climb,
                value: -1.0,
            })
            .collect();
        let gold = 1.0 / f64::from(self.side.pow(2) as u32 - belief.visited.count_ones());
        for (from, to, arrivals) in steps {
            let walks = self.walks_over(belief.visited | 1 << (to / 4)) as usize;
            let way_home = self
                .home()
                .map(|home| self.walks[walks][to][home])
                .min()
                .unwrap_or(0);
            let alive: f64 = survival(&arrivals);
            let won: f64 = f64::from(GOLD_PRIZE - 2 - i32::from(way_home));
            let value = -1.0 - (1.0 - alive) * f64::from(DEATH_COST)
                + alive * gold * won
                + (1.0 - gold) * self.expected(&arrivals, to);
            alternatives.push(Alternative {
                from: from as u8,
                kind: AlternativeKind::Step,
                value: value as f32,
            });
        }
        for from in squares_in(belief.visited)
            .flat_map(|square| 4 * square..4 * square + 4)
            .filter(|_| belief.has_arrow && !has_safe_step)
        {
            let line = std::iter::successors(self.ahead(from), |&pose| self.ahead(pose))
                .fold(0, |line, pose| line | 1 << (pose / 4));
            if belief.wumpus_sites & line != 0 {
                let hit = f64::from((belief.wumpus_sites & line).count_ones())
                    / f64::from(belief.wumpus_sites.count_ones());
                let after = |wumpus_sites| Belief {
                    wumpus_sites,
                    has_arrow: false,
                    ..belief
                };
                let value = self.expected(
                    &[
                        (hit, after(0)),
                        (1.0 - hit, after(belief.wumpus_sites & !line)),
                    ],
                    from,
                ) - f64::from(1 + ARROW_COST);
                alternatives.push(Alternative {
                    from: from as u8,
                    kind: AlternativeKind::Shoot,
                    value: value as f32,
                });
            }
        }
        let entry = (
            self.alternatives.len() as u32,
            (self.alternatives.len() + alternatives.len()) as u32,
            self.walks_over(belief.visited),
        );
        self.alternatives.extend(alternatives);
        self.beliefs.insert(belief, entry);
        entry
    }

    fn expected(&mut self, outcomes: &[(f64, Belief)], pose: PoseId) -> f64 {
        outcomes
            .iter()
            .filter(|(chance, _)| *chance > 0.0)
            .map(|&(chance, belief)| chance * f64::from(self.best(belief, pose).value))
            .sum()
    }

    /// The chance of living through a step onto a square with each mix of breeze and stench.
    fn arrivals(&mut self, belief: Belief, square: usize) -> [(f64, Belief); 4] {
        let here: Mask = 1 << square;
        let before: f64 = self.pit_chance(belief.visited, belief.breezes);
        let visited: Mask = belief.visited | here;
        let near: Mask = self.beside[square];
        let breeze_cases = [belief.breezes, belief.breezes | here]
            .map(|breezes| (self.pit_chance(visited, breezes) / before, breezes));
        let share = |wumpus_sites: Mask| {
            (
                f64::from(wumpus_sites.count_ones()) / f64::from(belief.wumpus_sites.count_ones()),
                wumpus_sites,
            )
        };
        let stench_cases = if belief.wumpus_sites == 0 {
            [(1.0, 0), (0.0, 0)]
        } else {
            [
                share(belief.wumpus_sites & !near & !here),
                share(belief.wumpus_sites & near),
            ]
        };
        std::array::from_fn(|index| {
            let (breeze_chance, breezes) = breeze_cases[index / 2];
            let (stench_chance, wumpus_sites) = stench_cases[index % 2];
            (
                breeze_chance * stench_chance,
                Belief {
                    visited,
                    breezes,
                    wumpus_sites,
                    ..belief
                },
            )
        })
    }

    /// The chance that the visited squares are free of pits and breezy just where they were.
    fn pit_chance(&mut self, visited: Mask, breezes: Mask) -> f64 {
        fn all_met(clues: &[Mask], pits: Mask, clear: Mask) -> f64 {
            let Some(index) = clues.iter().position(|clue| clue & pits == 0) else {
                return 1.0;
            };
            let open = clues[index] & !clear;
            let square: Mask = open & open.wrapping_neg();
            let rest: &[Mask] = &clues[index..];
            match open {
                0 => 0.0,
                _ => {
                    PIT_CHANCE * all_met(rest, pits | square, clear)
                        + (1.0 - PIT_CHANCE) * all_met(rest, pits, clear | square)
                }
            }
        }
        *self
            .pit_chances
            .entry((visited, breezes))
            .or_insert_with(|| {
                let clear = squares_in(visited & !breezes)
                    .fold(visited, |clear, square| clear | self.beside[square]);
                let clues: Vec<Mask> = squares_in(breezes)
                    .map(|square| self.beside[square])
                    .collect();
                (1.0 - PIT_CHANCE).powi(clear.count_ones() as i32) * all_met(&clues, 0, clear)
            })
    }

    /// The index of the table of shortest walks between poses on these squares.
    fn walks_over(&mut self, visited: Mask) -> u32 {
        if let Some(&index) = self.walks_of.get(&visited) {
            return index;
        }
        let moves: [[PoseId; 3]; 64] = std::array::from_fn(|pose| {
            let forward = self
                .ahead(pose)
                .filter(|to| visited >> (to / 4) & 1 == 1)
                .unwrap_or(pose);
            [
                pose / 4 * 4 + (pose + 1) % 4,
                pose / 4 * 4 + (pose + 3) % 4,
                forward,
            ]
        });
        let mut walks: Walks = [[u8::MAX; 64]; 64];
        let mut queue: VecDeque<PoseId> = VecDeque::new();
        for from in squares_in(visited).flat_map(|square| 4 * square..4 * square + 4) {
            let walk = &mut walks[from];
            walk[from] = 0;
            queue.push_back(from);
            while let Some(pose) = queue.pop_front() {
                for next in moves[pose] {
                    if walk[next] == u8::MAX {
                        walk[next] = walk[pose] + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
        self.walks_of.insert(visited, self.walks.len() as u32);
        self.walks.push(walks);
        self.walks.len() as u32 - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_expected_score_in_the_classic_cave_is_close_to_the_best_possible() {
        let mut table = Table::new(4);
        let unfelt = Belief {
            visited: 0,
            breezes: 0,
            wumpus_sites: !(1 << 12),
            has_arrow: true,
        };
        let arrivals = table.arrivals(unfelt, 12);
        let alive: f64 = arrivals.iter().map(|arrival| arrival.0).sum();
        let mean =
            table.expected(&arrivals, pose_id(Knowledge::new(Rules::Classic, 4).pose)) / alive;
        println!("{mean:.2} over {} states", table.beliefs.len());
        assert!((345.0..345.8).contains(&mean), "{mean}");
    }
}
