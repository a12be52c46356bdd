//! The search tree: node store, seen set and parent links in one.

use super::{Cost, DeadEnd, IdTable, Meter, Moves, Observer, Problem, Stop};

/// An expansion that gives fewer moves than this is a small one.
pub const MANY_MOVES: usize = 8;

/// A node's index in its tree. The root is 0.
pub type NodeId = u32;

/// A state, and how the search came to it.
pub struct Node<P: Problem, O: Observer> {
    pub state: P::State,
    pub g: Cost,
    parent: NodeId,
    action: Option<P::Action>,
    /// A cheaper node for the same state has taken this one's place.
    pub superseded: bool,
    tag: O::Tag,
}

enum Seen {
    /// Holds id + 1, so that the array starts as untouched zero pages.
    Numbered(Vec<NodeId>),
    Hashed(IdTable),
}

/// Every node of one search tree, found by id or by state.
pub struct Nodes<P: Problem, O: Observer> {
    list: Vec<Node<P, O>>,
    seen: Seen,
    superseded: usize,
    /// The memory of another tree that the same search holds.
    pub bytes_beside: usize,
    /// The nodes of that tree.
    pub nodes_beside: usize,
}

impl<P: Problem, O: Observer> Nodes<P, O> {
    /// A tree whose node 0 is `root`.
    pub fn new(problem: &P, observer: &mut O, root: P::State, h: f32) -> Self {
        let seen = match problem.state_count() {
            Some(count) => Seen::Numbered(vec![0; count]),
            None => Seen::Hashed(IdTable::default()),
        };
        let mut nodes = Self {
            list: Vec::new(),
            seen,
            superseded: 0,
            bytes_beside: 0,
            nodes_beside: 0,
        };
        let tag = observer.generated(None, 0, Ok(h), || problem.glimpse(root));
        nodes.push(
            problem,
            Node {
                state: root,
                g: 0,
                parent: 0,
                action: None,
                superseded: false,
                tag,
            },
        );
        nodes
    }

    #[inline]
    pub fn find(&self, problem: &P, state: P::State) -> Option<NodeId> {
        match &self.seen {
            Seen::Numbered(ids) => ids[problem.number(state)].checked_sub(1),
            Seen::Hashed(ids) => ids.find(state, |id| self[id].state == state),
        }
    }

    #[inline]
    fn push(&mut self, problem: &P, node: Node<P, O>) -> NodeId {
        let id: NodeId = self.list.len() as NodeId;
        let list: &[Node<P, O>] = &self.list;
        match &mut self.seen {
            Seen::Numbered(ids) => ids[problem.number(node.state)] = id + 1,
            Seen::Hashed(ids) => {
                ids.put(node.state, id, |id| list[id as usize].state == node.state)
            }
        }
        self.list.push(node);
        id
    }

    /// Adds the child that a move gives, unless `h` or the problem says that it is a dead end.
    #[inline]
    pub fn add(
        &mut self,
        problem: &P,
        observer: &mut O,
        parent: NodeId,
        (action, state, cost): (P::Action, P::State, Cost),
        h: Result<f32, DeadEnd>,
    ) -> Option<NodeId> {
        let g = self[parent].g.saturating_add(cost);
        let h = problem.dead_end(state).map_or(h, Err);
        let tag = observer.generated(Some(self[parent].tag), g, h, || {
            problem.glimpse_after(self[parent].state, state)
        });
        h.ok()?;
        Some(self.push(
            problem,
            Node {
                state,
                g,
                parent,
                action: Some(action),
                superseded: false,
                tag,
            },
        ))
    }

    pub fn supersede(&mut self, observer: &mut O, id: NodeId) {
        self.list[id as usize].superseded = true;
        self.superseded += 1;
        observer.superseded(self[id].tag);
    }

    /// Reports that a node leaves the frontier unexpanded.
    pub fn discard(&self, observer: &mut O, id: NodeId) {
        observer.superseded(self[id].tag);
    }

    /// Reports a child that is over the limit of this pass. It is not kept.
    #[inline]
    pub fn cut_off(
        &self,
        problem: &P,
        observer: &mut O,
        parent: NodeId,
        (state, g): (P::State, Cost),
        h: f32,
    ) {
        let parent: &Node<P, O> = &self[parent];
        observer.cut_off(parent.tag, g, h, || {
            problem.glimpse_after(parent.state, state)
        });
    }

    /// Reports that a node was taken from the frontier, and charges the budget for it.
    #[inline]
    pub fn visit(
        &self,
        problem: &P,
        observer: &mut O,
        meter: &mut Meter,
        id: NodeId,
        frontier: usize,
    ) -> Result<(), Stop> {
        let node = &self[id];
        observer.expanded(node.tag, node.g, frontier, || problem.glimpse(node.state));
        meter.hold(self.held());
        meter.count(P::CHECK_EVERY, frontier, || {
            self.bytes() + self.bytes_beside + problem.bytes() + frontier * 16
        })
    }

    /// Lists the moves out of a node, and charges the budget for the work.
    #[inline]
    pub fn expand(&self, problem: &mut P, meter: &mut Meter, id: NodeId, moves: &mut Moves<P>) {
        moves.clear();
        problem.successors(self[id].state, moves);
        meter.charge(moves.len() / MANY_MOVES + problem.extra_work());
    }

    /// How many nodes there are. A state has several if cheaper ways to it were found.
    pub fn made(&self) -> usize {
        self.list.len()
    }

    /// How many nodes the search has in memory, waiting or not.
    #[inline]
    pub fn held(&self) -> usize {
        self.list.len() + self.nodes_beside
    }

    pub fn states(&self) -> usize {
        self.list.len() - self.superseded
    }

    /// The actions from the root to a node.
    pub fn plan(&self, mut id: NodeId) -> Vec<P::Action> {
        let mut plan = Vec::new();
        while let Some(action) = self[id].action {
            plan.push(action);
            id = self[id].parent;
        }
        plan.reverse();
        plan
    }

    pub fn bytes(&self) -> usize {
        let seen: usize = match &self.seen {
            Seen::Numbered(ids) => size_of_val(ids.as_slice()),
            Seen::Hashed(ids) => ids.bytes(),
        };
        size_of_val(self.list.as_slice()) + seen
    }
}

impl<P: Problem, O: Observer> std::ops::Index<NodeId> for Nodes<P, O> {
    type Output = Node<P, O>;

    fn index(&self, id: NodeId) -> &Node<P, O> {
        &self.list[id as usize]
    }
}
