//! Files on disk: what opening one reports, and where writing one goes.

use std::fs;

use crate::library;

#[test]
fn bytes_that_are_not_utf_8_get_a_warning_and_the_levels_open() {
    let folder = tempfile::tempdir().unwrap();
    let xml = |encoding: &str| {
        let mut bytes = format!("<?xml version='1.0' encoding='{encoding}'?>\n").into_bytes();
        bytes.extend(b"<SokobanLevels><Level Id='T\xfcr'><L>#@$.#</L></Level></SokobanLevels>");
        bytes
    };
    for (name, bytes, is_lossy) in [
        ("latin.sok", b"\nT\xfcr\n#@$.#\n".to_vec(), true),
        ("fine.sok", "Tür \u{fffd}\n#@$.#\n".into(), false),
        ("declared.slc", xml("ISO-8859-1"), false),
        ("wrong.slc", xml("UTF-8"), true),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        let opened = library::open_file(&path, None).unwrap();
        assert!(opened.pack.entries[0].playable().is_ok());
        assert_eq!(opened.warnings.len(), usize::from(is_lossy), "{name}");
        for warning in opened.warnings {
            assert!(warning.contains(&format!("{name}:2: some bytes are not UTF-8")));
        }
    }
}

#[cfg(unix)]
#[test]
fn writing_onto_a_link_writes_through_it() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    for (link, target) in [("outer", "inner"), ("inner", "real"), ("loop", "loop")] {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    for text in ["made", "replaced"] {
        library::write_atomically(&at("outer"), text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(at("real")).unwrap(), text);
        assert!(at("outer").is_symlink() && at("inner").is_symlink());
    }
    assert!(library::write_atomically(&at("loop"), b"").is_err());
}
