//! What is in a room or over it: its name, things and people, the mist, the flag and the traveller.

use glam::{Vec2, vec2};

use super::dice::Dice;
use super::geometry::{HALF_ROOM, room_centre};
use super::inks::{CREAM, INK, RED_INK, item_colour, mentions};
use super::lettering::Scroll;
use super::sight::Sight;
use crate::picture::art::Art;
use crate::picture::composition::Picture;
use crate::picture::figure::{Layer, Life, PieceKind};
use crate::picture::palette::{Colour, PLAYER, WHITE};
use crate::search::{Glimpse, Place};
use crate::worlds::Mud;
use crate::worlds::mud::{ItemId, Person};

/// Of things, and of people. The console lists them all.
const MOST_SHOWN: u8 = 3;
const MIST: Colour = Colour::hex(0xfaf0da);
const UNVISITED: Colour = Colour::hex(0xe9dcbc);
const HERE: Colour = Colour::hex(0xffc96b);
const GOAL: Colour = Colour::hex(0xaee8b4);
const CLOAKS: [u32; 6] = [0x9a70c0, 0xd9604a, 0x5a8fc8, 0xe9c25a, 0x8a93a3, 0xe08fb0];

pub fn draw_name(sight: &Sight, picture: &mut Picture, room: Place) {
    let paper: Colour = if sight.state.room == room {
        HERE
    } else if sight.mud.quest_room() == Some(room) {
        GOAL
    } else if sight.is_played && !sight.has_visited(room) {
        UNVISITED
    } else {
        CREAM
    };
    let scroll: Scroll = Scroll::of(&sight.mud.room(room).title());
    let half: f32 = scroll.height() / 2.0;
    let down: f32 = (0.3 + half).min(HALF_ROOM.y - half);
    scroll.draw(picture, sight.centre(room) + vec2(0.0, down), paper);
}

/// Every room has a cloud, mostly unseen, so that it can gather and lift.
pub fn draw_mist(sight: &Sight, picture: &mut Picture, room: Place) {
    let at: Vec2 = sight.centre(room);
    let is_misty: bool = !sight.knows(room) && sight.has_heard_of(room);
    picture
        .add(Layer::Things, Art::Cloud, at + vec2(0.0, -0.05))
        .stretched(vec2(1.6, 1.45))
        .mirrored(Dice::of(room).flip())
        .tinted(MIST.faded(f32::from(is_misty)))
        .living(Life::Eases(room))
        .standing_for(PieceKind::Room);
    if is_misty && sight.mud.quest_room() == Some(room) {
        draw_name(sight, picture, room);
    } else if is_misty {
        picture.label("?", at, 0.46, RED_INK);
    }
}

pub fn draw_flag(sight: &Sight, picture: &mut Picture, room: Place) {
    let offset: Vec2 = if sight.knows(room) {
        vec2(0.44, -0.42)
    } else {
        vec2(0.12, -0.25)
    };
    let at: Vec2 = sight.centre(room) + offset;
    // A dark twin gives it the outline that everything else on the map has.
    for (nudge, tint) in [(-0.02, INK), (0.025, INK), (0.0, WHITE)] {
        picture
            .add(Layer::Things, Art::Flag, at + nudge)
            .sized(0.85)
            .tinted(tint);
    }
}

pub fn draw_items(sight: &Sight, picture: &mut Picture, room: Place) {
    let mud: &Mud = sight.mud;
    let items = mud.items_in(&sight.state, room).iter();
    let lying = items.filter(|item| !sight.taken.contains(item));
    for (index, &item) in (0..MOST_SHOWN).zip(lying) {
        let at: Vec2 = sight.centre(room) + vec2(-0.42 - 0.24 * f32::from(index), 0.08);
        picture
            .add(Layer::Things, Art::Glow, at)
            .sized(0.8)
            .tinted(CREAM);
        picture
            .add(Layer::Actors, item_art(mud, item), at)
            .sized(0.44)
            .tinted(item_colour(mud, item));
    }
}

/// What a search carries, in bubbles over the traveller.
pub fn draw_load(mud: &Mud, glimpse: &Glimpse, picture: &mut Picture) {
    for (index, &item) in (0..MOST_SHOWN).zip(glimpse.carried()) {
        let offset: Vec2 = vec2(0.42 + 0.4 * f32::from(index), -0.62);
        let at: Vec2 = room_centre(mud, glimpse.place) + offset;
        for (art, size, tint) in [
            (Art::Dot, 0.52, INK),
            (Art::Dot, 0.46, CREAM),
            (item_art(mud, item), 0.36, item_colour(mud, item)),
        ] {
            picture.add(Layer::Top, art, at).sized(size).tinted(tint);
        }
    }
}

fn item_art(mud: &Mud, item: ItemId) -> Art {
    match mud.graph().keys.binary_search(&item) {
        Ok(_) => Art::Key,
        Err(_) => Art::Sack,
    }
}

pub fn draw_people(sight: &Sight, picture: &mut Picture, room: Place) {
    let people: &[Person] = &sight.mud.room(room).people;
    for (index, person) in (0..MOST_SHOWN).zip(people) {
        let at: Vec2 = sight.centre(room) + vec2(0.45 + 0.24 * f32::from(index), -0.04);
        let cloak: Colour = Colour::hex(Dice::of(&person.name).pick(&CLOAKS));
        for (art, tint) in [(Art::Folk, cloak), (head_of(person), WHITE)] {
            picture.add(Layer::Actors, art, at).sized(0.64).tinted(tint);
        }
        let has_traded: bool = sight.mud.has_traded(&sight.state, room, index.into());
        if person.trade.is_some() && !has_traded {
            draw_offer(picture, at + vec2(0.14, -0.47));
        }
    }
}

/// A beard only for someone who is written of as a man.
fn head_of(person: &Person) -> Art {
    let is_said =
        |words: &[&str]| mentions(&person.name, words) || mentions(&person.description, words);
    if is_said(&["he", "his", "man", "mr"]) && !is_said(&["she", "her"]) {
        Art::FolkBeard
    } else {
        Art::FolkBun
    }
}

/// A bubble with a bundle in it. What is wanted is for the player to find out.
fn draw_offer(picture: &mut Picture, at: Vec2) {
    for (art, offset, size, tint) in [
        (Art::Dot, Vec2::ZERO, 0.4, INK),
        (Art::Dot, Vec2::ZERO, 0.35, CREAM),
        (Art::Sack, vec2(0.0, -0.01), 0.24, PLAYER),
    ] {
        picture
            .add(Layer::Actors, art, at + offset)
            .sized(size)
            .tinted(tint);
    }
}

pub fn draw_traveller(sight: &Sight, picture: &mut Picture) {
    let at: Vec2 = sight.centre(sight.state.room);
    let life: Life = if sight.is_played {
        Life::Hero
    } else {
        Life::Still
    };
    for (margin, colour) in [(0.06, INK), (0.0, PLAYER)] {
        picture
            .add(Layer::Things, Art::Dot, at + vec2(0.0, 0.12))
            .stretched(vec2(0.62, 0.28) + margin)
            .tinted(colour);
    }
    picture
        .add(Layer::Actors, Art::Traveller, at + vec2(0.0, -0.2))
        .sized(0.84)
        .living(life)
        .standing_for(PieceKind::Hero);
}
