//! The colours, and what each one means.

/// Red, green, blue and opacity, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub const fn opacity(self) -> u8 {
        self.0[3]
    }

    #[must_use]
    pub const fn with_opacity(mut self, opacity: u8) -> Self {
        self.0[3] = opacity;
        self
    }

    #[must_use]
    pub const fn faded(self, share: f32) -> Self {
        self.with_opacity((self.opacity() as f32 * share) as u8)
    }
}

pub const BACKGROUND: Colour = Colour::hex(0x12151c);
pub const PANEL: Colour = Colour::hex(0x1b202b);
pub const CONTROL: Colour = Colour::hex(0x2a3140);
pub const TEXT: Colour = Colour::hex(0xe8ebf2);
pub const QUIET: Colour = Colour::hex(0x939cb0);
pub const PLAYER: Colour = Colour::hex(0xffb547);
pub const AGENT: Colour = Colour::hex(0x3fd6c6);
pub const EXPLORED: Colour = Colour::hex(0x6f7bf7);
pub const EXPLORED_FROM_GOAL: Colour = Colour::hex(0xe27bd8);
pub const DANGER: Colour = Colour::hex(0xff6b6b);
pub const SUCCESS: Colour = Colour::hex(0x7bd88f);
pub const WHITE: Colour = Colour::hex(0xffffff);
