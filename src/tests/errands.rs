//! The MUD's trades, costs and stars, and levels with very many items.

use super::{level, solve};
use crate::search::{Budget, Stop, Unobserved};
use crate::worlds::mud::{Direction, Exit, Quest, Realm, Room, json};
use crate::worlds::{
    Agent, Choice, Design, Insight, MoveError, Mud, Outcome, PlanError, Puzzle, Tally,
};

const FAIR: &str = r#"(version: 2, levels: [(board: Mud(start: 1, quest: (room: 3, carrying: [3]),
    zones: [(id: 0, name: "Fair")],
    items: [(id: 1, name: "penny"), (id: 2, name: "bun"), (id: 3, name: "goose")], rooms: [
    (id: 1, name: "Gate", at: (0, 0, 0), items: [1, 1], terrain: street, scenery: [(words: "sign", text: "Geese.")],
        exits: [(dir: e, to: 2), (dir: se, to: 3, cost: 9, key: 1)]),
    (id: 2, name: "Stalls", at: (1, 0, 0), exits: [(dir: w, to: 1), (dir: s, to: 3, cost: 4)], people: [
        (name: "idler"),
        (name: "baker", trade: (wants: 1, gives: 2)),
        (name: "goose girl", trade: (wants: 1, gives: 3))]),
    (id: 3, name: "Home", at: (1, 1, 0), exits: [(dir: n, to: 2)]),
]))])"#;

fn played(mud: &Mud, plan: &str) -> Result<<Mud as Puzzle>::State, PlanError> {
    mud.replay(&mud.start(), &Mud::read_plan(plan).unwrap())
}

fn planned(mud: &Mud, agent: Agent) -> String {
    mud.write_plan(&mud.start(), &solve(mud, agent).plan)
}

#[test]
fn a_trade_is_made_once_with_the_first_who_wants_the_item() {
    let mud = level::<Mud>(FAIR);
    let state = played(&mud, "get:1 get:1 e trade:1").unwrap();
    assert_eq!(*state.carried, [1, 2]);
    let traded = [0, 1, 2].map(|person| mud.has_traded(&state, 1, person));
    assert_eq!(traded, [false, true, false]);
    let refusal = |plan| match played(&mud, plan) {
        Err(PlanError::MoveFails { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    let item = |name: &str| name.to_owned();
    assert_eq!(
        refusal("e trade:1"),
        MoveError::NotCarried {
            item: item("penny")
        }
    );
    assert_eq!(
        refusal("get:1 trade:1"),
        MoveError::NotWanted {
            item: item("penny")
        }
    );
    assert_eq!(
        refusal("get:1 e trade:1 trade:2"),
        MoveError::NotWanted { item: item("bun") }
    );
}

#[test]
fn an_agent_trades_its_way_past_the_first_in_the_queue() {
    let mud = level::<Mud>(FAIR);
    let plan = planned(&mud, Agent::Auto);
    assert_eq!(plan, "get:1 get:1 e trade:1 trade:1 s");
    assert_eq!(
        mud.tally(&played(&mud, &plan).unwrap()),
        Some(Tally::Cost(9))
    );
}

#[test]
fn a_wrong_trade_is_not_warned_of_until_it_stops_the_player() {
    let mud = level::<Mud>(FAIR);
    let warns = |plan| mud.is_time_to_warn(&played(&mud, plan).unwrap());
    assert_eq!(
        ["get:1 e trade:1", "get:1 e trade:1 w", "e s"].map(warns),
        [false, true, true]
    );
}

#[test]
fn find_counts_steps_and_the_default_agent_cost() {
    let mud = level::<Mud>(&FAIR.replace(", key: 1", ""));
    let mud = mud.rerouted(None, Some(3)).unwrap();
    assert_eq!(planned(&mud, Agent::Auto), "e s");
    assert_eq!(planned(&mud, Agent::Bfs), "se");
    assert_eq!(mud.route(&mud.start(), |room| room == 2).plan.len(), 1);
    assert!(!mud.agents().contains(&Agent::Bidirectional));
    assert!(mud.ending(&played(&mud, "se").unwrap()).is_some());
}

#[test]
fn only_costs_and_trades_change_a_key() {
    let key = |text: &str| level::<Mud>(text).canonical_text();
    assert_eq!(
        key(FAIR),
        "from 1 to 3 3\n1 1 1 e 2 se 3 1 cost 9\n2 s 3 cost 4 w 1 trade 1 2 trade 1 3\n3 n 2"
    );
    assert_eq!(key(&FAIR.replace("(name: \"idler\"),", "")), key(FAIR));
}

#[test]
fn a_cost_outside_its_limit_is_a_fault() {
    let mud = level::<Mud>(FAIR);
    for (cost, is_fault) in [(0, true), (1, false), (10_000, false), (10_001, true)] {
        let faults = mud
            .edited(|realm| realm.rooms[0].exits[0].cost = cost)
            .faults();
        let says_so = faults
            .iter()
            .any(|fault| fault.text.contains("limit of 1 to 10,000"));
        assert_eq!(says_so, is_fault, "{cost}");
    }
}

#[test]
fn json_says_that_it_would_drop_costs_and_trades() {
    let loss = json::write(&level::<Mud>(FAIR)).unwrap_err().to_string();
    assert!(loss.contains("costs") && loss.contains("trades"), "{loss}");
}

#[test]
fn editing_keeps_locks_costs_and_trades() {
    let mud = level::<Mud>(FAIR);
    assert_eq!(mud.edited(|realm| realm.link(2, 3, true)), *mud);
    assert_eq!(mud.edited(|realm| realm.link(1, 3, false)), *mud);
    let dearer = mud.edited(|realm| {
        realm.rooms[0].items.push(3);
        realm.remove_item(1, 3);
    });
    assert_eq!(dearer, *mud, "the goose can still be had by trade");
}

#[test]
fn a_designer_is_told_of_trades_that_cannot_be_made() {
    let mud = level::<Mud>(&FAIR.replace(", key: 1", ""));
    assert_eq!(mud.warnings(), []);
    let warnings = mud.edited(|realm| realm.remove_item(1, 1)).warnings();
    assert_eq!(
        warnings.iter().map(|fault| &fault.text).collect::<Vec<_>>(),
        [
            "the penny is wanted in a trade, but lies in no room",
            "the goose is needed, but the trade for it cannot be made"
        ]
    );
}

/// Rooms from 0 to `length`, the goal, each joined to the next and changed by `furnish`.
fn corridor(length: i64, carrying: Vec<i32>, furnish: impl Fn(&mut Room)) -> Mud {
    let room = |id: i64| {
        let mut room = Room {
            id,
            exits: vec![
                Exit::plain(Direction::E, (id + 1).min(length)),
                Exit::plain(Direction::W, (id - 1).max(0)),
            ],
            ..Room::default()
        };
        furnish(&mut room);
        room
    };
    Mud::new(Realm {
        quest: Some(Quest {
            room: length,
            carrying,
        }),
        rooms: (0..=length).map(room).collect(),
        ..Realm::default()
    })
}

fn assert_easy(mud: &Mud, moves: usize) {
    for agent in [Agent::Auto, Agent::Bfs, Agent::Ucs, Agent::Idastar] {
        let mut budget = Budget::seconds(120);
        budget.memory = 20 << 20;
        let choice = Choice::of::<Mud>(agent);
        let report = mud.solve(&mud.start(), choice, &budget, &mut Unobserved);
        assert_eq!(
            (report.optimal, report.plan.len()),
            (true, moves),
            "{agent}"
        );
        assert!(report.expanded < 100 * moves as u64, "{agent}");
    }
}

#[test]
fn forty_needless_keys_do_not_swamp_a_search() {
    // Each door leads back to the start, or else to where the open way leads too.
    for onward in [0, 1] {
        let mud = corridor(40, Vec::new(), |room| {
            room.items.push(room.id as i32);
            room.exits.push(Exit {
                key: Some(room.id as i32),
                ..Exit::plain(Direction::N, (onward * (room.id + 1)).min(40))
            });
        });
        assert_easy(&mud, 40);
        assert_eq!(mud.route(&mud.start(), |room| room == 40).plan.len(), 40);
    }
}

#[test]
fn forty_needed_keys_in_one_heap_do_not_either() {
    let mud = corridor(40, Vec::new(), |room| {
        room.exits[0].key = Some(room.id as i32);
        room.items.extend((0..40).filter(|_| room.id == 0));
    });
    assert_easy(&mud, 80);
}

#[test]
fn a_hoard_of_twenty_thousand_is_simply_picked_up() {
    let hoard: Vec<i32> = (0..20_000).collect();
    let mud = corridor(1, hoard.clone(), |room| {
        room.items.extend(hoard.iter().filter(|_| room.id == 1));
    });
    assert_easy(&mud, 20_001);
}

#[test]
fn a_search_among_thousands_of_choices_stops_at_its_memory_limit() {
    // Every door is a short cut, so no key is needed and any may help.
    let mud = corridor(6000, Vec::new(), |room| {
        room.items.extend((0..2000).filter(|_| room.id == 0));
        room.exits.push(Exit {
            key: Some(room.id as i32 / 3),
            ..Exit::plain(Direction::N, (room.id + 3).min(6000))
        });
    });
    let mut budget = Budget::seconds(120);
    budget.memory = 4 << 20;
    let choice = Choice::of::<Mud>(Agent::Bfs);
    let report = mud.solve(&mud.start(), choice, &budget, &mut Unobserved);
    assert_eq!(report.status, Outcome::GaveUp(Stop::Memory));
}

fn appraised(mud: &Mud, plan: &str) -> (u8, String) {
    let appraisal = mud.appraise(&mud.winning_plan(plan).unwrap()).unwrap();
    (appraisal.stars, appraisal.reason)
}

#[test]
fn pacing_up_and_down_costs_stars() {
    let mud = corridor(3, Vec::new(), |_| {});
    let paced = |times: usize| appraised(&mud, &format!("e e {}e", "w e ".repeat(times)));
    assert_eq!([0, 2, 3, 6, 7].map(|times| paced(times).0), [3, 3, 2, 2, 1]);
    assert_eq!(
        paced(3).1,
        "You took 6 moves more than the ways that you knew required."
    );
}

#[test]
fn going_back_once_to_read_a_clue_is_free() {
    let plan = format!("{}{}{}", "e ".repeat(9), "w ".repeat(8), "e ".repeat(9));
    let bare = corridor(10, Vec::new(), |_| {});
    let signed = bare.edited(|realm| realm.rooms[1].scenery.push(Default::default()));
    assert_eq!([&bare, &signed].map(|mud| appraised(mud, &plan).0), [1, 3]);
}

#[test]
fn a_room_that_was_warned_of_costs_a_star_unless_par_goes_through_it() {
    let mud = level::<Mud>(FAIR).rerouted(None, Some(3)).unwrap();
    let mud = mud.edited(|realm| realm.rooms[1].warned_of = true);
    assert_eq!(appraised(&mud, "e s").0, 3);
    assert_eq!(appraised(&mud, "get:1 se").0, 3);
    let (stars, reason) = appraised(&mud, "get:1 e s");
    assert_eq!(
        (stars, &*reason),
        (2, "You were warned off Stalls, and went there anyway.")
    );
}
