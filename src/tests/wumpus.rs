//! The explorer's reasoning against brute force, and the remote protocol.

use std::collections::BTreeSet;

use super::{any, level, solve};
use crate::play::Finding;
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::wumpus::remote::Remote;
use crate::worlds::wumpus::{Action, Aim, Explorer, Flags, Knowledge, Odds, Percepts, Rules, Tile};
use crate::worlds::{Agent, Choice, Design, Ending, Puzzle, Verdict, Wumpus, seeded};

/// Every cave that the rules can deal, with its weight.
pub fn all_caves(rules: Rules, side: i32) -> Vec<(Wumpus, f64)> {
    let free: Vec<Cell> = Knowledge::new(rules, side).wumpus_sites.iter().collect();
    let mut caves = Vec::new();
    for (&wumpus_site, &gold_site) in free
        .iter()
        .flat_map(|wumpus_site| free.iter().map(move |gold_site| (wumpus_site, gold_site)))
        .filter(|(wumpus_site, gold_site)| rules == Rules::Classic || wumpus_site != gold_site)
    {
        let sites: Vec<Cell> = free
            .iter()
            .copied()
            .filter(|cell| rules == Rules::Classic || ![wumpus_site, gold_site].contains(cell))
            .collect();
        for pits in 0..1u32 << sites.len() {
            let pit = |cell| {
                sites
                    .iter()
                    .position(|&site| site == cell)
                    .is_some_and(|bit| pits >> bit & 1 == 1)
            };
            let grid = Grid::from_fn(side, side, |cell| Tile {
                pit: pit(cell),
                wumpus: cell == wumpus_site,
                gold: cell == gold_site,
            });
            caves.push((
                Wumpus { rules, grid },
                0.25f64.powi(pits.count_ones() as i32),
            ));
        }
    }
    caves
}

#[test]
fn odds_and_flags_match_the_enumeration_of_every_cave() {
    for (rules, side, games) in [
        (Rules::Classic, 3, 40),
        (Rules::Robot, 3, 60),
        (Rules::Robot, 4, 8),
    ] {
        let caves = all_caves(rules, side);
        for seed in 0..games {
            let random = &mut seeded(seed);
            let cave = Wumpus::deal(rules, side, random);
            let mut state = cave.start();
            let mut alike: Vec<_> = caves
                .iter()
                .map(|(other, weight)| (other, *weight, other.start()))
                .collect();
            for _ in 0..40 {
                alike.retain(|(.., other)| {
                    other.ending.is_none() && other.percepts == state.percepts
                });
                let odds = Odds::of(&state.knowledge);
                let flags = Flags::of(&state.knowledge).unwrap();
                let total: f64 = alike.iter().map(|entry| entry.1).sum();
                for cell in cave.grid.cells() {
                    let chance = |has: fn(Tile) -> bool| {
                        alike
                            .iter()
                            .filter(|entry| has(entry.0.grid[cell]))
                            .map(|entry| entry.1)
                            .sum::<f64>()
                            / total
                    };
                    let truth = [
                        chance(|tile| tile.pit),
                        chance(|tile| tile.wumpus),
                        chance(|tile| tile.gold),
                    ];
                    let ours = [odds.pit[cell], odds.wumpus[cell], odds.gold[cell]];
                    assert!(
                        truth
                            .iter()
                            .zip(ours)
                            .all(|(truth, ours)| (truth - ours).abs() < 1e-9),
                        "{rules} {seed} {cell}: {truth:?} {ours:?}"
                    );
                    assert_eq!(
                        [flags.maybe_pit, flags.maybe_wumpus, flags.maybe_gold]
                            .map(|set| set.contains(cell)),
                        truth.map(|chance| chance > 0.0)
                    );
                    assert_eq!(flags.pit.contains(cell), truth[0] > 1.0 - 1e-9);
                }
                let action = any(
                    &[
                        Action::Forward,
                        Action::Forward,
                        Action::Forward,
                        Action::Forward,
                        Action::Left,
                        Action::Right,
                        Action::Grab,
                        Action::Shoot,
                    ],
                    random,
                );
                if let Some(next) = cave
                    .apply(&state, action)
                    .ok()
                    .filter(|next| next.ending.is_none())
                {
                    state = next;
                    for (other, _, theirs) in alike.iter_mut() {
                        *theirs = other.apply(theirs, action).unwrap();
                    }
                }
            }
        }
    }
}

#[test]
fn the_cautious_explorer_never_dies_and_the_gambler_scores_more() {
    for (rules, side, games) in [
        (Rules::Robot, 4, 1500),
        (Rules::Classic, 4, 3000),
        (Rules::Classic, 16, 10),
    ] {
        let mut explorers = [Agent::Cautious, Agent::Gambler].map(Explorer::new);
        let mut totals = [0, 0];
        for cave in (0..games).map(|seed| Wumpus::deal(rules, side, &mut seeded(seed))) {
            let ends = explorers
                .each_mut()
                .map(|explorer| cave.explored_by(explorer));
            assert_ne!(ends[0].ending, Some(Ending::Died));
            totals = [0, 1].map(|index| totals[index] + ends[index].score);
        }
        assert!(side > 4 || totals[1] > totals[0], "{rules}: {totals:?}");
    }
}

#[test]
fn a_briefing_tells_of_the_moves_that_are_then_made_and_its_choice_is_worth_most() {
    let budget = Budget::seconds(60);
    let choice = Choice::of::<Wumpus>(Agent::Gambler);
    let mut weighings = 0;
    for (rules, side) in [(Rules::Classic, 3), (Rules::Robot, 4)] {
        for cave in (0..25).map(|seed| Wumpus::deal(rules, side, &mut seeded(seed))) {
            let mut state = cave.start();
            let mut made = Vec::new();
            while state.ending.is_none() {
                let briefing = Explorer::new(choice.agent).brief(&state.knowledge);
                let plan = cave.decide(&state, choice, &budget, &mut Unobserved).plan;
                let before = state.knowledge.clone();
                state = cave.replay(&state, &plan).unwrap();
                let at = state.knowledge.pose.at;
                let is_safe = Flags::of(&before).unwrap().safe.contains(at);
                assert_eq!(briefing.is_gamble, !is_safe);
                match (plan.last().unwrap(), briefing.aim) {
                    (Action::Forward, Aim::Step(cell)) => {
                        assert!(is_safe || cell == at);
                        assert!(briefing.sentence.contains(&at.to_string()));
                    }
                    (Action::Shoot, Aim::Shoot(at)) => {
                        assert_eq!(at, state.knowledge.flight & before.wumpus_sites);
                    }
                    (Action::Grab, Aim::Grab) | (Action::Climb | Action::Forward, Aim::Home) => {}
                    other => panic!("{other:?}"),
                }
                if let [chosen, rest @ ..] = &briefing.prospects[..] {
                    assert_eq!(chosen.aim, briefing.aim);
                    let worth = chosen.worth.unwrap();
                    assert!(rest.iter().filter_map(|it| it.worth).all(|it| it <= worth));
                    weighings += 1;
                }
                made.extend(plan);
            }
            assert_eq!(made, solve(&cave, Agent::Gambler).plan);
        }
    }
    assert!(weighings > 30);
}

#[test]
fn scores_follow_the_rules() {
    let cave = level::<Wumpus>("rules: classic\nP WG\nS .");
    let end = |plan| {
        cave.replay(&cave.start(), &Wumpus::read_plan(plan).unwrap())
            .map(|end| (end.score, end.ending))
            .unwrap()
    };
    assert_eq!(end("climb"), (-1, Some(Ending::Left)));
    assert_eq!(end("left forward"), (-1002, Some(Ending::Died)));
    assert_eq!(
        end("forward left shoot shoot forward grab left left forward right forward climb"),
        (978, Some(Ending::Won))
    );
}

#[test]
fn the_remote_names_percepts_that_no_cave_could_give_and_carries_on() {
    let mut remote = Remote::new(Rules::Robot, 4, Agent::Cautious);
    let misspelt = "brease".parse::<Percepts>().unwrap_err();
    assert!(misspelt.to_string().contains("no percept"));
    let mut report = |line: &str| remote.report(line.parse().unwrap());
    for (line, cause) in [
        ("breeze", "needs a pit"),
        ("stench", "Wumpus"),
        ("scream", "shot"),
        ("bump", "wall"),
        ("gold", "gold"),
    ] {
        assert!(
            report(line).unwrap_err().to_string().contains(cause),
            "{line}"
        );
    }
    assert_eq!(report("NONE"), Ok(Action::Forward));
    assert!(report("Breeze").is_ok());
    assert!(
        report("none")
            .unwrap_err()
            .to_string()
            .contains("last visit")
    );
}

#[test]
fn a_cave_is_won_by_logic_by_luck_or_not_at_all() {
    let judge = |text| {
        let cave = level::<Wumpus>(text);
        let verdict = cave.judge(Agent::Auto, &crate::search::Budget::seconds(60));
        assert!(verdict.plan().is_none_or(
            |plan| cave.replay(&cave.start(), plan).unwrap().ending == Some(Ending::Won)
        ));
        verdict
    };
    assert!(matches!(
        judge("rules: classic\n. . W\n. . .\nS G ."),
        Verdict::Solvable { .. }
    ));
    assert!(matches!(
        judge("rules: classic\n. . G\nP . .\nS W ."),
        Verdict::OnlyByLuck(_)
    ));
    assert_eq!(
        judge("rules: classic\n. . GP\n. . .\nS W ."),
        Verdict::Impossible
    );
}

#[test]
fn the_frontier_of_one_route_does_not_linger_into_the_next() {
    let cave = level::<Wumpus>(". . G .\n. . . .\n. . . W\nS . . .");
    let choice = Choice::of::<Wumpus>(Agent::Cautious);
    let trace = Finding::of(&*cave, &cave.start(), choice, &Budget::seconds(60)).trace;
    let roots = |step| {
        let frontier = trace.frontier_head(step, 100).into_iter();
        frontier
            .filter_map(|id| trace.ancestry(id).last())
            .collect::<BTreeSet<_>>()
    };
    assert!((0..trace.steps()).all(|step| roots(step).len() <= 1));
    assert!(
        (0..trace.steps())
            .flat_map(roots)
            .collect::<BTreeSet<_>>()
            .len()
            > 3
    );
}
