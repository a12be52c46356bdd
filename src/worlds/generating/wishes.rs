//! The generator's options, and which of them each world has.

use std::ops::RangeInclusive;

use super::{Extent, Size};
use crate::text::counted;
use crate::worlds::WorldKind;
use crate::worlds::nario::{Special, Specials};
use crate::worlds::wumpus::Rules;

/// A box needs this much floor to be moved about in.
const SQUARES_A_BOX: u32 = 4;

/// What a level should have. The default asks for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub size: Option<Size>,
    pub boxes: Option<u32>,
    /// Each kind is in the tower, and par is different without it.
    pub specials: Specials,
    pub rules: Option<Rules>,
    /// Greedy search with the world's default heuristic finds a costlier plan than the best, or
    /// none.
    pub greedy_fails: bool,
}

/// The wishes that suit a world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub extent: Extent,
    /// For each number of a size.
    pub sizes: RangeInclusive<u32>,
    pub boxes: Option<RangeInclusive<u32>>,
    pub has_specials: bool,
    pub has_rules: bool,
    pub has_greedy: bool,
}

impl Offer {
    /// A size, and levels where greedy search fails.
    pub const fn sized(extent: Extent, sizes: RangeInclusive<u32>) -> Self {
        Self {
            extent,
            sizes,
            boxes: None,
            has_specials: false,
            has_rules: false,
            has_greedy: true,
        }
    }

    /// Such as "from 5×5 to 16×16".
    pub fn sizes_in_words(&self) -> String {
        let [least, most] = [self.sizes.start(), self.sizes.end()]
            .map(|&number| Size::Single(number).words(self.extent));
        format!("from {least} to {most}")
    }
}

/// Why wishes cannot be met, whatever the seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WishError {
    #[error("a generated {} level has a size {}, not {}", .0.name(), .0.offer().sizes_in_words(), .1.words(.0.offer().extent))]
    Size(WorldKind, Size),
    #[error("a MUD's size is one number, its rooms")]
    RoomsAsGrid,
    #[error("a cave is square, so its size is one number")]
    OblongCave,
    #[error("only Sokoban has boxes")]
    NoBoxes,
    #[error("a generated level has from {} to {} boxes, not {asked}", .range.start(), .range.end())]
    Boxes {
        range: RangeInclusive<u32>,
        asked: u32,
    },
    #[error("{asked} boxes do not fit in {}, which has room for {most}", .size.words(Extent::Grid))]
    Crowded { asked: u32, size: Size, most: u32 },
    #[error("only Nario has {}", .0.word())]
    NoSpecials(Special),
    #[error("ledges matter only with lanterns, since nothing else brings Nario back to a square")]
    LedgesWithoutLanterns,
    #[error("only Wumpus has a choice of rules")]
    NoRules,
    #[error("a cave has no greedy search to fail: its explorers cannot see the gold")]
    NoGreedy,
}

impl Wishes {
    /// How many boxes the size has room for.
    pub fn room_for_boxes(self) -> u32 {
        let inside = |size: Size| size.width().saturating_sub(2) * size.height().saturating_sub(2);
        self.size
            .map_or(u32::MAX, |size| inside(size) / SQUARES_A_BOX)
    }

    pub fn check(self, world: WorldKind) -> Result<(), WishError> {
        let offer: Offer = world.offer();
        if let Some(size) = self.size {
            check_size(size, world)?;
        }
        if let Some(asked) = self.boxes {
            let range: RangeInclusive<u32> = offer.boxes.ok_or(WishError::NoBoxes)?;
            if !range.contains(&asked) {
                return Err(WishError::Boxes { range, asked });
            }
            let most: u32 = self.room_for_boxes();
            if let Some(size) = self.size.filter(|_| asked > most) {
                return Err(WishError::Crowded { asked, size, most });
            }
        }
        if let Some(kind) = self.specials.each().next().filter(|_| !offer.has_specials) {
            return Err(WishError::NoSpecials(kind));
        }
        if self.specials.has(Special::Ledges) && !self.specials.has(Special::Lanterns) {
            return Err(WishError::LedgesWithoutLanterns);
        }
        if self.rules.is_some() && !offer.has_rules {
            return Err(WishError::NoRules);
        }
        if self.greedy_fails && !offer.has_greedy {
            return Err(WishError::NoGreedy);
        }
        Ok(())
    }

    /// Such as "9×8, 3 boxes".
    pub fn words(self, world: WorldKind) -> String {
        let mut parts: Vec<String> = Vec::new();
        parts.extend(self.size.map(|size| size.words(world.offer().extent)));
        parts.extend(
            self.boxes
                .map(|boxes| counted(boxes as usize, "box", "boxes")),
        );
        parts.extend(self.specials.each().map(|kind| kind.word().to_owned()));
        parts.extend(self.rules.map(|rules| format!("{rules} rules")));
        parts.extend(self.greedy_fails.then(|| "greedy fails".to_owned()));
        parts.join(", ")
    }
}

fn check_size(size: Size, world: WorldKind) -> Result<(), WishError> {
    let offer: Offer = world.offer();
    let is_in_range: bool =
        offer.sizes.contains(&size.width()) && offer.sizes.contains(&size.height());
    match (offer.extent, size) {
        (Extent::Rooms, Size::Pair(..)) => Err(WishError::RoomsAsGrid),
        (Extent::Side, _) if size.width() != size.height() => Err(WishError::OblongCave),
        _ if !is_in_range => Err(WishError::Size(world, size)),
        _ => Ok(()),
    }
}
