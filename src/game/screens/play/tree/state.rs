//! The components of a level whose search tree is open.

use bevy::math::DVec2;
use bevy::prelude::*;
use rustc_hash::FxHashMap;

use crate::picture::Quad;
use crate::play::Replay;
use crate::play::tree::{Camera, Passes};
use crate::search::RecordId;

/// On the level while its tree is open: how the tree is looked at.
#[derive(Component, Default)]
#[require(Portraits)]
pub struct TreeView {
    /// Without one, it suits the replay.
    pub chosen_aim: Option<Aim>,
    /// There is none until the tree has been laid out and given room.
    pub camera: Option<Camera>,
    /// In points.
    pub room: Option<DVec2>,
    pub is_travelling: bool,
}

impl TreeView {
    /// Left to itself it keeps close to a search that is slow enough to read, and shows the whole
    /// of one that is rushing or over.
    pub fn aim(&self, replay: &Replay) -> Aim {
        let is_rushing: bool = replay.is_running && replay.pace.is_none();
        let suited: Aim = if is_rushing || replay.is_finished() {
            Aim::Whole
        } else {
            Aim::FOLLOW
        };
        self.chosen_aim.unwrap_or(suited)
    }
}

/// Where the camera is bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Whole,
    Current { zoom: f64 },
    Free(Camera),
}

impl Aim {
    pub const FOLLOW: Self = Self::Current { zoom: 1.0 };

    pub fn is_following(self) -> bool {
        matches!(self, Self::Current { .. })
    }
}

/// The last search's trees.
#[derive(Component, Deref)]
pub struct LaidOutTrees(pub Passes);

/// The pictures of the nodes that are in view.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Portraits {
    #[deref]
    pub quads: FxHashMap<RecordId, Vec<Quad>>,
    pub is_behind: bool,
}

/// The room that the tree was given, and what the wheel and the drag did there. All in points.
#[derive(Message, Clone, Copy)]
pub struct Handled {
    pub room: DVec2,
    /// From the middle of the room.
    pub anchor: DVec2,
    pub zoom_factor: f64,
    pub drag: DVec2,
}

pub fn is_tree_open(views: Query<(), With<TreeView>>) -> bool {
    !views.is_empty()
}
