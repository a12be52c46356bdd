//! What the console has said.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::session::level::Timeline;
use crate::game::session::news::{Announce, MoveBlocked, MoveMade};
use crate::text::shortened;
use crate::worlds::Mud;
use crate::worlds::mud::Whereabouts;
use crate::worlds::mud::console::{self, Line, Tone};

const MOST_LINES: usize = 150;
const LONGEST_LINE: usize = 4000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Settle,
        (tell_of_moves, tell_of_going_back, tell_of_refusals)
            .chain()
            .after(Announce),
    );
}

/// The console's last lines.
#[derive(Component, Default)]
pub struct Transcript {
    pub lines: VecDeque<Line>,
    /// The position that they end with.
    told: Option<Whereabouts>,
}

impl Transcript {
    pub fn say(&mut self, lines: impl IntoIterator<Item = Line>) {
        for (tone, text) in lines {
            self.lines.push_back((tone, shortened(&text, LONGEST_LINE)));
        }
        let excess: usize = self.lines.len().saturating_sub(MOST_LINES);
        self.lines.drain(..excess);
    }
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
