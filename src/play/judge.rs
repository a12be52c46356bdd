//! The solver at the designer's elbow.

use std::sync::Arc;

use super::Job;
use crate::search::Budget;
use crate::worlds::{Design, Fault, Verdict};

const SECONDS_A_JUDGE: u64 = 8;

/// The findings on one version of a level. Dropping it cancels the search.
pub struct Judge<W: Design> {
    pub world: Arc<W>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    pub verdict: Verdict<W::Action>,
    hearings: usize,
    hearing: Option<Job<Findings<W>>>,
}

/// Warnings, and a verdict.
type Findings<W> = (Vec<Fault>, Verdict<<W as crate::worlds::Puzzle>::Action>);

impl<W: Design> Judge<W> {
    pub fn new(world: Arc<W>) -> Self {
        let mut judge = Self {
            faults: world.faults(),
            world,
            warnings: Vec::new(),
            verdict: Verdict::Unknown,
            hearings: 0,
            hearing: None,
        };
        judge.hear();
        judge
    }

    pub fn is_thinking(&self) -> bool {
        self.hearing.is_some()
    }

    fn hear(&mut self) {
        let Some(&agent) = W::JUDGES.get(self.hearings) else {
            return;
        };
        let (world, is_playable) = (
            self.world.clone(),
            self.faults.is_empty() && self.world.has_goal(),
        );
        self.hearings += 1;
        self.hearing = Some(Job::start(
            Budget::interactive(SECONDS_A_JUDGE),
            move |budget| {
                (
                    world.warnings(),
                    if is_playable {
                        world.judge(agent, budget)
                    } else {
                        Verdict::Unknown
                    },
                )
            },
        ));
    }

    /// True if there is a new verdict.
    pub fn poll(&mut self) -> bool {
        let Some((warnings, verdict)) = Job::collect(&mut self.hearing) else {
            return false;
        };
        self.warnings = warnings;
        match (verdict, &mut self.verdict) {
            // Too much for the search that would prove its par: that makes it hard.
            (Verdict::Unknown, Verdict::Solvable { difficulty, .. }) => {
                *difficulty = crate::worlds::Difficulty::Hard
            }
            (verdict, held) => *held = verdict,
        }
        if matches!(
            self.verdict,
            Verdict::Solvable {
                is_optimal: false,
                ..
            }
        ) {
            self.hear();
        }
        true
    }
}
