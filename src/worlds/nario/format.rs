//! Nario boards as rows of text.

use super::{Footing, MOST_SIDE, Nario, Tile};
use crate::text::{ReadError, filled_lines};
use crate::worlds::grid::{Cell, Grid};

const MARKS: [(char, Tile); 8] = [
    ('.', Tile::Free),
    ('=', Tile::Obstacle),
    ('#', Tile::Flag),
    ('@', Tile::Start),
    ('~', Tile::Brambles),
    ('*', Tile::Lantern),
    ('%', Tile::Ledge),
    ('v', Tile::Chute),
];
/// How many of [`MARKS`] a plain tower has. A title may well be decorated with the others.
const PLAIN_MARKS: usize = 4;

fn tile(mark: char) -> Option<Tile> {
    MARKS.iter().find(|pair| pair.0 == mark).map(|pair| pair.1)
}

pub fn is_row(line: &str) -> bool {
    line.chars().all(|mark| tile(mark).is_some())
}

/// A line of `=` alone, above the goal's row, underlines the title.
fn is_underline(line: &str) -> bool {
    line.chars().all(|mark| mark == '=')
}

fn is_mostly(marks: &[(char, Tile)], line: &str) -> bool {
    let is_mark = |mark: &char| marks.iter().any(|pair| pair.0 == *mark);
    line.chars().filter(is_mark).count() * 2 > line.chars().count() && !is_underline(line)
}

/// The number of the line at which the board starts.
fn first_line(text: &str) -> Option<usize> {
    let plain = filled_lines(text).find(|(_, line)| is_mostly(&MARKS[..PLAIN_MARKS], line));
    if let Some((number, _)) = plain.filter(|(_, line)| line.starts_with('#')) {
        return Some(number);
    }
    let top = filled_lines(text).find(|(_, line)| line.starts_with('#') && is_mostly(&MARKS, line));
    plain.into_iter().chain(top).map(|(number, _)| number).min()
}

/// The title above the board, the board's first line, and the board.
pub fn read(text: &str) -> Result<(&str, usize, Nario), ReadError> {
    let first: usize = first_line(text).ok_or(ReadError::new("there is no level here"))?;
    let heading = filled_lines(text).take_while(|&(number, _)| number < first);
    let title = heading
        .filter(|(_, line)| !is_underline(line))
        .last()
        .map_or("", |(_, line)| line);
    Ok((
        title,
        first,
        from_rows(filled_lines(text).skip_while(|&(number, _)| number < first))?,
    ))
}

pub fn from_rows<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Nario, ReadError> {
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    for (number, line) in lines {
        if rows.len() == MOST_SIDE || line.chars().nth(MOST_SIDE).is_some() {
            return Err(ReadError::at(
                number,
                "the board is past the limit of 2,000×2,000",
            ));
        }
        let read = |mark| {
            tile(mark).ok_or_else(|| {
                ReadError::at(
                    number,
                    format!("{mark:?} is no Nario square: use . = # @ ~ * % and v"),
                )
            })
        };
        let row = line.chars().map(read).collect::<Result<Vec<_>, _>>()?;
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let cause = format!(
                "this row has {} squares but the first has {}: rows wrap round, so all must be equally long",
                row.len(),
                first.len()
            );
            return Err(ReadError::at(number, cause));
        }
        rows.push(row);
    }
    match rows.first() {
        Some(row) if !row.is_empty() => Ok(Nario::new(Grid::from_rows(&rows, Tile::Free))),
        _ => Err(ReadError::new("the board is empty")),
    }
}

pub fn rows(level: &Nario) -> Vec<String> {
    level.grid.text_rows(|tile| MARKS[tile as usize].0)
}

/// The board as Nario has left it, with him on it.
pub fn draw(level: &Nario, footing: Footing) -> String {
    let shown = |cell: Cell| match level.grid[cell] {
        _ if cell == footing.at => Tile::Start,
        Tile::Start => Tile::Free,
        Tile::Lantern if footing.dark & level.lantern_bit(cell) == 0 => Tile::Free,
        Tile::Ledge if !level.is_open(cell, footing.crumbled) => Tile::Obstacle,
        tile => tile,
    };
    Grid::from_fn(level.grid.width(), level.grid.height(), shown)
        .text_rows(|tile| MARKS[tile as usize].0)
        .join("\n")
}
