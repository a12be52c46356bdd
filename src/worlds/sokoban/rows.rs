//! One Sokoban board as rows of text.

use super::{MOST_SIDE, Sokoban, Tile};
use crate::text::ReadError;
use crate::worlds::grid::{Cell, Grid, bounds};

pub const TOO_LARGE: &str = "the board is past the limit of 255×255";

pub fn tile(mark: char) -> Option<Tile> {
    Some(match mark {
        // Boards copied from web pages come with no-break spaces.
        ' ' | '-' | '_' | '\u{a0}' => Tile::Floor,
        '#' => Tile::Wall,
        '.' => Tile::Goal,
        '$' | 'b' => Tile::Box,
        '*' | 'B' => Tile::BoxOnGoal,
        '@' | 'p' => Tile::Keeper,
        '+' | 'P' => Tile::KeeperOnGoal,
        _ => return None,
    })
}

pub fn mark(tile: Tile) -> char {
    [' ', '#', '.', '$', '*', '@', '+'][tile as usize]
}

/// Reads rows that have no run lengths or margin left in them.
pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Sokoban, ReadError> {
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    for (number, line) in lines {
        if rows.len() == MOST_SIDE || line.chars().nth(MOST_SIDE).is_some() {
            return Err(ReadError::at(number, TOO_LARGE));
        }
        let read = |mark| match mark {
            '\t' => Err(ReadError::at(
                number,
                "a tab in a row could be any number of squares: use spaces",
            )),
            _ => tile(mark)
                .ok_or_else(|| ReadError::at(number, format!("{mark:?} is no Sokoban square"))),
        };
        rows.push(line.chars().map(read).collect::<Result<_, _>>()?);
    }
    let mut level = Sokoban::new(Grid::from_rows(&rows, Tile::Floor));
    if level.grid.area() == 0 {
        return Err(ReadError::new("the board is empty"));
    }
    // Past a row's end is outside, so where the keeper could step there it becomes a wall.
    let is_written = |cell: Cell| (cell.col as usize) < rows[cell.row as usize].len();
    let inside = level
        .grid
        .flood(level.grid.cells_where(Tile::has_keeper), |cell| {
            is_written(cell) && level.is_open(cell)
        });
    for cell in level.grid.cells().filter(|&cell| !is_written(cell)) {
        if cell
            .beside()
            .iter()
            .any(|&near| inside.get(near) == Some(true))
        {
            level.grid[cell] = Tile::Wall;
        }
    }
    Ok(level)
}

/// The rows as other Sokoban programs expect them: walled in, and none of them blank.
pub fn write_enclosed(level: &Sokoban, wants_ring: bool) -> Vec<String> {
    let inside: Grid<bool> = level.inside();
    let grid: &Grid<Tile> = &level.grid;
    let is_open = wants_ring
        || inside
            .cells_where(|inside| inside)
            .any(|cell| cell.beside().iter().any(|&near| !grid.contains(near)));
    let (first, last) = bounds(grid.cells_where(|tile| tile != Tile::Floor)).unwrap_or_default();
    // At the size limit there is no room for a ring, and the edge does its work.
    let ring = |side: i32| i32::from(side as usize + 2 <= MOST_SIDE);
    let rows: i32 = ring(grid.height());
    let cols: i32 = ring(grid.width());
    let shown = if is_open {
        grid.window(
            (
                Cell::new(-rows, -cols),
                Cell::new(grid.height() - 1 + rows, grid.width() - 1 + cols),
            ),
            Tile::Wall,
        )
    } else {
        grid.window((first, last), Tile::Floor)
    };
    let spell = |row: String| {
        if is_open && cols == 0 {
            row.replace(' ', "-")
        } else if row.trim_end().is_empty() {
            "-".to_owned()
        } else {
            row.trim_end().to_owned()
        }
    };
    shown.text_rows(mark).into_iter().map(spell).collect()
}
