//! Stars for what a player in the fog can control.
//!
//! A win is cut into legs at each discovery: a way never tried, a pick-up, a trade, or going back
//! once to read something again. Each leg is held against the cheapest walk by ways already known.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::graph::Way;
use super::{Action, Direction, ItemId, Mud, Room, Whereabouts};
use crate::search::{Budget, Place, Unobserved};
use crate::text::counted;
use crate::worlds::{Agent, AgentReport, Appraisal, Choice, Puzzle};

/// Three stars allow this much waste, and one more for every [`SHARE`] that was well spent.
const ALLOWANCE: u64 = 4;
const SHARE: u64 = 6;
/// Two stars allow this many times as much.
const LENIENCE: u64 = 3;

/// The player's knowledge and spending, so far along a plan.
struct Audit<'a> {
    mud: &'a Mud,
    state: Whereabouts,
    known: FxHashSet<(Place, Direction)>,
    reread: FxHashSet<Place>,
    dropped: FxHashSet<ItemId>,
    /// The room before this one, and the start of the leg with its cost so far.
    came_from: Option<Place>,
    leg: (Place, u64),
    spent: u64,
    wasted: u64,
    /// The rooms entered in spite of a warning.
    follies: Vec<Place>,
}

/// `None` for a plan that cannot be played.
pub fn appraise(mud: &Mud, plan: &[Action]) -> Option<Appraisal> {
    let mut audit: Audit = Audit::new(mud);
    for &action in plan {
        audit.follow(action)?;
    }
    audit.end_leg();
    let allowance: u64 = ALLOWANCE + (audit.spent - audit.wasted) / SHARE;
    let for_waste: usize =
        usize::from(audit.wasted > allowance) + usize::from(audit.wasted > LENIENCE * allowance);
    if !audit.follies.is_empty() && is_cheapest(mud, plan) {
        audit.follies.clear();
    }
    Some(Appraisal {
        stars: 3 - (for_waste + audit.follies.len()).min(2) as u8,
        reason: audit.reason(for_waste > 0),
    })
}

/// A win at par has three stars, even if a designer has warned against the best way.
fn is_cheapest(mud: &Mud, plan: &[Action]) -> bool {
    let start: Whereabouts = mud.start();
    let choice: Choice = Choice::of::<Mud>(Agent::Auto);
    let best: AgentReport<Action> = mud.solve(&start, choice, &Budget::seconds(1), &mut Unobserved);
    best.is_solved() && mud.spent_on(&start, plan) <= mud.spent_on(&start, &best.plan)
}

impl<'a> Audit<'a> {
    fn new(mud: &'a Mud) -> Self {
        let state: Whereabouts = mud.start();
        Self {
            mud,
            leg: (state.room, 0),
            state,
            known: FxHashSet::default(),
            reread: FxHashSet::default(),
            dropped: FxHashSet::default(),
            came_from: None,
            spent: 0,
            wasted: 0,
            follies: Vec::new(),
        }
    }

    fn follow(&mut self, action: Action) -> Option<()> {
        let is_wasted: bool = match action {
            Action::Go(dir) => return self.step(*self.mud.graph().way(self.state.room, dir)?),
            // Putting a thing down is free once, and so is taking it up again.
            Action::Drop(item) => !self.dropped.insert(item),
            Action::Get(_) | Action::Trade(_) => false,
        };
        self.end_leg();
        self.spent += 1;
        self.wasted += u64::from(is_wasted);
        self.mud.advance(&mut self.state, action).ok()
    }

    fn step(&mut self, way: Way) -> Option<()> {
        let here: Place = self.state.room;
        let is_new: bool = !self.known.contains(&(here, way.dir));
        let room: &Room = self.mud.room(here);
        let has_clue: bool = !room.people.is_empty() || !room.scenery.is_empty();
        let turns_back: bool = self.came_from == Some(way.room) && self.leg.1 > 0;
        if is_new || has_clue && turns_back && self.reread.insert(here) {
            self.end_leg();
        }
        self.mud
            .advance(&mut self.state, Action::Go(way.dir))
            .ok()?;
        self.came_from = Some(here);
        self.spent += u64::from(way.cost);
        self.leg.1 += u64::from(way.cost);
        if is_new {
            self.discover(here, way);
        }
        Some(())
    }

    fn discover(&mut self, from: Place, way: Way) {
        self.leg = (way.room, 0);
        self.known.insert((from, way.dir));
        let onward = self.mud.graph().ways_from(way.room).iter();
        let back = onward.filter(|back| back.room == from && back.dir == way.dir.opposite());
        self.known.extend(back.map(|back| (way.room, back.dir)));
        let is_folly: bool = self.mud.room(way.room).warned_of && !self.follies.contains(&way.room);
        // Two already cost all the stars that can be lost.
        if is_folly && self.follies.len() < 2 {
            self.follies.push(way.room);
        }
    }

    fn end_leg(&mut self) {
        let (from, walked) = std::mem::replace(&mut self.leg, (self.state.room, 0));
        self.wasted += walked - self.least_known_walk(from).unwrap_or(walked).min(walked);
    }

    /// The cost from a room to the player's, by known ways that the player can open.
    fn least_known_walk(&self, from: Place) -> Option<u64> {
        let mut settled: FxHashSet<Place> = FxHashSet::default();
        let mut frontier: BinaryHeap<Reverse<(u64, Place)>> =
            BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((cost, room))) = frontier.pop() {
            if room == self.state.room {
                return Some(cost);
            }
            if !settled.insert(room) {
                continue;
            }
            for way in self.mud.graph().ways_from(room) {
                let is_open: bool = way.key.is_none_or(|key| self.state.carried.contains(&key));
                if is_open && self.known.contains(&(room, way.dir)) {
                    frontier.push(Reverse((cost + u64::from(way.cost), way.room)));
                }
            }
        }
        None
    }

    fn reason(&self, is_wasteful: bool) -> String {
        let names: Vec<String> = self
            .follies
            .iter()
            .map(|&room| self.mud.name_of(room))
            .collect();
        let warning: String = format!("You were warned off {}", names.join(" and "));
        let waste: String = if self.mud.graph().has_costs {
            format!("spent {} more", self.wasted)
        } else {
            format!(
                "took {} more",
                counted(self.wasted as usize, "move", "moves")
            )
        };
        match (names.is_empty(), is_wasteful) {
            (true, false) => "You explored freely, and hardly went out of your way.".to_owned(),
            (true, true) => format!("You {waste} than the ways that you knew required."),
            (false, false) => format!("{warning}, and went there anyway."),
            (false, true) => {
                format!("{warning}, and {waste} than the ways that you knew required.")
            }
        }
    }
}
