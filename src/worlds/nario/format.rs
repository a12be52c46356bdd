//! Nario boards as rows of text.

use super::{MOST_SIDE, Nario, Tile};
use crate::text::{ReadError, filled_lines};
use crate::worlds::grid::{Cell, Grid};

const MARKS: [(char, Tile); 4] = [
    ('.', Tile::Free),
    ('=', Tile::Obstacle),
    ('#', Tile::Flag),
    ('@', Tile::Start),
];

fn tile(mark: char) -> Option<Tile> {
    MARKS.iter().find(|pair| pair.0 == mark).map(|pair| pair.1)
}

pub fn is_row(line: &str) -> bool {
    line.chars().all(|mark| tile(mark).is_some())
}

/// The title above the board, the board's first line, and the board.
pub fn read(text: &str) -> Result<(&str, usize, Nario), ReadError> {
    // A line of `=` alone, above the goal's row, underlines the title.
    let is_underline = |line: &str| line.chars().all(|mark| mark == '=');
    let starts_board = |line: &str| {
        let marks = line.chars().filter(|&mark| tile(mark).is_some()).count();
        marks * 2 > line.chars().count() && !is_underline(line)
    };
    let (first, _) = filled_lines(text)
        .find(|(_, line)| starts_board(line))
        .ok_or(ReadError::new("there is no level here"))?;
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
                    format!("{mark:?} is no Nario square: use . = # and @"),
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
        Some(row) if !row.is_empty() => Ok(Nario {
            grid: Grid::from_rows(&rows, Tile::Free),
        }),
        _ => Err(ReadError::new("the board is empty")),
    }
}

pub fn rows(level: &Nario) -> Vec<String> {
    level.grid.text_rows(|tile| MARKS[tile as usize].0)
}

/// The board with Nario at `at`.
pub fn draw(level: &Nario, at: Cell) -> String {
    let mut rows = level.grid.text_rows(|tile| {
        if tile == Tile::Start {
            '.'
        } else {
            MARKS[tile as usize].0
        }
    });
    rows[at.row as usize].replace_range(at.col as usize..=at.col as usize, "@");
    rows.join("\n")
}
