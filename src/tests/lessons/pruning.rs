//! With pruning off, nothing is pruned and every promise holds.

use crate::play::Finding;
use crate::search::Budget;
use crate::tests::level;
use crate::tests::levels::titled;
use crate::worlds::sokoban::Pulling;
use crate::worlds::{Agent, Choice, Heuristic, Listed, Nario, Objective, Puzzle, Sokoban, Tally};

/// Returns how many nodes the same searches pruned with the switch on.
fn assert_promises_hold<W: Puzzle>(world: &W) -> usize {
    let start = world.start();
    let pruned = |it: &Finding<W>| it.trace.records().iter().filter(|it| it.h.is_err()).count();
    let mut total = 0;
    for agent in world.agents().into_iter().filter(|&it| it != Agent::Auto) {
        for &heuristic in W::HEURISTICS {
            let choice = Choice::new(agent, heuristic);
            let [on, off] = [true, false]
                .map(|it| Finding::of(world, &start, choice.pruning(it), &Budget::seconds(120)));
            let case = format!("{choice:?}\n{}", world.canonical_text());
            assert_eq!(on.report.status, off.report.status, "{case}");
            assert_eq!(on.report.optimal, off.report.optimal, "{case}");
            assert_eq!(pruned(&off), 0, "{case}");
            assert!(
                pruned(&on) == 0 || choice.can_switch_pruning::<W>(),
                "{case}"
            );
            let measure = |found: &Finding<W>| {
                let end = world.replay(&start, &found.report.plan).unwrap();
                match (agent.objective(world), world.tally(&end)) {
                    (Objective::Pushes, Some(Tally::Pushes(pushes))) => pushes as usize,
                    _ => found.report.plan.len(),
                }
            };
            assert!(
                !on.report.optimal || measure(&on) == measure(&off),
                "{case}"
            );
            total += pruned(&on);
        }
    }
    total
}

#[test]
fn every_promise_holds_without_pruning() {
    for rows in [
        "######\n#    #\n# $$ #\n#.@ .#\n######",
        "######\n#.   #\n# $$ #\n#. @ #\n######",
        "######\n#.   #\n# $$ #\n#    #\n#.  @#\n######",
    ] {
        let warehouse = level::<Sokoban>(rows);
        assert!(assert_promises_hold(&*warehouse) > 0);
        assert_promises_hold(&Pulling { forward: warehouse });
    }
    let entry = titled("More Than a Place");
    let tower = Nario::of_level(entry.playable().unwrap()).unwrap();
    assert!(assert_promises_hold(&**tower) > 0);
}

#[test]
fn the_switch_is_stored_only_when_it_is_off() {
    let on = Choice::new(Agent::Bfs, Heuristic::Zero);
    for (choice, text) in [
        (on, "(agent:Bfs,heuristic:Zero)"),
        (on.pruning(false), "(agent:Bfs,heuristic:Zero,prunes:false)"),
    ] {
        assert_eq!(ron::to_string(&choice).unwrap(), text);
        assert_eq!(ron::from_str(text), Ok(choice));
        assert_eq!(choice.needs_version_2(), !choice.prunes);
    }
}
