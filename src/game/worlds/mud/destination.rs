//! Choosing a room for the agents to search for, in a world that has no quest.

use std::sync::Arc;

use bevy::prelude::*;

use super::chart::ShowsUnexplored;
use super::transcript::Transcript;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::notices::Notice;
use crate::game::route::{Go, Origin, Route};
use crate::game::scene::{ShownLevel, Side};
use crate::game::session::level::{Charted, ChosenAgent, Controller, Found, Outlook, Timeline};
use crate::game::session::par::Unjudged;
use crate::game::session::steer::{Helm, steer};
use crate::game::session::survey::SurveyedWith;
use crate::search::Place;
use crate::worlds::mud::console::{self, Tone};
use crate::worlds::{Level, Mud};

pub fn plugin(app: &mut App) {
    app.add_message::<SetDestination>();
    app.add_systems(Turn, ask_agents.in_set(Interceptor::SlowWork));
    app.add_systems(Turn, choose_on_click.in_set(TurnStep::Interpret));
    app.add_systems(Turn, set.in_set(TurnStep::Apply).after(steer::<Mud>));
}

/// `None` clears it.
#[derive(Message)]
pub struct SetDestination(pub Option<Place>);

fn choose_on_click(
    input: Res<CurrentInput>,
    level: Single<(&Timeline<Mud>, &Charted, &Outlook)>,
    mut destinations: MessageWriter<SetDestination>,
) {
    let (timeline, charted, outlook) = *level;
    let mud: &Mud = &timeline.world;
    let clicked: Option<Place> = input.click(Side::Right).and_then(|click| click.place(mud));
    if let Some(room) = clicked.filter(|room| outlook.is_revealed || charted.contains(room)) {
        let is_new: bool = mud.destination() != Some(room);
        destinations.write(SetDestination(is_new.then_some(room)));
    }
}

/// Only the world under the timeline changes, so the moves go on being stored as they were.
fn set(
    mut requests: MessageReader<SetDestination>,
    level: Single<(Entity, Helm<Mud>, &mut Transcript, &mut ShowsUnexplored)>,
    mut commands: Commands,
) {
    let (level, mut helm, mut transcript, mut shows_unexplored) = level.into_inner();
    let request: Option<&SetDestination> = requests.read().last();
    let Some(bound) = request.and_then(|it| helm.timeline.world.bound_for(it.0)) else {
        return;
    };
    helm.take_control();
    shows_unexplored.0 = Some(shows_unexplored.is_on(&helm.timeline.world));
    transcript.say([(Tone::Route, console::destination_in_words(&bound))]);
    helm.timeline.world = Arc::new(bound);
    commands
        .entity(level)
        .insert((ShownLevel(helm.timeline.world.clone()), Unjudged))
        .remove::<(Found<Mud>, SurveyedWith)>();
}

/// With no quest, agents race from the player's room, and need somewhere else to go.
fn ask_agents(
    mut input: ResMut<CurrentInput>,
    level: Single<(&Timeline<Mud>, &Controller, &Origin, &ChosenAgent)>,
    mut notices: MessageWriter<Notice>,
    mut go: MessageWriter<Go>,
) {
    let (timeline, controller, origin, chosen) = *level;
    let mud: &Mud = &timeline.world;
    let is_for_agents: bool = match input.command() {
        Some(Command::Race | Command::Hint) => true,
        Some(Command::HandOver) => *controller == Controller::Hand && timeline.ahead().is_empty(),
        _ => false,
    };
    if !is_for_agents || mud.has_quest() {
        return;
    }
    let here: Place = timeline.state().room;
    if mud.destination().is_none_or(|room| room == here) {
        notices.write(Notice::news(
            "Right-click a room to give the agents somewhere to go.",
        ));
    } else if input.is(Command::Race) {
        let trip: Level = mud.trip_from(here).into();
        go.write(Go::To(Route::Race(origin.clone(), trip, chosen.0.clone())));
    } else {
        return;
    }
    input.consume();
}
