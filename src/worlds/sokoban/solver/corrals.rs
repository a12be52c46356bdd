//! Corrals: parts of the floor that boxes fence off from the keeper.

use super::bits::{Bit, Bits};
use super::floor::{BitBoard, Floor, Mode};
use super::proofs::{Effort, Prover, Task};

/// More boxes than this seldom stand the same way twice, so their proof waits until they do.
const FEW: usize = 5;

/// The squares along both sides and at both ends of a diagonal of shut squares, if a corral of one
/// square is part of one. Boxes that close such a diagonal freeze whichever of them is pushed in.
fn diagonal_fence<const N: usize>(
    floor: &Floor<N>,
    corral: Bits<N>,
    shut: Bits<N>,
    lean: isize,
) -> Option<Bits<N>> {
    let first: Bit = corral.first().filter(|_| corral.len() == 1)?;
    let step: isize = floor.pitch as isize + lean;
    let mut line: Bits<N> = corral;
    let mut ends: Bits<N> = Bits::NONE;
    for step in [step, -step] {
        let mut at = first.wrapping_add_signed(step);
        while shut.has(at) {
            line = line.toggled(at);
            at = at.wrapping_add_signed(step);
        }
        if floor.squares.has(at) {
            ends = ends | Bits::of(at);
        }
    }
    (line != corral).then(|| floor.beside(line) | ends)
}

/// Whether a corral that touches `near` can never be put right. Each is tried alone, and then
/// with the corrals and boxes that adjoin it.
pub fn is_lost<const N: usize>(
    floor: &Floor<N>,
    prover: &mut Prover<N>,
    board: &BitBoard<N>,
    reach: Bits<N>,
    near: Bits<N>,
) -> bool {
    let shut: Bits<N> = floor.squares - board.boxes - reach;
    let mut tried: Bits<N> = Bits::NONE;
    for corral in floor.regions_at(shut, near) {
        let fence = floor.beside(corral) & board.boxes;
        let leaning: Bits<N> = fence | floor.beside(fence);
        let all: Bits<N> = corral.flood(&(shut | board.boxes), floor.pitch);
        let diagonals = [-1, 1]
            .into_iter()
            .filter_map(|lean| diagonal_fence(floor, corral, shut, lean));
        let diagonals = diagonals.map(|squares| (squares & board.boxes, Effort::Positions(20)));
        let others = [fence, leaning, all].map(|squares| match squares & board.boxes {
            boxes if boxes.len() <= FEW => (boxes, Effort::Positions(40)),
            boxes => (boxes, Effort::After(10)),
        });
        for (boxes, effort) in diagonals.chain(others) {
            if boxes == tried {
                continue;
            }
            tried = boxes;
            let is_lost: bool =
                prover.is_lost(floor, BitBoard { boxes, ..*board }, Task::Open, effort);
            if is_lost {
                return true;
            }
        }
    }
    false
}

/// If some corral must be opened sooner or later, its fence can only be pushed inward, and all
/// those pushes can be made now, then one of them may as well come first. Returns that fence.
pub fn urgent_fence<const N: usize>(
    floor: &Floor<N>,
    live: Bits<N>,
    boxes: Bits<N>,
    reach: Bits<N>,
) -> Option<Bits<N>> {
    let shut = floor.squares - boxes - reach;
    let urgent = |mut corral: Bits<N>| loop {
        let fence = floor.beside(corral) & boxes;
        // Until a box of the fence moves, the keeper stays outside it.
        let standing: Bits<N> = floor.squares - corral - fence;
        let landing: Bits<N> = live - fence;
        let mut hindrance = Bits::NONE;
        for step in floor.steps {
            let pushable = fence & standing.shifted(step) & landing.shifted(-step);
            let outward: Bits<N> = pushable.shifted(step) - corral;
            let unready: Bits<N> = pushable.shifted(-step) - reach;
            if (outward - unready.shifted(step).shifted(step) - shut).any() {
                return None;
            }
            hindrance = hindrance | outward | unready;
        }
        if !hindrance.any() {
            return ((fence - floor.goals).any() || (corral & floor.goals).any()).then_some(fence);
        }
        // What hinders it may be a corral next door, and the two may be urgent together.
        let more = (hindrance & shut).flood(&shut, floor.pitch) - corral;
        if !more.any() {
            return None;
        }
        corral = corral | more;
    };
    let movable = floor.movable(Mode::Push, boxes, reach, live);
    floor
        .regions_at(shut, floor.beside(movable))
        .filter_map(urgent)
        .min_by_key(|&fence| (movable & fence).len())
}
