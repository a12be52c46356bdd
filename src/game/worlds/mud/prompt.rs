//! Typing into the console. It takes its keys from the game's own queue rather than from a text
//! widget, so that a command typed within one frame of Enter loses no letter.

use bevy::prelude::*;

use super::transcript::Transcript;
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::key::KeyPress;
use crate::game::route::Go;
use crate::game::session::level::Timeline;
use crate::game::session::moves::MakeMoves;
use crate::game::session::steer::{Order, Steer};
use crate::text::{one_line, printable};
use crate::worlds::Mud;
use crate::worlds::mud::console::{self, Console, Reply, Tone};

const MOST_TYPED: usize = 200;

pub fn plugin(app: &mut App) {
    app.add_message::<SetTyping>();
    app.add_systems(
        Turn,
        (follow_clicks, submit, edit_line)
            .chain()
            .in_set(Interceptor::Screen),
    );
    app.add_systems(Settle, stop_typing_at_the_end);
}

/// The line that is being typed, and those typed before.
#[derive(Component, Default)]
pub struct Prompt {
    pub is_typing: bool,
    pub line: String,
    interpreter: Console,
    history: Vec<String>,
    recalled: usize,
}

impl Prompt {
    fn insert(&mut self, text: &str) {
        let room: usize = MOST_TYPED.saturating_sub(self.line.chars().count());
        self.line.extend(text.chars().take(room));
    }

    fn recall(&mut self, steps: isize) {
        self.recalled = self
            .recalled
            .saturating_add_signed(steps)
            .min(self.history.len());
        self.line = self.history.get(self.recalled).cloned().unwrap_or_default();
    }
}

/// The prompt was clicked, or something else was.
#[derive(Message)]
pub struct SetTyping(pub bool);

fn follow_clicks(mut clicks: MessageReader<SetTyping>, mut prompt: Single<&mut Prompt>) {
    if let Some(&SetTyping(is_typing)) = clicks.read().last() {
        prompt.is_typing = is_typing;
    }
}

fn stop_typing_at_the_end(level: Single<(&Timeline<Mud>, &mut Prompt)>) {
    let (timeline, mut prompt) = level.into_inner();
    prompt.is_typing &= timeline.ending().is_none();
}

fn submit(
    mut input: ResMut<CurrentInput>,
    level: Single<(Entity, &Timeline<Mud>, &mut Prompt, &mut Transcript)>,
    mut orders: MessageWriter<Steer>,
    mut moves: MessageWriter<MakeMoves<Mud>>,
    mut go: MessageWriter<Go>,
) {
    let (level, timeline, mut prompt, mut transcript) = level.into_inner();
    if !prompt.is_typing || input.key().is_none_or(|press| press.name != "Enter") {
        return;
    }
    input.consume();
    let typed: String = std::mem::take(&mut prompt.line);
    if typed.trim().is_empty() {
        return;
    }
    let reply: Reply = prompt
        .interpreter
        .interpret(&timeline.world, timeline.state(), &typed);
    transcript.say([(Tone::Typed, format!("> {typed}"))]);
    transcript.say(reply.lines);
    prompt.history.push(typed);
    prompt.recalled = prompt.history.len();
    orders.write(Steer(level, Order::TakeControl));
    moves.write(MakeMoves::walk(level, reply.actions));
    if reply.quits {
        go.write(Go::Back);
    }
}

fn edit_line(mut input: ResMut<CurrentInput>, level: Single<(&Timeline<Mud>, &mut Prompt)>) {
    let (timeline, mut prompt) = level.into_inner();
    if !prompt.is_typing {
        if input.is(Command::Confirm) && timeline.ending().is_none() {
            prompt.is_typing = true;
            input.consume();
        }
        return;
    }
    if let Some(text) = input.pasted() {
        prompt.insert(&one_line(text));
        input.consume();
    }
    let Some(press) = input.key().filter(|press| !is_shortcut(press)) else {
        return;
    };
    match press.name.as_str() {
        "Escape" => prompt.is_typing = false,
        "Backspace" => {
            prompt.line.pop();
        }
        "Tab" => {
            if let Some(line) = console::complete(&timeline.world, timeline.state(), &prompt.line) {
                prompt.line = line;
            }
        }
        "Up" => prompt.recall(-1),
        "Down" => prompt.recall(1),
        _ => prompt.insert(&printable(&press.text)),
    }
    input.consume();
}

/// Shortcuts and the function keys still work, but no key that would edit text makes a move.
fn is_shortcut(press: &KeyPress) -> bool {
    press.ctrl || (press.text.is_empty() && press.name.starts_with('F'))
}
