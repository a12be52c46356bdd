//! A plan in chapters, one for each trip of a box.
//!
//! A plan is tidied after it is found, so each purpose is read from the plan that is played.

use std::ops::Range;

use super::run::Run;
use crate::search::{End, Place};
use crate::worlds::Puzzle;
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::sokoban::{Position, Sokoban};

/// A plan's trips, and the numbers that they call the goals by.
pub struct Chapters {
    pub list: Vec<Chapter>,
    /// Goal 1 first.
    pub goals: Vec<Place>,
    /// The solver chose that order before it searched. Otherwise it is the order that came out.
    pub is_order_planned: bool,
}

/// The walk to a box, and its pushes until another box is pushed.
pub struct Chapter {
    /// Of the plan.
    pub moves: Range<usize>,
    /// Where the box stands, before its first push and after each.
    pub route: Vec<Place>,
    pub purpose: Purpose,
    /// The concern of the advisor that proposed this very trip, if one did.
    pub concern: Option<&'static str>,
}

/// What a trip achieves. Of those that hold, it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The box stays on the goal with this number for good.
    Packs(usize),
    /// It leaves a doorway or a corridor for open floor.
    ClearsDoorway,
    /// The keeper can reach this many more squares.
    OpensFloor(usize),
    /// The next box passes over the square that it left.
    MakesWay,
    /// It stops on a square where the packing order parks a box.
    ParksAsPlanned,
    /// It will be moved again.
    Parks,
}

/// A chapter, before its purpose is known.
struct Trip {
    piece: usize,
    moves: Range<usize>,
    route: Vec<Place>,
    before: Position,
    after: Position,
}

impl Purpose {
    pub fn in_words(self) -> String {
        match self {
            Purpose::Packs(goal) => format!("packs goal {goal}"),
            Purpose::ClearsDoorway => "clears a doorway".to_owned(),
            Purpose::OpensFloor(squares) => format!("opens up {squares} squares"),
            Purpose::MakesWay => "makes way for the next box".to_owned(),
            Purpose::ParksAsPlanned => "parks, as planned".to_owned(),
            Purpose::Parks => "parks".to_owned(),
        }
    }
}

impl Chapters {
    /// `plan` wins from `from`, and `run` found it or the plan that it was tidied from.
    pub fn of(level: &Sokoban, from: &Position, plan: &[Dir], run: &Run) -> Self {
        let trips: Vec<Trip> = trips(level, from, plan);
        let mut last_trips: Vec<Option<usize>> = vec![None; from.boxes.len()];
        for (index, trip) in trips.iter().enumerate() {
            last_trips[trip.piece] = Some(index);
        }
        let is_last = |index: usize| last_trips[trips[index].piece] == Some(index);
        let is_order_planned: bool = run.from == End::Start && !run.order.is_empty();
        let goals: Vec<Place> = if is_order_planned {
            run.order.clone()
        } else {
            let packings = (0..trips.len()).filter(|&index| is_last(index));
            packings.map(|index| trips[index].ends()[1]).collect()
        };
        let chapter = |(index, trip): (usize, &Trip)| {
            let [_, to] = trip.ends();
            let goal: Option<usize> = goals.iter().position(|&goal| goal == to);
            let is_planned: bool = is_order_planned && run.parking.contains(&to);
            let advice = run.advice.iter().find(|it| it.moved == trip.ends());
            Chapter {
                moves: trip.moves.clone(),
                route: trip.route.clone(),
                purpose: match goal.filter(|_| is_last(index)) {
                    Some(goal) => Purpose::Packs(goal + 1),
                    None => trip.errand(level, trips.get(index + 1), is_planned),
                },
                concern: advice.map(|advice| advice.concern),
            }
        };
        Self {
            list: trips.iter().enumerate().map(chapter).collect(),
            goals,
            is_order_planned,
        }
    }

    /// The index of the chapter whose move is next, after this many of the plan's.
    pub fn at(&self, made: usize) -> Option<usize> {
        let index: usize = self.list.partition_point(|it| it.moves.end <= made);
        (index < self.list.len()).then_some(index)
    }

    /// Whether the goals are packed in the order of their numbers.
    pub fn keeps_order(&self) -> bool {
        let packed = self.list.iter().filter_map(|it| match it.purpose {
            Purpose::Packs(goal) => Some(goal),
            _ => None,
        });
        packed.is_sorted()
    }
}

fn trips(level: &Sokoban, from: &Position, plan: &[Dir]) -> Vec<Trip> {
    let mut trips: Vec<Trip> = Vec::new();
    let mut position: Position = from.clone();
    for (index, &dir) in plan.iter().enumerate() {
        let Ok(next) = level.apply(&position, dir) else {
            break;
        };
        if let Some(piece) = position.boxes.iter().position(|&at| at == next.keeper) {
            if trips.last().is_none_or(|trip| trip.piece != piece) {
                let first: usize = trips.last().map_or(0, |trip| trip.moves.end);
                trips.push(Trip {
                    piece,
                    moves: first..first,
                    route: vec![level.grid.place(next.keeper)],
                    before: position.clone(),
                    after: position,
                });
            }
            if let Some(trip) = trips.last_mut() {
                trip.moves.end = index + 1;
                trip.route.push(level.grid.place(next.boxes[piece]));
                trip.after = next.clone();
            }
        }
        position = next;
    }
    trips
}

impl Trip {
    fn ends(&self) -> [Place; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    /// The purpose of a trip that is not its box's last.
    fn errand(&self, level: &Sokoban, next: Option<&Trip>, is_planned: bool) -> Purpose {
        let [from, to] = self.ends();
        let is_doorway = |place: Place| is_doorway(level, level.grid.cell(place));
        if is_doorway(from) && !is_doorway(to) && !level.grid[level.grid.cell(from)].has_goal() {
            return Purpose::ClearsDoorway;
        }
        let gained: usize = room(level, &self.after).saturating_sub(room(level, &self.before));
        if gained > 1 {
            Purpose::OpensFloor(gained)
        } else if next.is_some_and(|next| next.route.contains(&from)) {
            Purpose::MakesWay
        } else if is_planned {
            Purpose::ParksAsPlanned
        } else {
            Purpose::Parks
        }
    }
}

/// Whether a box here would part the floor beside it.
fn is_doorway(level: &Sokoban, cell: Cell) -> bool {
    let ring: Vec<bool> = cell.around().map(|near| level.is_open(near)).collect();
    let ends_a_part = |side: &usize| ring[*side] && !(ring[side + 1] && ring[(side + 2) % 8]);
    (0..8).step_by(2).filter(ends_a_part).count() > 1
}

/// The squares that the keeper can reach.
fn room(level: &Sokoban, position: &Position) -> usize {
    let is_free = |cell: Cell| level.is_open(cell) && !position.boxes.contains(&cell);
    let reach = level.grid.flood([position.keeper], is_free);
    reach.cells_where(|is_reached| is_reached).count()
}
