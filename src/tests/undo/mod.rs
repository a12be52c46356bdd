//! Undo gives back each version exactly, and keeps little to do so.

mod cost;
mod heap;
mod versions;

use std::sync::Arc;

use crate::library::{Draft, Entry, Pack};
use crate::worlds::mud::{Direction, Exit, Quest, Realm, Room};
use crate::worlds::{Level, Mud};

fn draft_of(level: impl Into<Level>) -> Draft {
    Draft::new(Arc::new(Pack::of(vec![Entry::new("Level", level)])), 0)
}

fn note_par(draft: &mut Draft, par: u32) {
    draft.note_par(crate::library::FoundPar {
        moves: par,
        is_proved: true,
    });
}

fn level_in<W: crate::worlds::Listed>(draft: &Draft) -> Arc<W> {
    let level = draft.entry().level.as_ref().unwrap();
    W::of_level(level).unwrap().clone()
}

/// A square of streets, as a file would give it: no room is pinned.
fn town(width: i64, height: i64) -> Mud {
    let room = |id: i64| {
        let ways = [
            (Direction::N, id - width, id >= width),
            (Direction::S, id + width, id < width * (height - 1)),
            (Direction::E, id + 1, id % width < width - 1),
            (Direction::W, id - 1, id % width > 0),
        ];
        let open = ways.into_iter().filter(|way| way.2);
        Room {
            id,
            name: format!("Crossing {id}"),
            description: "Two streets meet under a lamp.".to_owned(),
            exits: open.map(|(dir, to, _)| Exit::plain(dir, to)).collect(),
            ..Room::default()
        }
    };
    Mud::new(Realm {
        rooms: (0..width * height).map(room).collect(),
        quest: Some(Quest {
            room: width * height - 1,
            carrying: Vec::new(),
        }),
        ..Realm::default()
    })
}
