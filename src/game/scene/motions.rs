//! Whether any board needs another frame.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::bump::Bump;
use super::drift::Drift;
use super::ease::EaseTo;
use super::particles::Particle;
use super::view::BoardView;

/// All that moves on the boards. Ask in `Last`, when egui has laid them out.
#[derive(SystemParam)]
pub struct Motions<'w, 's> {
    views: Query<'w, 's, &'static BoardView>,
    eases: Query<'w, 's, &'static EaseTo>,
    drifts: Query<'w, 's, &'static Drift>,
    bumps: Query<'w, 's, (), With<Bump>>,
    particles: Query<'w, 's, (), With<Particle>>,
}

impl Motions<'_, '_> {
    pub fn is_anything_moving(&self) -> bool {
        self.views
            .iter()
            .any(|view| view.is_travelling || !view.is_aimed)
            || self.eases.iter().any(|ease| ease.is_moving)
            || self.drifts.iter().any(|drift| drift.is_moving)
            || !self.bumps.is_empty()
            || !self.particles.is_empty()
    }
}
