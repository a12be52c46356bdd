//! Saving for a slide, from the keys and menus to the file.

use bevy::asset::RenderAssetUsages;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use resvg::tiny_skia::Pixmap;

use super::*;
use crate::game::files::dialog::{AskForPath, PathDialog};
use crate::game::files::writing::WriteDocument;
use crate::game::input::command::Command;

/// Answers the Save dialog that is open, and waits for the file.
fn save_as(game: &mut Harness, path: &Path) -> Vec<u8> {
    game.frames(3);
    let mut dialogs = game.world().query::<(Entity, &PathDialog)>();
    let (dialog, open) = dialogs.single(game.world()).unwrap();
    let AskForPath::Save(document) = open.purpose.clone() else {
        panic!("it is no Save dialog");
    };
    game.world().despawn(dialog);
    game.world()
        .write_message(WriteDocument(document, path.to_owned()));
    game.frames(2);
    // A film can take longer than `see` waits.
    for _ in 0..60_000 {
        if path.exists() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    game.see(&format!("Saved {}", path.display()));
    std::fs::read(path).unwrap()
}

fn give(game: &mut Harness, command: Command) {
    game.world().write_message(command);
    game.frames(6);
}

/// Does what Bevy's renderer would, with a window that is all orange.
fn capture(game: &mut Harness) {
    let mut asked = game.world().query_filtered::<Entity, With<Screenshot>>();
    let entity = asked.single(game.world()).unwrap();
    let size = Extent3d {
        width: 1440,
        height: 900,
        ..default()
    };
    let format = TextureFormat::Bgra8UnormSrgb;
    let image = Image::new_fill(
        size,
        TextureDimension::D2,
        &[0, 128, 255, 7],
        format,
        RenderAssetUsages::all(),
    );
    game.world().trigger(ScreenshotCaptured { entity, image });
    game.world().flush();
    game.world().despawn(entity);
}

#[test]
fn the_window_is_saved_whole_and_the_board_without_its_panels() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    let [window, board] = [Command::SnapWindow, Command::SnapBoard].map(|command| {
        give(&mut game, command);
        assert!(game.find("Save as a PNG").is_none());
        capture(&mut game);
        let path = home.path().join(format!("{command:?}.png"));
        Pixmap::decode_png(&save_as(&mut game, &path)).unwrap()
    });
    assert_eq!((window.width(), window.height()), (1440, 900));
    assert_eq!(window.data()[..4], [255, 128, 0, 255]);
    assert!((900..1300).contains(&board.width()) && (500..800).contains(&board.height()));
}

#[test]
fn a_window_that_gives_no_picture_is_reported() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    give(&mut game, Command::SnapWindow);
    game.see("gave no picture");
}

#[test]
fn a_search_from_the_middle_of_a_level_is_saved_at_the_chosen_size() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    give(&mut game, Command::SaveTable);
    game.see("There is no search to save yet");
    game.world()
        .resource_mut::<crate::game::library::Preferences>()
        .gif_size = Some([320, 240].into());
    game.press("Left Space");
    game.see("Solved!");
    give(&mut game, Command::SaveTable);
    let table = String::from_utf8(save_as(&mut game, &home.path().join("a.csv"))).unwrap();
    assert!(
        table.lines().nth(1).unwrap().contains(",1,1,,[4][5],"),
        "{table}"
    );
    give(&mut game, Command::FilmSearch);
    let film = save_as(&mut game, &home.path().join("a.gif"));
    assert_eq!(gif::Decoder::new(&film[..]).unwrap().width(), 320);
}

#[test]
fn a_race_is_saved_lane_by_lane() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), TOWER, None);
    game.press("v");
    game.see("not promised");
    game.click("Save");
    game.click("Save the expansions as CSV");
    let table = save_as(&mut game, &home.path().join("race.csv"));
    let rows = csv::Reader::from_reader(&table[..]).into_records();
    let mut agents: Vec<_> = rows.map(|row| row.unwrap()[0].to_owned()).collect();
    agents.dedup();
    assert_eq!(
        agents,
        [
            "Breadth-first",
            "A* · Through the gap",
            "Greedy · Through the gap"
        ]
    );
}

#[test]
fn a_cave_is_filmed_only_as_far_as_it_has_been_seen() {
    let films = [CAVE, "Cave\n. . . .\nW . . .\n. G . .\nS . . P"].map(|cave| {
        let home = tempfile::tempdir().unwrap();
        let mut game = Harness::playing(home.path(), cave, None);
        game.world()
            .resource_mut::<crate::game::library::Preferences>()
            .gif_size = Some([320, 240].into());
        give(&mut game, Command::FilmSearch);
        game.see("would give its cave away");
        game.press("Right Right ,");
        give(&mut game, Command::Film);
        save_as(&mut game, &home.path().join("cave.gif"))
    });
    assert!(films[0] == films[1]);
}
