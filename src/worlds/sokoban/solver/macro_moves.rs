//! Macro moves: one box goes anywhere that it can while the others stand still.

use super::bits::{Bit, Bits};
use super::floor::{Floor, Mode};

/// A square that the box has been brought to, with the keeper on one side of it.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub at: u16,
    pub keeper: u16,
    /// The squares that the keeper can then reach.
    pub area: u16,
    /// The regions into which the box cuts the floor around it.
    pub parts: u8,
    /// The sides of the box that the keeper can reach, a bit each.
    pub sides: u8,
    pub pushes: u16,
    /// The index of the waypoint before.
    pub before: u16,
}

/// Everywhere that one box can go. Its buffers serve one box after another.
pub struct MacroMoves {
    /// In order of pushes. The first is where the box stands.
    pub waypoints: Vec<Waypoint>,
    sides_seen: Vec<u8>,
}

/// The sides, the area and the parts of a waypoint whose box may cut the `open` floor, of `whole`
/// squares.
fn cut<const N: usize>(
    floor: &Floor<N>,
    open: Bits<N>,
    [at, keeper]: [Bit; 2],
    groups: u8,
    whole: u16,
) -> (u8, u16, u8) {
    let (own, is_round) = floor.flood_round(at, keeper, open);
    let (area, others) = if is_round {
        (whole, 0)
    } else if groups == 2 {
        (own.len() as u16, 1)
    } else {
        (own.len() as u16, floor.regions(open - own).count() as u8)
    };
    (floor.sides_in(at, &own), area, 1 + others)
}

impl MacroMoves {
    pub fn new(words: usize) -> Self {
        Self {
            waypoints: Vec::new(),
            sides_seen: vec![0; 64 * words],
        }
    }

    /// `home` is the box's square and all the free floor that is joined to it, and `reach` is the
    /// part of that where the keeper is. The box keeps to `allowed`.
    pub fn explore<const N: usize>(
        &mut self,
        floor: &Floor<N>,
        mode: Mode,
        origin: Bit,
        squares: [Bits<N>; 3],
    ) {
        self.explore_while(floor, mode, origin, squares, |_, _| true);
    }

    /// The same, but beyond its first step the box goes only where it `is_worth` so many pushes.
    #[inline]
    pub fn explore_while<const N: usize>(
        &mut self,
        floor: &Floor<N>,
        mode: Mode,
        origin: Bit,
        [home, reach, allowed]: [Bits<N>; 3],
        mut is_worth: impl FnMut(Bit, u16) -> bool,
    ) {
        for waypoint in self.waypoints.drain(..) {
            self.sides_seen[waypoint.at as usize] = 0;
        }
        let sides: u8 = floor.sides_in(origin, &reach);
        let allowed: Bits<N> = allowed & home;
        let whole: u16 = home.len() as u16 - 1;
        self.waypoints.push(Waypoint {
            at: origin as u16,
            keeper: 0,
            area: 0,
            parts: 0,
            sides,
            pushes: 0,
            before: 0,
        });
        self.sides_seen[origin] = sides;
        let mut head = 0;
        while let Some(&from) = self.waypoints.get(head) {
            for side in (0..4).filter(|side| from.sides >> side & 1 == 1) {
                let at = floor.next(
                    from.at.into(),
                    if mode == Mode::Push { side ^ 2 } else { side },
                );
                let keeper = floor.next(at, side);
                if !allowed.has(at) || self.sides_seen[at] >> side & 1 == 1 || !home.has(keeper) {
                    continue;
                }
                if head > 0 && !is_worth(at, from.pushes + 1) {
                    continue;
                }
                let (joined, groups) = floor.ring(at, &home);
                // Only where the squares round the box do not settle it is the floor flooded.
                let (sides, area, parts) = if groups > 1 {
                    cut(floor, home.toggled(at), [at, keeper], groups, whole)
                } else {
                    (joined[side], whole, 1)
                };
                self.sides_seen[at] |= sides;
                self.waypoints.push(Waypoint {
                    at: at as u16,
                    keeper: keeper as u16,
                    area,
                    parts,
                    sides,
                    pushes: from.pushes + 1,
                    before: head as u16,
                });
            }
            head += 1;
        }
    }
}
