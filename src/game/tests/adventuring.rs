//! The MUD's console and its destination, by keys and by mouse.

use super::*;
use crate::tests::console::QUAY;

fn playing(text: &str) -> (Harness, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Harness::playing(home.path(), text, None), home)
}

/// The chords that type some commands, each with its Enter.
pub fn typed(commands: &str) -> String {
    let key = |mark| match mark {
        ' ' => "Space".to_owned(),
        ';' => "Enter".to_owned(),
        letter => letter.to_string(),
    };
    commands.chars().map(key).collect::<Vec<_>>().join(" ")
}

/// All within one frame. Each key that needs the whole line then takes a frame of its own.
pub fn hurry(game: &mut Harness, chords: &str) {
    game.press(chords);
    game.frames(8);
}

fn shows(game: &Harness, text: &str) -> bool {
    game.texts.iter().any(|shown| shown.0 == text)
}

#[test]
fn keys_within_one_frame_keep_their_order_in_and_out_of_the_field() {
    let (mut game, _home) = playing(QUAY);
    let keys = format!(
        "Right Enter {} Escape Up Down Enter {}",
        typed("w;get coin;"),
        typed("trade;u;")
    );
    hurry(&mut game, &keys);
    game.see("Solved!");
    assert!(game.wins()[0].contains("in 7 moves"), "{:?}", game.wins());

    hurry(&mut game, "Escape");
    game.see("Enter to type a command");
    assert!(game.find("Solved!").is_some());
}

#[test]
fn the_field_has_a_cursor_a_selection_history_and_completion() {
    let (mut game, _home) = playing(QUAY);
    hurry(&mut game, "Enter s g n Left Left i Home x Space Enter");
    game.see("No swimming.");
    hurry(&mut game, "l o s t Ctrl+a t a l Tab Tab");
    assert!(shows(&game, "talk the ferryman"));
    hurry(&mut game, "Tab Up");
    assert!(shows(&game, "x sign"));
    hurry(&mut game, "Down Shift+Left Shift+Left Shift+Left");
    game.paste("ferry\n");
    hurry(&mut game, "Enter");
    game.see("Pay me.");

    hurry(&mut game, "x Space");
    game.events
        .push(Event::Ime(egui::ImeEvent::Commit("coin".into())));
    hurry(&mut game, "Enter");
    game.see("Bent.");
    game.see("you 0 ·");
}

#[test]
fn a_quest_can_be_read_and_won_by_mouse() {
    let (mut game, _home) = playing(QUAY);
    for text in [
        "sign",
        "Talk to the ferryman",
        "Take the silver coin",
        "Trade the silver coin",
        "Notes",
    ] {
        game.click(text);
    }
    for note in ["No swimming.", "Pay me.", "Try the ladder."] {
        assert!(shows(&game, note), "{note}");
    }
    game.click("Story");
    game.click("Go up");
    game.see("Solved!");
}

#[test]
fn a_destination_sets_the_agents_to_work_and_costs_no_move() {
    let roaming = QUAY.replace("quest: (room: 4),", "");
    let (mut game, home) = playing(&roaming);
    hurry(
        &mut game,
        &format!("Right Left Up Enter {} Escape h", typed("dest quay;")),
    );
    game.see("Go south.");
    let shed = game.see("Shed");
    game.events.push(Event::PointerMoved(shed));
    game.frames(1);
    game.queue_drag(shed, shed, PointerButton::Secondary);
    game.see("Your destination is Shed (room 3).");
    game.click("Hand over");
    game.see("This is your destination.");
    game.frames(30);
    game.see("Plan found: 2 moves");
    game.click("Clear the destination");
    game.see("No quest");
    assert!(game.wins().is_empty());
    drop(game);

    let key = crate::tests::pack(&roaming).entries[0]
        .playable()
        .unwrap()
        .key();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    let progress = game
        .world()
        .resource::<crate::game::library::Results>()
        .progress(key);
    let mud = crate::tests::level::<crate::worlds::Mud>(&roaming);
    let attempt = crate::play::Attempt::restore(mud, progress.attempt.as_ref().unwrap());
    assert_eq!(attempt.plan_text(0..attempt.cursor()), "e w n s e");
    assert!(progress.found_par.is_none());
}

const ROW: &str = r#"(version: 2, levels: [(board: Mud(start: 1, quest: (room: 3), rooms: [
    (id: 1, name: "Porch", exits: [(dir: e, to: 2)]),
    (id: 2, name: "Hall", exits: [(dir: w, to: 1), (dir: e, to: 3)]),
    (id: 3, name: "Study", exits: [(dir: w, to: 2)])]))])"#;

#[test]
fn a_walk_through_the_fog_is_not_the_players_own() {
    for (commands, due) in [
        ("go study;", "you 0 · agent 2"),
        ("e;w;go study;", "you 4 · agent 0"),
    ] {
        let (mut game, _home) = playing(ROW);
        hurry(&mut game, "Enter");
        for command in commands.split_inclusive(';') {
            hurry(&mut game, &typed(command));
        }
        game.see("Solved");
        game.see(due);
    }
}

#[test]
fn looking_for_a_room_does_not_lift_the_fog() {
    let (mut game, _home) = playing(ROW);
    game.click("Find a room by name");
    game.events.push(Event::Text("h".into()));
    game.see("Porch (1)");
    game.frames(8);
    assert!(game.find("Hall").is_none());
}

#[test]
fn a_dialog_over_a_mud_has_the_keyboard() {
    let (mut game, _home) = playing(QUAY);
    for key in ["F2", "Down", "Enter"] {
        game.press(key);
    }
    assert!(
        game.find("Animation speed").is_none(),
        "Close was not pressed"
    );
}
