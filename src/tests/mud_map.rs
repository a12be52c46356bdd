//! The MUD's map.

use std::sync::Arc;

use rand::RngExt;

use super::level;
use crate::library::bundled;
use crate::picture::{
    Area, Art, Drawable, Figure, Layer, Picture, Vec2, View, overlay, palette, vec2,
};
use crate::play::{Attempt, Mover};
use crate::search::Place;
use crate::worlds::mud::{Direction, Exit, Realm, Room, Spot, Terrain};
use crate::worlds::{Listed, Mud, Puzzle, seeded};

const TERRAINS: [Terrain; 9] = {
    use Terrain::*;
    [
        Indoors, Street, Field, Forest, Hills, Mountain, Water, Cave, Air,
    ]
};

fn realm(fields: &str) -> Arc<Mud> {
    level(&format!("(version: 2, levels: [(board: Mud({fields}))])"))
}

fn bundled_realms() -> Vec<Arc<Mud>> {
    let packs = bundled::packs();
    let entries = packs.iter().flat_map(|(_, pack)| &pack.entries);
    let realms: Vec<_> = entries
        .filter_map(|entry| Mud::of_level(entry.playable().unwrap()).cloned())
        .collect();
    assert!(realms.len() >= 8);
    realms
}

/// Exits go anywhere, and half of them have a way back. With an odd seed a designer put the rooms.
fn tangle(seed: u64) -> Mud {
    let random = &mut seeded(seed);
    let count = 4 + seed as i64;
    let mut rooms: Vec<Room> = (0..count)
        .map(|id| Room {
            id,
            terrain: TERRAINS[random.random_range(0..9)],
            at: (seed % 2 == 1).then(|| Spot {
                x: random.random_range(-4..4),
                y: random.random_range(-4..4),
                floor: 0,
            }),
            ..Room::default()
        })
        .collect();
    for _ in 0..2 * count {
        let (from, to) = (random.random_range(0..count), random.random_range(0..count));
        let dir = Direction::ALL[random.random_range(0..10)];
        let back = [dir.opposite(), Direction::ALL[random.random_range(0..10)]];
        let ways = [(from, dir, to), (to, back[random.random_range(0..2)], from)];
        for &(from, dir, to) in &ways[..random.random_range(1..3)] {
            let exits = &mut rooms[from as usize].exits;
            if exits.iter().all(|exit| exit.dir != dir) {
                exits.push(Exit::plain(dir, to));
            }
        }
    }
    Mud::new(Realm {
        rooms,
        ..Realm::default()
    })
}

/// The whole of the traveller's sheet after a plan.
fn picture_after(mud: &Arc<Mud>, plan: &str, is_revealed: bool) -> Picture {
    let mut attempt = Attempt::new(mud.clone());
    for action in Mud::read_plan(plan).unwrap() {
        attempt.play(action, Mover::Hand).unwrap();
    }
    let sheet = mud.sheet_of(attempt.state().room);
    let mut picture = Picture::new(mud.extent(sheet), sheet);
    let attempt = Some(&attempt);
    mud.draw(
        &View {
            attempt,
            is_revealed,
        },
        &mut picture,
    );
    picture
}

fn count(picture: &Picture, art: Art) -> usize {
    let is_shown = |figure: &&Figure| figure.art == art && figure.tint.opacity() > 0;
    picture.figures.iter().filter(is_shown).count()
}

fn says(picture: &Picture, text: &str) -> bool {
    picture.labels.iter().any(|label| label.text == text)
}

/// How many exits stay on their sheet, and how many of those cross a room that is not their own.
fn crossings(mud: &Mud) -> (usize, usize) {
    let (mut exits, mut crossing) = (0, 0);
    for from in 0..mud.realm().rooms.len() as Place {
        let sheet = mud.sheet_of(from);
        for way in mud.graph().ways_from(from) {
            if way.room == from || mud.sheet_of(way.room) != sheet {
                continue;
            }
            let trail = mud.trail(from, way.room).unwrap();
            assert!(trail.0[0].distance(mud.centre(from)) < 0.01);
            assert!(trail.0.last().unwrap().distance(mud.centre(way.room)) < 0.01);
            let points = trail.stretches().flat_map(|(one, other)| {
                let steps = (20.0 * one.distance(other)).ceil();
                (0..steps as u32).map(move |step| one.lerp(other, step as f32 / steps))
            });
            let mut rooms: Vec<Place> = points.filter_map(|at| mud.place_at(sheet, at)).collect();
            rooms.dedup();
            exits += 1;
            crossing += usize::from(rooms != [from, way.room]);
        }
    }
    (exits, crossing)
}

#[test]
fn no_corridor_crosses_a_room_that_is_not_its_own() {
    let tangles = (0..60).map(|seed| Arc::new(tangle(seed)));
    let mut total = 0;
    for (index, mud) in tangles.chain(bundled_realms()).enumerate() {
        let (exits, crossing) = crossings(&mud);
        assert_eq!(crossing, 0, "realm {index}");
        total += exits;
        let is_sound = |figure: &Figure| figure.at.is_finite() && figure.size.is_finite();
        assert!(picture_after(&mud, "", true).figures.iter().all(is_sound));
    }
    assert!(total > 2000);
}

#[test]
fn a_road_and_a_plan_both_go_round_a_room_in_the_way() {
    let mud = realm(
        "rooms: [(id: 1, at: (0, 0, 0), exits: [(dir: e, to: 3)]), (id: 2, at: (1, 0, 0)),
        (id: 3, at: (2, 0, 0), exits: [(dir: w, to: 1)])]",
    );
    let mut picture = picture_after(&mud, "", true);
    overlay::path(&mut picture, &*mud, [2, 0].into_iter(), palette::AGENT);
    let passing = |is_wanted: fn(&Figure) -> bool| {
        let figures = picture.figures.iter().filter(|figure| is_wanted(figure));
        let beside = figures.filter(|figure| (figure.at.x - mud.centre(1).x).abs() < 0.5);
        beside.map(|figure| figure.at).collect::<Vec<Vec2>>()
    };
    let road = passing(|figure| figure.art == Art::Track);
    let dots = passing(|figure| figure.layer == Layer::Plan);
    assert!(!dots.is_empty());
    assert_eq!(
        mud.place_at(picture.sheet, mud.centre(1).with_y(dots[0].y)),
        None
    );
    assert!(
        road.iter()
            .chain(&dots)
            .all(|at| (at.y - dots[0].y).abs() < 0.01)
    );
}

#[test]
fn nothing_of_an_unseen_room_changes_the_picture() {
    for mud in bundled_realms() {
        let mut other = mud.realm().clone();
        let start = mud.start().room as usize;
        for (place, room) in other.rooms.iter_mut().enumerate() {
            if place != start {
                room.terrain = TERRAINS[(room.terrain as usize + 1 + place % 8) % 9];
                room.items.clear();
                room.people.clear();
                if mud.quest_room() != Some(place as Place) {
                    room.name = "Secret Tower".into();
                }
            }
        }
        let other = Arc::new(Mud::new(other));
        let [one, two] = [&mud, &other].map(|mud| picture_after(mud, "", false));
        assert!(one.figures == two.figures && one.labels == two.labels);
        assert_eq!(mud.cover(), other.cover());
        let [one, two] = [&mud, &other].map(|mud| picture_after(mud, "", true));
        assert!(one.figures != two.figures);
    }
}

#[test]
fn each_terrain_has_a_picture_of_its_own() {
    let mut seen: Vec<Vec<Art>> = Vec::new();
    for terrain in TERRAINS {
        let name = format!("{terrain:?}").to_lowercase();
        let mud = realm(&format!("rooms: [(id: 1, terrain: {name})]"));
        let figures = picture_after(&mud, "", false).figures;
        let arts: Vec<Art> = figures.iter().map(|figure| figure.art).collect();
        assert!(!seen.contains(&arts), "{name}");
        seen.push(arts);
    }
}

#[test]
fn each_kind_of_exit_has_its_own_mark() {
    let marks = [
        Art::Gate,
        Art::Chevron,
        Art::Loop,
        Art::Stairs,
        Art::StairsDown,
        Art::Signpost,
    ];
    for (exit, back, mark, words) in [
        ("dir: e, to: 2", "dir: w, to: 1", None, "?"),
        (
            "dir: e, to: 2, cost: 75",
            "dir: w, to: 1, cost: 75",
            None,
            "75",
        ),
        ("dir: e, to: 2, cost: 75", "dir: w, to: 1", None, "75→"),
        (
            "dir: e, to: 2, key: 7",
            "dir: w, to: 1",
            Some(Art::Gate),
            "?",
        ),
        ("dir: e, to: 2", "dir: w, to: 2", Some(Art::Chevron), "?"),
        ("dir: e, to: 1", "dir: w, to: 1", Some(Art::Loop), "Room 1"),
        (
            "dir: u, to: 2",
            "dir: d, to: 1",
            Some(Art::Stairs),
            "Room 1",
        ),
        (
            "dir: d, to: 3",
            "dir: w, to: 2",
            Some(Art::StairsDown),
            "Down: Far Fen",
        ),
        (
            "dir: e, to: 3",
            "dir: w, to: 2",
            Some(Art::Signpost),
            "To Far Fen",
        ),
    ] {
        let mud = realm(&format!(
            r#"zones: [(id: 5, name: "Far Fen")], items: [(id: 7)], rooms: [(id: 1, exits: [({exit})]),
            (id: 2, at: (1, {}, 0), exits: [({back})]), (id: 3, zone: 5)]"#,
            if exit.contains("to: 3") { 3 } else { 0 }
        ));
        let picture = picture_after(&mud, "", false);
        let shown: Vec<Art> = marks
            .into_iter()
            .filter(|&art| count(&picture, art) > 0)
            .collect();
        assert_eq!(shown, Vec::from_iter(mark), "{exit}");
        assert!(says(&picture, words), "{exit}: {:?}", picture.labels);
    }
}

#[test]
fn a_name_is_whole_and_its_scroll_keeps_to_its_room() {
    for name in [
        "Well",
        "The Entrance To The Clerics' Guild",
        "On The Long And Winding Road Between The Two Western Hamlets",
        "Llanfairpwllgwyngyllgogerychwyrndrobwll",
        "Большой зал Северной башни",
    ] {
        let mud = realm(&format!("rooms: [(id: 1, name: \"{name}\")]"));
        let picture = picture_after(&mud, "", false);
        assert!(says(&picture, name));
        let scroll = picture
            .figures
            .iter()
            .find(|it| it.art == Art::Scroll)
            .unwrap();
        let paper = Area::around(scroll.at, scroll.size * vec2(1.0, 0.34));
        assert!(paper.size().x > picture.labels[0].width);
        for corner in [paper.min, paper.max] {
            assert_eq!(mud.place_at(picture.sheet, corner), Some(0), "{name}");
        }
    }
}

#[test]
fn a_window_on_a_vast_world_holds_no_more_than_one_on_a_small_world() {
    let figures = |side: i64| {
        let room = |id: i64| {
            let east = (id % side < side - 1).then(|| Exit::plain(Direction::E, id + 1));
            let west = (id % side > 0).then(|| Exit::plain(Direction::W, id - 1));
            let (x, y) = ((id % side) as i32, (id / side) as i32);
            Room {
                id,
                exits: east.into_iter().chain(west).collect(),
                at: Some(Spot { x, y, floor: 0 }),
                ..Room::default()
            }
        };
        let mud = Mud::new(Realm {
            rooms: (0..side * side).map(room).collect(),
            ..Realm::default()
        });
        let window = Area::around(mud.centre((6 * side + 6) as Place), vec2(16.0, 10.0));
        let mut picture = Picture::new(window, mud.sheet_of(0));
        let view = View {
            attempt: None,
            is_revealed: true,
        };
        mud.draw_pieces(&view, &mut picture);
        picture.figures.len()
    };
    assert_eq!(figures(14), figures(100));
}

#[test]
fn the_costs_of_a_rooms_exits_do_not_cover_one_another() {
    let ways = ["n", "s", "e", "w", "ne", "nw", "se", "sw"].iter().zip(2..);
    let exits: String = ways
        .map(|(dir, to)| format!("(dir: {dir}, to: {to}, cost: 20),"))
        .collect();
    let others: String = (2..10).map(|id| format!("(id: {id}),")).collect();
    let mud = realm(&format!(
        "start: 1, rooms: [(id: 1, exits: [{exits}]), {others}]"
    ));
    let picture = picture_after(&mud, "", false);
    let tags: Vec<_> = picture
        .labels
        .iter()
        .filter(|it| it.text.starts_with("20"))
        .collect();
    assert_eq!(tags.len(), 8);
    for (index, one) in tags.iter().enumerate() {
        for other in &tags[..index] {
            let gap = (one.at - other.at).abs();
            assert!(
                gap.x > 0.7 || gap.y > 0.35,
                "{} and {}",
                one.text,
                other.text
            );
        }
    }
}
