//! Sokoban's small edits, and what its pushes demand.

use super::demand::{Demand, Hurdle};
use super::improvable::{Improvable, kind, pairs};
use super::sites::{places, squares_near, those};
use crate::search::{Meter, Place};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::{Position, Tile};
use crate::worlds::{Agent, Puzzle, Sokoban, Tiled};

const PUSH_AWAY: Hurdle = Hurdle::new(3.0, "push the wrong way", "pushes the wrong way");
const RETURN: Hurdle = Hurdle::new(3.0, "return to a box", "returns to a box");
const OFF_GOAL: Hurdle = Hurdle::new(1.0, "push off a goal", "pushes off a goal");
const TURN: Hurdle = Hurdle::new(1.5, "turn of a box", "turns of a box");
/// A box adds as much to a level's size as this many squares, so it has to earn its place.
const BOX_SIZE: usize = 6;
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

    fn demand(&self, plan: &[Dir], _: &Meter) -> Option<Demand> {
        let start: Position = self.start();
        let mut position: Position = start.clone();
        let mut last_ways: Vec<Option<Dir>> = vec![None; start.boxes.len()];
        let mut last_box: Option<usize> = None;
        let mut returns: usize = 0;
        let mut off_goals: usize = 0;
        let mut turns: usize = 0;
        for &dir in plan {
            let ahead: Cell = position.keeper.step(dir);
            if let Some(pushed) = position.boxes.iter().position(|&cell| cell == ahead) {
                let last_way: Option<Dir> = last_ways[pushed].replace(dir);
                let is_goal = |cell: Cell| self.grid[cell].has_goal();
                returns += usize::from(last_way.is_some() && last_box != Some(pushed));
                off_goals += usize::from(is_goal(ahead) && !is_goal(ahead.step(dir)));
                turns += usize::from(last_way.is_some_and(|way| way != dir));
                last_box = Some(pushed);
            }
            position = self.apply(&position, dir).ok()?;
        }
        let journeys = start.boxes.iter().zip(position.boxes.iter());
        let plain: usize = journeys.map(|(&from, &to)| steps_between(from, to)).sum();
        // Each push the wrong way takes another to make up for it.
        let pushes_away: usize = (position.pushes as usize - plain) / 2;
        let floor: usize = self.inside().cells_where(|is_inside| is_inside).count();
        Some(Demand {
            hurdles: vec![
                (PUSH_AWAY, pushes_away),
                (RETURN, returns),
                (OFF_GOAL, off_goals),
                (TURN, turns),
            ],
            size: floor + BOX_SIZE * start.boxes.len(),
        })
    }
}

fn steps_between(one: Cell, other: Cell) -> usize {
    (one.row.abs_diff(other.row) + one.col.abs_diff(other.col)) as usize
}
