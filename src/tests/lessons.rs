//! What each lesson claims. A figure is measured, and then looked for in the lesson's words.

mod pruning;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::levels::titled;
use crate::picture::{Art, Drawable, Picture, Sheet, overlay, palette};
use crate::play::Finding;
use crate::search::{Budget, End, Record};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::{
    Agent, Heuristic, Insight, Mud, Nario, Outcome, Puzzle, Sokoban, Wording, Wumpus, move_to,
};

/// A lesson, with what each of its lanes finds.
struct Lesson<W: Puzzle> {
    world: Arc<W>,
    note: String,
    lanes: Vec<Finding<W>>,
}

impl<W: Drawable> Lesson<W> {
    fn race(title: &str, agents: &[Agent]) -> Self {
        let entry = titled(title);
        let world = W::of_level(entry.playable().unwrap()).unwrap().clone();
        let named: Vec<_> = entry.agents.iter().map(|choice| choice.agent).collect();
        assert_eq!(named, agents);
        assert!(entry.agents.iter().all(|choice| choice.suits(&*world)));
        let find = |&choice| Finding::of(&*world, &world.start(), choice, &Budget::seconds(120));
        Self {
            lanes: entry.agents.iter().map(find).collect(),
            note: entry.note,
            world,
        }
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.note.contains(words), "{words:?} in {:?}", self.note);
    }

    fn moves(&self, lane: usize) -> usize {
        self.lanes[lane].report.plan.len()
    }

    fn work(&self, lane: usize) -> u64 {
        self.lanes[lane].report.expanded
    }

    fn expanded(&self, lane: usize) -> Vec<&Record> {
        let trace = &self.lanes[lane].trace;
        let ids = trace.expansions().iter();
        ids.map(|&id| trace.record(id)).collect()
    }

    fn places(&self, lane: usize) -> BTreeSet<u32> {
        let records = self.expanded(lane).into_iter();
        records.map(|record| record.glimpse.place).collect()
    }

    /// The overlay of a lane at a step.
    fn board(&self, lane: usize, step: u64) -> Picture {
        let trace = &self.lanes[lane].trace;
        let mut picture = Picture::new(self.world.extent(Sheet::default()), Sheet::default());
        overlay::search(&mut picture, &*self.world, trace, step, trace.current(step));
        picture
    }
}

fn count(picture: &Picture, art: Art, colour: palette::Colour) -> usize {
    let figures = picture.figures.iter();
    figures
        .filter(|it| it.art == art && it.tint.with_opacity(255) == colour)
        .count()
}

fn sum(record: &Record) -> f32 {
    record.g as f32 + record.h.unwrap()
}

/// The most that a heuristic falls in one move, if it is nowhere too high.
fn steepest_drop(tower: &Nario, heuristic: Heuristic) -> f32 {
    let survey = tower.survey(heuristic);
    let h = |cell: Cell| survey.estimates[tower.grid.place(cell) as usize].unwrap();
    let mut steepest: f32 = 0.0;
    for from in tower.grid.cells().filter(|&cell| tower.is_free(cell)) {
        assert_eq!(survey.overestimate(tower.grid.place(from)), None);
        for to in Dir::ALL.into_iter().filter_map(|dir| tower.step(from, dir)) {
            steepest = steepest.max(h(from) - h(to));
        }
    }
    steepest
}

#[test]
fn breadth_first_ripples_and_depth_first_runs_on() {
    let lesson = Lesson::<Nario>::race("Wide or Deep", &[Agent::Bfs, Agent::Dfs]);
    assert!(lesson.expanded(0).is_sorted_by_key(|record| record.g));
    let trace = &lesson.lanes[1].trace;
    for pair in trace.expansions().windows(2) {
        let is_stopped = trace.children(pair[0]).next().is_none();
        assert!(is_stopped || trace.record(pair[1]).parent == Some(pair[0]));
    }
    assert!(lesson.lanes[0].report.optimal && !lesson.lanes[1].report.optimal);
    assert!(lesson.moves(0) < lesson.moves(1));
}

#[test]
fn breadth_first_takes_the_dear_road() {
    let lesson = Lesson::<Mud>::race("The Long Way Round", &[Agent::Ucs, Agent::Bfs]);
    let (map, start) = (&lesson.world, lesson.world.start());
    let plan = |lane: usize| &lesson.lanes[lane].report.plan;
    let miles = |lane| map.spent_on(&start, plan(lane));
    let halfway = |lane| map.name_of(map.replay(&start, &plan(lane)[..2]).unwrap().room);
    assert_eq!([halfway(0), halfway(1)], ["Ferry", "Cold Fell"]);
    let [cheap, few] = [0, 1].map(|lane| lesson.moves(lane));
    lesson.says(&format!("{few} over the mountains: {} miles", miles(1)));
    lesson.says(&format!("{cheap} roads by the river: {} miles", miles(0)));
    assert!(lesson.expanded(0).is_sorted_by_key(|record| record.g));
    let trace = &lesson.lanes[0].trace;
    let second = move_to(&**map, trace, trace.expansions()[1]);
    assert_eq!(second.as_deref(), Some("south"));
}

#[test]
fn two_ripples_cover_less_than_one() {
    let lesson = Lesson::<Nario>::race("Meet in the Middle", &[Agent::Bidirectional, Agent::Bfs]);
    assert_eq!(lesson.moves(0), lesson.moves(1));
    assert!(lesson.places(0).len() < lesson.places(1).len());
    let records = lesson.expanded(0);
    let from_goal = records.iter().filter(|it| it.root == End::Goal).count();
    assert!(0 < from_goal && from_goal < records.len());
    let board = lesson.board(0, lesson.work(0));
    let pink = count(&board, Art::Tile, palette::EXPLORED_FROM_GOAL);
    assert_eq!(
        [pink, count(&board, Art::Flag, palette::WHITE)],
        [from_goal; 2]
    );
}

#[test]
fn a_good_guess_finds_another_route_as_short_with_less_work() {
    let lesson = Lesson::<Nario>::race("A Good Guess", &[Agent::Astar, Agent::Bfs]);
    assert!(lesson.expanded(0).is_sorted_by_key(|record| sum(record)));
    assert_eq!(lesson.moves(0), lesson.moves(1));
    assert_ne!(lesson.lanes[0].report.plan, lesson.lanes[1].report.plan);
    let [guided, blind] = [0, 1].map(|lane| lesson.work(lane));
    lesson.says(&format!("expands {guided} squares to its {blind}."));
}

#[test]
fn greedy_takes_the_gap_that_looks_nearest_and_pays() {
    let lesson = Lesson::<Nario>::race("The Greedy Trap", &[Agent::Greedy, Agent::Astar]);
    let tower = &lesson.world;
    let gap = |lane: usize| {
        let plan = &lesson.lanes[lane].report.plan;
        let climb = plan.iter().position(|&dir| dir == Dir::Up).unwrap();
        let there = tower.replay(&tower.start(), &plan[..=climb]).unwrap();
        tower.survey(Heuristic::Manhattan).estimates[tower.glimpse(&there).place as usize]
    };
    assert!(gap(0) < gap(1));
    assert!(lesson.moves(0) > lesson.moves(1) && lesson.lanes[1].report.optimal);
}

#[test]
fn the_closer_guess_explores_less() {
    let lesson = Lesson::<Nario>::race("A Better Guess", &[Agent::Astar; 3]);
    assert_eq!(lesson.lanes[0].choice().heuristic, Heuristic::MyOwn);
    for lane in [0, 1] {
        let heuristics = [lane, lane + 1].map(|it| lesson.lanes[it].choice().heuristic);
        let [closer, farther] = heuristics.map(|it| lesson.world.survey(it).estimates);
        assert!(closer.iter().zip(&farther).all(|(one, other)| one >= other));
        assert!(steepest_drop(&lesson.world, heuristics[0]) <= 1.0);
        assert!(lesson.work(lane) < lesson.work(lane + 1));
    }
}

#[test]
fn too_high_a_guess_is_too_high_on_the_right_and_misses_the_short_way() {
    let lesson = Lesson::<Nario>::race("Too High a Guess", &[Agent::Astar; 2]);
    let (grid, misled) = (&lesson.world.grid, &lesson.lanes[0]);
    let survey = lesson.world.survey(misled.choice().heuristic);
    let is_high = |cell: &Cell| survey.overestimate(grid.place(*cell)).is_some();
    let leftmost = grid.cells().filter(is_high).map(|cell| cell.col).min();
    assert!(leftmost >= Some(grid.width() / 2));
    assert_eq!((lesson.moves(0), lesson.moves(1)), (12, 8));
    assert_eq!((misled.report.optimal, misled.missed), (false, Some(8)));
}

#[test]
fn an_inconsistent_guess_makes_a_star_reopen_squares_that_its_plan_needs() {
    let lesson = Lesson::<Nario>::race("Second Thoughts", &[Agent::Astar; 2]);
    let drop = |lane: usize| steepest_drop(&lesson.world, lesson.lanes[lane].choice().heuristic);
    assert!(drop(0) > 1.0 && drop(1) <= 1.0);
    let twice = |lane| lesson.work(lane) as usize - lesson.places(lane).len();
    let amber = |lane| {
        count(
            &lesson.board(lane, lesson.work(lane)),
            Art::Tile,
            palette::PLAYER,
        )
    };
    assert_eq!([amber(0), amber(1), twice(1)], [twice(0), 0, 0]);
    lesson.says(&format!("reaches {} squares", twice(0)));
    lesson.says(&format!("find the {} moves", lesson.moves(0)));
    assert_eq!(lesson.moves(0), lesson.moves(1));
    // Every way goes through this gap, so its first g would have made the plan longer.
    let gap = lesson.world.grid.place(Cell::new(1, 8));
    let visits = lesson.expanded(0).into_iter();
    let gs: Vec<_> = visits
        .filter(|it| it.glimpse.place == gap)
        .map(|it| it.g)
        .collect();
    assert_eq!(gs, [10, 8]);
    let labels = lesson.board(0, lesson.work(0)).labels;
    assert!(labels.iter().any(|label| label.text == "10→8"));
}

#[test]
fn ida_star_raises_its_limit_to_the_least_sum_that_was_over() {
    let lesson = Lesson::<Nario>::race("Deeper Each Time", &[Agent::Idastar, Agent::Astar]);
    let passes = lesson.lanes[0].trace.passes();
    let limits: Vec<_> = passes
        .iter()
        .map(|it| it.limit().unwrap().to_string())
        .collect();
    let (last, earlier) = limits.split_last().unwrap();
    let (number, earlier) = (limits.len(), earlier.join(", "));
    lesson.says(&format!(
        "{number} passes have limits of {earlier} and {last}."
    ));
    for (index, pair) in passes.windows(2).enumerate() {
        assert_eq!(pair[0].least_cut_off, pair[1].limit());
        let end = lesson.board(0, pair[1].first_step - 1);
        assert!(count(&end, Art::Frame, palette::PLAYER) > 0);
        let fresh = lesson.board(0, pair[1].first_step);
        assert_eq!(count(&fresh, Art::Tile, palette::EXPLORED), 1);
        let banner = format!("Pass {}: f up to {}", index + 2, limits[index + 1]);
        assert!(fresh.labels.iter().any(|label| label.text == banner));
    }
    assert_eq!(lesson.moves(0), lesson.moves(1));
    lesson.says(&format!("finds {} moves", lesson.moves(0)));
    assert!(lesson.work(0) > lesson.work(1).max(lesson.places(0).len() as u64));
}

#[test]
fn with_lanterns_there_are_more_states_than_squares() {
    let lesson = Lesson::<Nario>::race("More Than a Place", &[Agent::Bfs, Agent::Astar]);
    let (tower, plan) = (&lesson.world, &lesson.lanes[0].report.plan);
    let squares = lesson.places(0).len();
    lesson.says(&format!("{} states on {squares} squares", lesson.work(0)));
    let after =
        |moves: usize| tower.glimpse(&tower.replay(&tower.start(), &plan[..moves]).unwrap());
    let way: Vec<_> = (0..=plan.len()).map(after).collect();
    let places: BTreeSet<_> = way.iter().map(|it| it.place).collect();
    let states: BTreeSet<_> = way.iter().map(|it| tower.word_position(it)).collect();
    assert!(places.len() < way.len() && states.len() == way.len());
    assert!(
        states.contains("[2][0], 1 of 2 lanterns lit")
            != states.contains("[2][7], 1 of 2 lanterns lit")
    );
    let records = lesson.expanded(0);
    for (step, tried) in (1..).zip(&records) {
        let is_alike = |it: &&&Record| it.glimpse.detail == tried.glimpse.detail;
        let alike = records[..step].iter().filter(is_alike).count();
        let board = lesson.board(0, step as u64);
        assert_eq!(count(&board, Art::Tile, palette::EXPLORED), alike);
    }
}

#[test]
fn pruning_alone_makes_the_gap() {
    let lesson = Lesson::<Sokoban>::race("Dead Ends", &[Agent::Bfs; 2]);
    assert_eq!(
        lesson.lanes[0].choice().pruning(false),
        lesson.lanes[1].choice()
    );
    assert_eq!(lesson.moves(0), lesson.moves(1));
    lesson.says(&format!("find {} moves", lesson.moves(0)));
    let [with, without] = [0, 1].map(|lane| lesson.work(lane));
    let [with, without] = [with, without].map(|it| format!("{},{:03}", it / 1000, it % 1000));
    lesson.says(&format!("expands {with} positions; without, {without}."));
    let crosses = |lane, step| count(&lesson.board(lane, step), Art::Cross, palette::DANGER);
    let step = (1..100).find(|&step| crosses(0, step) > 0).unwrap();
    assert_eq!(lesson.board(0, step).labels[0].text, "dead square");
    assert!((1..100).all(|step| crosses(1, step) == 0));
}

#[test]
fn the_cautious_explorer_goes_home_and_the_gambler_wins() {
    let lesson = Lesson::<Wumpus>::race("Proof or Risk", &[Agent::Gambler, Agent::Cautious]);
    let outcomes = [0, 1].map(|lane| lesson.lanes[lane].report.status);
    assert_eq!(outcomes, [Outcome::Solved, Outcome::Retreated]);
}
