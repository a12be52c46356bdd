//! The critique of a Sokoban level.

use super::Critic;
use super::best_ways::Deed;
use super::charted::{self, Charted, Floor};
use super::review::{Remark, Review};
use super::variety::Variety;
use super::warehouse_boxes::mark_boxes;
use crate::critique::report::{NeedlessKind, Rival};
use crate::search::{Glimpse, Place, Stop};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::sokoban::Tile;
use crate::worlds::{Agent, Heuristic, Sokoban};

const FLOOR: Remark = Remark {
    kind: NeedlessKind::Floor,
    one: "This square could be a wall, and par would stay.",
    many: "Any one of these {} squares could be a wall, and par would stay.",
};
const WALL: Remark = Remark {
    kind: NeedlessKind::Wall,
    one: "This wall could go, and par would stay.",
    many: "Any one of these {} walls could go, and par would stay.",
};

impl Critic for Sokoban {
    fn examine(review: &mut Review<Self>) {
        charted::examine(review, Some(mark_walls));
    }
}

impl Charted for Sokoban {
    const HEURISTIC: Heuristic = Heuristic::Matching;

    /// The keeper follows a box onto every square but its goal, so his way tells all that is used.
    fn floor(&self) -> Vec<Floor> {
        let inside: Grid<bool> = self.inside();
        let bare = self.grid.cells_where(|tile| tile == Tile::Floor);
        bare.filter(|&cell| inside[cell])
            .map(|cell| (self.grid.place(cell), &FLOOR))
            .collect()
    }

    fn deeds(&self, from: &Glimpse, dir: Dir, to: Place) -> Vec<Deed> {
        let is_push: bool = from.pieces.contains(&to);
        Vec::from_iter(is_push.then_some((to, dir as i64)))
    }

    fn rival(variety: Variety<Dir>) -> Rival<Dir> {
        match variety {
            Variety::Other(plan) => Rival::Found {
                plan,
                words: "Another solution is as short, and makes other pushes.".to_owned(),
            },
            Variety::Reordered(plan) => Rival::Found {
                plan,
                words: "Another solution is as short, but only the order of its pushes differs."
                    .to_owned(),
            },
            Variety::Same => Rival::None {
                words: "The best solution is the only one: at par, the pushes and their order are \
                        fixed."
                    .to_owned(),
            },
        }
    }

    fn mark_things(review: &mut Review<Self>) -> Result<(), Stop> {
        mark_boxes(review)
    }
}

fn mark_walls(review: &mut Review<Sokoban>) -> Result<(), Stop> {
    let level: &Sokoban = review.world;
    let inside: Grid<bool> = level.inside();
    for wall in level.grid.cells_where(|tile| tile == Tile::Wall) {
        if !is_inner_wall(level, &inside, wall) {
            continue;
        }
        let mut opened: Sokoban = level.clone();
        opened.grid[wall] = Tile::Floor;
        if review.keeps_par(&opened, Agent::FewestMoves)? {
            review.mark(&WALL, level.grid.place(wall));
        }
    }
    Ok(())
}

/// It has the keeper's floor on two sides or more, and does not touch the outside.
fn is_inner_wall(level: &Sokoban, inside: &Grid<bool>, wall: Cell) -> bool {
    let is_floor = |cell: &Cell| inside.get(*cell) == Some(true);
    let is_within = |cell: Cell| is_floor(&cell) || level.grid.get(cell) == Some(Tile::Wall);
    wall.beside().into_iter().filter(is_floor).count() >= 2 && wall.around().all(is_within)
}
