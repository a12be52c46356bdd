//! The intended solution: how it fares, how it follows a symmetry, and how it is stored.

use crate::library::{self, Format};
use crate::play::Rehearsal;
use crate::search::Budget;
use crate::worlds::{Design, Difficulty, Level, Nario, Sokoban, Tiled, Wumpus, seeded, with_world};

use super::pack;

const HALL: &str = "#######\n#@ $ .#\n#     #\n#######";
const CAVE: &str = "Cave\n. . . P\nW . . .\n. G . .\nS . . .";

fn fate(level: &str, plan: &str) -> Result<usize, String> {
    let level: Level = pack(level).entries[0].playable().unwrap().clone();
    let rehearsal = with_world!(&level, world => Rehearsal::of(&**world, plan));
    rehearsal.outcome.map_err(|breach| breach.to_string())
}

#[test]
fn a_rehearsal_says_what_a_plan_spends_or_where_it_breaks() {
    assert_eq!(fate(HALL, "rRR"), Ok(3));
    assert_eq!(fate(HALL, "rRRll"), Ok(5), "moves after the win are spare");
    for (level, plan, breach) in [
        (HALL, "ru", "breaks at move 2: a wall is in the way"),
        (HALL, "rR", "has not won after its 2 moves"),
        (HALL, "r?", "cannot be read"),
        (
            CAVE,
            "forward forward grab",
            "breaks at move 2, which is fatal",
        ),
        (
            CAVE,
            "climb",
            "breaks at move 1, which leaves without the gold",
        ),
    ] {
        let said = fate(level, plan).unwrap_err();
        assert!(said.starts_with(breach), "{plan}: {said}");
    }
}

fn plans_follow<W: Tiled + Design>() {
    for (seed, difficulty) in (0..6).zip([Difficulty::Easy, Difficulty::Hard].into_iter().cycle()) {
        let difficulty = if W::IS_OPEN {
            Difficulty::Easy
        } else {
            difficulty
        };
        let level = W::generate(&mut seeded(seed), difficulty);
        let verdict = level.judge(W::JUDGES[0], &Budget::seconds(60));
        let plan = verdict.plan().unwrap();
        for &symmetry in W::SYMMETRIES {
            let (mut world, mut text) = (level.clone(), level.write_plan(&level.start(), plan));
            for _ in 0..4 {
                text = world.transformed_text(&text, symmetry).unwrap();
                world = world.transformed(symmetry);
                assert!(world.winning_plan(&text).is_some(), "{} {seed}", W::NAME);
            }
            assert!(W::read_plan(&text).unwrap().len() <= plan.len());
        }
    }
}

#[test]
fn a_plan_still_wins_when_it_is_turned_with_its_level() {
    plans_follow::<Sokoban>();
    plans_follow::<Nario>();
    plans_follow::<Wumpus>();
}

#[test]
fn a_pack_keeps_even_a_broken_one_but_players_never_get_that() {
    let mut hall = pack(HALL);
    let written = |pack: &library::Pack, format| library::to_text(pack, format).unwrap();
    assert!(written(&hall, Format::Ron).contains("version: 1"));
    for (plan, exported) in [("rRR", 1), ("uu", 0)] {
        hall.entries[0].intended = Some(plan.to_owned());
        let text = written(&hall, Format::Ron);
        assert!(text.contains("version: 2"));
        let read = &pack(&text).entries[0];
        assert_eq!(read.intended.as_deref(), Some(plan));
        assert_eq!((read.solutions.len(), read.par()), (0, None));
        let classic = pack(&written(&hall, Format::SokobanText));
        assert_eq!(classic.entries[0].solutions.len(), exported);
    }
}
