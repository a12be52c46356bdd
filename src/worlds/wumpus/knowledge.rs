//! What the explorer has done and felt. It holds nothing of the cave itself.

use super::{Action, Percept, Percepts, Rules, Squares};
use crate::worlds::grid::{Cell, Dir};

/// Where the explorer stands, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub at: Cell,
    pub facing: Dir,
}

/// All that an explorer may reason from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge {
    pub rules: Rules,
    pub side: i32,
    pub pose: Pose,
    pub visited: Squares,
    pub breezes: Squares,
    pub stenches: Squares,
    pub glitters: Squares,
    /// Where the Wumpus's own signs allow it to be.
    pub wumpus_sites: Squares,
    /// Where the gold's own signs allow it to be, or to have been.
    pub gold_sites: Squares,
    pub has_arrow: bool,
    pub has_gold: bool,
    pub is_wumpus_alive: bool,
    /// The squares that the arrow crossed.
    pub flight: Squares,
}

impl Knowledge {
    /// Before the first percepts.
    pub fn new(rules: Rules, side: i32) -> Self {
        let facing = if rules == Rules::Robot {
            Dir::Up
        } else {
            Dir::Right
        };
        let none = Squares::default();
        let mut fresh = Self {
            rules,
            side,
            pose: Pose {
                at: Cell::new(side - 1, 0),
                facing,
            },
            visited: none,
            breezes: none,
            stenches: none,
            glitters: none,
            wumpus_sites: none,
            gold_sites: none,
            has_arrow: true,
            has_gold: false,
            is_wumpus_alive: true,
            flight: none,
        };
        fresh.wumpus_sites = fresh.cave() - fresh.known_empty();
        fresh.gold_sites = fresh.wumpus_sites;
        fresh
    }

    pub fn cave(&self) -> Squares {
        Squares::all(self.side)
    }

    pub fn start(&self) -> Cell {
        Cell::new(self.side - 1, 0)
    }

    pub fn beside(&self, cell: Cell) -> Squares {
        Squares::of(cell).beside() & self.cave()
    }

    /// Empty by the rules alone.
    pub fn known_empty(&self) -> Squares {
        let start = Squares::of(self.start());
        if self.rules == Rules::Robot {
            start | self.beside(self.start())
        } else {
            start
        }
    }

    /// The squares not yet visited that are one step from those that are.
    pub fn fringe(&self) -> Squares {
        (self.visited.beside() & self.cave()) - self.visited
    }

    /// Where the breezes alone allow a pit.
    pub fn pit_sites(&self) -> Squares {
        self.cave() - self.known_empty() - self.visited - (self.visited - self.breezes).beside()
    }

    /// For each breeze, the squares of which at least one must be a pit.
    pub fn pit_clues(&self) -> Vec<Squares> {
        let sites = self.pit_sites();
        self.breezes
            .iter()
            .map(|cell| self.beside(cell) & sites)
            .collect()
    }

    pub fn line_of_fire(&self, pose: Pose) -> Squares {
        let cave = self.cave();
        std::iter::successors(Some(pose.at), |cell| Some(cell.step(pose.facing)))
            .skip(1)
            .take_while(|&cell| cave.contains(cell))
            .collect()
    }

    pub fn is_on_gold(&self) -> bool {
        !self.has_gold && self.gold_sites == Squares::of(self.pose.at)
    }

    /// Does an action. [`Knowledge::sense`] must follow, unless it was fatal.
    pub fn act(&mut self, action: Action) {
        let ahead = self.pose.at.step(self.pose.facing);
        match action {
            Action::Forward if self.cave().contains(ahead) => self.pose.at = ahead,
            Action::Left => self.pose.facing = self.pose.facing.turned(3),
            Action::Right => self.pose.facing = self.pose.facing.turned(1),
            Action::Shoot if self.has_arrow => {
                self.has_arrow = false;
                self.flight = self.line_of_fire(self.pose);
            }
            Action::Grab => self.has_gold |= self.is_on_gold(),
            Action::Forward | Action::Shoot | Action::Climb => {}
        }
    }

    /// Does an action, and tells whether it ends the game or leaves anything more to be known.
    pub fn ventures(&mut self, action: Action) -> bool {
        self.act(action);
        let is_walk: bool = matches!(action, Action::Forward | Action::Left | Action::Right);
        !is_walk || !self.visited.contains(self.pose.at)
    }

    pub fn sense(&mut self, percepts: Percepts) {
        let here: Squares = Squares::of(self.pose.at);
        let beside: Squares = self.beside(self.pose.at);
        let narrow = |places: Squares, percept, reach: Squares| {
            if percepts.has(percept) {
                places & reach
            } else {
                places - reach
            }
        };
        self.visited = self.visited | here;
        for (percept, felt) in [
            (Percept::Breeze, &mut self.breezes),
            (Percept::Stench, &mut self.stenches),
            (Percept::Glitter, &mut self.glitters),
        ] {
            if percepts.has(percept) {
                *felt = *felt | here;
            }
        }
        if self.is_wumpus_alive {
            self.wumpus_sites = narrow(self.wumpus_sites - here, Percept::Scream, self.flight);
            self.is_wumpus_alive = !percepts.has(Percept::Scream);
        }
        self.wumpus_sites = narrow(self.wumpus_sites, Percept::Stench, here | beside);
        if self.has_gold {
            return;
        }
        match self.rules {
            Rules::Robot => {
                self.gold_sites = narrow(self.gold_sites, Percept::Glitter, beside);
                self.gold_sites = narrow(self.gold_sites, Percept::Gold, here);
            }
            Rules::Classic => self.gold_sites = narrow(self.gold_sites, Percept::Glitter, here),
        }
    }

    /// The same knowledge, wherever the explorer stands.
    #[must_use]
    pub fn without_pose(&self) -> Self {
        Self {
            pose: Pose {
                at: self.start(),
                facing: Dir::Up,
            },
            ..self.clone()
        }
    }
}
