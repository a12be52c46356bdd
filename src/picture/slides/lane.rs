//! One agent's part of a slide: its board and its caption at a step.

use glam::Vec2;

use super::caption::Caption;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::overlay;
use crate::picture::palette::{AGENT, PLAYER, TEXT};
use crate::play::{Attempt, Finding, Mover, reasons};
use crate::search::{Place, RecordId, Trace};
use crate::text::{capitalised, counted, thousands};
use crate::worlds::{AgentReport, Ending, Insight, MoveError, Outcome, counts};

/// How closely a slide follows a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    /// Steps are skipped, so the camera keeps still and a node's values would only flicker.
    InStrides,
    EveryStep,
    /// With a sentence on why the node was taken.
    WithReason,
}

/// An explorer's searches would give its cave away, so it is followed move by move instead.
pub fn steps_of<W: Insight>(found: &Finding<W>) -> u64 {
    if W::IS_OPEN {
        found.trace.steps()
    } else {
        found.report.plan.len() as u64
    }
}

pub struct Lane<'a, W: Drawable> {
    found: &'a Finding<W>,
    /// With the plan on its timeline, after the first `from` moves.
    attempt: Attempt<W>,
    from: usize,
    step: u64,
    /// The slide has gone past this lane's last step.
    is_over: bool,
}

impl<'a, W: Drawable + Insight> Lane<'a, W> {
    /// The attempt stands where the search began.
    pub fn new(mut attempt: Attempt<W>, found: &'a Finding<W>) -> Result<Self, MoveError> {
        if !found.report.plan.is_empty() {
            attempt.lay_plan(&found.report.plan, Mover::Agent(found.choice().agent))?;
        }
        Ok(Self {
            found,
            from: attempt.cursor(),
            attempt,
            step: 0,
            is_over: false,
        })
    }

    pub fn world(&self) -> &W {
        &self.attempt.world
    }

    pub fn extent(&self) -> Vec2 {
        let place: Place = self.focus(Telling::InStrides);
        self.world().extent(self.world().sheet_of(place)).size()
    }

    pub fn steps(&self) -> u64 {
        steps_of(self.found)
    }

    /// `longest` is the steps of the lane that ends last.
    pub fn seek(&mut self, step: u64, longest: u64) {
        // Climbing out lifts the fog, so whoever is home first waits at the ladder for the rest.
        let is_dead: bool = self.attempt.line().ending == Some(Ending::Died);
        let waits: bool = !W::IS_OPEN && !is_dead && step < longest;
        self.step = step.min(self.steps().saturating_sub(waits.into()));
        self.is_over = step > self.steps() && !waits;
        if !W::IS_OPEN {
            self.attempt.seek(self.from + self.step as usize);
        }
    }

    fn is_searching(&self) -> bool {
        W::IS_OPEN && !self.is_over
    }

    /// What to keep in view, in a level that does not fit.
    pub fn focus(&self, telling: Telling) -> Place {
        let trace: &Trace = &self.found.trace;
        match trace.current(self.step) {
            Some(id) if self.is_searching() && telling != Telling::InStrides => {
                trace.record(id).glimpse.place
            }
            _ => self.world().glimpse(self.attempt.state()).place,
        }
    }

    pub fn draw(&self, picture: &mut Picture) {
        let world: &W = self.world();
        let trace: &Trace = &self.found.trace;
        let node: Option<RecordId> = trace.current(self.step).filter(|_| self.is_searching());
        let view: View<W> = View {
            attempt: Some(&self.attempt),
            is_revealed: true,
        };
        world.draw_ground(picture);
        match overlay::stand_in(world, trace, node) {
            Some(position) => overlay::position(picture, world, position),
            None => world.draw_pieces(&view, picture),
        }
        if !W::IS_OPEN {
            return;
        }
        overlay::search(picture, world, trace, self.step, node);
        world.draw_coordinates(picture);
        if self.is_over {
            overlay::path(picture, world, self.attempt.places_ahead(), AGENT);
        }
    }

    pub fn caption(&self, telling: Telling) -> Caption {
        let found: &Finding<W> = self.found;
        let (standing, colour) = match (self.is_over, found.report.is_solved()) {
            (false, _) => (self.progress(telling), TEXT),
            (true, true) => (self.result(), AGENT),
            (true, false) => (self.result(), PLAYER),
        };
        let rule: String = if W::IS_OPEN {
            reasons::rule(found)
        } else {
            found.agent().description().to_owned()
        };
        Caption {
            agent: found.entrant.title(),
            rule,
            standing,
            colour,
            reason: (telling == Telling::WithReason)
                .then(|| reasons::why_taken(self.world(), found, self.step)),
        }
    }

    fn progress(&self, telling: Telling) -> String {
        if !W::IS_OPEN {
            let tally = self.world().tally(self.attempt.state());
            return counts(self.attempt.cursor(), tally);
        }
        let trace: &Trace = &self.found.trace;
        let mut parts: Vec<String> = vec![format!("Step {}", thousands(self.step))];
        if let Some(limit) = trace.pass(self.step).and_then(|it| it.limit_at(self.step)) {
            let pass: usize = trace.pass_index(self.step) + 1;
            parts.push(format!("pass {pass}, limit {}", reasons::number(limit)));
        }
        if trace.is_sampled() && self.step > 0 && trace.turn(self.step).is_none() {
            parts.push("sampled".to_owned());
        } else if let Some(id) = trace.current(self.step)
            && telling != Telling::InStrides
        {
            let values = reasons::values(self.found, id).into_iter();
            parts.extend(values.map(|(name, value)| format!("{name} {value}")));
        }
        parts.join(" · ")
    }

    fn result(&self) -> String {
        let report: &AgentReport<W::Action> = &self.found.report;
        let outcome: &str = match report.status {
            Outcome::Retreated => "retreated alive",
            outcome => outcome.word(),
        };
        let mut parts: Vec<String> = vec![capitalised(&outcome.replace('-', " "))];
        if W::IS_OPEN {
            parts.push(counted(report.expanded as usize, "node", "nodes"));
        }
        if !report.plan.is_empty() {
            let moves: usize = self.attempt.timeline().len();
            let tally = self.world().tally(&self.attempt.state_at(moves));
            parts.push(counts(moves, tally));
        }
        parts.join(" · ")
    }
}
