//! How much text each field takes, and the words that say so. `docs/formats.md` lists the same.

use crate::library::scripts::LONGEST_NAME;
use crate::text::thousands;

/// The most characters that can be typed or pasted into a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub most: usize,
    /// Enter and Tab type a character too.
    pub has_lines: bool,
}

impl Limit {
    /// A title, a name, or any other single line in the editor.
    pub const LINE: Self = Self::line(400);
    /// A note, a description or a speech.
    pub const PROSE: Self = Self::lines(10_000);
    pub const SCRIPT: Self = Self::lines(10_000);
    pub const SCRIPT_NAME: Self = Self::line(LONGEST_NAME);
    /// The name of a solution or of a try.
    pub const PLAN_NAME: Self = Self::line(60);
    /// What levels, rooms or notes are searched for.
    pub const SEARCH: Self = Self::line(80);
    pub const COMMAND: Self = Self::line(200);
    /// As many digits as fit in the dialog.
    pub const LEVEL_NUMBER: Self = Self::line(12);
    /// A seed, a cost or a setting.
    pub const NUMBER: Self = Self::line(32);
    /// Each field of the file dialog.
    pub const PATH: Self = Self::line(4096);
    /// Levels or moves, pasted outside any field. They are read within one frame.
    pub const BOARD: Self = Self::line(1_000_000);

    const fn line(most: usize) -> Self {
        Self {
            most,
            has_lines: false,
        }
    }

    const fn lines(most: usize) -> Self {
        Self {
            most,
            has_lines: true,
        }
    }

    /// "34 of 400 characters".
    pub fn used(self, length: usize) -> String {
        format!("{} of {self}", thousands(length as u64))
    }
}

impl std::fmt::Display for Limit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} characters", thousands(self.most as u64))
    }
}

/// How full a field is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub limit: Limit,
    pub length: usize,
    /// The length of a text that has just been refused.
    pub refused: Option<usize>,
}

impl Gauge {
    pub fn of(limit: Limit, text: &str) -> Self {
        Self {
            limit,
            length: text.chars().count(),
            refused: None,
        }
    }

    /// Whether all of `text` fits in place of `replaced` characters. A field that came over its
    /// limit takes whatever makes it no longer.
    pub fn admit(&mut self, text: &str, replaced: usize) -> bool {
        let added: usize = text.chars().count();
        let length: usize = self.length.saturating_sub(replaced) + added;
        let fits: bool = length <= self.limit.most.max(self.length);
        if fits {
            self.length = length;
        } else {
            self.refused = Some(added);
        }
        fits
    }

    /// Nothing, until the field is four fifths full or has refused something.
    pub fn in_words(self) -> Option<String> {
        let Self { limit, length, .. } = self;
        let used: String = limit.used(length);
        match self.refused {
            Some(added @ 2..) => Some(format!(
                "Nothing was pasted: {} characters do not fit. The limit is {limit}.",
                thousands(added as u64)
            )),
            _ if length > limit.most => Some(format!(
                "{used}. It is kept whole, but cannot be made longer."
            )),
            Some(_) => Some(format!("Full: the limit is {limit}.")),
            None => (5 * length >= 4 * limit.most).then_some(used),
        }
    }
}
