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
use super::style::Style;
use crate::search::IdTable;
use crate::worlds::sokoban::positions::Deadlock;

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

const SECOND_THOUGHTS: usize = 4;
/// The weight of a move that need not be tried.
const USELESS: u16 = u16::MAX;

impl Move {
    /// The position after it, and the squares round the box that moved.
    fn made<const N: usize>(self, floor: &Floor<N>, boxes: Bits<N>) -> (Board<N>, Bits<N>) {
        let to = Bits::of(self.to.into());
        (
            Board { boxes: boxes.toggled(self.from.into()) ^ to, keeper: self.keeper.into() },
            floor.beside(floor.beside(to) | to),
        )
    }
}

pub enum Step {
    Going,
    /// A new position that is not known to be lost.
    Reached(u32),
    Exhausted,
}

pub struct FeatureSearch<const N: usize> {
    pub way: Way,
    style: Style,
    guide: Guide<N>,
    pub deadlocks: Deadlocks<N>,
    hotspots: Hotspots<N>,
    /// Those of earlier runs stay, since a search the other way may yet meet one.
    pub nodes: Vec<Node<N>>,
    first_of_run: u32,
    seen: IdTable,
    /// Each node's moves, best first. The queue holds only the first that is untried.
    moves: Vec<Move>,
    queue: Cells<(u32, u64, u32, u32)>,
    roots: Vec<Board<N>>,
    /// What the run has yet to start from, each with the node that leads to it.
    seeds: Vec<(Board<N>, Option<u32>)>,
    macros: MacroMoves,
    outlooks: Vec<Outlook>,
    /// For each count of boxes packed, how often a box has been moved to each square.
    visits: Vec<Vec<u16>>,
    best: Option<((Features, u32), u32)>,
}

impl<const N: usize> FeatureSearch<N> {
    pub fn new(floor: &Floor<N>, start: Board<N>, way: Way) -> Self {
        let solved = |region: Bits<N>| Board { boxes: floor.goals, keeper: region.first().unwrap_or(0) };
        let (targets, roots) = match way {
            Way::Push => (floor.goals, vec![start]),
            Way::Pull => (start.boxes, floor.regions(floor.squares - floor.goals).map(solved).collect()),
        };
        let deadlocks = Deadlocks::new(floor, way, targets);
        let hotspots = Hotspots::new(floor, way, targets, deadlocks.live);
        let (nodes, seen, moves, outlooks, visits, seeds, best) = Default::default();
        let (style, guide, queue, macros) =
            (Style::GREEDY, Guide::by_plan(Vec::new()), Cells::new(), MacroMoves::new(N));
        Self {
            way,
            style,
            guide,
            deadlocks,
            hotspots,
            nodes,
            first_of_run: 0,
            seen,
            moves,
            queue,
            roots,
            seeds,
            macros,
            outlooks,
            visits,
            best,
        }
    }

    /// Begins a run. If it `goes_on`, the last run's best position is one more place to start from.
    pub fn restart(&mut self, guide: Guide<N>, style: Style, goes_on: bool) {
        let onward =
            self.best.take().filter(|_| goes_on).map(|(_, id)| (self.nodes[id as usize].board, Some(id)));
        self.seeds = onward.into_iter().chain(self.roots.iter().map(|&root| (root, None))).collect();
        (self.guide, self.style, self.first_of_run) = (guide, style, self.nodes.len() as u32);
        (self.seen, self.queue, self.visits) = (IdTable::default(), Cells::new(), Vec::new());
        self.moves.clear();
    }

    pub fn best(&self) -> Option<Board<N>> {
        self.best.map(|(_, id)| self.nodes[id as usize].board)
    }

    /// The way to the best position of this run.
    pub fn best_path(&self) -> Vec<Board<N>> {
        self.best.map(|(_, id)| self.path(id)).unwrap_or_default()
    }

    /// The nodes of this run, each with its parent's index among them.
    pub fn present_run(&self) -> impl Iterator<Item = (&Node<N>, Option<u32>)> {
        self.nodes[self.first_of_run as usize..]
            .iter()
            .map(|node| (node, node.parent.and_then(|parent| parent.checked_sub(self.first_of_run))))
    }

    pub fn frontier(&self) -> usize {
        self.queue.len
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice())
            + self.moves.capacity() * size_of::<Move>()
            + self.seen.bytes()
            + 48 * self.queue.len
            + self.deadlocks.corrals.bytes()
    }

    /// Tries one move.
    pub fn step(&mut self, floor: &Floor<N>) -> Step {
        if let Some((board, parent)) = self.seeds.pop() {
            return self.visit(floor, board, parent, floor.squares, (0, Features::MAX));
        }
        let Some((cell, (_, _, parent, index))) = self.queue.pop() else { return Step::Exhausted };
        self.enqueue(cell, parent, index + 1);
        let (node, step) = (&self.nodes[parent as usize], self.moves[index as usize]);
        let (board, near) = step.made(floor, node.board.boxes);
        self.visit(floor, board, Some(parent), near, (node.weight + u32::from(step.weight), cell))
    }

    fn enqueue(&mut self, cell: Features, id: u32, index: u32) {
        let node = &self.nodes[id as usize];
        if index < node.last_move && self.moves[index as usize].weight != USELESS {
            let next = self.moves[index as usize];
            let weight = if self.style.advisors != 0 { node.weight + u32::from(next.weight) } else { 0 };
            self.queue.push(cell, (weight, next.rank, id, index));
        }
    }

    fn visit(
        &mut self,
        floor: &Floor<N>,
        board: Board<N>,
        parent: Option<u32>,
        near: Bits<N>,
        (weight, cell): (u32, Features),
    ) -> Step {
        let (reach, id) = (floor.reach(&board), self.nodes.len() as u32);
        let (moved, board) = (
            parent.and_then(|parent| (board.boxes - self.nodes[parent as usize].board.boxes).first()),
            Board { keeper: reach.first().unwrap_or(0), ..board },
        );
        if self.has_seen(board) {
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
        let own_cell = self.style.cell(&outlook);
        self.best = self.best.into_iter().chain([((own_cell, outlook.appraisal.distance), id)]).min();
        self.enqueue(if self.style.keeps_setbacks { cell.min(own_cell) } else { own_cell }, id, first as u32);
        Step::Reached(id)
    }

    /// Adds a position's moves to `moves`, weighed and in order, and returns its own outlook.
    fn list_moves(
        &mut self,
        floor: &Floor<N>,
        boxes: Bits<N>,
        reach: Bits<N>,
        moved: Option<Bit>,
    ) -> Outlook {
        let (live, first) = (self.deadlocks.live, self.moves.len());
        let corrals: Vec<Bits<N>> = floor.regions(floor.squares - boxes - reach).collect();
        let before = Outlook {
            appraisal: self.guide.focus(floor, boxes),
            regions: corrals.len() as u16 + 1,
            blocked: (boxes & self.hotspots.narrows).len() as u16,
            heat: boxes.iter().map(|bit| u32::from(self.hotspots.heat[bit])).sum(),
            area: reach.len() as u16,
        };
        let level = usize::from(before.appraisal.packed);
        self.visits.resize_with(self.visits.len().max(level + 1), || vec![0; 64 * N]);
        moved.into_iter().for_each(|bit| self.visits[level][bit] = self.visits[level][bit].saturating_add(1));
        let urgent = (self.way == Way::Push && !corrals.is_empty())
            .then(|| self.deadlocks.corrals.urgent_fence(floor, boxes, reach))
            .flatten();
        self.outlooks.clear();
        for from in (floor.movable(self.way, boxes, reach, live) & urgent.unwrap_or(boxes)).iter() {
            let touched = corrals.iter().filter(|corral| floor.sides_in(from, corral) != 0);
            let (home, others) = touched
                .fold((reach.toggled(from), corrals.len() as u16), |(home, others), &corral| {
                    (home | corral, others - 1)
                });
            self.macros.explore(floor, self.way, from, [home, reach, live]);
            let (rest, price, Hotspots { narrows, heat }) =
                (boxes.toggled(from), self.guide.price(from), &self.hotspots);
            for stop in &self.macros.stops[1..] {
                let (to, boxes) = (usize::from(stop.at), rest.toggled(stop.at.into()));
                if self.deadlocks.is_frozen(boxes) {
                    continue;
                }
                let after = Outlook {
                    appraisal: self.guide.appraise(floor, before.appraisal, boxes, (from, price), to),
                    regions: others + u16::from(stop.parts),
                    blocked: before.blocked + u16::from(narrows.has(to)) - u16::from(narrows.has(from)),
                    heat: before.heat + u32::from(heat[to]) - u32::from(heat[from]),
                    area: stop.area,
                };
                self.moves.push(Move {
                    rank: self.style.rank(&after, self.visits[level][to], stop.pushes),
                    from: from as u16,
                    to: stop.at,
                    keeper: stop.keeper,
                    weight: 1,
                });
                self.outlooks.push(after);
            }
        }
        let heard = self.style.advisors;
        for (_, advisor) in (0..).zip(ADVISORS).filter(|(index, _)| heard >> index & 1 == 1) {
            // An advisor whose move is lost, or has been made before, may think again.
            for _ in 0..SECOND_THOUGHTS {
                let gains =
                    self.outlooks.iter().zip(first..).map(|(after, index)| (advisor(&before, after), index));
                let gains = gains.filter(|&(gain, index)| gain > 0 && self.moves[index].weight != USELESS);
                let Some((_, index)) = gains.min_by_key(|&(gain, index)| (-gain, self.moves[index].rank))
                else {
                    break;
                };
                if self.moves[index].weight == 0 || self.is_promising(floor, boxes, self.moves[index]) {
                    self.moves[index].weight = 0;
                    break;
                }
                self.moves[index].weight = USELESS;
            }
        }
        self.moves[first..].sort_unstable_by_key(|step| (step.weight, step.rank));
        before
    }

    fn is_promising(&mut self, floor: &Floor<N>, boxes: Bits<N>, step: Move) -> bool {
        let (board, near) = step.made(floor, boxes);
        let reach = floor.reach(&board);
        let board = Board { keeper: reach.first().unwrap_or(0), ..board };
        !self.has_seen(board) && self.deadlocks.find(floor, &board, reach, near).is_none()
    }

    fn has_seen(&self, board: Board<N>) -> bool {
        self.seen.find(board, |id| self.nodes[id as usize].board == board).is_some()
    }

    /// The positions from the root to a node.
    pub fn path(&self, id: u32) -> Vec<Board<N>> {
        let mut path: Vec<Board<N>> = std::iter::successors(Some(id), |&id| self.nodes[id as usize].parent)
            .map(|id| self.nodes[id as usize].board)
            .collect();
        path.reverse();
        path
    }
}
