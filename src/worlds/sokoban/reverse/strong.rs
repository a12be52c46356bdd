//! The `auto` agent in reverse: the strong solver goes from the level's start to the present boxes,
//! and its plan is undone.
//!
//! That solver may leave the keeper on the wrong side of the boxes. It is then asked again about
//! positions a few pulls on, first those in which he can reach the most floor, since where he can
//! reach all of it there is no wrong side.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::plans::{Retreat, Stage};
use super::pulls::{self, Pulls};
use super::{BackStep, Pulling};
use crate::search::{Budget, Meter, Moves, Observer, Priority, Problem, Report, Unobserved};
use crate::worlds::grid::{Dir, Grid};
use crate::worlds::sokoban::maze::{Maze, Push, Square};
use crate::worlds::sokoban::{Position, Sokoban, Tile};
use crate::worlds::{Agent, AgentReport, Choice, Outcome, Puzzle};

const MOST_QUESTIONS: usize = 200;
/// Of the time, for the strong solver in all, and for each question after the first.
const STRONG_SHARE: f32 = 0.85;
const LATER_SHARE: f32 = 0.15;

/// What the strong solver's answers came to.
enum Conclusion {
    Solved(Vec<BackStep>),
    Unsolvable,
    Open,
}

pub fn solve(
    level: &Sokoban,
    retreat: &Retreat,
    mut meter: Meter,
    observer: &mut impl Observer,
) -> Report<BackStep> {
    match question(level, retreat, &mut meter) {
        Conclusion::Solved(steps) => meter.report(Ok(Some(steps))),
        Conclusion::Unsolvable => meter.report(Ok(None)),
        Conclusion::Open => pulls::solve(retreat, Priority::Weighted(5.0), meter, observer),
    }
}

fn question(level: &Sokoban, retreat: &Retreat, meter: &mut Meter) -> Conclusion {
    let mut problem: Pulls = Pulls::new(retreat, meter.clone());
    let start: Stage = problem.start();
    let mut met: Vec<(Stage, Vec<Push>)> = vec![(start, Vec::new())];
    let mut seen: FxHashSet<Stage> = FxHashSet::from_iter([start]);
    // By the size of the keeper's region, and then the earliest met.
    let mut waiting: BinaryHeap<(usize, Reverse<usize>)> = BinaryHeap::from([(0, Reverse(0))]);
    for _ in 0..MOST_QUESTIONS {
        // An expansion that the budget cut short has left positions out, so it proves nothing.
        if meter.check().is_err() {
            break;
        }
        let Some((_, Reverse(index))) = waiting.pop() else {
            return Conclusion::Unsolvable;
        };
        let (stage, way) = met[index].clone();
        let Some(budget) = allowance(meter, stage, index == 0) else {
            break;
        };
        let part: Sokoban = up_to(level, retreat, problem.boxes(stage));
        let choice: Choice = Choice::of::<Sokoban>(Agent::Auto);
        let answer: AgentReport<Dir> = part.solve(&part.start(), choice, &budget, &mut Unobserved);
        meter.expanded += answer.expanded;
        meter.peak_frontier = meter.peak_frontier.max(answer.peak_frontier);
        meter.hold(answer.peak_held);
        match answer.status {
            Outcome::Unsolvable => continue,
            // No pulls are left to make, but he may be shut off from his start.
            Outcome::Solved if answer.plan.is_empty() && !problem.is_goal(stage) => {}
            Outcome::Solved => {
                let rest: Option<Vec<Push>> = retreat.pulls_undoing(&answer.plan);
                let pulls: Option<Vec<Push>> = rest.map(|rest| [&way[..], &rest].concat());
                if let Some(steps) = pulls.and_then(|pulls| retreat.steps_for(&pulls)) {
                    return Conclusion::Solved(steps);
                }
            }
            _ if index == 0 => break,
            _ => {}
        }
        let mut moves: Moves<Pulls> = Vec::new();
        problem.successors(stage, &mut moves);
        for (pull, child, _) in moves {
            let is_new: bool = seen.insert(child);
            if is_new && problem.dead_end(child).is_none() {
                waiting.push((problem.region(child).len(), Reverse(met.len())));
                met.push((child, [&way[..], &[pull]].concat()));
            }
        }
    }
    Conclusion::Open
}

/// The budget for one question, while there is time for any.
fn allowance(meter: &Meter, stage: Stage, is_first: bool) -> Option<Budget> {
    let mut budget: Budget = meter.budget.clone();
    // Before the first pull any solution will do, so no time need be kept back.
    if !stage.can_climb {
        let share = |share: f32| budget.time.mul_f32(share);
        let left: Duration = share(STRONG_SHARE).checked_sub(meter.elapsed())?;
        budget.time = if is_first {
            left
        } else {
            left.min(share(LATER_SHARE))
        };
    }
    Some(budget)
}

/// The level with its goals under these boxes, and nothing but wall where the keeper cannot go.
fn up_to(level: &Sokoban, retreat: &Retreat, boxes: &[Square]) -> Sokoban {
    let tile = |cell| {
        let Some(square) = retreat.maze.square(cell) else {
            return Tile::Wall;
        };
        let is_goal: bool = boxes.binary_search(&square).is_ok();
        match (level.grid[cell], is_goal) {
            (tile, true) if tile.has_box() => Tile::BoxOnGoal,
            (tile, false) if tile.has_box() => Tile::Box,
            (tile, true) if tile.has_keeper() => Tile::KeeperOnGoal,
            (tile, false) if tile.has_keeper() => Tile::Keeper,
            (_, true) => Tile::Goal,
            (_, false) => Tile::Floor,
        }
    };
    Sokoban::new(Grid::from_fn(level.grid.width(), level.grid.height(), tile))
}

/// Another way to win, from improving the plan forward, unless that changes the keeper's side.
pub fn improve(
    world: &Pulling,
    from: &Position,
    plan: &[BackStep],
    budget: &Budget,
) -> Option<Vec<BackStep>> {
    let maze: Maze = world.maze();
    let retreat: Retreat = Retreat::new(world, &maze, from)?;
    let part: Sokoban = up_to(&world.forward, &retreat, &retreat.start.boxes);
    let better: Vec<Dir> = part.improve(&part.start(), retreat.forward_plan(plan)?, budget);
    let steps: Vec<BackStep> = retreat.steps_for(&retreat.pulls_undoing(&better)?)?;
    let end: Position = world.replay(from, &steps).ok()?;
    world.ending(&end).map(|_| steps)
}
