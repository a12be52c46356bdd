//! The colour codes of each family of MUD, which are dropped.

use std::iter::Peekable;
use std::str::Chars;

use super::Dialect;

const CIRCLE_CODES: &str = "nNdDbBgGcCrRmMyYwWkKxXoOpPuUlL0123456789";
const SMAUG_CODES: &str = "xrgObpcwzRGYBPCWZdDiIvVuUsS";

/// Each character that starts a code, with the codes by which a file shows that it uses them.
const CIRCLE_SIGNS: [(char, &[&str]); 3] = [('@', &["@n"]), ('&', &["&n", "&0"]), ('\t', &["\tn"])];
const MERC_SIGNS: [(char, &[&str]); 5] = [
    ('{', &["{x", "{X"]),
    ('#', &["#n"]),
    ('&', &["&w", "&W", "&x", "#FUSSAREA", "\n#AUTHOR"]),
    ('^', &["^x"]),
    ('}', &["}R", "}Y", "}W"]),
];

/// The codes that one file uses.
#[derive(Clone)]
pub struct Colours {
    dialect: Dialect,
    escapes: Vec<char>,
}

impl Colours {
    /// A file that never turns a colour off has none, and its "R&D" means just that.
    pub fn of(text: &str, dialect: Dialect) -> Self {
        let signs: &[(char, &[&str])] = match dialect {
            Dialect::Circle => &CIRCLE_SIGNS,
            Dialect::Merc => &MERC_SIGNS,
        };
        let escapes: Vec<char> = signs
            .iter()
            .filter(|(_, signs)| signs.iter().any(|sign| text.contains(sign)))
            .map(|&(escape, _)| escape)
            .collect();
        Self { dialect, escapes }
    }

    /// One line without its codes. Doubled, the character that starts a code stands for itself.
    pub fn dropped_from(&self, line: &str) -> String {
        // A brace that nothing closes is a code, even in a file that never turns it off.
        let has_open_brace: bool = self.dialect == Dialect::Merc && !line.contains('}');
        let mut kept: String = String::with_capacity(line.len());
        let mut marks: Peekable<Chars> = line.chars().peekable();
        while let Some(mark) = marks.next() {
            let is_escape: bool = self.escapes.contains(&mark) || (mark == '{' && has_open_brace);
            if !is_escape {
                kept.push(mark);
                continue;
            }
            match marks.next_if(|&code| code == mark || self.is_code(mark, code)) {
                None => kept.push(mark),
                Some(code) if code == mark => kept.push(mark),
                Some('[') => _ = marks.find(|&end| end == ']'),
                Some('-') => kept.push('~'),
                Some('/') => kept.push(' '),
                Some(_) => {}
            }
        }
        kept
    }

    fn is_code(&self, escape: char, code: char) -> bool {
        match (self.dialect, escape) {
            (Dialect::Circle, '@' | '\t') | (Dialect::Merc, '&') if code == '[' => true,
            (Dialect::Circle, _) => CIRCLE_CODES.contains(code),
            (Dialect::Merc, '{') => code.is_ascii_alphanumeric() || "*/-".contains(code),
            (Dialect::Merc, '#') => code.is_ascii_alphanumeric(),
            (Dialect::Merc, _) => SMAUG_CODES.contains(code),
        }
    }
}
