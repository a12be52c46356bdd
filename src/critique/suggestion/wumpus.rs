//! A cave's small edits, and the deductions that it demands.

use super::demand::{Demand, Hurdle};
use super::improvable::{Improvable, kind, pairs};
use super::sites::{places, squares_near, those};
use crate::search::{Meter, Place};
use crate::worlds::Puzzle;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::wumpus::proof::Reasoner;
use crate::worlds::wumpus::{Action, Flags, Knowledge, Squares, Tile, Wumpus};

const WARNING: Hurdle = Hurdle::new(1.0, "warning to heed", "warnings to heed");
const COMPARISON: Hurdle = Hurdle::new(3.0, "deduction", "deductions");
const LONG_PROOF: Hurdle = Hurdle::new(4.0, "long deduction", "long deductions");
const SHOT: Hurdle = Hurdle::new(3.0, "shot that must be made", "shots that must be made");

/// A move is from the first square to the second.
#[derive(Clone, Copy)]
pub enum Edit {
    AddPit(Cell),
    RemovePit(Cell),
    MovePit(Cell, Cell),
    MoveGold(Cell, Cell),
    MoveWumpus(Cell, Cell),
}

impl Improvable for Wumpus {
    type Edit = Edit;

    fn small_edits(&self, path: &[Place]) -> Vec<Vec<Edit>> {
        let grid: &Grid<Tile> = &self.grid;
        let sites: Vec<Cell> = squares_near(grid, path);
        let kept_empty: Squares = self.start().knowledge.known_empty();
        let is_empty = |cell: Cell| grid[cell] == Tile::default() && !kept_empty.contains(cell);
        let empty: Vec<Cell> = those(&sites, is_empty);
        let pits: Vec<Cell> = those(&sites, |cell| grid[cell].pit);
        let gold: Vec<Cell> = those(&sites, |cell| grid[cell].gold);
        let wumpus: Vec<Cell> = those(&sites, |cell| grid[cell].wumpus);
        vec![
            kind(empty.iter().copied().map(Edit::AddPit)),
            kind(pits.iter().copied().map(Edit::RemovePit)),
            kind(pairs(&pits, &empty).map(|(from, to)| Edit::MovePit(from, to))),
            kind(pairs(&gold, &empty).map(|(from, to)| Edit::MoveGold(from, to))),
            kind(pairs(&wumpus, &empty).map(|(from, to)| Edit::MoveWumpus(from, to))),
        ]
    }

    fn with_edit(&self, edit: Edit) -> Option<Self> {
        let mut cave: Wumpus = self.clone();
        let grid: &mut Grid<Tile> = &mut cave.grid;
        match edit {
            Edit::AddPit(cell) => grid[cell].pit = true,
            Edit::RemovePit(cell) => grid[cell].pit = false,
            Edit::MovePit(from, to) => grid[to].pit = std::mem::take(&mut grid[from].pit),
            Edit::MoveGold(from, to) => grid[to].gold = std::mem::take(&mut grid[from].gold),
            Edit::MoveWumpus(from, to) => grid[to].wumpus = std::mem::take(&mut grid[from].wumpus),
        }
        Some(cave)
    }

    fn describe_edit(&self, edit: Edit) -> (String, Vec<Place>) {
        let (words, cells): (&str, &[Cell]) = match edit {
            Edit::AddPit(cell) => ("Add a pit", &[cell]),
            Edit::RemovePit(cell) => ("Remove a pit", &[cell]),
            Edit::MovePit(from, to) => ("Move a pit", &[from, to]),
            Edit::MoveGold(from, to) => ("Move the gold", &[from, to]),
            Edit::MoveWumpus(from, to) => ("Move the Wumpus", &[from, to]),
        };
        (words.to_owned(), places(&self.grid, cells))
    }

    /// Explores in waves, always by the plainest reasoning that opens a square, so that a deduction
    /// counts only where the gold cannot be had without one. Walking counts for nothing.
    fn demand(&self, _: &[Action], meter: &Meter) -> Option<Demand> {
        let gold: Cell = self.grid.cells_where(|tile| tile.gold).next()?;
        let mut known: Knowledge = self.start().knowledge;
        let mut comparisons: usize = 0;
        let mut long_proofs: usize = 0;
        while !known.visited.contains(gold) {
            meter.check().ok()?;
            let mut open: Squares = plainly_safe(&known);
            if open.is_empty() {
                open = safe_by_comparison(&known);
                comparisons += usize::from(!open.is_empty());
            }
            if open.is_empty() {
                open = Flags::of(&known)?.safe & known.fringe();
                long_proofs += usize::from(!open.is_empty());
            }
            if open.is_empty() && !std::mem::take(&mut known.is_wumpus_alive) {
                break;
            }
            for cell in open.iter() {
                known.pose.at = cell;
                known.sense(self.percepts_at(cell, false));
            }
        }
        Some(Demand {
            hurdles: vec![
                (WARNING, (known.breezes | known.stenches).len()),
                (COMPARISON, comparisons),
                (LONG_PROOF, long_proofs),
                (SHOT, usize::from(!known.is_wumpus_alive)),
            ],
            size: self.grid.area(),
        })
    }
}

/// The new squares beside one on which no danger was felt.
fn plainly_safe(known: &Knowledge) -> Squares {
    let mut calm: Squares = known.visited - known.breezes;
    if known.is_wumpus_alive {
        calm = calm - known.stenches;
    }
    calm.beside() & known.fringe()
}

/// The new squares for which one percept rules a pit out, and another the Wumpus.
fn safe_by_comparison(known: &Knowledge) -> Squares {
    let reasoner: Reasoner = Reasoner::at_a_glance(known);
    let is_safe = |cell: &Cell| reasoner.proof_of_safety(*cell).is_some();
    known.fringe().iter().filter(is_safe).collect()
}
