//! A Sokoban level, shown in each of the eight orientations.

use std::sync::Arc;

use super::level;
use crate::picture::{Art, Drawable, Figure, Picture, Sheet, Vec2, View};
use crate::play::{Attempt, Mover};
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::Warehouse;
use crate::worlds::{Insight, LevelKey, Orientation, Puzzle, Sokoban};

const LEVEL: &str = "######\n#@$ .#\n#  ###\n####";

/// Each orientation, and the level as it would be if it had been built that way round.
fn orientations() -> Vec<(Orientation, Sokoban)> {
    let mut grid = level::<Sokoban>(LEVEL).grid.clone();
    let mut orientation = Orientation::default();
    let mut all = Vec::new();
    for key in "tttmtttm".chars() {
        if key == 't' {
            orientation = orientation.turned();
            grid = grid.rotated();
        } else {
            orientation = orientation.mirrored();
            grid = grid.mirrored();
        }
        assert!(all.iter().all(|(seen, _)| *seen != orientation));
        all.push((orientation, Sokoban::new(grid.clone())));
    }
    all
}

fn after(world: Sokoban, dir: Dir) -> Vec<Figure> {
    let mut picture = Picture::new(world.extent(Sheet::default()), Sheet::default());
    let mut attempt = Attempt::new(Arc::new(world));
    attempt.play(dir, Mover::Hand).unwrap();
    let view = View {
        attempt: Some(&attempt),
        is_revealed: true,
    };
    attempt.world.draw(&view, &mut picture);
    picture.figures
}

#[test]
fn a_turned_view_is_drawn_as_a_level_built_that_way_round() {
    for (orientation, built) in orientations() {
        let turned = level::<Sokoban>(LEVEL).oriented(orientation);
        let shown = orientation.shown_dir(Dir::Right);
        let words = turned.hint_in_words(&turned.start(), &[Dir::Right]);
        assert_eq!(words, built.hint_in_words(&built.start(), &[shown]));
        let figures = after(turned, Dir::Right);
        assert!(figures.iter().any(|figure| figure.art == Art::WallFront));
        assert_eq!(figures, after(built, shown));
    }
}

#[test]
fn keys_and_clicks_follow_the_view_and_the_level_stays_itself() {
    let plain = level::<Sokoban>(LEVEL);
    for (orientation, _) in orientations() {
        let turned = plain.oriented(orientation);
        assert_eq!(turned, *plain);
        assert_eq!(LevelKey::of(&turned), LevelKey::of(&*plain));
        let sheet = Sheet::default();
        let mut places = turned.places_in(&Picture::new(turned.extent(sheet), sheet));
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter(0..24));
        for place in places {
            assert_eq!(turned.place_at(sheet, turned.centre(place)), Some(place));
        }
        assert_eq!(turned.place_at(sheet, Vec2::new(-0.2, 1.0)), None);
        let keeper = turned.start().keeper;
        let centre = |cell| turned.centre(turned.grid.place(cell));
        for key in Dir::ALL {
            let reached = keeper.step(orientation.level_dir(key));
            assert_eq!(centre(reached) - centre(keeper), Vec2::from(key));
        }
    }
}
