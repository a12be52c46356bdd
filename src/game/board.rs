//! A place on the screen where a picture is shown: its camera, its easing, and the pointer over it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, PointerButton, Rect, Sense, Ui};

use super::shell::Shell;
use super::theme;
use crate::picture::{Area, Drawable, Lens, Motion, Picture, Sheet, Vec2, vec2};
use crate::search::Place;

/// Zooming out stops where this many squares would be on the screen.
const MOST_SQUARES: f32 = 14_000.0;
const CAMERA_RATE: f32 = 9.0;
/// What a banner at the edge of a board can cover, in points.
const BANNER_ROOM: f32 = 100.0;

pub fn area(rect: Rect) -> Area {
    Area {
        min: vec2(rect.min.x, rect.min.y),
        max: vec2(rect.max.x, rect.max.y),
    }
}

pub fn pos(point: Vec2) -> egui::Pos2 {
    egui::pos2(point.x, point.y)
}

/// What the camera should show unless the player has moved it.
pub struct Framing {
    pub sheet: Sheet,
    pub extent: Area,
    pub focus: Vec2,
    pub scales: RangeInclusive<f32>,
}

impl Framing {
    pub fn on<W: Drawable>(world: &W, place: Place) -> Self {
        let sheet = world.sheet_of(place);
        Self {
            sheet,
            extent: world.extent(sheet),
            focus: world.centre(place),
            scales: W::LEAST_SCALE..=W::MOST_SCALE,
        }
    }

    /// For a small board that is only watched.
    #[must_use]
    pub fn seen_from_afar(self) -> Self {
        Self {
            scales: self.scales.start() * 0.4..=*self.scales.end(),
            ..self
        }
    }
}

pub struct Pointer {
    pub response: egui::Response,
    pub sheet: Sheet,
    /// In squares.
    pub at: Option<Vec2>,
    /// On a board for drawing: all that the buttons did this frame, in order, however fast.
    pub gestures: Vec<Gesture>,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Press { at: Vec2, is_right: bool },
    Drag(Vec2),
    Release(Vec2),
}

impl Pointer {
    pub fn place<W: Drawable>(&self, world: &W) -> Option<Place> {
        world.place_at(self.sheet, self.at?)
    }
}

#[derive(Default)]
pub struct Board {
    pub motion: Motion,
    /// Both buttons draw, so only the middle one pans.
    is_for_drawing: bool,
    is_pressed: bool,
    /// The wheel and dragging do nothing.
    is_fixed: bool,
    lens: Option<(Lens, Sheet)>,
    zoom: Option<f32>,
    pan: Option<Vec2>,
    focus: Vec2,
}

impl Board {
    pub fn fixed() -> Self {
        Self {
            is_fixed: true,
            ..Self::default()
        }
    }

    pub fn fit(&mut self) {
        (self.zoom, self.pan) = (None, None);
    }

    pub fn is_near_bottom(&self, point: Vec2) -> bool {
        self.lens.is_some_and(|(lens, _)| {
            lens.to_pixels(point).y + lens.scale / 2.0 > lens.viewport.max.y - BANNER_ROOM
        })
    }

    pub fn for_drawing() -> Self {
        Self {
            is_for_drawing: true,
            ..Self::default()
        }
    }

    fn gestures(&mut self, ui: &Ui, rect: Rect, lens: Lens) -> Vec<Gesture> {
        let point = |at: egui::Pos2| lens.to_squares(vec2(at.x, at.y));
        let is_clear = |at| {
            rect.contains(at)
                && ui
                    .ctx()
                    .layer_id_at(at)
                    .is_none_or(|layer| layer == ui.layer_id())
                && !egui::Popup::is_any_open(ui.ctx())
        };
        let gesture = |event| match event {
            egui::Event::PointerButton {
                pos,
                button: button @ (PointerButton::Primary | PointerButton::Secondary),
                pressed,
                ..
            } => match (
                std::mem::replace(&mut self.is_pressed, pressed && is_clear(pos)),
                self.is_pressed,
            ) {
                (_, true) => Some(Gesture::Press {
                    at: point(pos),
                    is_right: button == PointerButton::Secondary,
                }),
                (was_pressed, false) => was_pressed.then(|| Gesture::Release(point(pos))),
            },
            egui::Event::PointerMoved(at) => self.is_pressed.then(|| Gesture::Drag(point(at))),
            _ => None,
        };
        ui.input(|input| input.events.clone())
            .into_iter()
            .filter_map(gesture)
            .collect()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        rect: Rect,
        framing: &Framing,
        draw: impl FnOnce(&mut Picture),
    ) -> Pointer {
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let settings = &shell.store.settings;
        let seconds = if settings.reduced_motion {
            1e3
        } else {
            shell.seconds * settings.animation_speed
        };
        if rect.size().min_elem() < 8.0 {
            return Pointer {
                response,
                sheet: framing.sheet,
                at: None,
                gestures: Vec::new(),
            };
        }
        let (lens, is_travelling) = self.aim(&response, framing, seconds);
        let mut picture = Picture::new(lens.window(), framing.sheet);
        draw(&mut picture);
        self.motion.animate(&mut picture, seconds);
        shell.is_busy |= is_travelling || self.motion.is_moving();
        shell.quads.extend(lens.quads(&mut picture));
        write_labels(&ui.painter_at(rect), lens, &picture);
        let at = response
            .interact_pointer_pos()
            .or(response.hover_pos())
            .map(|at| lens.to_squares(vec2(at.x, at.y)));
        let gestures = if self.is_for_drawing {
            self.gestures(ui, rect, lens)
        } else {
            Vec::new()
        };
        Pointer {
            response,
            sheet: framing.sheet,
            at,
            gestures,
        }
    }

    /// The lens for this frame, and whether it has further to go.
    fn aim(&mut self, response: &egui::Response, framing: &Framing, seconds: f32) -> (Lens, bool) {
        let viewport = area(response.rect);
        let least = (viewport.size().element_product() / MOST_SQUARES)
            .sqrt()
            .max(3.0);
        let mut shown = self
            .lens
            .filter(|&(_, sheet)| sheet == framing.sheet)
            .map(|(lens, _)| Lens { viewport, ..lens });
        if let Some(lens) = shown.as_mut().filter(|_| !self.is_fixed) {
            self.steer(lens, response, least, framing.extent);
        }
        let has_left_view = |lens: Lens| {
            !self.is_for_drawing
                && self.focus != framing.focus
                && !lens.window().grown(-1.0).contains(framing.focus)
        };
        if shown.is_none_or(has_left_view) {
            self.pan = None;
        }
        self.focus = framing.focus;
        let scales = self.zoom.map_or(
            framing.scales.start().max(least)..=*framing.scales.end(),
            |zoom| zoom..=zoom,
        );
        let mut lens = Lens::fitting(viewport, framing.extent, framing.focus, scales);
        lens.centre = self.pan.unwrap_or(lens.centre);
        let left = (-CAMERA_RATE * seconds).exp();
        let eased = shown.map(|shown| Lens {
            viewport,
            centre: lens.centre.lerp(shown.centre, left),
            scale: lens.scale + (shown.scale - lens.scale) * left,
        });
        let eased = eased.filter(|eased| {
            eased.centre.distance(lens.centre) * lens.scale > 0.5
                || (eased.scale / lens.scale - 1.0).abs() > 0.002
        });
        self.lens = Some((eased.unwrap_or(lens), framing.sheet));
        (eased.unwrap_or(lens), eased.is_some())
    }

    fn steer(&mut self, lens: &mut Lens, response: &egui::Response, least: f32, extent: Area) {
        let before = *lens;
        if let Some(pointer) = response.hover_pos().map(|at| vec2(at.x, at.y)) {
            let factor = response
                .ctx
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.0).exp());
            if factor != 1.0 {
                lens.scale = (lens.scale * factor).min(260.0).max(least);
                lens.centre += before.to_squares(pointer) - lens.to_squares(pointer);
            }
        }
        if response.dragged_by(PointerButton::Middle)
            || (!self.is_for_drawing && response.dragged_by(PointerButton::Secondary))
        {
            lens.centre -= vec2(response.drag_delta().x, response.drag_delta().y) / lens.scale;
        }
        if *lens != before {
            lens.centre = lens.centre.clamp(extent.min, extent.max);
            (self.zoom, self.pan) = (Some(lens.scale), Some(lens.centre));
        }
    }
}

fn write_labels(painter: &egui::Painter, lens: Lens, picture: &Picture) {
    for label in &picture.labels {
        // Whole sizes keep the glyph cache small while the camera zooms.
        let size = (label.size * lens.scale).round().min(24.0);
        if size >= 8.0 {
            let mut job = egui::text::LayoutJob::simple(
                label.text.clone(),
                theme::bold(size),
                theme::colour(label.colour),
                label.width * lens.scale,
            );
            (job.halign, job.wrap.max_rows) = (egui::Align::Center, 2);
            let galley = painter.layout_job(job);
            painter.galley(
                pos(lens.to_pixels(label.at)) - egui::vec2(0.0, galley.size().y / 2.0),
                galley,
                theme::TEXT,
            );
        }
    }
}
