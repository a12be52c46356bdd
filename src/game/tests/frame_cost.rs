//! A benchmark, which lives among the tests because the game is private:
//! `cargo test --release frame_cost -- --ignored --nocapture`.

use std::time::Instant;

use super::*;
use crate::game::session::level::{Found, SearchReplay};
use crate::worlds::Sokoban;

/// The mean and the worst time of a frame's systems and layout, without the drawing.
fn measure(name: &str, game: &mut Harness, mut stir: impl FnMut(&mut Harness)) {
    game.frames(20);
    let time = |_| {
        stir(game);
        let began = Instant::now();
        game.frames(1);
        began.elapsed().as_secs_f64() * 1e3
    };
    let times: Vec<f64> = (0..300).map(time).collect();
    let (mean, worst) = (
        times.iter().sum::<f64>() / 300.0,
        times.iter().copied().fold(0.0, f64::max),
    );
    println!(
        "{name}: mean {mean:.2} ms, worst {worst:.2} ms, {} sprites",
        game.world().query::<&Sprite>().iter(game.world()).count()
    );
}

#[test]
#[ignore = "a benchmark"]
fn frame_cost() {
    let home = tempfile::tempdir().unwrap();
    let mark = |row: usize, col: usize| match (row % 5, col % 5) {
        _ if (row, col) == (1, 1) => '@',
        _ if row.is_multiple_of(49) || col.is_multiple_of(49) => '#',
        (2, 2) => {
            if row < 25 {
                '$'
            } else {
                '.'
            }
        }
        _ => ' ',
    };
    let board: String = (0..50)
        .flat_map(|row| (0..50).map(move |col| mark(row, col)).chain(['\n']))
        .collect();
    let mut game = Harness::playing(home.path(), &board, Some(Agent::Bfs));
    measure("50×50 Sokoban, searching", &mut game, |_| {});
    assert!(game.find("Searching").is_some());
    let began = Instant::now();
    game.queue("Space");
    game.see("it was cancelled");
    println!("cancelled in {:?}", began.elapsed());

    for side in [12, 142] {
        let way = |is_there: bool, to: i32| if is_there { to } else { -1 };
        let room = |id: i32| {
            format!(
                r#"{{"id":{id},"east":{},"west":{},"south":{},"north":{}}}"#,
                way(id % side < side - 1, id + 1),
                way(id % side > 0, id - 1),
                id + side,
                id - side
            )
        };
        let mut game = Harness::playing(
            home.path(),
            &format!(
                r#"{{"rooms":[{}]}}"#,
                (0..side * side).map(room).collect::<Vec<_>>().join(",")
            ),
            None,
        );
        game.events.push(Event::PointerButton {
            pos: Pos2::new(700.0, 400.0),
            button: PointerButton::Middle,
            pressed: true,
            modifiers: default(),
        });
        let mut angles = (0u16..).map(|step| f32::from(step) / 20.0);
        let circle = |game: &mut Harness| {
            game.events.extend(angles.next().map(|angle| {
                Event::PointerMoved(Pos2::new(300.0, 100.0) + 300.0 * egui::Vec2::angled(angle))
            }))
        };
        measure(&format!("panning {} rooms", side * side), &mut game, circle);
    }

    let mut game = Harness::playing(
        home.path(),
        &"  ####\n###  #\n#@$. #\n######\n\n".repeat(10_000),
        None,
    );
    game.press("Escape");
    game.events
        .push(Event::PointerMoved(Pos2::new(700.0, 400.0)));
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, -300.0),
        phase: egui::TouchPhase::Move,
        modifiers: default(),
    };
    measure("scrolling 10,000 levels", &mut game, |game| {
        game.events.push(wheel.clone())
    });
    assert!(game.find("10,000 levels").is_some() && game.texts.iter().all(|it| it.0 != "Level 1"));
}

#[test]
#[ignore = "a benchmark"]
fn frame_cost_of_a_search_tree() {
    let home = tempfile::tempdir().unwrap();
    let board = "##########\n#@       #\n# $ $ $  #\n#        #\n#        #\n#        #\n#     ...#\n##########";
    let mut game = Harness::playing(home.path(), board, Some(Agent::Bfs));
    game.press("F3");
    game.see("depth");
    game.press("End");
    let mut found = game.world().query::<&Found<Sokoban>>();
    let trace = &found.single(game.world()).unwrap().trace;
    let nodes = trace.passes()[0].records.len();
    assert!(nodes >= 100_000, "{nodes}");
    measure(&format!("a tree of {nodes} nodes"), &mut game, |_| {});
    let replay_again = |game: &mut Harness| {
        let mut replays = game.world().query::<&SearchReplay>();
        if replays.single(game.world()).unwrap().is_finished() {
            game.queue("Home Space");
        }
    };
    measure("the whole tree growing", &mut game, replay_again);
    game.click("Follow");
    measure("following it at full speed", &mut game, replay_again);
    game.press("End Left");
    let mut keys = [["Left"; 30], ["Right"; 30]].concat().into_iter().cycle();
    for notches in [2, 5, 8, 11] {
        game.click("Follow");
        assert!(game.falls_asleep());
        game.press(&vec!["Shift+Down"; notches].join(" "));
        let name = format!("panning it {notches} notches out");
        measure(&name, &mut game, |game| game.queue(keys.next().unwrap()));
    }
}
