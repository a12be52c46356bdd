//! The examples that a user's own agent or heuristic begins from, and levels to try them on.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{ExportError, Pack, bundled, export_text};

/// Each file's name, what it is, and its text.
const EXAMPLES: [(&str, &str, &str); 5] = [
    (
        "search.py",
        "an agent for Sokoban, Nario and the MUD",
        include_str!("../../assets/starter/search.py"),
    ),
    (
        "wumpus.py",
        "an agent for Wumpus",
        include_str!("../../assets/starter/wumpus.py"),
    ),
    (
        "sokoban.rhai",
        "a heuristic for Sokoban",
        include_str!("../../assets/starter/sokoban.rhai"),
    ),
    (
        "nario.rhai",
        "a heuristic for Nario",
        include_str!("../../assets/starter/nario.rhai"),
    ),
    (
        "mud.rhai",
        "a heuristic for the MUD",
        include_str!("../../assets/starter/mud.rhai"),
    ),
];

/// Each file's name, and the bundled pack whose first levels it gets.
const PACKS: [(&str, &str); 4] = [
    ("sokoban.ron", "1-sokoban"),
    ("nario.ron", "2-nario"),
    ("mud.ron", "3-mud"),
    ("wumpus.ron", "4-wumpus"),
];
const LEVELS_A_PACK: usize = 4;

/// One of the starter's files, in its folder.
pub struct StarterFile {
    pub path: PathBuf,
    pub about: &'static str,
    /// False if a file of that name was there already, and was kept.
    pub is_new: bool,
}

/// Makes the folder if need be, and writes each file that it lacks.
pub fn write(folder: &Path) -> Result<Vec<StarterFile>, ExportError> {
    fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, cause))?;
    let mut files: Vec<StarterFile> = Vec::new();
    for (name, about, text) in EXAMPLES {
        files.push(add(folder.join(name), about, text)?);
    }
    for (source, pack) in bundled::packs() {
        if let Some((name, _)) = PACKS.iter().find(|(_, wanted)| *wanted == source) {
            let text: String = export_text(&opening(pack), Path::new(name), false)?;
            files.push(add(
                folder.join(name),
                "small levels to try them on",
                &text,
            )?);
        }
    }
    Ok(files)
}

fn add(path: PathBuf, about: &'static str, text: &str) -> Result<StarterFile, ExportError> {
    let is_new: bool =
        match File::create_new(&path).and_then(|mut it| it.write_all(text.as_bytes())) {
            Ok(()) => true,
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => false,
            Err(cause) => return Err(cannot_write(&path, cause)),
        };
    Ok(StarterFile {
        path,
        about,
        is_new,
    })
}

fn opening(mut pack: Pack) -> Pack {
    pack.title = format!("Starter: {}", pack.title);
    pack.note = "Small levels on which to try an agent or a heuristic.".to_owned();
    pack.entries.truncate(LEVELS_A_PACK);
    pack
}

fn cannot_write(path: &Path, cause: io::Error) -> ExportError {
    ExportError::Io {
        path: path.to_owned(),
        cause,
    }
}
