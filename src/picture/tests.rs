//! Making a film, and cancelling one.

use std::ops::ControlFlow;

use glam::{Vec2, vec2};

use super::area::Area;
use super::canvas::Canvas;
use super::composition::Picture;
use super::drawable::{Drawable, View};
use super::film::{self, Style};
use super::lens::Lens;
use super::overlay;
use super::saving::PictureError;
use crate::play::{Attempt, Mover};
use crate::tests::level;
use crate::worlds::Puzzle;
use crate::worlds::Sokoban;
use crate::worlds::grid::Dir;

const LEVEL: &str = "#####\n#@$.#\n#####";

#[test]
fn a_film_reports_its_progress_to_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("film.gif");
    let mut shares = Vec::new();
    let progress = |share| {
        shares.push(share);
        ControlFlow::Continue(())
    };
    film::save(
        level::<Sokoban>(LEVEL),
        &[Dir::Right],
        Style::default(),
        &path,
        progress,
    )
    .unwrap();
    assert!(shares.len() > 10 && shares.is_sorted());
    assert_eq!(shares.last(), Some(&1.0));
    assert!(std::fs::read(path).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_cancelled_film_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.gif");
    std::fs::write(&old, "old").unwrap();
    for path in [&old, &folder.path().join("new.gif")] {
        let cancel = |_| ControlFlow::Break(());
        let result = film::save(
            level::<Sokoban>(LEVEL),
            &[Dir::Right],
            Style::default(),
            path,
            cancel,
        );
        assert!(matches!(result, Err(PictureError::Cancelled)));
    }
    assert_eq!(std::fs::read(old).unwrap(), b"old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn painting_only_the_changes_gives_the_same_pixels_as_painting_afresh() {
    let world = level::<Sokoban>("########\n#@  $ .#\n#      #\n########");
    let mut attempt = Attempt::new(world.clone());
    let plan = Sokoban::read_plan("drlurrRR").unwrap();
    attempt.lay_plan(&plan, Mover::Recording).unwrap();
    let size = vec2(180.0, 100.0);
    let viewport = Area {
        min: Vec2::ZERO,
        max: size,
    };
    let lens = Lens::fitting(
        viewport,
        world.extent(Default::default()),
        Vec2::ZERO,
        20.0..=20.0,
    );
    let mut kept = Canvas::new(size, 20.0);
    for cursor in [0, 1, 1, 2, 6, 7, 8] {
        attempt.seek(cursor);
        let view = View {
            attempt: Some(&attempt),
            is_revealed: true,
        };
        let mut picture = Picture::new(lens.window(), Default::default());
        world.draw(&view, &mut picture);
        overlay::plan(&mut picture, &attempt);
        let mut fresh = Canvas::new(size, 20.0);
        let is_same =
            kept.paint(lens, &mut picture).pixels == fresh.paint(lens, &mut picture).pixels;
        assert!(is_same, "after {cursor} moves");
    }
}
