//! The decision that the agent is carrying out, or has just carried out.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::session::level::{Contestant, Controller, Played, Timeline};
use crate::game::tasks::{self, ListWork, Task, TaskKind};
use crate::play::{Attempt, Mover};
use crate::worlds::wumpus::{Aim, Briefing, Explorer, Knowledge};
use crate::worlds::{Agent, Wumpus};

/// For how many moves' time a hard choice is left to be read.
const READING_PAUSE: f32 = 7.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(tasks::plugin_for::<Briefed>);
    app.add_systems(Settle, (ask_why.before(ListWork), linger));
}

/// The agent's decision, and its grounds.
#[derive(Component, Deref)]
pub struct Briefed(Briefing);

/// Who made the decision that was last asked about, and from what.
#[derive(Component, PartialEq)]
struct Occasion(Agent, Knowledge);

impl Occasion {
    /// Of the next move or, at the end of the line, of the last.
    fn of(attempt: &Attempt<Wumpus>) -> Option<Self> {
        let last: usize = attempt.timeline().len().checked_sub(1)?;
        let index: usize = attempt.cursor().min(last);
        let mover: Mover = attempt.timeline()[index].mover;
        let agent: Agent = match mover {
            // A program's reasons are its own.
            Mover::Agent(Agent::Program) | Mover::Hand | Mover::Recording => return None,
            Mover::Agent(agent) => agent,
        };
        let mut known: Knowledge = attempt.state_at(index).knowledge;
        // The decision was made where this walk over known ground began.
        for earlier in (0..index).rev() {
            let before: Knowledge = attempt.state_at(earlier).knowledge;
            let is_same_walk: bool = attempt.timeline()[earlier].mover == mover
                && before.without_pose() == known.without_pose();
            if !is_same_walk {
                break;
            }
            known = before;
        }
        Some(Self(agent, known))
    }
}

/// Whether the decision still stands, and is not one that the player has taken over from.
pub fn is_under_way(attempt: &Attempt<Wumpus>, controller: Controller) -> bool {
    !attempt.ahead().is_empty() || controller == Controller::Searching
}

type Moved = (
    Or<(With<Played>, With<Contestant>)>,
    Changed<Timeline<Wumpus>>,
);

fn ask_why(
    levels: Query<(Entity, &Timeline<Wumpus>, Option<&Occasion>), Moved>,
    mut commands: Commands,
) {
    for (level, timeline, asked) in &levels {
        let mut level: EntityCommands = commands.entity(level);
        let Some(occasion) = Occasion::of(timeline) else {
            level.try_remove::<(Occasion, Briefed, Task<Briefed>)>();
            continue;
        };
        if asked == Some(&occasion) {
            continue;
        }
        let agent: Agent = occasion.0;
        let known: Knowledge = occasion.1.clone();
        let task: Task<Briefed> = Task::unlimited("The reasons", TaskKind::Background, move |_| {
            Briefed(Explorer::new(agent).brief(&known))
        });
        level.try_insert((occasion, task));
    }
}

type NewlyBriefed = (With<Played>, Changed<Briefed>);

fn linger(level: Single<(&Briefed, &mut Controller), NewlyBriefed>) {
    let (briefing, mut controller) = level.into_inner();
    let is_routine: bool = matches!(briefing.aim, Aim::Step(_)) && !briefing.is_gamble;
    if let Controller::Playing { due } = controller.bypass_change_detection()
        && !is_routine
        && !briefing.prospects.is_empty()
    {
        *due = -READING_PAUSE;
    }
}
