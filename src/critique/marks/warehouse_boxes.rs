//! The boxes that have nothing to do with the others.

use super::review::{Remark, Review};
use crate::critique::report::NeedlessKind;
use crate::search::{Meter, Place, Stop};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Agent, Puzzle, Sokoban};

const IDLE: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "This box never moves, and par would stay without it and its goal.",
    many: "These {} boxes never move. Any one could go with its goal, and par would stay.",
};
const ALOOF: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "One more box never meets the others.",
    many: "These {} squares hold more boxes that never meet the others, and their goals.",
};

#[derive(Clone, Copy)]
struct Push {
    /// The box's index in a position.
    index: usize,
    from: Cell,
    dir: Dir,
}

pub fn mark_boxes(review: &mut Review<Sokoban>) -> Result<(), Stop> {
    let level: &Sokoban = review.world;
    let inside: Grid<bool> = level.inside();
    let boxes: Vec<Cell> = level.start().boxes.to_vec();
    if boxes.iter().filter(|&&cell| inside[cell]).count() < 2 {
        return Ok(());
    }
    let pushes: Vec<Push> = pushes_of(level, review.best);
    for (index, &start) in boxes.iter().enumerate().filter(|(_, at)| inside[**at]) {
        let (own, others): (Vec<Push>, Vec<Push>) =
            pushes.iter().partition(|push| push.index == index);
        let goal: Cell = own.last().map_or(start, |push| push.from.step(push.dir));
        let without: Sokoban = keeping(level, |cell| cell != start, |cell| cell != goal);
        if own.is_empty() {
            if review.keeps_par(&without, Agent::FewestMoves)? {
                review.mark(&IDLE, level.grid.place(start));
            }
            continue;
        }
        let alone: Sokoban = keeping(level, |cell| cell == start, |cell| cell == goal);
        let is_aloof: bool = !others.is_empty()
            && can_make(level, own.iter().chain(&others), &review.meter)?
            && can_make(level, others.iter().chain(&own), &review.meter)?
            && fewest_pushes(review, &alone)? == Some(own.len())
            && fewest_pushes(review, &without)? == Some(others.len());
        if is_aloof {
            let words: String = "This box never meets the others: it can go to its goal first or \
                                 last, and costs them no push."
                .to_owned();
            let places: [Place; 2] = [start, goal].map(|cell| level.grid.place(cell));
            review.name(&ALOOF, words, places.to_vec());
        }
        review.check()?;
    }
    Ok(())
}

fn pushes_of(level: &Sokoban, plan: &[Dir]) -> Vec<Push> {
    let start: Position = level.start();
    let mut keeper: Cell = start.keeper;
    let mut boxes: Vec<Cell> = start.boxes.to_vec();
    let mut pushes: Vec<Push> = Vec::new();
    for &dir in plan {
        keeper = keeper.step(dir);
        if let Some(index) = boxes.iter().position(|&cell| cell == keeper) {
            boxes[index] = keeper.step(dir);
            pushes.push(Push {
                index,
                from: keeper,
                dir,
            });
        }
    }
    pushes
}

fn fewest_pushes(review: &mut Review<Sokoban>, level: &Sokoban) -> Result<Option<usize>, Stop> {
    let plan: Option<Vec<Dir>> = review.solve(level, Agent::FewestPushes)?;
    Ok(plan.map(|plan| pushes_of(level, &plan).len()))
}

/// Whether the keeper can make these pushes in this order, however far he has to walk.
fn can_make<'a>(
    level: &Sokoban,
    pushes: impl Iterator<Item = &'a Push>,
    meter: &Meter,
) -> Result<bool, Stop> {
    let grid: &Grid<Tile> = &level.grid;
    let mut has_box: Grid<bool> =
        Grid::from_fn(grid.width(), grid.height(), |at| grid[at].has_box());
    let mut keeper: Cell = level.start().keeper;
    for push in pushes {
        meter.check()?;
        let behind: Cell = push.from.step(push.dir.opposite());
        let ahead: Cell = push.from.step(push.dir);
        let is_free = |cell: Cell| level.is_open(cell) && !has_box[cell];
        if has_box[ahead] || (keeper != behind && !grid.flood([keeper], is_free)[behind]) {
            return Ok(false);
        }
        has_box[push.from] = false;
        has_box[ahead] = true;
        keeper = push.from;
    }
    Ok(true)
}

/// The level with only some of its boxes and goals.
fn keeping(
    level: &Sokoban,
    keeps_box: impl Fn(Cell) -> bool,
    keeps_goal: impl Fn(Cell) -> bool,
) -> Sokoban {
    let tile = |cell: Cell| {
        let old: Tile = level.grid[cell];
        let has_box: bool = old.has_box() && keeps_box(cell);
        let has_goal: bool = old.has_goal() && keeps_goal(cell);
        match (old.has_keeper(), has_box, has_goal) {
            _ if old == Tile::Wall => Tile::Wall,
            (true, _, true) => Tile::KeeperOnGoal,
            (true, _, false) => Tile::Keeper,
            (false, true, true) => Tile::BoxOnGoal,
            (false, true, false) => Tile::Box,
            (false, false, true) => Tile::Goal,
            (false, false, false) => Tile::Floor,
        }
    };
    Sokoban::new(Grid::from_fn(level.grid.width(), level.grid.height(), tile))
}
