//! A sound is a few notes. Nothing is recorded: `synth.rs` makes the samples.

use bevy::prelude::*;

/// A sound to play.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub &'static [Note]);

/// What a note is played on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Voice {
    /// A knock on wood, or a soft mallet.
    Wood,
    Bell,
    /// The hollow beep of an arcade game.
    Beep,
    /// A plucked string.
    Lute,
    /// A hiss, which is darker the lower its pitch.
    Noise,
}

/// One note, which dies away. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    pub pitch: f32,
    pub last_pitch: f32,
    pub start: f32,
    pub length: f32,
    /// How long it takes to reach its loudest.
    pub attack: f32,
    pub loudness: f32,
}

impl Voice {
    pub const fn note(self, pitch: f32, length: f32, loudness: f32) -> Note {
        Note {
            voice: self,
            pitch,
            last_pitch: pitch,
            start: 0.0,
            length,
            attack: 0.003,
            loudness,
        }
    }
}

impl Note {
    pub const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub const fn sliding_to(self, last_pitch: f32) -> Self {
        Self { last_pitch, ..self }
    }

    pub const fn swelling(self) -> Self {
        Self {
            attack: self.length / 2.0,
            ..self
        }
    }
}
