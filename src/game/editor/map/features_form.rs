//! The fields for a room's terrain, scenery and people.

use bevy_egui::egui::{self, Ui};

use crate::game::editor::text_field::text_field;
use crate::game::ui::widgets::{button, choose, icon, strong, switch};
use crate::library::UndoGroup;
use crate::worlds::mud::{ItemId, Person, Realm, Scenery, Terrain, Trade};

/// A new value, and the step that undoes it.
pub type Change<T> = Option<(UndoGroup, T)>;

/// A new person's name, since to have none is a fault.
const STRANGER: &str = "stranger";

pub fn terrain(ui: &mut Ui, mut terrain: Terrain) -> Option<Terrain> {
    let name = |terrain: Terrain| format!("Terrain: {terrain:?}");
    choose(ui, "terrain", &mut terrain, &Terrain::ALL, name).then_some(terrain)
}

pub fn scenery(ui: &mut Ui, all: &[Scenery]) -> Change<Vec<Scenery>> {
    ui.label(strong("Scenery", 15.0));
    list(ui, "Add scenery", all, Scenery::default, |ui, piece| {
        let hint: String = match piece.dir {
            Some(dir) => format!("Seen to the {}", dir.word()),
            None => "Words to look at it by".to_owned(),
        };
        let words: Option<UndoGroup> = edit(ui, &hint, &mut piece.words, 1);
        edit(ui, "What is seen", &mut piece.text, 2).or(words)
    })
}

pub fn people(ui: &mut Ui, realm: &Realm, all: &[Person]) -> Change<Vec<Person>> {
    ui.label(strong("People", 15.0));
    let stranger = || Person {
        name: STRANGER.to_owned(),
        ..Person::default()
    };
    list(ui, "Add a person", all, stranger, |ui, person| {
        let changes: [Option<UndoGroup>; 4] = [
            edit(ui, "Their name", &mut person.name, 1),
            edit(ui, "What they look like", &mut person.description, 1),
            edit(ui, "What they say", &mut person.says, 2),
            trade(ui, realm, &mut person.trade),
        ];
        changes.into_iter().flatten().next()
    })
}

fn trade(ui: &mut Ui, realm: &Realm, trade: &mut Option<Trade>) -> Option<UndoGroup> {
    let items: Vec<ItemId> = realm.items.iter().map(|item| item.id).collect();
    let (&wants, &gives) = items.first().zip(items.last())?;
    let mut trades: bool = trade.is_some();
    let tip: &str = "For an item that only they have, add it to a room, choose it here, and then \
                     remove it from the room";
    if switch(ui, &mut trades, "They trade")
        .on_hover_text(tip)
        .changed()
    {
        *trade = trades.then(|| Trade {
            wants,
            gives,
            thanks: String::new(),
        });
        return Some(UndoGroup::Alone);
    }
    let trade: &mut Trade = trade.as_mut()?;
    let mut is_chosen: bool = false;
    for (verb, item) in [("Wants", &mut trade.wants), ("Gives", &mut trade.gives)] {
        let name = |item: ItemId| format!("{verb} the {}", realm.item_name(item));
        is_chosen |= choose(ui, verb, item, &items, name);
    }
    let typing: Option<UndoGroup> = edit(ui, "What they say on trading", &mut trade.thanks, 1);
    is_chosen.then_some(UndoGroup::Alone).or(typing)
}

fn edit(ui: &mut Ui, hint: &str, text: &mut String, rows: usize) -> Option<UndoGroup> {
    let (group, typed) = text_field(ui, hint, text, rows)?;
    *text = typed;
    Some(group)
}

/// Each entry's `fields` in a frame with a button that removes it, and then one that adds another.
fn list<T: Clone>(
    ui: &mut Ui,
    add: &str,
    all: &[T],
    blank: impl FnOnce() -> T,
    mut fields: impl FnMut(&mut Ui, &mut T) -> Option<UndoGroup>,
) -> Change<Vec<T>> {
    let mut entries: Vec<T> = all.to_vec();
    let mut group: Option<UndoGroup> = None;
    let mut removed: Option<usize> = None;
    for (index, entry) in entries.iter_mut().enumerate() {
        ui.push_id((add, index), |ui| {
            egui::Frame::group(ui.style()).show(ui, |ui| {
                group = fields(ui, entry).or(group.take());
                if ui.add(button(icon::TRASH, "Remove")).clicked() {
                    removed = Some(index);
                }
            });
        });
    }
    if let Some(index) = removed {
        entries.remove(index);
        group = Some(UndoGroup::Alone);
    }
    if ui.add(button(icon::PLUS_CIRCLE, add)).clicked() {
        entries.push(blank());
        group = Some(UndoGroup::Alone);
    }
    Some((group?, entries))
}
