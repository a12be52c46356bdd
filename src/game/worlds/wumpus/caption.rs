//! Why the agent makes the move that lies ahead.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::session::level::{Played, Timeline};
use crate::game::tasks::{self, ListWork, Task, TaskKind};
use crate::play::Mover;
use crate::worlds::Wumpus;
use crate::worlds::wumpus::{Explorer, Knowledge};

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Caption>);
    app.add_systems(Settle, ask_why.before(ListWork));
}

/// The agent's reason, in a sentence.
#[derive(Component)]
pub struct Caption(pub String);

type Moved = (With<Played>, Changed<Timeline<Wumpus>>);

fn ask_why(level: Single<(Entity, &Timeline<Wumpus>), Moved>, mut commands: Commands) {
    let (level, timeline) = *level;
    let Some(Mover::Agent(agent)) = timeline.ahead().first().map(|next| next.mover) else {
        commands.entity(level).remove::<(Caption, Task<Caption>)>();
        return;
    };
    let known: Knowledge = timeline.state().knowledge.clone();
    let task: Task<Caption> = Task::unlimited("The caption", TaskKind::Background, move |_| {
        Caption(
            Explorer::new(agent)
                .decide_unwatched(&known)
                .caption(&known),
        )
    });
    commands.entity(level).insert(task);
}
