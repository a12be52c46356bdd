//! The drawings in `assets/art`, and the atlas that holds them all.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::{Area, Vec2, vec2};

macro_rules! drawings {
    ($($name:ident $file:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Art { $($name),* }

        const SOURCES: &[&str] = &[$(include_str!(concat!("../../assets/art/", $file, ".svg"))),*];
    };
}

drawings! {
    Square "square"  Tile "tile"  Frame "frame"  Dot "dot"  Chevron "chevron"  Glow "glow"
    Cross "cross"  Check "check"  Warning "warning"  Star "star"  Shade "shade"  Ghost "ghost"

    Floor "floor"  WallTop "wall_top"  WallFront "wall_front"  Goal "goal"  Crate "crate"
    CrateLit "crate_lit"  KeeperDown "keeper_down"  KeeperUp "keeper_up"  KeeperSide "keeper_side"
    KeeperPush "keeper_push"

    Sky "sky"  Moon "moon"  Hills "hills"  Block "block"  Turf "turf"  Flag "flag"
    NarioStand "nario_stand"  NarioRun "nario_run"  NarioHop "nario_hop"

    Room "room"  RoomFrame "room_frame"  Lock "lock"  Key "key"  Sack "sack"  Stairs "stairs"
    Traveller "traveller"

    CaveFloor "cave_floor"  Rock "rock"  Pit "pit"  Wumpus "wumpus"  Gold "gold"  Breeze "breeze"
    Stench "stench"  Glitter "glitter"  Arrow "arrow"  Ladder "ladder"  ExplorerDown "explorer_down"
    ExplorerUp "explorer_up"  ExplorerSide "explorer_side"
}

/// Every drawing is this wide and high.
const VIEW_BOX: f32 = 128.0;
/// The share of a slot left on each side. Tiles are drawn on into it, so that they join without seams.
const MARGIN: f32 = 1.0 / 14.0;
const COLUMNS: usize = 8;

pub struct Atlas {
    drawings: Vec<Tree>,
}

impl Atlas {
    /// The side of a slot at full size, which halves evenly five times.
    pub const SLOT: usize = 224;

    pub fn new() -> Self {
        let parse =
            |source| Tree::from_str(source, &Options::default()).expect("a test draws all the art");
        Self {
            drawings: SOURCES.iter().copied().map(parse).collect(),
        }
    }

    /// Where a drawing is in the atlas, as shares of its side.
    pub fn slot(art: Art) -> Area {
        let corner = vec2(
            (art as usize % COLUMNS) as f32,
            (art as usize / COLUMNS) as f32,
        );
        Area {
            min: (corner + MARGIN) / COLUMNS as f32,
            max: (corner + Vec2::ONE - MARGIN) / COLUMNS as f32,
        }
    }

    /// The side in pixels, and the pixels as RGBA that is not premultiplied.
    pub fn render(&self, slot: usize) -> (usize, Vec<u8>) {
        let (side, margin) = (slot * COLUMNS, slot as f32 * MARGIN);
        let (mut pixels, scale) = (
            vec![0; 4 * side * side],
            (slot as f32 - 2.0 * margin) / VIEW_BOX,
        );
        for (index, drawing) in self.drawings.iter().enumerate() {
            let mut pixmap = Pixmap::new(slot as u32, slot as u32).expect("a slot is not empty");
            resvg::render(
                drawing,
                Transform::from_row(scale, 0.0, 0.0, scale, margin, margin),
                &mut pixmap.as_mut(),
            );
            // Filtering blends clear pixels in, and black ones would leave a dark fringe.
            let solid = pixmap
                .pixels()
                .iter()
                .max_by_key(|pixel| pixel.alpha())
                .map(|pixel| pixel.demultiply());
            for (row, source) in pixmap.pixels().chunks(slot).enumerate() {
                let first = 4 * ((index / COLUMNS * slot + row) * side + index % COLUMNS * slot);
                for (target, pixel) in pixels[first..].chunks_mut(4).zip(source) {
                    let colour = solid
                        .filter(|_| pixel.alpha() == 0)
                        .unwrap_or_else(|| pixel.demultiply());
                    target.copy_from_slice(&[
                        colour.red(),
                        colour.green(),
                        colour.blue(),
                        pixel.alpha(),
                    ]);
                }
            }
        }
        (side, pixels)
    }
}
