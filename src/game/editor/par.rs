//! Giving a level the solver's par, where its author gave it none.

use bevy::prelude::*;

use super::draft::{EditStep, Editing};
use super::judge::{Finding, Judgement};
use super::saving::{Destination, Original, SavedThisVisit};
use crate::game::frame::Settle;
use crate::game::library::Library;
use crate::library::{Entry, FoundPar};

pub fn plugin(app: &mut App) {
    app.add_message::<ParNoted>();
    app.add_systems(
        Settle,
        (note_par, save_late_par).chain().in_set(EditStep::NotePar),
    );
}

/// An author's par or solution is never overruled.
fn may_set_par_of(entry: &Entry) -> bool {
    let has_none: bool = entry.par.is_none() && entry.solutions.is_empty();
    has_none || entry.proof().is_unproved()
}

/// The level in hand has a new par.
#[derive(Message)]
struct ParNoted;

/// Undo can bring back a version from before the par was known, so this follows the draft too.
fn note_par(
    mut draft: Single<&mut Editing>,
    judgement: Single<Ref<Judgement>>,
    mut noted: MessageWriter<ParNoted>,
) {
    let has_news: bool = judgement.is_changed() || draft.is_changed();
    if has_news
        && let Some(par) = par_of(&judgement)
        && draft.entry().level.is_ok()
        && may_set_par_of(draft.entry())
    {
        let is_better: bool = draft.note_par(par);
        if is_better {
            noted.write(ParNoted);
        }
    }
}

fn par_of(judgement: &Judgement) -> Option<FoundPar> {
    let is_optimal: bool = matches!(
        judgement.finding,
        Finding::Solvable {
            is_optimal: true,
            ..
        }
    );
    Some(FoundPar {
        moves: judgement.finding.par()?,
        // A cave's par is the cautious agent's count, so there is nothing to prove.
        is_proved: is_optimal || !judgement.is_open,
    })
}

/// A level that was saved before the solver had finished with it would otherwise have no par.
fn save_late_par(
    mut noted: MessageReader<ParNoted>,
    editor: Single<(&Editing, &Destination, &Original, Has<SavedThisVisit>)>,
    mut library: ResMut<Library>,
) {
    let (draft, destination, original, was_saved) = *editor;
    let has_new_par: bool = noted.read().count() > 0;
    let is_untouched = |entry: &Entry| entry.level == draft.entry().level;
    if has_new_par
        && was_saved
        && !original.pack.entries.iter().any(is_untouched)
        && destination.is_up_to_date(draft, &library)
        && !library.has_changed_on_disk(&destination.0)
    {
        library.save(&destination.0, draft.pack().clone());
    }
}
