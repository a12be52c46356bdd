//! What makes a realm unplayable.

use super::{Exit, MOST_COST, Realm, Room};
use crate::search::Place;
use crate::worlds::Fault;

impl Realm {
    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        if self.rooms.is_empty() {
            faults.push(Fault::new("there is no room", []));
        }
        if let Some(pair) = self.rooms.windows(2).find(|pair| pair[0].id == pair[1].id) {
            faults.push(Fault::new(
                format!("the room id {} is used twice", pair[0].id),
                self.place_of(pair[0].id),
            ));
        }
        if let Some(pair) = self.items.windows(2).find(|pair| pair[0].id == pair[1].id) {
            faults.push(Fault::new(
                format!("the item id {} is used twice", pair[0].id),
                [],
            ));
        }
        for (what, id) in [
            ("start", self.start),
            ("quest", self.quest.as_ref().map(|quest| quest.room)),
        ] {
            if let Some(id) = id.filter(|&id| self.place_of(id).is_none()) {
                faults.push(Fault::new(
                    format!("the {what} is room {id}, and there is no such room"),
                    [],
                ));
            }
        }
        for (place, room) in (0..).zip(&self.rooms) {
            if let Some(pair) = room
                .exits
                .windows(2)
                .find(|pair| pair[0].dir == pair[1].dir)
            {
                faults.push(Fault::new(
                    format!("room {} has two exits {}", room.id, pair[0].dir.word()),
                    [place],
                ));
            }
            if let Some(exit) = room
                .exits
                .iter()
                .find(|exit| self.place_of(exit.to).is_none())
            {
                faults.push(Fault::new(
                    format!(
                        "room {} has an exit to room {}, and there is no such room",
                        room.id, exit.to
                    ),
                    [place],
                ));
            }
            faults.extend(cost_fault(room, place));
            if room
                .people
                .iter()
                .any(|person| person.name.trim().is_empty())
            {
                faults.push(Fault::new(
                    format!("room {} has a person with no name", room.id),
                    [place],
                ));
            }
        }
        faults
    }
}

fn cost_fault(room: &Room, place: Place) -> Option<Fault> {
    let is_allowed = |exit: &Exit| (1..=MOST_COST).contains(&exit.cost);
    let exit: &Exit = room.exits.iter().find(|exit| !is_allowed(exit))?;
    let text: String = format!(
        "the way {} from room {} costs {}, outside the limit of 1 to 10,000",
        exit.dir.word(),
        room.id,
        exit.cost
    );
    Some(Fault::new(text, [place]))
}
