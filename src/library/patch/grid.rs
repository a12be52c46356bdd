//! The patch for a grid: its new frame, and the squares that differ within that.

use std::ops::Range;

use super::Patchable;
use crate::worlds::grid::{Cell, Grid};

/// Equal squares between two runs are stored too, while that is less than another run would take.
const LONGEST_GAP: u32 = size_of::<Range<u32>>() as u32;

#[derive(PartialEq)]
pub struct GridPatch<T> {
    width: i32,
    height: i32,
    /// Where the target's top left square is in the version in hand.
    corner: Cell,
    /// Places in the target, which include all that the version in hand does not reach.
    runs: Box<[Range<u32>]>,
    /// What the runs hold, one after another.
    tiles: Box<[T]>,
}

impl<T: Copy + PartialEq> GridPatch<T> {
    fn new(from: &Grid<T>, target: &Grid<T>, corner: Cell) -> Self {
        let mut runs: Vec<Range<u32>> = Vec::new();
        for (place, cell) in (0..).zip(target.cells()) {
            if from.get(shifted(cell, corner)) == Some(target[cell]) {
                continue;
            }
            match runs.last_mut() {
                Some(run) if place - run.end <= LONGEST_GAP => run.end = place + 1,
                _ => runs.push(place..place + 1),
            }
        }
        let places = runs.iter().cloned().flatten();
        Self {
            width: target.width(),
            height: target.height(),
            corner,
            tiles: places.map(|place| target[target.cell(place)]).collect(),
            runs: runs.into(),
        }
    }
}

impl<T: Copy + PartialEq> Patchable for Grid<T> {
    type Patch = GridPatch<T>;

    /// Lines come and go on any side, so the grids may meet at the top left or the bottom right.
    fn patch_to(&self, target: &Self) -> GridPatch<T> {
        let by_top_left: GridPatch<T> = GridPatch::new(self, target, Cell::default());
        let corner: Cell = Cell::new(
            self.height() - target.height(),
            self.width() - target.width(),
        );
        if corner == Cell::default() {
            return by_top_left;
        }
        let by_bottom_right: GridPatch<T> = GridPatch::new(self, target, corner);
        std::cmp::min_by_key(by_top_left, by_bottom_right, |patch| patch.tiles.len())
    }

    fn patched(&self, patch: &GridPatch<T>) -> Self {
        let places = patch.runs.iter().cloned().flatten();
        let mut stored = places.zip(&patch.tiles).peekable();
        Grid::from_fn(patch.width, patch.height, |cell| {
            let here: u32 = (cell.row * patch.width + cell.col) as u32;
            match stored.next_if(|&(place, _)| place == here) {
                Some((_, &tile)) => tile,
                None => self[shifted(cell, patch.corner)],
            }
        })
    }
}

fn shifted(cell: Cell, corner: Cell) -> Cell {
    Cell::new(cell.row + corner.row, cell.col + corner.col)
}
