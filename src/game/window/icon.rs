//! The window's icon, on Windows and X11. Wayland finds it through `searchlight.desktop`.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg::{Options, Tree};
use winit::window::Icon;

const DRAWING: &str = include_str!("../../../assets/desktop/searchlight.svg");
/// The drawing's own width and height.
const SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// Only the main thread can reach the window.
fn set_icon(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    let tree: Tree = Tree::from_str(DRAWING, &Options::default()).ok()?;
    let mut pixmap: Pixmap = Pixmap::new(SIDE, SIDE)?;
    resvg::render(
        &tree,
        tiny_skia::Transform::identity(),
        &mut pixmap.as_mut(),
    );
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
    Icon::from_rgba(bytes.collect(), SIDE, SIDE).ok()
}

#[test]
fn the_drawing_makes_an_icon() {
    assert!(icon().is_some());
}
