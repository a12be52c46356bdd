//! A gamepad cannot type, so it picks from a list of all that can be done in the room.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::offers::{self, Deed, Deeds};
use super::transcript::Transcript;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::session::level::Timeline;
use crate::game::ui::controls::Controls;
use crate::game::ui::picker::{self, Picker};
use crate::game::ui::root::{Placement, RootUi};
use crate::worlds::Mud;

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, open.in_set(TurnStep::Interpret));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
}

#[derive(Component)]
#[require(Picker)]
struct DeedList;

fn open(
    input: Res<CurrentInput>,
    timeline: Single<&Timeline<Mud>, With<Transcript>>,
    mut commands: Commands,
) {
    if input.is(Command::Confirm) && input.is_from_pad() && timeline.ending().is_none() {
        commands.spawn(DeedList);
    }
}

fn show(
    root: Res<RootUi>,
    _list: Single<(), With<DeedList>>,
    level: Single<(Entity, &Timeline<Mud>, &Transcript)>,
    mut controls: Controls,
    mut deeds: Deeds,
) {
    let (level, timeline, transcript) = *level;
    let list = |ui: &mut egui::Ui, _: &Controls| {
        offers::show_all(ui, timeline, &transcript.console.journal)
    };
    let deed: Option<Deed> = picker::show(root.ctx(), "In this room", &mut controls, list);
    deeds.ask(level, timeline, deed);
}
