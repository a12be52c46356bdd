//! The box sets that a search has met, each kept once with its estimate or its deadlock.

use super::matching::{IMPOSSIBLE, Matching};
use super::maze::{FAR, Maze, Placement, Square};
use crate::search::{DeadEnd, Detail, Glimpse, Interner, SetId};
use crate::worlds::Heuristic;
use crate::worlds::grid::{Cell, Dir};

/// With more boxes or a larger table than these, a matching is too slow and the nearest goal
/// serves.
const MOST_MATCHED_BOXES: usize = 128;
const MOST_COSTS: usize = 1 << 20;
/// A frozen group is looked for no further than this from the box that moved.
const MOST_FROZEN: usize = 64;

/// A position, small enough to copy: its boxes are kept in [`Positions`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PositionKey {
    pub boxes: SetId,
    pub keeper: Square,
}

/// Why a position can never be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadlock {
    DeadSquare,
    Frozen,
    NoMatching,
    Pair,
    Corral,
    Knot,
}

impl Deadlock {
    /// Two or three words for what [`Deadlock::describe`] says.
    pub fn in_brief(why: DeadEnd) -> &'static str {
        let briefs: [(Deadlock, &str); 6] = [
            (Deadlock::DeadSquare, "dead square"),
            (Deadlock::Frozen, "boxes freeze"),
            (Deadlock::Pair, "blocking pair"),
            (Deadlock::Knot, "boxes can't pass"),
            (Deadlock::Corral, "floor fenced off"),
            (Deadlock::NoMatching, "no goal for each"),
        ];
        let found = briefs.into_iter().find(|(it, _)| it.describe() == why);
        found.map_or(why, |(_, brief)| brief)
    }

    pub fn describe(self) -> DeadEnd {
        match self {
            Deadlock::DeadSquare => "a box is on a dead square",
            Deadlock::Frozen => "boxes are frozen off their goals",
            Deadlock::Pair => "two boxes are in each other's way for good",
            Deadlock::Knot => "some boxes can never get past each other",
            Deadlock::Corral => "boxes have fenced off a part of the floor for good",
            Deadlock::NoMatching => "the boxes cannot each reach a goal",
        }
    }
}

/// The box sets of one search.
pub struct Positions<'a> {
    pub maze: &'a Maze,
    pub start: PositionKey,
    heuristic: Heuristic,
    sets: Interner<Square>,
    estimates: Vec<Result<u32, Deadlock>>,
    /// For each square, the pushes to each goal.
    costs: Vec<i32>,
    /// The set being expanded, and its matching, which its children mend.
    parent_set: Option<SetId>,
    parent: Matching,
    child: Matching,
    moved: Vec<Square>,
}

impl<'a> Positions<'a> {
    pub fn new(maze: &'a Maze, start: &Placement, mut heuristic: Heuristic) -> Self {
        let count: usize = start.boxes.len();
        let mut costs: Vec<i32> = Vec::new();
        if heuristic == Heuristic::Matching
            && (count > MOST_MATCHED_BOXES || count * maze.size() > MOST_COSTS)
        {
            heuristic = Heuristic::NearestGoal;
        } else if heuristic == Heuristic::Matching {
            costs = vec![IMPOSSIBLE; count * maze.size()];
            for (index, &goal) in maze.goals.iter().enumerate() {
                for (square, pushes) in maze.pushes_to(&[goal]).into_iter().enumerate() {
                    if pushes != FAR {
                        costs[square * count + index] = pushes.into();
                    }
                }
            }
        }
        let mut sets = Interner::new(count);
        let state = PositionKey {
            boxes: sets.intern(&start.boxes).0,
            keeper: start.keeper,
        };
        let mut positions = Self {
            maze,
            start: state,
            heuristic,
            sets,
            estimates: Vec::new(),
            costs,
            parent_set: None,
            parent: Matching::default(),
            child: Matching::default(),
            moved: start.boxes.clone(),
        };
        let estimate = match start
            .boxes
            .iter()
            .find_map(|&square| deadlock_heeded(maze, &start.boxes, square))
        {
            Some(deadlock) => Err(deadlock),
            None if count == 0 => Ok(0),
            None => positions.estimate_child(state.boxes, 0, start.boxes[0]),
        };
        positions.estimates.push(estimate);
        positions
    }

    pub fn boxes(&self, set: SetId) -> &[Square] {
        self.sets.get(set)
    }

    /// The set in which the box at `index` has gone to `to`.
    pub fn after(&mut self, set: SetId, index: usize, to: Square) -> SetId {
        self.moved.copy_from_slice(self.sets.get(set));
        self.moved[index] = to;
        self.moved.sort_unstable();
        let (child, is_new) = self.sets.intern(&self.moved);
        if is_new {
            // Only a search that does not prune goes on from a deadlock, and no move undoes one.
            let inherited: Option<Deadlock> = self.estimates[set.0 as usize]
                .err()
                .filter(|_| !self.maze.prunes);
            let estimate = match inherited.or_else(|| deadlock_heeded(self.maze, &self.moved, to)) {
                Some(deadlock) => Err(deadlock),
                None => self.estimate_child(set, index, to),
            };
            self.estimates.push(estimate);
        }
        child
    }

    fn estimate_child(&mut self, set: SetId, moved: usize, to: Square) -> Result<u32, Deadlock> {
        let boxes: &[Square] = self.sets.get(set);
        let count: usize = self.moved.len();
        let row = |square: Square| &self.costs[square as usize * count..][..count];
        match self.heuristic {
            Heuristic::Matching => {
                if self.parent_set != Some(set) {
                    self.parent_set = Some(set);
                    self.parent.solve(count, |index| row(boxes[index]));
                }
                let costs = |index| row(if index == moved { to } else { boxes[index] });
                self.child.mend(&self.parent, moved, costs);
                self.child.total(costs).ok_or(Deadlock::NoMatching)
            }
            Heuristic::NearestGoal => Ok(self
                .moved
                .iter()
                .map(|&square| u32::from(self.maze.nearest_goal[square as usize]))
                .sum()),
            _ => Ok(0),
        }
    }

    pub fn estimate(&self, state: PositionKey) -> Result<f32, DeadEnd> {
        match self.estimates[state.boxes.0 as usize] {
            Ok(pushes) => Ok(pushes as f32),
            Err(deadlock) if self.maze.prunes => Err(deadlock.describe()),
            Err(_) if self.heuristic == Heuristic::Zero => Ok(0.0),
            Err(_) => Ok(self.hopeful_estimate(state.boxes) as f32),
        }
    }

    /// For a search that is not told that a position is lost: the pushes to each box's nearest
    /// goal, or rows plus columns where no pushes lead to one. No guess is too high there.
    fn hopeful_estimate(&self, set: SetId) -> u32 {
        let maze: &Maze = self.maze;
        let apart = |one: Square, other: Square| {
            let [one, other]: [Cell; 2] = [one, other].map(|square| maze.cells[square as usize]);
            one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
        };
        let guess = |&square: &Square| match maze.nearest_goal[square as usize] {
            FAR => maze.goals.iter().map(|&goal| apart(square, goal)).min(),
            pushes => Some(pushes.into()),
        };
        self.boxes(set).iter().filter_map(guess).sum()
    }

    pub fn is_solved(&self, state: PositionKey) -> bool {
        self.boxes(state.boxes) == self.maze.goals
    }

    pub fn glimpse(&self, state: PositionKey) -> Glimpse {
        self.maze.glimpse(state.keeper, self.boxes(state.boxes))
    }

    /// After one step, or one move of a box.
    pub fn glimpse_after(&self, parent: PositionKey, state: PositionKey) -> Glimpse {
        let boxes: &[Square] = self.boxes(state.boxes);
        if parent.boxes != state.boxes {
            let before: &[Square] = self.boxes(parent.boxes);
            return self.maze.glimpse_after(before, state.keeper, boxes);
        }
        let way: Option<Dir> = self.maze.way(parent.keeper, state.keeper);
        let facing: Detail = way.map(|dir| dir.faced(false)).unwrap_or_default();
        self.glimpse(state).with(facing)
    }

    /// What the boxes add to the work of a step, in small expansions.
    pub fn extra_work(&self) -> usize {
        self.moved.len() / 16
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + size_of_val(self.estimates.as_slice())
    }
}

/// Without pruning only a dead square is noted, since the heuristics have no value for one.
fn deadlock_heeded(maze: &Maze, boxes: &[Square], square: Square) -> Option<Deadlock> {
    if maze.prunes {
        deadlock_at(maze, boxes, square).map(|(deadlock, _)| deadlock)
    } else {
        maze.is_dead(square).then_some(Deadlock::DeadSquare)
    }
}

/// The deadlock that the box on `square` is in, if a quick look shows one, with the boxes at fault.
pub fn deadlock_at(
    maze: &Maze,
    boxes: &[Square],
    square: Square,
) -> Option<(Deadlock, Vec<Square>)> {
    if maze.is_dead(square) {
        return Some((Deadlock::DeadSquare, vec![square]));
    }
    // What freezes a box against pushing need not hold it against pulling.
    if maze.is_pulled {
        return None;
    }
    let is_stuck = |square: Square, is_held: &dyn Fn(Square) -> bool| {
        [Dir::Up, Dir::Left].into_iter().all(|dir| {
            match (maze.next(square, dir), maze.next(square, dir.opposite())) {
                (Some(one), Some(other)) => {
                    (maze.is_dead(one) && maze.is_dead(other)) || is_held(one) || is_held(other)
                }
                _ => true,
            }
        })
    };
    let has_box = |square| boxes.binary_search(&square).is_ok();
    if !is_stuck(square, &has_box) {
        return None;
    }
    // Suppose that the touching boxes all hold, then let go of each that could move all the same.
    let mut group: Vec<Square> = vec![square];
    let mut head: usize = 0;
    while head < group.len() && group.len() < MOST_FROZEN {
        for near in Dir::ALL
            .map(|dir| maze.next(group[head], dir))
            .into_iter()
            .flatten()
        {
            if has_box(near) && !group.contains(&near) {
                group.push(near);
            }
        }
        head += 1;
    }
    while let Some(loose) = group
        .iter()
        .position(|&square| !is_stuck(square, &|near| group.contains(&near)))
    {
        group.swap_remove(loose);
    }
    group
        .iter()
        .any(|&square| !maze.is_goal(square))
        .then_some((Deadlock::Frozen, group))
}
