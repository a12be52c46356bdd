//! Squares on which a box is in the way of the keeper or of other boxes.

use super::bits::Bits;
use super::distances::Distances;
use super::floor::{Floor, Mode};

/// On a larger floor, finding the hot squares would take longer than it saves.
const MOST_SQUARES: usize = 500;

/// How much a box on each square is in the way.
pub struct Hotspots<const N: usize> {
    /// Doorways and corridors.
    pub narrows: Bits<N>,
    /// For each square, how many others would be cut off from the targets if it were a wall.
    pub heat: Vec<u16>,
}

impl<const N: usize> Hotspots<N> {
    pub fn none() -> Self {
        Self {
            narrows: Bits::NONE,
            heat: vec![0; 64 * N],
        }
    }

    pub fn new(floor: &Floor<N>, mode: Mode, targets: Bits<N>, live: Bits<N>) -> Self {
        let narrows = (live - targets)
            .iter()
            .filter(|&bit| floor.ring(bit, &floor.squares).1 > 1)
            .collect();
        let mut heat = vec![0; 64 * N];
        if (65..MOST_SQUARES).contains(&floor.squares.len()) {
            for bit in (live - targets).iter() {
                let walled: Distances<N> = Distances::new(floor, floor.squares.toggled(bit));
                let cut_off: Bits<N> = live.toggled(bit) - walled.sources(mode, targets);
                heat[bit] = cut_off.len() as u16;
            }
        }
        Self { narrows, heat }
    }
}
