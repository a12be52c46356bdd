//! The solver at the designer's elbow. Each edit cancels its search and starts another.

use std::sync::Arc;

use bevy::prelude::*;

use super::draft::EditStep;
use super::editable::Editable;
pub use super::opinion::Finding;
use super::opinion::{Hearing, Opinion};
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::ShownLevel;
use crate::game::tasks::{self, Task, TaskKind, TaskLost};
use crate::play::Way;
use crate::search::Budget;
use crate::worlds::{Difficulty, Fault};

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

/// On the editor's board: what is known so far of this version of the level.
#[derive(Component, Default)]
pub struct Judgement {
    pub faults: Vec<Fault>,
    warnings: Vec<Fault>,
    pub has_goal: bool,
    /// Whether the world hides nothing from the player.
    pub is_open: bool,
    pub finding: Finding,
    /// The winning plan as its world writes it, and where it goes.
    pub plan: String,
    pub solution: Way,
    pub is_thinking: bool,
    /// How many of the world's judges have answered.
    opinions: usize,
}

impl Judgement {
    pub fn is_playable(&self) -> bool {
        self.faults.is_empty() && self.has_goal
    }

    pub fn has_plan(&self) -> bool {
        matches!(self.finding, Finding::Solvable { .. } | Finding::OnlyByLuck)
    }

    /// Whether the plan is the last word: it is proved best or, in a cave, found by logic alone.
    pub fn is_settled(&self) -> bool {
        matches!(self.finding, Finding::Solvable { is_optimal, .. } if is_optimal || !self.is_open)
    }

    pub fn faults_and_warnings(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().chain(&self.warnings)
    }
}

/// On the editor's board: whether the solver's plan is drawn.
#[derive(Component, Default)]
pub struct ShowsSolution(pub bool);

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
    let hearing: Hearing = Hearing {
        judge: judgement.opinions,
        is_playable: judgement.is_playable(),
        plan: judgement.has_plan().then(|| judgement.plan.clone()),
    };
    commands.entity(board).insert(Task::start(
        "Judging the level",
        TaskKind::Background,
        Budget::interactive(SECONDS_A_JUDGE),
        move |work| Opinion::of(&*world, &hearing, &work.budget),
    ));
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
            judgement.plan = opinion.plan.clone();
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
