//! The list of worlds, a level of any one of them, and the ways from those to generic code.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fault, Puzzle};

/// Calls a macro with the worlds' types before its other arguments. A new world is listed here.
macro_rules! every_world {
    ($then:ident!($($arguments:tt)*)) => {
        $then! { @[Sokoban Nario Mud Wumpus] $($arguments)* }
    };
}
pub(crate) use every_world;

/// What a world gets by being in the list.
pub trait Listed {
    const KIND: WorldKind;

    fn into_level(self: Arc<Self>) -> Level;
    fn of_level(level: &Level) -> Option<&Arc<Self>>;
}

macro_rules! declare {
    (@[$($name:ident)*]) => {
        /// Which world a level belongs to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum WorldKind {
            $($name),*
        }

        impl WorldKind {
            pub const ALL: [WorldKind; [$(WorldKind::$name),*].len()] = [$(WorldKind::$name),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(WorldKind::$name => super::$name::NAME),*
                }
            }
        }

        /// A level of any world.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Level {
            $($name(Arc<super::$name>)),*
        }

        impl Level {
            pub fn kind(&self) -> WorldKind {
                match self {
                    $(Level::$name(_) => WorldKind::$name),*
                }
            }
        }

        $(impl Listed for super::$name {
            const KIND: WorldKind = WorldKind::$name;

            fn into_level(self: Arc<Self>) -> Level {
                Level::$name(self)
            }

            fn of_level(level: &Level) -> Option<&Arc<Self>> {
                if let Level::$name(world) = level { Some(world) } else { None }
            }
        })*
    };
}
every_world!(declare!());

/// Runs generic code for a [`WorldKind`], with `$world` standing for its type.
macro_rules! with_kind {
    (@[$($name:ident)*] $kind:expr, $world:ident => $body:expr) => {
        match $kind {
            $($crate::worlds::WorldKind::$name => {
                type $world = $crate::worlds::$name;
                $body
            })*
        }
    };
    ($($arguments:tt)*) => {
        $crate::worlds::every_world!(with_kind!($($arguments)*))
    };
}
pub(crate) use with_kind;

/// Runs generic code on a [`Level`], with `$world` bound to an `Arc` of its own type.
macro_rules! with_world {
    (@[$($name:ident)*] $level:expr, $world:ident => $body:expr) => {
        match $level {
            $($crate::worlds::Level::$name($world) => $body),*
        }
    };
    ($($arguments:tt)*) => {
        $crate::worlds::every_world!(with_world!($($arguments)*))
    };
}
pub(crate) use with_world;

impl<W: Puzzle> From<W> for Level {
    fn from(world: W) -> Self {
        Arc::new(world).into_level()
    }
}

impl Level {
    pub fn faults(&self) -> Vec<Fault> {
        with_world!(self, world => world.faults())
    }

    pub fn key(&self) -> LevelKey {
        with_world!(self, world => LevelKey::of(&**world))
    }

    /// Whether the two have the same key, which takes long to work out for a large MUD.
    pub fn plays_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Level::Mud(one), Level::Mud(other)) => one.plays_like(other),
            _ => self.key() == other.key(),
        }
    }
}

/// Names a level by its content. Progress is filed under it, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey(u128);

impl LevelKey {
    pub fn of<W: Puzzle>(world: &W) -> Self {
        let hash = blake3::hash(format!("{}\n{}", W::NAME, world.canonical_text()).as_bytes());
        Self(u128::from_be_bytes(std::array::from_fn(|index| {
            hash.as_bytes()[index]
        })))
    }
}

impl std::fmt::Display for LevelKey {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}
