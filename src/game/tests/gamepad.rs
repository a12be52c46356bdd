//! A gamepad, as Bevy's driver would report it.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};

use super::*;
use crate::game::session::level::{Played, Timeline};
use crate::worlds::Sokoban;

const LANE: &str =
    "Lane\n#################\n#@            $.#\n#               #\n#################";

struct Player {
    game: Harness,
    pad: Entity,
    home: tempfile::TempDir,
}

fn button(name: &str) -> GamepadButton {
    match name {
        "Up" => GamepadButton::DPadUp,
        "Down" => GamepadButton::DPadDown,
        "Left" => GamepadButton::DPadLeft,
        "Right" => GamepadButton::DPadRight,
        "A" => GamepadButton::South,
        "B" => GamepadButton::East,
        "X" => GamepadButton::West,
        "Y" => GamepadButton::North,
        "LB" => GamepadButton::LeftTrigger,
        "RB" => GamepadButton::RightTrigger,
        "LT" => GamepadButton::LeftTrigger2,
        "RT" => GamepadButton::RightTrigger2,
        "Menu" => GamepadButton::Start,
        "View" => GamepadButton::Select,
        _ => panic!("{name}"),
    }
}

impl Player {
    fn at(level: Option<&str>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut game = match level {
            Some(level) => Harness::playing(home.path(), level, None),
            None => Harness::open(home.path(), Launch::WhereLeft),
        };
        let pad = game.world().spawn_empty().id();
        let mut player = Self { game, pad, home };
        player.plug_in(0x045e);
        player
    }

    fn plug_in(&mut self, vendor: u16) {
        self.connect(GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: Some(vendor),
            product_id: None,
        });
    }

    fn connect(&mut self, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.pad, connection);
        self.game.world().write_message(event.clone());
        self.send(event);
        self.game.frames(1);
    }

    fn send(&mut self, event: impl Into<RawGamepadEvent>) {
        self.game.world().write_message(event.into());
    }

    fn set(&mut self, name: &str, depth: f32) {
        self.send(RawGamepadButtonChangedEvent::new(
            self.pad,
            button(name),
            depth,
        ));
    }

    fn queue(&mut self, chord: &str) {
        for depth in [1.0, 0.0] {
            chord.split('+').for_each(|name| self.set(name, depth));
        }
    }

    fn press(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.queue(chord);
            self.game.frames(6);
        }
    }

    fn lean(&mut self, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            self.send(RawGamepadAxisChangedEvent::new(self.pad, axis, value));
        }
    }

    /// Goes to a button of a list by the D-pad alone, and presses it.
    fn choose(&mut self, text: &str) {
        for _ in 0..40 {
            // The list is drawn last, over any button of the same name.
            let target = self
                .game
                .texts
                .iter()
                .rfind(|it| it.0.contains(text))
                .unwrap()
                .1;
            let context = self.game.egui();
            let focused = context.memory(|memory| memory.focused()).unwrap();
            let rect = context.read_response(focused).unwrap().rect;
            self.press(match target {
                _ if rect.contains(target) => return self.press("A"),
                _ if target.y > rect.bottom() => "Down",
                _ if target.y < rect.top() => "Up",
                _ if target.x > rect.right() => "Right",
                _ => "Left",
            });
        }
        panic!("the D-pad does not reach {text:?}");
    }

    fn moves(&mut self) -> usize {
        let world = self.game.world();
        let mut levels = world.query_filtered::<&Timeline<Sokoban>, With<Played>>();
        levels.single(world).unwrap().cursor()
    }
}

#[test]
fn from_the_title_it_wins_a_level_goes_on_and_finds_another_in_the_browser() {
    let mut player = Player::at(None);
    player.press("A Right Right Right Right");
    player.game.see("Next level (A)");
    assert!(player.game.wins()[0].contains("4 moves by hand"));
    player.press("A B Left A");
    player.game.see("First Push");
    player.game.see("D-pad moves");
    player.press("B B Right");
    player.choose("Settings");
    player.game.see("Animation speed");
    player.press("Down B");
    assert!(player.game.find("Animation speed").is_none());
}

#[test]
fn it_climbs_a_tower_and_robs_a_cave() {
    let cave = "rules: classic\nW . .\n. . .\nS G P";
    for (level, buttons, moves) in [
        ("#..\n=.=\n..@", "Left Up Up Left", "in 4 moves"),
        (cave, "LT+Up RT Right RB Left LT+A", "in 9 moves"),
    ] {
        let mut player = Player::at(Some(level));
        player.press(buttons);
        let wins = player.game.wins();
        assert!(wins[0].contains(moves), "{wins:?}");
    }
}

#[test]
fn it_chalks_a_cave() {
    let mut player = Player::at(Some(CAVE));
    player.press("A Right RB");
    assert_eq!(player.game.spots(Art::ChalkQuery).len(), 1);
    player.press("LB RB A Up");
    assert_eq!(player.game.spots(Art::ChalkPit).len(), 1);
    player.game.see("A takes up the chalk");
}

#[test]
fn in_a_mud_a_list_has_the_deeds_and_the_ways_that_no_button_has() {
    let mut player = Player::at(Some(HOUSE));
    player.press("Up RB A");
    player.choose("Drop the");
    player.press("A");
    player.choose("Take the");
    player.press("A");
    player.choose("Go northeast");
    assert!(player.game.wins()[0].contains("in 5 moves"));
}

#[test]
fn the_list_of_commands_gives_those_that_have_no_button() {
    let mut player = Player::at(Some(LANE));
    player.press("Right Right Menu Down B");
    assert_eq!(player.moves(), 2);
    player.press("Menu");
    player.choose("To the start");
    assert_eq!(player.moves(), 0);
    player.press("LT+X Right X");
    assert_eq!(player.moves(), 1);
    player.press("Menu");
    player.choose("Race agents");
    player.game.see("Remove one");
}

#[test]
fn among_the_controls_the_d_pad_makes_no_move() {
    let mut player = Player::at(Some(LANE));
    player.press("View Right Right");
    assert_eq!(player.moves(), 0);
    player.press("B Right");
    assert_eq!(player.moves(), 1);
}

#[test]
fn presses_within_a_frame_all_count_and_a_held_one_repeats_until_the_pad_is_pulled_out() {
    let mut player = Player::at(Some(LANE));
    ["Right"; 3].iter().for_each(|name| player.queue(name));
    player.game.frames(8);
    assert_eq!(player.moves(), 3);
    player.set("Right", 1.0);
    player.game.frames(2);
    assert_eq!(player.moves(), 4);
    player.game.frames(6);
    let held = player.moves();
    assert!(held > 5);
    player.connect(GamepadConnection::Disconnected);
    player.game.frames(8);
    assert_eq!(player.moves(), held);
}

#[test]
fn a_trembling_stick_makes_one_move() {
    let mut player = Player::at(Some(LANE));
    for (x, y) in [
        (0.3, 0.0),
        (0.7, -0.1),
        (0.55, -0.5),
        (0.7, -0.7),
        (0.4, -0.2),
        (0.0, 0.0),
    ] {
        player.lean(x, y);
    }
    player.game.frames(8);
    assert_eq!(player.moves(), 1);
    player.lean(0.0, -1.0);
    player.lean(0.0, 0.0);
    player.game.frames(8);
    assert_eq!(player.moves(), 2);
}

#[test]
fn the_screen_names_the_buttons_of_whatever_was_touched_last() {
    let mut player = Player::at(Some(LANE));
    player.game.see("Z undo");
    player.press("Right");
    player.game.see("X undo");
    player.plug_in(0x054c);
    player.press("Right");
    player.game.see("Square undo");
    player.game.press("Right");
    player.game.see("Z undo");
}

#[test]
fn what_is_pressed_for_another_program_is_ignored_even_if_it_arrives_late() {
    let mut player = Player::at(Some(LANE));
    for is_focused in [false, true] {
        let world = player.game.world();
        world
            .query::<&mut Window>()
            .single_mut(world)
            .unwrap()
            .focused = is_focused;
        player.press("Right");
        assert_eq!(player.moves(), 0);
    }
    player.press("Right");
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_held_redo_does_not_turn_into_undo() {
    let mut player = Player::at(Some(LANE));
    player.press("Right Right X");
    for (name, depth) in [("LT", 1.0), ("X", 1.0), ("LT", 0.0)] {
        player.set(name, depth);
    }
    player.game.frames(10);
    assert_eq!(player.moves(), 2);
}

#[test]
fn b_returns_from_the_browser_s_buttons_to_its_levels() {
    let mut player = Player::at(None);
    player.press("A B View B Right A");
    player.game.see("D-pad moves");
    player.game.see("Round the Corner");
}

#[test]
fn the_d_pad_does_not_walk_under_a_question_or_out_of_the_console() {
    let mut player = Player::at(Some(CAVE));
    player.press("Y Right");
    player.game.see("Go ahead (A)");
    let mut player = Player::at(Some(HOUSE));
    player.game.press("Enter");
    player.press("Up");
    player.game.see("you 0");
    player.press("Up");
    player.game.see("you 1");
}

#[test]
fn a_list_closes_with_its_screen() {
    let mut player = Player::at(Some(HOUSE));
    player.press("A");
    let file = player.home.path().join("lane.xsb");
    std::fs::write(&file, LANE).unwrap();
    let open = crate::game::files::reading::OpenFile(file);
    player.game.world().write_message(open);
    player.game.see("Lane");
    player.press("Right");
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_long_list_scrolls_to_its_last_line() {
    let items: Vec<String> = (7..37).map(|id| id.to_string()).collect();
    let hoard = HOUSE.replace("items: [7]", &format!("items: [{}]", items.join(",")));
    let mut player = Player::at(Some(&hoard));
    player.press("Up A");
    player.press(&["Down"; 29].join(" "));
    assert!(player.game.see("Take the item 36").y < 900.0);
    player.press("A");
    player.game.see("You take the item 36");
}
