//! Whether a par is known to be the least, and the one way to say so.

/// What is known of a par.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Proof {
    /// It came with its level, and nobody says how it was found.
    #[default]
    Untold,
    Proved,
    /// It is the best that the solver found, and a better solution may exist.
    Unproved,
}

impl Proof {
    pub fn is_unproved(self) -> bool {
        self == Proof::Unproved
    }

    /// Words about a par, such as "par 34", with the warning that an unproved one needs.
    pub fn qualify(self, words: impl std::fmt::Display) -> String {
        match self {
            Proof::Unproved => format!("{words}, unproved"),
            Proof::Untold | Proof::Proved => words.to_string(),
        }
    }
}
