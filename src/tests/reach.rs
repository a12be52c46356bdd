//! The squares that a picked box is warned off.

use super::level;
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::Cell;
use crate::worlds::sokoban::Warehouse;
use crate::worlds::{Agent, Choice, Design, Difficulty, Outcome, Puzzle, Sokoban, seeded};

#[test]
fn a_freeze_is_marked_and_a_goal_is_not() {
    let world = level::<Sokoban>("########\n# $  ..#\n#  $   #\n#  @   #\n#      #\n########");
    let place = |row, col| world.grid.place(Cell::new(row, col));
    let routes = world.box_routes(&world.start(), place(2, 3)).unwrap();
    let losing = routes.losing_places();
    assert!(losing.contains(&place(1, 3)) && losing.contains(&place(4, 3)));
    for safe in [place(1, 4), place(1, 5), place(1, 6), place(2, 4)] {
        assert!(routes.places().contains(&safe) && !losing.contains(&safe));
    }
}

#[test]
fn every_marked_square_does_lose() {
    for seed in 0..6 {
        let world = Sokoban::generate(&mut seeded(seed), Difficulty::Easy);
        let start = world.start();
        for place in world.glimpse(&start).pieces {
            let routes = world.box_routes(&start, place).unwrap();
            for losing in routes.losing_places() {
                let sent = world
                    .replay(&start, &world.send_box(&routes, losing).unwrap())
                    .unwrap();
                let choice = Choice::of::<Sokoban>(Agent::Bfs);
                let report = world.solve(&sent, choice, &Budget::seconds(60), &mut Unobserved);
                assert_eq!(report.status, Outcome::Unsolvable);
            }
        }
    }
}
