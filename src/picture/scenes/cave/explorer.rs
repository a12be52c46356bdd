//! The explorer, his lantern and his load.

use glam::{Vec2, vec2};

use super::scripts::SNATCH;
use super::things::LADDER;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::cue::Cue;
use crate::picture::figure::{Figure, Layer, Life, PieceKind};
use crate::picture::palette::{BACKGROUND, Colour, PLAYER};
use crate::picture::scenes::grid::centre_of;
use crate::worlds::grid::Dir;
use crate::worlds::wumpus::Knowledge;

pub const EXPLORER_SIZE: f32 = 0.62;
const LAMPLIGHT: Colour = Colour::hex(0xffa23a);

/// The keys of what eases along with him.
#[derive(Clone, Copy)]
enum Follower {
    Light,
    PointerEdge,
    Pointer,
}

impl Follower {
    fn life(self, his: Life) -> Life {
        match his {
            Life::Still => his,
            _ => Life::Eases(self as u32),
        }
    }
}

/// On his way, with a pointer to show where he faces.
pub fn draw(picture: &mut Picture, knowledge: &Knowledge, life: Life) {
    let at: Vec2 = centre_of(knowledge.pose.at);
    let facing: Dir = knowledge.pose.facing;
    let heading: Vec2 = Vec2::from(facing);
    for (follower, size, tint) in [
        (Follower::PointerEdge, 0.24, BACKGROUND.faded(0.8)),
        (Follower::Pointer, 0.17, PLAYER),
    ] {
        picture
            .add(Layer::Actors, Art::Chevron, at + heading * 0.43)
            .sized(size)
            .turned(heading.to_angle())
            .tinted(tint)
            .living(follower.life(life));
    }
    let art: Art = match facing {
        Dir::Up => Art::ExplorerUp,
        Dir::Down => Art::ExplorerDown,
        Dir::Left | Dir::Right => Art::ExplorerSide,
    };
    add_hero(picture, art, at, life).mirrored(facing == Dir::Left);
    if knowledge.has_gold {
        draw_load(picture, at + vec2(0.22, 0.22), 0.32);
    }
}

/// At the foot of the ladder, with the gold held high.
pub fn draw_winner(picture: &mut Picture, knowledge: &Knowledge) {
    let at: Vec2 = centre_of(knowledge.pose.at) + vec2(0.08, 0.05);
    add_hero(picture, Art::ExplorerCheering, at, Life::Hero);
    draw_load(picture, at - vec2(0.0, 0.4), 0.46);
}

/// On the ladder, with nothing.
pub fn draw_leaver(picture: &mut Picture, knowledge: &Knowledge) {
    let at: Vec2 = centre_of(knowledge.pose.at) + LADDER;
    add_hero(picture, Art::ExplorerUp, at, Life::Hero);
}

fn add_hero(picture: &mut Picture, art: Art, at: Vec2, life: Life) -> &mut Figure {
    picture
        .add(Layer::Marks, Art::Glow, at)
        .sized(3.0)
        .tinted(LAMPLIGHT.faded(0.11))
        .living(Follower::Light.life(life));
    picture
        .add(Layer::Actors, art, at)
        .sized(EXPLORER_SIZE)
        .living(life)
        .standing_for(PieceKind::Hero)
}

fn draw_load(picture: &mut Picture, at: Vec2, size: f32) {
    // No square has this key, so it is not taken for the gold that lay on one.
    let cue: Cue = Cue::new(SNATCH).keyed(u32::MAX).entering(vec2(-0.47, 0.0));
    picture
        .add(Layer::Actors, Art::Gold, at)
        .sized(size)
        .living(Life::Cued(cue));
}
