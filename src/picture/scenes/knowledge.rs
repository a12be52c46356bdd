//! What the explorer knows of a cave: his percepts, his doubts and the odds.

use glam::{Vec2, vec2};

use super::cave::sight::{Fog, Sight};
use super::cave::signs::SIGNS;
use super::cave::{explorer, hollow, rock, things};
use super::grid::centre_of;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::{Layer, Life};
use crate::picture::palette::{Colour, DANGER, PLAYER, QUIET, SUCCESS, WHITE};
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Flags, Knowledge, Odds, Rules, Squares, Tile};

/// In a larger cave the squares are too small for words.
const MOST_WORDY_SIDE: i32 = 9;

/// A thing that may be in a square not yet visited.
struct Suspect {
    art: Art,
    word: &'static str,
    known: Squares,
    maybe: Squares,
}

impl Knowledge {
    /// All that can be drawn when there is no cave to know. The explorer is `here`, which may be a
    /// square whose percepts are yet to come.
    pub fn draw(&self, picture: &mut Picture, here: Cell, odds: Option<&Odds>) {
        rock::draw(picture, (self.side, self.side));
        self.draw_explored(picture, here);
        self.draw_rulers(picture);
        match odds {
            Some(odds) => self.draw_odds(odds, picture),
            None => self.draw_flags(picture),
        }
    }

    /// The numbers of the rows and the columns, by which the reasons name squares.
    pub fn draw_rulers(&self, picture: &mut Picture) {
        let size: f32 = (0.03 * self.side as f32).clamp(0.12, 0.3);
        for line in 0..self.side {
            let along: f32 = line as f32 + 0.5;
            picture.label(
                format!("[{line}]"),
                vec2(-0.1 - size / 2.0, along),
                size,
                QUIET,
            );
            picture.label(
                format!("[{line}]"),
                vec2(along, -0.05 - size / 2.0),
                size,
                QUIET,
            );
        }
    }

    pub fn draw_odds(&self, odds: &Odds, picture: &mut Picture) {
        for cell in (self.cave() - self.visited)
            .iter()
            .filter(|&cell| cell != self.pose.at)
        {
            let at: Vec2 = centre_of(cell);
            picture
                .add(Layer::Marks, Art::CaveChamber, at)
                .tinted(DANGER.faded(0.14 * odds.death[cell].powi(2) as f32));
            for (row, art, chances, is_in_doubt) in [
                (-1i8, Art::Pit, &odds.pit, true),
                (0, Art::Wumpus, &odds.wumpus, self.is_wumpus_alive),
                (1, Art::Gold, &odds.gold, !self.has_gold),
            ] {
                if !is_in_doubt {
                    continue;
                }
                let at: Vec2 = at + vec2(0.0, 0.27 * f32::from(row));
                let opacity: f32 = if chances[cell] < 1e-9 { 0.3 } else { 1.0 };
                picture
                    .add(Layer::Things, art, at - vec2(0.23, 0.0))
                    .sized(0.24)
                    .tinted(WHITE.faded(opacity));
                let text: String = format!(
                    "{}{:.0}%",
                    if odds.is_estimate { "~" } else { "" },
                    100.0 * chances[cell]
                );
                picture.label(text, at + vec2(0.14, 0.0), 0.18, WHITE.faded(opacity));
            }
        }
    }

    /// The chambers that he has been in, and what he found and felt there.
    pub(super) fn draw_explored(&self, picture: &mut Picture, here: Cell) {
        let sight: Sight = Sight {
            size: (self.side, self.side),
            fog: Fog::Beyond(self.visited | Squares::of(here)),
            lantern: here,
        };
        hollow::draw(picture, &sight);
        things::draw_way_out(picture, self.start());
        for cell in self.visited.iter() {
            // No percept tells of the body, so it is drawn only once its place is known.
            let tile: Tile = Tile {
                pit: false,
                wumpus: self.wumpus_sites.only() == Some(cell),
                gold: self.gold_sites.only() == Some(cell) && !self.has_gold,
            };
            things::draw(picture, &sight, cell, tile, self.is_wumpus_alive);
        }
        self.draw_signs(picture);
    }

    pub(super) fn draw_signs(&self, picture: &mut Picture) {
        let glitters: Squares = if self.has_gold {
            Squares::default()
        } else {
            self.glitters
        };
        for (sign, squares) in SIGNS.iter().zip([self.breezes, self.stenches, glitters]) {
            for cell in squares.iter() {
                sign.draw(picture, cell, self.side, Life::Drifts);
            }
        }
    }

    /// A doubt is drawn only where some percept speaks for it; the rest of the cave is unknown.
    pub(super) fn draw_flags(&self, picture: &mut Picture) {
        let flags: Flags = Flags::of(self).unwrap_or_default();
        let none: Squares = Squares::default();
        let sure = |places: Squares| if places.len() == 1 { places } else { none };
        let hinted = |places: Squares, signs: Squares| if signs.is_empty() { none } else { places };
        let lairs: Squares = if self.is_wumpus_alive {
            flags.maybe_wumpus
        } else {
            none
        };
        let hoards: Squares = if self.has_gold {
            none
        } else {
            flags.maybe_gold
        };
        let suspects: [Suspect; 3] = [
            Suspect {
                art: Art::Pit,
                word: "pit",
                known: flags.pit,
                maybe: flags.maybe_pit & self.breezes.beside(),
            },
            Suspect {
                art: Art::Wumpus,
                word: "Wumpus",
                known: sure(lairs),
                maybe: hinted(lairs, self.stenches),
            },
            Suspect {
                art: Art::Gold,
                word: "gold",
                known: sure(hoards),
                maybe: if self.rules == Rules::Robot {
                    hinted(hoards, self.glitters)
                } else {
                    none
                },
            },
        ];
        for cell in (self.cave() - self.visited)
            .iter()
            .filter(|&cell| cell != self.pose.at)
        {
            let is_safe: bool = flags.safe.contains(cell);
            let here: Vec<&Suspect> = suspects
                .iter()
                .filter(|suspect| (suspect.known | suspect.maybe).contains(cell))
                .collect();
            let at: Vec2 = centre_of(cell);
            let count: f32 = here.len() as f32;
            let mut words: Vec<String> = Vec::new();
            for (index, suspect) in (0u8..).zip(&here) {
                let offset: Vec2 = vec2((f32::from(index) - (count - 1.0) / 2.0) * 0.29, -0.08);
                let is_known: bool = suspect.known.contains(cell);
                let size: f32 = if is_known { 0.56 } else { 0.44 };
                let opacity: f32 = if is_known { 1.0 } else { 0.6 };
                picture
                    .add(Layer::Things, suspect.art, at + offset)
                    .sized(size / count.sqrt())
                    .tinted(WHITE.faded(opacity));
                words.push(format!(
                    "{}{}",
                    suspect.word,
                    if is_known { "" } else { "?" }
                ));
            }
            if is_safe {
                let (offset, size): (Vec2, f32) = if here.is_empty() {
                    (vec2(0.0, -0.08), 0.3)
                } else {
                    (vec2(-0.3, 0.1), 0.24)
                };
                picture
                    .add(Layer::Things, Art::Check, at + offset)
                    .sized(size)
                    .tinted(SUCCESS);
            }
            words.extend(is_safe.then(|| "safe".to_owned()));
            let colour: Colour = if is_safe {
                SUCCESS
            } else if (flags.pit | sure(lairs)).contains(cell) {
                DANGER
            } else {
                PLAYER
            };
            if self.side <= MOST_WORDY_SIDE {
                picture
                    .label(words.join(" "), at + vec2(0.0, 0.27), 0.13, colour)
                    .width = 0.95;
            } else if here.iter().any(|suspect| !suspect.known.contains(cell)) {
                picture.label("?", at + vec2(0.24, 0.2), 0.4, colour);
            }
        }
    }

    pub fn draw_explorer(&self, picture: &mut Picture) {
        explorer::draw(picture, self, Life::Hero);
    }
}
