//! Soko-Boop: the one-box contest format, with a line `R C` above its rows.

use super::{MOST_SIDE, Sokoban, Tile, rows};
use crate::text::{ReadError, filled_lines};
use crate::worlds::FormatLoss;
use crate::worlds::grid::{Grid, bounds};

const MARKS: [(char, Tile); 5] = [
    ('.', Tile::Floor),
    ('#', Tile::Wall),
    ('P', Tile::Keeper),
    ('B', Tile::Box),
    ('X', Tile::Goal),
];

fn tile(mark: char) -> Option<Tile> {
    MARKS.iter().find(|pair| pair.0 == mark).map(|pair| pair.1)
}

fn size(line: &str) -> Option<(usize, usize)> {
    let mut numbers = line.split_whitespace().map(|word| {
        word.bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| word.parse().unwrap_or(usize::MAX))
    });
    let size = (numbers.next()??, numbers.next()??);
    let has_more: bool = numbers.next().is_some();
    (!has_more).then_some(size)
}

pub fn is_boop(text: &str) -> bool {
    let mut rows = filled_lines(text)
        .skip_while(|(_, line)| size(line).is_none())
        .skip(1);
    rows.clone().any(|(_, row)| row.contains(['P', 'B', 'X']))
        && !rows.any(|(_, row)| row.contains(['@', '$', '+', '*']))
}

/// The title above the board, the board's first line, and the board.
pub fn read(text: &str) -> Result<(&str, usize, Sokoban), ReadError> {
    let mut title: &str = "";
    let mut lines = filled_lines(text).peekable();
    let (first, (height, width)) = loop {
        let (number, line) = lines.next().ok_or(ReadError::at(
            1,
            "there is no level here: Soko-Boop starts with a line \"ROWS COLUMNS\"",
        ))?;
        // Of several such lines in a row, all but the last are titles.
        let is_next_a_size: bool = lines.peek().is_some_and(|(_, next)| size(next).is_some());
        match size(line) {
            Some(size) if !is_next_a_size => break (number, size),
            _ => title = line,
        }
    };
    if height > MOST_SIDE || width > MOST_SIDE {
        return Err(ReadError::at(first, rows::TOO_LARGE));
    }
    let mut rows = Vec::new();
    for (number, line) in lines {
        let length = line.chars().count();
        if rows.len() == height {
            return Err(ReadError::at(
                number,
                format!("there are more rows than the {height} that line {first} promises"),
            ));
        }
        let read = |mark| {
            tile(mark).ok_or_else(|| {
                ReadError::at(
                    number,
                    format!("{mark:?} is no Soko-Boop square: use . # P B and X"),
                )
            })
        };
        rows.push(
            line.chars()
                .take(width + 1)
                .map(read)
                .collect::<Result<Vec<_>, _>>()?,
        );
        if length != width {
            return Err(ReadError::at(
                number,
                format!("this row has {length} squares, but line {first} promises {width}"),
            ));
        }
    }
    if rows.len() < height || height == 0 {
        return Err(ReadError::at(
            first,
            format!(
                "this line promises {height} rows, and {} follow",
                rows.len()
            ),
        ));
    }
    Ok((
        title,
        first,
        Sokoban::new(Grid::from_rows(&rows, Tile::Wall)),
    ))
}

/// The text, or what the format would drop.
pub fn write(level: &Sokoban) -> Result<String, FormatLoss> {
    let grid = &level.grid;
    if grid.cells_where(Tile::has_box).count() > 1 {
        return Err(FormatLoss::ExtraBoxes);
    }
    if grid
        .cells_where(|tile| matches!(tile, Tile::BoxOnGoal | Tile::KeeperOnGoal))
        .next()
        .is_some()
    {
        return Err(FormatLoss::CoveredGoal);
    }
    let inside = level.inside();
    let corners = bounds(
        grid.cells()
            .filter(|&cell| inside[cell] || grid[cell] != Tile::Floor),
    )
    .unwrap_or_default();
    let shown = grid.window(corners, Tile::Wall);
    let rows = shown.text_rows(|tile| {
        MARKS
            .iter()
            .find(|pair| pair.1 == tile)
            .map_or('.', |pair| pair.0)
    });
    Ok(format!(
        "{} {}\n{}\n",
        shown.height(),
        shown.width(),
        rows.join("\n")
    ))
}
