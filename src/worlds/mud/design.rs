//! Editing MUD levels.

use super::editing::FreeIds;
use super::layout::Sheet;
use super::{Direction, Exit, Mud, Realm, Room, RoomId, Spot, Zone, generator, warnings};
use crate::search::Budget;
use crate::worlds::{Design, Difficulty, Fault, Puzzle, Random};

impl Mud {
    /// Every room is first pinned where the map shows it, so that no edit moves the others.
    #[must_use]
    pub fn edited(&self, edit: impl FnOnce(&mut Realm)) -> Self {
        let mut realm = self.realm.clone();
        for (place, room) in (0..).zip(&mut realm.rooms) {
            room.at = Some(self.layout().spot(place));
        }
        edit(&mut realm);
        self.revised(realm)
    }
}

impl Realm {
    pub fn room_mut(&mut self, id: RoomId) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.id == id)
    }

    pub fn add_room(&mut self, sheet: Sheet, at: Spot) -> RoomId {
        let id: RoomId = FreeIds::besides(self.rooms.iter().map(|room| room.id))
            .take()
            .into();
        self.rooms.push(Room {
            id,
            name: format!("Room {id}"),
            zone: sheet.zone,
            at: Some(Spot {
                floor: sheet.floor,
                ..at
            }),
            ..Room::default()
        });
        id
    }

    /// An empty name leaves the zone without one.
    pub fn name_zone(&mut self, id: i64, name: String) {
        self.zones.retain(|zone| zone.id != id);
        if !name.is_empty() {
            self.zones.push(Zone { id, name });
            self.zones.sort_by_key(|zone| zone.id);
        }
    }

    /// Joins two rooms in the direction that the map shows, in place of any exit that way.
    pub fn link(&mut self, from: RoomId, to: RoomId, is_two_way: bool) {
        if let Some(dir) = self.bearing(from, to) {
            self.set_exit(from, to, Some(dir));
            self.set_exit(to, from, is_two_way.then_some(dir.opposite()));
        }
    }

    /// The direction in which the map shows one room from another.
    pub(super) fn bearing(&self, from: RoomId, to: RoomId) -> Option<Direction> {
        let spot_of = |id: RoomId| self.rooms.iter().find(|room| room.id == id)?.at;
        let here: Spot = spot_of(from)?;
        let there: Spot = spot_of(to)?;
        let x: i32 = there.x - here.x;
        let y: i32 = there.y - here.y;
        let floor: i32 = there.floor - here.floor;
        let lean = |along: i32, across: i32| {
            if 2 * along.abs() > across.abs() && floor == 0 {
                along.signum()
            } else {
                0
            }
        };
        let step = Spot {
            x: lean(x, y),
            y: lean(y, x),
            floor: floor.signum(),
        };
        Direction::ALL.into_iter().find(|dir| dir.offset() == step)
    }

    /// Makes `dir` the only way from one room to another or, with `None`, leaves no way.
    /// A way that was there keeps its lock and its cost.
    fn set_exit(&mut self, from: RoomId, to: RoomId, dir: Option<Direction>) {
        let Some(room) = self.room_mut(from) else {
            return;
        };
        let kept: Option<Exit> = room
            .exits
            .iter()
            .filter(|old| old.to == to)
            .max_by_key(|old| Some(old.dir) == dir)
            .copied();
        room.exits
            .retain(|old| old.to != to && Some(old.dir) != dir);
        if let Some(dir) = dir {
            let exit: Exit = kept.unwrap_or(Exit::plain(dir, to));
            room.exits.push(Exit { dir, ..exit });
        }
    }
}

impl Design for Mud {
    fn blank() -> Self {
        let mut realm = Realm::default();
        realm.add_room(Sheet::default(), Spot::default());
        Self::new(realm)
    }

    fn generate_within(
        random: &mut Random,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Option<Self> {
        (!budget.is_cancelled()).then(|| generator::generate(random, difficulty))
    }

    fn difficulty(&self, moves: usize, _: u64) -> Difficulty {
        Difficulty::of(moves as u64, [13, 33])
    }

    fn warnings(&self) -> Vec<Fault> {
        if !self.faults().is_empty() {
            return Vec::new();
        }
        warnings::warnings(self)
    }
}
