//! Suggestions on small random levels, against every level one edit away and a blind search.

use std::collections::{BTreeMap, HashSet};

use rand::RngExt;

use super::{neighbours, suggestions};
use crate::critique::Improvable;
use crate::search::Budget;
use crate::tests::solve;
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::mud::{Action, Direction};
use crate::worlds::wumpus::Rules;
use crate::worlds::{
    Agent, Design, Difficulty, Ending, Mud, Nario, Puzzle, Random, Sokoban, Tiled, Wumpus, any,
    nario, seeded, sokoban,
};

/// Uniform-cost search through `apply`. `key` tells states apart, whatever they have cost.
fn least_cost<W: Puzzle>(
    world: &W,
    actions: &[W::Action],
    key: impl Fn(&W::State) -> String,
) -> Option<u32> {
    let mut waiting = BTreeMap::from([(0, vec![world.start()])]);
    let mut seen = HashSet::new();
    while let Some((cost, states)) = waiting.pop_first() {
        for state in states.iter().filter(|state| seen.insert(key(state))) {
            if world.ending(state) == Some(Ending::Won) {
                return Some(cost as u32);
            }
            for &action in actions {
                if let Ok(next) = world.apply(state, action) {
                    let total = cost + world.spent_on(state, &[action]);
                    waiting.entry(total).or_default().push(next);
                }
            }
        }
    }
    None
}

/// A level's points and its score, unless it cannot be won.
fn measure<W: Improvable>(world: &W) -> Option<(f64, f64)> {
    let mut measures = Vec::new();
    for &agent in W::SOLVERS {
        let report = Some(solve(world, agent)).filter(|it| it.is_solved())?;
        let demand = world.demand(&report.plan, &Budget::seconds(600).start());
        measures.extend(demand.map(|it| (it.points(), it.score())));
    }
    measures.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))
}

fn check<W: Improvable>(
    seeds: u64,
    make: impl Fn(&mut Random) -> W,
    neighbours: impl Fn(&W) -> Vec<W>,
    par: impl Fn(&W) -> Option<u32>,
) {
    let mut offered = 0;
    for seed in 0..seeds {
        let world = make(&mut seeded(seed));
        let text = world.canonical_text();
        let before = measure(&world);
        assert_eq!(before.is_some(), par(&world).is_some(), "{text}");
        let mut better = Vec::new();
        for near in neighbours(&world) {
            if near.faults().is_empty()
                && let Some((points, score)) = measure(&near)
                && before.map_or(near.ending(&near.start()).is_none(), |it| {
                    points > it.0 && score > it.1
                })
            {
                better.push((near.canonical_text(), score));
            }
        }
        let best = suggestions(&world);
        let mut scores = Vec::new();
        for it in &best {
            let edited = it.level.canonical_text();
            let found = better.iter().find(|near| near.0 == edited);
            scores.push(found.unwrap_or_else(|| panic!("{text}\n\n{edited}")).1);
            assert_eq!((Some(it.par), true), (par(&it.level), it.is_proved));
            assert!(!it.gain.is_empty() && !it.places.is_empty());
            assert_eq!(
                best.iter().filter(|other| other.words == it.words).count(),
                1
            );
        }
        let highest = better.iter().map(|near| near.1).reduce(f64::max);
        assert_eq!(scores.first().copied(), highest, "{text}");
        assert!(scores.is_sorted_by(|a, b| a >= b) && scores.len() <= 4);
        offered += best.len() as u64;
    }
    assert!(offered >= 2 * seeds, "{offered}");
}

#[test]
fn sokoban_suggestions_are_the_best_of_all_edits() {
    use sokoban::Tile::*;
    let make = |random: &mut Random| loop {
        let tile = |cell: Cell| match cell.row % 5 == 0 || cell.col % 5 == 0 {
            true => Wall,
            false => any(&[Floor, Floor, Floor, Floor, Floor, Wall], random),
        };
        let mut level = Sokoban::new(Grid::from_fn(6, 6, tile));
        for (brush, among) in [(Box, 2..4), (Goal, 1..5), (Keeper, 1..5)] {
            let [row, col] = [(); 2].map(|()| random.random_range(among.clone()));
            level = level.painted([Cell::new(row, col)], brush);
        }
        if level.faults().is_empty() {
            return level;
        }
    };
    check(10, make, neighbours::of_sokoban, |level| {
        least_cost(level, &Dir::ALL, |it| {
            format!("{:?}", (it.keeper, &it.boxes))
        })
    });
}

#[test]
fn nario_suggestions_are_the_best_of_all_edits() {
    use nario::Tile::*;
    let make = |random: &mut Random| {
        let mut grid = Grid::from_fn(6, 5, |_| match random.random_range(0..20) {
            0..2 => any(&[Brambles, Lantern, Ledge, Chute], random),
            2..8 => Obstacle,
            _ => Free,
        });
        grid[nario::FLAG] = Flag;
        grid[Cell::new(4, random.random_range(0..6))] = Start;
        Nario::new(grid)
    };
    check(12, make, neighbours::of_nario, |tower| {
        least_cost(tower, &Dir::ALL, |it| format!("{:?}", it.footing))
    });
}

#[test]
fn mud_suggestions_are_the_best_of_all_edits() {
    let make = |random: &mut Random| Mud::generate(random, Difficulty::Easy);
    check(6, make, neighbours::of_mud, |mud| {
        let gets = mud.realm().items.iter().map(|item| Action::Get(item.id));
        let actions = Vec::from_iter(gets.chain(Direction::ALL.map(Action::Go)));
        least_cost(mud, &actions, |it| format!("{:?}", (it.room, &it.carried)))
    });
}

#[test]
fn wumpus_suggestions_are_the_best_of_all_edits() {
    let make =
        |random: &mut Random| Wumpus::deal(any(&[Rules::Robot, Rules::Classic], random), 4, random);
    // A cave's par is the length of the cautious explorer's game.
    check(12, make, neighbours::of_wumpus, |cave| {
        let plan = solve(cave, Agent::Cautious).plan;
        let end = cave.replay(&cave.start(), &plan).unwrap();
        (end.ending == Some(Ending::Won)).then_some(plan.len() as u32)
    });
}

#[test]
fn a_mud_keeps_all_that_its_designer_wrote() {
    let mud = Mud::generate(&mut seeded(1), Difficulty::Easy).edited(|realm| {
        realm.rooms[2].scenery.push(Default::default());
        realm.rooms[3].people.push(crate::worlds::mud::Person {
            name: "cook".to_owned(),
            ..Default::default()
        });
    });
    let prose = |mud: &Mud| {
        let mut rooms = mud.realm().rooms.clone();
        for room in &mut rooms {
            room.exits.clear();
            room.items.clear();
        }
        rooms
    };
    let edits = mud.small_edits(&Vec::from_iter(0..9)).concat();
    let edited = Vec::from_iter(edits.into_iter().filter_map(|edit| mud.with_edit(edit)));
    assert!(edited.len() > 50);
    for level in edited {
        assert_eq!(prose(&level), prose(&mud));
        assert!(level.realm().items.starts_with(&mud.realm().items));
    }
}
