//! What a level demands of its player, as counts of the things that make one think.

use crate::text::counted;

/// One sort of thing that a player has to see or work out.
#[derive(Debug)]
pub struct Hurdle {
    pub weight: f64,
    pub one: &'static str,
    pub many: &'static str,
}

impl Hurdle {
    pub const fn new(weight: f64, one: &'static str, many: &'static str) -> Self {
        Self { weight, one, many }
    }

    /// Each repeat is worth less than the last, so a mix of hurdles beats a heap of one.
    fn points(&self, count: usize) -> f64 {
        self.weight * (count as f64).sqrt()
    }
}

/// All levels of a world list the same hurdles in the same order.
#[derive(Debug)]
pub struct Demand {
    pub hurdles: Vec<(Hurdle, usize)>,
    /// How much there is of the level. It is never 0.
    pub size: usize,
}

impl Demand {
    pub fn points(&self) -> f64 {
        let each = self.hurdles.iter();
        each.map(|(hurdle, count)| hurdle.points(*count)).sum()
    }

    /// What levels are ranked by.
    pub fn score(&self) -> f64 {
        self.points() / self.size as f64
    }

    /// A level that is only smaller is no better.
    pub fn is_above(&self, before: &Demand) -> bool {
        self.points() > before.points() && self.score() > before.score()
    }

    /// The two greatest gains, such as "2 more wrong turns, 1 more trap".
    pub fn gain_over(&self, before: &Demand) -> String {
        let mut gains: Vec<(f64, String)> = Vec::new();
        for ((hurdle, now), (_, then)) in self.hurdles.iter().zip(&before.hurdles) {
            if now > then {
                let one: String = format!("more {}", hurdle.one);
                let many: String = format!("more {}", hurdle.many);
                let points: f64 = hurdle.points(*now) - hurdle.points(*then);
                gains.push((points, counted(now - then, &one, &many)));
            }
        }
        gains.sort_by(|one, other| other.0.total_cmp(&one.0));
        let words: Vec<String> = gains.into_iter().take(2).map(|gain| gain.1).collect();
        words.join(", ")
    }
}
