//! What is drawn over any world's scene: a plan, a search, heuristic values and faults.

mod captions;
mod marks;
mod node;
mod places;
mod rulers;
mod ways;

use marks::MOST_PATH;
pub use marks::{mark, path};
pub use node::light;
pub use rulers::rulers;
pub use ways::{two_ways, way};

use glam::{Vec2, vec2};

use super::art::Art;
use super::composition::Picture;
use super::drawable::Drawable;
use super::figure::Layer;
use super::palette::{AGENT, BACKGROUND, Colour, DANGER, PLAYER, SUCCESS, TEXT};
use crate::play::Attempt;
use crate::search::{Glimpse, Place, RecordId, Trace};
use crate::worlds::{Insight, Survey};

/// The moves that lie ahead on the timeline.
pub fn plan<W: Drawable + Insight>(picture: &mut Picture, attempt: &Attempt<W>) {
    // A keeper or an explorer crosses his own path so often that only the next stretch can be read.
    let is_tangled: bool = !W::IS_OPEN || !attempt.world.glimpse(attempt.state()).pieces.is_empty();
    path(
        picture,
        &*attempt.world,
        attempt
            .places_ahead()
            .take(if is_tangled { 12 } else { MOST_PATH }),
        AGENT,
    );
}

/// The pieces of a search's position in the world's own art, in place of `draw_pieces`.
pub fn position<W: Drawable>(picture: &mut Picture, world: &W, glimpse: &Glimpse) {
    world.draw_position(glimpse, picture);
}

/// The position that takes the place of the level's own pieces while this node is looked at. Where
/// a state is only a place there is none, since a mark tells it.
pub fn stand_in<'a, W: Drawable>(
    world: &W,
    trace: &'a Trace,
    node: Option<RecordId>,
) -> Option<&'a Glimpse> {
    node.filter(|_| world.shows_positions())
        .map(|id| &trace.record(id).glimpse)
}

/// A search as it stood at `step`, with the node that is looked at. It goes over [`stand_in`].
pub fn search<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    trace: &Trace,
    step: u64,
    node: Option<RecordId>,
) {
    match stand_in(world, trace, node) {
        None => places::spread(picture, world, trace, step),
        Some(shown) if shown.pieces.is_empty() => {
            places::spread_with(picture, world, trace, step, &shown.detail);
        }
        // Where the keeper has been says nothing of this position.
        Some(_) => {}
    }
    if !world.shows_positions() {
        places::reopened(picture, world, trace, step);
    }
    if let Some(id) = node {
        node::draw(picture, world, trace, step, id);
        captions::pass(picture, trace, step);
    }
}

pub fn estimate<W: Drawable>(picture: &mut Picture, world: &W, survey: &Survey, place: Place) {
    let Some(estimate) = survey.estimates.get(place as usize).copied().flatten() else {
        return;
    };
    let mut text: String = if estimate.fract() == 0.0 {
        format!("{estimate}")
    } else {
        format!("{estimate:.1}")
    };
    let mut colour: Colour = TEXT;
    if let Some(truth) = survey.overestimate(place) {
        mark(picture, world, place, false, DANGER);
        text = format!("{text}>{truth}");
        colour = Colour::hex(0xffc9c9);
    }
    let at: Vec2 = world.centre(place) + W::VALUE_OFFSET;
    let width: f32 = 0.18 + 0.15 * text.len() as f32;
    picture
        .add(Layer::Top, Art::Tile, at)
        .stretched(vec2(width, 0.34))
        .tinted(BACKGROUND.faded(0.85));
    picture.label(text, at, 0.26, colour);
}

/// Frames a place so that it stands out among red ones, with a few words over it.
pub fn callout<W: Drawable>(picture: &mut Picture, world: &W, place: Place, text: &str) {
    mark(picture, world, place, false, TEXT).layer = Layer::Top;
    let at: Vec2 = world.centre(place);
    let clear: Vec2 = at - vec2(0.0, 0.35 * W::MARK_SIZE);
    captions::Captions::clear_of(at).add(picture, text, clear, Vec2::NEG_Y, TEXT);
}

/// While a search is shown, a cross is a pruned move and nothing else, so the place is only tinted.
pub fn dead_end<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    survey: &Survey,
    place: Place,
    is_search_shown: bool,
) {
    if survey.is_dead.get(place as usize) != Some(&true) {
        return;
    }
    mark(picture, world, place, true, DANGER.faded(0.14));
    if !is_search_shown {
        picture
            .add(Layer::Marks, Art::Cross, world.centre(place))
            .sized(0.4)
            .tinted(DANGER.faded(0.7));
    }
}

pub fn faults<W: Drawable>(picture: &mut Picture, world: &W, places: &[Place]) {
    for &place in places {
        if world.sheet_of(place) == picture.sheet {
            mark(picture, world, place, false, DANGER).layer = Layer::Top;
            picture
                .add(
                    Layer::Top,
                    Art::Warning,
                    world.centre(place) + vec2(0.33 * W::MARK_SIZE, -0.33),
                )
                .sized(0.42);
        }
    }
}

/// The places that a suggested edit changes, marked boldly enough to show in a thumbnail.
pub fn edit<W: Drawable>(picture: &mut Picture, world: &W, places: &[Place]) {
    for &place in places {
        mark(picture, world, place, true, SUCCESS.faded(0.2)).layer = Layer::Top;
        for size in [1.15, 1.22, 1.29] {
            let frame = mark(picture, world, place, false, SUCCESS);
            frame.sized(size * W::MARK_SIZE).layer = Layer::Top;
        }
    }
}

/// The squares that a click would send the chosen box to: a diamond on each, which no goal looks
/// like, or a cross on those that are among the sorted `losing`.
pub fn targets<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    chosen: Place,
    places: &[Place],
    losing: &[Place],
) {
    mark(picture, world, chosen, false, PLAYER).layer = Layer::Top;
    for place in places {
        let at: Vec2 = world.centre(*place);
        if !picture.window.grown(1.0).contains(at) {
            continue;
        }
        if losing.binary_search(place).is_ok() {
            picture
                .add(Layer::Plan, Art::Cross, at)
                .sized(0.42)
                .tinted(DANGER);
        } else {
            picture
                .add(Layer::Plan, Art::Tile, at)
                .sized(0.22)
                .turned(std::f32::consts::FRAC_PI_4)
                .tinted(TEXT);
        }
    }
}
