//! Audits and surveys, held against brute force that knows only `Puzzle::apply`.

use rand::RngExt;

use super::{ROOM, WRAP, ample, script};
use crate::own::script::Truth;
use crate::search::{Budget, Glimpse};
use crate::tests::level;
use crate::worlds::grid::Dir;
use crate::worlds::{Ending, Heuristic, Insight, Nario, Puzzle, Sokoban, seeded};

/// Every state in breadth-first order, with its depth, its moves and its true cost.
struct Brute {
    states: Vec<(Glimpse, usize)>,
    moves: Vec<(usize, usize, u32)>,
    costs: Vec<Option<u32>>,
}

fn brute<W: Puzzle<Action = Dir>>(world: &W) -> Brute {
    let mut open = vec![world.start()];
    let mut states = vec![(world.glimpse(&open[0]), 0)];
    let (mut moves, mut costs) = (Vec::new(), Vec::new());
    while let Some(state) = open.get(costs.len()).cloned() {
        let from = costs.len();
        let has_won = world.ending(&state) == Some(Ending::Won);
        costs.push(has_won.then_some(0));
        for dir in Dir::ALL.into_iter().filter(|_| !has_won) {
            let Ok(next) = world.apply(&state, dir) else {
                continue;
            };
            let glimpse = world.glimpse(&next);
            let is_same = |(it, _): &(Glimpse, usize)| {
                (it.place, &it.pieces, it.progress())
                    == (glimpse.place, &glimpse.pieces, glimpse.progress())
            };
            let to = states.iter().position(is_same).unwrap_or_else(|| {
                states.push((glimpse, states[from].1 + 1));
                open.push(next);
                open.len() - 1
            });
            moves.push((from, to, world.spent_on(&state, &[dir]) as u32));
        }
    }
    for _ in 0..states.len() {
        for &(from, to, cost) in &moves {
            let by_way = costs[to].map(|rest| rest + cost);
            costs[from] = costs[from].into_iter().chain(by_way).min();
        }
    }
    Brute {
        states,
        moves,
        costs,
    }
}

/// Audits tables of values by place that are near the truth, and gives the verdicts that came up.
fn verdicts<W: Puzzle<Action = Dir>>(world: &W) -> Vec<(bool, bool)> {
    let Brute {
        states,
        moves,
        costs,
    } = brute(world);
    let truth = Truth::of(world, &ample()).unwrap();
    let mut seen = Vec::new();
    for seed in 0..60 {
        let random = &mut seeded(seed);
        let least_at = |place| {
            let there = states.iter().zip(&costs).filter(|it| it.0.0.place == place);
            there.filter_map(|it| *it.1).min().unwrap_or(9)
        };
        let most = random.random_range(0..9);
        let mut table: Vec<u32> = (0..40).map(|place| least_at(place).min(most)).collect();
        for _ in 0..seed % 3 {
            let place = states[random.random_range(0..states.len())].0.place;
            table[place as usize] = random.random_range(0..8);
        }
        let h = |state: usize| table[states[state].0.place as usize];
        let too_high = (0..states.len()).find(|&it| costs[it].is_some_and(|cost| h(it) > cost));
        let too_steep = moves.iter().find(|it| h(it.0) > it.2 + h(it.1));
        let due = (
            too_high.is_none(),
            too_high.is_none() && too_steep.is_none(),
        );

        let source = format!("let table = {table:?}; table[row * width + column]");
        let audit = script(&source).audit_against(world, &truth, &ample());
        let audit = audit.unwrap();
        assert_eq!(
            audit.admissible.zip(audit.consistent),
            Some(due),
            "{source}"
        );
        // States that differ only in ledges that are left behind are audited as one.
        let has_ledges = states.iter().any(|it| it.0.progress().1 != 0);
        assert!(!due.1 || has_ledges || audit.states == states.len());
        let depth = too_high.or(too_steep.map(|it| it.0)).map(|it| states[it].1);
        assert_eq!(audit.counterexample.as_ref().map(|it| it.way.len()), depth);
        if let Some(shown) = audit.counterexample {
            let there = world.replay(&world.start(), &shown.way).unwrap();
            assert_eq!(world.glimpse(&there).place, shown.glimpse.place);
            assert_eq!(shown.estimate, table[shown.glimpse.place as usize] as f32);
            let bound = shown.step.map_or(shown.true_cost, |step| {
                let after = world.glimpse(&world.apply(&there, step).unwrap());
                Some(world.spent_on(&there, &[step]) as u32 + table[after.place as usize])
            });
            assert!(shown.estimate > bound.unwrap() as f32, "{}", shown.words);
        }
        seen.push(due);
    }
    seen.sort();
    seen.dedup();
    seen
}

#[test]
fn audits_agree_with_brute_force() {
    let all = [(false, false), (true, false), (true, true)];
    for text in [WRAP, "#....\n.=.=.\n..*=.\n=%==.\n....@\n"] {
        assert_eq!(verdicts(&*level::<Nario>(text)), all, "{text}");
    }
    assert_eq!(verdicts(&*level::<Sokoban>(ROOM)), all);
}

fn words(source: &str) -> Option<String> {
    let audit = script(source).audit(&*level::<Nario>(WRAP), &ample());
    audit.unwrap().counterexample.map(|it| it.words)
}

#[test]
fn a_counterexample_is_told_in_words() {
    assert_eq!(
        words("row + column").unwrap(),
        "Nario at row 3, column 6: the estimate is 9, but the true cost is 4."
    );
    assert_eq!(
        words("1").unwrap(),
        "Nario at row 0, column 0: the estimate is 1, but this is a goal, where the true cost is 0."
    );
    assert_eq!(
        words("if row == 3 { 3 } else { 0 }").unwrap(),
        "Nario at row 3, column 6: the estimate is 3 and the true cost is 4. \
         One move (up) lowers the estimate to 0, but costs only 1."
    );
}

#[test]
fn rounding_is_no_fault_but_a_little_too_much_is() {
    let exact = "(row + min(column, width - column))";
    assert_eq!(words("hypot(row, min(column, width - column))"), None);
    assert_eq!(words(&format!("sqrt({exact}) ** 2")), None);
    for less in 1..10 {
        assert_eq!(words(&format!("max(0, {exact} - 0.{less}1)")), None);
    }
    assert!(words(&format!("{exact} * 1.00001")).is_some());
}

#[test]
fn past_the_cap_only_a_proved_fault_is_told() {
    let world = level::<Nario>(WRAP);
    let truth = Truth::of_at_most(&*world, 2, &ample()).unwrap();
    let audit = |source| script(source).audit_against(&*world, &truth, &ample());
    let verdict = |source| audit(source).map(|it| (it.admissible, it.consistent));
    assert_eq!(verdict("row"), Ok((None, None)));
    assert_eq!(
        verdict("if row == 3 { 3 } else { 0 }"),
        Ok((None, Some(false)))
    );
    let far = audit("if row == 1 { 9 } else { 0 }").unwrap();
    assert_eq!(far.admissible, Some(false));
    let shown = far.counterexample.unwrap();
    assert!(shown.true_cost.is_none() && shown.words.contains("at most"));

    let late = script("row").audit(&*world, &Budget::seconds(0)).unwrap();
    assert_eq!((late.admissible, late.consistent), (None, None));
}

#[test]
fn an_error_in_one_state_names_it() {
    let error = script("row - 1").audit(&*level::<Nario>(WRAP), &ample());
    assert!(error.unwrap_err().cause.contains("(Nario at row 0, column"));
}

#[test]
fn a_survey_of_a_tower_agrees_with_the_built_in_one() {
    let world = level::<Nario>(WRAP);
    let survey = script("row + column").survey(&*world, &world.start(), &ample());
    let (survey, due) = (survey.unwrap(), world.survey(Heuristic::NoWrap));
    assert_eq!(survey.overestimate(27), Some(4));
    assert_eq!(survey.estimates, due.estimates);
    assert_eq!(survey.distances, due.distances);
    assert_eq!(survey.is_dead, due.is_dead);
}

#[test]
fn a_survey_keeps_boxes_and_lanterns_as_they_are_where_it_can() {
    let room = level::<Sokoban>(ROOM);
    let survey = script("boxes[0].column + 5").survey(&*room, &room.start(), &ample());
    let survey = survey.unwrap();
    let values: Vec<f32> = survey.estimates.iter().copied().flatten().collect();
    assert_eq!(values, [7.0; 13]);
    assert_eq!(survey.overestimate(15), Some(6));

    let tower = level::<Nario>("#..\n=*=\n..@\n");
    let survey = script("dark_lanterns.len()").survey(&*tower, &tower.start(), &ample());
    let values: Vec<f32> = survey.unwrap().estimates.into_iter().flatten().collect();
    assert_eq!(values, [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
}
