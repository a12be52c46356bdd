//! A room's floor: small rectangles, each touching the last ones, less any dead ends.

use rand::RngExt;

use super::mask::Mask;
use crate::worlds::Random;
use crate::worlds::grid::{Cell, rectangle};

const PATCHES: [(u32, u32); 7] = [(2, 2), (2, 3), (3, 2), (1, 3), (3, 1), (1, 4), (4, 1)];
const MOST_PATCHES: u32 = 2000;

/// The rows and columns inside the walls, each of which is at least 3.
#[derive(Clone, Copy)]
pub struct Plot {
    pub width: u32,
    pub height: u32,
}

impl Plot {
    /// A floor that had this many squares before its dead ends went.
    pub fn carve<M: Mask>(self, squares: u32, random: &mut Random) -> M {
        let mut floor: M = M::NONE;
        while floor.count() < squares {
            floor = self.patched(floor, random);
        }
        without_dead_ends(floor)
    }

    /// A floor of at least this many squares that touches all four walls.
    pub fn carve_to_walls<M: Mask>(self, squares: u32, random: &mut Random) -> Option<M> {
        let right: i32 = self.width as i32;
        let bottom: i32 = self.height as i32;
        let edges: [M; 4] = [
            block(Cell::new(1, 1), Cell::new(1, right)),
            block(Cell::new(1, 1), Cell::new(bottom, 1)),
            block(Cell::new(bottom, 1), Cell::new(bottom, right)),
            block(Cell::new(1, right), Cell::new(bottom, right)),
        ];
        let is_enough =
            |floor: M| floor.count() >= squares && edges.iter().all(|&edge| floor.meets(edge));
        let mut floor: M = M::NONE;
        for _ in 0..MOST_PATCHES {
            floor = self.patched(floor, random);
            if is_enough(floor) && is_enough(without_dead_ends(floor)) {
                return Some(without_dead_ends(floor));
            }
        }
        None
    }

    /// The floor with one more rectangle, if the one that is drawn suits it.
    fn patched<M: Mask>(self, floor: M, random: &mut Random) -> M {
        let (height, width): (u32, u32) = PATCHES[random.random_range(0..7u32) as usize];
        let height: u32 = height.min(self.height);
        let width: u32 = width.min(self.width);
        let row: u32 = random.random_range(1..=self.height + 1 - height);
        let col: u32 = random.random_range(1..=self.width + 1 - width);
        let last: Cell = Cell::new((row + height - 1) as i32, (col + width - 1) as i32);
        let patch: M = block(Cell::new(row as i32, col as i32), last);
        let joined: M = floor | patch;
        let is_kept: bool = if floor == M::NONE {
            true
        } else if !patch.beside().meets(floor) {
            false
        } else if open_spaces(joined) < self.most_open_spaces() {
            true
        } else {
            random.random_ratio(1, 20)
        };
        if is_kept { joined } else { floor }
    }

    /// Wide open floor gives the player nothing to think about.
    fn most_open_spaces(self) -> u32 {
        (self.width * self.height / 32).max(2)
    }
}

fn block<M: Mask>(first: Cell, last: Cell) -> M {
    rectangle((first, last)).fold(M::NONE, |all, cell| all | M::of(cell))
}

/// How many blocks of 3×3 are all floor.
fn open_spaces<M: Mask>(floor: M) -> u32 {
    let rows: M = floor & floor.moved(-1) & floor.moved(-2);
    (rows & rows.moved(-M::SIDE) & rows.moved(-2 * M::SIDE)).count()
}

fn without_dead_ends<M: Mask>(mut floor: M) -> M {
    while let Some(end) = floor
        .each()
        .find(|&square| (square.beside() & floor).count() < 2)
    {
        floor = floor ^ end;
    }
    floor
}
