//! Typing into the console. The field is egui's, but its keys come through the game's own queue,
//! so that none is lost or reordered when a frame holds Enter, a command and Enter again.

use bevy::prelude::*;
use bevy_egui::egui::Event;

use super::chart::walk;
use super::destination::SetDestination;
use super::field::{Field, event_for};
use super::transcript::Transcript;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::input::key::KeyPress;
use crate::game::input::queue::{Input, InputQueue};
use crate::game::route::Go;
use crate::game::session::level::Timeline;
use crate::game::session::moves::MakeMoves;
use crate::game::session::steer::{Order, Steer};
use crate::game::session::unaided::Unaided;
use crate::text::one_line;
use crate::worlds::Mud;
use crate::worlds::mud::console::{Reply, Request, Tone, Ways, refusal};

pub fn plugin(app: &mut App) {
    app.add_systems(First, requeue);
    app.add_systems(Turn, paste.in_set(Interceptor::Field));
    app.add_systems(
        Turn,
        (
            stop_for_pad,
            wait_for_field,
            submit,
            recall_or_complete,
            edit,
        )
            .chain()
            .in_set(Interceptor::Screen),
    );
}

/// The commands typed before, and those that Tab goes through.
#[derive(Component, Default)]
#[require(Field)]
pub struct Prompt {
    history: Vec<String>,
    recalled: usize,
    /// What was being typed when Up was first pressed.
    unsent: String,
    completions: Vec<String>,
}

impl Prompt {
    fn recall(&mut self, line: &str, steps: isize) -> String {
        if self.recalled == self.history.len() {
            line.clone_into(&mut self.unsent);
        }
        self.recalled = self
            .recalled
            .saturating_add_signed(steps)
            .min(self.history.len());
        self.history
            .get(self.recalled)
            .unwrap_or(&self.unsent)
            .clone()
    }

    fn remember(&mut self, typed: String) {
        if self.history.last() != Some(&typed) {
            self.history.push(typed);
        }
        self.recalled = self.history.len();
        self.completions.clear();
    }

    /// The next of several completions, if the line is one of them, or else the first of `fresh`.
    fn complete(&mut self, line: &str, fresh: impl FnOnce() -> Vec<String>) -> Option<String> {
        let shown: Option<usize> = self.completions.iter().position(|it| it == line);
        match shown.filter(|_| self.completions.len() > 1) {
            Some(index) => self.completions.rotate_left(index + 1),
            None => self.completions = fresh(),
        }
        self.completions.first().cloned()
    }
}

/// The D-pad can bring the focus here, and the next press must not walk for that.
fn stop_for_pad(mut input: ResMut<CurrentInput>, mut field: Single<&mut Field>) {
    if input.is_from_pad() && field.is_typing {
        field.is_typing = false;
        input.consume();
    }
}

/// Whether a key acts on the whole line, or leaves the field.
fn needs_the_line(press: &KeyPress) -> bool {
    matches!(
        press.name.as_str(),
        "Enter" | "Tab" | "Up" | "Down" | "Escape"
    )
}

/// The field takes in its edits when it is laid out. Until then, a key that needs the line waits,
/// and so does all that came after it.
fn wait_for_field(
    mut input: ResMut<CurrentInput>,
    mut field: Single<&mut Field>,
    mut queue: ResMut<InputQueue>,
) {
    let press: Option<&KeyPress> = input.key().filter(|press| needs_the_line(press));
    if let Some(press) = press.filter(|_| field.is_typing && !field.is_current) {
        field.waiting.push(Input::Key(press.clone()));
        field.waiting.extend(queue.drain(..));
        input.consume();
    }
}

/// An input method's text does not pass through the queue, so the line is known to be current
/// only straight after a layout that was waited for.
fn requeue(mut field: Single<&mut Field>, mut queue: ResMut<InputQueue>) {
    field.is_current = !field.waiting.is_empty();
    for input in field.waiting.drain(..).rev() {
        queue.push_front(input);
    }
}

fn submit(
    mut input: ResMut<CurrentInput>,
    level: Single<(
        Entity,
        &Timeline<Mud>,
        &mut Prompt,
        &mut Field,
        &mut Transcript,
        Has<Unaided>,
    )>,
    mut orders: MessageWriter<Steer>,
    mut moves: MessageWriter<MakeMoves<Mud>>,
    mut destinations: MessageWriter<SetDestination>,
    mut go: MessageWriter<Go>,
) {
    let (level, timeline, mut prompt, mut field, mut transcript, is_unaided) = level.into_inner();
    if !field.is_typing || input.key().is_none_or(|press| press.name != "Enter") {
        return;
    }
    let typed: String = one_line(&field.line);
    field.set_line(String::new());
    if typed.is_empty() && timeline.ending().is_some() {
        // This Enter is the one that leads to the next level.
        field.is_typing = false;
        return;
    }
    input.consume();
    if typed.is_empty() {
        return;
    }
    let ways: Ways = if is_unaided { Ways::Known } else { Ways::Any };
    let reply: Reply =
        transcript
            .console
            .interpret_by(ways, &timeline.world, timeline.state(), &typed);
    let echo = std::iter::once((Tone::Typed, format!("> {typed}")));
    transcript.say(echo.chain(reply.lines));
    if timeline.ending().is_some() && !reply.actions.is_empty() {
        transcript.say([refusal("the quest is over")]);
    }
    prompt.remember(typed);
    orders.write(Steer(level, Order::TakeControl));
    moves.write(walk(level, reply.actions, reply.is_guided));
    match reply.request {
        Some(Request::Quit) => _ = go.write(Go::Back),
        Some(Request::Undo) => _ = orders.write(Steer(level, Order::Undo)),
        Some(Request::Destination(room)) => _ = destinations.write(SetDestination(room)),
        None => {}
    }
}

fn recall_or_complete(
    mut input: ResMut<CurrentInput>,
    level: Single<(&Timeline<Mud>, &mut Prompt, &mut Field, &Transcript)>,
) {
    let (timeline, mut prompt, mut field, transcript) = level.into_inner();
    let Some(press) = input.key().filter(|_| field.is_typing) else {
        return;
    };
    let line: Option<String> = match press.name.as_str() {
        "Up" => Some(prompt.recall(&field.line, -1)),
        "Down" => Some(prompt.recall(&field.line, 1)),
        "Tab" => prompt.complete(&field.line, || {
            let console = &transcript.console;
            console.completions(&timeline.world, timeline.state(), &field.line)
        }),
        _ => return,
    };
    if let Some(line) = line {
        field.set_line(line);
    }
    input.consume();
}

fn paste(mut input: ResMut<CurrentInput>, mut field: Single<&mut Field>) {
    if let Some(text) = input.pasted().filter(|_| field.is_typing) {
        field.edit(Event::Paste(one_line(text)));
        input.consume();
    }
}

fn edit(mut input: ResMut<CurrentInput>, level: Single<(&Timeline<Mud>, &mut Field)>) {
    let (timeline, mut field) = level.into_inner();
    if !field.is_typing {
        if input.is(Command::Confirm) && !input.is_from_pad() && timeline.ending().is_none() {
            field.is_typing = true;
            input.consume();
        }
        return;
    }
    let Some(press) = input.key() else {
        return;
    };
    // With nothing typed to undo, Ctrl+Z takes back a move.
    let is_for_timeline: bool =
        field.is_empty() && (input.is(Command::Undo) || input.is(Command::Redo));
    if press.ctrl && (is_for_timeline || input.is(Command::Paste)) {
        return;
    }
    match event_for(press) {
        _ if press.name == "Escape" => field.is_typing = false,
        Some(event) => field.edit(event),
        // It may open a dialog, which will want the keyboard.
        None if is_shortcut(press) && input.command().is_some() => {
            field.is_typing = false;
            return;
        }
        None => {}
    }
    input.consume();
}

/// Shortcuts and the function keys still work, but no other key makes a move.
fn is_shortcut(press: &KeyPress) -> bool {
    press.ctrl || press.name.starts_with('F')
}
