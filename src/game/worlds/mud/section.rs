//! The MUD's part of the side panel: the quest, and finding a room on the map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::chart::ShowsUnexplored;
use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::session::level::{Outlook, Timeline};
use crate::game::ui::controls::Controls;
use crate::game::ui::section::SideSection;
use crate::game::ui::sheet_chooser::sheet_chooser;
use crate::game::ui::theme::SUCCESS;
use crate::game::ui::widgets::{banner, icon, quiet, strong, switch};
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::mud::{Whereabouts, console};
use crate::worlds::{Mud, Puzzle};

const MOST_MATCHES: usize = 8;
const NO_QUEST: &str = "No quest: roam as you like. Click a room, or type go and its name.";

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
    )>,
) {
    let (timeline, mut search, mut shows_unexplored, mut outlook) = level.into_inner();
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
                outlook.looking_at = search.matches.first().copied();
            }
        }
    }
}

type Map = (
    &'static Timeline<Mud>,
    &'static RoomSearch,
    &'static ShowsUnexplored,
    &'static Outlook,
);

/// What the section reads and writes.
#[derive(SystemParam)]
pub struct MapSection<'w, 's> {
    level: Single<'w, 's, Map>,
    requests: MessageWriter<'w, MapRequest>,
}

impl SideSection for Mud {
    type Param = MapSection<'static, 'static>;

    fn aim_in_words(&self) -> Option<String> {
        console::quest_in_words(self)
    }

    fn show_section(section: &mut MapSection, ui: &mut Ui, _: &mut Controls) {
        let (timeline, search, shows_unexplored, outlook) = *section.level;
        let mud: &Mud = &timeline.world;
        show_quest(ui, mud, timeline.state());
        ui.label(strong("Map", 15.0));
        let shown: Place = outlook.looking_at.unwrap_or(timeline.state().room);
        let chosen: Option<Place> = sheet_chooser(ui, mud, mud.layout().sheet(shown));
        section.requests.write_batch(chosen.map(MapRequest::LookAt));
        section
            .requests
            .write_batch(show_search(ui, mud, search, outlook.looking_at));
        let mut is_on: bool = shows_unexplored.is_on(mud);
        if switch(ui, &mut is_on, "Show unexplored rooms").changed() {
            section.requests.write(MapRequest::ShowUnexplored(is_on));
        }
    }
}

fn show_quest(ui: &mut Ui, mud: &Mud, state: &Whereabouts) {
    let quest: Option<String> = console::quest_in_words(mud);
    banner(
        ui,
        icon::FLAG,
        quest.as_deref().unwrap_or(NO_QUEST),
        SUCCESS,
    );
    if !state.carried.is_empty() {
        let names: Vec<_> = state
            .carried
            .iter()
            .map(|&item| mud.realm().item_name(item))
            .collect();
        ui.label(quiet(format!("Carrying: {}", names.join(", "))));
    }
}

fn show_search(
    ui: &mut Ui,
    mud: &Mud,
    search: &RoomSearch,
    looking_at: Option<Place>,
) -> Option<MapRequest> {
    let mut text: String = search.text.clone();
    let field: egui::TextEdit = egui::TextEdit::singleline(&mut text)
        .hint_text("Find a room by name")
        .margin(6)
        .desired_width(f32::INFINITY);
    let is_changed: bool = ui.add(field).changed();
    let mut request: Option<MapRequest> = is_changed.then_some(MapRequest::Search(text));
    for &room in search.matches.iter().take(MOST_MATCHES) {
        let name: String = format!(
            "{} ({})",
            shortened(&mud.name_of(room), 24),
            mud.room(room).id
        );
        if ui
            .selectable_label(looking_at == Some(room), name)
            .clicked()
        {
            request = Some(MapRequest::LookAt(room));
        }
    }
    if !search.text.is_empty() && !(1..=MOST_MATCHES).contains(&search.matches.len()) {
        ui.label(quiet(format!("{} rooms match.", search.matches.len())));
    }
    request
}
