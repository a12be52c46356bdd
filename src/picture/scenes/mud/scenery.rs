//! What stands in a room out of doors, by its landscape.

use glam::{Vec2, vec2};

use super::dice::Dice;
use super::geometry::spot_at;
use super::inks::mentions;
use super::landscape::Landscape;
use super::roads::surface;
use super::sight::Sight;
use crate::picture::art::Art::{
    self, Barrels, Boat, Cloud, Cottage, Dune, Grotto, Hill, Oak, Peak, Pine, Tower, Tuft, Waves,
    Wheat,
};
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::{Colour, WHITE};
use crate::search::Place;
use crate::worlds::mud::Room;

/// A drawing, the x and y of its middle, and its size.
type Prop = (Art, f32, f32, f32);

/// A room with one of these words in its name has a tower in it.
pub const TOWERING: &[&str] = &[
    "tower",
    "belfry",
    "beacon",
    "lighthouse",
    "observatory",
    "keep",
    "castle",
    "gate",
    "temple",
    "church",
    "churchyard",
    "minster",
    "folly",
];
/// Shades that tell one tree or house from the next.
const SHADES: [u32; 4] = [0xffffff, 0xffffff, 0xfff0c8, 0xdfe8e0];

/// Where things grow round a room, and in a square that has only a road.
const OUTSKIRTS: [Vec2; 4] = [
    vec2(1.26, -0.62),
    vec2(-1.24, 0.55),
    vec2(0.72, 0.98),
    vec2(-1.2, -0.75),
];
const ROADSIDE: [Vec2; 4] = [
    vec2(-0.8, -0.62),
    vec2(0.6, -0.55),
    vec2(-0.55, 0.5),
    vec2(0.9, 0.58),
];

/// Ways to furnish a room, each from back to front. The first prop stands for it from afar.
#[rustfmt::skip]
fn arrangements(landscape: Landscape) -> &'static [&'static [Prop]] {
    match landscape {
        Landscape::Indoors => &[&[]],
        Landscape::Street => &[
            &[(Cottage, -0.6, -0.5, 0.86), (Cottage, 0.6, -0.47, 0.76)],
            &[(Cottage, -0.58, -0.5, 0.84), (Oak, 0.74, -0.56, 0.66), (Barrels, 0.42, -0.3, 0.34)],
            &[(Cottage, 0.44, -0.62, 0.6), (Cottage, 0.76, -0.42, 0.62), (Cottage, -0.6, -0.48, 0.8)],
        ],
        Landscape::Field => &[
            &[(Wheat, -0.6, -0.5, 0.98), (Oak, 0.66, -0.5, 0.72), (Tuft, 0.38, -0.26, 0.3)],
            &[(Oak, -0.62, -0.52, 0.8), (Tuft, 0.48, -0.58, 0.42), (Tuft, 0.84, -0.34, 0.36)],
            &[(Wheat, 0.62, -0.48, 0.92), (Tuft, -0.5, -0.58, 0.42), (Tuft, -0.84, -0.32, 0.36)],
        ],
        Landscape::Desert => &[
            &[(Dune, -0.45, -0.52, 1.2), (Dune, 0.62, -0.4, 0.84)],
            &[(Dune, 0.4, -0.58, 1.1), (Dune, -0.66, -0.38, 0.76)],
        ],
        Landscape::Forest => &[
            &[(Oak, -0.42, -0.6, 0.74), (Pine, 0.36, -0.62, 0.7), (Oak, 0.76, -0.44, 0.76), (Oak, -0.82, -0.38, 0.62)],
            &[(Pine, -0.4, -0.6, 0.78), (Pine, 0.4, -0.62, 0.68), (Pine, 0.8, -0.45, 0.8), (Pine, -0.8, -0.42, 0.7)],
            &[(Oak, 0.48, -0.55, 0.9), (Pine, -0.42, -0.62, 0.68), (Oak, -0.76, -0.4, 0.68), (Pine, 0.9, -0.32, 0.54)],
        ],
        Landscape::Hills => &[
            &[(Hill, -0.42, -0.56, 1.3), (Hill, 0.56, -0.42, 1.05), (Pine, -0.86, -0.28, 0.42)],
            &[(Hill, 0.2, -0.62, 1.2), (Hill, -0.58, -0.42, 1.0), (Hill, 0.7, -0.32, 0.76)],
        ],
        Landscape::Mountain => &[
            &[(Peak, -0.36, -0.5, 1.2), (Peak, 0.56, -0.42, 0.96), (Pine, -0.9, -0.2, 0.38)],
            &[(Peak, 0.14, -0.54, 1.16), (Peak, -0.62, -0.38, 0.86), (Peak, 0.74, -0.3, 0.66)],
        ],
        Landscape::Water => &[
            &[(Waves, -0.62, -0.45, 0.6), (Boat, 0.58, -0.42, 0.78)],
            &[(Waves, -0.55, -0.42, 0.7), (Waves, 0.6, -0.45, 0.56)],
            &[(Waves, 0.55, -0.45, 0.66), (Waves, -0.7, -0.3, 0.5), (Boat, -0.42, -0.58, 0.46)],
        ],
        Landscape::Pier => &[
            &[(Boat, -0.56, -0.58, 0.66), (Waves, 0.6, -0.6, 0.5), (Barrels, 0.52, -0.26, 0.34)],
            &[(Waves, -0.55, -0.6, 0.56), (Waves, 0.62, -0.56, 0.46)],
            &[(Boat, 0.5, -0.6, 0.78), (Boat, -0.66, -0.54, 0.5)],
            &[(Waves, 0.6, -0.6, 0.56), (Cottage, -0.42, -0.44, 0.66)],
            &[(Waves, -0.6, -0.62, 0.5), (Barrels, -0.5, -0.3, 0.42), (Boat, 0.62, -0.6, 0.5)],
        ],
        Landscape::Cave => &[&[(Grotto, 0.0, -0.16, 2.05)]],
        Landscape::Air => &[
            &[(Cloud, 0.0, 0.05, 1.1), (Cloud, -0.66, -0.52, 0.76), (Cloud, 0.7, -0.4, 0.56)],
            &[(Cloud, 0.0, 0.05, 1.1), (Cloud, 0.6, -0.58, 0.84), (Cloud, -0.78, -0.25, 0.46)],
        ],
    }
}

/// What grows between rooms, and how large.
fn outskirts(landscape: Landscape) -> &'static [(Art, f32)] {
    match landscape {
        Landscape::Indoors | Landscape::Street => &[(Tuft, 0.3), (Oak, 0.44), (Tuft, 0.26)],
        Landscape::Field => &[(Tuft, 0.36), (Tuft, 0.3), (Oak, 0.48)],
        Landscape::Forest => &[(Oak, 0.62), (Pine, 0.66)],
        Landscape::Hills => &[(Hill, 0.75), (Hill, 0.6), (Tuft, 0.3)],
        Landscape::Mountain => &[(Peak, 0.7), (Pine, 0.42)],
        Landscape::Air => &[(Cloud, 0.45)],
        Landscape::Desert => &[(Dune, 0.7), (Dune, 0.5)],
        Landscape::Water | Landscape::Pier | Landscape::Cave => &[],
    }
}

/// Round a room or along a road. It is drawn before the roads, which are cut through it.
pub fn draw_outskirts(sight: &Sight, picture: &mut Picture, centre: Vec2, landscape: Landscape) {
    let growth: &[(Art, f32)] = outskirts(landscape);
    let is_built: bool = matches!(landscape, Landscape::Indoors | Landscape::Street);
    if growth.is_empty() || (is_built && sight.sheet.floor != 0) {
        return;
    }
    let mut dice: Dice = Dice::of(spot_at(centre, 0));
    let offsets: &[Vec2] = match sight.known_room_at(centre) {
        None => &ROADSIDE,
        Some(_) if is_built => &OUTSKIRTS[..2],
        Some(_) => &OUTSKIRTS,
    };
    let is_barren = |beyond: Landscape| {
        beyond.is_wet() || (landscape, beyond) == (Landscape::Indoors, Landscape::Indoors)
    };
    for &offset in offsets {
        let (art, size): (Art, f32) = dice.pick(growth);
        let at: Vec2 = centre + offset + 0.08 * dice.nudge();
        let beyond: Option<Place> = sight.known_room_at(centre + 1.2 * offset);
        if !beyond
            .and_then(|room| sight.landscape(room))
            .is_some_and(is_barren)
        {
            plant(picture, &mut dice, art, at, size);
        }
    }
}

pub fn draw_scenery(sight: &Sight, picture: &mut Picture, place: Place) {
    let room: &Room = sight.mud.room(place);
    let landscape: Landscape = Landscape::of(sight.mud, room);
    let centre: Vec2 = sight.centre(place);
    let mut dice: Dice = Dice::of_room(room);
    let props: &[Prop] = dice.pick(arrangements(landscape));
    let hand: f32 = dice.pick(&[1.0, -1.0]);
    if !sight.is_detailed {
        if let Some(&(art, .., size)) = props.first() {
            plant(picture, &mut dice, art, centre, size.max(1.5));
        }
        return;
    }
    draw_clearing(picture, centre, landscape);
    let is_on_land: bool =
        !landscape.is_wet() && !matches!(landscape, Landscape::Cave | Landscape::Air);
    let has_tower: bool = is_on_land && mentions(&room.name, TOWERING);
    let tower_side: f32 = if sight.has_stairs_at(place, -hand) {
        hand
    } else {
        -hand
    };
    for &(art, x, y, size) in props {
        let x: f32 = hand * x;
        let is_displaced: bool =
            sight.has_stairs_at(place, x) || (has_tower && x * tower_side > 0.3);
        if !is_displaced {
            plant(picture, &mut dice, art, centre + vec2(x, y), size);
        }
    }
    if has_tower {
        let at: Vec2 = centre + vec2(0.58 * tower_side, -0.52);
        picture.add(Layer::Ground, Tower, at).sized(1.06);
    }
}

/// Where the roads meet.
fn draw_clearing(picture: &mut Picture, centre: Vec2, landscape: Landscape) {
    let Some(colour) = surface(landscape) else {
        return;
    };
    let mut lay = |art: Art, size: Vec2, tint: Colour| {
        picture
            .add(Layer::Ground, art, centre)
            .stretched(size)
            .tinted(tint);
    };
    match landscape {
        Landscape::Street => {
            lay(Art::Wash, vec2(1.9, 0.95), colour);
            lay(Art::Cobbles, vec2(1.7, 1.15), Colour::hex(0xd2c8b6));
        }
        Landscape::Pier => lay(Art::Deck, Vec2::splat(1.6), WHITE),
        _ => lay(Art::Wash, vec2(1.25, 0.7), colour),
    }
}

fn plant(picture: &mut Picture, dice: &mut Dice, art: Art, at: Vec2, size: f32) {
    // The light falls from the left, which shows most on what is large and bare.
    let may_turn: bool = !matches!(art, Dune | Hill | Peak | Oak | Pine);
    picture
        .add(Layer::Ground, art, at)
        .sized(size * (1.0 + 0.04 * dice.sway()))
        .mirrored(dice.flip() && may_turn)
        .tinted(Colour::hex(dice.pick(&SHADES)));
}
