//! Suggest in a MUD.

mod edit;
mod listing;
mod quest;

use edit::Edit;

use super::demand::Demand;
use super::improvable::Improvable;
use crate::search::{Meter, Place};
use crate::worlds::Mud;
use crate::worlds::mud::Action;

impl Improvable for Mud {
    type Edit = Edit;

    fn small_edits(&self, path: &[Place]) -> Vec<Vec<Edit>> {
        listing::small_edits(self, path)
    }

    fn with_edit(&self, edit: Edit) -> Option<Self> {
        let edited: Mud = self.edited(|realm| edit.apply(realm));
        (!edit::cuts_rooms_off(self, &edited)).then_some(edited)
    }

    fn describe_edit(&self, edit: Edit) -> (String, Vec<Place>) {
        edit.describe(self)
    }

    fn demand(&self, plan: &[Action], meter: &Meter) -> Option<Demand> {
        quest::demand(self, plan, meter)
    }
}
