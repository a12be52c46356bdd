//! Trying a script while it is being written.

use super::level;
use crate::own::trial::{Soundness, Trial, culprit, example};
use crate::own::{Script, ScriptError};
use crate::search::Budget;
use crate::worlds::{Listed, Nario, Puzzle, Sokoban};

fn trial<W: Puzzle>(world: &W, script: &Script) -> Result<Trial<W>, ScriptError> {
    Trial::of(script, world, &Budget::seconds(600))
}

#[test]
fn a_verdict_tells_the_three_kinds_of_script_apart() {
    let tower = level::<Nario>("#....\n====.\n@....");
    for (source, soundness) in [
        (example(Nario::KIND).source(), Soundness::Sound),
        ("if column == 0 { row } else { 0 }", Soundness::Inconsistent),
        ("row + column", Soundness::Inadmissible),
    ] {
        let verdict = trial(&*tower, &Script::new("", source)).unwrap().verdict;
        assert_eq!(verdict.soundness, soundness, "{source}");
        let is_step = verdict.flaw.map(|flaw| flaw.step_to.is_some());
        let expected =
            (soundness != Soundness::Sound).then_some(soundness == Soundness::Inconsistent);
        assert_eq!(is_step, expected, "{source}");
    }
}

#[test]
fn a_level_that_is_not_checked_whole_is_not_called_sound() {
    let warehouse = level::<Sokoban>("#@$ .#");
    let script = example(Sokoban::KIND);
    assert_eq!(
        trial(&*warehouse, &script).unwrap().verdict.soundness,
        Soundness::Sound
    );
    let rows = "############\n#@         #\n# $ $ $ $  #\n#  $ $     #\n#          #\n#   ...... #\n############";
    let mut small = Budget::seconds(600);
    small.memory = 1 << 20;
    let verdict = Trial::of(&script, &*level::<Sokoban>(rows), &small)
        .unwrap()
        .verdict;
    assert_eq!(verdict.soundness, Soundness::Unproved);
    assert!(verdict.detail.contains("too many states"));
}

#[test]
fn an_error_marks_the_word_that_is_wrong() {
    let tower = level::<Nario>("#.\n@.");
    for (source, marked) in [
        ("row + colum * 2", Some("colum")),
        ("let a = \"é\";\n/* ü */ nothing", Some("nothing")),
        ("row + \n\n", Some("+")),
        ("row ) 1", Some(")")),
        ("", None),
    ] {
        let error = trial(&*tower, &Script::new("", source)).err().unwrap();
        assert_eq!(
            culprit(&error, source).map(|it| &source[it]),
            marked,
            "{error:?}"
        );
    }
    let mut error = ScriptError::new("far off");
    error.position = Some((9, 9));
    assert_eq!(culprit(&error, "é"), Some(0..2));
}
