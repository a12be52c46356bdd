//! The taste of one run: how it files positions in cells and ranks the moves within one.
//!
//! A run that is going to succeed mostly does so early, so many short runs in different styles solve
//! more than one long one.

use rand::RngExt;

use super::advisors::Outlook;
use super::cells::Features;
use crate::worlds::Random;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Moves are ordered by how often their path went against these advisors, a bit each. With
    /// none, the search is greedy: it goes by the pushes left and the state of the floor.
    pub advisors: u8,
    /// A setback stays in the best cell that its path has reached, and competes there.
    pub keeps_setbacks: bool,
    /// Boxes in the plan's way matter more than boxes packed.
    clears_first: bool,
    counts_blocked: bool,
    /// What a greedy search pays for a push, a region, an unpacked box and well-trodden ground.
    prices: [u64; 4],
}

impl Style {
    pub const ADVISED: Self = Self {
        advisors: 0b011_1111,
        keeps_setbacks: true,
        clears_first: true,
        counts_blocked: true,
        prices: [1, 4, 2, 2],
    };
    pub const GREEDY: Self = Self { advisors: 0, ..Self::ADVISED };

    #[must_use]
    pub fn varied(self, random: &mut Random) -> Self {
        // The advisors for packing and for joining regions are always heard.
        let advisors = if self.advisors == 0 {
            0
        } else {
            0b11 | random.random::<u8>() | random.random::<u8>() & 0b011_1111
        };
        let prices = [0..3, 1..12, 0..8, 0..7].map(|range| random.random_range(range));
        Self {
            advisors,
            keeps_setbacks: advisors != 0 || random.random_ratio(2, 3),
            clears_first: random.random(),
            counts_blocked: random.random(),
            prices,
        }
    }

    pub fn cell(&self, outlook: &Outlook) -> Features {
        let (unpacked, astray) =
            (u64::from(u16::MAX - outlook.appraisal.packed), u64::from(outlook.appraisal.astray));
        let blocked = if self.counts_blocked && self.advisors != 0 { u64::from(outlook.blocked) } else { 0 };
        let packing = if self.clears_first { astray << 16 | unpacked } else { unpacked << 16 | astray };
        packing << 32 | u64::from(outlook.regions) << 16 | blocked
    }

    /// Lower is better. `visits` is how often a box has been moved to the same square before.
    pub fn rank(&self, outlook: &Outlook, visits: u16, pushes: u16) -> u64 {
        let Outlook { appraisal, regions, blocked, heat, .. } = *outlook;
        let (unpacked, staleness) =
            (1023 - u32::from(appraisal.packed.min(1023)), u16::BITS - visits.leading_zeros());
        if self.advisors == 0 {
            let amounts =
                [appraisal.distance, regions.into(), unpacked + 2 * u32::from(appraisal.astray), staleness];
            return amounts
                .into_iter()
                .zip(self.prices)
                .map(|(amount, price)| u64::from(amount) * price)
                .sum();
        }
        let last = appraisal.distance * self.prices[0] as u32
            + staleness * (self.prices[3] as u32).saturating_sub(2);
        let fields = [
            (appraisal.astray.into(), 7),
            (unpacked, 10),
            (regions.into(), 7),
            (blocked.into(), 7),
            (heat, 11),
            (last, 15),
            (pushes.into(), 7),
        ];
        fields
            .into_iter()
            .fold(0, |rank, (value, bits): (u32, u32)| rank << bits | u64::from(value.min((1 << bits) - 1)))
    }
}
