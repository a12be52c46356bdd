//! Nario's small edits, and what a climb demands.

use super::demand::{Demand, Hurdle};
use super::improvable::{Improvable, kind};
use super::obvious::{self, Lead, Walk};
use super::sites::{places, squares_near, those};
use super::weighing::rest_of;
use crate::search::{Meter, Place};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{FLAG, Footing, Tile};
use crate::worlds::{Agent, Design, Nario, Puzzle, Tiled};

const DETOUR: Hurdle = Hurdle::new(3.5, "lantern off the way", "lanterns off the way");
const DROP: Hurdle = Hurdle::new(4.0, "drop down a chute", "drops down a chute");
const TURN_BACK: Hurdle = Hurdle::new(1.0, "change of direction", "changes of direction");

/// Each kind of square, and the words for putting it in.
const BRUSHES: [(Tile, &str); 6] = [
    (Tile::Obstacle, "Add a block"),
    (Tile::Free, "Clear a square"),
    (Tile::Lantern, "Add a lantern"),
    (Tile::Chute, "Add a chute"),
    (Tile::Ledge, "Add a crumbling ledge"),
    (Tile::Brambles, "Add brambles"),
];

/// A square, and what it becomes.
#[derive(Clone, Copy)]
pub struct Edit(Cell, Tile);

impl Improvable for Nario {
    type Edit = Edit;

    fn small_edits(&self, path: &[Place]) -> Vec<Vec<Edit>> {
        let grid: &Grid<Tile> = &self.grid;
        let sites: Vec<Cell> = squares_near(grid, path);
        let suits = |cell: Cell, brush: Tile| match (grid[cell], brush) {
            (Tile::Flag | Tile::Start, _) => false,
            (old, new) if old == new => false,
            (old, Tile::Start) => old == Tile::Free && cell.row == grid.height() - 1,
            (Tile::Free, _) | (_, Tile::Free) | (Tile::Obstacle, Tile::Chute) => true,
            _ => false,
        };
        let edits_with = |brush: Tile| {
            let cells: Vec<Cell> = those(&sites, |cell| suits(cell, brush));
            kind(cells.into_iter().map(|cell| Edit(cell, brush)))
        };
        let brushes = BRUSHES.into_iter().map(|(brush, _)| brush);
        brushes.chain([Tile::Start]).map(edits_with).collect()
    }

    fn with_edit(&self, Edit(cell, brush): Edit) -> Option<Self> {
        Some(self.painted([cell], brush))
    }

    fn describe_edit(&self, Edit(cell, brush): Edit) -> (String, Vec<Place>) {
        let (words, cells): (&str, &[Cell]) = match BRUSHES.iter().find(|it| it.0 == brush) {
            Some(&(_, words)) => (words, &[cell]),
            None => ("Move Nario", &[self.start().footing.at, cell]),
        };
        (words.to_owned(), places(&self.grid, cells))
    }

    fn demand(&self, plan: &[Dir], meter: &Meter) -> Option<Demand> {
        let walk: Walk<Dir> = obvious::walk(self, plan, meter, |it| leads(self, it.footing))?;
        let (mut sideways, mut upright): (Vec<Dir>, Vec<Dir>) =
            (walk.plan.iter()).partition(|dir| matches!(dir, Dir::Left | Dir::Right));
        sideways.dedup();
        upright.dedup();
        let drops: usize = upright.iter().filter(|&&dir| dir == Dir::Down).count();
        let is_special = |tile: Tile| {
            matches!(
                tile,
                Tile::Brambles | Tile::Lantern | Tile::Ledge | Tile::Chute
            )
        };
        let mut hurdles: Vec<(Hurdle, usize)> = walk.hurdles;
        hurdles.push((DETOUR, lanterns_off_the_way(self, plan, meter)?));
        hurdles.push((DROP, drops));
        hurdles.push((TURN_BACK, sideways.len().saturating_sub(1)));
        Some(Demand {
            hurdles,
            size: self.grid.area() + self.grid.cells_where(is_special).count(),
        })
    }
}

/// How many lanterns there are without which the climb would cost less.
fn lanterns_off_the_way(tower: &Nario, plan: &[Dir], meter: &Meter) -> Option<usize> {
    let par: u32 = tower.spent_on(&tower.start(), plan) as u32;
    let mut count: usize = 0;
    for &lantern in tower.lanterns() {
        let without: Nario = tower.painted([lantern], Tile::Free);
        let least: u32 = without.judge(Agent::Auto, &rest_of(meter)).par(&without)?;
        count += usize::from(least < par);
    }
    Some(count)
}

/// The obvious aim is the nearest of the lowest dark lanterns, and then the flag.
fn leads(tower: &Nario, footing: Footing) -> Vec<Lead<Dir>> {
    let across = |one: Cell, other: Cell| {
        let apart: i32 = (one.col - other.col).abs();
        apart.min(tower.grid.width() - apart)
    };
    let aim: Cell = tower
        .dark_lanterns(footing.dark)
        .min_by_key(|&lantern| (-lantern.row, across(footing.at, lantern)))
        .unwrap_or(FLAG);
    // A row gained looks better than a column.
    let distance = |cell: Cell| 2 * (cell.row - aim.row).abs() + across(cell, aim);
    let lead = |dir: Dir| {
        let to: Cell = tower.stride(footing, dir)?.at;
        Some((dir, distance(to) - distance(footing.at)))
    };
    Dir::ALL.into_iter().filter_map(lead).collect()
}
