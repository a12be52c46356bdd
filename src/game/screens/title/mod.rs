//! The title: four cards, in each of which an agent is playing its world.

mod cards;
mod demos;
mod drafts;
mod layout;
mod logo;
mod onward;

use bevy::prelude::*;

use crate::game::input::focus::Menu;
use crate::game::route::{Opening, Screen};
use crate::game::ui::guide::Guide;
use onward::Onward;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        demos::plugin,
        drafts::plugin,
        layout::plugin,
        onward::plugin,
    ));
    app.add_systems(OnEnter(Screen::Title), open);
}

fn open(root: Single<Entity, With<Opening>>, mut commands: Commands) {
    commands
        .entity(*root)
        .insert((Guide::for_menus(), Menu, Onward::default()));
}
