//! Who has control of an attempt: the player, or an agent that searches, shows its search and plays.

use std::sync::Arc;

use super::{Attempt, Job, Mover, Replay};
use crate::search::{Budget, Stop, Trace};
use crate::worlds::{Agent, AgentReport, Choice, Ending, MoveError, Outcome, Puzzle};

const SEARCH_SECONDS: u64 = 60;
const MOVES_A_SECOND: f32 = 6.0;
const WALKING_MOVES_A_SECOND: f32 = 22.0;
/// The plan is left to be seen for this many moves' time before it is played.
const PLAN_PAUSE: f32 = 2.5;

/// A finished search.
pub struct Finding<W: Puzzle> {
    pub choice: Choice,
    pub report: AgentReport<W::Action>,
    pub trace: Trace,
    /// How many moves had been made when it began.
    pub from: usize,
    /// The fewest moves, if an overestimate made the agent miss them.
    pub missed: Option<usize>,
}

impl<W: Puzzle> Finding<W> {
    /// The agent that really searched.
    pub fn agent(&self) -> Agent {
        if self.choice.agent == Agent::Auto {
            W::AUTO_AGENT
        } else {
            self.choice.agent
        }
    }

    pub fn of(world: &W, state: &W::State, choice: Choice, budget: &Budget) -> Self {
        let mut trace = Trace::default();
        let report = world.solve(state, choice, budget, &mut trace);
        let is_misled = report.is_solved()
            && matches!(choice.agent, Agent::Astar | Agent::Idastar)
            && !choice.heuristic.never_overestimates();
        let shortest = is_misled.then(|| {
            world.solve(
                state,
                Choice::of::<W>(Agent::Astar),
                budget,
                &mut crate::search::Unobserved,
            )
        });
        let missed = shortest
            .filter(AgentReport::is_solved)
            .map(|best| best.plan.len())
            .filter(|&fewest| fewest < report.plan.len());
        Self {
            choice,
            report,
            trace: if budget.is_cancelled() {
                Trace::default()
            } else {
                trace.finish()
            },
            from: 0,
            missed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Hand,
    Searching,
    /// The search is being shown, before its plan plays.
    Replaying,
    Playing,
    /// Moves that the player asked for all at once, as by a click, are being made.
    Walking,
}

pub struct Session<W: Puzzle> {
    attempt: Attempt<W>,
    pub choice: Choice,
    pub speed: f32,
    pub shows_search: bool,
    pub finding: Option<Finding<W>>,
    pub replay: Replay,
    phase: Phase,
    search: Option<Job<Finding<W>>>,
    pub searched_for: std::time::Duration,
    /// Moves that are due.
    clock: f32,
    /// Counts the changes to the timeline or the cursor.
    revision: u64,
    is_win_new: bool,
}

impl<W: Puzzle> Session<W> {
    pub fn new(attempt: Attempt<W>, choice: Choice) -> Self {
        let (finding, replay, search, phase) = (None, Replay::default(), None, Phase::Hand);
        Self {
            attempt,
            choice,
            speed: 1.0,
            shows_search: true,
            finding,
            replay,
            phase,
            search,
            searched_for: Default::default(),
            clock: 0.0,
            revision: 0,
            is_win_new: true,
        }
    }

    pub fn attempt(&self) -> &Attempt<W> {
        &self.attempt
    }

    pub fn world(&self) -> &Arc<W> {
        &self.attempt.world
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether anything will change without the player.
    pub fn is_busy(&self) -> bool {
        if self.phase == Phase::Replaying {
            self.replay.is_running
        } else {
            self.phase != Phase::Hand
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn search(&self) -> Option<&Budget> {
        self.search.as_ref().map(|job| &job.budget)
    }

    /// True once for each win, however often the timeline is scrubbed over it.
    pub fn take_win(&mut self) -> bool {
        self.attempt.ending() == Some(Ending::Won) && std::mem::take(&mut self.is_win_new)
    }

    /// Stops the agent, and finishes any walk so that what comes next follows it.
    pub fn take_control(&mut self) {
        match std::mem::replace(&mut self.phase, Phase::Hand) {
            Phase::Walking => self.attempt.seek(usize::MAX),
            Phase::Replaying => self.replay.seek(u64::MAX),
            _ => {}
        }
        self.search = None;
        self.revision += 1;
    }

    /// Moves along the timeline, which keeps the plan and its search.
    pub fn scrub(&mut self, to: impl FnOnce(&mut Attempt<W>)) {
        self.take_control();
        let length = self.attempt.timeline().len();
        to(&mut self.attempt);
        if length != self.attempt.timeline().len()
            || self
                .finding
                .as_ref()
                .is_some_and(|found| found.report.plan.is_empty())
        {
            self.finding = None;
        }
    }

    pub fn play(&mut self, action: W::Action) -> Result<(), MoveError> {
        self.lay(&[action], Mover::Hand)?;
        self.take_control();
        Ok(())
    }

    /// Puts moves on the timeline and starts to play them.
    pub fn lay(&mut self, plan: &[W::Action], mover: Mover) -> Result<(), MoveError> {
        self.take_control();
        self.attempt.lay_plan(plan, mover)?;
        (self.finding, self.is_win_new) = (None, true);
        (self.phase, self.clock) = if mover == Mover::Hand {
            (Phase::Walking, 1.0)
        } else {
            (Phase::Playing, -PLAN_PAUSE)
        };
        Ok(())
    }

    /// Whether the moves ahead are a plan that Space would go on with.
    pub fn has_plan(&self) -> bool {
        let is_current =
            |found: &Finding<W>| found.choice == self.choice && found.from <= self.attempt.cursor();
        self.attempt
            .ahead()
            .first()
            .is_some_and(|next| next.mover == Mover::Recording)
            || (!self.attempt.ahead().is_empty() && self.finding.as_ref().is_some_and(is_current))
    }

    /// What Space does: starts, cancels, pauses or resumes.
    pub fn hand_over(&mut self) {
        match self.phase {
            Phase::Searching => self.search.iter().for_each(|job| job.budget.cancel()),
            Phase::Replaying if self.replay.is_finished() => self.after_replay(),
            Phase::Replaying => self.replay.is_running ^= true,
            Phase::Playing => self.phase = Phase::Hand,
            Phase::Hand if self.has_plan() => self.resume(),
            Phase::Hand | Phase::Walking => self.start_search(),
        }
    }

    /// Plays whatever lies ahead.
    fn resume(&mut self) {
        self.replay.seek(u64::MAX);
        (self.phase, self.clock, self.search) = (Phase::Playing, 1.0, None);
    }

    /// Goes back to where the search began, to look at one of its steps.
    pub fn revisit_search(&mut self, step: u64) {
        if let Some(found) = &self.finding {
            self.attempt.seek(found.from);
            self.replay.seek(step);
            (self.phase, self.revision) = (Phase::Replaying, self.revision + 1);
        }
    }

    fn start_search(&mut self) {
        self.take_control();
        if self.attempt.ending().is_some() || !self.world().has_goal() {
            return;
        }
        let (world, state, choice, from) = (
            self.world().clone(),
            self.attempt.state().clone(),
            self.choice,
            self.attempt.cursor(),
        );
        self.search = Some(Job::start(
            Budget::interactive(SEARCH_SECONDS),
            move |budget| {
                let mut found = Finding::of(&*world, &state, choice, budget);
                if choice.agent == Agent::Auto && found.report.is_solved() {
                    found.report.plan = world.tidy(&state, found.report.plan, budget);
                }
                Finding { from, ..found }
            },
        ));
        (self.phase, self.finding, self.searched_for) =
            (Phase::Searching, None, Default::default());
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Some(found) = Job::collect(&mut self.search) {
            self.receive(found);
        }
        let rate = match self.phase {
            Phase::Replaying if self.replay.is_running => {
                self.replay.advance(seconds);
                if self.replay.is_finished() {
                    self.after_replay();
                }
                return;
            }
            Phase::Searching => {
                return self.searched_for += std::time::Duration::from_secs_f32(seconds);
            }
            Phase::Replaying => return,
            Phase::Playing => MOVES_A_SECOND * self.speed,
            Phase::Walking => WALKING_MOVES_A_SECOND.max(self.attempt.ahead().len() as f32),
            Phase::Hand => return,
        };
        self.clock += seconds * rate;
        if self.clock >= 1.0 {
            self.attempt
                .seek(self.attempt.cursor() + self.clock as usize);
            (self.clock, self.revision) = (self.clock.fract(), self.revision + 1);
        }
        if self.attempt.ahead().is_empty() {
            self.phase = Phase::Hand;
        }
    }

    /// Ends the replay, and plays the plan if there is one.
    pub fn after_replay(&mut self) {
        self.replay.seek(u64::MAX);
        let has_plan = self
            .finding
            .as_ref()
            .is_some_and(|found| !found.report.plan.is_empty());
        (self.phase, self.clock) = (
            if has_plan {
                Phase::Playing
            } else {
                Phase::Hand
            },
            -PLAN_PAUSE,
        );
    }

    fn receive(&mut self, found: Finding<W>) {
        if !found.report.plan.is_empty() {
            self.lay(&found.report.plan, Mover::Agent(found.choice.agent))
                .expect("an agent's plan is legal from where it began");
        }
        let is_worth_showing = self.shows_search
            && found.trace.steps() > 0
            && found.report.status != Outcome::GaveUp(Stop::Cancelled);
        self.replay.start(found.trace.steps());
        (self.finding, self.phase) = (Some(found), Phase::Replaying);
        if !is_worth_showing {
            self.after_replay();
        }
    }
}
