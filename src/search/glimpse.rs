//! What a watcher is shown of a state.

/// A location that can be drawn, numbered as the problem sees fit.
pub type Place = u32;

/// Enough of a state to draw it and to tell it. Beside its parent's, it also tells the move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glimpse {
    pub place: Place,
    /// In a search's glimpses these are sorted, so that a trace can tell which one moved.
    pub pieces: Vec<Place>,
    pub detail: Detail,
}

/// What there is to a state beyond where things stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Nothing,
    /// The mover's way, in quarter turns clockwise from up, and whether it has just moved a piece.
    Facing { quarters: u8, has_hold: bool },
    /// A bit for each task that is still to do, and for each thing that is used up.
    Progress { to_do: u16, used_up: u32 },
    /// The ids of the items that matter and are carried, sorted.
    Carrying(Box<[i32]>),
}

impl Glimpse {
    pub fn at(place: Place) -> Self {
        Self {
            place,
            ..Self::default()
        }
    }

    #[must_use]
    pub fn with(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn carried(&self) -> &[i32] {
        match &self.detail {
            Detail::Carrying(items) => items,
            _ => &[],
        }
    }

    /// What is still to do, and what is used up.
    pub fn progress(&self) -> (u16, u32) {
        match self.detail {
            Detail::Progress { to_do, used_up } => (to_do, used_up),
            _ => (0, 0),
        }
    }

    /// From where and to where a piece has gone since `before`.
    pub fn moved_since(&self, before: &Glimpse) -> Option<[Place; 2]> {
        let only_in = |one: &Glimpse, other: &Glimpse| {
            let mut pieces = one.pieces.iter().copied();
            pieces.find(|place| other.pieces.binary_search(place).is_err())
        };
        Some([only_in(before, self)?, only_in(self, before)?])
    }

    /// What it holds outside itself.
    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.pieces.as_slice()) + size_of_val(self.carried())
    }
}
