//! Reverse play: its rules, its agents, and the forward solution that a win gives.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use super::{any, level, solve};
use crate::library::bundled;
use crate::play::{Advice, Attempt, Mover, coach};
use crate::search::{Budget, Unobserved};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::sokoban::{BackStep, Position, Pulling, Warehouse};
use crate::worlds::{
    Agent, Choice, Design, Difficulty, Ending, Insight, LevelKey, Listed, MoveError, Outcome,
    Puzzle, Sokoban, seeded,
};

const CORRIDOR: &str = "########\n# @$ . #\n########";
const ROOM: &str = "######\n#    #\n# $$ #\n#@ #.#\n#  #.#\n######";

fn pulling(text: &str) -> Pulling {
    Pulling {
        forward: level(text),
    }
}

fn generated(seed: u64) -> Pulling {
    Pulling {
        forward: Arc::new(Sokoban::generate(&mut seeded(seed), Difficulty::Easy)),
    }
}

fn after(world: &Pulling, text: &str) -> Position {
    let steps = Pulling::read_plan(text).unwrap();
    world.replay(&world.start(), &steps).unwrap()
}

/// Checks that the steps win, and that so does the forward solution, in no more pushes.
fn assert_wins_both_ways(world: &Pulling, steps: &[BackStep]) {
    let end = world.replay(&world.start(), steps).unwrap();
    assert_eq!(world.ending(&end), Some(Ending::Won));
    let plan = world.forward_solution(steps).unwrap();
    let solved = world.forward.replay(&world.forward.start(), &plan).unwrap();
    assert_eq!(world.forward.ending(&solved), Some(Ending::Won));
    assert!(solved.pushes <= end.pushes);
}

fn every_step() -> Vec<BackStep> {
    Pulling::read_plan("lurdLURD").unwrap()
}

fn wander(world: &Pulling, seed: u64) -> (Position, Vec<BackStep>) {
    let mut random = seeded(seed);
    let mut position = world.start();
    let mut steps = Vec::new();
    for _ in 0..600 {
        let step = any(&every_step(), &mut random);
        let is_done = position.pushes > seed as u32 % 5 || world.ending(&position).is_some();
        if !is_done && let Ok(next) = world.apply(&position, step) {
            position = next;
            steps.push(step);
        }
    }
    (position, steps)
}

/// By the rules alone, with no pruning.
fn fewest_steps(world: &Pulling, from: &Position) -> Option<usize> {
    let steps = every_step();
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([(from.clone(), 0)]);
    while let Some((position, count)) = waiting.pop_front() {
        if world.ending(&position).is_some() {
            return Some(count);
        }
        for next in steps.iter().flat_map(|&step| world.apply(&position, step)) {
            let mut boxes = next.boxes.to_vec();
            boxes.sort_unstable();
            if seen.insert((next.keeper, boxes, next.pushes == 0)) {
                waiting.push_back((next, count + 1));
            }
        }
    }
    None
}

#[test]
fn the_keeper_steps_over_boxes_only_until_he_has_pulled() {
    let world = pulling(CORRIDOR);
    let refusal = |text, step| world.apply(&after(&world, text), step).unwrap_err();
    assert_eq!(after(&world, "rrrr").keeper, Cell::new(1, 6));
    assert_eq!(*after(&world, "rrl").boxes, [Cell::new(1, 5)]);
    assert_eq!(*after(&world, "rrL").boxes, [Cell::new(1, 4)]);
    assert_eq!(
        refusal("rrL", BackStep::Walk(Dir::Right)),
        MoveError::BoxInTheWay
    );
    assert_eq!(
        refusal("r", BackStep::Pull(Dir::Left)),
        MoveError::NothingToPull
    );
    assert_eq!(
        refusal("rrr", BackStep::Pull(Dir::Left)),
        MoveError::BoxInTheWay
    );
    assert_eq!(refusal("", BackStep::Walk(Dir::Up)), MoveError::Wall);
    let steps = Pulling::read_plan("2r2L").unwrap();
    assert_eq!(world.forward_solution(&steps), Some(vec![Dir::Right; 2]));
    assert_eq!(world.forward_solution(&steps[..3]), None);
    assert_ne!(LevelKey::of(&world), LevelKey::of(&*world.forward));
}

#[test]
fn boxes_at_home_are_no_win_if_the_keeper_is_shut_off_from_his_start() {
    let world = pulling("########\n#@ .$  #\n########");
    let position = after(&world, "rrrR");
    assert_eq!(*position.boxes, *world.forward.start().boxes);
    assert_eq!(world.ending(&position), None);
    assert!(coach::why_lost(&world, &position, &Budget::seconds(60)).is_some());
    for agent in world
        .agents()
        .into_iter()
        .filter(|&it| it != Agent::Idastar)
    {
        assert_eq!(solve(&world, agent).status, Outcome::Unsolvable, "{agent}");
    }
}

#[test]
fn a_keeper_who_starts_on_a_goal_begins_beside_it_and_a_walled_off_box_cannot_be_won() {
    let world = pulling("#####\n#+  #\n#$  #\n#   #\n#   #\n#####");
    assert!(!world.start().boxes.contains(&world.start().keeper));
    assert_wins_both_ways(&world, &solve(&world, Agent::Auto).plan);
    let world = pulling("########\n#@ . #$#\n########");
    assert_eq!(solve(&world, Agent::Auto).status, Outcome::Unsolvable);
    assert!(world.obvious_loss(&world.start()).is_some());
}

#[test]
fn every_agent_wins_and_the_fewest_pulls_are_the_fewest_pushes() {
    let world = pulling("######\n#    #\n# $$ #\n#@ ..#\n#    #\n######");
    for agent in world.agents() {
        assert_wins_both_ways(&world, &solve(&world, agent).plan);
    }
    for world in (0..6).map(generated) {
        let steps = solve(&world, Agent::FewestPushes).plan;
        let plan = solve(&*world.forward, Agent::FewestPushes).plan;
        let pushed = world.forward.replay(&world.forward.start(), &plan).unwrap();
        assert_eq!(
            world.replay(&world.start(), &steps).unwrap().pushes,
            pushed.pushes
        );
    }
}

#[test]
fn in_mid_play_the_agents_and_the_warning_agree_with_the_rules() {
    let mut counts = [0, 0];
    for world in (0..8).map(generated).chain([pulling(ROOM)]) {
        for seed in 0..10 {
            let (position, made) = wander(&world, seed);
            let fewest = fewest_steps(&world, &position);
            counts[usize::from(fewest.is_some())] += 1;
            assert!(fewest.is_none() || world.obvious_loss(&position).is_none());
            for agent in [Agent::Auto, Agent::Astar, Agent::FewestPushes] {
                let choice = Choice::of::<Pulling>(agent);
                let report = world.solve(&position, choice, &Budget::seconds(60), &mut Unobserved);
                let Some(fewest) = fewest else {
                    assert_eq!(report.status, Outcome::Unsolvable);
                    continue;
                };
                assert!(agent != Agent::Astar || report.plan.len() == fewest);
                assert_wins_both_ways(&world, &[&made[..], &report.plan].concat());
                if agent == Agent::Auto {
                    let tidied = world.tidy(&position, report.plan, &Budget::seconds(60));
                    assert_wins_both_ways(&world, &[&made[..], &tidied].concat());
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

#[test]
fn the_bundled_levels_are_solved_in_reverse_from_the_start_and_from_part_way() {
    let entries = bundled::packs()
        .into_iter()
        .flat_map(|(_, pack)| pack.entries);
    for entry in entries {
        let Some(forward) = Sokoban::of_level(entry.playable().unwrap()).cloned() else {
            continue;
        };
        let world = Pulling { forward };
        let steps = solve(&world, Agent::Auto).plan;
        assert_wins_both_ways(&world, &steps);
        for made in [&steps[..steps.len() / 4], &steps[..steps.len() / 2]] {
            let position = world.replay(&world.start(), made).unwrap();
            let choice = Choice::of::<Pulling>(Agent::Auto);
            let rest = world.solve(&position, choice, &Budget::seconds(120), &mut Unobserved);
            assert_wins_both_ways(&world, &[made, &rest.plan].concat());
        }
    }
}

#[test]
fn a_picked_box_is_pulled_to_each_square_that_it_shows() {
    for (seed, world) in (0..6).map(|seed| (seed, generated(seed))) {
        for position in [world.start(), wander(&world, seed).0] {
            for (index, place) in world.glimpse(&position).pieces.into_iter().enumerate() {
                let routes = world.box_routes(&position, place).unwrap();
                let losing = routes.losing_places();
                for to in routes.places() {
                    let steps = world.send_box(&routes, to).unwrap();
                    let sent = world.replay(&position, &steps).unwrap();
                    assert_eq!(world.glimpse(&sent).pieces[index], to);
                    assert!(!losing.contains(&to) || fewest_steps(&world, &sent).is_none());
                }
            }
        }
    }
}

#[test]
fn a_hint_goes_as_far_as_the_next_pull_and_an_attempt_is_restored() {
    let world = Arc::new(pulling(CORRIDOR));
    let hint = coach::hint(&*world, world.start(), Agent::Auto, &Budget::seconds(60));
    let words = "Pull a box left, backing onto the marked square.".to_owned();
    assert_eq!(hint, Advice::Hint(words, vec![10, 11, 12, 11]));
    let mut attempt = Attempt::new(world.clone());
    for step in Pulling::read_plan("rrlrL").unwrap() {
        attempt.play(step, Mover::Hand).unwrap();
    }
    assert_eq!(
        Attempt::restore(world, &attempt.saved()).state(),
        attempt.state()
    );
}
