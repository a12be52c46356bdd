//! The rules by which a search takes its next node.

use super::Cost;

/// Which node of its frontier a search takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Oldest,
    Newest,
    /// Of equals, the newest.
    Lowest(Priority),
    /// The newest, in a pass that cuts off each node whose g + h is over the limit.
    Within {
        limit: f64,
    },
    /// The oldest of one end, a whole layer at a time.
    Layers,
    /// Whichever is asked for from outside, by a rule that is not known. It may be one that was
    /// taken before.
    Asked,
}

/// What the frontier is ordered by, lowest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    /// g. Finds a cheapest plan.
    Cost,
    /// h.
    Estimate,
    /// g + h. Finds a cheapest plan if h never overestimates.
    Sum,
    /// g + weight × h.
    Weighted(f32),
}

impl Priority {
    /// In 64 bits, because 32 cannot tell apart two long ways whose costs differ by 1.
    pub fn of(self, g: Cost, h: f32) -> f64 {
        let (g, h): (f64, f64) = (g.into(), h.into());
        match self {
            Priority::Cost => g,
            Priority::Estimate => h,
            Priority::Sum => g + h,
            Priority::Weighted(weight) => g + f64::from(weight) * h,
        }
    }
}
