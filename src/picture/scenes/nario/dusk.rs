//! What lies round the tower: the sky, the far turrets and the earth.

use glam::{Vec2, vec2};

use super::masonry::scatter;
use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::Layer;
use crate::picture::palette::{Colour, WHITE};
use crate::picture::scenes::grid::{cell_at, centre_of};
use crate::worlds::Nario;
use crate::worlds::grid::Cell;

const SUNSET: Colour = Colour::hex(0xffb070);
/// Each cloud's place and width in shares of the window, and its colour.
const CLOUDS: [(Vec2, f32, Colour); 5] = [
    (vec2(0.08, 0.3), 0.3, Colour::hex(0x8a5a96)),
    (vec2(0.4, 0.1), 0.26, Colour::hex(0x5a4684)),
    (vec2(0.93, 0.36), 0.34, Colour::hex(0xb06a92)),
    (vec2(0.02, 0.56), 0.24, Colour::hex(0xd9828c)),
    (vec2(0.9, 0.58), 0.22, Colour::hex(0xf5a083)),
];
const COLUMNS_A_TURRET: i32 = 4;

/// The sky is far away, so it keeps still in the window.
pub fn draw_sky(picture: &mut Picture) {
    let window: Area = picture.window;
    let size: Vec2 = window.size();
    let unit: f32 = size.min_element();
    let mut add = |art: Art, share: Vec2, extent: Vec2, tint: Colour| {
        picture
            .add(Layer::Backdrop, art, window.min + share * size)
            .stretched(extent)
            .tinted(tint);
    };
    let square = |share: f32| Vec2::splat(unit * share);
    add(Art::Sky, Vec2::splat(0.5), size, WHITE);
    for star in (1..60u8).map(f32::from) {
        let across: f32 = (star * 0.754_877).fract();
        let down: f32 = 0.5 * (star * star * 0.569_84).fract();
        let side: f32 = 0.004 + 0.004 * (star * 0.37).fract();
        add(
            Art::Dot,
            vec2(across, down),
            square(side),
            WHITE.faded(0.8 - 1.4 * down),
        );
    }
    let moon: Vec2 = vec2(0.88, 0.09);
    add(Art::Glow, moon, square(0.42), WHITE.faded(0.12));
    add(Art::Moon, moon, square(0.11), WHITE);
    add(Art::Glow, vec2(0.96, 0.78), square(1.1), SUNSET.faded(0.7));
    for (share, width, tint) in CLOUDS {
        add(
            Art::DuskCloud,
            share,
            square(width) * vec2(1.5, 0.8),
            tint.faded(0.55),
        );
    }
    for third in [1.0, 3.0, 5.0] {
        add(
            Art::Hills,
            vec2(third / 6.0, 0.8),
            size * vec2(1.0 / 3.0, 0.4),
            WHITE,
        );
    }
}

/// Those of the tower's far side, which rise behind its parapet.
pub fn draw_turrets(tower: &Nario, picture: &mut Picture) {
    let window: Area = picture.window.grown(2.0);
    for col in (2..tower.grid.width() - 1).step_by(COLUMNS_A_TURRET as usize) {
        let side: f32 = if col / COLUMNS_A_TURRET % 2 == 0 {
            1.6
        } else {
            2.0
        };
        let at: Vec2 = vec2(col as f32 + 0.5, 1.0 - side / 2.0);
        if window.contains(at) {
            picture.add(Layer::Backdrop, Art::Turret, at).sized(side);
        }
    }
}

/// All that the window can see under the bottom row, with pines to either side of the tower.
pub fn draw_earth(tower: &Nario, picture: &mut Picture) {
    let top: i32 = tower.grid.height();
    let first: Cell = cell_at(picture.window.min);
    let last: Cell = cell_at(picture.window.max);
    for row in top.max(first.row)..=last.row {
        for cell in (first.col..=last.col).map(|col| Cell::new(row, col)) {
            let at: Vec2 = centre_of(cell);
            picture
                .add(Layer::Ground, Art::Soil, at)
                .mirrored(scatter(cell).is_multiple_of(2));
            if row == top {
                picture.add(Layer::Ground, Art::Turf, at);
                draw_pine(tower, cell, picture);
            }
        }
    }
}

/// None stands by the tower, where the arrows are.
fn draw_pine(tower: &Nario, earth: Cell, picture: &mut Picture) {
    let size: u32 = scatter(earth) % 4;
    if size > 0 && !(-1..=tower.grid.width()).contains(&earth.col) {
        let side: f32 = 0.6 + 0.3 * size as f32;
        let at: Vec2 = centre_of(earth) - vec2(0.0, 0.5 + side / 2.0);
        picture.add(Layer::Ground, Art::DuskPine, at).sized(side);
    }
}
