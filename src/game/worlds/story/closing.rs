//! The forward and backward searches closing on each other, and the boxes packed over time.

use bevy_egui::egui::{self, Align2, Color32, FontId, Pos2, Rect, Sense, Stroke, Ui, vec2};

use super::miniature::Miniature;
use crate::game::ui::theme::{self, AGENT, BACKGROUND, QUIET, TEXT};
use crate::game::ui::widgets::{duration, icon, quiet, strong, symbol_and_text};
use crate::picture::palette;
use crate::search::Place;
use crate::text::counted;
use crate::worlds::Sokoban;
use crate::worlds::grid::Grid;
use crate::worlds::sokoban::story::{Finish, Moment, Story};

pub const BACKWARD: Color32 = theme::colour(palette::EXPLORED_FROM_GOAL);

/// As things stood at a step of the replay.
pub fn show(ui: &mut Ui, world: &Sokoban, story: &Story, step: u64) {
    let Some(now) = story.moments_by(step).last() else {
        return;
    };
    let has_ended: bool = story.time_at(step) == story.time;
    let heading: String = match now.apart() {
        0 if has_ended && story.finish == Finish::Alone => "One side went all the way".to_owned(),
        0 if has_ended && matches!(story.finish, Finish::Met { .. }) => {
            "The two sides have met".to_owned()
        }
        0 => "The two sides have the same boxes".to_owned(),
        apart => format!("The two sides are {} apart", counted(apart, "box", "boxes")),
    };
    ui.label(strong(heading, 15.0))
        .on_hover_text("The most alike positions so far. Boxes that differ have a white edge.");
    nearest(ui, world, now);
    plot(ui, story, step);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let [packed, home] = now.placed;
        let boxes: usize = story.boxes;
        let forward: String = format!("Most on goals: {packed} of {boxes}");
        let backward: String = format!("Most pulled back to the start: {home}");
        symbol_and_text(ui, icon::ARROW_RIGHT, &forward, AGENT);
        symbol_and_text(ui, icon::ARROW_LEFT, &backward, BACKWARD);
        symbol_and_text(ui, icon::DOTS_THREE, "Boxes apart", TEXT);
    });
}

fn nearest(ui: &mut Ui, world: &Sokoban, now: &Moment) {
    let inside: Grid<bool> = world.inside();
    let around: Vec<Place> = inside
        .cells_where(|it| it)
        .map(|it| inside.place(it))
        .collect();
    let sides = [("Forward, pushing", AGENT), ("Backward, pulling", BACKWARD)];
    ui.columns(2, |columns| {
        for (side, (ui, (name, colour))) in columns.iter_mut().zip(sides).enumerate() {
            let other: &[Place] = &now.nearest[1 - side];
            let miniature: Miniature = Miniature {
                world,
                around: &around,
                tinted: &[],
                boxes: &now.nearest[side],
                accent: &|place| (!other.contains(&place)).then_some(colour),
            };
            ui.spacing_mut().item_spacing.y = 2.0;
            miniature.show(ui, vec2(ui.available_width(), 104.0));
            ui.add(egui::Label::new(quiet(name).color(colour)).extend());
        }
    });
}

fn plot(ui: &mut Ui, story: &Story, step: u64) {
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::hover());
    let painter: &egui::Painter = ui.painter();
    painter.rect_filled(frame, 8, BACKGROUND);
    let field: Rect =
        Rect::from_min_max(frame.min + vec2(34.0, 12.0), frame.max - vec2(10.0, 24.0));
    let x_of = |time: std::time::Duration| {
        let share: f32 = time.as_secs_f32() / story.time.as_secs_f32().max(1e-9);
        egui::lerp(field.x_range(), share.min(1.0))
    };
    // Each figure holds until the next moment, and the last until now.
    let stairs = |figure: &dyn Fn(&Moment) -> usize| {
        let moments: &[Moment] = story.moments_by(step);
        let ends = moments
            .iter()
            .skip(1)
            .map(|it| it.time)
            .chain([story.time_at(step)]);
        let tread = |(moment, end): (&Moment, _)| {
            let share: f32 = figure(moment) as f32 / story.boxes.max(1) as f32;
            let y: f32 = field.bottom() - field.height() * share;
            [Pos2::new(x_of(moment.time), y), Pos2::new(x_of(end), y)]
        };
        moments
            .iter()
            .zip(ends)
            .flat_map(tread)
            .collect::<Vec<Pos2>>()
    };
    for (side, width, colour) in [(1, 2.0, BACKWARD), (0, 2.5, AGENT)] {
        for pair in stairs(&|it| it.placed[side]).windows(2) {
            painter.line_segment([pair[0], pair[1]], Stroke::new(width, colour));
        }
    }
    painter.extend(egui::Shape::dotted_line(
        &stairs(&Moment::apart),
        TEXT,
        4.0,
        1.0,
    ));
    for (at, align, text) in [
        (
            field.left_top() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            story.boxes.to_string(),
        ),
        (
            field.left_bottom() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            "0".to_owned(),
        ),
        (
            field.left_bottom() + vec2(0.0, 4.0),
            Align2::LEFT_TOP,
            "boxes over time".to_owned(),
        ),
        (
            field.right_bottom() + vec2(0.0, 4.0),
            Align2::RIGHT_TOP,
            duration(story.time),
        ),
    ] {
        painter.text(at, align, text, FontId::proportional(14.0), QUIET);
    }
}
