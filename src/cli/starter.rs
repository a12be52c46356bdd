//! `searchlight starter`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{CommandResult, ExitStatus};
use crate::library::{self, ExportError, Pack, bundled};
use crate::text::one_line;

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

const NEXT: &str = "
In that folder, try:
  searchlight solve nario.ron --program search.py
  searchlight grade wumpus.ron wumpus.py
  searchlight grade nario.ron search.py nario.rhai
  searchlight play nario.ron --program search.py --script nario.rhai";

/// The arguments of `searchlight starter`.
#[derive(clap::Args)]
pub struct Starter {
    /// It is made if need be. A file that is there already is kept
    folder: PathBuf,
}

impl Starter {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        fs::create_dir_all(&self.folder).map_err(|cause| cannot_write(&self.folder, cause))?;
        // Nothing is printed until all is written, lest a closed pipe leave half a folder.
        let mut lines: Vec<String> = Vec::new();
        for (name, about, text) in EXAMPLES {
            lines.push(self.add(name, about, text)?);
        }
        for (source, pack) in bundled::packs() {
            if let Some((name, _)) = PACKS.iter().find(|(_, wanted)| *wanted == source) {
                let text: String = library::export_text(&opening(pack), Path::new(name), false)?;
                lines.push(self.add(name, "small levels to try them on", &text)?);
            }
        }
        writeln!(out, "{}\n{NEXT}", lines.join("\n"))?;
        Ok(ExitStatus::Done)
    }

    /// Writes a file unless there is one, and says which it was.
    fn add(&self, name: &str, about: &str, text: &str) -> Result<String, ExportError> {
        let path: PathBuf = self.folder.join(name);
        let shown: String = one_line(&path.to_string_lossy());
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => Ok(format!("wrote {shown}: {about}")),
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                Ok(format!("kept  {shown}: it is there already"))
            }
            Err(cause) => Err(cannot_write(&path, cause)),
        }
    }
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
