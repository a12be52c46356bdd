//! Exits that are not drawn on the map, and the ways back from any.

use crate::worlds::mud::{Direction, Exit, Realm, Room, RoomId};

impl Room {
    pub fn has_exit(&self, dir: Direction) -> bool {
        self.exits.iter().any(|exit| exit.dir == dir)
    }

    /// Which of this room's exits undoes an exit that came from another room.
    pub fn way_back(&self, from: RoomId, came_by: Direction) -> Option<usize> {
        let ways = self.exits.iter().enumerate();
        let (index, _) = ways
            .filter(|(_, exit)| exit.to == from && self.id != from)
            .max_by_key(|(_, exit)| exit.dir == came_by.opposite())?;
        Some(index)
    }
}

impl Realm {
    pub fn exit_mut(&mut self, room: RoomId, index: usize) -> Option<&mut Exit> {
        self.room_mut(room)?.exits.get_mut(index)
    }

    /// Adds an exit to any room at all, and replaces none. It goes the way that the map shows if
    /// that is free, and otherwise the first way that is. A way back is added where there is none.
    pub fn add_exit(&mut self, from: RoomId, to: RoomId, is_two_way: bool) {
        let find = |id: RoomId| self.rooms.iter().find(|room| room.id == id);
        let Some((here, there)) = find(from).zip(find(to)) else {
            return;
        };
        let wants_way_back: bool =
            is_two_way && from != to && there.exits.iter().all(|exit| exit.to != from);
        let can_return = |dir: Direction| wants_way_back && !there.has_exit(dir.opposite());
        let ways = self.bearing(from, to).into_iter().chain(Direction::ALL);
        let free_ways = ways.filter(|&dir| !here.has_exit(dir));
        let Some(dir) = free_ways.min_by_key(|&dir| !can_return(dir)) else {
            return;
        };
        let has_way_back: bool = can_return(dir);
        if let Some(room) = self.room_mut(from) {
            room.exits.push(Exit::plain(dir, to));
        }
        if let Some(room) = self.room_mut(to).filter(|_| has_way_back) {
            room.exits.push(Exit::plain(dir.opposite(), from));
        }
    }
}
