//! The two agents. Each sees a [`Knowledge`] and answers with one action and its reason.

mod briefing;
mod expectimax;
mod look_ahead;

use briefing::Method;
pub use briefing::{Aim, Briefing, Prospect};

use super::routes::{Intent, Route};
use super::{Action, Flags, Knowledge, Odds, Pose, Rules, Squares};
use crate::search::{self, Budget, Meter, Observer, Priority, Unobserved};
use crate::worlds::Agent;
use crate::worlds::grid::{Cell, Dir};

/// The cautious agent or the gambler, with what it has worked out so far.
#[derive(Clone)]
pub struct Explorer {
    gambles: bool,
    /// Squares that it keeps out of, even once they are proved safe.
    shunned: Squares,
    /// The last intent, so that a watcher is shown each route once and not again at every step.
    intent: Option<Intent>,
    look_ahead: look_ahead::LookAhead,
}

/// An explorer's next action, and what that is for.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub action: Action,
    intent: Intent,
}

impl Explorer {
    pub const AGENTS: [Agent; 3] = [Agent::Auto, Agent::Cautious, Agent::Gambler];

    pub fn new(agent: Agent) -> Self {
        Self {
            gambles: agent == Agent::Gambler,
            shunned: Squares::default(),
            intent: None,
            look_ahead: look_ahead::LookAhead::default(),
        }
    }

    /// The cautious agent, kept out of some squares. The start must not be among them.
    pub fn shunning(shunned: Squares) -> Self {
        Self {
            shunned,
            ..Self::new(Agent::Cautious)
        }
    }

    pub fn decide_unwatched(&mut self, knowledge: &Knowledge) -> Decision {
        self.decide(knowledge, &mut Budget::seconds(60).start(), &mut Unobserved)
    }

    /// The moves as far as the first that brings news, the last decision on the way, and what that
    /// was made from.
    pub(super) fn commit(
        &mut self,
        knowledge: &Knowledge,
        meter: &mut Meter,
        observer: &mut impl Observer,
    ) -> (Vec<Action>, Decision, Knowledge) {
        let mut known: Knowledge = knowledge.clone();
        let mut plan: Vec<Action> = Vec::new();
        loop {
            let decision: Decision = self.decide(&known, meter, observer);
            let before: Knowledge = known.clone();
            plan.push(decision.action);
            if known.ventures(decision.action) {
                return (plan, decision, before);
            }
        }
    }

    /// What it decides from this knowledge, and all that it weighs in doing so.
    pub fn brief(&mut self, knowledge: &Knowledge) -> Briefing {
        let mut meter: Meter = Budget::seconds(60).start();
        let (_, decision, last) = self.commit(knowledge, &mut meter, &mut Unobserved);
        let flags: Flags = Flags::of(knowledge).unwrap_or_default();
        let method: Method = self.method(knowledge, &flags);
        let weighed: Vec<(f64, Intent)> = match method {
            Method::Exact => expectimax::weigh(knowledge),
            Method::LookAhead => self.look_ahead.weigh(knowledge),
            Method::Gold | Method::Caution | Method::SafeFirst => Vec::new(),
        };
        let caption: String = decision.caption(&last);
        Briefing::new(
            &last,
            &decision.intent,
            decision.action,
            caption,
            method,
            &weighed,
        )
    }

    fn method(&self, knowledge: &Knowledge, flags: &Flags) -> Method {
        if knowledge.has_gold || knowledge.is_on_gold() {
            Method::Gold
        } else if !self.gambles {
            Method::Caution
        } else if expectimax::covers(knowledge) {
            Method::Exact
        } else if (flags.safe & knowledge.fringe()).is_empty() {
            Method::LookAhead
        } else {
            Method::SafeFirst
        }
    }

    pub fn decide(
        &mut self,
        knowledge: &Knowledge,
        meter: &mut Meter,
        observer: &mut impl Observer,
    ) -> Decision {
        let mut flags: Flags = Flags::of(knowledge).unwrap_or_default();
        flags.safe = flags.safe - self.shunned;
        let open = flags.safe & knowledge.fringe();
        let intent: Intent = match self.method(knowledge, &flags) {
            Method::Gold if knowledge.has_gold => Intent::Leave,
            Method::Gold => Intent::Grab,
            Method::Caution => cautious_intent(knowledge, &flags),
            Method::Exact => expectimax::best_intent(knowledge),
            Method::LookAhead => self.look_ahead.best_intent(knowledge),
            Method::SafeFirst => Intent::Enter(likeliest(open, &flags)),
        };
        let mut route = Route {
            knowledge,
            safe: flags.safe,
            intent: &intent,
        };
        // A route takes microseconds, so it runs to its end and the game is stopped between moves.
        let route_meter = Budget::seconds(60).start();
        let report = if self.intent.as_ref() == Some(&intent) {
            search::best_first(&mut route, Priority::Sum, route_meter, &mut Unobserved)
        } else {
            let report = search::best_first(&mut route, Priority::Sum, route_meter, observer);
            meter.expanded += report.expanded;
            meter.peak_frontier = meter.peak_frontier.max(report.peak_frontier);
            meter.hold(report.peak_held);
            report
        };
        let action = report.plan.first().copied().unwrap_or(route.last_action());
        self.intent = Some(intent.clone());
        Decision { action, intent }
    }
}

/// Those of the open squares that may hold the gold or lead to where it is known to be, else all.
fn likeliest(open: Squares, flags: &Flags) -> Squares {
    let toward_gold = flags
        .maybe_gold
        .only()
        .map(|gold| Squares::of(gold).beside())
        .unwrap_or_default();
    [open & flags.maybe_gold, open & toward_gold]
        .into_iter()
        .find(|squares| !squares.is_empty())
        .unwrap_or(open)
}

fn cautious_intent(knowledge: &Knowledge, flags: &Flags) -> Intent {
    if knowledge.rules == Rules::Robot {
        for dir in [Dir::Up, Dir::Right] {
            let beside_start: Cell = knowledge.start().step(dir);
            if (flags.safe - knowledge.visited).contains(beside_start) {
                return Intent::Enter(Squares::of(beside_start));
            }
        }
    }
    if knowledge.is_wumpus_alive
        && knowledge.has_arrow
        && let Some(wumpus_site) = flags.maybe_wumpus.only()
    {
        let beside = Dir::ALL.map(|facing| Pose {
            at: wumpus_site.step(facing.opposite()),
            facing,
        });
        let stands: Vec<Pose> = beside
            .into_iter()
            .filter(|pose| knowledge.visited.contains(pose.at))
            .collect();
        if !stands.is_empty() {
            return Intent::Shoot(stands);
        }
    }
    let open = flags.safe & knowledge.fringe();
    if open.is_empty() {
        Intent::Leave
    } else {
        Intent::Enter(likeliest(open, flags))
    }
}

impl Decision {
    /// Why, in one sentence. `knowledge` is what the decision was made from.
    pub fn caption(&self, knowledge: &Knowledge) -> String {
        let flags: Flags = Flags::of(knowledge).unwrap_or_default();
        let odds: Odds = Odds::of(knowledge);
        let percent = |chance| odds.percent(chance);
        let nothing_safe = if (flags.safe & knowledge.fringe()).is_empty() {
            "Nothing safe is left; "
        } else {
            ""
        };
        match &self.intent {
            Intent::Grab => "The gold is on this square: grab it.".to_owned(),
            Intent::Leave if knowledge.has_gold => {
                "It has the gold, and takes the shortest safe way home.".to_owned()
            }
            Intent::Leave => match knowledge
                .fringe()
                .iter()
                .min_by(|&one, &other| odds.death[one].total_cmp(&odds.death[other]))
            {
                Some(best) => format!(
                    "{nothing_safe}even {best} is {} deadly, so it goes home.",
                    percent(odds.death[best])
                ),
                None => "Nothing is left to explore, so it goes home.".to_owned(),
            },
            Intent::Shoot(stands) => match flags.maybe_wumpus.only() {
                Some(wumpus_site) => {
                    format!("The Wumpus must be at {wumpus_site}: it lines up and shoots.")
                }
                None => {
                    let chance = stands.first().map_or(0.0, |&pose| {
                        knowledge
                            .line_of_fire(pose)
                            .iter()
                            .map(|cell| odds.wumpus[cell])
                            .sum()
                    });
                    format!(
                        "{nothing_safe}a shot has a {} chance to kill, and a miss proves its line clear.",
                        percent(chance)
                    )
                }
            },
            Intent::Enter(squares) => {
                let route: Route = Route {
                    knowledge,
                    safe: flags.safe,
                    intent: &self.intent,
                };
                let target: Cell = route.destination().at;
                match (
                    flags.safe.contains(target),
                    flags.maybe_gold.contains(target),
                ) {
                    (false, _) => format!(
                        "{nothing_safe}{target} is {} deadly and worth the risk.",
                        percent(odds.death[target])
                    ),
                    (true, true) if flags.maybe_gold == *squares && squares.len() == 1 => {
                        format!("The gold must be at {target}, which is safe.")
                    }
                    (true, true) => format!("{target} is proved safe, and may hold the gold."),
                    (true, false) => format!("{target} is proved safe, and will tell more."),
                }
            }
        }
    }
}
