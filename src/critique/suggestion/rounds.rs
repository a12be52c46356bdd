//! Tries every edit for a short slice of time, and then the undecided ones for longer and longer.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use super::Suggestion;
use super::improvable::Improvable;
use super::shortlist::{Finalist, Shortlist};
use super::sites::path_of;
use super::weighing::{Solvers, Weighed, Weight, part_of, rest_of};
use crate::search::{Budget, Meter};

const LEAST_SLICE: Duration = Duration::from_millis(10);
/// The first slice is this many times what the level itself took, and each next so much longer.
const GROWTH: u32 = 4;
const TELL_EVERY: Duration = Duration::from_millis(100);

/// An edit that is still to be decided.
#[derive(Clone, Copy)]
struct Candidate<E> {
    edit: E,
    kind: usize,
    number: usize,
}

/// What came of trying an edit.
enum Tried<E> {
    Shortlisted,
    Rejected,
    Undecided(Candidate<E>),
}

/// One run of Suggest on one level.
pub struct Rounds<'a, W: Improvable> {
    world: &'a W,
    /// `None` for a level that cannot be won.
    before: Option<Weight<W::Action>>,
    meter: Meter,
    shortlist: Mutex<Shortlist<W>>,
}

impl<'a, W: Improvable> Rounds<'a, W> {
    pub fn new(world: &'a W, before: Option<Weight<W::Action>>, meter: Meter) -> Self {
        Self {
            world,
            before,
            meter,
            shortlist: Mutex::new(Shortlist::new()),
        }
    }

    /// `took` is how long the level itself took to weigh.
    pub fn run(
        &self,
        took: Duration,
        mut tell: impl FnMut(&[Suggestion<W>], usize, usize),
    ) -> Vec<Suggestion<W>> {
        let mut waiting: Vec<Candidate<W::Edit>> = self.candidates();
        let total: usize = waiting.len();
        let mut decided: usize = 0;
        let mut best: Vec<Suggestion<W>> = Vec::new();
        let mut slice: Duration = (took * GROWTH).max(LEAST_SLICE);
        let mut is_retry: bool = false;
        let mut told: Instant = Instant::now();
        tell(&best, decided, total);
        while !waiting.is_empty() && self.meter.check().is_ok() {
            let solvers: &[Solvers] = self.solvers_for(slice, waiting.len(), is_retry);
            let mut undecided: Vec<Candidate<W::Edit>> = Vec::new();
            self.round(&waiting, solvers, slice, |tried| {
                let is_news: bool = matches!(tried, Tried::Shortlisted);
                match tried {
                    Tried::Undecided(candidate) => undecided.push(candidate),
                    Tried::Shortlisted | Tried::Rejected => decided += 1,
                }
                if is_news {
                    best = self.shortlist().suggestions();
                }
                if is_news || told.elapsed() >= TELL_EVERY {
                    tell(&best, decided, total);
                    told = Instant::now();
                }
            });
            // With all the time that there was, what stopped a search was memory.
            if slice >= self.meter.budget.time {
                break;
            }
            undecided.sort_by_key(|candidate| candidate.number);
            waiting = undecided;
            is_retry = true;
            slice = slice.saturating_mul(GROWTH);
        }
        tell(&best, decided, total);
        best
    }

    /// The kinds take turns, so that the first suggestions are already varied.
    fn candidates(&self) -> Vec<Candidate<W::Edit>> {
        let plan: &[W::Action] = self.before.as_ref().map_or(&[], |before| &before.plan);
        let kinds: Vec<Vec<W::Edit>> = self.world.small_edits(&path_of(self.world, plan));
        let longest: usize = kinds.iter().map(Vec::len).max().unwrap_or(0);
        let mut candidates: Vec<Candidate<W::Edit>> = Vec::new();
        for turn in 0..longest {
            for (kind, edits) in kinds.iter().enumerate() {
                if let Some(&edit) = edits.get(turn) {
                    let number: usize = candidates.len();
                    candidates.push(Candidate { edit, kind, number });
                }
            }
        }
        candidates
    }

    /// The strong solver steps in once there is no time for a longer round after this one.
    fn solvers_for(&self, slice: Duration, waiting: usize, is_retry: bool) -> &'static [Solvers] {
        let each_thread: u32 = waiting.div_ceil(self.threads()) as u32;
        let needed: Duration = slice.saturating_mul(each_thread * (1 + GROWTH));
        if self.before.as_ref().is_some_and(|before| !before.is_proved) {
            &[Solvers::Strong]
        } else if is_retry && needed > rest_of(&self.meter).time {
            &[Solvers::Exact, Solvers::Strong]
        } else {
            &[Solvers::Exact]
        }
    }

    /// `hear` runs on the caller's thread.
    fn round(
        &self,
        waiting: &[Candidate<W::Edit>],
        solvers: &[Solvers],
        slice: Duration,
        hear: impl FnMut(Tried<W::Edit>),
    ) {
        let next: AtomicUsize = AtomicUsize::new(0);
        let work = |sender: mpsc::Sender<Tried<W::Edit>>| {
            while self.meter.check().is_ok()
                && let Some(&candidate) = waiting.get(next.fetch_add(1, Relaxed))
                && sender
                    .send(self.try_edit(candidate, solvers, slice))
                    .is_ok()
            {}
        };
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in vec![sender; self.threads()] {
                scope.spawn(|| work(sender));
            }
            receiver.into_iter().for_each(hear);
        });
    }

    fn try_edit(
        &self,
        candidate: Candidate<W::Edit>,
        solvers: &[Solvers],
        slice: Duration,
    ) -> Tried<W::Edit> {
        let edited: Option<W> = self.world.with_edit(candidate.edit);
        let Some(level) = edited.filter(|level| level.faults().is_empty()) else {
            return Tried::Rejected;
        };
        let least: f64 = self.before.as_ref().map_or(0.0, |it| it.demand.score());
        let bar: f64 = self.shortlist().bar(candidate.kind).max(least);
        for solver in solvers {
            let mut budget: Budget = part_of(&self.meter, slice);
            budget.memory /= self.threads();
            budget.threads = 1;
            match solver.weigh(&level, bar, &budget.start()) {
                Weighed::Won(weight) => return self.offer(candidate, level, &weight),
                Weighed::Lost | Weighed::TooEasy => return Tried::Rejected,
                Weighed::Unknown => {}
            }
        }
        Tried::Undecided(candidate)
    }

    fn offer(
        &self,
        candidate: Candidate<W::Edit>,
        level: W,
        weight: &Weight<W::Action>,
    ) -> Tried<W::Edit> {
        let gain: String = match &self.before {
            // A level that is won before the first move has not been mended.
            None if weight.plan.is_empty() => return Tried::Rejected,
            None => "Makes the level solvable".to_owned(),
            Some(before) if !weight.demand.is_above(&before.demand) => return Tried::Rejected,
            Some(before) if weight.is_proved => weight.demand.gain_over(&before.demand),
            Some(before) => format!("Perhaps {}", weight.demand.gain_over(&before.demand)),
        };
        let (words, places) = self.world.describe_edit(candidate.edit);
        let finalist: Finalist<W> = Finalist {
            suggestion: Suggestion {
                par: level.spent_on(&level.start(), &weight.plan) as u32,
                is_proved: weight.is_proved,
                level,
                words,
                gain,
                places,
            },
            kind: candidate.kind,
            score: weight.demand.score(),
            number: candidate.number,
        };
        if self.shortlist().offer(finalist) {
            Tried::Shortlisted
        } else {
            Tried::Rejected
        }
    }

    fn threads(&self) -> usize {
        self.meter.budget.threads.max(1)
    }

    fn shortlist(&self) -> MutexGuard<'_, Shortlist<W>> {
        self.shortlist
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
