//! Caves as rows of letters.

use clap::ValueEnum;

use super::{MOST_SIDE, Rules, Tile, Wumpus};
use crate::text::{ReadError, filled_lines, shortened};
use crate::worlds::grid::Grid;

fn is_square(word: &str) -> bool {
    word.len() <= 4
        && word
            .chars()
            .all(|mark| ".SPWG".contains(mark.to_ascii_uppercase()))
}

fn is_row(line: &str) -> bool {
    let words = || line.split_whitespace().take(2 * MOST_SIDE);
    2 * words().filter(|word| is_square(word)).count() > words().count().max(2)
}

fn rules_line(line: &str) -> Option<&str> {
    line.split_once(':')
        .filter(|(key, _)| key.trim().eq_ignore_ascii_case("rules"))
        .map(|(_, rules)| rules.trim())
}

pub fn is_cave(text: &str) -> bool {
    let is_start_row = |line: &str| line.starts_with(['S', 's']) && is_row(line);
    filled_lines(text)
        .last()
        .is_some_and(|(_, line)| is_start_row(line))
}

/// The title above the cave, the cave's first line, and the cave.
pub fn read(text: &str) -> Result<(&str, usize, Wumpus), ReadError> {
    let mut rules: Rules = Rules::default();
    let mut title: &str = "";
    for (number, line) in filled_lines(text) {
        if let Some(name) = rules_line(line) {
            rules = Rules::from_str(name, true).map_err(|_| {
                ReadError::at(
                    number,
                    format!(
                        "the rules are robot or classic, not {:?}",
                        shortened(name, 20)
                    ),
                )
            })?;
        } else if is_row(line) {
            return Ok((
                title,
                number,
                from_rows(rules, filled_lines(text).skip_while(|row| row.0 < number))?,
            ));
        } else {
            title = line;
        }
    }
    Err(ReadError::new(
        "there is no level here: a cave is rows of . S P W and G, with spaces between the squares",
    ))
}

pub fn from_rows<'a>(
    rules: Rules,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Wumpus, ReadError> {
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    let mut starts: Vec<(usize, usize, usize)> = Vec::new();
    for (number, line) in lines {
        if rows.len() == MOST_SIDE || line.split_whitespace().nth(MOST_SIDE).is_some() {
            return Err(ReadError::at(number, "the cave is past the limit of 16×16"));
        }
        let mut row = Vec::new();
        for word in line.split_whitespace() {
            if !is_square(word) {
                return Err(ReadError::at(
                    number,
                    format!(
                        "{:?} is no square: use . S P W and G, with spaces between",
                        shortened(word, 20)
                    ),
                ));
            }
            let has = |letter| word.to_ascii_uppercase().contains(letter);
            if has('S') {
                starts.push((number, rows.len(), row.len()));
            }
            row.push(Tile {
                pit: has('P'),
                wumpus: has('W'),
                gold: has('G'),
            });
        }
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            return Err(ReadError::at(
                number,
                format!(
                    "this row has {} squares but the first has {}",
                    row.len(),
                    first.len()
                ),
            ));
        }
        rows.push(row);
    }
    match starts
        .into_iter()
        .find(|&(_, row, col)| (row + 1, col) != (rows.len(), 0))
    {
        Some((number, ..)) => Err(ReadError::at(
            number,
            "the start (S) must be at the bottom left",
        )),
        None if rows.first().is_none_or(Vec::is_empty) => Err(ReadError::new("the cave is empty")),
        None => Ok(Wumpus {
            rules,
            grid: Grid::from_rows(&rows, Tile::default()),
        }),
    }
}

pub fn rows(cave: &Wumpus) -> Vec<String> {
    let row = |(index, row): (i32, &[Tile])| {
        let square = |(col, tile): (usize, &Tile)| {
            let letters = [
                ('S', (index + 1, col) == (cave.grid.height(), 0)),
                ('P', tile.pit),
                ('W', tile.wumpus),
                ('G', tile.gold),
            ];
            let word: String = letters
                .into_iter()
                .filter_map(|(letter, is_there)| is_there.then_some(letter))
                .collect();
            if word.is_empty() {
                ".".to_owned()
            } else {
                word
            }
        };
        row.iter()
            .enumerate()
            .map(square)
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..).zip(cave.grid.rows()).map(row).collect()
}

pub fn write(cave: &Wumpus) -> String {
    format!("rules: {}\n{}\n", cave.rules, rows(cave).join("\n"))
}
