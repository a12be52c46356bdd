//! Users' own agents and heuristics, through the real program. These tests need Python 3.

mod grading;
mod playing;
#[cfg(target_os = "linux")]
mod signals;
mod starting;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

/// The way round the edge costs 4, and `row + column` guesses 9.
const WRAP: &str = "#......\n.......\n.......\n......@\n";
const WRAPS: &str = "row + min(column, width - column)\n";

/// The starter's files, with `wrap.txt` and `wraps.rhai`.
struct Folder(tempfile::TempDir);

struct Run {
    exit: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        assert_eq!(folder.run("starter .").exit, 0);
        folder.write("wrap.txt", WRAP);
        folder.write("wraps.rhai", WRAPS);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_searchlight"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env("SEARCHLIGHT_HOME", self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let done = self.command(arguments).output().unwrap();
        Run {
            exit: done.status.code().unwrap(),
            out: String::from_utf8(done.stdout).unwrap(),
            err: String::from_utf8(done.stderr).unwrap(),
        }
    }
}

impl Run {
    /// One field of every JSON record, as a list.
    fn field(&self, name: &str) -> Value {
        let field = |line| serde_json::from_str::<Value>(line).unwrap()[name].clone();
        self.out.lines().map(field).collect()
    }
}
