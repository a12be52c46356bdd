//! One suite that every world must pass.

use std::sync::Arc;

use super::towers::random_tower;
use super::{any, level, pack, solve};
use crate::library::{self, Entry, Format, Pack};
use crate::picture::{Drawable, Picture, View};
use crate::play::{Attempt, Mover};
use crate::search::{Budget, Trace};
use crate::worlds::{
    Agent, Choice, Design, Difficulty, Ending, Mud, Nario, Objective, Outcome, Puzzle, Sokoban,
    Wumpus, seeded,
};

/// Twelve levels that can be won, each with its seed.
type Samples<W> = Vec<(u64, Arc<W>)>;

fn generated<W: Design>() -> Samples<W> {
    let level = |seed| W::generate(&mut seeded(seed), Difficulty::ALL[seed as usize % 2]);
    (0..12).map(|seed| (seed, Arc::new(level(seed)))).collect()
}

/// The generator lays no brambles, lanterns, ledges or chutes.
fn special_towers() -> Samples<Nario> {
    let is_rich = |tower: &Nario| {
        let has_enough = tower.lanterns().len() > 1 && tower.ledges().len() > 1;
        has_enough && tower.has_costs() && solve(tower, Agent::Auto).is_solved()
    };
    (0..)
        .map(|seed| (seed, Arc::new(random_tower(&mut seeded(seed)))))
        .filter(|(_, tower)| is_rich(tower))
        .take(12)
        .collect()
}

/// Nor does it lay roads with costs, or people who trade.
fn markets() -> Samples<Mud> {
    let market = |seed| {
        let random = &mut seeded(seed);
        let mut room = |id: u64, has: &str| {
            let mut exit = |(dir, steps)| {
                let (to, cost) = ((id + steps) % 5, any(&[1, 2, 9], random));
                format!("(dir: {dir}, to: {}, cost: {cost})", to + 1)
            };
            let exits = [("e", 0), ("w", 3), ("n", 1)].map(&mut exit).join(",");
            format!("(id: {id}, exits: [{exits}], {has})")
        };
        let rooms = [
            room(1, "items: [1]"),
            room(
                2,
                r#"people: [(name: "smith", trade: (wants: 2, gives: 3))]"#,
            ),
            room(3, ""),
            room(
                4,
                r#"people: [(name: "baker", trade: (wants: 1, gives: 2))]"#,
            ),
            room(5, ""),
        ];
        level::<Mud>(&format!(
            r#"(version: 2, levels: [(board: Mud(start: 1, quest: (room: 5, carrying: [3]), rooms: [{}],
            items: [(id: 1, name: "penny"), (id: 2, name: "bun"), (id: 3, name: "nail")]))])"#,
            rooms.join(",")
        ))
    };
    (0..12).map(|seed| (seed, market(seed))).collect()
}

/// Plays at random, and returns every state that it was in.
fn wander<W: Design>(attempt: &mut Attempt<W>, moves: &str, seed: u64) -> Vec<W::State> {
    let actions = W::read_plan(moves).unwrap();
    let mut random = seeded(seed);
    let mut states = vec![attempt.state().clone()];
    for _ in 0..150 {
        let action = any(&actions, &mut random);
        let mover = any(&[Mover::Hand, Mover::Agent(Agent::Bfs)], &mut random);
        // A line that is all an agent's is not stored.
        let mover = if states.len() == 1 {
            Mover::Hand
        } else {
            mover
        };
        match attempt.play(action, mover) {
            Ok(()) => states.push(attempt.state().clone()),
            Err(why) => assert!(
                !why.to_string().is_empty() && states.last() == Some(attempt.state()),
                "a refused move changed the state"
            ),
        }
    }
    states
}

fn undo_and_redo_retrace_random_play<W: Design>(samples: Samples<W>, moves: &str) {
    for (seed, world) in samples {
        let mut attempt = Attempt::new(world);
        let states = wander(&mut attempt, moves, seed);
        attempt.restart();
        assert_eq!(attempt.state(), &states[0]);
        for state in states.iter().rev() {
            attempt.undo();
            assert_eq!(attempt.state(), state);
        }
        for state in &states[1..] {
            attempt.redo();
            assert_eq!(attempt.state(), state);
        }
    }
}

fn levels_and_attempts_survive_saving<W: Design>(samples: Samples<W>, moves: &str) {
    for (seed, world) in samples {
        let entry = Entry::new("A level", world.clone().into_level());
        let text = library::to_text(&Pack::of(vec![entry.clone()]), Format::Ron).unwrap();
        assert_eq!(pack(&text).entries[0].level, entry.level);
        assert_eq!(
            pack(&library::level_as_text(&entry)).entries[0]
                .playable()
                .unwrap()
                .key(),
            entry.playable().unwrap().key()
        );
        let mut attempt = Attempt::new(world.clone());
        wander(&mut attempt, moves, seed);
        attempt.seek(attempt.cursor() / 2);
        attempt.restart();
        wander(&mut attempt, moves, seed + 1);
        attempt.seek(attempt.cursor() / 2);
        let restored = Attempt::restore(world, &attempt.saved());
        assert_eq!(
            (restored.line(), restored.state()),
            (attempt.line(), attempt.state())
        );
        assert!(restored.branches().eq(attempt.branches()));
    }
}

fn every_plan_replays<W: Design>(samples: Samples<W>, moves: &str) {
    for (seed, world) in samples {
        let mut attempt = Attempt::new(world.clone());
        let states = wander(&mut attempt, moves, seed);
        let midway = states
            .iter()
            .take(4)
            .rfind(|state| world.ending(state).is_none())
            .unwrap();
        for (agent, from) in world
            .agents()
            .into_iter()
            .flat_map(|agent| [(agent, &states[0]), (agent, midway)])
        {
            let mut trace = Trace::default();
            let report = world.solve(
                from,
                Choice::of::<W>(agent),
                &Budget::seconds(120),
                &mut trace,
            );
            let plan = W::read_plan(&world.write_plan(from, &report.plan)).unwrap();
            let is_won = world.ending(&world.replay(from, &plan).unwrap()) == Some(Ending::Won);
            assert_eq!(
                is_won,
                report.status == Outcome::Solved,
                "{agent}, seed {seed}"
            );
            assert!(
                is_won || from == midway || agent == Agent::Gambler,
                "{agent} did not solve seed {seed}"
            );
            assert!(trace.steps() <= report.expanded);
        }
    }
}

fn optimal_agents_agree<W: Design>(samples: Samples<W>, _: &str) {
    for (_, world) in samples {
        let plans: Vec<_> = world
            .agents()
            .into_iter()
            .filter(|&agent| agent != Agent::FewestPushes)
            .map(|agent| (agent, solve(&*world, agent)))
            .filter(|(_, report)| report.is_solved())
            .collect();
        assert!(!plans.is_empty());
        for (agent, report) in plans.iter().filter(|(_, report)| report.optimal) {
            let measure = |plan: &[W::Action]| match agent.objective(&*world) {
                Objective::Cost => world.spent_on(&world.start(), plan),
                _ => plan.len(),
            };
            let least = plans.iter().map(|(_, other)| measure(&other.plan)).min();
            assert_eq!(Some(measure(&report.plan)), least, "{agent}");
        }
    }
}

fn the_picture_follows_the_player<W: Design + Drawable>(samples: Samples<W>, moves: &str) {
    for (seed, world) in samples {
        let mut attempt = Attempt::new(world.clone());
        wander(&mut attempt, moves, seed);
        // A death is a scene of its own.
        if attempt.ending() == Some(Ending::Died) {
            attempt.undo();
        }
        let place = world.glimpse(attempt.state()).place;
        let mut picture = Picture::new(world.extent(world.sheet_of(place)), world.sheet_of(place));
        world.draw(
            &View {
                attempt: Some(&attempt),
                is_revealed: false,
            },
            &mut picture,
        );
        let hero = picture
            .figures
            .iter()
            .find(|figure| figure.kind == Some(crate::picture::PieceKind::Hero))
            .unwrap();
        assert!(hero.at.distance(world.centre(place)) < 1.0);
        assert_eq!(
            world.place_at(picture.sheet, world.centre(place)),
            Some(place)
        );
    }
}

macro_rules! suite {
    ($($name:ident $samples:expr, $moves:literal;)*) => {$(
        mod $name {
            use super::*;
            suite!($samples, $moves => undo_and_redo_retrace_random_play levels_and_attempts_survive_saving
                every_plan_replays optimal_agents_agree the_picture_follows_the_player);
        }
    )*};
    ($samples:expr, $moves:literal => $($check:ident)*) => {$(
        #[test]
        fn $check() {
            super::$check($samples, $moves);
        }
    )*};
}

suite! {
    sokoban generated::<Sokoban>(), "lurd";
    nario generated::<Nario>(), "llrru";
    nario_with_special_squares special_towers(), "llrrudd";
    mud_with_costs_and_trades markets(), "n e w get:1 drop:1 trade:1 trade:2";
    mud generated::<Mud>(), "n s e w u get:1 get:2 get:3 drop:1";
    wumpus generated::<Wumpus>(), "forward forward left right left right shoot grab";
}
