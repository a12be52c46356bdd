//! The `.ron` pack, which holds levels of all four worlds, unfinished ones included.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Entry, Pack, PackSolution};
use crate::text::{ReadError, at_most, numbered_lines};
use crate::worlds::mud::Realm;
use crate::worlds::wumpus::Rules;
use crate::worlds::{Level, Mud, Puzzle, WorldKind, nario, sokoban, with_world, wumpus};

/// The newest version of packs and drafts. `docs/formats.md` lists what version 2 adds.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct StoredPack {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unaided: bool,
    levels: Vec<StoredLevel>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct StoredLevel {
    #[serde(default)]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    par_unproved: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solutions: Vec<StoredSolution>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    intended: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    agents: Vec<crate::worlds::Choice>,
    board: StoredBoard,
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a solution is a plan in quotes, or (name: \"…\", plan: \"…\")"
)]
enum StoredSolution {
    Plain(String),
    Named {
        #[serde(default)]
        name: String,
        plan: String,
    },
}

impl From<StoredSolution> for PackSolution {
    fn from(stored: StoredSolution) -> Self {
        match stored {
            StoredSolution::Plain(plan) => Self {
                name: String::new(),
                plan,
            },
            StoredSolution::Named { name, plan } => Self { name, plan },
        }
    }
}

impl From<PackSolution> for StoredSolution {
    fn from(PackSolution { name, plan }: PackSolution) -> Self {
        if name.is_empty() {
            Self::Plain(plan)
        } else {
            Self::Named { name, plan }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
enum StoredBoard {
    Sokoban(#[serde(deserialize_with = "at_most::<{ nario::MOST_SIDE }, _, _>")] Vec<String>),
    Nario(#[serde(deserialize_with = "at_most::<{ nario::MOST_SIDE }, _, _>")] Vec<String>),
    Mud(Realm),
    Wumpus {
        #[serde(default)]
        rules: Rules,
        #[serde(deserialize_with = "at_most::<{ nario::MOST_SIDE }, _, _>")]
        rows: Vec<String>,
    },
    /// Holds the place of a level that could not be read, so that the others keep their numbers.
    Unreadable {
        world: WorldKind,
        fault: String,
    },
}

/// Why a versioned file could not be read.
pub enum Unreadable {
    Newer(u32),
    Damaged(ReadError),
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(32)
}

/// Reads any versioned file, telling one from a later release apart from a damaged one.
pub fn from_text<T: DeserializeOwned>(
    text: &str,
    newest: u32,
    version_of: impl Fn(&T) -> u32,
) -> Result<T, Unreadable> {
    // A later format may not parse at all, so its version is then read as plain text.
    let claimed = || {
        let after: &str = text.split_once("version:")?.1;
        after
            .trim_start()
            .split(|mark: char| !mark.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let read: ron::error::SpannedResult<T> = options().from_str(text);
    match read
        .as_ref()
        .map_or_else(|_| claimed(), |value| Some(version_of(value)))
    {
        Some(version) if version > newest => Err(Unreadable::Newer(version)),
        _ => read.map_err(|error| {
            Unreadable::Damaged(ReadError::at(error.span.end.line, error.code.to_string()))
        }),
    }
}

pub fn to_text(value: &impl Serialize) -> String {
    let layout: ron::ser::PrettyConfig = ron::ser::PrettyConfig::new()
        .depth_limit(5)
        .new_line("\n")
        .indentor("  ");
    options()
        .to_string_pretty(value, layout)
        .expect("the stored types are plain, shallow data")
        + "\n"
}

impl From<Unreadable> for ReadError {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Newer(version) => ReadError::new(format!(
                "its format version is {version}, from a newer Searchlight; this one reads up to {VERSION}"
            )),
            Unreadable::Damaged(error) => error,
        }
    }
}

pub fn read(text: &str) -> Result<Pack, Unreadable> {
    let stored: StoredPack = from_text(text, VERSION, |pack: &StoredPack| pack.version)?;
    // RON gives no positions for what it has read, but boards mostly start their own lines.
    let mut lines: Vec<usize> = numbered_lines(text)
        .filter(|(_, line)| line.trim_start().starts_with("board:"))
        .map(|line| line.0)
        .collect();
    if lines.len() != stored.levels.len() {
        lines.clear();
    }
    let entry = |(index, stored): (usize, StoredLevel)| {
        let StoredLevel {
            title,
            author,
            note,
            par,
            par_unproved,
            solutions,
            intended,
            agents,
            board,
        } = stored;
        let world: WorldKind = board.world();
        let level: Result<Level, ReadError> = board.into_level();
        let in_row = |error: ReadError| {
            ReadError::new(error.line.map_or(error.cause.clone(), |row| {
                format!("row {row}: {}", error.cause)
            }))
        };
        Entry {
            title,
            author,
            note,
            par,
            is_par_unproved: par_unproved,
            solutions: solutions.into_iter().map(PackSolution::from).collect(),
            intended,
            agents,
            line: lines.get(index).copied(),
            world,
            level: level.map_err(in_row),
        }
    };
    let entries: Vec<Entry> = stored.levels.into_iter().enumerate().map(entry).collect();
    Ok(Pack {
        title: stored.title,
        author: stored.author,
        note: stored.note,
        is_unaided: stored.unaided,
        entries,
    })
}

impl StoredBoard {
    fn world(&self) -> WorldKind {
        match self {
            StoredBoard::Sokoban(_) => WorldKind::Sokoban,
            StoredBoard::Nario(_) => WorldKind::Nario,
            StoredBoard::Mud(_) => WorldKind::Mud,
            StoredBoard::Wumpus { .. } => WorldKind::Wumpus,
            StoredBoard::Unreadable { world, .. } => *world,
        }
    }

    fn into_level(self) -> Result<Level, ReadError> {
        fn numbered(rows: &[String]) -> impl Iterator<Item = (usize, &str)> {
            (1..).zip(rows.iter().map(String::as_str))
        }
        match self {
            StoredBoard::Sokoban(rows) => sokoban::rows::read(numbered(&rows)).map(Level::from),
            StoredBoard::Nario(rows) => nario::format::from_rows(numbered(&rows)).map(Level::from),
            StoredBoard::Mud(realm) => Ok(Mud::new(realm.cleaned()).into()),
            StoredBoard::Wumpus { rules, rows } => {
                wumpus::format::from_rows(rules, numbered(&rows)).map(Level::from)
            }
            StoredBoard::Unreadable { fault, .. } => {
                Err(ReadError::new(crate::text::one_line(&fault)))
            }
        }
    }

    fn of(entry: &Entry) -> Self {
        match &entry.level {
            Ok(Level::Sokoban(level)) => {
                StoredBoard::Sokoban(level.grid.text_rows(sokoban::rows::mark))
            }
            Ok(Level::Nario(level)) => StoredBoard::Nario(nario::format::rows(level)),
            Ok(Level::Mud(level)) => StoredBoard::Mud(level.realm().clone()),
            Ok(Level::Wumpus(level)) => StoredBoard::Wumpus {
                rules: level.rules,
                rows: wumpus::format::rows(level),
            },
            Err(error) => StoredBoard::Unreadable {
                world: entry.world,
                fault: error.cause.clone(),
            },
        }
    }
}

/// The oldest version that holds the pack, so that older releases open all that they can.
fn version_needed(pack: &Pack) -> u32 {
    let has_name: bool = pack
        .entries
        .iter()
        .flat_map(|entry| &entry.solutions)
        .any(|solution| !solution.name.is_empty());
    let has_newer_level: bool = pack
        .entries
        .iter()
        .filter_map(|entry| entry.level.as_ref().ok())
        .any(|level| with_world!(level, world => world.needs_version_2()));
    let mut choices = pack.entries.iter().flat_map(|entry| &entry.agents);
    let has_newer_choice: bool = choices.any(|choice| choice.needs_version_2());
    let has_intended: bool = pack.entries.iter().any(|entry| entry.intended.is_some());
    let has_unproved_par: bool = pack.entries.iter().any(|it| it.proof().is_unproved());
    let has_newer_field: bool = pack.is_unaided || has_intended || has_unproved_par;
    if has_newer_field || has_name || has_newer_level || has_newer_choice {
        2
    } else {
        1
    }
}

pub fn write(pack: &Pack) -> String {
    let level = |entry: &Entry| {
        let Entry {
            title,
            author,
            note,
            par,
            solutions,
            intended,
            agents,
            ..
        } = entry.clone();
        StoredLevel {
            title,
            author,
            note,
            par,
            par_unproved: entry.proof().is_unproved(),
            solutions: solutions.into_iter().map(StoredSolution::from).collect(),
            intended,
            agents,
            board: StoredBoard::of(entry),
        }
    };
    to_text(&StoredPack {
        version: version_needed(pack),
        title: pack.title.clone(),
        author: pack.author.clone(),
        note: pack.note.clone(),
        unaided: pack.is_unaided,
        levels: pack.entries.iter().map(level).collect(),
    })
}
