//! The search tree's layout, culling and camera.

use std::collections::BTreeSet;

use glam::{DVec2, dvec2};

use super::*;
use crate::play::Finding;
use crate::play::tree::{Bounds, CELL, Fate, Node, Passes, Stage, Tree};
use crate::search::{End, Glimpse, Observer, Trace};
use crate::worlds::{Nario, Sokoban};

const TOWER: &str = "Tower\n#.........\n=====.====\n..........\n=.========\n......@...";
const STORE: &str = "#######\n#     #\n# $$  #\n#@ .. #\n#     #\n#######";
const FINE: DVec2 = DVec2::splat(0.25);

fn search<W: Puzzle>(text: &str, agent: Agent) -> (Finding<W>, Passes) {
    let world = level::<W>(text);
    let choice = Choice::of::<W>(agent);
    let found = Finding::of(&*world, &world.start(), choice, &Budget::seconds(120));
    let passes = Passes::lay_out(&found.trace, found.report.is_solved());
    (found, passes)
}

fn all(tree: &Tree, step: u64) -> Vec<(&Node, Fate)> {
    tree.seen(tree.bounds(), FINE, step)
}

/// A trace in which node `n` is a child of `parent(n)`.
fn made_up(count: u32, parent: impl Fn(u32) -> u32) -> Passes {
    let mut trace = Trace::default();
    for id in 0..count {
        let parent = (id > 0).then(|| Some(parent(id)));
        trace.generated(parent, 0, Ok(0.0), || Glimpse::at(0));
    }
    Passes::lay_out(&trace, false)
}

#[test]
fn tree_nodes_keep_apart_under_their_parents_and_no_edges_cross() {
    for agent in [Agent::Bfs, Agent::Dfs, Agent::Astar, Agent::FewestPushes] {
        let (found, passes) = search::<Sokoban>(STORE, agent);
        let tree = passes.at(u64::MAX);
        let nodes = all(tree, found.trace.steps());
        assert_eq!(nodes.len(), found.trace.records().len(), "{agent}");
        for pair in nodes.windows(2).filter(|it| it[0].0.at.y == it[1].0.at.y) {
            let [left, right] = [pair[0].0, pair[1].0];
            assert!(right.at.x - left.at.x > 0.999, "{agent}");
            assert!(tree.parent_of(left).unwrap().at.x <= tree.parent_of(right).unwrap().at.x);
        }
        for (node, _) in nodes {
            let children = found.trace.children(node.record);
            let under: Vec<_> = children.map(|id| tree.node_of(id).unwrap().at).collect();
            if let (Some(first), Some(last)) = (under.first(), under.last()) {
                assert!(first.midpoint(*last).abs_diff_eq(node.at + DVec2::Y, 1e-6));
            }
        }
    }
}

#[test]
fn tree_fates_agree_with_the_trace_at_every_step() {
    let (found, passes) = search::<Sokoban>(STORE, Agent::Astar);
    let trace = &found.trace;
    for step in 1..trace.steps() {
        let nodes = all(passes.at(step), step);
        let with = |fate| -> BTreeSet<_> {
            let nodes = nodes.iter().filter(|it| it.1 == fate);
            nodes.map(|it| it.0.record).collect()
        };
        assert_eq!(nodes.len(), passes.at(step).count_at(step));
        assert_eq!(
            with(Fate::Current),
            trace.current(step).into_iter().collect()
        );
        assert_eq!(with(Fate::Expanded).len() as u64, step - 1);
        let frontier = trace.frontier_head(step, usize::MAX);
        assert_eq!(with(Fate::Frontier), frontier.into_iter().collect());
        assert!(
            with(Fate::Pruned)
                .iter()
                .all(|&id| trace.record(id).h.is_err())
        );
        assert!(with(Fate::Planned).is_empty());
    }
    let last = all(passes.at(trace.steps()), trace.steps());
    assert!(last.iter().any(|it| it.1 == Fate::Pruned));
}

#[test]
fn tree_marks_the_plan_that_each_agent_found() {
    let world = level::<Nario>(TOWER);
    for &agent in &[
        Agent::Bfs,
        Agent::Dfs,
        Agent::Ucs,
        Agent::Greedy,
        Agent::Astar,
        Agent::Idastar,
        Agent::Bidirectional,
    ] {
        let (found, passes) = search::<Nario>(TOWER, agent);
        let mut attempt = crate::play::Attempt::new(world.clone());
        let mover = crate::play::Mover::Agent(agent);
        attempt.lay_plan(&found.report.plan, mover).unwrap();
        let start = world.glimpse(&world.start()).place;
        let places: BTreeSet<_> = attempt.places_ahead().chain([start]).collect();
        let step = found.trace.steps();
        let mut nodes = all(passes.at(step), step);
        nodes.retain(|it| it.1 == Fate::Planned);
        let place = |it: &(&Node, Fate)| found.trace.record(it.0.record).glimpse.place;
        assert_eq!(nodes.iter().map(place).collect::<BTreeSet<_>>(), places);
        let roots: Vec<_> = passes.at(step).roots().map(|it| it.root).collect();
        assert_eq!(roots.contains(&End::Goal), agent == Agent::Bidirectional);
        assert_eq!(
            nodes.len(),
            found.report.plan.len() + roots.len(),
            "{agent}"
        );
    }
}

#[test]
fn tree_shows_one_pass_of_ida_star_at_a_time() {
    let (found, passes) = search::<Sokoban>(STORE, Agent::Idastar);
    assert!(found.trace.passes().len() > 2);
    for pair in found.trace.passes().windows(2) {
        let step = pair[1].first_step - 1;
        let nodes = all(passes.at(step), step);
        assert_eq!(nodes.len(), pair[0].records.len());
        assert!(
            nodes
                .iter()
                .all(|it| pair[0].records.contains(&it.0.record))
        );
        assert!(nodes.iter().any(|it| it.1 == Fate::CutOff));
        assert!(nodes.iter().all(|it| it.1 != Fate::Frontier));
    }
}

#[test]
fn tree_culling_misses_nothing_and_bounds_what_is_drawn() {
    let passes = made_up(100_000, |id| (id - 1) / 3);
    let tree = passes.at(0);
    let nodes = || (0..100_000).map(|id| tree.node_of(id).unwrap());
    for id in [0, 7, 500, 40_000, 99_999] {
        let centre = tree.node_of(id).unwrap().at;
        let window = Bounds {
            min: centre - dvec2(4.0, 2.0),
            max: centre + dvec2(4.0, 2.0),
        };
        let seen = tree.seen(window, FINE, 0);
        let seen: BTreeSet<_> = seen.iter().map(|it| it.0.record).collect();
        let crosses = |node: &&Node| {
            let parent = tree.parent_of(node).unwrap_or(node).at;
            parent.min(node.at).cmple(window.max).all()
                && parent.max(node.at).cmpge(window.min).all()
        };
        assert!(nodes().filter(crosses).all(|it| seen.contains(&it.record)));
        assert!(seen.len() < 60, "{}", seen.len());
    }
    let size = dvec2(1200.0, 700.0);
    for passes in [made_up(100_000, |id| id - 1), passes] {
        let tree = passes.at(0);
        let bounds = tree.bounds();
        let camera = Stage { bounds, size }.whole();
        let seen = tree.seen(camera.window(size), 3.0 / camera.pitch, 0);
        assert!((200..4000).contains(&seen.len()), "{}", seen.len());
    }
}

#[test]
fn tree_camera_fits_any_shape_and_zooms_about_the_pointer() {
    let size = dvec2(1200.0, 700.0);
    for max in [
        dvec2(90_000.0, 30.0),
        dvec2(40.0, 90_000.0),
        dvec2(30.0, 30.0),
    ] {
        let min = DVec2::ZERO;
        let stage = Stage {
            bounds: Bounds { min, max },
            size,
        };
        let whole = stage.whole();
        let reach = whole.to_screen(max) / (size / 2.0);
        assert!(reach.min_element() > 0.8 && reach.max_element() < 1.0);
        let anchor = dvec2(200.0, -100.0);
        let near = stage.steer(whole, anchor, whole.zoom().recip(), DVec2::ZERO);
        assert!(near.pitch.abs_diff_eq(CELL, 1e-6));
        assert!(
            near.to_tree(anchor)
                .abs_diff_eq(whole.to_tree(anchor), 1e-6)
        );
        assert_eq!(
            stage.steer(near, anchor, 0.0, DVec2::ZERO).pitch,
            whole.pitch
        );
        for corner in [min, max] {
            let offset = stage.on(corner, 1.0).to_screen(corner);
            assert!((offset.abs() + CELL / 2.0).cmple(size / 2.0).all());
        }
    }
}
