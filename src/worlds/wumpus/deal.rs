//! Random caves, drawn as the rules say.

use rand::RngExt;

use super::{Expedition, Explorer, Knowledge, PIT_CHANCE, Rules, Tile, Wumpus};
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::{Puzzle, Random};

impl Wumpus {
    pub fn deal(rules: Rules, side: i32, random: &mut Random) -> Self {
        let mut free: Vec<Cell> = Knowledge::new(rules, side).wumpus_sites.iter().collect();
        let mut grid = Grid::from_fn(side, side, |_| Tile::default());
        let mut pick = || {
            let index = random.random_range(0..free.len());
            if rules == Rules::Robot {
                free.swap_remove(index)
            } else {
                free[index]
            }
        };
        let wumpus_site: Cell = pick();
        let gold_site: Cell = pick();
        grid[wumpus_site].wumpus = true;
        grid[gold_site].gold = true;
        for cell in free {
            grid[cell].pit = random.random_bool(PIT_CHANCE);
        }
        Self { rules, grid }
    }

    /// How the game ends. An explorer that is used again remembers what it has worked out.
    pub fn explored_by(&self, explorer: &mut Explorer) -> Expedition {
        let mut state = self.start();
        while state.ending.is_none() {
            state = self
                .apply(&state, explorer.decide_unwatched(&state.knowledge).action)
                .expect("every action is legal until the game ends");
        }
        state
    }
}
