//! What the player has seen, read and heard, to be found again.

use std::collections::{BTreeMap, BTreeSet};

use super::super::{Mud, Room, Whereabouts};
use super::reply::{Line, Tone, lines_of};
use super::telling::room_in_words;
use super::things::Thing;
use crate::search::Place;
use crate::text::{capitalised, folded};

/// A search of a well-travelled world shows only so many rooms.
const MOST_ROOMS_SHOWN: usize = 60;

/// One thing that was read or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passage {
    Look(Thing),
    /// Before any trade. Like the next, it is of a person by index.
    Says(usize),
    Thanks(usize),
}

impl Passage {
    /// What `talk` gives now.
    pub fn spoken_by(person: usize, mud: &Mud, state: &Whereabouts) -> Self {
        if mud.has_traded(state, state.room, person) {
            Passage::Thanks(person)
        } else {
            Passage::Says(person)
        }
    }

    pub(super) fn text<'a>(self, mud: &'a Mud, room: &'a Room) -> &'a str {
        match self {
            Passage::Look(Thing::Item(id)) => mud.realm.item(id).map_or("", |it| &it.description),
            Passage::Look(Thing::Person(index)) => &room.people[index].description,
            Passage::Look(Thing::Scenery(index)) => &room.scenery[index].text,
            Passage::Says(index) => &room.people[index].says,
            Passage::Thanks(index) => {
                let trade = room.people[index].trade.as_ref();
                trade.map_or("", |trade| &trade.thanks)
            }
        }
    }

    /// Its caption and its text. Nothing, if it has no text.
    pub(super) fn lines(self, mud: &Mud, room: &Room) -> Vec<Line> {
        let caption: String = match self {
            Passage::Look(thing) => thing.name(mud, room),
            Passage::Says(index) | Passage::Thanks(index) => {
                format!("{} says", Thing::Person(index).name(mud, room))
            }
        };
        let mut lines: Vec<Line> = lines_of(Tone::Quote, self.text(mud, room)).collect();
        if !lines.is_empty() {
            lines.insert(0, (Tone::Caption, format!("{}:", capitalised(&caption))));
        }
        lines
    }
}

/// An undo takes nothing out of it: what has been read stays read.
#[derive(Default)]
pub struct Journal {
    /// Each room that the player has stood in, and how many were known before it.
    rooms: BTreeMap<Place, usize>,
    passages: BTreeSet<(Place, Passage)>,
    /// Those that were read somewhere, since they are read once wherever they are carried.
    items: BTreeSet<Thing>,
}

impl Journal {
    pub fn visit(&mut self, rooms: impl IntoIterator<Item = Place>) {
        for room in rooms {
            let known: usize = self.rooms.len();
            self.rooms.entry(room).or_insert(known);
        }
    }

    /// Whether a room's name gives nothing away. Without a quest the whole map is shown.
    pub fn knows(&self, mud: &Mud, room: Place) -> bool {
        !mud.has_quest() || self.has_visited(room) || mud.quest_room() == Some(room)
    }

    pub(super) fn has_visited(&self, room: Place) -> bool {
        self.rooms.contains_key(&room)
    }

    pub fn has(&self, room: Place, passage: Passage) -> bool {
        match passage {
            Passage::Look(item @ Thing::Item(_)) => self.items.contains(&item),
            _ => self.passages.contains(&(room, passage)),
        }
    }

    pub(super) fn add(&mut self, room: Place, passage: Passage) {
        if self.has(room, passage) {
            return;
        }
        self.visit([room]);
        self.passages.insert((room, passage));
        if let Passage::Look(item @ Thing::Item(_)) = passage {
            self.items.insert(item);
        }
    }

    /// What was read and heard, room by room, the room found last at the end. With words to look
    /// for, only what has them, and the descriptions of the rooms are searched too.
    pub fn notes(&self, mud: &Mud, state: &Whereabouts, wanted: &str) -> Vec<Line> {
        let wanted: String = folded(wanted.trim());
        let mut rooms: Vec<Place> = self.rooms.keys().copied().collect();
        rooms.sort_by_key(|room| self.rooms[room]);
        let mut pages: Vec<Vec<Line>> = rooms
            .into_iter()
            .rev()
            .filter_map(|room| self.page(mud, state, room, &wanted))
            .take(MOST_ROOMS_SHOWN)
            .collect();
        pages.reverse();
        pages.concat()
    }

    fn page(
        &self,
        mud: &Mud,
        state: &Whereabouts,
        place: Place,
        wanted: &str,
    ) -> Option<Vec<Line>> {
        let room: &Room = mud.room(place);
        let has_it = |text: &str| folded(text).contains(wanted);
        let is_about_room: bool = !wanted.is_empty() && has_it(&room.name);
        let mut lines: Vec<Line> = Vec::new();
        if is_about_room || (!wanted.is_empty() && has_it(&room.description)) {
            lines.extend(lines_of(Tone::Prose, &room.description));
        }
        let first: (Place, Passage) = (place, Passage::Look(Thing::Item(i32::MIN)));
        let read = self
            .passages
            .range(first..=(place, Passage::Thanks(usize::MAX)));
        let thanks = (0..room.people.len())
            .filter(|&person| mud.has_traded(state, place, person))
            .map(Passage::Thanks);
        let passages: BTreeSet<Passage> = read.map(|&(_, it)| it).chain(thanks).collect();
        for passage in passages {
            let told: Vec<Line> = passage.lines(mud, room);
            if is_about_room || told.iter().any(|(_, line)| has_it(line)) {
                lines.extend(told);
            }
        }
        let heading: Line = (Tone::Heading, room_in_words(mud, place));
        (!lines.is_empty()).then(|| [vec![heading], lines].concat())
    }
}
