//! Each world's critique against brute force, which knows only `Puzzle::apply`.

mod caves;
mod limits;
mod realms;
mod towers;
mod warehouses;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

use pathfinding::prelude::{astar_bag, dijkstra};

use crate::critique::{Critic, Critique, NeedlessKind, critique};
use crate::search::{Budget, Place};
use crate::worlds::{Ending, Puzzle};

/// What a blind search needs to be told of a world.
trait Brute: Puzzle {
    fn actions(&self) -> Vec<Self::Action>;
    /// The same for two states just when they play the same.
    fn key(&self, state: &Self::State) -> Vec<i64>;
}

#[derive(Clone)]
struct Node<S>(Vec<i64>, S);

impl<S> PartialEq for Node<S> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<S> Eq for Node<S> {}

impl<S> Hash for Node<S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

fn node<W: Brute>(world: &W, state: W::State) -> Node<W::State> {
    Node(world.key(&state), state)
}

fn moves<W: Brute>(world: &W, from: &W::State) -> Vec<(W::Action, Node<W::State>)> {
    let play = |action| Some((action, node(world, world.apply(from, action).ok()?)));
    world.actions().into_iter().filter_map(play).collect()
}

fn priced<W: Brute>(world: &W, from: &W::State) -> Vec<(Node<W::State>, usize)> {
    let price = |(action, to)| (to, world.spent_on(from, &[action]));
    moves(world, from).into_iter().map(price).collect()
}

fn is_won<W: Puzzle>(world: &W, state: &W::State) -> bool {
    world.ending(state) == Some(Ending::Won)
}

fn wins<W: Puzzle>(world: &W, plan: &[W::Action]) -> bool {
    let end = world.replay(&world.start(), plan);
    end.is_ok_and(|end| is_won(world, &end))
}

fn par<W: Brute>(world: &W) -> Option<usize> {
    let start = node(world, world.start());
    let found = dijkstra(&start, |it| priced(world, &it.1), |it| is_won(world, &it.1));
    found.map(|(_, cost)| cost)
}

/// Every plan at par. No two moves from a state may lead to the same one.
fn best_plans<W: Brute>(world: &W) -> Vec<Vec<W::Action>> {
    let start = node(world, world.start());
    let found = astar_bag(
        &start,
        |it| priced(world, &it.1),
        |_| 0,
        |it| is_won(world, &it.1),
    );
    let action = |pair: &[Node<W::State>]| {
        let mut moves = moves(world, &pair[0].1).into_iter();
        moves.find(|(_, to)| *to == pair[1]).unwrap().0
    };
    let paths = found.into_iter().flat_map(|(paths, _)| paths);
    paths
        .map(|path| path.windows(2).map(action).collect())
        .collect()
}

/// Each move of a plan, between its two states.
fn steps<W: Puzzle>(world: &W, plan: &[W::Action]) -> Vec<(W::State, W::Action, W::State)> {
    let mut state = world.start();
    let step = |&action: &W::Action| {
        let before = state.clone();
        state = world.apply(&before, action).unwrap();
        (before, action, state.clone())
    };
    plan.iter().map(step).collect()
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// The whole critique. Whatever was told on the way must still stand in it.
fn criticised<W: Critic>(world: &W, best: &[W::Action]) -> Critique<W::Action> {
    let mut told = Vec::new();
    let whole = critique(world, best, &Budget::seconds(600), |it| {
        told.push(it.clone())
    });
    assert!(whole.is_complete);
    assert_eq!(told.pop().as_ref(), Some(&whole));
    for early in told {
        assert!(!early.is_complete);
        for kind in [NeedlessKind::Floor, NeedlessKind::Wall, NeedlessKind::Thing] {
            assert!(marked(&early, kind, "").is_subset(&marked(&whole, kind, "")));
        }
    }
    whole
}

/// The places of the marks of a kind that have these words in them.
fn marked<A>(critique: &Critique<A>, kind: NeedlessKind, words: &str) -> BTreeSet<Place> {
    let marks = critique.needless.iter();
    let marks = marks.filter(|mark| mark.kind == kind && mark.words.contains(words));
    marks.flat_map(|mark| mark.places.clone()).collect()
}

/// How often each question was answered yes and no, so that no comparison is an empty one.
#[derive(Default)]
struct Answers(BTreeMap<&'static str, [usize; 2]>);

impl Answers {
    fn note(&mut self, question: &'static str, answer: bool) -> bool {
        self.0.entry(question).or_default()[usize::from(answer)] += 1;
        answer
    }

    fn assert_varied(&self, questions: usize) {
        println!("{:?}", self.0);
        assert_eq!(self.0.len(), questions, "{:?}", self.0);
        assert!(
            self.0.values().flatten().all(|&count| count >= 3),
            "{:?}",
            self.0
        );
    }
}
