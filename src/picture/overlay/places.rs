//! How far a search has got with each place.

use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;

use super::captions;
use super::marks::mark;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::Drawable;
use crate::picture::figure::Layer;
use crate::picture::palette::{AGENT, Colour, EXPLORED, EXPLORED_FROM_GOAL, PLAYER};
use crate::search::{Detail, End, Place, Record, Standing, Trace};

/// Re-opened nodes are looked for in every frame, so only in a search small enough to follow.
const MOST_FOLLOWED: usize = 20_000;

/// What a place is painted as. Of several nodes at one place, the last of these tells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Paint {
    CutOff,
    Frontier,
    Explored,
    ExploredFromGoal,
}

/// What the present pass had explored by `step`, its frontier, and what it had cut off.
pub fn spread<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, step: u64) {
    for place in world.places_in(picture) {
        let paint: Paint = match trace.at(place, step) {
            Some((Standing::Explored, it)) if it.root == End::Goal => Paint::ExploredFromGoal,
            Some((Standing::Explored, _)) => Paint::Explored,
            Some((Standing::Frontier, _)) => Paint::Frontier,
            None if trace.cut_off_at(place, step).is_some() => Paint::CutOff,
            None => continue,
        };
        paint.draw(picture, world, place);
    }
}

/// The same, of only those nodes that have this detail: with other lanterns lit, a square is new.
pub fn spread_with<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    trace: &Trace,
    step: u64,
    detail: &Detail,
) {
    let mut paints: FxHashMap<Place, Paint> = FxHashMap::default();
    for record in known(trace, step) {
        if record.glimpse.detail == *detail
            && let Some(paint) = Paint::of(record, step)
        {
            let held: &mut Paint = paints.entry(record.glimpse.place).or_insert(paint);
            *held = paint.max(*held);
        }
    }
    for place in world.places_in(picture) {
        if let Some(paint) = paints.get(&place) {
            paint.draw(picture, world, place);
        }
    }
}

/// The places that were explored and then reached more cheaply, each with its g before and after.
pub fn reopened<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, step: u64) {
    // A depth-first dive finds cheaper ways all the time, whatever its heuristic.
    let is_diving: bool = trace.pass(step).is_some_and(|pass| pass.limit().is_some());
    if is_diving || trace.records().len() > MOST_FOLLOWED {
        return;
    }
    let mut latest: FxHashMap<Place, String> = FxHashMap::default();
    for old in known(trace, step) {
        if let Some(new) = reopening(trace, old, step) {
            latest.insert(old.glimpse.place, format!("{}→{}", old.g, new.g));
        }
    }
    for place in world.places_in(picture) {
        if let Some(text) = latest.remove(&place) {
            mark(picture, world, place, true, PLAYER.faded(0.55));
            let at: Vec2 = world.centre(place) + vec2(0.0, 0.28);
            captions::tag(picture, text, at, 0.28, PLAYER);
        }
    }
}

/// The node that has taken the place of one that was expanded already.
fn reopening<'a>(trace: &'a Trace, old: &Record, step: u64) -> Option<&'a Record> {
    let then: u64 = old.superseded_at().filter(|&then| then <= step)?;
    trace
        .children(trace.current(then).filter(|_| old.is_expanded(then))?)
        .map(|child| trace.record(child))
        .find(|child| child.glimpse == old.glimpse)
}

/// The records of the present pass that had been made by `step`.
fn known(trace: &Trace, step: u64) -> impl Iterator<Item = &Record> {
    let ids = trace.pass(step).map_or(0..0, |pass| pass.records.clone());
    ids.map(|id| trace.record(id))
        .take_while(move |record| record.generated_at() <= step)
}

impl Paint {
    fn of(record: &Record, step: u64) -> Option<Self> {
        if record.is_expanded(step) {
            Some(Self::Explored)
        } else if record.is_in_frontier(step) {
            Some(Self::Frontier)
        } else {
            record.is_cut_off.then_some(Self::CutOff)
        }
    }

    fn draw<W: Drawable>(self, picture: &mut Picture, world: &W, place: Place) {
        let (is_filled, tint): (bool, Colour) = match self {
            Self::CutOff => (false, PLAYER.faded(0.8)),
            Self::Frontier => (false, AGENT.faded(0.8)),
            Self::Explored => (true, EXPLORED.faded(W::EXPLORED_OPACITY)),
            Self::ExploredFromGoal => (true, EXPLORED_FROM_GOAL.faded(W::EXPLORED_OPACITY)),
        };
        mark(picture, world, place, is_filled, tint);
        if self == Self::ExploredFromGoal && world.sheet_of(place) == picture.sheet {
            let corner: Vec2 = world.centre(place) + vec2(0.3 * W::MARK_SIZE, -0.25);
            picture.add(Layer::Marks, Art::Flag, corner).sized(0.42);
        }
    }
}
