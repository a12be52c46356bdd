//! The size that the window opens with.

use bevy::window::{Monitor, MonitorSelection, PrimaryMonitor, WindowMode};

use super::*;

fn monitor(physical_width: u32, physical_height: u32, scale_factor: f64) -> Monitor {
    Monitor {
        name: None,
        physical_height,
        physical_width,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    }
}

/// There is always a second monitor, which is listed first.
fn open_on(home: &Path, primary: Monitor) -> Harness {
    let mut game = Harness::open(home, Launch::WhereLeft);
    game.world().spawn(monitor(5000, 3000, 1.0));
    game.world().spawn((primary, PrimaryMonitor));
    game.frames(2);
    game
}

fn window(game: &mut Harness) -> Mut<'_, Window> {
    let mut windows = game.world().query::<&mut Window>();
    windows.single_mut(game.world()).unwrap()
}

#[test]
fn the_first_window_leaves_room_for_a_title_bar_on_the_primary_monitor() {
    let home = tempfile::tempdir().unwrap();
    for (primary, size) in [
        (monitor(1366, 768, 1.0), vec2(1350.0, 672.0)),
        (monitor(1920, 1080, 1.0), vec2(1536.0, 900.0)),
        (monitor(1920, 1080, 2.0), vec2(944.0, 444.0)),
        (monitor(3840, 2160, 2.0), vec2(1536.0, 900.0)),
    ] {
        let mut game = open_on(home.path(), primary);
        let window = window(&mut game);
        assert_eq!(window.size(), size);
        assert!(window.resize_constraints.min_height <= size.y);
    }
}

#[test]
fn a_chosen_size_is_remembered_but_not_a_full_or_a_minimised_one() {
    let home = tempfile::tempdir().unwrap();
    let mut game = open_on(home.path(), monitor(1920, 1080, 1.0));
    for (mode, width, height) in [
        (WindowMode::Windowed, 1200.0, 800.0),
        (WindowMode::Windowed, 0.0, 0.0),
        (
            WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            1920.0,
            1080.0,
        ),
    ] {
        window(&mut game).mode = mode;
        window(&mut game).resolution.set(width, height);
        game.frames(2);
    }
    drop(game);
    let mut game = open_on(home.path(), monitor(1920, 1080, 1.0));
    assert_eq!(window(&mut game).size(), vec2(1200.0, 800.0));
    drop(game);
    let mut game = open_on(home.path(), monitor(1366, 768, 1.0));
    assert_eq!(window(&mut game).size(), vec2(1200.0, 672.0));
}

#[test]
fn on_wayland_it_waits_for_the_true_scale_factor() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::open(home.path(), Launch::WhereLeft);
    game.world().spawn(monitor(1920, 1080, 2.0));
    game.frames(2);
    window(&mut game).resolution.set_scale_factor(1.25);
    game.frames(2);
    assert_eq!(window(&mut game).size(), vec2(1440.0, 768.0));
}
