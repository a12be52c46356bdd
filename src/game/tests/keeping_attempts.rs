//! Watching changes nothing that is stored, and an attempt that is replaced can be had back.

use super::*;

const WIN: &str = "Down Right Down Left Down Right Right Right Down Right Up Up Up";
const HALF: &str = "Down Down Down Right Right Left";

fn stored_progress(home: &Path) -> String {
    let file = home.join("progress").read_dir().unwrap().next().unwrap();
    std::fs::read_to_string(file.unwrap().path()).unwrap()
}

/// A home in which the level has been won once, and is half done again.
fn half_done() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), BOOP, None);
    game.see("Par, proved");
    game.press(&format!("{WIN} r {HALF}"));
    home
}

fn choose_from_list(game: &mut Harness, row: &str) {
    game.click("Your work");
    game.click(row);
}

#[test]
fn watching_your_best_changes_nothing_that_is_stored() {
    for watches_to_the_end in [false, true] {
        let home = half_done();
        let before = stored_progress(home.path());
        let mut game = Harness::open(home.path(), Launch::WhereLeft);
        choose_from_list(&mut game, "Your best by");
        if watches_to_the_end {
            game.see("Solved!");
        }
        drop(game);
        assert_eq!(stored_progress(home.path()), before);
        Harness::open(home.path(), Launch::WhereLeft).see("you 6 · agent 0");
    }
}

#[test]
fn an_agents_win_leaves_the_attempt_where_it_was_handed_over() {
    for agent_from_the_start in [None, Some(Agent::Astar)] {
        let home = half_done();
        let mut game = match agent_from_the_start {
            Some(_) => Harness::playing(home.path(), BOOP, agent_from_the_start),
            None => Harness::open(home.path(), Launch::WhereLeft),
        };
        if agent_from_the_start.is_none() {
            game.press("Space");
        }
        game.see("Solved!");
        drop(game);
        let game = Harness::open(home.path(), Launch::WhereLeft);
        assert!(game.find("you 6 · agent 0").is_some());
    }
}

#[test]
fn an_attempt_that_is_replaced_can_be_had_back_after_quitting() {
    let replacements: [fn(&Path); 4] = [
        |home| Harness::playing(home, BOOP, None).press("Right"),
        |home| Harness::open(home, Launch::WhereLeft).press("r Right"),
        |home| Harness::open(home, Launch::WhereLeft).press("Home Right"),
        |home| {
            let mut game = Harness::open(home, Launch::WhereLeft);
            choose_from_list(&mut game, "Your best by");
            game.press("Home Right");
        },
    ];
    for replace in replacements {
        let home = half_done();
        replace(home.path());
        let mut game = Harness::open(home.path(), Launch::WhereLeft);
        game.see("you 1 · agent 0");
        choose_from_list(&mut game, "6 moves");
        game.see("you 6 · agent 0");
        game.click("1 move");
        game.see("you 1 · agent 0");
    }
}

#[test]
fn a_pasted_solution_is_played_and_the_attempt_is_kept() {
    let home = half_done();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.paste("drdldrrrdruuu");
    game.see("Solved!");
    assert_eq!(game.wins(), ["solved \"Boop\" in 13 moves by replay"]);
    drop(game);
    Harness::open(home.path(), Launch::WhereLeft).see("you 6 · agent 0");
}

#[test]
fn a_move_just_before_cmd_q_is_kept() {
    let home = half_done();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.queue("Left");
    game.quit_with_cmd_q();
    let game = Harness::open(home.path(), Launch::WhereLeft);
    assert!(game.find("you 7 · agent 0").is_some());
}
