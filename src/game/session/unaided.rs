//! A level whose pack has switched the built-in agents and hints off.
//!
//! Commands that ask for them are refused here, and so is any search by a built-in agent.
//! Help that comes without a command, such as a warning or a click's route, looks for [`Unaided`].

use bevy::prelude::*;

use super::level::{ChosenAgent, Controller, Found, Played, Timeline};
use super::steer::has_plan;
use crate::game::frame::{FrameStep, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::notices::Notice;
use crate::worlds::Insight;

pub const NO_HINTS: &str = "This pack has switched hints off.";
const NO_AGENTS: &str = "This pack has switched the built-in agents off. Choose a program of \
    your own, or an agent with your own heuristic.";
const NO_REVERSE_AGENTS: &str = "This pack has switched the built-in agents off.";
const NO_CAVE_AGENTS: &str =
    "This pack has switched the built-in agents off. Choose a program of your own.";
pub const NO_ROUTES: &str = "This pack has switched off the agent that would find that way.";
const NO_IMPROVING: &str = "This pack has switched the solver off, so it improves no solution.";

pub fn world_plugin<W: Insight>(app: &mut App) {
    // After the console has taken its letters, and before a cave charges a star for the asking.
    app.add_systems(
        Turn,
        refuse::<W>
            .after(Interceptor::Screen)
            .before(Interceptor::SlowWork),
    );
    app.add_systems(
        Update,
        stop_built_in::<W>
            .after(FrameStep::Input)
            .before(FrameStep::StartSearches),
    );
}

/// On a level in which only the player, and the player's own programs and scripts, find the way.
#[derive(Component)]
pub struct Unaided;

/// Why a built-in agent may not play, and what may.
pub fn no_agents<W: Insight>() -> &'static str {
    if W::IS_REVERSED {
        NO_REVERSE_AGENTS
    } else if W::IS_OPEN {
        NO_AGENTS
    } else {
        NO_CAVE_AGENTS
    }
}

type Asking<'a, W> = (
    &'a Timeline<W>,
    &'a Controller,
    &'a ChosenAgent,
    Option<&'a Found<W>>,
);

fn refuse<W: Insight>(
    mut input: ResMut<CurrentInput>,
    level: Single<Asking<W>, (With<Played>, With<Unaided>)>,
    mut notices: MessageWriter<Notice>,
) {
    let (timeline, controller, chosen, found) = *level;
    // The same command pauses and resumes moves that are there already.
    let would_search: bool = matches!(controller, Controller::Hand | Controller::Walking { .. })
        && !has_plan(timeline, found, chosen);
    let why: &str = match input.command() {
        Some(Command::Hint | Command::FindMistake) => NO_HINTS,
        Some(Command::Improve | Command::ImprovePushes) => NO_IMPROVING,
        _ if chosen.is_own() => return,
        Some(Command::Race) => no_agents::<W>(),
        Some(Command::HandOver) if would_search => no_agents::<W>(),
        Some(Command::SearchTree) if found.is_none() => no_agents::<W>(),
        _ => return,
    };
    input.consume();
    notices.write(Notice::refusal(why));
}

type UnaidedLevel<W> = (With<Unaided>, With<Timeline<W>>);

/// Every search begins from [`Controller::Searching`], whatever asked for it.
fn stop_built_in<W: Insight>(
    mut levels: Query<(&mut Controller, &ChosenAgent), UnaidedLevel<W>>,
    mut notices: MessageWriter<Notice>,
) {
    for (mut controller, chosen) in &mut levels {
        if *controller == Controller::Searching && !chosen.is_own() {
            *controller = Controller::Hand;
            notices.write(Notice::refusal(no_agents::<W>()));
        }
    }
}
