//! Levels by backward search: carve a room, put the boxes on their goals, and pull them away.
//!
//! The start is a position whose shortest solution has the most straight runs of pushes, since
//! turning a box or changing boxes is what takes thought. Being pulled there proves it solvable.

mod carving;
mod mask;
mod pulling;

use carving::Plot;
use mask::{Mask, Wide};
use pulling::{Pulls, Start};

use super::Sokoban;
use crate::search::Budget;
use crate::worlds::generating::{Aim, Extent, Generate, Offer};
use crate::worlds::{Difficulty, Random};

struct Parameters {
    span: u32,
    floor: u32,
    boxes: u32,
    rooms_tried: u32,
    least_runs: u32,
}

pub fn generate(random: &mut Random, difficulty: Difficulty, budget: &Budget) -> Option<Sokoban> {
    let parameters: Parameters = match difficulty {
        Difficulty::Easy => Parameters {
            span: 6,
            floor: 19,
            boxes: 2,
            rooms_tried: 3,
            least_runs: 5,
        },
        Difficulty::Medium => Parameters {
            span: 7,
            floor: 26,
            boxes: 3,
            rooms_tried: 12,
            least_runs: 9,
        },
        Difficulty::Hard => Parameters {
            span: 8,
            floor: 33,
            boxes: 4,
            rooms_tried: 30,
            least_runs: 15,
        },
    };
    let plot: Plot = Plot {
        width: parameters.span,
        height: parameters.span,
    };
    let pulls: Pulls = Pulls {
        boxes: parameters.boxes,
        most_runs: u32::MAX,
        most_positions: 12_000,
        widest_layer: usize::MAX,
    };
    while !budget.is_cancelled() {
        let tried = (0..parameters.rooms_tried)
            .filter_map(|_| pulls.pull_away(plot.carve(parameters.floor, random), random, budget));
        let best: Option<Start<u128>> = tried.max_by_key(|start| start.runs);
        if let Some(best) = best
            && best.runs >= parameters.least_runs
        {
            return Some(best.into_level(random));
        }
    }
    None
}

impl Generate for Sokoban {
    const OFFER: Offer = Offer {
        boxes: Some(1..=10),
        ..Offer::sized(Extent::Grid, 5..=Wide::SIDE as u32)
    };

    fn candidate(random: &mut Random, aim: &Aim, budget: &Budget) -> Option<Self> {
        let usual_boxes: u32 = (2 + aim.effort / 4).min(aim.wishes.room_for_boxes());
        let boxes: u32 = aim.wishes.boxes.unwrap_or(usual_boxes);
        // Few boxes need a larger room to make a level as hard.
        let growth: u32 = match boxes {
            1 => aim.effort * 4 / 5,
            2 => aim.effort / 2,
            _ => aim.effort / 5,
        };
        let side: i32 = (7 + boxes / 3 + growth) as i32;
        let (width, height): (i32, i32) = aim.size().unwrap_or((side, side));
        let plot: Plot = Plot {
            width: width as u32 - 2,
            height: height as u32 - 2,
        };
        if width.max(height) <= u128::SIDE {
            best_room::<u128>(plot, boxes, aim.effort, random, budget)
        } else {
            best_room::<Wide>(plot, boxes, aim.effort, random, budget)
        }
    }
}

fn best_room<M: Mask>(
    plot: Plot,
    boxes: u32,
    effort: u32,
    random: &mut Random,
    budget: &Budget,
) -> Option<Sokoban> {
    let area: u32 = plot.width * plot.height;
    let squares: u32 = (area * 9 / 20).max(3 * boxes + 3).min(area);
    let pulls: Pulls = Pulls {
        boxes,
        // Many boxes soon make a level that is too much for the solver.
        most_runs: boxes + effort * 32 / (boxes * boxes).max(16),
        most_positions: 30_000,
        widest_layer: (1600 / (boxes * boxes)).max(40) as usize,
    };
    let rooms: u32 = 1 + 2 * effort / boxes;
    let starts = (0..rooms).filter_map(|_| {
        let floor: M = plot.carve_to_walls(squares, random)?;
        pulls.pull_away(floor, random, budget)
    });
    // Soko-Boop has no mark for a keeper on a goal.
    let best: Start<M> = starts
        .filter(Start::has_keeper_off_goals)
        .max_by_key(|start| start.runs)?;
    Some(best.into_level(random))
}
