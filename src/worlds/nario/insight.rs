//! True distances to the flag, hints, warnings, and walks for the mouse.

use super::climb::Climb;
use super::guess::Guesser;
use super::{Ascent, BRAMBLES_COST, Footing, Nario, Tile};
use crate::search::{self, Budget, Cost, Glimpse, Meter, Place, Priority, Report, Unobserved};
use crate::text::counted;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::{Fault, Heuristic, Insight, Puzzle, Survey};

impl Nario {
    /// The values that each square would have, if he went there and changed nothing on the way.
    /// True distances are told only once every lantern is lit.
    pub fn survey_from(&self, from: Footing, heuristic: Heuristic) -> Survey {
        let mut guesser: Guesser = Guesser::new(self, heuristic);
        let is_open = |cell: Cell| self.is_open(cell, from.crumbled);
        let estimate = |cell: Cell| {
            let dark: u16 = self.moved(from, cell).dark;
            guesser.guess(cell, dark).ok().filter(|_| is_open(cell))
        };
        let estimates: Vec<Option<f32>> = self.grid.cells().map(estimate).collect();
        let costs: Vec<Option<Cost>> = if self.has_brambles || from.crumbled != 0 {
            self.costs_to_flag(from.crumbled)
        } else {
            search::distances_to_goal(&mut Climb::new(self, from, Heuristic::Zero))
        };
        let mut is_dead: Vec<bool> = (self.grid.cells().zip(&costs))
            .map(|(cell, cost)| is_open(cell) && cost.is_none())
            .collect();
        for lantern in self.dark_lanterns(from.dark) {
            let leads_there: Grid<bool> = self.leading_to(lantern, from.crumbled);
            for (cell, is_dead) in self.grid.cells().zip(&mut is_dead) {
                *is_dead |= is_open(cell) && !leads_there[cell];
            }
        }
        Survey {
            estimates,
            distances: if from.dark == 0 { costs } else { Vec::new() },
            is_dead,
        }
    }

    fn cheapest_walk(&self, from: Footing, to: Cell) -> Option<Vec<Dir>> {
        let mut climb: Climb = Climb::new(self, from, Heuristic::Zero);
        climb.to = to;
        let meter: Meter = Budget::seconds(1).start();
        let report: Report<Dir> = if self.has_brambles {
            search::best_first(&mut climb, Priority::Cost, meter, &mut Unobserved)
        } else {
            search::breadth_first(&mut climb, meter, &mut Unobserved)
        };
        report.is_solved().then_some(report.plan)
    }
}

impl Insight for Nario {
    fn survey(&self, heuristic: Heuristic) -> Survey {
        self.survey_from(self.start().footing, heuristic)
    }

    fn survey_in(&self, position: &Glimpse, heuristic: Heuristic) -> Survey {
        self.survey_from(self.footing_in(position), heuristic)
    }

    /// To choose the right gap is the puzzle, so a wrong one is not pointed out.
    fn is_time_to_warn(&self, state: &Ascent) -> bool {
        self.is_shut_in(state.footing)
    }

    fn obvious_loss(&self, state: &Ascent) -> Option<Fault> {
        let footing: Footing = state.footing;
        let mut marked: Vec<Cell> = vec![footing.at];
        let text: String = match footing.dark.count_ones() as usize {
            dark if dark > 0 && footing.at.row == 0 => {
                marked = self.dark_lanterns(footing.dark).collect();
                let lanterns: String = counted(dark, "lantern is", "lanterns are");
                format!("{lanterns} still dark, and out of reach")
            }
            _ => "there is no way on from here".to_owned(),
        };
        self.is_shut_in(footing)
            .then(|| Fault::new(text, marked.iter().map(|&cell| self.grid.place(cell))))
    }

    fn hint_in_words(&self, state: &Ascent, moves: &[Dir]) -> String {
        let Some(&dir) = moves.first() else {
            return String::new();
        };
        let from: Footing = state.footing;
        let to: Footing = self.stride(from, dir).unwrap_or(from);
        let way: String = match dir {
            Dir::Down => "Go down the chute".to_owned(),
            _ => format!("Go {}", dir.word()),
        };
        match self.grid[to.at] {
            Tile::Brambles => {
                format!("{way}, into the brambles: they are worth their {BRAMBLES_COST}.")
            }
            Tile::Ledge => format!("{way}, onto the crumbling ledge."),
            _ if to.dark != from.dark => format!("{way}, and light the lantern."),
            _ => format!("{way}."),
        }
    }

    /// The cheapest way, and one that spares the ledges if that costs no more.
    fn walk_to(&self, state: &Ascent, place: Place) -> Option<Vec<Dir>> {
        let to: Cell = self.grid.cell(place);
        let cheapest: Vec<Dir> = self.cheapest_walk(state.footing, to)?;
        if self.ledges().is_empty() {
            return Some(cheapest);
        }
        let wary: Footing = Footing {
            crumbled: !self.ledge_bit(to),
            ..state.footing
        };
        let is_as_cheap =
            |plan: &Vec<Dir>| self.spent_on(state, plan) <= self.spent_on(state, &cheapest);
        let sparing: Option<Vec<Dir>> = self.cheapest_walk(wary, to).filter(is_as_cheap);
        sparing.or(Some(cheapest))
    }
}
