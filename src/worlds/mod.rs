//! The four worlds, and the [`Puzzle`] trait through which everything above treats them alike.

mod agents;
mod design;
mod errors;
pub mod generating;
pub mod grid;
mod insight;
mod level;
pub mod mud;
pub mod nario;
mod orientation;
mod outcome;
mod serving;
pub mod sokoban;
mod space;
mod wording;
pub mod wumpus;

use std::fmt::Debug;

pub use agents::{Agent, Choice, ChoiceError, Heuristic, Objective};
pub use design::{Design, Difficulty, Symmetry, Tiled, Verdict};
pub use errors::{FormatLoss, MoveError, PlanError};
pub use generating::Recipe;
pub use insight::{Insight, Survey};
pub use level::{Level, LevelKey, Listed, WorldKind};
pub(crate) use level::{every_world, with_kind, with_world};
pub use mud::Mud;
pub use nario::Nario;
pub use orientation::Orientation;
pub use outcome::{AgentReport, Outcome};
use serde::{Deserialize, Serialize};
pub use sokoban::Sokoban;
pub use space::{Fact, Facts, Space, StateId};
pub use wording::{Wording, move_to};
pub use wumpus::Wumpus;

use crate::search::{Budget, Glimpse, Observer, Place};
use crate::text::counted;

/// Seeds are shared between users, so the generator is one whose output never changes.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    rand::SeedableRng::seed_from_u64(seed)
}

pub fn any<T: Copy>(options: &[T], random: &mut Random) -> T {
    options[rand::RngExt::random_range(random, 0..options.len())]
}

/// A level of one world, with that world's rules.
///
/// A level may be unfinished, as a draft is. All that takes or gives a `State` asks for a level
/// without [`Puzzle::faults`].
pub trait Puzzle: Listed + Wording + Clone + Debug + PartialEq + Send + Sync + 'static {
    type State: Clone + Debug + PartialEq + Send + Sync;
    type Action: Copy + Debug + PartialEq + Send + Sync;

    /// It is part of every [`LevelKey`], so it must never change.
    const NAME: &str;
    /// The default comes first.
    const HEURISTICS: &[Heuristic];
    /// What the `auto` agent does here.
    const AUTO: &str;
    /// Whether this is another level played backward, so that a win counts for that level.
    const IS_REVERSED: bool = false;

    /// What makes the level unplayable.
    fn faults(&self) -> Vec<Fault>;
    /// Text that is the same for two levels just when they play the same.
    fn canonical_text(&self) -> String;

    fn start(&self) -> Self::State;
    /// The one function through which every move goes. The error says what is in the way.
    fn apply(&self, state: &Self::State, action: Self::Action) -> Result<Self::State, MoveError>;
    fn ending(&self, state: &Self::State) -> Option<Ending>;
    /// Whether a search may stop here: the level is won, or a MUD's destination is reached.
    fn is_goal(&self, state: &Self::State) -> bool {
        self.ending(state) == Some(Ending::Won)
    }
    fn glimpse(&self, state: &Self::State) -> Glimpse;
    /// A count that this world keeps beside the moves.
    fn tally(&self, _state: &Self::State) -> Option<Tally> {
        None
    }
    /// Whether some move of this level costs more than 1, so that par counts cost.
    fn has_costs(&self) -> bool {
        matches!(self.tally(&self.start()), Some(Tally::Cost(_)))
    }
    /// What a plan that can be played from `from` adds to the count that par measures.
    fn spent_on(&self, from: &Self::State, plan: &[Self::Action]) -> usize {
        let Some(Tally::Cost(before)) = self.tally(from) else {
            return plan.len();
        };
        let end: Option<Self::State> = self.replay(from, plan).ok();
        let after: usize = spent(plan.len(), end.and_then(|end| self.tally(&end)));
        after.saturating_sub(before as usize)
    }
    /// Whether there is anything to win: a MUD without a quest is only roamed.
    fn has_goal(&self) -> bool {
        true
    }
    /// The stars that a winning plan earns by this world's own measure, where par is not the measure.
    fn appraise(&self, _plan: &[Self::Action]) -> Option<Appraisal> {
        None
    }
    /// Whether the level needs what a version 1 pack cannot hold.
    fn needs_version_2(&self) -> bool {
        false
    }
    /// A place in words.
    fn name_of(&self, place: Place) -> String;

    fn read_plan(text: &str) -> Result<Vec<Self::Action>, PlanError>;
    fn write_plan(&self, from: &Self::State, plan: &[Self::Action]) -> String;

    /// The agents that can play this level, `auto` first.
    fn agents(&self) -> Vec<Agent>;
    /// The agent that `auto` stands for, where it is one of the others.
    fn auto_agent(&self) -> Agent {
        Agent::Auto
    }
    /// Plans from a position. The agent must be one of [`Puzzle::agents`].
    fn solve(
        &self,
        from: &Self::State,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Self::Action>;

    /// Lends the states that can be reached from a position, with the choice's heuristic and
    /// pruning. `None` in a world that is not served to users' searches.
    fn with_space<T>(
        &self,
        _from: &Self::State,
        _choice: Choice,
        _work: impl FnOnce(&mut dyn Space<Self::Action>) -> T,
    ) -> Option<T> {
        None
    }

    /// Plans only as far as the agent can without learning more, which in a world that hides nothing
    /// is to the end.
    fn decide(
        &self,
        from: &Self::State,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Self::Action> {
        self.solve(from, choice, budget, observer)
    }

    /// How many moves of a plan could be chosen before the first that brings news, that one included.
    fn foreseeable(&self, _from: &Self::State, _plan: impl Iterator<Item = Self::Action>) -> usize {
        usize::MAX
    }

    /// A plan that costs no more than `plan`, which must win from `from`.
    fn improve(
        &self,
        from: &Self::State,
        plan: Vec<Self::Action>,
        budget: &Budget,
    ) -> Vec<Self::Action> {
        let report = self.solve(
            from,
            Choice::of::<Self>(Agent::Auto),
            budget,
            &mut crate::search::Unobserved,
        );
        if report.is_solved() && self.spent_on(from, &report.plan) < self.spent_on(from, &plan) {
            report.plan
        } else {
            plan
        }
    }

    /// Takes a moment to make a hasty plan look purposeful.
    fn tidy(
        &self,
        _from: &Self::State,
        plan: Vec<Self::Action>,
        _budget: &Budget,
    ) -> Vec<Self::Action> {
        plan
    }

    /// The state after a plan, or the first move that fails.
    fn replay(&self, from: &Self::State, plan: &[Self::Action]) -> Result<Self::State, PlanError> {
        let mut state: Self::State = from.clone();
        for (number, &action) in (1..).zip(plan) {
            state = self
                .apply(&state, action)
                .map_err(|cause| PlanError::MoveFails {
                    number,
                    text: self.write_plan(&state, &[action]),
                    cause,
                })?;
        }
        Ok(state)
    }

    /// The plan in `text`, cut at the move that wins, if it wins from the start.
    fn winning_plan(&self, text: &str) -> Option<Vec<Self::Action>> {
        let mut plan: Vec<Self::Action> = Self::read_plan(text).ok()?;
        let mut state: Self::State = self.start();
        let mut moves = 0;
        while self.ending(&state) != Some(Ending::Won) {
            state = self.apply(&state, *plan.get(moves)?).ok()?;
            moves += 1;
        }
        plan.truncate(moves);
        Some(plan)
    }
}

/// How a level came to be over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Died,
    /// Climbed out of the cave without the gold.
    Left,
}

/// A count that a world keeps beside the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tally {
    Pushes(u32),
    Score(i32),
    /// What the moves have cost, in a level where some cost more than 1.
    Cost(u32),
}

impl std::fmt::Display for Tally {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Tally::Pushes(pushes) => out.write_str(&counted(pushes as usize, "push", "pushes")),
            Tally::Score(score) => write!(out, "score {score}"),
            Tally::Cost(cost) => write!(out, "cost {cost}"),
        }
    }
}

/// The stars of a win, with the reason in a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    pub stars: u8,
    pub reason: String,
}

/// What par measures: the cost where moves differ in it, and otherwise their number.
pub fn spent(moves: usize, tally: Option<Tally>) -> usize {
    match tally {
        Some(Tally::Cost(cost)) => cost as usize,
        _ => moves,
    }
}

/// "13 moves, 7 pushes".
pub fn counts(moves: usize, tally: Option<Tally>) -> String {
    let tally: String = tally.map(|tally| format!(", {tally}")).unwrap_or_default();
    counted(moves, "move", "moves") + tally.as_str()
}

/// "2 over par".
pub fn against_par(spent: usize, par: u32) -> String {
    let par: usize = par as usize;
    match spent.cmp(&par) {
        std::cmp::Ordering::Greater => format!("{} over par", spent - par),
        std::cmp::Ordering::Less => format!("{} under par", par - spent),
        std::cmp::Ordering::Equal => "on par".to_owned(),
    }
}

/// Something wrong with a level, and where to mark it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub text: String,
    pub places: Vec<Place>,
}

impl Fault {
    pub fn new(text: impl Into<String>, places: impl IntoIterator<Item = Place>) -> Self {
        Self {
            text: text.into(),
            places: places.into_iter().collect(),
        }
    }

    /// The fault, if any, of a level that must have just one `thing` and has them at `places`.
    fn unless_one(thing: &str, places: impl Iterator<Item = Place>) -> Option<Self> {
        let places: Vec<Place> = places.collect();
        match places.len() {
            0 => Some(Fault::new(format!("there is no {thing}"), [])),
            1 => None,
            count => Some(Fault::new(
                format!("there must be one {thing}, not {count}"),
                places,
            )),
        }
    }
}
