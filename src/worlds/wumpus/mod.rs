//! Wumpus: find the gold in a dark cave, by what can be felt from the safe squares.

mod account;
mod chalk;
mod deal;
mod design;
mod explorer;
mod flags;
pub mod format;
mod generator;
mod inquest;
mod insight;
mod knowledge;
mod logbook;
mod odds;
mod percepts;
pub mod proof;
pub mod remote;
mod routes;
mod squares;

pub use account::Account;
pub use chalk::{Chalk, Mark};
pub use explorer::{Aim, Briefing, Explorer, Prospect};
pub use flags::Flags;
pub use inquest::Inquest;
pub use knowledge::{Knowledge, Pose};
pub use logbook::{FULL_STARS, Lapse, Logbook};
pub use odds::Odds;
pub use percepts::{Percept, PerceptError, Percepts};
use serde::{Deserialize, Serialize};
pub use squares::Squares;

use super::grid::{Cell, Grid};
use super::{
    Agent, AgentReport, Appraisal, Choice, Ending, Fault, Heuristic, MoveError, Outcome, PlanError,
    Puzzle, Tally,
};
use crate::search::{Budget, Glimpse, Meter, Observer, Place};

pub const MOST_SIDE: usize = 16;
pub const PIT_CHANCE: f64 = 0.2;
const ARROW_COST: i32 = 10;
const DEATH_COST: i32 = 1000;
const GOLD_PRIZE: i32 = 1000;

/// The versions of the game, which differ in the gold's signs and in what may share a square.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    #[default]
    Robot,
    Classic,
}

impl Rules {
    /// The smallest cave with room for the Wumpus and the gold.
    pub fn least_side(self) -> i32 {
        if self == Rules::Robot { 3 } else { 2 }
    }
}

/// What a square of a cave holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub pit: bool,
    pub wumpus: bool,
    pub gold: bool,
}

/// A cave, with the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wumpus {
    pub rules: Rules,
    pub grid: Grid<Tile>,
}

/// One move of the explorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Left,
    Right,
    Shoot,
    Grab,
    Climb,
}

impl Action {
    pub const ALL: [Action; 6] = [
        Action::Forward,
        Action::Left,
        Action::Right,
        Action::Shoot,
        Action::Grab,
        Action::Climb,
    ];

    pub fn word(self) -> &'static str {
        ["forward", "left", "right", "shoot", "grab", "climb"][self as usize]
    }
}

/// The state of play in a cave.
#[derive(Clone, Debug, PartialEq)]
pub struct Expedition {
    /// All that an agent is given.
    pub knowledge: Knowledge,
    pub percepts: Percepts,
    pub score: i32,
    pub ending: Option<Ending>,
}

impl Wumpus {
    /// What can be felt on a square while the gold lies where it is.
    pub fn percepts_at(&self, cell: Cell, is_gold_taken: bool) -> Percepts {
        let beside = |has: fn(Tile) -> bool| {
            cell.beside()
                .into_iter()
                .any(|near| self.grid.get(near).is_some_and(has))
        };
        let here: Tile = self.grid[cell];
        let is_robot: bool = self.rules == Rules::Robot;
        let glitters: bool = if is_robot {
            beside(|tile| tile.gold)
        } else {
            here.gold
        };
        Percepts::default()
            .with(Percept::Breeze, beside(|tile| tile.pit))
            .with(Percept::Stench, here.wumpus || beside(|tile| tile.wumpus))
            .with(Percept::Glitter, !is_gold_taken && glitters)
            .with(Percept::Gold, !is_gold_taken && is_robot && here.gold)
    }

    /// The squares where nothing may be put.
    fn kept_empty(&self) -> Squares {
        Knowledge::new(self.rules, self.grid.height()).known_empty()
    }
}

impl Puzzle for Wumpus {
    type State = Expedition;
    type Action = Action;

    const NAME: &str = "Wumpus";
    const AUTO: &str = "The cautious explorer: enters only squares that it has proved safe.";
    const HEURISTICS: &[Heuristic] = &[];

    fn faults(&self) -> Vec<Fault> {
        let grid: &Grid<Tile> = &self.grid;
        let least: i32 = self.rules.least_side();
        if grid.width() != grid.height() {
            return vec![Fault::new(
                format!(
                    "a cave is square, and this is {}×{}",
                    grid.height(),
                    grid.width()
                ),
                [],
            )];
        } else if grid.width() < least {
            return vec![Fault::new(
                format!(
                    "under {} rules a cave is at least {least}×{least}",
                    self.rules
                ),
                [],
            )];
        }
        let places = |has: fn(Tile) -> bool| grid.cells_where(has).map(|cell| grid.place(cell));
        let mut faults = Vec::from_iter(Fault::unless_one("Wumpus", places(|tile| tile.wumpus)));
        faults.extend(Fault::unless_one("heap of gold", places(|tile| tile.gold)));
        let filled = self
            .kept_empty()
            .iter()
            .filter(|&cell| grid[cell] != Tile::default())
            .map(|cell| grid.place(cell));
        let shared =
            places(|tile| u8::from(tile.pit) + u8::from(tile.wumpus) + u8::from(tile.gold) > 1);
        let broken = match self.rules {
            Rules::Classic => vec![Fault::new("the start must be empty", filled)],
            Rules::Robot => vec![
                Fault::new(
                    "under robot rules the start and the two squares beside it are empty",
                    filled,
                ),
                Fault::new("under robot rules a square holds one thing at most", shared),
            ],
        };
        faults.extend(broken.into_iter().filter(|fault| !fault.places.is_empty()));
        faults
    }

    fn canonical_text(&self) -> String {
        format::write(self)
    }

    fn start(&self) -> Expedition {
        let mut knowledge = Knowledge::new(self.rules, self.grid.height());
        let percepts = self.percepts_at(knowledge.pose.at, false);
        knowledge.sense(percepts);
        Expedition {
            knowledge,
            percepts,
            score: 0,
            ending: None,
        }
    }

    fn apply(&self, state: &Expedition, action: Action) -> Result<Expedition, MoveError> {
        if state.ending.is_some() {
            return Err(MoveError::ExpeditionOver);
        }
        let before: &Knowledge = &state.knowledge;
        let mut next: Expedition = state.clone();
        next.knowledge.act(action);
        let at = next.knowledge.pose.at;
        let shot = action == Action::Shoot && before.has_arrow;
        let scream = shot
            && before
                .line_of_fire(before.pose)
                .iter()
                .any(|cell| self.grid[cell].wumpus);
        next.score -= 1 + if shot { ARROW_COST } else { 0 };
        if self.grid[at].pit || (self.grid[at].wumpus && before.is_wumpus_alive) {
            next.ending = Some(Ending::Died);
            next.percepts = Percepts::default();
            next.score -= DEATH_COST;
            return Ok(next);
        }
        if action == Action::Climb && at == before.start() {
            next.ending = Some(if before.has_gold {
                Ending::Won
            } else {
                Ending::Left
            });
            next.score += if before.has_gold { GOLD_PRIZE } else { 0 };
        }
        let bump = action == Action::Forward && at == before.pose.at;
        next.percepts = self
            .percepts_at(at, next.knowledge.has_gold)
            .with(Percept::Bump, bump)
            .with(Percept::Scream, scream);
        next.knowledge.sense(next.percepts);
        Ok(next)
    }

    fn ending(&self, state: &Expedition) -> Option<Ending> {
        state.ending
    }

    fn glimpse(&self, state: &Expedition) -> Glimpse {
        Glimpse::at(self.grid.place(state.knowledge.pose.at))
    }

    fn tally(&self, state: &Expedition) -> Option<Tally> {
        Some(Tally::Score(state.score))
    }

    fn appraise(&self, plan: &[Action]) -> Option<Appraisal> {
        let mut logbook: Logbook = Logbook::default();
        logbook.follow(self, plan.iter().copied());
        Some(logbook.appraisal())
    }

    fn name_of(&self, place: Place) -> String {
        self.grid.cell(place).to_string()
    }

    fn read_plan(text: &str) -> Result<Vec<Action>, PlanError> {
        let read = |word: &str| {
            let action = Action::ALL
                .into_iter()
                .find(|action| word.eq_ignore_ascii_case(action.word()));
            action.ok_or_else(|| PlanError::UnknownAction {
                word: word.to_owned(),
                known: "forward, left, right, shoot, grab and climb",
            })
        };
        text.split_whitespace().map(read).collect()
    }

    fn write_plan(&self, _: &Expedition, plan: &[Action]) -> String {
        plan.iter()
            .map(|action| action.word())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn agents(&self) -> Vec<Agent> {
        Explorer::AGENTS.to_vec()
    }

    /// The cave is not consulted, so nothing in the answer can come from it.
    fn decide(
        &self,
        from: &Expedition,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Action> {
        let mut meter: Meter = budget.start();
        let mut explorer: Explorer = Explorer::new(choice.agent);
        let (plan, ..) = explorer.commit(&from.knowledge, &mut meter, observer);
        meter.report(Ok(Some(plan))).into()
    }

    fn foreseeable(&self, from: &Expedition, mut plan: impl Iterator<Item = Action>) -> usize {
        let mut known: Knowledge = from.knowledge.clone();
        plan.position(|action| known.ventures(action))
            .map_or(usize::MAX, |last| last + 1)
    }

    /// Plays the game out. The explorer sees only the knowledge that each move brings.
    fn solve(
        &self,
        from: &Expedition,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Action> {
        let mut meter: Meter = budget.start();
        let mut explorer: Explorer = Explorer::new(choice.agent);
        let mut state: Expedition = from.clone();
        let mut plan: Vec<Action> = Vec::new();
        let status = loop {
            match (state.ending, meter.check()) {
                (Some(Ending::Won), _) => break Outcome::Solved,
                (Some(Ending::Died), _) => break Outcome::Died,
                (Some(Ending::Left), _) => break Outcome::Retreated,
                (None, Err(stop)) => return meter.report(Err(stop)).into(),
                (None, Ok(())) => {}
            }
            let action = explorer
                .decide(&state.knowledge, &mut meter, observer)
                .action;
            state = self
                .apply(&state, action)
                .expect("every action is legal until the game ends");
            plan.push(action);
        };
        AgentReport {
            status,
            ..meter.report(Ok(Some(plan))).into()
        }
    }
}
