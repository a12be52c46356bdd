//! The climb as a search problem, with its heuristics.

use super::{FLAG, Nario};
use crate::search::{DeadEnd, Glimpse, Moves, Problem, Reversible};
use crate::worlds::Heuristic;
use crate::worlds::grid::{Cell, Dir};

/// The search for a way from one square to the flag.
pub struct Climb<'a> {
    level: &'a Nario,
    from: Cell,
    /// The heuristics measure to the flag, so only a blind search may aim elsewhere.
    pub(super) to: Cell,
    heuristic: Heuristic,
    /// For each row met so far, the columns from which Nario can go up.
    gaps: Vec<Option<Vec<i32>>>,
}

impl<'a> Climb<'a> {
    pub fn new(level: &'a Nario, from: Cell, heuristic: Heuristic) -> Self {
        Self {
            level,
            from,
            to: FLAG,
            heuristic,
            gaps: vec![None; level.grid.height() as usize],
        }
    }

    /// Columns between two columns, round the edge where that is shorter.
    fn across(&self, from: i32, to: i32) -> i32 {
        let direct = (from - to).abs();
        direct.min(self.level.grid.width() - direct)
    }

    /// Nario must leave his row through a gap, so he crosses at least from here to a gap and from
    /// that gap to the flag. The best gap is the nearest on one side or the other.
    fn across_through_a_gap(&mut self, at: Cell) -> Result<i32, DeadEnd> {
        if at.row == 0 || self.level.step(at, Dir::Up).is_some() {
            return Ok(self.across(at.col, FLAG.col));
        }
        let level = self.level;
        let gaps = self.gaps[at.row as usize].get_or_insert_with(|| {
            let is_gap = |cell| level.is_free(cell) && level.step(cell, Dir::Up).is_some();
            (0..level.grid.width())
                .filter(|&col| is_gap(Cell::new(at.row, col)))
                .collect()
        });
        let (before, after) = gaps.split_at(gaps.partition_point(|&gap| gap < at.col));
        let nearest = [
            before.last().or(after.last()).copied(),
            after.first().or(before.first()).copied(),
        ];
        let through = |gap| self.across(at.col, gap) + self.across(gap, FLAG.col);
        nearest
            .into_iter()
            .flatten()
            .map(through)
            .min()
            .ok_or("the floor above has no gap")
    }
}

impl Problem for Climb<'_> {
    type State = Cell;
    type Action = Dir;

    fn start(&mut self) -> Cell {
        self.from
    }

    fn is_goal(&self, at: Cell) -> bool {
        at == self.to
    }

    #[inline]
    fn successors(&mut self, at: Cell, moves: &mut Moves<Self>) {
        for dir in [Dir::Left, Dir::Right, Dir::Up] {
            if let Some(to) = self.level.step(at, dir) {
                moves.push((dir, to, 1));
            }
        }
    }

    #[inline]
    fn estimate(&mut self, at: Cell) -> Result<f32, DeadEnd> {
        let dy: i32 = at.row;
        let dx: i32 = self.across(at.col, FLAG.col);
        Ok(match self.heuristic {
            Heuristic::MyOwn => (dy + self.across_through_a_gap(at)?) as f32,
            Heuristic::Manhattan => (dy + dx) as f32,
            Heuristic::Euclidean => ((dy * dy + dx * dx) as f32).sqrt(),
            Heuristic::NoWrap => (dy + at.col) as f32,
            _ => 0.0,
        })
    }

    fn glimpse(&self, at: Cell) -> Glimpse {
        Glimpse::at(self.level.grid.place(at))
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.level.grid.area())
    }

    fn number(&self, at: Cell) -> usize {
        self.level.grid.place(at) as usize
    }
}

impl Reversible for Climb<'_> {
    fn goal(&self) -> Cell {
        self.to
    }

    fn predecessors(&mut self, at: Cell, moves: &mut Moves<Self>) {
        for dir in [Dir::Left, Dir::Right] {
            moves.extend(
                self.level
                    .step(at, dir.opposite())
                    .map(|from| (dir, from, 1)),
            );
        }
        let below = at.step(Dir::Down);
        if self.level.grid.contains(below) && self.level.is_free(below) {
            moves.push((Dir::Up, below, 1));
        }
    }
}
