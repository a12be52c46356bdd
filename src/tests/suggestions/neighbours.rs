//! The levels that are one edit away, listed from the manual's description alone.

use pathfinding::prelude::bfs_reach;

use crate::tests::solve;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::mud::{Action, Direction, Exit, Realm};
use crate::worlds::{Agent, Mud, Nario, Puzzle, Sokoban, Wumpus, nario, sokoban, wumpus};

pub fn of_sokoban(level: &Sokoban) -> Vec<Sokoban> {
    use sokoban::Tile::*;
    let grid = &level.grid;
    let inside = level.inside();
    let floor: Vec<Cell> = inside.cells_where(|it| it).collect();
    let having = |has: fn(sokoban::Tile) -> bool| Vec::from_iter(grid.cells_where(has));
    // Walls, boxes, goals and the keeper.
    let parts = [
        having(|tile| tile == Wall),
        having(sokoban::Tile::has_box),
        having(sokoban::Tile::has_goal),
        having(sokoban::Tile::has_keeper),
    ];
    let mut changed = Vec::new();
    for &to in &floor {
        let mut walled = parts.clone();
        walled[0].push(to);
        changed.push(walled);
        for part in 1..4 {
            for index in 0..parts[part].len() {
                let mut moved = parts.clone();
                moved[part][index] = to;
                changed.push(moved);
            }
        }
        for &goal in &floor {
            if (goal.row - to.row).abs() + (goal.col - to.col).abs() <= 2 {
                let mut added = parts.clone();
                added[1].push(to);
                added[2].push(goal);
                changed.push(added);
            }
        }
    }
    for &wall in &parts[0] {
        let is_by_floor = wall.beside().iter().any(|it| floor.contains(it));
        if is_by_floor && wall.around().all(|it| grid.contains(it)) {
            let mut opened = parts.clone();
            opened[0].retain(|&it| it != wall);
            changed.push(opened);
        }
    }
    let build = |parts: [Vec<Cell>; 4]| {
        let tile = |cell: Cell| {
            let count = |part: &Vec<Cell>| part.iter().filter(|&&it| it == cell).count();
            match parts.each_ref().map(count) {
                [0, 0, 0, 0] => Some(Floor),
                [1, 0, 0, 0] => Some(Wall),
                [0, 1, 0, 0] => Some(Box),
                [0, 0, 1, 0] => Some(Goal),
                [0, 0, 0, 1] => Some(Keeper),
                [0, 1, 1, 0] => Some(BoxOnGoal),
                [0, 0, 1, 1] => Some(KeeperOnGoal),
                _ => None,
            }
        };
        let is_valid = grid.cells().all(|cell| tile(cell).is_some());
        is_valid.then(|| Grid::from_fn(grid.width(), grid.height(), |it| tile(it).unwrap()))
    };
    changed
        .into_iter()
        .filter_map(build)
        .map(Sokoban::new)
        .collect()
}

pub fn of_nario(tower: &Nario) -> Vec<Nario> {
    use nario::Tile::*;
    let mut all = Vec::new();
    for cell in tower.grid.cells() {
        let tiles: &[nario::Tile] = match tower.grid[cell] {
            Flag | Start => &[],
            Free => &[Obstacle, Brambles, Lantern, Ledge, Chute, Start],
            Obstacle => &[Free, Chute],
            _ => &[Free],
        };
        for &tile in tiles {
            let mut grid = tower.grid.clone();
            if tile == Start {
                grid[tower.start().footing.at] = Free;
            }
            grid[cell] = tile;
            all.push(Nario::new(grid));
        }
    }
    all
}

pub fn of_wumpus(cave: &Wumpus) -> Vec<Wumpus> {
    let fields: [fn(&mut wumpus::Tile) -> &mut bool; 3] =
        [|it| &mut it.pit, |it| &mut it.gold, |it| &mut it.wumpus];
    let flipped = |cells: &[Cell], field: fn(&mut wumpus::Tile) -> &mut bool| {
        let mut changed = cave.clone();
        for &cell in cells {
            *field(&mut changed.grid[cell]) ^= true;
        }
        changed
    };
    let mut all =
        Vec::from_iter((cave.grid.cells_where(|it| it.pit)).map(|it| flipped(&[it], fields[0])));
    for to in cave.grid.cells_where(|it| it == wumpus::Tile::default()) {
        all.push(flipped(&[to], fields[0]));
        for field in fields {
            let holders = cave.grid.cells_where(|mut it| *field(&mut it));
            all.extend(holders.map(|from| flipped(&[from, to], field)));
        }
    }
    all
}

/// For a realm on one floor, with at most one exit from a room to another.
pub fn of_mud(mud: &Mud) -> Vec<Mud> {
    let rooms = &mud.realm().rooms;
    let mut all = Vec::new();
    let mut add = |edit: &dyn Fn(&mut Realm)| all.push(mud.edited(edit));
    let mut walked = Vec::new();
    let mut state = mud.start();
    for action in solve(mud, Agent::Auto).plan {
        walked.push((state.room as usize, action));
        state = mud.apply(&state, action).unwrap();
    }
    for (here, room) in rooms.iter().enumerate() {
        add(&|it| it.start = Some(room.id));
        let is_open_way_in = |exit: &Exit| exit.to == room.id && exit.key.is_none();
        let exits = rooms.iter().flat_map(|it| &it.exits);
        let is_entered = walked.iter().any(|&(from, action)| {
            let mut exits = rooms[from].exits.iter();
            from != here && exits.any(|it| action == Action::Go(it.dir) && it.to == room.id)
        });
        if is_entered && exits.filter(|exit| is_open_way_in(exit)).count() > 1 {
            let shut = |realm: &mut Realm, key| {
                let exits = realm.rooms.iter_mut().flat_map(|it| &mut it.exits);
                for exit in exits.filter(|exit| is_open_way_in(exit)) {
                    exit.key = Some(key);
                }
            };
            for holder in rooms {
                add(&|it| {
                    let key = it.add_item(holder.id);
                    shut(it, key);
                });
                for &key in &holder.items {
                    add(&|it| shut(it, key));
                }
            }
        }
        for (there, other) in rooms.iter().enumerate() {
            for (index, &item) in room.items.iter().enumerate().filter(|_| here != there) {
                add(&|it| {
                    it.rooms[here].items.remove(index);
                    it.rooms[there].items.push(item);
                });
            }
            let has_way_back = other.exits.iter().any(|it| it.to == room.id);
            let Some(index) = room.exits.iter().position(|it| it.to == other.id) else {
                let (a, b) = (room.at.unwrap(), other.at.unwrap());
                for dir in [Direction::N, Direction::S, Direction::E, Direction::W] {
                    if (dir.offset().x, dir.offset().y) == (b.x - a.x, b.y - a.y) && !has_way_back {
                        add(&|it| {
                            it.rooms[here].exits.push(Exit::plain(dir, other.id));
                            it.rooms[there]
                                .exits
                                .push(Exit::plain(dir.opposite(), room.id));
                        });
                    }
                }
                continue;
            };
            let exit = room.exits[index];
            add(&|it| {
                it.rooms[here].exits.remove(index);
                it.rooms[there].exits.retain(|it| it.to != room.id);
            });
            if has_way_back {
                add(&|it| _ = it.rooms[here].exits.remove(index));
            }
            if exit.cost == 1 {
                add(&|it| it.rooms[here].exits[index].cost = 5);
            }
            add(&|it| it.rooms[here].exits[index].key = None);
            if exit.key.is_none() && walked.contains(&(here, Action::Go(exit.dir))) {
                for holder in rooms {
                    add(&|it| it.rooms[here].exits[index].key = Some(it.add_item(holder.id)));
                    for &key in &holder.items {
                        add(&|it| it.rooms[here].exits[index].key = Some(key));
                    }
                }
            }
        }
    }
    let before = entered(mud);
    all.retain(|it| before.iter().all(|room| entered(it).contains(room)));
    all
}

/// The rooms that can be entered with the keys of all the rooms that can.
fn entered(mud: &Mud) -> Vec<u32> {
    let mut rooms: Vec<u32> = Vec::new();
    loop {
        let has = |key| rooms.iter().any(|&room| mud.room(room).provides(key));
        let onward = |&room: &u32| {
            let exits = mud.room(room).exits.iter();
            let open = exits.filter(|exit| exit.key.is_none_or(has));
            Vec::from_iter(open.filter_map(|exit| mud.realm().place_of(exit.to)))
        };
        let more: Vec<u32> = bfs_reach(mud.start().room, onward).collect();
        if more.len() == rooms.len() {
            return rooms;
        }
        rooms = more;
    }
}
