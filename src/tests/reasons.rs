//! Each reason that is given for a step, against a second watcher who keeps a plain list.

mod witness;

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::RngExt;

use super::level;
use crate::play::Finding;
use crate::play::reasons::{self, Depth, Why, number};
use crate::search::{Budget, End, RecordId, Standing, Unobserved};
use crate::worlds::mud::{Direction, Exit, Quest, Realm, Room};
use crate::worlds::sokoban::Pulling;
use crate::worlds::{
    Agent, Choice, Design, Difficulty, Heuristic, Mud, Nario, Puzzle, Random, Sokoban, Wumpus,
    seeded,
};
use witness::{Step, Witness};

/// The kinds of reason that have been checked.
type Kinds = BTreeSet<String>;

fn find<W: Puzzle>(world: &W, choice: Choice) -> Finding<W> {
    Finding::of(world, &world.start(), choice, &Budget::seconds(120))
}

fn check_every_agent<W: Puzzle>(world: &W, heuristic: Heuristic, kinds: &mut Kinds) {
    for agent in world.agents() {
        let mut choice = Choice::of::<W>(agent);
        choice.heuristic = heuristic;
        let found = find(world, choice);
        if agent == Agent::Auto && W::HEURISTICS.contains(&Heuristic::Matching) {
            continue;
        }
        let mut witness = Witness::default();
        world.solve(&world.start(), choice, &Budget::seconds(120), &mut witness);
        assert_eq!(found.trace.steps(), witness.steps.len() as u64);
        for step in 1..=found.trace.steps().min(400) {
            let kind = check_reason(world, &found, &witness, step);
            kinds.insert(kind);
            check_frontier(&found, &witness, step);
        }
        let held = (0..=found.trace.steps()).map(|step| found.trace.sizes(step)[1]);
        assert_eq!(held.max(), Some(found.report.peak_held as u64), "{agent}");
    }
}

/// What the manual says that the agent takes the lowest of.
fn priority(agent: Agent, witness: &Witness, id: RecordId) -> f64 {
    let node = &witness.nodes[id as usize];
    let (g, h) = (f64::from(node.g), f64::from(node.h));
    match agent {
        Agent::Bfs | Agent::Bidirectional => id.into(),
        Agent::Dfs | Agent::Idastar => -f64::from(id),
        Agent::Ucs => g,
        Agent::Greedy => h,
        Agent::WeightedAstar => g + 3.0 * h,
        _ => g + h,
    }
}

fn ranked(agent: Agent, witness: &Witness, ids: &[RecordId]) -> Vec<RecordId> {
    let mut ids = ids.to_vec();
    let value = |id| priority(agent, witness, id);
    ids.sort_by(|&a, &b| value(a).total_cmp(&value(b)).then(b.cmp(&a)));
    ids
}

fn check_reason<W: Puzzle>(world: &W, found: &Finding<W>, witness: &Witness, step: u64) -> String {
    let agent = found.agent();
    let Step {
        taken,
        others,
        pass,
        ..
    } = &witness.steps[step as usize - 1];
    let node = &witness.nodes[*taken as usize];
    let others = ranked(agent, witness, others);
    let value = |id| priority(agent, witness, id);
    let last = witness.steps[..step as usize - 1]
        .last()
        .filter(|it| it.pass == *pass);
    let last = last.map(|it| it.taken);
    let why = Why::at(&found.trace, step);
    let text = reasons::why_taken(world, found, step);
    let context = format!("{agent}, step {step}: {why:?}: {text}");
    let says = |part: &str| assert!(text.contains(part), "{part:?} in {context}");
    let name = |id: RecordId| world.name_of(witness.nodes[id as usize].place);
    let serial = |id: RecordId| id + 1 - witness.passes[*pass].first;
    let same_end = |&&id: &&RecordId| witness.nodes[id as usize].end == node.end;
    let own: Vec<RecordId> = others.iter().filter(same_end).copied().collect();
    let level_with = own.iter().filter(|&&id| value(id) == value(*taken)).count();
    let is_first = ranked(agent, witness, &[&own[..], &[*taken]].concat())[0] == *taken;
    assert!(
        is_first && found.trace.current(step) == Some(*taken),
        "{context}"
    );
    let is_true = match why {
        Why::Root { search } => node.parent.is_none() && search == pass + 1 && others.is_empty(),
        Why::Alone => others.is_empty() && node.parent.is_some(),
        Why::Oldest { rivals, next } => {
            says(&format!(
                "oldest of {} waiting: no. {}",
                others.len() + 1,
                serial(*taken)
            ));
            says(&format!("{}, no. {}", name(others[0]), serial(others[0])));
            agent == Agent::Bfs && (rivals as usize, next) == (others.len(), others[0])
        }
        Why::Newest { next, backs_up, .. } => {
            says(&format!(
                "newest of {} waiting: no. {}",
                others.len() + 1,
                serial(*taken)
            ));
            says(&name(others[0]));
            agent == Agent::Dfs && next == others[0] && backs_up == (node.parent != last)
        }
        Why::Lowest {
            value: least,
            next,
            next_value,
            ..
        } => {
            says(&format!("lowest of {} waiting", others.len() + 1));
            says(&name(others[0]));
            if least.fract() == 0.0 && next_value.fract() == 0.0 {
                says(&format!("= {least} was"));
                says(&format!("= {next_value}."));
            }
            (least, next, next_value) == (value(*taken), others[0], value(others[0]))
                && level_with == 0
        }
        Why::Tie {
            value: least,
            equals,
            next,
            ..
        } => {
            says(&format!(
                "= {} was the lowest, level with {}",
                number(value(*taken)),
                name(others[0])
            ));
            (least, equals as usize, next) == (value(*taken), level_with, others[0])
        }
        Why::NewPass {
            pass: count,
            limit,
            least_cut_off,
        } => {
            says(&limit.to_string());
            let cut = pass.checked_sub(1).filter(|_| count > 1);
            let least =
                cut.and_then(|pass| witness.passes[pass].cut.iter().copied().reduce(f64::min));
            let floor = least.unwrap_or(node.h.into()).ceil();
            assert_eq!(text.contains("stride"), limit > floor, "{context}");
            node.parent.is_none()
                && least == least_cut_off
                && limit >= floor
                && (world.has_costs() || limit == floor)
        }
        Why::OnTop {
            f,
            limit,
            rivals,
            backs_up,
            best,
        } => {
            let cut = &witness.passes[*pass].cut;
            let is_within = match best {
                Some(cost) => node.g < cost,
                None => {
                    f <= limit
                        && cut[..witness.steps[step as usize - 1].cut_before]
                            .iter()
                            .all(|&cut| cut > limit)
                }
            };
            says(&best.map_or(
                format!("f = {} is within the limit of {limit}", number(f)),
                |cost| format!("under {cost}"),
            ));
            is_within
                && f == f64::from(node.g) + f64::from(node.h)
                && (rivals as usize, backs_up) == (others.len(), node.parent != last)
        }
        Why::NewLayer {
            end,
            own: size,
            other,
        } => {
            let last_end = last.map_or(End::Goal, |id| witness.nodes[id as usize].end);
            says(&format!("{size} node"));
            (end, size as usize, other as usize)
                == (node.end, own.len() + 1, others.len() - own.len())
                && own.iter().all(|&id| witness.nodes[id as usize].g == node.g)
                && (size < other || (size == other && end != last_end))
        }
        Why::InLayer { end, layer } => {
            let last = &witness.nodes[last.unwrap() as usize];
            says(&format!("Layer {} from", node.g));
            (end, layer) == (node.end, node.g) && (end, layer) == (last.end, last.g)
        }
        Why::NotBegun | Why::Sampled | Why::Unranked | Why::Asked(_) => false,
    };
    assert!(is_true, "{context}");
    let kind: String = format!("{why:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect();
    match why {
        Why::Root { search: 2.. } => "Again".to_owned(),
        Why::OnTop { best: Some(_), .. } => "Bettering".to_owned(),
        _ => kind,
    }
}

/// The list after a step is what the next step chooses from, in order.
fn check_frontier<W: Puzzle>(found: &Finding<W>, witness: &Witness, step: u64) {
    let (trace, agent) = (&found.trace, found.agent());
    let this = &witness.steps[step as usize - 1];
    let head = trace.frontier_head(step, usize::MAX);
    assert_eq!(head.len() as u64, trace.sizes(step)[0]);
    assert!(
        head.iter()
            .all(|&id| trace.record(id).parent.is_some() || agent == Agent::Bidirectional)
    );
    let Some(next) = witness.steps.get(step as usize) else {
        return;
    };
    let depth = Depth::at(trace, step);
    assert_eq!(depth.is_some(), agent == Agent::Idastar);
    if next.pass != this.pass {
        if let Some(later) = Depth::at(trace, step + 1).filter(|later| later.pass > 1) {
            let depth = depth.unwrap();
            assert_eq!(
                (depth.next_limit, depth.pass + 1),
                (Some(later.limit), later.pass)
            );
            assert_eq!(
                depth.cut_offs,
                Some(witness.passes[this.pass].cut.len() as u32)
            );
            assert!(head.is_empty());
        }
        return;
    }
    assert_eq!(head[0], next.taken, "{agent}, step {step}");
    assert_eq!(head.len(), next.others.len() + 1);
    if agent != Agent::Bidirectional {
        assert_eq!(
            head[1..],
            ranked(agent, witness, &next.others),
            "{agent}, step {step}"
        );
    }
    let joined = witness
        .nodes
        .iter()
        .filter(|it| it.is_kept && it.parent == Some(this.taken));
    let told = reasons::what_came_of(trace, step).unwrap();
    match joined.count() {
        0 => assert!(!told.contains("join"), "{told}"),
        count => assert!(told.contains(&format!("{count} join")), "{told}"),
    }
}

fn assert_met(kinds: &Kinds, wanted: &str) {
    for kind in wanted.split(' ') {
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

fn random_tower(random: &mut Random, tiles: &[u8]) -> Arc<Nario> {
    let mut rows: Vec<Vec<u8>> = (0..7)
        .map(|_| {
            (0..8)
                .map(|_| tiles[random.random_range(0..tiles.len())])
                .collect()
        })
        .collect();
    rows[0][0] = b'#';
    rows[6][4] = b'@';
    if tiles.contains(&b'~') && random.random() {
        rows[3][5] = b'*';
    }
    level(std::str::from_utf8(&rows.join(&b'\n')).unwrap())
}

#[test]
fn reasons_are_true_in_towers() {
    let mut kinds = Kinds::new();
    for seed in 0..60 {
        let tiles: &[u8] = if seed % 2 == 0 { b"...=" } else { b"....~~=" };
        let heuristic = Nario::HEURISTICS[seed as usize / 2 % Nario::HEURISTICS.len()];
        check_every_agent(
            &*random_tower(&mut seeded(seed), tiles),
            heuristic,
            &mut kinds,
        );
    }
    assert_met(
        &kinds,
        "Root Alone Oldest Newest Lowest Tie NewPass OnTop NewLayer InLayer",
    );
}

#[test]
fn reasons_are_true_in_warehouses_played_either_way() {
    let mut kinds = Kinds::new();
    for seed in 0..8 {
        let random = &mut seeded(seed);
        let mut rows = ["######", "#    #", "#    #", "#    #", "#    #", "######"]
            .map(|row| row.as_bytes().to_vec());
        for (piece, span) in [
            (b'$', 2..4),
            (b'$', 2..4),
            (b'.', 1..5),
            (b'.', 1..5),
            (b'@', 1..5),
        ] {
            let mut squares = std::iter::repeat_with(|| {
                [0; 2].map(|_| random.random_range::<usize, _>(span.clone()))
            });
            let [row, col] = squares.find(|&[row, col]| rows[row][col] == b' ').unwrap();
            rows[row][col] = piece;
        }
        let forward = level::<Sokoban>(std::str::from_utf8(&rows.join(&b'\n')).unwrap());
        check_every_agent(&*forward, Heuristic::Matching, &mut kinds);
        check_every_agent(&Pulling { forward }, Heuristic::Matching, &mut kinds);
    }
    assert_met(&kinds, "Oldest Newest Lowest Tie NewPass OnTop");
}

fn random_mud(random: &mut Random, keys: i32, dearest: u32) -> Mud {
    let room = |id| {
        let exit = |dir| {
            let exit = Exit {
                dir,
                to: random.random_range(0..16),
                key: (keys > 0 && random.random()).then(|| random.random_range(0..keys)),
                cost: random.random_range(1..=dearest),
            };
            random.random_ratio(1, 3).then_some(exit)
        };
        Room {
            id,
            exits: Direction::ALL.into_iter().filter_map(exit).collect(),
            items: Vec::from_iter((keys > 0).then(|| id as i32 % keys)),
            ..Room::default()
        }
    };
    Mud::new(Realm {
        quest: Some(Quest {
            room: 15,
            carrying: Vec::new(),
        }),
        rooms: (0..16).map(room).collect(),
        ..Realm::default()
    })
}

#[test]
fn reasons_are_true_in_every_round_of_a_mud() {
    let mut kinds = Kinds::new();
    for seed in 0..120 {
        let (keys, dearest) = [(0, 1), (0, 30), (14, 1), (14, 9)][seed as usize % 4];
        let heuristic = [Heuristic::Landmarks, Heuristic::Zero][seed as usize / 4 % 2];
        check_every_agent(
            &random_mud(&mut seeded(seed), keys, dearest),
            heuristic,
            &mut kinds,
        );
    }
    assert_met(&kinds, "Again Bettering NewPass NewLayer Tie Lowest");
}

#[test]
fn reasons_are_true_of_the_explorers_routes() {
    let mut kinds = Kinds::new();
    for seed in 0..6 {
        let cave = Wumpus::generate(&mut seeded(seed), Difficulty::Medium);
        check_every_agent(&cave, Heuristic::Zero, &mut kinds);
    }
    assert_met(&kinds, "Root Again Lowest Tie");
}

#[test]
fn reasons_claim_only_the_values_that_an_agent_uses() {
    let warehouse = level::<Sokoban>("######\n#@ $.#\n# $ .#\n######");
    for (agent, rule, names) in [
        (Agent::Bfs, "oldest first", "no."),
        (Agent::Ucs, "lowest g", "g"),
        (Agent::Greedy, "lowest h", "h"),
        (Agent::WeightedAstar, "f = g + 3h", "g h f"),
        (Agent::FewestPushes, "f = g + h", "g h f"),
        (
            Agent::Auto,
            "packs boxes, by several strategies at once",
            "",
        ),
    ] {
        let found = find(&*warehouse, Choice::of::<Sokoban>(agent));
        let used: Vec<&str> = reasons::values(&found, 0).iter().map(|it| it.0).collect();
        assert_eq!((&*reasons::rule(&found), &*used.join(" ")), (rule, names));
        assert_eq!(
            Why::at(&found.trace, 1) == Why::Unranked,
            agent == Agent::Auto
        );
        assert!(
            found.report.peak_held >= found.report.peak_frontier.max(2),
            "{agent}"
        );
    }
}

#[test]
fn reasons_paint_only_the_present_pass_and_count_its_table() {
    let tower = level::<Nario>("#.....\n====.=\n......\n=.====\n...@..");
    let mut choice = Choice::of::<Nario>(Agent::Idastar);
    choice.heuristic = Heuristic::Manhattan;
    let trace = find(&*tower, choice).trace;
    let last = trace.passes().last().unwrap();
    let explored = |step| {
        let standings = (0..30).filter_map(|place| trace.at(place, step));
        standings.filter(|it| it.0 == Standing::Explored).count()
    };
    assert!(explored(last.first_step - 1) > 5);
    assert_eq!(explored(last.first_step), 1);
    assert!((0..30).any(|place| trace.cut_off_at(place, last.first_step - 1).is_some()));
    let report = tower.solve(
        &tower.start(),
        choice,
        &Budget::seconds(60),
        &mut Unobserved,
    );
    assert!(report.peak_held > report.plan.len() && report.peak_frontier < report.plan.len());
}

#[test]
fn reasons_match_the_example_in_the_manual() {
    let manual = include_str!("../../docs/agents.md");
    let (_, rest) = manual.split_once("```tower\n").unwrap();
    let tower = level::<Nario>(rest.split_once("```").unwrap().0);
    let search = |agent| {
        let mut choice = Choice::of::<Nario>(agent);
        choice.heuristic = Heuristic::Manhattan;
        find(&*tower, choice)
    };
    let name = |found: &Finding<Nario>, id| tower.name_of(found.trace.record(id).glimpse.place);
    let found = search(Agent::Astar);
    for step in 1..=found.trace.steps() {
        let entry = |id| {
            format!(
                "`{}` {}",
                name(&found, id),
                reasons::values(&found, id)[2].1
            )
        };
        let head: Vec<String> = found
            .trace
            .frontier_head(step, 9)
            .into_iter()
            .map(entry)
            .collect();
        let taken = name(&found, found.trace.current(step).unwrap());
        let row = format!("| {step} | `{taken}` | {} |", head.join(", "));
        assert!(rest.contains(&row), "{row}");
    }
    for agent in [Agent::Bfs, Agent::Dfs, Agent::Ucs, Agent::Idastar] {
        let found = search(agent);
        let taken: Vec<String> = found
            .trace
            .expansions()
            .iter()
            .map(|&id| name(&found, id))
            .collect();
        let row = format!("| `{agent}` | `{}` |", taken.join(" "));
        assert!(rest.contains(&row), "{row}");
    }
}
