//! The two columns of the Settings dialog.

use std::ops::RangeInclusive;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Slider, Ui};

use super::controls::Controls;
use super::theme::TEXT;
use super::widgets::{button, quiet};
use crate::game::frame::Turn;
use crate::game::input::bindings::{BINDINGS, Binding, label};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::key::KeyPress;
use crate::game::input::keymap::{Keymap, rebind};
use crate::game::library::Preferences;
use crate::game::notices::Notice;
use crate::library::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    app.add_message::<AwaitKey>();
    app.add_systems(
        Turn,
        (await_key, bind_key).chain().in_set(Interceptor::Rebinding),
    );
}

/// The command that the next key will be given to.
#[derive(Resource, Default)]
struct Rebinding(Option<&'static Binding>);

/// A command's key was clicked.
#[derive(Message)]
struct AwaitKey(&'static Binding);

fn await_key(mut requests: MessageReader<AwaitKey>, mut rebinding: ResMut<Rebinding>) {
    if let Some(AwaitKey(binding)) = requests.read().last() {
        rebinding.0 = Some(binding);
    }
}

fn bind_key(
    mut input: ResMut<CurrentInput>,
    mut rebinding: ResMut<Rebinding>,
    mut preferences: ResMut<Preferences>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(binding) = rebinding.0 else {
        return;
    };
    let press: Option<&KeyPress> = input.key().filter(|_| !input.is_from_pad());
    let Some(chord) = press.map(KeyPress::chord) else {
        // A button, such as Close or a gamepad's, ends the wait too.
        rebinding.0 = rebinding.0.filter(|_| input.command().is_none());
        return;
    };
    rebinding.0 = None;
    input.consume();
    if chord == "Escape" {
        return;
    }
    if let Some(other) = rebind(&mut preferences, binding, chord) {
        let key: String = Keymap::of(&preferences).label(other);
        let name: &str = label(other);
        notices.write(Notice::news(format!(
            "\"{name}\" had that key, and now has {key}."
        )));
    }
}

pub fn preferences(ui: &mut Ui, controls: &mut Controls) {
    ui.spacing_mut().slider_width = 300.0;
    ui.label(quiet("Interface scale (as far as the window has room)"));
    slider(ui, controls, 0.75..=2.0, |it| &mut it.interface_scale);
    ui.label(quiet("Animation speed"));
    slider(ui, controls, 0.5..=3.0, |it| &mut it.animation_speed);
    let has_sound: bool = cfg!(feature = "sound");
    ui.label(quiet(if has_sound {
        "Volume"
    } else {
        "Volume (this build has no sound)"
    }));
    ui.add_enabled_ui(has_sound, |ui| {
        slider(ui, controls, 0.0..=1.0, |it| &mut it.volume);
    });
    ui.add_space(10.0);
    controls.setting_switch(ui, "Reduced motion", |it| &mut it.reduced_motion);
    controls.setting_switch(ui, "Warn me when a position is lost", |it| {
        &mut it.warns_when_lost
    });
    controls.setting_switch(ui, "Replay an agent's search before its plan", |it| {
        &mut it.shows_search
    });
}

fn slider(
    ui: &mut Ui,
    controls: &mut Controls,
    range: RangeInclusive<f32>,
    field: fn(&mut Settings) -> &mut f32,
) {
    let mut value: f32 = *field(&mut controls.settings().clone());
    let slider: Slider = Slider::new(&mut value, range)
        .step_by(0.05)
        .clamping(egui::SliderClamping::Edits)
        .custom_formatter(|share, _| format!("{:.0}%", share * 100.0))
        .custom_parser(|text| {
            let percent: f64 = text.trim_end_matches('%').parse().ok()?;
            percent.is_finite().then_some(percent / 100.0)
        });
    let response: egui::Response = ui.add(slider);
    if response.changed() {
        controls.change_settings(move |settings| *field(settings) = value);
    }
    // egui shows a slider's focus only by a shade of its handle.
    if response.has_focus() {
        let ring: egui::Rect = response.rect.expand(3.0);
        ui.painter()
            .rect_stroke(ring, 8, (1.5, TEXT), egui::StrokeKind::Outside);
    }
}

/// The list of keys.
#[derive(SystemParam)]
pub struct Rebinder<'w> {
    rebinding: Res<'w, Rebinding>,
    requests: MessageWriter<'w, AwaitKey>,
}

impl Rebinder<'_> {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (_, reset) = egui::Sides::new().show(
            ui,
            |ui| ui.heading("Keys"),
            |ui| ui.add(button("", "Reset")),
        );
        if reset.clicked() {
            controls.change_settings(|settings| settings.keys.clear());
        }
        for binding in BINDINGS.iter().filter(|it| it.command != Command::Back) {
            let key: String = controls.keymap().for_keyboard().label(binding.command);
            self.row(ui, binding, &key);
        }
    }

    fn row(&mut self, ui: &mut Ui, binding: &'static Binding, key: &str) {
        let is_waiting: bool = self.rebinding.0.is_some_and(|it| it.id == binding.id);
        let face: egui::Button = button("", if is_waiting { "Press a key…" } else { key })
            .selected(is_waiting)
            .min_size([140.0, 28.0].into());
        let (_, response) =
            egui::Sides::new().show(ui, |ui| ui.label(binding.label), |ui| ui.add(face));
        if response.clicked() {
            self.requests.write(AwaitKey(binding));
            response.surrender_focus();
        }
    }
}
