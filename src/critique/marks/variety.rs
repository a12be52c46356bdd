//! How far the best solutions of a level differ from one of them.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashSet;

use super::best_ways::{BestWays, Deed};

pub enum Variety<A> {
    /// This one does other deeds.
    Other(Vec<A>),
    /// All do the same deeds, and this one does them in another order.
    Reordered(Vec<A>),
    /// All do the same deeds in the same order.
    Same,
}

/// A way from the start to a node.
#[derive(Clone, Copy)]
struct Way {
    /// A number that its deeds add up to.
    sum: u64,
    /// Its last edge, and which of the ways to that edge it goes on from.
    last: Option<(usize, usize)>,
}

impl<A: Copy> Variety<A> {
    pub fn of(ways: &BestWays<A>, deeds: &[Deed]) -> Self {
        let in_any_order = |sum: u64, deed: Deed| sum.wrapping_add(fingerprint(deed));
        let in_order = |sum: u64, deed: Deed| fingerprint((sum, deed));
        most_novel(ways, deeds)
            .or_else(|| differing(ways, deeds, in_any_order))
            .map(Variety::Other)
            .or_else(|| differing(ways, deeds, in_order).map(Variety::Reordered))
            .unwrap_or(Variety::Same)
    }
}

/// The plan with the most deeds that are not among these, if any has one.
fn most_novel<A: Copy>(ways: &BestWays<A>, deeds: &[Deed]) -> Option<Vec<A>> {
    let known: FxHashSet<Deed> = deeds.iter().copied().collect();
    let count = |sum: u64, deed: Deed| sum + u64::from(!known.contains(&deed));
    let kept: Vec<[Way; 2]> = two_ways(ways, count);
    let goals = ways.goals.iter().map(|&goal| kept[goal][0]);
    let way: Way = goals.max_by_key(|way| way.sum)?;
    (way.sum > 0).then(|| plan_of(ways, &kept, way))
}

/// A plan whose deeds add up to something else than these do.
fn differing<A: Copy>(
    ways: &BestWays<A>,
    deeds: &[Deed],
    add: impl Fn(u64, Deed) -> u64,
) -> Option<Vec<A>> {
    let sum: u64 = deeds.iter().copied().fold(0, &add);
    let kept: Vec<[Way; 2]> = two_ways(ways, add);
    let mut goals = ways.goals.iter().flat_map(|&goal| kept[goal]);
    let way: Way = goals.find(|way| way.sum != sum)?;
    Some(plan_of(ways, &kept, way))
}

/// For each node, the way there with the highest sum, and one with another sum if there is one.
fn two_ways<A>(ways: &BestWays<A>, add: impl Fn(u64, Deed) -> u64) -> Vec<[Way; 2]> {
    let empty: Way = Way { sum: 0, last: None };
    let mut kept: Vec<[Way; 2]> = vec![[empty; 2]; ways.nodes];
    for (index, edge) in ways.edges.iter().enumerate() {
        for (rank, before) in kept[edge.from].into_iter().enumerate() {
            let way: Way = Way {
                sum: edge.deeds.iter().copied().fold(before.sum, &add),
                last: Some((index, rank)),
            };
            let first: Way = kept[edge.to][0];
            if first.last.is_none() {
                kept[edge.to] = [way; 2];
            } else if way.sum > first.sum {
                kept[edge.to] = [way, first];
            } else if way.sum < first.sum {
                kept[edge.to] = [first, way];
            }
        }
    }
    kept
}

fn plan_of<A: Copy>(ways: &BestWays<A>, kept: &[[Way; 2]], mut way: Way) -> Vec<A> {
    let mut plan: Vec<A> = Vec::new();
    while let Some((index, rank)) = way.last {
        plan.push(ways.edges[index].action);
        way = kept[ways.edges[index].from][rank];
    }
    plan.reverse();
    plan
}

fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher: DefaultHasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
