//! A dark cave, lit by a lantern.

use glam::{Vec2, vec2};

use super::grid::{centre_of, grid_geometry};
use super::knowledge::SIGNS;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::drawable::{Drawable, View};
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::palette::{Colour, DANGER, WHITE};
use crate::play::Attempt;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Action, Knowledge};
use crate::worlds::{Ending, Wumpus};

const SLAIN: Colour = Colour::hex(0x8a8a99);

impl Drawable for Wumpus {
    const EXPLORED_OPACITY: f32 = 0.14;
    const DOTS_A_SQUARE: f32 = 7.0;
    const MOST_SCALE: f32 = 200.0;

    grid_geometry!();

    fn draw_ground(&self, picture: &mut Picture) {
        for cell in self.grid.cells() {
            picture.add(Layer::Ground, Art::Rock, centre_of(cell));
        }
    }

    fn draw_pieces(&self, view: &View<Self>, picture: &mut Picture) {
        for cell in self.grid.cells() {
            self.draw_square(view, picture, cell);
        }
        let Some(attempt) = view.attempt else {
            let knowledge: Knowledge = Knowledge::new(self.rules, self.grid.height());
            knowledge.draw_explorer(picture, WHITE, Life::Still);
            return;
        };
        let knowledge: &Knowledge = &attempt.state().knowledge;
        let ending: Option<Ending> = attempt.state().ending;
        knowledge.draw_signs(picture);
        if ending.is_none() && view.is_revealed {
            knowledge.draw_flags(picture);
        }
        let tint: Colour = if ending == Some(Ending::Died) {
            DANGER.faded(0.55)
        } else {
            WHITE
        };
        knowledge.draw_explorer(picture, tint, Life::Hero);
        draw_shot(picture, attempt);
    }
}

impl Wumpus {
    /// A square in the dark is drawn transparent, so that it can fade in.
    fn draw_square(&self, view: &View<Self>, picture: &mut Picture, cell: Cell) {
        let known: Option<&Knowledge> = view.attempt.map(|attempt| &attempt.state().knowledge);
        let is_over: bool = view
            .attempt
            .is_some_and(|attempt| attempt.state().ending.is_some());
        let light: f32 =
            f32::from(is_over || known.is_none_or(|known| known.visited.contains(cell)));
        let is_alive: bool = known.is_none_or(|known| known.is_wumpus_alive);
        let beast: Colour = if is_alive { WHITE } else { SLAIN };
        let at: Vec2 = centre_of(cell);
        let life = |part: u32| view.in_play(Life::Eases(4 * self.grid.place(cell) + part));
        picture
            .add(Layer::Ground, Art::CaveFloor, at)
            .tinted(WHITE.faded(light))
            .living(life(0));
        if self.grid[cell].pit {
            picture
                .add(Layer::Things, Art::Pit, at)
                .sized(0.8)
                .tinted(WHITE.faded(light))
                .living(life(1));
        }
        if self.grid[cell].wumpus {
            picture
                .add(Layer::Things, Art::Wumpus, at)
                .sized(0.72)
                .tinted(beast.faded(light))
                .living(life(2));
        }
        if self.grid[cell].gold && known.is_none_or(|known| !known.has_gold) {
            picture
                .add(Layer::Things, Art::Gold, at + vec2(-0.14, 0.18))
                .sized(0.56)
                .tinted(WHITE.faded(light))
                .living(life(3));
        }
        for (percept, art, offset) in SIGNS {
            if known.is_none() && self.percepts_at(cell, false).has(percept) {
                picture
                    .add(Layer::Things, art, at + offset)
                    .sized(0.3)
                    .standing_for(PieceKind::Percept);
            }
        }
    }
}

/// The arrow, if the last move loosed it.
fn draw_shot(picture: &mut Picture, attempt: &Attempt<Wumpus>) {
    let before: Knowledge = attempt
        .state_at(attempt.cursor().saturating_sub(1))
        .knowledge;
    let last: Option<Action> = attempt.made().last().map(|last| last.action);
    if !before.has_arrow || last != Some(Action::Shoot) {
        return;
    }
    let knowledge: &Knowledge = &attempt.state().knowledge;
    let from: Vec2 = centre_of(knowledge.pose.at);
    let heading: Vec2 = Vec2::from(knowledge.pose.facing);
    let to: Vec2 = from + heading * (knowledge.flight.len() as f32 + 0.3);
    picture
        .add(Layer::Top, Art::Arrow, to)
        .sized(0.55)
        .turned(heading.to_angle())
        .living(Life::Flies(from));
}
