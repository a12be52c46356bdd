//! Writes a pack in any writable format, or says what that format would drop.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::open::extension;
use super::{Entry, Format, Pack, native};
use crate::text::ReadError;
use crate::worlds::sokoban::boop;
use crate::worlds::sokoban::collection::{Notes, write_board, write_notes};
use crate::worlds::{Level, WorldKind, mud, nario, wumpus};

/// The file holds either what it held before or all of `bytes`, whenever the program stops.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The extension chooses the format. The error names the file.
pub fn export(pack: &Pack, path: &Path, as_boop: bool) -> Result<(), String> {
    let is_nario = pack
        .entries
        .first()
        .is_some_and(|entry| entry.world == WorldKind::Nario);
    let format = match (Format::named_by(path), extension(path) == "txt") {
        (_, true) if as_boop => Ok(Format::Boop),
        _ if as_boop => Err("Soko-Boop is written to a .txt file".to_owned()),
        (_, true) => Ok(if is_nario {
            Format::Nario
        } else {
            Format::SokobanText
        }),
        (Some(Format::Slc | Format::Wld | Format::Are) | None, _) => {
            Err("the formats written are .ron, .xsb, .sok, .txt, .json and .wumpus".to_owned())
        }
        (Some(format), _) => Ok(format),
    };
    let save = |text: String| {
        write_atomically(path, text.as_bytes()).map_err(|error| format!("cannot write it: {error}"))
    };
    format
        .and_then(|format| to_text(pack, format))
        .and_then(save)
        .map_err(|cause| ReadError::new(cause).in_file(path.display()))
}

pub fn to_text(pack: &Pack, format: Format) -> Result<String, String> {
    let dropped = |what: String| {
        format!("nothing was written, because this format would drop {what}; .ron holds everything")
    };
    match (format, &pack.entries[..]) {
        (Format::Ron, _) => Ok(native::write(pack)),
        (Format::SokobanText, _) => collection(pack).map_err(dropped),
        (_, [entry]) => match (
            format,
            entry
                .level
                .as_ref()
                .map_err(|error| dropped(format!("the level ({error})")))?,
        ) {
            (Format::Boop, Level::Sokoban(level)) => boop::write(level),
            (Format::Nario, Level::Nario(level)) => {
                Ok(nario::format::rows(level).join("\n") + "\n")
            }
            (Format::Json, Level::Mud(level)) => mud::json::write(level),
            (Format::Wumpus, Level::Wumpus(level)) => Ok(wumpus::format::write(level)),
            (_, level) => Err(format!("the whole {} level", level.kind().name())),
        }
        .map_err(dropped),
        (_, entries) => Err(dropped(format!(
            "all but one of the {} levels",
            entries.len()
        ))),
    }
}

fn collection(pack: &Pack) -> Result<String, String> {
    let (mut text, [title, author, note]) = (
        String::new(),
        [&pack.title, &pack.author, &pack.note].map(String::clone),
    );
    write_notes(
        &Notes {
            title,
            author,
            note,
            plans: Vec::new(),
        },
        &mut text,
    );
    for (number, entry) in (1..).zip(&pack.entries) {
        let level = match &entry.level {
            Ok(Level::Sokoban(level)) => level,
            Ok(other) => return Err(format!("level {number}, which is {}", other.kind().name())),
            Err(error) => return Err(format!("level {number} ({})", error.cause)),
        };
        text += &write_board(level).ok_or_else(|| format!("a part of level {number}"))?;
        let Entry {
            title,
            author,
            note,
            solutions: plans,
            ..
        } = entry.clone();
        write_notes(
            &Notes {
                title,
                author,
                note,
                plans,
            },
            &mut text,
        );
    }
    Ok(text)
}

/// One level for the clipboard, in the form that other programs know where there is one.
pub fn level_as_text(entry: &Entry) -> String {
    let pack = Pack::of(vec![entry.clone()]);
    let plain = [Format::SokobanText, Format::Nario, Format::Wumpus]
        .into_iter()
        .find_map(|format| to_text(&pack, format).ok());
    plain.map_or_else(
        || native::write(&pack),
        |text| text.trim_matches('\n').to_owned() + "\n",
    )
}
