//! Keeping up with the scripts: the shelves follow the disk, and the chosen agent follows them.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::desk::AnswerPage;
use crate::game::frame::{FrameStep, Settle};
use crate::game::library::Preferences;
use crate::game::scripts::Scripts;
use crate::game::session::level::{ChosenAgent, Played, Timeline};
use crate::library::OwnChoice;
use crate::own::Script;
use crate::worlds::Puzzle;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_disk.before(FrameStep::Input));
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(
        Settle,
        (follow_text::<W>, follow_name::<W>).after(AnswerPage),
    );
}

/// Whoever comes back to the window may have edited a script elsewhere.
fn follow_disk(mut events: MessageReader<WindowEvent>, mut scripts: ResMut<Scripts>) {
    let is_return =
        |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(it) if it.focused);
    if events.read().filter(is_return).count() > 0 || scripts.has_clashed() {
        scripts.refresh();
    }
}

fn follow_text<W: Puzzle>(
    mut chosen: Single<&mut ChosenAgent, (With<Played>, With<Timeline<W>>)>,
    scripts: Res<Scripts>,
) {
    let held: Option<&Script> = chosen.script();
    let saved: Option<&Script> = held.and_then(|it| scripts.shelf(W::KIND).find(it.name()));
    if let Some(saved) = saved.filter(|_| saved != held) {
        chosen.0 = chosen.0.clone().with_script(saved.clone());
    }
}

/// The choice that the next level begins with is remembered by the script's name.
fn follow_name<W: Puzzle>(scripts: Res<Scripts>, mut preferences: ResMut<Preferences>) {
    if !scripts.is_changed() {
        return;
    }
    let remembered: Option<&mut OwnChoice> = preferences.own_choices.get_mut(&W::KIND.to_string());
    if let Some(name) = remembered.and_then(|it| it.script.as_mut())
        && let Some(script) = scripts.shelf(W::KIND).find(name)
    {
        script.name().clone_into(name);
    }
}
