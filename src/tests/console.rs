//! Looking, talking and trading at the MUD's console.

use std::sync::Arc;

use super::{level, solve};
use crate::worlds::mud::Whereabouts;
use crate::worlds::mud::console::{self, Console, Request};
use crate::worlds::{Agent, Mud, Puzzle, Tally};

pub const QUAY: &str = r#"(version: 2, levels: [(title: "Quay", board: Mud(start: 1, quest: (room: 4),
    items: [(id: 7, name: "silver coin", description: "Bent."), (id: 8, name: "brass key"), (id: 9, name: "silver fish")],
    rooms: [
        (id: 1, name: "Quay", description: "Gulls wheel over a small sign.", items: [7, 9],
            exits: [(dir: n, to: 2, cost: 5), (dir: e, to: 3), (dir: u, to: 4, key: 8)],
            scenery: [(words: "sign board", text: "No swimming."), (dir: n, text: "A steep lane.")],
            people: [(name: "the ferryman", description: "Wet.", says: "Pay me.", trade: (wants: 7, gives: 8, thanks: "Try the ladder.")),
                (name: "Nan", says: "Fine day.")]),
        (id: 2, name: "Lane", exits: [(dir: s, to: 1)]),
        (id: 3, name: "Shed", description: "A ladder rots here.", exits: [(dir: w, to: 1)]),
        (id: 4, name: "Loft")]))])"#;

struct Player {
    mud: Arc<Mud>,
    state: Whereabouts,
    console: Console,
}

impl Player {
    fn new(text: &str) -> Self {
        let mud = level::<Mud>(text);
        Self {
            state: mud.start(),
            mud,
            console: Console::default(),
        }
    }

    /// The answer to the last of some commands.
    fn types(&mut self, commands: &str) -> String {
        let mut told = Vec::new();
        for command in commands.split(", ") {
            self.console.journal.visit([self.state.room]);
            let reply = self.console.interpret(&self.mud, &self.state, command);
            told = reply.lines;
            for action in reply.actions {
                self.state = self.mud.apply(&self.state, action).unwrap();
                told.extend(console::narrate(&self.mud, action, &self.state));
            }
            if let Some(Request::Destination(room)) = reply.request {
                self.mud = Arc::new(self.mud.bound_for(room).unwrap());
            }
        }
        told.into_iter()
            .map(|line| line.1)
            .collect::<Vec<_>>()
            .join("|")
    }
}

fn check(cases: &[(&str, &str)]) {
    for (commands, due) in cases {
        assert_eq!(Player::new(QUAY).types(commands), *due, "{commands}");
    }
}

#[test]
fn a_room_lists_all_that_can_be_looked_at() {
    check(&[
        (
            "look",
            "Quay (room 1)|Gulls wheel over a small sign.|Talk to: the ferryman, Nan.|You see: silver coin, silver fish.|\
            Look at: sign, north.|Exits: north (costs 5), east, up (needs the brass key).",
        ),
        ("look at the sign", "Sign:|No swimming."),
        ("X BOARD", "Sign:|No swimming."),
        ("read small sign", "Sign:|No swimming."),
        ("examine coin", "Silver coin:|Bent."),
        ("get coin, e, x", "Silver coin:|Bent."),
        ("look ferry", "The ferryman:|Wet."),
        (
            "look n",
            "North:|A steep lane.|North: unexplored (costs 5).",
        ),
        ("look west", "There is no way west."),
        ("look gulls", "You see nothing special."),
        ("look at a whale", "There is no \"whale\" in sight."),
        ("get sign", "You cannot take that, but you can look at it."),
        ("get silver", "Which one: silver coin, silver fish?"),
        ("pick up the fish", "You take the silver fish."),
    ]);
}

#[test]
fn exits_and_completion_name_only_rooms_that_are_known() {
    check(&[(
        "e, w, exits",
        "North: unexplored (costs 5).|East: Shed.|Up: Loft (needs the brass key).",
    )]);
    let mut player = Player::new(QUAY);
    player.types("e, w, get coin");
    for (typed, due) in [
        ("go ", &["go Quay", "go Shed", "go Loft"][..]),
        ("exi", &["exits "]),
        (
            "look at si",
            &["look at silver fish", "look at sign", "look at silver coin"],
        ),
        ("talk to f", &["talk to the ferryman"]),
        ("give co", &["give silver coin"]),
        (
            "give coin to N",
            &["give coin to Nan", "give coin to the ferryman"],
        ),
    ] {
        assert_eq!(
            player
                .console
                .completions(&player.mud, &player.state, typed),
            due
        );
    }
}

#[test]
fn people_talk_and_trade() {
    let traded = "You give the silver coin to the ferryman, and get the brass key.|Try the ladder.";
    check(&[
        ("talk", "Which one: the ferryman, Nan?"),
        ("talk to the ferryman", "The ferryman says:|Pay me."),
        ("e, talk", "There is nobody here."),
        ("trade", "Nobody here wants anything that you carry."),
        ("get all, trade", traded),
        ("get all, give the coin to the ferryman", traded),
        ("get all, trade coin for key", traded),
        ("get all, trade with ferryman", traded),
        (
            "get all, give fish to ferryman",
            "The ferryman has no use for the silver fish.",
        ),
        ("get all, give coin to nan", "Nan has nothing to trade."),
        (
            "get all, trade, talk ferryman",
            "The ferryman says:|Try the ladder.",
        ),
    ]);
}

#[test]
fn notes_hold_what_was_read_and_no_more() {
    check(&[
        (
            "notes swimming",
            "Nothing that you have seen or heard has those words.",
        ),
        (
            "x sign, talk nan, x sign, e, notes",
            "Quay (room 1)|Sign:|No swimming.|Nan says:|Fine day.",
        ),
        (
            "x sign, get coin, trade, e, notes LADDER",
            "Quay (room 1)|The ferryman says:|Try the ladder.|Shed (room 3)|A ladder rots here.",
        ),
    ]);
}

#[test]
fn a_destination_gives_agents_a_goal_and_ends_nothing() {
    check(&[(
        "destination shed",
        "This level has a quest of its own, so it takes no other destination.",
    )]);
    let mut player = Player::new(&QUAY.replace("quest: (room: 4),", ""));
    player.types("destination lane");
    let plan = solve(&*player.mud, Agent::Bfs).plan;
    assert_eq!(player.mud.write_plan(&player.state, &plan), "n");
    assert!(
        player
            .types("dest shed, go")
            .ends_with("This is your destination.")
    );
    assert_eq!(player.mud.ending(&player.state), None);
    assert!(player.mud.trip_from(0).ending(&player.state).is_some());
    player.types("destination none");
    assert!(!player.mud.has_goal());
}

#[test]
fn go_and_find_give_nothing_away_in_a_quest_of_clues() {
    check(&[
        ("get all, go loft", "You know of no open way there."),
        ("get all, find 4", "You know of no open way there."),
        ("go shed", "You have been in no room \"shed\"."),
        ("find attic", "You have been in no room \"attic\"."),
        (
            "n, s, e, find lane",
            "Lane (room 2) is 2 moves away.|Directions to your desired location discovered|w n",
        ),
    ]);
}

#[test]
fn go_takes_the_cheapest_known_way_and_find_the_shortest() {
    let shed = "exits: [(dir: w, to: 1), (dir: n, to: 2)]";
    let mut player = Player::new(&QUAY.replace("exits: [(dir: w, to: 1)]", shed));
    assert!(player.types("e, n, s, find lane").ends_with("|n"));
    player.types("go lane");
    assert_eq!(player.mud.tally(&player.state), Some(Tally::Cost(5)));
}

#[test]
fn a_long_list_of_items_is_cut_short() {
    let ids: Vec<i32> = (1..=1500).collect();
    let items: Vec<_> = ids
        .iter()
        .map(|id| format!("(id: {id}, name: \"key {id}\")"))
        .collect();
    let mut player = Player::new(&format!(
        "(version: 1, levels: [(board: Mud(start: 1, quest: (room: 1, carrying: {ids:?}), \
        items: [{}], rooms: [(id: 1, items: {ids:?})]))])",
        items.join(",")
    ));
    for (command, lists) in [("look", 2), ("get key", 1), ("destination", 1)] {
        let told = player.types(command);
        assert_eq!(
            told.matches("key 20 and 1,480 more").count(),
            lists,
            "{told}"
        );
    }
}

#[test]
fn buying_is_a_trade_named_by_its_ware() {
    check(&[
        (
            "get coin, buy the key from the ferryman",
            "You give the silver coin to the ferryman, and get the brass key.|Try the ladder.",
        ),
        ("buy key", "You carry nothing that would buy it."),
        ("get coin, buy fish", "There is no \"fish\" for sale here."),
        ("e, buy key", "There is nothing for sale here."),
    ]);
}

#[test]
fn the_terminal_names_commands_where_a_note_names_keys() {
    let note =
        "Press {confirm} and type look. Then press {upstairs} or {downstairs}, or {hand_over}. {A}";
    assert_eq!(
        console::without_keys(note),
        "Type look. Then type u or d, or the window's hand over key. {A}"
    );
}
