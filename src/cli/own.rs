//! The arguments that name users' own programs and scripts.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::own::{Entrant, ErrorLog, Program, Script};
use crate::text::{ReadError, one_line};
use crate::worlds::{Agent, AgentReport, Choice, ChoiceError, Puzzle};

/// Only `compare` and a race have room for more than one of each.
#[derive(clap::Args)]
pub struct OwnFiles {
    /// An agent of your own. It runs with your rights
    #[arg(long = "program", id = "program", value_name = "PATH")]
    programs: Vec<PathBuf>,
    /// A heuristic of your own, for the program or else for astar
    #[arg(long = "script", id = "script", value_name = "PATH.rhai")]
    scripts: Vec<PathBuf>,
}

/// What a script is called.
#[derive(Clone, Copy)]
pub enum Naming {
    /// As it was given, which tells `ann/h.rhai` from `bob/h.rhai`.
    Path,
    /// Without its folder or its extension, for a picture or the window.
    Short,
}

impl OwnFiles {
    pub fn is_given(&self) -> bool {
        !self.programs.is_empty() || !self.scripts.is_empty()
    }

    /// A file that is not there is refused now, before any search.
    pub fn open(&self, naming: Naming) -> Result<Own, Failure> {
        let mut own: Own = Own::default();
        for path in &self.programs {
            if is_script(path) {
                return Err(Failure::ScriptAsProgram(path.clone()));
            }
            own.programs.push(open_program(path, ErrorLog::echoed())?);
        }
        for path in &self.scripts {
            own.scripts.push(open_script(path, naming)?);
        }
        Ok(own)
    }
}

pub fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("rhai"))
}

pub fn open_program(path: &Path, errors: ErrorLog) -> Result<Program, Failure> {
    match path.metadata() {
        Ok(_) => Ok(Program::new(path, errors)),
        Err(cause) => Err(unreadable(path, format!("cannot read it: {cause}"))),
    }
}

pub fn open_script(path: &Path, naming: Naming) -> Result<Script, Failure> {
    let script: Script = Script::read(path).map_err(|error| unreadable(path, error.cause))?;
    Ok(match naming {
        Naming::Path => Script::new(&one_line(&path.to_string_lossy()), script.source()),
        Naming::Short => script,
    })
}

fn unreadable(path: &Path, cause: String) -> Failure {
    Failure::UnreadableInput {
        file: path.to_owned(),
        cause: ReadError::new(cause),
    }
}

/// The programs and scripts that a command was given.
#[derive(Default)]
pub struct Own {
    programs: Vec<Program>,
    scripts: Vec<Script>,
}

impl Own {
    /// Must come before any search, except in the window, which answers signals itself.
    pub fn end_on_signal(&self) -> Result<(), Failure> {
        if self.has_program() {
            super::signals::end_programs_on_signal()?;
        }
        Ok(())
    }

    pub fn has_program(&self) -> bool {
        !self.programs.is_empty()
    }

    pub fn has_script(&self) -> bool {
        !self.scripts.is_empty()
    }

    /// The agent of a command that runs just one. `named` is that of `--agent`.
    pub fn agent(&self, named: Option<Agent>) -> Result<Agent, Failure> {
        if self.programs.len() > 1 || self.scripts.len() > 1 {
            return Err(Failure::SeveralOwn);
        }
        match named {
            Some(_) if self.has_program() => Err(Failure::TwoAgents),
            Some(agent) if self.has_script() && !agent.takes_heuristic() => {
                Err(Failure::TakesNoScript(agent))
            }
            Some(agent) => Ok(agent),
            None if self.has_program() => Ok(Agent::Program),
            None if self.has_script() => Ok(Agent::Astar),
            None => Ok(Agent::Auto),
        }
    }

    /// A script has no use in a world without heuristics.
    pub fn check<W: Puzzle>(&self) -> Result<(), ChoiceError> {
        if self.has_script() && W::HEURISTICS.is_empty() {
            return Err(ChoiceError::NoHeuristics(W::KIND));
        }
        Ok(())
    }

    /// The choice, with the program and the script in their places.
    pub fn entrant(&self, choice: Choice) -> Entrant {
        let mut entrant: Entrant = choice.into();
        if let Some(program) = self.programs.first() {
            entrant = entrant.with_program(program.clone());
        }
        if let Some(script) = self.scripts.first() {
            entrant = entrant.with_script(script.clone());
        }
        entrant
    }

    /// A* with each script, and then each program: with each script, if there are any.
    /// `tuned` gives an agent its heuristic and its pruning.
    pub fn entrants<W: Puzzle>(
        &self,
        tuned: impl Fn(Agent) -> Result<Choice, ChoiceError>,
    ) -> Result<Vec<Entrant>, ChoiceError> {
        self.check::<W>()?;
        let mut entrants: Vec<Entrant> = Vec::new();
        for script in &self.scripts {
            entrants.push(Entrant::from(tuned(Agent::Astar)?).with_script(script.clone()));
        }
        for program in &self.programs {
            let alone: Entrant =
                Entrant::from(tuned(Agent::Program)?).with_program(program.clone());
            let guided = |script: &Script| alone.clone().with_script(script.clone());
            entrants.extend(self.scripts.iter().map(guided));
            if self.scripts.is_empty() {
                entrants.push(alone);
            }
        }
        Ok(entrants)
    }
}

/// As a record or a message names it: a program goes by its path.
pub fn agent_name(entrant: &Entrant) -> String {
    match entrant.program() {
        Some(program) => one_line(&program.path().to_string_lossy()),
        None => entrant.choice().agent.to_string(),
    }
}

/// The status, with the fault if there is one.
pub fn outcome_in_words<A>(report: &AgentReport<A>) -> String {
    match &report.fault {
        Some(fault) => format!("{}: {fault}", report.status.word()),
        None => report.status.word().to_owned(),
    }
}
