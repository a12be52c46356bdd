//! What a MUD's quest demands.

use rustc_hash::FxHashSet;

use crate::critique::suggestion::demand::{Demand, Hurdle};
use crate::critique::suggestion::obvious::{self, Lead, TRAP, WRONG_TURN, Walk};
use crate::critique::suggestion::sites::path_of;
use crate::search::{Meter, Place};
use crate::worlds::Mud;
use crate::worlds::mud::{Action, ItemId, Spot, Way};

const STAGE: Hurdle = Hurdle::new(4.0, "thing to do in order", "things to do in order");
const BACKTRACK: Hurdle = Hurdle::new(3.0, "trip back", "trips back");

pub fn demand(mud: &Mud, plan: &[Action], meter: &Meter) -> Option<Demand> {
    let goal: Place = mud.quest_room()?;
    let walk: Walk<Action> = obvious::walk(mud, plan, meter, |it| leads(mud, it.room, goal))?;
    let path: Vec<Place> = path_of(mud, &walk.plan);
    Some(Demand {
        hurdles: vec![
            (STAGE, stages(mud, &walk.plan, &path)),
            (BACKTRACK, backtracks(&path)),
            (WRONG_TURN, walk.wrong_turns),
            (TRAP, walk.traps),
        ],
        size: mud.realm().rooms.len() + mud.realm().items.len(),
    })
}

/// The obvious way is the one that the map shows heading for the quest's room.
fn leads(mud: &Mud, room: Place, goal: Place) -> Vec<Lead<Action>> {
    let aim: Spot = mud.layout().spot(goal);
    let lead = |way: &Way| {
        let to: Spot = mud.layout().spot(way.room);
        let apart: i32 = (to.x - aim.x).abs() + (to.y - aim.y).abs() + (to.floor - aim.floor).abs();
        (Action::Go(way.dir), apart)
    };
    mud.graph().ways_from(room).iter().map(lead).collect()
}

/// How often an item is first used that was got since the stage before.
fn stages(mud: &Mud, plan: &[Action], path: &[Place]) -> usize {
    let mut used: FxHashSet<ItemId> = FxHashSet::default();
    let mut has_news: bool = false;
    let mut stages: usize = 0;
    for (&action, &room) in plan.iter().zip(path) {
        let needed: Option<ItemId> = match action {
            Action::Go(dir) => mud.graph().way(room, dir).and_then(|way| way.key),
            Action::Trade(item) => Some(item),
            Action::Get(_) | Action::Drop(_) => None,
        };
        if needed.is_some_and(|item| used.insert(item)) {
            stages += usize::from(std::mem::take(&mut has_news));
        }
        has_news |= matches!(action, Action::Get(_) | Action::Trade(_));
    }
    stages
}

/// How often the path turns from new rooms into ones that it has been through.
fn backtracks(path: &[Place]) -> usize {
    let mut rooms: Vec<Place> = path.to_vec();
    rooms.dedup();
    let mut seen: FxHashSet<Place> = FxHashSet::default();
    let is_new: Vec<bool> = rooms.into_iter().map(|room| seen.insert(room)).collect();
    is_new.windows(2).filter(|pair| pair[0] && !pair[1]).count()
}
