//! The time, memory and threads that a search may use, and the means to watch or cancel it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::{Glimpse, Report, Status};

const MOST_DEFAULT_MEMORY: u64 = 4 << 30;

/// Why a search gave up. None of these proves anything about the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Nodes,
    Cancelled,
    /// A user's explorer has made as many actions as it may.
    Actions,
}

impl Stop {
    pub fn describe(self) -> &'static str {
        match self {
            Stop::Time => "it ran out of time",
            Stop::Memory => "it ran out of memory",
            Stop::Nodes => "it expanded as many nodes as it may",
            Stop::Cancelled => "it was cancelled",
            Stop::Actions => "it ran out of actions",
        }
    }
}

/// Clones share the cancel switch and the live counters.
#[derive(Clone)]
pub struct Budget {
    pub time: Duration,
    pub memory: usize,
    pub threads: usize,
    /// How many one search may expand, give or take a look at the budget. Unlike time, this limit
    /// stops a search at the same point on every machine.
    pub nodes: u64,
    live: Arc<Live>,
}

#[derive(Default)]
struct Live {
    cancelled: AtomicBool,
    expanded: AtomicU64,
    frontier: AtomicU64,
    held: AtomicU64,
    best: Mutex<Option<(usize, Glimpse)>>,
}

impl Budget {
    /// One thread, and a quarter of the machine's memory up to 4 GiB.
    pub fn new(time: Duration) -> Self {
        static MEMORY: OnceLock<u64> = OnceLock::new();
        let memory = *MEMORY.get_or_init(|| {
            let mut system = sysinfo::System::new();
            system.refresh_memory();
            (system.total_memory() / 4).clamp(64 << 20, MOST_DEFAULT_MEMORY)
        });
        Self {
            time,
            memory: usize::try_from(memory).unwrap_or(usize::MAX),
            threads: 1,
            nodes: u64::MAX,
            live: Arc::default(),
        }
    }

    pub fn seconds(seconds: u64) -> Self {
        Self::new(Duration::from_secs(seconds))
    }

    pub fn untimed() -> Self {
        Self::new(Duration::MAX)
    }

    /// For a search that someone waits for: every core but the one that draws.
    pub fn interactive(seconds: u64) -> Self {
        let mut budget: Budget = Self::seconds(seconds);
        budget.threads = (Self::cores() - 1).max(1);
        budget
    }

    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    pub fn cancel(&self) {
        self.live.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.live.cancelled.load(Relaxed)
    }

    /// Nodes expanded so far, and the size of the frontier.
    pub fn progress(&self) -> (u64, u64) {
        (
            self.live.expanded.load(Relaxed),
            self.live.frontier.load(Relaxed),
        )
    }

    /// The most nodes that the search has had in memory so far.
    pub fn held(&self) -> u64 {
        self.live.held.load(Relaxed)
    }

    /// The most promising position that the search has shown so far, and its merit.
    pub fn best(&self) -> Option<(usize, Glimpse)> {
        self.live
            .best
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub fn offer_best(&self, merit: usize, glimpse: impl FnOnce() -> Glimpse) {
        let mut best = self
            .live
            .best
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if best.as_ref().is_none_or(|(held, _)| merit > *held) {
            *best = Some((merit, glimpse()));
        }
    }

    /// Starts the clock.
    pub fn start(&self) -> Meter {
        Meter {
            budget: self.clone(),
            began: Instant::now(),
            expanded: 0,
            published: 0,
            work: 0,
            peak_frontier: 0,
            peak_held: 0,
        }
    }
}

/// What one search has spent of its [`Budget`].
#[derive(Clone)]
pub struct Meter {
    pub budget: Budget,
    began: Instant,
    pub expanded: u64,
    published: u64,
    /// Since the last look at the budget, in small expansions.
    work: u64,
    pub peak_frontier: usize,
    pub peak_held: usize,
}

impl Meter {
    /// Brings the next look at the budget nearer, by work that is worth this many expansions.
    #[inline]
    pub fn charge(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Notes how many nodes the search has in memory.
    #[inline]
    pub fn hold(&mut self, nodes: usize) {
        self.peak_held = self.peak_held.max(nodes);
    }

    /// Counts an expansion, and looks at the budget once the work is worth `every` of them.
    #[inline]
    pub fn count(
        &mut self,
        every: u64,
        frontier: usize,
        bytes: impl FnOnce() -> usize,
    ) -> Result<(), Stop> {
        self.expanded += 1;
        self.peak_frontier = self.peak_frontier.max(frontier);
        self.work += 1;
        if self.work < every {
            return Ok(());
        }
        self.work = 0;
        self.budget
            .live
            .expanded
            .fetch_add(self.expanded - self.published, Relaxed);
        self.budget.live.frontier.store(frontier as u64, Relaxed);
        self.budget
            .live
            .held
            .fetch_max(self.peak_held as u64, Relaxed);
        self.published = self.expanded;
        if self.expanded > self.budget.nodes {
            return Err(Stop::Nodes);
        }
        self.check_holding(bytes())
    }

    /// Like [`Meter::check`], for a search that holds this much memory.
    pub fn check_holding(&self, bytes: usize) -> Result<(), Stop> {
        // Node ids are 32 bits, which 32 GiB of nodes cannot use up.
        if bytes as u64 > (self.budget.memory as u64).min(32 << 30) {
            return Err(Stop::Memory);
        }
        self.check()
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.budget.is_cancelled() {
            Err(Stop::Cancelled)
        } else if self.elapsed() >= self.budget.time {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// Closes a search that found a plan, ran out of states, or was stopped.
    pub fn report<A>(&self, found: Result<Option<Vec<A>>, Stop>) -> Report<A> {
        let (status, plan) = match found {
            Ok(Some(plan)) => (Status::Solved, plan),
            Ok(None) => (Status::Unsolvable, Vec::new()),
            Err(stop) => (Status::GaveUp(stop), Vec::new()),
        };
        Report {
            status,
            plan,
            optimal: false,
            expanded: self.expanded,
            peak_frontier: self.peak_frontier,
            peak_held: self.peak_held,
            time: self.elapsed(),
        }
    }
}
