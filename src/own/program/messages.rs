//! The lines of the protocol. Users' programs depend on them: fields may be added, never changed.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize};

use super::errors::{ProgramError, quoted};
use crate::search::Cost;
use crate::worlds::wumpus::Rules;
use crate::worlds::{Facts, StateId, WorldKind};

pub const PROTOCOL: u32 = 1;

#[derive(Serialize)]
pub struct SearchOpening {
    pub protocol: u32,
    pub world: WorldKind,
    pub level: Facts,
    pub start: State,
}

#[derive(Serialize)]
pub struct State {
    pub id: StateId,
    pub goal: bool,
    pub h: f32,
    pub view: Facts,
}

#[derive(Default, Serialize)]
pub struct Expansion {
    pub successors: Vec<Successor>,
}

#[derive(Serialize)]
pub struct Successor {
    pub action: String,
    pub cost: Cost,
    pub state: State,
}

#[derive(Serialize)]
pub struct CaveOpening {
    pub protocol: u32,
    pub world: WorldKind,
    pub rules: Rules,
    pub size: i32,
}

#[derive(Serialize)]
pub struct Felt {
    pub percepts: Vec<&'static str>,
}

/// A string that is left in its line where it can be, because a plan may have millions.
#[derive(Deserialize)]
pub struct Word<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// What a searching program can say.
pub enum Request<'a> {
    Expand(i64),
    Plan(Option<Vec<Word<'a>>>),
}

impl<'a> Request<'a> {
    pub fn read(line: &'a [u8]) -> Result<Self, ProgramError> {
        #[derive(Deserialize)]
        struct Fields<'a> {
            expand: Option<i64>,
            #[serde(borrow, default, deserialize_with = "even_if_null")]
            plan: Option<Option<Vec<Word<'a>>>>,
        }

        const DUE: &str = r#"{"expand": ID} or {"plan": [MOVE, …]}"#;
        let fields: Fields = read_object(line, DUE)?;
        match (fields.expand, fields.plan) {
            (Some(id), None) => Ok(Self::Expand(id)),
            (None, Some(plan)) => Ok(Self::Plan(plan)),
            _ => Err(not_in_protocol(line, DUE)),
        }
    }
}

/// What an exploring program says.
#[derive(Deserialize)]
pub struct Deed {
    pub action: String,
}

impl Deed {
    pub fn read(line: &[u8]) -> Result<Self, ProgramError> {
        read_object(line, r#"{"action": ACTION}"#)
    }
}

fn even_if_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(input).map(Some)
}

fn read_object<'a, T: Deserialize<'a>>(
    line: &'a [u8],
    due: &'static str,
) -> Result<T, ProgramError> {
    // Serde would take a list for the fields in their order.
    if !line.starts_with(b"{") {
        return Err(not_in_protocol(line, due));
    }
    serde_json::from_slice(line).map_err(|_| not_in_protocol(line, due))
}

fn not_in_protocol(line: &[u8], due: &'static str) -> ProgramError {
    let line: String = quoted(line);
    ProgramError::NotInProtocol { due, line }
}
