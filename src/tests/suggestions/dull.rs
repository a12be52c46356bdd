//! Dull levels, and what taking the first suggestion again and again makes of them.

use std::time::Instant;

use crate::critique::{Improvable, suggest};
use crate::library::bundled;
use crate::search::Budget;
use crate::tests::{level, solve};
use crate::worlds::grid::Dir;
use crate::worlds::mud::layout::Sheet;
use crate::worlds::mud::{Quest, Realm, Spot};
use crate::worlds::{Design, Difficulty, Listed, Mud, Nario, Sokoban, Tiled, Wumpus, seeded};

const WAREHOUSE: &str = "########\n#      #\n# $  . #\n#@     #\n# $  . #\n#      #\n########";
const TOWER: &str =
    "#.........\n==.====.==\n..........\n=.===.===.\n..........\n===.====.=\n.....@....";
const CAVE: &str = ". . . . W\n. . . . .\n. . G . .\n. . . . .\nS . . . .";

/// Twelve rooms in three rows, each joined to all beside it.
fn house() -> Mud {
    let mut realm = Realm::default();
    for index in 0..12 {
        let (x, y) = (index % 4, index / 4);
        let id = realm.add_room(Sheet::default(), Spot { x, y, floor: 0 });
        if x > 0 {
            realm.link(id - 1, id, true);
        }
        if y > 0 {
            realm.link(id - 4, id, true);
        }
    }
    realm.quest = Some(Quest {
        room: 12,
        carrying: Vec::new(),
    });
    Mud::new(realm)
}

#[test]
fn an_open_map_is_given_an_errand() {
    // With the quest's room in the far corner, every room would be on the way to it.
    let house = house().edited(|realm| realm.quest.as_mut().unwrap().room = 8);
    let best = suggest(&house, &Budget::seconds(600), |_, _, _| {});
    assert!(
        best[0].words.starts_with("Lock every way into"),
        "{}",
        best[0].words
    );
    assert!(best[0].gain.contains("errand"), "{}", best[0].gain);
    assert!(best[0].par > 5);
}

fn improve<W: Improvable>(mut world: W) {
    for _ in 0..6 {
        let best = suggest(&world, &Budget::seconds(20), |_, _, _| {});
        for it in &best {
            println!("  {}: {}, par {}", it.words, it.gain, it.par);
        }
        let Some(first) = best.into_iter().next() else {
            break;
        };
        world = first.level;
        println!("{}", world.canonical_text());
    }
    let plan = solve(&world, W::SOLVERS[W::SOLVERS.len() - 1]).plan;
    let demand = world.demand(&plan, &Budget::seconds(20).start()).unwrap();
    let counts = Vec::from_iter(demand.hurdles.iter().map(|it| (it.0.many, it.1)));
    println!("{}\n{counts:?}\n", world.write_plan(&world.start(), &plan));
}

#[test]
#[ignore = "prints levels for a person to judge"]
fn suggest_six_times() {
    let easy = Difficulty::Easy;
    improve(Nario::clone(&level(TOWER)));
    improve(Nario::blank());
    improve(Nario::generate(&mut seeded(1), easy));
    improve(house());
    improve(house().edited(|realm| realm.quest.as_mut().unwrap().room = 8));
    improve(Mud::generate(&mut seeded(1), easy));
    improve(Wumpus::clone(&level(CAVE)));
    improve(Sokoban::clone(&level(WAREHOUSE)));
}

fn time<W: Improvable>(title: &str, world: &W) {
    let began = Instant::now();
    let mut first = None;
    let mut changed = (Vec::new(), began.elapsed());
    let mut counts = (0, 0);
    suggest(world, &Budget::seconds(20), |best, tried, total| {
        if best != changed.0 {
            first.get_or_insert(began.elapsed());
            changed = (best.to_vec(), began.elapsed());
        }
        counts = (tried, total);
    });
    println!(
        "{:8}{title:24} first {first:.2?}, last {:.2?}, done {:.2?}, {} of {} edits",
        W::NAME,
        changed.1,
        began.elapsed(),
        counts.0,
        counts.1,
    );
}

#[test]
#[ignore = "measures, and only an optimised build tells anything"]
fn suggest_speed() {
    time("dull", &*level::<Sokoban>(WAREHOUSE));
    time("dull", &*level::<Nario>(TOWER));
    time("dull", &house());
    time("dull", &*level::<Wumpus>(CAVE));
    let vast = Nario::blank().resized(Dir::Up, 990).unwrap();
    time("1,000 a side", &vast.resized(Dir::Right, 988).unwrap());
    for entry in bundled::packs()[0].1.entries.iter().step_by(3).take(8) {
        let world = Sokoban::of_level(entry.playable().unwrap()).unwrap();
        time(&entry.title, &**world);
    }
}
