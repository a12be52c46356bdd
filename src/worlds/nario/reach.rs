//! Where he could get to, if no further ledge crumbled.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{FLAG, Footing, Nario, Tile};
use crate::search::Cost;
use crate::worlds::grid::{Cell, Dir, Grid};

impl Nario {
    /// For each row, the lowest that an unbroken run of rows with chutes leads down to.
    pub(super) fn lowest_rows(&self) -> Vec<i32> {
        let mut lowest: Vec<i32> = (0..self.grid.height()).collect();
        if !self.has_chutes {
            return lowest;
        }
        for row in (0..self.grid.height() - 1).rev() {
            let mut cells = (0..self.grid.width()).map(|col| Cell::new(row, col));
            if cells.any(|cell| self.step(cell, Dir::Down).is_some()) {
                lowest[row as usize] = lowest[row as usize + 1];
            }
        }
        lowest
    }

    /// The squares from which he could get to `to`.
    pub(super) fn leading_to(&self, to: Cell, crumbled: u32) -> Grid<bool> {
        self.spread(to, crumbled, Self::step_back)
    }

    fn spread(
        &self,
        from: Cell,
        crumbled: u32,
        step: impl Fn(&Self, Cell, Dir) -> Option<Cell>,
    ) -> Grid<bool> {
        let mut reached: Grid<bool> =
            Grid::from_fn(self.grid.width(), self.grid.height(), |cell| cell == from);
        let mut waiting: Vec<Cell> = vec![from];
        while let Some(cell) = waiting.pop() {
            for next in Dir::ALL.into_iter().filter_map(|dir| step(self, cell, dir)) {
                if !reached[next] && self.is_open(next, crumbled) {
                    reached[next] = true;
                    waiting.push(next);
                }
            }
        }
        reached
    }

    /// The dark lanterns that he cannot get to, or cannot get to the flag from.
    pub(super) fn cut_off_lanterns(&self, from: Footing) -> Vec<Cell> {
        if from.dark == 0 {
            return Vec::new();
        }
        let there: Grid<bool> = self.spread(from.at, from.crumbled, Self::step);
        let back: Grid<bool> = self.leading_to(FLAG, from.crumbled);
        self.dark_lanterns(from.dark)
            .filter(|&lantern| !(there[lantern] && back[lantern]))
            .collect()
    }

    /// The least cost from each square to the flag, lanterns aside.
    pub(super) fn costs_to_flag(&self, crumbled: u32) -> Vec<Option<Cost>> {
        let mut costs: Vec<Option<Cost>> = vec![None; self.grid.area()];
        let mut waiting: BinaryHeap<Reverse<(Cost, Cell)>> = BinaryHeap::from([Reverse((1, FLAG))]);
        costs[self.grid.place(FLAG) as usize] = Some(0);
        // Squares are taken in the order of what it costs to enter one and go on to the flag, so the
        // first cost that a neighbour gets is its least.
        while let Some(Reverse((cost, cell))) = waiting.pop() {
            for before in Dir::ALL
                .into_iter()
                .filter_map(|dir| self.step_back(cell, dir))
            {
                let known: &mut Option<Cost> = &mut costs[self.grid.place(before) as usize];
                if known.is_none() && self.is_open(before, crumbled) {
                    *known = Some(cost);
                    waiting.push(Reverse((cost + self.cost_onto(before), before)));
                }
            }
        }
        costs
    }

    /// Whether all that is left to him is to pace a stretch of one row that holds nothing he needs.
    pub(super) fn is_shut_in(&self, from: Footing) -> bool {
        let offers_a_way = |footing: Footing| {
            let can_go = |dir: Dir| self.stride(footing, dir).is_some();
            footing.has_won() || footing.dark != from.dark || can_go(Dir::Up) || can_go(Dir::Down)
        };
        let along = |dir: Dir| {
            std::iter::successors(Some(from), move |&footing| self.stride(footing, dir))
                .take(self.grid.width() as usize)
        };
        !along(Dir::Left).chain(along(Dir::Right)).any(offers_a_way)
    }

    /// The chutes with no room below them.
    pub(super) fn blocked_chutes(&self) -> impl Iterator<Item = Cell> {
        self.grid
            .cells_where(|tile| tile == Tile::Chute)
            .filter(|&chute| self.step(chute, Dir::Down).is_none())
    }
}
