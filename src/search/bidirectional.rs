//! Two breadth-first searches, from the start and from the goal, that meet in the middle.

use super::nodes::{MANY_MOVES, NodeId, Nodes};
use super::{End, Meter, Moves, Observer, Order, Report, Reversible, Stop};

const SIDES: [End; 2] = [End::Start, End::Goal];

/// Finds a plan of fewest actions.
pub fn bidirectional<P: Reversible>(
    problem: &mut P,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<P::Action> {
    let found = search(problem, &mut meter, observer);
    meter.report(found)
}

fn search<P: Reversible, O: Observer>(
    problem: &mut P,
    meter: &mut Meter,
    observer: &mut O,
) -> Result<Option<Vec<P::Action>>, Stop> {
    let ends = [problem.start(), problem.goal()];
    if ends[0] == ends[1] {
        return Ok(Some(Vec::new()));
    }
    observer.began(Order::Layers, 0);
    let mut trees = [0, 1].map(|side| {
        observer.turned_to(SIDES[side]);
        Nodes::new(problem, observer, ends[side], 0.0)
    });
    let mut layers: [Vec<NodeId>; 2] = [vec![0], vec![0]];
    let mut moves: Moves<P> = Vec::new();
    let mut side: usize = 1;
    // Each turn finishes a whole layer, so the first meeting is on a shortest path.
    while layers.iter().all(|layer| !layer.is_empty()) {
        if layers[1 - side].len() <= layers[side].len() {
            side = 1 - side;
        }
        observer.turned_to(SIDES[side]);
        trees[side].bytes_beside = trees[1 - side].bytes();
        trees[side].nodes_beside = trees[1 - side].made();
        let layer = std::mem::take(&mut layers[side]);
        for (taken, &id) in layer.iter().enumerate() {
            let frontier = layers[0].len() + layers[1].len() + layer.len() - taken;
            trees[side].visit(problem, observer, meter, id, frontier)?;
            moves.clear();
            match side {
                0 => problem.successors(trees[0][id].state, &mut moves),
                _ => problem.predecessors(trees[1][id].state, &mut moves),
            }
            meter.charge(moves.len() / MANY_MOVES + problem.extra_work());
            for &(action, state, cost) in &moves {
                if trees[side].find(problem, state).is_some() {
                    continue;
                }
                let Some(child) =
                    trees[side].add(problem, observer, id, (action, state, cost), Ok(0.0))
                else {
                    continue;
                };
                if let Some(met) = trees[1 - side].find(problem, state) {
                    let (forward, backward) = if side == 0 {
                        (child, met)
                    } else {
                        (met, child)
                    };
                    meter.hold(trees[side].held());
                    observer.reached_goal(trees[0][forward].g + trees[1][backward].g);
                    let mut plan = trees[0].plan(forward);
                    plan.extend(trees[1].plan(backward).into_iter().rev());
                    return Ok(Some(plan));
                }
                layers[side].push(child);
            }
        }
    }
    Ok(None)
}
