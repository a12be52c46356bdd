//! No one strategy wins everywhere, so several share the threads. Any forward search that meets a
//! backward one has solved the level.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Instant;

use super::chronicle::{Chronicle, Standing};
use super::feature_search::{FeatureSearch, StepResult};
use super::floor::{BitBoard, Floor, Mode};
use super::lessons::Lesson;
use super::meetings::{Arrival, MEETING_BYTES, Meetings};
use super::runner::Runner;
use super::shared::{Shared, Side, lock};
use super::strategy::{LevelKind, PERSISTENT, STRATEGIES};
use crate::search::{Meter, Stop};
use crate::worlds::sokoban::maze::Maze;
use crate::worlds::sokoban::story::Finish;

/// Of [`Runner::work`]. It takes a few milliseconds.
const SLICE: u64 = 30_000;
/// Most small levels are done in so many thin slices, before a thread or a plan would have paid for
/// itself.
const SOLO_SLICES: usize = 15;
const SOLO_SLICE: u64 = 1500;
/// A lane that only goes over old ground is charged this many times its time again.
const REPEAT_PENALTY: u64 = 6;
/// Work is multiplied by this before it is divided by a share, so that none is rounded away.
const LARGEST_SHARE: u64 = 16;

/// A strategy, and one of its nodes.
type NodeRef = (usize, u32);

enum Conclusion {
    /// The strategy that came second, and a forward node and a backward node that are the same
    /// position. Where one is missing, the other search got all the way by itself.
    Met(usize, Option<NodeRef>, Option<NodeRef>),
    Unsolvable(usize),
    Stopped(Stop),
}

struct Lane<const N: usize> {
    runner: Mutex<Option<Runner<N>>>,
    share: u64,
    /// Work done, divided by its share.
    work_done: AtomicU64,
    bytes: AtomicUsize,
    nodes: AtomicUsize,
}

/// All the strategies at work on one level.
pub struct Portfolio<'a, const N: usize> {
    maze: &'a Maze,
    floor: &'a Floor<N>,
    start: BitBoard<N>,
    lanes: Vec<Lane<N>>,
    meetings: Meetings,
    shared: Shared<N>,
    conclusion: OnceLock<Conclusion>,
    chronicle: Option<Chronicle<N>>,
}

/// What a portfolio leaves for a watcher.
pub struct Remains<const N: usize> {
    pub began: Instant,
    pub runners: Vec<Option<Runner<N>>>,
    pub decider: usize,
    pub finish: Finish,
    pub standings: Vec<Standing<N>>,
    pub lessons: [Vec<Lesson<N>>; 2],
}

impl<const N: usize> Remains<N> {
    pub fn deciding_search(&self) -> Option<&FeatureSearch<N>> {
        Some(&self.runners[self.decider].as_ref()?.search)
    }
}

impl<'a, const N: usize> Portfolio<'a, N> {
    pub fn new(maze: &'a Maze, floor: &'a Floor<N>, start: BitBoard<N>, is_watched: bool) -> Self {
        let start = floor.normalized(start).0;
        let pushes = start
            .boxes
            .iter()
            .map(|bit| usize::from(maze.nearest_goal[usize::from(floor.square(bit))]));
        let kind: LevelKind = LevelKind::of(start.boxes.len(), pushes.sum());
        let lane = |share| Lane {
            runner: Mutex::new(None),
            share,
            work_done: 0.into(),
            bytes: 0.into(),
            nodes: 0.into(),
        };
        let lanes = STRATEGIES
            .map(|strategy| lane(strategy.shares[kind as usize]))
            .into();
        Self {
            maze,
            floor,
            start,
            lanes,
            meetings: Meetings::new(),
            shared: Default::default(),
            conclusion: OnceLock::new(),
            chronicle: is_watched.then(|| Chronicle::new(start.boxes, floor.goals)),
        }
    }

    /// The positions from the start to the solved one, and what a watcher is to be told of.
    pub fn run(
        self,
        meter: &mut Meter,
    ) -> (Result<Option<Vec<BitBoard<N>>>, Stop>, Option<Remains<N>>) {
        let fresh: Meter = meter.clone();
        for lane in [0, 1].into_iter().cycle().take(2 * SOLO_SLICES) {
            if self.conclusion.get().is_none() {
                self.run_slice(lane, &mut lock(&self.lanes[lane].runner), SOLO_SLICE, meter);
            }
        }
        std::thread::scope(|scope| {
            let helpers = if self.conclusion.get().is_none() {
                meter.budget.threads.min(STRATEGIES.len()) - 1
            } else {
                0
            };
            let helpers: Vec<_> = (0..helpers)
                .map(|_| scope.spawn(|| self.work_until_concluded(fresh.clone())))
                .collect();
            *meter = self.work_until_concluded(meter.clone());
            meter.expanded += helpers
                .into_iter()
                .map(|helper| helper.join().map_or(0, |meter| meter.expanded))
                .sum::<u64>();
            meter.hold(self.held());
        });
        self.wind_up()
    }

    fn wind_up(self) -> (Result<Option<Vec<BitBoard<N>>>, Stop>, Option<Remains<N>>) {
        let runner = |lane: Lane<N>| {
            lane.runner
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let runners: Vec<Option<Runner<N>>> = self.lanes.into_iter().map(runner).collect();
        let path = |node: Option<NodeRef>| {
            node.and_then(|(lane, id)| Some(runners[lane].as_ref()?.search.path(id)))
                .unwrap_or_default()
        };
        let (found, decider, finish) = match self.conclusion.into_inner() {
            Some(Conclusion::Met(lane, forward, backward)) => {
                let [there, mut back] = [forward, backward].map(path);
                for (mode, path) in [(Mode::Push, &there), (Mode::Pull, &back)] {
                    if let (Some(chronicle), Some(met)) = (&self.chronicle, path.last()) {
                        chronicle.note(mode, met.boxes, Some(met.boxes));
                    }
                }
                let finish: Finish = match forward.zip(backward) {
                    Some(((one, _), (other, _))) => Finish::Met {
                        partner: if one == lane { other } else { one },
                        box_moves: [&there, &back].map(|path| path.len().saturating_sub(1)),
                    },
                    None => Finish::Alone,
                };
                back.reverse();
                let mut boards: Vec<BitBoard<N>> = [there, back].concat();
                boards.dedup();
                (Ok(Some(boards)), lane, finish)
            }
            Some(Conclusion::Unsolvable(lane)) => (Ok(None), lane, Finish::Exhausted),
            Some(Conclusion::Stopped(stop)) => (Err(stop), 0, Finish::Stopped),
            None => (Err(Stop::Cancelled), 0, Finish::Stopped),
        };
        let remains = |chronicle: Chronicle<N>| Remains {
            began: chronicle.began,
            runners,
            decider,
            finish,
            standings: chronicle.into_standings(),
            lessons: self.shared.sides.map(Side::into_lessons),
        };
        (found, self.chronicle.map(remains))
    }

    /// Runs whichever free lane has had least of its share, again and again.
    fn work_until_concluded(&self, mut meter: Meter) -> Meter {
        while self.conclusion.get().is_none() {
            let mut order: Vec<usize> = (0..self.lanes.len()).collect();
            order.sort_by_cached_key(|&lane| self.lanes[lane].work_done.load(Relaxed));
            for lane in order {
                let Ok(mut runner) = self.lanes[lane].runner.try_lock() else {
                    continue;
                };
                self.run_slice(lane, &mut runner, SLICE, &mut meter);
                break;
            }
        }
        meter
    }

    /// The nodes of all the strategies together.
    fn held(&self) -> usize {
        self.lanes.iter().map(|lane| lane.nodes.load(Relaxed)).sum()
    }

    fn run_slice(
        &self,
        lane: usize,
        runner: &mut Option<Runner<N>>,
        slice: u64,
        meter: &mut Meter,
    ) {
        let mut arrivals: u64 = 1;
        let mut repeats: u64 = 0;
        let runner = runner.get_or_insert_with(|| {
            Runner::new(self.floor, self.start, lane, self.chronicle.is_some())
        });
        let work_before: u64 = runner.work();
        while self.conclusion.get().is_none() && runner.work() - work_before < slice {
            match runner.step(self.floor, &self.shared) {
                StepResult::Going => {}
                StepResult::Reached(id) => {
                    let board = runner.search.nodes[id as usize].board;
                    let is_first: bool = self.arrive(STRATEGIES[lane].mode, (lane, id), board);
                    repeats += u64::from(!is_first);
                    arrivals += 1;
                }
                StepResult::Exhausted => self.conclude(Conclusion::Unsolvable(lane)),
            }
            let bytes = || {
                self.lanes[lane].bytes.store(
                    runner.bytes() + MEETING_BYTES * runner.search.nodes.len(),
                    Relaxed,
                );
                self.lanes.iter().map(|lane| lane.bytes.load(Relaxed)).sum()
            };
            let check_every: u64 = if N > 18 { 1 } else { 16 };
            let counted: Result<(), Stop> =
                meter.count(check_every, runner.search.frontier(), bytes);
            if let Err(stop) = counted {
                self.conclude(Conclusion::Stopped(stop));
            }
        }
        self.lanes[lane]
            .nodes
            .store(runner.search.nodes.len(), Relaxed);
        meter.hold(self.held());
        // Where restarts only go over old ground the level is narrow, and their time is better
        // spent elsewhere.
        let penalty = if STRATEGIES[lane].steps == PERSISTENT {
            0
        } else {
            REPEAT_PENALTY * repeats * repeats / arrivals
        };
        let charge = (runner.work() - work_before) * (arrivals + penalty) / arrivals;
        self.lanes[lane]
            .work_done
            .fetch_add(charge * LARGEST_SHARE / self.lanes[lane].share, Relaxed);
        runner.share_progress(&self.shared);
        if let Some(chronicle) = &self.chronicle
            && let Some(best) = runner.search.best_board()
        {
            let mode: Mode = STRATEGIES[lane].mode;
            let theirs: &Side<N> = self.shared.side(mode.opposite());
            chronicle.note(mode, best.boxes, theirs.nearest_to(best.boxes));
        }
        if STRATEGIES[lane].mode == Mode::Push
            && let Some(best) = runner.search.best_board()
        {
            let placement = self.floor.placement(&best);
            meter
                .budget
                .offer_best((best.boxes & self.floor.goals).len(), || {
                    self.maze.glimpse(placement.keeper, &placement.boxes)
                });
        }
    }

    /// The first conclusion stands, whichever thread comes to it.
    fn conclude(&self, conclusion: Conclusion) {
        _ = self.conclusion.set(conclusion);
    }

    /// False if another run has been here before.
    fn arrive(&self, mode: Mode, node: NodeRef, board: BitBoard<N>) -> bool {
        let arrival: Arrival = Arrival {
            mode,
            strategy: node.0 as u8,
            node: node.1,
        };
        let first: Arrival = self.meetings.arrive(&board, arrival);
        let other: Option<NodeRef> = Some((first.strategy.into(), first.node));
        let conclusion = match mode {
            Mode::Push if board.boxes == self.floor.goals => {
                Conclusion::Met(node.0, Some(node), None)
            }
            Mode::Pull if board == self.start => Conclusion::Met(node.0, None, Some(node)),
            Mode::Push | Mode::Pull if mode == first.mode => return first == arrival,
            Mode::Push => Conclusion::Met(node.0, Some(node), other),
            Mode::Pull => Conclusion::Met(node.0, other, Some(node)),
        };
        self.conclusion.set(conclusion).is_ok()
    }
}
