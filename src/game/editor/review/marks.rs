//! The marks on what does not matter.

use super::report::Review;
use super::view::{LitRow, ReviewView};
use crate::critique::NeedlessKind;
use crate::picture::{Area, Art, Drawable, Layer, Picture, Vec2, overlay, palette};

pub fn art_of(kind: NeedlessKind) -> Art {
    match kind {
        NeedlessKind::Floor => Art::NeedlessFloor,
        NeedlessKind::Wall => Art::NeedlessWall,
        NeedlessKind::Thing => Art::NeedlessThing,
    }
}

pub fn draw<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    review: &Review,
    view: ReviewView,
    lit_row: LitRow,
) {
    let window: Area = picture.window.grown(W::MARK_SIZE);
    for needless in review.needless.iter().filter(|it| view.shows(it.kind)) {
        let layer: Layer = match needless.kind {
            NeedlessKind::Floor => Layer::Marks,
            NeedlessKind::Wall => Layer::Plan,
            NeedlessKind::Thing => Layer::Top,
        };
        for &place in &needless.places {
            let at: Vec2 = world.centre(place);
            if world.sheet_of(place) == picture.sheet && window.contains(at) {
                picture
                    .add(layer, art_of(needless.kind), at)
                    .sized(W::MARK_SIZE);
            }
        }
    }
    let lit = lit_row.0.and_then(|row| review.needless.get(row));
    for &place in lit.iter().flat_map(|needless| &needless.places) {
        if window.contains(world.centre(place)) {
            overlay::mark(picture, world, place, false, palette::TEXT).layer = Layer::Top;
        }
    }
}
