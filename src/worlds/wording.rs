//! A search's positions and moves in words, in every world.

use super::grid::{Cell, Dir};
use super::mud::{ItemId, Way};
use super::nario::{Footing, LANTERN_BELOW};
use super::sokoban::{Deadlock, Pulling, Tile};
use super::{Mud, Nario, Sokoban, Wumpus};
use crate::search::{DeadEnd, End, Glimpse, Record, RecordId, Trace};
use crate::text::counted;

/// How a world speaks of what a search shows. The words begin in lower case, and have no stop.
pub trait Wording {
    /// "left", "push [2][3] up", "take the brass key".
    fn name_move(&self, before: &Glimpse, after: &Glimpse) -> String;
    /// "[3][4], 1 of 2 lanterns lit".
    fn word_position(&self, glimpse: &Glimpse) -> String;
    /// Why a node was pruned, in few enough words to be written on the board.
    fn in_brief(why: DeadEnd) -> &'static str {
        why
    }
}

/// The move that joins a node to its parent, as it would be played. A root has none.
pub fn move_to(world: &impl Wording, trace: &Trace, id: RecordId) -> Option<String> {
    let record: &Record = trace.record(id);
    let parent: &Glimpse = &trace.record(record.parent?).glimpse;
    Some(match record.root {
        End::Start => world.name_move(parent, &record.glimpse),
        End::Goal => world.name_move(&record.glimpse, parent),
    })
}

impl Sokoban {
    fn name_move_by(&self, verb: &str, before: &Glimpse, after: &Glimpse) -> String {
        let moved: Option<[u32; 2]> = after.moved_since(before);
        let [from, to]: [Cell; 2] = moved
            .unwrap_or([before.place, after.place])
            .map(|place| self.grid.cell(place));
        let way: String = match from.way_to(to) {
            Some(dir) => self.orientation.shown_dir(dir).word().to_owned(),
            None => format!("to {to}"),
        };
        match moved {
            Some(_) => format!("{verb} {from} {way}"),
            None => way,
        }
    }

    fn word_boxes(&self, glimpse: &Glimpse, is_target: fn(Tile) -> bool) -> String {
        let is_home = |place: &&u32| is_target(self.grid[self.grid.cell(**place)]);
        let home: usize = glimpse.pieces.iter().filter(is_home).count();
        let boxes: String = counted(glimpse.pieces.len(), "box", "boxes");
        format!("{}, {home} of {boxes} home", self.grid.cell(glimpse.place))
    }
}

impl Wording for Sokoban {
    fn in_brief(why: DeadEnd) -> &'static str {
        Deadlock::in_brief(why)
    }

    fn name_move(&self, before: &Glimpse, after: &Glimpse) -> String {
        self.name_move_by("push", before, after)
    }

    fn word_position(&self, glimpse: &Glimpse) -> String {
        self.word_boxes(glimpse, Tile::has_goal)
    }
}

impl Wording for Pulling {
    fn in_brief(why: DeadEnd) -> &'static str {
        Deadlock::in_brief(why)
    }

    fn name_move(&self, before: &Glimpse, after: &Glimpse) -> String {
        self.forward.name_move_by("pull", before, after)
    }

    fn word_position(&self, glimpse: &Glimpse) -> String {
        self.forward.word_boxes(glimpse, Tile::has_box)
    }
}

impl Wording for Nario {
    fn in_brief(why: DeadEnd) -> &'static str {
        if why == LANTERN_BELOW {
            "lantern left behind"
        } else {
            why
        }
    }

    fn name_move(&self, before: &Glimpse, after: &Glimpse) -> String {
        let [from, to]: [Footing; 2] = [before, after].map(|glimpse| self.footing_in(glimpse));
        // Left is tried first, and in a tower two wide it leads where right does.
        let way: &str = [Dir::Left, Dir::Right, Dir::Up, Dir::Down]
            .into_iter()
            .find(|&dir| self.step(from.at, dir) == Some(to.at))
            .map_or("stay", Dir::word);
        if from.dark == to.dark {
            way.to_owned()
        } else {
            format!("{way} and light")
        }
    }

    fn word_position(&self, glimpse: &Glimpse) -> String {
        let footing: Footing = self.footing_in(glimpse);
        let mut parts: Vec<String> = vec![footing.at.to_string()];
        let all: usize = self.lanterns().len();
        if all > 0 {
            let lit: usize = all.saturating_sub(footing.dark.count_ones() as usize);
            parts.push(format!(
                "{lit} of {} lit",
                counted(all, "lantern", "lanterns")
            ));
        }
        if footing.crumbled != 0 {
            let gone: usize = footing.crumbled.count_ones() as usize;
            parts.push(counted(gone, "ledge gone", "ledges gone"));
        }
        parts.join(", ")
    }
}

impl Wording for Mud {
    fn name_move(&self, before: &Glimpse, after: &Glimpse) -> String {
        let more_in = |one: &Glimpse, other: &Glimpse| {
            let count = |glimpse: &Glimpse, item: ItemId| {
                let items = glimpse.carried().iter();
                items.filter(|&&held| held == item).count()
            };
            let mut items = one.carried().iter().copied();
            let item: ItemId = items.find(|&item| count(one, item) > count(other, item))?;
            Some(self.realm().item_name(item))
        };
        if before.place != after.place {
            let ways = self.graph().ways_from(before.place).iter();
            let way: Option<&Way> = ways
                .filter(|way| way.room == after.place)
                .min_by_key(|way| way.cost);
            return way.map_or("go".to_owned(), |way| way.dir.word().to_owned());
        }
        match (more_in(before, after), more_in(after, before)) {
            (Some(given), Some(got)) => format!("trade {given} for {got}"),
            (Some(given), None) => format!("trade {given}"),
            (None, Some(got)) => format!("take {got}"),
            (None, None) => "take or trade".to_owned(),
        }
    }

    fn word_position(&self, glimpse: &Glimpse) -> String {
        let room: String = self.room(glimpse.place).title();
        let name = |&item: &ItemId| self.realm().item_name(item);
        match glimpse.carried() {
            [] => room,
            [one] => format!("{room}, with {}", name(one)),
            [one, other] => format!("{room}, with {} and {}", name(one), name(other)),
            many => format!("{room}, with {} items", many.len()),
        }
    }
}

impl Wording for Wumpus {
    fn name_move(&self, before: &Glimpse, after: &Glimpse) -> String {
        let [from, to]: [Option<Dir>; 2] = [before, after].map(|it| Dir::faced_in(&it.detail));
        let words: &str = if before.place != after.place {
            "forward"
        } else if from.map(|dir| dir.turned(1)) == to {
            "turn right"
        } else {
            "turn left"
        };
        words.to_owned()
    }

    fn word_position(&self, glimpse: &Glimpse) -> String {
        let cell: Cell = self.grid.cell(glimpse.place);
        match Dir::faced_in(&glimpse.detail) {
            Some(dir) => format!("{cell}, facing {}", dir.word()),
            None => cell.to_string(),
        }
    }
}
