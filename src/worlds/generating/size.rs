//! The size of a level, and what it counts in each world.

use std::str::FromStr;

/// What a world's [`Size`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Width and height, outer walls included.
    Grid,
    Rooms,
    /// The side of a square.
    Side,
}

/// A size as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Rooms, or the side of a square.
    Single(u32),
    /// Width and height.
    Pair(u32, u32),
}

impl Size {
    pub fn width(self) -> u32 {
        let (Size::Single(width) | Size::Pair(width, _)) = self;
        width
    }

    pub fn height(self) -> u32 {
        let (Size::Single(height) | Size::Pair(_, height)) = self;
        height
    }

    pub fn words(self, extent: Extent) -> String {
        match (extent, self) {
            (Extent::Rooms, Size::Single(rooms)) => format!("{rooms} rooms"),
            _ => format!("{}×{}", self.width(), self.height()),
        }
    }
}

/// Text that is no [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a width and height such as 9x8, or one number for a square or for a MUD's rooms")]
pub struct SizeError;

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| SizeError);
        match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => Ok(Size::Pair(number(width)?, number(height)?)),
            None => number(text).map(Size::Single),
        }
    }
}
