//! The strategies of the portfolio, and one strategy's runs, one after another.

use std::sync::{Mutex, PoisonError};

use rand::RngExt;

use super::bits::Bits;
use super::feature_search::{FeatureSearch, Step};
use super::floor::{Board, Floor, Way};
use super::guide::Guide;
use super::packing::{Packer, Sinks};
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

/// The first two start alone.
pub const STRATEGIES: [Strategy; 10] = [
    strategy(Way::Push, Aim::Targets, Style::GREEDY, 20_000, 2),
    strategy(Way::Pull, Aim::Targets, Style::GREEDY, 20_000, 2),
    strategy(Way::Push, Aim::Plan, Style::ADVISED, 8_000, 4),
    strategy(Way::Push, Aim::Unsealed, Style::ADVISED, 20_000, 2),
    strategy(Way::Pull, Aim::Unsealed, Style::ADVISED, 20_000, 2),
    strategy(Way::Push, Aim::Beacon, Style::GREEDY, 3_000, 2),
    strategy(Way::Pull, Aim::Beacon, Style::GREEDY, 3_000, 2),
    strategy(Way::Push, Aim::Plan, Style::GREEDY, 8_000, 2),
    strategy(Way::Push, Aim::Unsealed, Style::GREEDY, 20_000, 2),
    strategy(Way::Pull, Aim::Unsealed, Style::GREEDY, 20_000, 2),
];

const MOST_PLANNING_STEPS: u64 = 3000;

/// The best position of each strategy's present run.
pub type Beacons<const N: usize> = Mutex<[Option<Bits<N>>; STRATEGIES.len()]>;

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
        let search = FeatureSearch::new(floor, start, STRATEGIES[index].way);
        Self { index, search, packer: None, runs: 0, steps_left: 0, random: seeded(index as u64 + super::knob(15, 0) as u64 * 100) }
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
        let (sources, mut targets) = if way == Way::Push { (start.boxes, floor.goals) } else { (floor.goals, start.boxes) };
        if aim == Aim::Plan {
            let sinks = Sinks::ALL[(self.runs as usize + self.index + 2) % Sinks::ALL.len()];
            let salt = if self.runs < 2 { 0 } else { self.random.random() };
            (self.packer, self.steps_left) = (Some(Packer::new(floor, start, sinks, salt)), MOST_PLANNING_STEPS);
            return;
        } else if aim == Aim::Beacon {
            let beacons = beacons.lock().unwrap_or_else(PoisonError::into_inner);
            let facing: Vec<Bits<N>> = beacons.iter().zip(STRATEGIES).filter(|(_, other)| other.way != way).filter_map(|(beacon, _)| *beacon).collect();
            targets = facing.get(self.random.random_range(0..facing.len().max(1))).copied().unwrap_or(targets);
        }
        let sealing = (aim == Aim::Unsealed).then(|| Sealing::new(way, sources, targets));
        self.begin_run(Guide::by_targets(floor, way, targets, sealing));
    }

    fn begin_run(&mut self, guide: Guide<N>) {
        let Strategy { style, steps, aim, .. } = STRATEGIES[self.index];
        let goes_on = self.runs > 0 && aim != Aim::Plan && self.random.random_range(0..100) < super::knob(if aim == Aim::Beacon { 16 } else { 17 }, 0) as u32;
        self.search.restart(guide, if self.runs == 0 { style } else { style.varied(&mut self.random) }, goes_on);
        self.runs += 1;
        // 1, 1, 1, 2, 1, 1, 1, 4, …
        (self.packer, self.steps_left) = (None, (steps * super::knob(18, 10) as u64 / 10) << self.runs.trailing_zeros().saturating_sub(1));
    }

    pub fn shine(&self, beacons: &Beacons<N>) {
        beacons.lock().unwrap_or_else(PoisonError::into_inner)[self.index] = self.search.best().map(|board| board.boxes);
    }
}
