//! The bar under the board: one timeline for everybody's moves, and one for the search.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Panel, Ui};

use crate::game::input::keymap::Keymap;
use crate::game::input::pad_buttons::Device;
use crate::game::session::drawing::{Watched, WatchedItem};
use crate::game::session::level::{Controller, Played};
use crate::game::session::playable::Playable;
use crate::game::session::steer::{Order, Steer};
use crate::game::session::unaided::Unaided;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::transport::{moves_row, search_row};
use crate::game::ui::widgets::{panel_frame, quiet};
use crate::play::{Attempt, Mover, Replay};
use crate::text::thousands;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show::<W>.in_set(Placement::Bottom));
}

fn show<W: Playable>(
    level: Single<(Watched<W>, Has<Unaided>), With<Played>>,
    mut root: ResMut<RootUi>,
    mut controls: Controls,
    mut orders: MessageWriter<Steer>,
) {
    let (level, is_unaided) = level.into_inner();
    let panel: Panel = Panel::bottom("timeline")
        .resizable(false)
        .exact_size(82.0)
        .frame(panel_frame());
    panel.show(&mut root, |ui| {
        let order: Option<Order> = ui.horizontal(|ui| row(ui, &level, &mut controls)).inner;
        orders.write_batch(order.map(|order| Steer(level.entity, order)));
        let [keys, counts] = if level.is_replaying() {
            replay_caption(level.replay, controls.keymap())
        } else {
            moves_caption(level.timeline, is_unaided, controls.keymap())
        };
        let has_room: bool = ui.available_width() > 900.0 || level.is_replaying();
        egui::Sides::new()
            .height(18.0)
            .shrink_left()
            .truncate()
            .show(
                ui,
                |ui| ui.label(quiet(keys)),
                |ui| has_room.then(|| ui.label(quiet(counts))),
            );
    });
}

fn row<W: Playable>(ui: &mut Ui, level: &WatchedItem<W>, controls: &mut Controls) -> Option<Order> {
    if level.is_replaying() {
        return search_row(ui, controls, level.replay).map(Order::Replay);
    }
    let is_running: bool = matches!(
        level.controller,
        Controller::Playing { .. } | Controller::Searching
    );
    moves_row(ui, controls, level.timeline, is_running).map(Order::Seek)
}

/// The keys, and the counts.
fn replay_caption(replay: &Replay, keymap: Keymap) -> [String; 2] {
    let verb: &str = if replay.is_running { "pause" } else { "resume" };
    let others: &str = match keymap.device {
        Device::Keyboard => "{step_back} back  ·  {step_on} on  ·  {last} skip to the plan",
        Device::Pad(_) => "{last} skips to the plan",
    };
    let step: String = thousands(replay.step());
    [
        keymap.fill_in(&format!("{{hand_over}} {verb}  ·  {others}")),
        format!("search step {step} of {}", thousands(replay.steps)),
    ]
}

/// The keys, and the counts.
fn moves_caption<W: Playable>(
    attempt: &Attempt<W>,
    is_unaided: bool,
    keymap: Keymap,
) -> [String; 2] {
    let is_pad: bool = keymap.device != Device::Keyboard;
    let mut keys: String = if is_pad { "D-pad moves" } else { "Arrows move" }.to_owned();
    for &(command, word) in W::COMMANDS {
        // A gamepad picks from a list where a keyboard types.
        let word: &str = if is_pad && word == "type" {
            "act"
        } else {
            word
        };
        keys += &format!("  ·  {} {word}", keymap.label(command));
    }
    keys += &keymap.fill_in("  ·  {undo} undo");
    if !is_unaided {
        keys += &keymap.fill_in("  ·  {hint} hint");
    }
    keys += &keymap.fill_in("  ·  {hand_over} hand over");
    if is_pad {
        keys += &keymap.fill_in("  ·  {list_commands} all commands");
    } else if W::IS_OPEN && !is_unaided {
        keys += &keymap.fill_in("  ·  {find_mistake} where did I go wrong?");
    }
    let movers = attempt.made().iter().map(|made| made.mover);
    let by_hand: usize = movers.filter(|&mover| mover == Mover::Hand).count();
    let mut counts: String = format!("you {by_hand} · agent {}", attempt.cursor() - by_hand);
    let next: Option<Mover> = attempt.ahead().first().map(|next| next.mover);
    let (ahead, words): (usize, &str) = match next {
        Some(Mover::Agent(_)) if !W::IS_OPEN => (attempt.places_ahead().count() - 1, "decided"),
        _ => (attempt.ahead().len(), "to come"),
    };
    if next.is_some() {
        counts += &format!(" · {ahead} {words}");
    }
    [keys, counts]
}
