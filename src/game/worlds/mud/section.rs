//! The MUD's part of the side panel: the quest, and finding a room on the map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::chart::ShowsUnexplored;
use super::destination::SetDestination;
use super::offers::{self, Deed, Deeds};
use super::transcript::Transcript;
use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::limits::Limit;
use crate::game::session::level::{Charted, Outlook, Timeline};
use crate::game::ui::controls::Controls;
use crate::game::ui::limited::limited;
use crate::game::ui::section::SideSection;
use crate::game::ui::sheet_chooser::sheet_chooser;
use crate::game::ui::theme::SUCCESS;
use crate::game::ui::widgets::{banner, button, icon, quiet, strong, switch};
use crate::search::Place;
use crate::worlds::mud::console;
use crate::worlds::{Mud, Puzzle};

const MOST_MATCHES: usize = 8;
const NO_QUEST: &str = "No quest: roam as you like. Right-click a room to make it the destination, and an agent can search for it.";

pub fn plugin(app: &mut App) {
    app.add_message::<MapRequest>();
    app.add_systems(Turn, carry_out.in_set(TurnStep::Apply));
}

/// What was typed to find a room, and the rooms that it finds.
#[derive(Component, Default)]
pub struct RoomSearch {
    text: String,
    matches: Vec<Place>,
}

#[derive(Message)]
enum MapRequest {
    /// The map shows this room until the next move.
    LookAt(Place),
    Search(String),
    ShowUnexplored(bool),
}

fn carry_out(
    mut requests: MessageReader<MapRequest>,
    level: Single<(
        &Timeline<Mud>,
        &mut RoomSearch,
        &mut ShowsUnexplored,
        &mut Outlook,
        &Transcript,
    )>,
) {
    let (timeline, mut search, mut shows_unexplored, mut outlook, transcript) = level.into_inner();
    for request in requests.read() {
        match request {
            MapRequest::LookAt(room) => outlook.looking_at = Some(*room),
            MapRequest::ShowUnexplored(is_on) => shows_unexplored.0 = Some(*is_on),
            MapRequest::Search(text) => {
                search.text.clone_from(text);
                search.matches = match text.trim() {
                    "" => Vec::new(),
                    wanted => console::rooms_called(&timeline.world, wanted),
                };
                let is_named = |&room: &Place| {
                    outlook.is_revealed || transcript.console.journal.knows(&timeline.world, room)
                };
                search.matches.retain(is_named);
                outlook.looking_at = search.matches.first().copied();
            }
        }
    }
}

type Map = (
    Entity,
    &'static Timeline<Mud>,
    &'static RoomSearch,
    &'static ShowsUnexplored,
    &'static Outlook,
    &'static Transcript,
    &'static Charted,
);

/// What the section reads and writes.
#[derive(SystemParam)]
pub struct MapSection<'w, 's> {
    level: Single<'w, 's, Map>,
    requests: MessageWriter<'w, MapRequest>,
    destinations: MessageWriter<'w, SetDestination>,
    deeds: Deeds<'w>,
}

impl SideSection for Mud {
    type Param = MapSection<'static, 'static>;

    fn aim_in_words(&self) -> Option<String> {
        console::quest_in_words(self)
    }

    fn show_section(section: &mut MapSection, ui: &mut Ui, _: &mut Controls) {
        let (level, timeline, _, shows_unexplored, outlook, transcript, charted) = *section.level;
        let mud: &Mud = &timeline.world;
        if show_quest(ui, mud) {
            section.destinations.write(SetDestination(None));
        }
        let deed: Option<Deed> = offers::show_bag(ui, timeline, &transcript.console.journal);
        section.deeds.ask(level, timeline, deed);
        ui.label(strong("Map", 15.0));
        let shown: Place = outlook.looking_at.unwrap_or(timeline.state().room);
        let charted = (!outlook.is_revealed).then_some(&charted.0);
        let chosen: Option<Place> = sheet_chooser(ui, mud, mud.layout().sheet(shown), charted);
        section.requests.write_batch(chosen.map(MapRequest::LookAt));
        show_search(section, ui);
        let mut is_on: bool = shows_unexplored.is_on(mud);
        if switch(ui, &mut is_on, "Show unexplored rooms").changed() {
            section.requests.write(MapRequest::ShowUnexplored(is_on));
        }
    }
}

/// Returns whether the player asked to clear the destination.
fn show_quest(ui: &mut Ui, mud: &Mud) -> bool {
    let quest: Option<String> = console::quest_in_words(mud);
    banner(
        ui,
        icon::FLAG,
        quest.as_deref().unwrap_or(NO_QUEST),
        SUCCESS,
    );
    mud.destination().is_some() && ui.add(button(icon::X, "Clear the destination")).clicked()
}

fn show_search(section: &mut MapSection, ui: &mut Ui) {
    let (_, timeline, search, _, outlook, ..) = *section.level;
    let mud: &Mud = &timeline.world;
    let mut text: String = search.text.clone();
    let field: egui::TextEdit = egui::TextEdit::singleline(&mut text)
        .hint_text("Find a room by name")
        .margin(6)
        .desired_width(f32::INFINITY);
    let id: egui::Id = egui::Id::new("room search");
    if limited(ui, id, Limit::SEARCH, &search.text, field).changed() {
        section.requests.write(MapRequest::Search(text));
    }
    for &room in search.matches.iter().take(MOST_MATCHES) {
        let name: String = format!("{} ({})", mud.name_of(room), mud.room(room).id);
        let found = egui::Button::selectable(outlook.looking_at == Some(room), name).wrap();
        ui.horizontal(|ui| {
            if !mud.has_quest() {
                let flag: egui::Response = ui.add(button(icon::FLAG, ""));
                if flag.on_hover_text("Make it the destination").clicked() {
                    section.destinations.write(SetDestination(Some(room)));
                }
            }
            if ui.add(found).clicked() {
                section.requests.write(MapRequest::LookAt(room));
            }
        });
    }
    if !search.text.is_empty() && !(1..=MOST_MATCHES).contains(&search.matches.len()) {
        ui.label(quiet(format!("{} rooms match.", search.matches.len())));
    }
}
