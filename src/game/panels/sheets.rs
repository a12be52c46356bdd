//! Help and Settings, which open over any screen.

use bevy_egui::egui;

use super::guide::Guide;
use super::settings;
use crate::game::keys::{Binding, Command, Press};
use crate::game::shell::Shell;
use crate::game::widgets::{button, give, icon, strong};
use crate::worlds::grid::Dir;

#[derive(Default)]
pub struct Sheets {
    open: Option<Command>,
    /// The next key goes to this command.
    rebinding: Option<&'static Binding>,
    /// How far the arrow keys have asked Help to scroll down.
    scroll: f32,
}

impl Sheets {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Help has nothing to choose, so there the arrow keys scroll.
    pub fn steer(&mut self, dir: Dir) -> bool {
        let is_help = self.open == Some(Command::Help);
        self.scroll += if is_help {
            90.0 * dir.offset().0 as f32
        } else {
            0.0
        };
        is_help
    }

    pub fn take_key(&mut self, press: &Press, shell: &mut Shell) -> bool {
        let binding = self.rebinding.take();
        if let Some(binding) = binding.filter(|_| press.name != "Escape")
            && let Some(other) = binding.rebind(shell.settings(), press.chord())
        {
            shell.notices.tell(format!(
                "\"{}\" had that key, and now has {}.",
                other.name(),
                shell.key(other)
            ));
        }
        binding.is_some()
    }

    /// True if the command stops here.
    pub fn command(&mut self, command: Command) -> bool {
        match command {
            Command::Help | Command::Settings => {
                self.open = Some(command).filter(|_| self.open != Some(command))
            }
            Command::Back if self.is_open() => self.open = None,
            _ => return self.is_open(),
        }
        self.rebinding = None;
        true
    }

    pub fn show(
        &mut self,
        context: &egui::Context,
        guide: impl FnOnce() -> Guide,
        shell: &mut Shell,
    ) {
        let Some(open) = self.open else { return };
        let guide = guide();
        let modal = egui::Modal::new("sheet".into())
            .frame(egui::Frame::window(&context.global_style()).inner_margin(22));
        let shown = modal.show(context, |ui| {
            ui.set_width(880.0);
            let title = if open == Command::Help {
                guide.title
            } else {
                "Settings"
            };
            egui::Sides::new().show(
                ui,
                |ui| ui.label(strong(title, 24.0)),
                |ui| {
                    give(
                        ui,
                        shell,
                        button(icon::X_CIRCLE, "Close"),
                        "Close",
                        Command::Back,
                    )
                },
            );
            let height = (context.viewport_rect().height() - 150.0).min(560.0);
            let scroll = egui::vec2(0.0, -std::mem::take(&mut self.scroll));
            ui.add_space(6.0);
            ui.columns(2, |columns| {
                for (index, ui) in columns.iter_mut().enumerate() {
                    egui::ScrollArea::vertical()
                        .id_salt(index)
                        .min_scrolled_height(height)
                        .max_height(height)
                        .auto_shrink(false)
                        .show(ui, |ui| {
                            ui.set_width(ui.available_width() - 20.0);
                            if scroll.y != 0.0 {
                                ui.scroll_with_delta(scroll);
                            }
                            match (open, index) {
                                (Command::Help, 0) => guide.show_sections(ui),
                                (Command::Help, _) => guide.show_keys(ui, &shell.store.settings),
                                (_, 0) => settings::preferences(ui, shell.settings()),
                                _ => settings::rebinder(ui, shell.settings(), &mut self.rebinding),
                            }
                        });
                }
            });
        });
        if shown.backdrop_response.clicked() {
            shell.commands.push(Command::Back);
        }
    }
}
