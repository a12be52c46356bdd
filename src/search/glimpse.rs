//! What a watcher is shown of a state.

/// A location that can be drawn, numbered as the problem sees fit.
pub type Place = u32;

/// Enough of a state to draw it: where the mover is, and where the pieces that it moves are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glimpse {
    pub place: Place,
    /// In a search's glimpses these are sorted, so that a trace can tell which one moved.
    pub pieces: Vec<Place>,
}

impl Glimpse {
    pub fn at(place: Place) -> Self {
        Self {
            place,
            pieces: Vec::new(),
        }
    }
}
