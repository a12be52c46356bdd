//! Text from files and keyboards: where it went wrong, and how it is made safe to show.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::iter::Peekable;
use std::marker::PhantomData;
use std::path::Path;
use std::str::Chars;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};
use unicode_normalization::UnicodeNormalization;

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub line: Option<usize>,
    pub cause: String,
}

impl ReadError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self {
            line: None,
            cause: cause.into(),
        }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            cause: cause.into(),
        }
    }

    /// The message as `FILE:LINE: cause`.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        one_line(&format!("{file}{line}: {}", self.cause))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// A message as `FILE: cause`, on one line.
pub fn about_file(file: &Path, cause: impl fmt::Display) -> String {
    one_line(&format!("{}: {cause}", file.display()))
}

/// UTF-8, or the UTF-16 that a byte order mark announces. The mark is dropped.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Lines with their numbers, less trailing spaces, under any of the three line ends.
pub fn numbered_lines(text: &str) -> NumberedLines<'_> {
    NumberedLines {
        rest: Some(text),
        number: 0,
    }
}

/// What [`numbered_lines`] has still to give.
#[derive(Clone)]
pub struct NumberedLines<'a> {
    rest: Option<&'a str>,
    number: usize,
}

impl<'a> Iterator for NumberedLines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let text: &str = self.rest?;
        let length: usize = text
            .bytes()
            .position(|byte| byte == b'\n' || byte == b'\r')
            .unwrap_or(text.len());
        let (line, end) = text.split_at(length);
        // A file that was converted twice has two returns before each line feed.
        self.rest = ["\n", "\r\n", "\r\r\n", "\r"]
            .into_iter()
            .find_map(|ending| end.strip_prefix(ending));
        self.number += 1;
        let line: &str =
            line.trim_end_matches(|mark: char| mark.is_whitespace() || mark == '\u{1a}');
        Some((self.number, line))
    }
}

/// The lines that hold something, trimmed at both ends.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    numbered_lines(text)
        .map(|(number, line)| (number, line.trim_start()))
        .filter(|(_, line)| !line.is_empty())
}

/// Drops terminal escape sequences, control characters but the line feed, and direction overrides.
pub fn printable(text: &str) -> String {
    let mut kept: String = String::with_capacity(text.len());
    let mut marks: Peekable<Chars> = text.chars().peekable();
    while let Some(mark) = marks.next() {
        match mark {
            '\u{1b}' if marks.peek() == Some(&'[') => {
                // Skips the bracket, the parameters and the letter that ends them.
                marks.next();
                marks.find(|end| !(' '..='?').contains(end));
            }
            '\t' | '\u{a0}' => kept.push(' '),
            '\n' | '\u{2028}' | '\u{2029}' => kept.push('\n'),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            control if control.is_control() => {}
            other => kept.push(other),
        }
    }
    kept
}

pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ").trim().to_owned()
}

/// The form in which names are compared: lower case, and each accent joined to its letter.
pub fn folded(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// At most `most` characters, ending in an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

pub fn capitalised(phrase: &str) -> String {
    let mut marks: Chars = phrase.chars();
    marks
        .next()
        .map(|first| format!("{}{}", first.to_uppercase(), marks.as_str()))
        .unwrap_or_default()
}

/// A phrase with a capital and a full stop.
pub fn sentence(phrase: &str) -> String {
    let has_stop: bool = phrase.is_empty() || phrase.ends_with(['.', '?', '!']);
    capitalised(phrase) + if has_stop { "" } else { "." }
}

/// What a panic said. Pass what the `Box` holds, as in `&*payload`, and not the box.
pub fn panic_message(payload: &(dyn Any + Send)) -> String {
    let literal: Option<&str> = payload.downcast_ref::<&str>().copied();
    let formatted: Option<&str> = payload.downcast_ref::<String>().map(String::as_str);
    one_line(literal.or(formatted).unwrap_or("no reason was given"))
}

/// 1234567 as "1,234,567".
pub fn thousands(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// "1 box", "2 boxes".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!(
        "{} {}",
        thousands(count as u64),
        if count == 1 { one } else { many }
    )
}

/// Reads a list, refusing it at the first item past `MOST` and so before the memory is spent.
pub fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    struct Bounded<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() == self.0 {
                    let limit = thousands(self.0 as u64);
                    return Err(A::Error::custom(format!(
                        "this list is past the limit of {limit} entries"
                    )));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    input.deserialize_seq(Bounded(MOST, PhantomData))
}
