//! The solver at the designer's elbow. Each edit cancels its search and starts another.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::EditStep;
use super::editable::Editable;
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::ShownLevel;
use crate::game::tasks::{self, Task, TaskKind, TaskLost};
use crate::play::{Attempt, Mover};
use crate::search::{Budget, Place};
use crate::worlds::{Design, Difficulty, Fault, Verdict};

const SECONDS_A_JUDGE: u64 = 8;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Opinion>);
    app.add_systems(Turn, toggle_solution.in_set(TurnStep::Interpret));
    app.add_systems(Settle, take_opinion.in_set(EditStep::TakeResults));
    app.add_observer(give_up);
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_systems(Settle, reset::<W>.in_set(EditStep::ResetJudgement));
    // Once a frame, however many edits its turns made.
    app.add_systems(Update, ask_judge::<W>.in_set(FrameStep::StartSearches));
}

/// A [`Verdict`] without its moves, and so the same for every world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    Solvable {
        moves: usize,
        /// Where some moves cost more than 1.
        cost: Option<usize>,
        is_optimal: bool,
        difficulty: Difficulty,
    },
    OnlyByLuck,
    Impossible,
    #[default]
    Unknown,
}

impl Finding {
    fn of<W: Design>(world: &W, verdict: &Verdict<W::Action>) -> Self {
        match *verdict {
            Verdict::Solvable {
                ref plan,
                is_optimal,
                difficulty,
            } => Finding::Solvable {
                moves: plan.len(),
                cost: world
                    .has_costs()
                    .then(|| world.spent_on(&world.start(), plan)),
                is_optimal,
                difficulty,
            },
            Verdict::OnlyByLuck(_) => Finding::OnlyByLuck,
            Verdict::Impossible => Finding::Impossible,
            Verdict::Unknown => Finding::Unknown,
        }
    }

    pub fn par(self) -> Option<u32> {
        match self {
            Finding::Solvable { moves, cost, .. } => Some(cost.unwrap_or(moves) as u32),
            _ => None,
        }
    }
}

/// On the editor's board: what is known so far of this version of the level.
#[derive(Component, Default)]
pub struct Judgement {
    pub faults: Vec<Fault>,
    warnings: Vec<Fault>,
    pub has_goal: bool,
    /// Whether the world hides nothing from the player.
    pub is_open: bool,
    pub finding: Finding,
    /// The places that the winning plan goes through.
    pub solution: Vec<Place>,
    pub is_thinking: bool,
    /// How many of the world's judges have answered.
    opinions: usize,
}

impl Judgement {
    pub fn faults_and_warnings(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().chain(&self.warnings)
    }
}

/// On the editor's board: whether the solver's plan is drawn.
#[derive(Component, Default)]
pub struct ShowsSolution(pub bool);

/// What one judge makes of a level.
#[derive(Component)]
struct Opinion {
    warnings: Vec<Fault>,
    finding: Finding,
    solution: Vec<Place>,
    /// A slower judge may find a shorter plan.
    is_worth_another: bool,
}

fn reset<W: Editable>(
    board: Single<(Entity, Ref<ShownLevel<W>>, &mut Judgement)>,
    mut commands: Commands,
) {
    let (board, level, mut judgement) = board.into_inner();
    if !level.is_changed() {
        return;
    }
    *judgement = Judgement {
        faults: level.0.faults(),
        has_goal: level.0.has_goal(),
        is_open: W::IS_OPEN,
        is_thinking: true,
        ..Judgement::default()
    };
    commands.entity(board).remove::<Task<Opinion>>();
}

fn ask_judge<W: Editable>(
    board: Single<(Entity, &ShownLevel<W>, &Judgement), Without<Task<Opinion>>>,
    mut commands: Commands,
) {
    let (board, level, judgement) = *board;
    if !judgement.is_thinking {
        return;
    }
    let world: Arc<W> = level.0.clone();
    let judge: usize = judgement.opinions;
    let is_playable: bool = judgement.faults.is_empty() && judgement.has_goal;
    commands.entity(board).insert(Task::start(
        "Judging the level",
        TaskKind::Background,
        Budget::interactive(SECONDS_A_JUDGE),
        move |work| opinion(&world, judge, is_playable, &work.budget),
    ));
}

fn opinion<W: Design>(world: &Arc<W>, judge: usize, is_playable: bool, budget: &Budget) -> Opinion {
    let verdict: Verdict<W::Action> = match W::JUDGES.get(judge) {
        Some(&agent) if is_playable => world.judge(agent, budget),
        _ => Verdict::Unknown,
    };
    let finding: Finding = Finding::of(&**world, &verdict);
    let is_unproved: bool = matches!(
        finding,
        Finding::Solvable {
            is_optimal: false,
            ..
        }
    );
    Opinion {
        warnings: world.warnings(),
        finding,
        solution: verdict
            .plan()
            .and_then(|plan| places_of(world, plan))
            .unwrap_or_default(),
        is_worth_another: is_unproved && judge + 1 < W::JUDGES.len(),
    }
}

fn places_of<W: Design>(world: &Arc<W>, plan: &[W::Action]) -> Option<Vec<Place>> {
    let mut attempt: Attempt<W> = Attempt::new(world.clone());
    attempt.lay_plan(plan, Mover::Recording).ok()?;
    Some(attempt.places_ahead().collect())
}

fn take_opinion(board: Single<(Entity, &Opinion, &mut Judgement)>, mut commands: Commands) {
    let (board, opinion, mut judgement) = board.into_inner();
    commands.entity(board).remove::<Opinion>();
    judgement.opinions += 1;
    judgement.is_thinking = opinion.is_worth_another;
    judgement.warnings = opinion.warnings.clone();
    match (opinion.finding, &mut judgement.finding) {
        // Too much for the search that would prove its par: that makes it hard.
        (Finding::Unknown, Finding::Solvable { difficulty, .. }) => *difficulty = Difficulty::Hard,
        (finding, known) => {
            *known = finding;
            judgement.solution = opinion.solution.clone();
        }
    }
}

/// A judge that panicked would only do so again.
fn give_up(lost: On<TaskLost<Opinion>>, mut judgements: Query<&mut Judgement>) {
    if let Ok(mut judgement) = judgements.get_mut(lost.entity) {
        judgement.is_thinking = false;
    }
}

fn toggle_solution(input: Res<CurrentInput>, mut shows_solution: Single<&mut ShowsSolution>) {
    if input.is(Command::Hint) {
        shows_solution.0 = !shows_solution.0;
    }
}
