//! The packing plan: the order in which to fill the goals, with any parking on the way.
//!
//! It is found backward. From the solved position, boxes are pulled to the squares where boxes
//! start, and each vanishes when it gets there. A box is moved without vanishing only when that helps.

use rustc_hash::FxHashSet;

use super::bits::{Bit, Bits};
use super::cells::Cells;
use super::distances::Distances;
use super::floor::{Board, Floor, Way};
use super::macro_moves::MacroMoves;

const FAR: u16 = 250;

pub struct Stage<const N: usize> {
    /// Where the boxes packed so far stand.
    pub boxes: Bits<N>,
    /// The squares that these boxes, or those of a later stage, cut off from the work still to do.
    pub doomed: Bits<N>,
    /// For each square, the pushes to the place that the next stage fills.
    pub distances: Vec<u16>,
}

/// Where a box may vanish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sinks {
    /// Each starting square takes one box: the nearest that is left, or the farthest.
    Nearest,
    Farthest,
    /// Any starting square takes any number.
    Any,
    /// So do those in the half that is farther from the goals, and no others.
    FarHalf,
}

impl Sinks {
    pub const ALL: [Sinks; 4] = [Sinks::Nearest, Sinks::FarHalf, Sinks::Any, Sinks::Farthest];
}

struct Node<const N: usize> {
    board: Board<N>,
    /// The starting squares that no box has vanished on yet.
    sinks: Bits<N>,
    parent: usize,
    parkings: u32,
}

pub struct Packer<const N: usize> {
    live: Bits<N>,
    rule: Sinks,
    /// Unless it is zero, shuffles the choice between boxes that can vanish.
    salt: u32,
    nodes: Vec<Node<N>>,
    seen: FxHashSet<Board<N>>,
    queue: Cells<(u32, u32, usize)>,
    best: usize,
    macros: MacroMoves,
}

impl<const N: usize> Packer<N> {
    pub fn new(floor: &Floor<N>, start: Board<N>, rule: Sinks, salt: u32) -> Self {
        let (distances, mut sinks) = (Distances::new(floor, floor.squares), start.boxes);
        if rule == Sinks::FarHalf {
            distances.spread(Way::Push, floor.goals, |_, nearer| {
                sinks =
                    Some(sinks - nearer).filter(|left| 2 * left.len() >= start.boxes.len()).unwrap_or(sinks)
            });
        }
        let live = distances.sources(Way::Pull, start.boxes);
        let (nodes, seen, queue, macros) =
            (Vec::new(), FxHashSet::default(), Cells::new(), MacroMoves::new(N));
        let mut packer = Self { live, rule, salt, nodes, seen, queue, best: 0, macros };
        for region in floor.regions(floor.squares - floor.goals) {
            let board = Board { boxes: floor.goals, keeper: region.first().unwrap_or(0) };
            packer.offer(
                Node { board, sinks, parent: usize::MAX, parkings: 0 },
                0,
                (1000 - region.len().min(1000)) as u32,
            );
        }
        packer
    }

    fn offer(&mut self, node: Node<N>, regions: usize, rank: u32) {
        self.queue.push(
            (node.board.boxes.len() << 8 | regions.min(255)) as u64,
            (node.parkings, rank, self.nodes.len()),
        );
        self.nodes.push(node);
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node<N>>() + 16)
    }

    /// Expands one position. False when there is a whole plan, or no hope of one.
    pub fn step(&mut self, floor: &Floor<N>) -> bool {
        let Some((_, (.., id))) = self.queue.pop() else { return false };
        let Node { board, sinks, parkings, .. } = self.nodes[id];
        let reach = floor.reach(&board);
        if !self.seen.insert(Board { keeper: reach.first().unwrap_or(0), ..board }) {
            return true;
        }
        if board.boxes.len() < self.nodes[self.best].board.boxes.len() {
            self.best = id;
        }
        let (free, all_regions) =
            (floor.squares - board.boxes, floor.regions(floor.squares - board.boxes).count());
        let (rule, mut parked, mut has_vanished) = (self.rule, Vec::new(), false);
        for from in (floor.movable(Way::Pull, board.boxes, reach, self.live)
            | board.boxes & sinks & floor.beside(reach))
        .iter()
        {
            let (home, boxes) = (floor.flood(from, free.toggled(from)), board.boxes.toggled(from));
            let others = all_regions - floor.regions(home.toggled(from)).count();
            self.macros.explore(floor, Way::Pull, from, [home, reach, self.live]);
            let stops = &self.macros.stops;
            let sink = stops.iter().filter(|stop| sinks.has(stop.at.into()));
            let pushes = sink.clone().next().map_or(0, |nearest| u32::from(nearest.pushes));
            let sink = sink
                .min_by_key(|stop| {
                    (
                        floor.goals.has(stop.at.into()),
                        if rule == Sinks::Farthest { u16::MAX - stop.pushes } else { 0 },
                    )
                })
                .copied();
            let park = |stop: &super::macro_moves::Stop| {
                (boxes.toggled(stop.at.into()), *stop, others + usize::from(stop.parts))
            };
            parked.extend(
                stops[1..]
                    .iter()
                    .filter(|_| sink.is_none_or(|sink| floor.goals.has(sink.at.into())))
                    .map(park),
            );
            if let Some(sink) = sink {
                // A box that starts on a goal is the last resort, since it says nothing about the way in.
                let is_on_goal = floor.goals.has(sink.at.into());
                has_vanished |= !is_on_goal;
                let sinks = if matches!(rule, Sinks::Nearest | Sinks::Farthest) {
                    sinks.toggled(sink.at.into())
                } else {
                    sinks
                };
                let node = Node { board: Board { boxes, keeper: from }, sinks, parent: id, parkings };
                self.offer(
                    node,
                    0,
                    u32::from(is_on_goal) << 16 | (pushes + ((from as u32).wrapping_mul(self.salt) >> 28)),
                );
            }
        }
        for (boxes, stop, regions) in parked {
            let node = Node {
                board: Board { boxes, keeper: stop.keeper.into() },
                sinks,
                parent: id,
                parkings: parkings + 1 + u32::from(has_vanished),
            };
            self.offer(
                node,
                regions,
                (4000 - u32::from(stop.area)) << 8 | (255 - u32::from(stop.pushes.min(255))),
            );
        }
        board.boxes.any()
    }

    /// The stages of the best plan so far, from the first box packed to the last.
    pub fn plan(&self, floor: &Floor<N>) -> Vec<Stage<N>> {
        stages(
            floor,
            std::iter::successors(self.nodes.get(self.best), |node| self.nodes.get(node.parent))
                .map(|node| node.board.boxes)
                .collect(),
        )
    }
}

/// The plan that fills the goals in the reverse of the order in which a real backward search, with
/// all its boxes in the way, emptied them.
pub fn traced_from<const N: usize>(floor: &Floor<N>, backward: &[Board<N>]) -> Vec<Stage<N>> {
    let filled = |so_far: &mut Bits<N>, board: &Board<N>| {
        Some(*so_far | board.boxes & floor.goals).inspect(|now| *so_far = *now)
    };
    let mut sets: Vec<Bits<N>> =
        backward.iter().rev().scan(Bits::NONE, filled).chain([floor.goals]).collect();
    sets.dedup();
    stages(floor, sets)
}

/// `sets` end with the goals, and each differs from the next by one box.
fn stages<const N: usize>(floor: &Floor<N>, mut sets: Vec<Bits<N>>) -> Vec<Stage<N>> {
    // The boxes that no plan was found for come first, in any order.
    while let Some(bit) = sets.first().and_then(Bits::first) {
        sets.insert(0, sets[0].toggled(bit));
    }
    let (mut doomed, mut wanted, mut stages) = (Bits::NONE, Bits::NONE, Vec::new());
    for (index, &boxes) in sets.iter().enumerate().rev() {
        let next = sets.get(index + 1).copied().unwrap_or(boxes);
        let (target, standing): (Option<Bit>, _) = ((next - boxes).first(), boxes & next);
        let distances = Distances::new(floor, floor.squares - standing);
        wanted = wanted | (next - boxes);
        if next.len() > boxes.len() {
            doomed = doomed | (floor.squares - boxes - distances.sources(Way::Push, wanted - standing));
        }
        doomed = doomed | (next - boxes);
        let distances =
            target.map_or_else(|| vec![0; 64 * N], |target| distances.table(Way::Push, target, FAR));
        stages.push(Stage { boxes, doomed: doomed - boxes, distances });
    }
    stages.reverse();
    stages
}
