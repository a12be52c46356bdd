//! The Open and Save dialogs, and the reading and writing that follow them, beside the frame.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};

use super::shell::Shell;
use crate::library::{self, Format, Pack, PackId};
use crate::play::Job;
use crate::search::Budget;
use crate::worlds::WorldKind;

/// The dialog tells only the name chosen, so the name has to tell Soko-Boop from Sokoban text.
const BOOP: &str = "boop.txt";

type Writer = Box<dyn FnOnce(&Path) -> Result<(), String> + Send>;

enum Done {
    Opened(PackId, Pack),
    Written(PathBuf),
}

enum Purpose {
    Open,
    Write(Writer),
}

#[derive(Default)]
pub struct Files {
    dialog: Option<(FileDialog, Purpose)>,
    /// The dialog has waited out the frame in which it was asked for, whose keys are not meant for it.
    is_ready: bool,
    folder: Option<PathBuf>,
    jobs: VecDeque<Option<Job<Result<Done, String>>>>,
}

impl Files {
    fn dialog(&self, title: &str) -> FileDialog {
        let folder = self
            .folder
            .clone()
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default();
        FileDialog::new()
            .title(title)
            .initial_directory(folder)
            .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
            .default_size([780.0, 460.0])
    }

    pub fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn ask_to_open(&mut self) {
        let is_level = |path: &Path| {
            path.extension().is_some_and(|found| {
                Format::EXTENSIONS
                    .iter()
                    .any(|known| found.eq_ignore_ascii_case(known))
            })
        };
        let mut dialog = self
            .dialog("Open levels")
            .add_file_filter("Levels", egui_file_dialog::Filter::new(is_level))
            .default_file_filter("Levels");
        dialog.pick_file();
        self.dialog = Some((dialog, Purpose::Open));
    }

    pub fn ask_to_open_folder(&mut self) {
        let mut dialog = self.dialog("Open a folder of .wld files as one world");
        dialog.pick_directory();
        self.dialog = Some((dialog, Purpose::Open));
    }

    /// `formats` are names and extensions, the default first.
    pub fn ask_to_write(
        &mut self,
        title: &str,
        name: &str,
        formats: &[(&str, &str)],
        write: Writer,
    ) {
        // A title is only a suggestion for the name, and can never lead to another folder.
        let name: String = name
            .chars()
            .take(60)
            .map(|mark| if mark.is_alphanumeric() { mark } else { '-' })
            .collect();
        let dialog = formats
            .iter()
            .fold(self.dialog(title), |dialog, (label, extension)| {
                dialog.add_save_extension(label, extension)
            });
        let mut dialog = dialog
            .default_file_name(&format!("{name}.{}", formats[0].1))
            .default_save_extension(formats[0].0);
        dialog.save_file();
        self.dialog = Some((dialog, Purpose::Write(write)));
    }

    pub fn ask_to_export(&mut self, pack: Arc<Pack>) {
        let mut formats = vec![("Searchlight pack (.ron)", "ron")];
        formats.extend(match pack.entries.first().map(|entry| entry.world) {
            Some(WorldKind::Sokoban) => &[
                ("Sokoban (.xsb)", "xsb"),
                ("Sokoban (.sok)", "sok"),
                ("Sokoban (.txt)", "txt"),
                ("Soko-Boop (.txt)", BOOP),
            ][..],
            Some(WorldKind::Nario) => &[("Nario (.txt)", "txt")],
            Some(WorldKind::Mud) => &[("MUD (.json)", "json")],
            Some(WorldKind::Wumpus) => &[("Wumpus (.wumpus)", "wumpus")],
            None => &[],
        });
        self.ask_to_write(
            "Export",
            &pack.title.clone(),
            &formats,
            Box::new(move |path| {
                library::export(
                    &pack,
                    path,
                    path.to_string_lossy().ends_with(&format!(".{BOOP}")),
                )
                .map_err(|error| error.to_string())
            }),
        );
    }

    pub fn load(&mut self, path: PathBuf) {
        self.start(move || {
            library::open(&path, None)
                .map(|pack| Done::Opened(PackId::of_file(&path), pack))
                .map_err(|error| error.to_string())
        });
    }

    fn start(&mut self, work: impl FnOnce() -> Result<Done, String> + Send + 'static) {
        self.jobs
            .push_back(Some(Job::start(Budget::seconds(60), |_| work())));
    }

    pub fn advance(shell: &mut Shell) {
        shell.is_busy |= !shell.files.jobs.is_empty();
        let Some(done) = shell.files.jobs.front_mut().and_then(Job::collect) else {
            return;
        };
        shell.files.jobs.pop_front();
        match done {
            Ok(Done::Opened(id, pack)) => shell.receive(id, pack),
            Ok(Done::Written(path)) => shell.notices.tell(format!("Saved {}.", path.display())),
            Err(why) => shell.notices.warn(why),
        }
    }

    pub fn show(context: &egui::Context, shell: &mut Shell) {
        let files = &mut shell.files;
        if !std::mem::replace(&mut files.is_ready, files.dialog.is_some()) {
            return shell.is_busy |= files.is_ready;
        }
        let Some((mut dialog, purpose)) = files.dialog.take() else {
            return;
        };
        dialog.update(context);
        let Some(path) = dialog.take_picked() else {
            return files.dialog =
                (*dialog.state() == DialogState::Open).then_some((dialog, purpose));
        };
        (files.folder, shell.is_busy) = (path.parent().map(Path::to_owned), true);
        match purpose {
            Purpose::Open => files.load(path),
            Purpose::Write(write) => {
                files.start(move || write(&path).map(|()| Done::Written(path)))
            }
        }
    }
}
