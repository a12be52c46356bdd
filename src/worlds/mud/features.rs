//! What a room holds besides exits and items: its terrain, its scenery and its people.

use serde::{Deserialize, Serialize};

use super::realm::{Direction, ItemId, is_default};
use crate::text::{one_line, printable};

/// What a room is drawn as. It has no effect on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    #[default]
    Indoors,
    Street,
    Field,
    Forest,
    Hills,
    Mountain,
    Water,
    Cave,
    Air,
}

impl Terrain {
    pub const ALL: [Terrain; 9] = {
        use Terrain::*;
        [
            Indoors, Street, Field, Forest, Hills, Mountain, Water, Cave, Air,
        ]
    };
}

/// Something to look at, which cannot be taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The words that it answers to, with spaces between. The first is its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: String,
    /// Set for what is seen by looking that way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dir: Option<Direction>,
    pub text: String,
}

impl Scenery {
    pub(super) fn clean(&mut self) {
        self.words = one_line(&self.words);
        self.text = printable(&self.text);
    }
}

/// Someone who stays in a room, to be talked to and perhaps traded with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
    /// The answer to `talk`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub says: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trade: Option<Trade>,
}

impl Person {
    pub(super) fn clean(&mut self) {
        self.name = one_line(&self.name);
        self.description = printable(&self.description);
        self.says = printable(&self.says);
        if let Some(trade) = &mut self.trade {
            trade.thanks = printable(&trade.thanks);
        }
    }
}

/// One item for another. It can be made once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trade {
    pub wants: ItemId,
    pub gives: ItemId,
    /// What the person says on trading, and to `talk` from then on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thanks: String,
}

/// The name of a part of the realm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub id: i64,
    pub name: String,
}
