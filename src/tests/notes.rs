//! The words round Sokoban boards: titles, notes, credits and named solutions.

use rand::RngExt;

use super::{any, pack};
use crate::library::{self, Format, Pack, PackSolution};
use crate::worlds::seeded;

const BOARD: &str = "#####\n#@$.#\n#####\n";

/// Each `%` is a board.
fn read(text: &str) -> Pack {
    pack(&text.replace('%', BOARD))
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.entries.iter().map(|it| it.title.as_str()).collect()
}

fn solution(name: &str, plan: &str) -> PackSolution {
    PackSolution {
        name: name.to_owned(),
        plan: plan.to_owned(),
    }
}

fn assert_survives_writing(original: &Pack) {
    let placeless = |mut pack: Pack| {
        pack.entries.iter_mut().for_each(|entry| entry.line = None);
        pack
    };
    for format in [Format::Ron, Format::SokobanText] {
        let text = library::to_text(original, format).unwrap();
        assert_eq!(
            placeless(pack(&text)),
            placeless(original.clone()),
            "{text}"
        );
    }
}

#[test]
fn each_title_goes_to_its_own_board() {
    for (text, due) in [
        ("%; a\n\n%; b\n", ["a", "b"]),
        ("; a\n%; b\n%", ["a", "b"]),
        ("; Set\n\n; a\n\n%\n; b\n\n%", ["a", "b"]),
        ("; a\n%; remark\n\n%", ["a", "Level 2"]),
        ("Set\n\n%; a\n; Copyright: Al\n\n%; b\n", ["a", "b"]),
        ("a\n%b\n%", ["a", "b"]),
        ("a\nAuthor: Al\n%\nb\nAuthor: Bo\n%", ["a", "b"]),
        ("a\n%Author: Al\nA last note.\n\n%", ["a", "Level 2"]),
        ("a\n%\ne-mail: al at home\n\n%", ["a", "Level 2"]),
        ("a\n%Collection: Old\n\nb\n%Set: Old\n", ["a", "b"]),
        ("x\n%Title: a\n\n; y\n%Title: b\n", ["a", "b"]),
        ("Title: a\n%\nTitle: b\n%", ["a", "b"]),
        ("Dull\n\n%\nSpiral: again\n\n%", ["Dull", "Spiral: again"]),
        ("a\n%\nSaved game\n\nLrl\n\n%", ["a", "Level 2"]),
    ] {
        assert_eq!(titles(&read(text)), due, "{text}");
        assert_survives_writing(&read(text));
    }
}

#[test]
fn every_note_and_credit_is_kept() {
    let pack = read(
        ":: Typed in by Cy\nTitle: Set\nCopyright: Al\nDescription: One.\nTwo.\n\nCopy with credit.\n\n\
         %Title: a\nComment:\nLike this:\n\n%Comment-End:\n; Or not.\n\n\
         %Title: b\nAuthor: Bo\nCopyright: Bo 2020\n>Write to <bo>, please.\n",
    );
    assert_eq!((pack.title.as_str(), pack.author.as_str()), ("Set", "Al"));
    assert_eq!(
        pack.note,
        "Typed in by Cy\nCopyright: Al\nOne.\nTwo.\n\nCopy with credit."
    );
    assert_eq!(titles(&pack), ["a", "b"]);
    assert_eq!(
        pack.entries[0].note,
        format!("Like this:\n\n{BOARD}Or not.")
    );
    assert_eq!(pack.entries[1].author, "Bo");
    assert_eq!(
        pack.entries[1].note,
        "Copyright: Bo 2020\nWrite to <bo>, please."
    );
    assert_survives_writing(&pack);
}

#[test]
fn a_title_line_that_is_overruled_stays_as_a_note() {
    let pack = read("Copy freely.\n\n%Title: a\n\nOld name\n\n%Title: b\n");
    let notes = [&pack.note, &pack.entries[0].note, &pack.entries[1].note];
    assert_eq!(notes, ["Copy freely.", "", "Old name"]);
}

#[test]
fn xml_keeps_its_notes() {
    let pack = pack(
        "<SokobanLevels><Description>One.\n  Two.</Description><Email>al at home</Email>\
         <LevelCollection><Level><L>#####</L><!-- Easy. --><L>#@$.#</L><L>#####</L></Level>\
         </LevelCollection></SokobanLevels>",
    );
    assert_eq!(pack.note, "One.\nTwo.\nEmail: al at home");
    assert_eq!(pack.entries[0].note, "Easy.");
    assert_survives_writing(&pack);
}

#[test]
fn no_guess_about_one_board_costs_another() {
    let spaced = BOARD.replace('\n', "\n\n");
    for text in [
        "%\n#######\n\n%\n%".to_owned(),
        "#\n\n%\n#\n\n%\n#\n\n%\n#\n".to_owned(),
        "%\n####\n\n5#|#@$.#|5#\n\n5#|#@$.#|5#\n".to_owned(),
        "%\n####\n\n#@$.#\n\n#@$.#\n".to_owned(),
        format!("{spaced}%\n%"),
        spaced.repeat(3),
        "%Comment:\nNever closed.\n\n%\n%Comment:\nx\nComment-End:\n".to_owned(),
    ] {
        let pack = read(&text);
        let valid: Vec<bool> = pack
            .entries
            .iter()
            .map(|it| it.playable().is_ok())
            .collect();
        assert_eq!(valid, [true; 3], "{text}");
    }
}

#[test]
fn solutions_keep_their_names() {
    for (text, name) in [
        ("\nSolution\nR*R\n", ""),
        ("Solution: 2R\n", ""),
        ("Author: Al\nSolution:\nRR\n", ""),
        ("\nSolution (mine)\nR\nR\n", "mine"),
        ("\nSolution/Moves\nRR\n", "Solution/Moves"),
        ("\nBest Solution 2/2\n\nRR\n", "Best Solution 2/2"),
    ] {
        let pack = read(&format!("######\n#@$ .#\n######\n{text}"));
        assert_eq!(pack.entries[0].solutions, [solution(name, "RR")], "{text}");
        assert_eq!(pack.entries[0].note, "", "{text}");
        assert_survives_writing(&pack);
    }
}

#[test]
fn a_plan_is_kept_once_and_takes_the_first_name() {
    let mut entry = read("%").entries.remove(0);
    for name in ["", "first", "second"] {
        entry.add_solution(solution(name, "R"));
    }
    assert_eq!(entry.solutions, [solution("first", "R")]);
}

#[test]
fn a_pack_is_version_2_only_with_a_name() {
    let written = |text| library::to_text(&read(text), Format::Ron).unwrap();
    assert!(written("%\nSolution\nR\n").contains("version: 1"));
    assert!(written("%\nSolution (mine)\nR\n").contains("version: 2"));
    let sample = pack(include_str!("../../tests/fixtures/named-solutions-v2.ron"));
    assert_eq!(
        sample.entries[0].solutions,
        [solution("", "RR"), solution("The long way", "RlrR")]
    );
}

#[test]
fn no_words_are_misread_once_written() {
    let awkward: Vec<&str> = "#####~#@$.#~R~Dull~Solution~Solution: R~Solution (x)~a: R~x): (R~\
        Title: x~Author: x~Copyright: x~Copyright Solution~Collection: x~Game: Hexoban~Comment:~\
        Comment-End:~Note: x~; x~:: x~> x~---~2 4~7~S G~rules: classic~@.=~x:~Plain words.~日本"
        .split('~')
        .collect();
    for seed in 0..2000 {
        let random = &mut seeded(seed);
        let mut words = |most: usize| {
            let lines: Vec<&str> = (0..random.random_range(1..=most))
                .map(|_| any(&awkward, random))
                .collect();
            lines.join(any(&["\n", "\n\n\n", "\n  "], random))
        };
        let mut pack = read("%\n%");
        pack.title = words(1);
        pack.note = words(4);
        for entry in &mut pack.entries {
            entry.title = words(1);
            entry.note = words(4);
            entry.add_solution(solution(&words(1), "R"));
        }
        assert_survives_writing(&pack);
    }
}
