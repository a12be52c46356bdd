//! The user's Python 3.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use process_wrap::std::CommandWrap;

use super::error_log::ErrorLog;
use super::errors::ProgramError;
use super::process::Process;
use crate::search::Meter;

const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

pub fn command_for(file: &Path, meter: &Meter) -> Result<CommandWrap, ProgramError> {
    let mut command: Command = command_of(interpreter(meter)?);
    command.arg(file);
    Ok(dying_with_us(command.into()))
}

/// Unbuffered, so that its standard error is live and a forgotten flush is no hang.
fn command_of(python: &Path) -> Command {
    let mut command: Command = Command::new(python);
    command.args(["-u", "-X", "utf8"]);
    command.env("PYTHONIOENCODING", "utf-8");
    command
}

/// What is on the PATH is asked once for the real interpreter. It may be Python 2, or Windows'
/// link to its Store, or a launcher such as pyenv's that takes ten times as long to start.
fn interpreter(meter: &Meter) -> Result<&'static Path, ProgramError> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(python) = FOUND.get() {
        return Ok(python);
    }
    for candidate in NAMES.iter().flat_map(which::which_global) {
        match behind(&candidate, meter) {
            Ok(python) => return Ok(FOUND.get_or_init(|| python)),
            Err(ProgramError::Stopped(stop)) => return Err(stop.into()),
            Err(_) => {}
        }
    }
    Err(ProgramError::NoPython)
}

fn behind(candidate: &Path, meter: &Meter) -> Result<PathBuf, ProgramError> {
    let mut command: Command = command_of(candidate);
    command.arg("-c");
    command.arg("import sys; assert sys.version_info[0] == 3; print(sys.executable)");
    let mut process: Process = Process::start(command.into(), &ErrorLog::default())?;
    loop {
        // A launcher may have something of its own to say first.
        let line: &[u8] = process.receive(meter)?;
        let python: PathBuf = String::from_utf8_lossy(line).into_owned().into();
        if python.is_absolute() && python.is_file() {
            return Ok(python);
        }
    }
}

/// Even if Searchlight is killed outright. It is only for Python, because this way of starting
/// hands a file that the system cannot run to a shell.
#[cfg(target_os = "linux")]
fn dying_with_us(mut command: CommandWrap) -> CommandWrap {
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    command
}

#[cfg(not(target_os = "linux"))]
fn dying_with_us(command: CommandWrap) -> CommandWrap {
    command
}
