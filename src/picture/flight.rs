//! Particles.

use glam::{Vec2, vec2};

use super::area::Area;
use super::art::Art;
use super::easing::share_left;
use super::figure::{Figure, Layer};
use super::palette::{AGENT, Colour, DANGER, EXPLORED, PLAYER, SUCCESS, WHITE};

const CONFETTI_COLOURS: [Colour; 5] = [PLAYER, AGENT, SUCCESS, DANGER, EXPLORED];
const CONFETTI_COUNT: u8 = 70;
/// It scatters evenly without a random number.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The whole life of one particle, in squares, seconds and radians clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub art: Art,
    pub layer: Layer,
    pub size: Vec2,
    /// The share of its first size that it gains each second.
    pub growth: f32,
    pub tint: Colour,
    /// Where it starts, from the middle of its burst.
    pub offset: Vec2,
    pub velocity: Vec2,
    /// The velocity falls by e this many times a second.
    pub drag: f32,
    /// A further velocity, which drag does not slow.
    pub wind: Vec2,
    /// Downward.
    pub gravity: f32,
    pub turn: f32,
    pub spin: f32,
    /// Before it appears.
    pub delay: f32,
    /// From when it appears until it has faded away.
    pub seconds: f32,
    /// How long the fading takes.
    pub fade_seconds: f32,
}

impl Default for Flight {
    fn default() -> Self {
        Self {
            art: Art::Dot,
            layer: Layer::Top,
            size: Vec2::splat(0.2),
            growth: 0.0,
            tint: WHITE,
            offset: Vec2::ZERO,
            velocity: Vec2::ZERO,
            drag: 0.0,
            wind: Vec2::ZERO,
            gravity: 0.0,
            turn: 0.0,
            spin: 0.0,
            delay: 0.0,
            seconds: 0.5,
            fade_seconds: 0.5,
        }
    }
}

impl Flight {
    pub fn is_over(&self, since_burst: f32) -> bool {
        since_burst >= self.delay + self.seconds
    }

    /// The particle some seconds after a burst at `origin`. Outside its life it is transparent.
    pub fn figure(&self, origin: Vec2, since_burst: f32) -> Figure {
        let age: f32 = (since_burst - self.delay).max(0.0);
        let coasting: f32 = if self.drag > 0.0 {
            (1.0 - share_left(self.drag, age)) / self.drag
        } else {
            age
        };
        let fall: Vec2 = vec2(0.0, self.gravity * age * age / 2.0);
        let at: Vec2 = origin + self.offset + self.velocity * coasting + self.wind * age + fall;
        let opacity: f32 = if since_burst < self.delay || self.is_over(since_burst) {
            0.0
        } else {
            ((self.seconds - age) / self.fade_seconds).min(1.0)
        };
        *Figure::new(self.layer, self.art, at)
            .stretched(self.size * (1.0 + self.growth * age).max(0.0))
            .tinted(self.tint.faded(opacity))
            .turned(self.turn + self.spin * age)
    }
}

/// A burst that fills about the same share of any window.
pub fn confetti(window: Area) -> Vec<Flight> {
    let reach: f32 = window.size().min_element() / 9.0;
    let scrap = |index: u8| {
        let angle: f32 = f32::from(index) * GOLDEN_ANGLE;
        let speed: f32 = 4.0 + 12.0 * (f32::from(index) / f32::from(CONFETTI_COUNT)).sqrt();
        let is_star: bool = index.is_multiple_of(3);
        let size: Vec2 = if is_star {
            vec2(0.3, 0.3)
        } else {
            vec2(0.2, 0.11)
        };
        Flight {
            art: if is_star { Art::Star } else { Art::Tile },
            size: size * reach,
            tint: CONFETTI_COLOURS[usize::from(index) % CONFETTI_COLOURS.len()],
            velocity: Vec2::from_angle(angle) * speed * reach,
            drag: 4.0,
            wind: vec2(0.0, -0.9 * reach),
            gravity: 2.2 * reach,
            turn: angle,
            spin: 6.0,
            seconds: 1.9,
            ..Flight::default()
        }
    };
    (0..CONFETTI_COUNT).map(scrap).collect()
}
