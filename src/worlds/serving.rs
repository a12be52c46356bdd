//! Any search [`Problem`] as a [`Space`], given a world's way to tell of its states.

use super::grid::Cell;
use super::{Fact, Facts, Space, StateId};
use crate::search::{Cost, DeadEnd, Glimpse, IdTable, Moves, Problem};

/// What a user's code is told of a problem. The problem must leave out no move that could matter.
pub(super) trait Teller<P: Problem> {
    fn level(&self) -> Facts;
    fn view(&self, problem: &P, state: P::State) -> Facts;
    fn describe(&self, problem: &P, state: P::State) -> String;
    fn spell(&self, problem: &P, state: P::State, action: P::Action) -> String;
}

/// A problem whose states are numbered as they are met.
pub(super) struct Numbered<P: Problem, T> {
    problem: P,
    teller: T,
    states: Vec<P::State>,
    ids: IdTable,
    moves: Moves<P>,
}

impl<P: Problem, T: Teller<P>> Numbered<P, T> {
    pub fn new(mut problem: P, teller: T) -> Self {
        let start: P::State = problem.start();
        let mut numbered: Self = Self {
            problem,
            teller,
            states: Vec::new(),
            ids: IdTable::default(),
            moves: Vec::new(),
        };
        numbered.id_of(start);
        numbered
    }

    fn state(&self, id: StateId) -> P::State {
        self.states[id as usize]
    }

    fn id_of(&mut self, state: P::State) -> StateId {
        if let Some(id) = self.ids.find(state, |id| self.state(id) == state) {
            return id;
        }
        let id: StateId = self.states.len() as StateId;
        self.ids.put(state, id, |_| false);
        self.states.push(state);
        id
    }
}

impl<P: Problem, T: Teller<P>> Space<P::Action> for Numbered<P, T> {
    fn level(&self) -> Facts {
        self.teller.level()
    }

    fn start(&mut self) -> StateId {
        0
    }

    fn is_goal(&self, state: StateId) -> bool {
        self.problem.is_goal(self.state(state))
    }

    fn successors(&mut self, state: StateId, moves: &mut Vec<(P::Action, StateId, Cost)>) {
        let mut found: Moves<P> = std::mem::take(&mut self.moves);
        self.problem.successors(self.state(state), &mut found);
        for (action, next, cost) in found.drain(..) {
            moves.push((action, self.id_of(next), cost));
        }
        self.moves = found;
    }

    fn spell(&self, state: StateId, action: P::Action) -> String {
        self.teller.spell(&self.problem, self.state(state), action)
    }

    fn estimate(&mut self, state: StateId) -> Result<f32, DeadEnd> {
        self.problem.estimate(self.state(state))
    }

    fn dead_end(&self, state: StateId) -> Option<DeadEnd> {
        self.problem.dead_end(self.state(state))
    }

    fn view(&self, state: StateId) -> Facts {
        self.teller.view(&self.problem, self.state(state))
    }

    fn describe(&self, state: StateId) -> String {
        self.teller.describe(&self.problem, self.state(state))
    }

    fn glimpse(&self, state: StateId) -> Glimpse {
        self.problem.glimpse(self.state(state))
    }

    fn glimpse_after(&self, parent: StateId, state: StateId) -> Glimpse {
        self.problem
            .glimpse_after(self.state(parent), self.state(state))
    }

    fn known(&self) -> usize {
        self.states.len()
    }

    fn bytes(&self) -> usize {
        size_of_val(self.states.as_slice()) + self.ids.bytes() + self.problem.bytes()
    }
}

pub(super) fn number(value: impl Into<i64>) -> Fact {
    Fact::Number(value.into())
}

pub(super) fn record(fields: Vec<(&'static str, Fact)>) -> Fact {
    Fact::Record(Facts(fields))
}

pub(super) fn texts(rows: Vec<String>) -> Fact {
    Fact::List(rows.into_iter().map(Fact::Text).collect())
}

/// A list of `{row, column}`.
pub(super) fn squares(cells: impl Iterator<Item = Cell>) -> Fact {
    let square = |cell: Cell| {
        record(vec![
            ("row", number(cell.row)),
            ("column", number(cell.col)),
        ])
    };
    Fact::List(cells.map(square).collect())
}

/// "[1][2], [3][4]", as the inspector names squares.
pub(super) fn listed(cells: impl Iterator<Item = Cell>) -> String {
    let names: Vec<String> = cells.map(|cell| cell.to_string()).collect();
    names.join(", ")
}
