//! The title, the level browser, the race, the tournament and the remote control.

use std::sync::Arc;

use super::*;
use crate::game::library::Library;
use crate::game::route::{Go, Route};
use crate::game::session::level::{Contestant, Controller, SearchReplay, Timeline};
use crate::game::tasks::Workload;
use crate::library::{Pack, PackId};
use crate::worlds::wumpus::Rules;
use crate::worlds::{Difficulty, Nario, Recipe, WorldKind};

/// Breadth-first search gets nowhere in it.
pub const HALL: &str = "\
################
#@             #
# $ $ $ $ $ $  #
#              #
# $ $ $ $ $ $  #
#              #
#              #
#  ............#
################";

fn opened_on(home: &Path, route: Route) -> Harness {
    let mut game = Harness::open(home, Launch::WhereLeft);
    game.world().write_message(Go::To(route));
    game.frames(4);
    game
}

fn shelve(game: &mut Harness, id: &PackId, pack: Pack) {
    let mut library = game.world().resource_mut::<Library>();
    library.shelve(id, Arc::new(pack));
}

fn lanes(game: &mut Harness) -> Vec<(Controller, u64)> {
    let world = game.world();
    world
        .query_filtered::<(&Controller, &SearchReplay), With<Contestant>>()
        .iter(world)
        .map(|(controller, replay)| (*controller, replay.step()))
        .collect()
}

fn is_working(game: &mut Harness) -> bool {
    !game.world().resource::<Workload>().is_empty()
}

#[test]
fn a_demo_plays_again_and_again_unless_motion_is_reduced() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    for is_over in [true, false, true] {
        let gets_there = (0..5000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            game.frames(1);
            let world = game.world();
            let demo = world.query::<&Timeline<Nario>>().single(world).unwrap();
            demo.ending().is_some() == is_over
        });
        assert!(gets_there && game.is_awake());
    }
    assert!(game.wins().is_empty());
    game.press("F2");
    game.click("Reduce");
    game.press("Escape");
    assert!(game.falls_asleep());
}

#[test]
fn a_pack_that_changed_while_they_were_covered_shows_in_the_browser_and_on_the_title() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("Escape");
    game.see("1  Tower");
    game.press("Escape");
    game.see("Continue: Tower");
    game.press("Enter");

    let mut pack = crate::tests::pack(TOWER);
    pack.entries[0].title = "Spire".into();
    pack.entries.extend(crate::tests::pack(BOOP).entries);
    shelve(&mut game, &PackId::of_text(TOWER), pack);
    game.press("Escape");
    for text in ["1  Spire", "2  Boop", "2 levels"] {
        assert!(game.find(text).is_some(), "{text}");
    }
    game.press("Escape");
    assert!(game.find("Continue: Spire").is_some());
}

#[test]
fn a_removed_pack_goes_at_once_and_can_be_had_back() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("Escape");
    game.click(crate::game::ui::widgets::icon::TRASH);
    assert!(game.find("1  Tower").is_none() && game.find("Removed").is_some());
    game.press("Escape");
    assert!(game.find("Continue").is_none());
    game.click("Undo");
    assert!(game.find("Continue: Tower").is_some());
}

#[test]
fn keys_in_one_frame_go_through_the_packs_to_a_level() {
    let home = tempfile::tempdir().unwrap();
    let mut game = opened_on(home.path(), Route::Levels(None));
    game.press("Left Down Up Enter Right Right Enter");
    game.see(" 3 of ");
}

#[test]
fn an_endless_pack_is_made_beside_the_frame_and_then_played() {
    let home = tempfile::tempdir().unwrap();
    let id = PackId::Endless(Recipe {
        world: WorldKind::Nario,
        difficulty: Difficulty::Hard,
        seed: 7,
    });
    let mut game = opened_on(home.path(), Route::Levels(Some(id)));
    for text in ["Endless Nario", "3 levels", "3  Hard 1"] {
        assert!(game.find(text).is_some(), "{text}");
    }
    game.see("par ");
    assert!(game.find("Being made").is_none());
    game.click("3  Hard 1");
    assert!(game.find("Hard 1").is_some() && game.find("3 levels").is_none());
}

#[test]
fn lanes_come_and_go_and_keep_in_step() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("v");
    game.see("not promised");
    game.press("Home . .");
    assert_eq!(lanes(&mut game), [(Controller::Replaying, 2); 3]);
    assert!(game.falls_asleep());

    game.click("Add a lane");
    game.see("not promised");
    game.click("Add a lane");
    assert_eq!(lanes(&mut game).len(), 4);
    for left in [3, 2, 2] {
        game.click("Remove one");
        assert_eq!(lanes(&mut game).len(), left);
    }
    game.press("End");
    assert!(game.find("searching…").is_none() && game.find("18 moves").is_some());
    game.press("Escape");
    assert!(lanes(&mut game).is_empty());
}

#[test]
fn a_lane_searches_again_with_another_agent() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("v");
    game.see("not promised");
    let list = game.texts.iter().rfind(|it| it.0 == Agent::Bfs.title());
    game.click_at(list.unwrap().1);
    game.click(Agent::Dfs.title());
    game.see("not promised");
    game.press("End");
    assert!(game.find(Agent::Bfs.title()).is_none() && game.find("searching…").is_none());
}

#[test]
fn lanes_search_one_at_a_time_and_each_can_be_cancelled() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HALL, None);
    game.press("v");
    game.see("Cancel");
    let searching = |game: &mut Harness| {
        let lanes = lanes(game).into_iter();
        lanes.filter(|lane| lane.0 == Controller::Searching).count()
    };
    assert_eq!(searching(&mut game), 1);
    game.click("Cancel");
    let moves_on = (0..1000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        game.frames(1);
        lanes(&mut game).contains(&(Controller::Replaying, 0))
    });
    assert!(moves_on && searching(&mut game) <= 1);
    game.press("Escape");
    let workload = game.world().resource::<Workload>();
    assert!(workload.iter().all(|work| work.title != "The search"));
    assert!(game.find("Add a lane").is_none());
}

#[test]
fn a_tournament_ends_and_another_follows() {
    let home = tempfile::tempdir().unwrap();
    let mut game = opened_on(home.path(), Route::Tournament(Rules::Classic, 4, None));
    game.see("Seed 1: 1,000 of 1,000");
    game.click("Another 1,000 caves");
    game.see("Seed 2: 1,000 of 1,000");
    assert!(game.falls_asleep());
}

#[test]
fn a_tournament_can_be_cancelled() {
    let home = tempfile::tempdir().unwrap();
    let mut game = opened_on(home.path(), Route::Tournament(Rules::Robot, 8, None));
    game.click("Cancel");
    assert!(game.falls_asleep());
    assert!(game.find("1,000 of 1,000").is_none() && !is_working(&mut game));
}

#[test]
fn the_remote_loses_no_key_while_its_agent_thinks() {
    let home = tempfile::tempdir().unwrap();
    let mut game = opened_on(home.path(), Route::Remote(Rules::Classic, 4));
    game.press("Enter Enter Enter z 6 Enter");
    game.see("a scream follows only a shot");
    game.see("The agent's move 2");
    game.press("r");
    assert!(game.find("The agent's move").is_none() && game.find("scream follows").is_none());
}

#[test]
fn a_file_given_at_the_start_is_played_or_listed_or_its_fault_is_told() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("levels.xsb");
    for (text, shown) in [
        ("One\n#@$.#", "hand over"),
        ("One\n#@$.#\n\nSecond\n#@ $.#", "Second"),
        ("no levels here", "levels.xsb:"),
    ] {
        std::fs::write(&file, text).unwrap();
        Harness::open(home.path(), Launch::File(file.clone())).see(shown);
    }
}

#[test]
fn settings_is_not_scrolled_by_help() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), BOOP, None);
    game.press("F2");
    let at_top = game.see("Move down");
    game.press("F1");
    let in_help = game.see("Restart");
    game.press("Down");
    game.frames(8);
    assert!(game.see("Restart").y < in_help.y);
    game.press("F2");
    assert_eq!(game.see("Move down"), at_top);
}

#[test]
fn a_level_named_on_the_command_line_has_the_setting_of_its_place() {
    let home = tempfile::tempdir().unwrap();
    let text = "#@$.#\n\n".repeat(11);
    let pack = crate::tests::pack(&text);
    let launch = Launch::Play {
        id: crate::library::PackId::of_text(&text),
        level: pack.entries[10].playable().unwrap().clone(),
        pack,
        index: 10,
        agent: None,
    };
    let mut game = Harness::open(home.path(), launch);
    assert!(!game.spots(Art::ColdFloor).is_empty());
}

#[test]
fn the_arrows_scroll_the_list_of_keys_to_the_focus() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.press("F2");
    for _ in 0..32 {
        game.press("Down");
    }
    assert!(game.find("Move down").is_none_or(|at| at.y < 200.0));
}
