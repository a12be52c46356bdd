//! One timeline of moves: the player's and the agents', made, undone and planned.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::search::Place;
use crate::worlds::{Agent, Ending, MoveError, Puzzle};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Move<W: Puzzle> {
    pub action: W::Action,
    pub mover: Mover,
    pub after: W::State,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt<W: Puzzle> {
    pub world: Arc<W>,
    start: W::State,
    moves: Vec<Move<W>>,
    /// How many of the moves are made. The rest can be redone.
    cursor: usize,
    /// The timelines that restarts put away, each with its cursor.
    abandoned: Vec<(Vec<Move<W>>, usize)>,
}

/// An attempt as it is stored: runs of moves by one mover, and the cursor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub runs: Vec<(Mover, String)>,
    pub cursor: usize,
}

impl<W: Puzzle> Attempt<W> {
    pub fn new(world: Arc<W>) -> Self {
        Self {
            start: world.start(),
            world,
            moves: Vec::new(),
            cursor: 0,
            abandoned: Vec::new(),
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
        self.lay_plan(&[action], mover).map(|()| self.cursor += 1)
    }

    /// Puts a plan on the timeline ahead of the cursor, as far as the level's end. If a move of it
    /// fails, nothing changes.
    pub fn lay_plan(&mut self, plan: &[W::Action], mover: Mover) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::LevelOver);
        }
        let mut laid: Vec<Move<W>> = Vec::new();
        for &action in plan {
            let before = laid.last().map_or(self.state(), |last| &last.after);
            if self.world.ending(before).is_none() {
                laid.push(Move {
                    action,
                    mover,
                    after: self.world.apply(before, action)?,
                });
            }
        }
        self.moves.splice(self.cursor.., laid);
        Ok(())
    }

    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.moves.len());
    }

    /// Takes back a move or, at the start, a restart.
    pub fn undo(&mut self) {
        if self.cursor > 0 {
            self.cursor -= 1;
        } else if let Some(timeline) = self.abandoned.pop() {
            (self.moves, self.cursor) = timeline;
        }
    }

    pub fn redo(&mut self) {
        self.seek(self.cursor + 1);
    }

    pub fn restart(&mut self) {
        if !self.moves.is_empty() {
            self.abandoned.push((
                std::mem::take(&mut self.moves),
                std::mem::take(&mut self.cursor),
            ));
        }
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
        let mut first = 0;
        let run = |moves: &[Move<W>]| {
            first += moves.len();
            (moves[0].mover, self.plan_text(first - moves.len()..first))
        };
        SavedAttempt {
            runs: self
                .moves
                .chunk_by(|one, next| one.mover == next.mover)
                .map(run)
                .collect(),
            cursor: self.cursor,
        }
    }

    /// Replays a saved attempt, as far as it is legal.
    pub fn restore(world: Arc<W>, saved: &SavedAttempt) -> Self {
        let mut attempt = Self::new(world);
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
