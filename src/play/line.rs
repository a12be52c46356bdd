//! One line of play: moves from the start of a level, and who made each.

use serde::{Deserialize, Serialize};

use crate::search::{Glimpse, Place};
use crate::worlds::{Agent, Ending, MoveError, Puzzle};

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredMover", into = "StoredMover")]
pub enum Mover {
    Hand,
    Agent(Agent),
    /// A plan that was saved with the level, or pasted.
    Recording,
}

/// No file can name [`Agent::Program`] as an agent, but a win can be credited to it.
#[derive(Serialize, Deserialize)]
enum StoredMover {
    Hand,
    Agent(Agent),
    Program,
    Recording,
}

impl From<Mover> for StoredMover {
    fn from(mover: Mover) -> Self {
        match mover {
            Mover::Hand => Self::Hand,
            Mover::Agent(Agent::Program) => Self::Program,
            Mover::Agent(agent) => Self::Agent(agent),
            Mover::Recording => Self::Recording,
        }
    }
}

impl From<StoredMover> for Mover {
    fn from(stored: StoredMover) -> Self {
        match stored {
            StoredMover::Hand => Self::Hand,
            StoredMover::Program => Self::Agent(Agent::Program),
            StoredMover::Agent(agent) => Self::Agent(agent),
            StoredMover::Recording => Self::Recording,
        }
    }
}

impl Mover {
    /// Whether the game's solver certainly had no part. A recording may be its work, and a
    /// built-in agent's moves do not tell whose heuristic it had.
    pub fn is_unaided(self) -> bool {
        matches!(self, Mover::Hand | Mover::Agent(Agent::Program))
    }
}

impl std::fmt::Display for Mover {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Mover::Hand => out.write_str("hand"),
            Mover::Agent(Agent::Program) => out.write_str("program"),
            Mover::Agent(agent) => agent.fmt(out),
            Mover::Recording => out.write_str("replay"),
        }
    }
}

/// One move. It holds no state, so that a line of millions of moves is small.
#[derive(Clone, Debug, PartialEq)]
pub struct Move<W: Puzzle> {
    pub action: W::Action,
    pub mover: Mover,
    /// Where it leaves the player.
    pub place: Place,
    /// It moved a piece, as a push does.
    pub is_push: bool,
    /// The same click or key made the move before it.
    pub is_joined: bool,
}

/// Moves from the start of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<W: Puzzle> {
    /// Empty until the player gives it one.
    pub name: String,
    pub moves: Vec<Move<W>>,
    /// How the level stands after the last move.
    pub ending: Option<Ending>,
}

impl<W: Puzzle> Default for Line<W> {
    fn default() -> Self {
        Self {
            name: String::new(),
            moves: Vec::new(),
            ending: None,
        }
    }
}

impl<W: Puzzle> Line<W> {
    /// A plan as moves from a state, as far as the level's end, and the state that they reach.
    pub(super) fn of_plan(
        world: &W,
        from: &W::State,
        plan: &[W::Action],
        mover: Mover,
    ) -> Result<(Self, W::State), MoveError> {
        let mut line: Self = Self::default();
        let mut state: W::State = from.clone();
        let mut before: Glimpse = world.glimpse(&state);
        line.ending = world.ending(&state);
        for &action in plan {
            if line.ending.is_some() {
                break;
            }
            state = world.apply(&state, action)?;
            let after: Glimpse = world.glimpse(&state);
            line.moves.push(Move {
                action,
                mover,
                place: after.place,
                is_push: after.pieces != before.pieces,
                is_joined: mover == Mover::Hand && !line.moves.is_empty(),
            });
            line.ending = world.ending(&state);
            before = after;
        }
        Ok((line, state))
    }

    /// It has no name and does not win, so tidying up may delete it.
    pub fn is_spare(&self) -> bool {
        self.name.is_empty() && self.ending != Some(Ending::Won)
    }

    pub fn pushes(&self) -> usize {
        self.moves.iter().filter(|made| made.is_push).count()
    }

    /// How many moves it has in common with another, from the start.
    pub fn shared_with(&self, other: &Self) -> usize {
        shared(&self.moves, &other.moves)
    }

    /// Whether `other` has all that this line has, so that nothing is lost without it.
    pub(super) fn is_covered_by(&self, other: &Self) -> bool {
        self.name.is_empty()
            && self.moves.len() <= other.moves.len()
            && self.shared_with(other) == self.moves.len()
    }

    /// Without the moves that others made after the player's last. A named line is kept whole.
    pub(super) fn own_part(&self) -> Self {
        let last: Option<usize> = self.moves.iter().rposition(|it| it.mover == Mover::Hand);
        let length: usize = last.map_or(0, |last| last + 1);
        if length == self.moves.len() || !self.name.is_empty() {
            return self.clone();
        }
        Self {
            moves: self.moves[..length].to_vec(),
            ..Self::default()
        }
    }
}

/// How many moves two lists begin with that are the same, and by the same movers.
pub(super) fn shared<W: Puzzle>(one: &[Move<W>], other: &[Move<W>]) -> usize {
    let pairs = one.iter().zip(other);
    pairs
        .take_while(|(one, other)| one.action == other.action && one.mover == other.mover)
        .count()
}
