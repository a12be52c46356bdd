//! One timeline of moves: the player's and the agents', made, undone and planned.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SavedAttempt;
use crate::search::Place;
use crate::worlds::{Agent, Ending, MoveError, Puzzle};

/// Cutting off fewer moves by hand than this is an ordinary second try, and is not kept.
const LEAST_KEPT_CUT: usize = 4;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mover {
    Hand,
    Agent(Agent),
    /// A plan that was saved with the level, or pasted.
    Recording,
}

impl std::fmt::Display for Mover {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Mover::Hand => out.write_str("hand"),
            Mover::Agent(agent) => agent.fmt(out),
            Mover::Recording => out.write_str("replay"),
        }
    }
}

/// One move of a timeline, and the state that it led to.
#[derive(Clone, Debug, PartialEq)]
pub struct Move<W: Puzzle> {
    pub action: W::Action,
    pub mover: Mover,
    pub after: W::State,
}

/// A timeline that an undo can bring back.
#[derive(Clone, Debug, PartialEq)]
struct Abandoned<W: Puzzle> {
    moves: Vec<Move<W>>,
    cursor: usize,
}

/// A level being played: its moves, and how far along them the player is.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt<W: Puzzle> {
    pub world: Arc<W>,
    start: W::State,
    moves: Vec<Move<W>>,
    /// How many of the moves are made. The rest can be redone.
    cursor: usize,
    /// The timelines that restarts put away.
    abandoned: Vec<Abandoned<W>>,
    /// The work that was put aside since [`Attempt::take_replaced`] was last called.
    replaced: Vec<SavedAttempt>,
}

impl<W: Puzzle> Attempt<W> {
    pub fn new(world: Arc<W>) -> Self {
        Self {
            start: world.start(),
            world,
            moves: Vec::new(),
            cursor: 0,
            abandoned: Vec::new(),
            replaced: Vec::new(),
        }
    }

    pub fn state(&self) -> &W::State {
        self.state_at(self.cursor)
    }

    pub fn state_at(&self, moves: usize) -> &W::State {
        moves
            .checked_sub(1)
            .map_or(&self.start, |last| &self.moves[last].after)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.ending(self.state())
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn timeline(&self) -> &[Move<W>] {
        &self.moves
    }

    /// The actions of the whole timeline, made or not.
    pub fn actions(&self) -> Vec<W::Action> {
        self.moves.iter().map(|made| made.action).collect()
    }

    pub fn made(&self) -> &[Move<W>] {
        &self.moves[..self.cursor]
    }

    pub fn ahead(&self) -> &[Move<W>] {
        &self.moves[self.cursor..]
    }

    /// Where the player has been, from the start until now.
    pub fn places_behind(&self) -> impl Iterator<Item = Place> {
        (0..=self.cursor).map(|moves| self.world.glimpse(self.state_at(moves)).place)
    }

    /// Where the player is now, and after each of the moves ahead.
    pub fn places_ahead(&self) -> impl Iterator<Item = Place> {
        (self.cursor..=self.moves.len()).map(|moves| self.world.glimpse(self.state_at(moves)).place)
    }

    /// Makes a move, in place of any that lay ahead.
    pub fn play(&mut self, action: W::Action, mover: Mover) -> Result<(), MoveError> {
        self.lay_plan(&[action], mover)?;
        self.cursor += 1;
        Ok(())
    }

    /// Puts a plan on the timeline ahead of the cursor, as far as the level's end. If a move of it
    /// fails, nothing changes.
    pub fn lay_plan(&mut self, plan: &[W::Action], mover: Mover) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::LevelOver);
        }
        let mut laid: Vec<Move<W>> = Vec::new();
        for &action in plan {
            let before: &W::State = laid.last().map_or(self.state(), |last| &last.after);
            if self.world.ending(before).is_none() {
                laid.push(Move {
                    action,
                    mover,
                    after: self.world.apply(before, action)?,
                });
            }
        }
        if self.is_most_work_ahead() {
            self.put_aside();
        }
        self.moves.splice(self.cursor.., laid);
        Ok(())
    }

    fn is_most_work_ahead(&self) -> bool {
        let ahead: usize = count_by_hand(self.ahead());
        ahead >= LEAST_KEPT_CUT && ahead > count_by_hand(self.made())
    }

    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.moves.len());
    }

    /// Takes back a move or, at the start, a restart.
    pub fn undo(&mut self) {
        if self.cursor > 0 {
            self.cursor -= 1;
        } else if let Some(timeline) = self.abandoned.pop() {
            self.put_aside();
            self.moves = timeline.moves;
            self.cursor = timeline.cursor;
        }
    }

    pub fn redo(&mut self) {
        self.seek(self.cursor + 1);
    }

    pub fn restart(&mut self) {
        if !self.moves.is_empty() {
            self.put_aside();
            self.abandoned.push(Abandoned {
                moves: std::mem::take(&mut self.moves),
                cursor: self.cursor,
            });
            self.cursor = 0;
        }
    }

    /// Restarts, and takes up a saved attempt at its cursor. Undoing past its start brings the old
    /// timeline back.
    pub fn replace_with(&mut self, saved: &SavedAttempt) {
        self.restart();
        let restored: Self = Self::restore(self.world.clone(), saved);
        self.moves = restored.moves;
        self.cursor = restored.cursor;
    }

    fn put_aside(&mut self) {
        self.replaced.extend(self.unfinished());
    }

    /// The unfinished timelines that were put aside since the last call, the oldest first.
    pub fn take_replaced(&mut self) -> Vec<SavedAttempt> {
        std::mem::take(&mut self.replaced)
    }

    /// Who gets the credit: the last mover who was not the player, if there was one.
    pub fn credit(&self) -> Mover {
        self.made()
            .iter()
            .rev()
            .map(|made| made.mover)
            .find(|&mover| mover != Mover::Hand)
            .unwrap_or(Mover::Hand)
    }

    pub fn plan_text(&self, moves: std::ops::Range<usize>) -> String {
        let actions: Vec<W::Action> = self.moves[moves.clone()]
            .iter()
            .map(|made| made.action)
            .collect();
        self.world.write_plan(self.state_at(moves.start), &actions)
    }

    pub fn save(&self) -> SavedAttempt {
        self.save_first(self.moves.len())
    }

    /// What to store as the attempt in progress. If an agent or a recording ended the level, that
    /// is the part before it took over, so that watching costs the player nothing.
    pub fn unfinished(&self) -> Option<SavedAttempt> {
        let last_by_hand: usize = self
            .moves
            .iter()
            .rposition(|made| made.mover == Mover::Hand)?;
        let length: usize = last_by_hand + 1;
        match self.ending() {
            None => Some(self.save()),
            Some(_) if length == self.cursor => None,
            Some(_) => Some(self.save_first(length)),
        }
    }

    fn save_first(&self, length: usize) -> SavedAttempt {
        let mut runs: Vec<(Mover, String)> = Vec::new();
        let mut first: usize = 0;
        for run in self.moves[..length].chunk_by(|one, next| one.mover == next.mover) {
            let end: usize = first + run.len();
            runs.push((run[0].mover, self.plan_text(first..end)));
            first = end;
        }
        SavedAttempt {
            runs,
            cursor: self.cursor.min(length),
        }
    }

    /// Replays a saved attempt, as far as it is legal.
    pub fn restore(world: Arc<W>, saved: &SavedAttempt) -> Self {
        let mut attempt: Self = Self::new(world);
        'runs: for (mover, text) in &saved.runs {
            let Ok(plan) = W::read_plan(text) else { break };
            for action in plan {
                let played: Result<(), MoveError> = attempt.play(action, *mover);
                if played.is_err() {
                    break 'runs;
                }
            }
        }
        attempt.seek(saved.cursor);
        attempt
    }
}

fn count_by_hand<W: Puzzle>(moves: &[Move<W>]) -> usize {
    moves
        .iter()
        .filter(|made| made.mover == Mover::Hand)
        .count()
}
