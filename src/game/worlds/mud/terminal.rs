//! The MUD's console in the window. It takes its keys from the game's own queue rather than from a
//! text widget, so that a command typed within one frame of Enter loses no letter.

use std::collections::VecDeque;

use bevy_egui::egui::{self, Panel, RichText, Sense, Ui};

use crate::game::keys::{Command, Press};
use crate::game::shell::Shell;
use crate::game::theme::{AGENT, BACKGROUND, CONTROL, DANGER, PANEL, PLAYER, QUIET, TEXT};
use crate::game::widgets::{button, icon, strong};
use crate::play::{Attempt, Mover, Session};
use crate::text::{one_line, shortened};
use crate::worlds::Mud;
use crate::worlds::mud::console::{self, Console, Line, Tone};
use crate::worlds::mud::{Action, Direction, Whereabouts};

const MOST_LINES: usize = 150;
const MOST_TYPED: usize = 200;
const MOST_OFFERED: usize = 12;

#[derive(Default)]
pub struct Terminal {
    console: Console,
    lines: VecDeque<Line>,
    input: String,
    is_typing: bool,
    history: Vec<String>,
    recalled: usize,
    /// The cursor and the position that the lines have told of so far.
    told: Option<(usize, Whereabouts)>,
    has_news: bool,
}

impl Terminal {
    pub fn say(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.lines.extend(
            lines
                .into_iter()
                .map(|(tone, text)| (tone, shortened(&text, 4000))),
        );
        self.lines
            .drain(..self.lines.len().saturating_sub(MOST_LINES));
        self.has_news = true;
    }

    /// Tells of whatever moves were made or undone since the last call. True if there were any.
    pub fn follow(&mut self, attempt: &Attempt<Mud>) -> bool {
        let now = (attempt.cursor(), attempt.state().clone());
        match self.told.replace(now.clone()) {
            Some(told) if told == now => return false,
            Some((told, _)) if told < now.0 => {
                for made in &attempt.made()[told.max(now.0.saturating_sub(8))..] {
                    self.say(console::narrate(&attempt.world, made.action, &made.after));
                }
            }
            told => {
                let back = if now.0 == 0 {
                    "Back at the start.".to_owned()
                } else {
                    format!("Back at move {}.", now.0)
                };
                self.say(told.map(|_| (Tone::Typed, back)));
                self.say(console::describe(&attempt.world, attempt.state()));
            }
        }
        true
    }

    pub fn paste(&mut self, text: &str) -> bool {
        if self.is_typing {
            self.input = (self.input.chars().chain(one_line(text).chars()))
                .take(MOST_TYPED)
                .collect();
        }
        self.is_typing
    }

    pub fn typed(&mut self, session: &mut Session<Mud>, press: &Press, shell: &mut Shell) -> bool {
        self.is_typing &= session.attempt().ending().is_none();
        if !self.is_typing {
            self.is_typing = session.attempt().ending().is_none()
                && press.command(&shell.store.settings) == Some(Command::Confirm);
            return self.is_typing;
        }
        match press.name.as_str() {
            "Escape" => self.is_typing = false,
            "Enter" => self.submit(session, shell),
            "Backspace" => _ = self.input.pop(),
            "Tab" => {
                self.input =
                    console::complete(session.world(), session.attempt().state(), &self.input)
                        .unwrap_or(self.input.clone())
            }
            "Up" | "Down" => {
                self.recalled = self
                    .recalled
                    .saturating_add_signed(if press.name == "Up" { -1 } else { 1 })
                    .min(self.history.len());
                self.input = self.history.get(self.recalled).cloned().unwrap_or_default();
            }
            // Shortcuts and the function keys still work, but no key that would edit text makes a move.
            name if press.ctrl || (press.text.is_empty() && name.starts_with('F')) => return false,
            _ if self.input.len() < MOST_TYPED => {
                self.input += &crate::text::printable(&press.text)
            }
            _ => {}
        }
        true
    }

    fn submit(&mut self, session: &mut Session<Mud>, shell: &mut Shell) {
        let typed = std::mem::take(&mut self.input);
        if typed.trim().is_empty() {
            return;
        }
        session.take_control();
        self.follow(session.attempt());
        let reply = self
            .console
            .interpret(session.world(), session.attempt().state(), &typed);
        self.say(
            [(Tone::Typed, format!("> {typed}"))]
                .into_iter()
                .chain(reply.lines),
        );
        self.history.push(typed);
        self.recalled = self.history.len();
        if let Some(Err(why)) =
            (!reply.actions.is_empty()).then(|| session.lay(&reply.actions, Mover::Hand))
        {
            self.say([console::refusal(&why.to_string())]);
        }
        shell.commands.extend(reply.quits.then_some(Command::Back));
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Mud>, shell: &Shell) {
        let panel =
            Panel::left("console").exact_size((0.34 * ui.available_width()).clamp(270.0, 380.0));
        panel
            .resizable(false)
            .frame(
                egui::Frame::new()
                    .fill(BACKGROUND.lerp_to_gamma(PANEL, 0.45))
                    .inner_margin(12),
            )
            .show(ui, |ui| {
                Panel::bottom("prompt")
                    .resizable(false)
                    .exact_size(36.0)
                    .show_separator_line(false)
                    .frame(egui::Frame::NONE)
                    .show(ui, |ui| self.prompt(ui, shell));
                let mut scroll = egui::ScrollArea::vertical()
                    .auto_shrink(false)
                    .stick_to_bottom(true);
                if std::mem::take(&mut self.has_news) {
                    scroll = scroll.animated(false);
                    ui.ctx().request_repaint();
                }
                scroll.show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    for (tone, text) in &self.lines {
                        ui.add_space(if matches!(tone, Tone::Heading | Tone::Typed) {
                            8.0
                        } else {
                            0.0
                        });
                        ui.label(match tone {
                            Tone::Typed => RichText::new(text).monospace().color(PLAYER),
                            Tone::Heading => strong(text, 15.0),
                            Tone::Prose => {
                                RichText::new(text).color(TEXT.lerp_to_gamma(QUIET, 0.35))
                            }
                            Tone::Route => RichText::new(text).color(AGENT),
                            Tone::Refusal => RichText::new(text).color(DANGER),
                        });
                    }
                    ui.add_space(4.0);
                    if let Some(Err(why)) =
                        offer_deeds(ui, session.attempt()).map(|action| session.play(action))
                    {
                        self.say([console::refusal(&why.to_string())]);
                    }
                });
            });
    }

    fn prompt(&mut self, ui: &mut Ui, shell: &Shell) {
        ui.add_space(4.0);
        let (rect, response) =
            ui.allocate_exact_size(egui::vec2(ui.available_width(), 30.0), Sense::CLICK);
        self.is_typing = response.clicked() || (self.is_typing && !response.clicked_elsewhere());
        let (text, colour) = match self.is_typing {
            true if self.input.is_empty() => ("> _   (Esc to stop typing)".to_owned(), PLAYER),
            true => (format!("> {}_", self.input), PLAYER),
            false => (
                format!("> {} to type a command", shell.key(Command::Confirm)),
                QUIET,
            ),
        };
        ui.painter().rect(
            rect,
            7,
            BACKGROUND,
            (1.5, if self.is_typing { PLAYER } else { CONTROL }),
            egui::StrokeKind::Inside,
        );
        let (inner, galley) = (
            rect.shrink2([9.0, 0.0].into()),
            ui.painter()
                .layout_no_wrap(text, egui::FontId::monospace(14.0), colour),
        );
        let corner = inner.left_center()
            + egui::vec2(
                (inner.width() - galley.size().x).min(0.0),
                -galley.size().y / 2.0,
            );
        ui.painter_at(inner).galley(corner, galley, colour);
    }
}

/// A button for each move that no click on the map can make. Returns the one that was pressed.
fn offer_deeds(ui: &mut Ui, attempt: &Attempt<Mud>) -> Option<Action> {
    let (mud, state) = (&attempt.world, attempt.state());
    let takings = mud.items_in(state, state.room).iter().map(|&item| {
        (
            icon::HAND_GRABBING,
            format!("Take the {}", shortened(&mud.realm().item_name(item), 20)),
            Action::Get(item),
        )
    });
    let ways = mud.graph().ways_from(state.room).iter();
    let departures = ways
        .filter(|way| mud.layout().sheet(way.room) != mud.layout().sheet(state.room))
        .map(|way| {
            let symbol = match way.dir {
                Direction::U => icon::CARET_DOUBLE_UP,
                Direction::D => icon::CARET_DOUBLE_DOWN,
                _ => icon::SIGNPOST,
            };
            (
                symbol,
                format!("Go {}", way.dir.word()),
                Action::Go(way.dir),
            )
        });
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for (symbol, words, action) in departures
            .chain(takings)
            .take(MOST_OFFERED)
            .filter(|_| attempt.ending().is_none())
        {
            if ui.add(button(symbol, &words)).clicked() {
                pressed = Some(action);
            }
        }
    });
    pressed
}
