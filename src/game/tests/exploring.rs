//! Watching an explorer: the screen tells what it has decided, and nothing that it cannot know.

use super::*;
use crate::game::scene::Sketch;
use crate::game::session::level::{Played, Timeline};
use crate::game::session::steer::{Order, Steer};
use crate::search::Budget;
use crate::tests::{level, solve};
use crate::worlds::wumpus::Expedition;
use crate::worlds::{Choice, Design, Puzzle, Wumpus};

/// The gambler's ninth move kills it in the first, and leads to the gold in the second.
const CLASSIC_TWINS: [&str; 2] = ["G P .\nW . P\nS . .", "G . .\nW . P\nS . ."];
const ROBOT_TWINS: [&str; 2] = [
    ". . . .\nP G . P\n. P . P\nS . W P",
    ". . . .\n. G . .\n. P . .\nS . W P",
];
/// Both are won without a risk, by ways that part late.
const SAFE_TWINS: [&str; 2] = [
    ". . . G\n. . . .\n. . . .\nS . . W",
    "G . . P\n. . . .\n. . . .\nS . . W",
];

/// A pack of one cave, with the par and the solution that a pack would bring.
fn pack_of(rules: &str, rows: &str) -> String {
    let rows: Vec<&str> = rows.lines().collect();
    let board = format!("board: Wumpus(rules: {rules}, rows: {rows:?})");
    let text = |more: &str| format!("(version: 1, levels: [(title: \"Cave\", {more}{board})])");
    let cave = level::<Wumpus>(&text(""));
    let verdict = cave.judge(Agent::Auto, &Budget::seconds(60));
    let plan = verdict.plan().unwrap();
    let words = cave.write_plan(&cave.start(), plan);
    text(&format!("par: {}, solutions: [{words:?}], ", plan.len()))
}

impl Harness {
    fn cave(&mut self) -> (Entity, Expedition) {
        let mut levels = self
            .world()
            .query_filtered::<(Entity, &Timeline<Wumpus>), With<Played>>();
        let (level, timeline) = levels.single(self.world()).unwrap();
        (level, timeline.state().clone())
    }

    /// Hands over, and pauses at the first decision before any move of it.
    fn see_first_decision(&mut self) {
        self.press("Space Enter");
        self.see("It has decided");
        let level = self.cave().0;
        self.world().write_message(Steer(level, Order::Seek(0)));
        assert!(self.falls_asleep());
    }

    fn step_to(&mut self, text: &str) {
        for _ in 0..60 {
            if self.find(text).is_some() {
                return;
            }
            self.press(".");
            assert!(self.falls_asleep());
        }
        self.see(text);
    }
}

fn assert_alike(games: &mut [Harness; 2]) {
    for tab in ["Inspect", "Your work", "Agent"] {
        let [one, other] = games.each_mut().map(|game| {
            // The tab, and not the field of the same name under it.
            let at = game.texts.iter().find(|shown| shown.0 == tab).unwrap().1;
            game.click_at(at);
            assert!(game.falls_asleep());
            let mut sketches = game.world().query_filtered::<&Sketch, With<Played>>();
            let sketch = sketches.single(game.world()).unwrap();
            let board = (sketch.figures.clone(), sketch.labels.clone());
            assert!(!board.0.is_empty());
            (game.texts.clone(), board, game.drawings())
        });
        assert_eq!(one.0, other.0, "the text, on {tab}");
        assert!(one.1 == other.1, "the board, on {tab}");
        assert!(one.2 == other.2, "the panels and the timeline, on {tab}");
    }
}

/// Presses each key in both caves, and compares the screens until the percepts differ. Returns how
/// many keys that took.
fn compare(rules: &str, twins: [&str; 2], agent: Option<Agent>, keys: &str) -> usize {
    let homes = twins.map(|_| tempfile::tempdir().unwrap());
    let mut games = [0, 1].map(|index| {
        let mut game = Harness::playing(homes[index].path(), &pack_of(rules, twins[index]), None);
        if rules == "classic" {
            game.click("Understood");
        }
        if let Some(agent) = agent {
            let level = game.cave().0;
            let choice = Choice::of::<Wumpus>(agent);
            game.world()
                .write_message(Steer(level, Order::Choose(choice.into())));
            game.frames(2);
            game.see_first_decision();
        }
        game
    });
    for (count, key) in (1..200).zip(keys.split(' ').cycle()) {
        assert_alike(&mut games);
        let [one, other] = games.each_mut().map(|game| {
            game.press(key);
            assert!(game.falls_asleep());
            game.cave().1
        });
        if one != other {
            return count;
        }
    }
    panic!("the caves were never told apart");
}

#[test]
fn caves_that_have_felt_the_same_look_the_same_by_hand() {
    assert_eq!(compare("robot", SAFE_TWINS, None, "Right Left Up Up"), 4);
    let keys = "f Right Up Up";
    assert_eq!(compare("classic", CLASSIC_TWINS, None, keys), 4);
}

#[test]
fn caves_that_have_felt_the_same_look_the_same_under_the_cautious_agent() {
    for agent in [Agent::Auto, Agent::Cautious] {
        assert!(compare("robot", SAFE_TWINS, Some(agent), ".") > 6);
    }
}

#[test]
fn caves_that_have_felt_the_same_look_the_same_up_to_the_gamblers_fatal_step() {
    assert!(compare("classic", CLASSIC_TWINS, Some(Agent::Gambler), ".") > 8);
    assert!(compare("robot", ROBOT_TWINS, Some(Agent::Gambler), ".") > 15);
}

#[test]
fn an_agent_that_decides_as_it_goes_makes_the_moves_of_its_whole_plan() {
    for (rules, rows) in [("classic", CLASSIC_TWINS[1]), ("robot", ROBOT_TWINS[1])] {
        let home = tempfile::tempdir().unwrap();
        let text = pack_of(rules, rows);
        let mut game = Harness::playing(home.path(), &text, Some(Agent::Gambler));
        game.see("Solved!");
        let mut timelines = game
            .world()
            .query_filtered::<&Timeline<Wumpus>, With<Played>>();
        let mut attempt = (**timelines.single(game.world()).unwrap()).clone();
        let whole = solve(&*level::<Wumpus>(&text), Agent::Gambler).plan;
        assert_eq!(attempt.actions(), whole);
        // Back at the start, the plan line again stops at the first thing that it will learn from.
        attempt.seek(0);
        assert_eq!(attempt.places_ahead().count(), 2);
    }
}

#[test]
fn a_gamble_is_explained_by_its_risk_and_what_going_home_is_worth() {
    let home = tempfile::tempdir().unwrap();
    let text = pack_of("robot", ROBOT_TWINS[0]);
    let mut game = Harness::playing(home.path(), &text, Some(Agent::Gambler));
    game.see("It has decided");
    game.press("Home");
    game.see("proved safe");
    game.step_to("% hit");
    game.step_to("yet the best choice");
    game.see("against +0.0 for going home");
    game.see("Go home");
    game.step_to("The cave claims another");
    game.see("Its last decision");
}

#[test]
fn a_race_warns_once_and_compares_knowledge_risk_and_score() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::playing(home.path(), &pack_of("classic", CLASSIC_TWINS[1]), None);
    game.click("Understood");
    game.press("v");
    game.see("A race spoils this cave");
    game.press("Enter");
    game.see("retreated alive");
    // The cautious explorer is home, and its lane does not give the cave away yet.
    game.press("Space");
    let mut lanes = game
        .world()
        .query_filtered::<&Timeline<Wumpus>, Without<Played>>();
    assert!(lanes.iter(game.world()).all(|lane| lane.ending().is_none()));
    game.press("End");
    game.see("out with the gold");
    for cell in ["Proved safe", "Risks taken", "missed", "kept", "-1", "965"] {
        assert!(
            game.texts.iter().any(|shown| shown.0 == cell),
            "{cell}: {:?}",
            game.texts
        );
    }
    for word in ["gave up", "Nodes", "nodes"] {
        assert_eq!(game.find(word), None);
    }
    game.press("Escape v");
    game.see("Risks taken");
}

#[test]
fn a_retreat_is_called_a_retreat() {
    let home = tempfile::tempdir().unwrap();
    let text = pack_of("robot", ROBOT_TWINS[1]);
    let mut game = Harness::playing(home.path(), &text, Some(Agent::Cautious));
    game.see("Out alive");
    game.see("Go home: no square that is left is proved safe");
    for tab in ["Inspect", "Your work"] {
        for word in ["gave up", "gives up", "· lost"] {
            assert_eq!(game.find(word), None);
        }
        game.click(tab);
    }
    game.see("This line · retreated");
}
