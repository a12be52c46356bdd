//! Nario's small edits, and what a climb demands.

use super::demand::{Demand, Hurdle};
use super::improvable::{Improvable, kind};
use super::obvious::{self, Lead, TRAP, WRONG_TURN, Walk};
use super::sites::{places, squares_near, those};
use crate::search::{Meter, Place};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{FLAG, Footing, Tile};
use crate::worlds::{Nario, Puzzle, Tiled};

const DROP: Hurdle = Hurdle::new(3.0, "drop down a chute", "drops down a chute");
const TURN_BACK: Hurdle = Hurdle::new(1.5, "change of direction", "changes of direction");
/// A special square adds as much to a tower's size as this many plain ones.
const SPECIAL_SIZE: usize = 3;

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
            // A special square is cleared before it is replaced, so that none goes unannounced.
            (old, new) => matches!(old, Tile::Free | Tile::Obstacle) || new == Tile::Free,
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
        Some(Demand {
            hurdles: vec![
                (WRONG_TURN, walk.wrong_turns),
                (TRAP, walk.traps),
                (DROP, drops),
                (TURN_BACK, sideways.len().saturating_sub(1)),
            ],
            size: self.grid.area() + SPECIAL_SIZE * self.grid.cells_where(is_special).count(),
        })
    }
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
    let lead = |dir: Dir| {
        let to: Cell = tower.stride(footing, dir)?.at;
        // A row gained looks better than a column.
        Some((dir, 2 * (to.row - aim.row).abs() + across(to, aim)))
    };
    Dir::ALL.into_iter().filter_map(lead).collect()
}
