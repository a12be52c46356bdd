//! The pushes left to make, by the cheapest way to give each box a target.

use super::bits::{Bit, Bits};
use super::distances::Distances;
use super::floor::{Floor, Mode};
use crate::worlds::sokoban::matching::Matching;

const FAR: u16 = 2000;
const MOST_RECENT: usize = 8;

/// A matching of boxes to targets that follows a search from position to position.
pub struct Assignment {
    /// For each bit, the pushes to each target.
    costs: Vec<i32>,
    /// The cells of a search take turns, so its focus jumps about. Of the last few matchings,
    /// newest first, the nearest is mended.
    recent: Vec<(Matching, Vec<Bit>)>,
    /// The costs and the targets' prices in 16 bits, of which any processor takes eight at once.
    short_costs: Vec<i16>,
    short_prices: Vec<i16>,
    /// Those asked for since the last change of focus.
    prices: Vec<Option<i16>>,
}

impl Assignment {
    pub fn new<const N: usize>(floor: &Floor<N>, mode: Mode, targets: Bits<N>) -> Self {
        let distances: Distances<N> = Distances::new(floor, floor.squares);
        let count: usize = targets.len();
        let mut short_costs = vec![FAR as i16; 64 * N * count];
        for (index, target) in targets.iter().enumerate() {
            distances.spread(mode, Bits::of(target), |moves, squares| {
                for bit in squares.iter() {
                    short_costs[bit * count + index] = moves.min(FAR) as i16;
                }
            });
        }
        let costs: Vec<i32> = short_costs.iter().map(|&cost| cost.into()).collect();
        let prices: Vec<Option<i16>> = vec![None; 64 * N];
        Self {
            costs,
            recent: Vec::new(),
            short_costs,
            short_prices: Vec::new(),
            prices,
        }
    }

    /// The pushes that these boxes need.
    pub fn focus<const N: usize>(&mut self, position: Bits<N>) -> u32 {
        let costs: &[i32] = &self.costs;
        let recent: &mut Vec<(Matching, Vec<Bit>)> = &mut self.recent;
        let count: usize = position.len();
        let row = |bit: Bit| &costs[bit * count..][..count];
        if recent.is_empty() {
            let mut matching: Matching = Matching::default();
            let boxes: Vec<Bit> = Vec::from_iter(position.iter());
            matching.solve(count, |index| row(boxes[index]));
            recent.push((matching, boxes));
        }
        let moved = |boxes: &[Bit]| boxes.iter().filter(|&&bit| !position.has(bit)).count();
        let (moved, nearest) = recent
            .iter()
            .map(|(_, boxes)| moved(boxes))
            .zip(0..)
            .min()
            .unwrap_or_default();
        let start = if moved > 2 {
            recent[nearest].clone()
        } else {
            recent.remove(nearest)
        };
        recent.truncate(MOST_RECENT - 1);
        recent.insert(0, start);
        let (matching, boxes) = &mut recent[0];
        let mut arrivals = (position - boxes.iter().copied().collect()).iter();
        for index in 0..count {
            if !position.has(boxes[index]) {
                boxes[index] = arrivals.next().unwrap_or(0);
                matching.repair(index, |index| row(boxes[index]));
            }
        }
        self.prices.fill(None);
        self.short_prices.clear();
        self.short_prices.extend(
            matching
                .goal_prices()
                .iter()
                .map(|&price| price.max(-30_000) as i16),
        );
        matching.total(|index| row(boxes[index])).unwrap_or(0)
    }

    /// What it costs to keep a box on a square. Only differences between two squares mean anything.
    #[inline]
    pub fn price(&mut self, at: Bit) -> i32 {
        let costs = &self.short_costs[at * self.short_prices.len()..][..self.short_prices.len()];
        let reduced = costs
            .iter()
            .zip(&self.short_prices)
            .map(|(cost, price)| cost.wrapping_sub(*price));
        (*self.prices[at].get_or_insert_with(|| reduced.fold(i16::MAX, i16::min))).into()
    }
}
