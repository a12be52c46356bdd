//! The size of a picture that is saved.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// From what a race's captions need to what a painter can hold in memory.
const WIDTHS: RangeInclusive<u32> = 320..=3840;
const HEIGHTS: RangeInclusive<u32> = 240..=2160;

/// In pixels, and always within bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct SlideSize([u32; 2]);

impl SlideSize {
    /// What the game's menu offers.
    pub const USUAL: [Self; 4] = [
        Self([640, 360]),
        Self([1024, 768]),
        Self([1280, 720]),
        Self([1920, 1080]),
    ];
}

impl Default for SlideSize {
    fn default() -> Self {
        Self([1280, 720])
    }
}

/// The nearest size that is within bounds, since settings may have been edited by hand.
impl From<[u32; 2]> for SlideSize {
    fn from([width, height]: [u32; 2]) -> Self {
        Self([
            width.clamp(*WIDTHS.start(), *WIDTHS.end()),
            height.clamp(*HEIGHTS.start(), *HEIGHTS.end()),
        ])
    }
}

impl From<SlideSize> for [u32; 2] {
    fn from(size: SlideSize) -> Self {
        size.0
    }
}

impl fmt::Display for SlideSize {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}×{}", self.0[0], self.0[1])
    }
}

/// Text that is no size, or is one out of bounds.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "give a width and a height in pixels, from {}x{} to {}x{}, such as 1280x720",
    WIDTHS.start(), HEIGHTS.start(), WIDTHS.end(), HEIGHTS.end()
)]
pub struct SizeError;

impl FromStr for SlideSize {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height): (&str, &str) = text.split_once(['x', 'X', '×']).ok_or(SizeError)?;
        let side = |text: &str, bounds: RangeInclusive<u32>| {
            let side: Option<u32> = text.trim().parse().ok();
            side.filter(|side| bounds.contains(side)).ok_or(SizeError)
        };
        Ok(Self([side(width, WIDTHS)?, side(height, HEIGHTS)?]))
    }
}
