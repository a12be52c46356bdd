//! Lists the edits that can be made to a MUD.

use rustc_hash::FxHashSet;

use super::edit::{Barrier, Door, Edit};
use crate::critique::suggestion::improvable::{kind, pairs};
use crate::critique::suggestion::sites::spreading;
use crate::search::Place;
use crate::worlds::mud::layout::Layout;
use crate::worlds::mud::{Direction, ItemId, Spot, Way};
use crate::worlds::{Mud, Puzzle};

pub fn small_edits(mud: &Mud, path: &[Place]) -> Vec<Vec<Edit>> {
    let graph = mud.graph();
    let neighbours = |room: Place| {
        let ways = graph.ways_from(room).iter().chain(graph.ways_into(room));
        ways.map(|way| way.room)
    };
    let rooms: Vec<Place> = spreading(path.iter().copied(), neighbours);
    let doors = |wanted: &dyn Fn(Place, &Way) -> bool| {
        let mut doors: Vec<Door> = Vec::new();
        for &from in &rooms {
            let ways = graph.ways_from(from).iter();
            doors.extend(ways.filter(|way| wanted(from, way)).map(|way| Door {
                from,
                dir: way.dir,
                to: way.room,
            }));
        }
        doors
    };
    let has_way_back =
        |from: Place, way: &Way| graph.ways_from(way.room).iter().any(|it| it.room == from);
    let steps: FxHashSet<(Place, Place)> = path.windows(2).map(|it| (it[0], it[1])).collect();

    let links: Vec<Door> = doors(&|from, way| from < way.room || !has_way_back(from, way));
    let two_way: Vec<Door> = doors(&|from, way| from != way.room && has_way_back(from, way));
    let locked: Vec<Door> = doors(&|_, way| way.key.is_some());
    let lockable: Vec<Door> =
        doors(&|from, way| way.key.is_none() && steps.contains(&(from, way.room)));
    let lockable: Vec<Barrier> = lockable.into_iter().map(Barrier::Door).collect();
    let moves_on = steps.iter().filter(|(from, to)| from != to);
    let entered: FxHashSet<Place> = moves_on.map(|&(_, to)| to).collect();
    let has_several_ways_in = |room: &Place| {
        let ways = graph.ways_into(*room).iter();
        entered.contains(room) && ways.filter(|way| way.key.is_none()).count() > 1
    };
    let crossroads = rooms.iter().copied().filter(has_several_ways_in);
    let crossroads: Vec<Barrier> = crossroads.map(Barrier::Room).collect();
    let free: Vec<Door> = doors(&|_, way| way.cost == 1);
    let items_in = |&room: &Place| mud.room(room).items.iter().map(move |&item| (item, room));
    let items: Vec<(ItemId, Place)> = rooms.iter().flat_map(items_in).collect();
    // A key is best hidden away from the solution.
    let hiding_places: Vec<Place> = rooms.iter().rev().copied().collect();
    let start: Place = mud.start().room;

    let locks = |barriers: &[Barrier]| {
        let old_keys = pairs(barriers, &items).map(|(barrier, (key, _))| Edit::Lock(barrier, key));
        let new_keys = pairs(barriers, &hiding_places)
            .map(|(barrier, room)| Edit::LockWithNewKey(barrier, room));
        [kind(old_keys), kind(new_keys)].concat()
    };
    let moves = pairs(&items, &hiding_places).filter(|&((_, from), to)| from != to);
    let starts = rooms.iter().copied().filter(|&room| room != start);
    vec![
        kind(links.into_iter().map(Edit::Part)),
        kind(
            rooms
                .iter()
                .flat_map(|&room| gaps(mud, room))
                .map(Edit::Join),
        ),
        kind(two_way.into_iter().map(Edit::OneWay)),
        [locks(&lockable), locks(&crossroads)].concat(),
        kind(locked.into_iter().map(Edit::Unlock)),
        kind(free.into_iter().map(Edit::Toll)),
        kind(moves.map(|((item, from), to)| Edit::MoveItem(item, from, to))),
        kind(starts.map(Edit::MoveStart)),
    ]
}

/// The ways that could be opened to the rooms that the map shows next to this one.
fn gaps(mud: &Mud, from: Place) -> impl Iterator<Item = Door> {
    let layout: &Layout = mud.layout();
    let here: Spot = layout.spot(from);
    let is_unused = |room: Place, dir: Direction, other: Place| {
        let mut ways = mud.graph().ways_from(room).iter();
        ways.all(|way| way.dir != dir && way.room != other)
    };
    let gap = move |dir: Direction| {
        let step: Spot = dir.offset();
        let to: Place = layout.room_at(layout.sheet(from), here.x + step.x, here.y + step.y)?;
        let is_gap: bool = is_unused(from, dir, to) && is_unused(to, dir.opposite(), from);
        is_gap.then_some(Door { from, dir, to })
    };
    [Direction::N, Direction::S, Direction::E, Direction::W]
        .into_iter()
        .filter_map(gap)
}
