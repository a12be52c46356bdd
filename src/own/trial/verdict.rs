//! An audit in a few words, with its counterexample as a position that can be shown.

use crate::own::script::{Audit, Counterexample};
use crate::search::Place;
use crate::text::{counted, sentence};
use crate::worlds::Puzzle;

/// How a script stands, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soundness {
    Sound,
    Unproved,
    Inconsistent,
    Inadmissible,
}

/// Whether a script is admissible and consistent on one level.
pub struct Verdict<W: Puzzle> {
    pub soundness: Soundness,
    pub headline: &'static str,
    /// It names no place, so it spoils nothing.
    pub detail: String,
    pub flaw: Option<Flaw<W>>,
}

/// A position in which a script breaks its promise.
#[derive(Clone)]
pub struct Flaw<W: Puzzle> {
    pub state: W::State,
    /// For an inconsistency, where the move leads over which the estimate falls too far.
    pub step_to: Option<Place>,
    /// A few words for the board.
    pub caption: String,
    pub words: String,
}

impl<W: Puzzle> Verdict<W> {
    pub(super) fn of(audit: Audit<W::Action>, world: &W) -> Self {
        let (soundness, headline) = match (audit.admissible, audit.consistent) {
            (Some(false), _) => (Soundness::Inadmissible, "Not admissible"),
            (Some(true), Some(false)) => (Soundness::Inconsistent, "Admissible, not consistent"),
            (None, Some(false)) => (Soundness::Inconsistent, "Not consistent"),
            (Some(true), Some(true)) => (Soundness::Sound, "Admissible and consistent"),
            (None, _) | (_, None) => (Soundness::Unproved, "No fault found"),
        };
        let states: String = counted(audit.states, "state", "states");
        let mut detail: String = match &audit.counterexample {
            Some(example) => in_brief(example),
            None if soundness == Soundness::Sound => format!("Checked in all {states}."),
            None => format!("There are too many states to check. None of {states} was at fault."),
        };
        if soundness == Soundness::Inconsistent && audit.admissible.is_none() {
            detail += " There are too many states to tell if it is admissible.";
        }
        Self {
            soundness,
            headline,
            detail,
            flaw: audit.counterexample.and_then(|it| Flaw::of(&it, world)),
        }
    }
}

fn in_brief<A>(example: &Counterexample<A>) -> String {
    let estimate: f32 = example.estimate;
    match (&example.step, example.true_cost) {
        (Some(_), _) => format!("From {estimate} it falls by more than one move costs."),
        (None, Some(cost)) => format!("It says {estimate}; the true cost is {cost}."),
        (None, None) => format!("It says {estimate}, but less would do."),
    }
}

impl<W: Puzzle> Flaw<W> {
    fn of(example: &Counterexample<W::Action>, world: &W) -> Option<Self> {
        let state: W::State = world.replay(&world.start(), &example.way).ok()?;
        let after: Option<W::State> = example.step.and_then(|step| world.apply(&state, step).ok());
        let estimate: f32 = example.estimate;
        Some(Self {
            state,
            step_to: after.map(|after| world.glimpse(&after).place),
            caption: match (example.step, example.true_cost) {
                (Some(_), _) => format!("h = {estimate}, then falls too far"),
                (None, Some(cost)) => format!("h = {estimate}, true cost {cost}"),
                (None, None) => format!("h = {estimate}, too high"),
            },
            words: sentence(&example.words),
        })
    }
}
