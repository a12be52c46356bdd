//! A MUD as users' programs and scripts see it. A room's number is its index in `rooms`.

use rustc_hash::FxHashMap;

use super::errand::Errand;
use super::journey::{Journey, JourneyState};
use super::{Action, Item, ItemId, Mud, Spot, Trade, Way, Whereabouts};
use crate::search::Place;
use crate::worlds::serving::{Numbered, Teller, number, record};
use crate::worlds::{Choice, Fact, Facts, Heuristic, Puzzle, Space};

/// Stands for the goal's room where there is no quest and no destination.
const NO_ROOM: i64 = -1;

pub(super) fn lend<T>(
    mud: &Mud,
    from: &Whereabouts,
    choice: Choice,
    work: impl FnOnce(&mut dyn Space<Action>) -> T,
) -> T {
    let goal: Option<Place> = mud.quest_room();
    let quest = mud.realm.quest.as_ref();
    let carrying: &[ItemId] = quest.map_or(&[], |quest| &quest.carrying);
    let errand = Errand {
        mud,
        from,
        is_destination: |room: Place| Some(room) == goal,
        target: goal.filter(|_| choice.heuristic == Heuristic::Landmarks),
        carrying,
    };
    let mut asked: Vec<ItemId> = carrying.to_vec();
    asked.sort_unstable();
    asked.dedup();
    errand.with_every_lock(|mut journey| {
        journey.prunes = choice.is_pruning();
        journey.takes_on_sight = choice.is_pruning();
        work(&mut Numbered::new(journey, Atlas { mud, from, asked }))
    })
}

struct Atlas<'a> {
    mud: &'a Mud,
    from: &'a Whereabouts,
    /// What the quest asks for, sorted.
    asked: Vec<ItemId>,
}

impl Atlas<'_> {
    fn on_the_map(&self, room: Place) -> [(&'static str, Fact); 4] {
        let Spot { x, y, floor } = self.mud.layout().spot(room);
        [
            ("x", number(x)),
            ("y", number(y)),
            ("floor", number(floor)),
            ("zone", number(self.mud.room(room).zone)),
        ]
    }

    fn room(&self, room: Place) -> Fact {
        let exits = self.mud.graph().ways_from(room).iter().map(exit);
        let offers = self.mud.offers_in(self.from, room);
        let mut fields: Vec<(&str, Fact)> = vec![
            ("id", number(self.mud.room(room).id)),
            ("name", Fact::Text(self.mud.room(room).title())),
        ];
        fields.extend(self.on_the_map(room));
        fields.extend([
            ("exits", Fact::List(exits.collect())),
            ("items", numbers(self.mud.items_in(self.from, room))),
            (
                "trades",
                Fact::List(offers.map(|(_, it)| trade(it)).collect()),
            ),
        ]);
        record(fields)
    }

    fn places(&self) -> std::ops::Range<Place> {
        0..self.mud.graph().rooms() as Place
    }

    /// Each item, with the rooms in which it lies or is given in a trade.
    fn items(&self) -> Fact {
        let mut sources: FxHashMap<ItemId, Vec<Place>> = FxHashMap::default();
        for room in self.places() {
            let lying = self.mud.items_in(self.from, room).iter().copied();
            let given = self.mud.offers_in(self.from, room).map(|(_, it)| it.gives);
            for item in lying.chain(given) {
                sources.entry(item).or_default().push(room);
            }
        }
        let item = |item: &Item| {
            let mut rooms: Vec<Place> = sources.remove(&item.id).unwrap_or_default();
            rooms.dedup();
            record(vec![
                ("id", number(item.id)),
                ("name", Fact::Text(self.mud.realm.item_name(item.id))),
                ("rooms", numbers(&rooms)),
            ])
        };
        Fact::List(self.mud.realm.items.iter().map(item).collect())
    }
}

impl<F: Fn(Place) -> bool> Teller<Journey<'_, F>> for Atlas<'_> {
    fn level(&self) -> Facts {
        let rooms: Vec<Fact> = self.places().map(|room| self.room(room)).collect();
        let goal: i64 = self.mud.quest_room().map_or(NO_ROOM, i64::from);
        Facts(vec![
            ("rooms", Fact::List(rooms)),
            ("items", self.items()),
            ("goal_room", number(goal)),
            ("goal_items", numbers(&self.asked)),
        ])
    }

    fn view(&self, journey: &Journey<F>, state: JourneyState) -> Facts {
        let carried: Vec<ItemId> = journey.bags.all_contents(state.bag);
        let mut missing: Vec<ItemId> = self.asked.clone();
        missing.retain(|item| carried.binary_search(item).is_err());
        let mut fields: Vec<(&str, Fact)> = Vec::with_capacity(7);
        fields.push(("room", number(state.room)));
        fields.extend(self.on_the_map(state.room));
        fields.push(("carried", numbers(&carried)));
        fields.push(("missing", numbers(&missing)));
        Facts(fields)
    }

    fn describe(&self, journey: &Journey<F>, state: JourneyState) -> String {
        let carried: Vec<ItemId> = journey.bags.all_contents(state.bag);
        let name = |&item: &ItemId| self.mud.realm.item_name(item);
        let names: Vec<String> = carried.iter().map(name).collect();
        let title: String = self.mud.room(state.room).title();
        let mut words: String = format!("the player in {title} (rooms[{}])", state.room);
        if !names.is_empty() {
            words += &format!(", carrying {}", names.join(", "));
        }
        words
    }

    fn spell(&self, _: &Journey<F>, _: JourneyState, action: Action) -> String {
        self.mud.write_plan(self.from, &[action])
    }
}

fn numbers<N: Copy + Into<i64>>(values: &[N]) -> Fact {
    Fact::List(values.iter().map(|&value| number(value)).collect())
}

fn exit(way: &Way) -> Fact {
    let mut fields: Vec<(&str, Fact)> = vec![
        ("direction", Fact::Text(way.dir.letters().to_owned())),
        ("to", number(way.room)),
        ("cost", number(way.cost)),
        ("locked", Fact::Flag(way.key.is_some())),
    ];
    fields.extend(way.key.map(|key| ("key", number(key))));
    record(fields)
}

fn trade(trade: &Trade) -> Fact {
    record(vec![
        ("wants", number(trade.wants)),
        ("gives", number(trade.gives)),
    ])
}
