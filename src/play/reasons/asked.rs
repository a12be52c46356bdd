//! What can be seen of a step that a user's program asked for. Its reasons cannot.

use super::numbers::{number, told_apart};
use super::why::value_of;
use crate::search::{Priority, Record, RecordId, Trace, Turn};
use crate::text::{counted, thousands};

/// How the node stood among those that had been sent and not yet asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    Start,
    /// It was first expanded at this step.
    Again(u64),
    Alone,
    Among {
        rivals: u32,
        f: f64,
        /// How many rivals had the same g + h.
        equals: u32,
        /// The rival of least g + h and its value, if that is lower.
        lower: Option<(RecordId, f64)>,
        is_oldest: bool,
        is_newest: bool,
    },
}

impl Seen {
    pub(super) fn of(trace: &Trace, step: u64, record: &Record, turn: &Turn) -> Self {
        if let Some(first) = record.expanded_at().filter(|&first| first < step) {
            return Seen::Again(first);
        }
        if record.parent.is_none() {
            return Seen::Start;
        }
        let Some(lowest) = turn.runner_up else {
            return Seen::Alone;
        };
        let f: f64 = value_of(record, Priority::Sum);
        let least: f64 = value_of(trace.record(lowest), Priority::Sum);
        Seen::Among {
            rivals: turn.rivals,
            f,
            equals: turn.equals,
            lower: (least < f).then_some((lowest, least)),
            is_oldest: turn.is_oldest,
            is_newest: turn.is_newest,
        }
    }

    pub(super) fn in_words(self, program: &str, name: impl Fn(RecordId) -> String) -> String {
        match self {
            Seen::Start => format!("{program} asked for the start."),
            Seen::Again(first) => format!(
                "{program} asked for this node again. It was first expanded at step {}.",
                thousands(first)
            ),
            Seen::Alone => format!("{program} asked for this node, the only one waiting."),
            Seen::Among {
                rivals,
                f,
                equals,
                lower,
                is_oldest,
                is_newest,
            } => {
                let age: &str = match (is_oldest, is_newest) {
                    (true, _) => "the oldest",
                    (_, true) => "the newest",
                    _ => "one",
                };
                let waiting: String = thousands(u64::from(rivals) + 1);
                let rank: String = rank(f, equals, lower.map(|(id, least)| (name(id), least)));
                format!("{program} asked for this node, {age} of {waiting} waiting. {rank}")
            }
        }
    }
}

fn rank(f: f64, equals: u32, lower: Option<(String, f64)>) -> String {
    match (lower, equals) {
        (Some((rival, least)), _) => {
            let [f, least]: [String; 2] = told_apart(f, least);
            format!("Its g + h = {f} was not the lowest: {rival} had {least}.")
        }
        (None, 0) => format!("Its g + h = {} was the lowest.", number(f)),
        (None, equals) => format!(
            "Its g + h = {} was the lowest, level with {}.",
            number(f),
            counted(equals as usize, "other", "others")
        ),
    }
}
