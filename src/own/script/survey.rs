//! A script's values on the board.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::audit::is_above;
use super::graph::{Graph, unpruned};
use super::truth::lasting;
use super::{Estimator, Script, ScriptError};
use crate::search::{Budget, Cost, Glimpse, Meter};
use crate::worlds::{Puzzle, Space, StateId, Survey};

/// A survey is made again at every key, so it explores less than an audit.
const MOST_STATES: usize = 100_000;

impl Script {
    /// The script's value on each place that the player can get to from `state` without moving a
    /// box. Where something else must change on the way, as when a lantern is lit or a key is
    /// fetched, the value is that of the state in which the player first gets there.
    ///
    /// True costs and dead ends are told if there are few enough states to be sure of them.
    pub fn survey<W: Puzzle>(
        &self,
        world: &W,
        state: &W::State,
        budget: &Budget,
    ) -> Result<Survey, ScriptError> {
        let meter: Meter = budget.start();
        let survey = |space: &mut dyn Space<W::Action>| {
            let mut estimator: Estimator = self.estimator(&space.level(), budget)?;
            let start: StateId = space.start();
            // An error that is everywhere is told of the start, and so without naming a state.
            estimator.estimate(space.view(start))?;
            let standing: Vec<Option<StateId>> = states_by_place(space, &meter)?;
            let estimate = |state: &Option<StateId>| {
                let of = |state: StateId| {
                    let estimate = estimator.estimate(space.view(state));
                    estimate.map_err(|error| error.in_state(&space.describe(state)))
                };
                state.map(of).transpose()
            };
            let mut survey: Survey = Survey {
                estimates: standing.iter().map(estimate).collect::<Result<_, _>>()?,
                ..Survey::default()
            };
            let rest: Budget = lasting(budget, budget.time.saturating_sub(meter.elapsed()));
            let graph: Graph<W::Action> = Graph::explore(space, MOST_STATES, &rest.start());
            if graph.is_whole {
                add_truth(&mut survey, &standing, &graph);
            }
            Ok(survey)
        };
        world
            .with_space(state, unpruned(), survey)
            .unwrap_or_else(|| Err(ScriptError::no_space()))
    }
}

/// The state that stands for each place.
fn states_by_place<A>(
    space: &mut dyn Space<A>,
    meter: &Meter,
) -> Result<Vec<Option<StateId>>, ScriptError> {
    let start: StateId = space.start();
    let first: Glimpse = space.glimpse(start);
    let mut standing: Vec<Option<StateId>> = Vec::new();
    let mut seen: FxHashSet<StateId> = FxHashSet::from_iter([start]);
    let mut unchanged: VecDeque<StateId> = VecDeque::from([start]);
    let mut changed: VecDeque<StateId> = VecDeque::new();
    let mut room_for_changed: usize = MOST_STATES;
    let mut moves: Vec<(A, StateId, Cost)> = Vec::new();
    while let Some(state) = unchanged.pop_front().or_else(|| changed.pop_front()) {
        meter.check()?;
        let place: usize = space.glimpse(state).place as usize;
        if standing.len() <= place {
            standing.resize(place + 1, None);
        }
        standing[place].get_or_insert(state);
        if !space.is_goal(state) {
            space.successors(state, &mut moves);
        }
        for (_, next, _) in moves.drain(..).filter(|step| seen.insert(step.1)) {
            let glimpse: Glimpse = space.glimpse(next);
            if glimpse.pieces != first.pieces {
                continue;
            }
            if glimpse.detail == first.detail {
                unchanged.push_back(next);
            } else if room_for_changed > 0 {
                room_for_changed -= 1;
                changed.push_back(next);
            }
        }
    }
    Ok(standing)
}

fn add_truth<A: Copy + PartialEq>(
    survey: &mut Survey,
    standing: &[Option<StateId>],
    graph: &Graph<A>,
) {
    let costs: Vec<Option<Cost>> = graph.costs_to_goal();
    for (state, estimate) in standing.iter().zip(&mut survey.estimates) {
        let cost: Option<Cost> = state.and_then(|state| costs[graph.node_of(state)?]);
        // What the audit forgives as rounding is not marked on the board.
        if let (Some(estimate), Some(cost)) = (estimate, cost)
            && !is_above(*estimate, f64::from(cost))
        {
            *estimate = estimate.min(cost as f32);
        }
        survey.distances.push(cost);
        survey.is_dead.push(state.is_some() && cost.is_none());
    }
}
