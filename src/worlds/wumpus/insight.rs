//! Walks for the mouse, and the reasons for what is known of a square.

use super::routes::{Intent, Route};
use super::{Action, Expedition, Flags, Knowledge, Odds, Rules, Squares, Wumpus};
use crate::search::Place;
use crate::worlds::Insight;
use crate::worlds::grid::Cell;

impl Insight for Wumpus {
    const IS_OPEN: bool = false;

    /// Only to a square that is proved safe: a click must not kill.
    fn walk_to(&self, state: &Expedition, place: Place) -> Option<Vec<Action>> {
        let (knowledge, cell) = (&state.knowledge, self.grid.cell(place));
        let safe = Some(Flags::of(knowledge)?.safe).filter(|safe| safe.contains(cell))?;
        Route {
            knowledge,
            safe,
            intent: &Intent::Enter(Squares::of(cell)),
        }
        .plan()
    }

    fn hint_in_words(&self, state: &Expedition, moves: &[Action]) -> String {
        crate::text::sentence(
            &crate::worlds::Puzzle::write_plan(self, state, moves).replace(' ', ", then "),
        )
    }

    fn hint_length(&self, _: &Expedition, plan: &[Action]) -> usize {
        1 + plan
            .iter()
            .take_while(|action| matches!(action, Action::Left | Action::Right))
            .count()
    }
}

fn listed(squares: Squares) -> String {
    squares
        .iter()
        .map(|cell| cell.to_string())
        .collect::<Vec<_>>()
        .join(" and ")
}

impl Knowledge {
    /// The way onto a square that is one step from those visited, and is not proved safe.
    pub fn gamble_on(&self, cell: Cell) -> Option<Vec<Action>> {
        let safe =
            Some(Flags::of(self)?.safe).filter(|&safe| (self.fringe() - safe).contains(cell))?;
        Route {
            knowledge: self,
            safe,
            intent: &Intent::Enter(Squares::of(cell)),
        }
        .plan()
    }

    /// What is known of a square, and the percepts that show it.
    pub fn reason(&self, cell: Cell, odds: &Odds) -> String {
        if self.visited.contains(cell) {
            return "Safe: the explorer has stood there.".to_owned();
        } else if self.known_empty().contains(cell) {
            return "Safe: the rules keep it empty.".to_owned();
        }
        let flags = Flags::of(self).unwrap_or_default();
        let percent = |chance| odds.percent(chance);
        let (seen, is_robot) = (self.beside(cell) & self.visited, self.rules == Rules::Robot);
        let (breezy, calm, fresh) = (
            seen & self.breezes,
            seen - self.breezes,
            seen - self.stenches,
        );
        let sole_cause = breezy
            .iter()
            .filter(|&breeze| self.beside(breeze) & flags.maybe_pit == Squares::of(cell))
            .take(1)
            .collect();
        let pit = match () {
            () if !calm.is_empty() => format!("No pit: there was no breeze at {}.", listed(calm)),
            () if !flags.maybe_pit.contains(cell) => {
                "No pit: it must hold the Wumpus or the gold, and a square holds one thing."
                    .to_owned()
            }
            () if flags.pit.contains(cell) && sole_cause != Squares::default() => {
                format!(
                    "A pit: nothing else can explain the breeze at {}.",
                    listed(sole_cause)
                )
            }
            () if flags.pit.contains(cell) => format!(
                "A pit: wherever the Wumpus and the gold are, the breeze at {} needs it.",
                listed(breezy)
            ),
            () if breezy.is_empty() => {
                format!(
                    "Pit {}: no square beside it has been visited.",
                    percent(odds.pit[cell])
                )
            }
            () => {
                format!(
                    "Pit {}: it could explain the breeze at {}.",
                    percent(odds.pit[cell]),
                    listed(breezy)
                )
            }
        };
        let wumpus = match flags.maybe_wumpus.contains(cell) {
            _ if !self.is_wumpus_alive => "The Wumpus is dead.".to_owned(),
            false if !fresh.is_empty() => {
                format!("No Wumpus: there was no stench at {}.", listed(fresh))
            }
            false if !(self.stenches - seen).is_empty() => {
                format!(
                    "No Wumpus: it is not beside the stench at {}.",
                    listed(self.stenches - seen)
                )
            }
            false if self.flight.contains(cell) => {
                "No Wumpus: the arrow passed through with no scream.".to_owned()
            }
            false => "No Wumpus: the square is needed for a pit or the gold.".to_owned(),
            true if self.stenches.is_empty() => {
                format!(
                    "Wumpus {}: it has not been smelt yet.",
                    percent(odds.wumpus[cell])
                )
            }
            true if flags.maybe_wumpus.len() == 1 => {
                format!(
                    "The Wumpus: no other square fits the stench at {}.",
                    listed(self.stenches)
                )
            }
            true => format!(
                "Wumpus {}: it fits the stench at {}.",
                percent(odds.wumpus[cell]),
                listed(self.stenches)
            ),
        };
        let gold = match flags.maybe_gold.contains(cell)
            && is_robot
            && !self.glitters.is_empty()
            && !self.has_gold
        {
            true => format!(
                " Gold {}: it fits the glitter at {}.",
                percent(odds.gold[cell]),
                listed(self.glitters)
            ),
            false => String::new(),
        };
        format!("{pit} {wumpus}{gold}")
    }
}
