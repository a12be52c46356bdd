//! Figures as Bevy's sprites. One unit of Bevy's world is one square, with y up.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::RenderLayers;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::renderer::RenderDevice;

use crate::game::frame::FrameStep;
use crate::picture::{Area, Atlas, Colour, Figure, Layer, Quad};

const MIP_LEVELS: u32 = 5;
/// The layers together must fit within the 2,000 units of depth that a camera sees.
const LAYER_DEPTH: f32 = 256.0;
const FIGURE_DEPTH: f32 = 1.0 / 1024.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<AtlasImage>();
    app.configure_sets(
        Update,
        (
            MotionStep::Start,
            MotionStep::Place,
            MotionStep::Hop,
            MotionStep::Bump,
            MotionStep::Paint,
        )
            .chain()
            .in_set(FrameStep::Animate),
    );
    app.add_systems(
        Startup,
        render_atlas.run_if(resource_exists::<RenderDevice>),
    );
    app.add_systems(Update, paint_sprites.in_set(MotionStep::Paint));
}

/// The parts of `FrameStep::Animate`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MotionStep {
    /// Messages become components.
    Start,
    /// Whatever moves is given a fresh [`Pose`], which the next two steps add to.
    Place,
    Hop,
    Bump,
    Paint,
}

/// The render layer that a board's sprites and its camera have to themselves.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Stage {
    pub number: usize,
}

impl Stage {
    pub fn layers(self) -> RenderLayers {
        RenderLayers::layer(self.number)
    }
}

/// A figure as it is shown in this frame.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub struct Pose {
    pub figure: Figure,
    pub depth: f32,
    /// The width of its board, if the edges join.
    pub wrap: Option<f32>,
}

/// A figure as its scene describes it, before any motion.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct RestPose(pub Pose);

/// A second sprite of the hero, shown across the edge of a board that wraps.
#[derive(Component)]
pub struct Double;

/// Back to front within a layer.
#[derive(Clone, Copy)]
pub enum Tier {
    Ground,
    Pieces,
    Particles,
}

/// Gives figures their depths, so that they overlap as they would if painted in order.
pub struct Stacker {
    floor: f32,
    counts: [u32; Layer::COUNT],
}

impl Stacker {
    pub fn new(tier: Tier) -> Self {
        Self {
            floor: match tier {
                Tier::Ground => 0.0,
                Tier::Pieces => 0.1 * LAYER_DEPTH,
                Tier::Particles => 0.9 * LAYER_DEPTH,
            },
            counts: [0; Layer::COUNT],
        }
    }

    pub fn stack(&mut self, figure: Figure) -> Pose {
        let layer: usize = figure.layer as usize;
        self.counts[layer] += 1;
        let base: f32 = (layer as f32 - Layer::COUNT as f32 / 2.0) * LAYER_DEPTH;
        Pose {
            figure,
            depth: base + self.floor + self.counts[layer] as f32 * FIGURE_DEPTH,
            wrap: None,
        }
    }
}

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn world_point(square: Vec2, depth: f32) -> Vec3 {
    Vec3::new(square.x, -square.y, depth)
}

#[derive(Resource, Default)]
struct AtlasImage(Handle<Image>);

fn render_atlas(mut atlas: ResMut<AtlasImage>, mut images: ResMut<Assets<Image>>) {
    let art: Atlas = Atlas::new();
    let size: Extent3d = Extent3d {
        width: Atlas::SIDE as u32,
        height: Atlas::SIDE as u32,
        depth_or_array_layers: 1,
    };
    let mut image: Image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let levels: Vec<Vec<u8>> = (0..MIP_LEVELS)
        .map(|level| art.render(Atlas::SLOT >> level).1)
        .collect();
    image.data = Some(levels.concat());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    atlas.0 = images.add(image);
}

type SpriteParts = (
    &'static Pose,
    Has<Double>,
    &'static mut Sprite,
    &'static mut Visibility,
    &'static mut Transform,
    &'static mut GlobalTransform,
);

fn paint_sprites(atlas: Res<AtlasImage>, mut sprites: Query<SpriteParts, Changed<Pose>>) {
    for (pose, is_double, mut sprite, mut visibility, mut transform, mut global) in &mut sprites {
        let figure: Figure = match pose.wrap {
            Some(width) if is_double => pose.figure.across_the_edge(width),
            _ => pose.figure,
        };
        // The camera's viewport does the cutting at the board's rectangle.
        let Some(quad) = Quad::cut(&figure, Area::EVERYWHERE, pose.wrap) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        let part: Area = Atlas::slot(quad.art).part(quad.part);
        *sprite = Sprite {
            image: atlas.0.clone(),
            color: colour(quad.tint),
            flip_x: quad.is_mirrored,
            custom_size: Some(quad.area.size()),
            rect: Some(Rect {
                min: part.min * Atlas::SIDE as f32,
                max: part.max * Atlas::SIDE as f32,
            }),
            ..default()
        };
        transform.translation = world_point(quad.area.centre(), pose.depth);
        transform.rotation = Quat::from_rotation_z(-quad.turn);
        // Bevy propagates nothing to a board whose parent has no transform.
        *global = GlobalTransform::from(*transform);
    }
}
