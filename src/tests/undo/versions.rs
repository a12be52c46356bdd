//! A draft against an oracle that keeps every version whole.

use std::sync::Arc;

use rand::RngExt;

use super::{draft_of, level_in, note_par, town};
use crate::library::{Draft, Entry, Pack, PackSolution, UndoGroup};
use crate::tests::editing::{rebuild, scribble};
use crate::text::ReadError;
use crate::worlds::mud::{Item, Person, Realm, Scenery, Spot, Terrain, Trade};
use crate::worlds::wumpus::Rules;
use crate::worlds::{Agent, Choice, Level, Mud, Random, Sokoban, WorldKind, Wumpus, any, seeded};

type Version = (Arc<Pack>, usize);

fn version_of(draft: &Draft) -> Version {
    (draft.pack().clone(), draft.index())
}

/// Letters that share their first or their last byte are among them.
fn retype(text: &mut String, random: &mut Random) {
    let mut letters: Vec<char> = text.chars().collect();
    let start = random.random_range(0..=letters.len());
    let end = random.random_range(start..=letters.len().min(start + 2));
    let count = random.random_range(0..4);
    let typed: Vec<char> = (0..count)
        .map(|_| any(&['a', 'é', 'è', 'ĩ', '🦀'], random))
        .collect();
    letters.splice(start..end, typed);
    *text = letters.into_iter().collect();
}

fn furnish(realm: &mut Realm, random: &mut Random) {
    if realm.rooms.is_empty() {
        return;
    }
    let place = random.random_range(0..realm.rooms.len());
    let number = random.random_range(1..4);
    let room = &mut realm.rooms[place];
    match random.random_range(0..14) {
        0 => retype(&mut room.name, random),
        1 => retype(&mut room.description, random),
        2 => room.zone = number.into(),
        3 => room.terrain = any(&Terrain::ALL, random),
        4 => room.scenery.insert(0, Scenery::default()),
        5 => room.people.push(Person {
            trade: (number > 1).then(|| Trade {
                wants: number,
                gives: 1,
                thanks: String::new(),
            }),
            ..Person::default()
        }),
        6 => room.people.reverse(),
        7 => room.exits.iter_mut().for_each(|exit| exit.cost += 1),
        8 => room.at = Some(Spot::from((number as i16, 0, 0))),
        9 => room.items.push(number),
        // It may be taken: a level with faults is edited too.
        10 => room.id = number.into(),
        11 => realm.start = Some(room.id),
        12 => realm.quest = None,
        _ => realm.items.push(Item {
            id: number,
            name: format!("{place}"),
            description: String::new(),
        }),
    }
}

fn edited_level(level: &Level, random: &mut Random) -> Level {
    match level {
        Level::Sokoban(world) => scribble(&**world, random),
        Level::Nario(world) => scribble(&**world, random),
        Level::Wumpus(world) if random.random_bool(0.2) => Level::from(Wumpus {
            rules: any(&[Rules::Robot, Rules::Classic], random),
            grid: world.grid.clone(),
        }),
        Level::Wumpus(world) => scribble(&**world, random),
        Level::Mud(world) if level.faults().is_empty() && random.random_bool(0.6) => {
            rebuild(world, random)
        }
        Level::Mud(world) => world.edited(|realm| furnish(realm, random)).into(),
    }
}

fn any_entry(random: &mut Random) -> Entry {
    let mut entry = Entry::new("More", any(&WorldKind::ALL, random).blank());
    match random.random_range(0..8) {
        0 => entry.level = Err(ReadError::new("torn")),
        1 => entry = Entry::new("Town", town(3, 2)),
        _ => {}
    }
    entry
}

fn edit_details(pack: &mut Pack, index: usize, random: &mut Random) {
    let entry = &mut pack.entries[index];
    match random.random_range(0..12) {
        0 => retype(&mut entry.title, random),
        1 => retype(&mut entry.note, random),
        2 => retype(&mut entry.author, random),
        3 => entry.agents.push(Choice::of::<Sokoban>(Agent::Bfs)),
        4 => entry.solutions.push(PackSolution {
            name: String::new(),
            plan: "r".repeat(random.random_range(1..4)),
        }),
        5 => retype(&mut pack.title, random),
        6 => retype(&mut pack.note, random),
        7 => retype(&mut pack.author, random),
        8 => pack.is_unaided = !pack.is_unaided,
        9 => retype(entry.intended.get_or_insert_default(), random),
        10 => entry.intended = None,
        _ => pack.entries.reverse(),
    }
}

/// Returns the group that the edit was in.
fn edit(draft: &mut Draft, random: &mut Random) -> UndoGroup {
    let groups = [UndoGroup::Alone, UndoGroup::Stroke(1), UndoGroup::Field(1)];
    let group = any(&groups, random);
    match (random.random_range(0..16), draft.entry().level.clone()) {
        (0, _) => draft.add(vec![any_entry(random), any_entry(random)]),
        (1, _) => draft.duplicate(),
        (2, _) => draft.delete(),
        (3, _) => draft.shift(any(&[-3, -1, 1], random)),
        (4..8, _) => {
            draft.change(group, |pack, &mut index| edit_details(pack, index, random));
            return group;
        }
        (_, level) => {
            let level = level.unwrap_or(WorldKind::Mud.blank());
            draft.set_level(group, edited_level(&level, random));
            return group;
        }
    }
    UndoGroup::Alone
}

/// A number that is right for one level only, as a par is.
fn par_of(entry: &Entry) -> Option<u32> {
    let key = entry.level.as_ref().ok()?.key().to_string();
    u32::from_str_radix(&key[..8], 16).ok()
}

/// A par that the solver noted may outlast an undo, if it is still its level's.
fn assert_same_but_for_pars(draft: &Draft, (pack, index): &Version, seed: u64) {
    let mut expected = Pack::clone(pack);
    for (wanted, entry) in expected.entries.iter_mut().zip(&draft.pack().entries) {
        assert!(entry.par.is_none() || entry.par == par_of(entry), "{seed}");
        wanted.par = entry.par;
    }
    assert_eq!((&**draft.pack(), draft.index()), (&expected, *index));
}

#[test]
fn any_run_of_edits_undos_and_redos_gives_what_whole_copies_would() {
    for seed in 0..160 {
        let random = &mut seeded(seed);
        let notes_pars = seed >= 80;
        let mut draft = draft_of(WorldKind::ALL[seed as usize % 4].blank());
        let mut before: Vec<Version> = Vec::new();
        let mut after: Vec<Version> = Vec::new();
        let mut open = UndoGroup::Alone;
        for turn in 0..240 {
            let old = version_of(&draft);
            // Each run ends by going back to its start.
            let kind = if turn < 150 {
                random.random_range(0..12)
            } else {
                0
            };
            match kind {
                0..4 => {
                    let (go, from, to): (fn(&mut Draft), _, _) = match kind {
                        0 | 1 => (Draft::undo, &mut before, &mut after),
                        _ => (Draft::redo, &mut after, &mut before),
                    };
                    go(&mut draft);
                    let Some(expected) = from.pop() else {
                        assert_eq!(version_of(&draft), old, "seed {seed}");
                        continue;
                    };
                    to.push(old);
                    open = UndoGroup::Alone;
                    assert_same_but_for_pars(&draft, &expected, seed);
                    assert!(notes_pars || version_of(&draft) == expected, "{seed}");
                }
                4 => {
                    draft.select(random.random_range(0..6));
                    open = UndoGroup::Alone;
                }
                5 if notes_pars => _ = par_of(draft.entry()).map(|par| note_par(&mut draft, par)),
                _ => {
                    let group = edit(&mut draft, random);
                    if *draft.pack() != old.0 {
                        if group != open || group == UndoGroup::Alone {
                            before.push(old);
                        }
                        open = group;
                        after.clear();
                    }
                }
            }
            assert_eq!(draft.can_undo(), !before.is_empty(), "seed {seed}");
            assert_eq!(draft.can_redo(), !after.is_empty(), "seed {seed}");
        }
        assert!(!draft.can_undo());
    }
}

#[test]
fn a_par_comes_back_with_its_level_and_with_no_other() {
    let mut draft = draft_of(town(3, 3));
    let shorter = town(3, 3).edited(|realm| realm.start = Some(1));
    draft.set_level(UndoGroup::Alone, shorter.into());
    note_par(&mut draft, 3);
    draft.undo();
    assert_eq!(draft.entry().par, None);
    note_par(&mut draft, 4);
    draft.redo();
    assert_eq!(draft.entry().par, Some(3));
    draft.undo();
    assert_eq!(draft.entry().par, Some(4));
}

#[test]
fn what_a_mud_takes_over_from_its_last_version_is_what_it_would_work_out() {
    let tables = |mud: &Mud| -> Vec<String> {
        let (layout, graph) = (mud.layout(), mud.graph());
        let of_room = |place| {
            let spot = (layout.sheet(place), layout.spot(place));
            format!("{spot:?} {:?}", graph.ways_from(place))
        };
        let rooms = (0..mud.realm().rooms.len() as u32).map(of_room);
        rooms.chain([format!("{:?}", layout.sheets)]).collect()
    };
    for seed in 0..60 {
        let random = &mut seeded(seed);
        let mut draft = draft_of(town(3, 2));
        for _ in 0..30 {
            let old = draft.entry().level.clone().unwrap();
            if random.random_bool(0.2) {
                draft.undo();
            } else {
                draft.set_level(UndoGroup::Alone, edited_level(&old, random));
            }
            let new = level_in::<Mud>(&draft);
            assert_eq!(tables(&new), tables(&Mud::new(new.realm().clone())));
            let new = Level::Mud(new);
            assert_eq!(old.plays_like(&new), old.key() == new.key(), "{seed}");
        }
    }
}
