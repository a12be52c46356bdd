//! The world files of DikuMUD's heirs. The samples follow each server's own loader.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use crate::library::{self, Format, Pack};
use crate::worlds::mud::Terrain;
use crate::worlds::{Level, Mud, Puzzle};

pub const KEYED: &str = "#FUSSAREA\n#AREADATA\nName         Old Mill~\n#ENDAREADATA\n\n#MOBILE\nVnum 9\n#ENDMOBILE\n\n\
    #ROOM\nVnum     1\nName     &YHall&D~\nSector   underground~\nDesc     A hall\nof stone.\n~\n\
    #EXIT\nDirection northeast~\nToRoom    2\nDesc      A ramp.\n~\n#ENDEXIT\n\n#EXIT\nDirection somewhere~\nToRoom 2\n#ENDEXIT\n\
    Reset M 0 9 1 1\n#EXDESC\nExDescKey    sign~\nExDesc       Mind the\nwheel.\n~\n#ENDEXDESC\n\
    #MUDPROG\nProgtype  entry_prog~\nComlist   mpecho Hi\nName Wrong\n~\n#ENDPROG\n#ENDROOM\n\n\
    #ROOM\nVnum 2\nName Yard~\nSector city~\nFlags dark indoors~\n#ENDROOM\n#ENDAREA\n";

fn mud_of(pack: &Pack) -> Arc<Mud> {
    let Ok(Level::Mud(mud)) = pack.entries[0].playable() else {
        panic!("no MUD")
    };
    mud.clone()
}

fn read(format: Format, text: &str) -> Result<Arc<Mud>, String> {
    let pack = library::read(text.as_bytes(), Some(format), None, "file");
    pack.map(|pack| mud_of(&pack))
        .map_err(|error| error.to_string())
}

fn rooms(numbers: &str, records: &str) -> String {
    format!("#1\nHall~\n~\n{numbers}\n{records}S\n#2\nYard~\n~\n0 0 0\nS\n")
}

fn area(records: &str) -> String {
    format!("#AREA Test~\n#ROOMS\n{}#0\n#$\n", rooms("0 0 0", records))
}

fn door(number: i32) -> String {
    format!("D{number}\n~\n~\n0 -1 2\n")
}

fn exits(mud: &Mud) -> Vec<&str> {
    mud.room(0)
        .exits
        .iter()
        .map(|exit| exit.dir.letters())
        .collect()
}

fn scenery(mud: &Mud) -> Vec<String> {
    let pieces = mud.room(0).scenery.iter();
    pieces
        .map(|it| {
            format!(
                "{}/{}/{}",
                it.words,
                it.dir.map_or("", |dir| dir.letters()),
                it.text
            )
        })
        .collect()
}

fn zones(mud: &Mud) -> Vec<&str> {
    let realm = mud.realm();
    realm
        .rooms
        .iter()
        .map(|room| realm.zone_name(room.zone).unwrap())
        .collect()
}

fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

#[test]
fn diagonals_are_numbered_by_family() {
    for (number, in_wld, in_are) in [
        (6, "nw", "ne"),
        (7, "ne", "nw"),
        (8, "se", "se"),
        (9, "sw", "sw"),
    ] {
        assert_eq!(
            exits(&read(Format::Wld, &rooms("0 0 0", &door(number))).unwrap()),
            [in_wld]
        );
        assert_eq!(
            exits(&read(Format::Are, &area(&door(number))).unwrap()),
            [in_are]
        );
    }
}

#[test]
fn records_of_no_use_are_passed_over() {
    for records in [
        "> speech_prog p north~\nS\nD0\nmpecho Hello.\n~\n|\n",
        "D10\nA mist.~\n~\n0 -1 2\nR M 0 1 1 1\n",
        "T\n>ENTER<~\nSomething opens.~\nDust falls.~\n|ann*~\n16384 2 0\n",
        "H 110 M 110\nC guild~\nO Ann~\n",
    ] {
        let mud = read(Format::Are, &area(&format!("{records}{}", door(1)))).unwrap();
        assert_eq!(
            (exits(&mud), scenery(&mud).len()),
            (vec!["e"], 0),
            "{records}"
        );
    }
    let unclosed = area("").replacen("S\n#2", "#2", 1);
    assert!(
        read(Format::Are, &unclosed)
            .unwrap_err()
            .starts_with("line 7: expected the S that closes room 1")
    );
}

#[test]
fn scenery_is_kept_with_its_lines() {
    let records = "D4\nSky.\n~\nhatch~\n0 -1 -1\nE\na Red sign~\nPrices:\n\n  ale 2\nBread is\nfree.\n~\nlamp~\nUnlit.\n~\n";
    let mud = read(Format::Wld, &rooms("0 0 0", records)).unwrap();
    assert_eq!(
        scenery(&mud),
        [
            "hatch/u/Sky.",
            "red sign//Prices:\nale 2\nBread is free.",
            "lamp//Unlit."
        ]
    );
    let lever = area("E\nlever~\nRusty.~\nYou pull it.~\n$n pulls it.~\n3 2 1\n")
        .replace("#ROOMS", "#ROOMDATA");
    assert_eq!(
        scenery(&read(Format::Are, &lever).unwrap()),
        ["lever//Rusty."]
    );
}

#[test]
fn a_keyed_area_opens() {
    let mud = read(Format::Are, KEYED).unwrap();
    assert_eq!(
        (&*mud.room(0).name, &*mud.room(0).description),
        ("Hall", "A hall of stone.")
    );
    assert_eq!(
        (exits(&mud), zones(&mud)),
        (vec!["ne"], vec!["Old Mill"; 2])
    );
    assert_eq!(scenery(&mud), ["/ne/A ramp.", "sign//Mind the wheel."]);
    assert_eq!(
        [0, 1].map(|room| mud.room(room).terrain),
        [Terrain::Cave, Terrain::Indoors]
    );
}

#[test]
fn terrain_follows_each_familys_numbers() {
    use Terrain::*;
    for (format, numbers, due) in [
        (Format::Wld, "30 0 1", Street),
        (Format::Wld, "30 ad 1", Indoors),
        (Format::Wld, "30 8 3", Forest),
        (Format::Wld, "30 0 8", Air),
        (Format::Wld, "30 0 0 0 0 9", Water),
        (Format::Are, "0 0 8", Water),
        (Format::Are, "0 0 9", Air),
        (Format::Are, "0 AD 5", Cave),
        (Format::Are, "0 1|8 2", Indoors),
        (Format::Are, "0 4&8 4 0 0 2", Hills),
    ] {
        let mud = read(format, &format!("#ROOMS\n{}", rooms(numbers, ""))).unwrap();
        assert_eq!(mud.room(0).terrain, due, "{numbers}");
    }
}

#[test]
fn colour_codes_go_and_text_stays() {
    for (name, due) in [
        ("{8Dim {Dhall{x", "Dim hall"),
        ("{8Dim hall", "Dim hall"),
        ("{hall} R&D #1", "{hall} R&D #1"),
        ("&z^rDim&w^x && hall", "Dim & hall"),
        ("#0Dim #Lhall#n", "Dim hall"),
    ] {
        assert_eq!(
            read(Format::Are, &area("").replace("Hall", name))
                .unwrap()
                .name_of(0),
            due
        );
    }
}

#[test]
fn an_area_has_its_own_name() {
    for header in [
        "#AREA\tOld Mill~",
        "#AREA\t{ 5 10} Hatchet Old Mill~",
        "#AREA\nmill.are~\nOld Mill~\n{10 20} Ann  The Mill~\n1 2",
        "#AREADATA\nName        Ann     Old Mill~\nEnd",
    ] {
        let mud = read(Format::Are, &area("").replace("#AREA Test~", header)).unwrap();
        assert_eq!(zones(&mud), ["Old Mill"; 2], "{header}");
    }
    for text in ["#HELPS\n0 $~\n#$", "#AREA Empty~\n#ROOMS\n#0\n#$"] {
        assert!(
            read(Format::Are, text)
                .unwrap_err()
                .ends_with("the area has no rooms")
        );
    }
}

#[test]
fn zones_are_named_by_their_zone_file_or_their_rooms() {
    let world = rooms("0 0 0", "").replace("Hall", "The Entrance To The Mill");
    for (place, text, due) in [
        (
            "wld/1.zon",
            "#0\nMill~\n1 30 2\nS\n#1\nFarm~\n99 30 2\nS\n#9\n$~",
            ["Mill", "Farm"],
        ),
        (
            "zon/1.zon",
            "#1\nAnn~\nFarm~\n0 99 15 2 d 0 0 0\nS\n$",
            ["Farm"; 2],
        ),
        ("zon/2.zon", "#1\nFarm~\n0 99 15 2\nS\n$", ["The Mill"; 2]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "wld/1.wld", &world);
        write(folder.path(), place, text);
        for opened in ["wld", "wld/1.wld"] {
            let pack = library::open(&folder.path().join(opened), None).unwrap();
            assert_eq!(zones(&mud_of(&pack)), due);
        }
    }
}

#[test]
fn a_folder_follows_its_list_and_names_both_homes_of_a_doubled_room() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "Town.are", &area(&door(0)));
    write(folder, "old.are", &area(&door(1)));
    let refusal = library::open(folder, None).unwrap_err().to_string();
    assert!(
        ["room id 1 is used twice", "Town.are", "old.are"]
            .iter()
            .all(|part| refusal.contains(part)),
        "{refusal}"
    );

    write(
        folder,
        "area.lst",
        "town.are\r\ngone.are\r\n$\r\nold.are\r\n",
    );
    let opened = library::open_file(folder, None).unwrap();
    assert_eq!(exits(&mud_of(&opened.pack)), ["n"]);
    assert!(matches!(&opened.warnings[..], [only] if only.contains("area.lst:2: gone.are")));
}
