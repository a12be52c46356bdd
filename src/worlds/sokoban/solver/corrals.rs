//! Corrals: parts of the floor that boxes fence off from the keeper.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bits::Bits;
use super::floor::{Board, Floor, Way};
use super::freeze::Freeze;

const MOST_REMEMBERED: usize = 1 << 19;

pub struct Corrals<const N: usize> {
    live: Bits<N>,
    freeze: Freeze<N>,
    /// Whether these boxes, alone on the floor, are known to be lost.
    verdicts: FxHashMap<Board<N>, bool>,
    seen: FxHashSet<Board<N>>,
    waiting: Vec<Board<N>>,
    /// Positions looked at so far.
    pub work: u64,
}

impl<const N: usize> Corrals<N> {
    pub fn new(floor: &Floor<N>, live: Bits<N>) -> Self {
        Self { live, freeze: Freeze::new(floor, live), verdicts: FxHashMap::default(), seen: FxHashSet::default(), waiting: Vec::new(), work: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.verdicts.capacity() * (size_of::<Board<N>>() + 9)
    }

    /// Whether a corral that touches `near` can never be put right. Each is tried alone, and then
    /// with the corrals and boxes that adjoin it.
    pub fn is_lost(&mut self, floor: &Floor<N>, board: &Board<N>, reach: Bits<N>, near: Bits<N>) -> bool {
        let (shut, mut tried) = (floor.squares - board.boxes - reach, Bits::NONE);
        for corral in floor.regions(shut).filter(|&corral| (corral & near).any()) {
            let fence = floor.beside(corral) & board.boxes;
            let leaning = fence | floor.beside(fence) & board.boxes;
            let all = corral.flood(&(shut | board.boxes), floor.pitch);
            for (boxes, most) in [(fence, super::knob(0, 60)), (leaning, super::knob(1, 60)), (all & board.boxes, super::knob(2, 30))] {
                if std::mem::replace(&mut tried, boxes) != boxes && self.is_lost_alone(floor, Board { boxes, ..*board }, most) {
                    return true;
                }
            }
        }
        false
    }

    /// Takes the other boxes away, and any that is pushed clear, and looks for a way to open the
    /// floor or to bring these to goals. Fewer boxes are never harder, so failure is proof.
    fn is_lost_alone(&mut self, floor: &Floor<N>, board: Board<N>, most: usize) -> bool {
        let reach = floor.reach(&board);
        let start = Board { keeper: reach.first().unwrap_or(0), ..board };
        if let Some(&verdict) = self.verdicts.get(&start) {
            return verdict;
        }
        if self.verdicts.len() * N > MOST_REMEMBERED * 4 {
            self.verdicts.clear();
        }
        let shut = floor.squares - board.boxes - reach;
        let zone = shut | board.boxes | floor.beside(board.boxes);
        self.seen.clear();
        self.waiting.clear();
        self.waiting.push(start);
        let is_lost = loop {
            let Some(board) = self.waiting.pop() else { break true };
            let reach = floor.reach(&board);
            let board = Board { keeper: reach.first().unwrap_or(0), ..board };
            if !self.seen.insert(board) || self.verdicts.get(&board) == Some(&true) {
                continue;
            }
            self.work += 1;
            let closed = floor.squares - board.boxes - reach;
            if !(board.boxes - floor.goals).any() || !closed.any() || self.seen.len() > most {
                break false;
            }
            // Pushes into the corral go on the stack last, since they are the likeliest to open it.
            for (onto, step) in [self.live - closed, self.live & closed].into_iter().flat_map(|onto| floor.steps.map(|step| (onto, step))) {
                for from in (board.boxes & reach.shifted(step) & (onto - board.boxes).shifted(-step)).iter() {
                    let boxes = board.boxes.toggled(from).toggled(from.wrapping_add_signed(step));
                    if !(self.freeze.frozen(boxes) - floor.goals).any() {
                        self.waiting.push(Board { boxes: boxes & zone, keeper: from });
                    }
                }
            }
        };
        if is_lost {
            self.verdicts.extend(self.seen.iter().map(|&board| (board, true)));
        }
        self.verdicts.insert(start, is_lost);
        is_lost
    }

    /// If some corral must be opened sooner or later, its fence can only be pushed inward, and all
    /// those pushes can be made now, then one of them may as well come first. Returns that fence.
    pub fn urgent_fence(&self, floor: &Floor<N>, boxes: Bits<N>, reach: Bits<N>) -> Option<Bits<N>> {
        let shut = floor.squares - boxes - reach;
        let urgent = |mut corral: Bits<N>| loop {
            let fence = floor.beside(corral) & boxes;
            // Until a box of the fence moves, the keeper stays outside it.
            let (standing, landing) = (floor.squares - corral - fence, self.live - fence);
            let mut hindrance = Bits::NONE;
            for step in floor.steps {
                let pushable = fence & standing.shifted(step) & landing.shifted(-step);
                let (outward, unready) = (pushable.shifted(step) - corral, pushable.shifted(-step) - reach);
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
            corral = corral | Some(more).filter(Bits::any)?;
        };
        floor.regions(shut).filter_map(urgent).min_by_key(|&fence| (floor.movable(Way::Push, boxes, reach, self.live) & fence).len())
    }
}
