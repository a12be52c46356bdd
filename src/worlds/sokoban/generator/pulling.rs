//! The backward search: put the boxes on their goals, and pull them away.

use rand::RngExt;
use rustc_hash::FxHashSet;

use super::mask::Mask;
use crate::search::Budget;
use crate::worlds::Random;
use crate::worlds::grid::{Cell, Grid, bounds};
use crate::worlds::sokoban::{Sokoban, Tile};

/// How many boxes are pulled, and how far.
pub struct Pulls {
    pub boxes: u32,
    pub most_runs: u32,
    pub most_positions: usize,
    /// Of the positions that are equally many runs away, only this many are pulled further.
    pub widest_layer: usize,
}

/// A start, and how many straight runs of pulls led to it.
pub struct Start<M> {
    pub runs: u32,
    floor: M,
    goals: M,
    boxes: M,
    region: M,
}

/// The boxes, and the squares that the keeper can walk to.
type Position<M> = (M, M);

impl Pulls {
    pub fn pull_away<M: Mask>(
        &self,
        floor: M,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<Start<M>> {
        let goals: M = self.place_goals(floor, random)?;
        let mut seen: FxHashSet<Position<M>> = FxHashSet::default();
        let mut layer: Vec<Position<M>> = Vec::new();
        for keeper in (floor & !goals).each() {
            let position: Position<M> = (goals, keeper.flood(floor & !goals));
            if seen.insert(position) {
                layer.push(position);
            }
        }
        let at_home = |&(boxes, _): &Position<M>| (boxes & goals).count();
        let mut best: Option<Start<M>> = None;
        for runs in 0..=self.most_runs {
            // The less of the work is done already, the better.
            let start: Option<Position<M>> = layer.iter().copied().min_by_key(at_home);
            if let Some((boxes, region)) = start.filter(|start| 3 * at_home(start) <= self.boxes) {
                best = Some(Start {
                    runs,
                    floor,
                    goals,
                    boxes,
                    region,
                });
            }
            let is_last: bool = runs == self.most_runs || seen.len() > self.most_positions;
            if layer.is_empty() || is_last || budget.is_cancelled() {
                break;
            }
            if layer.len() > self.widest_layer {
                layer.sort_by_key(at_home);
                layer.truncate(self.widest_layer);
            }
            layer = next_layer(&layer, floor, &mut seen);
        }
        best
    }

    fn place_goals<M: Mask>(&self, floor: M, random: &mut Random) -> Option<M> {
        let pullable: M = M::STEPS.into_iter().fold(M::NONE, |all, step| {
            all | floor & floor.moved(-step) & floor.moved(-2 * step)
        });
        let mut goals: M = M::NONE;
        let is_clustered: bool = random.random_ratio(2, 3);
        for _ in 0..self.boxes {
            let near: M = goals.beside() & pullable & !goals;
            let among: M = if is_clustered && near != M::NONE {
                near
            } else {
                pullable & !goals
            };
            let goal: M = among.pick(random);
            if goal == M::NONE {
                return None;
            }
            goals = goals | goal;
        }
        Some(goals)
    }
}

/// The new positions that one more straight run of pulls leads to.
fn next_layer<M: Mask>(
    layer: &[Position<M>],
    floor: M,
    seen: &mut FxHashSet<Position<M>>,
) -> Vec<Position<M>> {
    let mut next: Vec<Position<M>> = Vec::new();
    for &(boxes, region) in layer {
        for (from, step) in boxes
            .each()
            .flat_map(|from| M::STEPS.map(|step| (from, step)))
        {
            let mut to: M = from.moved(step) & region;
            while to.moved(step).meets(floor & !boxes) {
                let moved: M = boxes ^ from ^ to;
                to = to.moved(step);
                let position: Position<M> = (moved, to.flood(floor & !moved));
                if seen.insert(position) {
                    next.push(position);
                }
            }
        }
    }
    next
}

impl<M: Mask> Start<M> {
    pub fn has_keeper_off_goals(&self) -> bool {
        self.region.meets(!self.goals)
    }

    pub fn into_level(self, random: &mut Random) -> Sokoban {
        let among: M = if self.has_keeper_off_goals() {
            self.region & !self.goals
        } else {
            self.region
        };
        let keeper: M = among.pick(random);
        let grid: Grid<Tile> = Grid::from_fn(M::SIDE, M::SIDE, |cell: Cell| {
            match [self.floor, self.boxes, keeper, self.goals].map(|squares| squares.has(cell)) {
                [false, ..] if cell.around().any(|near| self.floor.has(near)) => Tile::Wall,
                [_, true, _, true] => Tile::BoxOnGoal,
                [_, true, ..] => Tile::Box,
                [.., true, true] => Tile::KeeperOnGoal,
                [.., true, _] => Tile::Keeper,
                [.., true] => Tile::Goal,
                _ => Tile::Floor,
            }
        });
        Sokoban::new(grid.window(
            bounds(grid.cells_where(|tile| tile == Tile::Wall)).unwrap_or_default(),
            Tile::Floor,
        ))
    }
}
