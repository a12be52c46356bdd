//! A warehouse as users' programs and scripts see it, a step at a time.

use super::maze::{Maze, Placement, Square};
use super::positions::PositionKey;
use super::steps::Steps;
use super::{Position, Sokoban, Tile, rows};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::serving::{Numbered, Teller, listed, number, squares, texts};
use crate::worlds::{Choice, Facts, Space};

pub(super) fn lend<T>(
    level: &Sokoban,
    from: &Position,
    choice: Choice,
    work: impl FnOnce(&mut dyn Space<Dir>) -> T,
) -> T {
    let maze: Maze = Maze::new(level, from.keeper).pruning(choice.is_pruning());
    let steps: Steps = match maze.locate(level, from) {
        Some(start) => Steps::new(&maze, &start, choice.built_in_heuristic()),
        None => {
            let mut start: Placement = maze
                .placement(from)
                .expect("a maze is the floor round its keeper");
            start.boxes.sort_unstable();
            Steps::walled_off(&maze, &start)
        }
    };
    let floor: Floor = Floor { level, maze: &maze };
    work(&mut Numbered::new(steps, floor))
}

/// It tells only of the boxes and goals on the keeper's side of the walls.
struct Floor<'a> {
    level: &'a Sokoban,
    maze: &'a Maze,
}

impl Floor<'_> {
    fn cell(&self, square: Square) -> Cell {
        self.maze.cells[square as usize]
    }

    fn cells(&self, squares: &[Square]) -> impl Iterator<Item = Cell> {
        squares.iter().map(|&square| self.cell(square))
    }
}

impl Teller<Steps<'_>> for Floor<'_> {
    fn level(&self) -> Facts {
        let emptied = |tile: Tile| match tile {
            Tile::Wall => Tile::Wall,
            _ if tile.has_goal() => Tile::Goal,
            _ => Tile::Floor,
        };
        let rows: Vec<String> = self.level.grid.text_rows(|tile| rows::mark(emptied(tile)));
        Facts(vec![
            ("width", number(self.level.grid.width())),
            ("height", number(self.level.grid.height())),
            ("rows", texts(rows)),
            ("goals", squares(self.cells(&self.maze.goals))),
        ])
    }

    fn view(&self, steps: &Steps, state: PositionKey) -> Facts {
        let keeper: Cell = self.cell(state.keeper);
        Facts(vec![
            ("row", number(keeper.row)),
            ("column", number(keeper.col)),
            ("boxes", squares(self.cells(steps.boxes(state)))),
        ])
    }

    fn describe(&self, steps: &Steps, state: PositionKey) -> String {
        let Cell { row, col } = self.cell(state.keeper);
        let keeper: String = format!("the keeper at row {row}, column {col}");
        let places: String = listed(self.cells(steps.boxes(state)));
        match steps.boxes(state).len() {
            0 => keeper,
            1 => format!("{keeper}, with the box at {places}"),
            _ => format!("{keeper}, with boxes at {places}"),
        }
    }

    fn spell(&self, steps: &Steps, state: PositionKey, dir: Dir) -> String {
        let ahead: Option<Square> = self.maze.next(state.keeper, dir);
        if ahead.is_some_and(|ahead| steps.boxes(state).contains(&ahead)) {
            dir.letter().to_ascii_uppercase().to_string()
        } else {
            dir.letter().to_string()
        }
    }
}
