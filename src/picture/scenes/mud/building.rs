//! Rooms indoors, with the front wall cut away. Those with a door between them are one building.

use glam::{Vec2, vec2};

use super::dice::Dice;
use super::geometry::{PITCH, side_of};
use super::inks::{INK, mentions};
use super::landscape::Landscape;
use super::scenery::TOWERING;
use super::sight::Sight;
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::search::Place;
use crate::worlds::mud::{Direction, Room, Way};

const CHAMBER_SIZE: f32 = 2.0;
/// From the middle of a room to the middle of its drawing, and to that of its roof.
const CHAMBER_OFFSET: Vec2 = vec2(0.0, -0.1);
const ROOF_OFFSET: Vec2 = vec2(0.0, -0.76);
/// The outside of a chamber's walls, from the middle of its drawing.
const HALF_WALLS: Vec2 = vec2(0.94, 0.56);
const STONE: Colour = Colour::hex(0xc2b59d);
const ROOFS: [u32; 5] = [0xcf5f44, 0x6c8bb0, 0xd9a64e, 0xb5533f, 0x6f9c8a];
const PLASTERS: [u32; 4] = [0xffffff, 0xffeedd, 0xeaf2ee, 0xf6e8f0];
const RUGS: [u32; 5] = [0xb04a3c, 0x4f6f9c, 0x5c8a5c, 0x84588c, 0x9c7448];
const FURNITURE: [(Art, &[&str]); 3] = [
    (
        Art::Hearth,
        &[
            "kitchen",
            "bakery",
            "bakehouse",
            "smithy",
            "forge",
            "cottage",
            "inn",
            "hall",
        ],
    ),
    (
        Art::Shelves,
        &[
            "library",
            "study",
            "school",
            "shop",
            "office",
            "guild",
            "archive",
            "apothecary",
        ],
    ),
    (
        Art::Barrels,
        &[
            "cellar",
            "store",
            "pantry",
            "shed",
            "barn",
            "granary",
            "bar",
            "warehouse",
            "loft",
        ],
    ),
];

/// The next room that way, if it is known to be indoors and an exit joins the two.
fn wing(sight: &Sight, room: Place, dir: Direction) -> Option<Place> {
    let next: Place = sight.known_room_at(sight.centre(room) + side_of(dir) * PITCH)?;
    let leads = |from: Place, to: Place| {
        let ways: &[Way] = sight.mud.graph().ways_from(from);
        ways.iter().any(|way| way.room == to)
    };
    let is_indoors: bool = sight.landscape(next) == Some(Landscape::Indoors);
    (is_indoors && (leads(room, next) || leads(next, room))).then_some(next)
}

fn walls_of(sight: &Sight, room: Place) -> Area {
    Area::around(sight.centre(room) + CHAMBER_OFFSET, 2.0 * HALF_WALLS)
}

/// The stonework between the chambers of a building, over which its passages run.
pub fn draw_masonry(sight: &Sight, picture: &mut Picture, rooms: &[Place]) {
    let mut blocks: Vec<Area> = Vec::new();
    for &room in rooms {
        for dir in [Direction::E, Direction::S] {
            let next: Option<Place> = wing(sight, room, dir);
            blocks.extend(next.map(|next| walls_of(sight, room).joined(walls_of(sight, next))));
        }
    }
    for (margin, colour) in [(0.014, INK), (-0.012, STONE)] {
        for block in &blocks {
            picture
                .add(Layer::Ground, Art::Square, block.centre())
                .stretched(block.grown(margin).size())
                .tinted(colour);
        }
    }
    for block in blocks.iter().filter(|_| sight.is_detailed) {
        picture
            .add(Layer::Ground, Art::Cobbles, block.centre())
            .stretched(vec2(1.9, 1.5))
            .tinted(STONE);
    }
}

pub fn draw_chamber(sight: &Sight, picture: &mut Picture, place: Place) {
    let room: &Room = sight.mud.room(place);
    let centre: Vec2 = sight.centre(place);
    let mut dice: Dice = Dice::of_room(room);
    picture
        .add(Layer::Ground, Art::Chamber, centre + CHAMBER_OFFSET)
        .sized(CHAMBER_SIZE)
        .tinted(Colour::hex(dice.pick(&PLASTERS)));
    if is_roofed(sight, place) {
        draw_roof(sight, picture, place);
    }
    if !sight.is_detailed {
        return;
    }
    draw_rug(picture, &mut dice, centre);
    let named: Option<usize> = FURNITURE
        .iter()
        .position(|(_, words)| mentions(&room.name, words));
    let first: usize = named.unwrap_or(dice.below(FURNITURE.len()));
    let second: usize = (first + 1 + dice.below(2)) % FURNITURE.len();
    let hand: f32 = dice.pick(&[1.0, -1.0]);
    for (piece, x, size) in [(first, -0.56, 0.52), (second, 0.58, 0.42)] {
        if sight.has_stairs_at(place, hand * x) {
            continue;
        }
        let at: Vec2 = centre + vec2(hand * x, -0.06 - size / 2.0);
        picture
            .add(Layer::Ground, FURNITURE[piece].0, at)
            .sized(size);
    }
}

fn draw_rug(picture: &mut Picture, dice: &mut Dice, centre: Vec2) {
    let shape: Art = dice.pick(&[Art::Dot, Art::Tile]);
    let size: Vec2 = vec2(0.9 + 0.2 * dice.sway(), 0.34);
    let weave: Colour = Colour::hex(dice.pick(&RUGS));
    for (border, colour) in [(0.0, Colour::hex(0xf0d9a0)), (0.07, weave)] {
        picture
            .add(Layer::Ground, shape, centre + vec2(0.0, 0.1))
            .stretched(size - border)
            .tinted(colour);
    }
}

fn is_roofed(sight: &Sight, room: Place) -> bool {
    sight.sheet.floor >= 0 && wing(sight, room, Direction::N).is_none()
}

fn draw_roof(sight: &Sight, picture: &mut Picture, place: Place) {
    let at: Vec2 = sight.centre(place) + ROOF_OFFSET;
    let room: &Room = sight.mud.room(place);
    let sides: [Direction; 3] = [Direction::E, Direction::W, Direction::S];
    let stands_alone: bool = sides.iter().all(|&dir| wing(sight, place, dir).is_none());
    // The roofs along one row of a building must agree.
    let mut dice: Dice = if stands_alone {
        Dice::of(room.id)
    } else {
        Dice::of((sight.sheet, sight.mud.layout().spot(place).y))
    };
    let tiles: Colour = Colour::hex(dice.pick(&ROOFS));
    let mut roof = |at: Vec2, width: f32| {
        picture
            .add(Layer::Ground, Art::Roof, at)
            .stretched(vec2(width, 1.7))
            .tinted(tiles);
    };
    if wing(sight, place, Direction::E).is_some_and(|next| is_roofed(sight, next)) {
        roof(at + vec2(PITCH.x / 2.0, 0.0), 1.9);
    }
    roof(at, 2.14);
    if mentions(&room.name, TOWERING) {
        let at: Vec2 = at + vec2(0.62, -0.14);
        picture.add(Layer::Ground, Art::Tower, at).sized(0.62);
    }
}
