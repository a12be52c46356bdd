//! How deep IDA* has got.

use crate::search::{Pass, Trace, Turn};

/// A pass of IDA*, after one of its steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Depth {
    /// From 1.
    pub pass: usize,
    pub limit: f64,
    /// How many nodes it has cut off so far. A sampled trace does not know.
    pub cut_offs: Option<u32>,
    /// The limit that the next pass would have, if no lower f were cut off.
    pub next_limit: Option<f64>,
}

impl Depth {
    /// `None` for any other search.
    pub fn at(trace: &Trace, step: u64) -> Option<Self> {
        let pass: &Pass = trace.pass(step)?;
        let limit: f64 = pass.limit_at(step)?;
        let turn: Option<&Turn> = trace.turn(step);
        let next: Option<&Pass> = trace.passes().get(trace.pass_index(step) + 1);
        let stride = || Some(next?.limit()? - pass.least_cut_off?.ceil());
        let stride: f64 = stride().filter(|_| leads_on(pass)).unwrap_or(0.0);
        // A pass that has found a plan is the last.
        let least: Option<f64> = turn
            .and_then(|turn| turn.least_cut_off)
            .filter(|_| pass.best_before(step + 1).is_none());
        Some(Self {
            pass: earlier_passes(trace, step).count() + 1,
            limit,
            cut_offs: turn.map(|turn| turn.cut_offs).or((step == 0).then_some(0)),
            next_limit: least.map(|least| least.ceil() + stride),
        })
    }
}

/// The passes of the same search before that of `step`, the latest first.
pub(super) fn earlier_passes(trace: &Trace, step: u64) -> impl Iterator<Item = &Pass> {
    let earlier: &[Pass] = &trace.passes()[..trace.pass_index(step)];
    earlier.iter().rev().take_while(|pass| leads_on(pass))
}

/// A pass that found a plan, or cut nothing off, was the last of its search.
fn leads_on(pass: &Pass) -> bool {
    pass.goals.is_empty() && pass.least_cut_off.is_some()
}
