//! Serves a level to a program that searches it.

use super::errors::{ProgramError, quoted};
use super::messages::{Expansion, PROTOCOL, Request, SearchOpening, State, Successor};
use super::process::Process;
use super::tree::Tree;
use crate::own::script::{Estimator, Script, ScriptError};
use crate::search::{Cost, Meter, Observer};
use crate::worlds::{Facts, Space, StateId, WorldKind};

/// Answers the program's requests, and gives the line that holds its plan.
pub fn serve<A: Copy, O: Observer>(
    world: WorldKind,
    space: &mut dyn Space<A>,
    script: Option<&Script>,
    process: &mut Process,
    meter: &mut Meter,
    observer: &mut O,
) -> Result<Vec<u8>, ProgramError> {
    let level: Facts = space.level();
    let mut estimator: Option<Estimator> = script
        .map(|script| script.estimator(&level, &meter.budget))
        .transpose()?;
    let root: StateId = space.start();
    let h: f32 = estimate(space, root, &mut estimator)?;
    let mut tree: Tree<O> = Tree::new(space, observer, root, h);
    let opening: SearchOpening = SearchOpening {
        protocol: PROTOCOL,
        world,
        level,
        start: told(space, root, h),
    };
    process.send(&opening, meter)?;

    let mut moves: Vec<(A, StateId, Cost)> = Vec::new();
    let mut answer: Expansion = Expansion::default();
    loop {
        meter.hold(tree.made());
        let line: &[u8] = process.receive(meter)?;
        let Request::Expand(id) = Request::read(line)? else {
            return Ok(line.to_vec());
        };
        let parent: StateId = StateId::try_from(id)
            .ok()
            .filter(|&state| tree.estimate(state).is_some())
            .ok_or_else(|| ProgramError::UnknownState { line: quoted(line) })?;
        tree.expand(space, parent, meter)?;
        moves.clear();
        space.successors(parent, &mut moves);
        answer.successors.clear();
        for &(action, state, cost) in &moves {
            let h: f32 = match tree.estimate(state) {
                Some(known) => known,
                None => estimate(space, state, &mut estimator)?,
            };
            tree.reach(space, parent, (state, cost), h);
            answer.successors.push(Successor {
                action: space.spell(parent, action),
                cost,
                state: told(space, state, h),
            });
        }
        process.send(&answer, meter)?;
    }
}

fn told<A>(space: &dyn Space<A>, id: StateId, h: f32) -> State {
    State {
        id,
        goal: space.is_goal(id),
        h,
        view: space.view(id),
    }
}

/// Always finite, because JSON has no other numbers.
fn estimate<A>(
    space: &mut dyn Space<A>,
    state: StateId,
    estimator: &mut Option<Estimator>,
) -> Result<f32, ScriptError> {
    match estimator {
        Some(estimator) => estimator.estimate(space.view(state)),
        None => Ok(space.estimate(state).map_or(0.0, |h| h.min(f32::MAX))),
    }
}
