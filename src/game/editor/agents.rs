//! Choosing the agents that a level is meant to show. Only built-in ones are offered, because no
//! pack may name a program or a script.

use bevy_egui::egui::{Button, Frame, Response, Sides, Ui, vec2};

use crate::game::ui::theme::DANGER;
use crate::game::ui::widgets::{button, choose, icon, quiet, strong, switch, symbol_and_text};
use crate::library::Entry;
use crate::play::LANES;
use crate::worlds::{Agent, Choice, Heuristic, Level, Puzzle, with_world};

const ROW_HEIGHT: f32 = 26.0;

/// Returns the level's new agents, if they were changed.
pub fn show(ui: &mut Ui, entry: &Entry) -> Option<Vec<Choice>> {
    let level: &Level = entry.level.as_ref().ok()?;
    let agents: Vec<Choice> = with_world!(level, world => list(ui, &**world, &entry.agents));
    (agents != entry.agents).then_some(agents)
}

/// What a lane's buttons ask for.
#[derive(Clone, Copy)]
enum Order {
    SwapWith(usize),
    Remove,
}

fn list<W: Puzzle>(ui: &mut Ui, world: &W, present: &[Choice]) -> Vec<Choice> {
    let offered: Vec<Agent> = world.agents();
    let suitable: usize = present.iter().filter(|it| it.suits(world)).count();
    let is_added: bool = title_row(ui, present.len() < *LANES.end());
    ui.label(quiet(summary(suitable)));
    let mut agents: Vec<Choice> = present.to_vec();
    let mut asked: Option<(usize, Order)> = None;
    for (index, choice) in agents.iter_mut().enumerate() {
        let lane = |ui: &mut Ui| {
            if let Some(order) = heading(ui, index, present.len()) {
                asked = Some((index, order));
            }
            *choice = controls::<W>(ui, &offered, *choice);
            if let Some(why) = unsuitability::<W>(&offered, *choice) {
                symbol_and_text(ui, icon::WARNING, &why, DANGER);
            }
        };
        ui.push_id(("agent", index), |ui| {
            Frame::group(ui.style()).show(ui, lane)
        });
    }
    match asked {
        Some((index, Order::SwapWith(other))) => agents.swap(index, other),
        Some((index, Order::Remove)) => _ = agents.remove(index),
        None => {}
    }
    if is_added {
        agents.extend(unused(&offered, present).map(Choice::of::<W>));
    }
    agents
}

/// Returns whether an agent is to be added. The button is above the lanes, so that it stays put.
fn title_row(ui: &mut Ui, has_room: bool) -> bool {
    let title = |ui: &mut Ui| ui.label(strong("Agents and race", 15.0));
    let add = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = vec2(9.0, 2.0);
        let add: Button = button("", "Add an agent").min_size(vec2(0.0, ROW_HEIGHT));
        let full: String = format!("A race has at most {} lanes", LANES.end());
        ui.add_enabled(has_room, add)
            .on_disabled_hover_text(full)
            .clicked()
    };
    Sides::new().height(ROW_HEIGHT).show(ui, title, add).1
}

fn summary(suitable: usize) -> String {
    match suitable {
        0 => "The level opens with the player's last agent, and races the usual ones.".to_owned(),
        1 => "The level opens with the one that suits it. A race of its own needs two.".to_owned(),
        _ if LANES.contains(&suitable) => {
            "The level opens with the first, and races them all.".to_owned()
        }
        _ => format!("Only the first {} of these race.", LANES.end()),
    }
}

/// An agent that has no lane yet, if there is one. `auto` shows no one way of searching.
fn unused(offered: &[Agent], present: &[Choice]) -> Option<Agent> {
    let is_used = |agent: Agent| present.iter().any(|choice| choice.agent == agent);
    let agents = offered.iter().copied();
    agents.min_by_key(|&agent| (agent == Agent::Auto, is_used(agent)))
}

fn heading(ui: &mut Ui, index: usize, count: usize) -> Option<Order> {
    let earlier: Option<Order> = index.checked_sub(1).map(Order::SwapWith);
    let later: Option<Order> = (index + 1 < count).then_some(Order::SwapWith(index + 1));
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        let mut asked: Option<Order> = None;
        for (symbol, tip, order) in [
            (icon::MINUS_CIRCLE, "Remove this agent", Some(Order::Remove)),
            (icon::ARROW_FAT_DOWN, "Move it down", later),
            (icon::ARROW_FAT_UP, "Move it up", earlier),
        ] {
            let small: Button = button(symbol, "").min_size(vec2(0.0, ROW_HEIGHT));
            let response: Response = ui.add_enabled(order.is_some(), small);
            if response.on_hover_text(tip).clicked() {
                asked = order;
            }
        }
        asked
    };
    let name = |ui: &mut Ui| ui.label(quiet(format!("Agent {}", index + 1)));
    Sides::new().height(ROW_HEIGHT).show(ui, name, buttons).1
}

fn controls<W: Puzzle>(ui: &mut Ui, offered: &[Agent], present: Choice) -> Choice {
    let mut choice: Choice = present;
    let title = |agent: Agent| agent.title().to_owned();
    let is_new_agent: bool = choose(ui, "agent", &mut choice.agent, offered, title);
    let takes_heuristic: bool = choice.agent.takes_heuristic() && !W::HEURISTICS.is_empty();
    // A heuristic that is not shown still has to be one of this world's, so a wrong one is shown.
    if takes_heuristic || has_foreign_heuristic::<W>(choice) {
        let title = |heuristic: Heuristic| heuristic.title().to_owned();
        choose(ui, "heuristic", &mut choice.heuristic, W::HEURISTICS, title);
    }
    if is_new_agent && !takes_heuristic {
        choice.heuristic = Choice::of::<W>(choice.agent).heuristic;
    }
    if choice.can_switch_pruning::<W>() {
        switch(ui, &mut choice.prunes, "Prune dead ends");
    } else if choice != present {
        choice.prunes = true;
    }
    choice
}

fn has_foreign_heuristic<W: Puzzle>(choice: Choice) -> bool {
    !W::HEURISTICS.is_empty() && !W::HEURISTICS.contains(&choice.heuristic)
}

fn unsuitability<W: Puzzle>(offered: &[Agent], choice: Choice) -> Option<String> {
    let name: &str = if !offered.contains(&choice.agent) {
        choice.agent.title()
    } else if has_foreign_heuristic::<W>(choice) {
        choice.heuristic.title()
    } else {
        return None;
    };
    Some(format!(
        "{name} does not suit the level as it is now. It is kept, but will not run."
    ))
}
