//! The heuristics: guesses at the cost that is left.

use rustc_hash::FxHashMap;

use super::{FLAG, Nario};
use crate::search::DeadEnd;
use crate::worlds::Heuristic;
use crate::worlds::grid::{Cell, Dir};

pub const LANTERN_BELOW: DeadEnd = "a dark lantern is below, and no chute leads there";

/// One heuristic on one tower, with what it has worked out so far.
///
/// Each ignores brambles and takes every ledge as standing, which can only lower its guess.
pub struct Guesser<'a> {
    level: &'a Nario,
    heuristic: Heuristic,
    /// Without pruning, a dead end is guessed at by rows plus columns.
    pub prunes: bool,
    /// For each row met so far, the columns from which Nario can go up.
    gaps: Vec<Option<Vec<i32>>>,
    /// For each row, the lowest that chutes could take him to. Only lanterns call for it.
    lowest: Vec<i32>,
    /// For each set of dark lanterns met so far, the least tree that joins them and the flag.
    trees: FxHashMap<u16, i32>,
}

impl<'a> Guesser<'a> {
    pub fn new(level: &'a Nario, heuristic: Heuristic) -> Self {
        let is_for_lanterns: bool =
            heuristic == Heuristic::Lanterns && !level.lanterns().is_empty();
        Self {
            level,
            heuristic,
            prunes: true,
            gaps: vec![None; level.grid.height() as usize],
            lowest: if is_for_lanterns {
                level.lowest_rows()
            } else {
                Vec::new()
            },
            trees: FxHashMap::default(),
        }
    }

    #[inline]
    pub fn guess(&mut self, at: Cell, dark: u16) -> Result<f32, DeadEnd> {
        match self.guess_or_dead_end(at, dark) {
            Err(_) if !self.prunes => Ok(self.apart(at, FLAG) as f32),
            guess => guess,
        }
    }

    #[inline]
    fn guess_or_dead_end(&mut self, at: Cell, dark: u16) -> Result<f32, DeadEnd> {
        let dy: i32 = at.row;
        let dx: i32 = self.across(at.col, FLAG.col);
        Ok(match self.heuristic {
            Heuristic::Lanterns if dark != 0 => self.round_of_lanterns(at, dark)? as f32,
            Heuristic::MyOwn | Heuristic::Lanterns => (dy + self.across_through_a_gap(at)?) as f32,
            Heuristic::Manhattan => (dy + dx) as f32,
            Heuristic::Euclidean => ((dy * dy + dx * dx) as f32).sqrt(),
            Heuristic::HalfBlind if 2 * at.col < self.level.grid.width() => (dy + dx) as f32,
            Heuristic::NoWrap => (dy + at.col) as f32,
            _ => 0.0,
        })
    }

    /// Columns between two columns, round the edge where that is shorter.
    fn across(&self, from: i32, to: i32) -> i32 {
        let direct: i32 = (from - to).abs();
        direct.min(self.level.grid.width() - direct)
    }

    fn apart(&self, from: Cell, to: Cell) -> i32 {
        (from.row - to.row).abs() + self.across(from.col, to.col)
    }

    /// Nario must leave his row through a gap, so he crosses at least from here to a gap and from
    /// that gap to the flag. The best gap is the nearest on one side or the other.
    fn across_through_a_gap(&mut self, at: Cell) -> Result<i32, DeadEnd> {
        if at.row == 0 || self.level.step(at, Dir::Up).is_some() {
            return Ok(self.across(at.col, FLAG.col));
        }
        let level: &Nario = self.level;
        let gaps: &[i32] = self.gaps[at.row as usize].get_or_insert_with(|| {
            let is_gap = |cell| level.is_free(cell) && level.step(cell, Dir::Up).is_some();
            (0..level.grid.width())
                .filter(|&col| is_gap(Cell::new(at.row, col)))
                .collect()
        });
        let (before, after) = gaps.split_at(gaps.partition_point(|&gap| gap < at.col));
        let nearest: [Option<i32>; 2] = [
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

    /// The greatest of three lower bounds: the way to the flag; the way there by any one lantern;
    /// and the way to the nearest lantern plus a tree, since the rest of his way is such a tree.
    fn round_of_lanterns(&mut self, at: Cell, dark: u16) -> Result<i32, DeadEnd> {
        let mut longest: i32 = at.row + self.across_through_a_gap(at)?;
        let mut nearest: i32 = i32::MAX;
        for lantern in self.level.dark_lanterns(dark) {
            if lantern.row > self.lowest[at.row as usize] {
                return Err(LANTERN_BELOW);
            }
            let there: i32 = self.apart(at, lantern);
            let onward: i32 = lantern.row + self.across_through_a_gap(lantern)?;
            nearest = nearest.min(there);
            longest = longest.max(there + onward);
        }
        Ok(longest.max(nearest + self.least_tree(dark)))
    }

    /// By Prim's algorithm, from the flag.
    fn least_tree(&mut self, dark: u16) -> i32 {
        if let Some(&length) = self.trees.get(&dark) {
            return length;
        }
        let from_flag = |lantern: Cell| (self.apart(lantern, FLAG), lantern);
        let mut outside: Vec<(i32, Cell)> = self.level.dark_lanterns(dark).map(from_flag).collect();
        let mut length: i32 = 0;
        while let Some(closest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (branch, joined): (i32, Cell) = outside.swap_remove(closest);
            length += branch;
            for (distance, lantern) in &mut outside {
                *distance = self.apart(joined, *lantern).min(*distance);
            }
        }
        self.trees.insert(dark, length);
        length
    }
}
