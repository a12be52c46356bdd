//! A titled list of levels, whatever file it came from.

use super::{FoundPar, Proof};
use crate::text::{ReadError, one_line, printable};
use crate::worlds::generating::Made;
use crate::worlds::{Choice, Level, Puzzle, Recipe, WorldKind, with_world};

/// A titled list of levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub note: String,
    /// Its author asks the window to keep the built-in agents and hints away from its levels.
    pub is_unaided: bool,
    pub entries: Vec<Entry>,
}

/// One level of a pack, with its title, its par and its solutions.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub title: String,
    /// Empty when it is the pack's.
    pub author: String,
    pub note: String,
    /// The cost of a good solution: its moves, where each costs 1.
    pub par: Option<u32>,
    /// The par is the solver's, which could not prove it least. See [`Entry::proof`].
    pub is_par_unproved: bool,
    /// Plans that came with the level. Each has been replayed, and wins.
    pub solutions: Vec<PackSolution>,
    /// The plan that the designer means the level to have. An edit may have broken it.
    pub intended: Option<String>,
    /// The agents that the level is meant to show: the first is chosen, and all of them race.
    pub agents: Vec<Choice>,
    /// Where the level starts in its file.
    pub line: Option<usize>,
    pub world: WorldKind,
    /// A level that was read may still have faults: see [`Entry::playable`].
    pub level: Result<Level, ReadError>,
}

/// A solution that is kept with its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackSolution {
    /// May be empty.
    pub name: String,
    pub plan: String,
}

impl From<Made> for Entry {
    fn from(made: Made) -> Self {
        Self {
            par: made.par,
            agents: made.agents,
            ..Self::new(&made.title, made.level)
        }
    }
}

impl Entry {
    pub fn new(title: &str, level: impl Into<Level>) -> Self {
        let level: Level = level.into();
        Self::of(title, level.kind(), Ok(level))
    }

    /// The level of a recipe with no wishes.
    pub fn generated(recipe: Recipe) -> Self {
        Self::from(recipe.generate())
    }

    pub(super) fn of(title: &str, world: WorldKind, level: Result<Level, ReadError>) -> Self {
        Self {
            title: title.to_owned(),
            author: String::new(),
            note: String::new(),
            par: None,
            is_par_unproved: false,
            solutions: Vec::new(),
            intended: None,
            agents: Vec::new(),
            line: None,
            world,
            level,
        }
    }

    pub fn playable(&self) -> Result<&Level, ReadError> {
        let level: &Level = self.level.as_ref().map_err(|error| ReadError {
            line: error.line.or(self.line),
            ..error.clone()
        })?;
        match level.faults().into_iter().next() {
            Some(fault) => Err(ReadError {
                line: self.line,
                cause: fault.text,
            }),
            None => Ok(level),
        }
    }

    /// The par, or else the cost of the cheapest solution that came with the level.
    pub fn par(&self) -> Option<u32> {
        let cost = |solution: &PackSolution| {
            let level: &Level = self.level.as_ref().ok()?;
            with_world!(level, world => cost_of(&**world, &solution.plan))
        };
        self.par
            .or_else(|| self.solutions.iter().filter_map(cost).min())
    }

    /// A pack never says that a par is proved, since anyone can write one.
    pub fn proof(&self) -> Proof {
        if self.is_par_unproved && self.par.is_some() {
            Proof::Unproved
        } else {
            Proof::Untold
        }
    }

    /// Whether this is a first par, a lower one, or the proof that an unproved one was waiting for.
    pub fn is_bettered_by(&self, found: FoundPar) -> bool {
        let settles_it: bool = found.is_proved && self.proof().is_unproved();
        settles_it || self.par.is_none_or(|known| found.moves < known)
    }

    pub fn set_par(&mut self, found: FoundPar) {
        self.par = Some(found.moves);
        self.is_par_unproved = !found.is_proved;
    }

    /// Adds a plan that wins, spelt as its world writes it. A plan that is there already is not
    /// added again, but takes the name if it had none.
    pub fn add_solution(&mut self, solution: PackSolution) {
        let is_same = |kept: &&mut PackSolution| kept.plan == solution.plan;
        match self.solutions.iter_mut().find(is_same) {
            Some(kept) if kept.name.is_empty() => kept.name = solution.name,
            Some(_) => {}
            None => self.solutions.push(solution),
        }
    }

    /// The solutions and, if it wins, the intended one, for a format with no other place for it.
    pub(super) fn solutions_with_intended(&self) -> Vec<PackSolution> {
        let mut entry: Entry = self.clone();
        if let Some(intended) = &self.intended
            && let Ok(level) = self.playable()
            && let Some(plan) = with_world!(level, world => respelt(&**world, intended))
        {
            let name: String = "Intended".to_owned();
            entry.add_solution(PackSolution { name, plan });
        }
        entry.solutions
    }

    /// Keeps those of the solutions that win, in their plain spelling.
    fn replay_solutions(&mut self) {
        let claimed: Vec<PackSolution> = std::mem::take(&mut self.solutions);
        if !claimed.is_empty()
            && let Ok(level) = self.playable()
        {
            let replayed = |solution: &PackSolution| {
                Some(PackSolution {
                    name: one_line(&solution.name),
                    plan: with_world!(level, world => respelt(&**world, &solution.plan))?,
                })
            };
            let winning: Vec<PackSolution> = claimed.iter().filter_map(replayed).collect();
            for solution in winning {
                self.add_solution(solution);
            }
        }
    }
}

/// What a solution spends, if it wins.
fn cost_of<W: Puzzle>(world: &W, text: &str) -> Option<u32> {
    let plan: Vec<W::Action> = world.winning_plan(text)?;
    Some(world.spent_on(&world.start(), &plan) as u32)
}

/// A solution as the world itself writes it, if it wins.
fn respelt<W: Puzzle>(world: &W, text: &str) -> Option<String> {
    let plan: Vec<W::Action> = world.winning_plan(text)?;
    Some(world.write_plan(&world.start(), &plan))
}

impl Pack {
    pub fn of(entries: Vec<Entry>) -> Self {
        Self {
            entries,
            ..Self::default()
        }
    }

    /// Makes what came from a file safe to show and to trust, and fills in missing titles.
    #[must_use]
    pub(super) fn vetted(mut self, name: &str) -> Self {
        let titled = |title: &str, fallback: &str| {
            one_line(if one_line(title).is_empty() {
                fallback
            } else {
                title
            })
        };
        self.title = titled(&self.title, name);
        self.author = one_line(&self.author);
        self.note = printable(&self.note).trim().to_owned();
        let is_alone: bool = self.entries.len() == 1;
        for (number, entry) in (1..).zip(&mut self.entries) {
            let fallback: String = if is_alone {
                self.title.clone()
            } else {
                format!("Level {number}")
            };
            entry.title = titled(&entry.title, &fallback);
            entry.author = one_line(&entry.author);
            entry.note = printable(&entry.note).trim().to_owned();
            entry.replay_solutions();
        }
        self
    }

    /// `None` if the levels are of several worlds.
    pub fn world(&self) -> Option<WorldKind> {
        let first: WorldKind = self.entries.first()?.world;
        self.entries
            .iter()
            .all(|entry| entry.world == first)
            .then_some(first)
    }

    pub fn author_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        if entry.author.is_empty() {
            &self.author
        } else {
            &entry.author
        }
    }
}
