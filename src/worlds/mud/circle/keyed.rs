//! SmaugFUSS's room records, from `#ROOM` to `#ENDROOM`, in which each field has a keyword.

use super::super::{Direction, Room, RoomId};
use super::lines::{Lines, keyword};
use super::{scenery, sectors};
use crate::text::ReadError;

/// The room whose `#ROOM` was the line last read.
pub fn room(lines: &mut Lines) -> Result<Room, ReadError> {
    let first: usize = lines.number;
    let mut room: Room = Room::default();
    let mut id: Option<RoomId> = None;
    let mut sector: String = String::new();
    let mut flags: String = String::new();
    while let Some((key, value)) = field(lines, "#ENDROOM")? {
        match key {
            "Vnum" => id = Some(room_number(lines, value)?),
            "Name" => room.name = lines.string_from(value)?,
            "Desc" => room.description = lines.string_from(value)?,
            "Sector" => sector = lines.string_from(value)?,
            "Flags" => flags = lines.string_from(value)?,
            "#EXIT" => exit(lines, &mut room)?,
            "#EXDESC" => extra(lines, &mut room)?,
            // A program's text may hold anything.
            "Comlist" => _ = lines.string_from(value)?,
            _ => {}
        }
    }
    room.id = id.ok_or_else(|| ReadError::at(first, "the room that starts here has no Vnum"))?;
    room.terrain = sectors::of_words(&sector, &flags, &room.name);
    Ok(room)
}

/// The next keyword and the rest of its line, or `None` at `end`.
fn field<'a>(lines: &mut Lines<'a>, end: &str) -> Result<Option<(&'a str, &'a str)>, ReadError> {
    match lines.filled() {
        Some(line) if line == end => Ok(None),
        Some(line @ ("#ROOM" | "#ENDROOM" | "#ENDAREA")) => Err(lines.unexpected(line, end)),
        Some(line) => Ok(Some(keyword(line))),
        None => Err(ReadError::at(
            lines.number,
            format!("the file ends inside a room, before its {end}"),
        )),
    }
}

fn room_number(lines: &Lines, value: &str) -> Result<RoomId, ReadError> {
    value
        .parse()
        .map_err(|_| lines.unexpected(value, "a room's number"))
}

fn exit(lines: &mut Lines, room: &mut Room) -> Result<(), ReadError> {
    let mut dir: Option<Direction> = None;
    let mut to: RoomId = 0;
    let mut keywords: String = String::new();
    let mut text: String = String::new();
    while let Some((key, value)) = field(lines, "#ENDEXIT")? {
        match key {
            "Direction" => dir = Direction::from_word(&lines.string_from(value)?),
            "ToRoom" => to = room_number(lines, value)?,
            "Keywords" => keywords = lines.string_from(value)?,
            "Desc" => text = lines.string_from(value)?,
            _ => {}
        }
    }
    if let Some(dir) = dir {
        scenery::add_exit(room, dir, to, &keywords, text);
    }
    Ok(())
}

fn extra(lines: &mut Lines, room: &mut Room) -> Result<(), ReadError> {
    let mut keywords: String = String::new();
    let mut text: String = String::new();
    while let Some((key, value)) = field(lines, "#ENDEXDESC")? {
        match key {
            "ExDescKey" => keywords = lines.string_from(value)?,
            "ExDesc" => text = lines.string_from(value)?,
            _ => {}
        }
    }
    scenery::add_extra(room, &keywords, text);
    Ok(())
}
