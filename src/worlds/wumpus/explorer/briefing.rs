//! One decision, told to a watcher: what was chosen, by what rule, and over what else.

use super::super::routes::{Intent, Route};
use super::super::{Action, Flags, Knowledge, Odds, Pose, Rules, Squares};
use crate::worlds::grid::Cell;

/// How an explorer chooses in a given state of knowledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The gold is underfoot or in hand, so there is nothing to choose.
    Gold,
    Caution,
    /// The gambler, while a proved square is left in a cave too large to work out whole.
    SafeFirst,
    Exact,
    LookAhead,
}

/// Something that an explorer may set out to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Step(Cell),
    /// At these squares, which are those in the line of fire that may hold the Wumpus.
    Shoot(Squares),
    Grab,
    Home,
}

/// A choice that the gambler had.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub aim: Aim,
    /// The chance that a step kills, or that a shot hits, in words.
    pub chance: String,
    /// What it is expected to add to the score. `None` for a step that was not weighed.
    pub worth: Option<f64>,
}

/// A decision and its grounds. It is made from a [`Knowledge`] alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Briefing {
    pub aim: Aim,
    /// It is a step onto a square that is not proved safe.
    pub is_gamble: bool,
    /// What was decided, and by what rule.
    pub sentence: String,
    /// What is known that bears on it.
    pub caption: String,
    /// The chosen one first, and then the best. Empty where a rule decided.
    pub prospects: Vec<Prospect>,
    /// How the prospects were valued.
    pub reckoning: Option<&'static str>,
}

impl Aim {
    fn of(intent: &Intent, knowledge: &Knowledge, flags: &Flags) -> Self {
        let route: Route = Route {
            knowledge,
            safe: flags.safe,
            intent,
        };
        let end: Pose = route.destination();
        match intent {
            Intent::Grab => Self::Grab,
            Intent::Leave => Self::Home,
            Intent::Enter(_) => Self::Step(end.at),
            Intent::Shoot(_) => Self::Shoot(knowledge.line_of_fire(end) & knowledge.wumpus_sites),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Step(cell) => format!("Step to {cell}"),
            Self::Shoot(squares) => {
                let names: Vec<String> = squares.iter().map(|cell| cell.to_string()).collect();
                match &names[..] {
                    [first, .., last] => format!("Shoot {first}…{last}"),
                    _ => format!("Shoot at {}", names.concat()),
                }
            }
            Self::Grab => "Grab the gold".to_owned(),
            Self::Home => "Go home".to_owned(),
        }
    }

    fn chance(self, flags: &Flags, odds: &Odds) -> String {
        match self {
            Self::Step(cell) if !flags.safe.contains(cell) => {
                format!("{} deadly", odds.percent(odds.death[cell]))
            }
            Self::Shoot(squares) => {
                let hit: f64 = squares.iter().map(|cell| odds.wumpus[cell]).sum();
                format!("{} hit", odds.percent(hit))
            }
            Self::Step(_) | Self::Grab | Self::Home => "safe".to_owned(),
        }
    }
}

impl Briefing {
    pub(super) fn new(
        knowledge: &Knowledge,
        intent: &Intent,
        last_move: Action,
        caption: String,
        method: Method,
        weighed: &[(f64, Intent)],
    ) -> Self {
        let flags: Flags = Flags::of(knowledge).unwrap_or_default();
        let aim: Aim = Aim::of(intent, knowledge, &flags);
        // The plan line ends at the first new square, where there will be more to know.
        let ahead: Cell = knowledge.pose.at.step(knowledge.pose.facing);
        let by_way: String = if last_move == Action::Forward && aim != Aim::Step(ahead) {
            format!(" The way leads over {ahead}, where it will think again.")
        } else {
            String::new()
        };
        let is_gamble: bool = matches!(aim, Aim::Step(cell) if !flags.safe.contains(cell));
        let prospects: Vec<Prospect> = prospects(knowledge, &flags, aim, weighed);
        let reason: String = match &prospects[..] {
            [] => rule(knowledge, &flags, aim, method).to_owned(),
            [chosen, rest @ ..] => comparison(chosen, rest, is_gamble),
        };
        Self {
            aim,
            is_gamble,
            sentence: format!("{}: {reason}.{by_way}", aim.name()),
            caption,
            prospects,
            reckoning: match method {
                Method::Exact => Some(EXACT),
                Method::LookAhead => Some(LOOK_AHEAD),
                Method::Gold | Method::Caution | Method::SafeFirst => None,
            },
        }
    }
}

const EXACT: &str = "The mean score still to come, over every cave that fits its percepts: gold \
    +1000, death −1000. It weighs a risk only when nothing is safe, and none above 50%.";
const LOOK_AHEAD: &str = "The mean score still to come, estimated a few choices deep with walking \
    free: gold +1000, death −1000. It weighs the three most promising risks under 50%.";

/// Each aim once, at the value of its best way, and then the steps that were passed over.
fn prospects(
    knowledge: &Knowledge,
    flags: &Flags,
    chosen: Aim,
    weighed: &[(f64, Intent)],
) -> Vec<Prospect> {
    if weighed.is_empty() {
        return Vec::new();
    }
    let odds: Odds = Odds::of(knowledge);
    let mut aims: Vec<(Aim, Option<f64>)> = weighed
        .iter()
        .map(|(worth, intent)| (Aim::of(intent, knowledge, flags), Some(*worth)))
        .collect();
    let worth = |aim: &(Aim, Option<f64>)| aim.1.unwrap_or_default();
    aims.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    aims.sort_by_key(|(aim, _)| *aim != chosen);
    let mut edge: Vec<Cell> = knowledge.fringe().iter().collect();
    edge.sort_by(|&one, &other| odds.death[one].total_cmp(&odds.death[other]));
    aims.extend(edge.into_iter().map(|cell| (Aim::Step(cell), None)));
    let mut prospects: Vec<Prospect> = Vec::new();
    for (aim, worth) in aims {
        if prospects.iter().all(|earlier| earlier.aim != aim) {
            let chance: String = aim.chance(flags, &odds);
            prospects.push(Prospect { aim, chance, worth });
        }
    }
    prospects
}

impl Prospect {
    /// With its sign, and a decimal because a turn or two may be all that parts two choices.
    pub fn worth_in_figures(&self) -> Option<String> {
        self.worth
            .map(|worth| format!("{worth:+.1}").replace('-', "−"))
    }
}

fn comparison(chosen: &Prospect, rest: &[Prospect], is_gamble: bool) -> String {
    let worth: String = chosen.worth_in_figures().unwrap_or_default();
    // What a watcher wonders of a risk is why it beats going home.
    let rival: Option<&Prospect> = rest
        .iter()
        .find(|rival| rival.worth.is_some() && (!is_gamble || rival.aim == Aim::Home));
    let Some((rival, less)) = rival.and_then(|it| Some((it, it.worth_in_figures()?))) else {
        return "every step that is left kills half the time or more, which the gold cannot repay"
            .to_owned();
    };
    let other: &str = match rival.aim {
        Aim::Home => "going home",
        _ => "the next best choice",
    };
    match chosen.aim {
        _ if is_gamble => format!(
            "it is {}, yet the best choice, worth {worth} on average against {less} for {other}",
            chosen.chance
        ),
        Aim::Home => format!("a retreat is worth {worth}, and the next best choice only {less}"),
        _ if worth == less => {
            format!("it is worth {worth} on average, and no choice is worth more")
        }
        _ => format!("it is worth {worth} on average, against {less} for {other}"),
    }
}

fn rule(knowledge: &Knowledge, flags: &Flags, aim: Aim, method: Method) -> &'static str {
    let is_opening = |cell: Cell| {
        method == Method::Caution
            && knowledge.rules == Rules::Robot
            && !(knowledge.known_empty() - knowledge.visited).is_empty()
            && knowledge.known_empty().contains(cell)
    };
    let leads_to_gold = |cell: Cell| {
        let gold: Option<Cell> = flags.maybe_gold.only();
        gold.is_some_and(|gold| knowledge.beside(gold).contains(cell))
    };
    match aim {
        Aim::Grab => "it is standing on it",
        Aim::Home if knowledge.has_gold => "it has the gold, and more moves would only cost",
        Aim::Home => "no square that is left is proved safe, and it never takes a risk",
        Aim::Shoot(_) => "it has proved that the Wumpus is there, so the arrow cannot miss",
        Aim::Step(cell) if is_opening(cell) => {
            "the rules keep both squares beside the start empty, and it visits them first"
        }
        Aim::Step(cell) if flags.maybe_gold.contains(cell) => {
            "it is the nearest square, turns counted, that is proved safe and may hold the gold"
        }
        Aim::Step(cell) if leads_to_gold(cell) => {
            "it is the nearest proved-safe square beside the gold"
        }
        Aim::Step(_) => "it is the nearest new square, turns counted, that is proved safe",
    }
}
