//! The lines that are not in hand, and storing the whole tree. No move by hand is ever dropped:
//! a line goes only when another has all of it, or when the player deletes it.

use std::sync::Arc;

use super::Attempt;
use crate::play::line::{Line, Mover};
use crate::play::saved_attempt::{SavedAttempt, SavedLine};
use crate::play::states::States;
use crate::worlds::{MoveError, Puzzle};

/// A line that was left. Its stored form is made once, since the tree is stored after every move.
#[derive(Clone, Debug)]
pub(super) struct Branch<W: Puzzle> {
    line: Line<W>,
    saved: SavedLine,
}

impl<W: Puzzle> Attempt<W> {
    /// The oldest first.
    pub fn branches(&self) -> impl DoubleEndedIterator<Item = &Line<W>> + ExactSizeIterator {
        self.branches.iter().map(|branch| &branch.line)
    }

    /// Keeps the player's part of the line in hand as a branch. Its name goes with it.
    pub(super) fn branch_off(&mut self) {
        let line: Line<W> = self.line.own_part();
        self.line.name.clear();
        if line.moves.is_empty() || self.branches().any(|branch| line.is_covered_by(branch)) {
            return;
        }
        self.branches.retain(|old| !old.line.is_covered_by(&line));
        self.branches.push(Branch {
            saved: SavedLine::of(&*self.world, &line),
            line,
        });
    }

    pub(super) fn drop_covered_branches(&mut self) {
        self.branches
            .retain(|old| !old.line.is_covered_by(&self.line));
    }

    /// Leaves the line in hand for another.
    fn take_up(&mut self, line: Line<W>, cursor: usize) {
        self.branch_off();
        self.line = line;
        self.states = States::new(self.world.start());
        self.seek(cursor);
        self.drop_covered_branches();
        self.kept = None;
        self.revision += 1;
    }

    /// Goes to the end of a branch.
    pub fn return_to(&mut self, branch: usize) {
        if branch < self.branches.len() {
            let line: Line<W> = self.branches.remove(branch).line;
            self.take_up(line, usize::MAX);
        }
    }

    /// Names a branch or, for `None`, the line in hand.
    pub fn name_branch(&mut self, branch: Option<usize>, name: &str) {
        self.kept = None;
        match branch.map(|index| self.branches.get_mut(index)) {
            None => name.clone_into(&mut self.line.name),
            Some(Some(branch)) => {
                name.clone_into(&mut branch.line.name);
                name.clone_into(&mut branch.saved.name);
            }
            Some(None) => {}
        }
    }

    /// Deletes the branches that `is_deleted` picks, by their number and their line.
    pub fn delete_branches(&mut self, is_deleted: impl Fn(usize, &Line<W>) -> bool) {
        let numbered = std::mem::take(&mut self.branches).into_iter().enumerate();
        let left = numbered.filter(|(index, branch)| !is_deleted(*index, &branch.line));
        self.branches = left.map(|(_, branch)| branch).collect();
        // An undo must not bring a deleted line back.
        self.restarts.clear();
        self.kept = None;
    }

    pub fn restart(&mut self) {
        self.kept = None;
        if !self.line.moves.is_empty() {
            self.restarts.push((self.line.clone(), self.cursor()));
            self.take_up(Line::default(), 0);
        }
    }

    pub(super) fn undo_restart(&mut self) {
        let Some((mut line, cursor)) = self.restarts.pop() else {
            return;
        };
        // As a branch, it may have been named since.
        let is_it = |branch: &Line<W>| branch.moves == line.moves;
        let branch: Option<usize> = self.branches().position(is_it);
        if let Some(index) = branch {
            line = self.branches.remove(index).line;
        }
        self.take_up(line, cursor);
    }

    /// Restarts, with a plan ahead that is only to be watched: until the player makes a move, what
    /// is stored stays as it was.
    pub fn watch(&mut self, plan: &[W::Action], mover: Mover) -> Result<(), MoveError> {
        let (mut line, _) = Line::of_plan(&*self.world, &self.world.start(), plan, mover)?;
        line.moves
            .iter_mut()
            .for_each(|made| made.is_joined = false);
        let kept: SavedAttempt = self.saved();
        self.restart();
        self.take_up(line, 0);
        self.kept = Some(kept);
        Ok(())
    }

    /// What to store. A level that the player ended reopens at its start, with that line among the
    /// branches. One that an agent or a recording ended reopens where it took over.
    pub fn saved(&self) -> SavedAttempt {
        if let Some(kept) = &self.kept {
            return kept.clone();
        }
        let mut branches: Vec<SavedLine> =
            self.branches.iter().map(|it| it.saved.clone()).collect();
        let own: Line<W> = self.line.own_part();
        let is_over: bool = self.ending().is_some();
        if is_over && own.ending.is_some() {
            if !self.branches().any(|branch| own.is_covered_by(branch)) {
                branches.push(SavedLine::of(&*self.world, &own));
            }
            return SavedAttempt::new(SavedLine::default(), 0, branches);
        }
        let line: &Line<W> = if is_over || own.moves.is_empty() {
            &own
        } else {
            &self.line
        };
        let cursor: usize = self.cursor().min(line.moves.len());
        SavedAttempt::new(SavedLine::of(&*self.world, line), cursor, branches)
    }

    /// Replays a stored tree, each line as far as it is legal.
    pub fn restore(world: Arc<W>, saved: &SavedAttempt) -> Self {
        let mut attempt: Self = Self::new(world);
        for branch in &saved.branches {
            attempt.branches.push(Branch {
                line: branch.replayed(&*attempt.world),
                saved: branch.clone(),
            });
        }
        attempt.line = saved.line().replayed(&*attempt.world);
        attempt.seek(saved.cursor);
        attempt
    }
}
