//! A proof as short passages, one a finding, in which letters name the squares.

use std::rc::Rc;

use super::{Cause, Fact, Step, Thing};
use crate::worlds::grid::Cell;

/// One deduction with its reason.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passage {
    pub text: String,
    /// The squares that the text names, each with its letter.
    pub squares: Vec<(String, Cell)>,
    /// The square that it concludes something of.
    pub subject: Option<Cell>,
}

impl Thing {
    fn sign(self) -> &'static str {
        ["breeze", "stench", "glitter"][self as usize]
    }

    fn bare(self) -> &'static str {
        ["pit", "Wumpus", "gold"][self as usize]
    }

    fn with_article(self) -> &'static str {
        ["a pit", "the Wumpus", "the gold"][self as usize]
    }
}

/// Writes passages. A square keeps its letter from one to the next.
#[derive(Default)]
pub struct Writer {
    lettered: Vec<Cell>,
    told: Vec<Rc<Step>>,
    passages: Vec<Passage>,
    passage: Passage,
}

impl Writer {
    pub fn name(&mut self, cell: Cell) -> String {
        let old: Option<usize> = self.lettered.iter().position(|&it| it == cell);
        let index: usize = old.unwrap_or(self.lettered.len());
        self.lettered.extend(old.is_none().then_some(cell));
        let letter: char = char::from(b'A' + (index % 26) as u8);
        let name: String = format!("{letter}{}", "'".repeat(index / 26));
        if !self.passage.squares.iter().any(|named| named.1 == cell) {
            self.passage.squares.push((name.clone(), cell));
        }
        name
    }

    pub fn say(&mut self, sentence: &str) {
        if !self.passage.text.is_empty() {
            self.passage.text.push(' ');
        }
        self.passage.text.push_str(sentence);
    }

    fn end_passage(&mut self, subject: Option<Cell>) {
        self.passage.subject = subject;
        self.passages.push(std::mem::take(&mut self.passage));
    }

    pub fn finish(mut self, subject: Option<Cell>) -> Vec<Passage> {
        self.end_passage(subject);
        self.passages
    }

    /// Gives each finding that these steps rest on a passage, and then the steps themselves.
    pub fn argue(&mut self, steps: &[Rc<Step>]) {
        steps.iter().for_each(|step| self.lead_up_to(step));
        self.rule_out(steps);
    }

    /// Like [`Writer::argue`] for one finding, but its passage is left open for what follows.
    pub fn conclude(&mut self, finding: &Rc<Step>) {
        finding.premises.iter().for_each(|it| self.lead_up_to(it));
        self.tell(finding);
    }

    fn is_told(&self, step: &Rc<Step>) -> bool {
        self.told.iter().any(|told| Rc::ptr_eq(told, step))
    }

    fn lead_up_to(&mut self, step: &Rc<Step>) {
        if self.is_told(step) {
            return;
        }
        step.premises.iter().for_each(|it| self.lead_up_to(it));
        if step.is_finding() && !step.is_supposed {
            self.tell(step);
            self.end_passage(Some(step.fact.cell));
        }
    }

    /// What follows from a supposition stays in its passage, so that it is never taken for true.
    fn follow_supposition(&mut self, step: &Rc<Step>) {
        if step.is_supposed && !self.is_told(step) {
            let premises = step.premises.iter();
            premises.for_each(|premise| self.follow_supposition(premise));
            if step.is_finding() {
                self.tell(step);
            }
        }
    }

    fn tell(&mut self, finding: &Rc<Step>) {
        self.told.push(finding.clone());
        match finding.cause {
            Cause::OnlySource(sign) => self.tell_source(finding, sign),
            Cause::Refuted(thing, sign) => self.tell_refutation(finding, thing, sign),
            _ => self.rule_out(std::slice::from_ref(finding)),
        }
    }

    fn tell_source(&mut self, finding: &Step, sign: Cell) {
        let is_argued = |premise: &Rc<Step>| premise.cause != Cause::Explored;
        self.rule_out(&finding.premises);
        let thing: Thing = finding.fact.thing;
        let felt: String = format!("The {} at {}", thing.sign(), self.name(sign));
        let source: String = self.name(finding.fact.cell);
        let must: &str = if finding.is_supposed {
            "would then have to come"
        } else if finding.premises.iter().any(is_argued) {
            "must then come"
        } else {
            "can only come"
        };
        let is: &str = if finding.is_supposed {
            "would be"
        } else {
            "is"
        };
        let what: &str = thing.with_article();
        self.say(&format!("{felt} {must} from {source}: {what} {is} there."));
    }

    fn tell_refutation(&mut self, finding: &Step, unexplained: Thing, sign: Cell) {
        let Fact { thing, cell, .. } = finding.fact;
        let name: String = self.name(cell);
        self.say(&format!("Suppose {} were at {name}.", thing.with_article()));
        let premises = finding.premises.iter();
        premises.for_each(|premise| self.follow_supposition(premise));
        self.rule_out(&finding.premises);
        let felt: String = format!("the {} at {}", unexplained.sign(), self.name(sign));
        let bare: &str = thing.bare();
        self.say(&format!(
            "Then nothing could cause {felt}. So {name} has no {bare}."
        ));
    }

    /// Squares that are ruled out for the same reason share a sentence.
    fn rule_out(&mut self, steps: &[Rc<Step>]) {
        let mut left: Vec<&Step> = steps.iter().map(|step| &**step).collect();
        while let Some(&first) = left.first() {
            let is_alike = |step: &&Step| {
                let is_same_reason: bool = step.cause == first.cause;
                is_same_reason
                    && step.fact.thing == first.fact.thing
                    && step.is_supposed == first.is_supposed
            };
            let (alike, others): (Vec<&Step>, Vec<&Step>) = left.into_iter().partition(is_alike);
            let cells: Vec<Cell> = alike.iter().map(|step| step.fact.cell).collect();
            if let Some(sentence) = self.reason_against(first, &cells) {
                self.say(&sentence);
            }
            left = others;
        }
    }

    fn reason_against(&mut self, step: &Step, cells: &[Cell]) -> Option<String> {
        let thing: Thing = step.fact.thing;
        let (sign, bare, the): (&str, &str, &str) =
            (thing.sign(), thing.bare(), thing.with_article());
        let (has, holds): (&str, &str) = match cells.len() {
            1 => ("has", "holds"),
            _ => ("have", "hold"),
        };
        Some(match step.cause {
            Cause::Explored | Cause::Supposed | Cause::OnlySource(_) => return None,
            Cause::NoSign(quiet) => {
                let quiet: String = self.name(quiet);
                let names: String = self.list(cells, "and");
                format!("No {sign} at {quiet}, so {names} {has} no {bare}.")
            }
            Cause::FarFromSign(far) => {
                let names: String = self.list(cells, "or");
                let far: String = self.name(far);
                format!("The {sign} at {far} is not beside {names}, so {the} is not there.")
            }
            Cause::Missed => {
                let names: String = self.list(cells, "and");
                format!("Your arrow crossed {names} with no scream, so the Wumpus is not there.")
            }
            Cause::KilledElsewhere => {
                let names: String = self.list(cells, "or");
                format!("The Wumpus died in your arrow's path, so it is not at {names}.")
            }
            Cause::Occupied(other) if step.is_supposed => {
                let names: String = self.list(cells, "and");
                let other: &str = other.with_article();
                format!("With {other} at {names}, {the} could not be there.")
            }
            Cause::Occupied(other) => {
                let names: String = self.list(cells, "and");
                let other: &str = other.with_article();
                format!("{names} {holds} {other}, and so no {bare}: a square holds one thing.")
            }
            Cause::Refuted(..) => format!("{} {has} no {bare}, as shown.", self.list(cells, "and")),
        })
    }

    fn list(&mut self, cells: &[Cell], joint: &str) -> String {
        let names: Vec<String> = cells.iter().map(|&cell| self.name(cell)).collect();
        match names.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} {joint} {last}", rest.join(", ")),
            _ => names.concat(),
        }
    }
}
