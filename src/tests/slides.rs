//! What is saved for a slide: stills, films of searches, and the table of expansions.

use std::collections::HashMap;
use std::ops::ControlFlow;

use resvg::tiny_skia::Pixmap;

use super::*;
use crate::library::SlideSize;
use crate::library::expansions::{self, TableError};
use crate::picture::Drawable;
use crate::picture::saving::{PictureError, Still};
use crate::picture::slides::{self, Searches};
use crate::play::{Attempt, Finding};
use crate::worlds::{Mud, Nario, Sokoban, Wumpus};

const TOWER: &str = "#....\n===.=\n@....";
const HALL: &str = "#########\n#@      #\n#  $ $  #\n#       #\n#.     .#\n#########";

fn searches<W: Drawable>(text: &str, agents: &[Agent]) -> Searches<W> {
    let world = level::<W>(text);
    let find = |&agent| {
        let budget = Budget::seconds(120);
        let found = Finding::of(&*world, &world.start(), Choice::of::<W>(agent), &budget);
        Arc::new(found)
    };
    Searches {
        findings: agents.iter().map(find).collect(),
        world,
        opening: Vec::new(),
        size: "320x240".parse().unwrap(),
    }
}

fn table<W: Drawable>(searches: &Searches<W>) -> Vec<HashMap<String, String>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table.csv");
    let go_on = |_| ControlFlow::Continue(());
    expansions::save(&*searches.world, &searches.findings, &path, go_on).unwrap();
    let mut reader = csv::Reader::from_path(path).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

fn column(rows: &[HashMap<String, String>], name: &str) -> String {
    let cells: Vec<_> = rows.iter().map(|row| row[name].as_str()).collect();
    cells.join("|")
}

#[test]
fn the_table_has_the_expansions_of_a_search_traced_by_hand() {
    let rows = table(&searches::<Sokoban>(
        "######\n#@$ .#\n######",
        &[Agent::Astar],
    ));
    assert_eq!(column(&rows, "step"), "1|2|3");
    assert_eq!(column(&rows, "place"), "[1][1]|[1][2]|[1][3]");
    assert_eq!(
        column(&rows, "move"),
        "|push [1][2] right|push [1][3] right"
    );
    assert_eq!(column(&rows, "g"), "0|1|2");
    assert_eq!(column(&rows, "h"), "2|1|0");
    assert_eq!(column(&rows, "frontier"), "1|2|1");
    assert_eq!(column(&rows, "parent"), format!("|1|{}", rows[1]["node"]));
    assert!(rows[2]["why"].contains("f = 2"), "{}", rows[2]["why"]);
}

#[test]
fn each_agent_fills_only_the_columns_that_it_goes_by() {
    let race = searches::<Nario>(TOWER, &[Agent::Greedy, Agent::Ucs]);
    let rows = table(&race);
    let (greedy, ucs) = rows.split_at(race.findings[0].report.expanded as usize);
    assert_eq!(ucs.len() as u64, race.findings[1].report.expanded);
    assert!(
        greedy
            .iter()
            .all(|row| row["g"].is_empty() && !row["h"].is_empty())
    );
    assert!(
        ucs.iter()
            .all(|row| row["h"].is_empty() && !row["g"].is_empty())
    );
    assert!(!rows[0].contains_key("f"));
    assert_eq!(expansions::caveat(&race.findings[1]), None);
}

#[test]
fn the_table_tells_the_passes_of_ida_star() {
    let rows = table(&searches::<Sokoban>(
        "#######\n#@ $ .#\n#######",
        &[Agent::Idastar],
    ));
    let ends = [&rows[0], rows.last().unwrap()];
    let told = ends.map(|row| (row["pass"].as_str(), row["limit"].as_str()));
    assert_eq!(told, [("1", "2"), ("2", "3")]);
}

#[test]
fn a_room_named_like_a_formula_stays_text() {
    let house = r#"(version: 1, levels: [(title: "House", board: Mud(quest: (room: 5), rooms: [
        (id: 1, name: "=1+1", exits: [(dir: n, to: 2)]), (id: 2, name: "+a, \"b\"", exits: [(dir: n, to: 3)]),
        (id: 3, name: " -2", exits: [(dir: n, to: 4)]), (id: 4, name: "@x", exits: [(dir: n, to: 5)]),
        (id: 5, name: "Yard")]))])"#;
    let rows = table(&searches::<Mud>(house, &[Agent::Ucs]));
    assert_eq!(column(&rows, "place"), "'=1+1|'+a, \"b\"|'-2|'@x|Yard");
    let mut cells = rows.iter().flat_map(HashMap::values);
    assert!(cells.all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn a_sampled_search_says_so_and_makes_a_short_film() {
    let hall = "############\n#@         #\n#  $  $    #\n#    $     #\n#          #\n#          #\n#          #\n#...       #\n############";
    let long = searches::<Sokoban>(hall, &[Agent::Bfs]);
    assert!(long.findings[0].trace.is_sampled());
    assert!(
        expansions::caveat(&long.findings[0])
            .unwrap()
            .contains("sampled")
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long");
    let go_on = |_| ControlFlow::Continue(());
    expansions::save(&*long.world, &long.findings, &path, go_on).unwrap();
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.lines().nth(1).unwrap().contains(",no,"));
    assert!(text.lines().last().unwrap().contains(",yes,"));
    long.save_film(&path, go_on).unwrap();
    let times: Vec<_> = frames(&path).iter().map(|frame| frame.delay).collect();
    assert_eq!((times.len(), times.iter().sum::<u16>()), (122, 1600));
}

fn frames(path: &std::path::Path) -> Vec<gif::Frame<'static>> {
    let decoder = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (320, 240));
    decoder.into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_short_race_has_a_frame_for_every_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("race.gif");
    let race = searches::<Nario>(TOWER, &[Agent::Astar, Agent::Bfs]);
    race.save_film(&path, |_| ControlFlow::Continue(()))
        .unwrap();
    let frames = frames(&path);
    let longest = race.findings.iter().map(|it| it.report.expanded).max();
    assert_eq!(frames.len() as u64, longest.unwrap() + 2);
    assert!(
        frames
            .iter()
            .all(|frame| frame.buffer.iter().any(|&it| Some(it) != frame.transparent))
    );
}

#[test]
fn what_is_cancelled_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    std::fs::write(&path, "old").unwrap();
    let search = searches::<Nario>(TOWER, &[Agent::Astar]);
    let stop = |_| ControlFlow::Break(());
    assert!(matches!(
        search.save_film(&path, stop),
        Err(PictureError::Cancelled)
    ));
    let table = expansions::save(&*search.world, &search.findings, &path, stop);
    assert!(matches!(table, Err(TableError::Cancelled)));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn caves_that_have_given_the_same_percepts_make_the_same_pictures() {
    let caves = [
        ". . . P\n. . . .\n. . W G\nS . . .",
        "G . . .\n. W . P\n. . . .\nS . . .",
    ];
    let [one, other] =
        caves.map(|cave| searches::<Wumpus>(cave, &[Agent::Cautious, Agent::Gambler]));
    assert_ne!(
        one.findings[0].report.plan.len(),
        other.findings[0].report.plan.len()
    );
    for step in [0, 1] {
        assert!(one.still(Some(step)).unwrap() == other.still(Some(step)).unwrap());
    }
    assert!(one.still(None).unwrap() != other.still(None).unwrap());
    let start =
        |cave: &Searches<Wumpus>| slides::position(&Attempt::new(cave.world.clone()), cave.size);
    assert!(start(&one) == start(&other));
}

#[test]
fn a_cropped_still_is_saved_pixel_for_pixel() {
    let whole = slides::position(&Attempt::new(level::<Sokoban>(HALL)), [320, 240].into());
    let part: Still = whole.cropped([100, 90].into(), [200, 999].into());
    let saved = Pixmap::decode_png(&part.encode("a.png".as_ref()).unwrap()).unwrap();
    assert_eq!((saved.width(), saved.height()), (100, 150));
    assert_eq!(saved.data()[4 * 1005..][..4], whole.pixels[100 * 320 + 105]);
    let nothing = whole.cropped([400, 0].into(), [500, 9].into());
    assert!(matches!(
        nothing.encode("a.png".as_ref()),
        Err(PictureError::Empty { .. })
    ));
}

#[test]
fn a_size_is_always_within_bounds() {
    assert_eq!("800X600".parse(), Ok(SlideSize::from([800, 600])));
    for text in [
        "",
        "800",
        "0x0",
        "319x240",
        "3841x2160",
        "-800x600",
        "800x600x2",
    ] {
        assert!(text.parse::<SlideSize>().is_err(), "{text}");
    }
    let edited: SlideSize = ron::from_str("(0, 99999)").unwrap();
    assert_eq!(edited.to_string(), "320×2160");
}
