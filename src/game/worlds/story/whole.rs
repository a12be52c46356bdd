//! The whole search: who won, what was learnt, and what each strategy did.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::closing::{self, BACKWARD};
use super::miniature::Miniature;
use crate::game::ui::theme::{AGENT, DANGER, PLAYER};
use crate::game::ui::widgets::{banner, glyph, icon, quiet, strong};
use crate::search::End;
use crate::text::{capitalised, counted, thousands};
use crate::worlds::sokoban::story::{Finish, LostGroup, Story};
use crate::worlds::{Puzzle, Sokoban};

pub fn show(ui: &mut Ui, world: &Sokoban, story: &Story, step: u64) {
    ui.spacing_mut().interact_size.y = 0.0;
    let (symbol, colour) = match story.finish {
        Finish::Alone | Finish::Met { .. } => (icon::TROPHY, AGENT),
        Finish::Exhausted => (icon::PROHIBIT, DANGER),
        Finish::Stopped => (icon::HOURGLASS, PLAYER),
    };
    banner(ui, symbol, &story.outcome(), colour);
    closing::show(ui, world, story, step);
    ui.separator();
    lessons(ui, world, story);
    ui.separator();
    efforts(ui, story);
}

fn lessons(ui: &mut Ui, world: &Sokoban, story: &Story) {
    let learnt: String = counted(story.lessons_learnt, "deadlock", "deadlocks");
    ui.label(strong(format!("{learnt} learnt"), 15.0));
    if story.lessons.is_empty() {
        ui.label(quiet(
            "It proved no group of boxes lost beyond its built-in tests.",
        ));
        return;
    }
    let mut key: String = "With the keeper on the blue floor, these boxes are lost.".to_owned();
    if story.lessons.iter().any(|it| it.from == End::Goal) {
        key += " Pink ones are lost to a backward search.";
    }
    ui.label(quiet(key));
    let side: f32 = ((ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0).floor();
    for row in story.lessons.chunks(3) {
        ui.horizontal(|ui| row.iter().for_each(|group| lesson(ui, world, group, side)));
    }
}

fn lesson(ui: &mut Ui, world: &Sokoban, group: &LostGroup, side: f32) {
    let (colour, fate) = match group.from {
        End::Start => (DANGER, "pushed onto goals"),
        End::Goal => (BACKWARD, "pulled back to the start"),
    };
    let miniature: Miniature = Miniature {
        world,
        around: &group.boxes,
        tinted: &group.reach,
        boxes: &group.boxes,
        accent: &|_| Some(colour),
    };
    let names: Vec<String> = group.boxes.iter().map(|&it| world.name_of(it)).collect();
    let about: String = format!("With boxes at {}, not all can be {fate}.", names.join(" "));
    miniature.show(ui, vec2(side, side)).on_hover_text(about);
}

fn efforts(ui: &mut Ui, story: &Story) {
    let heading: String = format!(
        "{} of {} strategies ran",
        story.strategies_used(),
        story.efforts.len()
    );
    ui.label(strong(heading, 15.0));
    let grid: egui::Grid = egui::Grid::new("efforts").striped(true).min_col_width(16.0);
    grid.spacing([9.0, 4.0]).show(ui, |ui| {
        for heading in ["", "Aim", "Runs", "Tries"] {
            ui.label(quiet(heading));
        }
        ui.end_row();
        for (index, effort) in story.efforts.iter().enumerate().filter(|it| it.1.tries > 0) {
            ui.label(match effort.from {
                End::Start => glyph(icon::ARROW_RIGHT).color(AGENT),
                End::Goal => glyph(icon::ARROW_LEFT).color(BACKWARD),
            });
            let has_decided: bool = index == story.decider && story.finish != Finish::Stopped;
            let name: RichText = if has_decided {
                strong(effort.name, 14.5).color(AGENT)
            } else {
                RichText::new(effort.name)
            };
            let about: String = format!("{}, {}", capitalised(effort.direction()), effort.aim);
            ui.label(name).on_hover_text(about);
            ui.label(thousands(effort.runs));
            ui.label(thousands(effort.tries));
            ui.end_row();
        }
    });
}
