//! What the explorer can feel.

use std::fmt;

/// One thing that can be felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Percept {
    Breeze,
    Stench,
    Glitter,
    Gold,
    Bump,
    Scream,
}

impl Percept {
    pub const ALL: [Percept; 6] = [
        Percept::Breeze,
        Percept::Stench,
        Percept::Glitter,
        Percept::Gold,
        Percept::Bump,
        Percept::Scream,
    ];

    pub fn word(self) -> &'static str {
        ["breeze", "stench", "glitter", "gold", "bump", "scream"][self as usize]
    }
}

/// All that is felt after one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Percepts(u8);

impl Percepts {
    pub fn has(self, percept: Percept) -> bool {
        self.0 >> percept as u8 & 1 == 1
    }

    #[must_use]
    pub fn with(self, percept: Percept, is_felt: bool) -> Self {
        Self(self.0 & !(1 << percept as u8) | u8::from(is_felt) << percept as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Percept> {
        Percept::ALL
            .into_iter()
            .filter(move |&percept| self.has(percept))
    }
}

/// Why a line of percepts cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PerceptError {
    #[error(
        "{word:?} is no percept: use breeze, stench, glitter, gold, bump and scream, or none alone"
    )]
    Unknown { word: String },
}

impl std::str::FromStr for Percepts {
    type Err = PerceptError;

    fn from_str(line: &str) -> Result<Self, PerceptError> {
        if line.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::default());
        }
        let words = line
            .split(|mark: char| mark.is_whitespace() || mark == ',')
            .filter(|word| !word.is_empty());
        let mut felt: Percepts = Self::default();
        for word in words {
            let percept: Percept = Percept::ALL
                .into_iter()
                .find(|known| word.eq_ignore_ascii_case(known.word()))
                .ok_or_else(|| PerceptError::Unknown {
                    word: word.to_owned(),
                })?;
            felt = felt.with(percept, true);
        }
        Ok(felt)
    }
}

impl fmt::Display for Percepts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<&str> = self.iter().map(Percept::word).collect();
        out.write_str(&if words.is_empty() {
            "none".to_owned()
        } else {
            words.join(" ")
        })
    }
}
