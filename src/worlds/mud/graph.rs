//! The exits in the compact form that searches run on, and the landmarks that guide them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::sync::OnceLock;

use super::{Direction, Exit, ItemId, Realm};
use crate::search::{Cost, Place};

const LANDMARKS: usize = 4;
const FAR: i32 = 1 << 28;
/// Longer distances count as this, which keeps estimates low enough, and exact in an `f32`.
const LONGEST: i32 = 1 << 23;

/// An exit, seen from one end; `room` is the other.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub dir: Direction,
    pub room: Place,
    pub key: Option<ItemId>,
    pub cost: Cost,
}

#[derive(Clone, Debug)]
struct AdjacencyLists {
    starts: Vec<u32>,
    ways: Vec<Way>,
}

impl AdjacencyLists {
    /// `ways` must be sorted by their first room.
    fn new(rooms: usize, ways: impl Iterator<Item = (Place, Way)>) -> Self {
        let mut starts = vec![0; rooms + 1];
        let mut list: Vec<Way> = Vec::with_capacity(ways.size_hint().0);
        for (from, way) in ways {
            starts[from as usize + 1] += 1;
            list.push(way);
        }
        for room in 0..rooms {
            starts[room + 1] += starts[room];
        }
        Self { starts, ways: list }
    }

    #[inline]
    fn of(&self, room: Place) -> &[Way] {
        &self.ways[self.starts[room as usize] as usize..self.starts[room as usize + 1] as usize]
    }

    /// The cost from `from` to each room, with every door open.
    fn distances(&self, from: Place) -> Vec<i32> {
        if self.ways.iter().all(|way| way.cost == 1) {
            return self.steps(from);
        }
        let mut distances: Vec<i32> = vec![FAR; self.starts.len() - 1];
        let mut frontier: BinaryHeap<Reverse<(i32, Place)>> =
            BinaryHeap::from([Reverse((0, from))]);
        distances[from as usize] = 0;
        while let Some(Reverse((distance, room))) = frontier.pop() {
            if distance > distances[room as usize] {
                continue;
            }
            for way in self.of(room) {
                let onward: i32 = distance.saturating_add_unsigned(way.cost).min(LONGEST);
                if onward < distances[way.room as usize] {
                    distances[way.room as usize] = onward;
                    frontier.push(Reverse((onward, way.room)));
                }
            }
        }
        distances
    }

    fn steps(&self, from: Place) -> Vec<i32> {
        let mut distances: Vec<i32> = vec![FAR; self.starts.len() - 1];
        let mut queue: VecDeque<Place> = VecDeque::from([from]);
        distances[from as usize] = 0;
        while let Some(room) = queue.pop_front() {
            for way in self.of(room) {
                if distances[way.room as usize] == FAR {
                    distances[way.room as usize] = distances[room as usize] + 1;
                    queue.push_back(way.room);
                }
            }
        }
        distances
    }
}

/// The exits out of and into each room.
#[derive(Clone, Debug)]
pub struct Graph {
    out: AdjacencyLists,
    back: AdjacencyLists,
    /// The items that open locks, sorted.
    pub keys: Vec<ItemId>,
    /// Whether some exit costs more than 1.
    pub has_costs: bool,
    /// For each room, the cost to each landmark and, negated, the cost from each.
    landmark_distances: OnceLock<Vec<[i32; 2 * LANDMARKS]>>,
}

impl Graph {
    pub(super) fn of(realm: &Realm) -> Self {
        let mut ways: Vec<(Place, Way)> = Vec::new();
        for (from, room) in (0..).zip(&realm.rooms) {
            for &Exit { dir, to, key, cost } in &room.exits {
                if let Some(room) = realm.place_of(to) {
                    ways.push((
                        from,
                        Way {
                            dir,
                            room,
                            key,
                            cost,
                        },
                    ));
                }
            }
        }
        let out = AdjacencyLists::new(realm.rooms.len(), ways.iter().copied());
        let mut keys: Vec<ItemId> = ways.iter().filter_map(|(_, way)| way.key).collect();
        keys.sort_unstable();
        keys.dedup();
        let has_costs: bool = ways.iter().any(|(_, way)| way.cost > 1);
        ways.sort_by_key(|(_, way)| way.room);
        let back = AdjacencyLists::new(
            realm.rooms.len(),
            ways.into_iter()
                .map(|(from, way)| (way.room, Way { room: from, ..way })),
        );
        Self {
            out,
            back,
            keys,
            has_costs,
            landmark_distances: OnceLock::new(),
        }
    }

    #[inline]
    pub fn ways_from(&self, room: Place) -> &[Way] {
        self.out.of(room)
    }

    pub fn way(&self, room: Place, dir: Direction) -> Option<&Way> {
        self.ways_from(room).iter().find(|way| way.dir == dir)
    }

    pub(super) fn rooms(&self) -> usize {
        self.out.starts.len() - 1
    }

    pub fn ways_into(&self, room: Place) -> &[Way] {
        self.back.of(room)
    }

    /// For each room, the cost to `goal` with every door open.
    pub fn distances_to(&self, goal: Place) -> Vec<Option<u32>> {
        self.back
            .distances(goal)
            .into_iter()
            .map(|moves| (moves < FAR).then_some(moves as u32))
            .collect()
    }

    /// The way between two rooms costs at least this, by the triangle inequality at each landmark.
    /// `None` if the landmarks prove that there is no way.
    #[inline]
    pub fn at_least(&self, from: Place, to: Place) -> Option<i32> {
        let landmark_distances = self
            .landmark_distances
            .get_or_init(|| self.measure_landmarks(from));
        let bound = landmark_distances[from as usize]
            .iter()
            .zip(&landmark_distances[to as usize])
            .fold(0, |most, (from, to)| most.max(from - to));
        (bound < FAR / 2).then_some(bound)
    }

    /// Each landmark is the room farthest from `seed` and from the landmarks before it.
    fn measure_landmarks(&self, seed: Place) -> Vec<[i32; 2 * LANDMARKS]> {
        let mut nearest = self.out.distances(seed);
        let mut landmark_distances = vec![[0; 2 * LANDMARKS]; nearest.len()];
        for index in 0..LANDMARKS {
            let farthest = (0..)
                .zip(&nearest)
                .filter(|(_, moves)| **moves < FAR)
                .max_by_key(|(_, moves)| **moves);
            let landmark = farthest.map_or(seed, |(room, _)| room);
            let to: Vec<i32> = self.back.distances(landmark);
            let from: Vec<i32> = self.out.distances(landmark);
            for (room, distances) in landmark_distances.iter_mut().enumerate() {
                distances[2 * index] = to[room];
                distances[2 * index + 1] = -from[room];
                nearest[room] = nearest[room].min(from[room]);
            }
        }
        landmark_distances
    }
}
