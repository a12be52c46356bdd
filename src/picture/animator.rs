//! Moves the figures of a film from frame to frame, as the window's systems move its entities.

use rustc_hash::FxHashMap;

use super::art::Art;
use super::composition::Picture;
use super::easing::{self, Chase, Sway};
use super::figure::{Figure, Life};
use super::flight::confetti;

#[derive(PartialEq, Eq, Hash)]
enum Chaser {
    Keyed(u32),
    Hero,
    Cued(Art, u32),
}

/// What a film remembers of its last frame.
#[derive(Default)]
pub struct Animator {
    chases: FxHashMap<Chaser, Chase>,
    air: Sway,
    since_celebration: Option<f32>,
}

impl Animator {
    pub fn celebrate(&mut self) {
        self.since_celebration = Some(0.0);
    }

    /// Moves the picture's figures to where they have got, `seconds` after the last call.
    pub fn animate(&mut self, picture: &mut Picture, seconds: f32) {
        let before: FxHashMap<Chaser, Chase> = std::mem::take(&mut self.chases);
        let mut hero: Option<Figure> = None;
        self.air.advance(seconds);
        for figure in &mut picture.figures {
            let chaser: Chaser = match figure.life {
                Life::Still => continue,
                Life::Drifts => {
                    figure.at += self.air.offset_at(figure.at);
                    continue;
                }
                Life::Eases(key) => Chaser::Keyed(key),
                Life::Hero => Chaser::Hero,
                Life::Cued(cue) => Chaser::Cued(figure.art, cue.key),
            };
            let mut chase: Chase = before.get(&chaser).copied().unwrap_or(Chase::new(figure));
            *figure = chase.advance(figure, picture.wrap, seconds);
            if chaser == Chaser::Hero {
                easing::hop(figure, chase.lag);
                hero = Some(*figure);
                if chase.is_moving {
                    self.air.stir();
                }
            }
            self.chases.insert(chaser, chase);
        }
        self.since_celebration = self.since_celebration.map(|age| age + seconds);
        let Some(hero) = hero else { return };
        if let Some(width) = picture.wrap {
            picture.figures.push(hero.across_the_edge(width));
        }
        if let Some(age) = self.since_celebration {
            for flight in confetti(picture.window) {
                if !flight.is_over(age) {
                    picture.figures.push(flight.figure(hero.at, age));
                }
            }
        }
    }
}
