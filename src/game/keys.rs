//! What each key means.

use crate::library::Settings;
use crate::worlds::grid::Dir;

#[derive(Clone, Debug, Default)]
pub struct Press {
    /// The logical key: "Z", "Space", "Up".
    pub name: String,
    /// What it types.
    pub text: String,
    /// The physical key, if it is where W, A, S or D is on an English keyboard.
    pub wasd: Option<Dir>,
    pub ctrl: bool,
    pub shift: bool,
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Dir),
    /// A move with Shift held.
    Turn(Dir),
    HandOver,
    Hint,
    FindMistake,
    Undo,
    Redo,
    Restart,
    StepBack,
    StepOn,
    First,
    Last,
    Slower,
    Faster,
    PreviousLevel,
    NextLevel,
    Edit,
    Race,
    Improve,
    Film,
    Fire,
    Grab,
    Climb,
    Upstairs,
    Downstairs,
    Fit,
    Confirm,
    Open,
    Save,
    Copy,
    CopyPlan,
    Paste,
    Back,
    Help,
    Settings,
    FullScreen,
}

pub struct Binding {
    pub command: Command,
    /// Also its name in the settings file, so it must not change.
    pub name: &'static str,
    /// The first is the one that the player can change.
    keys: &'static [&'static str],
}

const fn bind(command: Command, name: &'static str, keys: &'static [&'static str]) -> Binding {
    Binding {
        command,
        name,
        keys,
    }
}

pub const BINDINGS: [Binding; 38] = [
    bind(Command::Move(Dir::Up), "Move up", &["Up"]),
    bind(Command::Move(Dir::Down), "Move down", &["Down"]),
    bind(Command::Move(Dir::Left), "Move left", &["Left"]),
    bind(Command::Move(Dir::Right), "Move right", &["Right"]),
    bind(Command::HandOver, "Hand over, pause", &["Space"]),
    bind(Command::Hint, "Hint", &["H"]),
    bind(Command::FindMistake, "Where did I go wrong?", &["X"]),
    bind(Command::Undo, "Undo", &["Z", "Ctrl+Z", "Backspace"]),
    bind(Command::Redo, "Redo", &["Y", "Ctrl+Y", "Ctrl+Shift+Z"]),
    bind(Command::Restart, "Restart", &["R"]),
    bind(Command::StepBack, "Step back", &[","]),
    bind(Command::StepOn, "Step on", &["."]),
    bind(Command::First, "To the start", &["Home"]),
    bind(Command::Last, "To the end", &["End"]),
    bind(Command::Slower, "Slower", &["-"]),
    bind(Command::Faster, "Faster", &["+", "="]),
    bind(Command::PreviousLevel, "Previous level", &["PageUp"]),
    bind(Command::NextLevel, "Next level", &["PageDown"]),
    bind(Command::Edit, "Edit, playtest", &["E"]),
    bind(Command::Race, "Race agents", &["V"]),
    bind(Command::Improve, "Improve a solution", &["I"]),
    bind(Command::Film, "Save as a GIF", &["Ctrl+G"]),
    bind(Command::Fire, "Fire the arrow", &["F"]),
    bind(Command::Grab, "Grab, pick up", &["G"]),
    bind(Command::Climb, "Climb out", &["C"]),
    bind(Command::Upstairs, "Go upstairs", &["U"]),
    bind(Command::Downstairs, "Go downstairs", &["J"]),
    bind(Command::Fit, "Fit the board", &["0"]),
    bind(Command::Confirm, "Next level, console", &["Enter"]),
    bind(Command::Open, "Open", &["Ctrl+O"]),
    bind(Command::Save, "Save", &["Ctrl+S"]),
    bind(Command::Copy, "Copy the level", &["Ctrl+C"]),
    bind(Command::CopyPlan, "Copy the moves", &["Ctrl+Shift+C"]),
    bind(Command::Paste, "Paste a level or moves", &["Ctrl+V"]),
    bind(Command::Back, "Back", &["Escape"]),
    bind(Command::Help, "Help", &["F1"]),
    bind(Command::Settings, "Settings", &["F2"]),
    bind(Command::FullScreen, "Full screen", &["F11"]),
];

impl Binding {
    fn keys<'a>(&'a self, settings: &'a Settings) -> impl Iterator<Item = &'a str> {
        let first = settings
            .keys
            .get(self.name)
            .map_or(self.keys[0], String::as_str);
        std::iter::once(first).chain(self.keys[1..].iter().copied())
    }

    /// Gives this command a key. A command that had it gets this one's old key, so none is left
    /// without, and is returned.
    pub fn rebind(&self, settings: &mut Settings, chord: String) -> Option<Command> {
        let old = self.command.key(settings);
        let other = BINDINGS
            .iter()
            .find(|other| other.command != self.command && other.command.key(settings) == chord);
        settings
            .keys
            .extend(other.map(|other| (other.name.to_owned(), old)));
        settings.keys.insert(self.name.to_owned(), chord);
        other.map(|other| other.command)
    }
}

/// A key as it is shown. Alone, these marks are easy to miss.
pub fn spelt(key: &str) -> &str {
    match key {
        "," => "Comma",
        "." => "Full stop",
        "-" => "Minus",
        "+" => "Plus",
        key => key,
    }
}

impl Press {
    /// Shift counts only with Ctrl, since alone it is how some keys are reached.
    pub fn chord(&self) -> String {
        format!(
            "{}{}{}",
            if self.ctrl { "Ctrl+" } else { "" },
            if self.ctrl && self.shift {
                "Shift+"
            } else {
                ""
            },
            self.name
        )
    }

    pub fn command(&self, settings: &Settings) -> Option<Command> {
        let chord = self.chord();
        let chosen = BINDINGS
            .iter()
            .find(|binding| settings.keys.get(binding.name) == Some(&chord));
        let usual = || {
            BINDINGS
                .iter()
                .find(|binding| binding.keys(settings).any(|key| key == chord))
                .map(|binding| binding.command)
        };
        let moved = self.wasd.filter(|_| !self.ctrl).map(Command::Move);
        match chosen
            .map(|binding| binding.command)
            .or(moved)
            .or_else(usual)?
        {
            Command::Move(dir) if self.shift => Some(Command::Turn(dir)),
            command => Some(command).filter(|command| !self.is_repeat || command.repeats()),
        }
    }
}

impl Command {
    fn repeats(self) -> bool {
        matches!(
            self,
            Command::Move(_) | Command::Undo | Command::Redo | Command::StepBack | Command::StepOn
        )
    }

    fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.command == self)
    }

    pub fn name(self) -> &'static str {
        self.binding().map_or("", |binding| binding.name)
    }

    pub fn keys(self, settings: &Settings) -> impl Iterator<Item = &str> {
        self.binding()
            .into_iter()
            .flat_map(|binding| binding.keys(settings))
    }

    pub fn key(self, settings: &Settings) -> String {
        self.keys(settings).next().unwrap_or_default().to_owned()
    }
}
