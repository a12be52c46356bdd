//! Copying and pasting text.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::command::Command;
use super::current::{CurrentInput, TurnStep};
use super::queue::{Input, InputQueue};
use crate::game::frame::{Settle, Turn};

pub fn plugin(app: &mut App) {
    app.add_message::<CopyText>();
    app.add_systems(Turn, paste.in_set(TurnStep::Interpret));
    app.add_systems(Settle, copy);
}

/// Text for the clipboard.
#[derive(Message)]
pub struct CopyText(pub String);

/// The text has the very next turn.
fn paste(
    input: Res<CurrentInput>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut queue: ResMut<InputQueue>,
) {
    if input.is(Command::Paste) {
        let text: Option<String> = clipboard.and_then(|mut clipboard| clipboard.get_text());
        queue.push_front(Input::Pasted(text.unwrap_or_default()));
    }
}

fn copy(mut copies: MessageReader<CopyText>, mut clipboard: If<ResMut<EguiClipboard>>) {
    for CopyText(text) in copies.read() {
        clipboard.set_text(text);
    }
}
