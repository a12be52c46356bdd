//! Users' own programs in the window. They are real Python files, and are really run.

mod caves;
mod listing;
mod running;

use std::path::PathBuf;

use super::*;
use crate::game::files::dialog::{PathDialog, ProgramPicked};
use crate::game::library::{Preferences, Results};
use crate::game::session::level::{Played, Recorded, Timeline};
use crate::library::Progress;
use crate::play::{Attempt, Mover};
use crate::worlds::Puzzle;

const SEARCH: &str = include_str!("../../../../assets/starter/search.py");
const CRASH: &str = "import sys\nprint('last words', file=sys.stderr)\nsys.exit(3)\n";
const HANG: &str = "import sys, time\nprint('thinking', file=sys.stderr)\ntime.sleep(600)\n";
/// Each run adds its process id to a file beside the program.
const SIGN_IN: &str =
    "import os\nwith open(__file__ + '.runs', 'a') as runs: print(os.getpid(), file=runs)\n";
const BY_PROGRAM: Mover = Mover::Agent(Agent::Program);

/// A folder that is the game's home, and holds the program `mine.py`.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(source: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write(source);
        desk
    }

    fn program(&self) -> PathBuf {
        self.0.path().join("mine.py")
    }

    fn write(&self, source: &str) {
        std::fs::write(self.program(), format!("{SIGN_IN}{source}")).unwrap();
    }

    /// The process id of each run so far.
    fn runs(&self) -> Vec<u32> {
        let text = std::fs::read_to_string(self.0.path().join("mine.py.runs")).unwrap_or_default();
        text.lines().map(|id| id.parse().unwrap()).collect()
    }

    fn open(&self, level: &str) -> Harness {
        Harness::playing(self.0.path(), level, None)
    }

    /// The level, with the program added and chosen.
    fn open_with_program(&self, level: &str) -> Harness {
        let mut game = self.open(level);
        game.click("Automatic");
        add(&mut game, &self.program());
        game
    }
}

/// From a list of agents that is open.
fn add(game: &mut Harness, path: &Path) {
    game.click("Add an agent…");
    game.see("runs with your own rights");
    game.click("Choose a program…");
    answer_dialog(game, ProgramPicked(path.to_owned()));
}

fn answer_dialog(game: &mut Harness, answer: impl Message) {
    let mut dialogs = game.world().query_filtered::<Entity, With<PathDialog>>();
    let dialog = dialogs.single(game.world()).unwrap();
    game.world().despawn(dialog);
    game.world().write_message(answer);
    game.frames(6);
}

fn attempt<W: Puzzle>(game: &mut Harness) -> Attempt<W> {
    let mut levels = game.world().query_filtered::<&Timeline<W>, With<Played>>();
    Attempt::clone(levels.single(game.world()).unwrap())
}

fn progress(game: &mut Harness) -> std::sync::Arc<Progress> {
    let mut levels = game.world().query_filtered::<&Recorded, With<Played>>();
    let key = levels.single(game.world()).unwrap().0;
    game.world().resource::<Results>().progress(key)
}

fn listed(game: &mut Harness) -> Vec<PathBuf> {
    game.world().resource::<Preferences>().programs.clone()
}

fn is_alive(id: u32) -> bool {
    let id = sysinfo::Pid::from_u32(id);
    let mut system = sysinfo::System::new();
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), true);
    system.process(id).is_some()
}

fn comes_to_an_end(game: &mut Harness, id: u32) -> bool {
    (0..2000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        game.frames(1);
        !is_alive(id)
    })
}
