//! Typed commands and what they answer, the same in the window and the terminal.

mod completion;
mod handling;
mod journal;
mod keyless;
mod looking;
mod reply;
mod routes;
mod telling;
mod things;
mod verbs;

pub use journal::{Journal, Passage};
pub use keyless::without_keys;
pub use reply::{Line, Reply, Request, Tone, refusal};
pub use routes::{GUIDED, Ways, rooms_called};
pub use telling::{describe, destination_in_words, narrate, quest_in_words};
pub use things::Thing;

use super::stroll::Thrift;
use super::{Action, Direction, Mud, Room, Whereabouts};
use crate::search::Place;
use crate::text::{folded, one_line};
use reply::CommandError;
use verbs::{HELP, Verb};

/// Turns typed commands into replies.
#[derive(Default)]
pub struct Console {
    /// Whoever plays the moves tells it of the rooms that they lead to.
    pub journal: Journal,
    /// `find` has asked for a room, and the next line is the answer.
    is_asking: bool,
}

impl Console {
    pub fn interpret(&mut self, mud: &Mud, state: &Whereabouts, typed: &str) -> Reply {
        self.interpret_by(Ways::Any, mud, state, typed)
    }

    pub fn interpret_by(
        &mut self,
        ways: Ways,
        mud: &Mud,
        state: &Whereabouts,
        typed: &str,
    ) -> Reply {
        let typed: String = folded(&one_line(typed.trim_start_matches('\u{feff}')));
        let is_answer: bool = self.is_asking && !typed.is_empty() && typed != "quit";
        self.is_asking = false;
        let (word, rest): (&str, &str) = match typed.split_once(' ') {
            _ if is_answer => ("find", &typed),
            Some((word, rest)) => (word, rest.trim()),
            None => (&typed, ""),
        };
        let verb: Option<Verb> = Verb::of(word);
        let way: &str = if verb == Some(Verb::Go) { rest } else { word };
        let reply: Result<Reply, CommandError> = match (Direction::from_word(way), verb) {
            (Some(dir), _) => Ok(Reply::doing([Action::Go(dir)])),
            (None, Some(verb)) => self.answer(ways, mud, state, verb, rest),
            (None, None) if word.is_empty() => Ok(Reply::default()),
            (None, None) => Err(CommandError::UnknownVerb {
                verb: word.to_owned(),
            }),
        };
        reply.unwrap_or_else(|error| Reply::saying(vec![refusal(&error.to_string())]))
    }

    /// The whole commands that `typed` may be the start of, the likeliest first.
    pub fn completions(&self, mud: &Mud, state: &Whereabouts, typed: &str) -> Vec<String> {
        completion::completions(mud, state, &self.journal, typed)
    }

    fn answer(
        &mut self,
        ways: Ways,
        mud: &Mud,
        state: &Whereabouts,
        verb: Verb,
        rest: &str,
    ) -> Result<Reply, CommandError> {
        let room: &Room = mud.room(state.room);
        Ok(match (verb, rest) {
            (Verb::Look, "") => Reply::saying(describe(mud, state)),
            (Verb::Examine, "") => {
                let sights: Vec<Thing> = things::in_sight(mud, state);
                let thing: Thing = things::pick(mud, room, &sights, "", "to look at")?;
                Reply::saying(self.journal.read(mud, state, Passage::Look(thing)))
            }
            (Verb::Look | Verb::Examine, _) => Reply::saying(self.journal.look(mud, state, rest)?),
            (Verb::Exits, _) => Reply::saying(self.journal.exits(mud, state)),
            (Verb::Get, _) => Reply::doing(handling::get(mud, state, rest)?),
            (Verb::Drop, _) => Reply::doing(handling::drop(mud, state, rest)?),
            (Verb::Inventory, _) => Reply::prose(&telling::inventory(mud, state)),
            (Verb::Talk, _) => {
                let who: &str = rest.split_once(" about ").map_or(rest, |(who, _)| who);
                let speech = Passage::spoken_by(handling::person(mud, room, who)?, mud, state);
                Reply::saying(self.journal.read(mud, state, speech))
            }
            (Verb::Trade, _) => Reply::doing([handling::trade(mud, state, rest)?]),
            (Verb::Buy, _) => Reply::doing([handling::buy(mud, state, rest)?]),
            (Verb::Notes, _) => match self.journal.notes(mud, state, rest) {
                lines if lines.is_empty() => Reply::prose(no_notes(rest)),
                lines => Reply::saying(lines),
            },
            (Verb::Go, _) if ways == Ways::Known => Reply::doing(routes::unaided_way(
                mud,
                state,
                &self.journal,
                rest,
                Thrift::Cost,
            )?),
            (Verb::Go, "") => {
                let room: Place = mud.destination().ok_or(CommandError::NoDestination)?;
                Reply::doing(routes::route(mud, state, &[room])?)
            }
            (Verb::Go, _) => routes::go(mud, state, &self.journal, rest)?,
            (Verb::Find, "") => {
                self.is_asking = true;
                Reply::prose("Which room? Give its id, or part of its name.")
            }
            (Verb::Find, _) => Reply::saying(routes::find(ways, mud, state, &self.journal, rest)?),
            (Verb::Destination, "") => Reply::prose(&destination_in_words(mud)),
            (Verb::Destination, _) if mud.has_quest() => return Err(CommandError::HasQuest),
            (Verb::Destination, "none" | "clear") => Reply::asking(Request::Destination(None)),
            (Verb::Destination, _) => Reply::asking(Request::Destination(Some(routes::nearest(
                mud, state, rest,
            )?))),
            (Verb::Help, _) => Reply::saying(reply::lines_of(Tone::Listing, HELP).collect()),
            (Verb::Undo, _) => Reply::asking(Request::Undo),
            (Verb::Quit, _) => Reply::asking(Request::Quit),
        })
    }
}

/// What stands in for notes when there are none with the words that are `wanted`.
pub fn no_notes(wanted: &str) -> &'static str {
    if wanted.trim().is_empty() {
        "Nothing yet. Whatever you look at or are told is kept here."
    } else {
        "Nothing that you have seen or heard has those words."
    }
}
