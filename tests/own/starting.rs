//! `starter`, and what it writes.

use serde_json::json;

use crate::Folder;

#[test]
fn every_starter_is_correct_on_its_levels() {
    let folder = Folder::new();
    for world in ["sokoban", "nario", "mud"] {
        let program = folder.run(&format!("grade {world}.ron search.py --json"));
        assert_eq!(
            program.field("correct"),
            json!(vec![true; 4]),
            "{}",
            program.out
        );
        let script = folder.run(&format!("grade {world}.ron {world}.rhai --json"));
        for field in ["correct", "admissible", "consistent"] {
            assert_eq!(script.field(field), json!(vec![true; 4]), "{}", script.out);
        }
    }
    let caves = folder.run("grade wumpus.ron wumpus.py --json");
    assert_eq!(
        caves.field("correct"),
        json!(vec![true; 4]),
        "{}",
        caves.out
    );
    assert_eq!(caves.field("status")[0], "solved");
    assert!(caves.field("score")[0].is_i64());
}

#[test]
fn what_it_says_to_try_runs() {
    let folder = Folder::new();
    let advice = folder.run("starter .").out;
    let commands: Vec<&str> = advice
        .lines()
        .filter_map(|line| line.strip_prefix("  searchlight "))
        .filter(|command| !command.starts_with("play"))
        .collect();
    assert_eq!(commands.len(), 3);
    for command in commands {
        let run = folder.run(command);
        assert_eq!((run.exit, run.err.as_str()), (0, ""), "{command}");
    }
}

#[test]
fn a_changed_file_is_kept_and_a_lost_one_is_written_again() {
    let folder = Folder::new();
    let script = folder.read("nario.rhai");
    folder.write("search.py", "# my work\n");
    std::fs::remove_file(folder.path("nario.rhai")).unwrap();
    let run = folder.run("starter .");
    assert_eq!(run.exit, 0);
    assert_eq!(run.out.matches("wrote ").count(), 1, "{}", run.out);
    assert_eq!(folder.read("search.py"), "# my work\n");
    assert_eq!(folder.read("nario.rhai"), script);
    assert_eq!(folder.run("starter search.py").exit, 2);
}

#[test]
fn the_agent_of_the_manual_is_an_a_star() {
    let manual = include_str!("../../docs/own-agents.md");
    let code = manual.split("```python").nth(1).unwrap();
    let folder = Folder::new();
    folder.write("astar.py", code.split("```").next().unwrap());
    let run = folder.run("grade nario.ron astar.py search.py --json");
    assert_eq!(run.field("correct"), json!(vec![true; 8]), "{}", run.out);
    let expanded: Vec<u64> = serde_json::from_value(run.field("expanded")).unwrap();
    assert!(expanded[..4].iter().sum::<u64>() < expanded[4..].iter().sum());
}
