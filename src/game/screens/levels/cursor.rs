//! Where the arrow keys are, among the packs or among the levels.

use bevy::prelude::*;

use super::choice::{ChoiceStep, ChoosePack, Chosen, endless_id};
use super::filter::{Filter, FilterKeys};
use super::matches::Matches;
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::input::focus::Focus;
use crate::game::input::key::KeyPress;
use crate::game::library::{Library, Preferences};
use crate::game::route::Screen;
use crate::library::{PackId, Shelves};
use crate::worlds::WorldKind;
use crate::worlds::grid::Dir;

pub fn plugin(app: &mut App) {
    app.add_message::<Columns>();
    app.add_systems(OnEnter(Screen::Levels), take_pack_up_again);
    app.add_systems(Turn, note_columns.in_set(TurnStep::Begin));
    app.add_systems(
        Turn,
        move_cursor.in_set(Interceptor::Screen).after(FilterKeys),
    );
    app.add_systems(Settle, follow_choice.in_set(ChoiceStep::Follow));
}

/// Whenever it changes, it is scrolled into view.
#[derive(Component, Default)]
pub struct Cursor {
    /// An index in the pack, whatever the filter.
    pub level: usize,
    pub is_in_packs: bool,
}

/// How many cards a row holds. The grid writes it as a message when that changes.
#[derive(Component, Message, Clone, Copy, PartialEq)]
pub struct Columns(pub usize);

/// The packs from the top down, each with its heading. `None` heads those that mix worlds.
pub fn packs_in_order(shelves: &Shelves) -> Vec<(Option<WorldKind>, PackId)> {
    let mut packs: Vec<(Option<WorldKind>, PackId)> = shelves
        .packs()
        .iter()
        .map(|(id, pack)| (pack.world(), id.clone()))
        .chain(WorldKind::ALL.map(|world| (Some(world), endless_id(world))))
        .collect();
    packs.sort_by_key(|(world, _)| world.map_or(usize::MAX, |world| world as usize));
    packs
}

fn note_columns(mut changes: MessageReader<Columns>, mut columns: Single<&mut Columns>) {
    if let Some(&latest) = changes.read().last() {
        **columns = latest;
    }
}

fn move_cursor(
    mut input: ResMut<CurrentInput>,
    browser: Single<(&mut Cursor, &Columns, &Chosen, &Matches)>,
    focus: Res<Focus>,
    library: Res<Library>,
    mut choices: MessageWriter<ChoosePack>,
) {
    let (mut cursor, &Columns(columns), chosen, matches) = browser.into_inner();
    if cursor.is_in_packs && input.is(Command::Confirm) {
        cursor.is_in_packs = false;
        input.consume();
    }
    // It takes a gamepad from the buttons back to the levels, as egui drops the focus.
    if *focus == Focus::Control && input.is_from_pad() && input.is(Command::Back) {
        input.consume();
    }
    let arrow: Option<Dir> = input.key().and_then(KeyPress::arrow);
    let Some(dir) = arrow.filter(|_| *focus == Focus::Nothing) else {
        return;
    };
    input.consume();
    let (down, right) = dir.offset();
    let position: usize = matches.position(cursor.level).unwrap_or(0);
    let is_leaving_grid: bool = dir == Dir::Left && position.is_multiple_of(columns);
    if cursor.is_in_packs && down != 0 {
        choices.write(ChoosePack(pack_below(&library, chosen, down)));
    } else if cursor.is_in_packs || is_leaving_grid {
        cursor.is_in_packs = dir == Dir::Left;
    } else {
        let by: i32 = down * columns as i32 + right;
        if let Some(&level) = matches
            .levels
            .get(moved(position, by, matches.levels.len()))
        {
            cursor.level = level;
        }
    }
}

fn pack_below(shelves: &Shelves, chosen: &Chosen, rows: i32) -> PackId {
    let packs: Vec<(Option<WorldKind>, PackId)> = packs_in_order(shelves);
    let index: Option<usize> = packs.iter().position(|(_, id)| Some(id) == chosen.id());
    let (_, id) = &packs[moved(index.unwrap_or(0), rows, packs.len())];
    id.clone()
}

fn moved(index: usize, by: i32, count: usize) -> usize {
    index
        .saturating_add_signed(by as isize)
        .min(count.saturating_sub(1))
}

/// Play may have moved on to other levels while the browser was covered.
fn take_pack_up_again(mut chosen: Single<&mut Chosen>) {
    chosen.set_changed();
}

/// In a pack that has just been taken up, the cursor is on the level last played if that is in it.
/// It never stays on a level that the filter hides.
fn follow_choice(
    browser: Single<(&mut Cursor, Ref<Chosen>, Ref<Filter>, &Matches)>,
    preferences: Res<Preferences>,
    library: Res<Library>,
) {
    let (mut cursor, chosen, filter, matches) = browser.into_inner();
    if chosen.is_changed() {
        cursor.level = preferences
            .bookmark
            .as_ref()
            .and_then(|bookmark| library.bookmarked(bookmark))
            .filter(|level| Some(&level.pack) == chosen.id())
            .map_or(0, |level| level.index);
    }
    if filter.is_changed() {
        // This also scrolls the cursor into view in the new list.
        cursor.is_in_packs = false;
    }
    if matches.position(cursor.level).is_none() {
        let nearest: Option<&usize> = if filter.is_narrowing() {
            matches.levels.first()
        } else {
            matches.levels.last()
        };
        if let Some(&level) = nearest {
            cursor.level = level;
        }
    }
}
