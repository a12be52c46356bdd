//! The kinds of square that a plain tower lacks.

use super::Tile;

/// In the order in which the generator lays them: lanterns and chutes make the route that ledges
/// and brambles then spoil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Special {
    Lanterns,
    Chutes,
    Ledges,
    Brambles,
}

impl Special {
    pub const ALL: [Special; 4] = [
        Special::Lanterns,
        Special::Chutes,
        Special::Ledges,
        Special::Brambles,
    ];

    pub fn word(self) -> &'static str {
        ["lanterns", "chutes", "ledges", "brambles"][self as usize]
    }

    pub fn tile(self) -> Tile {
        [Tile::Lantern, Tile::Chute, Tile::Ledge, Tile::Brambles][self as usize]
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Specials([bool; Special::ALL.len()]);

impl Specials {
    pub fn has(self, kind: Special) -> bool {
        self.0[kind as usize]
    }

    pub fn set(&mut self, kind: Special, is_in: bool) {
        self.0[kind as usize] = is_in;
    }

    pub fn each(self) -> impl Iterator<Item = Special> {
        Special::ALL.into_iter().filter(move |&kind| self.has(kind))
    }
}

impl FromIterator<Special> for Specials {
    fn from_iter<I: IntoIterator<Item = Special>>(kinds: I) -> Self {
        let mut set: Specials = Specials::default();
        for kind in kinds {
            set.set(kind, true);
        }
        set
    }
}
