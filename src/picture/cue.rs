//! Short scripts that a figure acts out once, when it first appears.

use glam::Vec2;

/// How a figure differs from its resting self at one moment. Between beats it changes evenly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub seconds: f32,
    /// The share of the way back to where it came from.
    pub back: f32,
    /// Upward, in squares.
    pub lift: f32,
    pub scale: f32,
    /// Radians clockwise.
    pub turn: f32,
    pub opacity: f32,
}

impl Beat {
    /// The figure as it rests.
    pub const fn at(seconds: f32) -> Self {
        Self {
            seconds,
            back: 0.0,
            lift: 0.0,
            scale: 1.0,
            turn: 0.0,
            opacity: 1.0,
        }
    }

    pub const fn back(self, back: f32) -> Self {
        Self { back, ..self }
    }

    pub const fn lifted(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub const fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub const fn unseen(self) -> Self {
        Self {
            opacity: 0.0,
            ..self
        }
    }

    fn toward(self, next: Self, seconds: f32) -> Self {
        let share: f32 = (seconds - self.seconds) / (next.seconds - self.seconds);
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            seconds,
            back: mix(self.back, next.back),
            lift: mix(self.lift, next.lift),
            scale: mix(self.scale, next.scale),
            turn: mix(self.turn, next.turn),
            opacity: mix(self.opacity, next.opacity),
        }
    }
}

/// Beats in order of time, from zero. The figure stays as the last one leaves it.
pub type Script = &'static [Beat];

/// A figure's script, and when and where it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Tells it from the other cued figures that have the same drawing.
    pub key: u32,
    pub script: Script,
    /// How long it waits, unseen.
    pub delay: f32,
    /// From where it rests to where it comes from.
    pub entrance: Vec2,
}

impl Cue {
    pub fn new(script: Script) -> Self {
        Self {
            key: 0,
            script,
            delay: 0.0,
            entrance: Vec2::ZERO,
        }
    }

    pub fn keyed(self, key: u32) -> Self {
        Self { key, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn entering(self, entrance: Vec2) -> Self {
        Self { entrance, ..self }
    }

    pub fn is_over(&self, age: f32) -> bool {
        age >= self.delay + self.script.last().map_or(0.0, |last| last.seconds)
    }

    /// The figure's state `age` seconds after it appeared.
    pub fn beat(&self, age: f32) -> Beat {
        let seconds: f32 = age - self.delay;
        if seconds < 0.0 {
            return Beat::at(seconds).unseen();
        }
        match self
            .script
            .windows(2)
            .find(|pair| seconds < pair[1].seconds)
        {
            Some(pair) => pair[0].toward(pair[1], seconds),
            None => self.script.last().copied().unwrap_or(Beat::at(seconds)),
        }
    }
}
