//! Whether a script is admissible and consistent, and where it is not.

use super::graph::{Edge, step_by, unpruned};
use super::truth::{Truth, lasting};
use super::{Estimator, Script, ScriptError};
use crate::search::{Budget, Cost, Glimpse, Meter};
use crate::text::capitalised;
use crate::worlds::{Facts, Puzzle, Space, StateId};

/// `None` where there are too many states, and none was found at fault.
///
/// To be consistent a script must also give 0 at a goal, so one that is too high is neither.
#[derive(Clone, Debug)]
pub struct Audit<A> {
    pub admissible: Option<bool>,
    pub consistent: Option<bool>,
    /// How many states were looked at.
    pub states: usize,
    /// An overestimate if there is one, and otherwise an inconsistent move. Of several, the one
    /// that is fewest moves from the start.
    pub counterexample: Option<Counterexample<A>>,
}

/// A state at which a script breaks its promise.
#[derive(Clone, Debug)]
pub struct Counterexample<A> {
    /// The moves that lead to it from the level's start.
    pub way: Vec<A>,
    pub glimpse: Glimpse,
    pub estimate: f32,
    /// `None` if the goal cannot be reached from it, or that is not known.
    pub true_cost: Option<Cost>,
    /// For an inconsistency, the move over which the estimate falls by more than its cost.
    pub step: Option<A>,
    pub words: String,
}

impl Script {
    /// Holds the script against the true cost of every state that can be reached. When the budget
    /// runs out, the audit tells what it has proved so far.
    pub fn audit<W: Puzzle>(
        &self,
        world: &W,
        budget: &Budget,
    ) -> Result<Audit<W::Action>, ScriptError> {
        let meter: Meter = budget.start();
        // Most errors show at the start, and are told without the wait for exploring.
        let at_start = |space: &mut dyn Space<W::Action>| {
            let start: StateId = space.start();
            let mut estimator: Estimator = self.estimator(&space.level(), budget)?;
            estimator.estimate(space.view(start))
        };
        if let Some(Err(error)) = world.with_space(&world.start(), unpruned(), at_start)
            && error.stop.is_none()
        {
            return Err(error);
        }
        let truth: Truth<W::Action> = Truth::of(world, budget)?;
        let rest: Budget = lasting(budget, budget.time.saturating_sub(meter.elapsed()));
        self.audit_against(world, &truth, &rest)
    }

    /// As [`Script::audit`], with the truth about this same level.
    pub fn audit_against<W: Puzzle>(
        &self,
        world: &W,
        truth: &Truth<W::Action>,
        budget: &Budget,
    ) -> Result<Audit<W::Action>, ScriptError> {
        let mut auditor: Auditor<W> = Auditor {
            world,
            truth,
            estimator: self.estimator(&truth.level, budget)?,
            estimates: vec![None; truth.views.len()],
        };
        let mut audit: Audit<W::Action> = Audit {
            admissible: None,
            consistent: None,
            states: 0,
            counterexample: None,
        };
        match auditor.fill_in(&mut audit) {
            Err(error) if error.stop.is_none() => return Err(error),
            Err(_) => {
                audit.counterexample = auditor.inconsistency_so_far();
                audit.consistent = audit.counterexample.is_some().then_some(false);
            }
            Ok(()) => {}
        }
        audit.states = auditor.estimates.iter().flatten().count();
        Ok(audit)
    }
}

struct Auditor<'a, W: Puzzle> {
    world: &'a W,
    truth: &'a Truth<W::Action>,
    estimator: Estimator,
    /// By node.
    estimates: Vec<Option<f32>>,
}

impl<W: Puzzle> Auditor<'_, W> {
    fn fill_in(&mut self, audit: &mut Audit<W::Action>) -> Result<(), ScriptError> {
        let truth: &Truth<W::Action> = self.truth;
        // No estimate is too high for a state from which the goal cannot be reached.
        for (node, cost) in truth.costs.iter().enumerate() {
            if let Some(cost) = *cost
                && is_above(self.estimate(node)?, f64::from(cost))
            {
                audit.admissible = Some(false);
                audit.consistent = Some(false);
                audit.counterexample = self.overestimate(node, cost);
                return Ok(());
            }
        }
        audit.admissible = truth.graph.is_whole.then_some(true);
        self.estimate(0)?;
        for edge in &truth.graph.edges {
            if falls_too_far(self.estimate(edge.from)?, edge, self.estimate(edge.to)?) {
                audit.consistent = Some(false);
                audit.counterexample = self.inconsistency(edge);
                return Ok(());
            }
        }
        audit.consistent = truth.graph.is_whole.then_some(true);
        Ok(())
    }

    fn estimate(&mut self, node: usize) -> Result<f32, ScriptError> {
        if let Some(estimate) = self.estimates[node] {
            return Ok(estimate);
        }
        let view: &Facts = &self.truth.views[node];
        let estimate: f32 = self.estimator.estimate_of(view).map_err(|error| {
            match self.show(node).filter(|_| node != 0) {
                Some(shown) => error.in_state(&shown.words),
                None => error,
            }
        })?;
        self.estimates[node] = Some(estimate);
        Ok(estimate)
    }

    fn inconsistency_so_far(&self) -> Option<Counterexample<W::Action>> {
        let is_at_fault = |edge: &&Edge<W::Action>| {
            let ends = self.estimates[edge.from].zip(self.estimates[edge.to]);
            ends.is_some_and(|(before, after)| falls_too_far(before, edge, after))
        };
        self.inconsistency(self.truth.graph.edges.iter().find(is_at_fault)?)
    }

    fn overestimate(&self, node: usize, cost: Cost) -> Option<Counterexample<W::Action>> {
        let mut shown: Counterexample<W::Action> = self.show(node)?;
        let fact: String = match shown.true_cost {
            Some(0) => "this is a goal, where the true cost is 0".to_owned(),
            Some(_) => format!("the true cost is {cost}"),
            None => format!("the true cost is at most {cost}"),
        };
        shown.words = format!(
            "{}: the estimate is {}, but {fact}.",
            capitalised(&shown.words),
            shown.estimate
        );
        Some(shown)
    }

    fn inconsistency(&self, edge: &Edge<W::Action>) -> Option<Counterexample<W::Action>> {
        let mut shown: Counterexample<W::Action> = self.show(edge.from)?;
        let after: Counterexample<W::Action> = self.show(edge.to)?;
        let fact: String = match shown.true_cost {
            Some(cost) => format!(" and the true cost is {cost}"),
            None if self.truth.graph.is_whole => " and the goal is out of reach".to_owned(),
            None => String::new(),
        };
        shown.step = Some(edge.action);
        shown.words = format!(
            "{}: the estimate is {}{fact}. One move ({}) lowers the estimate to {}, but costs only {}.",
            capitalised(&shown.words),
            shown.estimate,
            self.world.name_move(&shown.glimpse, &after.glimpse),
            after.estimate,
            edge.cost
        );
        Some(shown)
    }

    /// A node, with words that only describe it. The truth keeps no space, so one is walked afresh.
    fn show(&self, node: usize) -> Option<Counterexample<W::Action>> {
        let way: Vec<W::Action> = self.truth.graph.way_to(node);
        let is_exact = |cost: &Cost| self.truth.graph.is_whole || *cost == 0;
        let walk = |space: &mut dyn Space<W::Action>| {
            let mut state: StateId = space.start();
            for &action in &way {
                state = step_by(space, state, action)?.1;
            }
            Some(Counterexample {
                way,
                glimpse: space.glimpse(state),
                estimate: self.estimates[node].unwrap_or(0.0),
                true_cost: self.truth.costs[node].filter(is_exact),
                step: None,
                words: space.describe(state),
            })
        };
        self.world
            .with_space(&self.world.start(), unpruned(), walk)?
    }
}

fn falls_too_far<A>(before: f32, edge: &Edge<A>, after: f32) -> bool {
    is_above(before, f64::from(edge.cost) + f64::from(after))
}

/// By more than rounding explains: two estimates may each be off by half of an `f32`'s last digit.
pub(super) fn is_above(estimate: f32, bound: f64) -> bool {
    let rounding: f32 = estimate.max(1.0) * f32::EPSILON;
    f64::from(estimate) > bound + f64::from(rounding)
}
