//! The state never waits for the picture: figures chase it, however far behind they are.
//!
//! The window's systems and the GIF painter both move their figures with these functions.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec4, vec2};

use super::cue::{Beat, Cue};
use super::figure::{Figure, Life};
use super::palette::Colour;

/// The share of the way still to go falls by e this many times a second.
const RATE: f32 = 17.0;
pub const BUMP_SECONDS: f32 = 0.2;
const SWAY_SECONDS: f32 = 4.0;

/// The share of the way that is still to go after some seconds.
pub fn share_left(rate: f32, seconds: f32) -> f32 {
    (-rate * seconds).exp()
}

/// How far a figure has got toward its place and its tint, and through its script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    at: Vec2,
    tint: Vec4,
    /// Seconds since it appeared.
    age: f32,
    /// From where the figure belongs to where it is.
    pub lag: Vec2,
    pub is_moving: bool,
}

impl Chase {
    /// For a figure that has just appeared.
    pub fn new(figure: &Figure) -> Self {
        Self {
            at: figure.at,
            tint: channels(figure.tint),
            age: 0.0,
            lag: Vec2::ZERO,
            is_moving: false,
        }
    }

    /// Gains on `target`, the short way round a board that wraps, and gives the figure to show.
    pub fn advance(&mut self, target: &Figure, wrap: Option<f32>, seconds: f32) -> Figure {
        let mut lag: Vec2 = self.at - target.at;
        if let Some(width) = wrap {
            lag.x -= width * (lag.x / width).round();
        }
        lag *= share_left(RATE, seconds);
        let tint: Vec4 = channels(target.tint);
        let fade: Vec4 = (self.tint - tint) * share_left(0.4 * RATE, seconds);
        self.is_moving = lag.length() > 0.004 || fade.abs().max_element() > 2.0;
        self.lag = if self.is_moving { lag } else { Vec2::ZERO };
        self.at = target.at + self.lag;
        self.tint = if self.is_moving { tint + fade } else { tint };
        self.age += seconds;
        let mut figure: Figure = Figure {
            at: self.at,
            tint: Colour(self.tint.to_array().map(|channel| channel as u8)),
            ..*target
        };
        if let Life::Cued(cue) = &target.life {
            act(&mut figure, cue, self.age);
            self.is_moving |= !cue.is_over(self.age);
        }
        figure
    }
}

fn channels(colour: Colour) -> Vec4 {
    Vec4::from_array(colour.0.map(f32::from))
}

/// Poses a figure as its script has it, `age` seconds after it appeared.
fn act(figure: &mut Figure, cue: &Cue, age: f32) {
    let beat: Beat = cue.beat(age);
    figure.at += cue.entrance * beat.back - vec2(0.0, beat.lift);
    figure.size *= beat.scale;
    figure.turn += beat.turn;
    figure.tint = figure.tint.faded(beat.opacity);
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
