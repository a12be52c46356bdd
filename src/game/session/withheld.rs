//! A program plays a hidden world to its end in one run. The timeline gets that game a decision at
//! a time, as it does a built-in explorer's, so that it gives nothing away.

use std::sync::Arc;

use bevy::prelude::*;

use crate::play::{Attempt, Finding, Move, Mover};
use crate::search::Trace;
use crate::worlds::{Agent, AgentReport, Outcome, Puzzle};

/// The whole game, from the level's start.
#[derive(Component)]
pub struct Withheld<W: Puzzle>(pub Arc<Finding<W>>);

impl<W: Puzzle> Withheld<W> {
    /// The moves up to the next that brings news or, after the last, how the run ended. `None` if
    /// the attempt has left the program's way.
    pub fn next_decision(&self, attempt: &Attempt<W>) -> Option<Finding<W>> {
        let whole: &Finding<W> = &self.0;
        let (past, rest) = whole.report.plan.split_at_checked(attempt.cursor())?;
        let is_its_own = |(made, action): (&Move<W>, &W::Action)| {
            made.mover == Mover::Agent(Agent::Program) && made.action == *action
        };
        if !attempt.made().iter().zip(past).all(is_its_own) {
            return None;
        }
        let to_come = rest.iter().copied();
        let foreseeable: usize = attempt.world.foreseeable(attempt.state(), to_come.clone());
        let is_over: bool = rest.is_empty();
        let report: AgentReport<W::Action> = AgentReport {
            status: if is_over {
                whole.report.status
            } else {
                Outcome::Solved
            },
            plan: to_come.take(foreseeable).collect(),
            fault: whole.report.fault.clone().filter(|_| is_over),
            ..whole.report
        };
        Some(Finding {
            entrant: whole.entrant.clone(),
            report,
            trace: Trace::default(),
            from: attempt.cursor(),
            ..*whole
        })
    }
}
