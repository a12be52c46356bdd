//! The built-in agents under a script, and the starter heuristics.

use super::{ROOM, WRAP, ample, script};
use crate::library::bundled;
use crate::own::Entrant;
use crate::own::script::Truth;
use crate::search::{Budget, Stop, Unobserved};
use crate::tests::level;
use crate::worlds::{Agent, AgentReport, Choice, Heuristic, Mud, Nario, Outcome, Puzzle, Sokoban};

const GUIDED: [Agent; 4] = [
    Agent::Greedy,
    Agent::Astar,
    Agent::WeightedAstar,
    Agent::Idastar,
];

fn solve<W: Puzzle>(
    world: &W,
    agent: Agent,
    source: &str,
    budget: &Budget,
) -> AgentReport<W::Action> {
    let entrant = Entrant::from(Choice::of::<W>(agent)).with_script(script(source));
    entrant.solve(world, &world.start(), budget, &mut Unobserved)
}

fn searches_alike<W: Puzzle>(world: &W, source: &str, heuristic: Heuristic) {
    for agent in GUIDED {
        let choice = Choice::new(agent, heuristic);
        let due = world.solve(&world.start(), choice, &ample(), &mut Unobserved);
        let got = solve(world, agent, source, &ample());
        assert!(got.is_solved() && !got.optimal);
        assert_eq!((got.plan, got.expanded), (due.plan, due.expanded));
    }
}

#[test]
fn a_script_searches_as_the_built_in_heuristic_that_it_spells_out() {
    searches_alike(&*level::<Nario>(WRAP), "row + column", Heuristic::NoWrap);
    searches_alike(&*level::<Sokoban>(ROOM), "0", Heuristic::Zero);
}

#[test]
fn an_error_fails_the_search_and_a_spent_budget_does_not() {
    let world = level::<Nario>(WRAP);
    let cancelled = ample();
    cancelled.cancel();
    for agent in GUIDED {
        for source in ["\nrow +* 2", "\ncolum", "let a = 0;\n6 / (row - 1) * a"] {
            let report = solve(&*world, agent, source, &ample());
            assert_eq!((report.status, report.plan), (Outcome::Failed, vec![]));
            assert!(report.fault.unwrap().starts_with("line 2, column "));
        }
        let report = solve(&*world, agent, "loop { }", &cancelled);
        assert_eq!(report.status, Outcome::GaveUp(Stop::Cancelled));
        assert_eq!(report.fault, None);
    }
}

/// On each bundled level that is small enough, no fault and par; over them all, fewer nodes than 0.
fn check_starter<W: Puzzle>(source: &str) {
    let (mut levels, mut guided, mut blind) = (0, 0, 0);
    for entry in bundled::packs().iter().flat_map(|it| &it.1.entries) {
        let Some(world) = W::of_level(entry.playable().unwrap()) else {
            continue;
        };
        let world: &W = world;
        if W::KIND == crate::worlds::WorldKind::Sokoban && entry.par > Some(25) {
            continue;
        }
        let truth = Truth::of_at_most(world, 5000, &ample()).unwrap();
        let audit = script(source).audit_against(world, &truth, &ample());
        let audit = audit.unwrap();
        let fault = audit.counterexample.map(|it| it.words);
        assert_eq!(fault, None, "{}", entry.title);
        if audit.admissible == Some(true) {
            let report = solve(world, Agent::Astar, source, &ample());
            let cost = world.spent_on(&world.start(), &report.plan) as u32;
            assert_eq!(Some(cost), entry.par, "{}", entry.title);
            levels += 1;
            guided += report.expanded;
            blind += solve(world, Agent::Astar, "0", &ample()).expanded;
        }
    }
    assert!(levels >= 5 && guided < blind, "{levels} {guided} {blind}");
}

#[test]
fn the_sokoban_starter_is_sound_and_better_than_zero() {
    check_starter::<Sokoban>(include_str!("../../../assets/starter/sokoban.rhai"));
}

#[test]
fn the_nario_starter_is_sound_and_better_than_zero() {
    check_starter::<Nario>(include_str!("../../../assets/starter/nario.rhai"));
}

#[test]
fn the_mud_starter_is_sound_and_better_than_zero() {
    check_starter::<Mud>(include_str!("../../../assets/starter/mud.rhai"));
}
