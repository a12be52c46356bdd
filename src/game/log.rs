//! A line on standard error for each win, which is how a script can follow the window.

use std::io::Write;

use bevy::prelude::*;

use super::frame::Save;
use super::session::news::LevelWon;
use crate::text::one_line;

pub fn plugin(app: &mut App) {
    app.add_message::<Logged>();
    app.add_systems(Save, (word_wins, print_lines).chain());
}

/// A line for standard error.
#[derive(Message, Clone)]
pub struct Logged(pub String);

fn word_wins(mut wins: MessageReader<LevelWon>, mut log: MessageWriter<Logged>) {
    for won in wins.read() {
        if let Some(title) = &won.title {
            let moves: usize = won.win.moves;
            let line: String = format!("solved \"{title}\" in {moves} moves by {}", won.win.mover);
            log.write(Logged(one_line(&line)));
        }
    }
}

fn print_lines(mut log: MessageReader<Logged>) {
    for Logged(line) in log.read() {
        // A closed pipe is no reason to stop the game.
        _ = writeln!(std::io::stderr(), "{line}");
    }
}
