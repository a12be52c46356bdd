//! Gathers a program's output into lines of a bounded length.

use std::io::{BufRead, BufReader, Read};

use super::errors::{ProgramError, quoted};
use super::streams::is_wait;

const MOST_LINE_BYTES: usize = 16 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// What one read came to.
pub enum Heard {
    /// [`Lines::line`] has it.
    Line,
    /// A blank line, or a part of one that is still to be ended.
    Something,
    Nothing,
    End,
}

pub struct Lines<R> {
    reader: BufReader<R>,
    line: Vec<u8>,
    is_whole: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: BufReader::with_capacity(64 << 10, reader),
            line: Vec::new(),
            is_whole: false,
        }
    }

    /// The line so far, without what surrounds it.
    pub fn line(&self) -> &[u8] {
        let unmarked: Option<&[u8]> = self.line.strip_prefix(BYTE_ORDER_MARK);
        unmarked.unwrap_or(&self.line).trim_ascii()
    }

    /// Reads once at most, so that the caller can look at its budget in between.
    pub fn advance(&mut self) -> Result<Heard, ProgramError> {
        if std::mem::take(&mut self.is_whole) {
            self.line.clear();
        }
        let mut bytes: &[u8] = match self.reader.fill_buf() {
            Err(error) if is_wait(&error) => return Ok(Heard::Nothing),
            Ok([]) | Err(_) => return Ok(self.close()),
            Ok(bytes) => bytes,
        };
        let count: usize = bytes.read_until(b'\n', &mut self.line)?;
        self.reader.consume(count);
        self.is_whole = self.line.ends_with(b"\n");
        if self.line.len() - usize::from(self.is_whole) > MOST_LINE_BYTES {
            let line: String = quoted(self.line());
            return Err(ProgramError::LongLine { line });
        }
        if self.is_whole && !self.line().is_empty() {
            Ok(Heard::Line)
        } else {
            Ok(Heard::Something)
        }
    }

    /// No more will come. The last line needs no line end.
    pub fn close(&mut self) -> Heard {
        self.is_whole = true;
        if self.line().is_empty() {
            Heard::End
        } else {
            Heard::Line
        }
    }
}
