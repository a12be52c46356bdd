//! A program's standard error: read as it comes, with the end of it kept.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::errors::quoted;
use crate::text::printable;

const MOST_KEPT: usize = 16 << 10;
/// How long the last of it is waited for, once the program has ended.
const DRAINING: Duration = Duration::from_millis(200);

/// Where a program's standard error goes. Clones share what is kept.
#[derive(Clone, Debug, Default)]
pub struct ErrorLog {
    latest: Arc<Mutex<Tail>>,
    is_echoed: bool,
}

impl ErrorLog {
    /// Passes it on to Searchlight's own standard error. The default only keeps it.
    pub fn echoed() -> Self {
        Self {
            is_echoed: true,
            ..Self::default()
        }
    }

    /// The end of what the latest run has written so far.
    pub fn text(&self) -> String {
        locked(&self.latest).text()
    }

    pub(super) fn clear(&self) {
        *locked(&self.latest) = Tail::default();
    }

    /// Reads a new run's standard error on a thread, until that is closed.
    pub(super) fn listen(&self, stream: impl Read + Send + 'static) -> io::Result<Listener> {
        let tail: Tail = Tail::default();
        *locked(&self.latest) = tail.clone();
        let (reading, done) = mpsc::channel();
        let listener: Listener = Listener {
            tail: tail.clone(),
            done,
        };
        let is_echoed: bool = self.is_echoed;
        std::thread::Builder::new().spawn(move || {
            copy(stream, &tail, is_echoed);
            drop(reading);
        })?;
        Ok(listener)
    }
}

/// One run's share of an [`ErrorLog`]. Runs side by side do not mix their words.
pub struct Listener {
    tail: Tail,
    done: Receiver<()>,
}

impl Listener {
    /// Waits briefly for what an ended program has left in the pipe.
    pub fn drain(&self) {
        let _ = self.done.recv_timeout(DRAINING);
    }

    pub fn last_line(&self) -> String {
        let text: String = self.tail.text();
        let last: Option<&str> = text.lines().rfind(|line| !line.trim().is_empty());
        quoted(last.unwrap_or_default().as_bytes())
    }
}

#[derive(Clone, Debug, Default)]
struct Tail(Arc<Mutex<String>>);

impl Tail {
    fn push(&self, text: &str) {
        let mut kept: MutexGuard<String> = locked(&self.0);
        kept.push_str(text);
        let cut: usize = kept.ceil_char_boundary(kept.len().saturating_sub(MOST_KEPT));
        kept.drain(..cut);
    }

    fn text(&self) -> String {
        let kept: String = locked(&self.0).clone();
        printable(&kept)
    }
}

fn copy(mut stream: impl Read, tail: &Tail, is_echoed: bool) {
    // A read may end in the middle of a character, which the decoder holds over.
    let mut decoder: encoding_rs::Decoder = encoding_rs::UTF_8.new_decoder();
    let mut bytes: [u8; 8192] = [0; 8192];
    let mut text: String = String::with_capacity(4 * bytes.len());
    loop {
        let count: usize = match stream.read(&mut bytes) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(count) => count,
        };
        text.clear();
        let _ = decoder.decode_to_string(&bytes[..count], &mut text, false);
        tail.push(&text);
        if is_echoed {
            let _ = io::stderr().write_all(printable(&text).as_bytes());
        }
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
