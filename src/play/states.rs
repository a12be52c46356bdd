//! The states along a line. Only a few are held, and any other is replayed from the nearest.

use super::line::Move;
use crate::worlds::Puzzle;

/// One state is held for this many moves.
const STRIDE: usize = 256;

/// The state at the cursor, the one before it, and milestones from the start up to them.
#[derive(Clone, Debug)]
pub(super) struct States<W: Puzzle> {
    pub cursor: usize,
    pub now: W::State,
    /// At the start, it is the start too.
    before: W::State,
    /// After 0 moves, `STRIDE` moves, and so on, as far as the cursor has been.
    milestones: Vec<W::State>,
}

impl<W: Puzzle> States<W> {
    pub fn new(start: W::State) -> Self {
        Self {
            cursor: 0,
            now: start.clone(),
            before: start.clone(),
            milestones: vec![start],
        }
    }

    pub fn at(&self, world: &W, moves: &[Move<W>], count: usize) -> W::State {
        if count + 1 == self.cursor {
            return self.before.clone();
        }
        let (first, state) = self.nearest(count);
        let step = |state: W::State, made: &Move<W>| follow(world, &state, made);
        moves[first..count].iter().fold(state.clone(), step)
    }

    pub fn seek(&mut self, world: &W, moves: &[Move<W>], count: usize) {
        if count == self.cursor {
            return;
        }
        // Starting a move short gives the state before as well.
        let (first, state) = self.nearest(count.saturating_sub(1));
        self.now = state.clone();
        self.before = self.now.clone();
        self.cursor = first;
        for made in &moves[first..count] {
            let after: W::State = follow(world, &self.now, made);
            self.before = std::mem::replace(&mut self.now, after);
            self.cursor += 1;
            if self.cursor == self.milestones.len() * STRIDE {
                self.milestones.push(self.now.clone());
            }
        }
    }

    /// The moves after the cursor are about to change.
    pub fn forget_ahead(&mut self) {
        self.milestones.truncate(self.cursor / STRIDE + 1);
    }

    /// The last state that is held, of those after no more than `count` moves.
    fn nearest(&self, count: usize) -> (usize, &W::State) {
        let milestone: usize = (count / STRIDE).min(self.milestones.len() - 1);
        if (milestone * STRIDE..=count).contains(&self.cursor) {
            (self.cursor, &self.now)
        } else {
            (milestone * STRIDE, &self.milestones[milestone])
        }
    }
}

fn follow<W: Puzzle>(world: &W, state: &W::State, made: &Move<W>) -> W::State {
    world
        .apply(state, made.action)
        .expect("a move is tried before it joins a line")
}
