//! The short scenes: the arrow's flight, a fall into a pit, and the Wumpus's lunge.

use glam::{Vec2, vec2};

use super::explorer::EXPLORER_SIZE;
use super::lot::key_of;
use super::scripts::{COWER, FALL, FLASH, GULP, HIT, LUNGE, MISS, TUMBLE};
use super::things::WUMPUS_SIZE;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::cue::{Cue, Script};
use crate::picture::figure::{Layer, Life};
use crate::picture::palette::DANGER;
use crate::picture::scenes::grid::centre_of;
use crate::worlds::wumpus::{Knowledge, Pose};

/// How long a death takes.
pub const DEATH_SECONDS: f32 = 1.1;
/// No square has this key.
const BITE: u32 = u32::MAX;
/// Tells the glow of a scream from any other glow on its square.
const SCREAM: u32 = 1 << 31;

/// The arrow that was loosed from a pose. It flies alike wherever the Wumpus is, and a scream
/// lights its whole way, because where it struck is for the player to work out.
pub fn draw_shot(picture: &mut Picture, knowledge: &Knowledge, from: Pose) {
    let script: Script = if knowledge.is_wumpus_alive { MISS } else { HIT };
    let heading: Vec2 = Vec2::from(from.facing);
    let length: f32 = knowledge.flight.len() as f32;
    let way: Vec2 = heading * (length + 0.42);
    picture
        .add(Layer::Plan, Art::Arrow, centre_of(from.at) + way)
        .sized(0.5)
        .turned(heading.to_angle())
        .living(Life::Cued(Cue::new(script).entering(-way)));
    for cell in knowledge
        .flight
        .iter()
        .filter(|_| !knowledge.is_wumpus_alive)
    {
        let cue: Cue = Cue::new(FLASH).keyed(SCREAM | key_of(cell)).after(0.3);
        picture
            .add(Layer::Things, Art::Glow, centre_of(cell))
            .stretched(1.1 + 1.2 * heading.abs())
            .tinted(DANGER.faded(0.4))
            .living(Life::Cued(cue));
    }
}

pub fn draw_fall(picture: &mut Picture, pose: Pose) {
    draw_victim(picture, pose, FALL);
    draw_helmet(picture, pose, 0.85);
}

pub fn draw_lunge(picture: &mut Picture, pose: Pose) {
    let at: Vec2 = centre_of(pose.at);
    let behind: Vec2 = -Vec2::from(pose.facing);
    picture
        .add(Layer::Things, Art::Glow, at + behind / 2.0)
        .sized(3.0)
        .tinted(DANGER.faded(0.7))
        .living(Life::Cued(Cue::new(FLASH).keyed(BITE).after(0.58)));
    draw_victim(picture, pose, COWER);
    for (art, cue) in [
        (Art::Wumpus, Cue::new(GULP).keyed(BITE).after(DEATH_SECONDS)),
        (Art::WumpusLunging, Cue::new(LUNGE).entering(behind)),
    ] {
        picture
            .add(Layer::Actors, art, at)
            .sized(WUMPUS_SIZE)
            .living(Life::Cued(cue));
    }
    draw_helmet(picture, pose, 0.75);
}

/// He comes from the square behind him.
fn draw_victim(picture: &mut Picture, pose: Pose, script: Script) {
    let cue: Cue = Cue::new(script).entering(-Vec2::from(pose.facing));
    picture
        .add(Layer::Actors, Art::ExplorerStartled, centre_of(pose.at))
        .sized(EXPLORER_SIZE)
        .living(Life::Cued(cue));
}

/// All that is left of him, in the tunnel that he came by.
fn draw_helmet(picture: &mut Picture, pose: Pose, delay: f32) {
    let way: Vec2 = -0.52 * Vec2::from(pose.facing) + vec2(0.0, 0.04);
    let at: Vec2 = centre_of(pose.at) + way;
    picture
        .add(Layer::Marks, Art::Glow, at)
        .sized(2.0)
        .tinted(DANGER.faded(0.25));
    picture
        .add(Layer::Actors, Art::LostHelmet, at)
        .sized(0.4)
        .turned(0.25)
        .living(Life::Cued(Cue::new(TUMBLE).after(delay).entering(-way)));
}
