//! The bundled levels and art.

use super::solve;
use crate::library::{Entry, bundled};
use crate::picture::Atlas;
use crate::worlds::{Agent, Listed, Puzzle, WorldKind, Wumpus, with_world};

fn entries() -> Vec<Entry> {
    bundled::packs()
        .into_iter()
        .flat_map(|(_, pack)| pack.entries)
        .collect()
}

pub fn titled(title: &str) -> Entry {
    entries()
        .into_iter()
        .find(|entry| entry.title == title)
        .unwrap()
}

#[test]
fn every_bundled_level_is_solved_in_exactly_its_par() {
    for (name, pack) in bundled::packs() {
        for entry in &pack.entries {
            let agents: &[Agent] = match entry.world {
                WorldKind::Sokoban => &[Agent::FewestMoves],
                WorldKind::Nario | WorldKind::Mud => &[Agent::Auto],
                // Only the lesson on risk has a cave that logic alone cannot win.
                WorldKind::Wumpus if pack.world().is_none() => &[Agent::Gambler],
                WorldKind::Wumpus => &[Agent::Cautious],
            };
            let cost = with_world!(entry.playable().unwrap(), world => {
                let report = solve(&**world, agents[0]);
                let cost = world.spent_on(&world.start(), &report.plan) as u32;
                let is_least = report.optimal || entry.world == WorldKind::Wumpus;
                (report.is_solved() && is_least).then_some(cost)
            });
            assert!(
                cost.is_some() && cost == entry.par,
                "{name}: {} takes {cost:?}",
                entry.title
            );
        }
    }
}

#[test]
fn no_two_bundled_levels_are_the_same() {
    let entries = entries();
    let keys: rustc_hash::FxHashSet<_> = entries
        .iter()
        .map(|entry| entry.playable().unwrap().key())
        .collect();
    assert_eq!(keys.len(), entries.len());
}

#[test]
fn every_drawing_has_ink() {
    let slot = 14;
    let drawings = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art"))
        .unwrap()
        .flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap())
        .count();
    let (side, pixels) = Atlas::new().render(slot);
    let inked: rustc_hash::FxHashSet<_> = (0..side * side)
        .filter(|pixel| pixels[4 * pixel + 3] > 0)
        .map(|pixel| (pixel / side / slot, pixel % side / slot))
        .collect();
    assert_eq!(inked.len(), drawings);
}

#[test]
fn the_caves_about_the_arrow_have_no_way_round_the_wumpus() {
    for title in ["One Arrow", "The Guard", "The Dragon's Bed"] {
        let entry = titled(title);
        let cave = Wumpus::of_level(entry.playable().unwrap()).unwrap();
        let grid = &cave.grid;
        let ladder = cave.start().knowledge.start();
        let walkable = grid.flood([ladder], |cell| !grid[cell].pit && !grid[cell].wumpus);
        assert!(
            !walkable[grid.cells_where(|tile| tile.gold).next().unwrap()],
            "{title}"
        );
    }
}
