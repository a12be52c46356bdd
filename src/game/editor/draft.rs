//! The pack that is being edited, and the one way to change it.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::library::{Draft, Entry, Pack, UndoGroup};
use crate::worlds::{Choice, Level};

pub fn plugin(app: &mut App) {
    app.add_message::<EditDraft>();
    app.configure_sets(
        Settle,
        (
            EditStep::TakeResults,
            EditStep::Apply,
            EditStep::ShowLevel,
            EditStep::ResetJudgement,
            EditStep::NotePar,
            EditStep::Keep,
        )
            .chain(),
    );
    // `Settle` follows each turn and also precedes leaving, so the last letter typed is not lost.
    app.add_systems(Settle, apply_edits.in_set(EditStep::Apply));
}

/// The editor's steps within [`Settle`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EditStep {
    /// Finished tasks are taken in while the level is still the one that they were about.
    TakeResults,
    Apply,
    /// The board takes up the level in hand.
    ShowLevel,
    ResetJudgement,
    NotePar,
    Keep,
}

/// On the editor's root entity: the pack, the level in hand, and the undo history.
#[derive(Component, Deref, DerefMut)]
pub struct Editing(pub Draft);

/// A piece of text that the designer can type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    LevelTitle,
    LevelNote,
    PackTitle,
    PackAuthor,
    PackNote,
}

impl Caption {
    pub fn text(self, draft: &Draft) -> &str {
        match self {
            Caption::LevelTitle => &draft.entry().title,
            Caption::LevelNote => &draft.entry().note,
            Caption::PackTitle => &draft.pack().title,
            Caption::PackAuthor => &draft.pack().author,
            Caption::PackNote => &draft.pack().note,
        }
    }

    fn text_mut(self, pack: &mut Pack, index: usize) -> &mut String {
        match self {
            Caption::LevelTitle => &mut pack.entries[index].title,
            Caption::LevelNote => &mut pack.entries[index].note,
            Caption::PackTitle => &mut pack.title,
            Caption::PackAuthor => &mut pack.author,
            Caption::PackNote => &mut pack.note,
        }
    }
}

/// A change to the draft that a panel, a key or a tool asks for.
#[derive(Message, Clone)]
pub enum EditDraft {
    /// Replaces the level in hand.
    SetLevel(UndoGroup, Level),
    /// Replaces it with its mirror image or the like, and its intended solution with that one's.
    Transform(Level, Option<String>),
    /// Replaces or removes its intended solution.
    SetIntended(Option<String>),
    SetCaption(UndoGroup, Caption, String),
    /// Switches the built-in agents and hints off for the pack's players, or on again.
    SetUnaided(bool),
    /// The agents that the level in hand opens with and races.
    SetAgents(Vec<Choice>),
    Select(usize),
    Add(Vec<Entry>),
    Duplicate,
    Delete,
    /// Moves the level in hand this many places later.
    Shift(isize),
    Undo,
    Redo,
}

impl EditDraft {
    /// A new version of the level in hand, which is a step of its own to undo.
    pub fn step_to(level: impl Into<Level>) -> Self {
        Self::SetLevel(UndoGroup::Alone, level.into())
    }
}

fn apply_edits(mut edits: MessageReader<EditDraft>, mut draft: Single<&mut Editing>) {
    for edit in edits.read().cloned() {
        match edit {
            EditDraft::SetLevel(group, level) => draft.set_level(group, level),
            EditDraft::Transform(level, intended) => {
                let group: UndoGroup = UndoGroup::Parts(draft.revision());
                draft.set_level(group, level);
                if intended.is_some() {
                    set_intended(&mut draft, group, intended);
                }
            }
            EditDraft::SetIntended(plan) => set_intended(&mut draft, UndoGroup::Alone, plan),
            EditDraft::SetCaption(group, caption, text) => {
                draft.change(group, |pack, &mut index| {
                    *caption.text_mut(pack, index) = text;
                });
            }
            EditDraft::SetUnaided(is_unaided) => {
                draft.change(UndoGroup::Alone, |pack, _| pack.is_unaided = is_unaided);
            }
            EditDraft::SetAgents(agents) => {
                draft.change(UndoGroup::Alone, |pack, &mut index| {
                    pack.entries[index].agents = agents
                });
            }
            EditDraft::Select(index) => draft.select(index),
            EditDraft::Add(entries) => draft.add(entries),
            EditDraft::Duplicate => draft.duplicate(),
            EditDraft::Delete => draft.delete(),
            EditDraft::Shift(places) => draft.shift(places),
            EditDraft::Undo => draft.undo(),
            EditDraft::Redo => draft.redo(),
        }
    }
}

fn set_intended(draft: &mut Draft, group: UndoGroup, plan: Option<String>) {
    draft.change(group, |pack, &mut index| {
        pack.entries[index].intended = plan
    });
}
