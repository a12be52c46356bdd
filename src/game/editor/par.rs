//! Giving a level the solver's par, where its author gave it none.

use bevy::prelude::*;

use super::draft::{EditStep, Editing};
use super::judge::{Finding, Judgement};
use super::saving::{Destination, Original, SavedThisVisit};
use crate::game::frame::Settle;
use crate::game::library::Library;
use crate::library::Entry;
use crate::worlds::LevelKey;

pub fn plugin(app: &mut App) {
    app.add_message::<ParNoted>();
    app.add_systems(
        Settle,
        (note_par, save_late_par).chain().in_set(EditStep::NotePar),
    );
}

/// The pars that the solver has given since the editor opened, less those that it proved. Only
/// these may it better.
#[derive(Component, Default)]
pub struct SolverPars(Vec<(LevelKey, u32)>);

impl SolverPars {
    fn may_set_par_of(&self, entry: &Entry) -> bool {
        match (entry.par, &entry.level) {
            (Some(par), Ok(level)) => self.0.contains(&(level.key(), par)),
            _ => entry.solutions.is_empty(),
        }
    }
}

/// The level in hand has a new par.
#[derive(Message)]
struct ParNoted;

/// Undo can bring back a version from before the par was known, so this follows the draft too.
fn note_par(
    editor: Single<(&mut Editing, &mut SolverPars)>,
    judgement: Single<Ref<Judgement>>,
    mut noted: MessageWriter<ParNoted>,
) {
    let (mut draft, mut pars) = editor.into_inner();
    let has_news: bool = judgement.is_changed() || draft.is_changed();
    if has_news
        && let Some(par) = judgement.finding.par()
        // Asked first, because the key of a large level takes long to work out.
        && draft.entry().par.is_none_or(|known| par < known)
        && pars.may_set_par_of(draft.entry())
    {
        let is_better: bool = draft.note_par(par);
        if is_better {
            let is_proved: bool = matches!(
                judgement.finding,
                Finding::Solvable {
                    is_optimal: true,
                    ..
                }
            );
            if !is_proved && let Ok(level) = &draft.entry().level {
                pars.0.push((level.key(), par));
            }
            noted.write(ParNoted);
        }
    }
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
