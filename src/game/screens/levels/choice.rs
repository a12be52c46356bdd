//! Which pack is chosen.

use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::library::Library;
use crate::library::PackId;
use crate::worlds::{Difficulty, Recipe, WorldKind};

pub fn plugin(app: &mut App) {
    app.add_message::<ChoosePack>();
    app.configure_sets(
        Settle,
        (
            ChoiceStep::Check,
            ChoiceStep::Endless,
            ChoiceStep::Filter,
            ChoiceStep::Follow,
        )
            .chain(),
    );
    app.add_systems(Turn, choose.in_set(TurnStep::Apply));
    app.add_systems(Settle, replace_missing.in_set(ChoiceStep::Check));
}

/// The steps of [`Settle`] that take up a new choice.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ChoiceStep {
    Check,
    Endless,
    Filter,
    Follow,
}

/// The pack whose levels are listed.
#[derive(Component, PartialEq)]
pub struct Chosen(Option<PackId>);

impl Chosen {
    /// Any endless level stands for its world's whole endless pack.
    pub fn new(id: Option<PackId>) -> Self {
        match id {
            Some(PackId::Endless(recipe)) => Self(Some(endless_id(recipe.world))),
            id => Self(id),
        }
    }

    pub fn id(&self) -> Option<&PackId> {
        self.0.as_ref()
    }

    pub fn endless_world(&self) -> Option<WorldKind> {
        match self.0 {
            Some(PackId::Endless(recipe)) => Some(recipe.world),
            _ => None,
        }
    }
}

/// Asks for another pack to be listed.
#[derive(Message)]
pub struct ChoosePack(pub PackId);

/// Stands for a world's whole endless pack in the list.
pub fn endless_id(world: WorldKind) -> PackId {
    PackId::Endless(Recipe {
        world,
        difficulty: Difficulty::Easy,
        seed: 0,
    })
}

fn choose(mut choices: MessageReader<ChoosePack>, mut chosen: Single<&mut Chosen>) {
    for ChoosePack(id) in choices.read() {
        chosen.set_if_neq(Chosen::new(Some(id.clone())));
    }
}

fn replace_missing(mut chosen: Single<&mut Chosen>, library: Res<Library>) {
    let is_shelved: bool = chosen.id().is_some_and(|id| library.pack(id).is_some());
    if !is_shelved && chosen.endless_world().is_none() {
        let first: Option<PackId> = library.packs().first().map(|(id, _)| id.clone());
        chosen.set_if_neq(Chosen::new(first));
    }
}
