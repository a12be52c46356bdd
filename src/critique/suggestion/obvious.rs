//! Walks a level as a player would who tries the obvious move first, and counts where that misleads.

use std::collections::VecDeque;

use super::demand::Hurdle;
use super::weighing::rest_of;
use crate::search::{Meter, Place, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Outcome, Puzzle};

pub const WRONG_TURN: Hurdle = Hurdle::new(3.0, "tempting wrong turn", "tempting wrong turns");
pub const TRAP: Hurdle = Hurdle::new(3.0, "tempting dead end", "tempting dead ends");

/// A move, and how far from its aim it seems to leave the player.
pub type Lead<A> = (A, i32);

/// The most obvious of the best solutions.
pub struct Walk<A> {
    pub plan: Vec<A>,
    /// Stretches on which a move that looks better costs more.
    pub wrong_turns: usize,
    /// Stretches on which a move that looks better loses the level.
    pub traps: usize,
}

/// What is wrong with the moves that look better than the right one.
#[derive(Clone, Copy, Default)]
struct Lures {
    is_costly: bool,
    is_fatal: bool,
}

/// `best` is a plan of least cost. Those of its moves that are no leads are made without question.
/// `None` if the meter runs out.
pub fn walk<W: Puzzle>(
    world: &W,
    best: &[W::Action],
    meter: &Meter,
    leads: impl Fn(&W::State) -> Vec<Lead<W::Action>>,
) -> Option<Walk<W::Action>> {
    let mut walker: Walker<W> = Walker {
        world,
        state: world.start(),
        came_from: None,
        rest: best.iter().copied().collect(),
    };
    let mut walk: Walk<W::Action> = Walk {
        plan: Vec::new(),
        wrong_turns: 0,
        traps: 0,
    };
    let mut last: Lures = Lures::default();
    while !walker.rest.is_empty() {
        meter.check().ok()?;
        let lures: Lures = walker.choose(leads(&walker.state), meter)?;
        walk.wrong_turns += usize::from(lures.is_costly && !last.is_costly);
        walk.traps += usize::from(lures.is_fatal && !last.is_fatal);
        walk.plan.push(walker.step()?);
        last = lures;
    }
    Some(walk)
}

struct Walker<'a, W: Puzzle> {
    world: &'a W,
    state: W::State,
    came_from: Option<Place>,
    /// A plan of least cost from the state.
    rest: VecDeque<W::Action>,
}

impl<W: Puzzle> Walker<'_, W> {
    /// Makes the rest of the plan begin with the best-looking lead that costs nothing extra.
    fn choose(&mut self, mut leads: Vec<Lead<W::Action>>, meter: &Meter) -> Option<Lures> {
        let world: &W = self.world;
        if leads.iter().all(|lead| lead.0 != self.rest[0]) {
            return Some(Lures::default());
        }
        leads.sort_by_key(|lead| lead.1);
        let mut failed: Vec<(i32, Outcome)> = Vec::new();
        for (action, distance) in leads {
            if action != self.rest[0] {
                let next: Option<W::State> = world.apply(&self.state, action).ok();
                // Stepping straight back tempts no one.
                let is_onward = |next: &W::State| Some(world.glimpse(next).place) != self.came_from;
                let Some(next) = next.filter(is_onward) else {
                    continue;
                };
                let choice: Choice = Choice::of::<W>(Agent::Auto);
                let report: AgentReport<W::Action> =
                    world.solve(&next, choice, &rest_of(meter), &mut Unobserved);
                if let Outcome::GaveUp(_) = report.status {
                    return None;
                }
                let plan: Vec<W::Action> = [&[action], report.plan.as_slice()].concat();
                let least: usize = world.spent_on(&self.state, self.rest.make_contiguous());
                if !report.is_solved() || world.spent_on(&self.state, &plan) > least {
                    failed.push((distance, report.status));
                    continue;
                }
                self.rest = plan.into();
            }
            let lured =
                |outcome: Outcome| failed.iter().any(|it| it.0 < distance && it.1 == outcome);
            return Some(Lures {
                is_costly: lured(Outcome::Solved),
                is_fatal: lured(Outcome::Unsolvable),
            });
        }
        None
    }

    fn step(&mut self) -> Option<W::Action> {
        let action: W::Action = self.rest.pop_front()?;
        let here: Place = self.world.glimpse(&self.state).place;
        self.state = self.world.apply(&self.state, action).ok()?;
        if self.world.glimpse(&self.state).place != here {
            self.came_from = Some(here);
        }
        Some(action)
    }
}
