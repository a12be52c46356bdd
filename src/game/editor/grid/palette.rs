//! The panel on the left of a grid: tools, brushes, and the level's size.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, ResMut, Single};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Button, Panel, Rect, Response, Ui, vec2};

use super::paintable::Paintable;
use super::selection::Deselect;
use super::tools::{Brush, Tool};
use crate::game::editor::draft::{EditDraft, Editing};
use crate::game::input::command::Command;
use crate::game::scene::ShownLevel;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::thumbnail::paint_art;
use crate::game::ui::widgets::{button, icon, quiet, side_panel, strong};
use crate::worlds::Symmetry;
use crate::worlds::grid::Dir;

const WIDTH: f32 = 236.0;

const SIDES: [(Dir, &str); 4] = [
    (Dir::Up, "Top"),
    (Dir::Down, "Bottom"),
    (Dir::Left, "Left"),
    (Dir::Right, "Right"),
];

const SIZE_STEPS: [(i32, &str, &str); 2] = [
    (1, "+", "Add a line on this side"),
    (-1, "−", "Take a line off this side"),
];

const SYMMETRIES: [(Symmetry, &str); 2] = [
    (Symmetry::Rotate, icon::ARROW_CLOCKWISE),
    (Symmetry::Mirror, icon::FLIP_HORIZONTAL),
];

pub fn world_plugin<W: Paintable>(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show::<W>.in_set(Placement::World));
}

fn show<W: Paintable>(
    mut root: ResMut<RootUi>,
    board: Single<(&ShownLevel<W>, &Tool, &Brush)>,
    draft: Single<&Editing>,
    mut controls: Controls,
    mut edits: MessageWriter<EditDraft>,
    mut deselections: MessageWriter<Deselect>,
) {
    let (level, &tool, brush) = *board;
    let world: &W = &level.0;
    side_panel(Panel::left("palette"), WIDTH, &mut root, |ui| {
        ui.horizontal(|ui| tools(ui, tool, &mut controls));
        ui.scope(|ui| brushes::<W>(ui, brush.0, &mut controls));
        ui.label(quiet("The right button erases."));
        let with_options: Option<W> = world.options(ui);
        let resized: Option<W> = size_buttons(ui, world);
        let symmetry: Option<Symmetry> = ui.horizontal(symmetry_buttons::<W>).inner;
        let turned = |symmetry: Symmetry| {
            let intended: Option<&String> = draft.entry().intended.as_ref();
            let plan = intended.and_then(|plan| world.transformed_text(plan, symmetry));
            EditDraft::Transform(world.transformed(symmetry).into(), plan)
        };
        let edited: Option<EditDraft> = with_options.or(resized).map(EditDraft::step_to);
        if let Some(edit) = edited.or(symmetry.map(turned)) {
            edits.write(edit);
            deselections.write(Deselect);
        }
    });
}

fn tools(ui: &mut Ui, chosen: Tool, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().button_padding.x = 8.0;
    for tool in Tool::ALL {
        let (symbol, tip) = match tool {
            Tool::Brush => (icon::PAINT_BRUSH, "Brush"),
            Tool::Line => (icon::LINE_SEGMENT, "Line"),
            Tool::Rectangle => (icon::SQUARE, "Rectangle; with Shift, filled"),
            Tool::Fill => (icon::PAINT_BUCKET, "Fill"),
            Tool::Select => (
                icon::SELECTION,
                "Select, then drag to move; copy, paste and Delete work on it",
            ),
        };
        let face: Button = button(symbol, "")
            .selected(tool == chosen)
            .min_size(vec2(36.0, 34.0));
        controls.command_button(ui, face, tip, tool.command());
    }
}

fn brushes<W: Paintable>(ui: &mut Ui, chosen: usize, controls: &mut Controls) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (index, ((name, _), art)) in W::BRUSHES.iter().zip(W::PICTURES).enumerate() {
        let command: Command = Command::Brush(index);
        let space: egui::Atom = egui::AtomExt::atom_size(egui::Atom::default(), vec2(28.0, 0.0));
        let row: Button = Button::selectable(index == chosen, (space, *name))
            .right_text(quiet(controls.key(command)))
            .min_size(vec2(ui.available_width(), 38.0));
        let response: Response = ui.add(row);
        let swatch: Rect =
            Rect::from_min_size(response.rect.min + vec2(4.0, 4.0), vec2(30.0, 30.0));
        paint_art(ui, swatch, art);
        if response.clicked() {
            controls.send(command);
        }
    }
}

fn size_buttons<W: Paintable>(ui: &mut Ui, world: &W) -> Option<W> {
    let mut resized: Option<W> = None;
    let size: String = format!("Size {} × {}", world.grid().width(), world.grid().height());
    ui.label(strong(size, 15.0));
    ui.spacing_mut().item_spacing.y = 4.0;
    for (side, name) in SIDES {
        let steps = |ui: &mut Ui| {
            for (lines, sign, tip) in SIZE_STEPS {
                let step: Button = button("", sign).min_size(vec2(38.0, 26.0));
                if ui.add(step).on_hover_text(tip).clicked() {
                    resized = world.resized(side, lines);
                }
            }
        };
        egui::Sides::new().show(ui, |ui| ui.label(name), steps);
    }
    ui.add_space(4.0);
    resized
}

fn symmetry_buttons<W: Paintable>(ui: &mut Ui) -> Option<Symmetry> {
    let mut chosen: Option<Symmetry> = None;
    let is_allowed = |(symmetry, _): &(Symmetry, &str)| W::SYMMETRIES.contains(symmetry);
    for (symmetry, symbol) in SYMMETRIES.into_iter().filter(is_allowed) {
        if ui.add(button(symbol, &format!("{symmetry:?}"))).clicked() {
            chosen = Some(symmetry);
        }
    }
    chosen
}
