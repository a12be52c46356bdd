//! Finds every room a square of its own on the map.
//!
//! Each floor of each zone is a sheet. On a sheet, rooms joined north to south share a column and
//! rooms joined east to west share a row; columns and rows are then put in order, so corridors
//! stretch to keep streets straight. Two rooms that land together are ordered too, and what is
//! still in the way after that, as in a maze, moves to the nearest free square.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::graph::Graph;
use super::{Mud, Spot};
use crate::search::Place;

/// Rooms times rounds of untangling, for each patch.
const UNTANGLING_WORK: usize = 40_000;

/// One floor of one zone, which is as much as the map shows at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Sheet {
    pub zone: i64,
    pub floor: i32,
}

/// Where each room is on the map.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    spots: Vec<(i64, Spot)>,
    rooms: FxHashMap<(i64, Spot), Place>,
    pub sheets: std::collections::BTreeMap<Sheet, Summary>,
}

/// What a sheet holds, and how far it extends.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub first_room: Place,
    pub rooms: usize,
    corners: (Spot, Spot),
}

/// A flat exit between two rooms of a patch, and the way it points.
type Link = (usize, usize, [i32; 2]);

struct DisjointSets(Vec<usize>);

impl DisjointSets {
    fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    fn find(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    /// Whether the two were apart.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let one: usize = self.find(one);
        let other: usize = self.find(other);
        self.0[one.max(other)] = one.min(other);
        one != other
    }
}

impl Layout {
    pub(super) fn of(mud: &Mud) -> Self {
        let rooms = &mud.realm().rooms;
        let wanted = if rooms.iter().all(|room| room.at.is_some()) {
            vec![Spot::default(); rooms.len()]
        } else {
            arrange(mud)
        };
        let mut layout: Layout = Layout::default();
        let mut tried: FxHashMap<(i64, Spot), usize> = FxHashMap::default();
        for ((place, room), wanted) in (0..).zip(rooms).zip(wanted) {
            let wanted = room.at.unwrap_or(wanted);
            let tried = tried.entry((room.zone, wanted)).or_default();
            let key = loop {
                let key = (room.zone, spiral(wanted, *tried));
                *tried += 1;
                if !layout.rooms.contains_key(&key) {
                    break key;
                }
            };
            layout.rooms.insert(key, place);
            layout.spots.push(key);
            let spot: Spot = key.1;
            let sheet: Sheet = Sheet {
                zone: room.zone,
                floor: wanted.floor,
            };
            let summary = layout.sheets.entry(sheet).or_insert(Summary {
                first_room: place,
                rooms: 0,
                corners: (spot, spot),
            });
            let (first, last) = &mut summary.corners;
            first.x = first.x.min(spot.x);
            first.y = first.y.min(spot.y);
            last.x = last.x.max(spot.x);
            last.y = last.y.max(spot.y);
            summary.rooms += 1;
        }
        layout
    }

    pub fn spot(&self, room: Place) -> Spot {
        self.spots[room as usize].1
    }

    pub fn sheet(&self, room: Place) -> Sheet {
        let (zone, spot) = self.spots[room as usize];
        Sheet {
            zone,
            floor: spot.floor,
        }
    }

    pub fn corners(&self, sheet: Sheet) -> (Spot, Spot) {
        self.sheets
            .get(&sheet)
            .map(|summary| summary.corners)
            .unwrap_or_default()
    }

    pub fn room_at(&self, sheet: Sheet, x: i32, y: i32) -> Option<Place> {
        let spot: Spot = Spot {
            x,
            y,
            floor: sheet.floor,
        };
        self.rooms.get(&(sheet.zone, spot)).copied()
    }
}

/// The `index`th square out from `centre`, ring by ring.
pub(super) fn spiral(centre: Spot, index: usize) -> Spot {
    let ring = index.isqrt().div_ceil(2) as i32;
    if ring == 0 {
        return centre;
    }
    let along = index as i32 - (2 * ring - 1).pow(2);
    let offset = along % (2 * ring) - ring + 1;
    let (x, y) = [
        (ring, offset),
        (-offset, ring),
        (-ring, -offset),
        (offset, -ring),
    ][(along / (2 * ring)) as usize];
    Spot {
        x: centre.x + x,
        y: centre.y + y,
        ..centre
    }
}

/// Splits the rooms into patches that are joined on the flat, and sets the patches side by side.
fn arrange(mud: &Mud) -> Vec<Spot> {
    let graph: &Graph = mud.graph();
    let count: usize = mud.realm().rooms.len();
    let ways = || {
        let all = (0..count).flat_map(|from| {
            graph
                .ways_from(from as Place)
                .iter()
                .map(move |way| (from, way.room as usize, way.dir))
        });
        all.filter(|&(from, to, _)| {
            from != to && mud.room(from as Place).zone == mud.room(to as Place).zone
        })
    };
    // Exits that lead straight back shape the map; any other only attaches what would be adrift.
    let mut joined: DisjointSets = DisjointSets::new(count);
    let mut links: Vec<Link> = Vec::new();
    for two_way in [true, false] {
        for (from, to, dir) in ways().filter(|(.., dir)| dir.offset().floor == 0) {
            let returns = graph
                .ways_from(to as Place)
                .iter()
                .any(|way| way.room as usize == from && way.dir == dir.opposite());
            if returns != two_way {
                continue;
            }
            let were_apart: bool = joined.join(from, to);
            // A two-way exit is met from both its ends, and counts once.
            let is_link: bool = if two_way { from < to } else { were_apart };
            if is_link {
                links.push((from, to, [dir.offset().x, dir.offset().y]));
            }
        }
    }
    let mut patches: Vec<(Vec<usize>, Vec<Link>)> = vec![Default::default(); count];
    let mut local: Vec<usize> = vec![0; count];
    let mut stairs: Vec<Vec<(usize, i32)>> = vec![Vec::new(); count];
    for (room, local) in local.iter_mut().enumerate() {
        let members = &mut patches[joined.find(room)].0;
        *local = members.len();
        members.push(room);
    }
    for (from, to, step) in links {
        patches[joined.find(from)]
            .1
            .push((local[from], local[to], step));
    }
    for (from, to, dir) in ways().filter(|(.., dir)| dir.offset().floor != 0) {
        let from: usize = joined.find(from);
        let to: usize = joined.find(to);
        stairs[from].push((to, dir.offset().floor));
        stairs[to].push((from, -dir.offset().floor));
    }
    let mut by_size: Vec<usize> = (0..count)
        .filter(|&patch| !patches[patch].0.is_empty())
        .collect();
    by_size.sort_by_key(|&patch| std::cmp::Reverse(patches[patch].0.len()));
    let floors = floors(&by_size, &stairs);
    let mut spots: Vec<Spot> = vec![Spot::default(); count];
    let mut shelves: FxHashMap<Sheet, Shelf> = FxHashMap::default();
    for patch in by_size {
        let (members, links) = &patches[patch];
        let floor: i32 = floors[patch].unwrap_or(0);
        let squares = straighten(members.len(), links);
        let size = [0, 1].map(|axis| {
            squares
                .iter()
                .map(|square| square[axis] + 1)
                .max()
                .unwrap_or(1)
        });
        let sheet: Sheet = Sheet {
            zone: mud.room(patch as Place).zone,
            floor,
        };
        let [x, y] = shelves.entry(sheet).or_default().take(size);
        for (&room, square) in members.iter().zip(squares) {
            spots[room] = Spot {
                x: x + square[0],
                y: y + square[1],
                floor,
            };
        }
    }
    spots
}

/// The largest patch is on the ground, and stairs lead from there.
fn floors(by_size: &[usize], stairs: &[Vec<(usize, i32)>]) -> Vec<Option<i32>> {
    let mut floors = vec![None; stairs.len()];
    for &ground in by_size {
        let mut waiting = VecDeque::from([(ground, 0)]);
        while let Some((patch, floor)) = waiting.pop_front() {
            if floors[patch].is_none() {
                floors[patch] = Some(floor);
                waiting.extend(
                    stairs[patch]
                        .iter()
                        .map(|&(other, climb)| (other, floor + climb)),
                );
            }
        }
    }
    floors
}

/// Sets patches in rows, as words on a page.
#[derive(Default)]
struct Shelf {
    next: [i32; 2],
    bottom: i32,
    width: i32,
}

impl Shelf {
    fn take(&mut self, [width, height]: [i32; 2]) -> [i32; 2] {
        self.width = self.width.max(width).max(8);
        if self.next[0] + width > self.width {
            self.next = [0, self.bottom];
        }
        let corner = self.next;
        self.next[0] += width;
        self.bottom = self.bottom.max(corner[1] + height);
        corner
    }
}

/// A square for each room of one patch.
fn straighten(count: usize, links: &[Link]) -> Vec<[i32; 2]> {
    // For each axis, each room's line (its column, then its row) and which lines precede which.
    let lines = [0, 1].map(|axis| {
        let mut sets = DisjointSets::new(count);
        for &(from, to, step) in links {
            if step[axis] == 0 {
                sets.join(from, to);
            }
        }
        (0..count).map(|room| sets.find(room)).collect::<Vec<_>>()
    });
    let mut order = [0, 1].map(|axis| {
        let ordered = |&(from, to, step): &Link| {
            if step[axis] > 0 {
                (from, to)
            } else {
                (to, from)
            }
        };
        let pairs = links.iter().filter(|link| link.2[axis] != 0).map(ordered);
        pairs
            .map(|(before, after)| (lines[axis][before], lines[axis][after]))
            .collect::<Vec<_>>()
    });
    let mut neighbours = vec![Vec::new(); count];
    for &(from, to, _) in links {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let mut rounds = (UNTANGLING_WORK / count).min(count);
    loop {
        let ranks = [0, 1].map(|axis| ranks(count, &order[axis]));
        let squares: Vec<[i32; 2]> = (0..count)
            .map(|room| [0, 1].map(|axis| ranks[axis][lines[axis][room]]))
            .collect();
        let is_separable =
            |axis: usize, one: usize, other: usize| lines[axis][one] != lines[axis][other];
        let clash = clashes(&squares, links)
            .find(|&(one, other, axes)| axes.iter().any(|&axis| is_separable(axis, one, other)));
        let Some((one, other, axes)) = clash.filter(|_| rounds > 0) else {
            return squares;
        };
        rounds -= 1;
        // Each of the two keeps to the side that its neighbours are on.
        let lean = |axis: usize, room: usize| {
            neighbours[room]
                .iter()
                .map(|&near| (squares[near][axis] - squares[room][axis]).signum())
                .sum::<i32>()
        };
        let gap = |axis| lean(axis, other) - lean(axis, one);
        let axis = axes
            .iter()
            .copied()
            .filter(|&axis| is_separable(axis, one, other))
            .max_by_key(|&axis| gap(axis).abs())
            .unwrap_or(0);
        let (before, after) = if gap(axis) >= 0 {
            (one, other)
        } else {
            (other, one)
        };
        order[axis].push((lines[axis][before], lines[axis][after]));
    }
}

/// Rooms that share a square, then rooms that stand in a corridor, with the axes that could part
/// them.
fn clashes<'a>(
    squares: &'a [[i32; 2]],
    links: &'a [Link],
) -> impl Iterator<Item = (usize, usize, &'static [usize])> + 'a {
    let mut holders: FxHashMap<[i32; 2], usize> = FxHashMap::default();
    let mut shared: Vec<(usize, usize, &[usize])> = Vec::new();
    for (room, &square) in squares.iter().enumerate() {
        let earlier: Option<usize> = holders.insert(square, room);
        if let Some(earlier) = earlier {
            shared.push((earlier, room, &[0, 1]));
        }
    }
    let blocking = links.iter().filter_map(move |&(from, to, step)| {
        let (along, across): (usize, &[usize]) = match step {
            [_, 0] => (0, &[1]),
            [0, _] => (1, &[0]),
            _ => return None,
        };
        let length = (squares[to][along] - squares[from][along]) * step[along];
        let between = |steps: i32| {
            holders
                .get(&[0, 1].map(|axis| squares[from][axis] + steps * step[axis]))
                .copied()
        };
        Some((from, (1..length.min(64)).find_map(between)?, across))
    });
    shared.into_iter().chain(blocking)
}

/// Numbers the lines so that each pair is in order, ignoring pairs that close a circle.
fn ranks(count: usize, order: &[(usize, usize)]) -> Vec<i32> {
    let mut after = vec![Vec::new(); count];
    for &(one, other) in order.iter() {
        after[one].push(other);
    }
    let mut is_seen: Vec<bool> = vec![false; count];
    let mut finished: Vec<usize> = Vec::new();
    let mut finish: Vec<usize> = vec![0; count];
    for root in 0..count {
        if is_seen[root] {
            continue;
        }
        is_seen[root] = true;
        let mut path: Vec<(usize, usize)> = vec![(root, 0)];
        while let Some((line, tried)) = path.pop() {
            let Some(&next) = after[line].get(tried) else {
                finish[line] = finished.len();
                finished.push(line);
                continue;
            };
            path.push((line, tried + 1));
            if !is_seen[next] {
                is_seen[next] = true;
                path.push((next, 0));
            }
        }
    }
    let mut ranks: Vec<i32> = vec![0; count];
    let mut before: Vec<usize> = vec![0; count];
    for &line in finished.iter().rev() {
        after[line].retain(|&next| finish[next] < finish[line]);
        for &next in &after[line] {
            ranks[next] = ranks[next].max(ranks[line] + 1);
            before[next] += 1;
        }
    }
    // Everything is now as early as can be; draw each line up to what follows it where that
    // shortens more corridors than it stretches.
    for &line in finished
        .iter()
        .filter(|&&line| after[line].len() > before[line])
    {
        ranks[line] = after[line]
            .iter()
            .map(|&next| ranks[next] - 1)
            .min()
            .unwrap_or(0);
    }
    ranks
}
