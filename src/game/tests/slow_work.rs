//! Slow work shows itself, can be cancelled, and is not lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::*;
use crate::game::files::document::{Document, SaveError};
use crate::game::files::writing::WriteDocument;
use crate::game::route::{Go, Route};
use crate::game::session::level::{Controller, Played};
use crate::game::session::search::SearchTask;
use crate::game::tasks::{Task, TaskKind};
use crate::library::LevelId;
use crate::worlds::grid::Dir;
use crate::worlds::{Difficulty, Nario, Recipe, WorldKind};

/// A hall in which no hint is found within many seconds.
fn hard_level() -> String {
    let mark = |row: usize, col: usize| match (row, col) {
        (1, 1) => '@',
        (0 | 79, _) | (_, 0 | 79) => '#',
        (40, 4..) => '#',
        _ if row.is_multiple_of(3) && col.is_multiple_of(3) && row < 37 && col < 76 => '$',
        _ if row.is_multiple_of(3)
            && col.is_multiple_of(3)
            && (42..76).contains(&row)
            && col < 76 =>
        {
            '.'
        }
        _ => ' ',
    };
    let row = |row| (0..80).map(move |col| mark(row, col)).chain(['\n']);
    (0..80).flat_map(row).collect()
}

#[test]
fn escape_cancels_a_slow_hint_and_only_then_leaves_the_level() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), &hard_level(), None);
    game.press("h Escape");
    assert!(game.find("Moves").is_some());
    game.see("Looking for a hint was cancelled.");
    game.press("Escape");
    game.see("Open folder");
}

/// Its one frame takes until the test lets it go.
fn slow_document(gate: &Arc<AtomicBool>) -> Document {
    let gate = gate.clone();
    Document {
        purpose: "Save",
        title: String::new(),
        formats: Vec::new(),
        write: Arc::new(move |path, work| {
            work.report(0.25);
            while !gate.load(Relaxed) {
                if work.budget.is_cancelled() {
                    return Err(SaveError::Cancelled);
                }
                std::thread::yield_now();
            }
            std::fs::write(path, "whole").unwrap();
            Ok(())
        }),
    }
}

#[test]
fn quitting_waits_for_a_file_that_is_being_written() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("slow.gif");
    let gate = Arc::default();
    let mut game = Harness::playing(home.path(), BOOP, None);
    game.world()
        .write_message(WriteDocument(slow_document(&gate), path.clone()));
    game.press("Escape");
    game.close_window();
    game.see("25%");
    game.see("will close when its files are written");
    assert!(game.app.should_exit().is_none());
    gate.store(true, Relaxed);
    drop(game);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "whole");
}

#[test]
fn a_gif_shows_its_progress_and_can_be_cancelled() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("long.gif");
    let mut game = Harness::playing(home.path(), TOWER, None);
    let pacing = [Dir::Left, Dir::Right].repeat(20_000);
    let film = Document::film("", crate::tests::level::<Nario>(TOWER), pacing, default());
    game.world()
        .write_message(WriteDocument(film, path.clone()));
    game.see("Saving long.gif…");
    game.see("% ·");
    game.click("Cancel");
    game.see("Saving long.gif was cancelled.");
    assert!(!path.exists());
}

#[test]
fn a_panic_in_a_search_is_reported_and_gives_control_back() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    let mut levels = game.world().query_filtered::<Entity, With<Played>>();
    let level = levels.single(game.world()).unwrap();
    let search: SearchTask<Nario> =
        Task::unlimited("The search", TaskKind::Background, |_| panic!("oops"));
    game.world()
        .entity_mut(level)
        .insert((search, Controller::Searching));
    game.see("The search failed through a fault in Searchlight: oops");
    game.see("Hand over (Space)");
    assert!(game.falls_asleep());
}

#[test]
fn escape_cancels_a_search_and_only_then_leaves_the_level() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), &hard_level(), Some(Agent::Bfs));
    game.see("Searching");
    game.press("Escape");
    game.see("Hand over (Space)");
}

#[test]
fn keys_wait_for_an_endless_level_that_is_being_made() {
    let home = tempfile::tempdir().unwrap();
    let recipe = Recipe {
        world: WorldKind::Nario,
        difficulty: Difficulty::Easy,
        seed: 5,
    };
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.world()
        .write_message(Go::To(Route::play(LevelId::endless(recipe))));
    game.press("PageDown PageDown Space");
    game.see(&Recipe { seed: 7, ..recipe }.title());
    game.see("Solved!");
}
