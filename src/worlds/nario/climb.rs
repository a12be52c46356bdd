//! The search for a way to one square, with no lantern to light.

use super::guess::Guesser;
use super::{FLAG, Footing, Nario};
use crate::search::{DeadEnd, Glimpse, Moves, Problem, Reversible};
use crate::worlds::Heuristic;
use crate::worlds::grid::{Cell, Dir};

/// In the order in which they are tried.
pub const MOVES: [Dir; 4] = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];

/// No such way comes to a square twice, so the ledges that crumble on it do not matter, and a
/// state is only a square.
pub struct Climb<'a> {
    level: &'a Nario,
    is_plain: bool,
    from: Footing,
    /// The heuristics measure to the flag, so only a blind search may aim elsewhere.
    pub(super) to: Cell,
    pub(super) guesser: Guesser<'a>,
}

impl<'a> Climb<'a> {
    pub fn new(level: &'a Nario, from: Footing, heuristic: Heuristic) -> Self {
        Self {
            level,
            is_plain: level.is_plain(),
            from,
            to: FLAG,
            guesser: Guesser::new(level, heuristic),
        }
    }
}

impl Problem for Climb<'_> {
    type State = Cell;
    type Action = Dir;

    fn start(&mut self) -> Cell {
        self.from.at
    }

    fn is_goal(&self, at: Cell) -> bool {
        at == self.to
    }

    #[inline]
    fn successors(&mut self, at: Cell, moves: &mut Moves<Self>) {
        // The largest towers are plain, and need not pay for rules that they lack.
        if self.is_plain {
            for dir in [Dir::Left, Dir::Right, Dir::Up] {
                if let Some(to) = self.level.step(at, dir) {
                    moves.push((dir, to, 1));
                }
            }
            return;
        }
        for dir in MOVES {
            if let Some(to) = self.level.step(at, dir)
                && self.level.is_open(to, self.from.crumbled)
            {
                moves.push((dir, to, self.level.cost_onto(to)));
            }
        }
    }

    #[inline]
    fn estimate(&mut self, at: Cell) -> Result<f32, DeadEnd> {
        self.guesser.guess(at, 0)
    }

    fn glimpse(&self, at: Cell) -> Glimpse {
        self.level.glimpse_of(Footing { at, ..self.from })
    }

    fn state_count(&self) -> Option<usize> {
        Some(self.level.grid.area())
    }

    fn number(&self, at: Cell) -> usize {
        self.level.grid.place(at) as usize
    }
}

/// For a tower without brambles or ledges.
impl Reversible for Climb<'_> {
    fn goal(&self) -> Cell {
        self.to
    }

    fn predecessors(&mut self, at: Cell, moves: &mut Moves<Self>) {
        for dir in MOVES {
            moves.extend(self.level.step_back(at, dir).map(|from| (dir, from, 1)));
        }
    }
}
