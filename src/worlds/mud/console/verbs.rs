//! The console's commands: their words, and their help.

/// Every command but a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Look,
    Examine,
    Exits,
    Get,
    Drop,
    Inventory,
    Talk,
    Trade,
    Buy,
    Notes,
    Go,
    Find,
    Destination,
    Undo,
    Help,
    Quit,
}

/// In the order that completion tries them.
pub const WORDS: [(Verb, &[&str]); 16] = [
    (Verb::Look, &["look", "l"]),
    (Verb::Get, &["get", "take", "g", "pick"]),
    (Verb::Drop, &["drop"]),
    (Verb::Inventory, &["inventory", "i", "inv"]),
    (Verb::Go, &["go", "walk"]),
    (Verb::Find, &["find", "f"]),
    (Verb::Examine, &["examine", "x", "read"]),
    (Verb::Exits, &["exits"]),
    (Verb::Talk, &["talk", "speak", "ask"]),
    (Verb::Trade, &["trade", "give"]),
    (Verb::Buy, &["buy"]),
    (Verb::Notes, &["notes"]),
    (Verb::Destination, &["destination", "dest"]),
    (Verb::Undo, &["undo"]),
    (Verb::Help, &["help", "h", "?"]),
    (Verb::Quit, &["quit", "q", "exit"]),
];

pub const HELP: &str = "\
n s e w u d ne nw se sw: walk that way
look: describe the room
look WORD, or examine, x, read: an item, a person, scenery or a direction
exits: where each way leads, its lock and its cost
get [ITEM], drop [ITEM]: pick up, put down
inventory: what you carry
talk [PERSON]: hear what someone has to say
trade [ITEM], give ITEM to PERSON: hand over what someone wants
buy [ITEM]: trade for that
notes [WORD]: what you have read and heard
go ROOM: walk to a room, by id or name
find [ROOM], f: the directions to a room
destination ROOM, or none: with no quest, a room to make for
undo, help, quit
Only walking, get, drop and trade are moves. Tab completes.";

impl Verb {
    pub fn of(word: &str) -> Option<Self> {
        let (verb, _) = WORDS.iter().find(|(_, words)| words.contains(&word))?;
        Some(*verb)
    }
}

/// What is left of "at the sign" or "up a key".
pub fn noun_in(mut phrase: &str) -> &str {
    const PREPOSITIONS: [&str; 6] = ["at ", "in ", "to ", "with ", "up ", "under "];
    const ARTICLES: [&str; 4] = ["the ", "a ", "an ", "my "];
    for small_words in [&PREPOSITIONS[..], &ARTICLES] {
        let rest: Option<&str> = small_words
            .iter()
            .find_map(|word| phrase.strip_prefix(word));
        phrase = rest.unwrap_or(phrase).trim_start();
    }
    phrase
}
