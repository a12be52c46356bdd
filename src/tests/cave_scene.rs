//! How a cave is drawn.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::level;
use crate::picture::easing::Chase;
use crate::picture::{
    Area, Art, Drawable, Figure, Label, Life, Picture, Sheet, View, cell_at, centre_of,
};
use crate::play::{Attempt, Mover};
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Percepts, Rules, Tile};
use crate::worlds::{Puzzle, Wumpus};

const CAVE: &str = "Cave\n. . . G\nP . . .\n. . . .\nS . W .";
const FALL: &str = "forward forward";
const EATEN: &str = "right forward forward";
/// What reduced motion makes of one frame.
const AT_ONCE: f32 = 1e3;

fn played(cave: Arc<Wumpus>, plan: &str) -> Attempt<Wumpus> {
    let mut attempt = Attempt::new(cave);
    for action in Wumpus::read_plan(plan).unwrap() {
        attempt.play(action, Mover::Hand).unwrap();
    }
    attempt
}

fn picture_of(attempt: &Attempt<Wumpus>, is_revealed: bool) -> Picture {
    let view = View {
        attempt: Some(attempt),
        is_revealed,
    };
    let mut picture = Picture::new(Area::EVERYWHERE, Sheet::default());
    attempt.world.draw(&view, &mut picture);
    picture
}

/// What can be seen some seconds after the plan's last move.
fn seen(plan: &str, seconds: f32) -> Vec<Figure> {
    picture_of(&played(level(CAVE), plan), false)
        .figures
        .iter()
        .map(|figure| Chase::new(figure).advance(figure, None, seconds))
        .filter(|figure| figure.tint.opacity() > 0)
        .collect()
}

fn only(figures: &[Figure], art: Art) -> Vec<Figure> {
    let is_it = |figure: &Figure| figure.art == art;
    figures.iter().copied().filter(is_it).collect()
}

fn squares_with(figures: &[Figure], art: Art) -> Vec<Cell> {
    let square = |figure: &Figure| cell_at(figure.at);
    only(figures, art).iter().map(square).collect()
}

/// Every legal 4×4 cave with one pit.
fn all_caves(rules: Rules) -> impl Iterator<Item = Wumpus> {
    let blank = level::<Wumpus>(CAVE);
    let cave = move |number: u32| {
        let mut grid = blank.grid.clone();
        for place in 0..16 {
            grid[blank.grid.cell(place)] = Tile {
                pit: place == number % 16,
                wumpus: place == number / 16 % 16,
                gold: place == number / 256,
            };
        }
        Wumpus { rules, grid }
    };
    (0..4096).map(cave).filter(|cave| cave.faults().is_empty())
}

#[test]
fn caves_that_have_given_the_same_percepts_give_the_same_picture() {
    // It walks along the arrow's way, and so over the body in some of the caves.
    let plan = Wumpus::read_plan("shoot forward forward grab right forward").unwrap();
    for rules in [Rules::Robot, Rules::Classic] {
        let mut pictures: FxHashMap<String, (Vec<Figure>, Vec<Label>)> = FxHashMap::default();
        let mut compared = 0;
        for cave in all_caves(rules) {
            let mut attempt = Attempt::new(Arc::new(cave));
            let mut felt: Vec<Percepts> = Vec::new();
            for &action in &plan {
                felt.push(attempt.state().percepts);
                let picture = picture_of(&attempt, true);
                let drawn = (picture.figures, picture.labels);
                let history = format!("{felt:?}");
                if let Some(first) = pictures.get(&history) {
                    assert!(*first == drawn, "{}", attempt.world.canonical_text());
                    compared += 1;
                } else {
                    pictures.insert(history, drawn);
                }
                attempt.play(action, Mover::Hand).unwrap();
                if attempt.ending().is_some() {
                    break;
                }
            }
        }
        assert!(compared > 1000 && pictures.len() > 20);
    }
}

#[test]
fn a_chamber_has_a_mouth_toward_each_square_in_the_dark() {
    let figures = seen("forward", AT_ONCE);
    assert_eq!(
        squares_with(&figures, Art::CaveFloor),
        [Cell::new(2, 0), Cell::new(3, 0)]
    );
    assert_eq!(
        squares_with(&figures, Art::TunnelMouth),
        [Cell::new(1, 0), Cell::new(2, 1), Cell::new(3, 1)]
    );
    assert_eq!(squares_with(&figures, Art::Breeze), [Cell::new(2, 0)]);
}

#[test]
fn a_doubt_is_a_word_in_a_small_cave_and_a_question_mark_in_a_large_one() {
    for (side, doubt) in [(4, "pit?"), (12, "?")] {
        let mut rows = vec![vec!["."; side]; side];
        (rows[0][1], rows[0][2]) = ("W", "G");
        (rows[side - 3][0], rows[side - 1][0]) = ("P", "S");
        let rows: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
        let attempt = played(level(&rows.join("\n")), "forward");
        let labels = picture_of(&attempt, true).labels;
        let doubts = labels.iter().filter(|label| label.text == doubt);
        assert_eq!(doubts.count(), 2);
    }
}

#[test]
fn the_light_falls_off_behind_the_explorer() {
    let floors = only(
        &seen("forward right forward forward", AT_ONCE),
        Art::CaveFloor,
    );
    let red = |row, col| {
        let is_there = |floor: &&Figure| cell_at(floor.at) == Cell::new(row, col);
        floors.iter().find(is_there).unwrap().tint.0[0]
    };
    assert!(red(2, 2) > red(2, 1) && red(2, 1) > red(2, 0) && red(2, 0) > red(3, 0));
    assert!(red(3, 0) > 80);
}

#[test]
fn the_explorer_shrinks_into_a_pit_before_the_fog_lifts() {
    let size = |seconds| only(&seen(FALL, seconds), Art::ExplorerStartled)[0].size.x;
    assert!(size(0.9) < size(0.3) / 2.0);
    assert_eq!(only(&seen(FALL, 0.9), Art::CaveFloor).len(), 3);
    assert_eq!(only(&seen(FALL, 0.9), Art::Gold), []);
    assert_eq!(only(&seen(FALL, 0.9), Art::TunnelMouth).len(), 4);
    let after = seen(FALL, AT_ONCE);
    assert_eq!(only(&after, Art::ExplorerStartled), []);
    assert_eq!(only(&after, Art::CaveFloor).len(), 16);
    assert_eq!(only(&after, Art::TunnelMouth), []);
    assert_eq!(squares_with(&after, Art::Gold), [Cell::new(0, 3)]);
}

#[test]
fn the_wumpus_lunges_at_the_explorer_and_settles_in_its_lair() {
    let lair = Cell::new(3, 2);
    let lunging = only(&seen(EATEN, 0.7), Art::WumpusLunging)[0];
    assert!(lunging.at.x < centre_of(lair).x - 0.4);
    let after = seen(EATEN, AT_ONCE);
    assert_eq!(only(&after, Art::WumpusLunging), []);
    assert_eq!(squares_with(&after, Art::Wumpus), [lair]);
}

#[test]
fn an_arrow_that_misses_stays_in_the_far_wall() {
    let arrow = |plan, seconds| squares_with(&seen(plan, seconds), Art::Arrow);
    assert_eq!(arrow("right", AT_ONCE), []);
    assert_eq!(arrow("right shoot", 0.0), [Cell::new(3, 0)]);
    assert_eq!(arrow("right shoot", 0.2), [Cell::new(3, 2)]);
    assert_eq!(arrow("right shoot", AT_ONCE), []);
    assert_eq!(arrow("shoot right shoot", AT_ONCE), [Cell::new(0, 0)]);
}

#[test]
fn the_slain_wumpus_lies_where_it_is_known_to() {
    let figures = seen("right shoot forward forward", AT_ONCE);
    assert_eq!(squares_with(&figures, Art::WumpusSlain), [Cell::new(3, 2)]);
}

#[test]
fn every_scene_moves_and_is_over_before_a_film_ends() {
    for plan in [FALL, EATEN, "right shoot", "climb"] {
        let picture = picture_of(&played(level(CAVE), plan), false);
        let is_cued = |figure: &&Figure| matches!(figure.life, Life::Cued(_));
        let is_moving = |seconds| {
            picture.figures.iter().filter(is_cued).any(|figure| {
                let mut chase = Chase::new(figure);
                chase.advance(figure, None, seconds);
                chase.is_moving
            })
        };
        assert!(is_moving(0.5) && !is_moving(2.4), "{plan}");
    }
}

#[test]
fn a_death_ticks_the_squares_that_were_proved_safe() {
    assert_eq!(
        squares_with(&seen(FALL, AT_ONCE), Art::Check),
        [Cell::new(3, 1)]
    );
    assert_eq!(
        squares_with(&seen(EATEN, AT_ONCE), Art::Check),
        [Cell::new(2, 0)]
    );
    assert!(only(&seen("climb", AT_ONCE), Art::Check).is_empty());
}

#[test]
fn cards_differ_and_show_the_way_in_and_nothing_that_is_hidden() {
    let mut cards: Vec<Vec<Figure>> = Vec::new();
    for cave in all_caves(Rules::Classic).take(30) {
        let cover = cave.cover().unwrap();
        assert!(cover.contains(centre_of(Cell::new(3, 0))) && cover.size().x < 3.0);
        let cave = Arc::new(cave);
        let mut picture = picture_of(&Attempt::new(cave.clone()), false);
        cave.adorn_cover(&mut picture);
        for art in [Art::Pit, Art::Wumpus] {
            assert!(only(&picture.figures, art).is_empty());
        }
        assert!(!cards.contains(&picture.figures));
        cards.push(picture.figures);
    }
}
