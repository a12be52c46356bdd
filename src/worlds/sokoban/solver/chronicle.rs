//! How near the two directions have come to their targets and to each other, as time goes by.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::bits::Bits;
use super::floor::Mode;

/// The best so far. Each pair is forward, and then backward.
#[derive(Clone, Copy)]
pub struct Standing<const N: usize> {
    pub time: Duration,
    pub placed: [usize; 2],
    pub nearest: [Bits<N>; 2],
}

/// It is kept only for a watcher, and grows only when something is bettered.
pub struct Chronicle<const N: usize> {
    pub began: Instant,
    targets: [Bits<N>; 2],
    standings: Mutex<Vec<Standing<N>>>,
}

impl<const N: usize> Chronicle<N> {
    pub fn new(start: Bits<N>, goals: Bits<N>) -> Self {
        let first: Standing<N> = Standing {
            time: Duration::ZERO,
            placed: [(start & goals).len(); 2],
            nearest: [start, goals],
        };
        Self {
            began: Instant::now(),
            targets: [goals, start],
            standings: Mutex::new(vec![first]),
        }
    }

    /// A search has reached `ours`, and one that runs the other way has reached `theirs`.
    pub fn note(&self, mode: Mode, ours: Bits<N>, theirs: Option<Bits<N>>) {
        let mut standings = self
            .standings
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let Some(&last) = standings.last() else {
            return;
        };
        let side: usize = mode as usize;
        let theirs: Bits<N> = theirs.unwrap_or(self.targets[side]);
        let mut next: Standing<N> = last;
        next.placed[side] = last.placed[side].max((ours & self.targets[side]).len());
        let is_nearer: bool = (ours ^ theirs).len() < (last.nearest[0] ^ last.nearest[1]).len();
        if is_nearer || ours == theirs {
            next.nearest[side] = ours;
            next.nearest[1 - side] = theirs;
        }
        if next.placed != last.placed || next.nearest != last.nearest {
            next.time = self.began.elapsed();
            standings.push(next);
        }
    }

    pub fn into_standings(self) -> Vec<Standing<N>> {
        self.standings
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
