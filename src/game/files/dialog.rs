//! The Open and Save dialogs.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui_file_dialog::{DialogState, FileDialog, Filter};

use super::document::Document;
use super::reading::OpenFile;
use super::writing::WriteDocument;
use crate::game::frame::{FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::input::focus::TakesKeyboard;
use crate::game::ui::root::{Placement, RootUi};
use crate::library::Format;

const LONGEST_NAME: usize = 60;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastFolder>();
    app.add_message::<AskForPath>();
    app.add_message::<ProgramPicked>();
    app.add_message::<StarterFolderPicked>();
    app.add_systems(Turn, ask_to_open.in_set(TurnStep::Interpret));
    // A dialog opens a frame late, because this frame's keys are not meant for it.
    app.add_systems(
        Update,
        (act_on_choice, open_dialog)
            .chain()
            .before(FrameStep::Input),
    );
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
}

/// Asks the player to choose a path, and says what for.
#[derive(Message, Clone)]
pub enum AskForPath {
    Open,
    OpenFolder,
    Save(Document),
    Program,
    StarterFolder,
}

/// A file was chosen for [`AskForPath::Program`].
#[derive(Message)]
pub struct ProgramPicked(pub PathBuf);

/// A folder was chosen for [`AskForPath::StarterFolder`].
#[derive(Message)]
pub struct StarterFolderPicked(pub PathBuf);

/// The dialog, while it is open.
#[derive(Component)]
#[require(TakesKeyboard)]
pub struct PathDialog {
    widget: FileDialog,
    pub purpose: AskForPath,
}

#[derive(Resource, Default)]
struct LastFolder(Option<PathBuf>);

fn ask_to_open(input: Res<CurrentInput>, mut requests: MessageWriter<AskForPath>) {
    if input.is(Command::Open) {
        requests.write(AskForPath::Open);
    }
}

fn open_dialog(
    mut requests: MessageReader<AskForPath>,
    folder: Res<LastFolder>,
    open: Query<(), With<PathDialog>>,
    mut commands: Commands,
) {
    let request: Option<&AskForPath> = requests.read().last();
    let Some(purpose) = request.filter(|_| open.is_empty()).cloned() else {
        return;
    };
    let folder: Option<PathBuf> = folder.0.clone().or_else(|| std::env::current_dir().ok());
    let blank: FileDialog = FileDialog::new()
        .initial_directory(folder.unwrap_or_default())
        .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([780.0, 460.0]);
    let widget: FileDialog = match &purpose {
        AskForPath::Open => for_opening(blank),
        AskForPath::OpenFolder => {
            for_folder(blank, "Open a folder of .wld or .are files as one world")
        }
        AskForPath::Program => for_program(blank),
        AskForPath::StarterFolder => for_folder(blank, "Choose a folder for the starter files"),
        AskForPath::Save(document) => for_saving(blank, document),
    };
    commands.spawn(PathDialog { widget, purpose });
}

fn for_opening(blank: FileDialog) -> FileDialog {
    let is_level = |path: &Path| {
        let extension: &std::ffi::OsStr = path.extension().unwrap_or_default();
        Format::EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    let mut dialog: FileDialog = blank
        .title("Open levels")
        .add_file_filter("Levels", Filter::new(is_level))
        .default_file_filter("Levels");
    dialog.pick_file();
    dialog
}

fn for_program(blank: FileDialog) -> FileDialog {
    let mut dialog: FileDialog = blank.title("Choose a Python file, or any other program");
    dialog.pick_file();
    dialog
}

fn for_folder(blank: FileDialog, title: &str) -> FileDialog {
    let mut dialog: FileDialog = blank.title(title);
    dialog.pick_directory();
    dialog
}

fn for_saving(blank: FileDialog, document: &Document) -> FileDialog {
    // A title is only a suggestion for the name, and can never lead to another folder.
    let name: String = document
        .title
        .chars()
        .take(LONGEST_NAME)
        .map(|mark| if mark.is_alphanumeric() { mark } else { '-' })
        .collect();
    let mut dialog: FileDialog = blank.title(document.purpose);
    for (label, extension) in &document.formats {
        dialog = dialog.add_save_extension(label, extension);
    }
    if let Some((label, extension)) = document.formats.first() {
        dialog = dialog
            .default_file_name(&format!("{name}.{extension}"))
            .default_save_extension(label);
    }
    dialog.save_file();
    dialog
}

fn show(root: Res<RootUi>, mut dialog: Single<&mut PathDialog>) {
    dialog.widget.update(root.ctx());
}

fn act_on_choice(
    dialog: Single<(Entity, &mut PathDialog)>,
    mut folder: ResMut<LastFolder>,
    mut commands: Commands,
) {
    let (entity, mut dialog) = dialog.into_inner();
    if *dialog.widget.state() == DialogState::Open {
        return;
    }
    commands.entity(entity).despawn();
    let Some(path) = dialog.widget.take_picked() else {
        return;
    };
    folder.0 = path.parent().map(Path::to_owned);
    match &dialog.purpose {
        AskForPath::Open | AskForPath::OpenFolder => commands.write_message(OpenFile(path)),
        AskForPath::Save(document) => commands.write_message(WriteDocument(document.clone(), path)),
        AskForPath::Program => commands.write_message(ProgramPicked(path)),
        AskForPath::StarterFolder => {
            folder.0 = Some(path.clone());
            commands.write_message(StarterFolderPicked(path))
        }
    };
}
