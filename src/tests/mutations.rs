//! No reader panics on a mutated file, and whatever one accepts survives being written and read.
//!
//! `MUTATIONS=5000000` turns this into a fuzzing run of some minutes.

use rand::RngExt;

use super::formats::SAMPLES;
use super::{any, level};
use crate::library::{self, Format, Pack};
use crate::worlds::{Design, LevelKey, Mud, Nario, Random, Sokoban, Wumpus, seeded};

const SPLINTERS: [&str; 24] = [
    "#",
    "@",
    "$",
    ".",
    "*",
    "+",
    " ",
    "-",
    "|",
    "(",
    ")",
    "3",
    "99999999999999999999",
    "\n",
    "\r",
    "\t",
    "~",
    "\"",
    "<",
    ">",
    "é",
    "\u{a0}",
    "-1",
    ":",
];

fn mutate(sample: &str, random: &mut Random) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..random.random_range(1..5) {
        let from = random.random_range(0..=bytes.len());
        let span = from..bytes.len().min(from + any(&[0, 0, 1, 1, 3, 20], random));
        let source = random.random_range(0..sample.len());
        let replacement = match random.random_range(0..6) {
            0 => Vec::new(),
            1 => vec![random.random()],
            2 => sample.as_bytes()[source..sample.len().min(source + random.random_range(1..30))]
                .to_vec(),
            _ => any(&SPLINTERS, random).into(),
        };
        bytes.splice(span, replacement);
    }
    bytes
}

fn keys(pack: &Pack) -> Vec<LevelKey> {
    pack.entries
        .iter()
        .filter_map(|entry| Some(entry.playable().ok()?.key()))
        .collect()
}

fn rounds() -> u64 {
    std::env::var("MUTATIONS").map_or(6000, |rounds| rounds.parse().unwrap())
}

#[test]
fn mutated_plans_are_read_or_refused() {
    fn check<W: Design>(board: &str, sample: &str) {
        let world = level::<W>(board);
        let mut accepted = 0;
        for seed in 0..rounds() {
            if let Ok(plan) = W::read_plan(&library::decode(&mutate(sample, &mut seeded(seed))))
                && world.replay(&world.start(), &plan).is_ok()
            {
                assert_eq!(
                    W::read_plan(&world.write_plan(&world.start(), &plan)),
                    Ok(plan)
                );
                accepted += 1;
            }
        }
        assert!(accepted > 0, "no mutation of {sample} could be played");
    }
    check::<Sokoban>("#@    $ .#", "2(r l)3r\nrR");
    check::<Nario>(SAMPLES[3].1, "r l l u u");
    check::<Wumpus>(SAMPLES[4].1, "forward left shoot forward grab");
    check::<Mud>(SAMPLES[5].1, "get:5 drop:5 get:6");
}

#[test]
fn mutated_files_are_read_or_refused() {
    for (format, sample) in SAMPLES.into_iter().chain([
        (
            Format::Ron,
            include_str!("../../tests/fixtures/v1/packs/0123456789abcdef.ron"),
        ),
        (Format::Are, super::dialects::KEYED),
    ]) {
        let mut accepted = 0;
        for seed in 0..rounds() {
            let bytes = mutate(sample, &mut seeded(seed));
            let Ok(pack) =
                library::read(&bytes, Some(format).filter(|_| seed % 4 > 0), None, "file")
            else {
                continue;
            };
            accepted += keys(&pack).len();
            for (written, text) in [Format::Ron, format]
                .into_iter()
                .filter_map(|written| Some((written, library::to_text(&pack, written).ok()?)))
            {
                let back =
                    library::read(text.as_bytes(), Some(written), None, "file").unwrap_or_default();
                assert_eq!(
                    keys(&back),
                    keys(&pack),
                    "{:?} was written as {text:?}",
                    String::from_utf8_lossy(&bytes)
                );
            }
        }
        assert!(
            accepted > 0,
            "no mutation of the {format:?} sample was playable"
        );
    }
}
