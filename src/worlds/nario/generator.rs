//! Towers built at random, of which the one with the longest climb is kept. Special squares are
//! then tried one at a time, and stay only where they change par.

use rand::RngExt;

use super::{Ascent, Nario, Special, Tile};
use crate::search::Budget;
use crate::worlds::generating::{Aim, Extent, Generate, Offer};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::{Agent, Design, Difficulty, Puzzle, Random, Verdict};

/// How many places are tried for each special square.
const PLACES_TRIED: u32 = 16;

/// A tower that can be won, with its best plan.
struct Climbed {
    tower: Nario,
    plan: Vec<Dir>,
    par: u32,
}

impl Climbed {
    fn of(tower: Nario, budget: &Budget) -> Option<Self> {
        if budget.is_cancelled() {
            return None;
        }
        let verdict: Verdict<Dir> = tower.judge(Agent::Auto, budget);
        Some(Self {
            par: verdict.par(&tower)?,
            plan: verdict.plan()?.to_vec(),
            tower,
        })
    }

    /// The squares that the plan steps on, as often as it does.
    fn path(&self) -> Vec<Cell> {
        let step = |state: &mut Ascent, &dir: &Dir| {
            *state = self.tower.apply(state, dir).ok()?;
            Some(state.footing.at)
        };
        self.plan.iter().scan(self.tower.start(), step).collect()
    }

    /// Whether the tower is proved to have another par, or none, with these squares free.
    fn depends_on(&self, cells: impl IntoIterator<Item = Cell>, budget: &Budget) -> bool {
        let mut grid: Grid<Tile> = self.tower.grid.clone();
        for cell in cells {
            grid[cell] = Tile::Free;
        }
        let plainer: Nario = Nario::new(grid);
        match plainer.judge(Agent::Auto, budget) {
            Verdict::Unknown => false,
            verdict => verdict.par(&plainer) != Some(self.par),
        }
    }

    /// The free squares where one more of a kind could matter.
    fn places_for(&self, kind: Special) -> Vec<Cell> {
        let grid: &Grid<Tile> = &self.tower.grid;
        let path: Vec<Cell> = self.path();
        let visits = |cell: Cell| path.iter().filter(|&&step| step == cell).count();
        let suits = |&cell: &Cell| match kind {
            Special::Lanterns => cell.row % 2 == 0 && visits(cell) == 0,
            Special::Chutes => {
                cell.row % 2 == 0 && cell.row + 2 < grid.height() && visits(cell) > 0
            }
            Special::Ledges => visits(cell) > 1,
            Special::Brambles => visits(cell) > 0,
        };
        grid.cells_where(|tile| tile == Tile::Free)
            .filter(suits)
            .collect()
    }

    /// The tower with one more of a kind, in a place where it matters.
    fn with_one(&self, kind: Special, random: &mut Random, budget: &Budget) -> Option<Self> {
        let mut places: Vec<Cell> = self.places_for(kind);
        for _ in 0..PLACES_TRIED.min(places.len() as u32) {
            let index: u32 = random.random_range(0..places.len() as u32);
            let place: Cell = places.swap_remove(index as usize);
            let mut grid: Grid<Tile> = self.tower.grid.clone();
            let mut cells: Vec<Cell> = vec![place];
            if kind == Special::Chutes {
                dig_underpass(&mut grid, place, random);
                // It takes two chutes to pass through a floor.
                cells.push(place.step(Dir::Down));
            }
            for &cell in &cells {
                grid[cell] = kind.tile();
            }
            if let Some(changed) = Self::of(Nario::new(grid), budget)
                && changed.depends_on(cells, budget)
            {
                return Some(changed);
            }
        }
        None
    }

    /// The tower less each square of a kind that later ones have made needless.
    fn tidied(mut self, kind: Special, budget: &Budget) -> Self {
        let cells: Vec<Cell> = self
            .tower
            .grid
            .cells_where(|tile| tile == kind.tile())
            .collect();
        for cell in cells {
            let mut grid: Grid<Tile> = self.tower.grid.clone();
            grid[cell] = Tile::Free;
            let plainer: Option<Self> = Self::of(Nario::new(grid), budget);
            self = plainer
                .filter(|plainer| plainer.par == self.par)
                .unwrap_or(self);
        }
        self
    }
}

/// Going down seldom pays by chance. So this walls the corridor beside a chute, and opens a way
/// under that wall which only the chute leads into.
fn dig_underpass(grid: &mut Grid<Tile>, chute: Cell, random: &mut Random) {
    let onward: i32 = if random.random_ratio(1, 2) { 1 } else { -1 };
    let length: i32 = random.random_range(2..=(grid.width() / 4).max(2));
    let mut lay = |down: i32, along: i32, tile: Tile| {
        let col: i32 = (chute.col + onward * along).rem_euclid(grid.width());
        let cell: Cell = Cell::new(chute.row + down, col);
        if matches!(grid[cell], Tile::Free | Tile::Obstacle) {
            grid[cell] = tile;
        }
    };
    lay(0, 1, Tile::Obstacle);
    lay(1, length, Tile::Free);
    lay(2, -1, Tile::Obstacle);
    for along in 0..=length {
        lay(2, along, Tile::Free);
    }
    if random.random_ratio(1, 2) {
        lay(2, length + 1, Tile::Obstacle);
    }
}

/// Floors with a few gaps, and corridors with a few walls across them.
fn tower(random: &mut Random, width: i32, height: i32, walls: u32) -> Nario {
    // Nario starts in a corridor, so a tower of even height has two at the bottom.
    let is_floor = |row: i32| row % 2 == 1 && row + 1 < height;
    let mut grid: Grid<Tile> = Grid::from_fn(width, height, |cell| {
        if is_floor(cell.row) {
            Tile::Obstacle
        } else {
            Tile::Free
        }
    });
    for row in 0..height {
        let (count, tile) = if is_floor(row) {
            (walls + 1, Tile::Free)
        } else {
            (walls, Tile::Obstacle)
        };
        for _ in 0..count {
            grid[Cell::new(row, random.random_range(0..width))] = tile;
        }
    }
    grid[Cell::new(height - 1, random.random_range(0..width))] = Tile::Start;
    Nario::normalized(grid)
}

fn longest(towers: impl Iterator<Item = Nario>, budget: &Budget) -> Option<Climbed> {
    towers
        .filter_map(|tower| Climbed::of(tower, budget))
        .max_by_key(|climbed| climbed.par)
        .filter(|_| !budget.is_cancelled())
}

pub fn generate(random: &mut Random, difficulty: Difficulty, budget: &Budget) -> Option<Nario> {
    let (width, height, walls, tries) =
        [(10, 7, 1, 10), (16, 11, 2, 60), (24, 17, 3, 400)][difficulty as usize];
    while !budget.is_cancelled() {
        let towers = (0..tries).map(|_| tower(random, width, height, walls));
        if let Some(climbed) = longest(towers, budget) {
            return Some(climbed.tower);
        }
    }
    None
}

impl Generate for Nario {
    const OFFER: Offer = Offer {
        has_specials: true,
        ..Offer::sized(Extent::Grid, 5..=40)
    };

    fn candidate(random: &mut Random, aim: &Aim, budget: &Budget) -> Option<Self> {
        let effort: i32 = aim.effort as i32;
        let usual: (i32, i32) = (7 + 3 * effort / 2, 5 + 2 * (effort / 2));
        let (width, height): (i32, i32) = aim.size().unwrap_or(usual);
        let most_walls: u32 = (width as u32 / 6).max(1);
        let towers = (0..2 + effort * effort / 2).map(|_| {
            let walls: u32 = random.random_range(1..=most_walls);
            tower(random, width, height, walls)
        });
        let mut climbed: Climbed = longest(towers, budget)?;
        for kind in aim.wishes.specials.each() {
            let count: i32 = match kind {
                Special::Lanterns => 1 + effort / 3,
                Special::Chutes | Special::Ledges => 1 + effort / 5,
                Special::Brambles => 3 + effort,
            };
            climbed = climbed.with_one(kind, random, budget)?;
            for _ in 1..count {
                climbed = climbed.with_one(kind, random, budget).unwrap_or(climbed);
            }
        }
        for kind in aim.wishes.specials.each() {
            climbed = climbed.tidied(kind, budget);
        }
        // A later square may have moved the best way off an earlier kind.
        let matters = |kind: Special| {
            let cells = climbed.tower.grid.cells_where(|tile| tile == kind.tile());
            climbed.depends_on(cells, budget)
        };
        let all_matter: bool = aim.wishes.specials.each().all(matters);
        all_matter.then_some(climbed.tower)
    }
}
