//! A game with no cave: someone reports the percepts, and an agent answers.

use super::explorer::Decision;
use super::{Action, Explorer, Flags, Knowledge, Percept, Percepts, Rules, Squares};
use crate::worlds::Agent;
use crate::worlds::grid::Cell;

/// Why a report of percepts is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RemoteError {
    #[error("the explorer has climbed out: start a new game")]
    GameOver,
    #[error("no cave could give \"{percepts}\" at {at}: {}", .cause.describe(*.percepts))]
    Impossible {
        percepts: Percepts,
        at: Cell,
        cause: Contradiction,
    },
}

/// What rules out every cave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    Bump,
    ScreamWithoutShot,
    GoldUnderClassicRules,
    GoldAlreadyGrabbed,
    BreezeChanged,
    BreezeWithoutPit,
    NoSiteForPit {
        breezes: Squares,
    },
    NoSiteForWumpus {
        stenches: Squares,
        follows_shot: bool,
    },
    NoSiteForGold {
        glitters: Squares,
    },
    TooFewSquares,
}

impl Contradiction {
    fn describe(&self, percepts: Percepts) -> String {
        let sign = |percept: Percept| {
            let article: &str = if percepts.has(percept) { "a" } else { "no" };
            format!("{article} {} here", percept.word())
        };
        match *self {
            Self::Bump => "a bump follows only a step into a wall".to_owned(),
            Self::ScreamWithoutShot => "a scream follows only a shot".to_owned(),
            Self::GoldUnderClassicRules => {
                "under classic rules the gold is felt as glitter".to_owned()
            }
            Self::GoldAlreadyGrabbed => "the gold has been grabbed".to_owned(),
            Self::BreezeChanged => format!("{} contradicts the last visit", sign(Percept::Breeze)),
            Self::BreezeWithoutPit => {
                "a breeze needs a pit, and every square beside this one is clear".to_owned()
            }
            Self::NoSiteForPit { breezes } => format!(
                "it leaves no square for a pit to explain {}",
                felt_at(Percept::Breeze, breezes)
            ),
            Self::NoSiteForWumpus {
                stenches,
                follows_shot,
            } => {
                let shot: String = if follows_shot {
                    format!(" with {}", sign(Percept::Scream))
                } else {
                    String::new()
                };
                format!(
                    "{}{shot} leaves no square for the Wumpus, given {}",
                    sign(Percept::Stench),
                    felt_at(Percept::Stench, stenches)
                )
            }
            Self::NoSiteForGold { glitters } => format!(
                "{} leaves no square for the gold, given {}",
                sign(Percept::Glitter),
                felt_at(Percept::Glitter, glitters)
            ),
            Self::TooFewSquares => {
                "the Wumpus, the gold and the pits cannot each have a square of their own"
                    .to_owned()
            }
        }
    }
}

fn felt_at(percept: Percept, squares: Squares) -> String {
    if squares.is_empty() {
        return "the rules and the squares visited".to_owned();
    }
    let cells: Vec<String> = squares.iter().map(|cell| cell.to_string()).collect();
    format!("the {} at {}", percept.word(), cells.join(" and "))
}

/// A game whose percepts come from outside.
#[derive(Clone)]
pub struct Remote {
    fresh: Knowledge,
    explorer: Explorer,
    /// What was known after each report, and what the agent then chose.
    pub turns: Vec<(Knowledge, Decision)>,
}

impl Remote {
    pub fn new(rules: Rules, side: i32, agent: Agent) -> Self {
        Self {
            fresh: Knowledge::new(rules, side),
            explorer: Explorer::new(agent),
            turns: Vec::new(),
        }
    }

    /// What is known once the last action is done, before its percepts are reported.
    pub fn awaiting(&self) -> Knowledge {
        let Some((knowledge, decision)) = self.turns.last() else {
            return self.fresh.clone();
        };
        let mut acted = knowledge.clone();
        acted.act(decision.action);
        acted
    }

    /// What was known after the last report.
    pub fn known(&self) -> Knowledge {
        self.turns
            .last()
            .map_or(&self.fresh, |(knowledge, _)| knowledge)
            .clone()
    }

    /// What was felt before on the square that is awaited, and so will be again.
    pub fn expected(&self) -> Percepts {
        let known = self.awaiting();
        let felt = |squares: Squares| squares.contains(known.pose.at);
        Percepts::default()
            .with(Percept::Breeze, felt(known.breezes))
            .with(Percept::Stench, felt(known.stenches))
            .with(Percept::Glitter, felt(known.glitters) && !known.has_gold)
    }

    pub fn is_over(&self) -> bool {
        self.turns
            .last()
            .is_some_and(|(_, decision)| decision.action == Action::Climb)
    }

    /// The agent's answer, or why no cave could give these percepts.
    pub fn report(&mut self, percepts: Percepts) -> Result<Action, RemoteError> {
        if self.is_over() {
            return Err(RemoteError::GameOver);
        }
        let before = self.awaiting();
        let mut after = before.clone();
        after.sense(percepts);
        if let Some(cause) = self.contradiction(&before, &after, percepts) {
            return Err(RemoteError::Impossible {
                percepts,
                at: after.pose.at,
                cause,
            });
        }
        let decision = self.explorer.decide_unwatched(&after);
        let action = decision.action;
        self.turns.push((after, decision));
        Ok(action)
    }

    fn contradiction(
        &self,
        before: &Knowledge,
        after: &Knowledge,
        percepts: Percepts,
    ) -> Option<Contradiction> {
        let at: Cell = after.pose.at;
        let last: Option<Action> = self.turns.last().map(|(_, decision)| decision.action);
        let follows_shot: bool = last == Some(Action::Shoot);
        let feels_gold: bool = percepts.has(Percept::Gold) || percepts.has(Percept::Glitter);
        let has_breeze_changed: bool = before.visited.contains(at)
            && before.breezes.contains(at) != percepts.has(Percept::Breeze);
        let sites: Squares = after.pit_sites();
        let unexplained: Squares = after
            .breezes
            .iter()
            .filter(|&cell| (after.beside(cell) & sites).is_empty())
            .collect();
        if percepts.has(Percept::Bump) {
            Some(Contradiction::Bump)
        } else if percepts.has(Percept::Scream) && !follows_shot {
            Some(Contradiction::ScreamWithoutShot)
        } else if percepts.has(Percept::Gold) && after.rules == Rules::Classic {
            Some(Contradiction::GoldUnderClassicRules)
        } else if after.has_gold && feels_gold {
            Some(Contradiction::GoldAlreadyGrabbed)
        } else if has_breeze_changed {
            Some(Contradiction::BreezeChanged)
        } else if unexplained == Squares::of(at) {
            Some(Contradiction::BreezeWithoutPit)
        } else if !unexplained.is_empty() {
            Some(Contradiction::NoSiteForPit {
                breezes: unexplained,
            })
        } else if after.wumpus_sites.is_empty() {
            Some(Contradiction::NoSiteForWumpus {
                stenches: before.stenches,
                follows_shot,
            })
        } else if after.gold_sites.is_empty() {
            Some(Contradiction::NoSiteForGold {
                glitters: before.glitters,
            })
        } else if Flags::of(after).is_none() {
            Some(Contradiction::TooFewSquares)
        } else {
            None
        }
    }
}
