//! What a script can say, what it is told when it is wrong, and what it cannot do.

use super::{ample, script};
use crate::own::{Script, ScriptError};
use crate::search::{Budget, Stop};
use crate::worlds::{Fact, Facts};

fn square(row: i64, column: i64) -> Fact {
    let fields = vec![("row", Fact::Number(row)), ("column", Fact::Number(column))];
    Fact::Record(Facts(fields))
}

fn level() -> Facts {
    let numbers = |count| Fact::List((0..count).map(Fact::Number).collect());
    Facts(vec![
        ("width", Fact::Number(7)),
        ("rows", Fact::List(vec![Fact::Text("#..".into())])),
        ("goals", Fact::List(vec![square(1, 2), square(5, 6)])),
        ("table", Fact::List(vec![numbers(3), numbers(200_000)])),
    ])
}

fn view() -> Facts {
    Facts(vec![
        ("row", Fact::Number(3)),
        ("column", Fact::Number(4)),
        ("boxes", Fact::List(vec![square(5, 6)])),
    ])
}

/// Asked twice, for one estimate must not change the next.
fn value(source: &str) -> Result<f32, ScriptError> {
    let mut estimator = script(source).estimator(&level(), &ample())?;
    let first = estimator.estimate(view());
    assert_eq!(first, estimator.estimate(view()), "{source}");
    first
}

/// Each line of `cases` is a script, `=>`, and part of what comes of it.
fn check(cases: &str) {
    let mut wrong = Vec::new();
    for case in cases.lines().filter(|line| !line.trim().is_empty()) {
        let (source, due) = case.trim().rsplit_once(" => ").unwrap();
        match value(&source.replace('⏎', "\n")) {
            Ok(got) if got.to_string() == due => {}
            Err(error) if due.parse::<f32>().is_err() && error.located().contains(due) => {}
            got => wrong.push(format!("{source} gives {got:?}")),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn whole_and_decimal_numbers_mix() {
    check(
        "row + min(column, width - column) => 6
        sqrt(row * row + column ** 2) => 5
        hypot(row, 4.0) + pow(2, row) => 13
        min(row, 2.5) + max(0.5, 1) + abs(-1.5) + abs(-1) => 6
        max(1, row, 2.5) + min([4, 1.5]) + sum([1, 0.5]) => 6
        floor(row) + ceil(0.5) + round(row / 2.0) => 6
        -0.0 => 0
        if row > 2 { return 1; } 2 => 1",
    );
}

#[test]
fn facts_are_seen_everywhere_and_lists_work_as_arrays() {
    check(
        r##"fn far() { width + row } far() => 10
        fn twice(row) { 2 * row } twice(1) + row => 5
        let row = row + 1; row => 4
        let n = 0; for (goal, i) in goals { n += goal.row * i } n => 5
        goals[-1].column + goals.len + len(goals) + table[1].len() => 200010
        table[1][199999] => 199999
        let b = boxes[0]; min(goals.map(|g| abs(g.row - b.row) + row)) => 3
        const K = 2; let n = 1; let all = goals.map(|g| K * n); n += 1; all.sum() + n => 6
        goals.filter(|g| goals.some(|h| h.row > g.row)).len() => 1
        table[0].reduce(|sum, n| sum + n, 1) + max(table[0]) + table[0].sum() => 9
        if boxes[0] in goals && !(9 in table[0]) && table[0] == [0, 1, 2] { 1 } else { 0 } => 1
        if boxes != goals && rows[0][0] == '#' && rows[0].len() == 3 { 1 } else { 0 } => 1
        (boxes + goals).len() + ([1] + goals).len() + goals.index_of(boxes[0]) => 7
        let left = goals; left.remove(0); left += boxes; left.push(1); left.len() + goals.len() => 5
        let own = table[0].to_array(); own[0] = 9; own.sort(); own[2] + table[0][0] => 9
        let goal = goals[0]; goal.row += 1; goal.row + goals[0].row => 3
        let seen = #{}; seen[row + "," + column] = 1; seen[`${row},4`] => 1
        let a = []; a.pad(3, 2); a.sum() => 6
        fn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } } down(20) => 20
        print("hello"); debug(row); 0 => 0"##,
    );
}

#[test]
fn errors_are_in_plain_words_with_their_place() {
    check(
        r#"row +* 2 => line 1, column 6
        1 +⏎  colum => line 2, column 3: there is no variable `colum`; there are: row, column, boxes, width
        fn f(x) {⏎x / 0⏎}⏎f(1) => line 2, column 3: division by zero
        goals.map(|g|⏎g.rwo) => line 2, column 3: this has no field `rwo`
        row + => line 1
        dist(1, 2.0) => no function `dist` that takes a whole number and a decimal number
        goals - 1 => no operator `-` that takes a list and a whole number
        goals[2] => no item 2 in a list of 2
        if row { 1 } => must be true or false, not a whole number
        min([]) => an empty list has no min
        throw "oops" => the script threw: oops
        -1 => the value is -1, but an estimate cannot be negative
        sqrt(-1) => not a number
        1.0 / 0.0 => infinite
        1e60 => too large
        "3" => must be a number, not text
        goals => must be a number, not a list
        row > 1 => not true or false
        let h = 1; => ends without a value
        row += 1; row => cannot be changed
        goals.push(1); 0 => cannot be changed
        goals[0] = 1; 0 => line 1"#,
    );
}

#[test]
fn work_and_memory_are_bounded_and_nothing_outside_is_in_reach() {
    check(
        r#"loop { } => over 1,000,000 steps
        loop { try { loop { } } catch { } } => over 1,000,000 steps
        let a = [2, 1]; a.sort(|x, y| { loop { } }); 0 => over 1,000,000 steps
        let s = "ab"; loop { s += s } => too large
        let a = [1]; loop { a += a } => too large
        let a = []; a.pad(1 << 40, 0); 0 => too much data
        let a = []; a.pad(50000, 0); let b = []; b.pad(50000, || a); 0 => too much data
        let a = []; a.pad(50000, 0); a.map(|x| a); 0 => too much data
        let m = #{}; for i in 0..999999 { m[`${i}`] = i } 0 => too much data
        sleep(9); 0 => no function `sleep`
        blob(9); 0 => no function `blob`
        eval("1") => line 1
        Fn("eval").call("1") => line 1
        import "other" as other; 0 => line 1"#,
    );
}

#[test]
fn a_long_word_cannot_be_copied_into_gigabytes() {
    let word = "x".repeat(60_000);
    let words = "x ".repeat(30_000);
    for item in [
        format!("#{{ {word}: 1 }}"),
        format!("\"{words}\" + n"),
        format!("`{words}${{n}}`"),
    ] {
        let source = format!("let a = []; a.pad(100, 0); a.map(|n| {item}).len()");
        assert!(value(&source).unwrap_err().cause.contains("too long"));
    }
}

#[test]
fn nothing_overflows_a_small_stack() {
    let nested =
        |open: &str, close: &str, times| format!("{}1{}", open.repeat(times), close.repeat(times));
    let mut sources: Vec<String> = [
        ("(", ")"),
        ("[", "]"),
        ("{", "}"),
        ("-", ""),
        ("1+", ""),
        ("1**", ""),
        ("||", ""),
        ("abs(", ")"),
        ("#{a:", "}"),
        ("`${", "}`"),
        ("", ".abs()"),
        ("row", "[0]"),
        ("if false {0} else ", ""),
    ]
    .map(|(open, close)| nested(open, close, 3000))
    .into();
    sources.push(format!(
        "fn f(n) {{ {} }} f(0)",
        nested("1+(", "+f(n))", 20)
    ));
    sources.push("0;".repeat(Script::MOST_BYTES));
    sources.extend(
        [
            "fn f(n) { f(n + 1) } f(0)",
            "fn f(n) { goals.map(|g| f(n)) } f(0)",
            "let a = []; loop { a = [a] }",
            "let a = #{}; loop { a = #{ a: a } }",
            "let f = || 0; loop { let g = f; f = || g }",
            "fn wrap() { this = [this] } let a = []; loop { a.wrap() }",
        ]
        .map(String::from),
    );
    let run = move || {
        for source in sources {
            assert!(value(&source).is_err(), "{source:.40}");
        }
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(run);
    thread.unwrap().join().unwrap();
}

#[test]
fn an_order_that_contradicts_itself_does_not_panic() {
    let source = "let a = []; for i in 0..200 { a.push(i * 37 % 101) }
        try { a.sort(|x, y| (x * 7 + y * 13) % 3 - 1) } catch { } a.len()";
    assert_eq!(value(source), Ok(200.0));
}

#[test]
fn a_spent_budget_is_no_fault_of_the_script() {
    let cancelled = ample();
    cancelled.cancel();
    for (budget, due) in [
        (cancelled, Stop::Cancelled),
        (Budget::seconds(0), Stop::Time),
    ] {
        for source in ["loop { }", "1"] {
            let mut estimator = script(source).estimator(&level(), &budget).unwrap();
            let error = (0..200).find_map(|_| estimator.estimate(view()).err());
            assert_eq!(
                error.map(|it| (it.stop, it.fault())),
                Some((Some(due), None))
            );
        }
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my guess.rhai");
    let read = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        Script::read(&path)
    };
    let due = Ok(Script::new("my guess", "// é\nrow\n"));
    let windows = "\u{feff}// é\r\nrow\r\n";
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &wide, "// é\rrow\r".as_bytes()] {
        assert_eq!(read(bytes), due);
    }
    for size in [Script::MOST_BYTES + 1, 1 << 20] {
        assert!(
            read(&vec![b'1'; size])
                .unwrap_err()
                .cause
                .contains("64 KiB")
        );
    }
    let missing = Script::read(&folder.path().join("missing.rhai"));
    assert!(missing.unwrap_err().cause.starts_with("cannot read it"));
}
