//! What a key or a button can ask for.

use bevy::prelude::*;

use crate::worlds::grid::Dir;
use crate::worlds::wumpus::Mark;

/// What the player asks for. A button writes one as a message, and a key is looked up as one.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Dir),
    /// A move with Shift held.
    Face(Dir),
    HandOver,
    Hint,
    FindMistake,
    Undo,
    Redo,
    UndoPush,
    RedoPush,
    /// All that the last click or key made.
    UndoAction,
    RedoAction,
    NextBranch,
    ShowWork,
    Restart,
    StepBack,
    StepOn,
    First,
    Last,
    Slower,
    Faster,
    PreviousLevel,
    NextLevel,
    SidePanel,
    Notes,
    NextUnsolved,
    GoToLevel,
    FilterTitles,
    FilterStates,
    Edit,
    Race,
    SearchTree,
    FollowNode,
    Improve,
    ImprovePushes,
    Film,
    FilmSearch,
    SaveTable,
    SnapWindow,
    SnapBoard,
    Fire,
    Grab,
    Climb,
    /// Draws a mark on a square of a cave or, for `None`, rubs out all that it has.
    Chalk(Option<Mark>),
    Upstairs,
    Downstairs,
    Fit,
    Reverse,
    TurnView,
    MirrorView,
    Confirm,
    Open,
    Save,
    Copy,
    CopyPlan,
    Paste,
    Back,
    Help,
    /// Lists this screen's commands, to choose one.
    ListCommands,
    Settings,
    FullScreen,
    BrushTool,
    LineTool,
    RectangleTool,
    FillTool,
    SelectTool,
    SelectAll,
    Suggest,
    /// One of the editor's brushes, counted from 0.
    Brush(usize),
    Delete,
}

/// Where a command's key works. Commands that never meet can share a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Editor,
    OutsideEditor,
}

impl Scope {
    pub fn meets(self, other: Scope) -> bool {
        self == other || self == Scope::Everywhere || other == Scope::Everywhere
    }
}

impl Command {
    pub fn scope(self) -> Scope {
        match self {
            Command::BrushTool
            | Command::LineTool
            | Command::RectangleTool
            | Command::FillTool
            | Command::SelectTool
            | Command::SelectAll
            | Command::Suggest
            | Command::Brush(_)
            | Command::Delete => Scope::Editor,
            Command::HandOver
            | Command::FindMistake
            | Command::SidePanel
            | Command::Notes
            | Command::NextUnsolved
            | Command::GoToLevel
            | Command::FilterTitles
            | Command::FilterStates
            | Command::Restart
            | Command::Race
            | Command::SearchTree
            | Command::FollowNode
            | Command::Improve
            | Command::Fire
            | Command::Grab
            | Command::Climb
            | Command::Chalk(_)
            | Command::Reverse
            | Command::TurnView
            | Command::MirrorView
            | Command::Upstairs
            | Command::UndoAction
            | Command::ShowWork
            | Command::NextBranch
            | Command::ImprovePushes
            | Command::Downstairs => Scope::OutsideEditor,
            _ => Scope::Everywhere,
        }
    }

    /// Which way it points, with or without Shift.
    pub fn direction(self) -> Option<Dir> {
        match self {
            Command::Move(dir) | Command::Face(dir) => Some(dir),
            _ => None,
        }
    }

    /// Whether holding its key down gives it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Command::Move(_)
                | Command::Undo
                | Command::Redo
                | Command::UndoPush
                | Command::RedoPush
                | Command::UndoAction
                | Command::RedoAction
                | Command::StepBack
                | Command::StepOn
        )
    }
}
