//! Editing Sokoban levels.

use super::{MOST_SIDE, Sokoban, Tile, generator};
use crate::search::Budget;
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::{
    Agent, Design, Difficulty, Fault, Heuristic, Insight, Puzzle, Random, Symmetry, Tiled,
};

impl Design for Sokoban {
    const JUDGES: &[Agent] = &[Agent::Auto, Agent::FewestMoves];

    fn blank() -> Self {
        let is_edge = |cell: Cell| cell.row % 7 == 0 || cell.col % 9 == 0;
        Self::new(Grid::from_fn(10, 8, |cell| {
            if is_edge(cell) {
                Tile::Wall
            } else {
                Tile::Floor
            }
        }))
    }

    fn generate_within(
        random: &mut Random,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Option<Self> {
        generator::generate(random, difficulty, budget)
    }

    fn difficulty(&self, moves: usize, expanded: u64) -> Difficulty {
        Difficulty::of(expanded.max(5 * moves as u64), [225, 2500])
    }

    fn warnings(&self) -> Vec<Fault> {
        if self.places(Tile::has_keeper).count() != 1
            || self.places(Tile::has_goal).next().is_none()
        {
            return Vec::new();
        }
        let is_dead = self.survey(Heuristic::Zero).is_dead;
        let dead = Fault::new(
            "a box is on a dead square, from which no goal can be reached",
            self.places(Tile::has_box)
                .filter(|&place| is_dead[place as usize]),
        );
        if !dead.places.is_empty() {
            vec![dead]
        } else if self.faults().is_empty() {
            Vec::from_iter(self.obvious_loss(&self.start()))
        } else {
            Vec::new()
        }
    }
}

impl Tiled for Sokoban {
    type Tile = Tile;

    const BRUSHES: &[(&str, Tile)] = &[
        ("Wall", Tile::Wall),
        ("Box", Tile::Box),
        ("Goal", Tile::Goal),
        ("Keeper", Tile::Keeper),
        ("Floor", Tile::Floor),
    ];
    const SYMMETRIES: &[Symmetry] = &[Symmetry::Rotate, Symmetry::Mirror];
    const EMPTY: Tile = Tile::Floor;
    const SIDES: std::ops::RangeInclusive<i32> = 1..=MOST_SIDE as i32;

    fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    fn with_grid(&self, grid: Grid<Tile>) -> Self {
        Self::new(grid)
    }

    fn paint_cell(&self, grid: &mut Grid<Tile>, cell: Cell, brush: Tile) {
        if brush == Tile::Keeper {
            for old in Vec::from_iter(grid.cells_where(Tile::has_keeper)) {
                grid[old] = if grid[old].has_goal() {
                    Tile::Goal
                } else {
                    Tile::Floor
                };
            }
        }
        grid[cell] = match (brush, grid[cell]) {
            (Tile::Box, under) if under.has_goal() => Tile::BoxOnGoal,
            (Tile::Keeper, under) if under.has_goal() => Tile::KeeperOnGoal,
            (Tile::Goal, over) if over.has_box() => Tile::BoxOnGoal,
            (Tile::Goal, over) if over.has_keeper() => Tile::KeeperOnGoal,
            _ => brush,
        };
    }

    fn transformed_plan(&self, plan: &[Self::Action], symmetry: Symmetry) -> Vec<Self::Action> {
        plan.iter().map(|&dir| symmetry.carry(dir)).collect()
    }

    fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::new(if symmetry == Symmetry::Rotate {
            self.grid.rotated()
        } else {
            self.grid.mirrored()
        })
    }
}
