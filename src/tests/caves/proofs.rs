//! Every step of a hint, against the enumeration of caves.

use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;

use super::Caver;
use crate::tests::level;
use crate::tests::wumpus::all_caves;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::proof::{Cause, Fact, Hint, Reasoner, Step, Thing};
use crate::worlds::wumpus::{Action, Flags, Knowledge, Percept, Rules, Tile};
use crate::worlds::{Puzzle, Wumpus, any, seeded};

fn holds(cave: &Wumpus, fact: Fact) -> bool {
    let tile = cave.grid[fact.cell];
    [tile.pit, tile.wumpus, tile.gold][fact.thing as usize] == fact.is_there
}

fn has_sign(cave: &Wumpus, thing: Thing, cell: Cell) -> bool {
    let sign = [Percept::Breeze, Percept::Stench, Percept::Glitter][thing as usize];
    cave.percepts_at(cell, false).has(sign)
}

/// Whether a cave agrees with the one percept that a step cites.
fn fits_what_is_cited(cave: &Wumpus, step: &Step, known: &Knowledge) -> bool {
    let is_hit = || known.flight.iter().any(|cell| cave.grid[cell].wumpus);
    let is_felt = |thing, cell| known.visited.contains(cell) && has_sign(cave, thing, cell);
    match step.cause {
        Cause::NoSign(at) => known.visited.contains(at) && !has_sign(cave, step.fact.thing, at),
        Cause::FarFromSign(at) | Cause::OnlySource(at) => is_felt(step.fact.thing, at),
        Cause::Refuted(thing, at) => is_felt(thing, at),
        Cause::Missed => !is_hit(),
        Cause::KilledElsewhere => is_hit(),
        Cause::Occupied(_) | Cause::Explored | Cause::Supposed => true,
    }
}

fn with_premises(step: &Rc<Step>, all: &mut Vec<Rc<Step>>) {
    step.premises.iter().for_each(|it| with_premises(it, all));
    all.push(step.clone());
}

fn every_step(known: &Knowledge) -> Vec<Rc<Step>> {
    let reasoner = Reasoner::in_depth(known, &Flags::of(known).unwrap());
    let mut steps = Vec::new();
    for cell in known.fringe().iter() {
        for thing in Thing::ALL {
            let facts = [Fact::absent(thing, cell), Fact::present(thing, cell)];
            let proofs = facts.into_iter().filter_map(|fact| reasoner.proof(fact));
            proofs.for_each(|step| with_premises(&step, &mut steps));
        }
    }
    steps
}

/// What a lucky explorer knows after each square, who never meets harm and now and then fires.
fn wanderings(cave: &Wumpus, seed: u64) -> Vec<Knowledge> {
    let random = &mut seeded(seed);
    let mut caver = Caver::new(cave);
    let mut all = vec![caver.known().clone()];
    loop {
        let known = caver.known();
        let is_harmless = |&cell: &Cell| {
            !(cave.grid[cell].pit || cave.grid[cell].wumpus && known.is_wumpus_alive)
        };
        let open: Vec<Cell> = known.fringe().iter().filter(is_harmless).collect();
        if open.is_empty() {
            return all;
        }
        caver.go(any(&open, random));
        if any(&[true, false, false, false, false], random) {
            caver.make(&[Action::Shoot]);
        }
        all.push(caver.known().clone());
    }
}

/// Each sentence must follow from what it cites alone, in every cave that there is.
#[test]
fn each_step_follows_from_its_percept_and_its_premises_in_every_cave() {
    let mut causes = HashSet::new();
    for (rules, side, games) in [(Rules::Robot, 3, 300), (Rules::Classic, 3, 40)] {
        let caves = all_caves(rules, side);
        let mut checked = HashSet::new();
        for seed in 0..games {
            let cave = Wumpus::deal(rules, side, &mut seeded(seed));
            for known in wanderings(&cave, seed) {
                for step in every_step(&known) {
                    let premises: Vec<_> = step.premises.iter().map(|it| it.fact).collect();
                    let is_of_arrow = matches!(step.cause, Cause::Missed | Cause::KilledElsewhere);
                    let flight = is_of_arrow.then_some(known.flight);
                    causes.insert(discriminant(&step.cause));
                    assert!(fits_what_is_cited(&cave, &step, &known), "{step:?}");
                    if checked.insert((step.fact, step.cause, premises, flight)) {
                        check(&step, &known, &caves);
                    }
                }
            }
        }
    }
    assert_eq!(causes.len(), 7, "{causes:?}");
}

fn check(step: &Step, known: &Knowledge, caves: &[(Wumpus, f64)]) {
    let mut fitting = caves.iter().map(|it| &it.0).filter(|cave| {
        step.premises.iter().all(|it| holds(cave, it.fact)) && fits_what_is_cited(cave, step, known)
    });
    match step.cause {
        Cause::Explored => assert!(known.visited.contains(step.fact.cell)),
        Cause::Supposed => assert!(step.is_supposed),
        Cause::Refuted(..) => assert!(fitting.next().is_none(), "{step:?}"),
        _ => assert!(fitting.all(|cave| holds(cave, step.fact)), "{step:?}"),
    }
}

/// The flags are themselves checked against enumeration.
#[test]
fn in_larger_caves_the_steps_prove_just_what_the_flags_do() {
    for seed in 0..160 {
        let rules = [Rules::Robot, Rules::Robot, Rules::Robot, Rules::Classic][seed as usize % 4];
        let cave = Wumpus::deal(rules, 4 + seed as i32 % 3, &mut seeded(seed));
        for known in wanderings(&cave, seed) {
            let flags = Flags::of(&known).unwrap();
            for step in every_step(&known).iter().filter(|it| !it.is_supposed) {
                let Fact { thing, cell, .. } = step.fact;
                let maybe = [flags.maybe_pit, flags.maybe_wumpus, flags.maybe_gold][thing as usize];
                let is_proved = match thing {
                    _ if !step.fact.is_there => !maybe.contains(cell),
                    Thing::Pit => flags.pit.contains(cell),
                    Thing::Wumpus | Thing::Gold => maybe.only() == Some(cell),
                };
                assert!(is_proved && holds(&cave, step.fact), "{seed} {step:?}");
            }
            let reasoner = Reasoner::in_depth(&known, &flags);
            for cell in known.fringe().iter() {
                let is_explained = reasoner.proof_of_safety(cell).is_some();
                assert_eq!(is_explained, flags.safe.contains(cell), "{seed} {cell}");
            }
        }
    }
}

#[test]
fn a_hint_never_leads_to_harm_and_lights_just_the_squares_that_it_names() {
    for seed in 0..200 {
        let rules = [Rules::Robot, Rules::Classic][seed as usize % 2];
        let cave = Wumpus::deal(rules, 4 + seed as i32 % 3, &mut seeded(seed));
        let mut caver = Caver::new(&cave);
        while caver.state.ending.is_none() {
            let hint = Hint::of(caver.known());
            for passage in &hint.passages {
                let text = passage.text.replace("A square", "");
                let words = text.split(|mark: char| !mark.is_alphabetic());
                let named = words.filter(|word| word.len() == 1 && *word != "a");
                let lit = passage.squares.iter().map(|it| it.0.as_str());
                assert_eq!(named.collect::<HashSet<_>>(), lit.collect(), "{text}");
            }
            if !caver.obey(&hint) {
                let safe = Flags::of(caver.known()).unwrap().safe;
                assert!((safe & caver.known().fringe()).is_empty());
                break;
            }
        }
    }
}

/// The passages of the hint after walking over these squares.
fn hint_after(text: &str, path: &[(i32, i32)]) -> Vec<String> {
    let cave = level::<Wumpus>(text);
    let mut caver = Caver::new(&cave);
    for &(row, col) in path {
        caver.go(Cell::new(row, col));
    }
    let passages = Hint::of(caver.known()).passages;
    passages.into_iter().map(|it| it.text).collect()
}

#[test]
fn a_hint_gives_one_deduction_at_a_time() {
    assert_eq!(
        hint_after(". . . .\nW . . .\n. P . .\nS . P G", &[(2, 0), (3, 1)]),
        [
            "No stench at A, so B has no Wumpus. The stench at C must then come from D: the Wumpus \
             is there.",
            "D holds the Wumpus, and so no pit: a square holds one thing. Face D and fire: with the \
             Wumpus dead, D is safe."
        ]
    );
}

/// The last square of the path has all three signs, and only two sides left for the Wumpus and the
/// gold. So neither side is a pit, whichever way round they are.
const PAIR: &str = "P P W P P\nP P . G P\n. . . P P\n. . P P P\nS . P P P";
const PAIR_PATH: [(i32, i32); 7] = [(3, 0), (4, 1), (3, 1), (2, 0), (2, 1), (2, 2), (1, 2)];

#[test]
fn a_supposition_is_told_as_one() {
    assert_eq!(
        hint_after(PAIR, &PAIR_PATH),
        [
            "Suppose a pit were at A. With a pit at A, the gold could not be there. No glitter at \
             B, so C has no gold. The glitter at D would then have to come from E: the gold would \
             be there. With a pit at A, the Wumpus could not be there. No stench at B, so C has no \
             Wumpus. With the gold at E, the Wumpus could not be there. Then nothing could cause \
             the stench at D. So A has no pit.",
            "A has no pit, as shown. Face A and fire: hit or miss, A is then safe."
        ]
    );
}

#[test]
fn each_step_of_a_supposition_follows_however_the_squares_round_it_are_filled() {
    let cave = level::<Wumpus>(PAIR);
    let mut caver = Caver::new(&cave);
    for (row, col) in PAIR_PATH {
        caver.go(Cell::new(row, col));
    }
    let sites = caver.known().fringe();
    let round: Vec<Cell> = (caver.known().beside(Cell::new(1, 2)) & sites)
        .iter()
        .collect();
    let mut caves = Vec::new();
    for (lair, hoard) in sites
        .iter()
        .flat_map(|it| sites.iter().map(move |other| (it, other)))
    {
        for pits in 0..1 << round.len() {
            let mut other = Wumpus::clone(&cave);
            for cell in sites.iter() {
                let bit = round.iter().position(|&it| it == cell);
                other.grid[cell] = Tile {
                    pit: bit.is_some_and(|bit| pits >> bit & 1 == 1),
                    wumpus: cell == lair,
                    gold: cell == hoard,
                };
            }
            caves.extend(other.faults().is_empty().then_some((other, 1.0)));
        }
    }
    let steps = every_step(caver.known());
    assert!(
        steps
            .iter()
            .any(|it| matches!(it.cause, Cause::Refuted(..)))
    );
    steps.iter().for_each(|it| check(it, caver.known(), &caves));
}
