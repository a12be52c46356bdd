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
        let knowledge: &Knowledge = &state.knowledge;
        let cell: Cell = self.grid.cell(place);
        let safe = Some(Flags::of(knowledge)?.safe).filter(|safe| safe.contains(cell))?;
        Route {
            knowledge,
            safe,
            intent: &Intent::Enter(Squares::of(cell)),
        }
        .plan()
    }

    fn hint_in_words(&self, _: &Expedition, moves: &[Action]) -> String {
        let words: Vec<&str> = moves.iter().map(|action| action.word()).collect();
        crate::text::sentence(&words.join(", then "))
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
    /// The way to a square over those visited alone, so it is the same whether that is safe or not.
    pub fn way_onto(&self, cell: Cell) -> Option<Vec<Action>> {
        Route {
            knowledge: self,
            safe: self.visited,
            intent: &Intent::Enter(Squares::of(cell)),
        }
        .plan()
    }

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
        let pit: String = self.pit_reason(cell, &flags, odds);
        let wumpus: String = self.wumpus_reason(cell, &flags, odds);
        let may_hold_gold: bool = flags.maybe_gold.contains(cell) && !self.has_gold;
        if may_hold_gold && self.rules == Rules::Robot && !self.glitters.is_empty() {
            let chance: String = odds.percent(odds.gold[cell]);
            let glitters: String = listed(self.glitters);
            format!("{pit} {wumpus} Gold {chance}: it fits the glitter at {glitters}.")
        } else {
            format!("{pit} {wumpus}")
        }
    }

    fn pit_reason(&self, cell: Cell, flags: &Flags, odds: &Odds) -> String {
        let seen: Squares = self.beside(cell) & self.visited;
        let breezy: Squares = seen & self.breezes;
        let calm: Squares = seen - self.breezes;
        let chance: String = odds.percent(odds.pit[cell]);
        if !calm.is_empty() {
            format!("No pit: there was no breeze at {}.", listed(calm))
        } else if !flags.maybe_pit.contains(cell) {
            "No pit: it must hold the Wumpus or the gold, and a square holds one thing.".to_owned()
        } else if flags.pit.contains(cell) {
            let has_no_other_cause =
                |&breeze: &Cell| self.beside(breeze) & flags.maybe_pit == Squares::of(cell);
            match breezy.iter().find(has_no_other_cause) {
                Some(breeze) => format!("A pit: nothing else can explain the breeze at {breeze}."),
                None => format!(
                    "A pit: wherever the Wumpus and the gold are, the breeze at {} needs it.",
                    listed(breezy)
                ),
            }
        } else if breezy.is_empty() {
            format!("Pit {chance}: no square beside it has been visited.")
        } else {
            format!(
                "Pit {chance}: it could explain the breeze at {}.",
                listed(breezy)
            )
        }
    }

    fn wumpus_reason(&self, cell: Cell, flags: &Flags, odds: &Odds) -> String {
        if !self.is_wumpus_alive {
            return "The Wumpus is dead.".to_owned();
        }
        if !flags.maybe_wumpus.contains(cell) {
            return self.no_wumpus_reason(cell);
        }
        let chance: String = odds.percent(odds.wumpus[cell]);
        let stenches: String = listed(self.stenches);
        if self.stenches.is_empty() {
            format!("Wumpus {chance}: it has not been smelt yet.")
        } else if flags.maybe_wumpus.len() == 1 {
            format!("The Wumpus: no other square fits the stench at {stenches}.")
        } else {
            format!("Wumpus {chance}: it fits the stench at {stenches}.")
        }
    }

    fn no_wumpus_reason(&self, cell: Cell) -> String {
        let seen: Squares = self.beside(cell) & self.visited;
        let fresh: Squares = seen - self.stenches;
        let distant: Squares = self.stenches - seen;
        if !fresh.is_empty() {
            format!("No Wumpus: there was no stench at {}.", listed(fresh))
        } else if !distant.is_empty() {
            format!(
                "No Wumpus: it is not beside the stench at {}.",
                listed(distant)
            )
        } else if self.flight.contains(cell) {
            "No Wumpus: the arrow passed through with no scream.".to_owned()
        } else {
            "No Wumpus: the square is needed for a pit or the gold.".to_owned()
        }
    }
}
