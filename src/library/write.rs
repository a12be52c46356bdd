//! Writes a pack in any writable format, or says what that format would drop.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::open::extension;
use super::{Entry, Format, Pack, PackSolution, native};
use crate::text::{ReadError, about_file};
use crate::worlds::sokoban::boop;
use crate::worlds::sokoban::collection::{Notes, Solution, write_header, write_level};
use crate::worlds::{FormatLoss, Level, Sokoban, WorldKind, mud, nario, wumpus};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
const WRITABLE: &str = "the formats written are .ron, .xsb, .sok, .txt, .json and .wumpus";

/// Why a pack was not written. The message names the file.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", about_file(.path, "Soko-Boop is written to a .txt file"))]
    BoopNeedsTxt { path: PathBuf },
    #[error("{}", about_file(.path, WRITABLE))]
    UnwritableFormat { path: PathBuf },
    #[error("{}", about_file(.path, would_drop(.loss)))]
    WouldDrop { path: PathBuf, loss: PackLoss },
    #[error("{}", about_file(.path, format!("cannot write it: {cause}")))]
    Io { path: PathBuf, cause: io::Error },
}

fn would_drop(loss: &PackLoss) -> String {
    format!("nothing was written, because this format would drop {loss}; .ron holds everything")
}

/// The part of a pack that a file format has no room for. Levels are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackLoss {
    #[error(transparent)]
    Feature(#[from] FormatLoss),
    #[error("the level ({0})")]
    OnlyLevelUnreadable(ReadError),
    #[error("the whole {} level", .0.name())]
    OnlyLevelOfOtherWorld(WorldKind),
    #[error("all but one of the {count} levels")]
    ExtraLevels { count: usize },
    #[error("level {number} ({})", .error.cause)]
    LevelUnreadable { number: usize, error: ReadError },
    #[error("level {number}, which is {}", .world.name())]
    LevelOfOtherWorld { number: usize, world: WorldKind },
    #[error("a part of level {number}")]
    PartOfLevel { number: usize },
    #[error("the solutions")]
    Solutions,
    #[error("the pack's switch that turns agents and hints off")]
    Unaided,
}

/// The file holds either what it held before or all of `bytes`, whenever the program stops.
/// A symbolic link stays, and the file that it leads to is written.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file: AtomicWriteFile = AtomicWriteFile::open(behind_links(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, this follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path: PathBuf = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// The extension chooses the format.
pub fn export(pack: &Pack, path: &Path, is_boop: bool) -> Result<(), ExportError> {
    write_export(path, &export_text(pack, path, is_boop)?)
}

/// What [`export`] would write. No file is touched.
pub fn export_text(pack: &Pack, path: &Path, is_boop: bool) -> Result<String, ExportError> {
    let world: Option<WorldKind> = pack.entries.first().map(|entry| entry.world);
    let format: Format = format_for(world, path, is_boop)?;
    to_text(pack, format).map_err(|loss| ExportError::WouldDrop {
        path: path.to_owned(),
        loss,
    })
}

pub fn write_export(path: &Path, text: &str) -> Result<(), ExportError> {
    write_atomically(path, text.as_bytes()).map_err(|cause| ExportError::Io {
        path: path.to_owned(),
        cause,
    })
}

/// Refuses, before they are made, levels that could not be written to `path`.
pub fn check_room_for(
    world: WorldKind,
    count: usize,
    path: &Path,
    is_boop: bool,
) -> Result<(), ExportError> {
    let format: Format = format_for(Some(world), path, is_boop)?;
    let loss: PackLoss = if format.world().is_some_and(|own| own != world) {
        PackLoss::OnlyLevelOfOtherWorld(world)
    } else if count > 1 && !matches!(format, Format::Ron | Format::SokobanText) {
        PackLoss::ExtraLevels { count }
    } else {
        return check_writable(path);
    };
    Err(ExportError::WouldDrop {
        path: path.to_owned(),
        loss,
    })
}

/// Refuses, before they are found, solutions that could not be written to `path` with their pack.
pub fn check_room_for_solutions(pack: &Pack, path: &Path) -> Result<(), ExportError> {
    let world: Option<WorldKind> = pack.entries.first().map(|entry| entry.world);
    if !matches!(
        format_for(world, path, false)?,
        Format::Ron | Format::SokobanText
    ) {
        return Err(ExportError::WouldDrop {
            path: path.to_owned(),
            loss: PackLoss::Solutions,
        });
    }
    export_text(pack, path, false)?;
    check_writable(path)
}

/// Begins to write the file and gives up, which leaves it as it was.
pub fn check_writable(path: &Path) -> Result<(), ExportError> {
    let trial: io::Result<()> = if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        behind_links(path)
            .and_then(AtomicWriteFile::open)
            .and_then(AtomicWriteFile::discard)
    };
    trial.map_err(|cause| ExportError::Io {
        path: path.to_owned(),
        cause,
    })
}

/// `world` is that of the first level.
fn format_for(world: Option<WorldKind>, path: &Path, is_boop: bool) -> Result<Format, ExportError> {
    if extension(path) == "txt" {
        return Ok(if is_boop {
            Format::Boop
        } else if world == Some(WorldKind::Nario) {
            Format::Nario
        } else {
            Format::SokobanText
        });
    }
    if is_boop {
        return Err(ExportError::BoopNeedsTxt {
            path: path.to_owned(),
        });
    }
    match Format::named_by(path) {
        Some(Format::Slc | Format::Wld | Format::Are) | None => {
            Err(ExportError::UnwritableFormat {
                path: path.to_owned(),
            })
        }
        Some(format) => Ok(format),
    }
}

pub fn to_text(pack: &Pack, format: Format) -> Result<String, PackLoss> {
    match (format, &pack.entries[..]) {
        (Format::Ron, _) => Ok(native::write(pack)),
        _ if pack.is_unaided => Err(PackLoss::Unaided),
        (Format::SokobanText, _) => collection(pack),
        (_, [entry]) => single_level(entry, format),
        (_, entries) => Err(PackLoss::ExtraLevels {
            count: entries.len(),
        }),
    }
}

fn single_level(entry: &Entry, format: Format) -> Result<String, PackLoss> {
    match (format, &entry.level) {
        (Format::Boop, Ok(Level::Sokoban(level))) => Ok(boop::write(level)?),
        (Format::Nario, Ok(Level::Nario(level))) => {
            Ok(nario::format::rows(level).join("\n") + "\n")
        }
        (Format::Json, Ok(Level::Mud(level))) => Ok(mud::json::write(level)?),
        (Format::Wumpus, Ok(Level::Wumpus(level))) => Ok(wumpus::format::write(level)),
        (_, Ok(level)) => Err(PackLoss::OnlyLevelOfOtherWorld(level.kind())),
        (_, Err(error)) => Err(PackLoss::OnlyLevelUnreadable(error.clone())),
    }
}

fn collection(pack: &Pack) -> Result<String, PackLoss> {
    let mut text: String = String::new();
    let heading: Notes = Notes {
        title: pack.title.clone(),
        author: pack.author.clone(),
        note: pack.note.clone(),
        solutions: Vec::new(),
    };
    write_header(&heading, &mut text);
    for (number, entry) in (1..).zip(&pack.entries) {
        let level: &Sokoban = match &entry.level {
            Ok(Level::Sokoban(level)) => level,
            Ok(other) => {
                return Err(PackLoss::LevelOfOtherWorld {
                    number,
                    world: other.kind(),
                });
            }
            Err(error) => {
                return Err(PackLoss::LevelUnreadable {
                    number,
                    error: error.clone(),
                });
            }
        };
        let solution = |kept: &PackSolution| Solution {
            name: kept.name.clone(),
            plan: kept.plan.clone(),
        };
        let notes: Notes = Notes {
            title: entry.title.clone(),
            author: entry.author.clone(),
            note: entry.note.clone(),
            solutions: entry
                .solutions_with_intended()
                .iter()
                .map(solution)
                .collect(),
        };
        text += &write_level(level, &notes).ok_or(PackLoss::PartOfLevel { number })?;
    }
    Ok(text)
}

/// One level for the clipboard, in the form that other programs know where there is one.
pub fn level_as_text(entry: &Entry) -> String {
    let pack: Pack = Pack::of(vec![entry.clone()]);
    let plain: Option<String> = [Format::SokobanText, Format::Nario, Format::Wumpus]
        .into_iter()
        .find_map(|format| to_text(&pack, format).ok());
    plain.map_or_else(
        || native::write(&pack),
        |text| text.trim_matches('\n').to_owned() + "\n",
    )
}
