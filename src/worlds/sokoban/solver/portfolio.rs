//! No one strategy wins everywhere, so several share the threads. Any forward search that meets a
//! backward one has solved the level.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::feature_search::{FeatureSearch, Step};
use super::floor::{Board, Floor, Way};
use super::runner::{Commons, Runner};
use super::strategy::{PERSISTENT, STRATEGIES};
use crate::search::{Meter, Stop};
use crate::worlds::sokoban::maze::Maze;

const SLICE: Duration = Duration::from_millis(4);
/// Most small levels are done in this time, before a thread or a plan would have paid for itself.
const SOLO_TIME: Duration = Duration::from_millis(3);
/// If the mean box is this many pushes from a goal, the level is one of hauling and packing.
const HAUL: usize = 5;
/// A lane that only goes over old ground is charged this many times its time again.
const FINE: u64 = 6;
const SHARDS: usize = 64;
/// What one position takes in the table of meetings, just after that has doubled.
const MEETING_BYTES: usize = 40;

/// A strategy, and one of its nodes.
type Mark = (usize, u32);

/// A [`Mark`] made small, with the way that its search runs.
type Arrival = (Way, u8, u32);

enum End {
    /// A forward node and a backward node that are the same position. Where one is missing, the
    /// other search got all the way by itself.
    Met(Option<Mark>, Option<Mark>),
    Unsolvable(usize),
    Stopped(Stop),
}

struct Lane<const N: usize> {
    runner: Mutex<Option<Runner<N>>>,
    share: u64,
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
    meetings: Vec<Mutex<FxHashMap<u64, Arrival>>>,
    commons: [Commons<N>; 2],
    end: OnceLock<End>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, const N: usize> Portfolio<'a, N> {
    pub fn new(maze: &'a Maze, floor: &'a Floor<N>, start: Board<N>) -> Self {
        let start = floor.settled(start).0;
        let pushes = start
            .boxes
            .iter()
            .map(|bit| usize::from(maze.nearest_goal[usize::from(floor.square(bit))]));
        let is_haul = pushes.sum::<usize>() >= HAUL * start.boxes.len();
        let lane = |share| Lane {
            runner: Mutex::new(None),
            share,
            served: 0.into(),
            bytes: 0.into(),
        };
        let lanes = STRATEGIES
            .map(|strategy| lane(strategy.shares[usize::from(is_haul)]))
            .into();
        Self {
            maze,
            floor,
            start,
            lanes,
            meetings: (0..SHARDS).map(|_| Mutex::default()).collect(),
            commons: Default::default(),
            end: OnceLock::new(),
        }
    }

    /// The positions from the start to the solved one, and the search that had most to do with the result.
    pub fn run(
        self,
        meter: &mut Meter,
    ) -> (
        Result<Option<Vec<Board<N>>>, Stop>,
        Option<FeatureSearch<N>>,
    ) {
        let (fresh, began) = (meter.clone(), Instant::now());
        while self.end.get().is_none() && began.elapsed() < SOLO_TIME {
            (0..2).for_each(|lane| {
                self.serve(
                    lane,
                    &mut lock(&self.lanes[lane].runner),
                    SOLO_TIME / 30,
                    meter,
                )
            });
        }
        std::thread::scope(|scope| {
            let helpers = if self.end.get().is_none() {
                meter.budget.threads.min(STRATEGIES.len()) - 1
            } else {
                0
            };
            let helpers: Vec<_> = (0..helpers)
                .map(|_| scope.spawn(|| self.labour(fresh.clone())))
                .collect();
            *meter = self.labour(meter.clone());
            meter.expanded += helpers
                .into_iter()
                .map(|helper| helper.join().map_or(0, |meter| meter.expanded))
                .sum::<u64>();
        });
        let search = |lane: Lane<N>| {
            lane.runner
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner)
                .map(|runner| runner.search)
        };
        let mut searches: Vec<_> = self.lanes.into_iter().map(search).collect();
        let path = |mark: Option<Mark>| {
            mark.and_then(|(lane, id)| Some(searches[lane].as_ref()?.path(id)))
                .unwrap_or_default()
        };
        let (found, lane) = match self.end.into_inner() {
            Some(End::Met(forward, backward)) => {
                let mut boards =
                    [path(forward), path(backward).into_iter().rev().collect()].concat();
                boards.dedup();
                (
                    Ok(Some(boards)),
                    forward.or(backward).map_or(0, |mark| mark.0),
                )
            }
            Some(End::Unsolvable(lane)) => (Ok(None), lane),
            Some(End::Stopped(stop)) => (Err(stop), 0),
            None => (Err(Stop::Cancelled), 0),
        };
        (found, searches.swap_remove(lane))
    }

    /// Serves whichever free lane has had least of its share, until there is an end.
    fn labour(&self, mut meter: Meter) -> Meter {
        while self.end.get().is_none() {
            let mut order: Vec<usize> = (0..self.lanes.len()).collect();
            order.sort_by_cached_key(|&lane| self.lanes[lane].served.load(Relaxed));
            if let Some((lane, mut work)) = order
                .into_iter()
                .find_map(|lane| Some((lane, self.lanes[lane].runner.try_lock().ok()?)))
            {
                self.serve(lane, &mut work, SLICE, &mut meter);
            }
        }
        meter
    }

    fn serve(
        &self,
        lane: usize,
        runner: &mut Option<Runner<N>>,
        slice: Duration,
        meter: &mut Meter,
    ) {
        let began = Instant::now();
        let (mut arrivals, mut repeats) = (1, 0);
        let runner = runner.get_or_insert_with(|| Runner::new(self.floor, self.start, lane));
        while self.end.get().is_none() && began.elapsed() < slice {
            match runner.step(self.floor, &self.commons) {
                Step::Going => {}
                Step::Reached(id) => {
                    let board = runner.search.nodes[id as usize].board;
                    repeats += u64::from(!self.arrive(STRATEGIES[lane].way, (lane, id), board));
                    arrivals += 1;
                }
                Step::Exhausted => _ = self.end.set(End::Unsolvable(lane)),
            }
            let bytes = || {
                self.lanes[lane].bytes.store(
                    runner.bytes() + MEETING_BYTES * runner.search.nodes.len(),
                    Relaxed,
                );
                self.lanes.iter().map(|lane| lane.bytes.load(Relaxed)).sum()
            };
            if let Err(stop) =
                meter.count(if N > 12 { 1 } else { 16 }, runner.search.frontier(), bytes)
            {
                _ = self.end.set(End::Stopped(stop));
            }
        }
        // Where restarts only go over old ground the level is narrow, and their time is better spent elsewhere.
        let fine = if STRATEGIES[lane].steps == PERSISTENT {
            0
        } else {
            FINE * repeats * repeats / arrivals
        };
        let charge = began.elapsed().as_micros() as u64 * (arrivals + fine) / arrivals;
        self.lanes[lane]
            .served
            .fetch_add(charge / self.lanes[lane].share, Relaxed);
        runner.confer(&self.commons);
        if let Some(best) = runner
            .search
            .best()
            .filter(|_| STRATEGIES[lane].way == Way::Push)
        {
            let layout = self.floor.layout(&best);
            meter
                .budget
                .offer_best((best.boxes & self.floor.goals).len(), || {
                    self.maze.glimpse(layout.keeper, &layout.boxes)
                });
        }
    }

    /// False if another run has been here before.
    fn arrive(&self, way: Way, mark: Mark, board: Board<N>) -> bool {
        let hash =
            std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(board);
        let (first_way, lane, id) = *lock(&self.meetings[(hash >> 40) as usize % SHARDS])
            .entry(hash)
            .or_insert((way, mark.0 as u8, mark.1));
        let other = Some((usize::from(lane), id));
        let end = match way {
            Way::Push if board.boxes == self.floor.goals => End::Met(Some(mark), None),
            Way::Pull if board == self.start => End::Met(None, Some(mark)),
            _ if way == first_way => return other == Some(mark),
            Way::Push => End::Met(Some(mark), other),
            Way::Pull => End::Met(other, Some(mark)),
        };
        self.end.set(end).is_ok()
    }
}
