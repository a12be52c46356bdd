//! Playing Sokoban in reverse: its keys, the way there and back, and what a win is worth.

use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::clipboard::CopyText;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::library::Results;
use crate::game::notices::Notice;
use crate::game::route::{Go, Origin, Route, Start};
use crate::game::session::level::{Played, Timeline};
use crate::game::session::news::{Announce, LevelWon};
use crate::game::session::playable::{Playable, TitleCard};
use crate::game::session::reverse::{ForwardKey, ForwardSolution};
use crate::game::ui::section::SideSection;
use crate::library::Win;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::{BackStep, Position, Pulling};
use crate::worlds::{Puzzle, Sokoban};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, copy_forward.in_set(Interceptor::Screen));
    app.add_systems(
        Turn,
        (change_direction::<Sokoban>, change_direction::<Pulling>).in_set(TurnStep::Interpret),
    );
    app.add_systems(
        Settle,
        (follow_ending, record_forward).chain().after(Announce),
    );
}

impl Playable for Pulling {
    const CARD: TitleCard = Sokoban::CARD;
    const RULES: &str = "Pull every box onto a ring, and finish where the keeper can walk to his \
        framed square. An arrow pulls the box behind him, and with Shift leaves it. Until the \
        first pull he can step over boxes. {reverse} plays forward again.";
    const MOUSE: &str = Sokoban::MOUSE;
    const MENU: &[Command] = Sokoban::MENU;

    fn moves_for(&self, position: &Position, command: Command) -> Vec<BackStep> {
        let in_level = |shown: Dir| self.forward.orientation.level_dir(shown);
        match command {
            Command::Move(dir) => vec![self.pull_or_walk(position, in_level(dir))],
            Command::Face(dir) => vec![BackStep::Walk(in_level(dir))],
            _ => Vec::new(),
        }
    }
}

impl SideSection for Pulling {
    type Param = ();
}

fn change_direction<W: Puzzle>(
    input: Res<CurrentInput>,
    origin: Single<&Origin, (With<Played>, With<Timeline<W>>)>,
    mut go: MessageWriter<Go>,
) {
    if input.is(Command::Reverse) {
        let start: Start = if W::IS_REVERSED {
            Start::AsLeft
        } else {
            Start::Backward
        };
        go.write(Go::Instead(Route::Play(origin.clone(), start)));
    }
}

fn follow_ending(
    level: Single<(Entity, &Timeline<Pulling>), Changed<Timeline<Pulling>>>,
    mut commands: Commands,
) {
    let (level, timeline) = *level;
    match ForwardSolution::of(timeline) {
        Some(solution) => commands.entity(level).insert(solution),
        None => commands.entity(level).remove::<ForwardSolution>(),
    };
}

fn record_forward(
    mut wins: MessageReader<LevelWon>,
    levels: Query<(&ForwardSolution, &ForwardKey)>,
    mut results: ResMut<Results>,
) {
    for won in wins.read() {
        if let Ok((solution, key)) = levels.get(won.level) {
            results.record_win(key.0, Win::of(&solution.attempt));
        }
    }
}

/// Once the level is won, the moves worth having are the forward ones.
fn copy_forward(
    mut input: ResMut<CurrentInput>,
    solution: Single<&ForwardSolution, With<Played>>,
    mut clipboard: MessageWriter<CopyText>,
    mut notices: MessageWriter<Notice>,
) {
    if input.is(Command::CopyPlan) {
        input.consume();
        clipboard.write(CopyText(solution.text()));
        notices.write(Notice::news("Copied the forward solution."));
    }
}
