//! What a history weighs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::heap::weight;
use super::{draft_of, level_in, note_par, town};
use crate::library::{Draft, Entry, Pack, PackSolution, UndoGroup};
use crate::worlds::grid::{Cell, Dir, Grid};
use crate::worlds::mud::Realm;
use crate::worlds::{Level, Mud, Nario, Puzzle, Sokoban, Tiled, nario, sokoban};

const STEPS: usize = 10;

/// Makes the edit with this number, which is one step.
type Edit = fn(&mut Draft, usize);

/// Something large, and the edits to try on it.
struct Case {
    name: String,
    pack: Arc<Pack>,
    edits: Vec<(&'static str, Edit)>,
}

impl Case {
    fn draft(&self) -> Draft {
        Draft::new(self.pack.clone(), self.pack.entries.len() / 2)
    }
}

fn edit_realm(draft: &mut Draft, group: UndoGroup, edit: impl FnOnce(&mut Realm)) {
    let mud = level_in::<Mud>(draft).edited(edit);
    draft.set_level(group, mud.into());
    show(draft);
}

/// Has a MUD work out the tables that drawing it needs.
fn show(draft: &Draft) {
    if let Ok(Level::Mud(mud)) = &draft.entry().level {
        mud.layout();
        mud.graph();
    }
}

fn mud(width: i64, height: i64) -> Case {
    let mut draft = draft_of(town(width, height));
    note_par(&mut draft, 1);
    show(&draft);
    Case {
        name: format!("{} rooms", width * height),
        pack: draft.pack().clone(),
        edits: vec![
            ("rename a room", |draft, step| {
                edit_realm(draft, UndoGroup::Alone, |realm| {
                    realm.rooms[500 + step].name.push('s');
                });
            }),
            ("remove two rooms", |draft, step| {
                edit_realm(draft, UndoGroup::Alone, |realm| {
                    realm.remove_rooms(&[100 + step as i64].into());
                    realm.remove_rooms(&[900 + step as i64].into());
                });
            }),
            ("duplicate, rename, delete", |draft, step| match step % 3 {
                0 => draft.duplicate(),
                1 => draft.delete(),
                _ => edit_realm(draft, UndoGroup::Alone, |realm| {
                    realm.rooms[500].name.push('s');
                }),
            }),
        ],
    }
}

fn board<W: Tiled>(world: W) -> Case {
    let grid = world.grid();
    Case {
        name: format!("{} {}×{}", W::NAME, grid.width(), grid.height()),
        pack: draft_of(world).pack().clone(),
        edits: vec![
            ("paint two far squares", |draft, step| {
                let world = level_in::<W>(draft);
                let cells = [1, world.grid().height() - 2].map(|row| Cell::new(row, step as i32));
                let is_empty = world.grid()[cells[0]] == W::EMPTY;
                let brush = if is_empty { W::BRUSHES[0].1 } else { W::EMPTY };
                draft.set_level(UndoGroup::Alone, world.painted(cells, brush).into());
            }),
            ("take a line off", |draft, step| {
                let world = level_in::<W>(draft).resized(Dir::ALL[step % 4], -1);
                draft.set_level(UndoGroup::Alone, world.unwrap().into());
            }),
        ],
    }
}

/// No two rows or columns are alike, so a patch that is out of line is large.
fn speckled<T: Copy>(side: i32, tiles: [T; 2]) -> Grid<T> {
    let random = &mut crate::worlds::seeded(1);
    Grid::from_fn(side, side, |_| crate::worlds::any(&tiles, random))
}

fn long_pack(levels: usize) -> Case {
    let entry = |number: usize| {
        let tile = |cell: Cell| match number >> cell.col & 1 {
            0 => sokoban::Tile::Floor,
            _ => sokoban::Tile::Wall,
        };
        let level = Sokoban::new(Grid::from_fn(20, 3, tile));
        Entry::new(&format!("Level {number}"), level)
    };
    let pack = Pack::of((0..levels).map(entry).collect());
    Case {
        name: format!("{levels} levels"),
        pack: Draft::new(Arc::new(pack), 0).pack().clone(),
        edits: vec![
            ("retitle a level", retitle),
            ("duplicate", |draft, _| draft.duplicate()),
            ("delete", |draft, _| draft.delete()),
            ("move", |draft, _| draft.shift(1)),
        ],
    }
}

fn retitle(draft: &mut Draft, _: usize) {
    draft.change(UndoGroup::Alone, |pack, &mut index| {
        pack.entries[index].title.push('s');
    });
}

fn long_texts(bytes: usize) -> Case {
    let text = "é".repeat(bytes / 2);
    let mud = town(2, 2).edited(|realm| realm.rooms[0].description = text.clone());
    let entry = Entry {
        note: text.clone(),
        intended: Some("s n ".repeat(bytes / 4)),
        solutions: vec![PackSolution {
            name: String::new(),
            plan: "e w ".repeat(bytes / 4),
        }],
        ..Entry::new("Level", mud)
    };
    Case {
        name: format!("texts of {bytes} bytes"),
        pack: Arc::new(Pack {
            note: text,
            ..Pack::of(vec![entry])
        }),
        edits: vec![
            ("retitle the level", retitle),
            ("type in the note", |draft, _| {
                draft.change(UndoGroup::Alone, |pack, _| pack.note.insert(1000, 'è'));
            }),
            ("rename the room", |draft, _| {
                edit_realm(draft, UndoGroup::Alone, |realm| {
                    realm.rooms[0].name.push('s');
                });
            }),
        ],
    }
}

fn tower(side: i32) -> Case {
    let tiles = [nario::Tile::Free, nario::Tile::Obstacle];
    board(Nario::new(speckled(side, tiles)))
}

fn warehouse() -> Case {
    let tiles = [sokoban::Tile::Floor, sokoban::Tile::Wall];
    board(Sokoban::new(speckled(255, tiles)))
}

/// All that a draft holds besides the pack as it is now.
fn history_weight(draft: Draft) -> usize {
    let _now = draft.pack().clone();
    weight(draft)
}

#[test]
fn a_step_holds_what_changed_and_not_what_stands_beside_it() {
    let cases = [
        mud(50, 40),
        tower(300),
        warehouse(),
        long_pack(2000),
        long_texts(100_000),
    ];
    for case in cases {
        for (name, edit) in &case.edits {
            // The first edit of a map pins every room, so redoing that one does hold them all.
            for undone in [0, STEPS - 3] {
                let mut draft = case.draft();
                (0..STEPS).for_each(|step| edit(&mut draft, step));
                (0..undone).for_each(|_| draft.undo());
                assert_eq!(draft.revision(), (STEPS + undone) as u64, "{name}");
                let bytes = history_weight(draft) / STEPS;
                assert!(bytes < 5000, "{}, {name}: {bytes} bytes a step", case.name);
            }
        }
    }
}

#[test]
fn typing_keeps_no_version_but_its_first_and_that_only_until_it_ends() {
    let mut draft = draft_of(town(3, 3));
    let mut versions = Vec::new();
    for letter in "Square".chars() {
        versions.push(Arc::downgrade(&level_in::<Mud>(&draft)));
        edit_realm(&mut draft, UndoGroup::Field(1), |realm| {
            realm.rooms[4].name.push(letter);
        });
    }
    assert!(versions[1..].iter().all(|old| old.strong_count() == 0));
    draft.select(0);
    assert_eq!(versions[0].strong_count(), 0);
    draft.undo();
    assert_eq!(*level_in::<Mud>(&draft), town(3, 3));
}

fn mean_time(mut work: impl FnMut(usize)) -> Duration {
    let start = Instant::now();
    (0..STEPS).for_each(&mut work);
    start.elapsed() / STEPS as u32
}

#[test]
#[ignore = "a benchmark"]
fn undo_cost() {
    let cases: [fn() -> Case; 5] = [
        || mud(500, 400),
        || tower(1000),
        warehouse,
        || long_pack(100_000),
        || long_texts(10_000_000),
    ];
    println!("case | edit | bytes a step | bytes a whole version | edit | undo | redo");
    for case in cases.into_iter().map(|make| make()) {
        for (name, edit) in &case.edits {
            let mut draft = case.draft();
            let editing = mean_time(|step| edit(&mut draft, step));
            let [undoing, redoing] = [Draft::undo, Draft::redo].map(|go| {
                mean_time(|_| {
                    go(&mut draft);
                    show(&draft);
                })
            });
            let last = draft.pack().clone();
            let step = history_weight(draft) / STEPS;
            let mut draft = Draft::new(last.clone(), last.entries.len() / 2);
            edit(&mut draft, STEPS + 1);
            let whole = weight(last);
            println!(
                "{} | {name} | {step} | {whole} | {editing:.1?} | {undoing:.1?} | {redoing:.1?}",
                case.name
            );
        }
    }
}

/// The parts of a letter typed in a room's name, beside the work that the same letter is spared.
#[test]
#[ignore = "a benchmark"]
fn undo_cost_of_a_letter() {
    let mut draft = mud(500, 400).draft();
    let letter = mean_time(|_| {
        edit_realm(&mut draft, UndoGroup::Field(1), |realm| {
            realm.rooms[100_000].name.push('s');
        });
    });
    let mud = level_in::<Mud>(&draft);
    let copy = mean_time(|_| drop(std::hint::black_box(mud.realm().clone())));
    let faults = mean_time(|_| assert!(mud.faults().is_empty()));
    let level = Level::Mud(mud.clone());
    let keys = mean_time(|_| assert_eq!(level.key(), level.key()));
    let tables = mean_time(|_| show(&draft_of(Mud::new(mud.realm().clone()))));
    println!("a letter {letter:.1?}, of which copying the rooms {copy:.1?}");
    println!("finding the faults after it {faults:.1?}");
    println!(
        "spared: two keys {keys:.1?}, new tables {:.1?}",
        tables.saturating_sub(copy)
    );
}
