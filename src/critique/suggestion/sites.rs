//! Where edits are tried: on the solution first, and then farther and farther from it.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::improvable::MOST_OF_A_KIND;
use crate::search::Place;
use crate::worlds::Puzzle;
use crate::worlds::grid::{Cell, Grid};

/// Where the player is at the start, and after each move of a plan.
pub fn path_of<W: Puzzle>(world: &W, plan: &[W::Action]) -> Vec<Place> {
    let mut actions = plan.iter();
    let after = |state: &W::State| world.apply(state, *actions.next()?).ok();
    std::iter::successors(Some(world.start()), after)
        .map(|state| world.glimpse(&state).place)
        .collect()
}

/// The seeds and what lies round them, the nearest first, each once.
pub fn spreading<T: Copy + Eq + Hash, I: Iterator<Item = T>>(
    seeds: impl Iterator<Item = T>,
    neighbours: impl Fn(T) -> I,
) -> Vec<T> {
    let mut seen: FxHashSet<T> = FxHashSet::default();
    let mut sites: Vec<T> = seeds.filter(|&seed| seen.insert(seed)).collect();
    let mut head: usize = 0;
    while head < sites.len() && sites.len() < MOST_OF_A_KIND {
        sites.extend(neighbours(sites[head]).filter(|&near| seen.insert(near)));
        head += 1;
    }
    sites.truncate(MOST_OF_A_KIND);
    sites
}

/// A board's squares, those nearest to the path first.
pub fn squares_near<T: Copy>(grid: &Grid<T>, path: &[Place]) -> Vec<Cell> {
    let beside = |cell: Cell| cell.beside().into_iter().filter(|&it| grid.contains(it));
    spreading(path.iter().map(|&place| grid.cell(place)), beside)
}

/// Those of the sites that are `wanted`.
pub fn those(sites: &[Cell], wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
    sites.iter().copied().filter(|&cell| wanted(cell)).collect()
}

/// Squares as places.
pub fn places<T: Copy>(grid: &Grid<T>, cells: &[Cell]) -> Vec<Place> {
    cells.iter().map(|&cell| grid.place(cell)).collect()
}
