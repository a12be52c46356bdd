//! A program's standard input and output, on which no read or write waits for long.

use std::io;
use std::process::Command;
use std::time::Duration;

/// How long a read or a write may wait before the budget is looked at again.
pub const PATIENCE: Duration = Duration::from_millis(5);

#[cfg(unix)]
pub type Input = std::os::unix::net::UnixStream;
#[cfg(unix)]
pub type Output = super::eager::EagerReader;
#[cfg(not(unix))]
pub use super::relay::{RelayReader as Output, RelayWriter as Input};

/// Sockets have time limits where pipes have none, so no thread stands between the two sides.
#[cfg(unix)]
pub fn connect(command: &mut Command) -> io::Result<(Input, Output)> {
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    let (input, its_input) = UnixStream::pair()?;
    let (output, its_output) = UnixStream::pair()?;
    input.set_write_timeout(Some(PATIENCE))?;
    command.stdin(OwnedFd::from(its_input));
    command.stdout(OwnedFd::from(its_output));
    Ok((input, Output::new(output, PATIENCE)?))
}

#[cfg(not(unix))]
pub fn connect(command: &mut Command) -> io::Result<(Input, Output)> {
    let (its_input, input) = io::pipe()?;
    let (output, its_output) = io::pipe()?;
    command.stdin(its_input);
    command.stdout(its_output);
    Ok((Input::new(input, PATIENCE)?, Output::new(output, PATIENCE)?))
}

/// Whether an error says only that the other side is not ready.
pub fn is_wait(error: &io::Error) -> bool {
    use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
    matches!(error.kind(), WouldBlock | TimedOut | Interrupted)
}
