//! The bundled quests: their keys, their stars, and that their clues matter.

use std::sync::Arc;

use super::solve;
use crate::library::bundled;
use crate::search::{Budget, Place, Unobserved};
use crate::worlds::mud::{Action, Whereabouts};
use crate::worlds::{Agent, Choice, Design, LevelKey, Listed, Mud, Puzzle, any, seeded};

fn quests_of(pack: &str) -> Vec<Arc<Mud>> {
    let (_, pack) = bundled::packs()
        .into_iter()
        .find(|(name, _)| name == pack)
        .unwrap();
    let levels = pack.entries.iter().map(|entry| entry.playable().unwrap());
    levels
        .map(|level| Mud::of_level(level).unwrap().clone())
        .collect()
}

fn hearsay() -> Vec<Arc<Mud>> {
    quests_of("3-mud_hearsay")
}

fn all_quests() -> Vec<Arc<Mud>> {
    [quests_of("3-mud"), hearsay()].concat()
}

fn rest_of(mud: &Mud, from: &Whereabouts) -> Option<Vec<Action>> {
    let choice = Choice::of::<Mud>(Agent::Auto);
    let report = mud.solve(from, choice, &Budget::seconds(60), &mut Unobserved);
    report.is_solved().then_some(report.plan)
}

fn stars(mud: &Mud, plan: &[Action]) -> u8 {
    assert!(
        mud.ending(&mud.replay(&mud.start(), plan).unwrap())
            .is_some()
    );
    mud.appraise(plan).unwrap().stars
}

fn places(mud: &Mud) -> std::ops::Range<Place> {
    0..mud.realm().rooms.len() as Place
}

#[test]
fn the_first_pack_keeps_the_keys_that_progress_is_filed_under() {
    let keys = quests_of("3-mud")
        .into_iter()
        .map(|mud| LevelKey::of(&*mud).to_string());
    assert_eq!(
        keys.collect::<Vec<_>>(),
        [
            "aea8880cf672e5177bfde441ec6c4854",
            "edb28429aa9f688309d223e1157cde71",
            "ac4e3c53a3b20a2955bde93df634f022",
            "076ca68f82f4c98a2c55fd37119d1473",
            "3658fb7c89d49a5f0f86cbe7eed34811",
            "2b9e02ac7febfe2d5471d775d6d30d14",
            "bb9064a039d4155883d3b95ce71171b4",
            "6259849fa2bca9dcd722628c5e35be86",
        ]
    );
}

#[test]
fn a_win_at_par_earns_three_stars() {
    for mud in all_quests() {
        assert_eq!(stars(&mud, &solve(&*mud, Agent::Auto).plan), 3);
    }
}

/// Walks to every room that it is safe to see, nearest first, before each move of the best plan.
#[test]
fn reading_every_clue_and_then_finishing_earns_three_stars() {
    for mud in all_quests() {
        let mut state = mud.start();
        let mut plan = Vec::new();
        let mut seen = vec![state.room];
        while mud.ending(&state).is_none() {
            let is_open = |room| !mud.room(room).warned_of && Some(room) != mud.quest_room();
            let mut walks: Vec<Vec<Action>> = places(&mud)
                .filter(|&room| !seen.contains(&room) && is_open(room))
                .filter_map(|room| mud.stroll(&state, room, |room| seen.contains(&room)))
                .collect();
            walks.sort_by_key(Vec::len);
            let can_come_back = |walk: &Vec<Action>| {
                let there = mud.replay(&state, walk).unwrap();
                mud.stroll(&there, state.room, |_| true).is_some()
            };
            let walk = walks.into_iter().find(can_come_back);
            for action in walk.unwrap_or_else(|| vec![rest_of(&mud, &state).unwrap()[0]]) {
                if mud.ending(&state).is_none() {
                    state = mud.apply(&state, action).unwrap();
                    seen.push(state.room);
                    plan.push(action);
                }
            }
        }
        assert!(plan.len() > solve(&*mud, Agent::Auto).plan.len());
        assert_eq!(stars(&mud, &plan), 3, "{:?}", mud.appraise(&plan));
    }
}

#[test]
fn aimless_wandering_does_not() {
    for mud in all_quests() {
        let random = &mut seeded(7);
        let mut state = mud.start();
        let mut plan = Vec::new();
        while plan.len() < 10 * places(&mud).len() {
            let step = Action::Go(any(mud.graph().ways_from(state.room), random).dir);
            let Ok(next) = mud.apply(&state, step) else {
                continue;
            };
            let can_come_back = mud.stroll(&next, state.room, |_| true).is_some();
            if can_come_back && mud.ending(&next).is_none() && !mud.room(next.room).warned_of {
                state = next;
                plan.push(step);
            }
        }
        plan.extend(rest_of(&mud, &state).unwrap());
        assert!(stars(&mud, &plan) < 3, "{:?}", mud.appraise(&plan));
    }
}

#[test]
fn the_quests_of_hearsay_are_large_and_lie_square_on_the_map() {
    for mud in hearsay() {
        assert!(places(&mud).len() >= 25);
        assert_eq!(mud.warnings(), []);
        for place in places(&mud) {
            let room = mud.room(place);
            assert!(mud.realm().zone_name(room.zone).is_some());
            for way in mud.graph().ways_from(place) {
                let (here, there) = (room.at.unwrap(), mud.room(way.room).at.unwrap());
                let step = way.dir.offset();
                assert_eq!(
                    (there.x - here.x, there.y - here.y, there.floor - here.floor),
                    (step.x, step.y, step.floor)
                );
            }
        }
    }
}

/// Wherever the best plan trades, it could have made that trade with others, and lost by it.
#[test]
fn in_hearsay_every_rival_trade_loses() {
    for mud in hearsay() {
        let mut state = mud.start();
        let mut rivals = 0;
        for action in solve(&*mud, Agent::Auto).plan {
            if let Action::Trade(item) = action {
                let wants_it = |&room: &Place| {
                    let mut offers = mud.offers_in(&state, room);
                    room != state.room && offers.any(|(_, trade)| trade.wants == item)
                };
                let walks = places(&mud).filter(wants_it);
                for mut walk in walks.filter_map(|room| mud.stroll(&state, room, |_| true)) {
                    walk.push(action);
                    assert_eq!(rest_of(&mud, &mud.replay(&state, &walk).unwrap()), None);
                    rivals += 1;
                }
            }
            state = mud.apply(&state, action).unwrap();
        }
        assert!(rivals >= 2);
    }
}

#[test]
fn in_hearsay_a_room_that_was_warned_of_is_dear_and_costs_a_star() {
    let mut tried = 0;
    for mud in hearsay() {
        let start = mud.start();
        let par = mud.spent_on(&start, &solve(&*mud, Agent::Auto).plan);
        for room in places(&mud).filter(|&room| mud.room(room).warned_of) {
            let mut plan = mud.stroll(&start, room, |_| true).unwrap();
            plan.extend(rest_of(&mud, &mud.replay(&start, &plan).unwrap()).unwrap());
            assert!(mud.spent_on(&start, &plan) > par + 10 && stars(&mud, &plan) < 3);
            tried += 1;
        }
    }
    assert!(tried > 0);
}
