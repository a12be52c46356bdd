use std::collections::BTreeSet;

use rand::RngExt;

use super::{Answers, Brute, best_plans, criticised, marked, par, sorted, steps, wins};
use crate::critique::NeedlessKind::{Floor, Thing};
use crate::critique::{Critique, Rival};
use crate::search::Place;
use crate::tests::solve;
use crate::worlds::mud::{
    Action, Direction, Exit, ItemId, Person, Quest, Realm, Room, Trade, Whereabouts,
};
use crate::worlds::{Agent, Mud, Puzzle, any, seeded};

const ITEMS: [ItemId; 3] = [1, 2, 3];
/// In three rows of three. A room's id is its place.
const ROOMS: Place = 9;

impl Brute for Mud {
    fn actions(&self) -> Vec<Action> {
        let walks = Direction::ALL[..4].iter().copied().map(Action::Go);
        walks
            .chain(ITEMS.map(Action::Get))
            .chain(ITEMS.map(Action::Trade))
            .collect()
    }

    fn key(&self, state: &Whereabouts) -> Vec<i64> {
        let mut key = sorted(state.carried.iter().map(|&item| i64::from(item)).collect());
        for room in 0..self.realm().rooms.len() as Place {
            key.push(-1);
            key.extend(
                self.items_in(state, room)
                    .iter()
                    .map(|&item| i64::from(item)),
            );
            key.extend(
                self.offers_in(state, room)
                    .map(|(person, _)| 10 + person as i64),
            );
        }
        key.push(state.room.into());
        key
    }
}

fn random_mud(seed: u64) -> Mud {
    let mut random = seeded(seed);
    let room = |id| Room {
        id: i64::from(id),
        ..Room::default()
    };
    let mut rooms: Vec<Room> = (0..ROOMS).map(room).collect();
    let east = (0..9)
        .filter(|room| room % 3 < 2)
        .map(|room| (room, room + 1, Direction::E));
    for (from, to, dir) in east.chain((0..6).map(|room| (room, room + 3, Direction::S))) {
        if random.random_bool(0.8) {
            let key = random.random_bool(0.2).then(|| any(&ITEMS, &mut random));
            let cost = any(&[1, 1, 1, 1, 1, 1, 3], &mut random);
            rooms[from].exits.push(Exit {
                dir,
                to: to as i64,
                key,
                cost,
            });
            rooms[to].exits.push(Exit {
                dir: dir.opposite(),
                to: from as i64,
                key,
                cost,
            });
        }
    }
    for _ in 0..3 {
        rooms[random.random_range(0..9)]
            .items
            .push(any(&ITEMS, &mut random));
    }
    let market = random.random_range(0..9);
    for _ in 0..seed % 3 {
        let [wants, gives] = [(); 2].map(|()| any(&ITEMS, &mut random));
        rooms[market].people.push(Person {
            name: "pedlar".to_owned(),
            trade: Some(Trade {
                wants,
                gives,
                thanks: String::new(),
            }),
            ..Person::default()
        });
    }
    let carrying = ITEMS[..random.random_range(0..3)].to_vec();
    Mud::new(Realm {
        start: Some(any(&[0, 4], &mut random)),
        quest: Some(Quest { room: 8, carrying }),
        rooms: rooms.into_iter().collect(),
        ..Realm::default()
    })
}

fn altered(mud: &Mud, edit: impl FnOnce(&mut Realm)) -> Mud {
    let mut realm = mud.realm().clone();
    edit(&mut realm);
    Mud::new(realm)
}

fn with_room(mud: &Mud, place: Place, edit: impl FnOnce(&mut Room)) -> Mud {
    altered(mud, |realm| edit(realm.room_mut(place.into()).unwrap()))
}

/// Whether the plan, less its last pick-up of the item, is a best one.
fn is_best_without(mud: &Mud, plan: &[Action], item: ItemId) -> Option<bool> {
    let mut plan = plan.to_vec();
    plan.remove(plan.iter().rposition(|&it| it == Action::Get(item))?);
    wins(mud, &plan).then(|| par(mud) == Some(mud.spent_on(&mud.start(), &plan)))
}

/// How each needless thing's words begin, and its places.
fn needless_things(mud: &Mud, best: &[Action], answers: &mut Answers) -> Vec<(Vec<Place>, String)> {
    let least = par(mud);
    let mut things = Vec::new();
    for place in 0..ROOMS {
        let room = mud.room(place);
        for item in ITEMS.into_iter().filter(|item| room.items.contains(item)) {
            let without = with_room(mud, place, |room| room.items.retain(|&it| it != item));
            if answers.note("item", par(&without) == least) {
                things.push((
                    vec![place],
                    format!("Par would stay without the item {item}"),
                ));
            }
        }
        for (index, trade) in room.trades().enumerate() {
            let without = with_room(mud, place, |room| room.people[index].trade = None);
            if answers.note("trade", par(&without) == least) {
                let Trade { wants, gives, .. } = trade;
                let trade = format!("the trade of the item {wants} for the item {gives}");
                things.push((vec![place], format!("Par would stay without {trade}")));
            }
        }
        for exit in room.exits.iter().filter(|exit| exit.to > place.into()) {
            let Some(key) = exit.key else { continue };
            let unlock = |mud: &Mud, from: Place, to: Place| {
                with_room(mud, from, |room| {
                    room.exits
                        .iter_mut()
                        .find(|it| it.to == i64::from(to))
                        .unwrap()
                        .key = None;
                })
            };
            let other = exit.to as Place;
            let open = unlock(&unlock(mud, place, other), other, place);
            let is_needless = match is_best_without(&open, best, key) {
                Some(is_best) => answers.note("lock with a key of its own", is_best),
                None => answers.note("other lock", par(&open) == least),
            };
            things.extend(is_needless.then(|| (vec![place, other], "The lock".to_owned())));
        }
    }
    for &item in &mud.realm().quest.as_ref().unwrap().carrying {
        let unasked = altered(mud, |realm| {
            realm
                .quest
                .as_mut()
                .unwrap()
                .carrying
                .retain(|&it| it != item);
        });
        if answers.note(
            "quest item",
            is_best_without(&unasked, best, item) == Some(true),
        ) {
            let mut steps = steps(mud, best).into_iter();
            let (state, ..) = steps.rfind(|step| step.1 == Action::Get(item)).unwrap();
            things.push((vec![state.room], format!("The item {item} lies on the way")));
        }
    }
    things
}

fn criticised_mud(mud: &Mud) -> Critique<Action> {
    criticised(mud, &solve(mud, Agent::Auto).plan)
}

#[test]
fn a_quests_critique_agrees_with_brute_force() {
    let mut answers = Answers::default();
    for mud in (0..)
        .map(random_mud)
        .filter(|it| par(it).is_some())
        .take(300)
    {
        let best = solve(&mud, Agent::Auto).plan;
        let critique = criticised(&mud, &best);
        let text = mud.canonical_text();
        let least = par(&mud);
        let rooms = (0..ROOMS - 1).filter(|&room| room != mud.start().room);
        let rooms = rooms.filter(|&room| {
            let without = altered(&mud, |realm| realm.remove_rooms(&[room.into()].into()));
            answers.note("room", par(&without) == least)
        });
        assert_eq!(marked(&critique, Floor, ""), rooms.collect(), "{text}");

        let mut things: Vec<_> = critique
            .needless
            .iter()
            .filter(|it| it.kind == Thing)
            .collect();
        for (places, words) in needless_things(&mud, &best, &mut answers) {
            let index = things
                .iter()
                .position(|it| it.places == places && it.words.starts_with(&words));
            things.remove(index.unwrap_or_else(|| panic!("{words} {places:?}\n{text}")));
        }
        assert!(things.is_empty(), "{things:?}\n{text}");

        let route = |plan: &[Action]| -> Vec<String> {
            let steps = steps(&mud, plan).into_iter();
            let steps = steps.filter(|step| !matches!(step.1, Action::Get(_)));
            steps
                .map(|(from, action, _)| format!("{} {action:?}", from.room))
                .collect()
        };
        let differs = |plan: &Vec<Action>| sorted(route(plan)) != sorted(route(&best));
        let plans = best_plans(&mud);
        let has_rival = answers.note("rival", plans.iter().any(differs));
        answers.note("only the order", !has_rival && plans.len() > 1);
        match critique.rival {
            Rival::Found { plan, .. } => assert!(plans.contains(&plan) && differs(&plan), "{text}"),
            Rival::None { words } => {
                let is_free = plans.iter().any(|plan| route(plan) != route(&best));
                assert!(
                    !has_rival && words.contains("another order") == is_free,
                    "{text}"
                );
            }
            Rival::Unknown => panic!("{text}"),
        }
    }
    answers.assert_varied(8);
}

#[test]
fn a_room_with_a_clue_is_not_called_plainly_needless() {
    let room = |id, exits: &[(Direction, i64)]| Room {
        id,
        exits: exits
            .iter()
            .map(|&(dir, to)| Exit::plain(dir, to))
            .collect(),
        ..Room::default()
    };
    let hall = [
        (Direction::N, 1),
        (Direction::S, 2),
        (Direction::E, 3),
        (Direction::W, 4),
    ];
    let rooms = [
        room(0, &hall),
        room(1, &[]),
        room(2, &[]),
        room(3, &[]),
        room(4, &[]),
    ];
    let mud = Mud::new(Realm {
        quest: Some(Quest {
            room: 1,
            carrying: Vec::new(),
        }),
        rooms: rooms.into_iter().collect(),
        ..Realm::default()
    });
    let mud = with_room(&mud, 2, |room| {
        room.description = "Keep out of the east.".to_owned()
    });
    let critique = criticised_mud(&mud);
    assert_eq!(
        marked(&critique, Floor, "could go"),
        BTreeSet::from([2, 3, 4])
    );

    let critique = criticised_mud(&with_room(&mud, 3, |room| room.warned_of = true));
    assert_eq!(
        marked(&critique, Floor, "something to read"),
        BTreeSet::from([2])
    );
    assert_eq!(marked(&critique, Floor, "could go"), BTreeSet::from([4]));
}
