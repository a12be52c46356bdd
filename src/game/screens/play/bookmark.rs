//! Remembering which level is open, so that the game can start there.

use bevy::prelude::*;

use crate::game::frame::Save;
use crate::game::library::{Preferences, SaveSettings};
use crate::game::route::{Origin, Screen};
use crate::game::session::level::{Played, Recorded};
use crate::game::session::reverse::ForwardKey;
use crate::library::{Bookmark, PackId};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Save,
        (
            open_bookmark,
            close_bookmark.run_if(not(in_state(Screen::Play))),
        )
            .before(SaveSettings),
    );
}

fn open_bookmark(
    level: Single<(&Origin, &Recorded, Option<&ForwardKey>), With<Played>>,
    mut preferences: ResMut<Preferences>,
) {
    let (origin, key, forward) = *level;
    let Some(id) = origin.shelved() else {
        return;
    };
    let bookmark: Option<Bookmark> = Some(Bookmark {
        pack: id.pack.clone(),
        index: id.index,
        level: forward.map_or(key.0, |forward| forward.0).to_string(),
        is_open: true,
    });
    if preferences.bookmark != bookmark {
        preferences.bookmark = bookmark;
        if let PackId::Endless(recipe) = id.pack {
            preferences.reach_endless_level(recipe);
        }
    }
}

fn close_bookmark(mut preferences: ResMut<Preferences>) {
    let open: Option<Bookmark> = preferences.bookmark.clone().filter(|mark| mark.is_open);
    if let Some(bookmark) = open {
        preferences.bookmark = Some(Bookmark {
            is_open: false,
            ..bookmark
        });
    }
}
