//! The lines of a world file, and its strings, which end with a `~`.

use super::colours::Colours;
use crate::text::{NumberedLines, ReadError, numbered_lines, shortened};

/// Builders wrap prose at 70 to 80 columns, so a line shorter than this was ended on purpose.
const SHORT_LINE: usize = 52;

/// A place in a file. A clone looks ahead.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: NumberedLines<'a>,
    /// Of the line last read.
    pub number: usize,
    colours: Colours,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, colours: Colours) -> Self {
        Self {
            rest: numbered_lines(text),
            number: 0,
            colours,
        }
    }

    fn next(&mut self) -> Option<&'a str> {
        let (number, line): (usize, &str) = self.rest.next()?;
        self.number = number;
        Some(line)
    }

    /// The next line that holds something.
    pub fn filled(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.next())
            .map(str::trim_start)
            .find(|line| !line.is_empty())
    }

    /// What [`Self::filled`] would return.
    pub fn peek(&self) -> Option<&'a str> {
        self.rest
            .clone()
            .map(|(_, line)| line.trim_start())
            .find(|line| !line.is_empty())
    }

    pub fn unexpected(&self, line: &str, wanted: &str) -> ReadError {
        ReadError::at(
            self.number,
            format!("expected {wanted}, not {:?}", shortened(line, 40)),
        )
    }

    /// The string that starts on the next line.
    pub fn string(&mut self) -> Result<String, ReadError> {
        let start: &str = self.next().ok_or_else(|| unclosed(self.number + 1))?;
        self.string_from(start)
    }

    /// The string that begins with `start`, the end of the line last read. Wrapped prose is
    /// joined up; paragraphs, lists and verses keep their lines.
    pub fn string_from(&mut self, start: &'a str) -> Result<String, ReadError> {
        let first: usize = self.number;
        let mut text: String = String::new();
        let mut line: &str = start;
        let mut last_width: usize = 0;
        loop {
            let words: String = self
                .colours
                .dropped_from(line.strip_suffix('~').unwrap_or(line));
            if !text.is_empty() && !words.trim().is_empty() {
                text.push(separator(last_width, &words));
            }
            text.push_str(words.trim());
            if line.ends_with('~') {
                return Ok(text);
            }
            last_width = words.trim_end().chars().count();
            line = self.next().ok_or_else(|| unclosed(first))?;
        }
    }
}

fn unclosed(line: usize) -> ReadError {
    ReadError::at(line, "the text that starts here has no closing ~")
}

/// What goes between a line that was `last_width` wide and the next.
fn separator(last_width: usize, next: &str) -> char {
    let follows_short_line: bool = last_width < SHORT_LINE;
    let is_indented: bool = next.starts_with("  ");
    let runs_on: bool = next.trim_start().starts_with(char::is_lowercase);
    let is_new_line: bool = if runs_on {
        follows_short_line && is_indented
    } else {
        follows_short_line || is_indented
    };
    if is_new_line { '\n' } else { ' ' }
}

/// A line's first word, and the rest of it.
pub fn keyword(line: &str) -> (&str, &str) {
    let (word, rest): (&str, &str) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// The number of a line such as `#3001`.
pub fn heading_number(line: &str) -> Option<i64> {
    line.strip_prefix('#')?.trim().parse().ok()
}
