//! The tools for the three worlds that are painted on a grid.

use bevy_egui::egui::{self, Rect, Ui, vec2};

use super::desk::{Bench, Edit};
use crate::game::board::{Framing, Gesture, Pointer};
use crate::game::keys::Press;
use crate::game::panels::guide::Section;
use crate::game::shell::Shell;
use crate::game::widgets::{button, choose, icon, quiet, strong};
use crate::library::UndoGroup;
use crate::picture::{
    Area, Art, Drawable, Layer, Picture, Sheet, Vec2, cell_at, centre_of, palette,
};
use crate::worlds::grid::{Cell, Dir, Grid, bounds, line, rectangle};
use crate::worlds::wumpus::Rules;
use crate::worlds::{Nario, Sokoban, Symmetry, Tiled, Wumpus};

pub trait Paintable: Tiled + Drawable {
    /// For each brush, drawings one over another.
    const PICTURES: &[&[Art]];

    fn options(&self, _ui: &mut Ui) -> Option<Self> {
        None
    }
}

impl Paintable for Sokoban {
    const PICTURES: &[&[Art]] = &[
        &[Art::WallTop, Art::WallFront],
        &[Art::Floor, Art::Crate],
        &[Art::Floor, Art::Goal],
        &[Art::Floor, Art::KeeperDown],
        &[Art::Floor],
    ];
}

impl Paintable for Nario {
    const PICTURES: &[&[Art]] = &[
        &[Art::Block, Art::Turf],
        &[Art::Sky, Art::NarioStand],
        &[Art::Sky],
    ];
}

impl Paintable for Wumpus {
    const PICTURES: &[&[Art]] = &[
        &[Art::CaveFloor, Art::Pit],
        &[Art::CaveFloor, Art::Wumpus],
        &[Art::CaveFloor, Art::Gold],
        &[Art::CaveFloor],
    ];

    fn options(&self, ui: &mut Ui) -> Option<Self> {
        let mut rules = self.rules;
        choose(
            ui,
            "rules",
            &mut rules,
            &[Rules::Robot, Rules::Classic],
            |rules| format!("{rules:?} rules"),
        )
        .then(|| Self {
            rules,
            ..self.clone()
        })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Brush,
    Line,
    Rectangle,
    Fill,
    Select,
}

const TOOLS: [(Tool, &str, &str, &str); 5] = [
    (Tool::Brush, icon::PAINT_BRUSH, "Brush", "B"),
    (Tool::Line, icon::LINE_SEGMENT, "Line", "L"),
    (
        Tool::Rectangle,
        icon::SQUARE,
        "Rectangle; with Shift, filled",
        "R",
    ),
    (Tool::Fill, icon::PAINT_BUCKET, "Fill", "F"),
    (
        Tool::Select,
        icon::SELECTION,
        "Select, then drag to move; copy, paste and Delete work on it",
        "M",
    ),
];

type Corners = (Cell, Cell);

struct Stroke<W: Tiled> {
    /// The level before the stroke, from which a line or a move is drawn afresh as the pointer goes.
    base: W,
    first: Cell,
    last: Cell,
    tile: W::Tile,
    /// The selection that is being moved.
    carried: Option<Corners>,
}

pub struct GridBench<W: Tiled> {
    tool: Tool,
    brush: usize,
    stroke: Option<Stroke<W>>,
    strokes: u64,
    selection: Option<Corners>,
    copied: Option<(String, Grid<W::Tile>)>,
    hovered: Option<Cell>,
}

impl<W: Tiled> Default for GridBench<W> {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            brush: 0,
            stroke: None,
            strokes: 0,
            selection: None,
            copied: None,
            hovered: None,
        }
    }
}

impl<W: Paintable> GridBench<W> {
    fn pick_tool(&mut self, tool: Tool) {
        (self.tool, self.selection) = (tool, None);
    }

    fn pick_brush(&mut self, brush: usize) {
        self.brush = brush;
        if self.tool == Tool::Select {
            self.pick_tool(Tool::Brush);
        }
    }

    /// The level with the stroke drawn as far as `to`.
    fn draw_to(&mut self, world: &W, to: Cell, is_filled: bool) -> Option<W> {
        let stroke = self.stroke.as_mut()?;
        let (first, tile, from) = (
            stroke.first,
            stroke.tile,
            std::mem::replace(&mut stroke.last, to),
        );
        let corners = bounds([first, to])?;
        let is_rim = |cell: &Cell| {
            [first.row, to.row].contains(&cell.row) || [first.col, to.col].contains(&cell.col)
        };
        Some(match (self.tool, stroke.carried) {
            (Tool::Brush, _) => world.painted(line(from, to), tile),
            (Tool::Line, _) => stroke.base.painted(line(first, to), tile),
            (Tool::Rectangle, _) => stroke.base.painted(
                rectangle(corners).filter(|cell| is_filled || tile == W::EMPTY || is_rim(cell)),
                tile,
            ),
            (Tool::Fill, _) => stroke.base.filled(first, tile),
            (Tool::Select, Some(carried)) => {
                let shift = |cell: Cell| {
                    Cell::new(cell.row + to.row - first.row, cell.col + to.col - first.col)
                };
                self.selection = Some((shift(carried.0), shift(carried.1)));
                stroke.base.painted(rectangle(carried), W::EMPTY).stamped(
                    &stroke.base.grid().window(carried, W::EMPTY),
                    shift(carried.0),
                )
            }
            (Tool::Select, None) => {
                self.selection =
                    bounds(rectangle(corners).filter(|&cell| world.grid().contains(cell)));
                return None;
            }
        })
    }

    fn reshaper(world: &W, ui: &mut Ui) -> Option<W> {
        let mut reshaped = None;
        ui.label(strong(
            format!("Size {} × {}", world.grid().width(), world.grid().height()),
            15.0,
        ));
        ui.spacing_mut().item_spacing.y = 4.0;
        for (side, name) in [
            (Dir::Up, "Top"),
            (Dir::Down, "Bottom"),
            (Dir::Left, "Left"),
            (Dir::Right, "Right"),
        ] {
            let steps = |ui: &mut Ui| {
                for (lines, sign, tip) in [
                    (1, "+", "Add a line on this side"),
                    (-1, "−", "Take a line off this side"),
                ] {
                    if ui
                        .add(button("", sign).min_size(vec2(38.0, 26.0)))
                        .on_hover_text(tip)
                        .clicked()
                    {
                        reshaped = world.resized(side, lines);
                    }
                }
            };
            egui::Sides::new().show(ui, |ui| ui.label(name), steps);
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (symmetry, symbol) in [
                (Symmetry::Rotate, icon::ARROW_CLOCKWISE),
                (Symmetry::Mirror, icon::FLIP_HORIZONTAL),
            ] {
                if W::SYMMETRIES.contains(&symmetry)
                    && ui.add(button(symbol, &format!("{symmetry:?}"))).clicked()
                {
                    reshaped = Some(world.transformed(symmetry));
                }
            }
        });
        reshaped
    }
}

impl<W: Paintable> Bench<W> for GridBench<W> {
    const WIDTH: f32 = 236.0;
    const GUIDE: &[Section] = &[
        (
            "Drawing",
            "Choose what to paint from the list, or by its number. The left button paints and the right one \
      erases. The wheel zooms, and a middle drag pans.",
        ),
        (
            "Tools",
            "B is the brush, L a line, R a rectangle (filled, with Shift) and F a fill. M selects: drag the \
      selection to move it, or copy, paste or delete it.",
        ),
    ];

    fn palette(&mut self, world: &W, ui: &mut Ui, shell: &mut Shell) -> Edit<W> {
        ui.horizontal(|ui| {
            (
                ui.spacing_mut().item_spacing.x,
                ui.spacing_mut().button_padding.x,
            ) = (4.0, 8.0);
            for (tool, symbol, name, key) in TOOLS {
                if ui
                    .add(
                        button(symbol, "")
                            .selected(self.tool == tool)
                            .min_size(vec2(36.0, 34.0)),
                    )
                    .on_hover_text(format!("{name} ({key})"))
                    .clicked()
                {
                    self.pick_tool(tool);
                }
            }
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (brush, ((name, _), picture)) in W::BRUSHES.iter().zip(W::PICTURES).enumerate() {
                let space = egui::AtomExt::atom_size(egui::Atom::default(), vec2(28.0, 0.0));
                let row = egui::Button::selectable(self.brush == brush, (space, *name))
                    .right_text(quiet((brush + 1).to_string()));
                let response = ui.add(row.min_size(vec2(ui.available_width(), 38.0)));
                shell.thumbnails.paint_art(
                    ui,
                    Rect::from_min_size(response.rect.min + vec2(4.0, 4.0), vec2(30.0, 30.0)),
                    picture,
                );
                if response.clicked() {
                    self.pick_brush(brush);
                }
            }
        });
        ui.label(quiet("The right button erases."));
        let edited = world.options(ui).or(Self::reshaper(world, ui))?;
        self.selection = None;
        Some((UndoGroup::Alone, edited))
    }

    fn framing(&mut self, world: &W) -> Framing {
        let (sheet, extent) = (Sheet::default(), world.extent(Sheet::default()));
        Framing {
            sheet,
            extent,
            focus: extent.centre(),
            scales: 1.0..=0.75 * W::MOST_SCALE,
        }
    }

    fn overlay(&self, world: &W, picture: &mut Picture) {
        for place in world.places_in(picture) {
            picture
                .add(Layer::Marks, Art::Frame, world.centre(place))
                .sized(1.12)
                .tinted(palette::WHITE.faded(0.018));
        }
        if let Some(cell) = self.hovered.filter(|&cell| world.grid().contains(cell)) {
            picture
                .add(Layer::Top, Art::Frame, centre_of(cell))
                .sized(1.1)
                .tinted(palette::PLAYER);
        }
        if let Some((first, last)) = self.selection {
            let area = Area {
                min: centre_of(first),
                max: centre_of(last),
            }
            .grown(0.5);
            let corners = [
                area.min,
                Vec2::new(area.max.x, area.min.y),
                area.max,
                Vec2::new(area.min.x, area.max.y),
                area.min,
            ];
            picture
                .add(Layer::Top, Art::Square, area.centre())
                .stretched(area.size())
                .tinted(palette::AGENT.faded(0.1));
            corners
                .windows(2)
                .for_each(|edge| picture.line(Layer::Top, edge[0], edge[1], 0.06, palette::AGENT));
        }
    }

    fn point(&mut self, world: &W, pointer: &Pointer) -> Edit<W> {
        let (mut edited, is_filled) = (
            None::<W>,
            pointer.response.ctx.input(|input| input.modifiers.shift),
        );
        // Far outside, a stroke is as good as just outside, and much less work.
        let near = |at: Vec2| {
            cell_at(at.clamp(
                Vec2::splat(-8.0),
                Vec2::new(world.grid().width() as f32, world.grid().height() as f32) + 8.0,
            ))
        };
        self.hovered = pointer.at.map(near);
        for &gesture in &pointer.gestures {
            let now = edited.as_ref().unwrap_or(world);
            let to = match gesture {
                Gesture::Press { at, is_right } => {
                    let (first, tile) = (
                        near(at),
                        if is_right {
                            W::EMPTY
                        } else {
                            W::BRUSHES[self.brush].1
                        },
                    );
                    let carried = self
                        .selection
                        .filter(|&corners| bounds([corners.0, corners.1, first]) == Some(corners));
                    (self.stroke, self.strokes) = (
                        Some(Stroke {
                            base: now.clone(),
                            first,
                            last: first,
                            tile,
                            carried,
                        }),
                        self.strokes + 1,
                    );
                    first
                }
                Gesture::Drag(at) | Gesture::Release(at) => near(at),
            };
            if matches!(gesture, Gesture::Press { .. })
                || self.stroke.as_ref().is_some_and(|stroke| stroke.last != to)
            {
                edited = self.draw_to(now, to, is_filled).or(edited);
            }
        }
        edited.map(|world| (UndoGroup::Stroke(self.strokes), world))
    }

    fn typed(&mut self, world: &W, press: &Press) -> Option<Edit<W>> {
        let brush = press
            .name
            .parse()
            .ok()
            .and_then(|number: usize| number.checked_sub(1))
            .filter(|&brush| brush < W::BRUSHES.len());
        match (press.chord().as_str(), self.selection, brush) {
            ("Escape", Some(_), _) => self.selection = None,
            ("Delete", Some(corners), _) => {
                return Some(Some((
                    UndoGroup::Alone,
                    world.painted(rectangle(corners), W::EMPTY),
                )));
            }
            (.., Some(brush)) => self.pick_brush(brush),
            (key, ..) => self.pick_tool(TOOLS.iter().find(|tool| tool.3 == key)?.0),
        }
        Some(None)
    }

    fn copy(&mut self, world: &W) -> Option<String> {
        let piece = world.grid().window(self.selection?, W::EMPTY);
        let token = format!(
            "A piece of a {} level, {} × {}",
            W::KIND.name(),
            piece.width(),
            piece.height()
        );
        Some(self.copied.insert((token, piece)).0.clone())
    }

    /// Under the pointer, and selected, so that it can be dragged into place.
    fn paste(&mut self, world: &W, text: &str) -> Edit<W> {
        let (_, piece) = self.copied.as_ref().filter(|(token, _)| token == text)?;
        let corner = self
            .hovered
            .filter(|&cell| world.grid().contains(cell))
            .unwrap_or_default();
        (self.tool, self.selection) = (
            Tool::Select,
            Some((
                corner,
                Cell::new(
                    corner.row + piece.height() - 1,
                    corner.col + piece.width() - 1,
                ),
            )),
        );
        Some((UndoGroup::Alone, world.stamped(piece, corner)))
    }
}
