//! One node of a search: how it came from its parent, and what became of its children.

use glam::Vec2;

use super::captions::Captions;
use super::marks::{MOST_PATH, mark, path};
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::Drawable;
use crate::picture::figure::Layer;
use crate::picture::palette::{AGENT, Colour, DANGER, PLAYER, WHITE};
use crate::search::{Glimpse, Place, Priority, Record, RecordId, Trace};

pub fn draw<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, step: u64, id: RecordId) {
    let record: &Record = trace.record(id);
    let has_pieces: bool = !record.glimpse.pieces.is_empty();
    let parent: Option<&Glimpse> = record.parent.map(|it| &trace.record(it).glimpse);
    if !has_pieces {
        draw_way(picture, world, trace, id);
    } else if let Some(parent) = parent {
        draw_change(picture, world, parent, &record.glimpse);
    }
    let mut captions: Captions = Captions::clear_of(world.centre(record.glimpse.place));
    if let Some(parent) = parent {
        draw_refusal(picture, world, parent, record, &mut captions);
    }
    if !record.is_expanded(step) {
        return;
    }
    for child in trace.children(id).map(|child| trace.record(child)) {
        if has_pieces && child.h.is_ok() {
            let colour: Colour = if child.is_cut_off { PLAYER } else { AGENT };
            draw_option(picture, world, &record.glimpse, &child.glimpse, colour);
        }
        draw_refusal(picture, world, &record.glimpse, child, &mut captions);
    }
}

/// Lights the place of a node that is pointed at in a list or a tree.
pub fn light<W: Drawable>(picture: &mut Picture, world: &W, place: Place) {
    mark(picture, world, place, true, WHITE.faded(0.35));
    let frame = mark(picture, world, place, false, PLAYER);
    frame.sized(1.15 * W::MARK_SIZE).layer = Layer::Top;
}

/// From where to where the piece went or, if none moved, the mover.
fn stride(before: &Glimpse, after: &Glimpse) -> [Place; 2] {
    after
        .moved_since(before)
        .unwrap_or([before.place, after.place])
}

fn draw_way<W: Drawable>(picture: &mut Picture, world: &W, trace: &Trace, id: RecordId) {
    let place_of = |id: RecordId| trace.record(id).glimpse.place;
    let mut way: Vec<Place> = trace.ancestry(id).take(MOST_PATH).map(place_of).collect();
    way.reverse();
    path(picture, world, way.into_iter(), WHITE.faded(0.85));
    if world.shows_positions() {
        // The mover is drawn there, and the path's arrowhead would cover him.
        picture
            .figures
            .retain(|it| (it.art, it.layer) != (Art::Chevron, Layer::Top));
    }
    mark(picture, world, place_of(id), false, WHITE).layer = Layer::Top;
}

/// A frame round what moved, and an arrow from where it was.
fn draw_change<W: Drawable>(picture: &mut Picture, world: &W, before: &Glimpse, after: &Glimpse) {
    let [from, to]: [Place; 2] = stride(before, after);
    mark(picture, world, from, true, WHITE.faded(0.14));
    mark(picture, world, to, false, WHITE).layer = Layer::Top;
    let [from, to]: [Vec2; 2] = [from, to].map(|place| world.centre(place));
    let heading: Vec2 = (to - from).normalize_or_zero();
    if from.distance(to) > 1.1 {
        picture.line(Layer::Plan, from, to, 0.06, WHITE.faded(0.6));
    }
    picture.arrowhead(
        Layer::Top,
        to - 0.5 * heading,
        0.32,
        heading.to_angle(),
        WHITE,
    );
}

/// An arrow where a child would step, or send a piece.
fn draw_option<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    before: &Glimpse,
    after: &Glimpse,
    colour: Colour,
) {
    let [from, to]: [Vec2; 2] = stride(before, after).map(|place| world.centre(place));
    let heading: Vec2 = (to - from).normalize_or_zero();
    picture.arrowhead(
        Layer::Top,
        to - 0.25 * heading,
        0.3,
        heading.to_angle(),
        colour,
    );
}

/// Why a node never joined the frontier, if it did not.
fn draw_refusal<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    parent: &Glimpse,
    record: &Record,
    captions: &mut Captions,
) {
    let [from, to]: [Place; 2] = stride(parent, &record.glimpse);
    if world.sheet_of(to) != picture.sheet {
        return;
    }
    let at: Vec2 = world.centre(to);
    let heading: Vec2 = (at - world.centre(from)).normalize_or_zero();
    match record.h {
        Err(why) => {
            // Toward the piece, so that it is plain which one would go there.
            let lean: f32 = if parent.pieces.is_empty() { 0.0 } else { 0.2 };
            picture
                .add(Layer::Top, Art::Cross, at - lean * heading)
                .sized(0.5)
                .tinted(DANGER);
            captions.add(picture, W::in_brief(why), at, heading, DANGER);
        }
        Ok(h) if record.is_cut_off => {
            let f: f64 = Priority::Sum.of(record.g, h);
            let text: String = format!("f = {}", (10.0 * f).round() / 10.0);
            captions.add(picture, &text, at, heading, PLAYER);
        }
        Ok(_) => {}
    }
}
