//! Lays lanes out on one picture, and paints them.

use glam::{UVec2, Vec2, uvec2, vec2};

use super::caption::Caption;
use super::lane::{Lane, Telling};
use crate::library::SlideSize;
use crate::picture::animator::Animator;
use crate::picture::area::Area;
use crate::picture::canvas::{Canvas, Frame, Paints};
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::lens::Lens;
use crate::picture::palette::BACKGROUND;
use crate::picture::patch::Patch;
use crate::picture::saving::Still;
use crate::play::Attempt;
use crate::search::Place;
use crate::worlds::Insight;
use crate::worlds::mud::layout::Sheet;

/// Between lanes, in pixels.
const GAP: u32 = 4;
/// Nothing on a slide is played, so a large level may be drawn this much smaller than in play.
const FROM_AFAR: f32 = 0.2;
/// Long enough for any animation to end.
const AN_AGE: f32 = 1e3;

/// A level as it stands, with nothing else on the picture.
pub fn position<W: Drawable>(attempt: &Attempt<W>, size: SlideSize) -> Still {
    let size: UVec2 = UVec2::from_array(size.into());
    let world: &W = &attempt.world;
    let place: Place = world.glimpse(attempt.state()).place;
    let lens: Lens = lens_on(world, place, size);
    let mut picture: Picture = Picture::new(lens.window(), world.sheet_of(place));
    let view: View<W> = View {
        attempt: Some(attempt),
        is_revealed: true,
    };
    world.draw(&view, &mut picture);
    Animator::default().animate(&mut picture, AN_AGE);
    let mut canvas: Canvas = Canvas::new(size.as_vec2(), lens.scale);
    let pixels: Vec<[u8; 4]> = canvas.paint(lens, &mut picture).pixels.to_vec();
    Still { size, pixels }
}

fn lens_on<W: Drawable>(world: &W, place: Place, size: UVec2) -> Lens {
    Lens::fitting(
        viewport(size),
        world.extent(world.sheet_of(place)),
        world.centre(place),
        FROM_AFAR * W::LEAST_SCALE..=f32::MAX,
    )
}

fn viewport(size: UVec2) -> Area {
    Area {
        min: Vec2::ZERO,
        max: size.as_vec2(),
    }
}

/// The room that each lane gets.
#[derive(Clone, Copy)]
struct Layout {
    columns: u32,
    /// In pixels, as are the sizes of the caption and of the board under it.
    type_size: f32,
    head: UVec2,
    board: UVec2,
}

impl Layout {
    fn new(size: UVec2, count: u32, columns: u32, has_reason: bool) -> Self {
        let grid: UVec2 = uvec2(columns, count.div_ceil(columns));
        let cell: UVec2 = (size + GAP) / grid - GAP;
        let type_size: f32 = (cell.as_vec2() / vec2(22.0, 24.0))
            .min_element()
            .min(size.y as f32 / 34.0);
        let head: UVec2 = cell.with_y((type_size * Caption::height(has_reason)).ceil() as u32);
        Self {
            columns,
            type_size,
            head,
            board: cell.with_y(cell.y - head.y),
        }
    }

    /// The one in which a level of this extent is drawn largest.
    fn best(size: UVec2, count: u32, extent: Vec2, has_reason: bool) -> Self {
        let scale = |layout: &Self| (layout.board.as_vec2() / extent).min_element();
        (2..=count)
            .map(|columns| Self::new(size, count, columns, has_reason))
            .fold(Self::new(size, count, 1, has_reason), |best, next| {
                if scale(&next) >= scale(&best) {
                    next
                } else {
                    best
                }
            })
    }

    fn corner(self, index: u32) -> UVec2 {
        let pitch: UVec2 = self.board + uvec2(0, self.head.y) + GAP;
        pitch * uvec2(index % self.columns, index / self.columns)
    }
}

/// The whole picture, and a canvas for each lane's caption and for its board.
pub struct Easel {
    pub size: Vec2,
    layout: Layout,
    telling: Telling,
    canvases: Vec<[Canvas; 2]>,
    pixels: Vec<[u8; 4]>,
}

impl Easel {
    pub fn new<W: Drawable + Insight>(
        size: SlideSize,
        lanes: &[Lane<W>],
        telling: Telling,
    ) -> Self {
        let size: UVec2 = UVec2::from_array(size.into());
        let extent: Vec2 = lanes.first().map_or(Vec2::ONE, Lane::extent);
        let has_reason: bool = telling == Telling::WithReason;
        let layout: Layout = Layout::best(size, lanes.len() as u32, extent, has_reason);
        let scale: f32 = (layout.board.as_vec2() / extent).min_element();
        let paints: Paints = Paints::new(scale.max(FROM_AFAR * W::LEAST_SCALE));
        let canvas = |size: UVec2| Canvas::with(size.as_vec2(), paints.clone());
        let pair = |_| [layout.head, layout.board].map(canvas);
        Self {
            size: size.as_vec2(),
            layout,
            telling,
            canvases: lanes.iter().map(pair).collect(),
            pixels: vec![BACKGROUND.0; size.element_product() as usize],
        }
    }

    pub fn paint<W: Drawable + Insight>(&mut self, lanes: &mut [Lane<W>], step: u64) -> Frame<'_> {
        let layout: Layout = self.layout;
        let width: usize = self.size.x as usize;
        let longest: u64 = lanes.iter().map(Lane::steps).max().unwrap_or(0);
        let mut changed: Patch = Patch::default();
        let mut lay = |frame: Frame, size: UVec2, corner: UVec2| {
            let patch: Patch = frame.changed.moved(corner);
            for (to, from) in patch.rows(width).zip(frame.changed.rows(size.x as usize)) {
                self.pixels[to].copy_from_slice(&frame.pixels[from]);
            }
            changed = changed.joined(patch);
        };
        for (index, (lane, [head, board])) in (0..).zip(lanes.iter_mut().zip(&mut self.canvases)) {
            lane.seek(step, longest);
            let corner: UVec2 = layout.corner(index);
            let lens: Lens = Lens {
                viewport: viewport(layout.head),
                centre: Vec2::ZERO,
                scale: layout.type_size,
            };
            let mut words: Picture = Picture::new(lens.window(), Sheet::default());
            lane.caption(self.telling).draw(&mut words);
            lay(head.paint(lens, &mut words), layout.head, corner);

            let place: Place = lane.focus(self.telling);
            let lens: Lens = lens_on(lane.world(), place, layout.board);
            let mut scene: Picture = Picture::new(lens.window(), lane.world().sheet_of(place));
            lane.draw(&mut scene);
            Animator::default().animate(&mut scene, AN_AGE);
            let under: UVec2 = corner + uvec2(0, layout.head.y);
            lay(board.paint(lens, &mut scene), layout.board, under);
        }
        Frame {
            pixels: &self.pixels,
            changed,
        }
    }

    pub fn into_still(self) -> Still {
        Still {
            size: self.size.as_uvec2(),
            pixels: self.pixels,
        }
    }
}
