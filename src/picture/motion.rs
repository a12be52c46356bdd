//! Easing. The state never waits for the picture: figures chase it, however far behind they are.

use std::f32::consts::{PI, TAU};

use rustc_hash::FxHashMap;

use super::{Art, Layer, Life, Picture, Vec2, palette, vec2};

/// The share of the way still to go falls by e this many times a second.
const RATE: f32 = 17.0;
const BUMP_SECONDS: f32 = 0.2;
const DRIFT_SECONDS: f32 = 4.0;
const CONFETTI_SECONDS: f32 = 1.9;
const HERO: u32 = u32::MAX;
const MISSILE: u32 = u32::MAX - 1;

#[derive(Default)]
pub struct Motion {
    /// Where each figure that eases was last drawn, and how opaque.
    shown: FxHashMap<u32, (Vec2, f32)>,
    bump: (Vec2, f32),
    drift_left: f32,
    confetti_left: f32,
    clock: f32,
    is_moving: bool,
}

impl Motion {
    pub fn bump(&mut self, toward: Vec2) {
        self.bump = (toward, BUMP_SECONDS);
    }

    pub fn stir(&mut self) {
        self.drift_left = DRIFT_SECONDS;
    }

    pub fn celebrate(&mut self) {
        self.confetti_left = CONFETTI_SECONDS;
    }

    /// Whether the next frame would differ from the last.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Moves the picture's figures to where they have got, `seconds` after the last call.
    pub fn animate(&mut self, picture: &mut Picture, seconds: f32) {
        for left in [
            &mut self.bump.1,
            &mut self.drift_left,
            &mut self.confetti_left,
        ] {
            *left = (*left - seconds).max(0.0);
        }
        self.clock = (self.clock + seconds.min(1.0)) % (100.0 * TAU);
        self.is_moving = self.bump.1 > 0.0 || self.confetti_left > 0.0;
        let (before, mut hero) = (std::mem::take(&mut self.shown), None);
        for figure in &mut picture.figures {
            let (key, origin, rate) = match figure.life {
                Life::Still => continue,
                Life::Drifts => {
                    let phase = 2.0 * self.clock + 3.0 * figure.at.x + 5.0 * figure.at.y;
                    figure.at += 0.04
                        * self.drift_left.min(1.0)
                        * vec2(phase.sin(), 0.6 * (2.0 * phase).cos());
                    self.is_moving |= self.drift_left > 0.0;
                    continue;
                }
                Life::Eases(key) => (key, figure.at, RATE),
                Life::Hero => (HERO, figure.at, RATE),
                Life::Flies(from) => (MISSILE, from, RATE / 2.5),
            };
            let opacity = f32::from(figure.tint.0[3]);
            let (at, shown_opacity) = before.get(&key).copied().unwrap_or((origin, opacity));
            let (mut lag, mut fade) = (at - figure.at, shown_opacity - opacity);
            if let Some(width) = picture.wrap {
                lag.x -= width * (lag.x / width).round();
            }
            (lag, fade) = (
                lag * (-rate * seconds).exp(),
                fade * (-0.4 * rate * seconds).exp(),
            );
            if lag.length() > 0.004 || fade.abs() > 2.0 {
                figure.at += lag;
                figure.tint.0[3] = (opacity + fade) as u8;
                self.is_moving = true;
            }
            self.shown.insert(key, (figure.at, opacity + fade));
            if figure.life == Life::Hero {
                figure.at.y -= 0.13 * (PI * lag.length().min(1.0)).sin();
                figure.at += self.bump.0 * 0.16 * (PI * self.bump.1 / BUMP_SECONDS).sin();
                if figure.art == Art::NarioStand && lag.length() > 0.08 {
                    figure.art = if lag.y > lag.x.abs() {
                        Art::NarioHop
                    } else {
                        Art::NarioRun
                    };
                }
                hero = Some(*figure);
            }
        }
        let Some(hero) = hero else { return };
        // What slides off one edge slides in at the other.
        for shift in picture.wrap.into_iter().flat_map(|width| [-width, width]) {
            picture.figures.push(super::Figure {
                at: hero.at + vec2(shift, 0.0),
                ..hero
            });
        }
        if self.confetti_left > 0.0 {
            confetti(picture, hero.at, CONFETTI_SECONDS - self.confetti_left);
        }
    }
}

fn confetti(picture: &mut Picture, from: Vec2, age: f32) {
    let colours = [
        palette::PLAYER,
        palette::AGENT,
        palette::SUCCESS,
        palette::DANGER,
        palette::EXPLORED,
    ];
    let reach = picture.window.size().min_element() / 9.0;
    for (index, colour) in (0..70u8).zip(colours.into_iter().cycle()) {
        // The golden angle scatters evenly without a random number.
        let (angle, speed) = (
            f32::from(index) * 2.399_963,
            1.0 + 3.0 * (f32::from(index) / 70.0).sqrt(),
        );
        let flight = Vec2::from_angle(angle) * speed * (1.0 - (-4.0 * age).exp())
            + vec2(0.0, 1.1 * age * age - 0.9 * age);
        let tint = colour.faded(((CONFETTI_SECONDS - age) * 2.0).min(1.0));
        let (art, size) = if index % 3 == 0 {
            (Art::Star, vec2(0.3, 0.3))
        } else {
            (Art::Tile, vec2(0.2, 0.11))
        };
        picture
            .add(Layer::Top, art, from + flight * reach)
            .stretched(size * reach)
            .tinted(tint)
            .turned(angle + 6.0 * age);
    }
}
