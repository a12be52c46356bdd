//! From a room's sector type and its indoor flag to its terrain.

use super::super::Terrain;
use super::Dialect;

/// The same bit in every family: 8, or the fourth letter.
const INDOORS: u64 = 8;
/// No server but SMAUG has a sector for caves, so builders say it in the room's name.
const CAVE_WORDS: [&str; 9] = [
    "cave",
    "cavern",
    "grotto",
    "tunnel",
    "mine",
    "sewer",
    "catacomb",
    "crypt",
    "underground",
];

/// SmaugFUSS's words for the sectors, in the order of their numbers in an `.are` file. The first
/// eight are DikuMUD's, and so everyone's.
const SECTORS: [(&str, Terrain); 17] = [
    ("inside", Terrain::Indoors),
    ("city", Terrain::Street),
    ("field", Terrain::Field),
    ("forest", Terrain::Forest),
    ("hills", Terrain::Hills),
    ("mountain", Terrain::Mountain),
    ("water_swim", Terrain::Water),
    ("water_noswim", Terrain::Water),
    ("underwater", Terrain::Water),
    ("air", Terrain::Air),
    ("desert", Terrain::Field),
    ("dunno", Terrain::Field),
    ("oceanfloor", Terrain::Water),
    ("underground", Terrain::Cave),
    ("lava", Terrain::Cave),
    ("swamp", Terrain::Field),
    ("ice", Terrain::Field),
];

/// From the fields after a room's zone: its flags, its sector, and whatever a server adds.
pub fn of_numbers(fields: &[&str], dialect: Dialect, room_name: &str) -> Terrain {
    let sector: Option<&&str> = match (dialect, fields) {
        // tbaMUD has four fields of flags.
        (Dialect::Circle, [_, _, _, _, sector]) => Some(sector),
        _ => fields.get(1),
    };
    let ground: Terrain = match (dialect, sector.and_then(|word| word.parse().ok())) {
        (_, None) => Terrain::Indoors,
        (Dialect::Circle, Some(8)) => Terrain::Air,
        (Dialect::Circle, Some(9)) => Terrain::Water,
        (Dialect::Circle, Some(10..)) => Terrain::Field,
        (_, Some::<usize>(number)) => SECTORS.get(number).map_or(Terrain::Field, |known| known.1),
    };
    let is_indoors: bool = fields.first().is_some_and(|flags| has_indoor_flag(flags));
    terrain(ground, is_indoors, room_name)
}

pub fn of_words(sector: &str, flags: &str, room_name: &str) -> Terrain {
    let known: Option<&(&str, Terrain)> = SECTORS
        .iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(sector));
    let is_indoors: bool = flags.split_whitespace().any(|flag| flag == "indoors");
    let ground: Terrain = known.map_or(Terrain::Indoors, |known| known.1);
    terrain(ground, is_indoors, room_name)
}

/// Flags are a number, numbers joined by `|`, letters, or SMAUG's `8&0`, lowest bits first.
/// CircleMUD's letters start with the lower case, and ROM's with the upper.
fn has_indoor_flag(flags: &str) -> bool {
    let lowest: &str = flags.split('&').next().unwrap_or(flags);
    let letter: char = if lowest.contains(|mark: char| mark.is_ascii_uppercase()) {
        'D'
    } else {
        'd'
    };
    lowest.split('|').any(|part| match part.parse::<u64>() {
        Ok(bits) => bits & INDOORS != 0,
        Err(_) => part.contains(letter),
    })
}

fn terrain(ground: Terrain, is_indoors: bool, room_name: &str) -> Terrain {
    let is_roofed: bool = is_indoors || ground == Terrain::Indoors;
    match ground {
        Terrain::Water | Terrain::Air | Terrain::Cave => ground,
        _ if !is_roofed => ground,
        _ if is_called_a_cave(room_name) => Terrain::Cave,
        // Thick woods are flagged as indoors to keep the weather out.
        Terrain::Forest => ground,
        Terrain::Hills | Terrain::Mountain => Terrain::Cave,
        _ => Terrain::Indoors,
    }
}

fn is_called_a_cave(room_name: &str) -> bool {
    room_name
        .split(|mark: char| !mark.is_alphabetic())
        .map(|word| word.strip_suffix('s').unwrap_or(word))
        .any(|word| {
            CAVE_WORDS
                .iter()
                .any(|cave| cave.eq_ignore_ascii_case(word))
        })
}
