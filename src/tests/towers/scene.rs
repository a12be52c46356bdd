//! The tower's picture.

use std::sync::Arc;

use super::{level, random_tower};
use crate::picture::{Area, Art, Drawable, Life, Picture, Sheet, Vec2, View};
use crate::play::{Attempt, Mover};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::nario::{FLAG, Tile};
use crate::worlds::{Nario, Puzzle, any, seeded};

const CLIMBED: [Art; 3] = [Art::TowerLadder, Art::ClimbingRope, Art::ClimbingVine];

fn drawn(attempt: &Attempt<Nario>, window: Area) -> Picture {
    let mut picture = Picture::new(window, Sheet::default());
    let view = View {
        attempt: Some(attempt),
        is_revealed: false,
    };
    attempt.world.draw(&view, &mut picture);
    picture
}

fn whole(attempt: &Attempt<Nario>) -> Picture {
    drawn(attempt, attempt.world.extent(Sheet::default()))
}

fn shows(picture: &Picture, cell: Cell, arts: &[Art]) -> bool {
    let is_in = |at: Vec2| Cell::new(at.y.floor() as i32, at.x.floor() as i32) == cell;
    let mut figures = picture.figures.iter();
    figures.any(|it| arts.contains(&it.art) && it.tint.opacity() > 0 && is_in(it.at))
}

#[test]
fn he_never_hangs_in_the_air() {
    let mut poses = [0, 0];
    for seed in 0..150 {
        let random = &mut seeded(seed);
        let mut attempt = Attempt::new(Arc::new(random_tower(random)));
        for _ in 0..12 {
            let picture = whole(&attempt);
            let at = attempt.state().footing.at;
            let hero = picture
                .figures
                .iter()
                .find(|it| it.life == Life::Hero)
                .unwrap();
            let is_climbing = hero.art == Art::NarioClimb;
            let has_floor = shows(
                &picture,
                at.step(Dir::Down),
                &[Art::Block, Art::Turf, Art::TowerPlank],
            ) || shows(&picture, at, &[Art::Ledge]);
            assert!(is_climbing || has_floor, "seed {seed} at {at}");
            if is_climbing || attempt.world.step(at, Dir::Up).is_some() {
                assert!(shows(&picture, at, &CLIMBED), "seed {seed} at {at}");
            }
            poses[usize::from(is_climbing)] += 1;
            attempt.play(any(&Dir::ALL, random), Mover::Hand).ok();
        }
    }
    assert!(poses.iter().all(|&count| count > 50), "{poses:?}");
}

#[test]
fn the_lantern_the_ledge_and_the_flag_show_what_he_has_done() {
    let mut attempt = Attempt::new(level::<Nario>("#...\n@%*="));
    let [ledge, lantern] = [1, 2].map(|col| Cell::new(1, col));
    let changes = |attempt: &Attempt<Nario>| {
        let picture = whole(attempt);
        [
            (lantern, Art::TowerLanternLit),
            (ledge, Art::Rubble),
            (FLAG, Art::Flag),
        ]
        .map(|(cell, art)| shows(&picture, cell, &[art]))
    };
    attempt.play(Dir::Right, Mover::Hand).unwrap();
    assert_eq!(changes(&attempt), [false; 3]);
    attempt.play(Dir::Right, Mover::Hand).unwrap();
    assert_eq!(changes(&attempt), [true; 3]);
}

#[test]
fn a_vast_tower_draws_only_what_is_in_view() {
    let mut grid = Grid::from_fn(2000, 2000, |_| Tile::Free);
    grid[FLAG] = Tile::Flag;
    grid[Cell::new(1999, 1000)] = Tile::Start;
    let tower = Nario::new(grid);
    assert!(tower.faults().is_empty());
    let window = Area::around(Vec2::new(1000.0, 1990.0), Vec2::splat(30.0));
    let figures = drawn(&Attempt::new(Arc::new(tower)), window).figures.len();
    assert!((900..3000).contains(&figures), "{figures}");
}
