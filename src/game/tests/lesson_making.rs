//! Choosing a level's agents and race in the editor.

use egui_phosphor::fill as icon;

use super::*;
use crate::game::session::level::{ChosenAgent, Played};
use crate::library::{Entry, Pack, Store, bundled};
use crate::worlds::{Choice, Heuristic};

const ADD: &str = "Add an agent";

fn editing(entry: Entry) -> (Harness, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::Edit(Some((Pack::of(vec![entry]), 0))));
    game.click("Level");
    (game, home)
}

fn tower() -> Entry {
    crate::tests::pack(TOWER).entries.remove(0)
}

fn drafted(game: Harness, home: &Path) -> Vec<Choice> {
    drop(game);
    let store = Store::open(home.to_owned());
    store.shelves.drafts()[0].1.entries[0].agents.clone()
}

/// Opens a lane's first or second list, which are under its heading, and chooses from it.
fn choose(game: &mut Harness, lane: usize, list: usize, name: &str) {
    let heading = game.see(&format!("Agent {lane}"));
    let is_under = |at: &Pos2| at.y > heading.y + 15.0 && (at.x - heading.x).abs() < 90.0;
    let mut under: Vec<Pos2> = game.texts.iter().map(|it| it.1).filter(is_under).collect();
    under.sort_by(|one, other| one.y.total_cmp(&other.y));
    game.click_at(under[list]);
    game.click(name);
}

/// A choice as a race names it, without the heuristic of an agent that takes none.
fn title(choice: &Choice) -> String {
    choice.title_with(choice.agent.title(), choice.heuristic.title())
}

#[test]
fn every_bundled_lesson_can_be_given_its_agents() {
    let entries = bundled::packs().into_iter().flat_map(|it| it.1.entries);
    let lessons: Vec<Entry> = entries.filter(|entry| !entry.agents.is_empty()).collect();
    assert!(lessons.len() >= 12);
    for mut lesson in lessons {
        let wanted = std::mem::take(&mut lesson.agents);
        lesson.note.clear();
        let (mut game, home) = editing(lesson);
        for (lane, choice) in (1..).zip(&wanted) {
            game.click(ADD);
            choose(&mut game, lane, 0, choice.agent.title());
            if choice.agent.takes_heuristic() {
                choose(&mut game, lane, 1, choice.heuristic.title());
            }
            if !choice.prunes {
                game.click("Prune dead ends");
            }
        }
        let made = drafted(game, home.path());
        assert!(
            made.iter().map(title).eq(wanted.iter().map(title)),
            "{made:?} for {wanted:?}"
        );
    }
}

#[test]
fn the_playtest_opens_with_the_first_and_races_them_and_each_change_is_one_step() {
    let (mut game, home) = editing(tower());
    for _ in 0..5 {
        game.click(ADD);
    }
    assert!(game.find("Agent 4").is_some() && game.find("Agent 5").is_none());
    // Each button is the last lane's.
    game.click(icon::MINUS_CIRCLE);
    game.click(icon::MINUS_CIRCLE);
    game.click(icon::ARROW_FAT_UP);
    game.press("e");
    game.see("Playtest");
    let mut chosen = game.world().query_filtered::<&ChosenAgent, With<Played>>();
    assert_eq!(
        chosen.single(game.world()).unwrap().choice().agent,
        Agent::Dfs
    );
    game.press("v");
    game.see("Breadth-first");
    let place = |name| game.texts.iter().position(|it| it.0 == name).unwrap();
    assert!(place("Depth-first") < place("Breadth-first"));
    assert_eq!(game.find("Greedy"), None);
    game.press("Escape");
    game.press("e");
    game.press("z z");
    let agents: Vec<Agent> = drafted(game, home.path())
        .iter()
        .map(|it| it.agent)
        .collect();
    assert_eq!(agents, [Agent::Bfs, Agent::Dfs, Agent::Ucs]);
}

#[test]
fn an_agent_that_an_edit_makes_unsuitable_is_flagged_and_kept() {
    const FLAG: &str = "Bidirectional does not suit the level as it is now";
    let agents = vec![Choice::new(Agent::Bidirectional, Heuristic::Zero)];
    let (mut game, home) = editing(Entry {
        agents: agents.clone(),
        ..tower()
    });
    game.see("Bidirectional");
    assert_eq!(game.find(FLAG), None);
    game.click("Brambles");
    let square = game.spots(Art::Frame)[23];
    game.click_at(square);
    game.see(FLAG);
    game.press("e");
    game.see("Playtest");
    game.press("e");
    assert_eq!(drafted(game, home.path()), agents);
}
