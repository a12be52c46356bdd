//! Controls that give a command or change a setting.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Align, Button, Layout, Panel, Response, Ui};

use super::widgets::{button, icon, panel_frame, quiet, strong, switch};
use crate::game::input::command::Command;
use crate::game::input::keymap::{Keymap, Keys};
use crate::game::library::ChangeSettings;
use crate::library::Settings;

/// A button that is held down repeats after the first of these, and then at the second.
const REPEAT_DELAY: f64 = 0.35;
const REPEAT_SECONDS: f64 = 0.06;

/// What a panel needs to name keys, give commands and offer settings.
#[derive(SystemParam)]
pub struct Controls<'w> {
    keys: Keys<'w>,
    commands: MessageWriter<'w, Command>,
    changes: MessageWriter<'w, ChangeSettings>,
}

impl Controls<'_> {
    pub fn settings(&self) -> &Settings {
        &self.keys.preferences
    }

    pub fn keymap(&self) -> Keymap<'_> {
        self.keys.keymap()
    }

    /// The key that gives a command, as it is shown.
    pub fn key(&self, command: Command) -> String {
        self.keymap().label(command)
    }

    /// "Words (Key)".
    pub fn with_key(&self, words: &str, command: Command) -> String {
        format!("{words} ({})", self.key(command))
    }

    pub fn send(&mut self, command: Command) {
        self.commands.write(command);
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.changes.write(ChangeSettings(Arc::new(change)));
    }

    /// A button that gives a command, with the command's key in its tooltip.
    pub fn command_button(&mut self, ui: &mut Ui, button: Button, tip: &str, command: Command) {
        let response: Response = ui.add(button).on_hover_text(self.with_key(tip, command));
        let is_given: bool = if command.repeats() {
            is_pressed_or_held(&response)
        } else {
            response.clicked()
        };
        if is_given {
            self.send(command);
        }
    }

    /// A line of a menu that gives a command.
    pub fn menu_item(&mut self, ui: &mut Ui, words: &str, command: Command) {
        let key: String = self.keymap().direct_label(command).unwrap_or_default();
        let item: Button = Button::new(words).shortcut_text(key);
        if ui.add(item).clicked() {
            self.send(command);
        }
    }

    /// A switch for the setting that `field` picks out.
    pub fn setting_switch(
        &mut self,
        ui: &mut Ui,
        text: &str,
        field: fn(&mut Settings) -> &mut bool,
    ) -> Response {
        let mut is_on: bool = *field(&mut self.settings().clone());
        let response: Response = switch(ui, &mut is_on, text);
        if response.changed() {
            self.change_settings(move |settings| *field(settings) = is_on);
        }
        response
    }

    /// The bar at the top of a screen. `tools` is laid out from the right, and the title takes
    /// what is left.
    pub fn top_bar(
        &mut self,
        ui: &mut Ui,
        back: &str,
        [title, subtitle]: [&str; 2],
        tools: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let bar: Panel = Panel::top("top bar")
            .resizable(false)
            .exact_size(56.0)
            .frame(panel_frame());
        let from_the_right = |ui: &mut Ui, controls: &mut Self| {
            let help: Button = button(icon::QUESTION, "");
            controls.command_button(ui, button(icon::GEAR, ""), "Settings", Command::Settings);
            controls.command_button(ui, help, "Rules and keys", Command::Help);
            tools(ui, controls);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(6.0);
                ui.add(egui::Label::new(strong(title, 19.0)).truncate());
                if ui.available_width() > 60.0 {
                    ui.add(egui::Label::new(quiet(subtitle)).truncate());
                }
            });
        };
        bar.show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                self.command_button(ui, button(icon::CARET_LEFT, back), "Back", Command::Back);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    from_the_right(ui, self);
                });
            });
        });
    }
}

/// True as a button goes down, and again and again while it stays down, as for a key.
fn is_pressed_or_held(response: &Response) -> bool {
    // egui forgets a press that is too long to be a click, so this asks where it began.
    let origin: Option<egui::Pos2> = response.ctx.input(|input| input.pointer.press_origin());
    let is_down: bool =
        response.contains_pointer() && origin.is_some_and(|origin| response.rect.contains(origin));
    if is_down {
        response.ctx.request_repaint();
    }
    let is_clicked: bool = response.clicked();
    response.ctx.input(|input| {
        if input.pointer.primary_pressed() {
            return is_down || is_clicked;
        }
        let Some(began) = input.pointer.press_start_time().filter(|_| is_down) else {
            // The press has counted already, unless it was a key that chose the button.
            return is_clicked && !input.pointer.primary_released();
        };
        let repeats_by = |time: f64| {
            ((time - began - REPEAT_DELAY) / REPEAT_SECONDS)
                .ceil()
                .max(0.0)
        };
        repeats_by(input.time) > repeats_by(input.time - f64::from(input.unstable_dt))
    })
}
