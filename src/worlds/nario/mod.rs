//! Nario: a climb to the flag, on a board whose left and right edges join.

mod climb;
mod design;
pub mod format;
mod generator;
mod guess;
mod insight;
mod reach;
mod round;
mod served;
mod special;
mod tower;

use climb::Climb;
pub use guess::LANTERN_BELOW;
use round::Round;
pub use special::{Special, Specials};
use tower::{BRAMBLES_COST, MOST_LANTERNS, MOST_LEDGES};
pub use tower::{FLAG, Footing, MOST_SIDE, Nario, Tile};

use super::grid::{Cell, Dir};
use super::{
    Agent, AgentReport, Choice, Ending, Fault, Heuristic, MoveError, PlanError, Puzzle, Space,
    Tally,
};
use crate::search::{self, Budget, Cost, Glimpse, Meter, Observer, Place, Report};

/// A climb so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ascent {
    pub footing: Footing,
    pub cost: Cost,
}

impl Puzzle for Nario {
    type State = Ascent;
    type Action = Dir;

    const NAME: &str = "Nario";
    const AUTO: &str =
        "A*: takes the lowest g + h first, the cost so far plus a guess at the rest. Least cost.";
    const HEURISTICS: &[Heuristic] = &[
        Heuristic::MyOwn,
        Heuristic::Lanterns,
        Heuristic::Manhattan,
        Heuristic::Euclidean,
        Heuristic::HalfBlind,
        Heuristic::NoWrap,
        Heuristic::Zero,
    ];

    fn faults(&self) -> Vec<Fault> {
        let grid = &self.grid;
        let holding = |wanted| grid.cells_where(move |tile| tile == wanted);
        let misplaced = |text, mut cells: std::vec::IntoIter<Cell>| {
            cells
                .next()
                .map(|cell| Fault::new(text, [grid.place(cell)]))
        };
        let flags: Vec<Cell> = holding(Tile::Flag).filter(|&cell| cell != FLAG).collect();
        let starts: Vec<Cell> = holding(Tile::Start)
            .filter(|cell| cell.row != grid.height() - 1)
            .collect();
        [
            Fault::unless_one("goal (#)", holding(Tile::Flag).map(|cell| grid.place(cell))),
            Fault::unless_one(
                "Nario (@)",
                holding(Tile::Start).map(|cell| grid.place(cell)),
            ),
            misplaced("the goal (#) must be at the top left", flags.into_iter()),
            misplaced("Nario (@) must start on the bottom row", starts.into_iter()),
            self.too_many("lanterns (*)", self.lanterns(), MOST_LANTERNS),
            self.too_many("crumbling ledges (%)", self.ledges(), MOST_LEDGES),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn canonical_text(&self) -> String {
        format::rows(self).join("\n")
    }

    fn start(&self) -> Ascent {
        let row: i32 = self.grid.height() - 1;
        let at: Cell = (0..self.grid.width())
            .map(|col| Cell::new(row, col))
            .find(|&cell| self.grid[cell] == Tile::Start)
            .unwrap_or(FLAG);
        let dark: u16 = ((1_u32 << self.lanterns().len()) - 1) as u16;
        Ascent {
            footing: Footing {
                at,
                dark,
                crumbled: 0,
            },
            cost: 0,
        }
    }

    fn apply(&self, state: &Ascent, dir: Dir) -> Result<Ascent, MoveError> {
        let at: Cell = state.footing.at;
        let footing: Footing = self.stride(state.footing, dir).ok_or_else(|| match dir {
            Dir::Down if self.grid[at] != Tile::Chute => MoveError::Downward,
            Dir::Up if at.row == 0 => MoveError::TopRow,
            _ => MoveError::Obstacle,
        })?;
        let cost: Cost = state.cost.saturating_add(self.cost_onto(footing.at));
        Ok(Ascent { footing, cost })
    }

    fn ending(&self, state: &Ascent) -> Option<Ending> {
        state.footing.has_won().then_some(Ending::Won)
    }

    fn glimpse(&self, state: &Ascent) -> Glimpse {
        self.glimpse_of(state.footing)
    }

    fn tally(&self, state: &Ascent) -> Option<Tally> {
        self.has_brambles.then_some(Tally::Cost(state.cost))
    }

    fn needs_version_2(&self) -> bool {
        !self.is_plain()
    }

    fn name_of(&self, place: Place) -> String {
        self.grid.cell(place).to_string()
    }

    fn read_plan(text: &str) -> Result<Vec<Dir>, PlanError> {
        let read = |letter| {
            Dir::from_letter(letter).ok_or(PlanError::UnknownLetter {
                letter,
                known: "l, r, u and d",
            })
        };
        text.chars()
            .filter(|letter| !letter.is_whitespace())
            .map(read)
            .collect()
    }

    fn write_plan(&self, _: &Ascent, plan: &[Dir]) -> String {
        plan.iter().map(|dir| dir.letter()).collect()
    }

    fn agents(&self) -> Vec<Agent> {
        let mut agents: Vec<Agent> = Agent::GENERAL.to_vec();
        if self.is_unchanging() && !self.has_brambles {
            agents.push(Agent::Bidirectional);
        }
        agents
    }

    fn with_space<T>(
        &self,
        from: &Ascent,
        choice: Choice,
        work: impl FnOnce(&mut dyn Space<Dir>) -> T,
    ) -> Option<T> {
        Some(served::lend(self, from.footing, choice, work))
    }

    fn solve(
        &self,
        state: &Ascent,
        choice: Choice,
        budget: &Budget,
        observer: &mut impl Observer,
    ) -> AgentReport<Dir> {
        let from: Footing = state.footing;
        let meter: Meter = budget.start();
        if from.dark != 0 {
            return choice
                .run(&mut self.round(from, choice), meter, observer)
                .into();
        }
        let mut climb: Climb = Climb::new(self, from, choice.heuristic);
        climb.guesser.prunes = choice.is_pruning();
        let report: Report<Dir> = match choice.agent {
            Agent::Bidirectional => {
                search::bidirectional(&mut climb, meter, observer).optimal_if(true)
            }
            _ => choice.run(&mut climb, meter, observer),
        };
        report.into()
    }
}

impl Nario {
    /// With the default heuristic, `auto` uses all that is known of lanterns.
    fn round(&self, from: Footing, choice: Choice) -> Round<'_> {
        if (choice.agent, choice.heuristic) != (Agent::Auto, Self::HEURISTICS[0]) {
            let mut round: Round = Round::new(self, from, choice.heuristic);
            round.guesser.prunes = choice.is_pruning();
            return round;
        }
        let mut round: Round = Round::new(self, from, Heuristic::Lanterns);
        round.is_hopeless = !self.cut_off_lanterns(from).is_empty();
        round
    }

    fn too_many(&self, things: &str, cells: &[Cell], most: usize) -> Option<Fault> {
        let place: Place = self.grid.place(*cells.get(most)?);
        let text: String = format!("the tower is past the limit of {most} {things}");
        Some(Fault::new(text, [place]))
    }
}
