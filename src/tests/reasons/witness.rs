//! A watcher who shares no code with the trace, and does not listen to what a search says of its
//! own order.

use crate::search::{Cost, DeadEnd, End, Glimpse, Observer, Order, Place, RecordId};

pub struct Node {
    pub parent: Option<RecordId>,
    pub place: Place,
    pub end: End,
    pub g: Cost,
    pub h: f32,
    pub is_kept: bool,
}

pub struct Step {
    pub taken: RecordId,
    pub others: Vec<RecordId>,
    pub pass: usize,
    /// How many nodes its pass had cut off.
    pub cut_before: usize,
}

pub struct Pass {
    pub first: RecordId,
    /// The f of each node that it cut off.
    pub cut: Vec<f64>,
}

#[derive(Default)]
pub struct Witness {
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    pub passes: Vec<Pass>,
    waiting: Vec<RecordId>,
    end: End,
}

impl Observer for Witness {
    type Tag = RecordId;

    fn began(&mut self, _: Order, _: usize) {
        self.waiting.clear();
        self.passes.push(Pass {
            first: self.nodes.len() as RecordId,
            cut: Vec::new(),
        });
    }

    fn generated(
        &mut self,
        parent: Option<RecordId>,
        g: Cost,
        h: Result<f32, DeadEnd>,
        glimpse: impl FnOnce() -> Glimpse,
    ) -> RecordId {
        let id = self.nodes.len() as RecordId;
        self.nodes.push(Node {
            parent,
            place: glimpse().place,
            end: self.end,
            g,
            h: h.unwrap_or(0.0),
            is_kept: h.is_ok(),
        });
        self.waiting.extend(h.ok().map(|_| id));
        id
    }

    fn cut_off(&mut self, parent: RecordId, g: Cost, h: f32, glimpse: impl FnOnce() -> Glimpse) {
        self.generated(Some(parent), g, Err("cut off"), glimpse);
        self.passes
            .last_mut()
            .unwrap()
            .cut
            .push(f64::from(g) + f64::from(h));
    }

    fn expanded(&mut self, taken: RecordId, _: Cost, _: usize, _: impl FnOnce() -> Glimpse) {
        assert!(self.waiting.contains(&taken));
        self.waiting.retain(|&id| id != taken);
        let pass = self.passes.len() - 1;
        self.steps.push(Step {
            taken,
            others: self.waiting.clone(),
            pass,
            cut_before: self.passes[pass].cut.len(),
        });
    }

    fn superseded(&mut self, node: RecordId) {
        self.waiting.retain(|&id| id != node);
    }

    fn turned_to(&mut self, end: End) {
        self.end = end;
    }
}
