//! The critique of a Nario level.

use super::Critic;
use super::best_ways::Deed;
use super::charted::{self, Charted, Floor};
use super::detours::{Detours, open_neighbour};
use super::review::{Remark, Review};
use super::variety::Variety;
use crate::critique::report::{NeedlessKind, Rival};
use crate::search::{Glimpse, Place, Stop};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{Footing, Tile};
use crate::worlds::{Agent, Heuristic, Nario, Puzzle};

const AIR: Remark = Remark {
    kind: NeedlessKind::Floor,
    one: "This square could be a block, and par would stay.",
    many: "Any one of these {} squares could be a block, and par would stay.",
};
const BLOCK: Remark = Remark {
    kind: NeedlessKind::Wall,
    one: "This block could go, and par would stay.",
    many: "Any one of these {} blocks could go, and par would stay.",
};
const LANTERN: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "This lantern is lit in passing: par would stay without it.",
    many: "These {} lanterns are lit in passing: par would stay without any one of them.",
};
const LEDGE: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "This ledge need not crumble: par would stay.",
    many: "Any one of these {} ledges could be firm, and par would stay.",
};
const CHUTE: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "This chute saves nothing: par would stay without it.",
    many: "Any one of these {} chutes could go, and par would stay.",
};
const BRAMBLES: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "These brambles guard no shorter way: par would stay without them.",
    many: "Any one of these {} squares of brambles could be cleared, and par would stay.",
};

impl Critic for Nario {
    fn examine(review: &mut Review<Self>) {
        charted::examine(review, Some(mark_blocks));
    }
}

impl Charted for Nario {
    const HEURISTIC: Heuristic = Heuristic::Lanterns;

    fn floor(&self) -> Vec<Floor> {
        let free = self.grid.cells_where(|tile| tile == Tile::Free);
        free.map(|cell| (self.grid.place(cell), &AIR)).collect()
    }

    /// Steps can be swapped without changing the gaps that he passes, how often he crosses the
    /// edge, or the order of the lanterns.
    fn deeds(&self, from: &Glimpse, dir: Dir, to: Place) -> Vec<Deed> {
        let Footing { at, dark, .. } = self.footing_in(from);
        let next: Cell = self.grid.cell(to);
        let mut deeds: Vec<Deed> = Vec::new();
        if matches!(dir, Dir::Up | Dir::Down) {
            let gap: Cell = Cell::new(at.row, left_end_of_gap(self, at, next.row));
            deeds.push((self.grid.place(gap), dir as i64));
        } else if next != at.step(dir) {
            deeds.push((0, dir as i64));
        }
        if dark & self.lantern_bit(next) != 0 {
            // Negative, to be told from a direction.
            deeds.push((to, -i64::from(dark)));
        }
        deeds
    }

    fn rival(variety: Variety<Dir>) -> Rival<Dir> {
        match variety {
            Variety::Other(plan) => Rival::Found {
                plan,
                words: "A different way up is as good.".to_owned(),
            },
            Variety::Reordered(_) | Variety::Same => Rival::None {
                words:
                    "The best way is the only one: every climb at par goes through the same gaps."
                        .to_owned(),
            },
        }
    }

    fn mark_things(review: &mut Review<Self>) -> Result<(), Stop> {
        let tower: &Nario = review.world;
        for &cell in tower.lanterns() {
            mark_if_par_stays(review, &LANTERN, cell)?;
        }
        for &cell in tower.ledges() {
            // Only a lantern can make it worth coming back to a square.
            if tower.lanterns().is_empty() {
                review.mark(&LEDGE, tower.grid.place(cell));
            } else {
                mark_if_par_stays(review, &LEDGE, cell)?;
            }
        }
        let descents: Vec<Cell> = descents(tower, review.best);
        for cell in tower.grid.cells_where(|tile| tile == Tile::Chute) {
            review.check()?;
            if descents.contains(&cell) {
                mark_if_par_stays(review, &CHUTE, cell)?;
            } else {
                review.mark(&CHUTE, tower.grid.place(cell));
            }
        }
        let brambles = tower.grid.cells_where(|tile| tile == Tile::Brambles);
        mark_hindrances(review, &BRAMBLES, brambles.collect())
    }
}

/// A gap is a run of columns that are open in two rows. One that goes all the way round has no
/// end, and counts from column 0.
fn left_end_of_gap(tower: &Nario, at: Cell, other_row: i32) -> i32 {
    let width: i32 = tower.grid.width();
    let is_open = |col: i32| {
        let mut rows = [at.row, other_row].into_iter();
        rows.all(|row| tower.is_free(Cell::new(row, col.rem_euclid(width))))
    };
    let mut leftward = (0..width).map(|steps| at.col - steps);
    let end: Option<i32> = leftward.find(|col| !is_open(col - 1));
    end.map_or(0, |col| col.rem_euclid(width))
}

/// The chutes that a plan goes down.
fn descents(tower: &Nario, plan: &[Dir]) -> Vec<Cell> {
    let mut at: Cell = tower.start().footing.at;
    let mut chutes: Vec<Cell> = Vec::new();
    for &dir in plan {
        if dir == Dir::Down {
            chutes.push(at);
        }
        at = tower.step(at, dir).unwrap_or(at);
    }
    chutes
}

/// A block that is open on one side or none stands between nothing, and is left alone.
fn mark_blocks(review: &mut Review<Nario>) -> Result<(), Stop> {
    let tower: &Nario = review.world;
    let is_between = |&cell: &Cell| {
        let open = Dir::ALL.map(|dir| open_neighbour(tower, cell, dir));
        open.iter().flatten().count() >= 2
    };
    let blocks = tower.grid.cells_where(|tile| tile == Tile::Obstacle);
    mark_hindrances(review, &BLOCK, blocks.filter(is_between).collect())
}

/// For squares whose clearing could only open a cheaper way through them.
fn mark_hindrances(
    review: &mut Review<Nario>,
    remark: &'static Remark,
    cells: Vec<Cell>,
) -> Result<(), Stop> {
    if cells.is_empty() {
        return Ok(());
    }
    let tower: &Nario = review.world;
    let detours: Detours = Detours::of(tower, &review.meter)?;
    for cell in cells {
        review.check()?;
        if detours.through(cell) >= review.par {
            review.mark(remark, tower.grid.place(cell));
        } else if !tower.lanterns().is_empty() {
            mark_if_par_stays(review, remark, cell)?;
        }
    }
    Ok(())
}

fn mark_if_par_stays(
    review: &mut Review<Nario>,
    remark: &'static Remark,
    cell: Cell,
) -> Result<(), Stop> {
    let mut grid: Grid<Tile> = review.world.grid.clone();
    grid[cell] = Tile::Free;
    if review.keeps_par(&Nario::new(grid), Agent::Auto)? {
        review.mark(remark, review.world.grid.place(cell));
    }
    Ok(())
}
