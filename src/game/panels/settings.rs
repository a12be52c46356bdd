//! The two columns of the Settings sheet.

use bevy_egui::egui::{self, Slider, Ui};

use crate::game::keys::{BINDINGS, Binding, Command, spelt};
use crate::game::theme::TEXT;
use crate::game::widgets::{button, quiet, switch};
use crate::library::Settings;

pub fn preferences(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().slider_width = 300.0;
    let percent = |share: f64, _| format!("{:.0}%", share * 100.0);
    for (name, value, range, is_offered) in [
        (
            "Interface scale (as far as the window has room)",
            &mut settings.interface_scale,
            0.75..=2.0,
            true,
        ),
        (
            "Animation speed",
            &mut settings.animation_speed,
            0.5..=3.0,
            true,
        ),
        (
            "Volume",
            &mut settings.volume,
            0.0..=1.0,
            cfg!(feature = "sound"),
        ),
    ] {
        ui.label(quiet(if is_offered {
            name.to_owned()
        } else {
            format!("{name} (this build has no sound)")
        }));
        let slider = Slider::new(value, range)
            .step_by(0.05)
            .custom_formatter(percent);
        let slider = ui.add_enabled(
            is_offered,
            slider.custom_parser(|text| {
                Some(
                    text.trim_end_matches('%')
                        .parse::<f64>()
                        .ok()
                        .filter(|value| value.is_finite())?
                        / 100.0,
                )
            }),
        );
        // egui shows a slider's focus only by a shade of its handle.
        if slider.has_focus() {
            ui.painter().rect_stroke(
                slider.rect.expand(3.0),
                8,
                (1.5, TEXT),
                egui::StrokeKind::Outside,
            );
        }
    }
    ui.add_space(10.0);
    switch(ui, &mut settings.reduced_motion, "Reduced motion");
    switch(
        ui,
        &mut settings.warns_when_lost,
        "Warn me when a position is lost",
    );
    switch(
        ui,
        &mut settings.shows_search,
        "Replay an agent's search before its plan",
    );
}

/// `waiting` is the command that the next key will be given to.
pub fn rebinder(ui: &mut Ui, settings: &mut Settings, waiting: &mut Option<&'static Binding>) {
    egui::Sides::new().show(
        ui,
        |ui| ui.heading("Keys"),
        |ui| {
            ui.add(button("", "Reset"))
                .clicked()
                .then(|| settings.keys.clear())
        },
    );
    for binding in BINDINGS
        .iter()
        .filter(|binding| binding.command != Command::Back)
    {
        let is_waiting = waiting.is_some_and(|waiting| waiting.command == binding.command);
        let key = button(
            "",
            &if is_waiting {
                "Press a key…".to_owned()
            } else {
                spelt(&binding.command.key(settings)).to_owned()
            },
        );
        let (_, key) = egui::Sides::new().show(
            ui,
            |ui| ui.label(binding.name),
            |ui| ui.add(key.selected(is_waiting).min_size([140.0, 28.0].into())),
        );
        if key.clicked() {
            *waiting = Some(binding);
            key.surrender_focus();
        } else if key.gained_focus() {
            key.scroll_to_me(None);
        }
    }
}
