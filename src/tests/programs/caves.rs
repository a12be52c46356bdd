//! Programs that explore caves.

use super::*;
use crate::search::Stop;
use crate::worlds::Wumpus;
use crate::worlds::wumpus::{Action, Rules};

const CAVE: &str = "rules: classic\n. . . .\n. . . .\nW . . .\nS G . .\n";

fn acting(actions: &str) -> Written {
    python(&format!(
        "input()\nfor action in {actions}:\n    input()\n    print(json.dumps(dict(action=action)))"
    ))
}

#[test]
fn the_starter_explorer_never_dies_and_finds_some_gold() {
    let program = written(
        "wumpus.py",
        include_str!("../../../assets/starter/wumpus.py"),
    );
    for rules in [Rules::Robot, Rules::Classic] {
        let mut wins = 0;
        for seed in 0..30 {
            let cave = Wumpus::deal(rules, 3 + seed as i32 % 4, &mut seeded(seed));
            let report = program.play(&cave, &mut Unobserved);
            assert!(
                matches!(report.status, Outcome::Solved | Outcome::Retreated),
                "{report:?}"
            );
            wins += usize::from(report.is_solved());
        }
        assert!(wins > 0, "{rules}");
    }
}

#[test]
fn an_explorer_is_sent_the_rules_and_its_percepts_and_nothing_else() {
    let program = python(
        r#"
print(input(), file=sys.stderr)
for action in "forward grab left left forward climb".split():
    print(input(), file=sys.stderr)
    print(json.dumps({"action": action}))"#,
    );
    assert!(
        program
            .play(&*level::<Wumpus>(CAVE), &mut Unobserved)
            .is_solved()
    );
    let due = r#"{"protocol":1,"world":"wumpus","rules":"classic","size":4}
{"percepts":["stench"]}
{"percepts":["glitter"]}
{"percepts":[]}
{"percepts":[]}
{"percepts":[]}
{"percepts":["stench"]}
"#;
    assert_eq!(program.program.errors().text(), due);
}

#[test]
fn an_explorers_plan_is_what_it_did_however_it_ends() {
    for (actions, status, count) in [
        ("['left', 'forward']", Outcome::Died, 2),
        ("['climb']", Outcome::Retreated, 1),
        ("['left', 'jump']", Outcome::Failed, 1),
        ("['left', 'left left']", Outcome::Failed, 1),
        ("['left', 'right']", Outcome::Failed, 2),
        ("['left'] * 20000", Outcome::GaveUp(Stop::Actions), 10_000),
    ] {
        let report = acting(actions).play(&*level::<Wumpus>(CAVE), &mut Unobserved);
        assert_eq!(
            (report.status, report.plan.len()),
            (status, count),
            "{actions}"
        );
    }
}

#[test]
fn an_explorer_is_not_handed_a_game_that_is_under_way() {
    let cave = level::<Wumpus>(CAVE);
    let from = cave.replay(&cave.start(), &[Action::Left; 4]).unwrap();
    let program = acting("['climb']");
    let budget = Budget::seconds(120);
    let report = program
        .entrant::<Wumpus>()
        .solve(&*cave, &from, &budget, &mut Unobserved);
    assert!(report.fault.unwrap().contains("only from its start"));
}
