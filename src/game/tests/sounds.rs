//! What is heard of each world.

use super::*;
use crate::game::audio::Audible;
use crate::game::audio::sound::Sound;
use crate::game::audio::synth::samples;
use crate::worlds::{Mud, Nario, Sokoban, Wumpus};

/// What is heard after each key.
fn heard(level: &str, keys: &str) -> Vec<Vec<Sound>> {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), level, None);
    let press = |key| {
        game.press(key);
        std::mem::take(&mut game.sounds)
    };
    keys.split(' ').map(press).collect()
}

/// Each begins with a bump, and ends with a win.
fn games() -> [(Vec<Vec<Sound>>, [Sound; 2]); 4] {
    let shed = r#"(version: 1, levels: [(board: Mud(quest: (room: 3, carrying: [7]), rooms: [
        (id: 1, exits: [(dir: n, to: 2)]), (id: 2, items: [7], exits: [(dir: u, to: 3)]), (id: 3)]))])"#;
    let cave = "rules: classic\nW . .\n. . .\nS G P";
    [
        (
            heard("#@ $ .#", "Up Right Right Right"),
            [Sokoban::BUMP, Sokoban::WIN],
        ),
        (
            heard("#..\n=.=\n..@", "Up Left Up Up Left"),
            [Nario::BUMP, Nario::WIN],
        ),
        (heard(shed, "Left Up g u"), [Mud::BUMP, Mud::WIN]),
        (
            heard(cave, "Left Up f Down Right g Left c"),
            [Wumpus::BUMP, Wumpus::WIN],
        ),
    ]
}

#[test]
fn each_world_has_its_own_sounds_and_none_clips_or_clicks() {
    let mut elsewhere: Vec<Sound> = Vec::new();
    for (heard, [bump, win]) in games() {
        assert!(heard[0].contains(&bump), "{heard:?}");
        let wins: Vec<bool> = heard.iter().map(|it| it.contains(&win)).collect();
        assert_eq!(wins.iter().position(|&it| it), Some(heard.len() - 1));
        assert!(heard.iter().all(|sounds| !sounds.is_empty()), "{heard:?}");
        for sound in heard.concat() {
            assert!(!elsewhere.contains(&sound));
            let samples = samples(sound, 1.0, 48_000);
            let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
            assert!((0.04..1.0).contains(&peak), "{peak}: {sound:?}");
            assert!(samples.len() < 2 * 48_000);
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001);
        }
        elsewhere.extend(heard.concat());
    }
}

#[test]
fn a_step_a_push_and_a_box_on_its_goal_sound_different() {
    let [step, push, home] = &heard("#@ $ . $.#", "Right Right Right")[..] else {
        panic!();
    };
    assert!(step != push && push != home && step != home);
}

#[test]
fn a_cave_s_sounds_tell_no_more_than_its_percepts() {
    let step_in = |rows: &str| heard(&format!("rules: classic\n{rows}"), "Right");
    let pit_ahead = step_in("W . G\n. . .\nS . P");
    assert_eq!(pit_ahead, step_in("W . G\n. P .\nS . ."));
    assert_ne!(pit_ahead, step_in("W P G\n. . .\nS . ."));
}

#[test]
fn the_title_s_demos_are_silent() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    for _ in 0..100 {
        std::thread::sleep(std::time::Duration::from_millis(3));
        game.frames(1);
    }
    assert_eq!(game.sounds, []);
}
