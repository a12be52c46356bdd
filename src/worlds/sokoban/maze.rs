//! The floor as the solvers see it: numbered squares, their neighbours, and distances to goals.

use super::{Position, Sokoban, Tile};
use crate::search::{Detail, Glimpse, Place};
use crate::worlds::grid::{Cell, Dir, Grid};

/// A square that the keeper can reach. They are numbered in reading order.
pub type Square = u16;

/// No board has this many squares.
pub const WALL: Square = Square::MAX;
pub const FAR: u16 = u16::MAX;

/// The part of a level that the keeper can reach.
pub struct Maze {
    numbers: Grid<Square>,
    pub cells: Vec<Cell>,
    neighbours: Vec<[Square; 4]>,
    pub goals: Vec<Square>,
    /// For each square, the pushes to the nearest goal on an empty floor.
    pub nearest_goal: Vec<u16>,
    /// For reverse play: boxes are pulled, and the goals are the squares that they start on.
    pub is_pulled: bool,
    /// Whether a search leaves out the positions that it can see are lost.
    pub prunes: bool,
}

/// A position in a [`Maze`], with its boxes sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub keeper: Square,
    pub boxes: Vec<Square>,
}

impl Maze {
    pub fn new(level: &Sokoban, keeper: Cell) -> Self {
        Self::build(level, keeper, false)
    }

    pub fn for_pulling(level: &Sokoban, keeper: Cell) -> Self {
        Self::build(level, keeper, true)
    }

    #[must_use]
    pub fn pruning(self, prunes: bool) -> Self {
        Self { prunes, ..self }
    }

    fn build(level: &Sokoban, keeper: Cell, is_pulled: bool) -> Self {
        let inside = level.grid.flood([keeper], |cell| level.is_open(cell));
        let cells: Vec<Cell> = inside.cells_where(|inside| inside).collect();
        let mut numbers = Grid::from_fn(inside.width(), inside.height(), |_| WALL);
        for (square, &cell) in (0..).zip(&cells) {
            numbers[cell] = square;
        }
        let neighbours = cells
            .iter()
            .map(|cell| cell.beside().map(|near| numbers.get(near).unwrap_or(WALL)))
            .collect();
        let goals = level
            .grid
            .cells_where(if is_pulled {
                Tile::has_box
            } else {
                Tile::has_goal
            })
            .filter(|&cell| inside[cell])
            .map(|cell| numbers[cell])
            .collect();
        let mut maze = Self {
            numbers,
            cells,
            neighbours,
            goals,
            nearest_goal: Vec::new(),
            is_pulled,
            prunes: true,
        };
        maze.nearest_goal = maze.pushes_to(&maze.goals);
        maze
    }

    /// `None` if a box or a goal that the keeper can never reach lacks its partner.
    pub fn locate(&self, level: &Sokoban, position: &Position) -> Option<Placement> {
        let is_stranded =
            |&cell: &Cell| self.square(cell).is_none() && !level.grid[cell].has_goal();
        let mut boxes: Vec<Square> = position
            .boxes
            .iter()
            .filter_map(|&cell| self.square(cell))
            .collect();
        boxes.sort_unstable();
        let is_matched = boxes.len() == self.goals.len() && !position.boxes.iter().any(is_stranded);
        is_matched.then_some(Placement {
            keeper: self.square(position.keeper)?,
            boxes,
        })
    }

    /// The keeper and those boxes that are in the maze, in the position's order.
    pub fn placement(&self, position: &Position) -> Option<Placement> {
        let boxes = position.boxes.iter().filter_map(|&cell| self.square(cell));
        Some(Placement {
            keeper: self.square(position.keeper)?,
            boxes: boxes.collect(),
        })
    }

    /// Where the keeper stands to move a box, and where that leaves him, unless a wall is there.
    pub fn footing(&self, Push { from, dir }: Push) -> Option<[Square; 2]> {
        if self.is_pulled {
            let ahead: Square = self.next(from, dir)?;
            Some([ahead, self.next(ahead, dir)?])
        } else {
            Some([self.next(from, dir.opposite())?, from])
        }
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn square(&self, cell: Cell) -> Option<Square> {
        self.numbers.get(cell).filter(|&square| square != WALL)
    }

    pub fn place(&self, square: Square) -> Place {
        self.numbers.place(self.cells[square as usize])
    }

    pub fn glimpse(&self, keeper: Square, boxes: &[Square]) -> Glimpse {
        Glimpse {
            place: self.place(keeper),
            pieces: boxes.iter().map(|&square| self.place(square)).collect(),
            detail: Detail::Nothing,
        }
    }

    /// A search by pushes knows only the keeper's region, so he is shown where moving the box from
    /// its square `before` has left him. Both lists of boxes are sorted.
    pub fn glimpse_after(&self, before: &[Square], keeper: Square, boxes: &[Square]) -> Glimpse {
        let only_in = |one: &[Square], other: &[Square]| {
            let mut squares = one.iter().copied();
            squares.find(|square| other.binary_search(square).is_err())
        };
        let Some((from, to)) = only_in(before, boxes).zip(only_in(boxes, before)) else {
            return self.glimpse(keeper, boxes);
        };
        let Some(dir) = self.way(from, to) else {
            return self.glimpse(from, boxes);
        };
        let after: Square = self.footing(Push { from, dir }).map_or(from, |[_, it]| it);
        let facing: Dir = if self.is_pulled { dir.opposite() } else { dir };
        self.glimpse(after, boxes).with(facing.faced(true))
    }

    pub fn way(&self, from: Square, near: Square) -> Option<Dir> {
        self.cells[from as usize].way_to(self.cells[near as usize])
    }

    #[inline]
    pub fn next(&self, square: Square, dir: Dir) -> Option<Square> {
        Some(self.neighbours[square as usize][dir as usize]).filter(|&next| next != WALL)
    }

    pub fn is_goal(&self, square: Square) -> bool {
        self.nearest_goal[square as usize] == 0
    }

    pub fn is_dead(&self, square: Square) -> bool {
        self.nearest_goal[square as usize] == FAR
    }

    /// For each square, the fewest pushes that take a lone box from it to one of `targets`.
    pub fn pushes_to(&self, targets: &[Square]) -> Vec<u16> {
        let mut pushes: Vec<u16> = vec![FAR; self.size()];
        let mut queue: Vec<Square> = targets.to_vec();
        for &target in targets.iter() {
            pushes[target as usize] = 0;
        }
        let mut head = 0;
        while let Some(&square) = queue.get(head) {
            head += 1;
            for dir in Dir::ALL {
                if let Some(from) = self.next(square, dir)
                    && self
                        .footing(Push {
                            from,
                            dir: dir.opposite(),
                        })
                        .is_some()
                    && pushes[from as usize] == FAR
                {
                    pushes[from as usize] = pushes[square as usize] + 1;
                    queue.push(from);
                }
            }
        }
        pushes
    }
}

/// Shortest walks among standing boxes. Its buffers serve one walk after another.
pub struct Walker {
    pub has_box: Vec<bool>,
    steps: Vec<u16>,
    reached: Vec<Square>,
}

impl Walker {
    pub fn new(maze: &Maze) -> Self {
        Self {
            has_box: vec![false; maze.size()],
            steps: vec![FAR; maze.size()],
            reached: Vec::new(),
        }
    }

    pub fn set_boxes(&mut self, boxes: &[Square], present: bool) {
        for &square in boxes.iter() {
            self.has_box[square as usize] = present;
        }
    }

    /// Spreads from `from`, nearest squares first, until `is_enough` says so of one.
    pub fn spread(&mut self, maze: &Maze, from: Square, mut is_enough: impl FnMut(Square) -> bool) {
        for square in self.reached.drain(..) {
            self.steps[square as usize] = FAR;
        }
        self.steps[from as usize] = 0;
        self.reached.push(from);
        let mut head = 0;
        while let Some(&square) = self.reached.get(head) {
            if is_enough(square) {
                return;
            }
            head += 1;
            for next in maze.neighbours[square as usize] {
                if next != WALL && self.steps[next as usize] == FAR && !self.has_box[next as usize]
                {
                    self.steps[next as usize] = self.steps[square as usize] + 1;
                    self.reached.push(next);
                }
            }
        }
    }

    pub fn reached(&self) -> &[Square] {
        &self.reached
    }

    pub fn steps_to(&self, square: Square) -> Option<u16> {
        Some(self.steps[square as usize]).filter(|&steps| steps != FAR)
    }

    /// A shortest walk, with as few turns as come easily.
    pub fn walk(&mut self, maze: &Maze, from: Square, to: Square) -> Option<Vec<Dir>> {
        self.spread(maze, to, |square| square == from);
        let mut at: Square = from;
        let mut walk: Vec<Dir> = Vec::new();
        for left in (0..self.steps_to(from)?).rev() {
            let nearer = |dir| {
                Some((
                    dir,
                    maze.next(at, dir)
                        .filter(|&next| self.steps[next as usize] == left)?,
                ))
            };
            let (dir, next) = walk
                .last()
                .copied()
                .into_iter()
                .chain(Dir::ALL)
                .find_map(nearer)?;
            walk.push(dir);
            at = next;
        }
        Some(walk)
    }
}

/// The box on a square goes one square on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Square,
    pub dir: Dir,
}

/// The keeper's steps for a run of legal pushes.
pub fn walk_out(maze: &Maze, start: &Placement, pushes: &[Push]) -> Vec<Dir> {
    let mut walker: Walker = Walker::new(maze);
    let mut keeper: Square = start.keeper;
    let mut plan: Vec<Dir> = Vec::new();
    walker.set_boxes(&start.boxes, true);
    for &Push { from, dir } in pushes {
        let [behind, ahead] =
            [dir.opposite(), dir].map(|side| maze.neighbours[from as usize][side as usize]);
        plan.extend(
            walker
                .walk(maze, keeper, behind)
                .expect("a solver makes only pushes that the keeper can reach"),
        );
        plan.push(dir);
        walker.has_box.swap(from as usize, ahead as usize);
        keeper = from;
    }
    plan
}
