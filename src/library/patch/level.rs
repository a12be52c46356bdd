//! The patch for a level. It holds nothing that a level works out for itself, such as a MUD's map.

use super::Patchable;
use super::grid::GridPatch;
use super::realm::RealmPatch;
use crate::text::ReadError;
use crate::worlds::{Level, Nario, Sokoban, Wumpus, nario, sokoban, wumpus};

#[derive(PartialEq)]
pub enum LevelPatch {
    Sokoban(GridPatch<sokoban::Tile>),
    Nario(GridPatch<nario::Tile>),
    Mud(RealmPatch),
    Wumpus(wumpus::Rules, GridPatch<wumpus::Tile>),
    /// One of the two is of another world, or could not be read.
    Whole(Result<Level, ReadError>),
}

impl Patchable for Result<Level, ReadError> {
    type Patch = LevelPatch;

    fn patch_to(&self, target: &Self) -> LevelPatch {
        match (self, target) {
            (Ok(Level::Sokoban(from)), Ok(Level::Sokoban(target))) => {
                LevelPatch::Sokoban(from.grid.patch_to(&target.grid))
            }
            (Ok(Level::Nario(from)), Ok(Level::Nario(target))) => {
                LevelPatch::Nario(from.grid.patch_to(&target.grid))
            }
            (Ok(Level::Mud(from)), Ok(Level::Mud(target))) => {
                LevelPatch::Mud(from.realm().patch_to(target.realm()))
            }
            (Ok(Level::Wumpus(from)), Ok(Level::Wumpus(target))) => {
                LevelPatch::Wumpus(target.rules, from.grid.patch_to(&target.grid))
            }
            _ => LevelPatch::Whole(target.clone()),
        }
    }

    fn patched(&self, patch: &LevelPatch) -> Self {
        match (self, patch) {
            (Ok(Level::Sokoban(from)), LevelPatch::Sokoban(grid)) => {
                Ok(Sokoban::new(from.grid.patched(grid)).into())
            }
            (Ok(Level::Nario(from)), LevelPatch::Nario(grid)) => {
                Ok(Nario::new(from.grid.patched(grid)).into())
            }
            (Ok(Level::Mud(from)), LevelPatch::Mud(realm)) => {
                Ok(from.revised(from.realm().patched(realm)).into())
            }
            (Ok(Level::Wumpus(from)), LevelPatch::Wumpus(rules, grid)) => Ok(Level::from(Wumpus {
                rules: *rules,
                grid: from.grid.patched(grid),
            })),
            (_, LevelPatch::Whole(level)) => level.clone(),
            _ => unreachable!("a patch is applied only to the version that it was made from"),
        }
    }
}
