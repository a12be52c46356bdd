//! The files that make up a real MUD's world: `.wld` and `.are`, with their `.zon` and `area.lst`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::decoding::Decoded;
use super::reading::{OpenError, read_file};
use super::{Entry, Pack};
use crate::text::{ReadError, decode, filled_lines};
use crate::worlds::Mud;
use crate::worlds::mud::RoomId;
use crate::worlds::mud::circle::{self, Atlas, Dialect, ZoneRange};

const AREA_LIST: &str = "area.lst";

/// One file as a world.
pub fn read(text: &str, dialect: Dialect, zones: &[ZoneRange]) -> Result<Pack, ReadError> {
    let mut atlas: Atlas = Atlas::default();
    atlas.read(text, dialect, zones)?;
    if atlas.rooms().is_empty() {
        return Err(ReadError::new(match dialect {
            Dialect::Circle => "there is no level here: the file has no rooms",
            Dialect::Merc => "there is no level here: the area has no rooms",
        }));
    }
    Ok(pack_of(atlas))
}

fn pack_of(atlas: Atlas) -> Pack {
    Pack::of(vec![Entry::new("", Mud::new(atlas.into_realm()))])
}

/// What the `.zon` of the same name says, from beside a `.wld` or from `../zon`.
pub fn zones_for(world_file: &Path) -> Vec<ZoneRange> {
    let beside: PathBuf = world_file.with_extension("zon");
    let apart: PathBuf = beside
        .with_file_name("..")
        .join("zon")
        .join(beside.file_name().unwrap_or_default());
    [beside, world_file.with_extension("ZON"), apart]
        .iter()
        .filter(|path| path.is_file())
        .find_map(|path| read_file(path).ok())
        .map(|bytes| circle::read_zone_file(&decode(&bytes)))
        .unwrap_or_default()
}

/// A folder is one world. Returns it with any warnings.
pub fn open_folder(folder: &Path) -> Result<(Pack, Vec<String>), OpenError> {
    let mut warnings: Vec<String> = Vec::new();
    let paths: Vec<PathBuf> = world_files(folder, &mut warnings)?;
    let mut atlas: Atlas = Atlas::default();
    let mut homes: FxHashMap<RoomId, &Path> = FxHashMap::default();
    for path in &paths {
        let bytes: Vec<u8> = read_file(path)?;
        let decoded: Decoded = Decoded::of_file(&bytes);
        let (dialect, zones): (Dialect, Vec<ZoneRange>) = if has_extension(path, "wld") {
            (Dialect::Circle, zones_for(path))
        } else {
            (Dialect::Merc, Vec::new())
        };
        let first: usize = atlas.rooms().len();
        atlas
            .read(&decoded.text, dialect, &zones)
            .map_err(|cause| OpenError::malformed(path, cause))?;
        for room in &atlas.rooms()[first..] {
            if let Some(home) = homes.insert(room.id, path) {
                return Err(doubled(room.id, home, path));
            }
        }
        // Help texts and the like have area files of their own, of which nothing is shown.
        if atlas.rooms().len() > first {
            warnings.extend(decoded.warning(path));
        }
    }
    if atlas.rooms().is_empty() {
        return Err(OpenError::NoRooms {
            path: folder.to_owned(),
        });
    }
    Ok((pack_of(atlas), warnings))
}

fn doubled(id: RoomId, first: &Path, second: &Path) -> OpenError {
    if first == second {
        let cause: ReadError = ReadError::new(format!("the room id {id} is used twice"));
        return OpenError::malformed(first, cause);
    }
    OpenError::DoubledRoom {
        id,
        first: first.to_owned(),
        second: second.to_owned(),
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The files that the folder's `area.lst` names, or without one all its `.wld` and `.are` files.
fn world_files(folder: &Path, warnings: &mut Vec<String>) -> Result<Vec<PathBuf>, OpenError> {
    let mut paths: Vec<PathBuf> = folder
        .read_dir()
        .map_err(|cause| OpenError::io(folder, cause))?
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    paths.sort();
    let Some(list) = file_called(&paths, AREA_LIST) else {
        paths.retain(|path| has_extension(path, "wld") || has_extension(path, "are"));
        return Ok(paths);
    };
    let bytes: Vec<u8> = read_file(&list)?;
    let mut listed: Vec<PathBuf> = Vec::new();
    for (line, name) in names_in(&decode(&bytes)) {
        let exact: Option<PathBuf> = Some(folder.join(name)).filter(|path| path.is_file());
        match exact.or_else(|| file_called(&paths, name)) {
            Some(path) if listed.contains(&path) => {}
            Some(path) => listed.push(path),
            None => {
                let cause: String = format!("{name} is listed, and there is no such file");
                warnings.push(ReadError::at(line, cause).in_file(list.display()));
            }
        }
    }
    Ok(listed)
}

/// Worlds that have been through Windows have their names in any case.
fn file_called(paths: &[PathBuf], name: &str) -> Option<PathBuf> {
    let is_it = |found: &OsStr| found.eq_ignore_ascii_case(name);
    paths
        .iter()
        .find(|path| path.file_name().is_some_and(is_it))
        .cloned()
}

/// The names before the `$`, each with its line.
fn names_in(list: &str) -> impl Iterator<Item = (usize, &str)> {
    filled_lines(list)
        .filter(|(_, line)| !line.starts_with(['*', '#', ';', '-']))
        .flat_map(|(number, line)| line.split_whitespace().map(move |name| (number, name)))
        .take_while(|(_, name)| !name.starts_with('$'))
}
