//! The strategies of the portfolio, and one strategy's runs, one after another.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rand::RngExt;

use super::feature_search::{FeatureSearch, Step};
use super::floor::{Board, Floor, Way};
use super::guide::Guide;
use super::packing::{self, Packer, Sinks};
use super::pairs::Pairs;
use super::sealing::Sealing;
use super::style::Style;
use crate::worlds::{Random, seeded};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// Any box onto any target.
    Targets,
    /// The same, without sealing other targets off.
    Unsealed,
    /// The goals, in the order of a packing plan.
    Plan,
    /// The best position of some search that runs the other way.
    Beacon,
}

#[derive(Clone, Copy)]
pub struct Strategy {
    pub way: Way,
    aim: Aim,
    style: Style,
    /// The steps of its first run. Runs grow longer, so in the end one is complete.
    steps: u64,
    /// Of the time.
    pub share: u64,
}

const fn strategy(way: Way, aim: Aim, style: Style, steps: u64, share: u64) -> Strategy {
    Strategy { way, aim, style, steps, share }
}

const PERSISTENT: u64 = 1 << 30;
/// Among more boxes than this, the persistent search does better to be quick than careful.
const CROWD: usize = 24;

/// The first two start alone.
pub const STRATEGIES: [Strategy; 10] = [
    // One search all but never restarts, for the narrow levels that yield only to persistence.
    strategy(Way::Push, Aim::Targets, Style::GREEDY, PERSISTENT, 5),
    strategy(Way::Pull, Aim::Targets, Style::GREEDY, 8_000, 2),
    strategy(Way::Push, Aim::Plan, Style::ADVISED, 4_000, 6),
    strategy(Way::Push, Aim::Unsealed, Style::ADVISED, 8_000, 2),
    strategy(Way::Pull, Aim::Unsealed, Style::ADVISED, 8_000, 2),
    strategy(Way::Push, Aim::Beacon, Style::GREEDY, 1_200, 2),
    strategy(Way::Pull, Aim::Beacon, Style::GREEDY, 1_200, 2),
    strategy(Way::Push, Aim::Plan, Style::GREEDY, 4_000, 2),
    strategy(Way::Push, Aim::Unsealed, Style::GREEDY, 8_000, 2),
    strategy(Way::Pull, Aim::Unsealed, Style::GREEDY, 8_000, 2),
];

const MOST_PLANNING_STEPS: u64 = 3000;

/// What the strategies tell each other.
#[derive(Default)]
pub struct Beacons<const N: usize> {
    /// The way to the best position of each one's present run.
    paths: Mutex<[Vec<Board<N>>; STRATEGIES.len()]>,
    /// For each way. Made by the first strategy to finish a run, since an easy level can do without.
    pairs: [OnceLock<Option<Arc<Pairs<N>>>>; 2],
}

pub struct Runner<const N: usize> {
    index: usize,
    pub search: FeatureSearch<N>,
    packer: Option<Packer<N>>,
    runs: u64,
    steps_left: u64,
    random: Random,
}

impl<const N: usize> Runner<N> {
    pub fn new(floor: &Floor<N>, start: Board<N>, index: usize) -> Self {
        let mut search = FeatureSearch::new(floor, start, STRATEGIES[index].way);
        search.deadlocks.corrals.is_hasty =
            STRATEGIES[index].steps == PERSISTENT && start.boxes.len() > CROWD;
        Self { index, search, packer: None, runs: 0, steps_left: 0, random: seeded(index as u64) }
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes() + self.packer.as_ref().map_or(0, Packer::bytes)
    }

    pub fn step(&mut self, floor: &Floor<N>, start: Board<N>, beacons: &Beacons<N>) -> Step {
        self.steps_left = self.steps_left.saturating_sub(1);
        match &mut self.packer {
            Some(packer) => {
                if !packer.step(floor) || self.steps_left == 0 {
                    let guide = Guide::by_plan(packer.plan(floor));
                    self.begin_run(guide);
                }
            }
            None if self.steps_left > 0 => return self.search.step(floor),
            None => self.take_aim(floor, start, beacons),
        }
        Step::Going
    }

    fn take_aim(&mut self, floor: &Floor<N>, start: Board<N>, beacons: &Beacons<N>) {
        let Strategy { way, aim, .. } = STRATEGIES[self.index];
        let (sources, mut targets) =
            if way == Way::Push { (start.boxes, floor.goals) } else { (floor.goals, start.boxes) };
        if self.runs > 0 {
            let deadlocks = &mut self.search.deadlocks;
            deadlocks.pairs = beacons.pairs[way as usize]
                .get_or_init(|| Pairs::new(floor, way, deadlocks.targets, deadlocks.live).map(Arc::new))
                .clone();
        }
        let facing = {
            let paths = beacons.paths.lock().unwrap_or_else(PoisonError::into_inner);
            let facing: Vec<_> = paths
                .iter()
                .zip(STRATEGIES)
                .filter(|(path, other)| other.way != way && !path.is_empty())
                .collect();
            facing
                .get(self.random.random_range(0..facing.len().max(1)))
                .map(|(path, _)| (*path).clone())
                .unwrap_or_default()
        };
        match aim {
            Aim::Plan if self.runs > 0 && self.random.random() => {
                return self.begin_run(Guide::by_plan(packing::traced_from(floor, &facing)));
            }
            Aim::Plan => {
                let (sinks, salt) = if self.runs == 0 {
                    (Sinks::Nearest, 0)
                } else {
                    (Sinks::ALL[self.random.random_range(0..Sinks::ALL.len())], self.random.random())
                };
                return (self.packer, self.steps_left) =
                    (Some(Packer::new(floor, start, sinks, salt)), MOST_PLANNING_STEPS);
            }
            Aim::Beacon => targets = facing.last().map_or(targets, |board| board.boxes),
            Aim::Targets | Aim::Unsealed => {}
        }
        let sealing = (aim == Aim::Unsealed).then(|| Sealing::new(way, sources, targets));
        self.begin_run(Guide::by_targets(floor, way, targets, sealing));
    }

    fn begin_run(&mut self, guide: Guide<N>) {
        let Strategy { style, steps, aim, .. } = STRATEGIES[self.index];
        let goes_on = self.runs > 0 && aim == Aim::Beacon && self.random.random_ratio(1, 4);
        self.search.restart(
            guide,
            if self.runs == 0 { style } else { style.varied(&mut self.random) },
            goes_on,
        );
        self.runs += 1;
        // 1, 1, 1, 2, 1, 1, 1, 4, …
        (self.packer, self.steps_left) = (None, steps << self.runs.trailing_zeros().saturating_sub(1));
    }

    pub fn shine(&self, beacons: &Beacons<N>) {
        let path = self.search.best_path();
        beacons.paths.lock().unwrap_or_else(PoisonError::into_inner)[self.index] = path;
    }
}
