//! Turns any file, folder or pasted text into a [`Pack`].

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Entry, Pack, native};
use crate::text::{ReadError, filled_lines};
use crate::worlds::mud::circle::{self, Dialect};
use crate::worlds::mud::{self, Realm, Room};
use crate::worlds::sokoban::collection::{self, Collection};
use crate::worlds::sokoban::{boop, slc};
use crate::worlds::{Level, Mud, WorldKind, nario, wumpus};

const MOST_BYTES: u64 = 64 << 20;
const TOO_LARGE: &str = "the file is past the limit of 64 MiB";
/// Far more than any one board has. Looking through millions would slow a refusal.
const MOST_TELLING_LINES: usize = 100_000;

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

    fn world(self) -> Option<WorldKind> {
        match self {
            Format::Ron => None,
            Format::SokobanText | Format::Slc | Format::Boop => Some(WorldKind::Sokoban),
            Format::Nario => Some(WorldKind::Nario),
            Format::Json | Format::Wld | Format::Are => Some(WorldKind::Mud),
            Format::Wumpus => Some(WorldKind::Wumpus),
        }
    }

    fn of_content(whole: &str, world: Option<WorldKind>) -> Self {
        let beyond = filled_lines(whole)
            .nth(MOST_TELLING_LINES)
            .map(|(_, line)| line.as_ptr().addr());
        let text = &whole[..beyond.map_or(whole.len(), |line| line - whole.as_ptr().addr())];
        let starts = |mark| text.trim_start().starts_with(mark);
        let is_nario = || {
            let rows = || filled_lines(text).map(|(_, line)| line);
            let has_box = |row: &str| {
                row.contains('#')
                    && row.contains(['$', '*', 'b', 'B'])
                    && !row.contains(|mark: char| mark.is_alphabetic() && !"pPbB".contains(mark))
            };
            let is_top = |row: &str| row.starts_with("#.") && row.rfind('#') == Some(0);
            let is_telling = |row: &str| {
                row.contains('@') || (row.contains('=') && row.contains('.')) || is_top(row)
            };
            rows().any(|row| nario::format::is_row(row) && is_telling(row)) && !rows().any(has_box)
        };
        match world {
            _ if starts("(") && whole.contains("levels:") => Format::Ron,
            Some(WorldKind::Nario) => Format::Nario,
            Some(WorldKind::Wumpus) => Format::Wumpus,
            None | Some(WorldKind::Mud) if starts("{") => Format::Json,
            Some(WorldKind::Mud) if whole.contains("#ROOMS") => Format::Are,
            Some(WorldKind::Mud) => Format::Wld,
            _ if starts("<?xml") || starts("<SokobanLevels") => Format::Slc,
            _ if boop::is_boop(text) => Format::Boop,
            None if wumpus::format::is_cave(text) => Format::Wumpus,
            None if is_nario() => Format::Nario,
            _ => Format::SokobanText,
        }
    }
}

pub(super) fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase()
}

pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn read_stream(input: impl Read, format: Format) -> Result<Pack, ReadError> {
    let mut bytes = Vec::new();
    read_limited(input, &mut bytes)?;
    read(&bytes, Some(format), None, "Untitled")
}

fn read_limited(input: impl Read, bytes: &mut Vec<u8>) -> Result<(), ReadError> {
    input
        .take(MOST_BYTES + 1)
        .read_to_end(bytes)
        .map_err(|error| ReadError::new(format!("cannot read it: {error}")))?;
    if bytes.len() as u64 > MOST_BYTES {
        Err(ReadError::new(TOO_LARGE))
    } else {
        Ok(())
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = std::fs::File::open(path)
        .map_err(|error| ReadError::new(format!("cannot read it: {error}")))?;
    let size = file.metadata().map_or(0, |about| about.len());
    if size > MOST_BYTES {
        return Err(ReadError::new(TOO_LARGE));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    read_limited(file, &mut bytes).map(|()| bytes)
}

/// The error names the file, the line and the cause. A pack that opens has at least one entry.
pub fn open(path: &Path, world: Option<WorldKind>) -> Result<Pack, String> {
    let name = path
        .file_stem()
        .map_or("Untitled".into(), |stem| stem.to_string_lossy());
    if path.is_dir() {
        return open_folder(path).map(|pack| pack.vetted(&name));
    }
    let named = Format::named_by(path)
        .filter(|format| world.is_none() || format.world().is_none_or(|own| Some(own) == world));
    read_file(path)
        .and_then(|bytes| read(&bytes, named, world, &name))
        .map_err(|error| error.in_file(path.display()))
}

pub fn read_pasted(text: &str) -> Result<Pack, ReadError> {
    if text.len() as u64 > MOST_BYTES {
        Err(ReadError::new(TOO_LARGE))
    } else {
        read(text.as_bytes(), None, None, "Pasted")
    }
}

/// Without a `format`, the content tells it.
pub fn read(
    bytes: &[u8],
    format: Option<Format>,
    world: Option<WorldKind>,
    name: &str,
) -> Result<Pack, ReadError> {
    fn alone((title, line, level): (&str, usize, impl Into<Level>)) -> Pack {
        Pack::of(vec![Entry {
            line: Some(line),
            ..Entry::new(title, level)
        }])
    }
    let text = decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::new("there is no level here: it is empty"));
    }
    let pack = match format.unwrap_or_else(|| Format::of_content(&text, world)) {
        Format::Ron => native::read(&text)?,
        Format::SokobanText => from_collection(collection::read(&text)?),
        Format::Slc => from_collection(slc::read(bytes)?),
        Format::Boop => alone(boop::read(&text)?),
        Format::Nario => alone(nario::format::read(&text)?),
        Format::Wumpus => alone(wumpus::format::read(&text)?),
        Format::Json => Pack::of(vec![Entry::new("", mud::json::read(&text)?)]),
        format @ (Format::Wld | Format::Are) => {
            let mut rooms = Vec::new();
            circle::read(
                &text,
                if format == Format::Are {
                    Dialect::Rom
                } else {
                    Dialect::Circle
                },
                &mut rooms,
            )?;
            from_rooms(rooms)
        }
    };
    match world {
        _ if pack.entries.is_empty() => Err(ReadError::new(
            "there is no level here in any format that Searchlight reads",
        )),
        Some(world) if pack.entries.iter().all(|entry| entry.world != world) => Err(
            ReadError::new(format!("there is no {} level here", world.name())),
        ),
        _ => Ok(pack.vetted(name)),
    }
}

fn from_collection(collection: Collection) -> Pack {
    let entry = |listing: collection::Listing| Entry {
        author: listing.notes.author,
        note: listing.notes.note,
        solutions: listing.notes.plans,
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
        entries: collection.listings.into_iter().map(entry).collect(),
    }
}

fn from_rooms(rooms: Vec<Room>) -> Pack {
    let has_rooms = !rooms.is_empty();
    let mud = Mud::new(
        Realm {
            rooms,
            ..Realm::default()
        }
        .without_loose_exits()
        .cleaned(),
    );
    Pack::of(Vec::from_iter(has_rooms.then(|| Entry::new("", mud))))
}

/// A folder of `.wld` or `.are` files is one world.
fn open_folder(folder: &Path) -> Result<Pack, String> {
    let refuse = |cause: String| ReadError::new(cause).in_file(folder.display());
    let listing = folder
        .read_dir()
        .map_err(|error| refuse(format!("cannot read it: {error}")))?;
    let mut paths: Vec<PathBuf> = listing
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    paths.sort();
    let mut rooms = Vec::new();
    for path in paths {
        let dialect = match Format::named_by(&path) {
            Some(Format::Wld) => Dialect::Circle,
            Some(Format::Are) => Dialect::Rom,
            _ => continue,
        };
        let read = |bytes: Vec<u8>| match decode(&bytes) {
            // ROM keeps help texts and the like in area files of their own.
            text if dialect == Dialect::Rom && !text.contains("#ROOMS") => Ok(()),
            text => circle::read(&text, dialect, &mut rooms),
        };
        read_file(&path)
            .and_then(read)
            .map_err(|error| error.in_file(path.display()))?;
    }
    Some(from_rooms(rooms))
        .filter(|pack| !pack.entries.is_empty())
        .ok_or_else(|| {
            refuse("there is no level here: the folder has no .wld file with rooms".into())
        })
}
