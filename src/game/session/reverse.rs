//! What a level has when it is played in reverse, and watching its solution forward.

use bevy::prelude::*;

use super::moves::{MakeMoves, Manner};
use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::play::{Attempt, Mover};
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::{BackStep, Pulling};
use crate::worlds::{LevelKey, Puzzle, Sokoban};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, start_watching.in_set(TurnStep::Interpret));
}

/// The key of the forward level, which gets the wins. Only the attempt is stored under `Recorded`.
#[derive(Component, Clone, Copy)]
pub struct ForwardKey(pub LevelKey);

/// On a level that stands won in reverse.
#[derive(Component)]
pub struct ForwardSolution {
    /// Played to its end, under the credit of the win in reverse.
    pub attempt: Attempt<Sokoban>,
}

impl ForwardSolution {
    pub fn of(backward: &Attempt<Pulling>) -> Option<Self> {
        backward.ending()?;
        let mut steps: Vec<BackStep> = backward.actions();
        steps.truncate(backward.cursor());
        let plan: Vec<Dir> = backward.world.forward_solution(&steps)?;
        let mut attempt: Attempt<Sokoban> = Attempt::new(backward.world.forward.clone());
        // A level that starts solved takes no plan, not even an empty one.
        if !plan.is_empty() {
            attempt.lay_plan(&plan, backward.credit()).ok()?;
            attempt.seek(usize::MAX);
        }
        Some(Self { attempt })
    }

    /// As LURD.
    pub fn text(&self) -> String {
        let level: &Sokoban = &self.attempt.world;
        level.write_plan(&level.start(), &self.attempt.actions())
    }
}

/// On a forward level that has just been opened to show a stored solution, with its credit.
#[derive(Component)]
pub struct ToWatch(pub Vec<Dir>, pub Mover);

fn start_watching(
    level: Single<(Entity, &ToWatch)>,
    mut moves: MessageWriter<MakeMoves<Sokoban>>,
    mut commands: Commands,
) {
    let (level, ToWatch(plan, credit)) = *level;
    commands.entity(level).remove::<ToWatch>();
    moves.write(MakeMoves {
        level,
        actions: plan.clone(),
        manner: Manner::Stored {
            is_own: *credit == Mover::Hand,
        },
    });
}
