//! Users' programs, run for real. These tests need Python 3.

mod bad;
mod caves;

use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::own::{Entrant, ErrorLog, Program, Script};
use crate::search::{Observer, Trace};
use crate::worlds::{Design, Difficulty, Ending, Mud, Nario, Outcome, Sokoban, seeded};

const SEARCH: &str = include_str!("../../assets/starter/search.py");
const TOWER: &str = "Tower\n#......\n.......\n.......\n......@";
const WINS: &str = r#"{"plan": ["r", "u", "u", "u"]}"#;

/// A program in a folder of its own.
struct Written {
    #[cfg_attr(windows, expect(dead_code, reason = "it is only kept"))]
    folder: TempDir,
    program: Program,
}

fn written(name: &str, source: &str) -> Written {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    let program = Program::new(path, ErrorLog::default());
    Written { folder, program }
}

fn python(source: &str) -> Written {
    let imports = "import json, os, subprocess, sys, time";
    written("-my ägent.py", &format!("{imports}\n{source}\n"))
}

impl Written {
    fn entrant<W: Puzzle>(&self) -> Entrant {
        Entrant::from(Choice::of::<W>(Agent::Auto)).with_program(self.program.clone())
    }

    fn play<W: Puzzle>(&self, world: &W, observer: &mut impl Observer) -> AgentReport<W::Action> {
        let budget = Budget::seconds(120);
        self.entrant::<W>()
            .solve(world, &world.start(), &budget, observer)
    }

    fn climb(&self, budget: &Budget) -> AgentReport<<Nario as Puzzle>::Action> {
        let tower = level::<Nario>(TOWER);
        self.entrant::<Nario>()
            .solve(&*tower, &tower.start(), budget, &mut Unobserved)
    }

    fn fault(&self) -> String {
        let report = self.climb(&Budget::seconds(120));
        assert_eq!(report.status, Outcome::Failed);
        report.fault.unwrap()
    }
}

/// The starter, and the A* that its comment invites, cost what the built-in search does.
fn check_starter<W: Puzzle>(world: &W) {
    let best = solve(world, Agent::Ucs);
    let astar = SEARCH.replace("priority = child_g", r#"priority = child_g + child["h"]"#);
    assert_ne!(astar, SEARCH);
    for source in [SEARCH, &astar] {
        let mut trace = Trace::default();
        let report = written("search.py", source).play(world, &mut trace);
        let trace = trace.finish();
        assert_eq!(trace.steps(), report.expanded);
        if !best.is_solved() {
            assert_eq!(report.status, Outcome::NoPlan, "{:?}", report.fault);
            continue;
        }
        assert!(report.is_solved(), "{:?}", report.fault);
        let end = world.replay(&world.start(), &report.plan).unwrap();
        assert_eq!(world.ending(&end), Some(Ending::Won));
        let cost = world.spent_on(&world.start(), &report.plan);
        assert_eq!(cost, world.spent_on(&world.start(), &best.plan));
        assert_eq!(trace.passes()[0].goals, [(report.expanded, cost as u32)]);
        for [step, frontier, _] in trace.plot(u64::MAX) {
            assert_eq!(u64::from(trace.turn(*step).unwrap().rivals) + 1, *frontier);
        }
    }
}

#[test]
fn the_starter_program_finds_cheapest_plans_in_three_worlds() {
    check_starter(&*level::<Sokoban>(
        "#######\n#   #.#\n#@$   #\n#     #\n#######",
    ));
    check_starter(&Mud::generate(&mut seeded(1), Difficulty::ALL[0]));
    for seed in 0..12 {
        check_starter(&towers::random_tower(&mut seeded(seed)));
    }
}

#[test]
fn a_program_that_goes_over_old_ground_is_counted_and_its_tree_keeps_the_cheapest_ways() {
    let program = python(
        r#"
def expand(state):
    print(json.dumps({"expand": state}))
    return {step["action"]: step["state"]["id"] for step in json.loads(input())["successors"]}
state = start = json.loads(input())["start"]["id"]
for move in "lllll":
    state = expand(state)[move]
expand(expand(start)["r"])
print('{"plan": null}')"#,
    );
    let mut trace = Trace::default();
    let report = program.play(&*level::<Nario>(TOWER), &mut trace);
    assert_eq!((report.status, report.expanded), (Outcome::NoPlan, 7));
    let trace = trace.finish();
    assert_eq!(trace.current(6), Some(0));
    // Five to the left is two to the right.
    let records = trace.records().iter();
    let twice: Vec<_> = records
        .filter(|record| record.glimpse.place == 3 * 7 + 1)
        .collect();
    let fates: Vec<_> = twice.iter().map(|it| (it.g, it.superseded_at())).collect();
    assert_eq!(fates, [(5, Some(7)), (2, None)]);
    assert_eq!(twice[1].parent, trace.current(7));
}

#[test]
fn a_program_is_sent_a_scripts_estimates() {
    let program = python(&format!(
        "assert json.loads(input())['start']['h'] == 36\nprint('{WINS}')"
    ));
    let tower = level::<Nario>(TOWER);
    let run = |source| {
        let entrant = program
            .entrant::<Nario>()
            .with_script(Script::new("mine", source));
        entrant.solve(
            &*tower,
            &tower.start(),
            &Budget::seconds(120),
            &mut Unobserved,
        )
    };
    assert!(run("10 * row + column").is_solved());
    assert!(run("\nrow +* 2").fault.unwrap().starts_with("line 2"));
}

#[test]
fn a_program_may_write_its_lines_as_any_system_does() {
    let program = python(
        r#"
input()
print("é ✓", file=sys.stderr)
sys.stdout.buffer.write(b'\xef\xbb\xbf{"expand": 0, "why": [1]}\r\n\r\n  \n')
input()
sys.stdout.write('{"plan": ["\\u0072", "u", "u", "u"], "note": {}}')"#,
    );
    let report = program.climb(&Budget::seconds(120));
    assert_eq!((report.status, report.expanded), (Outcome::Solved, 1));
    assert_eq!(program.program.errors().text(), "é ✓\n");

    std::fs::write(program.program.path(), r#"print('{"plan": null}')"#).unwrap();
    assert_eq!(program.climb(&Budget::seconds(120)).status, Outcome::NoPlan);
    assert_eq!(program.program.errors().text(), "");
}

#[cfg(unix)]
#[test]
fn a_program_in_another_language_is_run_directly() {
    let source = written("source", &format!("#!/bin/sh\nread level\necho '{WINS}'\n"));
    assert!(source.fault().contains("chmod +x"));
    // A file that this process wrote could still be open in another test's child, and so be busy.
    let path = source.folder.path().join("my agent; true");
    let mut install = std::process::Command::new("install");
    assert!(
        install
            .args([source.program.path(), &path])
            .status()
            .unwrap()
            .success()
    );
    let program = Program::new(path, ErrorLog::default());
    let copy = Written { program, ..source };
    assert!(copy.climb(&Budget::seconds(120)).is_solved());
}

#[test]
fn a_program_is_never_left_to_a_shell_or_to_the_path() {
    for name in ["agent.bat", "agent.CMD"] {
        assert!(written(name, "echo").fault().contains("shell"));
    }
    if cfg!(unix) {
        assert!(written("agent", "echo").fault().contains("#!"));
    }
    for (path, due) in [("python3", "cannot be started"), (".", "not a file")] {
        let program = Program::new(Path::new(path), ErrorLog::default());
        let fault = Written {
            program,
            ..python("")
        }
        .fault();
        assert!(fault.contains(due), "{fault}");
    }
}
