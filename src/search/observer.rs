//! What a search tells whoever is watching.

use std::any::Any;

use super::{Cost, DeadEnd, Glimpse, Order};

/// Where a search tree has its root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    #[default]
    Start,
    Goal,
}

/// Glimpses come as closures, so a search that nobody watches never builds one.
pub trait Observer {
    const IS_WATCHING: bool = true;

    /// The observer's own name for a node, which the search keeps for it.
    type Tag: Copy;

    /// A node joins the frontier or, with a dead end in place of its estimate, is pruned.
    fn generated(
        &mut self,
        parent: Option<Self::Tag>,
        g: Cost,
        h: Result<f32, DeadEnd>,
        glimpse: impl FnOnce() -> Glimpse,
    ) -> Self::Tag;
    fn expanded(
        &mut self,
        node: Self::Tag,
        g: Cost,
        frontier: usize,
        glimpse: impl FnOnce() -> Glimpse,
    );
    /// A node leaves the frontier unexpanded, because a cheaper way to its state or to the goal
    /// was found.
    fn superseded(&mut self, node: Self::Tag);
    /// The nodes that follow belong to the tree that grows from this end.
    fn turned_to(&mut self, _: End) {}
    /// A search begins afresh from a root, while it still holds `_kept` nodes of the last one.
    fn began(&mut self, _: Order, _kept: usize) {}
    /// A child is left out of this pass, because its g + h is over the limit.
    fn cut_off(&mut self, _parent: Self::Tag, _g: Cost, _h: f32, _: impl FnOnce() -> Glimpse) {}
    /// The last expansion has given a plan of this cost.
    fn reached_goal(&mut self, _: Cost) {}
    /// A search with a loop of its own has more to tell than nodes, in terms of its own world.
    fn set_aside(&mut self, _: impl Any + Send + Sync) {}
}

/// The observer for a search that nobody watches. It compiles to nothing.
pub struct Unobserved;

impl Observer for Unobserved {
    const IS_WATCHING: bool = false;

    type Tag = ();

    fn generated(
        &mut self,
        _: Option<()>,
        _: Cost,
        _: Result<f32, DeadEnd>,
        _: impl FnOnce() -> Glimpse,
    ) {
    }
    fn expanded(&mut self, (): (), _: Cost, _: usize, _: impl FnOnce() -> Glimpse) {}
    fn superseded(&mut self, (): ()) {}
}
