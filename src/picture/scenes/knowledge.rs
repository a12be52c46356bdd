//! What the explorer knows of a cave: his percepts, his doubts and the odds.

use glam::{Vec2, vec2};

use super::grid::centre_of;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::palette::{Colour, DANGER, PLAYER, QUIET, SUCCESS, WHITE};
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::{Flags, Knowledge, Odds, Percept, Rules, Squares};

/// Each percept's drawing, and its corner of a square.
pub const SIGNS: [(Percept, Art, Vec2); 3] = [
    (Percept::Breeze, Art::Breeze, vec2(-0.29, -0.27)),
    (Percept::Stench, Art::Stench, vec2(0.3, -0.27)),
    (Percept::Glitter, Art::Glitter, vec2(0.3, 0.28)),
];

/// A thing that may be in a square not yet visited.
struct Suspect {
    art: Art,
    word: &'static str,
    known: Squares,
    maybe: Squares,
}

impl Knowledge {
    /// All that can be drawn when there is no cave to know.
    pub fn draw(&self, picture: &mut Picture, odds: Option<&Odds>) {
        for cell in self.cave().iter() {
            picture.add(
                Layer::Ground,
                if self.visited.contains(cell) {
                    Art::CaveFloor
                } else {
                    Art::Rock
                },
                centre_of(cell),
            );
        }
        self.draw_signs(picture);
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
                .add(Layer::Marks, Art::Tile, at)
                .tinted(DANGER.faded(0.25 * odds.death[cell].powi(2) as f32));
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

    pub(super) fn draw_signs(&self, picture: &mut Picture) {
        let glitters: Squares = if self.has_gold {
            Squares::default()
        } else {
            self.glitters
        };
        for (squares, (_, art, offset)) in [self.breezes, self.stenches, glitters]
            .into_iter()
            .zip(SIGNS)
        {
            for cell in squares.iter() {
                picture
                    .add(Layer::Top, art, centre_of(cell) + offset)
                    .sized(0.32)
                    .living(Life::Drifts)
                    .standing_for(PieceKind::Percept);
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
            if is_safe && here.is_empty() {
                picture
                    .add(Layer::Things, Art::Check, at - vec2(0.0, 0.08))
                    .sized(0.3)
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
            picture
                .label(words.join(" "), at + vec2(0.0, 0.29), 0.13, colour)
                .width = 0.95;
        }
    }

    pub fn draw_explorer(&self, picture: &mut Picture, tint: Colour, life: Life) {
        let at: Vec2 = centre_of(self.pose.at);
        let facing: Dir = self.pose.facing;
        let follows = |key| {
            if life == Life::Still {
                life
            } else {
                Life::Eases(key)
            }
        };
        let art: Art = [
            Art::ExplorerUp,
            Art::ExplorerSide,
            Art::ExplorerDown,
            Art::ExplorerSide,
        ][facing as usize];
        picture
            .add(
                Layer::Things,
                Art::Ladder,
                centre_of(self.start()) + vec2(-0.32, 0.22),
            )
            .sized(0.4);
        picture
            .add(Layer::Things, Art::Glow, at)
            .sized(3.2)
            .tinted(PLAYER.faded(0.3))
            .living(follows(2000));
        let heading: Vec2 = Vec2::from(facing);
        picture
            .add(Layer::Actors, Art::Chevron, at + heading * 0.42)
            .sized(0.18)
            .turned(heading.to_angle())
            .tinted(PLAYER)
            .living(follows(2001));
        picture
            .add(Layer::Actors, art, at)
            .sized(0.68)
            .mirrored(facing == Dir::Left)
            .tinted(tint)
            .living(life)
            .standing_for(PieceKind::Hero);
        if self.has_gold {
            picture
                .add(Layer::Actors, Art::Gold, at + vec2(0.24, 0.2))
                .sized(0.32)
                .living(follows(2002));
        }
    }
}
