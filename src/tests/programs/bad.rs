//! Programs that hang, flood, crash or cheat.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use super::*;
use crate::search::{Cost, DeadEnd, Glimpse, Stop};

#[test]
fn a_bad_line_is_quoted_with_what_is_wrong() {
    for (line, due) in [
        ("hello", "is not {\"expand\""),
        ("[0]", "is not {\"expand\""),
        ("{}", "is not {\"expand\""),
        (r#"{"expand": "0"}"#, "is not {\"expand\""),
        (r#"{"expand": 0, "plan": null}"#, "is not {\"expand\""),
        (r#"{"plan": "ruuu"}"#, "is not {\"expand\""),
        (r#"{"expand": 1}"#, "never sent"),
        (r#"{"expand": -1}"#, "never sent"),
        (r#"{"expand": 4294967296}"#, "never sent"),
        (r#"{"plan": []}"#, "ends before"),
        (r#"{"plan": ["u"]}"#, "ends before"),
        (r#"{"plan": ["r", "uuu"]}"#, "move 2 (\"uuu\")"),
        (r#"{"plan": ["r", "d"]}"#, "move 2 (d) fails"),
    ] {
        let fault = python(&format!("print('{line}'); time.sleep(600)")).fault();
        assert!(fault.contains(due) && fault.ends_with(line), "{fault}");
    }
}

#[test]
fn a_fault_is_one_short_printable_line_that_says_what_happened() {
    for (source, due) in [
        (
            "1 / 0",
            "exit status 1 before it had finished: ZeroDivisionError",
        ),
        ("input()", "exit status 0"),
        ("os.close(1); time.sleep(600)", "closed its output"),
        (
            "while True: sys.stdout.write('x' * 65536)",
            "over 16 MiB: xxx",
        ),
        (
            r"os.write(1, b'\x1b[2J\xff\x07' + b'y' * 9999 + b'\n')",
            ": \u{fffd}yyy",
        ),
        (r"sys.exit('\x1b[31m' + 'z' * 9999)", ": zzz"),
    ] {
        let fault = python(source).fault();
        assert!(fault.contains(due), "{fault}");
        assert!(
            fault.len() < 300 && !fault.contains(char::is_control),
            "{fault}"
        );
    }
}

#[test]
fn a_program_that_hangs_or_floods_runs_out_of_time() {
    for source in [
        "time.sleep(600)",
        "while True: print()",
        r#"while True: print('{"expand": 0}')"#,
        r"while True: sys.stderr.write('\x07é' * 999)",
    ] {
        let program = python(source);
        let report = program.climb(&Budget::seconds(1));
        assert_eq!(report.status, Outcome::GaveUp(Stop::Time), "{source}");
        let log = program.program.errors().text();
        assert!(log.len() <= 16 << 10 && log.chars().all(|mark| mark == 'é'));
    }
}

#[test]
fn a_programs_own_memory_counts_against_the_budget() {
    let mut budget = Budget::seconds(120);
    budget.memory = 64 << 20;
    let report = python("hoard = b'x' * (128 << 20); time.sleep(600)").climb(&budget);
    assert_eq!(report.status, Outcome::GaveUp(Stop::Memory));
}

/// Starts a child that holds the pipes, and names both processes on standard error.
fn parent(options: &str, then: &str) -> Written {
    python(&format!(
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'], {options})
print(os.getpid(), child.pid, file=sys.stderr)
{then}"
    ))
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    })
}

fn assert_none_survives(program: &Written) {
    let log = program.program.errors().text();
    let ids = log.lines().next().unwrap().split(' ');
    let ids: Vec<Pid> = ids.map(|id| id.parse().unwrap()).collect();
    assert_eq!(ids.len(), 2);
    assert!(eventually(|| {
        let mut system = System::new();
        system.refresh_processes(ProcessesToUpdate::Some(&ids), true);
        let mut left = system.processes().values();
        left.all(|process| process.status() == ProcessStatus::Zombie)
    }));
}

#[test]
fn no_child_outlives_a_program() {
    let lingers = format!("print('{WINS}'); time.sleep(600)");
    for (options, then, status) in [
        ("", "1 / 0", Outcome::Failed),
        ("", &format!("print('{WINS}')"), Outcome::Solved),
        ("", &lingers, Outcome::Solved),
        ("start_new_session=True", &lingers, Outcome::Solved),
    ] {
        let program = parent(options, then);
        assert_eq!(program.climb(&Budget::seconds(120)).status, status);
        assert_none_survives(&program);
    }
}

#[test]
fn a_programs_log_is_live_and_cancelling_ends_it() {
    let program = parent("", "time.sleep(600)");
    let budget = Budget::seconds(120);
    std::thread::scope(|scope| {
        let run = scope.spawn(|| program.climb(&budget));
        assert!(eventually(|| program
            .program
            .errors()
            .text()
            .ends_with('\n')));
        budget.cancel();
        assert_eq!(run.join().unwrap().status, Outcome::GaveUp(Stop::Cancelled));
    });
    assert_none_survives(&program);
}

#[test]
fn a_panic_of_ours_ends_the_program() {
    struct Panicking;

    impl Observer for Panicking {
        type Tag = ();

        fn generated(
            &mut self,
            _: Option<()>,
            _: Cost,
            _: Result<f32, DeadEnd>,
            _: impl FnOnce() -> Glimpse,
        ) {
        }
        fn expanded(&mut self, (): (), _: Cost, _: usize, _: impl FnOnce() -> Glimpse) {
            panic!("on purpose");
        }
        fn superseded(&mut self, (): ()) {}
    }

    let program = parent("", r#"print('{"expand": 0}'); time.sleep(600)"#);
    let run = || program.play(&*level::<Nario>(TOWER), &mut Panicking);
    assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
    assert_none_survives(&program);
}
