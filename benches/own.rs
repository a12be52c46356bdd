//! How fast users' own agents and heuristics are served, through the real program. It needs Python 3.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use serde_json::Value;

const RUNS: usize = 5;
const ONE_LINE: &str = "row + min(column, width - column)";

fn run(folder: &Path, arguments: &str) -> String {
    let done: Output = Command::new(env!("CARGO_BIN_EXE_searchlight"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .output()
        .expect("the program runs");
    assert!(done.status.success(), "{arguments}: {done:?}");
    String::from_utf8(done.stdout).expect("its output is text")
}

fn records(folder: &Path, arguments: &str) -> Vec<Value> {
    let record = |line: &str| serde_json::from_str(line).expect("a line is JSON");
    run(folder, arguments).lines().map(record).collect()
}

fn write(folder: &Path, name: &str, text: &str) {
    fs::write(folder.join(name), text).expect("the folder can be written");
}

fn median(measure: impl FnMut() -> f64) -> f64 {
    let mut figures: Vec<f64> = std::iter::repeat_with(measure).take(RUNS).collect();
    figures.sort_by(f64::total_cmp);
    figures[RUNS / 2]
}

/// An open hall whose one way up is as far from the flag as can be, so that A* expands nearly all of it.
fn hall(side: usize) -> String {
    let mut rows: Vec<String> = vec![".".repeat(side); side];
    rows[0].replace_range(..1, "#");
    rows[1] = "=".repeat(side);
    rows[1].replace_range(side / 2..=side / 2, ".");
    rows[side - 1].replace_range(..1, "@");
    rows.join("\n") + "\n"
}

/// By the game's own count and clock. A program's time includes its start.
fn expansions_a_second(folder: &Path, arguments: &str) -> f64 {
    median(|| {
        let record: &Value = &records(folder, arguments)[0];
        let number = |field: &str| record[field].as_f64().expect("a number");
        number("expanded") / number("seconds")
    })
}

/// Each submission is a copy of a starter, and must be marked correct on every level.
fn seconds_to_grade(folder: &Path, programs: usize, scripts: usize) -> f64 {
    let mut arguments: String = "grade ten.ron --jobs 2 --json".to_owned();
    let kinds = [("search.py", programs), ("nario.rhai", scripts)];
    for (starter, count) in kinds {
        for number in 0..count {
            let name: String = format!("{number}-{starter}");
            fs::copy(folder.join(starter), folder.join(&name)).expect("the starter is there");
            arguments += &format!(" {name}");
        }
    }
    let began: Instant = Instant::now();
    let marks: Vec<Value> = records(folder, &arguments);
    let seconds: f64 = began.elapsed().as_secs_f64();
    let correct: usize = marks.iter().filter(|mark| mark["correct"] == true).count();
    assert_eq!(correct, (programs + scripts) * 10);
    seconds
}

fn main() {
    let scratch: tempfile::TempDir = tempfile::tempdir().expect("a scratch folder");
    let folder: &Path = scratch.path();
    run(folder, "starter .");

    write(folder, "hall.txt", &hall(400));
    let solve: &str = "solve hall.txt --program search.py --heuristic manhattan --json";
    let rate: f64 = expansions_a_second(folder, solve);
    println!("The starter's Python agent   {rate:>9.0} expansions a second");

    // The script is consistent, so no state is expanded twice, and each has had an estimate. The
    // time is the whole search's.
    write(folder, "great-hall.txt", &hall(1000));
    write(folder, "line.rhai", ONE_LINE);
    let rate: f64 = expansions_a_second(folder, "solve great-hall.txt --script line.rhai --json");
    println!("A one-line script            {rate:>9.0} estimates a second, at least");

    let generate: &str = "generate nario --count 10 --seed 1 --difficulty easy --out ten.ron";
    run(folder, generate);
    for (programs, scripts) in [(100, 0), (0, 100)] {
        let seconds: f64 = seconds_to_grade(folder, programs, scripts);
        let class: String = format!("{programs} programs, {scripts} scripts");
        println!("{class:<28} {seconds:>9.1} s to grade on 10 small levels, two at once");
    }
}
