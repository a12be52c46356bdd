//! What Suggest needs of a world.

use super::demand::Demand;
use crate::search::{Meter, Place};
use crate::worlds::{Agent, Design};

/// No more edits of one kind are tried, so that a huge level has a list of bounded size.
pub const MOST_OF_A_KIND: usize = 2000;

/// A world that has small edits, and a measure of what a level demands of its player.
pub trait Improvable: Design {
    type Edit: Copy + Send + Sync;

    /// A level demands what the easiest of these agents' plans does. The last one gives the par.
    const SOLVERS: &[Agent] = &[Agent::Auto];
    /// The agent for a level on which they cannot finish.
    const STRONG_SOLVER: Option<Agent> = None;

    /// One list for each kind of edit, the promising ones first. `path` holds the places of the
    /// solution, or only the start if there is none.
    fn small_edits(&self, path: &[Place]) -> Vec<Vec<Self::Edit>>;
    /// `None` if the edit would spoil something of the designer's.
    fn with_edit(&self, edit: Self::Edit) -> Option<Self>;
    /// The edit in words, and where it is.
    fn describe_edit(&self, edit: Self::Edit) -> (String, Vec<Place>);
    /// `plan` wins the level. `None` if the meter runs out.
    fn demand(&self, plan: &[Self::Action], meter: &Meter) -> Option<Demand>;
}

/// The list of one kind of edit.
pub fn kind<E>(edits: impl Iterator<Item = E>) -> Vec<E> {
    edits.take(MOST_OF_A_KIND).collect()
}

/// Each of `things` with the first site, then each with the second, and so on.
pub fn pairs<'a, T: Copy, S: Copy>(
    things: &'a [T],
    sites: &'a [S],
) -> impl Iterator<Item = (T, S)> {
    let at = |site: S| things.iter().map(move |&thing| (thing, site));
    sites.iter().copied().flat_map(at)
}
