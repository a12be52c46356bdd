//! Plays the cave to a program that explores it. It is sent percepts, and nothing else.

use super::errors::{ProgramError, quoted};
use super::messages::{CaveOpening, Deed, Felt, PROTOCOL};
use super::process::Process;
use crate::search::{Meter, Stop};
use crate::worlds::wumpus::{Action, Expedition, Percept};
use crate::worlds::{Ending, Outcome, Puzzle, WorldKind, Wumpus};

const MOST_ACTIONS: usize = 10_000;

/// Plays from the start. `actions` has what was done, however the game ends.
pub fn explore(
    cave: &Wumpus,
    process: &mut Process,
    meter: &Meter,
    actions: &mut Vec<Action>,
) -> Result<Outcome, ProgramError> {
    let opening: CaveOpening = CaveOpening {
        protocol: PROTOCOL,
        world: WorldKind::Wumpus,
        rules: cave.rules,
        size: cave.grid.height(),
    };
    process.send(&opening, meter)?;
    let mut state: Expedition = cave.start();
    while actions.len() < MOST_ACTIONS {
        let percepts: Vec<&str> = state.percepts.iter().map(Percept::word).collect();
        process.send(&Felt { percepts }, meter)?;
        let action: Action = action_in(process.receive(meter)?)?;
        state = cave
            .apply(&state, action)
            .expect("every action is legal until the game ends");
        actions.push(action);
        match state.ending {
            Some(Ending::Won) => return Ok(Outcome::Solved),
            Some(Ending::Died) => return Ok(Outcome::Died),
            Some(Ending::Left) => return Ok(Outcome::Retreated),
            None => {}
        }
    }
    Ok(Outcome::GaveUp(Stop::Actions))
}

fn action_in(line: &[u8]) -> Result<Action, ProgramError> {
    match Wumpus::read_plan(&Deed::read(line)?.action).as_deref() {
        Ok(&[action]) => Ok(action),
        _ => Err(ProgramError::UnknownAction { line: quoted(line) }),
    }
}
