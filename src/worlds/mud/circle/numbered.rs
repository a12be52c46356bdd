//! DikuMUD's room records, from `#3001` to `S`, which all its heirs but SmaugFUSS keep.

use super::super::{Direction, Room, RoomId};
use super::lines::{Lines, heading_number, keyword};
use super::{Dialect, scenery, sectors};
use crate::text::ReadError;

/// What a line inside a room begins.
#[derive(PartialEq)]
enum Record {
    End,
    Exit(i64),
    Extra,
    /// SMAUG's `> entry_prog 100~`.
    Program,
    NextRoom,
    /// Healing rates, clans, resets, triggers, GodWars's room texts and the like.
    Other,
}

impl Record {
    fn of(line: &str) -> Self {
        let door: Option<i64> = line
            .strip_prefix('D')
            .and_then(|number| number.trim().parse().ok());
        match line {
            "S" | "s" => Record::End,
            "E" => Record::Extra,
            _ if line.starts_with('>') && line.contains("_prog") => Record::Program,
            _ if heading_number(line).is_some() => Record::NextRoom,
            _ => door.map_or(Record::Other, Record::Exit),
        }
    }
}

/// Hands each room to `add`, with the line that it ends on.
pub fn read(
    lines: &mut Lines,
    dialect: Dialect,
    add: &mut impl FnMut(Room, usize) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut has_begun: bool = false;
    while let Some(line) = lines.filled() {
        let id: Option<RoomId> = heading_number(line);
        if line.starts_with('$') || (dialect == Dialect::Merc && id == Some(0)) {
            break;
        }
        let Some(id) = id else {
            // A title, a comment, or the triggers that tbaMUD lists after a room.
            if !has_begun || line.starts_with(['*', 'T']) {
                continue;
            }
            return Err(lines.unexpected(line, "a room number such as #3001"));
        };
        let name: String = lines.string()?;
        // The oldest files end with a room number and no room.
        if name == "$" {
            break;
        }
        let room: Room = room(lines, dialect, id, name)?;
        add(room, lines.number)?;
        has_begun = true;
    }
    Ok(())
}

fn room(lines: &mut Lines, dialect: Dialect, id: RoomId, name: String) -> Result<Room, ReadError> {
    let description: String = lines.string()?;
    let numbers: &str = line_inside(lines, id)?;
    let (zone, rest): (&str, &str) = keyword(numbers);
    let fields: Vec<&str> = rest.split_whitespace().take(6).collect();
    let mut room: Room = Room {
        id,
        zone: zone
            .parse()
            .map_err(|_| lines.unexpected(numbers, "the room's zone, flags and terrain"))?,
        terrain: sectors::of_numbers(&fields, dialect, &name),
        name,
        description,
        ..Room::default()
    };
    loop {
        let line: &str = line_inside(lines, id)?;
        match Record::of(line) {
            Record::End => return Ok(room),
            Record::Exit(door) => exit(lines, direction(door, dialect), &mut room)?,
            Record::Extra => extra(lines, dialect, &mut room)?,
            Record::Program => {
                lines.string_from(line)?;
                lines.string()?;
            }
            Record::NextRoom => {
                return Err(lines.unexpected(line, &format!("the S that closes room {id}")));
            }
            // The servers look no further than the S.
            Record::Other if line.starts_with('S') && is_between_rooms(lines) => return Ok(room),
            Record::Other => {}
        }
    }
}

fn line_inside<'a>(lines: &mut Lines<'a>, id: RoomId) -> Result<&'a str, ReadError> {
    lines.filled().ok_or_else(|| {
        let cause: String = format!("the file ends inside room {id}, before its closing S");
        ReadError::at(lines.number, cause)
    })
}

fn is_between_rooms(lines: &Lines) -> bool {
    lines.peek().is_none_or(|next| {
        heading_number(next).is_some() || matches!(next, "$" | "$~") || next.starts_with("T ")
    })
}

/// `None` for SMAUG's `D10`, "somewhere".
fn direction(door: i64, dialect: Dialect) -> Option<Direction> {
    use Direction::*;
    let doors: [Direction; 10] = match dialect {
        Dialect::Circle => [N, E, S, W, U, D, Nw, Ne, Se, Sw],
        Dialect::Merc => [N, E, S, W, U, D, Ne, Nw, Se, Sw],
    };
    doors.get(usize::try_from(door).ok()?).copied()
}

fn exit(lines: &mut Lines, dir: Option<Direction>, room: &mut Room) -> Result<(), ReadError> {
    let text: String = lines.string()?;
    let keywords: String = lines.string()?;
    let numbers: &str = line_inside(lines, room.id)?;
    let to: RoomId = numbers
        .split_whitespace()
        .nth(2)
        .and_then(|word| word.parse().ok())
        .ok_or_else(|| lines.unexpected(numbers, "the exit's door, key and room"))?;
    if let Some(dir) = dir {
        scenery::add_exit(room, dir, to, &keywords, text);
    }
    Ok(())
}

fn extra(lines: &mut Lines, dialect: Dialect, room: &mut Room) -> Result<(), ReadError> {
    loop {
        let keywords: String = lines.string()?;
        scenery::add_extra(room, &keywords, lines.string()?);
        // In an area, strings that follow are GodWars's messages for pushing or pulling the thing.
        if dialect == Dialect::Merc || !lacks_its_e(lines.clone()) {
            return Ok(());
        }
    }
}

/// Whether another description comes next with no `E` before it, as in DikuMUD's own world.
fn lacks_its_e(mut ahead: Lines) -> bool {
    let is_keywords = |line: &str| line.ends_with('~') && line.len() > 1 && !is_lettered(line);
    let is_text = |line: &str| Record::of(line) == Record::Other;
    ahead.filled().is_some_and(is_keywords) && ahead.filled().is_some_and(is_text)
}

/// Whether a line is a record of its own, such as `O Ann~`.
fn is_lettered(line: &str) -> bool {
    matches!(keyword(line).0.as_bytes(), [b'A'..=b'Z' | b'*'])
}
