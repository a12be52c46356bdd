//! Reads a program's next request without going to sleep between quick ones.

use std::io::{self, Read};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

/// A search asks again within some tens of microseconds. Waking a sleeping core can take longer than
/// that, above all in a virtual machine, so the reader stays awake for this long.
const STAY_AWAKE: Duration = Duration::from_micros(300);

pub struct EagerReader(UnixStream);

impl EagerReader {
    /// A read that hears nothing fails after `patience`.
    pub fn new(socket: UnixStream, patience: Duration) -> io::Result<Self> {
        socket.set_read_timeout(Some(patience))?;
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }

    fn read_asleep(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_nonblocking(false)?;
        let count: io::Result<usize> = self.0.read(buffer);
        self.0.set_nonblocking(true)?;
        count
    }
}

impl Read for EagerReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let began: Instant = Instant::now();
        while began.elapsed() < STAY_AWAKE {
            match self.0.read(buffer) {
                // The program may be waiting for this very core.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => std::thread::yield_now(),
                count => return count,
            }
        }
        self.read_asleep(buffer)
    }
}

#[test]
fn a_late_request_is_waited_for() {
    use std::io::Write;

    let (ours, mut theirs) = UnixStream::pair().unwrap();
    let mut reader = EagerReader::new(ours, Duration::from_secs(600)).unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(STAY_AWAKE * 100);
        theirs.write_all(b"late").unwrap();
    });
    let mut heard = String::new();
    reader.read_to_string(&mut heard).unwrap();
    assert_eq!(heard, "late");
}
