//! What to do next in a cave, and the deductions that lead to it.

use std::rc::Rc;

use super::words::Writer;
use super::{Cause, Fact, Passage, Reasoner, Step, Thing};
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Flags, Knowledge, Squares};

/// The plainest way on. Like an agent, it is made from what the explorer knows and nothing else.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// At least one. Each is one deduction, and the last says what to do.
    pub passages: Vec<Passage>,
}

/// The steps that show a square to be safe.
type Safety = (Cell, Vec<Rc<Step>>);

impl Hint {
    pub fn of(known: &Knowledge) -> Self {
        let mut writer: Writer = Writer::default();
        let subject: Option<Cell> = advise(known, &mut writer);
        Self {
            passages: writer.finish(subject),
        }
    }

    /// Whether it does any of the player's reasoning, as a reminder to go home does not.
    pub fn is_proof(known: &Knowledge) -> bool {
        !known.has_gold && found_gold(known).is_none()
    }
}

/// The gold's square, once the explorer has stood on it.
fn found_gold(known: &Knowledge) -> Option<Cell> {
    let gold: Option<Cell> = known.gold_sites.only();
    gold.filter(|&cell| known.visited.contains(cell))
}

/// Returns the square that the advice is about.
fn advise(known: &Knowledge, writer: &mut Writer) -> Option<Cell> {
    if known.has_gold {
        let ladder: String = writer.name(known.start());
        writer.say(&format!("You have the gold. Climb out at {ladder}."));
        return Some(known.start());
    }
    if let Some(cell) = found_gold(known) {
        let name: String = writer.name(cell);
        writer.say(&format!("The gold is at {name}. Stand there and grab it."));
        return Some(cell);
    }
    let flags: Flags = Flags::of(known).unwrap_or_default();
    let reasoner: Reasoner = Reasoner::in_depth(known, &flags);
    let advised: Option<Cell> = advise_gold(known, &reasoner, writer)
        .or_else(|| advise_step(known, &flags, &reasoner, writer))
        .or_else(|| advise_shot(known, &reasoner, writer));
    if advised.is_none() {
        writer.say("No square that is left can be proved safe. Take a risk, or climb out alive.");
    }
    advised
}

/// Under robot rules the gold's square is safe, whatever is felt round it.
fn advise_gold(known: &Knowledge, reasoner: &Reasoner, writer: &mut Writer) -> Option<Cell> {
    let located = |cell: Cell| reasoner.proof(Fact::present(Thing::Gold, cell));
    let finding: Rc<Step> = known.fringe().iter().find_map(located)?;
    writer.conclude(&finding);
    let name: String = writer.name(finding.fact.cell);
    writer.say(&format!("A square holds one thing, so {name} is safe."));
    Some(finding.fact.cell)
}

fn advise_step(
    known: &Knowledge,
    flags: &Flags,
    reasoner: &Reasoner,
    writer: &mut Writer,
) -> Option<Cell> {
    let open: Squares = flags.safe & known.fringe();
    let effort = |(cell, steps): &Safety| {
        let findings: usize = steps.iter().map(|step| step.length - 1).sum();
        let here: Cell = known.pose.at;
        let distance: i32 = (cell.row - here.row).abs() + (cell.col - here.col).abs();
        (findings, distance)
    };
    let proved = |cell: Cell| Some((cell, reasoner.proof_of_safety(cell)?));
    let Some((cell, steps)) = open.iter().filter_map(proved).min_by_key(effort) else {
        // The reasoner supposes one thing at a time, and the flags try every pair.
        let cell: Cell = open.iter().next()?;
        let name: String = writer.name(cell);
        writer.say(&format!(
            "Try each place for the Wumpus and the gold. Wherever they fit the signs, {name} is safe."
        ));
        return Some(cell);
    };
    let causes: Vec<Cause> = steps.iter().map(|step| step.cause).collect();
    match causes[..] {
        [Cause::NoSign(calm), Cause::NoSign(fresh)] if calm == fresh => {
            let quiet: String = writer.name(calm);
            writer.say(&format!(
                "No breeze and no stench at {quiet}, so no pit and no Wumpus beside it."
            ));
        }
        _ => writer.argue(&steps),
    }
    if !known.is_wumpus_alive {
        writer.say("The Wumpus is dead.");
    }
    let name: String = writer.name(cell);
    writer.say(&format!("So {name} is safe."));
    Some(cell)
}

/// A square with no pit is safe once an arrow has passed through it.
fn advise_shot(known: &Knowledge, reasoner: &Reasoner, writer: &mut Writer) -> Option<Cell> {
    if !known.has_arrow {
        return None;
    }
    let pitless = |cell: Cell| reasoner.proof(Fact::absent(Thing::Pit, cell));
    let lair = |step: &Rc<Step>| reasoner.proof(Fact::present(Thing::Wumpus, step.fact.cell));
    let targets = known.fringe().iter().filter_map(pitless);
    let no_pit: Rc<Step> = targets.min_by_key(|step| (lair(step).is_none(), step.length))?;
    let cell: Cell = no_pit.fact.cell;
    let lair: Option<Rc<Step>> = lair(&no_pit);
    let steps: Vec<Rc<Step>> = lair.iter().cloned().chain([no_pit]).collect();
    writer.argue(&steps);
    let name: String = writer.name(cell);
    writer.say(&match lair {
        Some(_) => format!("Face {name} and fire: with the Wumpus dead, {name} is safe."),
        None => format!("Face {name} and fire: hit or miss, {name} is then safe."),
    });
    Some(cell)
}
