//! What the views say of a search by a user's program or script.

use std::ops::ControlFlow;

use super::*;
use crate::library::expansions;
use crate::own::{Entrant, ErrorLog, Program, Script};
use crate::play::Finding;
use crate::play::reasons::{rule, tie_rule, what_came_of, why_taken};
use crate::play::tree::{Fate, Passes};
use crate::worlds::{Heuristic, Mud, Nario, Outcome};

/// From the start, left is state 1 at [1][0], right is 2 at [1][2], and up is 3 at [0][1].
const TOWER: &str = "#....\n.@...";

/// The finding of a program that asks for these states, and then gives this plan.
fn asking<W: Puzzle>(world: &W, name: &str, states: &[u32], plan: &str) -> Finding<W> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let source = format!(
        "import json\ninput()\nfor state in {states:?}:\n    \
        print(json.dumps({{'expand': state}}), flush=True)\n    input()\n\
        print(json.dumps({{'plan': '{plan}'.split() or None}}), flush=True)\n"
    );
    std::fs::write(&path, source).unwrap();
    let entrant = Entrant::from(Choice::of::<W>(Agent::Astar))
        .with_program(Program::new(path, ErrorLog::default()));
    Finding::of(world, &world.start(), entrant, &Budget::seconds(120))
}

fn scripted(tower: &Nario, agent: Agent, source: &str) -> Finding<Nario> {
    let entrant =
        Entrant::from(Choice::of::<Nario>(agent)).with_script(Script::new("Mine", source));
    Finding::of(tower, &tower.start(), entrant, &Budget::seconds(120))
}

fn planned_places(tower: &Nario, found: &Finding<Nario>) -> Vec<String> {
    let passes = Passes::lay_out(&found.trace, found.report.is_solved());
    let step = found.trace.steps();
    let is_planned = |id: &u32| {
        let node = passes.at(step).node_of(*id).unwrap();
        node.fate(step) == Some(Fate::Planned)
    };
    let planned = (0..found.trace.records().len() as u32).filter(is_planned);
    let name = |id| tower.name_of(found.trace.record(id).glimpse.place);
    planned.map(name).collect()
}

#[test]
fn a_program_is_given_no_reason_and_only_what_was_seen_is_told() {
    let tower = level::<Nario>(TOWER);
    let found = asking(&*tower, "odd.py", &[0, 2, 1, 2, 3], "u l");
    assert_eq!(found.entrant.title(), "odd.py · Through the gap");
    assert_eq!(rule(&found), "asks for nodes by a rule of its own");
    assert_eq!(tie_rule(&found), None);
    assert_eq!(
        [1, 2, 3, 4].map(|step| why_taken(&*tower, &found, step)),
        [
            "odd.py asked for the start.",
            "odd.py asked for this node, one of 3 waiting. Its g + h = 4 was not the lowest: [0][1] had 2.",
            "odd.py asked for this node, the oldest of 4 waiting. Its g + h = 2 was the lowest, level with 1 other.",
            "odd.py asked for this node again. It was first expanded at step 2.",
        ]
    );
    assert_eq!(
        [2, 4, 5].map(|step| what_came_of(&found.trace, step).unwrap()),
        [
            "Of its children, 2 join the frontier.",
            "It leads to nothing new.",
            "Then the program gave its plan, which costs 2.",
        ]
    );
    assert_eq!(found.trace.taken_at(4), Some(4));
}

#[test]
fn a_program_that_asks_for_nothing_is_not_said_to_have_had_nothing_to_search() {
    let tower = level::<Nario>(TOWER);
    let found = asking(&*tower, "idle.py", &[], "");
    assert_eq!(found.report.status, Outcome::NoPlan);
    assert_eq!(why_taken(&*tower, &found, 0), "idle.py asked for no node.");
}

#[test]
fn the_tree_marks_the_plan_that_was_given_and_not_the_last_node_asked_for() {
    let tower = level::<Nario>(TOWER);
    let marked = |plan| planned_places(&tower, &asking(&*tower, "a.py", &[0, 1, 3, 2], plan));
    assert_eq!(marked("l u"), ["[1][1]", "[1][0]", "[0][0]"]);
    // The tree's way to the flag is the other one.
    assert_eq!(marked("u l"), ["[1][1]", "[0][1]"]);
}

#[test]
fn a_table_has_a_row_for_each_request_and_keeps_a_file_name_as_text() {
    let tower = level::<Nario>(TOWER);
    let found = Arc::new(asking(&*tower, "=1+1.py", &[0, 1, 0], "l u"));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.csv");
    expansions::save(&*tower, &[found], &path, |_| ControlFlow::Continue(())).unwrap();
    let mut table = csv::Reader::from_path(path).unwrap();
    let rows = Vec::from_iter(table.records().map(Result::unwrap));
    let steps_and_nodes = Vec::from_iter(rows.iter().map(|row| (&row[1], &row[2])));
    assert_eq!(steps_and_nodes, [("1", "1"), ("2", "2"), ("3", "1")]);
    assert!(rows[0][0].starts_with("'=1+1.py"));
    assert!(rows[0].iter().next_back().unwrap().starts_with("'=1+1.py"));
}

#[test]
fn a_cheaper_plan_is_found_for_a_program_and_for_a_script() {
    let tower = level::<Nario>(TOWER);
    assert_eq!(asking(&*tower, "a.py", &[], "r u l l").missed, Some(2));
    assert_eq!(asking(&*tower, "a.py", &[], "u l").missed, None);
    let shy = "if column == 0 && row == 1 || column == 1 && row == 0 { 99 } else { 0 }";
    assert_eq!(scripted(&tower, Agent::Astar, shy).missed, Some(2));
    assert_eq!(scripted(&tower, Agent::Astar, "row").missed, None);
}

#[test]
fn a_script_is_named_and_its_agent_keeps_its_rule() {
    let tower = level::<Nario>(TOWER);
    let found = scripted(&tower, Agent::Astar, "row");
    assert_eq!(found.entrant.title(), "A* · Mine");
    assert_eq!(found.choice().heuristic, Heuristic::Script);
    assert_eq!(rule(&found), "f = g + h");
    assert_eq!(
        why_taken(&*tower, &scripted(&tower, Agent::Astar, "row +* 2"), 0),
        "The search failed before it took a node."
    );
}

#[test]
fn an_agent_that_takes_no_heuristic_ignores_a_script() {
    let found = scripted(&level::<Nario>(TOWER), Agent::Auto, "row +* 2");
    assert_eq!(found.entrant.title(), "Automatic");
    assert!(found.report.is_solved() && found.report.optimal);
}

#[test]
fn a_program_may_plan_a_way_to_a_destination() {
    let open = level::<Mud>(
        "(version: 1, levels: [(board: Mud(rooms: [(id: 1, exits: [(dir: e, to: 2)]), (id: 2)]))])",
    );
    let bound = open.bound_for(Some(1)).unwrap();
    assert!(asking(&bound, "a.py", &[0], "e").report.is_solved());
}
