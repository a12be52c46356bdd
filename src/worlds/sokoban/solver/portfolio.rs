//! No one strategy wins everywhere, so several share the threads. Any forward search that meets a
//! backward one has solved the level.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::feature_search::{FeatureSearch, Step, Temper};
use super::floor::{Board, Floor, Way};
use super::guide::Guide;
use super::packing::Packer;
use crate::search::{Meter, Stop};
use crate::worlds::sokoban::maze::Maze;

const SLICE: Duration = Duration::from_millis(4);
/// Most small levels are done in this time, before a thread or a plan would have paid for itself.
const SOLO_TIME: Duration = Duration::from_millis(3);
const SHARDS: usize = 64;

#[derive(Clone, Copy)]
enum Strategy {
    Direct(Way, Temper),
    /// Forward, by a packing plan. With `true`, the plan may use a starting square many times.
    Packing(bool, Temper),
}

/// Each with its share of the time. The first two are those that start alone.
const STRATEGIES: [(Strategy, u64); 8] = [
    (Strategy::Direct(Way::Push, Temper::Greedy), 2),
    (Strategy::Direct(Way::Pull, Temper::Greedy), 2),
    (Strategy::Packing(false, Temper::Advised), 4),
    (Strategy::Direct(Way::Push, Temper::Advised), 2),
    (Strategy::Direct(Way::Pull, Temper::Advised), 2),
    (Strategy::Packing(true, Temper::Advised), 2),
    (Strategy::Packing(false, Temper::Greedy), 2),
    (Strategy::Packing(true, Temper::Greedy), 2),
];

enum Work<const N: usize> {
    Waiting,
    Planning(Box<Packer<N>>, u64),
    Searching(Box<FeatureSearch<N>>),
}

/// A strategy, and one of its nodes.
type Mark = (usize, u32);

enum End {
    /// A forward node and a backward node that are the same position. Where one is missing, the
    /// other search got all the way by itself.
    Met(Option<Mark>, Option<Mark>),
    Unsolvable(usize),
    Stopped(Stop),
}

struct Lane<const N: usize> {
    work: Mutex<Work<N>>,
    /// Microseconds run, divided by its share.
    served: AtomicU64,
    bytes: AtomicUsize,
}

pub struct Portfolio<'a, const N: usize> {
    maze: &'a Maze,
    floor: &'a Floor<N>,
    start: Board<N>,
    lanes: Vec<Lane<N>>,
    /// By a position's hash, the first search to reach it.
    meetings: Vec<Mutex<FxHashMap<u64, (Way, u8, u32)>>>,
    end: OnceLock<End>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, const N: usize> Portfolio<'a, N> {
    pub fn new(maze: &'a Maze, floor: &'a Floor<N>, start: Board<N>) -> Self {
        let start = Board { keeper: floor.reach(&start).first().unwrap_or(0), ..start };
        let lanes = STRATEGIES.map(|_| Lane { work: Mutex::new(Work::Waiting), served: 0.into(), bytes: 0.into() }).into();
        Self { maze, floor, start, lanes, meetings: (0..SHARDS).map(|_| Mutex::default()).collect(), end: OnceLock::new() }
    }

    /// The positions from the start to the solved one, and the search that had most to do with the result.
    pub fn run(self, meter: &mut Meter) -> (Result<Option<Vec<Board<N>>>, Stop>, Option<Box<FeatureSearch<N>>>) {
        let (fresh, began) = (meter.clone(), Instant::now());
        while self.end.get().is_none() && began.elapsed() < SOLO_TIME && super::knob(12, 255) == 255 {
            (0..2).for_each(|lane| self.serve(lane, &mut lock(&self.lanes[lane].work), SOLO_TIME / 30, meter));
        }
        std::thread::scope(|scope| {
            let helpers = if self.end.get().is_none() { meter.budget.threads.min(STRATEGIES.len()) - 1 } else { 0 };
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(|| self.labour(fresh.clone()))).collect();
            *meter = self.labour(meter.clone());
            meter.expanded += helpers.into_iter().map(|helper| helper.join().map_or(0, |meter| meter.expanded)).sum::<u64>();
        });
        let search = |lane: Lane<N>| match lane.work.into_inner().unwrap_or_else(PoisonError::into_inner) {
            Work::Searching(search) => Some(search),
            _ => None,
        };
        let mut searches: Vec<_> = self.lanes.into_iter().map(search).collect();
        let path = |mark: Option<Mark>| mark.and_then(|(lane, id)| Some(searches[lane].as_ref()?.path(id))).unwrap_or_default();
        let (found, lane) = match self.end.into_inner() {
            Some(End::Met(forward, backward)) => {
                if super::knob(13, 0) == 1 { eprint!("by{:?}/{:?}", forward.map(|m| m.0), backward.map(|m| m.0)); }
                let mut boards = [path(forward), path(backward).into_iter().rev().collect()].concat();
                boards.dedup();
                (Ok(Some(boards)), forward.or(backward).map_or(0, |mark| mark.0))
            }
            Some(End::Unsolvable(lane)) => (Ok(None), lane),
            Some(End::Stopped(stop)) => {
                if super::knob(13, 0) == 1 { eprint!("of{}:{:?}", self.start.boxes.len(), searches.iter().flatten().map(|s| (s.packed, s.nodes.len() / 1000)).collect::<Vec<_>>()); }
                (Err(stop), 0)
            }
            None => (Err(Stop::Cancelled), 0),
        };
        (found, searches.swap_remove(lane))
    }

    /// Serves whichever free lane has had least of its share, until there is an end.
    fn labour(&self, mut meter: Meter) -> Meter {
        while self.end.get().is_none() {
            let mut order: Vec<usize> = (0..self.lanes.len()).filter(|lane| super::knob(12, 255) >> lane & 1 == 1).collect();
            order.sort_by_cached_key(|&lane| self.lanes[lane].served.load(Relaxed));
            if let Some((lane, mut work)) = order.into_iter().find_map(|lane| Some((lane, self.lanes[lane].work.try_lock().ok()?))) {
                self.serve(lane, &mut work, SLICE, &mut meter);
            }
        }
        meter
    }

    fn serve(&self, lane: usize, work: &mut Work<N>, slice: Duration, meter: &mut Meter) {
        let (began, (strategy, share)) = (Instant::now(), STRATEGIES[lane]);
        while self.end.get().is_none() && began.elapsed() < slice {
            let (frontier, bytes) = self.advance(lane, strategy, work);
            self.lanes[lane].bytes.store(bytes, Relaxed);
            if let Err(stop) = meter.count(8, frontier, || self.lanes.iter().map(|lane| lane.bytes.load(Relaxed)).sum()) {
                _ = self.end.set(End::Stopped(stop));
            }
        }
        self.lanes[lane].served.fetch_add(began.elapsed().as_micros() as u64 / share, Relaxed);
        if let (Work::Searching(search), true) = (work, slice == SLICE)
            && let Some(node) = search.nodes.last().filter(|node| search.way == Way::Push && node.deadlock.is_none())
        {
            let layout = self.floor.layout(&node.board);
            meter.budget.offer_best((node.board.boxes & self.floor.goals).len(), || self.maze.glimpse(layout.keeper, &layout.boxes));
        }
    }

    /// Takes one step. Returns the size of the lane's frontier, and its memory.
    fn advance(&self, lane: usize, strategy: Strategy, work: &mut Work<N>) -> (usize, usize) {
        let (floor, start) = (self.floor, self.start);
        let searching = |way, guide, temper| Work::Searching(Box::new(FeatureSearch::new(floor, start, way, guide, temper)));
        match (&mut *work, strategy) {
            (Work::Searching(search), _) => {
                match search.step(floor) {
                    Step::Going => {}
                    Step::Reached(id) => self.arrive(search.way, (lane, id), search.nodes[id as usize].board),
                    Step::Exhausted => _ = self.end.set(End::Unsolvable(lane)),
                }
                return (search.frontier(), search.bytes() + 40 * search.nodes.len());
            }
            (Work::Planning(packer, steps), Strategy::Packing(_, temper)) => {
                *steps += 1;
                if packer.step(floor) && *steps < super::knob(14, 5000) as u64 {
                    return (0, packer.bytes());
                }
                let plan = packer.plan(floor);
                if super::knob(13, 0) == 1 { eprint!("[plan {steps}/{}]", plan.len() - 1); }
                *work = searching(Way::Push, Guide::by_plan(plan), temper);
            }
            (_, Strategy::Packing(reuses_sinks, _)) => *work = Work::Planning(Box::new(Packer::new(floor, start, reuses_sinks)), 0),
            (_, Strategy::Direct(way, temper)) => *work = searching(way, Guide::by_targets(floor, way, if way == Way::Push { floor.goals } else { start.boxes }), temper),
        }
        (0, 0)
    }

    fn arrive(&self, way: Way, mark: Mark, board: Board<N>) {
        let hash = std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(board);
        let (first_way, lane, id) = *lock(&self.meetings[(hash >> 40) as usize % SHARDS]).entry(hash).or_insert((way, mark.0 as u8, mark.1));
        let other = Some((usize::from(lane), id));
        let end = match way {
            Way::Push if board.boxes == self.floor.goals => End::Met(Some(mark), None),
            Way::Pull if board == self.start => End::Met(None, Some(mark)),
            _ if way == first_way => return,
            Way::Push => End::Met(Some(mark), other),
            Way::Pull => End::Met(other, Some(mark)),
        };
        _ = self.end.set(end);
    }
}
