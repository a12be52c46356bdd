//! Playing a MUD: the console beside the map, and the controls for finding one's way about it.

mod chart;
mod terminal;

use bevy_egui::egui::{self, Ui};
use chart::Chart;
use terminal::Terminal;

use super::{Card, Playable};
use crate::game::board::{Framing, Pointer};
use crate::game::keys::{Command, Press};
use crate::game::shell::Shell;
use crate::game::theme::SUCCESS;
use crate::game::widgets::{banner, choose, field, icon, quiet, strong, switch};
use crate::library::Settings;
use crate::picture::{Picture, Sheet, overlay, palette};
use crate::play::{Mover, Session};
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::mud::{Action, Direction, Whereabouts, console};
use crate::worlds::{Mud, Puzzle};

const MOST_MATCHES: usize = 8;

#[derive(Default)]
pub struct Kit {
    terminal: Terminal,
    chart: Chart,
    /// A room that the player has looked up, which the map shows until the next move.
    looking_at: Option<Place>,
    search: String,
    matches: Vec<Place>,
    /// `None` until the player chooses: then a world without a quest is shown whole.
    shows_all: Option<bool>,
}

impl Kit {
    /// An agent is given the whole map, so whoever watches it is too.
    fn is_revealed(&self, session: &Session<Mud>) -> bool {
        self.shows_all.unwrap_or(!session.world().has_goal())
            || self.looking_at.is_some()
            || session.finding.is_some()
    }
}

impl Playable for Mud {
    type Kit = Kit;

    const CARD: Card = Card {
        blurb: "Explore, fetch and unlock",
        level: 1,
        speed: 0.3,
    };
    const RULES: &str = "Explore rooms joined by exits; the map unfolds as you go. A quest asks you to reach a room, perhaps \
        carrying certain items. A locked exit opens for whoever carries the key of its colour, and an arrow marks an exit \
        with no way back. Press Enter to type: n, ne, look, get, drop, inventory, go ROOM, find ROOM, help. Tab completes.";
    const MOUSE: &str = "Click a room to walk there, by ways that you know. Buttons in the console take items and stairs.";

    const COMMANDS: &[(Command, &str)] = &[
        (Command::Grab, "get"),
        (Command::Upstairs, "up"),
        (Command::Downstairs, "down"),
        (Command::Confirm, "type"),
    ];

    fn moves_for(&self, state: &Whereabouts, command: Command) -> Vec<Action> {
        let dir = match command {
            Command::Move(dir) | Command::Turn(dir) => {
                [Direction::N, Direction::E, Direction::S, Direction::W][dir as usize]
            }
            Command::Upstairs => Direction::U,
            Command::Downstairs => Direction::D,
            Command::Grab => {
                return self
                    .items_in(state, state.room)
                    .iter()
                    .take(1)
                    .map(|&item| Action::Get(item))
                    .collect();
            }
            _ => return Vec::new(),
        };
        vec![Action::Go(dir)]
    }

    fn follow(kit: &mut Kit, session: &Session<Self>) {
        kit.chart = Chart::of(session.attempt());
        if kit.terminal.follow(session.attempt()) {
            kit.looking_at = None;
        }
    }

    fn refused(kit: &mut Kit, why: &str) {
        kit.terminal.say([console::refusal(why)]);
    }

    fn typed(kit: &mut Kit, session: &mut Session<Self>, press: &Press, shell: &mut Shell) -> bool {
        kit.terminal.typed(session, press, shell)
    }

    fn paste(kit: &mut Kit, text: &str) -> bool {
        kit.terminal.paste(text)
    }

    fn panels(kit: &mut Kit, session: &mut Session<Self>, ui: &mut Ui, shell: &mut Shell) {
        kit.terminal.show(ui, session, shell);
    }

    fn section(kit: &mut Kit, session: &mut Session<Self>, ui: &mut Ui, shell: &mut Shell) {
        let (mud, state) = (session.world(), session.attempt().state());
        let quest = console::quest_in_words(mud);
        banner(
            ui,
            icon::FLAG,
            quest
                .as_deref()
                .unwrap_or("No quest: roam as you like. Click a room, or type go and its name."),
            SUCCESS,
        );
        if !state.carried.is_empty() {
            ui.label(quiet(format!(
                "Carrying: {}",
                state
                    .carried
                    .iter()
                    .map(|&item| mud.realm().item_name(item))
                    .collect::<Vec<_>>()
                    .join(", ")
            )));
        }
        ui.label(strong("Map", 15.0));
        let before = kit.looking_at;
        if let Some(room) = sheet_chooser(
            ui,
            mud,
            mud.layout().sheet(kit.looking_at.unwrap_or(state.room)),
        ) {
            kit.looking_at = Some(room);
        }
        if ui
            .add(
                egui::TextEdit::singleline(&mut kit.search)
                    .hint_text("Find a room by name")
                    .margin(6)
                    .desired_width(f32::INFINITY),
            )
            .changed()
        {
            kit.matches = if kit.search.trim().is_empty() {
                Vec::new()
            } else {
                console::rooms_called(mud, &kit.search)
            };
            kit.looking_at = kit.matches.first().copied();
        }
        for &room in kit.matches.iter().take(MOST_MATCHES) {
            ui.selectable_value(
                &mut kit.looking_at,
                Some(room),
                format!(
                    "{} ({})",
                    shortened(&mud.name_of(room), 24),
                    mud.room(room).id
                ),
            );
        }
        if !kit.search.is_empty() && !(1..=MOST_MATCHES).contains(&kit.matches.len()) {
            ui.label(quiet(format!("{} rooms match.", kit.matches.len())));
        }
        let mut shows_all = kit.shows_all.unwrap_or(!mud.has_goal());
        if switch(ui, &mut shows_all, "Show unexplored rooms").changed() {
            kit.shows_all = Some(shows_all);
        }
        shell.is_busy |= before != kit.looking_at;
    }

    fn overlay(kit: &Kit, session: &Session<Self>, picture: &mut Picture, _: &Settings) {
        if let Some(room) = kit.looking_at {
            overlay::mark(picture, &**session.world(), room, false, palette::WHITE);
        }
    }

    /// Until the whole map is shown, the camera keeps to what there is to see.
    fn framing(kit: &Kit, session: &Session<Self>, focus: Place) -> Framing {
        let (mud, mut framing) = (
            session.world(),
            Framing::on(&**session.world(), kit.looking_at.unwrap_or(focus)),
        );
        if !kit.is_revealed(session) {
            framing.extent = kit
                .chart
                .extent(mud, framing.sheet)
                .unwrap_or(framing.extent);
        }
        framing
    }

    fn is_revealed(kit: &Kit, session: &Session<Self>, _: &Settings) -> bool {
        kit.is_revealed(session)
    }

    fn is_charted(kit: &Kit, session: &Session<Self>, room: Place) -> bool {
        kit.is_revealed(session) || kit.chart.shown.contains(&room)
    }

    fn point(kit: &mut Kit, session: &mut Session<Self>, pointer: &Pointer, _: &mut Shell) {
        let (mud, is_revealed) = (session.world().clone(), kit.is_revealed(session));
        let is_clicked =
            |&room: &Place| pointer.response.clicked() && Self::is_charted(kit, session, room);
        let Some(room) = pointer.place(&*mud).filter(is_clicked) else {
            return;
        };
        session.take_control();
        let chart = Chart::of(session.attempt());
        match mud.stroll(session.attempt().state(), room, |room| {
            is_revealed || chart.visited.contains(&room)
        }) {
            Some(plan) if plan.is_empty() => {}
            Some(plan) => _ = session.lay(&plan, Mover::Hand),
            None => Self::refused(kit, "you know of no open way there"),
        }
    }
}

/// Lists of zones and floors, where there is more than one. Returns a room on the sheet chosen.
pub fn sheet_chooser(ui: &mut Ui, mud: &Mud, mut sheet: Sheet) -> Option<Place> {
    let sheets = &mud.layout().sheets;
    let of_zone = |zone| {
        sheets.range(
            Sheet {
                zone,
                floor: i32::MIN,
            }..=Sheet {
                zone,
                floor: i32::MAX,
            },
        )
    };
    let main_room = |zone| {
        of_zone(zone)
            .max_by_key(|(_, summary)| summary.rooms)
            .map(|(_, summary)| summary.first_room)
    };
    let mut zones: Vec<i64> = sheets.keys().map(|sheet| sheet.zone).collect();
    zones.dedup();
    let zone_name = |zone| {
        format!(
            "{zone}: {}",
            main_room(zone)
                .map(|room| mud.name_of(room))
                .unwrap_or_default()
        )
    };
    if zones.len() > 1
        && field(ui, "Zone", |ui| {
            choose(ui, "zone", &mut sheet.zone, &zones, zone_name)
        })
    {
        return main_room(sheet.zone);
    }
    let floors: Vec<i32> = of_zone(sheet.zone)
        .rev()
        .map(|(sheet, _)| sheet.floor)
        .collect();
    let floor_name = |floor: i32| {
        if floor == 0 {
            "Ground".to_owned()
        } else {
            format!("{} {}", floor.abs(), if floor > 0 { "up" } else { "down" })
        }
    };
    let has_changed = floors.len() > 1
        && field(ui, "Floor", |ui| {
            choose(ui, "floor", &mut sheet.floor, &floors, floor_name)
        });
    sheets
        .get(&sheet)
        .filter(|_| has_changed)
        .map(|summary| summary.first_room)
}
