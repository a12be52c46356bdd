//! What the console has said.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::session::level::Timeline;
use crate::game::session::news::{Announce, MoveBlocked, MoveMade};
use crate::search::Place;
use crate::text::shortened;
use crate::worlds::Mud;
use crate::worlds::mud::Whereabouts;
use crate::worlds::mud::console::{self, Console, Journal, Line, Passage, Tone};

const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 4000;

pub fn plugin(app: &mut App) {
    app.add_message::<ConsoleRequest>();
    app.add_systems(Turn, carry_out.in_set(TurnStep::Apply));
    app.add_systems(
        Settle,
        (
            note_visits,
            tell_of_moves,
            tell_of_going_back,
            tell_of_refusals,
        )
            .chain()
            .after(Announce),
    );
}

/// The console's last lines, and the console itself.
#[derive(Component, Default)]
pub struct Transcript {
    pub console: Console,
    pub lines: VecDeque<Line>,
    /// How many of them were said last, in one go.
    pub newest: usize,
    /// Counts the times that anything was said.
    pub revision: u64,
    pub page: Page,
    /// The words that the notes are searched for.
    pub sought: String,
    /// The position that the lines end with.
    told: Option<Whereabouts>,
}

/// What the console's panel shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Story,
    Notes,
}

/// What a button or a field of the console asks for, other than a move.
#[derive(Message)]
pub enum ConsoleRequest {
    /// A passage of this room, if the player is still in it.
    Read(Place, Passage),
    Show(Page),
    Seek(String),
}

impl Transcript {
    pub fn say(&mut self, lines: impl IntoIterator<Item = Line>) {
        let before: usize = self.lines.len();
        // The window has buttons for what a room holds.
        for (tone, text) in lines.into_iter().filter(|line| line.0 != Tone::Contents) {
            self.lines.push_back((tone, shortened(&text, LONGEST_LINE)));
        }
        if self.lines.len() > before {
            self.newest = (self.lines.len() - before).min(MOST_LINES);
            self.revision += 1;
            self.page = Page::Story;
        }
        let excess: usize = self.lines.len().saturating_sub(MOST_LINES);
        self.lines.drain(..excess);
    }
}

fn carry_out(
    mut requests: MessageReader<ConsoleRequest>,
    level: Single<(&Timeline<Mud>, &mut Transcript)>,
) {
    let (timeline, mut transcript) = level.into_inner();
    for request in requests.read() {
        match request {
            ConsoleRequest::Read(room, passage) if *room == timeline.state().room => {
                let journal: &mut Journal = &mut transcript.console.journal;
                let lines: Vec<Line> = journal.read(&timeline.world, timeline.state(), *passage);
                transcript.say(lines);
            }
            ConsoleRequest::Read(..) => {}
            ConsoleRequest::Show(page) => transcript.page = *page,
            ConsoleRequest::Seek(words) => transcript.sought.clone_from(words),
        }
    }
}

fn note_visits(level: Single<(&Timeline<Mud>, &mut Transcript), Changed<Timeline<Mud>>>) {
    let (timeline, mut transcript) = level.into_inner();
    transcript.console.journal.visit(timeline.places_behind());
}

fn tell_of_moves(mut moves: MessageReader<MoveMade<Mud>>, mut transcripts: Query<&mut Transcript>) {
    for made in moves.read() {
        if let Ok(mut transcript) = transcripts.get_mut(made.level) {
            transcript.say(console::narrate(&made.world, made.action, &made.after));
            transcript.told = Some(made.after.clone());
        }
    }
}

/// Describes a position that no move led to: the first, or one that an undo went back to.
fn tell_of_going_back(level: Single<(&Timeline<Mud>, &mut Transcript)>) {
    let (timeline, mut transcript) = level.into_inner();
    if transcript.told.as_ref() == Some(timeline.state()) {
        return;
    }
    if transcript.told.is_some() {
        let back: String = match timeline.cursor() {
            0 => "Back at the start.".to_owned(),
            cursor => format!("Back at move {cursor}."),
        };
        transcript.say([(Tone::Typed, back)]);
    }
    transcript.say(console::describe(&timeline.world, timeline.state()));
    transcript.told = Some(timeline.state().clone());
}

fn tell_of_refusals(
    mut blocks: MessageReader<MoveBlocked>,
    mut transcripts: Query<&mut Transcript>,
) {
    for block in blocks.read() {
        if let Ok(mut transcript) = transcripts.get_mut(block.level) {
            transcript.say(block.cause.as_deref().map(console::refusal));
        }
    }
}
