//! Copying and pasting text.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::command::Command;
use super::current::{CurrentInput, Interceptor, TurnStep};
use super::queue::{Input, InputQueue};
use crate::game::frame::{Settle, Turn};
use crate::game::limits::Limit;
use crate::game::notices::Notice;
use crate::text::thousands;

pub fn plugin(app: &mut App) {
    app.add_message::<CopyText>();
    app.add_systems(Turn, paste.in_set(TurnStep::Interpret));
    app.add_systems(Turn, refuse_long_paste.in_set(Interceptor::LongPaste));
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

fn refuse_long_paste(mut input: ResMut<CurrentInput>, mut notices: MessageWriter<Notice>) {
    let length: usize = input.pasted().map_or(0, |text| text.chars().count());
    if length > Limit::BOARD.most {
        notices.write(Notice::refusal(format!(
            "Nothing was pasted: the clipboard holds {} characters, and the limit is {}. Open a \
             pack of that size as a file.",
            thousands(length as u64),
            thousands(Limit::BOARD.most as u64)
        )));
        input.consume();
    }
}

fn copy(mut copies: MessageReader<CopyText>, mut clipboard: If<ResMut<EguiClipboard>>) {
    for CopyText(text) in copies.read() {
        clipboard.set_text(text);
    }
}
