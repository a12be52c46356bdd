use std::collections::BTreeSet;

use super::{Answers, criticised, marked, steps, wins};
use crate::critique::NeedlessKind::{Floor, Thing};
use crate::critique::Rival;
use crate::tests::solve;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Action, Expedition, Flags, Percept, Percepts, Rules, Squares, Tile};
use crate::worlds::{Agent, Puzzle, Wumpus, seeded};

/// The cautious agent's whole game: each move, and what it felt next.
fn game(cave: &Wumpus) -> Vec<(Action, Percepts)> {
    let steps = steps(cave, &solve(cave, Agent::Cautious).plan).into_iter();
    let game = steps.map(|(_, action, after)| (action, after.percepts));
    [(Action::Left, cave.start().percepts)]
        .into_iter()
        .chain(game)
        .collect()
}

/// Whether the gold is found by entering every allowed square that is proved safe, in any order.
/// The explorer is set down beside each, so that no route needs planning.
fn is_won_within(cave: &Wumpus, allowed: Squares) -> bool {
    let act_toward = |state: &Expedition, cell: Cell, action| {
        let mut state = state.clone();
        let at = (state.knowledge.beside(cell) & state.knowledge.visited)
            .iter()
            .next()?;
        state.knowledge.pose.at = at;
        state.knowledge.pose.facing = at.way_to(cell)?;
        cave.apply(&state, action).ok()
    };
    let mut state = cave.start();
    while !cave.grid[state.knowledge.pose.at].gold {
        let known = &state.knowledge;
        let flags = Flags::of(known).unwrap();
        let open = (flags.safe & allowed & known.fringe()).iter().next();
        let wumpus = flags.maybe_wumpus.only().filter(|_| known.has_arrow);
        let next = open
            .and_then(|cell| act_toward(&state, cell, Action::Forward))
            .or_else(|| act_toward(&state, wumpus?, Action::Shoot));
        match next {
            Some(next) => state = next,
            None => return false,
        }
    }
    true
}

#[test]
fn a_caves_critique_agrees_with_brute_force() {
    let mut answers = Answers::default();
    let deal = |seed: u64| {
        let rules = [Rules::Robot, Rules::Classic][seed as usize % 2];
        Wumpus::deal(rules, 4, &mut seeded(seed))
    };
    for cave in (0..)
        .map(deal)
        .filter(|it| solve(it, Agent::Cautious).is_solved())
        .take(100)
    {
        let best = solve(&cave, Agent::Cautious).plan;
        let critique = criticised(&cave, &best);
        let text = cave.canonical_text();
        let played = game(&cave);
        let first = cave.start().knowledge;
        let mut needless = |question, is_it: fn(Tile) -> bool| -> BTreeSet<_> {
            let cells = cave.grid.cells_where(is_it);
            let is_unfelt = |&cell: &Cell| {
                let mut other = cave.clone();
                other.grid[cell].pit ^= true;
                other.faults().is_empty() && answers.note(question, game(&other) == played)
            };
            cells
                .filter(is_unfelt)
                .map(|cell| cave.grid.place(cell))
                .collect()
        };
        let floor = needless("floor", |tile| tile == Tile::default());
        assert_eq!(marked(&critique, Floor, ""), floor, "{text}");
        assert_eq!(
            marked(&critique, Thing, "pit"),
            needless("pit", |tile| tile.pit),
            "{text}"
        );
        let is_smelt = played.iter().any(|(_, felt)| felt.has(Percept::Stench));
        let matters = marked(&critique, Thing, "Wumpus").is_empty();
        assert_eq!(matters, answers.note("Wumpus", is_smelt), "{text}");

        // There is one least set of squares just when those that every win needs are enough.
        let is_vital = |&cell: &Cell| !is_won_within(&cave, first.cave() - Squares::of(cell));
        let vital: Squares = first.cave().iter().filter(is_vital).collect();
        let is_only = answers.note("one chain", is_won_within(&cave, vital));
        match critique.rival {
            Rival::Found { plan, .. } => {
                assert!(!is_only && wins(&cave, &plan), "{text}");
                let entered = |plan| cave.replay(&cave.start(), plan).unwrap().knowledge.visited;
                assert!(!(entered(&best) - entered(&plan)).is_empty(), "{text}");
                for (before, _, after) in steps(&cave, &plan) {
                    let safe = Flags::of(&before.knowledge).unwrap().safe;
                    assert!(safe.contains(after.knowledge.pose.at), "{text}");
                }
            }
            rival => assert!(is_only && rival != Rival::Unknown, "{text}"),
        }
    }
    answers.assert_varied(4);
}
