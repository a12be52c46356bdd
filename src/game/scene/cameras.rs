//! One camera clears the window, one draws each board, and the last draws egui over them.
//!
//! They all draw into one texture, which only the last copies to the window.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, CameraUpdateSystems, ScalingMode, Viewport};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::entity_disabling::Disabled;
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::window::PrimaryWindow;
use bevy_egui::PrimaryEguiContext;

use super::board::Board;
use super::layout::NoteLayouts;
use super::sprites::{Stage, colour, world_point};
use super::view::BoardView;
use crate::picture::{Area, Lens, palette};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, Stage>();
    app.add_observer(give_camera);
    app.add_systems(Startup, spawn_window_cameras);
    app.add_systems(
        PostUpdate,
        (place_cameras, refresh_target_sizes)
            .after(NoteLayouts)
            .before(CameraUpdateSystems)
            .before(TransformSystems::Propagate),
    );
}

/// The camera of the board that is its parent.
#[derive(Component)]
struct BoardCamera;

/// A camera that draws over what the ones before it drew.
fn overlaid(order: isize) -> Camera {
    Camera {
        order,
        clear_color: ClearColorConfig::None,
        output_mode: CameraOutputMode::Skip,
        ..default()
    }
}

/// The art is smoothed already, and multisampling would show the seams between tiles.
fn plain(camera: Camera, layers: RenderLayers) -> impl Bundle {
    (Camera2d, camera, layers, Msaa::Off, Tonemapping::None)
}

fn spawn_window_cameras(mut commands: Commands) {
    let first: Camera = Camera {
        clear_color: ClearColorConfig::Custom(colour(palette::BACKGROUND)),
        ..overlaid(0)
    };
    let last: Camera = Camera {
        output_mode: CameraOutputMode::Write {
            blend_state: Some(BlendState::REPLACE),
            clear_color: ClearColorConfig::None,
        },
        ..overlaid(isize::MAX)
    };
    commands.spawn(plain(first, RenderLayers::none()));
    commands.spawn((plain(last, RenderLayers::none()), PrimaryEguiContext));
}

fn give_camera(
    added: On<Add, Board>,
    mut commands: Commands,
    mut stages: Query<&mut Stage, Allow<Disabled>>,
) -> Result {
    let mut number: usize = 1;
    while stages.iter().any(|stage| stage.number == number) {
        number += 1;
    }
    let mut stage: Mut<Stage> = stages.get_mut(added.entity)?;
    stage.number = number;
    let camera: Camera = Camera {
        is_active: false,
        ..overlaid(number as isize)
    };
    commands
        .spawn((
            BoardCamera,
            plain(camera, stage.layers()),
            ChildOf(added.entity),
        ))
        .observe(stay_enabled);
    Ok(())
}

/// The render world never hears that a camera was disabled, and would go on using its old
/// viewport. So a covered board's camera stays enabled, and is made inactive.
fn stay_enabled(disabled: On<Add, Disabled>, mut commands: Commands) {
    commands.entity(disabled.entity).try_remove::<Disabled>();
}

type CameraParts = (
    &'static ChildOf,
    &'static mut Camera,
    &'static mut Projection,
    &'static mut Transform,
    &'static mut GlobalTransform,
);

fn place_cameras(
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    views: Query<&BoardView>,
    mut cameras: Query<CameraParts, With<BoardCamera>>,
) {
    let window_size: UVec2 = window.map_or(UVec2::MAX, |window| window.physical_size());
    for (child_of, mut camera, mut projection, mut transform, mut global) in &mut cameras {
        let view: Option<&BoardView> = views.get(child_of.parent()).ok();
        let shot: Option<(Viewport, Area)> = view.and_then(|view| shot(view, window_size));
        camera.is_active = shot.is_some();
        let Some((viewport, squares)) = shot else {
            continue;
        };
        camera.viewport = Some(viewport);
        *projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed {
                width: squares.size().x,
                height: squares.size().y,
            },
            ..OrthographicProjection::default_2d()
        });
        transform.translation = world_point(squares.centre(), 0.0);
        // Bevy propagates nothing to a board whose parent has no transform.
        *global = GlobalTransform::from(*transform);
    }
}

/// The whole pixels of the window that a board has, and the squares that they show.
fn shot(view: &BoardView, window_size: UVec2) -> Option<(Viewport, Area)> {
    let lens: Lens = view.lens.filter(|_| view.is_shown)?;
    let to_pixel = |point: Vec2| {
        (point * view.pixels_per_point)
            .round()
            .as_uvec2()
            .min(window_size)
    };
    let to_squares = |pixel: UVec2| lens.to_squares(pixel.as_vec2() / view.pixels_per_point);
    let first: UVec2 = to_pixel(lens.viewport.min);
    let last: UVec2 = to_pixel(lens.viewport.max);
    let viewport: Viewport = Viewport {
        physical_position: first,
        physical_size: last - first,
        ..default()
    };
    let squares: Area = Area {
        min: to_squares(first),
        max: to_squares(last),
    };
    first.cmplt(last).all().then_some((viewport, squares))
}

/// Bevy measures the window for a camera whose projection changed, and for the others only when
/// the system reports a resize. Cameras that share a texture must never disagree about its size.
fn refresh_target_sizes(mut projections: Query<&mut Projection>) {
    for mut projection in &mut projections {
        projection.set_changed();
    }
}
