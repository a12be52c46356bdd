//! The node under the pointer, larger and in words.

use bevy_egui::egui::{Sense, Ui, Vec2, vec2};

use super::captions::Captions;
use super::portraits::portrait;
use super::signs;
use crate::game::ui::theme::{BACKGROUND, TEXT};
use crate::game::ui::thumbnail;
use crate::game::ui::widgets::{quiet, strong};
use crate::picture::{Drawable, Quad, palette};
use crate::play::reasons;
use crate::play::tree::{Fate, Node};
use crate::text::thousands;

const PICTURE: Vec2 = vec2(320.0, 230.0);

pub fn show<W: Drawable>(ui: &mut Ui, node: &Node, fate: Fate, captions: &Captions<W>) {
    let Captions { world, found } = *captions;
    ui.set_width(PICTURE.x);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 0.0;
    let (rect, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
    let quads: Vec<Quad> = portrait(world, &found.trace, node.record, PICTURE, palette::PLAYER);
    ui.painter().rect_filled(rect, 0, BACKGROUND);
    thumbnail::paint(ui, rect, &quads);
    ui.label(strong(captions.title(node), 16.0));
    ui.label(world.word_position(&captions.record(node).glimpse));
    let values: String = captions.values_in_a_row(node, " = ");
    if !values.is_empty() {
        ui.label(values.replace(". =", "."));
    }
    let colour = signs::colour(fate, node.root).lerp_to_gamma(TEXT, 0.3);
    ui.colored_label(colour, captions.standing(node, fate));
    if let Some(step) = node.expanded_at().filter(|_| fate != Fate::Frontier) {
        ui.label(reasons::why_taken(world, found, step));
    }
    let step: String = thousands(node.moment());
    ui.label(quiet(format!("Click to go to step {step}.")));
}
