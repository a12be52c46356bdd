//! The one table of keys.

use super::command::Command;
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::Mark;

/// A command and its usual keys.
pub struct Binding {
    pub command: Command,
    /// Its name in the settings file and in a level's note, which must never change.
    pub id: &'static str,
    pub label: &'static str,
    /// The first is the one that the player can change.
    pub keys: &'static [&'static str],
}

impl Binding {
    pub fn of(command: Command) -> Option<&'static Self> {
        BINDINGS.iter().find(|binding| binding.command == command)
    }
}

/// What Help and Settings call a command.
pub fn label(command: Command) -> &'static str {
    Binding::of(command).map_or("", |binding| binding.label)
}

const fn bind(
    command: Command,
    id: &'static str,
    label: &'static str,
    keys: &'static [&'static str],
) -> Binding {
    Binding {
        command,
        id,
        label,
        keys,
    }
}

const fn chalk(mark: Mark) -> Command {
    Command::Chalk(Some(mark))
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(Command::Move(Dir::Up),    "move_up",        "Move up",                &["Up"]),
    bind(Command::Move(Dir::Down),  "move_down",      "Move down",              &["Down"]),
    bind(Command::Move(Dir::Left),  "move_left",      "Move left",              &["Left"]),
    bind(Command::Move(Dir::Right), "move_right",     "Move right",             &["Right"]),
    bind(Command::HandOver,         "hand_over",      "Hand over, pause",       &["Space"]),
    bind(Command::Hint,             "hint",           "Hint",                   &["H"]),
    bind(Command::FindMistake,      "find_mistake",   "Where did I go wrong?",  &["X"]),
    bind(Command::Undo,             "undo",           "Undo",                   &["Z", "Ctrl+Z", "Backspace"]),
    bind(Command::Redo,             "redo",           "Redo",                   &["Y", "Ctrl+Y", "Ctrl+Shift+Z"]),
    bind(Command::UndoPush,         "undo_push",      "Undo a push",            &["["]),
    bind(Command::RedoPush,         "redo_push",      "Redo a push",            &["]"]),
    bind(Command::UndoAction,       "undo_action",    "Undo a whole click",     &["Delete"]),
    bind(Command::RedoAction,       "redo_action",    "Redo a whole click",     &["Insert"]),
    bind(Command::ShowWork,         "show_work",      "Your solutions, tries",  &["K"]),
    bind(Command::NextBranch,       "next_branch",    "Go to another try",      &["L"]),
    bind(Command::Restart,          "restart",        "Restart",                &["R"]),
    bind(Command::StepBack,         "step_back",      "Step back",              &[","]),
    bind(Command::StepOn,           "step_on",        "Step on",                &["."]),
    bind(Command::First,            "first",          "To the start",           &["Home"]),
    bind(Command::Last,             "last",           "To the end",             &["End"]),
    bind(Command::Slower,           "slower",         "Slower",                 &["-"]),
    bind(Command::Faster,           "faster",         "Faster",                 &["+", "="]),
    bind(Command::PreviousLevel,    "previous_level", "Previous level",         &["PageUp"]),
    bind(Command::NextLevel,        "next_level",     "Next level",             &["PageDown"]),
    bind(Command::SidePanel,        "side_panel",     "Side panel",             &["P"]),
    bind(Command::Notes,            "notes",          "Notes and credits",      &["Q"]),
    bind(Command::NextUnsolved,     "next_unsolved",  "Next unsolved level",    &["N"]),
    bind(Command::GoToLevel,        "go_to_level",    "Go to a level",          &["Ctrl+L"]),
    bind(Command::FilterTitles,     "filter_titles",  "Filter by title",        &["/", "Ctrl+F"]),
    bind(Command::FilterStates,     "filter_states",  "Filter by state",        &["F4"]),
    bind(Command::Edit,             "edit",           "Edit, playtest",         &["E"]),
    bind(Command::Race,             "race",           "Race agents",            &["V"]),
    bind(Command::SearchTree,       "search_tree",    "Search tree",            &["F3"]),
    bind(Command::FollowNode,       "follow_node",    "Tree: follow the search", &["F5"]),
    bind(Command::Improve,          "improve",        "Improve the moves",      &["I"]),
    bind(Command::ImprovePushes,    "improve_pushes", "Improve the pushes",     &["O"]),
    bind(Command::Film,             "film",           "Save as a GIF",          &["Ctrl+G"]),
    bind(Command::FilmSearch,       "film_search",    "Save the search, GIF",   &["Ctrl+Shift+G"]),
    bind(Command::SaveTable,        "save_table",     "Save expansions, CSV",   &["Ctrl+E"]),
    bind(Command::SnapWindow,       "snap_window",    "Save the window, PNG",   &["Ctrl+P"]),
    bind(Command::SnapBoard,        "snap_board",     "Save the board, PNG",    &["Ctrl+Shift+P"]),
    bind(Command::Fire,             "fire",           "Fire the arrow",         &["F"]),
    bind(Command::Grab,             "grab",           "Grab, pick up",          &["G"]),
    bind(Command::Climb,            "climb",          "Climb out",              &["C"]),
    bind(chalk(Mark::Safe),        "chalk_safe",     "Chalk: safe",            &["1"]),
    bind(chalk(Mark::MaybePit),    "chalk_pit_maybe", "Chalk: pit?",            &["2"]),
    bind(chalk(Mark::Pit),         "chalk_pit",      "Chalk: pit",             &["3"]),
    bind(chalk(Mark::NoPit),       "chalk_no_pit",   "Chalk: no pit",          &["4"]),
    bind(chalk(Mark::MaybeWumpus), "chalk_wumpus_maybe", "Chalk: Wumpus?",         &["5"]),
    bind(chalk(Mark::Wumpus),      "chalk_wumpus",   "Chalk: Wumpus",          &["6"]),
    bind(chalk(Mark::NoWumpus),    "chalk_no_wumpus", "Chalk: no Wumpus",       &["7"]),
    bind(chalk(Mark::MaybeGold),   "chalk_gold_maybe", "Chalk: gold?",           &["8"]),
    bind(chalk(Mark::Gold),        "chalk_gold",     "Chalk: gold",            &["9"]),
    bind(chalk(Mark::NoGold),      "chalk_no_gold",  "Chalk: no gold",         &["Ctrl+9"]),
    bind(Command::Chalk(None),      "rub_out",        "Chalk: rub out",         &["Ctrl+X"]),
    bind(Command::Upstairs,         "upstairs",       "Go upstairs",            &["U"]),
    bind(Command::Downstairs,       "downstairs",     "Go downstairs",          &["J"]),
    bind(Command::Fit,              "fit",            "Fit the board",          &["0"]),
    bind(Command::Reverse,          "reverse",        "Play backward, forward", &["B"]),
    bind(Command::TurnView,         "turn_view",      "Turn the view",          &["T"]),
    bind(Command::MirrorView,       "mirror_view",    "Mirror the view",        &["M"]),
    bind(Command::Confirm,          "confirm",        "Next level, console",    &["Enter"]),
    bind(Command::Open,             "open",           "Open",                   &["Ctrl+O"]),
    bind(Command::Save,             "save",           "Save",                   &["Ctrl+S"]),
    bind(Command::Copy,             "copy",           "Copy the level",         &["Ctrl+C"]),
    bind(Command::CopyPlan,         "copy_plan",      "Copy the moves",         &["Ctrl+Shift+C"]),
    bind(Command::Paste,            "paste",          "Paste a level or moves", &["Ctrl+V"]),
    bind(Command::Back,             "back",           "Back",                   &["Escape"]),
    bind(Command::Help,             "help",           "Help",                   &["F1"]),
    bind(Command::ListCommands,     "list_commands",  "All commands",           &["F6"]),
    bind(Command::Settings,         "settings",       "Settings",               &["F2"]),
    bind(Command::FullScreen,       "full_screen",    "Full screen",            &["F11"]),
    bind(Command::BrushTool,        "brush_tool",     "Editor: brush",          &["B"]),
    bind(Command::LineTool,         "line_tool",      "Editor: line",           &["L"]),
    bind(Command::RectangleTool,    "rectangle_tool", "Editor: rectangle",      &["R"]),
    bind(Command::FillTool,         "fill_tool",      "Editor: fill",           &["F"]),
    bind(Command::SelectTool,       "select_tool",    "Editor: select",         &["M"]),
    bind(Command::SelectAll,        "select_all",     "Editor: select all rooms", &["Ctrl+A"]),
    bind(Command::Suggest,          "suggest",        "Editor: suggest",        &["G"]),
    bind(Command::Brush(0),         "brush_1",        "Editor: brush 1",        &["1"]),
    bind(Command::Brush(1),         "brush_2",        "Editor: brush 2",        &["2"]),
    bind(Command::Brush(2),         "brush_3",        "Editor: brush 3",        &["3"]),
    bind(Command::Brush(3),         "brush_4",        "Editor: brush 4",        &["4"]),
    bind(Command::Brush(4),         "brush_5",        "Editor: brush 5",        &["5"]),
    bind(Command::Brush(5),         "brush_6",        "Editor: brush 6",        &["6"]),
    bind(Command::Brush(6),         "brush_7",        "Editor: brush 7",        &["7"]),
    bind(Command::Delete,           "delete",         "Editor: delete",         &["Delete"]),
];
