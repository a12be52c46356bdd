//! The user's own programs and scripts, as a level offers them, and the choice that was made last.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::library::Preferences;
use super::scripts::Scripts;
use crate::library::{OwnChoice, Settings};
use crate::own::{Entrant, ErrorLog, Program, Script};
use crate::worlds::{Agent, Choice, Heuristic, Puzzle};

pub fn plugin(app: &mut App) {
    app.add_message::<AskForProgram>();
    app.add_message::<ProgramAdded>();
    app.add_message::<ProgramRemoved>();
}

/// "Add an agent…" was chosen in the list of this level, lane or tournament.
#[derive(Message)]
pub struct AskForProgram(pub Entity);

/// The answer to an [`AskForProgram`].
#[derive(Message)]
pub struct ProgramAdded {
    pub asker: Entity,
    pub program: Program,
}

/// Takes a program off the list. Its file stays.
#[derive(Message)]
pub struct ProgramRemoved(pub PathBuf);

/// What can be chosen beside the built-in agents and heuristics. Reverse play offers none of it.
#[derive(SystemParam)]
pub struct Roster<'w> {
    preferences: Res<'w, Preferences>,
    scripts: Res<'w, Scripts>,
}

impl Roster<'_> {
    pub fn programs<W: Puzzle>(&self) -> Vec<Program> {
        let paths = self.preferences.programs.iter().filter(|_| !W::IS_REVERSED);
        paths
            .map(|path| Program::new(path, ErrorLog::default()))
            .collect()
    }

    pub fn scripts<W: Puzzle>(&self) -> &[Script] {
        if W::IS_REVERSED {
            &[]
        } else {
            self.scripts.of(W::KIND)
        }
    }

    /// The last choice in this world, as far as it is still on offer.
    pub fn remembered<W: Puzzle>(&self, world: &W) -> Entrant {
        let name: String = W::KIND.to_string();
        let built_in: Option<&Choice> = self.preferences.agents.get(&name);
        let suitable: Option<Choice> = built_in.copied().filter(|choice| choice.suits(world));
        let mut entrant: Entrant = suitable.unwrap_or(Choice::of::<W>(Agent::Auto)).into();
        let Some(own) = self.preferences.own_choices.get(&name) else {
            return entrant;
        };
        let is_its_program = |it: &Program| own.program.as_deref() == Some(it.path());
        if let Some(program) = self.programs::<W>().into_iter().find(is_its_program) {
            entrant = entrant.with_program(program);
        }
        let is_its_script = |it: &&Script| own.script.as_deref() == Some(it.name());
        if let Some(script) = self.scripts::<W>().iter().find(is_its_script) {
            entrant = entrant.with_script(script.clone());
        }
        entrant
    }
}

/// A stored [`Choice`] cannot stand for a program or a script, so those are named beside it.
pub fn remember<W: Puzzle>(entrant: &Entrant, settings: &mut Settings) {
    let name: String = W::KIND.to_string();
    let usual: Choice = Choice::of::<W>(Agent::Auto);
    let mut built_in: Choice = entrant.choice();
    if built_in.agent == Agent::Program {
        built_in.agent = usual.agent;
    }
    if built_in.heuristic == Heuristic::Script {
        built_in.heuristic = usual.heuristic;
    }
    settings.agents.insert(name.clone(), built_in);
    let path = entrant.program().map(Program::path);
    let own: OwnChoice = OwnChoice {
        program: settings
            .programs
            .iter()
            .find(|it| Some(it.as_path()) == path)
            .cloned(),
        script: entrant.script().map(|script| script.name().to_owned()),
    };
    if own == OwnChoice::default() {
        settings.own_choices.remove(&name);
    } else {
        settings.own_choices.insert(name, own);
    }
}
