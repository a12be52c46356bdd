//! What is drawn over any world's scene: a plan, a search, heuristic values and faults.

use glam::{Vec2, vec2};

use super::area::Area;
use super::art::Art;
use super::composition::Picture;
use super::drawable::Drawable;
use super::figure::{Figure, Layer};
use super::palette::{
    AGENT, BACKGROUND, Colour, DANGER, EXPLORED, EXPLORED_FROM_GOAL, HEAT, PLAYER, TEXT, WHITE,
};
use super::trail::Trail;
use crate::play::Attempt;
use crate::search::{End, Glimpse, Place, Standing, Trace};
use crate::worlds::{Insight, Survey};

/// A longer path is too tangled to read.
const MOST_PATH: usize = 2000;

/// Fills or frames a place, in the world's own shape.
pub fn mark<'a, W: Drawable>(
    picture: &'a mut Picture,
    world: &W,
    place: Place,
    is_filled: bool,
    tint: Colour,
) -> &'a mut Figure {
    let art: Art = W::MARKS[usize::from(!is_filled)];
    let tint: Colour = if world.sheet_of(place) == picture.sheet {
        tint
    } else {
        tint.faded(0.0)
    };
    picture
        .add(Layer::Marks, art, world.centre(place))
        .sized(W::MARK_SIZE)
        .tinted(tint)
}

/// A dotted line through places, with an arrowhead at its end.
pub fn path<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    places: impl Iterator<Item = Place>,
    colour: Colour,
) {
    let mut places: Vec<Place> = places.take(MOST_PATH).collect();
    places.dedup();
    let mut last: Option<(Vec2, Vec2)> = None;
    for pair in places.windows(2) {
        if pair
            .iter()
            .any(|&place| world.sheet_of(place) != picture.sheet)
        {
            continue;
        }
        let from: Vec2 = world.centre(pair[0]);
        let to: Vec2 = world.centre(pair[1]);
        if let Some(trail) = world.trail(pair[0], pair[1]) {
            last = Some((to, beads(picture, &trail, colour)));
            continue;
        }
        let mut span: Vec2 = to - from;
        if let Some(width) = picture.wrap.filter(|&width| span.x.abs() > width / 2.0) {
            span.x -= width * span.x.signum();
        }
        let dots: f32 = (span.length() * W::DOTS_A_SQUARE).round().clamp(1.0, 200.0);
        for dot in 0..dots as u8 {
            let mut at: Vec2 = from + span * (f32::from(dot) + 0.5) / dots;
            at.x = picture.wrap.map_or(at.x, |width| at.x.rem_euclid(width));
            if picture.window.contains(at) {
                picture
                    .add(Layer::Plan, Art::Dot, at)
                    .sized(0.42 / W::DOTS_A_SQUARE)
                    .tinted(colour);
            }
        }
        last = Some((to, span));
    }
    if let Some((end, span)) = last {
        picture.arrowhead(
            Layer::Top,
            end,
            1.5 / W::DOTS_A_SQUARE,
            span.to_angle(),
            colour,
        );
    }
}

/// Dots with dark rims, which show on any ground. Returns the way that the trail points at its end.
fn beads(picture: &mut Picture, trail: &Trail, colour: Colour) -> Vec2 {
    let window: Area = picture.window.grown(0.2);
    let is_seen = |(from, to): (Vec2, Vec2)| {
        let bounds: Area = Area::around(from.midpoint(to), (to - from).abs() + 0.1);
        bounds.overlap(window).is_some()
    };
    if trail.stretches().any(is_seen) {
        let steps = trail.steps(0.27).into_iter();
        for step in steps.filter(|step| window.contains(step.at)) {
            for (size, tint) in [(0.21, BACKGROUND), (0.15, colour)] {
                picture
                    .add(Layer::Plan, Art::Dot, step.at)
                    .sized(size)
                    .tinted(tint);
            }
        }
    }
    trail.step_at(trail.length()).heading
}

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

/// What a search had explored by `step`, and its frontier.
pub fn spread<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, step: u64) {
    for place in world.places_in(picture) {
        match trace.at(place, step) {
            Some((Standing::Explored, record)) if record.root == End::Goal => {
                mark(
                    picture,
                    world,
                    place,
                    true,
                    EXPLORED_FROM_GOAL.faded(W::EXPLORED_OPACITY),
                );
                if world.sheet_of(place) == picture.sheet {
                    let corner: Vec2 = world.centre(place) + vec2(0.3 * W::MARK_SIZE, -0.25);
                    picture.add(Layer::Marks, Art::Flag, corner).sized(0.42);
                }
            }
            Some((Standing::Explored, _)) => {
                mark(
                    picture,
                    world,
                    place,
                    true,
                    EXPLORED.faded(W::EXPLORED_OPACITY),
                );
            }
            Some((Standing::Frontier, _)) => {
                mark(picture, world, place, false, AGENT.faded(0.8));
            }
            None => {}
        }
    }
}

/// A glow on each square, the brighter the more often a box had been tried there by `step`.
fn heat<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, step: u64) {
    let places: Vec<Place> = world.places_in(picture);
    let hottest: usize = places
        .iter()
        .map(|&place| trace.arrivals_at(place, trace.steps()))
        .max()
        .unwrap_or(0);
    for place in places.into_iter().filter(|_| hottest > 0) {
        let share: f32 = (trace.arrivals_at(place, step) as f32 / hottest as f32).sqrt();
        picture
            .add(Layer::Marks, Art::Glow, world.centre(place))
            .sized(0.7 + 0.7 * share)
            .tinted(HEAT.faded(0.9 * share));
    }
}

/// The node being expanded at `step`, the way to it, and those of its children that were pruned.
pub fn current_node<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, step: u64) {
    let Some(id) = trace.current(step) else {
        return;
    };
    heat(picture, world, trace, step);
    let mut way: Vec<Place> = trace
        .ancestry(id)
        .take(MOST_PATH)
        .map(|id| trace.record(id).glimpse.place)
        .collect();
    way.reverse();
    // From push to push the keeper leaps, and a line between would cut through walls.
    let is_leap = |pair: &[Place]| world.centre(pair[0]).distance(world.centre(pair[1])) > 1.1;
    if trace.record(id).glimpse.pieces.is_empty() || !way.windows(2).any(is_leap) {
        path(picture, world, way.into_iter(), WHITE.faded(0.85));
    }
    ghost(picture, world, &trace.record(id).glimpse);
    for child in trace
        .children(id)
        .map(|child| trace.record(child))
        .filter(|child| child.h.is_err())
    {
        let place: Place = trace.moved_to(child).unwrap_or(child.glimpse.place);
        if world.sheet_of(place) == picture.sheet {
            picture
                .add(Layer::Top, Art::Cross, world.centre(place))
                .sized(0.55)
                .tinted(DANGER);
        }
    }
}

/// The pieces of a search's position in the world's own art, in place of `draw_pieces`.
pub fn position<W: Drawable>(picture: &mut Picture, world: &W, glimpse: &Glimpse) {
    world.draw_position(glimpse, picture);
}

/// A position that only the search has been in.
pub fn ghost<W: Drawable>(picture: &mut Picture, world: &W, glimpse: &Glimpse) {
    for &place in &glimpse.pieces {
        picture
            .add(Layer::Top, Art::Ghost, world.centre(place))
            .sized(0.74)
            .tinted(WHITE.faded(0.8));
    }
    if glimpse.pieces.is_empty() {
        mark(picture, world, glimpse.place, false, WHITE).layer = Layer::Top;
    } else {
        picture
            .add(Layer::Top, Art::KeeperDown, world.centre(glimpse.place))
            .sized(0.8)
            .tinted(WHITE.faded(0.55));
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

pub fn dead_end<W: Drawable>(picture: &mut Picture, world: &W, survey: &Survey, place: Place) {
    if survey.is_dead.get(place as usize) == Some(&true) {
        mark(picture, world, place, true, DANGER.faded(0.1));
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
