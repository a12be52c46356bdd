//! What each grid world puts in the palette.

use bevy_egui::egui::Ui;

use crate::critique::{Critic, Improvable};
use crate::game::ui::widgets::choose;
use crate::picture::{Art, Drawable};
use crate::worlds::wumpus::Rules;
use crate::worlds::{Nario, Sokoban, Tiled, Wumpus};

/// A world whose levels are painted with brushes.
pub trait Paintable: Critic + Improvable + Tiled + Drawable {
    /// For each brush, drawings one over another.
    const PICTURES: &[&[Art]];

    /// Controls for what is not on the grid. Returns the level, if they changed it.
    fn options(&self, _ui: &mut Ui) -> Option<Self> {
        None
    }
}

impl Paintable for Sokoban {
    const PICTURES: &[&[Art]] = &[
        &[Art::WallTop, Art::WallFront],
        &[Art::Floor, Art::Crate],
        &[Art::Floor, Art::Goal],
        &[Art::Floor, Art::KeeperDown],
        &[Art::Floor],
    ];
}

impl Paintable for Nario {
    const PICTURES: &[&[Art]] = &[
        &[Art::Block, Art::Coping],
        &[Art::TowerWall, Art::NarioStand],
        &[Art::TowerWall],
        &[Art::TowerWall, Art::Brambles],
        &[Art::TowerWall, Art::TowerLanternLit],
        &[Art::TowerWall, Art::Ledge],
        &[Art::TowerWall, Art::Chute],
    ];
}

impl Paintable for Wumpus {
    const PICTURES: &[&[Art]] = &[
        &[Art::CaveFloor, Art::Pit],
        &[Art::CaveFloor, Art::Wumpus],
        &[Art::CaveFloor, Art::Gold],
        &[Art::CaveFloor],
    ];

    fn options(&self, ui: &mut Ui) -> Option<Self> {
        let mut rules: Rules = self.rules;
        let name = |rules: Rules| format!("{rules:?} rules");
        let has_changed: bool = choose(
            ui,
            "rules",
            &mut rules,
            &[Rules::Robot, Rules::Classic],
            name,
        );
        has_changed.then(|| Self {
            rules,
            ..self.clone()
        })
    }
}
