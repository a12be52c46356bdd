//! The window. Nothing outside this folder knows Bevy or egui.

mod frame;
mod scene;
mod ui;

pub fn run(_launch: crate::library::Launch) -> Result<(), String> {
    Ok(())
}
