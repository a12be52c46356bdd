//! Handing a level over, taking it back, and moving along its timeline.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::level::{Announced, ChosenAgent, Controller, Found, Played, SearchReplay, Timeline};
use super::replay::ReplayOrder;
use super::run::{FileChanged, ProgramRun, RunParts};
use super::withheld::Withheld;
use crate::game::frame::{Leave, Turn};
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::Gesture;
use crate::game::tasks::Task;
use crate::own::Entrant;
use crate::play::{Attempt, Mover};
use crate::worlds::{Agent, Insight, Puzzle};

pub fn plugin(app: &mut App) {
    app.add_message::<Steer>();
}

pub fn world_plugin<W: Insight>(app: &mut App) {
    app.add_systems(Turn, finish_walk::<W>.in_set(TurnStep::Begin));
    app.add_systems(Turn, steer::<W>.in_set(TurnStep::Apply));
    app.add_systems(Leave, stop_played::<W>);
}

/// An order for a level. It makes no new move: that is `MakeMoves`.
#[derive(Message, Clone)]
pub struct Steer(pub Entity, pub Order);

/// What a level can be told to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Starts, cancels, pauses or resumes the agent.
    HandOver,
    TakeControl,
    /// Runs the user's program afresh, from where its last run began.
    RunAgain,
    Choose(Entrant),
    Undo,
    Redo,
    Restart,
    /// Goes to the position after this many moves.
    Seek(usize),
    /// Goes to the end of a branch.
    ReturnTo(usize),
    /// Names a branch or, for `None`, the line in hand.
    NameBranch(Option<usize>, String),
    DeleteBranch(usize),
    DeleteSpareBranches,
    /// Goes back to where the last search began, to look at its steps.
    Replay(ReplayOrder),
    SkipReplay,
}

/// On a level whose last order was for one step, so that a decision is shown and not yet played.
#[derive(Component)]
pub struct Stepping;

/// The parts of a level that say who is moving it, and where it is.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Helm<W: Puzzle> {
    pub timeline: &'static mut Timeline<W>,
    pub controller: &'static mut Controller,
    pub replay: &'static mut SearchReplay,
    pub found: Option<&'static Found<W>>,
}

impl<W: Puzzle> HelmItem<'_, '_, W> {
    /// Stops the agent, and finishes any walk so that what comes next follows it.
    pub fn take_control(&mut self) {
        match *self.controller {
            Controller::Hand => return,
            Controller::Walking { .. } => self.timeline.seek(usize::MAX),
            Controller::Replaying => self.replay.seek(u64::MAX),
            Controller::Searching | Controller::Playing { .. } => {}
        }
        *self.controller = Controller::Hand;
    }

    /// Ends the replay, and plays the plan if there is one.
    pub fn skip_replay(&mut self) {
        self.replay.seek(u64::MAX);
        let has_plan: bool = self.found.is_some_and(|it| !it.report.plan.is_empty());
        *self.controller = if has_plan {
            Controller::PLAY_AFTER_PAUSE
        } else {
            Controller::Hand
        };
    }

    /// Moves along the timeline. Returns whether the last search still goes with it.
    fn scrub(&mut self, to: impl FnOnce(&mut Attempt<W>)) -> bool {
        self.take_control();
        let before: u64 = self.timeline.revision();
        to(&mut self.timeline);
        let has_plan: bool = self.found.is_some_and(|it| !it.report.plan.is_empty());
        has_plan && self.timeline.revision() == before
    }

    fn hand_over(&mut self, chosen: &Entrant, search: Option<&Task<Found<W>>>) {
        match (*self.controller, search) {
            // It still reports how far it got.
            (Controller::Searching, Some(task)) => task.work.cancel(),
            (Controller::Searching | Controller::Playing { .. }, _) => self.take_control(),
            (Controller::Replaying, _) if self.replay.is_finished() => self.skip_replay(),
            (Controller::Replaying, _) => ReplayOrder::PauseOrResume.apply(&mut self.replay),
            (Controller::Hand, _) if has_plan(&self.timeline, self.found, chosen) => {
                self.replay.seek(u64::MAX);
                *self.controller = Controller::PLAY_NOW;
            }
            (Controller::Hand | Controller::Walking { .. }, _) => {
                self.take_control();
                if self.timeline.ending().is_none() && self.timeline.world.has_goal() {
                    *self.controller = Controller::Searching;
                }
            }
        }
    }

    fn search_from(&mut self, moves: usize) {
        self.take_control();
        self.timeline.seek(moves);
        if self.timeline.ending().is_none() && self.timeline.world.has_goal() {
            *self.controller = Controller::Searching;
        }
    }

    fn revisit_search(&mut self, order: ReplayOrder) {
        let Some(found) = self.found else {
            return;
        };
        if self.timeline.cursor() != found.from {
            self.timeline.seek(found.from);
        }
        order.apply(&mut self.replay);
        *self.controller = Controller::Replaying;
    }
}

impl<W: Insight> HelmItem<'_, '_, W> {
    /// Whether the agent has made all the moves that it decided on, and the level goes on. In an open
    /// world a plan is whole, even one that ends nothing, such as a walk to a MUD's destination.
    fn awaits_decision(&self) -> bool {
        let is_played_out = |found: &Found<W>| {
            let moves: usize = found.report.plan.len();
            moves > 0 && found.from + moves == self.timeline.cursor()
        };
        !W::IS_OPEN && self.found.is_some_and(is_played_out) && self.timeline.ending().is_none()
    }

    /// Who is in charge once the moves ahead have run out.
    pub fn after_plan(&self) -> Controller {
        if self.awaits_decision() {
            Controller::Searching
        } else {
            Controller::Hand
        }
    }
}

/// Whether the moves ahead are a plan that handing over would go on with.
pub fn has_plan<W: Puzzle>(
    attempt: &Attempt<W>,
    found: Option<&Found<W>>,
    chosen: &Entrant,
) -> bool {
    let is_current = |found: &Found<W>| found.entrant == *chosen && found.from <= attempt.cursor();
    match attempt.ahead().first().map(|next| next.mover) {
        None => false,
        Some(Mover::Recording) => true,
        Some(Mover::Hand) => attempt.is_watched(),
        Some(Mover::Agent(_)) => found.is_some_and(is_current),
    }
}

/// Whether handing over would run the user's program afresh, since its last run is over or its
/// file has changed.
pub fn would_run_again<W: Insight>(attempt: &Attempt<W>, is_file_changed: bool) -> bool {
    let program: Mover = Mover::Agent(Agent::Program);
    if attempt.ending().is_some() {
        return attempt.credit() == program;
    }
    let is_next: bool = attempt
        .ahead()
        .first()
        .is_some_and(|it| it.mover == program);
    is_file_changed && (is_next || !W::IS_OPEN)
}

/// What a level has of its last search.
type Search<W> = (Found<W>, Withheld<W>);

pub fn steer<W: Insight>(
    mut orders: MessageReader<Steer>,
    mut levels: Query<(Helm<W>, &mut ChosenAgent, &mut Announced)>,
    searches: Query<&Task<Found<W>>>,
    runs: Query<(&ProgramRun, Has<FileChanged>)>,
    mut commands: Commands,
) {
    for Steer(level, order) in orders.read() {
        let Ok((mut helm, mut chosen, mut announced)) = levels.get_mut(*level) else {
            continue;
        };
        let run: Option<(&ProgramRun, bool)> = runs.get(*level).ok();
        let is_rerun: bool = *order == Order::HandOver
            && *helm.controller == Controller::Hand
            && run.is_some_and(|(_, is_changed)| would_run_again(&helm.timeline, is_changed));
        let order: &Order = if is_rerun { &Order::RunAgain } else { order };
        let mut keeps_search: bool = true;
        let is_deciding: bool = !W::IS_OPEN && *helm.controller == Controller::Searching;
        if matches!(order, Order::HandOver | Order::RunAgain) {
            commands.entity(*level).remove::<Stepping>();
        }
        match order {
            // Between two decisions this is a pause, and a step waits for the decision.
            Order::HandOver if is_deciding => helm.take_control(),
            Order::Redo if is_deciding || helm.awaits_decision() => {
                *helm.controller = Controller::Searching;
                commands.entity(*level).insert(Stepping);
            }
            Order::HandOver => helm.hand_over(&chosen, searches.get(*level).ok()),
            Order::TakeControl => helm.take_control(),
            Order::Choose(entrant) => {
                helm.take_control();
                if entrant.program() != chosen.program() {
                    commands.entity(*level).remove::<RunParts>();
                    // Or stepping on from the last decision would start the program.
                    keeps_search = W::IS_OPEN;
                }
                chosen.0 = entrant.clone();
            }
            Order::RunAgain => {
                if let Some((run, _)) = run {
                    helm.search_from(run.from);
                    commands.entity(*level).remove::<Task<Found<W>>>();
                    keeps_search = false;
                }
            }
            Order::Undo => keeps_search = helm.scrub(Attempt::undo),
            Order::Redo => keeps_search = helm.scrub(Attempt::redo),
            Order::Restart => keeps_search = helm.scrub(Attempt::restart),
            Order::Seek(moves) => keeps_search = helm.scrub(|attempt| attempt.seek(*moves)),
            Order::NameBranch(branch, name) => helm.timeline.name_branch(*branch, name),
            Order::DeleteBranch(branch) => helm.timeline.delete_branches(|it, _| it == *branch),
            Order::DeleteSpareBranches => helm.timeline.delete_branches(|_, line| line.is_spare()),
            Order::ReturnTo(branch) => {
                keeps_search = helm.scrub(|attempt| attempt.return_to(*branch));
                announced.cursor = helm.timeline.cursor();
                announced.is_win_new = true;
            }
            Order::Replay(order) => helm.revisit_search(*order),
            Order::SkipReplay => helm.skip_replay(),
        }
        if !keeps_search {
            commands.entity(*level).remove::<Search<W>>();
        }
    }
}

/// A key or a click is about the position that a walk under way is bound for.
fn finish_walk<W: Puzzle>(input: Res<CurrentInput>, mut helm: Single<Helm<W>, With<Played>>) {
    let is_press: bool = input
        .pointed()
        .is_some_and(|pointed| matches!(pointed.gesture, Gesture::Press(_)));
    let is_input: bool = is_press || input.key().is_some() || input.command().is_some();
    if is_input && helm.controller.is_walking() {
        helm.take_control();
    }
}

fn stop_played<W: Puzzle>(mut helm: Single<Helm<W>, With<Played>>) {
    helm.take_control();
}
