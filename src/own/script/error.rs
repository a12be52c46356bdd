//! What went wrong in a script, in a student's words.

use rhai::{Dynamic, EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use crate::search::Stop;
use crate::text::{one_line, shortened};
use crate::worlds::Outcome;

/// A script chooses some of the words, as in `throw`.
const MOST_LETTERS: usize = 500;
pub(super) const TOO_DEEP: &str = "the script's functions call each other too deeply";

/// What is wrong with a script, or with a value that it gave.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ScriptError {
    pub cause: String,
    /// The line and the column, from 1.
    pub position: Option<(usize, usize)>,
    /// Set if nothing is wrong with the script, and its budget ran out or was cancelled.
    pub stop: Option<Stop>,
    /// How many bytes at the end of `cause` tell in which state it happened.
    state_length: usize,
}

impl From<Stop> for ScriptError {
    fn from(stop: Stop) -> Self {
        Self {
            stop: Some(stop),
            ..Self::new(stop.describe())
        }
    }
}

impl ScriptError {
    pub fn new(cause: impl AsRef<str>) -> Self {
        Self {
            cause: shortened(&one_line(cause.as_ref()), MOST_LETTERS),
            position: None,
            stop: None,
            state_length: 0,
        }
    }

    /// How a search ends that meets this.
    pub fn outcome(&self) -> Outcome {
        self.stop.map_or(Outcome::Failed, Outcome::GaveUp)
    }

    /// What a report gives as its `fault`: nothing, if the budget was what ran out.
    pub fn fault(&self) -> Option<String> {
        self.stop.is_none().then(|| self.located())
    }

    /// The cause, after its line and column if it has them.
    pub fn located(&self) -> String {
        match self.position {
            Some((line, column)) => format!("line {line}, column {column}: {}", self.cause),
            None => self.cause.clone(),
        }
    }

    /// The cause without the state, which may be one that the player has yet to find.
    pub fn cause_alone(&self) -> &str {
        let length: usize = self.cause.len().saturating_sub(self.state_length);
        self.cause.get(..length).unwrap_or(&self.cause)
    }

    pub(super) fn too_long(most: usize) -> Self {
        Self::new(format!(
            "the script is past the limit of {} KiB",
            most >> 10
        ))
    }

    pub(super) fn no_space() -> Self {
        Self::new("a script needs a level of Sokoban, Nario or the MUD")
    }

    /// Tells in which state it happened.
    pub(super) fn in_state(mut self, described: &str) -> Self {
        if self.stop.is_none() {
            let state: String = format!(" ({described})");
            self.cause += &state;
            self.state_length += state.len();
        }
        self
    }

    pub(super) fn at(self, position: Position) -> Self {
        let column: usize = position.position().unwrap_or(1);
        Self {
            position: position.line().map(|line| (line, column)),
            ..self
        }
    }

    pub(super) fn of_parsing(error: &ParseError) -> Self {
        let cause: String = match error.err_type() {
            ParseErrorType::UnexpectedEOF => "the script ends before it is complete".to_owned(),
            ParseErrorType::ExprTooDeep => {
                "this is too long or too deeply nested; split it up with `let`".to_owned()
            }
            ParseErrorType::BadInput(LexError::StringTooLong(_))
            | ParseErrorType::LiteralTooLarge(..) => "this is too long".to_owned(),
            other => uncapitalised(&other.to_string()),
        };
        Self::new(cause).at(error.position())
    }

    /// `names` are the facts that the script could have named.
    pub(super) fn of_running(error: &EvalAltResult, names: &[&str]) -> Self {
        use EvalAltResult::*;
        let cause: String = match error.unwrap_inner() {
            ErrorVariableNotFound(name, _) => format!(
                "there is no variable `{}`; there are: {}",
                shortened(name, 40),
                names.join(", ")
            ),
            ErrorFunctionNotFound(call, _) => no_such_function(call),
            ErrorPropertyNotFound(name, _) => format!("this has no field `{name}`"),
            ErrorAssignmentToConstant(..) | ErrorNonPureMethodCallOnConstant(..) => {
                "a fact or a constant cannot be changed; copy it first with `let`".to_owned()
            }
            ErrorArrayBounds(length, index, _) => {
                format!("there is no item {index} in a list of {length}; the first is item 0")
            }
            ErrorMismatchDataType(wanted, found, _) => {
                format!("this must be {}, not {}", kind(wanted), kind(found))
            }
            ErrorIndexingType(..) => "this has no such item, or the item cannot be set".to_owned(),
            ErrorFor(_) => "`for` needs a list, or a range such as 0..width".to_owned(),
            ErrorStackOverflow(_) => TOO_DEEP.to_owned(),
            ErrorDataTooLarge(..) => "this list, record or text is too large".to_owned(),
            ErrorRuntime(thrown, _) => format!("the script threw: {}", thrown_in_words(thrown)),
            other => {
                let words: String = other.to_string();
                let place: String = format!(" ({})", other.position());
                uncapitalised(words.strip_suffix(&place).unwrap_or(&words))
            }
        };
        Self::new(cause).at(innermost_position(error))
    }
}

/// Where it went wrong inside a function, and failing that where the function was called.
pub(super) fn innermost_position(error: &EvalAltResult) -> Position {
    match error {
        EvalAltResult::ErrorInFunctionCall(_, _, inner, call) => {
            innermost_position(inner).or_else(*call)
        }
        other => other.position(),
    }
}

fn thrown_in_words(thrown: &Dynamic) -> String {
    if thrown.is_string() || thrown.is_int() || thrown.is_float() {
        thrown.to_string()
    } else {
        kind(thrown.type_name()).to_owned()
    }
}

/// Rhai tells of a call as `name (i64, f64)`.
fn no_such_function(call: &str) -> String {
    let (name, types): (&str, &str) = call.split_once(" (").unwrap_or((call, ")"));
    let types: &str = types.strip_suffix(')').unwrap_or(types);
    if types.is_empty() {
        return format!("there is no function `{name}` that takes nothing");
    }
    let kinds: Vec<&str> = types.split(", ").map(kind).collect();
    let is_function: bool = name.starts_with(|first: char| first.is_alphabetic() || first == '_');
    let what: &str = if is_function { "function" } else { "operator" };
    format!(
        "there is no {what} `{name}` that takes {}",
        kinds.join(" and ")
    )
}

/// One of Rhai's types in plain words.
pub(super) fn kind(type_name: &str) -> &str {
    match type_name {
        "i64" => "a whole number",
        "f64" => "a decimal number",
        "bool" => "true or false",
        "()" => "no value",
        "map" => "a record",
        "Fn" => "a function",
        "range" | "range=" => "a range",
        "char" => "a letter",
        name if name == "array" || name.ends_with("List") => "a list",
        name if name == "string" || name.contains("String") => "text",
        other => other,
    }
}

fn uncapitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(letters).collect()
}
