//! The rooms of DikuMUD and its heirs: `.wld` files and `.are` files.

mod colours;
mod header;
mod keyed;
mod lines;
mod numbered;
mod scenery;
mod sectors;
mod zones;

pub use zones::{ZoneRange, read_zone_file};

use super::{MOST_ROOMS, Realm, Room, RoomId, Zone};
use crate::text::ReadError;
use colours::Colours;
use lines::Lines;

const MOST_SCENERY: usize = 2_000_000;

/// Which family of MUD a file comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A `.wld` file: DikuMUD, CircleMUD and tbaMUD.
    Circle,
    /// An `.are` file: Merc, ROM, GodWars, SMAUG and SmaugFUSS.
    Merc,
}

/// Whether some text has the headings of an `.are` file.
pub fn is_area(text: &str) -> bool {
    text.contains("#ROOM") || text.contains("#AREA")
}

/// A world, gathered file by file.
#[derive(Default)]
pub struct Atlas {
    rooms: Vec<Room>,
    zones: Vec<Zone>,
    scenery: usize,
}

impl Atlas {
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// Adds a file's rooms. `ranges` are what the zone file of a `.wld` says, if there is one.
    pub fn read(
        &mut self,
        text: &str,
        dialect: Dialect,
        ranges: &[ZoneRange],
    ) -> Result<(), ReadError> {
        let first: usize = self.rooms.len();
        let mut lines = Lines::new(text, Colours::of(text, dialect));
        let area_name: Option<String> = header::area_name(lines.clone());
        let mut add = |room: Room, line: usize| self.add(room, line);
        match dialect {
            Dialect::Circle => numbered::read(&mut lines, dialect, &mut add)?,
            Dialect::Merc => {
                while let Some(heading) = lines.filled() {
                    let is = |name: &str| heading.eq_ignore_ascii_case(name);
                    if is("#ROOMS") || is("#ROOMDATA") {
                        numbered::read(&mut lines, dialect, &mut add)?;
                        break;
                    } else if heading == "#ROOM" {
                        add(keyed::room(&mut lines)?, lines.number)?;
                    }
                }
            }
        }
        let added: &mut [Room] = &mut self.rooms[first..];
        match dialect {
            Dialect::Circle => self.zones.extend(zones::divide(added, ranges)),
            Dialect::Merc => self.zones.extend(unite(added, area_name)),
        }
        Ok(())
    }

    fn add(&mut self, room: Room, line: usize) -> Result<(), ReadError> {
        self.scenery += room.scenery.len();
        let limit: &str = if self.rooms.len() == MOST_ROOMS {
            "200,000 rooms"
        } else if self.scenery > MOST_SCENERY {
            "2,000,000 pieces of scenery"
        } else {
            self.rooms.push(room);
            return Ok(());
        };
        Err(ReadError::at(
            line,
            format!("the world is past the limit of {limit}"),
        ))
    }

    pub fn into_realm(self) -> Realm {
        let realm: Realm = Realm {
            zones: zones::all_named(&self.rooms, self.zones),
            rooms: self.rooms,
            ..Realm::default()
        };
        realm.without_loose_exits().cleaned()
    }
}

/// An area is one zone, whatever its rooms say: the servers ignore that number, and most files
/// leave it 0.
fn unite(rooms: &mut [Room], name: Option<String>) -> Option<Zone> {
    let id: RoomId = rooms.iter().map(|room| room.id).min()?;
    for room in rooms {
        room.zone = id;
    }
    Some(Zone { id, name: name? })
}
