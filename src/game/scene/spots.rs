//! Lets a test look at the boards.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::points::pos;
use super::sprites::{Pose, Stage};
use super::view::BoardView;
use crate::picture::{Area, Art};

/// The middle of what can be seen of each sprite with this art, in points and in reading order.
pub fn spots(world: &mut World, art: Art) -> Vec<Pos2> {
    let mut boards = world.query::<(&BoardView, &Stage)>();
    let mut sprites = world.query::<(&Pose, &Sprite, &Transform, &Visibility, &RenderLayers)>();
    let mut spots = Vec::new();
    for (view, stage) in boards.iter(world) {
        let Some(lens) = view.lens.filter(|_| view.is_shown) else {
            continue;
        };
        for (pose, sprite, transform, visibility, layers) in sprites.iter(world) {
            if pose.figure.art == art
                && visibility != Visibility::Hidden
                && *layers == stage.layers()
            {
                let centre = transform.translation.truncate() * Vec2::new(1.0, -1.0);
                let whole = Area::around(centre, sprite.custom_size.unwrap_or_default());
                let seen = whole.overlap(lens.window());
                spots.extend(seen.map(|seen| pos(lens.to_pixels(seen.centre()))));
            }
        }
    }
    spots.sort_by_key(|spot| (spot.y.round() as i32, spot.x.round() as i32));
    spots
}
