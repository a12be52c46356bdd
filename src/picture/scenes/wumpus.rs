//! A dark cave, lit by a lantern.

use super::*;
use crate::picture::palette::{DANGER, PLAYER, QUIET, SUCCESS, WHITE};
use crate::picture::{Colour, Layer, Life};
use crate::worlds::wumpus::{Action, Flags, Knowledge, Odds, Percept, Rules, Squares};
use crate::worlds::{Ending, Wumpus};

const SLAIN: Colour = Colour::hex(0x8a8a99);
const SIGNS: [(Percept, Art, Vec2); 3] = [
    (Percept::Breeze, Art::Breeze, vec2(-0.29, -0.27)),
    (Percept::Stench, Art::Stench, vec2(0.3, -0.27)),
    (Percept::Glitter, Art::Glitter, vec2(0.3, 0.28)),
];

impl Drawable for Wumpus {
    const EXPLORED_OPACITY: f32 = 0.14;
    const DOTS_A_SQUARE: f32 = 7.0;
    const MOST_SCALE: f32 = 200.0;

    grid_geometry!();

    fn draw(&self, view: &View<Self>, picture: &mut Picture) {
        let state = view.attempt.map(Attempt::state);
        let (knowledge, ending) = (
            state.map(|state| &state.knowledge),
            state.and_then(|state| state.ending),
        );
        let is_lit =
            |cell| knowledge.is_none_or(|known| ending.is_some() || known.visited.contains(cell));
        for cell in self.grid.cells() {
            let (at, tile, lit) = (
                centre_of(cell),
                self.grid[cell],
                WHITE.faded(f32::from(is_lit(cell))),
            );
            let key = 4 * self.grid.place(cell);
            let life = |index| {
                if state.is_some() {
                    Life::Eases(key + index)
                } else {
                    Life::Still
                }
            };
            let is_alive = knowledge.is_none_or(|known| known.is_wumpus_alive);
            let has_gold = tile.gold && knowledge.is_none_or(|known| !known.has_gold);
            let beast = if is_alive {
                lit
            } else {
                SLAIN.faded(f32::from(is_lit(cell)))
            };
            picture.add(Layer::Ground, Art::Rock, at);
            picture
                .add(Layer::Ground, Art::CaveFloor, at)
                .tinted(lit)
                .living(life(0));
            let things = [
                (tile.pit, Art::Pit, 0.8, lit),
                (tile.wumpus, Art::Wumpus, 0.72, beast),
                (has_gold, Art::Gold, 0.56, lit),
            ];
            for (index, (_, art, size, tint)) in (1..).zip(things).filter(|(_, thing)| thing.0) {
                let offset = if art == Art::Gold {
                    vec2(-0.14, 0.18)
                } else {
                    Vec2::ZERO
                };
                picture
                    .add(Layer::Things, art, at + offset)
                    .sized(size)
                    .tinted(tint)
                    .living(life(index));
            }
            let felt = self.percepts_at(cell, false);
            for (_, art, offset) in SIGNS
                .into_iter()
                .filter(|sign| state.is_none() && felt.has(sign.0))
            {
                picture.add(Layer::Things, art, at + offset).sized(0.3);
            }
        }
        let Some((attempt, knowledge)) = view.attempt.zip(knowledge) else {
            return Knowledge::new(self.rules, self.grid.height()).draw_explorer(
                picture,
                WHITE,
                Life::Still,
            );
        };
        knowledge.draw_signs(picture);
        if ending.is_none() && view.is_revealed {
            knowledge.draw_flags(picture);
        }
        knowledge.draw_explorer(
            picture,
            if ending == Some(Ending::Died) {
                DANGER.faded(0.55)
            } else {
                WHITE
            },
            Life::Hero,
        );
        let had_arrow = attempt
            .state_at(attempt.cursor().saturating_sub(1))
            .knowledge
            .has_arrow;
        if had_arrow
            && attempt
                .made()
                .last()
                .is_some_and(|last| last.action == Action::Shoot)
        {
            let (from, heading) = (
                centre_of(knowledge.pose.at),
                Vec2::from(knowledge.pose.facing),
            );
            let to = from + heading * (knowledge.flight.len() as f32 + 0.3);
            picture
                .add(Layer::Top, Art::Arrow, to)
                .sized(0.55)
                .turned(heading.to_angle())
                .living(Life::Flies(from));
        }
    }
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
        let size = (0.03 * self.side as f32).clamp(0.12, 0.3);
        for line in 0..self.side {
            let along = line as f32 + 0.5;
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
            let at = centre_of(cell);
            picture
                .add(Layer::Marks, Art::Tile, at)
                .tinted(DANGER.faded(0.25 * odds.death[cell].powi(2) as f32));
            let lines = [
                (Art::Pit, &odds.pit, true),
                (Art::Wumpus, &odds.wumpus, self.is_wumpus_alive),
                (Art::Gold, &odds.gold, !self.has_gold),
            ];
            for (row, (art, chances, _)) in (-1i8..).zip(lines).filter(|(_, line)| line.2) {
                let (at, opacity) = (
                    at + vec2(0.0, 0.27 * f32::from(row)),
                    if chances[cell] < 1e-9 { 0.3 } else { 1.0 },
                );
                picture
                    .add(Layer::Things, art, at - vec2(0.23, 0.0))
                    .sized(0.24)
                    .tinted(WHITE.faded(opacity));
                let text = format!(
                    "{}{:.0}%",
                    if odds.is_estimate { "~" } else { "" },
                    100.0 * chances[cell]
                );
                picture.label(text, at + vec2(0.14, 0.0), 0.18, WHITE.faded(opacity));
            }
        }
    }

    fn draw_signs(&self, picture: &mut Picture) {
        let glitters = if self.has_gold {
            Squares::default()
        } else {
            self.glitters
        };
        for (squares, (_, art, offset)) in [self.breezes, self.stenches, glitters]
            .into_iter()
            .zip(SIGNS)
        {
            squares.iter().for_each(|cell| {
                _ = picture
                    .add(Layer::Top, art, centre_of(cell) + offset)
                    .sized(0.32)
                    .living(Life::Drifts)
            });
        }
    }

    /// A doubt is drawn only where some percept speaks for it; the rest of the cave is unknown.
    fn draw_flags(&self, picture: &mut Picture) {
        let (flags, none) = (Flags::of(self).unwrap_or_default(), Squares::default());
        let sure = |places: Squares| if places.len() == 1 { places } else { none };
        let hinted = |places: Squares, signs: Squares| if signs.is_empty() { none } else { places };
        let lairs = if self.is_wumpus_alive {
            flags.maybe_wumpus
        } else {
            none
        };
        let hoards = if self.has_gold {
            none
        } else {
            flags.maybe_gold
        };
        let things = [
            (
                Art::Pit,
                "pit",
                flags.pit,
                flags.maybe_pit & self.breezes.beside(),
            ),
            (
                Art::Wumpus,
                "Wumpus",
                sure(lairs),
                hinted(lairs, self.stenches),
            ),
            (
                Art::Gold,
                "gold",
                sure(hoards),
                if self.rules == Rules::Robot {
                    hinted(hoards, self.glitters)
                } else {
                    none
                },
            ),
        ];
        for cell in (self.cave() - self.visited)
            .iter()
            .filter(|&cell| cell != self.pose.at)
        {
            let is_safe = flags.safe.contains(cell);
            let here: Vec<_> = things
                .iter()
                .filter(|(.., known, maybe)| (*known | *maybe).contains(cell))
                .collect();
            let (at, count) = (centre_of(cell), here.len() as f32);
            for (index, &&(art, _, known, _)) in (0u8..).zip(&here) {
                let offset = vec2((f32::from(index) - (count - 1.0) / 2.0) * 0.29, -0.08);
                let (size, opacity) = if known.contains(cell) {
                    (0.56, 1.0)
                } else {
                    (0.44, 0.6)
                };
                picture
                    .add(Layer::Things, art, at + offset)
                    .sized(size / count.sqrt())
                    .tinted(WHITE.faded(opacity));
            }
            if is_safe && here.is_empty() {
                picture
                    .add(Layer::Things, Art::Check, at - vec2(0.0, 0.08))
                    .sized(0.3)
                    .tinted(SUCCESS);
            }
            let words = here.iter().map(|(_, word, known, _)| {
                format!("{word}{}", if known.contains(cell) { "" } else { "?" })
            });
            let words: Vec<String> = words.chain(is_safe.then(|| "safe".to_owned())).collect();
            let colour = if is_safe {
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
        let (at, facing) = (centre_of(self.pose.at), self.pose.facing);
        let follows = |key| {
            if life == Life::Still {
                life
            } else {
                Life::Eases(key)
            }
        };
        let art = [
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
        let heading = Vec2::from(facing);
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
            .living(life);
        if self.has_gold {
            picture
                .add(Layer::Actors, Art::Gold, at + vec2(0.24, 0.2))
                .sized(0.32)
                .living(follows(2002));
        }
    }
}
