//! What the pushes of a Sokoban solution demand.

use crate::critique::suggestion::demand::{Demand, Hurdle};
use crate::search::Meter;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Puzzle, Sokoban};

const PUSH_AWAY: Hurdle = Hurdle::new(3.0, "push the wrong way", "pushes the wrong way");
const RETURN: Hurdle = Hurdle::new(3.0, "return to a box", "returns to a box");
const OFF_GOAL: Hurdle = Hurdle::new(1.0, "push off a goal", "pushes off a goal");
const TURN: Hurdle = Hurdle::new(1.5, "turn of a box", "turns of a box");
/// A box adds as much to a level's size as this many squares, so it has to earn its place.
const BOX_SIZE: usize = 6;
/// A return is put to the test only if no more pushes than these come between.
const MOST_REORDERED: usize = 40;

/// The box of this index goes one square on.
#[derive(Clone, Copy)]
struct Push {
    index: usize,
    from: Cell,
    dir: Dir,
}

pub fn demand(level: &Sokoban, plan: &[Dir], meter: &Meter) -> Option<Demand> {
    let start: Position = level.start();
    let mut position: Position = start.clone();
    let mut pushes: Vec<Push> = Vec::new();
    for &dir in plan {
        let from: Cell = position.keeper.step(dir);
        let pushed: Option<usize> = position.boxes.iter().position(|&cell| cell == from);
        pushes.extend(pushed.map(|index| Push { index, from, dir }));
        position = level.apply(&position, dir).ok()?;
    }
    let journeys = start.boxes.iter().zip(position.boxes.iter());
    let plain: usize = journeys.map(|(&from, &to)| steps_between(from, to)).sum();
    let is_goal = |cell: Cell| level.grid[cell].has_goal();
    let is_off_goal = |push: &&Push| is_goal(push.from) && !is_goal(push.from.step(push.dir));
    // A zigzag that could be one bend is one turn, so each direction counts once for a box.
    let mut ways: Vec<(usize, Dir)> = pushes.iter().map(|it| (it.index, it.dir)).collect();
    ways.sort_unstable();
    ways.dedup();
    let turns: usize = ways.windows(2).filter(|it| it[0].0 == it[1].0).count();
    let moved_boxes: usize = ways.len() - turns;
    let floor: usize = level.inside().cells_where(|is_inside| is_inside).count();
    Some(Demand {
        hurdles: vec![
            // Each push the wrong way takes another to make up for it.
            (PUSH_AWAY, (pushes.len() - plain) / 2),
            (RETURN, fewest_runs(level, &pushes, meter)? - moved_boxes),
            (OFF_GOAL, pushes.iter().filter(is_off_goal).count()),
            (TURN, turns),
        ],
        size: floor + BOX_SIZE * start.boxes.len(),
    })
}

pub fn steps_between(one: Cell, other: Cell) -> usize {
    (one.row.abs_diff(other.row) + one.col.abs_diff(other.col)) as usize
}

/// How many runs of pushes on one box are left, once those that can be made together are joined.
/// A solver changes box to save a step, which a player need not do.
fn fewest_runs(level: &Sokoban, pushes: &[Push], meter: &Meter) -> Option<usize> {
    let same_box = |one: &Push, next: &Push| one.index == next.index;
    let mut runs: Vec<Vec<Push>> = pushes.chunk_by(same_box).map(<[Push]>::to_vec).collect();
    let mut later: usize = 0;
    while later < runs.len() {
        meter.check().ok()?;
        match joined(level, &runs, later) {
            Some(pushes) => {
                runs = pushes.chunk_by(same_box).map(<[Push]>::to_vec).collect();
                later = later.saturating_sub(2);
            }
            None => later += 1,
        }
    }
    Some(runs.len())
}

/// All the pushes, with this run and the last one on its box next to each other, if that can be.
fn joined(level: &Sokoban, runs: &[Vec<Push>], later: usize) -> Option<Vec<Push>> {
    let is_same_box = |run: &Vec<Push>| run[0].index == runs[later][0].index;
    let earlier: usize = runs[..later].iter().rposition(is_same_box)?;
    let between: Vec<Push> = runs[earlier + 1..later].concat();
    if between.len() > MOST_REORDERED {
        return None;
    }
    let before: Vec<Push> = runs[..earlier].concat();
    let both: Vec<Push> = [runs[earlier].as_slice(), &runs[later]].concat();
    let after: Vec<Push> = runs[later + 1..].concat();
    [[&both, &between], [&between, &both]]
        .into_iter()
        .map(|[first, second]| [first.as_slice(), second].concat())
        // The keeper ends up elsewhere, so the next push is in question too.
        .find(|middle| can_make(level, &before, middle.iter().chain(after.first())))
        .map(|middle| [before, middle, after].concat())
}

/// Whether the keeper can walk to each of these pushes and make it, after those that are `made`.
fn can_make<'a>(level: &Sokoban, made: &[Push], pushes: impl Iterator<Item = &'a Push>) -> bool {
    let grid: &Grid<Tile> = &level.grid;
    let is_free_at_first = |cell: Cell| level.is_open(cell) && !grid[cell].has_box();
    let mut is_free: Grid<bool> = Grid::from_fn(grid.width(), grid.height(), is_free_at_first);
    let mut keeper: Cell = made.last().map_or(level.start().keeper, |push| push.from);
    for push in made {
        is_free[push.from] = true;
        is_free[push.from.step(push.dir)] = false;
    }
    for push in pushes {
        let reached: Grid<bool> = grid.flood([keeper], |cell| is_free[cell]);
        let ahead: Cell = push.from.step(push.dir);
        if !reached[push.from.step(push.dir.opposite())] || !is_free[ahead] {
            return false;
        }
        is_free[push.from] = true;
        is_free[ahead] = false;
        keeper = push.from;
    }
    true
}
