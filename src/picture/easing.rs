//! The state never waits for the picture: figures chase it, however far behind they are.
//!
//! The window's systems and the GIF painter both move their figures with these functions.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::figure::{Figure, Life};

/// The share of the way still to go falls by e this many times a second.
const RATE: f32 = 17.0;
const MISSILE_RATE: f32 = RATE / 2.5;
pub const BUMP_SECONDS: f32 = 0.2;
const SWAY_SECONDS: f32 = 4.0;

/// The share of the way that is still to go after some seconds.
pub fn share_left(rate: f32, seconds: f32) -> f32 {
    (-rate * seconds).exp()
}

/// How far a figure has got toward its place and its opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    at: Vec2,
    opacity: f32,
    /// From where the figure belongs to where it is.
    pub lag: Vec2,
    pub is_moving: bool,
}

impl Chase {
    /// For a figure that has just appeared.
    pub fn new(figure: &Figure) -> Self {
        Self {
            at: match figure.life {
                Life::Flies(from) => from,
                _ => figure.at,
            },
            opacity: f32::from(figure.tint.opacity()),
            lag: Vec2::ZERO,
            is_moving: false,
        }
    }

    /// Gains on `target`, the short way round a board that wraps, and gives the figure to show.
    pub fn advance(&mut self, target: &Figure, wrap: Option<f32>, seconds: f32) -> Figure {
        let rate: f32 = match target.life {
            Life::Flies(_) => MISSILE_RATE,
            _ => RATE,
        };
        let mut lag: Vec2 = self.at - target.at;
        if let Some(width) = wrap {
            lag.x -= width * (lag.x / width).round();
        }
        lag *= share_left(rate, seconds);
        let opacity: f32 = f32::from(target.tint.opacity());
        let fade: f32 = (self.opacity - opacity) * share_left(0.4 * rate, seconds);
        self.is_moving = lag.length() > 0.004 || fade.abs() > 2.0;
        self.lag = if self.is_moving { lag } else { Vec2::ZERO };
        self.at = target.at + self.lag;
        self.opacity = opacity + if self.is_moving { fade } else { 0.0 };
        Figure {
            at: self.at,
            tint: target.tint.with_opacity(self.opacity as u8),
            ..*target
        }
    }
}

/// Lifts a hero who is `lag` from his place, and gives him his gait.
pub fn hop(hero: &mut Figure, lag: Vec2) {
    hero.at.y -= 0.13 * (PI * lag.length().min(1.0)).sin();
    if let Some(gait) = hero.gait.filter(|_| lag.length() > 0.08) {
        hero.art = if lag.y > lag.x.abs() {
            gait.rising
        } else {
            gait.running
        };
    }
}

/// How far a hero leans toward what he bumped into `age` seconds ago.
pub fn bump(toward: Vec2, age: f32) -> Vec2 {
    toward * 0.16 * (PI * age / BUMP_SECONDS).sin()
}

/// The air over a board, in which figures that drift sway for a while after it is stirred.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sway {
    seconds_left: f32,
    clock: f32,
}

impl Sway {
    pub fn stir(&mut self) {
        self.seconds_left = SWAY_SECONDS;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
        self.clock = (self.clock + seconds.min(1.0)) % (100.0 * TAU);
    }

    pub fn is_moving(self) -> bool {
        self.seconds_left > 0.0
    }

    pub fn offset_at(self, point: Vec2) -> Vec2 {
        let phase: f32 = 2.0 * self.clock + 3.0 * point.x + 5.0 * point.y;
        0.04 * self.seconds_left.min(1.0) * vec2(phase.sin(), 0.6 * (2.0 * phase).cos())
    }
}
