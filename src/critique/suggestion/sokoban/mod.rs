//! Sokoban's small edits.

mod pushing;

use pushing::steps_between;

use super::demand::Demand;
use super::improvable::{Improvable, kind, pairs};
use super::sites::{places, squares_near, those};
use crate::search::{Meter, Place};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::Tile;
use crate::worlds::{Agent, Puzzle, Sokoban, Tiled};

/// A new box's goal is at most this many steps from it.
const NEW_GOAL_REACH: usize = 2;

/// A move is from the first square to the second.
#[derive(Clone, Copy)]
pub enum Edit {
    AddWall(Cell),
    RemoveWall(Cell),
    MoveBox(Cell, Cell),
    MoveGoal(Cell, Cell),
    MoveKeeper(Cell, Cell),
    AddBoxAndGoal(Cell, Cell),
}

impl Improvable for Sokoban {
    type Edit = Edit;

    const SOLVERS: &[Agent] = &[Agent::FewestPushes, Agent::FewestMoves];
    const STRONG_SOLVER: Option<Agent> = Some(Agent::Auto);

    fn small_edits(&self, path: &[Place]) -> Vec<Vec<Edit>> {
        let grid: &Grid<Tile> = &self.grid;
        let inside: Grid<bool> = self.inside();
        let is_on_edge = |cell: &Cell| cell.around().any(|near| !grid.contains(near));
        let outside: Grid<bool> = grid.flood(grid.cells().filter(is_on_edge), |cell| {
            self.is_open(cell) && !inside[cell]
        });
        let is_inner_wall = |cell: Cell| {
            grid[cell] == Tile::Wall
                && cell.beside().iter().any(|&it| inside.get(it) == Some(true))
                && cell.around().all(|near| outside.get(near) == Some(false))
        };
        let sites: Vec<Cell> = squares_near(grid, path);
        let floor: Vec<Cell> = those(&sites, |cell| inside[cell]);
        let bare: Vec<Cell> = those(&floor, |cell| grid[cell] == Tile::Floor);
        let vacant: Vec<Cell> = those(&floor, |it| matches!(grid[it], Tile::Floor | Tile::Goal));
        let unmarked: Vec<Cell> = those(&floor, |cell| !grid[cell].has_goal());
        let boxes: Vec<Cell> = those(&sites, |cell| grid[cell].has_box());
        let goals: Vec<Cell> = those(&sites, |cell| grid[cell].has_goal());
        let keeper: Cell = self.start().keeper;
        let new_pairs = pairs(&unmarked, &vacant)
            .filter(|&(goal, new_box)| steps_between(new_box, goal) <= NEW_GOAL_REACH);
        vec![
            kind(bare.into_iter().map(Edit::AddWall)),
            kind(
                those(&sites, is_inner_wall)
                    .into_iter()
                    .map(Edit::RemoveWall),
            ),
            kind(pairs(&boxes, &vacant).map(|(from, to)| Edit::MoveBox(from, to))),
            kind(pairs(&goals, &unmarked).map(|(from, to)| Edit::MoveGoal(from, to))),
            kind(vacant.iter().map(|&to| Edit::MoveKeeper(keeper, to))),
            kind(new_pairs.map(|(goal, new_box)| Edit::AddBoxAndGoal(new_box, goal))),
        ]
    }

    fn with_edit(&self, edit: Edit) -> Option<Self> {
        let mut level: Sokoban = self.clone();
        let grid: &mut Grid<Tile> = &mut level.grid;
        match edit {
            Edit::AddWall(cell) => grid[cell] = Tile::Wall,
            Edit::RemoveWall(cell) => grid[cell] = Tile::Floor,
            Edit::MoveBox(from, to) => {
                grid[from] = match grid[from] {
                    Tile::BoxOnGoal => Tile::Goal,
                    _ => Tile::Floor,
                };
                self.paint_cell(grid, to, Tile::Box);
            }
            Edit::MoveGoal(from, to) => {
                grid[from] = match grid[from] {
                    Tile::BoxOnGoal => Tile::Box,
                    Tile::KeeperOnGoal => Tile::Keeper,
                    _ => Tile::Floor,
                };
                self.paint_cell(grid, to, Tile::Goal);
            }
            Edit::MoveKeeper(_, to) => self.paint_cell(grid, to, Tile::Keeper),
            Edit::AddBoxAndGoal(new_box, goal) => {
                self.paint_cell(grid, new_box, Tile::Box);
                self.paint_cell(grid, goal, Tile::Goal);
            }
        }
        Some(level)
    }

    fn describe_edit(&self, edit: Edit) -> (String, Vec<Place>) {
        let (words, cells): (&str, &[Cell]) = match edit {
            Edit::AddWall(cell) => ("Add a wall", &[cell]),
            Edit::RemoveWall(cell) => ("Remove a wall", &[cell]),
            Edit::MoveBox(from, to) => ("Move a box", &[from, to]),
            Edit::MoveGoal(from, to) => ("Move a goal", &[from, to]),
            Edit::MoveKeeper(from, to) => ("Move the keeper", &[from, to]),
            Edit::AddBoxAndGoal(new_box, goal) if new_box == goal => {
                ("Add a box on a goal", &[goal])
            }
            Edit::AddBoxAndGoal(new_box, goal) => ("Add a box and a goal", &[new_box, goal]),
        };
        (words.to_owned(), places(&self.grid, cells))
    }

    fn demand(&self, plan: &[Dir], meter: &Meter) -> Option<Demand> {
        pushing::demand(self, plan, meter)
    }
}
