//! 100,000 random keys, clicks and screen changes.

use rand::RngExt;

use super::*;
use crate::game::files::dialog::PathDialog;
use crate::worlds::any;
use crate::worlds::seeded;

const KEYS: &str = "Up Down Left Right Up Down Left Right Shift+Left Space Space Enter Escape Tab End Home PageUp PageDown Delete F1 F2 \
    z y r h x e v f g c u j , . - = 0 1 2 3 4 5 b l m p q n / F4 Ctrl+l Ctrl+s Ctrl+c Ctrl+v Ctrl+Shift+c";
const PLACES: [&str; 9] = [
    "Sokoban",
    "Nario",
    "MUD",
    "Wumpus",
    "Editor",
    "Remote",
    "Tournament",
    "Endless",
    "Inspect",
];

#[test]
fn nothing_panics() {
    let (home, keys) = (
        tempfile::tempdir().unwrap(),
        KEYS.split_whitespace().collect::<Vec<_>>(),
    );
    let (mut game, random) = (
        Harness::open(home.path(), Launch::WhereLeft),
        &mut seeded(7),
    );
    let mut screens_seen = rustc_hash::FxHashSet::default();
    for event in 0..100_000 {
        let [from, to] = [(); 2].map(|()| {
            Pos2::new(
                random.random_range(0.0..1440.0),
                random.random_range(0.0..900.0),
            )
        });
        let label = game
            .texts
            .get(random.random_range(0..game.texts.len().max(1)))
            .map_or(from, |shown| shown.1);
        let place = game.find(any(&PLACES, random)).unwrap_or(label);
        match random.random_range(0..40) {
            _ if event % 400 == 0 => game.queue("Escape Escape Escape Escape"),
            0 => game.queue_drag(
                from,
                to,
                any(
                    &[
                        PointerButton::Primary,
                        PointerButton::Secondary,
                        PointerButton::Middle,
                    ],
                    random,
                ),
            ),
            1..=3 => game.queue_drag(from, from, PointerButton::Primary),
            4..=6 => game.queue_drag(label, label, PointerButton::Primary),
            7..=9 => game.queue_drag(place, place, PointerButton::Primary),
            _ => game.queue(any(&keys, random)),
        }
        if random.random_ratio(1, 6) {
            game.frames(1);
            // A file dialog would let the monkey loose on the real disk.
            let mut dialogs = game.world().query_filtered::<Entity, With<PathDialog>>();
            for dialog in Vec::from_iter(dialogs.iter(game.world())) {
                game.world().despawn(dialog);
            }
            let marks = [
                "Play it yourself",
                "Open folder",
                "Inspect",
                "verdict",
                "Peak frontier",
                "Remote control",
                "Proof against risk,",
                "Reduced motion",
            ];
            screens_seen.extend(marks.into_iter().filter(|mark| game.find(mark).is_some()));
        }
    }
    assert_eq!(screens_seen.len(), 8, "{screens_seen:?}");
}
