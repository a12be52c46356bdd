//! The command that runs a user's file. It never goes through a shell.

use std::path::{Path, PathBuf};
use std::process::Command;

use process_wrap::std::CommandWrap;

use super::error_log::ErrorLog;
use super::errors::ProgramError;
use super::process::Process;
use super::python;
use crate::search::Meter;

pub fn start(path: &Path, log: &ErrorLog, meter: &Meter) -> Result<Process, ProgramError> {
    // Or an older run's words would be shown beside the fault of one that cannot start.
    log.clear();
    meter.check()?;
    Process::start(command_for(path, meter)?, log)
}

fn command_for(path: &Path, meter: &Meter) -> Result<CommandWrap, ProgramError> {
    // A bare name would be looked up on the PATH, and one that begins with a dash be an option.
    let path: PathBuf = std::path::absolute(path)?;
    let name: String = path.to_string_lossy().to_ascii_lowercase();
    if name.ends_with(".bat") || name.ends_with(".cmd") {
        return Err(ProgramError::BatchFile);
    }
    if !path.metadata()?.is_file() {
        return Err(ProgramError::NotAFile);
    }
    if name.ends_with(".py") {
        return python::command_for(&path, meter);
    }
    #[cfg(unix)]
    check_runnable(&path)?;
    Ok(Command::new(path).into())
}

/// Some systems would hand plain text to a shell.
#[cfg(unix)]
fn check_runnable(path: &Path) -> Result<(), ProgramError> {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    let mut head: Vec<u8> = Vec::new();
    std::fs::File::open(path)?.take(64).read_to_end(&mut head)?;
    if !head.starts_with(b"#!") && !head.contains(&0) {
        return Err(ProgramError::NoInterpreter);
    }
    if path.metadata()?.permissions().mode() & 0o111 == 0 {
        return Err(ProgramError::NotExecutable);
    }
    Ok(())
}
