//! Nario: a climb to the flag, on a board whose left and right edges join.

mod climb;
mod design;
pub mod format;
mod insight;

pub use climb::Climb;

use super::grid::{Cell, Dir, Grid};
use super::{Agent, AgentReport, Choice, Ending, Fault, Heuristic, MoveError, PlanError, Puzzle};
use crate::search::{self, Budget, Glimpse, Observer, Place, Report};

pub const MOST_SIDE: usize = 2000;
pub const FLAG: Cell = Cell::new(0, 0);

/// What a square of a Nario board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Free,
    Obstacle,
    Flag,
    Start,
}

/// A Nario level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nario {
    pub grid: Grid<Tile>,
}

impl Nario {
    /// Where a move leads, unless it is blocked.
    #[inline]
    pub fn step(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let last = self.grid.width() - 1;
        let to = match dir {
            Dir::Up if from.row > 0 => from.step(dir),
            Dir::Up | Dir::Down => return None,
            Dir::Left => Cell::new(from.row, if from.col == 0 { last } else { from.col - 1 }),
            Dir::Right => Cell::new(from.row, if from.col == last { 0 } else { from.col + 1 }),
        };
        (to != from && self.is_free(to)).then_some(to)
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.grid[cell] != Tile::Obstacle
    }
}

impl Puzzle for Nario {
    type State = Cell;
    type Action = Dir;

    const NAME: &str = "Nario";
    const AUTO: &str =
        "A*: takes the lowest g + h first, the moves made plus a guess at the rest. Fewest moves.";
    const HEURISTICS: &[Heuristic] = &[
        Heuristic::MyOwn,
        Heuristic::Manhattan,
        Heuristic::Euclidean,
        Heuristic::NoWrap,
        Heuristic::Zero,
    ];

    fn faults(&self) -> Vec<Fault> {
        let grid = &self.grid;
        let holding = |wanted| grid.cells_where(move |tile| tile == wanted);
        let misplaced = |text, mut cells: std::vec::IntoIter<Cell>| {
            cells
                .next()
                .map(|cell| Fault::new(text, [grid.place(cell)]))
        };
        let flags: Vec<Cell> = holding(Tile::Flag).filter(|&cell| cell != FLAG).collect();
        let starts: Vec<Cell> = holding(Tile::Start)
            .filter(|cell| cell.row != grid.height() - 1)
            .collect();
        [
            Fault::unless_one("goal (#)", holding(Tile::Flag).map(|cell| grid.place(cell))),
            Fault::unless_one(
                "Nario (@)",
                holding(Tile::Start).map(|cell| grid.place(cell)),
            ),
            misplaced("the goal (#) must be at the top left", flags.into_iter()),
            misplaced("Nario (@) must start on the bottom row", starts.into_iter()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn canonical_text(&self) -> String {
        format::rows(self).join("\n")
    }

    fn start(&self) -> Cell {
        let row = self.grid.height() - 1;
        (0..self.grid.width())
            .map(|col| Cell::new(row, col))
            .find(|&cell| self.grid[cell] == Tile::Start)
            .unwrap_or(FLAG)
    }

    fn apply(&self, &at: &Cell, dir: Dir) -> Result<Cell, MoveError> {
        self.step(at, dir).ok_or(match dir {
            Dir::Down => MoveError::Downward,
            Dir::Up if at.row == 0 => MoveError::TopRow,
            _ => MoveError::Obstacle,
        })
    }

    fn ending(&self, &at: &Cell) -> Option<Ending> {
        (at == FLAG).then_some(Ending::Won)
    }

    fn glimpse(&self, &at: &Cell) -> Glimpse {
        Glimpse::at(self.grid.place(at))
    }

    fn name_of(&self, place: Place) -> String {
        self.grid.cell(place).to_string()
    }

    fn read_plan(text: &str) -> Result<Vec<Dir>, PlanError> {
        let read = |letter| {
            Dir::from_letter(letter)
                .filter(|&dir| dir != Dir::Down)
                .ok_or(PlanError::UnknownLetter {
                    letter,
                    known: "l, r and u",
                })
        };
        text.chars()
            .filter(|letter| !letter.is_whitespace())
            .map(read)
            .collect()
    }

    fn write_plan(&self, _: &Cell, plan: &[Dir]) -> String {
        plan.iter().map(|dir| dir.letter()).collect()
    }

    fn agents(&self) -> Vec<Agent> {
        [&Agent::GENERAL[..], &[Agent::Bidirectional]].concat()
    }

    fn solve(
        &self,
        &from: &Cell,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Dir> {
        let mut climb = Climb::new(self, from, choice.heuristic);
        let report: Report<Dir> = match choice.agent {
            Agent::Bidirectional => {
                search::bidirectional(&mut climb, budget.start(), observer).optimal_if(true)
            }
            _ => choice.run(&mut climb, budget.start(), observer),
        };
        report.into()
    }
}
