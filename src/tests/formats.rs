//! Files as people save them, and as we write them.

use super::{level, pack};
use crate::library::{self, Entry, Format, Pack};
use crate::worlds::{Difficulty, Level, Mud, Puzzle, Recipe, Sokoban, WorldKind};

const BOARD: &str = "  ####\n###  #\n#@$. #\n######\n";
pub const SAMPLES: [(Format, &str); 8] = [
    (
        Format::SokobanText,
        "Title: Set\n\nOne\n\n  ####\n###  #\n#@$. #\n######\nAuthor: A\n\nSolution\nR\n\n; 2\n5#|#@$.#|2(2#)#\n",
    ),
    (
        Format::Slc,
        "<?xml version=\"1.0\"?>\n<SokobanLevels><Title>A &amp; B</Title><LevelCollection Copyright=\"C\">\n<Level Id=\"x\"><L>#####</L><L>#@$.#</L><L/><L>#####</L></Level></LevelCollection></SokobanLevels>",
    ),
    (Format::Boop, "2 4\nPB.X\n#...\n"),
    (Format::Nario, "#..\n==.\n@..\n"),
    (Format::Wumpus, "rules: classic\n. . PW\n. G .\nS . .\n"),
    (
        Format::Json,
        "{\"rooms\": [{\"id\": 1, \"name\": \"A\", \"north\": 2, \"south\": null, \"item\": 5},\n{\"id\": 2, \"starting\": true, \"items\": [5, 6]}], \"items\": [{\"id\": 5, \"name\": \"cup\"}]}",
    ),
    (
        Format::Wld,
        "#10\n@RThe Gate@n~\nA gate\nin a wall.\n~\n1 0 0\nD7\n~\n~\n0 -1 11\nD4\n~\n~\n0 -1 999\nE\nsign~\n#1 rule\n~\nS\nT 5\n#11\nR&D @@ home~\n~\n1 0 0\nS\n$~\n",
    ),
    (
        Format::Are,
        "#AREA\nx~\n#ROOMS\n#10\n{RGate{x~\n~\n0 0 0\nD0\n~\n~\n0 0 11\nH 110 M 110\nS\n#11\nYard~\n~\n0 0 0\nS\n#0\n#RESETS\n",
    ),
];

fn levels(pack: &Pack) -> Vec<Level> {
    pack.entries
        .iter()
        .map(|entry| entry.playable().unwrap().clone())
        .collect()
}

fn read(format: Format, text: &str) -> Pack {
    library::read(text.as_bytes(), Some(format), None, "file").unwrap()
}

fn refusal(format: Format, text: &str) -> String {
    let read = library::read(text.as_bytes(), Some(format), None, "file");
    read.and_then(|pack| pack.entries[0].playable().map(drop))
        .unwrap_err()
        .to_string()
}

#[test]
fn line_ends_marks_and_spacing_make_no_difference() {
    for (format, text) in SAMPLES {
        let utf16: Vec<u8> = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let spellings = [
            text.replace('\n', "\r\n"),
            format!("\u{feff}{text}"),
            text.replace('\n', "  \n"),
            format!("{text}\n\n"),
            text.trim_end().to_owned(),
        ];
        for bytes in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(
                levels(&library::read(&bytes, Some(format), None, "file").unwrap()),
                levels(&read(format, text)),
                "{format:?}"
            );
        }
    }
}

#[test]
fn a_board_is_told_by_its_content_under_a_title_and_double_spaced() {
    for text in [BOARD, SAMPLES[2].1, SAMPLES[3].1, SAMPLES[4].1] {
        let dressed = pack(&format!(
            "Puzzle #1: Bob's best\n\n{}",
            text.replace('\n', "\n\n")
        ));
        assert_eq!(
            (levels(&dressed), dressed.entries[0].title.as_str()),
            (levels(&pack(text)), "Puzzle #1: Bob's best")
        );
    }
}

#[test]
fn sokoban_means_the_same_in_every_spelling() {
    let prefixed = |prefix| {
        BOARD
            .lines()
            .map(|row| format!("{prefix}{row}\n"))
            .collect::<String>()
    };
    let coded = "2-4#|3#2-#|#@$.-#|2(3#)|".to_owned();
    for text in [
        BOARD.replace(' ', "_"),
        BOARD.replace('@', "p").replace('$', "b"),
        prefixed("> "),
        prefixed(">>"),
        prefixed("\t"),
        BOARD.replace('\n', "\r"),
        coded,
    ] {
        assert_eq!(level::<Sokoban>(&text), level::<Sokoban>(BOARD), "{text}");
    }
}

#[test]
fn words_go_to_the_right_level_and_only_winning_solutions_are_kept() {
    let text = format!(
        "Author: Ann\n\nFirst\n{BOARD}\nSolution\nlR\n\nSolution\nL\n\nSolution\n1\nRuu\n\n{BOARD}Title: Second\nAuthor: Bo\n\nTitle: Third\n{BOARD}\n#@$#\n\n{BOARD}Game: Hexoban\n"
    );
    let pack = pack(&text.replace("1\nRuu", "R\nru"));
    let words: Vec<_> = pack
        .entries
        .iter()
        .map(|entry| {
            (
                entry.title.as_str(),
                pack.author_of(entry),
                entry.playable().is_ok(),
            )
        })
        .collect();
    assert_eq!(
        words,
        [
            ("First", "Ann", true),
            ("Second", "Bo", true),
            ("Third", "Ann", true),
            ("Level 4", "Ann", false),
            ("Level 5", "Ann", false)
        ]
    );
    assert_eq!(pack.entries[0].solutions.len(), 1);
    assert_eq!(pack.entries[0].solutions[0].plan, "R");
}

#[test]
fn xml_is_read_in_its_declared_encoding() {
    let bytes = b"<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE a SYSTEM 'x.dtd'><SokobanLevels><LevelCollection Copyright='Zo\xeb'><Level><L>#@$.&#35;</L></Level></LevelCollection></SokobanLevels>";
    let pack = library::read(bytes, Some(Format::Slc), None, "file").unwrap();
    assert_eq!(
        (pack.author.as_str(), levels(&pack)),
        ("Zoë", levels(&self::pack("#@$.#")))
    );
}

#[test]
fn circle_rooms_lose_their_colour_codes_and_loose_exits() {
    let Level::Mud(mud) = &levels(&read(Format::Wld, SAMPLES[6].1))[0] else {
        panic!("no MUD")
    };
    assert_eq!(
        (
            mud.name_of(0).as_str(),
            mud.room(0).description.as_str(),
            mud.name_of(1).as_str()
        ),
        ("The Gate", "A gate in a wall.", "R&D @ home")
    );
    assert_eq!(
        (
            mud.room(0).exits.len(),
            mud.replay(&mud.start(), &Mud::read_plan("ne").unwrap())
                .unwrap()
                .room
        ),
        (1, 1)
    );
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    for (format, text, message) in [
        (
            Format::Nario,
            "#..\n\n=.\n@..",
            "line 3: this row has 2 squares but the first has 3",
        ),
        (
            Format::Nario,
            "#..\n=x.\n@..",
            "line 2: 'x' is no Nario square",
        ),
        (
            Format::Boop,
            "2 3\nPBX\n..",
            "line 3: this row has 2 squares",
        ),
        (
            Format::Wumpus,
            ". . W\n. G\nS . .",
            "line 2: this row has 2 squares",
        ),
        (
            Format::Wumpus,
            ". . W\nP G .\nS . .",
            "line 1: under robot rules the start and the two squares beside it are empty",
        ),
        (
            Format::SokobanText,
            "\n#####\n#@$x#\n#####",
            "line 3: 'x' is no Sokoban square",
        ),
        (
            Format::SokobanText,
            "#####\n#@\t$.#\n#####",
            "line 2: a tab",
        ),
        (
            Format::Json,
            "{\"rooms\":\n[{\"id\": \"x\"}]}",
            "line 2: bad JSON",
        ),
        (
            Format::Wld,
            "#1\nA~\nno end\n",
            "line 3: the text that starts here has no closing ~",
        ),
        (
            Format::Ron,
            "(version: 3, levels: {})",
            "its format version is 3",
        ),
    ] {
        assert!(
            refusal(format, text).starts_with(message),
            "{}",
            refusal(format, text)
        );
    }
}

#[test]
fn past_a_limit_the_refusal_has_the_word_and_the_figure() {
    let rooms = format!(
        "{{\"rooms\": [{}{{\"id\": 1}}]}}",
        "{\"id\": 1},".repeat(200_000)
    );
    for (format, text, figure) in [
        (Format::SokobanText, "256#|#@$.#".to_owned(), "255"),
        (Format::SokobanText, "#@$.#\n".repeat(256), "255"),
        (
            Format::SokobanText,
            format!("{}#{}|#@$.#", "(".repeat(17), ")".repeat(17)),
            "16",
        ),
        (
            Format::SokobanText,
            "255(254#$|)\n\n".repeat(1100),
            "64 MiB",
        ),
        (Format::Boop, "256 1\nP".to_owned(), "255"),
        (Format::Nario, format!("#{}", ".".repeat(2000)), "2,000"),
        (Format::Wumpus, ". ".repeat(17), "16"),
        (Format::Json, rooms, "200,000"),
        (Format::Wld, "#1\n~\n~\n0\nS\n".repeat(200_001), "200,000"),
    ] {
        assert!(
            refusal(format, &text).contains(&format!("limit of {figure}")),
            "{}",
            refusal(format, &text)
        );
    }

    let too_tall = library::read_pasted(&format!("#.\n{}@.", "..\n".repeat(150_000))).unwrap_err();
    assert!(too_tall.cause.contains("limit of 2,000"), "{too_tall}");
}

#[test]
fn what_is_written_reads_back_the_same() {
    for (world, format) in [
        (WorldKind::Sokoban, Format::SokobanText),
        (WorldKind::Nario, Format::Nario),
        (WorldKind::Wumpus, Format::Wumpus),
    ] {
        for seed in 0..30 {
            let pack = Pack::of(vec![Entry::generated(Recipe {
                world,
                difficulty: Difficulty::Easy,
                seed,
            })]);
            assert_eq!(
                levels(&read(format, &library::to_text(&pack, format).unwrap())),
                levels(&pack)
            );
        }
    }
    for (format, text) in [SAMPLES[2], SAMPLES[5]] {
        assert_eq!(
            levels(&read(
                format,
                &library::to_text(&read(format, text), format).unwrap()
            )),
            levels(&read(format, text))
        );
    }
    let walled = library::to_text(&read(Format::Boop, SAMPLES[2].1), Format::SokobanText).unwrap();
    assert!(
        walled.contains("######\n#@$ .#\n##   #\n######\n"),
        "{walled}"
    );
}

#[test]
fn a_row_without_walls_is_not_lost_in_writing() {
    for text in [
        "5#|#@$.#||2.",
        "$|5#|#@$.#|5#|.",
        ".|5#|#@$.#|5#|$",
        "*|*|*|*|*|+$#",
    ] {
        let back = pack(&library::to_text(&pack(text), Format::SokobanText).unwrap());
        let key = |pack: &Pack| pack.entries[0].level.as_ref().unwrap().key();
        assert_eq!(
            (back.entries.len(), key(&back)),
            (1, key(&pack(text))),
            "{text}"
        );
    }
}

#[test]
fn a_format_says_what_it_would_drop() {
    let quest = Pack::of(vec![Entry::generated(Recipe {
        world: WorldKind::Mud,
        difficulty: Difficulty::Easy,
        seed: 1,
    })]);
    assert!(
        library::to_text(&quest, Format::Json)
            .unwrap_err()
            .to_string()
            .contains("the locks and the quest")
    );
    assert!(
        library::to_text(&pack("#@$$..#"), Format::Boop)
            .unwrap_err()
            .to_string()
            .contains("every box but one")
    );
}

#[test]
fn only_a_native_pack_holds_the_switch_and_only_then_is_it_version_2() {
    let mut pack = pack(BOARD);
    let plain = library::to_text(&pack, Format::Ron).unwrap();
    assert!(plain.contains("version: 1") && !plain.contains("unaided"));
    assert!(!read(Format::Ron, &plain).is_unaided);

    pack.is_unaided = true;
    let text = library::to_text(&pack, Format::Ron).unwrap();
    assert!(text.contains("version: 2") && text.contains("unaided: true"));
    assert!(read(Format::Ron, &text).is_unaided);
    for format in [Format::SokobanText, Format::Boop] {
        let loss = library::to_text(&pack, format).unwrap_err();
        assert!(loss.to_string().contains("agents and hints"));
    }
}

#[test]
fn titles_stay_text() {
    let mut pack = pack(BOARD);
    for (title, shown) in [
        ("#@$.#", "#@$.#"),
        ("a\n#####\n#@$.#", "a ##### #@$.#"),
        ("\u{1b}[31mred\u{7}\u{9b}", "red"),
        ("R", "R"),
        ("> ; x", "> ; x"),
    ] {
        pack.title = title.to_owned();
        pack.entries[0].title = title.to_owned();
        pack.entries[0].note = title.to_owned();
        for format in [Format::SokobanText, Format::Ron] {
            let back = read(format, &library::to_text(&pack, format).unwrap());
            assert_eq!(
                (
                    levels(&back),
                    back.entries[0].title.as_str(),
                    back.title.as_str()
                ),
                (levels(&pack), shown, shown)
            );
        }
    }
}
