//! Moving the cursor to the next unsolved level, and opening a level by its number.

use bevy::prelude::*;

use super::actions::PlayLevel;
use super::cursor::Cursor;
use super::listing::Listing;
use super::matches::Matches;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::library::{Library, Results};
use crate::game::notices::Notice;
use crate::game::screens::go_to::{GoToDialog, NumberChosen};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (next_unsolved, ask_for_number, go_to_number).in_set(TurnStep::Interpret),
    );
}

fn next_unsolved(
    input: Res<CurrentInput>,
    browser: Single<(&mut Cursor, &Matches, Listing)>,
    library: Res<Library>,
    results: Res<Results>,
    mut notices: MessageWriter<Notice>,
) {
    let (mut cursor, matches, listing) = browser.into_inner();
    let is_asked: bool = input.is(Command::NextUnsolved) && !matches.levels.is_empty();
    let Some(pack) = listing.pack(&library).filter(|_| is_asked) else {
        return;
    };
    if pack.entries.is_empty() {
        notices.write(Notice::refusal("These levels are still being made."));
        return;
    }
    cursor.is_in_packs = false;
    match pack.next_unsolved(cursor.level, &matches.levels, &results) {
        Ok(index) => cursor.level = index,
        Err(reason) => {
            notices.write(Notice::news(reason.to_string()));
        }
    }
}

fn ask_for_number(
    input: Res<CurrentInput>,
    listing: Single<Listing>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let digit: Option<char> = input.key().and_then(|press| press.digit());
    if digit.is_some() || input.is(Command::GoToLevel) {
        commands.spawn(GoToDialog::new(listing.count(&library), digit));
    }
}

/// It runs on every screen, so that it never comes late upon a number meant for another.
fn go_to_number(
    mut choices: MessageReader<NumberChosen>,
    listing: Option<Single<Listing>>,
    mut plays: MessageWriter<PlayLevel>,
) {
    if let Some((&NumberChosen(index), listing)) = choices.read().last().zip(listing) {
        plays.write_batch(listing.level(index).map(PlayLevel));
    }
}
