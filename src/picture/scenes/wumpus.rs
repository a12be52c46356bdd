//! A dark cave, lit by a lantern.
//!
//! Until the game is over the picture is drawn from the explorer's knowledge alone.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::cave::mishaps::{self, DEATH_SECONDS};
use super::cave::sight::{Fog, Sight};
use super::cave::signs::SIGNS;
use super::cave::{cover, explorer, hollow, rock, things};
use super::grid::{centre_of, grid_geometry};
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::{Layer, Life};
use crate::picture::palette::SUCCESS;
use crate::play::Attempt;
use crate::search::Glimpse;
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::wumpus::{Action, Expedition, Inquest, Knowledge, Pose, Squares, Tile};
use crate::worlds::{Ending, LevelKey, Wumpus};

impl Drawable for Wumpus {
    const MARKS: [Art; 2] = [Art::CaveChamber, Art::Frame];
    const EXPLORED_OPACITY: f32 = 0.14;
    const DOTS_A_SQUARE: f32 = 7.0;
    const MOST_SCALE: f32 = 200.0;

    grid_geometry!();

    fn draw_ground(&self, picture: &mut Picture) {
        rock::draw(picture, self.size());
    }

    fn draw_coordinates(&self, picture: &mut Picture) {
        Knowledge::new(self.rules, self.grid.height()).draw_rulers(picture);
    }

    /// A search for a route knows only where he stands, so no more of the cave is shown.
    fn draw_position(&self, glimpse: &Glimpse, picture: &mut Picture) {
        let mut knowledge: Knowledge = Knowledge::new(self.rules, self.grid.height());
        let at: Cell = self.grid.cell(glimpse.place);
        let facing: Dir = Dir::faced_in(&glimpse.detail).unwrap_or(knowledge.pose.facing);
        knowledge.pose = Pose { at, facing };
        let sight: Sight = Sight {
            size: self.size(),
            fog: Fog::None,
            lantern: at,
        };
        hollow::draw(picture, &sight);
        things::draw_way_out(picture, knowledge.start());
        explorer::draw(picture, &knowledge, Life::Still);
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        let Some(attempt) = view.attempt else {
            return self.draw_design(picture);
        };
        let knowledge: &Knowledge = &attempt.state().knowledge;
        if let Some(ending) = attempt.state().ending {
            self.draw_ending(picture, knowledge, ending, inquest(attempt));
        } else {
            knowledge.draw_explored(picture, knowledge.pose.at);
            if view.is_revealed {
                knowledge.draw_flags(picture);
            }
            knowledge.draw_explorer(picture);
        }
        if let Some(pose) = pose_of_shot(attempt) {
            mishaps::draw_shot(picture, knowledge, pose);
        }
    }

    fn cover(&self) -> Option<Area> {
        Some(cover::area(self.way_in()))
    }

    fn adorn_cover(&self, picture: &mut Picture) {
        let seed: u64 = FxBuildHasher.hash_one(LevelKey::of(self));
        cover::draw_growth(picture, self.way_in(), seed as u32);
    }
}

impl Wumpus {
    fn size(&self) -> (i32, i32) {
        (self.grid.width(), self.grid.height())
    }

    fn way_in(&self) -> Cell {
        Cell::new(self.grid.height() - 1, 0)
    }

    /// The whole cave, with the signs that each empty square would give.
    fn draw_design(&self, picture: &mut Picture) {
        let fresh: Knowledge = Knowledge::new(self.rules, self.grid.height());
        let sight: Sight = Sight {
            size: self.size(),
            fog: Fog::None,
            lantern: fresh.start(),
        };
        hollow::draw(picture, &sight);
        things::draw_way_out(picture, fresh.start());
        for cell in self.grid.cells() {
            let tile: Tile = self.grid[cell];
            things::draw(picture, &sight, cell, tile, true);
            for sign in SIGNS.iter().filter(|_| !tile.pit && !tile.wumpus) {
                if self.percepts_at(cell, false).has(sign.percept) {
                    sign.draw(picture, cell, fresh.side, Life::Still);
                }
            }
        }
        explorer::draw(picture, &fresh, Life::Still);
    }

    /// The explorer meets his fate, and the fog lifts.
    fn draw_ending(
        &self,
        picture: &mut Picture,
        knowledge: &Knowledge,
        ending: Ending,
        inquest: Option<Inquest>,
    ) {
        let here: Cell = knowledge.pose.at;
        let is_dead: bool = ending == Ending::Died;
        let is_eaten: bool = inquest.as_ref().is_some_and(|it| it.is_eaten);
        let sight: Sight = Sight {
            size: self.size(),
            fog: Fog::Lifting {
                seen: knowledge.visited | Squares::of(here),
                wait: if is_dead { DEATH_SECONDS } else { 0.0 },
            },
            lantern: here,
        };
        hollow::draw(picture, &sight);
        things::draw_way_out(picture, knowledge.start());
        for cell in self.grid.cells() {
            let mut tile: Tile = self.grid[cell];
            tile.gold &= !knowledge.has_gold;
            // A Wumpus that lunges is drawn by its scene.
            tile.wumpus &= !is_eaten;
            things::draw(picture, &sight, cell, tile, knowledge.is_wumpus_alive);
        }
        knowledge.draw_signs(picture);
        for cell in inquest.iter().flat_map(|it| it.safe.iter()) {
            let delay: f32 = sight.delay(cell).unwrap_or_default();
            picture
                .add(Layer::Top, Art::Check, centre_of(cell))
                .sized(0.45)
                .tinted(SUCCESS)
                .living(sight.appearing(self.grid.place(cell), delay));
        }
        match ending {
            Ending::Won => explorer::draw_winner(picture, knowledge),
            Ending::Left => explorer::draw_leaver(picture, knowledge),
            Ending::Died if is_eaten => mishaps::draw_lunge(picture, knowledge.pose),
            Ending::Died => mishaps::draw_fall(picture, knowledge.pose),
        }
    }
}

fn inquest(attempt: &Attempt<Wumpus>) -> Option<Inquest> {
    let before: Expedition = attempt.state_at(attempt.cursor().checked_sub(1)?);
    Inquest::of(&attempt.world, &before, attempt.state())
}

/// Where the explorer stood when he loosed his arrow, if he has.
fn pose_of_shot(attempt: &Attempt<Wumpus>) -> Option<Pose> {
    let moves_before: usize = attempt
        .made()
        .iter()
        .position(|made| made.action == Action::Shoot)?;
    Some(attempt.state_at(moves_before).knowledge.pose)
}
