//! The generator's options, and its agreement with the verdict.

use std::time::Duration;

use super::{level, solve};
use crate::library::Entry;
use crate::search::{Budget, Stop, Unobserved};
use crate::worlds::generating::{GenerateError, Made, Miss, Size, Wishes};
use crate::worlds::grid::{Cell, Grid};
use crate::worlds::nario::{Special, Tile};
use crate::worlds::sokoban::boop;
use crate::worlds::wumpus::Rules;
use crate::worlds::{
    Agent, Choice, Design, Difficulty, Level, Listed, Nario, Outcome, Puzzle, Recipe, Sokoban,
    Verdict, WorldKind, Wumpus, with_world,
};
use Difficulty::{Easy, Hard, Medium};

fn attempt(
    world: WorldKind,
    difficulty: Difficulty,
    seed: u64,
    wishes: Wishes,
) -> Result<Made, GenerateError> {
    let recipe = Recipe {
        world,
        difficulty,
        seed,
    };
    recipe.generate_with(wishes, &Budget::untimed())
}

fn sized(size: &str) -> Wishes {
    Wishes {
        size: Some(size.parse().unwrap()),
        ..Wishes::default()
    }
}

fn boxes(count: u32, wishes: Wishes) -> Wishes {
    Wishes {
        boxes: Some(count),
        ..wishes
    }
}

fn squares(kinds: &[Special]) -> Wishes {
    Wishes {
        specials: kinds.iter().copied().collect(),
        ..Wishes::default()
    }
}

fn greedy_fails(wishes: Wishes) -> Wishes {
    Wishes {
        greedy_fails: true,
        ..wishes
    }
}

/// What the editor ends by calling a level.
fn called<W: Design>(world: &W) -> Difficulty {
    match world.judge(*W::JUDGES.last().unwrap(), &Budget::untimed()) {
        Verdict::Solvable { difficulty, .. } => difficulty,
        verdict => panic!("{verdict:?}"),
    }
}

fn verdict_on(made: &Made) -> Difficulty {
    with_world!(&made.level, world => called(&**world))
}

fn cost<W: Puzzle>(world: &W, agent: Agent) -> Option<u32> {
    let report = solve(world, agent);
    let spent = world.spent_on(&world.start(), &report.plan) as u32;
    report.is_solved().then_some(spent)
}

#[test]
fn the_verdict_agrees_with_the_plain_generator() {
    use WorldKind::*;
    for (world, least) in [(Wumpus, 30), (Mud, 28), (Nario, 28), (Sokoban, 24)] {
        for difficulty in Difficulty::ALL {
            let agreed = (1..=30)
                .map(|seed| {
                    Recipe {
                        world,
                        difficulty,
                        seed,
                    }
                    .generate()
                })
                .filter(|made| verdict_on(made) == difficulty)
                .count();
            assert!(agreed >= least, "{world} {difficulty:?}: {agreed} of 30");
        }
    }
}

#[test]
fn a_long_walk_through_an_empty_cave_is_easy() {
    let mut rows = [". . . . . . . ."; 8];
    rows[0] = "W . . . . . . .";
    rows[3] = ". . . G . . . .";
    rows[7] = "S . . . . . . .";
    let cave = level::<Wumpus>(&rows.join("\n"));
    assert!(solve(&*cave, Agent::Cautious).plan.len() >= 40);
    assert_eq!(called(&*cave), Easy);
}

#[test]
fn a_level_has_the_size_and_the_verdict_that_were_asked_for() {
    use WorldKind::*;
    for (world, difficulty, width, height) in [
        (Sokoban, Easy, 7, 6),
        (Sokoban, Medium, 13, 7),
        (Sokoban, Hard, 9, 12),
        (Nario, Easy, 9, 6),
        (Nario, Hard, 30, 15),
        (Wumpus, Medium, 7, 7),
        (Wumpus, Hard, 8, 8),
        (Mud, Easy, 7, 7),
        (Mud, Hard, 90, 90),
    ] {
        let size = if world == Mud {
            Size::Single(width)
        } else {
            Size::Pair(width, height)
        };
        let wishes = Wishes {
            size: Some(size),
            ..Wishes::default()
        };
        let made = attempt(world, difficulty, 1, wishes).unwrap();
        let (across, down) = match &made.level {
            Level::Sokoban(level) => (level.grid.width(), level.grid.height()),
            Level::Nario(level) => (level.grid.width(), level.grid.height()),
            Level::Wumpus(level) => (level.grid.width(), level.grid.height()),
            Level::Mud(level) => [level.realm().rooms.len() as i32; 2].into(),
        };
        assert_eq!((across as u32, down as u32), (width, height));
        assert_eq!(
            (verdict_on(&made), made.miss),
            (difficulty, None),
            "{world} {size:?}"
        );
        assert!(Entry::from(made).playable().is_ok());
    }
}

#[test]
fn a_level_has_its_boxes_and_one_box_is_a_soko_boop_exercise() {
    for (count, seed) in [(1, 1), (1, 2), (1, 3), (2, 1), (5, 1)] {
        let difficulty = if count == 5 { Hard } else { Easy };
        let wishes = boxes(count, Wishes::default());
        let made = attempt(WorldKind::Sokoban, difficulty, seed, wishes).unwrap();
        let level = Sokoban::of_level(&made.level).unwrap();
        assert_eq!(level.start().boxes.len(), count as usize);
        if count == 1 {
            let (_, _, read) = boop::read(&boop::write(level).unwrap()).unwrap();
            assert_eq!(cost(&read, Agent::Bfs), made.par);
        }
    }
}

#[test]
fn each_kind_of_square_is_there_and_matters_to_par() {
    use Special::*;
    for kinds in [
        &[Brambles][..],
        &[Lanterns],
        &[Chutes],
        &[Lanterns, Ledges],
        &Special::ALL,
    ] {
        let made = attempt(WorldKind::Nario, Medium, 1, squares(kinds)).unwrap();
        let tower = Nario::of_level(&made.level).unwrap();
        assert_eq!(cost(&**tower, Agent::Ucs), made.par);
        for kind in Special::ALL {
            let grid = &tower.grid;
            let without = Nario::new(Grid::from_fn(grid.width(), grid.height(), |cell| {
                if grid[cell] == kind.tile() {
                    Tile::Free
                } else {
                    grid[cell]
                }
            }));
            let is_asked = kinds.contains(&kind);
            assert_eq!(without != **tower, is_asked, "{kind:?} of {kinds:?}");
            assert_eq!(
                cost(&without, Agent::Ucs) != made.par,
                is_asked,
                "{kind:?} of {kinds:?}"
            );
        }
    }
}

#[test]
fn a_cave_has_its_rules() {
    for rules in [Rules::Robot, Rules::Classic] {
        for difficulty in Difficulty::ALL {
            let wishes = Wishes {
                rules: Some(rules),
                ..Wishes::default()
            };
            let made = attempt(WorldKind::Wumpus, difficulty, 1, wishes).unwrap();
            assert_eq!(Wumpus::of_level(&made.level).unwrap().rules, rules);
            assert_eq!(verdict_on(&made), difficulty);
        }
    }
}

#[test]
fn greedy_fails_where_it_is_asked_to_and_races_a_star() {
    for world in [WorldKind::Sokoban, WorldKind::Nario, WorldKind::Mud] {
        for seed in 1..=4 {
            let made = attempt(world, Easy, seed, greedy_fails(Wishes::default())).unwrap();
            let [greedy, best] = [Agent::Greedy, Agent::Ucs]
                .map(|agent| with_world!(&made.level, world => cost(&**world, agent)));
            assert!(greedy > best && best == made.par, "{world} {seed}");
            let agents: Vec<Agent> = Entry::from(made).agents.iter().map(|it| it.agent).collect();
            assert_eq!(agents, [Agent::Greedy, Agent::Astar]);
        }
    }
}

#[test]
fn a_difficulty_that_is_out_of_reach_is_not_claimed() {
    use WorldKind::*;
    for (world, size) in [(Sokoban, "5"), (Nario, "5"), (Mud, "4"), (Wumpus, "3")] {
        let made = attempt(world, Hard, 7, sized(size)).unwrap();
        assert_eq!(
            made.miss,
            Some(Miss {
                asked: Hard,
                found: verdict_on(&made)
            })
        );
        let honest = format!("{:?} 7 (", verdict_on(&made));
        assert!(made.title.starts_with(&honest), "{}", made.title);
    }
}

#[test]
fn wishes_that_cannot_be_met_are_refused() {
    use WorldKind::*;
    let none = Wishes::default();
    let rules = Wishes {
        rules: Some(Rules::Classic),
        ..none
    };
    for (world, wishes, words) in [
        (
            Sokoban,
            boxes(9, sized("5x5")),
            "9 boxes do not fit in 5×5, which has room for 2",
        ),
        (Sokoban, boxes(0, none), "from 1 to 10 boxes, not 0"),
        (
            Sokoban,
            boxes(1, sized("4294967295x9")),
            "from 5×5 to 16×16",
        ),
        (
            Sokoban,
            squares(&[Special::Chutes]),
            "only Nario has chutes",
        ),
        (Nario, sized("0"), "from 5×5 to 40×40, not 0×0"),
        (Nario, boxes(1, none), "only Sokoban"),
        (Nario, squares(&[Special::Ledges]), "only with lanterns"),
        (Mud, sized("5x5"), "one number"),
        (Mud, sized("201"), "from 4 rooms to 200 rooms"),
        (Mud, rules, "only Wumpus"),
        (Wumpus, sized("4x5"), "square"),
        (Wumpus, greedy_fails(none), "no greedy search"),
    ] {
        let Err(GenerateError::Wish(error)) = attempt(world, Easy, 1, wishes) else {
            panic!("{wishes:?}");
        };
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_clock_changes_nothing_and_cancelling_ends_it() {
    for world in WorldKind::ALL {
        for wishes in [Wishes::default(), sized("7")] {
            let recipe = Recipe {
                world,
                difficulty: Easy,
                seed: 3,
            };
            let budget = Budget::new(Duration::ZERO);
            let made = recipe.generate_with(wishes, &budget).unwrap();
            assert_eq!(Ok(made), attempt(world, Easy, 3, wishes));
            budget.cancel();
            let searched = budget.progress().0;
            assert_eq!(
                recipe.generate_with(wishes, &budget),
                Err(GenerateError::Cancelled)
            );
            assert_eq!(budget.progress().0, searched);
        }
    }
}

#[test]
fn a_search_stops_at_its_limit_of_nodes() {
    let mut grid = Grid::from_fn(200, 200, |_| Tile::Free);
    grid[Cell::new(199, 100)] = Tile::Start;
    let tower = Nario::new(grid);
    let mut budget = Budget::untimed();
    budget.nodes = 10;
    let report = tower.solve(
        &tower.start(),
        Choice::of::<Nario>(Agent::Bfs),
        &budget,
        &mut Unobserved,
    );
    assert_eq!(report.status, Outcome::GaveUp(Stop::Nodes));
}
