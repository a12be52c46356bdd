//! Works out facts about the squares beside those explored, the plainest first.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Cause, Fact, Step, Thing};
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Flags, Knowledge, Rules, Squares};

/// What has been proved so far.
#[derive(Clone)]
pub struct Reasoner<'a> {
    known: &'a Knowledge,
    steps: BTreeMap<Fact, Rc<Step>>,
}

/// A sign that nothing can explain, and why each square beside it cannot.
struct Clash {
    thing: Thing,
    sign: Cell,
    premises: Vec<Rc<Step>>,
}

impl<'a> Reasoner<'a> {
    /// Only what a single percept shows.
    pub fn at_a_glance(known: &'a Knowledge) -> Self {
        let mut reasoner: Self = Self {
            known,
            steps: BTreeMap::new(),
        };
        for cell in (known.visited | known.fringe()).iter() {
            for thing in Thing::ALL {
                if let Some(cause) = reasoner.ruled_out(thing, cell) {
                    reasoner.add(Step::new(Fact::absent(thing, cell), cause, Vec::new()));
                }
            }
        }
        reasoner
    }

    pub fn in_depth(known: &'a Knowledge, flags: &Flags) -> Self {
        let mut reasoner: Self = Self::at_a_glance(known);
        reasoner.follow_through();
        while let Some(step) = reasoner.shortest_refutation(flags) {
            reasoner.add(step);
            reasoner.follow_through();
        }
        reasoner
    }

    pub fn proof(&self, fact: Fact) -> Option<Rc<Step>> {
        self.steps.get(&fact).cloned()
    }

    /// That a square has no pit and, while it lives, no Wumpus.
    pub fn proof_of_safety(&self, cell: Cell) -> Option<Vec<Rc<Step>>> {
        let mut steps: Vec<Rc<Step>> = vec![self.proof(Fact::absent(Thing::Pit, cell))?];
        if self.known.is_wumpus_alive {
            steps.push(self.proof(Fact::absent(Thing::Wumpus, cell))?);
        }
        Some(steps)
    }

    fn add(&mut self, step: Rc<Step>) {
        self.steps.entry(step.fact).or_insert(step);
    }

    /// The squares with a thing's sign, if that sign tells of the squares beside it.
    fn signs(&self, thing: Thing) -> Option<Squares> {
        let known: &Knowledge = self.known;
        match thing {
            Thing::Pit => Some(known.breezes),
            Thing::Wumpus => Some(known.stenches),
            Thing::Gold if known.rules == Rules::Robot && !known.has_gold => Some(known.glitters),
            Thing::Gold => None,
        }
    }

    /// Where a sign can come from. A dead Wumpus may lie underfoot.
    fn sources(&self, thing: Thing, sign: Cell) -> Squares {
        match thing {
            Thing::Wumpus => self.known.beside(sign) | Squares::of(sign),
            Thing::Pit | Thing::Gold => self.known.beside(sign),
        }
    }

    fn ruled_out(&self, thing: Thing, cell: Cell) -> Option<Cause> {
        let known: &Knowledge = self.known;
        let signs: Squares = self.signs(thing)?;
        if known.visited.contains(cell) {
            let is_possible: bool = match thing {
                Thing::Pit => false,
                Thing::Wumpus => known.wumpus_sites.contains(cell),
                Thing::Gold => known.gold_sites.contains(cell),
            };
            return (!is_possible).then_some(Cause::Explored);
        }
        let neighbours: Squares = known.beside(cell) & known.visited;
        if let Some(quiet) = (neighbours - signs).iter().next() {
            return Some(Cause::NoSign(quiet));
        }
        let far: Option<Cell> = (signs - neighbours).iter().next();
        let is_crossed: bool = known.flight.contains(cell);
        match (thing, far) {
            (Thing::Pit, _) => None,
            (_, Some(far)) => Some(Cause::FarFromSign(far)),
            (Thing::Wumpus, _) if known.is_wumpus_alive => is_crossed.then_some(Cause::Missed),
            (Thing::Wumpus, _) => (!is_crossed).then_some(Cause::KilledElsewhere),
            (Thing::Gold, _) => None,
        }
    }

    /// Draws every conclusion that needs no supposing, unless it comes to a clash.
    fn follow_through(&mut self) -> Option<Clash> {
        loop {
            let count: usize = self.steps.len();
            self.give_each_thing_its_square();
            let mut found: Vec<Rc<Step>> = Vec::new();
            for thing in Thing::ALL {
                for sign in self.signs(thing).unwrap_or_default().iter() {
                    match self.trace(thing, sign) {
                        Ok(step) => found.extend(step),
                        Err(clash) => return Some(clash),
                    }
                }
            }
            found.sort_by_key(|step| step.length);
            found.into_iter().for_each(|step| self.add(step));
            if self.steps.len() == count {
                return None;
            }
        }
    }

    fn give_each_thing_its_square(&mut self) {
        if self.known.rules != Rules::Robot {
            return;
        }
        let placed = self.steps.values().filter(|step| step.fact.is_there);
        for step in placed.cloned().collect::<Vec<Rc<Step>>>() {
            let Fact { thing, cell, .. } = step.fact;
            for other in Thing::ALL.into_iter().filter(|&other| other != thing) {
                let fact: Fact = Fact::absent(other, cell);
                self.add(Step::new(fact, Cause::Occupied(thing), vec![step.clone()]));
            }
        }
    }

    /// Where a sign comes from, if only one square is left.
    fn trace(&self, thing: Thing, sign: Cell) -> Result<Option<Rc<Step>>, Clash> {
        let sources: Squares = self.sources(thing, sign);
        let excuse = |cell: Cell| self.proof(Fact::absent(thing, cell));
        let premises: Vec<Rc<Step>> = sources.iter().filter_map(excuse).collect();
        let left: Squares = sources - premises.iter().map(|it| it.fact.cell).collect();
        if left.is_empty() {
            return Err(Clash {
                thing,
                sign,
                premises,
            });
        }
        let fact: Option<Fact> = left.only().map(|cell| Fact::present(thing, cell));
        Ok(fact.map(|fact| Step::new(fact, Cause::OnlySource(sign), premises)))
    }

    /// The flags say which suppositions are false, so no other is tried.
    fn shortest_refutation(&self, flags: &Flags) -> Option<Rc<Step>> {
        let possible: [Squares; 3] = [flags.maybe_pit, flags.maybe_wumpus, flags.maybe_gold];
        let mut refutations: Vec<Rc<Step>> = Vec::new();
        for (thing, possible) in Thing::ALL.into_iter().zip(possible) {
            let impossible = (self.known.fringe() - possible).iter();
            let unproved = impossible.filter(|&cell| {
                self.signs(thing).is_some() && self.proof(Fact::absent(thing, cell)).is_none()
            });
            refutations.extend(unproved.filter_map(|cell| self.refute(thing, cell)));
        }
        refutations.into_iter().min_by_key(|step| step.length)
    }

    fn refute(&self, thing: Thing, cell: Cell) -> Option<Rc<Step>> {
        let mut dreamer: Self = self.clone();
        let supposed: Fact = Fact::present(thing, cell);
        dreamer.add(Step::new(supposed, Cause::Supposed, Vec::new()));
        let clash: Clash = dreamer.follow_through()?;
        let cause: Cause = Cause::Refuted(clash.thing, clash.sign);
        Some(Step::new(Fact::absent(thing, cell), cause, clash.premises))
    }
}
