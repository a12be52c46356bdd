//! The probability of a pit, the Wumpus and the gold on each square.

use rustc_hash::FxHashMap;

use super::flags::cases;
use super::{Knowledge, PIT_CHANCE, Rules, Squares};
use crate::worlds::grid::{Cell, Grid};

/// Past this many ways for the breezes in hand to stand, the unlikeliest are let go.
const MOST_STATES: usize = 128;

/// The chances for each square, given all that has been felt.
#[derive(Clone, Debug)]
pub struct Odds {
    pub pit: Grid<f64>,
    pub wumpus: Grid<f64>,
    pub gold: Grid<f64>,
    pub death: Grid<f64>,
    /// In proportion to the chance of having felt all this. Zero if no cave could give it.
    pub likelihood: f64,
    pub is_estimate: bool,
    /// Steps of work done, a measure of time that is the same on every machine.
    pub work: usize,
}

impl Odds {
    pub fn of(knowledge: &Knowledge) -> Self {
        let sites: Squares = knowledge.pit_sites();
        let clues: Vec<Squares> = knowledge.pit_clues();
        let clued = clues
            .iter()
            .fold(Squares::default(), |all, &clue| all | clue);
        let zeros = Grid::from_fn(knowledge.side, knowledge.side, |_| 0.0);
        let mut odds = Self {
            work: zeros.area(),
            pit: zeros.clone(),
            wumpus: zeros.clone(),
            gold: zeros.clone(),
            death: zeros,
            likelihood: 0.0,
            is_estimate: false,
        };
        let is_robot = knowledge.rules == Rules::Robot;
        let cleared = knowledge.cave() - knowledge.known_empty() - sites;
        // Under robot rules no pit is drawn for the square that has the Wumpus or the gold, so its
        // being clear of one is no coincidence.
        let weight = |cell| {
            if is_robot && cleared.contains(cell) {
                1.0 / (1.0 - PIT_CHANCE)
            } else {
                1.0
            }
        };
        let sum = |places: Squares| places.iter().map(weight).sum::<f64>();
        let apart = if is_robot { clued } else { Squares::default() };
        for wumpus_sites in cases(knowledge.wumpus_sites, apart) {
            for gold_sites in cases(knowledge.gold_sites, apart) {
                let taken: Squares = (wumpus_sites | gold_sites) & apart;
                let wumpus_sum: f64 = sum(wumpus_sites);
                let gold_sum: f64 = sum(gold_sites);
                let (chance, pits) =
                    odds.count_pits(clues.iter().map(|&clue| clue - taken).collect());
                let mut case = 0.0;
                for (places, others, others_sum, grid) in [
                    (wumpus_sites, gold_sites, gold_sum, &mut odds.wumpus),
                    (gold_sites, wumpus_sites, wumpus_sum, &mut odds.gold),
                ] {
                    for cell in places.iter() {
                        let same_square = if is_robot && others.contains(cell) {
                            weight(cell)
                        } else {
                            0.0
                        };
                        let share = chance * weight(cell) * (others_sum - same_square);
                        grid[cell] += share;
                        case += share / 2.0;
                    }
                }
                odds.likelihood += case;
                for cell in (clued - taken).iter() {
                    odds.pit[cell] += case * pits.get(&cell).unwrap_or(&PIT_CHANCE);
                }
            }
        }
        for cell in knowledge.cave().iter().filter(|_| odds.likelihood > 0.0) {
            let [mut pit, wumpus, gold] =
                [&odds.pit, &odds.wumpus, &odds.gold].map(|grid| grid[cell] / odds.likelihood);
            if (sites - clued).contains(cell) {
                let vacant: f64 = if is_robot {
                    (1.0 - wumpus - gold).max(0.0)
                } else {
                    1.0
                };
                pit = PIT_CHANCE * vacant;
            }
            let alive = if knowledge.is_wumpus_alive {
                wumpus
            } else {
                0.0
            };
            odds.death[cell] = if is_robot {
                pit + alive
            } else {
                pit + alive - pit * alive
            };
            odds.pit[cell] = pit;
            odds.wumpus[cell] = wumpus;
            odds.gold[cell] = gold;
        }
        odds.likelihood *= (1.0 - PIT_CHANCE).powi(cleared.len() as i32);
        odds
    }

    /// One of these chances in words.
    pub fn percent(&self, chance: f64) -> String {
        format!(
            "{}{:.0}%",
            if self.is_estimate { "about " } else { "" },
            100.0 * chance
        )
    }

    /// The chance that every clue holds a pit and, given that, the chance of one on each square
    /// that bears on it.
    ///
    /// The squares are decided one after another, along the chain of clues. A state is the set of
    /// clues that have a pit already and still have squares to come; a pass forward and a pass
    /// back over those states count every arrangement without listing any.
    fn count_pits(&mut self, clues: Vec<Squares>) -> (f64, FxHashMap<Cell, f64>) {
        if clues.iter().any(Squares::is_empty) {
            return (0.0, FxHashMap::default());
        }
        let links = chain(&clues);
        let next = |state: Squares, link: &ChainLink, is_pit: bool| {
            let met = if is_pit { state | link.touched } else { state };
            (link.closed - met).is_empty().then_some((
                met - link.closed,
                if is_pit { PIT_CHANCE } else { 1.0 - PIT_CHANCE },
            ))
        };
        let mut layers = vec![vec![(Squares::default(), 1.0)]];
        for link in &links {
            let mut layer = FxHashMap::<Squares, f64>::default();
            for &(state, chance) in layers.last().into_iter().flatten() {
                for (after, odds) in [false, true]
                    .into_iter()
                    .filter_map(|is_pit| next(state, link, is_pit))
                {
                    *layer.entry(after).or_default() += chance * odds;
                }
            }
            let mut layer = Vec::from_iter(layer);
            if layer.len() > MOST_STATES {
                layer.sort_by(|one, other| other.1.total_cmp(&one.1));
                layer.truncate(MOST_STATES);
                self.is_estimate = true;
            }
            self.work += 8 * layer.len() + clues.len();
            layers.push(layer);
        }
        let total: f64 = layers
            .last()
            .into_iter()
            .flatten()
            .map(|(_, chance)| chance)
            .sum();
        let mut ahead: FxHashMap<Squares, f64> = FxHashMap::from_iter([(Squares::default(), 1.0)]);
        let mut pits: FxHashMap<Cell, f64> = FxHashMap::default();
        for (link, layer) in links.iter().zip(&layers).rev() {
            let onward = |state, is_pit| {
                next(state, link, is_pit).map_or(0.0, |(after, odds)| {
                    odds * ahead.get(&after).unwrap_or(&0.0)
                })
            };
            let with_pit: f64 = layer
                .iter()
                .map(|&(state, chance)| chance * onward(state, true))
                .sum();
            pits.insert(link.cell, with_pit / total);
            ahead = layer
                .iter()
                .map(|&(state, _)| (state, onward(state, false) + onward(state, true)))
                .collect();
        }
        (total, pits)
    }
}

/// One square to decide. Clues are named by their index, kept in a [`Squares`] as a set of 256.
struct ChainLink {
    cell: Cell,
    touched: Squares,
    /// The clues whose last square this is.
    closed: Squares,
}

/// Orders the squares so that few clues are open at a time: always on with the clue nearest its
/// end.
fn chain(clues: &[Squares]) -> Vec<ChainLink> {
    let mut left: Vec<Squares> = clues.to_vec();
    let mut links: Vec<ChainLink> = Vec::new();
    let rank = |left: &[Squares], index: usize| (left[index] == clues[index], left[index].len());
    while let Some(index) = (0..left.len())
        .filter(|&index| !left[index].is_empty())
        .min_by_key(|&index| rank(&left, index))
    {
        for cell in left[index].iter() {
            let mut link = ChainLink {
                cell,
                touched: Squares::default(),
                closed: Squares::default(),
            };
            for (index, clue) in (0..).zip(&mut left).filter(|(_, clue)| clue.contains(cell)) {
                let name = Squares::of(Cell::new(index / 16, index % 16));
                *clue = *clue - Squares::of(cell);
                link.touched = link.touched | name;
                if clue.is_empty() {
                    link.closed = link.closed | name;
                }
            }
            links.push(link);
        }
    }
    links
}
