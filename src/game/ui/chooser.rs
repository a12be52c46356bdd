//! Choosing an agent and its heuristic: a built-in one, or one of the user's own.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Ui};

use super::widgets::{field, switch};
use crate::game::roster::{AskForProgram, Roster};
use crate::game::session::unaided::Unaided;
use crate::own::{Entrant, Program, Script};
use crate::worlds::{Choice, Puzzle, Wumpus};

/// Room for every built-in agent and a few more, before the list scrolls.
const LIST_HEIGHT: f32 = 400.0;
const LINE_HEIGHT: f32 = 24.0;

/// A line of a list, and what choosing it would come to.
type Offer = (String, Entrant);

/// The lists of agents and heuristics.
#[derive(SystemParam)]
pub struct Chooser<'w, 's> {
    unaided: Query<'w, 's, (), With<Unaided>>,
    roster: Roster<'w>,
    requests: MessageWriter<'w, AskForProgram>,
}

impl Chooser<'_, '_> {
    /// Whether the level admits only what the user wrote.
    pub fn is_unaided(&self, level: Entity) -> bool {
        self.unaided.contains(level)
    }

    /// Returns the level's new choice, if it was changed.
    pub fn show<W: Puzzle>(
        &mut self,
        ui: &mut Ui,
        level: Entity,
        world: &W,
        present: &Entrant,
    ) -> Option<Entrant> {
        let mut picked: Option<Entrant> = None;
        let mut agents: Vec<Offer> = built_in_agents(world, present);
        let mut heuristics: Vec<Offer> = built_in_heuristics::<W>(present);
        if self.is_unaided(level) {
            agents = self.with_own_heuristic::<W>(agents);
            heuristics.retain(|(_, entrant)| entrant.is_own());
        }
        let is_barred: bool = self.is_unaided(level) && !present.is_own();
        let title: String = if is_barred {
            "Choose your own".to_owned()
        } else {
            present.agent_title()
        };
        list(ui, level, "Agent", &title, |ui| {
            offer(ui, agents, present, &mut picked);
            offer(ui, self.programs::<W>(present), present, &mut picked);
            if !W::IS_REVERSED {
                self.offer_to_add(ui, level);
            }
        });
        if is_barred {
            return picked;
        }
        if takes_heuristic::<W>(present) {
            list(ui, level, "Heuristic", present.heuristic_title(), |ui| {
                offer(ui, heuristics, present, &mut picked);
                offer(ui, self.scripts::<W>(present), present, &mut picked);
            });
        }
        let mut entrant: Entrant = picked.unwrap_or_else(|| present.clone());
        let mut choice: Choice = entrant.choice();
        // A program is served every move.
        if choice.can_switch_pruning::<W>() && entrant.program().is_none() {
            let tip: &str = "Leave out positions that are plainly lost";
            ui.push_id(("pruning", level), |ui| {
                switch(ui, &mut choice.prunes, "Prune dead ends").on_hover_text(tip)
            });
        } else if entrant != *present {
            choice.prunes = true;
        }
        entrant = entrant.with_choice(choice);
        (entrant != *present).then_some(entrant)
    }

    /// The list for a tournament, which may have no program. Returns the new choice, if it was changed.
    pub fn show_programs(
        &mut self,
        ui: &mut Ui,
        tournament: Entity,
        present: &Option<Program>,
    ) -> Option<Option<Program>> {
        let name = |it: &Option<Program>| it.as_ref().map_or("None".to_owned(), Program::name);
        let programs = self.roster.programs::<Wumpus>().into_iter().map(Some);
        let offers = std::iter::once(None)
            .chain(programs)
            .map(|it| (name(&it), it));
        let mut picked: Option<Option<Program>> = None;
        list(ui, tournament, "Yours", &name(present), |ui| {
            offer(ui, offers.collect(), present, &mut picked);
            self.offer_to_add(ui, tournament);
        });
        picked.filter(|picked| picked != present)
    }

    fn offer_to_add(&mut self, ui: &mut Ui, asker: Entity) {
        ui.separator();
        if ui.selectable_label(false, "Add an agent…").clicked() {
            self.requests.write(AskForProgram(asker));
            ui.close();
        }
    }

    /// Those of the agents that one of the user's scripts can guide, each with one.
    fn with_own_heuristic<W: Puzzle>(&self, mut agents: Vec<Offer>) -> Vec<Offer> {
        let scripts: &[Script] = self.roster.scripts::<W>();
        for (_, entrant) in &mut agents {
            if let (None, Some(script)) = (entrant.script(), scripts.first()) {
                *entrant = entrant.clone().with_script(script.clone());
            }
        }
        agents.retain(|(_, entrant)| entrant.is_own());
        agents
    }

    fn programs<W: Puzzle>(&self, present: &Entrant) -> Vec<Offer> {
        let programs = self.roster.programs::<W>().into_iter();
        programs
            .map(|program| (program.name(), present.clone().with_program(program)))
            .collect()
    }

    fn scripts<W: Puzzle>(&self, present: &Entrant) -> Vec<Offer> {
        let scripts = self.roster.scripts::<W>().iter();
        scripts
            .map(|it| {
                (
                    it.name().to_owned(),
                    present.clone().with_script(it.clone()),
                )
            })
            .collect()
    }
}

/// In a cave not even a program has one.
pub fn takes_heuristic<W: Puzzle>(entrant: &Entrant) -> bool {
    entrant.choice().agent.takes_heuristic() && !W::HEURISTICS.is_empty()
}

fn built_in_agents<W: Puzzle>(world: &W, present: &Entrant) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for agent in world.agents() {
        let mut choice: Choice = present.choice();
        choice.agent = agent;
        offers.push((
            agent.title().to_owned(),
            present.clone().with_choice(choice),
        ));
    }
    offers
}

fn built_in_heuristics<W: Puzzle>(present: &Entrant) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for &heuristic in W::HEURISTICS {
        let mut choice: Choice = present.choice();
        choice.heuristic = heuristic;
        offers.push((
            heuristic.title().to_owned(),
            present.clone().with_choice(choice),
        ));
    }
    offers
}

/// A named list that drops down. `owner` tells the lists on one screen apart.
fn list(ui: &mut Ui, owner: Entity, name: &str, chosen: &str, lines: impl FnOnce(&mut Ui)) {
    field(ui, name, |ui| {
        ComboBox::from_id_salt((name, owner))
            .width(ui.available_width())
            .height(LIST_HEIGHT)
            .truncate()
            .selected_text(chosen)
            .show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().button_padding.y = 2.0;
                ui.spacing_mut().interact_size.y = LINE_HEIGHT;
                lines(ui);
            });
    });
}

fn offer<T: PartialEq>(ui: &mut Ui, offers: Vec<(String, T)>, present: &T, picked: &mut Option<T>) {
    for (name, value) in offers {
        if ui.selectable_label(value == *present, name).clicked() {
            *picked = Some(value);
            ui.close();
        }
    }
}
