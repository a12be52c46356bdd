//! Feature-space search over macro moves, forward or backward.
//!
//! It keeps every move that is not proved useless, so if it runs out of them the level is unsolvable.

use super::advisors::{ADVISORS, Outlook};
use super::bits::{Bit, Bits};
use super::cells::{Cells, Features};
use super::deadlocks::Deadlocks;
use super::floor::{Board, Floor, Way};
use super::guide::Guide;
use super::hotspots::Hotspots;
use super::macro_moves::MacroMoves;
use crate::search::IdTable;
use crate::worlds::sokoban::positions::Deadlock;

/// How the moves in a cell are ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// By how often their path went against the advisors.
    Advised,
    /// By the pushes left and the state of the floor, with a bonus for a box on new ground.
    Greedy,
}

pub struct Node<const N: usize> {
    /// Its keeper is the first square of his region.
    pub board: Board<N>,
    pub parent: Option<u32>,
    pub deadlock: Option<Deadlock>,
    weight: u32,
    /// The end of its run of `moves`.
    last_move: u32,
}

#[derive(Clone, Copy)]
struct Move {
    rank: u64,
    from: u16,
    to: u16,
    keeper: u16,
    weight: u16,
}

pub enum Step {
    Going,
    /// A new position that is not known to be lost.
    Reached(u32),
    Exhausted,
}

pub struct FeatureSearch<const N: usize> {
    pub way: Way,
    temper: Temper,
    guide: Guide<N>,
    pub deadlocks: Deadlocks<N>,
    hotspots: Hotspots<N>,
    pub nodes: Vec<Node<N>>,
    seen: IdTable,
    /// Each node's moves, best first. The queue holds only the first that is untried.
    moves: Vec<Move>,
    queue: Cells<(u32, u64, u32, u32)>,
    roots: Vec<Board<N>>,
    macros: MacroMoves,
    outlooks: Vec<Outlook>,
    /// For each count of boxes packed, how often a box has been moved to each square.
    visits: Vec<Vec<u16>>,
    pub packed: u16,
}

impl<const N: usize> FeatureSearch<N> {
    pub fn new(floor: &Floor<N>, start: Board<N>, way: Way, guide: Guide<N>, temper: Temper) -> Self {
        let solved = |region: Bits<N>| Board { boxes: floor.goals, keeper: region.first().unwrap_or(0) };
        let (targets, roots) = match way {
            Way::Push => (floor.goals, vec![start]),
            Way::Pull => (start.boxes, floor.regions(floor.squares - floor.goals).map(solved).collect()),
        };
        let deadlocks = Deadlocks::new(floor, way, targets);
        let hotspots = Hotspots::new(floor, way, targets, deadlocks.live);
        let (nodes, seen, moves, outlooks, visits) = Default::default();
        Self { way, temper, guide, deadlocks, hotspots, nodes, seen, moves, queue: Cells::new(), roots, macros: MacroMoves::new(N), outlooks, visits, packed: 0 }
    }

    pub fn frontier(&self) -> usize {
        self.queue.len
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice()) + size_of_val(self.moves.as_slice()) + self.seen.bytes() + 48 * self.queue.len + self.deadlocks.corrals.bytes()
    }

    /// Tries one move.
    pub fn step(&mut self, floor: &Floor<N>) -> Step {
        if let Some(root) = self.roots.pop() {
            return self.visit(floor, root, None, floor.squares, (0, Features::MAX));
        }
        let Some((cell, (_, _, parent, index))) = self.queue.pop() else { return Step::Exhausted };
        self.enqueue(cell, parent, index + 1);
        let (node, Move { from, to, keeper, weight, .. }) = (&self.nodes[parent as usize], self.moves[index as usize]);
        let board = Board { boxes: node.board.boxes.toggled(from.into()).toggled(to.into()), keeper: keeper.into() };
        let near = floor.beside(floor.beside(Bits::of(to.into())) | Bits::of(to.into()));
        self.visit(floor, board, Some(parent), near, (node.weight + u32::from(weight), cell))
    }

    fn enqueue(&mut self, cell: Features, id: u32, index: u32) {
        let node = &self.nodes[id as usize];
        if index < node.last_move {
            let next = self.moves[index as usize];
            let weight = if self.temper == Temper::Advised { node.weight + u32::from(next.weight) } else { 0 };
            self.queue.push(cell, (weight, next.rank, id, index));
        }
    }

    fn visit(&mut self, floor: &Floor<N>, board: Board<N>, parent: Option<u32>, near: Bits<N>, (weight, cell): (u32, Features)) -> Step {
        let (reach, id) = (floor.reach(&board), self.nodes.len() as u32);
        let (moved, board) = (parent.and_then(|parent| (board.boxes - self.nodes[parent as usize].board.boxes).first()), Board { keeper: reach.first().unwrap_or(0), ..board });
        if self.seen.find(board, |id| self.nodes[id as usize].board == board).is_some() {
            return Step::Going;
        }
        self.seen.put(board, id, |_| false);
        let deadlock = self.deadlocks.find(floor, &board, reach, near);
        self.nodes.push(Node { board, parent, deadlock, weight, last_move: 0 });
        if deadlock.is_some() {
            return Step::Going;
        }
        let first = self.moves.len();
        let outlook = self.list_moves(floor, board.boxes, reach, moved);
        self.nodes[id as usize].last_move = self.moves.len() as u32;
        self.packed = self.packed.max(outlook.appraisal.packed);
        // A setback stays in the best cell that its path has reached, and competes there.
        self.enqueue(if self.temper == Temper::Advised || super::knob(4, 0) == 1 { cell.min(self.cell(&outlook)) } else { self.cell(&outlook) }, id, first as u32);
        Step::Reached(id)
    }

    fn cell(&self, outlook: &Outlook) -> Features {
        let (unpacked, astray) = (u64::from(u16::MAX - outlook.appraisal.packed), u64::from(outlook.appraisal.astray));
        let (regions, blocked) = (u64::from(outlook.regions), u64::from(outlook.blocked) * super::knob(5, 1) as u64);
        match self.temper {
            Temper::Advised if super::knob(6, 0) == 0 => astray << 48 | unpacked << 32 | regions << 16 | blocked,
            Temper::Advised => unpacked << 48 | astray << 32 | regions << 16 | blocked,
            Temper::Greedy => unpacked << 48 | regions << 16,
        }
    }

    fn rank(&self, outlook: &Outlook, visits: u16, pushes: u16) -> u64 {
        let Outlook { appraisal, regions, blocked, heat, .. } = *outlook;
        match self.temper {
            Temper::Advised => {
                let fields = [(appraisal.astray.into(), 7), (1023 - u32::from(appraisal.packed.min(1023)), 10), (regions.into(), 7), (blocked.into(), 7), (heat, 11), (appraisal.distance, 15), (pushes.into(), 7)];
                fields.into_iter().fold(0, |rank, (value, bits): (u32, u32)| rank << bits | u64::from(value.min((1 << bits) - 1)))
            }
            Temper::Greedy => {
                let staleness = u64::from(u16::BITS - visits.leading_zeros());
                let unpacked = 1024 - u64::from(appraisal.packed.min(1024));
                u64::from(appraisal.distance) * super::knob(7, 1) as u64 + super::knob(8, 4) as u64 * u64::from(regions) + super::knob(9, 2) as u64 * staleness + super::knob(10, 2) as u64 * (unpacked + u64::from(appraisal.astray))
            }
        }
    }

    /// Adds a position's moves to `moves`, weighed and in order, and returns its own outlook.
    fn list_moves(&mut self, floor: &Floor<N>, boxes: Bits<N>, reach: Bits<N>, moved: Option<Bit>) -> Outlook {
        let (live, first) = (self.deadlocks.live, self.moves.len());
        let corrals: Vec<Bits<N>> = floor.regions(floor.squares - boxes - reach).collect();
        let before = Outlook {
            appraisal: self.guide.focus(boxes),
            regions: corrals.len() as u16 + 1,
            blocked: (boxes & self.hotspots.narrows).len() as u16,
            heat: boxes.iter().map(|bit| u32::from(self.hotspots.heat[bit])).sum(),
            area: reach.len() as u16,
        };
        let level = usize::from(before.appraisal.packed);
        self.visits.resize_with(self.visits.len().max(level + 1), || vec![0; 64 * N]);
        moved.into_iter().for_each(|bit| self.visits[level][bit] = self.visits[level][bit].saturating_add(1));
        let urgent = (self.way == Way::Push && !corrals.is_empty()).then(|| self.deadlocks.corrals.urgent_fence(floor, boxes, reach)).flatten();
        self.outlooks.clear();
        for from in (floor.movable(self.way, boxes, reach, live) & urgent.unwrap_or(boxes)).iter() {
            let touched = corrals.iter().filter(|corral| floor.sides_in(from, corral) != 0);
            let (home, others) = touched.fold((reach.toggled(from), corrals.len() as u16), |(home, others), &corral| (home | corral, others - 1));
            self.macros.explore(floor, self.way, from, [home, reach, live]);
            let (rest, price, Hotspots { narrows, heat }) = (boxes.toggled(from), self.guide.price(from), &self.hotspots);
            for stop in &self.macros.stops[1..] {
                let (to, boxes) = (usize::from(stop.at), rest.toggled(stop.at.into()));
                if self.deadlocks.is_frozen(boxes) {
                    continue;
                }
                let after = Outlook {
                    appraisal: self.guide.appraise(before.appraisal, boxes, (from, price), to),
                    regions: others + u16::from(stop.parts),
                    blocked: before.blocked + u16::from(narrows.has(to)) - u16::from(narrows.has(from)),
                    heat: before.heat + u32::from(heat[to]) - u32::from(heat[from]),
                    area: stop.area,
                };
                self.moves.push(Move { rank: self.rank(&after, self.visits[level][to], stop.pushes), from: from as u16, to: stop.at, keeper: stop.keeper, weight: 1 });
                self.outlooks.push(after);
            }
        }
        let moves = &mut self.moves[first..];
        for (_, advisor) in ADVISORS.iter().enumerate().filter(|(index, _)| self.temper == Temper::Advised && super::knob(11, 127) >> index & 1 == 1) {
            let gains = self.outlooks.iter().zip(moves.iter_mut()).map(|(after, step)| (advisor(&before, after), step));
            if let Some((_, step)) = gains.filter(|(gain, _)| *gain > 0).min_by_key(|(gain, step)| (-gain, step.rank)) {
                step.weight = 0;
            }
        }
        moves.sort_unstable_by_key(|step| (step.weight, step.rank));
        before
    }

    /// The positions from the root to a node.
    pub fn path(&self, id: u32) -> Vec<Board<N>> {
        let mut path: Vec<Board<N>> = std::iter::successors(Some(id), |&id| self.nodes[id as usize].parent).map(|id| self.nodes[id as usize].board).collect();
        path.reverse();
        path
    }
}
