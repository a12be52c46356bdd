//! Ctrl+C and SIGTERM while a program runs.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Folder;

/// Starts a child, notes both ids, and hangs.
const PARENT: &str = r#"import os, subprocess, time
child = subprocess.Popen(["sleep", "600"])
with open("ids.new", "w") as ids:
    ids.write(f"{os.getpid()} {child.pid}")
os.rename("ids.new", "ids")
time.sleep(600)"#;

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..6000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("never: {what}");
}

/// A zombie has no command line.
fn is_running(id: &str) -> bool {
    std::fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| !line.is_empty())
}

#[test]
fn a_signal_ends_the_program_and_its_child_and_blames_neither() {
    for (arguments, signal) in [
        ("solve wrap.txt --program parent.py", "INT"),
        ("gif wrap.txt --out a.gif --program parent.py", "TERM"),
        ("grade wrap.txt parent.py search.py --jobs 1", "TERM"),
    ] {
        let folder = Folder::new();
        folder.write("parent.py", PARENT);
        let mut command = folder.command(arguments);
        let game = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_until("the program starts", || folder.path("ids").exists());
        let kill = format!("kill -{signal} {}", game.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        let done = game.wait_with_output().unwrap();
        assert_eq!((done.status.code(), done.stdout.len()), (Some(130), 0));
        wait_until("both end", || {
            !folder.read("ids").split(' ').any(is_running)
        });
    }
}
