//! Marks users' programs and scripts on a list of levels.

mod answer;
mod mark;
mod side_by_side;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use answer::Answer;
pub use mark::Mark;
use side_by_side::side_by_side;

use super::{Program, Script};
use crate::search::Budget;
use crate::text::panic_message;
use crate::worlds::{Level, with_world};

/// What a student handed in.
pub enum Submission {
    Program(Program),
    /// It is run under A*.
    Script(Script),
    /// Why the file could not be read.
    Unreadable(String),
}

/// One run of the grader.
pub struct Grading<'a> {
    /// Each can be played, or else is the reason why it cannot.
    pub levels: &'a [Result<Level, String>],
    /// How many submissions run at once. The levels of one submission run in turn, so that a
    /// program never meets itself at a file of its own.
    pub jobs: usize,
    /// Makes the budget of one search.
    pub budget: &'a (dyn Fn() -> Budget + Sync),
    /// Is called [`Grading::steps`] times.
    pub step_done: &'a (dyn Fn() + Sync),
}

impl Grading<'_> {
    pub fn steps(levels: usize, submissions: usize) -> usize {
        levels * (1 + submissions)
    }

    /// Gives `report` each submission's index and its mark on each level, in the order of the
    /// submissions, as soon as that order allows.
    pub fn run(
        &self,
        submissions: &[Submission],
        mut report: impl FnMut(usize, Vec<Mark>) -> io::Result<()>,
    ) -> io::Result<()> {
        let answers: Vec<Answer> = self.answers()?;
        let mark_all = |submission: &Submission| {
            let questions = self.levels.iter().zip(&answers);
            questions
                .map(|(level, &answer)| self.mark(submission, level, answer))
                .inspect(|_| (self.step_done)())
                .collect()
        };
        side_by_side(submissions, self.jobs, mark_all, &mut report)
    }

    fn answers(&self) -> io::Result<Vec<Answer>> {
        let work_out = |level: &Result<Level, String>| {
            let answer: Answer = match level {
                Ok(level) => with_world!(level, world => Answer::of(&**world, (self.budget)())),
                Err(_) => Answer::Unknown,
            };
            (self.step_done)();
            answer
        };
        let mut answers: Vec<Answer> = Vec::new();
        side_by_side(self.levels, self.jobs, work_out, |_, answer| {
            answers.push(answer);
            Ok(())
        })?;
        Ok(answers)
    }

    fn mark(&self, submission: &Submission, level: &Result<Level, String>, answer: Answer) -> Mark {
        let level: &Level = match level {
            Ok(level) => level,
            Err(fault) => return Mark::invalid(fault.clone()),
        };
        let mark = || with_world!(level, it => Mark::of(&**it, submission, answer, self.budget));
        // Even a submission that trips a bug of ours must not stop the rest.
        catch_unwind(AssertUnwindSafe(mark)).unwrap_or_else(|panic| {
            let fault: String = format!("the grader broke down: {}", panic_message(&*panic));
            Mark::failed(fault, answer)
        })
    }
}
