//! A pack with the player's solutions in it, for exporting.

use std::sync::Arc;

use super::{Entry, Pack, PackSolution, Progress, Records};

/// Each solution is named for what it is, unless the player has named it.
pub fn with_solutions(pack: &Pack, records: &Records) -> Pack {
    let mut pack: Pack = pack.clone();
    for entry in &mut pack.entries {
        add_solutions(entry, records, pack.is_unaided);
    }
    pack
}

fn add_solutions(entry: &mut Entry, records: &Records, is_unaided: bool) {
    let Ok(level) = entry.playable() else {
        return;
    };
    let progress: Arc<Progress> = records.progress(level.key());
    let (own, helped): (Vec<_>, Vec<_>) = progress.solutions().iter().partition(|it| it.is_own());
    for win in own.into_iter().chain(helped) {
        if is_unaided && !win.mover.is_unaided() {
            continue;
        }
        let honours: String = progress.honours(win).join(" and ");
        let name: String = match (win.name.as_str(), win.is_own()) {
            ("", true) => format!("Best by {honours}"),
            ("", false) => format!("Best by {honours}, with help"),
            (name, _) => name.to_owned(),
        };
        entry.add_solution(PackSolution {
            name,
            plan: win.plan.clone(),
        });
    }
}
