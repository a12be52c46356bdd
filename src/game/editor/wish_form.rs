//! The controls for the generator's options. Only those that suit the world are shown.

use std::ops::RangeInclusive;

use bevy_egui::egui::{DragValue, Ui, vec2};

use crate::game::ui::widgets::{choose, field, quiet, switch};
use crate::text::capitalised;
use crate::worlds::generating::{Extent, Offer, Size, Wishes};
use crate::worlds::nario::{Special, Specials};
use crate::worlds::wumpus::Rules;

const SWITCH_WIDTH: f32 = 104.0;
const GREEDY: &str = "Greedy search will find a costlier plan than the best. The level races it \
    against A*.";

pub fn show(ui: &mut Ui, offer: &Offer, wishes: &mut Wishes) {
    size(ui, offer, &mut wishes.size);
    if let Some(range) = &offer.boxes {
        optional(ui, "Boxes", &mut wishes.boxes, 1, |ui, boxes| {
            number(ui, boxes, range);
        });
    }
    if offer.has_specials {
        specials(ui, &mut wishes.specials);
    }
    if offer.has_rules {
        let options: [Option<Rules>; 3] = [None, Some(Rules::Robot), Some(Rules::Classic)];
        let name = |rules: Option<Rules>| {
            rules.map_or("By difficulty".to_owned(), |rules| format!("{rules:?}"))
        };
        field(ui, "Rules", |ui| {
            choose(ui, "generated rules", &mut wishes.rules, &options, name)
        });
    }
    if offer.has_greedy {
        switch(ui, &mut wishes.greedy_fails, "Where greedy fails").on_hover_text(GREEDY);
    } else {
        ui.label(quiet("A cave has no greedy search to fail."));
    }
}

fn size(ui: &mut Ui, offer: &Offer, size: &mut Option<Size>) {
    let (name, first): (&str, Size) = match offer.extent {
        Extent::Grid => ("Size", Size::Pair(10, 9)),
        Extent::Rooms => ("Rooms", Size::Single(20)),
        Extent::Side => ("Side", Size::Single(5)),
    };
    optional(ui, name, size, first, |ui, size| match size {
        Size::Single(count) => number(ui, count, &offer.sizes),
        Size::Pair(width, height) => {
            number(ui, width, &offer.sizes);
            ui.label(quiet("×"));
            number(ui, height, &offer.sizes);
        }
    });
}

/// A switch, and beside it the control for a value that is `first` when it is switched on.
fn optional<T: Copy>(
    ui: &mut Ui,
    name: &str,
    wish: &mut Option<T>,
    first: T,
    control: impl FnOnce(&mut Ui, &mut T),
) {
    ui.horizontal(|ui| {
        let mut is_on: bool = wish.is_some();
        ui.allocate_ui(vec2(SWITCH_WIDTH, 22.0), |ui| switch(ui, &mut is_on, name));
        *wish = is_on.then(|| wish.unwrap_or(first));
        match wish {
            Some(value) => control(ui, value),
            None => _ = ui.label(quiet("By difficulty")),
        }
    });
}

fn number(ui: &mut Ui, value: &mut u32, range: &RangeInclusive<u32>) {
    ui.add(DragValue::new(value).range(range.clone()).speed(0.1))
        .on_hover_text(format!("From {} to {}", range.start(), range.end()));
}

fn specials(ui: &mut Ui, specials: &mut Specials) {
    for pair in Special::ALL.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &kind) in columns.iter_mut().zip(pair) {
                let mut is_on: bool = specials.has(kind);
                switch(ui, &mut is_on, &capitalised(kind.word()))
                    .on_hover_text("The tower will have them, and they will matter to par");
                specials.set(kind, is_on);
            }
        });
    }
}
