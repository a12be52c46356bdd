use std::collections::BTreeSet;

use super::{Answers, Brute, best_plans, criticised, marked, par, sorted, steps};
use crate::critique::NeedlessKind::{Floor, Thing, Wall};
use crate::critique::Rival;
use crate::tests::solve;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{Ascent, Footing, Tile};
use crate::worlds::{Agent, Design, Nario, Puzzle, Tiled, any, seeded};

const WIDTH: i32 = 6;
const HEIGHT: i32 = 5;

impl Brute for Nario {
    fn actions(&self) -> Vec<Dir> {
        Dir::ALL.to_vec()
    }

    fn key(&self, state: &Ascent) -> Vec<i64> {
        let Footing { at, dark, crumbled } = state.footing;
        vec![self.grid.place(at).into(), dark.into(), crumbled.into()]
    }
}

fn random_tower(seed: u64) -> Nario {
    let mut random = seeded(seed);
    let lanterns = if seed.is_multiple_of(3) { 0 } else { 2 };
    let tiles = [
        vec![Tile::Free; 10],
        vec![Tile::Obstacle; 6],
        vec![Tile::Brambles; 2],
        vec![Tile::Chute; 3],
        vec![Tile::Ledge; 2],
        vec![Tile::Lantern; lanterns],
    ]
    .concat();
    let mut grid = Grid::from_fn(WIDTH, HEIGHT, |_| any(&tiles, &mut random));
    grid[Cell::new(HEIGHT - 1, any(&[1, 2, 3, 4], &mut random))] = Tile::Start;
    Nario::blank().with_grid(grid)
}

/// The gaps that a plan passes, its crossings of the edge, and its lanterns in order.
fn outline(tower: &Nario, plan: &[Dir]) -> impl PartialEq + use<> {
    let mut gaps: Vec<(Dir, i32, BTreeSet<i32>)> = Vec::new();
    let mut crossings = Vec::new();
    let mut lit = Vec::new();
    for (before, dir, after) in steps(tower, plan) {
        let [from, to] = [before.footing.at, after.footing.at];
        if from.row != to.row {
            let is_open = |&col: &i32| {
                tower.is_free(Cell::new(from.row, col)) && tower.is_free(Cell::new(to.row, col))
            };
            let run = |way: i32| {
                let cols = (0..WIDTH).map(move |steps| (from.col + way * steps).rem_euclid(WIDTH));
                cols.take_while(is_open)
            };
            gaps.push((dir, from.row, run(-1).chain(run(1)).collect()));
        } else if (from.col - to.col).abs() > 1 {
            crossings.push(dir);
        }
        if before.footing.dark != after.footing.dark {
            lit.push(to);
        }
    }
    (sorted(gaps), sorted(crossings), lit)
}

#[test]
fn a_towers_critique_agrees_with_brute_force() {
    let mut answers = Answers::default();
    // Few towers are best climbed by going down, and those are where chutes and ledges matter.
    let pick = |seed: u64| {
        let tower = random_tower(seed);
        let report = solve(&tower, Agent::Auto);
        let is_wanted = seed.is_multiple_of(11) || report.plan.contains(&Dir::Down);
        (report.is_solved() && is_wanted).then_some(tower)
    };
    for tower in (0..).filter_map(pick).take(300) {
        let best = solve(&tower, Agent::Auto).plan;
        let critique = criticised(&tower, &best);
        let text = tower.canonical_text();
        let least = par(&tower);
        let is_between = |cell: Cell| {
            let sides = cell
                .beside()
                .map(|near| Cell::new(near.row, near.col.rem_euclid(WIDTH)));
            let tiles = sides.into_iter().filter_map(|near| tower.grid.get(near));
            tiles.filter(|&tile| tile != Tile::Obstacle).count() >= 2
        };
        for (kind, word, tile, instead) in [
            (Floor, "square", Tile::Free, Tile::Obstacle),
            (Wall, "block", Tile::Obstacle, Tile::Free),
            (Thing, "brambles", Tile::Brambles, Tile::Free),
            (Thing, "lantern", Tile::Lantern, Tile::Free),
            (Thing, "ledge", Tile::Ledge, Tile::Free),
            (Thing, "chute", Tile::Chute, Tile::Free),
        ] {
            let cells = tower.grid.cells_where(|it| it == tile);
            let needless = cells
                .filter(|&cell| kind != Wall || is_between(cell))
                .filter(|&cell| answers.note(word, par(&tower.painted([cell], instead)) == least))
                .map(|cell| tower.grid.place(cell));
            assert_eq!(
                marked(&critique, kind, word),
                needless.collect(),
                "{word}\n{text}"
            );
        }

        let plans = best_plans(&tower);
        let differs = |plan: &Vec<Dir>| outline(&tower, plan) != outline(&tower, &best);
        let has_rival = answers.note("rival", plans.iter().any(differs));
        answers.note("only swapped steps", !has_rival && plans.len() > 1);
        match critique.rival {
            Rival::Found { plan, .. } => assert!(plans.contains(&plan) && differs(&plan), "{text}"),
            rival => assert!(!has_rival && rival != Rival::Unknown, "{text}"),
        }
    }
    answers.assert_varied(8);
}
