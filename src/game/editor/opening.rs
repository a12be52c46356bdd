//! Choosing what the editor works on: the player's own pack, its draft, or a copy.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::Editing;
use super::editable::guide;
use super::generator::Generator;
use super::review::view::ReviewView;
use super::saving::{Autosaved, Destination, Original};
use super::tabs::Tab;
use crate::game::library::Library;
use crate::game::route::{Opening, Route, Screen, Subject};
use crate::library::{Draft, LevelId, Pack, PackId, Shelves};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Edit), open);
}

fn open(root: Single<(Entity, &Opening)>, mut library: ResMut<Library>, mut commands: Commands) {
    let (root, Opening(Route::Edit(subject))) = *root else {
        return;
    };
    let (id, draft): (PackId, Draft) = match subject {
        Subject::NewPack => new_pack(),
        Subject::CopyOf(pack, index) => copy_of(pack, *index),
        Subject::Shelved(level) => {
            library.refresh(&level.pack);
            shelved(level, &library).unwrap_or_else(new_pack)
        }
    };
    let original: Original = Original {
        pack: draft.pack().clone(),
        is_resumed_draft: library.draft(&id).is_some(),
    };
    commands.entity(root).insert((
        Editing(draft),
        Destination(id),
        original,
        Autosaved::default(),
        Generator::default(),
        Tab::default(),
        ReviewView::default(),
        guide(&[]),
    ));
}

fn new_pack() -> (PackId, Draft) {
    let pack: Pack = Pack {
        title: "My pack".to_owned(),
        ..Pack::default()
    };
    (PackId::fresh(), Draft::new(Arc::new(pack), 0))
}

fn copy_of(pack: &Pack, index: usize) -> (PackId, Draft) {
    let copy: Pack = Pack {
        title: format!("{} (copy)", pack.title),
        ..pack.clone()
    };
    (PackId::fresh(), Draft::new(Arc::new(copy), index))
}

fn shelved(level: &LevelId, shelves: &Shelves) -> Option<(PackId, Draft)> {
    let id: &PackId = &level.pack;
    let pack: &Arc<Pack> = shelves.draft(id).or_else(|| shelves.pack(id))?;
    Some(match id {
        PackId::Own(_) => (id.clone(), Draft::new(pack.clone(), level.index)),
        _ => copy_of(pack, level.index),
    })
}
