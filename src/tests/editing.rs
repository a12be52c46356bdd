//! Drafts, drawing tools and generators.

use std::sync::Arc;

use rand::RngExt;

use super::{any, solve};
use crate::library::{self, Draft, Entry, Format, Pack, UndoGroup};
use crate::worlds::grid::{Cell, Dir, line, rectangle};
use crate::worlds::mud::Spot;
use crate::worlds::{
    Agent, Design, Difficulty, Level, Mud, Random, Recipe, Sokoban, Tiled, WorldKind, seeded,
};

pub fn scribble<W: Tiled>(world: &W, random: &mut Random) -> Level {
    let [from, to] =
        [(); 2].map(|()| Cell::new(random.random_range(-2..10), random.random_range(-2..10)));
    let (brush, size) = (any(W::BRUSHES, random).1, |world: &W| {
        (world.grid().width(), world.grid().height())
    });
    let painted = match random.random_range(0..6) {
        0 => {
            return world
                .resized(any(&Dir::ALL, random), any(&[-1, 1], random))
                .unwrap_or(world.clone())
                .into();
        }
        1 => return world.transformed(any(W::SYMMETRIES, random)).into(),
        2 => world.filled(from, brush),
        3 => world.stamped(
            &world
                .grid()
                .window((Cell::new(0, 0), Cell::new(2, 3)), W::EMPTY),
            to,
        ),
        4 => world.painted(rectangle((from, to)), brush),
        _ => world.painted(line(from, to), brush),
    };
    assert_eq!(size(&painted), size(world), "painting resized the board");
    painted.into()
}

pub fn rebuild(mud: &Mud, random: &mut Random) -> Level {
    let [one, other] = [(); 2].map(|()| random.random_range(1..6));
    let edited = mud.edited(|realm| match random.random_range(0..7) {
        0 => realm.remove_rooms(&[one].into()),
        1 => _ = realm.add_item(one),
        2 => realm.remove_item(one, other as i32),
        3 | 4 => {
            _ = realm.add_room(
                Default::default(),
                Spot {
                    x: one as i32,
                    y: other as i32,
                    floor: 0,
                },
            )
        }
        _ => realm.link(one, other, one < other),
    });
    assert!(edited.realm().rooms.is_empty() || crate::worlds::Puzzle::faults(&edited).is_empty());
    edited.into()
}

#[test]
fn any_run_of_edits_undone_restores_the_pack_and_every_draft_can_be_saved() {
    for seed in 0..120 {
        let random = &mut seeded(seed);
        let mut draft = Draft::new(
            Arc::new(Pack::of(vec![Entry::new(
                "Start",
                any(&WorldKind::ALL, random).blank(),
            )])),
            0,
        );
        let mut versions = vec![draft.pack().clone()];
        for _ in 0..60 {
            match (
                random.random_range(0..24),
                draft.entry().level.clone().unwrap(),
            ) {
                (0, _) => draft.add(vec![Entry::new(
                    "More",
                    any(&WorldKind::ALL, random).blank(),
                )]),
                (1, _) => draft.duplicate(),
                (2, _) => draft.delete(),
                (3, _) => draft.shift(-1),
                (_, Level::Sokoban(world)) => {
                    draft.set_level(UndoGroup::Alone, scribble(&*world, random))
                }
                (_, Level::Nario(world)) => {
                    draft.set_level(UndoGroup::Alone, scribble(&*world, random))
                }
                (_, Level::Wumpus(world)) => {
                    draft.set_level(UndoGroup::Alone, scribble(&*world, random))
                }
                (_, Level::Mud(world)) => {
                    draft.set_level(UndoGroup::Alone, rebuild(&world, random))
                }
            }
            versions.push(draft.pack().clone());
            let back = super::pack(&library::to_text(draft.pack(), Format::Ron).unwrap());
            assert_eq!(
                back.entries[draft.index()].level,
                draft.entry().level,
                "seed {seed}"
            );
        }
        versions.dedup();
        for version in versions.iter().rev() {
            assert_eq!(draft.pack(), version, "seed {seed}");
            draft.undo();
        }
        (0..versions.len()).for_each(|_| draft.redo());
        assert_eq!(Some(draft.pack()), versions.last());
    }
}

#[test]
fn a_line_has_no_gaps() {
    for to in rectangle((Cell::new(-6, -6), Cell::new(6, 6))) {
        let cells: Vec<Cell> = line(Cell::new(0, 0), to).collect();
        assert!(
            cells.last() == Some(&to)
                && cells
                    .windows(2)
                    .all(|pair| pair[0].beside().contains(&pair[1]))
        );
    }
}

#[test]
fn generated_levels_are_valid_and_solvable() {
    for (world, difficulty, seed) in WorldKind::ALL
        .into_iter()
        .flat_map(|world| Difficulty::ALL.map(|difficulty| (world, difficulty)))
        .flat_map(|(world, difficulty)| (0..8).map(move |seed| (world, difficulty, seed)))
    {
        let entry = Entry::generated(Recipe {
            world,
            difficulty,
            seed,
        });
        assert!(
            entry.playable().is_ok() && entry.par > Some(0),
            "{world} {difficulty:?} {seed}"
        );
    }
}

#[test]
fn hard_sokoban_costs_the_optimal_solver_ten_times_the_nodes_of_easy() {
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|difficulty| {
        let mut nodes: Vec<u64> = (0..15)
            .map(|seed| {
                solve(
                    &Sokoban::generate(&mut seeded(seed), difficulty),
                    Agent::FewestMoves,
                )
                .expanded
            })
            .collect();
        *nodes.select_nth_unstable(7).1
    });
    assert!(hard >= 10 * easy, "{easy} and {hard}");
}

/// People share seeds, so these may not change, on any machine or with any release of `rand`.
#[test]
fn a_seed_always_gives_the_same_level() {
    let keys = WorldKind::ALL.map(|world| {
        Recipe {
            world,
            difficulty: Difficulty::Medium,
            seed: 42,
        }
        .generate()
        .level
        .key()
        .to_string()[..8]
            .to_owned()
    });
    assert_eq!(keys, ["885a034a", "b7694b56", "0150904c", "0e148e25"]);
}

#[test]
fn an_added_level_replaces_a_blank_one_only_if_nothing_was_typed_about_it() {
    for (title, note, count) in [
        ("Untitled", "", 1),
        ("Mine", "", 2),
        ("Untitled", "Idea", 2),
    ] {
        let blank = Entry {
            note: note.into(),
            ..Entry::new(title, WorldKind::Sokoban.blank())
        };
        let mut draft = Draft::new(Arc::new(Pack::of(vec![blank])), 0);
        draft.add(vec![Entry::new("Added", WorldKind::Nario.blank())]);
        assert_eq!(draft.pack().entries.len(), count);
        assert_eq!(draft.entry().title, "Added");
    }
}
