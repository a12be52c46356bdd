//! Time limits for pipes, by a thread that does the waiting. Windows has no other kind.

use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Builder;
use std::time::Duration;

pub struct RelayReader {
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
    patience: Duration,
}

impl RelayReader {
    pub fn new(mut pipe: impl Read + Send + 'static, patience: Duration) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(1);
        Builder::new().spawn(move || {
            let mut bytes: [u8; 8192] = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self {
            chunks,
            chunk: Cursor::default(),
            patience,
        })
    }
}

impl Read for RelayReader {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match self.chunks.recv_timeout(self.patience) {
                Ok(chunk) => self.chunk = Cursor::new(chunk),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(bytes)
    }
}

pub struct RelayWriter {
    chunks: Sender<Vec<u8>>,
    /// The thread says when it can take a chunk, so only one is ever held.
    ready: Receiver<()>,
    patience: Duration,
}

impl RelayWriter {
    pub fn new(mut pipe: impl Write + Send + 'static, patience: Duration) -> io::Result<Self> {
        let (chunks, receiver) = mpsc::channel::<Vec<u8>>();
        let (is_ready, ready) = mpsc::channel();
        Builder::new().spawn(move || {
            let _ = is_ready.send(());
            while let Ok(chunk) = receiver.recv()
                && pipe.write_all(&chunk).is_ok()
            {
                let _ = is_ready.send(());
            }
        })?;
        Ok(Self {
            chunks,
            ready,
            patience,
        })
    }
}

impl Write for RelayWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.ready.recv_timeout(self.patience) == Err(RecvTimeoutError::Timeout) {
            return Err(ErrorKind::TimedOut.into());
        }
        match self.chunks.send(bytes.to_vec()) {
            Ok(()) => Ok(bytes.len()),
            Err(_) => Err(ErrorKind::BrokenPipe.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn relays_wait_briefly_and_lose_nothing() {
    let (reader, writer) = io::pipe().unwrap();
    let patience = Duration::from_millis(1);
    let mut reader = RelayReader::new(reader, patience).unwrap();
    let mut writer = RelayWriter::new(writer, patience).unwrap();
    assert_eq!(
        reader.read(&mut [0]).unwrap_err().kind(),
        ErrorKind::TimedOut
    );

    let sent: Vec<u8> = (0..4_000_000).map(|index| index as u8).collect();
    while writer.write(&sent).is_err() {}
    assert_eq!(
        writer.write(b"more").unwrap_err().kind(),
        ErrorKind::TimedOut
    );
    drop(writer);

    let mut received = Vec::new();
    while reader.read_to_end(&mut received).is_err() {}
    assert!(received == sent);
}
