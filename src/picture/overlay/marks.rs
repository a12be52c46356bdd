//! Marking a place, and a way through places.

use glam::Vec2;

use crate::picture::area::Area;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::Drawable;
use crate::picture::figure::{Figure, Layer};
use crate::picture::palette::{BACKGROUND, Colour};
use crate::picture::trail::Trail;
use crate::search::Place;

/// A longer path is too tangled to read.
pub const MOST_PATH: usize = 2000;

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
