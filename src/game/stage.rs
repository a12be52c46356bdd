//! The boards as entities: a pool of sprites, each changed only when its quad does.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::EguiPostUpdateSet;

use super::stack::Game;
use crate::picture::{Atlas, Colour, Quad, palette};

const MIP_LEVELS: u32 = 5;

pub fn plugin(app: &mut App) {
    let place = place_sprites
        .after(EguiPostUpdateSet::EndPass)
        .before(TransformSystems::Propagate);
    app.insert_resource(ClearColor(colour(palette::BACKGROUND)))
        .add_systems(Startup, set_up)
        .add_systems(PostUpdate, place);
}

#[derive(Resource)]
struct Stage {
    atlas: Handle<Image>,
    atlas_side: f32,
    /// Back to front, each with the quad that it shows.
    pool: Vec<(Entity, Option<Quad>)>,
}

fn colour(Colour([red, green, blue, alpha]): Colour) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

fn set_up(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let art = Atlas::new();
    let levels: Vec<(usize, Vec<u8>)> = (0..MIP_LEVELS)
        .map(|level| art.render(Atlas::SLOT >> level))
        .collect();
    let side = levels[0].0 as u32;
    let size = Extent3d {
        width: side,
        height: side,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.data = Some(
        levels
            .into_iter()
            .map(|(_, pixels)| pixels)
            .collect::<Vec<_>>()
            .concat(),
    );
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    commands.insert_resource(Stage {
        atlas: images.add(image),
        atlas_side: side as f32,
        pool: Vec::new(),
    });
    // The art is smoothed already, and multisampling would show the seams between tiles.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn place_sprites(
    mut commands: Commands,
    game: NonSend<Game>,
    mut stage: ResMut<Stage>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility), Without<Camera>>,
    mut camera: Single<&mut Transform, With<Camera>>,
) {
    // World units are egui's points, with y up.
    let (middle, unit) = (game.size / 2.0, 1.0 / game.zoom);
    camera.set_if_neq(
        Transform::from_xyz(middle.x, -middle.y, 0.0).with_scale(Vec3::new(unit, unit, 1.0)),
    );
    let (
        Stage {
            atlas,
            atlas_side,
            pool,
        },
        quads,
    ) = (&mut *stage, &game.shell.quads);
    for index in 0..quads.len().max(pool.len()) {
        let quad = quads.get(index).copied();
        if pool.get(index).is_some_and(|(_, shown)| *shown == quad) {
            continue;
        }
        let parts = quad.map(|quad| {
            let part = Atlas::slot(quad.art).part(quad.part);
            let sprite = Sprite {
                image: atlas.clone(),
                color: colour(quad.tint),
                flip_x: quad.is_mirrored,
                custom_size: Some(quad.area.size()),
                rect: Some(Rect {
                    min: part.min * *atlas_side,
                    max: part.max * *atlas_side,
                }),
                ..default()
            };
            let at = quad.area.centre();
            (
                sprite,
                Transform::from_xyz(at.x, -at.y, index as f32 / 256.0)
                    .with_rotation(Quat::from_rotation_z(-quad.turn)),
            )
        });
        let Some((entity, shown)) = pool.get_mut(index) else {
            pool.extend(parts.map(|parts| (commands.spawn((parts, NoFrustumCulling)).id(), quad)));
            continue;
        };
        if let Ok((mut sprite, mut transform, mut visibility)) = sprites.get_mut(*entity) {
            visibility.set_if_neq(if quad.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            if let Some(parts) = parts {
                (*sprite, *transform) = parts;
            }
            *shown = quad;
        }
    }
}
