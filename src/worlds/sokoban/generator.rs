//! Levels by backward search: carve a room, put the boxes on their goals, and pull them away.
//!
//! The start is a position whose shortest solution has the most straight runs of pushes, since
//! turning a box or changing boxes is what takes thought. Being pulled there proves it solvable.

use rand::RngExt;
use rustc_hash::FxHashSet;

use super::{Sokoban, Tile};
use crate::worlds::grid::{Cell, Grid, bounds};
use crate::worlds::{Difficulty, Random};

/// A room fits one number, a bit a square, with a rim of walls.
type SquareMask = u128;
const SIDE: u32 = 11;
const STEPS: [u32; 4] = [1, SIDE, 128 - 1, 128 - SIDE];
const MOST_POSITIONS: usize = 12_000;

struct Parameters {
    span: u32,
    floor: u32,
    boxes: u32,
    rooms_tried: u32,
    least_runs: u32,
}

struct Candidate {
    runs: u32,
    floor: SquareMask,
    goals: SquareMask,
    boxes: SquareMask,
    region: SquareMask,
}

pub fn generate(random: &mut Random, difficulty: Difficulty) -> Sokoban {
    let parameters = match difficulty {
        Difficulty::Easy => Parameters {
            span: 6,
            floor: 19,
            boxes: 2,
            rooms_tried: 3,
            least_runs: 5,
        },
        Difficulty::Medium => Parameters {
            span: 7,
            floor: 26,
            boxes: 3,
            rooms_tried: 12,
            least_runs: 9,
        },
        Difficulty::Hard => Parameters {
            span: 8,
            floor: 33,
            boxes: 4,
            rooms_tried: 30,
            least_runs: 15,
        },
    };
    loop {
        let tried = (0..parameters.rooms_tried)
            .filter_map(|_| pull_away(carve(random, &parameters), random, &parameters));
        let best: Option<Candidate> = tried.max_by_key(|candidate| candidate.runs);
        if let Some(best) = best
            && best.runs >= parameters.least_runs
        {
            return best.into_level(random);
        }
    }
}

fn each(mut squares: SquareMask) -> impl Iterator<Item = SquareMask> {
    std::iter::from_fn(move || {
        let lowest: SquareMask = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

fn pick(squares: SquareMask, random: &mut Random) -> SquareMask {
    each(squares)
        .nth(random.random_range(0..squares.count_ones().max(1)) as usize)
        .unwrap_or(0)
}

fn beside(squares: SquareMask) -> SquareMask {
    STEPS
        .into_iter()
        .fold(0, |all, step| all | squares.rotate_left(step))
}

fn flood(mut region: SquareMask, open: SquareMask) -> SquareMask {
    loop {
        let grown = region | beside(region) & open;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// Small rectangles, each touching the last ones, less any dead ends.
fn carve(random: &mut Random, parameters: &Parameters) -> SquareMask {
    let mut floor: SquareMask = 0;
    while floor.count_ones() < parameters.floor {
        let (height, width) = [(2, 2), (2, 3), (3, 2), (1, 3), (3, 1), (1, 4), (4, 1)]
            [random.random_range(0..7u32) as usize];
        let row: u32 = random.random_range(1..=parameters.span + 1 - height);
        let col: u32 = random.random_range(1..=parameters.span + 1 - width);
        let patch = (0..height).fold(0, |patch: SquareMask, line| {
            patch | ((1 << width) - 1) << ((row + line) * SIDE + col)
        });
        let joined = floor | patch;
        // Wide open floor gives the player nothing to think about.
        let wide = [
            1,
            2,
            SIDE,
            SIDE + 1,
            SIDE + 2,
            2 * SIDE,
            2 * SIDE + 1,
            2 * SIDE + 2,
        ]
        .into_iter()
        .fold(joined, |all, step| all & joined >> step);
        let is_kept: bool = if floor == 0 {
            true
        } else if beside(patch) & floor == 0 {
            false
        } else if wide.count_ones() < 2 {
            true
        } else {
            random.random_ratio(1, 20)
        };
        if is_kept {
            floor = joined;
        }
    }
    while let Some(end) = each(floor).find(|&square| (beside(square) & floor).count_ones() < 2) {
        floor ^= end;
    }
    floor
}

fn pull_away(floor: SquareMask, random: &mut Random, parameters: &Parameters) -> Option<Candidate> {
    let pullable = STEPS.into_iter().fold(0, |all, step| {
        all | floor & floor.rotate_right(step) & floor.rotate_right(2 * step % 128)
    });
    let mut goals: SquareMask = 0;
    let is_clustered: bool = random.random_ratio(2, 3);
    for _ in 0..parameters.boxes {
        let near = beside(goals) & pullable & !goals;
        let among: SquareMask = if is_clustered && near != 0 {
            near
        } else {
            pullable & !goals
        };
        let goal: SquareMask = pick(among, random);
        if goal == 0 {
            return None;
        }
        goals |= goal;
    }
    let mut seen = FxHashSet::default();
    let mut layer: Vec<(SquareMask, SquareMask)> = Vec::new();
    for keeper in each(floor & !goals) {
        let position: (SquareMask, SquareMask) = (goals, flood(keeper, floor & !goals));
        let is_new: bool = seen.insert(position);
        if is_new {
            layer.push(position);
        }
    }
    let mut best = None;
    for runs in 0.. {
        // The less of the work is done already, the better.
        let start = layer
            .iter()
            .min_by_key(|(boxes, _)| (boxes & goals).count_ones())
            .filter(|(boxes, _)| 3 * (boxes & goals).count_ones() <= parameters.boxes);
        if let Some(&(boxes, region)) = start {
            best = Some(Candidate {
                runs,
                floor,
                goals,
                boxes,
                region,
            });
        }
        if layer.is_empty() || seen.len() > MOST_POSITIONS {
            break;
        }
        for (boxes, region) in std::mem::take(&mut layer) {
            for (from, step) in each(boxes).flat_map(|from| STEPS.map(|step| (from, step))) {
                let mut to = from.rotate_left(step) & region;
                while to.rotate_left(step) & floor & !boxes != 0 {
                    let moved = boxes ^ from ^ to;
                    to = to.rotate_left(step);
                    let position: (SquareMask, SquareMask) = (moved, flood(to, floor & !moved));
                    let is_new: bool = seen.insert(position);
                    if is_new {
                        layer.push(position);
                    }
                }
            }
        }
    }
    best
}

impl Candidate {
    fn into_level(self, random: &mut Random) -> Sokoban {
        let off_goals: SquareMask = self.region & !self.goals;
        let keeper: SquareMask = pick(
            if off_goals != 0 {
                off_goals
            } else {
                self.region
            },
            random,
        );
        let has = |squares: SquareMask, cell: Cell| {
            [cell.row, cell.col]
                .iter()
                .all(|line| (0..SIDE as i32).contains(line))
                && squares >> (cell.row * SIDE as i32 + cell.col) & 1 == 1
        };
        let grid = Grid::from_fn(SIDE as i32, SIDE as i32, |cell| {
            match [self.floor, self.boxes, keeper, self.goals].map(|squares| has(squares, cell)) {
                [false, ..] if cell.around().any(|near| has(self.floor, near)) => Tile::Wall,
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
