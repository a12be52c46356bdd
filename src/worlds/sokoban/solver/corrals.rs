//! Corrals: parts of the floor that boxes fence off from the keeper.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bits::Bits;
use super::floor::{Board, Floor, Way};
use super::freeze::Freeze;

const MOST_REMEMBERED: usize = 1 << 19;
const MOST_POSITIONS: u16 = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Lost,
    Open,
    /// A search of `limit` positions did not tell. One that is asked for often is searched deeper.
    Unknown {
        limit: u16,
        asked: u16,
    },
}

pub struct Corrals<const N: usize> {
    /// Looks only for closed diagonals. On a crowded floor the other tests take most of the time.
    pub is_hasty: bool,
    way: Way,
    targets: Bits<N>,
    live: Bits<N>,
    freeze: Freeze<N>,
    /// For some boxes alone on the floor.
    verdicts: FxHashMap<Board<N>, Verdict>,
    seen: FxHashSet<Board<N>>,
    waiting: Vec<Board<N>>,
}

/// The squares along both sides and at both ends of a diagonal of shut squares, if a corral of one
/// square is part of one. Boxes that close such a diagonal freeze whichever of them is pushed in.
fn diagonal_fence<const N: usize>(
    floor: &Floor<N>,
    corral: Bits<N>,
    shut: Bits<N>,
    lean: isize,
) -> Option<Bits<N>> {
    let (first, step) = (corral.first().filter(|_| corral.len() == 1)?, floor.pitch as isize + lean);
    let (mut line, mut ends) = (corral, Bits::NONE);
    for step in [step, -step] {
        let mut at = first.wrapping_add_signed(step);
        while shut.has(at) {
            (line, at) = (line.toggled(at), at.wrapping_add_signed(step));
        }
        ends = ends | floor.squares.has(at).then_some(at).into_iter().collect();
    }
    (line != corral).then(|| floor.beside(line) | ends)
}

impl<const N: usize> Corrals<N> {
    pub fn new(floor: &Floor<N>, way: Way, targets: Bits<N>, live: Bits<N>) -> Self {
        let (verdicts, seen, waiting) = Default::default();
        Self {
            is_hasty: false,
            way,
            targets,
            live,
            freeze: Freeze::new(floor, way, live),
            verdicts,
            seen,
            waiting,
        }
    }

    pub fn bytes(&self) -> usize {
        self.verdicts.capacity() * (size_of::<Board<N>>() + 9)
    }

    /// Whether a corral that touches `near` can never be put right. Each is tried alone, and then
    /// with the corrals and boxes that adjoin it.
    pub fn is_lost(&mut self, floor: &Floor<N>, board: &Board<N>, reach: Bits<N>, near: Bits<N>) -> bool {
        let (shut, mut tried) = (floor.squares - board.boxes - reach, Bits::NONE);
        for corral in floor.regions_at(shut, near) {
            let fence = floor.beside(corral) & board.boxes;
            let leaning = fence | floor.beside(fence) & board.boxes;
            let all = if self.is_hasty { fence } else { corral.flood(&(shut | board.boxes), floor.pitch) };
            let diagonals = [-1, 1]
                .into_iter()
                .filter_map(|lean| Some((diagonal_fence(floor, corral, shut, lean)? & board.boxes, 20)));
            let others = [(fence, 40), (leaning, 40), (all & board.boxes, 20)]
                .into_iter()
                .take(if self.is_hasty { 0 } else { 3 });
            for (boxes, most) in diagonals.chain(others) {
                if std::mem::replace(&mut tried, boxes) != boxes
                    && self.is_lost_alone(floor, Board { boxes, ..*board }, most)
                {
                    return true;
                }
            }
        }
        false
    }

    /// Takes the other boxes away, and any that is pushed clear, and looks for a way to open the
    /// floor or to bring these to goals. Fewer boxes are never harder, so failure is proof.
    fn is_lost_alone(&mut self, floor: &Floor<N>, board: Board<N>, mut limit: u16) -> bool {
        let reach = floor.reach(&board);
        let start = Board { keeper: reach.first().unwrap_or(0), ..board };
        match self.verdicts.get_mut(&start) {
            Some(Verdict::Unknown { limit: tried, asked }) if *tried < MOST_POSITIONS => {
                *asked += 1;
                if *asked < *tried {
                    return false;
                }
                limit = 4 * *tried;
            }
            Some(verdict) => return *verdict == Verdict::Lost,
            None => {}
        }
        if self.verdicts.len() * N > MOST_REMEMBERED * 4 {
            self.verdicts.clear();
        }
        let shut = floor.squares - board.boxes - reach;
        let zone = shut | board.boxes | floor.beside(board.boxes);
        self.seen.clear();
        self.waiting.clear();
        self.waiting.push(start);
        let verdict = loop {
            let Some(board) = self.waiting.pop() else { break Verdict::Lost };
            let reach = floor.reach(&board);
            let board = Board { keeper: reach.first().unwrap_or(0), ..board };
            let known = self.verdicts.get(&board).copied();
            if known == Some(Verdict::Lost) || !self.seen.insert(board) {
                continue;
            }
            let closed = floor.squares - board.boxes - reach;
            if known == Some(Verdict::Open) || !(board.boxes - self.targets).any() || !closed.any() {
                break Verdict::Open;
            } else if self.seen.len() > limit.into() {
                break Verdict::Unknown { limit, asked: 0 };
            }
            // Moves of the fence go on the stack last, since they are the likeliest to open it.
            let fence = floor.beside(closed) & board.boxes;
            for (tried, step) in [board.boxes - fence, fence]
                .into_iter()
                .flat_map(|tried| floor.steps.map(|step| (tried, step)))
            {
                for from in floor.movable_by(step, self.way, tried, reach, self.live - board.boxes).iter() {
                    let (boxes, keeper) = (
                        board.boxes.toggled(from).toggled(from.wrapping_add_signed(step)),
                        self.way.keeper_after(from, step),
                    );
                    if !(self.freeze.frozen(boxes) - self.targets).any() {
                        self.waiting.push(Board { boxes: boxes & zone, keeper });
                    }
                }
            }
        };
        if verdict == Verdict::Lost {
            self.verdicts.extend(self.seen.iter().map(|&board| (board, verdict)));
        }
        self.verdicts.insert(start, verdict);
        verdict == Verdict::Lost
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
        let movable = floor.movable(Way::Push, boxes, reach, self.live);
        floor
            .regions_at(shut, floor.beside(movable))
            .filter_map(urgent)
            .min_by_key(|&fence| (movable & fence).len())
    }
}
