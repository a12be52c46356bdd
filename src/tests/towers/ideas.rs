//! Each of the lantern pack's towers needs its idea.

use pathfinding::prelude::{dijkstra, dijkstra_all};

use self::{Need::*, Obvious::*};
use crate::library::bundled;
use crate::worlds::grid::{Dir, Grid};
use crate::worlds::nario::{Footing, Tile};
use crate::worlds::{Listed, Nario, Puzzle};

/// What the par depends on.
#[derive(Clone, Copy, Debug)]
enum Need {
    Brambles,
    Lanterns,
    Chutes,
    Ledges,
    JoinedEdges,
}

/// A way to play without the idea. Each is given the best of every tie.
#[derive(Clone, Copy, Debug)]
enum Obvious {
    FewestMoves,
    NoBrambles,
    NeverDown,
    /// The cheapest way to the nearest dark lantern, again and again.
    Nearest,
    /// The same, by a player who sees every dead end coming.
    NearestSafe,
}

#[rustfmt::skip]
const IDEAS: [(&str, &[Need], &[Obvious]); 20] = [
    ("Thorns",               &[Brambles],                              &[FewestMoves]),
    ("Worth a Scratch",      &[Brambles],                              &[FewestMoves, NoBrambles]),
    ("The Gardener's Path",  &[Brambles, JoinedEdges],                 &[FewestMoves, NoBrambles]),
    ("Lamplighter",          &[Lanterns],                              &[NearestSafe]),
    ("Night Watch",          &[Lanterns, JoinedEdges],                 &[NearestSafe]),
    ("Next-Door Neighbours", &[Lanterns, JoinedEdges],                 &[NearestSafe]),
    ("Once Bitten",          &[Lanterns, Brambles],                    &[NearestSafe, FewestMoves, NoBrambles]),
    ("Down to Go Up",        &[Chutes],                                &[NeverDown]),
    ("The Cellar",           &[Chutes, Lanterns],                      &[NearestSafe, NeverDown]),
    ("Three Chimneys",       &[Chutes, Lanterns],                      &[NearestSafe, NeverDown]),
    ("Terraces",             &[Chutes, Lanterns],                      &[NearestSafe, NeverDown]),
    ("Burnt Bridges",        &[Ledges, Lanterns],                      &[Nearest]),
    ("One-Way Streets",      &[Ledges, Lanterns],                      &[NearestSafe]),
    ("Keep It for Later",    &[Ledges, Lanterns, Chutes],              &[Nearest]),
    ("Thin Ice",             &[Ledges, Lanterns, Chutes],              &[NearestSafe]),
    ("The Toll",             &[Ledges, Lanterns, Brambles],            &[NearestSafe, FewestMoves, NoBrambles]),
    ("Second Helping",       &[Ledges, Lanterns, Chutes],              &[NearestSafe, NeverDown]),
    ("Under the Bell",       &[Ledges, Lanterns, Chutes, Brambles],    &[NearestSafe, FewestMoves]),
    ("The Annexe",           &[Ledges, Lanterns, Chutes, Brambles],    &[NearestSafe, NeverDown]),
    ("Last Light",           &[Ledges, Lanterns, Chutes, Brambles],    &[NearestSafe, FewestMoves]),
];

fn strides(tower: &Nario, from: Footing) -> impl Iterator<Item = (Footing, u32)> {
    let next = Dir::ALL
        .into_iter()
        .filter_map(move |dir| tower.stride(from, dir));
    next.map(|to| (to, tower.cost_onto(to.at)))
}

/// The least cost, with a `toll` added to that of each move.
fn least(tower: &Nario, from: Footing, toll: u32) -> Option<u32> {
    let moves = |&from: &Footing| strides(tower, from).map(|(to, cost)| (to, cost + toll));
    dijkstra(&from, moves, |it| it.has_won()).map(|found| found.1)
}

fn par(tower: &Nario) -> Option<u32> {
    least(tower, tower.start().footing, 0)
}

fn replaced(tower: &Nario, old: Tile, new: Tile) -> Nario {
    let grid = &tower.grid;
    let tile = |cell| if grid[cell] == old { new } else { grid[cell] };
    Nario::new(Grid::from_fn(grid.width(), grid.height(), tile))
}

fn without(tower: &Nario, need: Need) -> Nario {
    let tile = match need {
        Brambles => Tile::Brambles,
        Lanterns => Tile::Lantern,
        Chutes => Tile::Chute,
        Ledges => Tile::Ledge,
        JoinedEdges => return Nario::new(tower.grid.extended(Dir::Right, 1, Tile::Obstacle)),
    };
    replaced(tower, tile, Tile::Free)
}

fn nearest_first(tower: &Nario, from: Footing, is_wary: bool) -> Option<u32> {
    if from.dark == 0 {
        return least(tower, from, 0);
    }
    let moves = |&at: &Footing| strides(tower, at).filter(move |_| at.dark == from.dark);
    let legs: Vec<(Footing, u32)> = dijkstra_all(&from, moves)
        .into_iter()
        .filter(|(to, _)| to.dark != from.dark && (!is_wary || least(tower, *to, 0).is_some()))
        .map(|(to, (_, cost))| (to, cost))
        .collect();
    let nearest = legs.iter().map(|leg| leg.1).min()?;
    let ties = legs.into_iter().filter(|leg| leg.1 == nearest);
    ties.filter_map(|(to, _)| Some(nearest + nearest_first(tower, to, is_wary)?))
        .min()
}

fn cost_of(tower: &Nario, way: Obvious) -> Option<u32> {
    let start = tower.start().footing;
    match way {
        FewestMoves => least(tower, start, 1000).map(|total| total % 1000),
        NoBrambles => par(&replaced(tower, Tile::Brambles, Tile::Obstacle)),
        NeverDown => par(&without(tower, Chutes)),
        Nearest => nearest_first(tower, start, false),
        NearestSafe => nearest_first(tower, start, true),
    }
}

#[test]
fn without_its_idea_the_par_changes_and_the_obvious_way_misses_it() {
    let mut packs = bundled::packs().into_iter();
    let (_, pack) = packs.find(|(name, _)| name == "2-nario_lanterns").unwrap();
    assert_eq!(pack.entries.len(), IDEAS.len());
    for (entry, (title, needs, ways)) in pack.entries.iter().zip(IDEAS) {
        let tower = Nario::of_level(entry.playable().unwrap()).unwrap();
        assert_eq!((entry.title.as_str(), entry.par), (title, par(tower)));
        assert!(tower.grid.area() <= 100, "{title} is not small");
        for &need in needs {
            assert_ne!(par(&without(tower, need)), entry.par, "{title}: {need:?}");
        }
        for &way in ways {
            let cost = cost_of(tower, way);
            assert!(cost.is_none() || cost > entry.par, "{title}: {way:?}");
        }
    }
}
