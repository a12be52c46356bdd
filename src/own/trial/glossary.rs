//! The names that a script can use, and what they hold in one position.

use crate::text::{printable, shortened};
use crate::worlds::{Agent, Choice, Fact, Facts, Puzzle, StateId};

const LONGEST_VALUE: usize = 400;

/// A name that a script can use.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub name: &'static str,
    pub value: String,
    /// Of a table that describes the level, the names of its fields, which give nothing away.
    pub outline: Option<String>,
}

/// Those of the state come first, and then those of the level.
pub fn glossary<W: Puzzle>(world: &W, state: &W::State) -> Vec<Term> {
    let facts: Option<(Facts, Facts)> =
        world.with_space(state, Choice::of::<W>(Agent::Bfs), |space| {
            let start: StateId = space.start();
            (space.view(start), space.level())
        });
    let (Facts(view), Facts(level)) = facts.unwrap_or_default();
    let term = |name: &'static str, fact: &Fact, outline: Option<String>| Term {
        name,
        value: shortened(&spelt(fact), LONGEST_VALUE),
        outline,
    };
    let of_state = view.iter().map(|(name, fact)| term(name, fact, None));
    let of_level = level
        .iter()
        .map(|(name, fact)| term(name, fact, outline(fact)));
    of_state.chain(of_level).collect()
}

/// As Rhai would write it, so far as there is room.
fn spelt(fact: &Fact) -> String {
    match fact {
        Fact::Number(number) => number.to_string(),
        Fact::Flag(flag) => flag.to_string(),
        Fact::Text(text) => format!("\"{}\"", printable(text).replace('\n', " ")),
        Fact::List(items) => format!("[{}]", joined(items.iter().map(spelt))),
        Fact::Record(Facts(fields)) => {
            let field = |(name, fact): &(&str, Fact)| format!("{name}: {}", spelt(fact));
            format!("#{{{}}}", joined(fields.iter().map(field)))
        }
    }
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    let mut text: String = String::new();
    for part in parts {
        text += if text.is_empty() { "" } else { ", " };
        text += &part;
        if text.chars().count() > LONGEST_VALUE {
            break;
        }
    }
    text
}

fn outline(fact: &Fact) -> Option<String> {
    let Fact::List(items) = fact else {
        return None;
    };
    let Fact::Record(Facts(fields)) = items.first()? else {
        return None;
    };
    let names: Vec<&str> = fields.iter().map(|(name, _)| *name).collect();
    Some(format!("a list of #{{{}}}", names.join(", ")))
}
