//! The levels that pass the filter. A level's state takes a file to learn, so a large pack's are
//! learnt a few milliseconds at a time, and the list grows meanwhile.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::choice::ChoiceStep;
use super::filter::{Filter, StateFilter};
use super::listing::Listing;
use crate::game::frame::Settle;
use crate::game::library::{Library, Results};
use crate::game::redraw::Running;
use crate::library::{Pack, Records, Standing};
use crate::text::folded;

const SLICE: Duration = Duration::from_millis(4);
/// A pack of the usual size is done in one slice, so that the next key finds the list whole.
const FEWEST_IN_A_SLICE: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, follow_filter.in_set(ChoiceStep::Filter));
}

/// The levels that are listed, and what has been learnt of the pack in finding them.
#[derive(Component, Default)]
pub struct Matches {
    /// Indices in the pack, in rising order.
    pub levels: Vec<usize>,
    /// More may yet be found.
    pub is_looking: bool,
    /// A pack that is changed is a new allocation, so this tells when to begin again.
    pack: Weak<Pack>,
    folded_titles: Vec<String>,
    /// Of the pack's first levels.
    standings: Vec<Standing>,
}

impl Matches {
    /// Where a level is in the list.
    pub fn position(&self, level: usize) -> Option<usize> {
        self.levels.binary_search(&level).ok()
    }

    fn learn_standings(&mut self, pack: &Pack, records: &Records) {
        let began: Instant = Instant::now();
        for (done, entry) in pack.entries[self.standings.len()..].iter().enumerate() {
            if done >= FEWEST_IN_A_SLICE && began.elapsed() > SLICE {
                return;
            }
            self.standings.push(Standing::of(entry, records));
        }
    }

    fn list(&mut self, pack: &Pack, count: usize, filter: &Filter) {
        let wanted: String = folded(filter.title.trim());
        if !wanted.is_empty() && self.folded_titles.is_empty() {
            self.folded_titles = pack.entries.iter().map(|it| folded(&it.title)).collect();
        }
        let has_title = |&index: &usize| {
            let title: Option<&String> = self.folded_titles.get(index);
            wanted.is_empty() || title.is_some_and(|title| title.contains(&wanted))
        };
        let has_state = |&index: &usize| match self.standings.get(index) {
            Some(&standing) => filter.state.admits(standing),
            None => filter.state == StateFilter::All,
        };
        self.levels = (0..count).filter(has_state).filter(has_title).collect();
    }
}

fn follow_filter(
    browser: Single<(Entity, &mut Matches, Ref<Filter>, Listing)>,
    library: Res<Library>,
    results: Res<Results>,
    mut commands: Commands,
) {
    let (root, mut matches, filter, listing) = browser.into_inner();
    let Some(pack) = listing.pack(&library) else {
        return;
    };
    if matches.pack.as_ptr() != Arc::as_ptr(pack) {
        *matches = Matches {
            pack: Arc::downgrade(pack),
            ..default()
        };
    } else if results.is_changed() {
        matches.standings.clear();
    } else if !filter.is_changed() && !matches.is_looking {
        return;
    }
    let needs_standings: bool = filter.state != StateFilter::All;
    if needs_standings {
        matches.learn_standings(pack, &results);
    }
    matches.list(pack, listing.count(&library), &filter);
    matches.is_looking = needs_standings && matches.standings.len() < pack.entries.len();
    if matches.is_looking {
        commands.entity(root).insert(Running);
    } else {
        commands.entity(root).remove::<Running>();
    }
}
