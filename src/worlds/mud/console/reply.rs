//! What the console answers.

use super::super::Action;
use crate::search::{Place, Stop};
use crate::text::sentence;

/// What kind of line the console prints, which decides how it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Typed,
    Heading,
    Prose,
    /// The name of what is being looked at, or of who is speaking.
    Caption,
    /// What was read or heard.
    Quote,
    /// The people, items and scenery in a room.
    Contents,
    /// A label, a colon, and what it labels: exits, or a command in the help.
    Listing,
    Route,
    Refusal,
}

/// One line of the console's output.
pub type Line = (Tone, String);

/// Each line of some text that holds something.
pub fn lines_of(tone: Tone, text: &str) -> impl Iterator<Item = Line> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(move |line| (tone, line.to_owned()))
}

pub fn refusal(why: &str) -> Line {
    (Tone::Refusal, sentence(why))
}

/// What a command asks of whoever runs the console, besides moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Undo,
    Destination(Option<Place>),
}

/// What a typed command comes to.
#[derive(Debug, Default, PartialEq)]
pub struct Reply {
    pub lines: Vec<Line>,
    /// For the caller to play.
    pub actions: Vec<Action>,
    /// A search found them in the fog, so they are not the player's own.
    pub is_guided: bool,
    pub request: Option<Request>,
}

impl Reply {
    pub(super) fn saying(lines: Vec<Line>) -> Self {
        Self {
            lines,
            ..Self::default()
        }
    }

    pub(super) fn prose(text: &str) -> Self {
        Self::saying(lines_of(Tone::Prose, text).collect())
    }

    pub(super) fn doing(actions: impl IntoIterator<Item = Action>) -> Self {
        Self {
            actions: Vec::from_iter(actions),
            ..Self::default()
        }
    }

    pub(super) fn asking(request: Request) -> Self {
        Self {
            request: Some(request),
            ..Self::default()
        }
    }
}

/// Why a typed command is refused.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("\"{verb}\" is no command: try help")]
    UnknownVerb { verb: String },
    #[error("go where? Give a room's id, or part of its name")]
    NoDestination,
    #[error("there is nothing {place}")]
    NoItems { place: &'static str },
    #[error("which one: {names}?")]
    Ambiguous { names: String },
    #[error("there is no \"{wanted}\" {place}")]
    NoSuchThing { wanted: String, place: &'static str },
    #[error("you cannot take that, but you can look at it")]
    Fixed,
    #[error("there is nobody here")]
    Nobody,
    #[error("{who} has nothing to trade")]
    NothingToTrade { who: String },
    #[error("{who} has no use for {what}")]
    Unwanted { who: String, what: String },
    #[error("you carry nothing that would buy it")]
    CannotPay,
    #[error("nobody here wants {what}")]
    WantedByNobody { what: String },
    #[error("there is no room \"{wanted}\"")]
    NoSuchRoom { wanted: String },
    #[error("you have been in no room \"{wanted}\"")]
    UnknownRoom { wanted: String },
    #[error("you know of no open way there")]
    NoKnownWay,
    #[error("you know of no way there, and this pack has switched off the search for one")]
    Unaided,
    #[error("you are already there")]
    AlreadyThere,
    #[error("the search gave up: {}", .0.describe())]
    GaveUp(Stop),
    #[error("there is no route from here")]
    NoRoute,
    #[error("this level has a quest of its own, so it takes no other destination")]
    HasQuest,
}
