//! Choosing which zone and floor of a MUD's map to look at.

use std::collections::BTreeMap;

use bevy_egui::egui::Ui;
use rustc_hash::FxHashSet;

use super::widgets::{choose, field};
use crate::picture::Sheet;
use crate::search::Place;
use crate::worlds::Mud;

/// Lists of zones and floors, where there is more than one. Returns a room on the sheet chosen.
/// In the fog, only the `charted` rooms count.
pub fn sheet_chooser(
    ui: &mut Ui,
    mud: &Mud,
    mut sheet: Sheet,
    charted: Option<&FxHashSet<Place>>,
) -> Option<Place> {
    let sheets: BTreeMap<Sheet, Holding> = holdings(mud, charted);
    let of_zone = |zone: i64| {
        let on_floor = |floor: i32| Sheet { zone, floor };
        sheets.range(on_floor(i32::MIN)..=on_floor(i32::MAX))
    };
    let main_room = |zone: i64| {
        let (_, largest) = of_zone(zone).max_by_key(|(_, summary)| summary.rooms)?;
        Some(largest.first_room)
    };
    let zone_name = |zone: i64| mud.zone_title(zone);
    let mut zones: Vec<i64> = sheets.keys().map(|sheet| sheet.zone).collect();
    zones.dedup();
    // The editor may be looking at a sheet that has lost its last room.
    if zones.iter().any(|&zone| zone != sheet.zone) {
        let has_changed: bool = field(ui, "Zone", |ui| {
            choose(ui, "zone", &mut sheet.zone, &zones, zone_name)
        });
        if has_changed {
            return main_room(sheet.zone);
        }
    }
    let floors: Vec<i32> = of_zone(sheet.zone).rev().map(|(it, _)| it.floor).collect();
    if floors.iter().all(|&floor| floor == sheet.floor) {
        return None;
    }
    let has_changed: bool = field(ui, "Floor", |ui| {
        choose(ui, "floor", &mut sheet.floor, &floors, floor_name)
    });
    has_changed.then_some(sheets.get(&sheet)?.first_room)
}

/// How many rooms a sheet has to show, and the first of them.
struct Holding {
    rooms: usize,
    first_room: Place,
}

fn holdings(mud: &Mud, charted: Option<&FxHashSet<Place>>) -> BTreeMap<Sheet, Holding> {
    let mut sheets: BTreeMap<Sheet, Holding> = BTreeMap::new();
    let mut count = |sheet: Sheet, rooms: usize, first_room: Place| {
        let holding: &mut Holding = sheets.entry(sheet).or_insert(Holding {
            rooms: 0,
            first_room,
        });
        holding.rooms += rooms;
        holding.first_room = holding.first_room.min(first_room);
    };
    if let Some(charted) = charted {
        for &room in charted {
            count(mud.layout().sheet(room), 1, room);
        }
    } else {
        for (&sheet, summary) in &mud.layout().sheets {
            count(sheet, summary.rooms, summary.first_room);
        }
    }
    sheets
}

fn floor_name(floor: i32) -> String {
    match floor {
        0 => "Ground".to_owned(),
        1.. => format!("{floor} up"),
        _ => format!("{} down", floor.abs()),
    }
}
