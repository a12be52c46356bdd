//! Writing a heuristic in the side panel.

use std::fs;
use std::path::PathBuf;

use bevy::window::{WindowEvent, WindowFocused};
use egui_phosphor::fill as icon;

use super::*;
use crate::game::scene::Sketch;
use crate::game::session::level::{ChosenAgent, Played, Timeline};
use crate::library::PackId;
use crate::own::trial::example;
use crate::own::{Entrant, Script};
use crate::worlds::{Choice, Mud, Nario, Puzzle, Sokoban, WorldKind};

const CORRIDOR: &str = "#######\n#@ $ .#\n#######";
const CELLAR: &str = r#"(version: 1, levels: [(title: "Cellar", board: Mud(quest: (room: 5), rooms: [
    (id: 1, exits: [(dir: e, to: 2)]), (id: 2, exits: [(dir: e, to: 3)]),
    (id: 3, name: "Secret vault", exits: [(dir: e, to: 4)]), (id: 4, exits: [(dir: e, to: 5)]), (id: 5)]))])"#;

impl Harness {
    fn writing(home: &Path, level: &str, world: WorldKind) -> Self {
        let mut game = Harness::playing(home, level, None);
        game.click("Your heuristic");
        game.see("Admissible and consistent");
        game.click(example(world).source());
        game
    }

    /// Replaces all that is in the field which has the keyboard.
    fn queue_retyping(&mut self, text: &str) {
        let select_all = Event::Key {
            key: egui::Key::A,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::COMMAND,
        };
        self.events.extend([select_all, Event::Text(text.into())]);
    }

    fn retype(&mut self, text: &str) {
        self.queue_retyping(text);
        self.frames(3);
        assert!(self.falls_asleep());
    }

    fn choose_from_script_menu(&mut self, item: &str) {
        self.click(icon::DOTS_THREE_OUTLINE);
        self.click(item);
    }

    fn board_words(&mut self) -> Vec<String> {
        assert!(self.falls_asleep());
        let mut sketches = self.world().query_filtered::<&Sketch, With<Played>>();
        let labels = &sketches.single(self.world()).unwrap().labels;
        labels.iter().map(|label| label.text.clone()).collect()
    }

    fn board_says(&mut self, words: &str) -> bool {
        self.board_words().iter().any(|it| it == words)
    }

    fn moves_made<W: Puzzle>(&mut self) -> usize {
        let mut timelines = self.world().query_filtered::<&Timeline<W>, With<Played>>();
        timelines.single(self.world()).unwrap().cursor()
    }

    fn chosen_script(&mut self) -> Option<Script> {
        let mut chosen = self.world().query_filtered::<&ChosenAgent, With<Played>>();
        chosen.single(self.world()).unwrap().script().cloned()
    }
}

fn file(home: &Path, name: &str) -> PathBuf {
    home.join(format!("scripts/nario/{name}.rhai"))
}

fn saved(home: &Path, name: &str) -> String {
    fs::read_to_string(file(home, name)).unwrap()
}

#[test]
fn typing_is_judged_and_drawn_and_never_moves_the_hero() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::writing(home.path(), TOWER, WorldKind::Nario);
    game.see("Through the gap");
    game.see("dark_lanterns");
    game.press("a d Left Right Tab Up Space r");
    game.see("Error at line 1");
    assert_eq!(game.moves_made::<Nario>(), 0);
    assert!(game.board_words().is_empty());

    game.retype("row + column");
    game.see("Not admissible");
    assert!(game.board_says("9>1"));
    game.retype("if column == 6 { row } else { 0 }");
    game.see("Admissible, not consistent");

    game.press("Escape");
    game.see("Names that you can use");
    game.press("Left");
    assert_eq!(game.moves_made::<Nario>(), 1);
}

#[test]
fn a_counterexample_is_shown_without_touching_the_attempt() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::writing(home.path(), CORRIDOR, WorldKind::Sokoban);
    game.retype("if boxes[0].column == 4 { 7 } else { 0 }");
    game.see("It says 7; the true cost is 1.");
    game.press("Escape");
    game.press("Right");
    assert!(!game.board_says("7>1"));
    let own = game.spots(Art::Crate);

    game.click("Show me");
    assert!(game.board_says("h = 7, true cost 1") && game.board_says("7>1"));
    assert!(game.spots(Art::Crate)[0].x > own[0].x);
    game.press("Right");
    assert!(!game.board_says("7>1"));
    assert_eq!(
        (game.moves_made::<Sokoban>(), game.spots(Art::Crate)),
        (1, own)
    );

    game.click("Show me");
    game.press("Escape");
    game.see("Show me");
    game.press("Right");
    assert!(game.board_says("7>1"), "the values follow the boxes");
}

#[test]
fn the_fog_is_lifted_only_by_asking() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::writing(home.path(), CELLAR, WorldKind::Mud);
    game.retype("if room == 2 { nothing } else { 0 }");
    game.see("no variable");
    assert_eq!(game.find("Secret vault"), None);
    game.retype("if room == 2 { 9 } else { 0 }");
    game.see("It says 9; the true cost is 2.");
    assert!(game.board_says("0") && !game.board_says("9>2"));
    assert_eq!(game.find("Secret vault"), None);

    game.click("Show me (reveals the map)");
    game.see("The player in Secret vault");
    assert!(game.board_says("9>2"));
    game.click("Back to my position");
    assert!(!game.board_says("9>2"));
    assert_eq!(game.moves_made::<Mud>(), 0);
}

#[test]
fn one_click_uses_it_and_the_agent_keeps_up_with_the_text() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::writing(home.path(), TOWER, WorldKind::Nario);
    game.retype("row");
    game.click("Race");
    game.see("A* · My heuristic");
    game.press("Escape");
    assert_eq!(
        game.chosen_script(),
        Some(Script::new("My heuristic", "row"))
    );

    game.click("Hand over");
    game.see("Solved!");
    game.click("Your heuristic");
    let field = game.texts.iter().find(|shown| shown.0 == "row").unwrap().1;
    game.click_at(field);
    game.retype("row / 2");
    game.choose_from_script_menu("Rename");
    game.retype("Half");
    game.press("Enter");
    assert_eq!(game.chosen_script(), Some(Script::new("Half", "row / 2")));
    game.click("Hand over");
    game.see("Plan found");
    drop(game);

    let mut game = Harness::playing(home.path(), TOWER, None);
    assert_eq!(game.chosen_script(), Some(Script::new("Half", "row / 2")));
    game.click("Your heuristic");
    game.choose_from_script_menu("Delete…");
    game.click("Delete");
    assert_eq!(game.chosen_script(), None);
}

#[test]
fn scripts_are_copied_named_and_deleted_and_the_last_key_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::writing(home.path(), TOWER, WorldKind::Nario);
    game.retype("row * 1");
    game.choose_from_script_menu("Duplicate");
    game.choose_from_script_menu("Rename");
    game.retype("my HEURISTIC");
    game.press("Enter");
    game.see("There is a script called my HEURISTIC already.");
    game.press("Escape");
    game.see("My heuristic 2");

    game.choose_from_script_menu("Delete…");
    game.click("Keep it");
    assert_eq!(saved(home.path(), "My heuristic 2"), "row * 1");
    game.choose_from_script_menu("Delete…");
    game.click("Delete");
    assert!(!file(home.path(), "My heuristic 2").exists());

    game.click("row * 1");
    game.queue_retyping("row * 2");
    drop(game);
    assert_eq!(saved(home.path(), "My heuristic"), "row * 2");
}

#[test]
fn another_editor_is_followed_and_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::writing(home.path(), TOWER, WorldKind::Nario);
    game.retype("0 + 0");
    fs::write(file(home.path(), "My heuristic"), "1 - 1").unwrap();
    let back = WindowEvent::from(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: true,
    });
    game.world().write_message(back.clone());
    game.see("1 - 1");

    fs::write(file(home.path(), "My heuristic"), "2 - 2").unwrap();
    game.queue_retyping("3 - 3");
    game.see("was changed outside the game");
    game.frames(2);
    game.world().write_message(back);
    game.retype("4 - 4");
    assert_eq!(saved(home.path(), "My heuristic"), "2 - 2");
    assert_eq!(saved(home.path(), "My heuristic 2"), "4 - 4");
}

#[test]
fn a_script_from_the_command_line_is_edited_as_a_copy() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("scripts/nario")).unwrap();
    fs::write(file(home.path(), "given"), "0").unwrap();
    let pack = crate::tests::pack(TOWER);
    let entrant = Entrant::from(Choice::of::<Nario>(Agent::Astar));
    let launch = Launch::Play {
        id: PackId::of_text(TOWER),
        level: pack.entries[0].playable().unwrap().clone(),
        pack,
        index: 0,
        agent: Some(entrant.with_script(Script::new("given", "row * 1"))),
    };
    let mut game = Harness::open(home.path(), launch);
    game.see("Solved!");
    game.click("Your heuristic");
    game.click("row * 1");
    game.retype("row * 2");
    assert_eq!(saved(home.path(), "given"), "0");
    assert_eq!(saved(home.path(), "given 2"), "row * 2");
}

#[test]
fn a_pack_without_built_in_agents_still_takes_a_heuristic() {
    let home = tempfile::tempdir().unwrap();
    let pack = HOUSE.replace("version: 1,", "version: 2, unaided: true,");
    let mut game = Harness::writing(home.path(), &pack, WorldKind::Mud);
    game.click("Hand over");
    game.see("Solved!");
}

#[test]
fn a_cave_has_no_heuristic() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), CAVE, None);
    game.see("Hand over");
    assert_eq!(game.find("Your heuristic"), None);
}
