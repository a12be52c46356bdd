//! Walks a level as a player would who tries the obvious move first, and counts where that misleads.

use std::collections::VecDeque;

use super::demand::Hurdle;
use super::weighing::rest_of;
use crate::search::{Meter, Place, Unobserved};
use crate::worlds::{Agent, AgentReport, Choice, Outcome, Puzzle};

const WRONG_TURN: Hurdle = Hurdle::new(2.5, "tempting wrong turn", "tempting wrong turns");
const TRAP: Hurdle = Hurdle::new(3.0, "tempting dead end", "tempting dead ends");
const FORK: Hurdle = Hurdle::new(1.0, "fork that matters", "forks that matter");
const STEP_AWAY: Hurdle = Hurdle::new(1.5, "step the wrong way", "steps the wrong way");

/// A move, and how much farther from the aim it seems to take the player.
pub type Lead<A> = (A, i32);

/// The most obvious of the best solutions, and what misleads on it.
pub struct Walk<A> {
    pub plan: Vec<A>,
    pub hurdles: Vec<(Hurdle, usize)>,
}

/// What misleads at one move.
#[derive(Clone, Copy, Default)]
struct Lures {
    /// A move that looks better costs more.
    is_wrong_turn: bool,
    /// A move that looks better loses the level.
    is_trap: bool,
    /// A move that looks just as good does either.
    is_fork: bool,
    /// The right move seems to lead away from the aim.
    is_step_away: bool,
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
        meter,
        state: world.start(),
        came_from: None,
        rest: best.iter().copied().collect(),
    };
    let mut plan: Vec<W::Action> = Vec::new();
    let mut lures: Vec<Lures> = Vec::new();
    while !walker.rest.is_empty() {
        meter.check().ok()?;
        lures.push(walker.choose(leads(&walker.state))?);
        plan.push(walker.step()?);
    }
    // The same lure at every step of a corridor is one thing to see.
    let stretches = |has: fn(&Lures) -> bool| {
        let runs = lures.chunk_by(|one, next| has(one) == has(next));
        runs.filter(|run| has(&run[0])).count()
    };
    let steps_away: usize = lures.iter().filter(|it| it.is_step_away).count();
    let hurdles: Vec<(Hurdle, usize)> = vec![
        (WRONG_TURN, stretches(|it| it.is_wrong_turn)),
        (TRAP, stretches(|it| it.is_trap)),
        (FORK, stretches(|it| it.is_fork)),
        (STEP_AWAY, steps_away),
    ];
    Some(Walk { plan, hurdles })
}

/// What comes of following a lead.
enum Sequel<A> {
    /// With the plan that begins so.
    Best(Vec<A>),
    Costly,
    Fatal,
    /// It is blocked, or steps straight back, and so tempts no one.
    Untried,
}

struct Walker<'a, W: Puzzle> {
    world: &'a W,
    meter: &'a Meter,
    state: W::State,
    came_from: Option<Place>,
    /// A plan of least cost from the state.
    rest: VecDeque<W::Action>,
}

impl<W: Puzzle> Walker<'_, W> {
    /// Makes the rest of the plan begin with the best-looking lead that costs nothing extra.
    fn choose(&mut self, mut leads: Vec<Lead<W::Action>>) -> Option<Lures> {
        let mut lures: Lures = Lures::default();
        if leads.iter().all(|lead| lead.0 != self.rest[0]) {
            return Some(lures);
        }
        leads.sort_by_key(|lead| lead.1);
        for alike in leads.chunk_by(|one, next| one.1 == next.1) {
            let mut right: Option<Vec<W::Action>> = None;
            let mut is_costly: bool = false;
            let mut is_fatal: bool = false;
            for &(action, _) in alike {
                match self.follow(action)? {
                    Sequel::Best(plan) => right = right.or(Some(plan)),
                    Sequel::Costly => is_costly = true,
                    Sequel::Fatal => is_fatal = true,
                    Sequel::Untried => {}
                }
            }
            if let Some(plan) = right {
                self.rest = plan.into();
                lures.is_fork = is_costly || is_fatal;
                lures.is_step_away = alike[0].1 > 0;
                break;
            }
            lures.is_wrong_turn |= is_costly;
            lures.is_trap |= is_fatal;
        }
        Some(lures)
    }

    fn follow(&mut self, action: W::Action) -> Option<Sequel<W::Action>> {
        let world: &W = self.world;
        let rest: &[W::Action] = self.rest.make_contiguous();
        if action == rest[0] {
            return Some(Sequel::Best(rest.to_vec()));
        }
        let is_onward = |next: &W::State| Some(world.glimpse(next).place) != self.came_from;
        let Some(next) = world.apply(&self.state, action).ok().filter(is_onward) else {
            return Some(Sequel::Untried);
        };
        let choice: Choice = Choice::of::<W>(Agent::Auto);
        let report: AgentReport<W::Action> =
            world.solve(&next, choice, &rest_of(self.meter), &mut Unobserved);
        let plan: Vec<W::Action> = [&[action], report.plan.as_slice()].concat();
        let cost = |plan: &[W::Action]| world.spent_on(&self.state, plan);
        match report.status {
            Outcome::Solved if cost(&plan) > cost(rest) => Some(Sequel::Costly),
            Outcome::Solved => Some(Sequel::Best(plan)),
            Outcome::Unsolvable => Some(Sequel::Fatal),
            _ => None,
        }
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
