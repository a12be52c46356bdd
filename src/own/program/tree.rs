//! The search tree that a program's requests imply: the cheapest known way to each state.

use crate::search::{Cost, Meter, Observer, Stop};
use crate::worlds::{Space, StateId};

#[derive(Clone, Copy)]
struct Node<Tag> {
    g: Cost,
    h: f32,
    is_waiting: bool,
    tag: Tag,
}

/// Holds every state that the program has been sent, by its id.
pub struct Tree<'a, O: Observer> {
    observer: &'a mut O,
    nodes: Vec<Option<Node<O::Tag>>>,
    /// A state has several nodes if cheaper ways to it were found.
    made: usize,
    frontier: usize,
}

impl<'a, O: Observer> Tree<'a, O> {
    pub fn new<A>(space: &dyn Space<A>, observer: &'a mut O, root: StateId, h: f32) -> Self {
        let tag: O::Tag = observer.generated(None, 0, Ok(h), || space.glimpse(root));
        let mut tree: Self = Self {
            observer,
            nodes: Vec::new(),
            made: 0,
            frontier: 0,
        };
        tree.put(root, 0, h, tag);
        tree
    }

    fn node(&self, state: StateId) -> Option<Node<O::Tag>> {
        *self.nodes.get(state as usize)?
    }

    fn put(&mut self, state: StateId, g: Cost, h: f32, tag: O::Tag) {
        let index: usize = state as usize;
        self.nodes.resize(self.nodes.len().max(index + 1), None);
        self.nodes[index] = Some(Node {
            g,
            h,
            is_waiting: true,
            tag,
        });
        self.made += 1;
        self.frontier += 1;
    }

    /// `None` for a state that has not been sent.
    pub fn estimate(&self, state: StateId) -> Option<f32> {
        self.node(state).map(|node| node.h)
    }

    /// Counts an expansion. One that is repeated counts again, and adds nothing to the tree.
    pub fn expand<A>(
        &mut self,
        space: &dyn Space<A>,
        state: StateId,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Some(Some(node)) = self.nodes.get_mut(state as usize) else {
            return Ok(());
        };
        let others: usize = self.frontier - usize::from(node.is_waiting);
        node.is_waiting = false;
        self.frontier = others;
        self.observer
            .expanded(node.tag, node.g, others + 1, || space.glimpse(state));
        meter.hold(self.made);
        meter.count(1, others + 1, || {
            size_of_val(self.nodes.as_slice()) + space.bytes()
        })
    }

    /// Makes a node for a successor, unless a way to it is known that costs no more.
    pub fn reach<A>(
        &mut self,
        space: &dyn Space<A>,
        from: StateId,
        (state, cost): (StateId, Cost),
        h: f32,
    ) {
        let Some(parent) = self.node(from) else {
            return;
        };
        let g: Cost = parent.g.saturating_add(cost);
        if let Some(old) = self.node(state) {
            if old.g <= g {
                return;
            }
            self.frontier -= usize::from(old.is_waiting);
            self.observer.superseded(old.tag);
        }
        let glimpse = || space.glimpse_after(from, state);
        let tag: O::Tag = self.observer.generated(Some(parent.tag), g, Ok(h), glimpse);
        self.put(state, g, h, tag);
    }

    pub fn made(&self) -> usize {
        self.made
    }
}
