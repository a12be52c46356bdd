//! Nario's special squares: the rules, and every agent against the `pathfinding` crate.

mod help;
mod ideas;
mod scene;

use std::collections::BTreeSet;

use pathfinding::prelude::{bfs_reach, dijkstra};
use rand::RngExt;

use super::{any, level, pack};
use crate::library::{self, Entry, Format, Pack};
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{Ascent, FLAG, Footing, Tile, format};
use crate::worlds::{
    Agent, Choice, Ending, Heuristic, Insight, MoveError, Nario, Objective, Outcome, Puzzle,
    Random, Tally, seeded,
};

pub fn random_tower(random: &mut Random) -> Nario {
    let (width, height) = (random.random_range(1..8), random.random_range(2..7));
    let ground = [
        Tile::Free,
        Tile::Free,
        Tile::Free,
        Tile::Obstacle,
        Tile::Brambles,
    ];
    let kinds = random.random_range(4..=5);
    let mut grid = Grid::from_fn(width, height, |_| any(&ground[..kinds], random));
    let cells: Vec<Cell> = grid.cells().collect();
    for tile in [Tile::Ledge, Tile::Chute, Tile::Lantern] {
        for _ in 0..random.random_range(0..5) {
            grid[any(&cells, random)] = tile;
        }
    }
    grid[FLAG] = Tile::Flag;
    grid[Cell::new(height - 1, random.random_range(0..width))] = Tile::Start;
    Nario::new(grid)
}

fn played(tower: &Nario, plan: &str) -> Ascent {
    let plan = Nario::read_plan(plan).unwrap();
    tower.replay(&tower.start(), &plan).unwrap()
}

/// The rules again, on nothing but the grid: his square, and the lanterns and ledges he has used.
type Position = (Cell, BTreeSet<Cell>);

fn moves_by_the_book(grid: &Grid<Tile>, (at, used): &Position) -> Vec<(Position, usize)> {
    let go = |dir: Dir| {
        let to = Cell::new(at.step(dir).row, at.step(dir).col.rem_euclid(grid.width()));
        let tile = grid.get(to)?;
        let is_barred = tile == Tile::Obstacle
            || to == *at
            || (tile == Tile::Ledge && used.contains(&to))
            || (dir == Dir::Down && grid[*at] != Tile::Chute);
        let mut used = used.clone();
        used.extend(matches!(tile, Tile::Lantern | Tile::Ledge).then_some(to));
        (!is_barred).then_some(((to, used), if tile == Tile::Brambles { 3 } else { 1 }))
    };
    Dir::ALL.into_iter().filter_map(go).collect()
}

fn least_by_the_book(tower: &Nario, from: Footing, objective: Objective) -> Option<usize> {
    let lanterns = || tower.grid.cells_where(|tile| tile == Tile::Lantern);
    let lit = lanterns().filter(|&cell| from.dark & tower.lantern_bit(cell) == 0);
    let gone = tower
        .grid
        .cells()
        .filter(|&cell| from.crumbled & tower.ledge_bit(cell) != 0);
    let moves = |position: &Position| {
        let moves = moves_by_the_book(&tower.grid, position).into_iter();
        moves.map(|(to, cost)| {
            (
                to,
                if objective == Objective::Moves {
                    1
                } else {
                    cost
                },
            )
        })
    };
    let has_won = |(at, used): &Position| *at == FLAG && lanterns().all(|it| used.contains(&it));
    let start = (from.at, lit.chain(gone).chain([from.at]).collect());
    dijkstra(&start, moves, has_won).map(|found| found.1)
}

/// The start, and some of the other positions that can come about.
fn positions(tower: &Nario) -> Vec<Footing> {
    let strides = |&from: &Footing| {
        let dirs = Dir::ALL.into_iter().filter(move |_| !from.has_won());
        dirs.filter_map(move |dir| tower.stride(from, dir))
    };
    bfs_reach(tower.start().footing, strides)
        .step_by(7)
        .take(8)
        .collect()
}

#[test]
fn every_agent_keeps_its_promise_from_any_position() {
    let mut outcomes = [0, 0];
    for tower in (0..200).map(|seed| random_tower(&mut seeded(seed))) {
        for footing in positions(&tower).into_iter().step_by(3) {
            let from = Ascent { footing, cost: 5 };
            let [fewest, cheapest] = [Objective::Moves, Objective::Cost]
                .map(|it| least_by_the_book(&tower, footing, it));
            outcomes[usize::from(fewest.is_some())] += 1;
            for agent in tower.agents() {
                for &heuristic in Nario::HEURISTICS {
                    let choice = Choice::new(agent, heuristic);
                    let report = tower.solve(&from, choice, &Budget::seconds(60), &mut Unobserved);
                    let case = format!("{choice:?} {footing:?}\n{}", tower.canonical_text());
                    if fewest.is_none() {
                        assert_eq!(report.status, Outcome::Unsolvable, "{case}");
                        continue;
                    }
                    let end = tower.replay(&from, &report.plan).unwrap();
                    assert_eq!(tower.ending(&end), Some(Ending::Won), "{case}");
                    let is_hasty =
                        matches!(agent, Agent::Dfs | Agent::Greedy | Agent::WeightedAstar);
                    assert!(
                        report.optimal || is_hasty || heuristic == Heuristic::NoWrap,
                        "{case}"
                    );
                    let (got, least) = match agent.objective(&tower) {
                        Objective::Cost => (tower.spent_on(&from, &report.plan), cheapest),
                        _ => (report.plan.len(), fewest),
                    };
                    assert!(!report.optimal || Some(got) == least, "{case}");
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn no_heuristic_but_no_wrap_guesses_too_high_and_the_survey_is_true() {
    let mut is_ever_higher = false;
    for tower in (0..200).map(|seed| random_tower(&mut seeded(seed))) {
        for footing in positions(&tower) {
            let truth = least_by_the_book(&tower, footing, Objective::Cost);
            let place = tower.grid.place(footing.at) as usize;
            let case = format!("{footing:?}\n{}", tower.canonical_text());
            let position = tower.glimpse(&Ascent { footing, cost: 0 });
            let survey = tower.survey_in(&position, Heuristic::Zero);
            assert!(!survey.is_dead[place] || truth.is_none(), "{case}");
            if let Some(&told) = survey.distances.get(place) {
                assert_eq!(told.map(|it| it as usize), truth, "{case}");
            }
            let Some(truth) = truth else { continue };
            let guesses = [
                Heuristic::Euclidean,
                Heuristic::Manhattan,
                Heuristic::MyOwn,
                Heuristic::Lanterns,
            ]
            .map(|it| tower.survey_from(footing, it).estimates[place].unwrap());
            assert!(
                guesses.is_sorted() && guesses[3] <= truth as f32,
                "{guesses:?} {case}"
            );
            is_ever_higher |= guesses[3] > guesses[2];
        }
    }
    assert!(is_ever_higher);
}

#[test]
fn the_lantern_heuristic_saves_most_of_the_search() {
    let hall =
        level::<Nario>("#..*....*.\n.v..*.v...\n*..v...*..\n..*..v...*\n.v...*.v..\n*...@...*.");
    let [own, lanterns] = [Heuristic::MyOwn, Heuristic::Lanterns].map(|heuristic| {
        let choice = Choice {
            prunes: true,
            agent: Agent::Astar,
            heuristic,
        };
        hall.solve(&hall.start(), choice, &Budget::seconds(60), &mut Unobserved)
    });
    assert_eq!(own.plan.len(), lanterns.plan.len());
    assert!(own.is_solved() && 10 * lanterns.expanded < own.expanded);
}

#[test]
fn each_square_does_what_the_rules_say_and_is_printed_so() {
    let tower = level::<Nario>("#.v.\n~%*.\n.@v=");
    let refusal = |plan, dir| tower.apply(&played(&tower, plan), dir).unwrap_err();
    assert_eq!(tower.tally(&played(&tower, "lu")), Some(Tally::Cost(4)));
    assert_eq!(tower.ending(&played(&tower, "luu")), None);
    assert_eq!(
        tower.ending(&played(&tower, "luurrdull")),
        Some(Ending::Won)
    );
    assert_eq!(refusal("ur", Dir::Left), MoveError::Obstacle);
    assert_eq!(refusal("ur", Dir::Down), MoveError::Downward);
    assert_eq!(refusal("r", Dir::Down), MoveError::Obstacle);
    let printed = |plan| format::draw(&tower, played(&tower, plan).footing);
    assert_eq!(printed("u"), "#.v.\n~@*.\n..v=");
    assert_eq!(printed("uru"), "#.@.\n~=..\n..v=");
    assert_eq!(printed("urull"), "@.v.\n~=..\n..v=");
}

#[test]
fn what_a_tower_holds_decides_its_version_its_tally_and_bidirectional() {
    for (mark, version, has_costs, is_two_ended) in [
        ('.', 1, false, true),
        ('v', 2, false, true),
        ('~', 2, true, false),
        ('*', 2, false, false),
        ('%', 2, false, false),
    ] {
        let tower = level::<Nario>(&format!("#{mark}{mark}{mark}\n.@.."));
        assert_eq!(tower.canonical_text(), format!("#{mark}{mark}{mark}\n.@.."));
        let entry = Entry::new("", (*tower).clone());
        let text = library::to_text(&Pack::of(vec![entry]), Format::Ron).unwrap();
        assert!(text.contains(&format!("version: {version},")), "{text}");
        assert_eq!(tower.has_costs(), has_costs);
        assert_eq!(tower.agents().contains(&Agent::Bidirectional), is_two_ended);
    }
}

#[test]
fn a_title_decorated_with_the_new_marks_is_still_a_title() {
    for title in ["*** A ***", "~~~~~", "#1 ****", "vvv"] {
        for top in ["#..", "#~~"]
            .into_iter()
            .take(if title.starts_with('#') { 1 } else { 2 })
        {
            let text = format!("{title}\n{top}\n.@.");
            let (read, line, tower) = format::read(&text).unwrap();
            assert_eq!((read, line, tower.grid.height()), (title, 2, 2));
        }
    }
}

#[test]
fn one_lantern_or_ledge_past_the_limit_is_refused() {
    for (mark, most) in [("*", 16), ("%", 32)] {
        let text = |count| format!("#{}\n@{}", mark.repeat(count), ".".repeat(count));
        let full = level::<Nario>(&text(most));
        let end = played(&full, &format!("ru{}", "r".repeat(most)));
        assert_eq!(full.ending(&end), Some(Ending::Won));
        assert_eq!(end.footing.crumbled, if mark == "%" { u32::MAX } else { 0 });
        let refusal = pack(&text(most + 1)).entries[0]
            .playable()
            .unwrap_err()
            .cause;
        assert!(refusal.contains(&format!("limit of {most}")), "{refusal}");
    }
}
