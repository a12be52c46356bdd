//! A level being played: a tree of moves, of which one line is in hand.
//!
//! This file moves along that line and adds to it. `branches.rs` keeps the others.

mod branches;

use std::ops::Range;
use std::sync::Arc;

use super::line::{Line, Move, Mover, shared};
use super::saved_attempt::SavedAttempt;
use super::states::States;
use crate::search::Place;
use crate::worlds::{Appraisal, Ending, MoveError, Puzzle};
use branches::Branch;

/// The line in hand, how far along it the player is, and the branches that were left.
#[derive(Clone, Debug)]
pub struct Attempt<W: Puzzle> {
    pub world: Arc<W>,
    /// What any win is worth, where that rests on more than the moves of one line.
    pub worth: Option<Appraisal>,
    line: Line<W>,
    states: States<W>,
    /// The oldest first.
    branches: Vec<Branch<W>>,
    /// The line and the cursor that each restart left, which an undo brings back.
    restarts: Vec<(Line<W>, usize)>,
    /// While the player only looks on, what was to be stored before that began.
    kept: Option<SavedAttempt>,
    /// Counts the changes to the moves of the line in hand.
    revision: u64,
}

impl<W: Puzzle> Attempt<W> {
    pub fn new(world: Arc<W>) -> Self {
        Self {
            states: States::new(world.start()),
            world,
            worth: None,
            line: Line::default(),
            branches: Vec::new(),
            restarts: Vec::new(),
            kept: None,
            revision: 0,
        }
    }

    pub fn state(&self) -> &W::State {
        &self.states.now
    }

    pub fn state_at(&self, moves: usize) -> W::State {
        self.states.at(&self.world, &self.line.moves, moves)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.ending(self.state())
    }

    /// How many of the moves are made. The rest can be redone.
    pub fn cursor(&self) -> usize {
        self.states.cursor
    }

    pub fn line(&self) -> &Line<W> {
        &self.line
    }

    /// Whether the line in hand is only being watched.
    pub fn is_watched(&self) -> bool {
        self.kept.is_some()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn timeline(&self) -> &[Move<W>] {
        &self.line.moves
    }

    /// The actions of the whole timeline, made or not.
    pub fn actions(&self) -> Vec<W::Action> {
        self.timeline().iter().map(|made| made.action).collect()
    }

    pub fn made(&self) -> &[Move<W>] {
        &self.timeline()[..self.cursor()]
    }

    pub fn ahead(&self) -> &[Move<W>] {
        &self.timeline()[self.cursor()..]
    }

    /// Where the player has been, from the start until now.
    pub fn places_behind(&self) -> impl Iterator<Item = Place> {
        let start: Place = self.world.glimpse(&self.state_at(0)).place;
        std::iter::once(start).chain(self.made().iter().map(|made| made.place))
    }

    /// Where the player is now, and after each of the moves ahead that can be foreseen from here.
    pub fn places_ahead(&self) -> impl Iterator<Item = Place> {
        let here: Place = self.world.glimpse(self.state()).place;
        let plan = self.ahead().iter().map(|made| made.action);
        let foreseeable: usize = self.world.foreseeable(self.state(), plan);
        let ahead = self.ahead().iter().take(foreseeable);
        std::iter::once(here).chain(ahead.map(|made| made.place))
    }

    pub fn play(&mut self, action: W::Action, mover: Mover) -> Result<(), MoveError> {
        self.make(&[action], mover)
    }

    /// Makes moves at once. If they are the ones that lie ahead, the rest of the line stays.
    pub fn make(&mut self, plan: &[W::Action], mover: Mover) -> Result<(), MoveError> {
        let laid: Line<W> = self.try_plan(plan, mover)?;
        let end: usize = self.cursor() + laid.moves.len();
        if shared(&laid.moves, self.ahead()) < laid.moves.len() {
            self.replace_ahead(laid);
        }
        self.note_move_by(mover);
        self.seek(end);
        Ok(())
    }

    /// Puts a plan on the timeline ahead of the cursor, as far as the level's end. The player's
    /// moves that lay there become a branch. If a move of the plan fails, nothing changes.
    pub fn lay_plan(&mut self, plan: &[W::Action], mover: Mover) -> Result<(), MoveError> {
        let laid: Line<W> = self.try_plan(plan, mover)?;
        self.replace_ahead(laid);
        self.note_move_by(mover);
        Ok(())
    }

    fn try_plan(&self, plan: &[W::Action], mover: Mover) -> Result<Line<W>, MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::LevelOver);
        }
        let (laid, _) = Line::of_plan(&*self.world, self.state(), plan, mover)?;
        Ok(laid)
    }

    fn replace_ahead(&mut self, laid: Line<W>) {
        if !self.ahead().is_empty() {
            self.branch_off();
            self.line.moves.truncate(self.cursor());
            self.states.forget_ahead();
        }
        self.line.moves.extend(laid.moves);
        self.line.ending = laid.ending;
        self.revision += 1;
        self.drop_covered_branches();
    }

    fn note_move_by(&mut self, mover: Mover) {
        if mover == Mover::Hand {
            self.kept = None;
        }
    }

    pub fn seek(&mut self, moves: usize) {
        let moves: usize = moves.min(self.line.moves.len());
        self.states.seek(&self.world, &self.line.moves, moves);
    }

    /// Takes back a move or, at the start, a restart.
    pub fn undo(&mut self) {
        match self.cursor().checked_sub(1) {
            Some(before) => self.seek(before),
            None => self.undo_restart(),
        }
    }

    pub fn redo(&mut self) {
        self.seek(self.cursor() + 1);
    }

    /// The cursor just before the last push, if there has been one.
    pub fn before_last_push(&self) -> Option<usize> {
        self.made().iter().rposition(|made| made.is_push)
    }

    /// The cursor just after the next push, if one lies ahead.
    pub fn after_next_push(&self) -> Option<usize> {
        let push: usize = self.ahead().iter().position(|made| made.is_push)?;
        Some(self.cursor() + push + 1)
    }

    /// The cursor before the last click or key.
    pub fn before_last_action(&self) -> Option<usize> {
        self.made().iter().rposition(|made| !made.is_joined)
    }

    /// The cursor after all that the next click or key made.
    pub fn after_next_action(&self) -> usize {
        let rest = self.ahead().iter().skip(1);
        self.cursor() + 1 + rest.take_while(|made| made.is_joined).count()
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

    /// The stars by the world's own measure, if it has one and the player has won by hand.
    pub fn appraisal(&self) -> Option<Appraisal> {
        if self.ending() != Some(Ending::Won) || self.credit() != Mover::Hand {
            return None;
        }
        let plan: Vec<W::Action> = self.made().iter().map(|made| made.action).collect();
        self.worth.clone().or_else(|| self.world.appraise(&plan))
    }

    pub fn plan_text(&self, moves: Range<usize>) -> String {
        let from: W::State = self.state_at(moves.start);
        let actions: Vec<W::Action> = self.timeline()[moves].iter().map(|it| it.action).collect();
        self.world.write_plan(&from, &actions)
    }
}
