//! From bytes to text, with a word about any that are lost.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::Encoding;

use crate::text::{ReadError, numbered_lines};
use crate::worlds::sokoban::slc;

const NOT_UTF_8: &str =
    "some bytes are not UTF-8, and are shown as \u{fffd}; save the file as UTF-8 to keep them";

/// Text, and whether any of its bytes had to be replaced.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    had_errors: bool,
}

impl<'a> Decoded<'a> {
    fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Self {
        let (text, _, had_errors): (Cow<str>, _, bool) = encoding.decode(bytes);
        Self { text, had_errors }
    }

    /// Only XML declares an encoding.
    pub fn of_file(bytes: &'a [u8]) -> Self {
        Self::new(
            bytes,
            slc::declared_encoding(bytes).unwrap_or(encoding_rs::UTF_8),
        )
    }

    pub fn warning(&self, file: &Path) -> Option<String> {
        self.had_errors.then(|| {
            let first: Option<(usize, &str)> =
                numbered_lines(&self.text).find(|(_, line)| line.contains('\u{fffd}'));
            let warning: ReadError = ReadError {
                line: first.map(|line| line.0),
                cause: NOT_UTF_8.to_owned(),
            };
            warning.in_file(file.display())
        })
    }
}
