//! A pack that has switched the built-in agents and hints off.

use super::adventuring::{hurry, typed};
use super::*;
use crate::game::library::{Library, Preferences, Results};
use crate::game::session::level::{ChosenAgent, Contestant, Controller, Played, Timeline};
use crate::library::{Pack, PackId, with_solutions};
use crate::own::Entrant;
use crate::worlds::{Choice, Sokoban};

const HALL: &str = "#######\n#@ $. #\n#######";
const AGENTS_OFF: &str = "switched the built-in agents off";
const HINTS_OFF: &str = "switched hints off";

fn unaided(text: &str) -> Pack {
    Pack {
        is_unaided: true,
        ..crate::tests::pack(text)
    }
}

fn launch(home: &Path, pack: Pack, agent: Option<Entrant>) -> Harness {
    let launch = Launch::Play {
        id: PackId::of_text("Homework"),
        level: pack.entries[0].playable().unwrap().clone(),
        pack,
        index: 0,
        agent,
    };
    Harness::open(home, launch)
}

fn playing(text: &str) -> (Harness, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (launch(home.path(), unaided(text), None), home)
}

fn count(game: &Harness, text: &str) -> usize {
    let texts = game.texts.iter();
    texts.filter(|shown| shown.0.contains(text)).count()
}

#[test]
fn every_key_that_asks_for_help_is_told_why_not() {
    for (text, before) in [
        (BOOP, ""),
        (BOOP, "b"),
        (TOWER, ""),
        (CAVE, ""),
        (HOUSE, ""),
    ] {
        let (mut game, _home) = playing(text);
        game.press(before);
        game.see("Choose your own");
        assert_eq!(game.find("Hand over ("), None);
        // Without the panel, only a notice can give the reason.
        game.world().resource_mut::<Preferences>().shows_side_panel = false;
        game.frames(3);
        assert_eq!(game.find(AGENTS_OFF), None);
        game.press("Space v F3 h x");
        game.see(AGENTS_OFF);
        game.see(HINTS_OFF);
        game.see("you 0 · agent 0");
        // A cave would have asked before it took a star.
        assert_eq!(game.find("Keep my stars"), None);
        let mut lanes = game.world().query::<&Contestant>();
        assert_eq!(lanes.iter(game.world()).count(), 0);
    }
}

#[test]
fn a_built_in_search_is_stopped_whatever_starts_it() {
    let (mut game, _home) = playing(HALL);
    let mut levels = game
        .world()
        .query_filtered::<&mut Controller, With<Played>>();
    *levels.single_mut(game.world()).unwrap() = Controller::Searching;
    game.frames(4);
    assert_eq!(*levels.single_mut(game.world()).unwrap(), Controller::Hand);
    assert_eq!(count(&game, AGENTS_OFF), 2);
}

#[test]
fn nothing_warns_of_a_lost_position_or_improves_a_win() {
    let (mut game, _home) = playing(BOOP);
    game.press("Right Down Right Down Left Up");
    assert!(game.falls_asleep());
    assert_eq!(game.find("Stuck:"), None);

    let (mut game, _home) = playing(HALL);
    game.press("Right Left Right Right");
    game.click("Improve");
    game.click("Look for fewer moves");
    game.see("improves no solution");
    game.see("you 4 · agent 0");
}

#[test]
fn a_teaching_cave_shows_no_proofs() {
    let mut packs = crate::library::bundled::packs().into_iter();
    let teaching = packs.find(|(name, _)| name == "4-wumpus").unwrap().1;
    for (is_unaided, flags) in [(false, 2), (true, 0)] {
        let home = tempfile::tempdir().unwrap();
        let pack = Pack {
            is_unaided,
            ..teaching.clone()
        };
        let mut game = launch(home.path(), pack, None);
        game.frames(10);
        assert_eq!(game.spots(Art::Check).len(), flags);
        assert_eq!(game.find("Probabilities").is_none(), is_unaided);
    }
}

#[test]
fn a_click_climbs_only_one_floor() {
    let (mut game, _home) = playing(TOWER);
    game.frames(20);
    let flag = game.spots(Art::Flag)[0];
    game.click_at(flag);
    game.see("Click one floor at a time");
    game.see("you 0 · agent 0");
}

#[test]
fn the_console_gives_only_ways_that_are_known() {
    let (mut game, _home) = playing(HOUSE);
    hurry(&mut game, &format!("Enter {}", typed("find 3;go 3;")));
    assert_eq!(count(&game, "switched off the search"), 2);
    game.see("you 0 · agent 0");
    hurry(&mut game, &typed("n;ne;"));
    game.see("you 2 · agent 0");

    let roamed = r#"(version: 1, levels: [(board: Mud(rooms: [
        (id: 1, exits: [(dir: n, to: 2)]), (id: 2, exits: [(dir: s, to: 1), (dir: n, to: 3)]), (id: 3)]))])"#;
    let (mut game, _home) = playing(roamed);
    hurry(&mut game, &format!("Enter {}", typed("destination 3;go;")));
    game.see("switched off the search");
    hurry(&mut game, &typed("n;go 1;"));
    game.see("you 2 · agent 0");
}

#[test]
fn what_an_agent_found_before_is_hidden_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), HALL, None);
    game.press("Right Space");
    game.see("Solved!");
    // An agent's moves are stored as a try only while the level goes on.
    game.press("Home");
    drop(game);

    let mut pack = unaided(HALL);
    pack.entries[0].solutions = vec![crate::library::PackSolution {
        name: "The answer".into(),
        plan: "rlrR".into(),
    }];
    drop(launch(home.path(), pack.clone(), None));
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.press("End k");
    game.see("you 1 · agent 0");
    game.see("only solutions by you");
    for hidden in ["helped", "The answer", "solved"] {
        assert_eq!(game.find(hidden), None, "{hidden}");
    }
    let exported = with_solutions(&pack, game.world().resource::<Results>());
    assert_eq!(exported, pack);
    game.press("Left");
    drop(game);

    let mut game = Harness::playing(home.path(), HALL, None);
    game.press("k");
    game.see("helped");
    game.see("· solved");
}

#[test]
fn the_players_own_heuristic_plays_and_races() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("scripts/sokoban");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("mine.rhai"), "0").unwrap();
    let mut game = launch(home.path(), unaided(HALL), None);
    game.click("Choose your own");
    game.see(Agent::Greedy.title());
    assert_eq!(game.find(Agent::Bfs.title()), None);
    game.click(Agent::Astar.title());
    game.press("v");
    game.click("Add a lane");
    let mut lanes = game
        .world()
        .query_filtered::<&ChosenAgent, With<Contestant>>();
    let scripts = lanes.iter(game.world()).map(|it| it.heuristic_title());
    assert_eq!(scripts.collect::<Vec<_>>(), ["mine"; 3]);
    game.press("Escape Space");
    game.see("Solved!");
}

#[test]
fn the_command_line_prevails() {
    let home = tempfile::tempdir().unwrap();
    let agent = Choice::of::<Sokoban>(Agent::Bfs).into();
    launch(home.path(), unaided(HALL), Some(agent)).see("Solved!");
}

#[test]
fn the_editor_sets_the_switch_and_keeps_the_solver() {
    let home = tempfile::tempdir().unwrap();
    let edit = Launch::Edit(Some((crate::tests::pack(HALL), 0)));
    let mut game = Harness::open(home.path(), edit);
    game.see("Par 2 moves");
    game.click("Level");
    game.click("Built-in agents and hints");
    game.see("courtesy");
    game.press("z");
    assert_eq!(game.find("courtesy"), None);
    game.press("y Ctrl+s e Space");
    game.see("Solved!");
    game.press("e");
    game.see("Par 2 moves");
    drop(game);

    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    let packs = game.world().resource::<Library>().packs().to_vec();
    let (id, _) = packs.into_iter().find(|it| it.1.is_unaided).unwrap();
    let level = crate::library::LevelId { pack: id, index: 0 };
    let routes = crate::game::route::Route::down_to(level);
    game.world()
        .write_message(crate::game::route::Go::Afresh(routes));
    game.see(AGENTS_OFF);
    game.press("Escape");
    game.see("built-in agents and hints are off");
    game.press("Enter Right e");
    game.click("Level");
    game.click("Built-in agents and hints");
    game.press("Ctrl+s Escape");
    game.see("Hand over (");
    let mut levels = game
        .world()
        .query_filtered::<&Timeline<Sokoban>, With<Played>>();
    assert_eq!(levels.single(game.world()).unwrap().cursor(), 1);
}

#[test]
fn the_players_own_program_plays_races_and_is_listed() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mine.py");
    let source = "input()\nprint('{\"plan\": [\"r\", \"r\"]}', flush=True)\n";
    std::fs::write(&path, source).unwrap();
    let mut game = launch(home.path(), unaided(HALL), None);
    let mut preferences = game.world().resource_mut::<Preferences>();
    preferences.programs.push(path);
    game.click("Choose your own");
    game.click("mine");
    game.press("v");
    let mut lanes = game
        .world()
        .query_filtered::<&ChosenAgent, With<Contestant>>();
    let agents = lanes.iter(game.world()).map(|it| it.choice().agent);
    assert_eq!(agents.collect::<Vec<_>>(), [Agent::Program; 2]);
    game.press("Escape Space");
    game.see("Solved!");
    game.press("k");
    game.see("helped");
}
