//! A game with no cave: someone reports the percepts, and an agent answers.

use super::explorer::Decision;
use super::{Action, Explorer, Flags, Knowledge, Percept, Percepts, Rules, Squares};
use crate::worlds::Agent;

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
    pub fn report(&mut self, percepts: Percepts) -> Result<Action, String> {
        if self.is_over() {
            return Err("the explorer has climbed out: start a new game".into());
        }
        let before = self.awaiting();
        let mut after = before.clone();
        after.sense(percepts);
        if let Some(why) = self.contradiction(&before, &after, percepts) {
            return Err(format!(
                "no cave could give \"{percepts}\" at {}: {why}",
                after.pose.at
            ));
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
    ) -> Option<String> {
        let (at, last) = (
            after.pose.at,
            self.turns.last().map(|(_, decision)| decision.action),
        );
        let sign = |percept: Percept| {
            format!(
                "{} {} here",
                if percepts.has(percept) { "a" } else { "no" },
                percept.word()
            )
        };
        let felt_at = |squares: Squares, what: &str| match squares
            .iter()
            .map(|cell| cell.to_string())
            .collect::<Vec<_>>()
        {
            cells if cells.is_empty() => "the rules and the squares visited".to_owned(),
            cells => format!("the {what} at {}", cells.join(" and ")),
        };
        let had = |percept, squares: Squares| {
            before.visited.contains(at) && squares.contains(at) != percepts.has(percept)
        };
        let sites = after.pit_sites();
        let unexplained: Squares = after
            .breezes
            .iter()
            .filter(|&cell| (after.beside(cell) & sites).is_empty())
            .collect();
        Some(if percepts.has(Percept::Bump) {
            "a bump follows only a step into a wall".to_owned()
        } else if percepts.has(Percept::Scream) && last != Some(Action::Shoot) {
            "a scream follows only a shot".to_owned()
        } else if percepts.has(Percept::Gold) && after.rules == Rules::Classic {
            "under classic rules the gold is felt as glitter".to_owned()
        } else if after.has_gold && (percepts.has(Percept::Gold) || percepts.has(Percept::Glitter))
        {
            "the gold has been grabbed".to_owned()
        } else if had(Percept::Breeze, before.breezes) {
            format!("{} contradicts the last visit", sign(Percept::Breeze))
        } else if unexplained == Squares::of(at) {
            "a breeze needs a pit, and every square beside this one is clear".to_owned()
        } else if !unexplained.is_empty() {
            format!(
                "it leaves no square for a pit to explain {}",
                felt_at(unexplained, "breeze")
            )
        } else if after.wumpus_sites.is_empty() {
            let shot = if last == Some(Action::Shoot) {
                format!(" with {}", sign(Percept::Scream))
            } else {
                String::new()
            };
            format!(
                "{}{shot} leaves no square for the Wumpus, given {}",
                sign(Percept::Stench),
                felt_at(before.stenches, "stench")
            )
        } else if after.gold_sites.is_empty() {
            format!(
                "{} leaves no square for the gold, given {}",
                sign(Percept::Glitter),
                felt_at(before.glitters, "glitter")
            )
        } else if Flags::of(after).is_none() {
            "the Wumpus, the gold and the pits cannot each have a square of their own".to_owned()
        } else {
            return None;
        })
    }
}
