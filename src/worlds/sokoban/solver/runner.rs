//! One strategy's runs, one after another, and what the strategies tell each other.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rand::RngExt;

use super::bridge;
use super::feature_search::{FeatureSearch, Merit, Patch, StepResult};
use super::floor::{BitBoard, Floor, Mode};
use super::guide::Guide;
use super::hotspots::Hotspots;
use super::lessons::Lesson;
use super::mending::{self, Mender};
use super::packing::{self, Packer, Sinks};
use super::pairs::Pairs;
use super::sealing::Sealing;
use super::strategy::{Aim, STRATEGIES, Strategy};
use super::style::Style;
use crate::worlds::{Random, any, seeded};

const MOST_PLANNING_STEPS: u64 = 3000;

/// What the strategies that run one way have in common.
#[derive(Default)]
pub struct Shared<const N: usize> {
    /// The way to the best position of each one's present run.
    paths: Mutex<[Vec<BitBoard<N>>; STRATEGIES.len()]>,
    lessons: Mutex<Vec<Lesson<N>>>,
    /// These are made when they are first wanted, since an easy level can do without.
    pairs: OnceLock<Option<Arc<Pairs<N>>>>,
    hotspots: OnceLock<Arc<Hotspots<N>>>,
}

impl<const N: usize> Shared<N> {
    fn any_path(&self, random: &mut Random) -> Vec<BitBoard<N>> {
        let paths = self.paths.lock().unwrap_or_else(PoisonError::into_inner);
        let paths: Vec<_> = paths.iter().filter(|path| !path.is_empty()).collect();
        paths
            .get(random.random_range(0..paths.len().max(1)))
            .map_or_else(Vec::new, |&path| path.clone())
    }
}

pub struct Runner<const N: usize> {
    index: usize,
    start: BitBoard<N>,
    pub search: FeatureSearch<N>,
    packer: Option<Packer<N>>,
    mender: Mender<N>,
    runs: u64,
    steps_left: u64,
    random: Random,
}

impl<const N: usize> Runner<N> {
    pub fn new(floor: &Floor<N>, start: BitBoard<N>, index: usize) -> Self {
        let Strategy { mode, aim, .. } = STRATEGIES[index];
        let merit: Merit = if aim == Aim::Mended {
            mending::cost
        } else {
            Style::features
        };
        let (search, random) = (
            FeatureSearch::new(floor, start, mode, merit),
            seeded(index as u64),
        );
        Self {
            index,
            start,
            search,
            packer: None,
            mender: Mender::default(),
            runs: 0,
            steps_left: 0,
            random,
        }
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes() + self.packer.as_ref().map_or(0, Packer::bytes)
    }

    /// `shared` are those of each way. It is exhausted only if the level is unsolvable.
    pub fn step(&mut self, floor: &Floor<N>, shared: &[Shared<N>; 2]) -> StepResult {
        self.steps_left = self.steps_left.saturating_sub(1);
        match &mut self.packer {
            Some(packer) => {
                if !packer.step(floor) || self.steps_left == 0 {
                    self.search.generator.guide = Guide::by_plan(packer.plan(floor));
                    self.begin_run(None);
                }
            }
            None if self.steps_left == 0 => self.choose_aim(floor, shared),
            None => match self.search.step(floor) {
                StepResult::Exhausted if !self.search.is_thorough() => self.steps_left = 0,
                step => return step,
            },
        }
        StepResult::Going
    }

    fn choose_aim(&mut self, floor: &Floor<N>, shared: &[Shared<N>; 2]) {
        let Strategy { mode, aim, .. } = STRATEGIES[self.index];
        let (ours, theirs) = (&shared[mode as usize], &shared[mode.opposite() as usize]);
        self.load_tables(floor, ours);
        let ((sources, mut targets), random, mut patch) =
            (floor.ends(self.start, mode), &mut self.random, None);
        match aim {
            Aim::Targets | Aim::Unsealed => {}
            Aim::Mended => {
                self.mender.consider(self.search.best_path(), random);
                if self.runs > 0 {
                    let patch = self.mender.patch(floor, &mut self.search.deadlocks, random);
                    return self.begin_run(patch);
                }
            }

            Aim::Plan if self.runs > 0 && random.random_ratio(1, 4) => {
                self.search.generator.guide = Guide::by_plan(packing::traced_from(
                    floor,
                    mode,
                    targets,
                    &theirs.any_path(random),
                ));
                return self.begin_run(None);
            }
            Aim::Plan => {
                let (sinks, salt) = if self.runs == 0 {
                    (Sinks::Nearest, 0)
                } else {
                    (any(&Sinks::ALL, random), random.random())
                };
                self.packer = Some(Packer::new(floor, self.start, mode, sinks, salt));
                return self.steps_left = MOST_PLANNING_STEPS;
            }
            Aim::Beacon => {
                targets = theirs
                    .any_path(random)
                    .last()
                    .map_or(targets, |board| board.boxes)
            }
            Aim::Bridge => {
                let (near, far) = (ours.any_path(random), theirs.any_path(random));
                if let Some((path, beacon)) = bridge::span(&near, &far, random) {
                    (targets, patch) = (
                        beacon.boxes,
                        Some(Patch {
                            path: path.to_vec(),
                            zone: floor.squares,
                        }),
                    );
                }
            }
        }
        let avoids_sealing = match aim {
            Aim::Beacon | Aim::Bridge => random.random_ratio(2, 5),
            _ => aim != Aim::Targets,
        };
        let sealing = avoids_sealing.then(|| Sealing::new(mode, sources, targets));
        self.search.generator.guide = Guide::by_targets(floor, mode, targets, sealing);
        self.begin_run(patch);
    }

    fn load_tables(&mut self, floor: &Floor<N>, ours: &Shared<N>) {
        let FeatureSearch {
            deadlocks,
            generator,
            ..
        } = &mut self.search;
        let (mode, targets, live): (Mode, _, _) =
            (deadlocks.mode, deadlocks.targets, deadlocks.live);
        if self.runs > 0 || !STRATEGIES[self.index].style.is_greedy() {
            generator.hotspots = ours
                .hotspots
                .get_or_init(|| Arc::new(Hotspots::new(floor, mode, targets, live)))
                .clone();
        }
        if self.runs > 0 {
            deadlocks.pairs = ours
                .pairs
                .get_or_init(|| Pairs::new(floor, mode, targets, live).map(Arc::new))
                .clone();
        }
    }

    fn begin_run(&mut self, patch: Option<Patch<N>>) {
        let Strategy {
            mut style,
            steps,
            aim,
            ..
        } = STRATEGIES[self.index];
        if self.runs > 0 {
            let takes_advice = matches!(aim, Aim::Beacon | Aim::Bridge | Aim::Mended)
                && self.random.random_ratio(1, 4);
            style = if takes_advice { Style::ADVISED } else { style }.varied(&mut self.random);
        }
        self.runs += 1;
        // 1, 1, 1, 2, 1, 1, 1, 4, …
        let doublings = self.runs.trailing_zeros().saturating_sub(1);
        (self.packer, self.steps_left) = (
            None,
            steps
                << if patch.is_some() {
                    doublings.min(4)
                } else {
                    doublings
                },
        );
        self.search.restart(style, patch);
    }

    /// Tells the others how far it has come, and swaps lessons with them.
    pub fn share_progress(&mut self, shared: &[Shared<N>; 2]) {
        let ours = &shared[self.search.deadlocks.mode as usize];
        self.search
            .deadlocks
            .prover
            .lessons
            .exchange(&mut ours.lessons.lock().unwrap_or_else(PoisonError::into_inner));
        if let Some((_, path)) = self.search.best_path() {
            ours.paths.lock().unwrap_or_else(PoisonError::into_inner)[self.index] = path;
        }
    }
}
