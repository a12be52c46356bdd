//! A whole solution on the board, alone or beside another.

use glam::Vec2;

use super::captions;
use super::marks::{MOST_PATH, path};
use crate::picture::composition::Picture;
use crate::picture::drawable::Drawable;
use crate::picture::figure::Layer;
use crate::picture::palette::{BACKGROUND, Colour, TEXT};
use crate::play::{Push, Way};

/// How far each of two ways is moved off the middle of its squares.
const APART: f32 = 0.13;
const PUSH_WIDTH: f32 = 0.07;
/// The opacity of what two ways have in common, and of a keeper's steps beside the pushes.
const FAINT: f32 = 0.45;

/// Dots for the player's steps, and arrows for the boxes'.
pub fn way<W: Drawable>(picture: &mut Picture, world: &W, way: &Way, colour: Colour) {
    path(picture, world, way.places.iter().copied(), colour);
    pushes(picture, world, &way.pushes, |_| colour);
}

/// Two ways side by side, with what they share faint, and a caption where they part.
pub fn two_ways<W: Drawable>(picture: &mut Picture, world: &W, ways: [(&Way, Colour); 2]) {
    let [(first, _), (second, _)] = ways;
    let other_push: Option<usize> = first.first_other_push(second);
    for ((way, colour), (other, side)) in ways.into_iter().zip([(second, -1.0), (first, 1.0)]) {
        let drawn_before: usize = picture.figures.len();
        // Where the boxes tell the two apart, the keeper's steps would only tangle them.
        let steps: Colour = colour.faded(if other_push.is_some() { FAINT } else { 1.0 });
        path(picture, world, way.places.iter().copied(), steps);
        let others: &[Push] = drawn(&other.pushes);
        let tint = |index: usize| {
            let is_shared: bool = others.contains(&way.pushes[index]) && other_push != Some(index);
            colour.faded(if is_shared { FAINT } else { 1.0 })
        };
        pushes(picture, world, &way.pushes, tint);
        for figure in &mut picture.figures[drawn_before..] {
            figure.at += side * APART;
        }
    }
    match (other_push, first.fork(second)) {
        (Some(index), _) => {
            for ((way, colour), side) in ways.into_iter().zip([-1.0, 1.0]) {
                let at: Vec2 = world.centre(way.pushes[index][1]) + Vec2::Y * side * 0.5;
                caption(picture, format!("Push {}", index + 1), at, colour);
            }
        }
        (None, Some(fork)) if world.sheet_of(fork) == picture.sheet => {
            let at: Vec2 = world.centre(fork) - Vec2::Y * 0.6 * W::MARK_SIZE;
            caption(picture, "They part here".to_owned(), at, TEXT);
        }
        _ => {}
    }
}

fn caption(picture: &mut Picture, text: String, at: Vec2, colour: Colour) {
    let size: f32 = captions::type_size(picture);
    captions::tag(picture, text, at, size, colour);
}

fn drawn(pushes: &[Push]) -> &[Push] {
    &pushes[..pushes.len().min(MOST_PATH)]
}

/// A line for each push, with an arrowhead where the box stops or turns.
fn pushes<W: Drawable>(
    picture: &mut Picture,
    world: &W,
    pushes: &[Push],
    tint_of: impl Fn(usize) -> Colour,
) {
    let ends = |push: &Push| push.map(|place| world.centre(place));
    for (index, push) in drawn(pushes).iter().enumerate() {
        let [from, to]: [Vec2; 2] = ends(push);
        let tint: Colour = tint_of(index);
        let rim: Colour = BACKGROUND.with_opacity(tint.opacity() / 2);
        picture.line(Layer::Top, from, to, 1.7 * PUSH_WIDTH, rim);
        picture.line(Layer::Top, from, to, PUSH_WIDTH, tint);
        let goes_on: bool = pushes.get(index + 1).map(ends) == Some([to, to + (to - from)]);
        if !goes_on {
            let heading: Vec2 = to - from;
            let at: Vec2 = to - 0.1 * heading;
            picture.arrowhead(Layer::Top, at, 0.32, heading.to_angle(), tint);
        }
    }
}
