//! The list of programs, and all that must not start one.

use super::*;
use crate::game::files::dialog::StarterFolderPicked;
use crate::game::input::command::Command;
use crate::game::session::level::ChosenAgent;

fn chosen(game: &mut Harness) -> crate::own::Entrant {
    let mut levels = game.world().query_filtered::<&ChosenAgent, With<Played>>();
    levels.single(game.world()).unwrap().0.clone()
}

fn drop_file(game: &mut Harness, path_buf: PathBuf) {
    let window = Entity::PLACEHOLDER;
    game.world()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    game.frames(4);
}

#[test]
fn a_program_is_remembered_and_can_be_removed_and_its_file_stays() {
    let desk = Desk::with(SEARCH);
    drop(desk.open_with_program(TOWER));
    let mut game = desk.open(TOWER);
    assert_eq!(chosen(&mut game).program().unwrap().path(), desk.program());

    game.click("mine.py");
    game.click("Add an agent…");
    game.click("Remove");
    game.press("Escape");
    game.see("Automatic");
    assert!(game.find("Your agents").is_none());
    drop(game);
    assert!(listed(&mut desk.open(TOWER)).is_empty());
    assert!(desk.program().exists() && desk.runs().is_empty());
}

#[test]
fn a_missing_file_and_a_script_are_explained() {
    let desk = Desk::with(SEARCH);
    let mut game = desk.open_with_program(TOWER);
    let script = desk.program().with_extension("rhai");
    std::fs::rename(desk.program(), &script).unwrap();
    game.press("Space");
    game.see("the program cannot be started");
    game.click("mine.py");
    add(&mut game, &script);
    game.see("mine.rhai was not added");
    game.see("mine.py: the file is missing");
    assert_eq!(listed(&mut game), [desk.program()]);
}

#[test]
fn only_handing_over_starts_the_chosen_program() {
    let desk = Desk::with(SEARCH);
    let mut game = desk.open_with_program(TOWER);
    for command in [
        Command::Hint,
        Command::FindMistake,
        Command::StepOn,
        Command::SearchTree,
    ] {
        game.world().write_message(command);
        game.frames(4);
    }
    game.see("Hand over to your program first");
    let path = desk.program().display().to_string();
    for agent in [
        "Program".to_owned(),
        format!("Program({path:?})"),
        format!("Bfs, program: {path:?}"),
    ] {
        let agents = format!("agents: [(agent: {agent}, heuristic: Zero)], board:");
        let pack = HOUSE.replace("board:", &agents);
        game.paste(&pack);
        assert!(game.falls_asleep());
        let file = desk.0.path().join("pack.ron");
        std::fs::write(&file, pack).unwrap();
        drop_file(&mut game, file);
        assert!(game.falls_asleep());
    }
    game.paste(&path);
    drop_file(&mut game, desk.program());
    assert!(game.falls_asleep());
    game.paste(&TOWER.replace("Tower", "Spire"));
    game.see("Spire");
    assert!(game.falls_asleep());
    assert!(desk.runs().is_empty());
    assert_eq!(listed(&mut game), [desk.program()]);

    game.press("Space");
    game.see("Solved!");
    assert_eq!(desk.runs().len(), 1);
}

#[test]
fn the_starter_files_are_written_beside_the_users_own_and_then_play() {
    let desk = Desk::with("");
    let folder = desk.0.path();
    std::fs::write(folder.join("wumpus.py"), "my work").unwrap();
    let mut game = desk.open(TOWER);
    game.click("Automatic");
    game.click("Add an agent…");
    game.click("Write the starter files…");
    answer_dialog(&mut game, StarterFolderPicked(folder.to_owned()));
    game.see("kept 1 of the same name");
    assert_eq!(std::fs::read(folder.join("wumpus.py")).unwrap(), b"my work");
    game.click("Choose a program…");
    answer_dialog(&mut game, ProgramPicked(folder.join("search.py")));
    game.press("Space");
    game.see("by your agent");
}

#[test]
fn reverse_play_offers_no_program() {
    let desk = Desk::with(SEARCH);
    let mut game = desk.open_with_program(BOOP);
    game.world().write_message(Command::Reverse);
    game.click("Automatic");
    game.see("Breadth-first");
    assert!(game.find("mine.py").is_none() && game.find("Add an agent").is_none());
}
