//! `grade`.

use serde_json::json;

use crate::Folder;

const QUITTER: &str = r#"input(); print('{"plan": null}', flush=True)"#;

#[test]
fn admissible_consistent_and_correct_are_told_apart() {
    let folder = Folder::new();
    folder.write("jumpy.rhai", "if row == 3 { 3 } else { 0 }");
    folder.write("high.RHAI", "row + column");
    let run = folder.run("grade wrap.txt wraps.rhai jumpy.rhai high.RHAI search.py --json");
    assert_eq!(run.field("admissible"), json!([true, true, false, null]));
    assert_eq!(run.field("consistent"), json!([true, false, false, null]));
    assert_eq!(run.field("best_cost"), json!([4, 4, 4, 4]));
    assert!(run.field("counterexample")[0].is_null());
    assert!(run.field("counterexample")[2].is_string());
}

#[test]
fn a_plan_is_held_against_the_least_cost() {
    let folder = Folder::new();
    folder.write("room.xsb", "#######\n#   #.#\n#@$   #\n#     #\n#######\n");
    folder.write(
        "detour.py",
        r#"input(); print('{"plan": ["l", "r", "r", "u", "u", "u"]}', flush=True)"#,
    );
    let room = folder.run("grade room.xsb search.py --json");
    assert_eq!(room.field("best_cost"), json!([6]));
    let detour = folder.run("grade wrap.txt detour.py --json");
    assert_eq!(detour.field("cost"), json!([6]));
    assert_eq!(detour.field("correct"), json!([false]));
}

#[test]
fn no_plan_is_right_only_where_there_is_none_and_a_broken_level_stops_nothing() {
    let folder = Folder::new();
    folder.write("set.xsb", "Bad\n#@$$.#\n\nOne\n#@$ .#\n\nStuck\n#$@ .#\n");
    folder.write("quitter.py", QUITTER);
    let run = folder.run("grade set.xsb quitter.py search.py --json");
    assert_eq!(run.exit, 0);
    assert_eq!(run.field("level"), json!([1, 2, 3, 1, 2, 3]));
    assert_eq!(
        run.field("correct"),
        json!([null, false, true, null, true, true])
    );
    assert_eq!(run.field("status")[0], "invalid");
    assert_eq!(run.err.matches("level 1:").count(), 1, "{}", run.err);

    let table = folder.run("grade set.xsb quitter.py search.py").out;
    let summaries: Vec<Vec<&str>> = table
        .lines()
        .rev()
        .take(2)
        .map(|line| line.split_whitespace().take(4).collect())
        .collect();
    assert_eq!(
        summaries,
        [
            ["search.py", "2", "of", "2"],
            ["quitter.py", "1", "of", "2"]
        ]
    );
}

#[test]
fn bad_submissions_fail_in_order_and_in_silence() {
    let folder = Folder::new();
    folder.write("crash.py", "1 / 0");
    folder.write("typo.rhai", "row +* 2");
    // A* never comes near this square.
    folder.write(
        "far.rhai",
        format!(
            "if row == 0 && column == 3 {{ -1 }} else {{ {} }}",
            crate::WRAPS
        ),
    );
    std::fs::create_dir(folder.path("folder")).unwrap();
    let names = [
        "crash.py",
        "lost.py",
        "lost.rhai",
        "folder",
        "typo.rhai",
        "far.rhai",
        "search.py",
    ];
    let run = folder.run(&format!(
        "grade wrap.txt {} --jobs 4 --json",
        names.join(" ")
    ));
    assert_eq!((run.exit, run.err.as_str()), (0, ""));
    assert_eq!(run.field("submission"), json!(names));
    for (bad, name) in names[..6].iter().enumerate() {
        assert_eq!(run.field("status")[bad], "failed", "{name}");
        assert_eq!(run.field("correct")[bad], false);
        assert!(run.field("fault")[bad].is_string());
    }
    assert_eq!(run.field("correct")[6], true);
}

#[test]
fn in_a_cave_death_is_wrong_and_a_script_is_explained() {
    let folder = Folder::new();
    folder.write("cave.wumpus", "rules: classic\n. W G\n. . .\nS P .\n");
    let explorer =
        |action| format!(r#"input(); input(); print('{{"action": "{action}"}}', flush=True)"#);
    folder.write("rash.py", explorer("forward"));
    folder.write("shy.py", explorer("climb"));
    let run = folder.run("grade cave.wumpus rash.py shy.py wraps.rhai --json");
    assert_eq!(run.field("status"), json!(["died", "gave-up", "failed"]));
    assert_eq!(run.field("correct"), json!([false, true, false]));
    assert_eq!(run.field("score"), json!([-1001, -1, null]));
    assert!(run.field("fault")[2].to_string().contains("only a program"));
}

#[test]
fn the_csv_has_the_fields_of_the_json_and_names_stay_text() {
    let folder = Folder::new();
    folder.write("=1+1.xsb", "#@$ .#\n");
    folder.write("@me,too.rhai", "0");
    let arguments = "grade =1+1.xsb @me,too.rhai 0042";
    let out = folder.run(&format!("{arguments} --csv")).out;
    let mut table = csv::Reader::from_reader(out.as_bytes());
    let rows: Vec<std::collections::BTreeMap<String, String>> =
        table.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows[0]["submission"], "'@me,too.rhai");
    assert_eq!(rows[1]["submission"], "'0042");
    assert_eq!(rows[0]["title"], "'=1+1");
    assert_eq!(
        [&rows[0]["cost"], &rows[0]["correct"], &rows[0]["score"]],
        ["2", "true", ""]
    );

    let json = folder.run(&format!("{arguments} --json")).out;
    let record: std::collections::BTreeMap<String, serde_json::Value> =
        serde_json::from_str(json.lines().next().unwrap()).unwrap();
    assert!(record.keys().eq(rows[0].keys()));
}
