//! A program's plan is believed only once it has been played by the rules.

use super::errors::{ProgramError, quoted};
use super::messages::{Request, Word};
use crate::search::{Cost, Meter, Observer};
use crate::worlds::{Outcome, PlanError, Puzzle};

/// Plays the plan in a program's last line, and puts it in `winning` if it wins.
pub fn judge<W: Puzzle>(
    world: &W,
    from: &W::State,
    line: &[u8],
    meter: &Meter,
    observer: &mut impl Observer,
    winning: &mut Vec<W::Action>,
) -> Result<Outcome, ProgramError> {
    let Request::Plan(Some(words)) = Request::read(line)? else {
        return Ok(Outcome::NoPlan);
    };
    let mut plan: Vec<W::Action> = Vec::new();
    let mut state: W::State = from.clone();
    for (number, Word(word)) in (1..).zip(words) {
        meter.check()?;
        let Ok(&[action]) = W::read_plan(&word).as_deref() else {
            return Err(ProgramError::UnknownMove {
                number,
                word: quoted(word.as_bytes()),
                line: quoted(line),
            });
        };
        state = world.apply(&state, action).map_err(|cause| {
            let text: String = world.write_plan(&state, &[action]);
            ProgramError::PlanFails {
                cause: PlanError::MoveFails {
                    number,
                    text,
                    cause,
                },
                line: quoted(line),
            }
        })?;
        plan.push(action);
    }
    if !world.is_goal(&state) {
        return Err(ProgramError::PlanFallsShort { line: quoted(line) });
    }
    let cost: usize = world.spent_on(from, &plan);
    observer.reached_goal(cost.try_into().unwrap_or(Cost::MAX));
    *winning = plan;
    Ok(Outcome::Solved)
}
