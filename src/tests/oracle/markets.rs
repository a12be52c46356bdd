//! MUDs with costs, trades and many keys, against their rules written out again.

use pathfinding::prelude::{bfs, dijkstra};
use rand::RngExt;

use crate::search::*;
use crate::worlds::mud::{Action, Direction, Exit, Person, Quest, Realm, Room, Trade};
use crate::worlds::{Agent, Choice, Mud, Outcome, Puzzle, Random, any, seeded};

/// A room, how many of each item are carried and lie in each room, and who has traded.
type Belongings = (usize, Vec<u8>, Vec<Vec<i32>>, Vec<Vec<bool>>);

/// The rules written out again, with every item kept count of.
fn plain_moves(realm: &Realm, state: &Belongings) -> Vec<(Belongings, u32)> {
    let (at, bag, floors, traded) = state;
    let room = &realm.rooms[*at];
    let mut moves = Vec::new();
    for exit in &room.exits {
        if exit.key.is_none_or(|key| bag[key as usize] > 0) {
            let mut next = state.clone();
            next.0 = exit.to as usize;
            moves.push((next, exit.cost));
        }
    }
    for (index, &item) in floors[*at].iter().enumerate() {
        let mut next = state.clone();
        next.2[*at].remove(index);
        next.1[item as usize] += 1;
        moves.push((next, 1));
    }
    let trades: Vec<&Trade> = room.trades().collect();
    for item in (0..bag.len()).filter(|&item| bag[item] > 0) {
        let is_taker = |&index: &usize| !traded[*at][index] && trades[index].wants == item as i32;
        if let Some(index) = (0..trades.len()).find(is_taker) {
            let mut next = state.clone();
            next.1[item] -= 1;
            next.1[trades[index].gives as usize] += 1;
            next.3[*at][index] = true;
            moves.push((next, 1));
        }
    }
    moves
}

/// With few kinds of item, they come in copies and are traded. With many, most are needless keys.
pub fn random_market(random: &mut Random, kinds: i32, has_costs: bool) -> Realm {
    let mut rooms: Vec<Room> = (0..7)
        .map(|id| Room {
            id,
            ..Room::default()
        })
        .collect();
    for room in &mut rooms {
        for dir in Direction::ALL {
            if random.random_ratio(if kinds > 8 { 6 } else { 3 }, 10) {
                room.exits.push(Exit {
                    dir,
                    to: random.random_range(0..7),
                    key: random
                        .random_ratio(2, 3)
                        .then(|| random.random_range(0..kinds)),
                    cost: if has_costs {
                        any(&[1, 1, 2, 9, 400], random)
                    } else {
                        1
                    },
                });
            }
        }
    }
    for item in 0..kinds.max(6) - 1 {
        rooms[random.random_range(0..5)]
            .items
            .push(item % (kinds - 1));
    }
    for _ in 0..if kinds > 8 { 2 } else { 5 } {
        rooms[random.random_range(0..3)].people.push(Person {
            name: "trader".into(),
            trade: Some(Trade {
                wants: random.random_range(0..kinds),
                gives: random.random_range(0..kinds),
                thanks: String::new(),
            }),
            ..Person::default()
        });
    }
    let carrying = (0..random.random_range(0..3))
        .map(|_| random.random_range(0..kinds))
        .collect();
    Realm {
        quest: Some(Quest { room: 6, carrying }),
        rooms,
        ..Realm::default()
    }
}

#[test]
fn mud_agents_keep_their_promises_among_costs_trades_and_many_keys() {
    let (mut won, mut bartered) = (0, 0);
    for seed in 0..900 {
        let random = &mut seeded(seed);
        let kinds = if seed % 6 < 5 { 4 } else { 11 };
        let mud = Mud::new(random_market(random, kinds, seed % 5 > 1));
        let realm = mud.realm();
        // Half of the searches begin a few moves in, with something in the bag.
        let mut from = mud.start();
        for _ in 0..seed / 6 % 2 * 12 {
            let item = random.random_range(0..kinds);
            let step = Action::Go(any(&Direction::ALL, random));
            let action = any(&[step, Action::Get(item), Action::Trade(item)], random);
            from = mud.apply(&from, action).unwrap_or(from);
        }
        let start: Belongings = (
            from.room as usize,
            (0..kinds)
                .map(|item| from.carried.iter().filter(|&&held| held == item).count() as u8)
                .collect(),
            (0..7)
                .map(|room| mud.items_in(&from, room).to_vec())
                .collect(),
            (0..7)
                .map(|room| (0..5).map(|who| mud.has_traded(&from, room, who)).collect())
                .collect(),
        );
        let carrying = &realm.quest.as_ref().unwrap().carrying;
        let is_won = |state: &Belongings| {
            state.0 == 6 && carrying.iter().all(|&item| state.1[item as usize] > 0)
        };
        let moves = |state: &Belongings| plain_moves(realm, state);
        let cheapest = dijkstra(&start, moves, is_won).map(|found| found.1 as usize);
        let steps = |state: &Belongings| moves(state).into_iter().map(|made| made.0);
        let fewest = cheapest.and_then(|_| Some(bfs(&start, steps, is_won)?.len() - 1));
        won += usize::from(cheapest.is_some());
        for agent in mud.agents() {
            let choice = Choice::of::<Mud>(agent);
            let report = mud.solve(&from, choice, &Budget::seconds(60), &mut Unobserved);
            if cheapest.is_none() {
                assert_eq!(report.status, Outcome::Unsolvable, "{agent}, seed {seed}");
                continue;
            }
            let end = mud.replay(&from, &report.plan).unwrap();
            assert!(mud.ending(&end).is_some(), "{agent}, seed {seed}");
            let (got, due) = match agent {
                Agent::Dfs | Agent::Greedy | Agent::WeightedAstar => continue,
                Agent::Bfs => (report.plan.len(), fewest),
                _ => (mud.spent_on(&from, &report.plan), cheapest),
            };
            assert_eq!(
                (report.optimal, Some(got)),
                (true, due),
                "{agent}, seed {seed}"
            );
            let is_trade = |action: &Action| matches!(action, Action::Trade(_));
            bartered += usize::from(agent == Agent::Auto && report.plan.iter().any(is_trade));
        }
    }
    assert!(won > 300 && bartered > 40, "{won} won, {bartered} by trade");
}
