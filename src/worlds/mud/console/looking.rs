//! Looking and listening, which are no moves.

use super::super::{Direction, Exit, Mud, Room, Whereabouts};
use super::journal::{Journal, Passage};
use super::reply::{CommandError, Line, Tone};
use super::telling::{describe, terms};
use super::things::{self, Thing, words_in};
use super::verbs::noun_in;
use crate::search::Place;
use crate::text::{capitalised, folded, sentence};

impl Journal {
    /// Shows a passage of the player's room, and keeps it.
    pub fn read(&mut self, mud: &Mud, state: &Whereabouts, passage: Passage) -> Vec<Line> {
        let room: &Room = mud.room(state.room);
        self.add(state.room, passage);
        let lines: Vec<Line> = passage.lines(mud, room);
        if !lines.is_empty() {
            return lines;
        }
        let remark: String = match passage {
            Passage::Look(_) => "you see nothing special".to_owned(),
            Passage::Says(person) | Passage::Thanks(person) => without_words(mud, state, person),
        };
        vec![(Tone::Prose, sentence(&remark))]
    }

    pub(super) fn look(
        &mut self,
        mud: &Mud,
        state: &Whereabouts,
        wanted: &str,
    ) -> Result<Vec<Line>, CommandError> {
        let room: &Room = mud.room(state.room);
        let noun: &str = noun_in(wanted);
        if let Some(dir) = Direction::from_word(noun) {
            return Ok(self.look_toward(mud, state, dir));
        }
        let fitting: Vec<Thing> =
            things::best_fits(mud, room, &things::in_sight(mud, state), wanted);
        if !fitting.is_empty() {
            let read = |thing: Thing| self.read(mud, state, Passage::Look(thing));
            return Ok(fitting.into_iter().flat_map(read).collect());
        }
        if ["around", "room", "here"].contains(&noun) {
            return Ok(describe(mud, state));
        }
        let prose: String = folded(&format!("{} {}", room.name, room.description));
        if words_in(noun).all(|word| words_in(&prose).any(|told| told == word)) {
            return Ok(vec![(Tone::Prose, "You see nothing special.".to_owned())]);
        }
        Err(CommandError::NoSuchThing {
            wanted: noun.to_owned(),
            place: "in sight",
        })
    }

    fn look_toward(&mut self, mud: &Mud, state: &Whereabouts, dir: Direction) -> Vec<Line> {
        let room: &Room = mud.room(state.room);
        let views = (0..room.scenery.len()).filter(|&index| room.scenery[index].dir == Some(dir));
        let mut lines: Vec<Line> = views
            .flat_map(|index| self.read(mud, state, Passage::Look(Thing::Scenery(index))))
            .collect();
        match room.exits.iter().find(|exit| exit.dir == dir) {
            Some(exit) if lines.is_empty() || terms(mud, state, exit).is_some() => {
                lines.push(self.exit_line(mud, state, exit));
            }
            None if lines.is_empty() => {
                lines.push((Tone::Prose, format!("There is no way {}.", dir.word())));
            }
            _ => {}
        }
        lines
    }

    pub(super) fn exits(&self, mud: &Mud, state: &Whereabouts) -> Vec<Line> {
        match &mud.room(state.room).exits[..] {
            [] => vec![(Tone::Prose, "There is no way out.".to_owned())],
            exits => exits
                .iter()
                .map(|exit| self.exit_line(mud, state, exit))
                .collect(),
        }
    }

    fn exit_line(&self, mud: &Mud, state: &Whereabouts, exit: &Exit) -> Line {
        let known: Option<Place> = mud
            .realm
            .place_of(exit.to)
            .filter(|&room| self.knows(mud, room));
        let beyond: String = match known {
            Some(room) if room == state.room => "back here".to_owned(),
            Some(room) => mud.room(room).title(),
            None => "unexplored".to_owned(),
        };
        let terms: String = terms(mud, state, exit)
            .map(|terms| format!(" ({terms})"))
            .unwrap_or_default();
        let way: String = capitalised(exit.dir.word());
        (Tone::Listing, format!("{way}: {beyond}{terms}."))
    }
}

/// What a person who was given no words does when spoken to.
fn without_words(mud: &Mud, state: &Whereabouts, person: usize) -> String {
    let name: String = Thing::Person(person).name(mud, mud.room(state.room));
    match mud
        .offers_in(state, state.room)
        .find(|&(who, _)| who == person)
    {
        Some((_, trade)) => format!(
            "{name} would give you the {} for the {}",
            mud.realm.item_name(trade.gives),
            mud.realm.item_name(trade.wants)
        ),
        None => format!("{name} has nothing more to say"),
    }
}
