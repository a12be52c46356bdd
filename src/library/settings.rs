//! The player's choices, and where the game was left.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::stored::Versioned;
use super::{PackId, SlideSize, key_labels};
use crate::worlds::wumpus::Rules;
use crate::worlds::{Choice, Difficulty, Orientation, Recipe, WorldKind};

/// The speeds at which a plan can be played.
pub const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0];
/// What the keys that walk up, left, down and right type on a US keyboard.
pub const US_MOVEMENT_KEYS: &str = "WASD";

/// The player's choices, and where the game was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(default = "first_version")]
    pub(super) version: u32,
    pub interface_scale: f32,
    pub animation_speed: f32,
    pub plan_speed: f32,
    pub volume: f32,
    pub reduced_motion: bool,
    pub warns_when_lost: bool,
    pub shows_search: bool,
    pub shows_plan: bool,
    pub shows_estimates: bool,
    pub shows_dead_squares: bool,
    /// In the teaching caves. Any other opens with its proofs hidden.
    pub shows_flags: bool,
    pub shows_odds: bool,
    pub shows_side_panel: bool,
    /// By the world's name.
    pub agents: BTreeMap<String, Choice>,
    /// The programs that the user has added as agents.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<PathBuf>,
    /// By the world's name, what stands in for a part of its choice in `agents`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub own_choices: BTreeMap<String, OwnChoice>,
    /// A command's id, and the key that the player gave it.
    pub keys: BTreeMap<String, String>,
    /// What the four keys in the places of W, A, S and D type on this keyboard, as last seen.
    pub movement_keys: String,
    pub bookmark: Option<Bookmark>,
    /// The level reached in each endless pack.
    pub endless: Vec<Recipe>,
    /// By the level's key, for each level whose view is turned or mirrored.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub views: BTreeMap<String, Orientation>,
    /// The rules of the last cave that was opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cave_rules: Option<Rules>,
    /// Without one, each kind of GIF has its usual size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gif_size: Option<SlideSize>,
    /// The width and height that the player gave the window, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window_size: Option<(u32, u32)>,
}

fn first_version() -> u32 {
    1
}

/// The program and the script that were chosen last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnChoice {
    pub program: Option<PathBuf>,
    /// Its name.
    pub script: Option<String>,
}

/// The level that was played last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub pack: PackId,
    pub index: usize,
    /// The level's key, which finds it again if the pack is reordered.
    pub level: String,
    /// The game was closed with this level on the screen.
    pub is_open: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            interface_scale: 1.0,
            animation_speed: 1.0,
            plan_speed: 1.0,
            volume: 0.6,
            reduced_motion: false,
            warns_when_lost: true,
            shows_search: true,
            shows_plan: true,
            shows_estimates: false,
            shows_dead_squares: false,
            shows_flags: true,
            shows_odds: false,
            shows_side_panel: true,
            agents: BTreeMap::new(),
            programs: Vec::new(),
            own_choices: BTreeMap::new(),
            keys: BTreeMap::new(),
            movement_keys: US_MOVEMENT_KEYS.to_owned(),
            bookmark: None,
            endless: Vec::new(),
            views: BTreeMap::new(),
            cave_rules: None,
            gif_size: None,
            window_size: None,
        }
    }
}

impl Settings {
    pub fn endless_level(&self, world: WorldKind, difficulty: Difficulty) -> Recipe {
        let reached: Option<&Recipe> = self
            .endless
            .iter()
            .find(|recipe| (recipe.world, recipe.difficulty) == (world, difficulty));
        reached.copied().unwrap_or(Recipe {
            world,
            difficulty,
            seed: 1,
        })
    }

    pub fn reach_endless_level(&mut self, recipe: Recipe) {
        self.endless
            .retain(|old| (old.world, old.difficulty) != (recipe.world, recipe.difficulty));
        self.endless.push(recipe);
    }

    /// The file may have been edited by hand.
    #[must_use]
    pub(super) fn within_bounds(mut self) -> Self {
        let numbers: [(&mut f32, f32, f32); 4] = [
            (&mut self.interface_scale, 0.75, 2.0),
            (&mut self.animation_speed, 0.5, 3.0),
            (&mut self.plan_speed, 0.25, 32.0),
            (&mut self.volume, 0.0, 1.0),
        ];
        for (number, least, most) in numbers {
            *number = if number.is_nan() {
                1.0
            } else {
                number.clamp(least, most)
            };
        }
        self
    }
}

impl Versioned for Settings {
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        self.version
    }

    fn migrate(&mut self) {
        key_labels::replace_with_ids(&mut self.keys);
        self.version = Self::VERSION;
    }
}
