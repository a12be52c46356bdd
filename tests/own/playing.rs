//! `--program` and `--script`.

use serde_json::json;

use crate::{Folder, WRAPS};

#[test]
fn a_script_guides_astar_unless_another_agent_is_named() {
    let folder = Folder::new();
    for (flag, agent) in [("", "astar"), ("--agent idastar", "idastar")] {
        let run = folder.run(&format!("solve wrap.txt --script wraps.rhai --json {flag}"));
        assert_eq!(run.exit, 0);
        assert_eq!(run.field("agent"), json!([agent]));
        assert_eq!(run.field("heuristic"), json!(["wraps.rhai"]));
        assert_eq!(run.field("cost"), json!([4]));
    }
}

#[test]
fn a_script_is_read_however_it_was_saved() {
    let folder = Folder::new();
    let text = format!("\u{feff}// Größe\r\n{WRAPS}");
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        folder.write("saved.rhai", bytes);
        let run = folder.run("solve wrap.txt --script saved.rhai --json");
        assert_eq!(run.field("cost"), json!([4]), "{}", run.out);
    }
}

#[test]
fn a_program_gets_the_scripts_value_and_is_heard_on_standard_error() {
    let folder = Folder::new();
    folder.write("h.rhai", "row * 100 + column");
    folder.write(
        "tell.py",
        r#"import json, sys
print("h is", int(json.loads(input())["start"]["h"]), file=sys.stderr, flush=True)
print('{"plan": null}', flush=True)"#,
    );
    let run = folder.run("solve wrap.txt --program tell.py --script h.rhai --json");
    assert_eq!((run.exit, run.err.trim()), (1, "h is 306"));
    assert_eq!(run.field("status"), json!(["gave-up"]));
}

#[test]
fn a_fault_is_named_by_every_command_and_ends_in_status_1() {
    let folder = Folder::new();
    folder.write("chatter.py", "print('hello', flush=True); input(); input()");
    for command in [
        "solve wrap.txt",
        "solve wrap.txt --json",
        "compare wrap.txt",
        "gif wrap.txt --out a.gif",
        "png wrap.txt --out a.png --size 320x240",
    ] {
        let run = folder.run(&format!("{command} --program chatter.py"));
        let said = run.out + &run.err;
        assert_eq!(run.exit, 1, "{command}: {said}");
        assert!(said.contains("failed") && said.contains("hello"), "{said}");
    }
}

#[test]
fn a_scripts_fault_has_its_line_whoever_runs_it() {
    let folder = Folder::new();
    folder.write("typo.rhai", "// A guess\nrow +* 2");
    for agent in ["--agent greedy", "--program search.py"] {
        let run = folder.run(&format!("solve wrap.txt --script typo.rhai {agent}"));
        assert_eq!(run.exit, 1);
        assert!(run.out.contains("failed (line 2"), "{}", run.out);
    }
}

#[test]
fn arguments_that_cannot_work_are_refused() {
    let folder = Folder::new();
    for (arguments, why) in [
        ("wrap.txt --script wraps.rhai --agent bfs", "bfs cannot use"),
        (
            "wrap.txt --script wraps.rhai --heuristic zero",
            "one of them",
        ),
        ("wrap.txt --program search.py --agent bfs", "one of them"),
        ("wrap.txt --program search.py --program wumpus.py", "once"),
        ("wrap.txt --program wraps.rhai", "with --script"),
        ("wrap.txt --program lost.py", "lost.py: cannot read it"),
        ("wrap.txt --script lost.rhai", "lost.rhai: cannot read it"),
        ("wumpus.ron --script wraps.rhai", "take no heuristic"),
    ] {
        for command in ["solve", "play", "gif --out a.gif"] {
            let run = folder.run(&format!("{command} {arguments}"));
            assert_eq!(run.exit, 2, "{command} {arguments}");
            assert!(run.err.contains(why), "{command} {arguments}: {}", run.err);
        }
    }
}

#[test]
fn compare_adds_rows_and_leaves_the_others_alone() {
    let folder = Folder::new();
    let before = folder.run("compare wrap.txt --json");
    let own = "--program search.py --script wraps.rhai --script nario.rhai";
    let after = folder.run(&format!("compare wrap.txt --json {own}"));
    for (field, added) in [
        ("agent", ["astar", "astar", "search.py", "search.py"]),
        (
            "heuristic",
            ["wraps.rhai", "nario.rhai", "wraps.rhai", "nario.rhai"],
        ),
        ("status", ["solved"; 4]),
    ] {
        let mut due = before.field(field);
        due.as_array_mut().unwrap().extend(added.map(Into::into));
        assert_eq!(after.field(field), due);
    }
}

#[test]
fn a_program_and_a_script_join_a_race() {
    let folder = Folder::new();
    folder.write("=sum.py", folder.read("search.py"));
    let own = "--program =sum.py --script wraps.rhai";
    let run = folder.run(&format!("csv wrap.txt --out a.csv --race bfs {own}"));
    assert_eq!(run.exit, 0, "{}", run.err);
    let table = folder.read("a.csv");
    let mut agents: Vec<&str> = table
        .lines()
        .flat_map(|row| row.split(',').next())
        .collect();
    agents.dedup();
    let due = ["Breadth-first", "A* · wraps", "'=sum.py · wraps"];
    assert_eq!(agents[1..], due);
    let crowded = folder.run(&format!(
        "csv wrap.txt --out a.csv --race bfs,dfs,ucs {own}"
    ));
    assert!(crowded.err.contains("not 5"), "{}", crowded.err);
}

#[test]
fn a_programs_moves_are_filmed() {
    let folder = Folder::new();
    let run = folder.run("gif wrap.txt --program search.py --size 320x240 --out a.gif");
    assert_eq!(run.exit, 0, "{}", run.err);
    assert!(
        std::fs::read(folder.path("a.gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );
}
