//! Par, Improve, hints, warnings and walks on towers with special squares.

use super::{least_by_the_book, level, pack, played, positions, random_tower};
use crate::play::{Advice, coach};
use crate::search::Budget;
use crate::worlds::grid::Cell;
use crate::worlds::{Agent, Design, Insight, Nario, Objective, Puzzle, seeded};

/// Straight up is 2 moves and costs 4. Round by the right is 4 moves, and costs as much.
const EVEN: &str = "#.\n~.\n@.";
/// Straight up is 3 moves and costs 7. Round by the right is 5 moves, and costs 5.
const HEDGE: &str = "#..\n~.=\n~.=\n@..";

#[test]
fn par_and_improve_go_by_cost() {
    let tower = level::<Nario>(HEDGE);
    let budget = Budget::seconds(60);
    assert_eq!(tower.judge(Agent::Auto, &budget).par(&*tower), Some(5));
    let improved = |tower: &Nario, plan| {
        let plan = tower.improve(&tower.start(), Nario::read_plan(plan).unwrap(), &budget);
        tower.write_plan(&tower.start(), &plan)
    };
    assert_eq!(improved(&tower, "uuu"), "ruuul");
    assert_eq!(improved(&level::<Nario>(EVEN), "ruul"), "ruul");

    let mut entry = pack(HEDGE).entries.remove(0);
    for (plan, par) in [("uuu", 7), ("ruuul", 5)] {
        entry.add_solution(crate::library::PackSolution {
            name: String::new(),
            plan: plan.into(),
        });
        assert_eq!(entry.par(), Some(par));
    }
}

#[test]
fn a_hint_follows_the_cheapest_way_and_names_what_is_on_it() {
    for (text, plan, words) in [
        (HEDGE, "", "Go right."),
        (
            "#=\n~=\n@=",
            "",
            "Go up, into the brambles: they are worth their 3.",
        ),
        (
            "#v=\n.*=\n@==",
            "uur",
            "Go down the chute, and light the lantern.",
        ),
    ] {
        let tower = level::<Nario>(text);
        let hint = coach::hint(
            &*tower,
            played(&tower, plan),
            Agent::Auto,
            &Budget::seconds(60),
        );
        assert!(
            matches!(&hint, Advice::Hint(told, _) if told == words),
            "{hint:?}"
        );
    }
}

#[test]
fn the_warning_waits_until_he_is_shut_in() {
    let tower = level::<Nario>("#..\n=.=\n.@*");
    let budget = Budget::seconds(60);
    let [below, on_top] = ["u", "uu"].map(|plan| played(&tower, plan));
    assert!(!tower.is_time_to_warn(&below));
    assert_eq!(
        coach::hint(&*tower, below, Agent::Auto, &budget),
        Advice::Lost
    );
    assert!(tower.is_time_to_warn(&on_top));
    let warning = coach::why_lost(&*tower, &on_top, &budget).unwrap();
    assert_eq!(warning.text, "1 lantern is still dark, and out of reach");
    assert_eq!(warning.places, [8]);
}

#[test]
fn he_is_never_called_stuck_while_he_can_win() {
    let mut warnings = 0;
    for tower in (0..200).map(|seed| random_tower(&mut seeded(seed))) {
        for footing in positions(&tower) {
            if tower
                .obvious_loss(&super::Ascent { footing, cost: 0 })
                .is_some()
            {
                assert_eq!(least_by_the_book(&tower, footing, Objective::Cost), None);
                warnings += 1;
            }
        }
    }
    assert!(warnings > 20);
}

#[test]
fn a_click_walks_the_cheapest_way_and_spares_a_ledge_if_that_is_free() {
    for (text, before, to, walk) in [
        ("#....\n@~...", "", (1, 2), Some("lll")),
        ("#...\n@..%", "", (1, 2), Some("rr")),
        ("#....\n@%...", "", (1, 2), Some("rr")),
        ("#...\n@%.=", "rr", (1, 0), None),
        ("#.v=\n=@=.", "u", (1, 1), None),
        ("#.v=\n.@..", "u", (1, 3), Some("rdr")),
    ] {
        let tower = level::<Nario>(text);
        let from = played(&tower, before);
        let plan = tower.walk_to(&from, tower.grid.place(Cell::new(to.0, to.1)));
        assert_eq!(
            plan.map(|plan| tower.write_plan(&from, &plan)).as_deref(),
            walk,
            "{text}"
        );
    }
}

#[test]
fn the_editor_marks_a_lantern_that_is_cut_off_and_a_chute_that_is_blocked() {
    let marked = |text| {
        let warnings = level::<Nario>(text).warnings();
        warnings
            .into_iter()
            .flat_map(|it| it.places)
            .collect::<Vec<_>>()
    };
    assert_eq!(marked("#=*=\n.===\n@*v."), [2, 10]);
    assert_eq!(marked("#=*=\n.=.=\n@..."), [2]);
    assert!(marked("#v*=\n@...").is_empty());
}
