//! Moving, copying and removing several rooms of a MUD at once.

use super::*;
use crate::worlds::mud::editing::{RoomSet, Shift};
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Direction, MOST_ROOMS, Realm, Room, RoomId, Spot};
use crate::worlds::{Design, Mud};

/// Four rooms in a row. The penny buys the key to the vault.
pub const LANE: &str = r#"(version: 2, levels: [(title: "Lane", board: Mud(start: 1, quest: (room: 4),
    items: [(id: 1, name: "penny"), (id: 2, name: "brass key", description: "Worn.")], rooms: [
    (id: 1, name: "Porch", items: [1], exits: [(dir: e, to: 2)]),
    (id: 2, name: "Shop", description: "Dusty.", terrain: street, scenery: [(words: "sign", text: "Keys cut")],
        people: [(name: "smith", says: "A penny.", trade: (wants: 1, gives: 2, thanks: "Ta."))],
        exits: [(dir: w, to: 1), (dir: e, to: 3, cost: 5)]),
    (id: 3, name: "Lobby", exits: [(dir: w, to: 2), (dir: e, to: 4, key: 2)]),
    (id: 4, name: "Vault", exits: [(dir: w, to: 3)])]))])"#;

fn spot(x: i32, y: i32) -> Spot {
    Spot { x, y, floor: 0 }
}

fn room(mud: &Mud, id: RoomId) -> &Room {
    mud.room(mud.realm().place_of(id).unwrap())
}

fn spots(mud: &Mud) -> Vec<(i32, i32)> {
    let places = 0..mud.realm().rooms.len() as u32;
    let spots = places.map(|place| mud.layout().spot(place));
    spots.map(|spot| (spot.x, spot.y)).collect()
}

#[test]
fn rooms_move_onto_each_others_places_but_not_onto_a_room_that_stays() {
    let mud = level::<Mud>(LANE);
    let east = Shift { x: 1, y: 0 };
    let moved = mud.moved(&[3, 4].into(), 0, east).unwrap();
    assert_eq!(spots(&moved), [(0, 0), (1, 0), (3, 0), (4, 0)]);
    assert_eq!(moved.canonical_text(), mud.canonical_text());
    let refused = mud.moved(&[2, 3].into(), 0, east);
    assert_eq!(refused.unwrap_err().to_string(), "Vault is in the way");
    let rezoned = mud.moved(&[3, 4].into(), mud.free_zone(), Shift::default());
    assert_eq!(rezoned.unwrap().layout().sheets.len(), 2);
}

#[test]
fn a_copy_has_its_own_key_and_shares_what_lies_outside_it() {
    let mud = level::<Mud>(LANE);
    let piece = mud.piece(&[2, 3, 4].into());
    let pasted = mud.pasted(&piece, Sheet::default(), spot(2, 2)).unwrap();
    assert_eq!(pasted.rooms, RoomSet::from([5, 6, 7]));
    assert!(!pasted.is_displaced && pasted.lacking.is_empty());
    let copy = &pasted.mud;
    assert_eq!(spots(copy)[4..], [(1, 2), (2, 2), (3, 2)]);
    assert_eq!(copy.faults(), []);
    assert_eq!(copy.realm().start, Some(1));
    assert_eq!(copy.realm().quest, mud.realm().quest);

    let (shop, original) = (room(copy, 5), room(&mud, 2));
    assert_eq!(
        (&shop.name, &shop.description),
        (&original.name, &original.description)
    );
    assert_eq!(
        (&shop.scenery, shop.terrain),
        (&original.scenery, original.terrain)
    );
    let exits: Vec<_> = shop.exits.iter().map(|exit| (exit.to, exit.cost)).collect();
    assert_eq!(exits, [(6, 5)]);
    let trade = shop.trades().next().unwrap();
    assert_eq!(
        (trade.wants, trade.gives, trade.thanks.as_str()),
        (1, 3, "Ta.")
    );
    assert_eq!(room(copy, 6).exits[0].key, Some(3));
    let key = copy.realm().item(3).unwrap();
    assert_eq!(
        (key.name.as_str(), key.description.as_str()),
        ("brass key 2", "Worn.")
    );
}

#[test]
fn in_another_level_a_lock_is_not_opened_by_a_stranger_with_its_keys_number() {
    let piece = level::<Mud>(LANE).piece(&[3, 4].into());
    let other = Mud::blank().edited(|realm| {
        realm.add_item(1);
        realm.add_item(1);
    });
    let once = other.pasted(&piece, Sheet::default(), spot(0, 1)).unwrap();
    assert_eq!(once.lacking, ["brass key"]);
    assert_eq!(room(&once.mud, 2).exits[0].key, Some(3));
    assert!(!once.mud.has_goal());
    let twice = once
        .mud
        .pasted(&piece, Sheet::default(), spot(0, 2))
        .unwrap();
    assert_eq!(room(&twice.mud, 4).exits[0].key, Some(3));
}

#[test]
fn no_paste_or_removal_moves_another_room_or_leaves_a_fault() {
    let mud = level::<Mud>(LANE);
    for mask in 1..15 {
        let ids: RoomSet = (1..=4).filter(|id| mask >> (id - 1) & 1 == 1).collect();
        for x in -2..6 {
            let pasted = mud
                .pasted(&mud.piece(&ids), Sheet::default(), spot(x, 0))
                .unwrap();
            assert_eq!(spots(&pasted.mud)[..4], spots(&mud));
            assert_eq!(pasted.mud.faults(), []);
            for (place, room) in (0..).zip(&pasted.mud.realm().rooms) {
                assert_eq!(room.at, Some(pasted.mud.layout().spot(place)));
            }
            let (back, losses) = pasted.mud.without(&pasted.rooms);
            assert_eq!(back, mud.edited(|_| ()));
            assert!(!losses.are_grave());
        }
        let left = mud.without(&ids).0;
        let kept = (1..).zip(spots(&mud)).filter(|(id, _)| !ids.contains(id));
        assert_eq!(spots(&left), kept.map(|(_, spot)| spot).collect::<Vec<_>>());
        assert_eq!(left.faults(), []);
    }
}

#[test]
fn a_paste_that_no_file_could_hold_is_refused() {
    let room = |id: i32| Room {
        id: id.into(),
        at: Some(spot(id % 500, id / 500)),
        ..Room::default()
    };
    let full = Mud::new(Realm {
        rooms: (0..MOST_ROOMS as i32).map(room).collect(),
        ..Realm::default()
    });
    let pasted = full.pasted(&full.piece(&[1].into()), Sheet::default(), spot(200, 200));
    assert!(pasted.is_err());
}

#[test]
fn a_removal_says_what_else_went() {
    let mud = level::<Mud>(LANE);
    let told = |ids: &[RoomId]| mud.without(&ids.iter().copied().collect()).1.to_string();
    assert_eq!(told(&[3]), "Deleted Lobby, with 2 exits that led there.");
    assert_eq!(
        told(&[2]),
        "Deleted Shop, with 1 item, 1 person and 2 exits that led there. \
         The brass key is gone, and a lock still needs it."
    );
    assert_eq!(
        told(&[1, 4]),
        "Deleted 2 rooms, with 1 item and 2 exits that led there. \
         The quest ended there, so now there is none. The player now starts in Shop. \
         The penny is gone, and a trade still needs it."
    );
    assert_eq!(mud.without(&[2].into()).0.realm().item_name(2), "brass key");
}

#[test]
fn an_added_exit_replaces_none() {
    let mud = level::<Mud>(LANE).edited(|realm| realm.add_exit(1, 4, true));
    let ways = |id| -> Vec<_> {
        room(&mud, id)
            .exits
            .iter()
            .map(|it| (it.dir, it.to))
            .collect()
    };
    assert_eq!(ways(1), [(Direction::N, 4), (Direction::E, 2)]);
    assert_eq!(ways(4), [(Direction::S, 1), (Direction::W, 3)]);
}
