//! A critique in the making: its marks, its clock, and the searches of altered levels.

use std::time::Duration;

use crate::critique::report::{Critique, Needless, NeedlessKind, Rival};
use crate::search::{Budget, Meter, Place, Stop, Unobserved};
use crate::text::thousands;
use crate::worlds::{Agent, Choice, Design, Outcome};

const TELL_EVERY: Duration = Duration::from_millis(200);
/// Of one sort. Any more share an entry.
const MOST_NAMED: usize = 8;

/// What is said of all the needless parts of one sort.
#[derive(PartialEq)]
pub struct Remark {
    pub kind: NeedlessKind,
    pub one: &'static str,
    /// `{}` stands for their number.
    pub many: &'static str,
}

/// The marks of one sort.
struct Group {
    remark: &'static Remark,
    named: Vec<Needless>,
    places: Vec<Place>,
}

impl Group {
    fn entries(&mut self) -> impl Iterator<Item = Needless> {
        self.places.sort();
        self.places.dedup();
        let words: Option<String> = match self.places.len() {
            0 => None,
            1 => Some(self.remark.one.to_owned()),
            count => Some(self.remark.many.replace("{}", &thousands(count as u64))),
        };
        let shared: Option<Needless> = words.map(|words| Needless {
            kind: self.remark.kind,
            places: self.places.clone(),
            words,
        });
        self.named.iter().cloned().chain(shared)
    }
}

pub struct Review<'a, W: Design> {
    pub world: &'a W,
    pub best: &'a [W::Action],
    pub par: usize,
    pub rival: Rival<W::Action>,
    /// The clock of the present stage.
    pub meter: Meter,
    whole: Meter,
    groups: Vec<Group>,
    was_stopped: bool,
    told_at: Duration,
    tell: &'a mut dyn FnMut(&Critique<W::Action>),
}

impl<'a, W: Design> Review<'a, W> {
    pub fn new(
        world: &'a W,
        best: &'a [W::Action],
        budget: &Budget,
        tell: &'a mut dyn FnMut(&Critique<W::Action>),
    ) -> Self {
        Self {
            world,
            best,
            par: world.spent_on(&world.start(), best),
            rival: Rival::Unknown,
            meter: budget.start(),
            whole: budget.start(),
            groups: Vec::new(),
            was_stopped: false,
            told_at: Duration::ZERO,
            tell,
        }
    }

    /// Gives `work` half of the time that is left, so that it cannot starve the stages after it.
    pub fn stage(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Stop>) {
        let mut budget: Budget = unspent(&self.whole);
        budget.time /= 2;
        self.run(&budget, work);
        self.publish();
    }

    pub fn last_stage(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Stop>) {
        self.run(&unspent(&self.whole), work);
    }

    fn run(&mut self, budget: &Budget, work: impl FnOnce(&mut Self) -> Result<(), Stop>) {
        self.meter = budget.start();
        let outcome: Result<(), Stop> = self.meter.check().and_then(|()| work(self));
        self.was_stopped |= outcome.is_err();
    }

    /// Looks at the budget, and now and then tells what is known.
    pub fn check(&mut self) -> Result<(), Stop> {
        if self.whole.elapsed() >= self.told_at + TELL_EVERY {
            self.publish();
        }
        self.meter.check()
    }

    pub fn mark(&mut self, remark: &'static Remark, place: Place) {
        self.group(remark).places.push(place);
    }

    /// Marks a part in words of its own, unless there are many of its sort.
    pub fn name(&mut self, remark: &'static Remark, words: String, places: Vec<Place>) {
        let group: &mut Group = self.group(remark);
        if group.named.len() < MOST_NAMED {
            let kind: NeedlessKind = remark.kind;
            group.named.push(Needless {
                kind,
                places,
                words,
            });
        } else {
            group.places.extend(places);
        }
    }

    fn group(&mut self, remark: &'static Remark) -> &mut Group {
        let known: Option<usize> = self.groups.iter().position(|it| it.remark == remark);
        let index: usize = known.unwrap_or(self.groups.len());
        if known.is_none() {
            self.groups.push(Group {
                remark,
                named: Vec::new(),
                places: Vec::new(),
            });
        }
        &mut self.groups[index]
    }

    /// The plan that an agent finds for an altered level, or `None` if it cannot be won.
    pub fn solve(&mut self, altered: &W, agent: Agent) -> Result<Option<Vec<W::Action>>, Stop> {
        self.check()?;
        let choice: Choice = Choice::of::<W>(agent);
        let budget: Budget = unspent(&self.meter);
        let report = altered.solve(&altered.start(), choice, &budget, &mut Unobserved);
        match report.status {
            Outcome::GaveUp(stop) => Err(stop),
            Outcome::Solved => Ok(Some(report.plan)),
            _ => Ok(None),
        }
    }

    /// The par of an altered level, by an agent that is optimal.
    pub fn par_of(&mut self, altered: &W, agent: Agent) -> Result<Option<usize>, Stop> {
        let plan: Option<Vec<W::Action>> = self.solve(altered, agent)?;
        Ok(plan.map(|plan| altered.spent_on(&altered.start(), &plan)))
    }

    pub fn keeps_par(&mut self, altered: &W, agent: Agent) -> Result<bool, Stop> {
        Ok(self.par_of(altered, agent)? == Some(self.par))
    }

    pub fn finish(mut self) -> Critique<W::Action> {
        let critique: Critique<W::Action> = self.so_far(!self.was_stopped);
        (self.tell)(&critique);
        critique
    }

    fn publish(&mut self) {
        let critique: Critique<W::Action> = self.so_far(false);
        (self.tell)(&critique);
        self.told_at = self.whole.elapsed();
    }

    fn so_far(&mut self, is_complete: bool) -> Critique<W::Action> {
        let mut needless: Vec<Needless> = self.groups.iter_mut().flat_map(Group::entries).collect();
        needless.sort_by_key(|entry| match entry.kind {
            NeedlessKind::Thing => 0,
            NeedlessKind::Wall => 1,
            NeedlessKind::Floor => 2,
        });
        Critique {
            needless,
            rival: self.rival.clone(),
            is_complete,
        }
    }
}

fn unspent(meter: &Meter) -> Budget {
    let mut budget: Budget = meter.budget.clone();
    budget.time = budget.time.saturating_sub(meter.elapsed());
    budget
}
