//! A remote control for a Wumpus robot: there is no cave but the user's own.

use bevy_egui::egui::{Panel, Ui, vec2};

use crate::game::board::{Board, Framing};
use crate::game::keys::{Command, Press};
use crate::game::panels::guide::Guide;
use crate::game::shell::{Screen, Shell};
use crate::game::theme::{AGENT, DANGER, PLAYER};
use crate::game::widgets::{
    banner, button, choose, field, give, icon, main_button, quiet, side_panel, strong, switch,
    top_bar,
};
use crate::picture::{Area, Life, Sheet, Vec2, cell_at, palette};
use crate::worlds::Agent;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::remote::Remote;
use crate::worlds::wumpus::{MOST_SIDE, Odds, Percept, Percepts, Rules};

const SYMBOLS: [&str; 6] = [
    icon::WIND,
    icon::BIOHAZARD,
    icon::SPARKLE,
    icon::COINS,
    icon::WALL,
    icon::MEGAPHONE,
];

struct RemoteControl {
    rules: Rules,
    side: i32,
    agent: Agent,
    remote: Remote,
    pressed: Percepts,
    complaint: Option<String>,
    /// Of the last turn, or of the empty cave before the first.
    odds: Odds,
    caption: String,
    asked_about: Option<Cell>,
    board: Board,
}

pub fn remote(rules: Rules, side: i32) -> Box<dyn Screen> {
    Box::new(RemoteControl::new(rules, side, Agent::Cautious))
}

/// The rules and the size of a cave. True if either changed.
pub fn cave_chooser(ui: &mut Ui, rules: &mut Rules, side: &mut i32) -> bool {
    let sides: Vec<i32> = (3..=MOST_SIDE as i32).collect();
    let has_changed = field(ui, "Rules", |ui| {
        choose(
            ui,
            "rules",
            rules,
            &[Rules::Robot, Rules::Classic],
            |rules| format!("{rules:?}"),
        )
    }) | field(ui, "Size", |ui| {
        choose(ui, "side", side, &sides, |side| format!("{side} × {side}"))
    });
    *side = rules.least_side().max(*side);
    has_changed
}

impl RemoteControl {
    fn new(rules: Rules, side: i32, agent: Agent) -> Self {
        let remote = Remote::new(rules, side, agent);
        let (odds, (pressed, complaint, caption, asked_about, board)) =
            (Odds::of(&remote.awaiting()), Default::default());
        Self {
            rules,
            side,
            agent,
            remote,
            pressed,
            complaint,
            odds,
            caption,
            asked_about,
            board,
        }
    }

    fn refresh(&mut self) {
        self.odds = Odds::of(&self.remote.known());
        self.caption = self
            .remote
            .turns
            .last()
            .map(|(known, decision)| decision.caption(known))
            .unwrap_or_default();
        self.pressed = self.remote.expected();
        self.board.motion.stir();
    }

    fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let width = ui.available_width();
        if let Some((_, decision)) = self.remote.turns.last() {
            ui.label(quiet(format!(
                "The agent's move {}",
                self.remote.turns.len()
            )));
            ui.label(strong(decision.action.word().to_uppercase(), 30.0).color(AGENT));
            ui.label(&self.caption);
        }
        if self.remote.is_over() {
            return give(
                ui,
                shell,
                main_button(icon::ARROW_COUNTER_CLOCKWISE, "New game").min_size(vec2(width, 40.0)),
                "New game",
                Command::Restart,
            );
        }
        ui.label(strong(
            format!("What is felt at {}?", self.remote.awaiting().pose.at),
            15.0,
        ));
        ui.horizontal_wrapped(|ui| {
            for (number, (percept, symbol)) in (1..).zip(Percept::ALL.into_iter().zip(SYMBOLS)) {
                let key = button(symbol, &format!("{percept:?}"))
                    .selected(self.pressed.has(percept))
                    .min_size(vec2(width / 2.0 - 5.0, 38.0));
                if ui
                    .add(key)
                    .on_hover_text(format!("On or off ({number})"))
                    .clicked()
                {
                    self.pressed = self.pressed.with(percept, !self.pressed.has(percept));
                }
            }
        });
        give(
            ui,
            shell,
            main_button(icon::PAPER_PLANE_RIGHT, &format!("Send: {}", self.pressed))
                .truncate()
                .min_size(vec2(width, 40.0)),
            "Send",
            Command::Confirm,
        );
        if let Some(complaint) = &self.complaint {
            banner(ui, icon::WARNING, &crate::text::sentence(complaint), DANGER);
        }
    }
}

impl Screen for RemoteControl {
    fn guide(&self) -> Guide {
        let about = "For a cave on a table, or a real robot. Switch on what is felt at the explorer's square, with the \
        buttons or the keys 1 to 6, and send it. The agent answers with one action: carry that out, and report \
        again. Click a square to learn what is known of it.";
        Guide::new("Remote control", [("How it works", about)])
            .key("Send", Command::Confirm)
            .key("Take back a report", Command::Undo)
            .key("New game", Command::Restart)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        top_bar(
            ui,
            shell,
            "Back",
            [
                "Remote control",
                "You have the cave; tell the agent what it feels",
            ],
            |ui, shell| {
                give(
                    ui,
                    shell,
                    button(icon::ARROW_COUNTER_CLOCKWISE, "New game"),
                    "New game",
                    Command::Restart,
                );
                give(
                    ui,
                    shell,
                    button(icon::ARROW_U_UP_LEFT, "Undo"),
                    "Take back the last report",
                    Command::Undo,
                );
            },
        );
        side_panel(Panel::right("remote"), 330.0, ui, |ui| {
            self.buttons(ui, shell);
            if let Some(cell) = self.asked_about {
                banner(
                    ui,
                    icon::QUESTION,
                    &format!("{cell}  {}", self.remote.known().reason(cell, &self.odds)),
                    PLAYER,
                );
            }
            ui.separator();
            let agents = [Agent::Cautious, Agent::Gambler];
            if field(ui, "Agent", |ui| {
                choose(ui, "agent", &mut self.agent, &agents, |agent| {
                    agent.title().to_owned()
                })
            }) | cave_chooser(ui, &mut self.rules, &mut self.side)
            {
                *self = Self::new(self.rules, self.side, self.agent);
            }
            switch(ui, &mut shell.settings().shows_odds, "Probabilities");
        });
        let extent = Area {
            min: Vec2::ZERO,
            max: Vec2::splat(self.side as f32),
        }
        .grown(0.3);
        let framing = Framing {
            sheet: Sheet::default(),
            extent,
            focus: extent.centre(),
            scales: 14.0..=200.0,
        };
        let (known, shows_odds) = (self.remote.known(), shell.settings().shows_odds);
        let pointer = self.board.show(
            ui,
            shell,
            ui.available_rect_before_wrap(),
            &framing,
            |picture| {
                known.draw(picture, Some(&self.odds).filter(|_| shows_odds));
                self.remote
                    .awaiting()
                    .draw_explorer(picture, palette::WHITE, Life::Hero);
            },
        );
        if pointer.response.clicked() {
            (self.asked_about, shell.is_busy) = (
                pointer
                    .at
                    .map(cell_at)
                    .filter(|&cell| known.cave().contains(cell)),
                true,
            );
        }
    }

    fn typed(&mut self, press: &Press, _: &mut Shell) -> bool {
        let percept = press
            .name
            .parse()
            .ok()
            .and_then(|number: usize| Percept::ALL.get(number.checked_sub(1)?));
        percept
            .map(|&percept| self.pressed = self.pressed.with(percept, !self.pressed.has(percept)))
            .is_some()
    }

    fn command(&mut self, command: Command, _: &mut Shell) -> bool {
        self.complaint = None;
        match command {
            Command::Confirm | Command::HandOver => {
                self.complaint = self
                    .remote
                    .report(self.pressed)
                    .err()
                    .map(|error| error.to_string())
            }
            Command::Undo => _ = self.remote.turns.pop(),
            Command::Restart => self.remote.turns.clear(),
            _ => return false,
        }
        if self.complaint.is_none() {
            self.refresh();
        }
        true
    }
}
