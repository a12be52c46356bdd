//! Turns any file, folder or pasted text into a [`Pack`].

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use super::decoding::Decoded;
use super::reading::{MOST_BYTES, OpenError, TOO_LARGE, cannot_read, read_file, read_limited};
use super::{Entry, Pack, PackSolution, areas, native};
use crate::text::{ReadError, filled_lines};
use crate::worlds::mud::circle::{self, Dialect, ZoneRange};
use crate::worlds::sokoban::collection::{self, Collection};
use crate::worlds::sokoban::{boop, slc};
use crate::worlds::{Level, WorldKind, mud, nario, wumpus};

/// Far more than any one board has. Looking through millions would slow a refusal.
const MOST_TELLING_LINES: usize = 100_000;

/// A pack from outside, and what its reader should be told although it opened.
pub struct Opened {
    pub pack: Pack,
    /// Each names its file.
    pub warnings: Vec<String>,
}

/// A file format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    SokobanText,
    Slc,
    Boop,
    Nario,
    Json,
    Wld,
    Are,
    Wumpus,
}

impl Format {
    pub const EXTENSIONS: [&str; 9] = [
        "ron", "xsb", "sok", "txt", "slc", "json", "wld", "are", "wumpus",
    ];

    /// `None` for `.txt`, which only its content can tell, and for what is unknown.
    pub fn named_by(path: &Path) -> Option<Self> {
        Some(match extension(path).as_str() {
            "ron" => Format::Ron,
            "xsb" | "sok" => Format::SokobanText,
            "slc" => Format::Slc,
            "json" => Format::Json,
            "wld" => Format::Wld,
            "are" => Format::Are,
            "wumpus" => Format::Wumpus,
            _ => return None,
        })
    }

    pub(super) fn world(self) -> Option<WorldKind> {
        match self {
            Format::Ron => None,
            Format::SokobanText | Format::Slc | Format::Boop => Some(WorldKind::Sokoban),
            Format::Nario => Some(WorldKind::Nario),
            Format::Json | Format::Wld | Format::Are => Some(WorldKind::Mud),
            Format::Wumpus => Some(WorldKind::Wumpus),
        }
    }

    fn of_content(whole: &str, world: Option<WorldKind>) -> Self {
        let beyond: Option<usize> = filled_lines(whole)
            .nth(MOST_TELLING_LINES)
            .map(|(_, line)| line.as_ptr().addr());
        let text: &str = &whole[..beyond.map_or(whole.len(), |line| line - whole.as_ptr().addr())];
        let starts = |mark| text.trim_start().starts_with(mark);
        if starts("(") && whole.contains("levels:") {
            return Format::Ron;
        }
        match world {
            Some(WorldKind::Nario) => Format::Nario,
            Some(WorldKind::Wumpus) => Format::Wumpus,
            None | Some(WorldKind::Mud) if starts("{") => Format::Json,
            Some(WorldKind::Mud) if circle::is_area(whole) => Format::Are,
            Some(WorldKind::Mud) => Format::Wld,
            None | Some(WorldKind::Sokoban) => {
                if starts("<?xml") || starts("<SokobanLevels") {
                    Format::Slc
                } else if boop::is_boop(text) {
                    Format::Boop
                } else if world.is_none() && wumpus::format::is_cave(text) {
                    Format::Wumpus
                } else if world.is_none() && is_nario(text) {
                    Format::Nario
                } else {
                    Format::SokobanText
                }
            }
        }
    }
}

/// Nario and Sokoban share most of their marks, but only Sokoban has boxes.
fn is_nario(text: &str) -> bool {
    let rows = || filled_lines(text).map(|(_, line)| line);
    // A lantern may hang in the goal's row, which unlike a row of walls has no other `#`.
    let is_goal_row =
        |row: &str| row.rfind('#') == Some(0) && !row.contains('@') && nario::format::is_row(row);
    let has_box = |row: &str| {
        row.contains('#')
            && !is_goal_row(row)
            && row.contains(['$', '*', 'b', 'B'])
            && !row.contains(|mark: char| mark.is_alphabetic() && !"pPbB".contains(mark))
    };
    let is_top = |row: &str| row.starts_with("#.") && row.rfind('#') == Some(0);
    let is_telling =
        |row: &str| row.contains('@') || (row.contains('=') && row.contains('.')) || is_top(row);
    rows().any(|row| nario::format::is_row(row) && is_telling(row)) && !rows().any(has_box)
}

pub(super) fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase()
}

/// `name` stands for the file in warnings.
pub fn read_stream(input: impl Read, format: Format, name: &Path) -> Result<Opened, ReadError> {
    let bytes: Vec<u8> = read_limited(input, 0)
        .map_err(|cause| ReadError::new(cannot_read(&cause)))?
        .ok_or_else(|| ReadError::new(TOO_LARGE))?;
    let decoded: Decoded = Decoded::of_file(&bytes);
    Ok(Opened {
        pack: read_text(&decoded.text, Some(format), None, "Untitled", &[])?,
        warnings: Vec::from_iter(decoded.warning(name)),
    })
}

/// A pack that opens has at least one entry.
pub fn open_file(path: &Path, world: Option<WorldKind>) -> Result<Opened, OpenError> {
    let name: Cow<str> = path
        .file_stem()
        .map_or("Untitled".into(), |stem| stem.to_string_lossy());
    if path.is_dir() {
        let (pack, warnings): (Pack, Vec<String>) = areas::open_folder(path)?;
        let pack: Pack = pack.vetted(&name);
        return Ok(Opened { pack, warnings });
    }
    let named: Option<Format> = Format::named_by(path)
        .filter(|format| world.is_none() || format.world().is_none_or(|own| Some(own) == world));
    let bytes: Vec<u8> = read_file(path)?;
    let decoded: Decoded = Decoded::of_file(&bytes);
    let zones: Vec<ZoneRange> = match named {
        Some(Format::Wld) => areas::zones_for(path),
        _ => Vec::new(),
    };
    Ok(Opened {
        pack: read_text(&decoded.text, named, world, &name, &zones)
            .map_err(|cause| OpenError::malformed(path, cause))?,
        warnings: Vec::from_iter(decoded.warning(path)),
    })
}

#[cfg(test)]
pub fn open(path: &Path, world: Option<WorldKind>) -> Result<Pack, OpenError> {
    open_file(path, world).map(|opened| opened.pack)
}

/// For bytes whose faults nobody need be told of.
pub fn read(
    bytes: &[u8],
    format: Option<Format>,
    world: Option<WorldKind>,
    name: &str,
) -> Result<Pack, ReadError> {
    read_text(&Decoded::of_file(bytes).text, format, world, name, &[])
}

pub fn read_pasted(text: &str) -> Result<Pack, ReadError> {
    if text.len() as u64 > MOST_BYTES {
        Err(ReadError::new(TOO_LARGE))
    } else {
        read_text(
            text.trim_start_matches('\u{feff}'),
            None,
            None,
            "Pasted",
            &[],
        )
    }
}

/// Without a `format`, the content tells it. `zones` are for a `.wld`.
fn read_text(
    text: &str,
    format: Option<Format>,
    world: Option<WorldKind>,
    name: &str,
    zones: &[ZoneRange],
) -> Result<Pack, ReadError> {
    fn alone((title, line, level): (&str, usize, impl Into<Level>)) -> Pack {
        Pack::of(vec![Entry {
            line: Some(line),
            ..Entry::new(title, level)
        }])
    }
    if text.trim().is_empty() {
        return Err(ReadError::new("there is no level here: it is empty"));
    }
    let pack: Pack = match format.unwrap_or_else(|| Format::of_content(text, world)) {
        Format::Ron => native::read(text)?,
        Format::SokobanText => from_collection(collection::read(text)?),
        Format::Slc => from_collection(slc::read(text)?),
        Format::Boop => alone(boop::read(text)?),
        Format::Nario => alone(nario::format::read(text)?),
        Format::Wumpus => alone(wumpus::format::read(text)?),
        Format::Json => Pack::of(vec![Entry::new("", mud::json::read(text)?)]),
        Format::Wld => areas::read(text, Dialect::Circle, zones)?,
        Format::Are => areas::read(text, Dialect::Merc, &[])?,
    };
    if pack.entries.is_empty() {
        return Err(ReadError::new(
            "there is no level here in any format that Searchlight reads",
        ));
    }
    if let Some(world) = world
        && pack.entries.iter().all(|entry| entry.world != world)
    {
        return Err(ReadError::new(format!(
            "there is no {} level here",
            world.name()
        )));
    }
    Ok(pack.vetted(name))
}

fn from_collection(collection: Collection) -> Pack {
    let solution = |found: collection::Solution| PackSolution {
        name: found.name,
        plan: found.plan,
    };
    let entry = |listing: collection::Listing| Entry {
        author: listing.notes.author,
        note: listing.notes.note,
        solutions: listing.notes.solutions.into_iter().map(solution).collect(),
        line: Some(listing.line),
        ..Entry::of(
            &listing.notes.title,
            WorldKind::Sokoban,
            listing.board.map(Level::from),
        )
    };
    let collection::Notes {
        title,
        author,
        note,
        ..
    } = collection.notes;
    Pack {
        title,
        author,
        note,
        is_unaided: false,
        entries: collection.listings.into_iter().map(entry).collect(),
    }
}
