//! Macro moves: one box goes anywhere that it can while the others stand still.

use super::bits::{Bit, Bits};
use super::floor::{Floor, Way};

/// A square that the box has been brought to, with the keeper on one side of it.
#[derive(Clone, Copy)]
pub struct Stop {
    pub at: u16,
    pub keeper: u16,
    /// The squares that the keeper can then reach.
    pub area: u16,
    /// The regions into which the box cuts the floor around it.
    pub parts: u8,
    /// The sides of the box that the keeper can reach, a bit each.
    pub sides: u8,
    pub pushes: u16,
    /// The index of the stop before.
    pub before: u16,
}

pub struct MacroMoves {
    /// In order of pushes. The first is where the box stands.
    pub stops: Vec<Stop>,
    sides_seen: Vec<u8>,
}

impl MacroMoves {
    pub fn new(words: usize) -> Self {
        Self { stops: Vec::new(), sides_seen: vec![0; 64 * words] }
    }

    /// `home` is the box's square and all the free floor that is joined to it, and `reach` is the
    /// part of that where the keeper is. The box keeps to `allowed`.
    pub fn explore<const N: usize>(
        &mut self,
        floor: &Floor<N>,
        way: Way,
        origin: Bit,
        [home, reach, allowed]: [Bits<N>; 3],
    ) {
        self.stops.drain(..).for_each(|stop| self.sides_seen[stop.at as usize] = 0);
        let (sides, allowed, whole) = (floor.sides_in(origin, &reach), allowed & home, home.len() as u16 - 1);
        self.stops.push(Stop {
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
        while let Some(&from) = self.stops.get(head) {
            for side in (0..4).filter(|side| from.sides >> side & 1 == 1) {
                let at = floor.next(from.at.into(), if way == Way::Push { side ^ 2 } else { side });
                let keeper = floor.next(at, side);
                if !allowed.has(at) || self.sides_seen[at] >> side & 1 == 1 || !home.has(keeper) {
                    continue;
                }
                let (joined, groups) = floor.ring(at, &home);
                let (mut sides, mut area, mut parts) = (joined[side], whole, 1);
                // Only where the squares round the box do not settle it is the floor flooded.
                if groups > 1 {
                    let open = home.toggled(at);
                    let around = floor.beside(Bits::of(at)) & open;
                    let own = Bits::of(keeper).flood_until(&open, floor.pitch, |own| !(around - *own).any());
                    (sides, area) = (
                        floor.sides_in(at, &own),
                        if (around - own).any() { own.len() as u16 } else { whole },
                    );
                    parts += match (area == whole, groups) {
                        (true, _) => 0,
                        (false, 2) => 1,
                        (false, _) => floor.regions(open - own).count() as u8,
                    };
                }
                self.sides_seen[at] |= sides;
                self.stops.push(Stop {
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
