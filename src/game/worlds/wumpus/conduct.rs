//! Keeping the logbook of the cave in hand, which says what a win is worth.

use bevy::prelude::*;

use crate::game::frame::Settle;
use crate::game::library::{Library, Results};
use crate::game::notices::Notice;
use crate::game::session::level::{Played, Recorded, Timeline};
use crate::game::session::news::Announce;
use crate::library::{Entry, PackId};
use crate::play::{Line, Mover};
use crate::worlds::wumpus::{Lapse, Logbook};
use crate::worlds::{Listed, Wumpus};

/// The bundled packs that teach the cave, and how many of their first levels do.
const TEACHING: [(&str, usize); 2] = [("4-wumpus", 6), ("5-lessons", usize::MAX)];

pub fn plugin(app: &mut App) {
    let systems = (open, follow).chain().in_set(KeepLogbook);
    app.add_systems(Settle, systems.before(Announce));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeepLogbook;

/// The stored logbook and all since. A playtest has only this.
#[derive(Component, Deref)]
pub struct Conduct(Logbook);

/// On a cave in which proofs and hints cost nothing.
#[derive(Component)]
pub struct Teaching;

fn is_teaching(cave: &Wumpus, library: &Library) -> bool {
    let is_it = |entry: &Entry| {
        let other = entry.level.as_ref().ok().and_then(Wumpus::of_level);
        other.is_some_and(|other| **other == *cave)
    };
    TEACHING.into_iter().any(|(name, count)| {
        let pack = library.pack(&PackId::Bundled(name.to_owned()));
        pack.is_some_and(|pack| pack.entries.iter().take(count).any(is_it))
    })
}

/// Logs the first `moves` of a line. Another's moves count even before they are made, since a plan
/// is drawn on the board.
fn log(logbook: &mut Logbook, cave: &Wumpus, line: &Line<Wumpus>, moves: usize) {
    let made = line.moves.iter().take(moves);
    let own = made.take_while(|made| made.mover == Mover::Hand);
    logbook.follow(cave, own.map(|made| made.action));
    if line.moves.iter().any(|made| made.mover != Mover::Hand) {
        logbook.note(Lapse::Watched);
    }
}

type Opened<'a> = (Entity, &'a Timeline<Wumpus>, Option<&'a Recorded>);

fn open(
    level: Single<Opened, (With<Played>, Without<Conduct>)>,
    library: Res<Library>,
    results: Res<Results>,
    mut commands: Commands,
) {
    let (level, timeline, key) = *level;
    let stored: Option<Logbook> = key.map(|key| results.progress(key.0).logbook.clone());
    let mut logbook: Logbook = stored.unwrap_or_default();
    // Tries that were stored without a logbook were seen all the same.
    if logbook.is_blank() {
        for line in timeline.branches().chain([timeline.line()]) {
            log(&mut logbook, &timeline.world, line, usize::MAX);
        }
    }
    commands
        .entity(level)
        .insert(Conduct(logbook))
        .insert_if(Teaching, || is_teaching(&timeline.world, &library));
}

fn follow(
    level: Single<(&mut Timeline<Wumpus>, &mut Conduct, Option<&Recorded>)>,
    mut results: ResMut<Results>,
    mut notices: MessageWriter<Notice>,
) {
    let (mut timeline, mut conduct, key) = level.into_inner();
    if !(timeline.is_changed() || conduct.is_added() || results.is_changed()) {
        return;
    }
    let logbook: &mut Logbook = &mut conduct.0;
    if let Some(key) = key {
        logbook.merge(&results.progress(key.0).logbook);
    }
    let before: Logbook = logbook.clone();
    log(logbook, &timeline.world, timeline.line(), timeline.cursor());
    // A lucky guess looks like any other step, so the star must not go unremarked.
    let is_lucky: bool = logbook.has(Lapse::Gambled) && !before.has(Lapse::Gambled);
    let is_poorer: bool = key.is_some() && logbook.stars() < before.stars();
    if is_lucky && is_poorer && timeline.ending().is_none() {
        let text: &str = "Lucky! But that guess cost a star: another square was proved safe.";
        notices.write(Notice::warning(text));
    }
    if let Some(key) = key.filter(|key| results.progress(key.0).logbook != *logbook) {
        results.extend_logbook(key.0, logbook.clone());
    }
    // No move has changed.
    timeline.bypass_change_detection().worth = Some(logbook.appraisal());
}
