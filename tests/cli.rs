//! The command line, from outside.

use std::io::Write;
use std::process::{Command, Stdio};

const FILES: [(&str, &str); 5] = [
    ("set.xsb", "One\n#@$ .#\n\nStuck\n#$@ .#\n\nBad\n#@$$.#\n"),
    ("tower.txt", "#..\n==.\n@..\n"),
    ("cave.wumpus", "rules: classic\n. W\nS GP\n"),
    (
        "world.json",
        r#"{"rooms": [{"id": 1, "name": "\u001b[2JHall", "east": 2}, {"id": 2, "name": "Yard"}]}"#,
    ),
    ("boop.txt", "1 4\nPB.X\n"),
];

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in FILES {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// The exit status, the output and the messages.
    fn run(&self, arguments: &str, input: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_searchlight"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env("SEARCHLIGHT_HOME", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let done = child.wait_with_output().unwrap();
        (
            done.status.code().unwrap(),
            String::from_utf8(done.stdout).unwrap(),
            String::from_utf8(done.stderr).unwrap(),
        )
    }

    fn field(&self, arguments: &str, name: &str) -> Vec<String> {
        self.run(arguments, "")
            .1
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()[name].to_string())
            .collect()
    }
}

#[test]
fn the_highest_exit_status_wins() {
    let folder = Folder::new();
    assert_eq!(
        ["1", "1-2", "1-3", "4"]
            .map(|levels| folder.run(&format!("solve set.xsb --level {levels}"), "").0),
        [0, 1, 2, 2]
    );
    assert_eq!(
        folder.field("solve set.xsb --json", "status"),
        ["\"solved\"", "\"unsolvable\"", "\"invalid\""]
    );
    assert_eq!(
        folder.run("check set.xsb", "").2,
        "searchlight: set.xsb:8: level 3: 2 boxes but 1 goal: they must be equal\n"
    );
}

#[test]
fn an_explorer_that_leaves_still_reports_its_plan_and_score() {
    let folder = Folder::new();
    assert_eq!(
        ["status", "plan", "score"]
            .map(|name| folder.field("solve cave.wumpus --json", name).concat()),
        ["\"gave-up\"", "\"climb\"", "-1"]
    );
}

#[test]
fn an_unproved_par_is_called_so_and_survives_converting() {
    let folder = Folder::new();
    let pack = r##"(version: 2, levels: [
        (title: "Hall", par: 4, par_unproved: true, board: Sokoban(["#@ $.#"]))])"##;
    std::fs::write(folder.0.path().join("par.ron"), pack).unwrap();
    assert_eq!(folder.run("convert par.ron copy.ron", "").0, 0);
    assert_eq!(
        folder.run("verify copy.ron --plan rr", "").2,
        "searchlight: 2 under par (4, unproved); 3 stars\n"
    );
    assert_eq!(
        folder.run("check copy.ron", "").1,
        "1 \"Hall\" (sokoban): valid; par 4, unproved\n"
    );
    for command in ["check copy.ron --json", "verify copy.ron --plan rr --json"] {
        assert!(folder.run(command, "").1.contains(r#""par_unproved":true"#));
    }
}

#[test]
fn verify_compares_with_par_and_keeps_its_line() {
    let folder = Folder::new();
    let pack = r#######"(version: 2, unaided: true, levels: [
        (title: "Hall", par: 4, board: Sokoban(["#@ $.#"])),
        (title: "Lane", par: 3, board: Mud(quest: (room: 2), rooms: [
            (id: 1, exits: [(dir: n, to: 2, cost: 5), (dir: e, to: 3)]), (id: 2), (id: 3)]))])"#######;
    std::fs::write(folder.0.path().join("par.ron"), pack).unwrap();
    for (plan, line, message) in [
        ("rr", "2 moves", "2 under par (4); 3 stars"),
        ("rlrr", "4 moves", "on par (4); 3 stars"),
        ("rlrlrr", "6 moves", "2 over par (4); 2 stars"),
        ("rlrlrlrr", "8 moves", "4 over par (4); 1 star"),
    ] {
        assert_eq!(
            folder.run(&format!("verify par.ron --plan {plan}"), ""),
            (
                0,
                format!("solved in {line}, 1 push\n"),
                format!("searchlight: {message}\n")
            )
        );
    }
    assert_eq!(folder.run("verify set.xsb --plan 2r", "").2, "");

    let record = |arguments: &str, names: &str| {
        let (status, line, _) = folder.run(&format!("verify {arguments} --json"), "");
        let record: serde_json::Value = serde_json::from_str(&line).unwrap();
        let fields = names.split(' ').map(|name| record[name].to_string());
        (status, fields.collect::<Vec<_>>().join(" "))
    };
    let names = "status moves pushes cost par over_par stars failed_move";
    for (arguments, status, fields) in [
        ("par.ron --plan rr", 0, r#""solved" 2 1 2 4 -2 3 null"#),
        (
            "par.ron --plan r",
            1,
            r#""not-solved" 1 0 1 4 null null null"#,
        ),
        ("par.ron --plan ru", 1, r#""failed" 1 0 1 4 null null 2"#),
        (
            "set.xsb --plan rr",
            0,
            r#""solved" 2 2 2 null null null null"#,
        ),
    ] {
        assert_eq!(record(arguments, names), (status, fields.to_owned()));
    }
    let lane = "par.ron --level 2 --plan";
    assert_eq!(
        record(&format!("{lane} n"), "moves cost over_par").1,
        "1 5 2"
    );
    assert_eq!(record(&format!("{lane} e --to 3"), "par").1, "null");
    assert_eq!(
        record("cave.wumpus --plan forward", "status score cost"),
        (1, r#""died" -1001 null"#.to_owned())
    );
    assert_eq!(folder.run("verify par.ron --plan ? --json", "").0, 2);
    assert_eq!(folder.run("solve par.ron", "").0, 0);
}

#[test]
fn each_command_prints_what_it_promises() {
    let folder = Folder::new();
    for (arguments, input, status, output) in [
        ("sokoboop", "1 3\nBPX\n", 0, "-1\n"),
        ("sokoboop boop.txt", "", 0, "2\n"),
        (
            "nario tower.txt my_own",
            "",
            0,
            "#..\n==.\n..@\n\n#..\n==@\n...\n\n#.@\n==.\n...\n\n@..\n==.\n...\n",
        ),
        (
            "verify set.xsb --plan 2r",
            "",
            0,
            "solved in 2 moves, 2 pushes\n",
        ),
        (
            "verify set.xsb --plan ru",
            "",
            1,
            "move 2 (u) fails: a wall is in the way\n",
        ),
        (
            "mud world.json",
            "find 2\nquit\n",
            0,
            "Hall (room 1)\nExits: east.\nYard (room 2) is 1 move away.\nDirections to your desired location discovered\ne\n",
        ),
        (
            "wumpus --remote",
            "none\nsmell\nnew\nnone\n",
            0,
            "forward\nforward\n",
        ),
    ] {
        let (code, printed, _) = folder.run(arguments, input);
        assert_eq!((code, printed.as_str()), (status, output), "{arguments}");
    }
    assert_eq!(
        folder.field("solve world.json --from 2 --to 2 --json", "plan"),
        ["\"\""]
    );
    assert_eq!(folder.field("compare tower.txt --json", "moves"), ["4"; 9]);
}

#[test]
fn convert_writes_a_whole_level_or_nothing() {
    let folder = Folder::new();
    assert_eq!(
        [
            "convert boop.txt a.ron",
            "convert a.ron b.SOK",
            "generate mud --out c.ron --count 2"
        ]
        .map(|line| folder.run(line, "").0),
        [0; 3]
    );
    assert_eq!(folder.field("solve b.SOK --json", "plan"), ["\"RR\""]);
    let (status, _, message) = folder.run("convert c.ron c.json --level 2", "");
    assert!(
        status == 2 && message.contains("the quest") && !folder.0.path().join("c.json").exists(),
        "{message}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_other_commands_are_named() {
    let (status, _, message) = Folder::new().run("play tower.txt", "");
    assert!(
        status == 2 && message.contains("display") && message.contains("solve"),
        "{message}"
    );
}

#[test]
fn a_lone_argument_is_a_file_unless_it_is_a_command_or_looks_like_one() {
    let folder = Folder::new();
    std::fs::write(folder.0.path().join("solve"), "#@$.#").unwrap();
    let mut cases = vec![
        ("gone.xsb", "searchlight: gone.xsb"),
        ("sovle", "unrecognized subcommand 'sovle'"),
        ("solve", "required arguments"),
        ("set.xsb tower.txt", "unrecognized subcommand"),
    ];
    if cfg!(target_os = "linux") {
        cases.push(("set.xsb", "display"));
    }
    for (arguments, cause) in cases {
        let (status, _, message) = folder.run(arguments, "");
        assert!(status == 2 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_solution_is_shortened_and_filmed() {
    let folder = Folder::new();
    assert_eq!(folder.run("optimize set.xsb --plan rlrr", "").1, "RR\n");
    assert_eq!(folder.run("optimize set.xsb --plan r", "").0, 1);
    assert_eq!(folder.run("gif set.xsb --out film.gif", "").0, 0);
    let frames = gif::Decoder::new(std::fs::File::open(folder.0.path().join("film.gif")).unwrap())
        .unwrap()
        .into_iter();
    let changing = frames.map(Result::unwrap).filter(|frame| {
        frame
            .buffer
            .iter()
            .any(|&index| Some(index) != frame.transparent)
    });
    assert!(changing.count() > 8);
}

#[test]
fn generate_checks_its_output_before_the_work() {
    let folder = Folder::new();
    for (out, cause) in [
        ("a.png", "the formats written are"),
        ("a.json", "would drop"),
        ("nowhere/a.sok", "cannot write it"),
    ] {
        let command = format!("generate sokoban --count 100000 --difficulty hard --out {out}");
        let (status, _, message) = folder.run(&command, "");
        assert!(status == 2 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_generated_exercise_is_read_by_sokoboop() {
    let folder = Folder::new();
    let command = "generate sokoban --sokoboop --size 8x7 --difficulty easy --out one.txt";
    assert_eq!(folder.run(command, "").0, 0);
    let text = std::fs::read_to_string(folder.0.path().join("one.txt")).unwrap();
    assert!(text.starts_with("7 8\n"), "{text}");
    let moves: i32 = folder.run("sokoboop", &text).1.trim().parse().unwrap();
    assert!(moves > 0);
}

#[test]
fn generate_says_what_it_could_not_do() {
    let folder = Folder::new();
    for (options, due, words) in [
        ("sokoban --size 5x5 --boxes 9", 2, "do not fit"),
        ("sokoban --sokoboop --boxes 2", 2, "one box"),
        ("sokoban --size big", 2, "such as 9x8"),
        ("wumpus --greedy-fails", 2, "no greedy search"),
        ("mud --size 4 --difficulty hard", 1, "so this one is easy"),
        ("mud --size 4", 0, "so this one is easy"),
    ] {
        let (status, _, message) = folder.run(&format!("generate {options} --out a.ron"), "");
        assert!(status == due && message.contains(words), "{message}");
        assert_eq!(folder.0.path().join("a.ron").exists(), due < 2);
    }
}

#[test]
fn solve_writes_the_collection_with_what_it_solved() {
    let folder = Folder::new();
    let text = |name| std::fs::read_to_string(folder.0.path().join(name)).unwrap();
    let plain = folder.run("solve set.xsb --agent bfs", "");
    let saving = folder.run("solve set.xsb --agent bfs --out all.sok", "");
    assert_eq!(
        (saving.0, saving.1.lines().count()),
        (plain.0, plain.1.lines().count())
    );
    assert_eq!(folder.field("check all.sok --json", "title").len(), 3);
    let first = text("all.sok");
    assert!(first.contains("\n\nSolution (bfs)\nRR\n"), "{first}");
    folder.run("solve all.sok --level 1 --out all.sok", "");
    assert_eq!(text("all.sok"), first);

    assert_eq!(folder.run("solve tower.txt --out tower.ron", "").0, 0);
    assert!(text("tower.ron").contains("name: \"auto\""));
    for refused in [
        "tower.txt --out a.txt",
        "tower.txt --out a.sok",
        "set.xsb --out a.slc",
        "set.xsb --out nowhere/a.sok",
        "world.json --to 2 --out a.ron",
    ] {
        let (status, output, _) = folder.run(&format!("solve {refused}"), "");
        assert_eq!((status, output.as_str()), (2, ""), "{refused}");
    }
}

const LESSON: &str = r##"(version: 1, levels: [(title: "Lesson", board: Nario(["#...", "==.=", "...@"]),
    agents: [(agent: Astar, heuristic: NoWrap), (agent: Astar, heuristic: Manhattan)])])"##;

#[test]
fn compare_says_in_what_a_plan_is_optimal_and_by_which_heuristic() {
    let folder = Folder::new();
    let table = folder.run("compare set.xsb --heuristic nearest-goal", "").1;
    let row = |agent: &str| table.lines().find(|row| row.starts_with(agent)).unwrap();
    assert!(row("astar").contains("fewest moves") && row("astar").ends_with("nearest-goal"));
    assert!(row("fewest-pushes").contains("fewest pushes") && row("bfs").ends_with("none"));
    assert_eq!(folder.run("compare set.xsb --heuristic manhattan", "").0, 2);

    std::fs::write(folder.0.path().join("lesson.ron"), LESSON).unwrap();
    let field =
        |flags: &str, name| folder.field(&format!("compare lesson.ron --json {flags}"), name);
    assert_eq!(
        field("", "agent")[5..8],
        ["\"astar\"", "\"astar\"", "\"weighted-astar\""]
    );
    assert_eq!(
        field("", "heuristic")[5..8],
        ["\"no-wrap\"", "\"manhattan\"", "\"my_own\""]
    );
    assert_eq!(field("", "lesson")[5..8], ["true", "true", "false"]);
    assert_eq!(field("", "optimal")[5..7], ["false", "true"]);
    assert_eq!(
        field("--heuristic zero", "heuristic")[4..8],
        ["\"zero\""; 4]
    );
}

#[test]
fn pruning_can_be_switched_off() {
    let folder = Folder::new();
    let expanded = |flags: &str| {
        let line = format!("solve set.xsb --level 2 --agent bfs --json {flags}");
        folder.field(&line, "expanded")[0].parse::<u64>().unwrap()
    };
    assert!(expanded("") < expanded("--no-pruning"));
    assert_eq!(
        folder.field("compare set.xsb --json --no-pruning", "pruning")[..2],
        ["true", "false"]
    );
    assert_eq!(folder.run("solve set.xsb --no-pruning", "").0, 2);
}

#[test]
fn slides_are_saved_or_refused_with_a_reason() {
    let folder = Folder::new();
    let read = |name: &str| std::fs::read(folder.0.path().join(name)).ok();
    for (line, start) in [
        ("png set.xsb --plan r --size 320x240", "PNG"),
        ("png tower.txt --agent astar --step 2 --size 320x240", "PNG"),
        ("gif tower.txt --race bfs,astar:zero --size 320x240", "GIF"),
        ("csv tower.txt --race", "agent,step"),
    ] {
        assert_eq!(
            folder.run(&format!("{line} --out saved"), "").0,
            0,
            "{line}"
        );
        assert!(String::from_utf8_lossy(&read("saved").unwrap()[..16]).contains(start));
    }
    for (line, status, reason) in [
        ("png set.xsb --plan l --out no", 1, "move 1"),
        ("png tower.txt --step 999 --out no", 2, "the last is"),
        ("png tower.txt --size 5x5 --out no", 2, "320x240"),
        ("gif tower.txt --race bfs --out no", 2, "2 to 4"),
        (
            "gif tower.txt --race bfs,gambler --out no",
            2,
            "cannot play",
        ),
        ("csv cave.wumpus --out no", 2, "give its cave away"),
        ("csv tower.txt --out ./tower.txt", 2, "file of levels"),
    ] {
        let (code, _, message) = folder.run(line, "");
        assert!(
            code == status && message.contains(reason),
            "{line}: {message}"
        );
    }
    assert_eq!(
        (read("no"), read("tower.txt")),
        (None, Some(FILES[1].1.into()))
    );
}

#[test]
fn a_node_limit_stops_a_search() {
    for (nodes, status) in [(1, "gave-up"), (100, "solved")] {
        let solve = "solve set.xsb --level 1 --agent fewest-pushes --json";
        let (_, out, _) = Folder::new().run(&format!("{solve} --node-limit {nodes}"), "");
        assert!(out.contains(status), "{out}");
    }
}
