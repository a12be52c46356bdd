//! The MUD's console and map.

use rand::RngExt;

use super::level;
use crate::worlds::mud::console::{Console, GUIDED};
use crate::worlds::mud::{Direction, Exit, Realm, Room};
use crate::worlds::{Design, Mud, Puzzle, seeded};

const HOUSE: &str = r#"(version: 1, levels: [(board: Mud(start: 1, quest: (room: 4), items: [(id: 7, name: "brass key")], rooms: [
    (id: 1, name: "Hall", exits: [(dir: e, to: 3), (dir: s, to: 2)]),
    (id: 2, name: "Old Temple", items: [7], exits: [(dir: n, to: 1), (dir: e, to: 5)]),
    (id: 3, name: "Yard", exits: [(dir: w, to: 1), (dir: s, to: 5), (dir: u, to: 4, key: 7)]),
    (id: 4, name: "Loft"), (id: 5, name: "New Temple"), (id: 6, name: "Island"),
]))])"#;

fn answers(typed: &[&str]) -> Vec<String> {
    let mud = level::<Mud>(HOUSE);
    let mut console = Console::default();
    let last = typed
        .iter()
        .map(|line| console.interpret(&mud, &mud.start(), line))
        .last()
        .unwrap();
    last.lines
        .into_iter()
        .map(|line| line.1)
        .chain((!last.actions.is_empty()).then(|| mud.write_plan(&mud.start(), &last.actions)))
        .collect()
}

#[test]
fn find_prints_the_route_that_tries_exits_in_order() {
    let found = "Directions to your desired location discovered";
    for (typed, named, route) in [
        (
            &["F", "5"][..],
            "New Temple (room 5) is 2 moves away.",
            "s e",
        ),
        (&["find TEMPLE"], "Old Temple (room 2) is 1 move away.", "s"),
        (
            &["find the loft"],
            "Loft (room 4) is 5 moves away.",
            "s get:7 n e u",
        ),
    ] {
        assert_eq!(answers(typed), [named, found, route]);
    }
    assert_eq!(answers(&["find 6"]), ["There is no route from here."]);
    assert_eq!(answers(&["find 9"]), ["There is no room \"9\"."]);
    assert_eq!(answers(&["find 1"]), ["You are already there."]);
}

#[test]
fn a_name_is_found_however_its_accents_are_encoded() {
    for (name, typed) in [("Cafe\u{301}", "go CAFÉ"), ("Café", "go cafe\u{301}")] {
        let mud = level::<Mud>(&HOUSE.replace("Yard", name));
        assert_eq!(
            Console::default()
                .interpret(&mud, &mud.start(), typed)
                .actions,
            Mud::read_plan("e").unwrap()
        );
    }
}

#[test]
fn commands_become_moves() {
    assert_eq!([answers(&["East"]), answers(&["go s"])], [["e"], ["s"]]);
    assert_eq!(answers(&["go new"]), [GUIDED, "s e"]);
    let mud = level::<Mud>(HOUSE);
    assert!(
        mud.replay(&mud.start(), &Mud::read_plan("e u").unwrap())
            .unwrap_err()
            .to_string()
            .contains("needs the brass key")
    );
}

#[test]
fn rooms_never_hide_each_other() {
    for seed in 0..60 {
        let random = &mut seeded(seed);
        let count = 5 + 4 * seed as i64;
        let room = |id| {
            let exits = Direction::ALL
                .into_iter()
                .map(|dir| Exit::plain(dir, random.random_range(0..5 * count)));
            let exits = exits.filter(|exit| exit.to < count);
            Room {
                id,
                exits: exits.collect(),
                ..Room::default()
            }
        };
        let mud = Mud::new(Realm {
            rooms: (0..count).map(room).collect(),
            ..Realm::default()
        });
        let layout = mud.layout();
        assert!((0..count as u32).all(|room| layout.room_at(
            layout.sheet(room),
            layout.spot(room).x,
            layout.spot(room).y
        ) == Some(room)));
    }
}

#[test]
fn streets_stay_straight_when_one_side_of_a_block_has_more_rooms() {
    let mud = level::<Mud>(
        r#"{"rooms": [{"id": 0, "east": 1, "south": 3}, {"id": 1, "west": 0, "east": 2}, {"id": 2, "west": 1, "south": 4},
        {"id": 3, "north": 0, "east": 4}, {"id": 4, "north": 2, "west": 3}]}"#,
    );
    assert_eq!(
        [0, 1, 2, 3, 4].map(|room| (mud.layout().spot(room).x, mud.layout().spot(room).y)),
        [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)]
    );
}

#[test]
fn a_designer_is_told_of_rooms_out_of_reach_and_keys_behind_their_doors() {
    let warnings = |mud: &Mud| {
        mud.warnings()
            .into_iter()
            .map(|fault| fault.text)
            .collect::<Vec<_>>()
    };
    let mud = level::<Mud>(HOUSE);
    assert_eq!(warnings(&mud), ["nobody can reach Island"]);
    let mud = mud.edited(|realm| {
        realm.room_mut(4).unwrap().items = std::mem::take(&mut realm.room_mut(2).unwrap().items)
    });
    assert_eq!(
        warnings(&mud),
        [
            "the brass key is behind its own door",
            "nobody can reach 2 rooms"
        ]
    );
    let mud = mud.edited(|realm| realm.remove_rooms(&[4].into()));
    assert!(mud.faults().is_empty() && !mud.has_goal());
}
