//! The drawings in `assets/art`, and the atlas that holds them all.

use glam::{Vec2, vec2};
use resvg::tiny_skia::{ColorU8, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::area::Area;

macro_rules! drawings {
    ($($name:ident $file:literal)*) => {
        /// The name of a drawing, which is that of its file: `wall_top.svg` is `WallTop`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Art { $($name),* }

        const SOURCES: &[&str] = &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file))),*];
    };
}

// `build.rs` writes a call of that macro, with a row for each file.
include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

/// Every drawing is this wide and high.
const VIEW_BOX: f32 = 128.0;
/// The share of a slot left on each side. Tiles are drawn on into it, so that they join without seams.
const MARGIN: f32 = 1.0 / 14.0;
const COLUMNS: usize = columns_for(SOURCES.len());

/// The side of the smallest square that holds this many slots.
const fn columns_for(drawings: usize) -> usize {
    (drawings - 1).isqrt() + 1
}

fn slot_at(index: usize, columns: usize) -> Area {
    let corner: Vec2 = vec2((index % columns) as f32, (index / columns) as f32);
    Area {
        min: (corner + MARGIN) / columns as f32,
        max: (corner + Vec2::ONE - MARGIN) / columns as f32,
    }
}

/// All the drawings, each in a slot of one square image.
pub struct Atlas {
    drawings: Vec<Tree>,
}

impl Atlas {
    /// The side of a slot at full size, which halves evenly five times.
    pub const SLOT: usize = 224;
    /// The side of the whole at full size.
    pub const SIDE: usize = Self::SLOT * COLUMNS;

    pub fn new() -> Self {
        Self::of(SOURCES)
    }

    fn of(sources: &[&str]) -> Self {
        let parse =
            |source| Tree::from_str(source, &Options::default()).expect("a test draws all the art");
        Self {
            drawings: sources.iter().copied().map(parse).collect(),
        }
    }

    /// Where a drawing is in the atlas, as shares of its side.
    pub fn slot(art: Art) -> Area {
        slot_at(art as usize, COLUMNS)
    }

    /// The side in pixels, and the pixels as RGBA that is not premultiplied.
    pub fn render(&self, slot: usize) -> (usize, Vec<u8>) {
        let columns: usize = columns_for(self.drawings.len());
        let side: usize = slot * columns;
        let mut pixels: Vec<[u8; 4]> = vec![[0; 4]; side * side];
        for (index, drawing) in self.drawings.iter().enumerate() {
            let corner: usize = index / columns * slot * side + index % columns * slot;
            for (row, source) in render_slot(drawing, slot).chunks(slot).enumerate() {
                pixels[corner + row * side..][..slot].copy_from_slice(source);
            }
        }
        (side, pixels.into_flattened())
    }
}

fn render_slot(drawing: &Tree, slot: usize) -> Vec<[u8; 4]> {
    let margin: f32 = slot as f32 * MARGIN;
    let scale: f32 = (slot as f32 - 2.0 * margin) / VIEW_BOX;
    let fit: Transform = Transform::from_row(scale, 0.0, 0.0, scale, margin, margin);
    let mut pixmap: Pixmap = Pixmap::new(slot as u32, slot as u32).expect("a slot is not empty");
    resvg::render(drawing, fit, &mut pixmap.as_mut());
    // Filtering blends clear pixels in, and black ones would leave a dark fringe.
    let solid: Option<ColorU8> = pixmap
        .pixels()
        .iter()
        .max_by_key(|pixel| pixel.alpha())
        .map(|pixel| pixel.demultiply());
    pixmap
        .pixels()
        .iter()
        .map(|pixel| {
            let colour: ColorU8 = solid
                .filter(|_| pixel.alpha() == 0)
                .unwrap_or_else(|| pixel.demultiply());
            [colour.red(), colour.green(), colour.blue(), pixel.alpha()]
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atlas_grows_to_hold_any_number_of_drawings() {
        for count in [1, 64, 65, 200] {
            let sources: Vec<String> = (0..count)
                .map(|red| {
                    format!(
                        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 128 128'>\
                         <rect width='128' height='128' fill='rgb({red},0,0)'/></svg>"
                    )
                })
                .collect();
            let sources: Vec<&str> = sources.iter().map(String::as_str).collect();
            let (side, pixels) = Atlas::of(&sources).render(14);
            for index in 0..count {
                let at = slot_at(index, columns_for(count)).centre() * side as f32;
                let first = 4 * (at.y as usize * side + at.x as usize);
                assert_eq!(pixels[first..][..4], [index as u8, 0, 0, 255]);
            }
        }
    }
}
