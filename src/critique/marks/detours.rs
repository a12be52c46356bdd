//! What it costs Nario to go by way of each square, which answers for most squares at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::{Cost, Meter, Stop};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{FLAG, Tile};
use crate::worlds::{Nario, Puzzle};

const FAR: Cost = Cost::MAX / 4;

/// Least costs with no lantern to light and every ledge standing.
pub struct Detours<'a> {
    tower: &'a Nario,
    from_start: Grid<Cost>,
    to_flag: Grid<Cost>,
}

impl<'a> Detours<'a> {
    pub fn of(tower: &'a Nario, meter: &Meter) -> Result<Self, Stop> {
        let onward = |cell: Cell| exits(tower, cell).map(|to| (to, tower.cost_onto(to)));
        let back = |cell: Cell| entries(tower, cell).map(move |from| (from, tower.cost_onto(cell)));
        Ok(Self {
            tower,
            from_start: spread(tower, tower.start().footing.at, onward, meter)?,
            to_flag: spread(tower, FLAG, back, meter)?,
        })
    }

    /// The least that a win by way of a square would cost if that square were free. It is exact in
    /// a tower without lanterns, and never too high in any.
    pub fn through(&self, cell: Cell) -> usize {
        let before = entries(self.tower, cell).map(|from| self.from_start[from]);
        let after = exits(self.tower, cell).map(|to| self.tower.cost_onto(to) + self.to_flag[to]);
        (before.min().unwrap_or(FAR) + 1 + after.min().unwrap_or(FAR)) as usize
    }
}

/// The next square, round the edge if need be, unless it is a block or off the board.
pub fn open_neighbour(tower: &Nario, cell: Cell, dir: Dir) -> Option<Cell> {
    let Cell { row, col } = cell.step(dir);
    let near: Cell = Cell::new(row, col.rem_euclid(tower.grid.width()));
    (near != cell && tower.grid.get(near)? != Tile::Obstacle).then_some(near)
}

fn exits(tower: &Nario, cell: Cell) -> impl Iterator<Item = Cell> {
    let dirs = Dir::ALL.into_iter();
    dirs.filter_map(move |dir| tower.step(cell, dir))
}

fn entries(tower: &Nario, cell: Cell) -> impl Iterator<Item = Cell> {
    Dir::ALL.into_iter().filter_map(move |side| {
        let from: Cell = open_neighbour(tower, cell, side)?;
        (side != Dir::Up || tower.grid[from] == Tile::Chute).then_some(from)
    })
}

fn spread<I: Iterator<Item = (Cell, Cost)>>(
    tower: &Nario,
    source: Cell,
    steps: impl Fn(Cell) -> I,
    meter: &Meter,
) -> Result<Grid<Cost>, Stop> {
    let mut costs: Grid<Cost> = Grid::from_fn(tower.grid.width(), tower.grid.height(), |_| FAR);
    let mut frontier: BinaryHeap<Reverse<(Cost, Cell)>> = [Reverse((0, source))].into();
    costs[source] = 0;
    while let Some(Reverse((cost, cell))) = frontier.pop() {
        meter.check()?;
        for (near, price) in steps(cell) {
            if cost + price < costs[near] {
                costs[near] = cost + price;
                frontier.push(Reverse((cost + price, near)));
            }
        }
    }
    Ok(costs)
}
