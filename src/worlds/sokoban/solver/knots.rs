//! Knots: boxes that fence nothing off, and yet cannot get past each other.

use super::bits::{Bit, Bits};
use super::floor::{BitBoard, Floor};
use super::proofs::{Effort, Prover, Task};

const MOST_BOXES: usize = 5;
const MOST_STEPS: usize = 4;

/// Whether the box on `centre` and its nearest neighbours are lost.
pub fn is_lost<const N: usize>(
    floor: &Floor<N>,
    prover: &mut Prover<N>,
    board: &BitBoard<N>,
    centre: Bit,
) -> bool {
    let rings = std::iter::successors(Some(Bits::of(centre)), |&near| Some(floor.grown(near, 1)));
    let groups = rings.take(MOST_STEPS + 1).map(|near| near & board.boxes);
    let boxes = groups
        .take_while(|boxes| boxes.len() <= MOST_BOXES)
        .last()
        .unwrap_or(Bits::NONE);
    if boxes.len() <= 2 {
        return false;
    }
    // Most groups are met once or twice, and are not worth a search.
    prover.is_lost(
        floor,
        BitBoard { boxes, ..*board },
        Task::Part,
        Effort::After(12),
    )
}
