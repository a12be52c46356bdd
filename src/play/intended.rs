//! Whether the solution that a designer intends still wins the level.

use super::way::Way;
use crate::text::counted;
use crate::worlds::{Ending, MoveError, PlanError, Puzzle};

/// Why an intended solution does not win. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Breach {
    #[error("cannot be read: {0}")]
    Unreadable(PlanError),
    #[error("breaks at move {number}: {cause}")]
    Blocked { number: usize, cause: MoveError },
    #[error("breaks at move {number}, which is fatal")]
    Fatal { number: usize },
    #[error("breaks at move {number}, which leaves without the gold")]
    EmptyHanded { number: usize },
    #[error("has not won after its {}", counted(*.moves, "move", "moves"))]
    Unfinished { moves: usize },
}

impl Breach {
    /// A few words for the place where the way stops.
    pub fn caption(&self) -> Option<String> {
        match self {
            Breach::Unreadable(_) => None,
            Breach::Blocked { number, .. }
            | Breach::Fatal { number }
            | Breach::EmptyHanded { number } => Some(format!("Move {number} fails")),
            Breach::Unfinished { .. } => Some("Ends without a win".to_owned()),
        }
    }
}

/// An intended solution, played on the level as it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rehearsal {
    /// It stops where the plan breaks.
    pub way: Way,
    /// What the whole plan spends. If the level is now won before its end, the spare moves count.
    pub outcome: Result<usize, Breach>,
}

impl Rehearsal {
    /// The level must be playable.
    pub fn of<W: Puzzle>(world: &W, text: &str) -> Self {
        match W::read_plan(text) {
            Ok(plan) => {
                let (made, breach): (usize, Option<Breach>) = play(world, &plan);
                let (played, spare) = plan.split_at(made);
                let spent: usize = world.spent_on(&world.start(), played) + spare.len();
                Self {
                    way: Way::of(world, played),
                    outcome: breach.map_or(Ok(spent), Err),
                }
            }
            Err(error) => Self {
                way: Way::default(),
                outcome: Err(Breach::Unreadable(error)),
            },
        }
    }

    /// How much less than the intended solution a way of this cost spends, if it does.
    pub fn beaten_by(&self, par: u32) -> Option<usize> {
        let spent: usize = *self.outcome.as_ref().ok()?;
        spent.checked_sub(par as usize).filter(|&less| less > 0)
    }
}

/// How many of the moves can be made, and why they do not win.
fn play<W: Puzzle>(world: &W, plan: &[W::Action]) -> (usize, Option<Breach>) {
    let mut state: W::State = world.start();
    let mut made: usize = 0;
    loop {
        let breach: Breach = match (world.ending(&state), plan.get(made)) {
            (Some(Ending::Won), _) => return (made, None),
            (Some(Ending::Died), _) => Breach::Fatal { number: made },
            (Some(Ending::Left), _) => Breach::EmptyHanded { number: made },
            (None, None) => Breach::Unfinished { moves: made },
            (None, Some(&action)) => match world.apply(&state, action) {
                Ok(next) => {
                    state = next;
                    made += 1;
                    continue;
                }
                Err(cause) => Breach::Blocked {
                    number: made + 1,
                    cause,
                },
            },
        };
        return (made, Some(breach));
    }
}
