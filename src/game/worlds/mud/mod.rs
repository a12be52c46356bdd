//! Playing a MUD: the console beside the map, and the controls for finding one's way about it.

mod chart;
mod console_panel;
mod deed_list;
mod destination;
mod field;
mod offers;
mod prompt;
mod section;
mod sounds;
mod transcript;
mod typesetting;

use bevy::prelude::*;

use crate::game::audio;
use crate::game::input::command::Command;
use crate::game::session::level::{Charted, Played, Timeline};
use crate::game::session::playable::{Playable, TitleCard};
use crate::worlds::Mud;
use crate::worlds::grid::Dir;
use crate::worlds::mud::{Action, Direction, Whereabouts};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        chart::plugin,
        transcript::plugin,
        prompt::plugin,
        destination::plugin,
        console_panel::plugin,
        deed_list::plugin,
        section::plugin,
    ));
    app.add_plugins(audio::world_plugin::<Mud>);
    app.add_observer(add_console_and_chart);
}

fn add_console_and_chart(
    played: On<Add, Played>,
    muds: Query<(), With<Timeline<Mud>>>,
    mut commands: Commands,
) {
    if muds.contains(played.entity) {
        commands.entity(played.entity).insert((
            Charted::default(),
            chart::ShowsUnexplored::default(),
            transcript::Transcript::default(),
            prompt::Prompt::default(),
            section::RoomSearch::default(),
        ));
    }
}

impl Playable for Mud {
    const CARD: TitleCard = TitleCard {
        blurb: "Explore, fetch and unlock",
        level: 1,
        speed: 0.3,
    };
    const RULES: &str = "Explore rooms joined by exits; the map unfolds as you go. A quest asks \
        you to reach a room, perhaps carrying certain items. A locked exit opens for whoever \
        carries its key, and some people trade one item for another. Looking and talking are \
        free, and what you learn is kept under Notes. Press {confirm} to type: n, look sign, \
        talk, get, give, exits, go ROOM, help. Tab completes.";
    const MOUSE: &str = "Click a room to walk there, by ways that you know. Buttons in the \
        console look, talk, take and trade. With no quest, right-click a room to make it the \
        agents' destination.";
    const COMMANDS: &[(Command, &str)] = &[
        (Command::Grab, "get"),
        (Command::Upstairs, "up"),
        (Command::Downstairs, "down"),
        (Command::Confirm, "type"),
    ];

    fn moves_for(&self, state: &Whereabouts, command: Command) -> Vec<Action> {
        let action: Option<Action> = match (command, command.direction()) {
            (_, Some(Dir::Up)) => Some(Action::Go(Direction::N)),
            (_, Some(Dir::Right)) => Some(Action::Go(Direction::E)),
            (_, Some(Dir::Down)) => Some(Action::Go(Direction::S)),
            (_, Some(Dir::Left)) => Some(Action::Go(Direction::W)),
            (Command::Upstairs, _) => Some(Action::Go(Direction::U)),
            (Command::Downstairs, _) => Some(Action::Go(Direction::D)),
            (Command::Grab, _) => self
                .items_in(state, state.room)
                .first()
                .copied()
                .map(Action::Get),
            _ => None,
        };
        Vec::from_iter(action)
    }
}
