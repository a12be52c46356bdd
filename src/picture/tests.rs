//! Making a film, and cancelling one.

use std::ops::ControlFlow;

use super::film::{self, FilmError};
use crate::tests::level;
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
    film::save(level::<Sokoban>(LEVEL), &[Dir::Right], &path, progress).unwrap();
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
        let result = film::save(level::<Sokoban>(LEVEL), &[Dir::Right], path, cancel);
        assert!(matches!(result, Err(FilmError::Cancelled)));
    }
    assert_eq!(std::fs::read(old).unwrap(), b"old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
