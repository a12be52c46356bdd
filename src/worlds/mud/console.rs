//! Typed commands and what they answer, the same in the window and the terminal.

use super::{Action, Direction, ItemId, Mud, Room, RoomId, Whereabouts};
use crate::search::{Place, Status, Stop};
use crate::text::{folded, one_line};
use crate::worlds::Puzzle;

const FOUND: &str = "Directions to your desired location discovered";
const COMMANDS: [&str; 8] = [
    "look",
    "get",
    "drop",
    "inventory",
    "go",
    "find",
    "help",
    "quit",
];
const HELP: &str = "\
n s e w u d ne nw se sw: walk that way
look [ITEM]: describe the room or an item
get [ITEM], drop [ITEM]: pick up, put down
inventory: what you carry
go ROOM: walk to a room, by id or name
find [ROOM], f: the directions to a room
help, quit";

/// What kind of line the console prints, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Typed,
    Heading,
    Prose,
    Route,
    Refusal,
}

/// One line of the console's output.
pub type Line = (Tone, String);

/// What a typed command comes to.
#[derive(Debug, Default, PartialEq)]
pub struct Reply {
    pub lines: Vec<Line>,
    /// For the caller to play.
    pub actions: Vec<Action>,
    pub quits: bool,
}

impl Reply {
    fn saying(lines: Vec<Line>) -> Self {
        Self {
            lines,
            ..Self::default()
        }
    }

    fn doing(actions: Vec<Action>) -> Self {
        Self {
            actions,
            ..Self::default()
        }
    }
}

/// Why a typed command is refused.
#[derive(Debug, thiserror::Error)]
enum CommandError {
    #[error("\"{verb}\" is no command: try help")]
    UnknownVerb { verb: String },
    #[error("go where? Give a room's id, or part of its name")]
    NoDestination,
    #[error("there is nothing {place}")]
    NoItems { place: &'static str },
    #[error("which one: {names}?")]
    AmbiguousItem { names: String },
    #[error("there is no \"{wanted}\" {place}")]
    NoSuchItem { wanted: String, place: &'static str },
    #[error("there is no room \"{wanted}\"")]
    NoSuchRoom { wanted: String },
    #[error("you are already there")]
    AlreadyThere,
    #[error("the search gave up: {}", .0.describe())]
    GaveUp(Stop),
    #[error("there is no route from here")]
    NoRoute,
}

/// Turns typed commands into replies.
#[derive(Default)]
pub struct Console {
    /// `find` has asked for a room, and the next line is the answer.
    is_asking: bool,
}

impl Console {
    pub fn interpret(&mut self, mud: &Mud, state: &Whereabouts, typed: &str) -> Reply {
        let typed = folded(&one_line(typed.trim_start_matches('\u{feff}')));
        let is_answer: bool = self.is_asking && !typed.is_empty() && typed != "quit";
        self.is_asking = false;
        let (verb, rest) = if is_answer {
            ("find", typed.as_str())
        } else {
            typed
                .split_once(' ')
                .map_or((typed.as_str(), ""), |(verb, rest)| (verb, rest.trim()))
        };
        let prose = |text: &str| {
            Reply::saying(
                text.lines()
                    .map(|line| (Tone::Prose, line.to_owned()))
                    .collect(),
            )
        };
        let here = mud.items_in(state, state.room);
        if let Some(dir) = Direction::from_word(if verb == "go" { rest } else { verb }) {
            return Reply::doing(vec![Action::Go(dir)]);
        }
        let reply = match verb {
            "" => Ok(Reply::default()),
            "look" | "l" if rest.is_empty() => Ok(Reply::saying(describe(mud, state))),
            "look" | "l" => {
                pick(mud, &[here, &state.carried].concat(), rest, "in sight").map(|items| {
                    let description = mud
                        .realm
                        .item(items[0])
                        .map(|item| item.description.as_str());
                    prose(
                        description
                            .filter(|text| !text.is_empty())
                            .unwrap_or("You see nothing special."),
                    )
                })
            }
            "get" | "take" | "g" => pick(mud, here, rest, "here")
                .map(|items| Reply::doing(items.into_iter().map(Action::Get).collect())),
            "drop" => pick(mud, &state.carried, rest, "in your bag")
                .map(|items| Reply::doing(items.into_iter().map(Action::Drop).collect())),
            "inventory" | "i" if state.carried.is_empty() => Ok(prose("You carry nothing.")),
            "inventory" | "i" => Ok(prose(&format!(
                "You carry: {}.",
                names(mud, &state.carried)
            ))),
            "help" | "h" | "?" => Ok(prose(HELP)),
            "quit" | "q" | "exit" => Ok(Reply {
                quits: true,
                ..Reply::default()
            }),
            "find" | "f" if rest.is_empty() => {
                self.is_asking = true;
                Ok(prose("Which room? Give its id, or part of its name."))
            }
            "find" | "f" => route(mud, state, rest).map(|plan| {
                Reply::saying(vec![
                    (Tone::Prose, FOUND.to_owned()),
                    (Tone::Route, mud.write_plan(state, &plan)),
                ])
            }),
            "go" if rest.is_empty() => Err(CommandError::NoDestination),
            "go" => route(mud, state, rest).map(Reply::doing),
            _ => Err(CommandError::UnknownVerb {
                verb: verb.to_owned(),
            }),
        };
        reply.unwrap_or_else(|error| Reply::saying(vec![refusal(&error.to_string())]))
    }
}

pub fn refusal(why: &str) -> Line {
    (Tone::Refusal, crate::text::sentence(why))
}

fn names(mud: &Mud, items: &[ItemId]) -> String {
    items
        .iter()
        .map(|&item| mud.realm.item_name(item))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The items that `wanted` means: by id, by name, `all`, or the only one.
fn pick(
    mud: &Mud,
    among: &[ItemId],
    wanted: &str,
    place: &'static str,
) -> Result<Vec<ItemId>, CommandError> {
    let name = |item: ItemId| folded(&mud.realm.item_name(item));
    let exact = among
        .iter()
        .find(|&&item| wanted.parse() == Ok(item) || name(item) == wanted);
    match (among, wanted) {
        ([], _) => Err(CommandError::NoItems { place }),
        (_, "all") | ([_], "") => Ok(among.to_vec()),
        (_, "") => Err(CommandError::AmbiguousItem {
            names: names(mud, among),
        }),
        _ => match exact.or_else(|| among.iter().find(|&&item| name(item).contains(wanted))) {
            Some(&item) => Ok(vec![item]),
            None => Err(CommandError::NoSuchItem {
                wanted: wanted.to_owned(),
                place,
            }),
        },
    }
}

/// The rooms that an id or a part of a name can mean.
pub fn rooms_called(mud: &Mud, wanted: &str) -> Vec<Place> {
    let wanted = folded(wanted.trim());
    match wanted.parse::<RoomId>() {
        Ok(id) => mud.realm.place_of(id).into_iter().collect(),
        Err(_) => (0..)
            .zip(&mud.realm.rooms)
            .filter(|(_, room)| folded(&room.name).contains(&wanted))
            .map(|(place, _)| place)
            .collect(),
    }
}

fn route(mud: &Mud, state: &Whereabouts, wanted: &str) -> Result<Vec<Action>, CommandError> {
    let rooms = rooms_called(mud, wanted);
    if rooms.is_empty() {
        return Err(CommandError::NoSuchRoom {
            wanted: wanted.to_owned(),
        });
    }
    let report = mud.route(state, |room| rooms.binary_search(&room).is_ok());
    match report.status {
        Status::Solved if report.plan.is_empty() => Err(CommandError::AlreadyThere),
        Status::Solved => Ok(report.plan),
        Status::GaveUp(stop) => Err(CommandError::GaveUp(stop)),
        Status::Unsolvable => Err(CommandError::NoRoute),
    }
}

pub fn describe(mud: &Mud, state: &Whereabouts) -> Vec<Line> {
    let room = mud.room(state.room);
    let mut lines = vec![(
        Tone::Heading,
        format!("{} (room {})", room.title(), room.id),
    )];
    lines.extend(
        room.description
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| (Tone::Prose, line.trim().to_owned())),
    );
    let items = mud.items_in(state, state.room);
    if !items.is_empty() {
        lines.push((Tone::Route, format!("You see: {}.", names(mud, items))));
    }
    let exit = |exit: &super::Exit| match exit.key.filter(|key| !state.carried.contains(key)) {
        Some(key) => format!(
            "{} (needs the {})",
            exit.dir.word(),
            mud.realm.item_name(key)
        ),
        None => exit.dir.word().to_owned(),
    };
    let exits: Vec<String> = room.exits.iter().map(exit).collect();
    let exits: String = if exits.is_empty() {
        "none".to_owned()
    } else {
        exits.join(", ")
    };
    lines.push((Tone::Route, format!("Exits: {exits}.")));
    let needed = mud
        .realm
        .quest
        .iter()
        .filter(|quest| quest.room == room.id)
        .flat_map(|quest| &quest.carrying);
    let lacking: Vec<ItemId> = needed
        .copied()
        .filter(|item| !state.carried.contains(item))
        .collect();
    if !lacking.is_empty() {
        lines.push(refusal(&format!(
            "your quest ends here, but not without: {}",
            names(mud, &lacking)
        )));
    }
    lines
}

/// What the player is told once an action has led to `state`.
pub fn narrate(mud: &Mud, action: Action, state: &Whereabouts) -> Vec<Line> {
    match action {
        Action::Go(_) => describe(mud, state),
        Action::Get(item) => vec![(
            Tone::Prose,
            format!("You take the {}.", mud.realm.item_name(item)),
        )],
        Action::Trade(item) => vec![(
            Tone::Prose,
            format!("You hand over the {}.", mud.realm.item_name(item)),
        )],
        Action::Drop(item) => vec![(
            Tone::Prose,
            format!("You put down the {}.", mud.realm.item_name(item)),
        )],
    }
}

pub fn quest_in_words(mud: &Mud) -> Option<String> {
    let room: &Room = mud.room(mud.quest_room()?);
    let carrying: &[ItemId] = &mud.realm.quest.as_ref()?.carrying;
    let burden = if carrying.is_empty() {
        String::new()
    } else {
        format!(", carrying: {}", names(mud, carrying))
    };
    Some(format!(
        "Reach {} (room {}){burden}.",
        room.title(),
        room.id
    ))
}

/// The first whole command that starts with what has been typed.
pub fn complete(mud: &Mud, state: &Whereabouts, typed: &str) -> Option<String> {
    let typed = folded(typed.trim_start());
    let Some((verb, rest)) = typed.split_once(' ') else {
        let mut verbs = COMMANDS
            .into_iter()
            .chain(Direction::ALL.map(Direction::word));
        return verbs
            .find(|verb| verb.starts_with(&typed))
            .map(|verb| format!("{verb} "));
    };
    let items = mud
        .items_in(state, state.room)
        .iter()
        .chain(state.carried.iter());
    let names: Vec<String> = match verb {
        "go" | "find" | "f" => mud
            .realm
            .rooms
            .iter()
            .map(|room| room.name.clone())
            .collect(),
        _ => items.map(|&item| mud.realm.item_name(item)).collect(),
    };
    let starting = names.iter().find(|name| folded(name).starts_with(rest));
    starting
        .or_else(|| names.iter().find(|name| folded(name).contains(rest)))
        .map(|name| format!("{verb} {name}"))
}
