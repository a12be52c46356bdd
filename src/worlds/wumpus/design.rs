//! Editing and judging caves.

use super::routes::{Intent, Route};
use super::{
    Action, Expedition, GOLD_PRIZE, Knowledge, MOST_SIDE, Rules, Squares, Tile, Wumpus, generator,
};
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::{
    Agent, Choice, Design, Difficulty, Outcome, Puzzle, Random, Symmetry, Tiled, Verdict,
};

const EMPTY: Tile = Tile {
    pit: false,
    wumpus: false,
    gold: false,
};

impl Wumpus {
    /// How hard a win was. It takes both work and breezes to reason about, so a long walk through
    /// an empty cave is easy.
    pub(super) fn difficulty_of(&self, win: &Expedition) -> Difficulty {
        let spent: usize = usize::try_from(GOLD_PRIZE - win.score).unwrap_or(0);
        let by_breezes: Difficulty = Difficulty::of(win.knowledge.breezes.len() as u64, [3, 5]);
        self.difficulty(spent, 0).min(by_breezes)
    }

    /// The way to the gold and back for someone who can see the whole cave.
    fn plan_with_full_view(&self) -> Option<Vec<Action>> {
        let safe: Squares = self.grid.cells_where(|tile| !tile.pit).collect();
        let gold = self
            .grid
            .cells_where(|tile| tile.gold && !tile.pit)
            .collect();
        let mut knowledge: Knowledge = self.start().knowledge;
        let mut plan: Vec<Action> = Vec::new();
        for (intent, last) in [
            (Intent::Enter(gold), Action::Grab),
            (Intent::Leave, Action::Climb),
        ] {
            let route: Route = Route {
                knowledge: &knowledge,
                safe,
                intent: &intent,
            };
            for action in route.plan()? {
                knowledge.act(action);
                // The shot comes just before the step onto the Wumpus's square.
                if self.grid[knowledge.pose.at].wumpus && knowledge.has_arrow {
                    knowledge.has_arrow = false;
                    plan.push(Action::Shoot);
                }
                plan.push(action);
            }
            plan.push(last);
        }
        Some(plan)
    }
}

impl Design for Wumpus {
    fn blank() -> Self {
        Self {
            rules: Rules::Robot,
            grid: Grid::from_fn(4, 4, |_| EMPTY),
        }
    }

    fn generate_within(
        random: &mut Random,
        difficulty: Difficulty,
        budget: &Budget,
    ) -> Option<Self> {
        generator::generate(random, difficulty, budget)
    }

    /// By points spent alone, which is the most that [`Wumpus::difficulty_of`] can make of them.
    fn difficulty(&self, spent: usize, _: u64) -> Difficulty {
        Difficulty::of(spent as u64, [40, 75])
    }

    fn judge(&self, _: Agent, budget: &Budget) -> Verdict<Action> {
        let report = self.solve(
            &self.start(),
            Choice::of::<Self>(Agent::Cautious),
            budget,
            &mut Unobserved,
        );
        match report.status {
            Outcome::Solved => match self.replay(&self.start(), &report.plan) {
                Ok(end) => Verdict::Solvable {
                    difficulty: self.difficulty_of(&end),
                    plan: report.plan,
                    is_optimal: false,
                },
                Err(_) => Verdict::Unknown,
            },
            Outcome::Retreated => self
                .plan_with_full_view()
                .map_or(Verdict::Impossible, Verdict::OnlyByLuck),
            _ => Verdict::Unknown,
        }
    }
}

impl Tiled for Wumpus {
    type Tile = Tile;

    const BRUSHES: &[(&str, Tile)] = &[
        ("Pit", Tile { pit: true, ..EMPTY }),
        (
            "Wumpus",
            Tile {
                wumpus: true,
                ..EMPTY
            },
        ),
        (
            "Gold",
            Tile {
                gold: true,
                ..EMPTY
            },
        ),
        ("Floor", EMPTY),
    ];
    const EMPTY: Tile = EMPTY;
    const SIDES: std::ops::RangeInclusive<i32> = 2..=MOST_SIDE as i32;

    fn grid(&self) -> &Grid<Tile> {
        &self.grid
    }

    fn with_grid(&self, grid: Grid<Tile>) -> Self {
        Self {
            rules: self.rules,
            grid,
        }
    }

    fn paint_cell(&self, grid: &mut Grid<Tile>, cell: Cell, brush: Tile) {
        for other in grid.cells() {
            grid[other].wumpus &= !brush.wumpus;
            grid[other].gold &= !brush.gold;
        }
        let under = if self.rules == Rules::Classic && brush != EMPTY {
            grid[cell]
        } else {
            EMPTY
        };
        grid[cell] = Tile {
            pit: under.pit | brush.pit,
            wumpus: under.wumpus | brush.wumpus,
            gold: under.gold | brush.gold,
        };
    }

    /// A cave stays square, so the next side round changes too.
    fn resized(&self, side: Dir, lines: i32) -> Option<Self> {
        let partner = [Dir::Right, Dir::Up, Dir::Left, Dir::Down][side as usize];
        let grid = self
            .grid
            .extended(side, lines, EMPTY)
            .extended(partner, lines, EMPTY);
        [grid.width(), grid.height()]
            .iter()
            .all(|side| Self::SIDES.contains(side))
            .then(|| self.with_grid(grid))
    }

    /// The explorer starts facing the same way in both caves, so a turn is added or saved.
    fn transformed_plan(&self, plan: &[Action], _: Symmetry) -> Vec<Action> {
        let mirrored = |action: &Action| match action {
            Action::Left => Action::Right,
            Action::Right => Action::Left,
            other => *other,
        };
        let facing: Dir = Knowledge::new(self.rules, 2).pose.facing;
        let to_other_wall: Action = if facing == Dir::Up {
            Action::Right
        } else {
            Action::Left
        };
        match plan.strip_prefix(&[to_other_wall]) {
            Some(rest) => rest.iter().map(mirrored).collect(),
            None => std::iter::once(to_other_wall)
                .chain(plan.iter().map(mirrored))
                .collect(),
        }
    }

    /// Only the mirror through the start leaves the start where it must be.
    fn transformed(&self, _: Symmetry) -> Self {
        self.with_grid(self.grid.mirrored().rotated())
    }
}
