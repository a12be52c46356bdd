//! What a MUD's quest demands.

use rustc_hash::FxHashSet;

use crate::critique::suggestion::demand::{Demand, Hurdle};
use crate::critique::suggestion::obvious::{self, Lead, Walk};
use crate::critique::suggestion::sites::path_of;
use crate::search::{Meter, Place};
use crate::worlds::Mud;
use crate::worlds::mud::{Action, ItemId, Spot, Way};

const ERRAND: Hurdle = Hurdle::new(4.0, "errand", "errands");
const BACKTRACK: Hurdle = Hurdle::new(3.0, "trip back", "trips back");

pub fn demand(mud: &Mud, plan: &[Action], meter: &Meter) -> Option<Demand> {
    let goal: Place = mud.quest_room()?;
    let walk: Walk<Action> = obvious::walk(mud, plan, meter, |it| leads(mud, it.room, goal))?;
    let path: Vec<Place> = path_of(mud, &walk.plan);
    let mut hurdles: Vec<(Hurdle, usize)> = walk.hurdles;
    hurdles.push((ERRAND, errands(mud, &walk.plan, &path, meter)?));
    hurdles.push((BACKTRACK, backtracks(&path)));
    Some(Demand {
        hurdles,
        size: mud.realm().rooms.len() + mud.realm().items.len(),
    })
}

/// The obvious way is the one that the map shows heading for the quest's room.
fn leads(mud: &Mud, room: Place, goal: Place) -> Vec<Lead<Action>> {
    let aim: Spot = mud.layout().spot(goal);
    let distance = |place: Place| {
        let at: Spot = mud.layout().spot(place);
        (at.x - aim.x).abs() + (at.y - aim.y).abs() + (at.floor - aim.floor).abs()
    };
    let lead = |way: &Way| (Action::Go(way.dir), distance(way.room) - distance(room));
    mud.graph().ways_from(room).iter().map(lead).collect()
}

/// How often an item's first use takes a detour since the use before. A key that lies on the way to
/// its door asks nothing of the player.
fn errands(mud: &Mud, plan: &[Action], path: &[Place], meter: &Meter) -> Option<usize> {
    let mut used: FxHashSet<ItemId> = FxHashSet::default();
    let mut last_use: Place = path[0];
    let mut walked: u32 = 0;
    let mut errands: usize = 0;
    for (&action, &room) in plan.iter().zip(path) {
        let (needed, cost): (Option<ItemId>, u32) = match action {
            Action::Go(dir) => mud.graph().way(room, dir).map(|way| (way.key, way.cost))?,
            Action::Trade(item) => (Some(item), 0),
            Action::Get(_) | Action::Drop(_) => (None, 0),
        };
        if needed.is_some_and(|item| used.insert(item)) {
            meter.check().ok()?;
            let direct: u32 = mud.graph().distances_to(room)[last_use as usize]?;
            errands += usize::from(walked > direct);
            last_use = room;
            walked = 0;
        }
        walked = walked.saturating_add(cost);
    }
    Some(errands)
}

/// How often the path turns from new rooms into ones that it has been through.
fn backtracks(path: &[Place]) -> usize {
    let mut rooms: Vec<Place> = path.to_vec();
    rooms.dedup();
    let mut seen: FxHashSet<Place> = FxHashSet::default();
    let is_new: Vec<bool> = rooms.into_iter().map(|room| seen.insert(room)).collect();
    is_new.windows(2).filter(|pair| pair[0] && !pair[1]).count()
}
