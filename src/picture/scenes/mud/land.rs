//! The ground under the known rooms. Each coat is laid on all of them before the next, so
//! neighbours run together into one country with one coast.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use rustc_hash::FxHashSet;

use super::dice::Dice;
use super::geometry::{PITCH, spot_at};
use super::inks::SEPIA;
use super::landscape::Landscape;
use super::sight::Sight;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::Colour;
use crate::search::Place;
use crate::worlds::mud::{Spot, Terrain};

const PLOT: Vec2 = vec2(3.7, 3.1);
/// The share of a plot that its water covers.
const POOL: f32 = 0.8;
const SHALLOWS: Colour = Colour::hex(0xb3b898);
const SAND: Colour = Colour::hex(0xe9dcab);
const BANK: Colour = Colour::hex(0x4a7480);
const FOAM: Colour = Colour::hex(0xb4e0e0);
const WATER: Colour = Colour::hex(0x62aecb);

/// A piece of ground of one kind.
#[derive(Clone, Copy)]
struct Plot {
    at: Vec2,
    landscape: Landscape,
    is_inland: bool,
}

fn colour_of(landscape: Landscape, is_underground: bool) -> Colour {
    Colour::hex(match landscape {
        Landscape::Indoors | Landscape::Street if is_underground => 0x857868,
        Landscape::Indoors => 0xb9c27e,
        Landscape::Street => 0xcdc08f,
        Landscape::Field => 0xb2c972,
        Landscape::Desert => 0xe8c67c,
        Landscape::Forest => 0x6fa257,
        Landscape::Hills => 0xc2c473,
        Landscape::Mountain => 0xb0a594,
        Landscape::Water | Landscape::Pier if is_underground => 0x6f6674,
        Landscape::Water | Landscape::Pier => 0xb9cf86,
        Landscape::Cave => 0x675c6c,
        Landscape::Air => 0xa6d3f0,
    })
}

pub fn draw_land(sight: &Sight, picture: &mut Picture, grounds: &[(Vec2, Landscape)]) {
    let plot = |&(at, landscape): &(Vec2, Landscape)| Plot {
        at,
        landscape,
        is_inland: is_inland(sight, at),
    };
    let plots: Vec<Plot> = grounds.iter().map(plot).collect();
    let has_coast =
        |plot: &&Plot| sight.is_detailed && !plot.is_inland && plot.landscape != Landscape::Air;
    for (margin, colour) in [(0.34, SHALLOWS), (0.07, SEPIA), (0.0, SAND)] {
        for plot in plots.iter().filter(has_coast) {
            paint(picture, Art::Land, plot.at, PLOT + margin, colour);
        }
    }
    for plot in &plots {
        let colour: Colour = colour_of(plot.landscape, sight.sheet.floor < 0);
        // With no coast to show round it, a wash must cover the corners too.
        let margin: f32 = if plot.is_inland { 0.4 } else { -0.05 };
        paint(picture, Art::Wash, plot.at, PLOT + margin, colour);
    }
    let pools: Vec<Vec2> = pools(&plots);
    for (margin, colour) in [(0.22, BANK), (0.16, FOAM), (0.0, WATER)] {
        for &pool in pools.iter().filter(|_| sight.is_detailed || margin == 0.0) {
            paint(picture, Art::Land, pool, POOL * PLOT + margin, colour);
        }
    }
}

/// Whether there is land on every side, so that none of its own coast would be seen.
fn is_inland(sight: &Sight, at: Vec2) -> bool {
    let is_land = |room: Place| sight.mud.room(room).terrain != Terrain::Air;
    let mut round = (-1i8..=1).flat_map(|x| (-1i8..=1).map(move |y| vec2(x.into(), y.into())));
    round.all(|step| {
        let room: Option<Place> = sight.known_room_at(at + step * PITCH);
        room.is_some_and(is_land)
    })
}

/// The water, with more between rooms of it that lie side by side.
fn pools(plots: &[Plot]) -> Vec<Vec2> {
    let wet = plots.iter().filter(|plot| plot.landscape.is_wet());
    let spots: FxHashSet<Spot> = wet.clone().map(|plot| spot_at(plot.at, 0)).collect();
    let mut pools: Vec<Vec2> = Vec::new();
    for plot in wet {
        pools.push(plot.at);
        for step in [Vec2::X * PITCH, Vec2::Y * PITCH] {
            if spots.contains(&spot_at(plot.at + step, 0)) {
                pools.push(plot.at + step / 2.0);
            }
        }
    }
    pools
}

/// One shape, which lies one of four ways according to where it is.
fn paint(picture: &mut Picture, art: Art, at: Vec2, size: Vec2, colour: Colour) {
    let mut dice: Dice = Dice::of(at.to_array().map(f32::to_bits));
    picture
        .add(Layer::Ground, art, at)
        .stretched(size)
        .mirrored(dice.flip())
        .turned(dice.pick(&[0.0, PI]))
        .tinted(colour);
}
