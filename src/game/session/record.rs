//! Storing wins.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{Contestant, Found, Played, Recorded, Timeline};
use super::news::{Announce, LevelWon};
use crate::game::frame::Settle;
use crate::game::library::{Library, Results};
use crate::game::route::Origin;
use crate::library::{Merit, Progress, Rating, Scoreboard, Stars, Win};
use crate::play::Attempt;
use crate::worlds::{Puzzle, counts};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, record_wins.after(Announce));
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    app.add_systems(Settle, record_contestants::<W>);
    app.add_systems(Settle, rate::<W>.after(Announce));
}

/// What gives the stars of the win that the level stands at.
#[derive(Component)]
pub struct Rated(pub Rating);

type Moved<W> = (With<Played>, Changed<Timeline<W>>);

fn rate<W: Puzzle>(level: Single<(Entity, &Timeline<W>), Moved<W>>, mut commands: Commands) {
    let (level, timeline) = *level;
    let rating: Rating = Rating::of(timeline.appraisal());
    commands.entity(level).try_insert(Rated(rating));
}

/// On a level whose last win was the one that completed its pack, with the pack's stars.
#[derive(Component)]
pub struct Finale(pub Stars);

/// On a level whose last win beat a record of the player's, with the news in words.
#[derive(Component)]
pub struct Beaten(pub String);

impl Beaten {
    fn by(win: &Win, before: &Progress) -> Option<Self> {
        let beaten = |merit: Merit| {
            let old: &Win = before.best(true, merit)?;
            let is_better: bool = win.is_own() && win.rank(merit) < old.rank(merit);
            Some((win.word_for(merit)?, old)).filter(|_| is_better)
        };
        let (merits, olds): (Vec<&str>, Vec<&Win>) =
            Merit::BOTH.into_iter().filter_map(beaten).unzip();
        let old: String = olds.first().map(|old| counts(old.moves, old.tally))?;
        Some(Self(format!(
            "Your best by {} was {old}",
            merits.join(" and ")
        )))
    }
}

fn record_wins(
    mut wins: MessageReader<LevelWon>,
    origins: Query<&Origin>,
    library: Res<Library>,
    mut results: ResMut<Results>,
    mut commands: Commands,
) {
    for won in wins.read() {
        commands.entity(won.level).try_remove::<(Finale, Beaten)>();
        let Some(key) = won.key else {
            continue;
        };
        let before: Arc<Progress> = results.progress(key);
        let is_first: bool = won.win.is_own() && before.best_by_hand().is_none();
        results.record_win(key, won.win.clone());
        if let Some(beaten) = Beaten::by(&won.win, &before) {
            commands.entity(won.level).try_insert(beaten);
        }
        let origin: Option<&Origin> = origins.get(won.level).ok().filter(|_| is_first);
        if let Some(stars) = origin.and_then(|origin| completed(origin, &library, &results)) {
            commands.entity(won.level).try_insert(Finale(stars));
        }
    }
}

/// The pack's stars, if every level of it has been won.
fn completed(origin: &Origin, library: &Library, results: &Results) -> Option<Stars> {
    let pack: &crate::library::Pack = library.pack(&origin.shelved()?.pack)?;
    let stars: Stars = Scoreboard::of(pack).stars(results)?;
    (stars.is_complete && pack.entries.len() > 1).then_some(stars)
}

type NewlyFound<W> = (With<Contestant>, Added<Found<W>>);

/// A contestant's plan is never played, so it counts when it is found.
fn record_contestants<W: Puzzle>(
    lanes: Query<(&Timeline<W>, &Recorded), NewlyFound<W>>,
    mut results: ResMut<Results>,
) {
    for (timeline, key) in &lanes {
        let mut played: Attempt<W> = Attempt::clone(timeline);
        played.seek(usize::MAX);
        if played.ending() == Some(crate::worlds::Ending::Won) {
            results.record_win(key.0, Win::of(&played));
        }
    }
}
