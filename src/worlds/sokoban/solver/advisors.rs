//! Advisors. Each proposes the one move that best serves its own concern; that move weighs nothing,
//! and any other weighs one.

use super::guide::Appraisal;

/// What the advisors see of a position.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub appraisal: Appraisal,
    /// The parts that the boxes cut the floor into.
    pub regions: u16,
    /// Boxes in doorways and corridors.
    pub blocked: u16,
    pub heat: u32,
    /// The squares that the keeper can reach.
    pub area: u16,
}

/// Higher is better. An advisor is silent about a move that is no gain to it.
type Advisor = fn(before: &Outlook, after: &Outlook) -> i64;

pub const ADVISORS: [Advisor; 7] = [
    |before, after| gain(after.appraisal.packed, before.appraisal.packed).min(1),
    |before, after| gain(before.regions, after.regions) * keeps_packed(before, after),
    |before, after| gain(before.blocked, after.blocked) * is_harmless(before, after),
    |before, after| {
        gain(before.appraisal.misplaced, after.appraisal.misplaced)
            * keeps_packed(before, after)
            * i64::from(after.regions <= before.regions + 1)
    },
    |before, after| gain(before.heat, after.heat).min(1) * is_harmless(before, after),
    |before, after| (gain(after.area, before.area) - 1) * keeps_packed(before, after),
    |before, after| {
        gain(before.appraisal.distance, after.appraisal.distance).min(1)
            * is_harmless(before, after)
            * i64::from(after.blocked <= before.blocked && after.heat <= before.heat)
    },
];

fn gain(more: impl Into<i64>, less: impl Into<i64>) -> i64 {
    (more.into() - less.into()).max(0)
}

fn keeps_packed(before: &Outlook, after: &Outlook) -> i64 {
    i64::from(after.appraisal.packed >= before.appraisal.packed)
}

fn is_harmless(before: &Outlook, after: &Outlook) -> i64 {
    keeps_packed(before, after)
        * i64::from(
            after.regions <= before.regions
                && after.appraisal.misplaced <= before.appraisal.misplaced,
        )
}
