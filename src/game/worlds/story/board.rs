//! The story on the board: the packing order on the goals, and the trip of the present chapter.

use bevy::prelude::*;

use super::telling::{Chaptered, story_of};
use crate::game::scene::Sketch;
use crate::game::session::drawing::{DrawStep, Watched};
use crate::picture::palette::{AGENT, BACKGROUND, TEXT};
use crate::picture::{Art, Colour, Drawable, Layer, Picture, overlay};
use crate::play::Attempt;
use crate::search::Place;
use crate::worlds::Sokoban;
use crate::worlds::sokoban::story::{Chapter, Purpose, Story};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DrawStep::World));
}

fn draw(level: Single<(Watched<Sokoban>, &Chaptered, &mut Sketch)>) {
    let (level, chaptered, mut sketch) = level.into_inner();
    let world: &Sokoban = &level.timeline.world;
    let Some(found) = level.found else {
        return;
    };
    let story: Option<&Story> = story_of(found);
    if let Some(story) = story.filter(|_| level.is_replaying()) {
        number(&mut sketch, world, &story.run.order, None);
        for &place in &story.run.parking {
            badge(&mut sketch, world, place, "P", [BACKGROUND, AGENT]);
        }
    } else if let Some(chapters) = &chaptered.chapters
        && let Some(made) = level.timeline.cursor().checked_sub(found.from)
        && level.habits.shows_plan
        && let Some(index) = chapters.at(made)
    {
        let chapter: &Chapter = &chapters.list[index];
        let packed: Option<usize> = match chapter.purpose {
            Purpose::Packs(goal) => Some(goal),
            _ => None,
        };
        number(&mut sketch, world, &chapters.goals, packed);
        let left: usize = chapter.moves.end - made;
        trip(&mut sketch, level.timeline, chapter, left);
    }
}

fn number(picture: &mut Picture, world: &Sokoban, goals: &[Place], lit: Option<usize>) {
    for (number, &place) in (1..).zip(goals) {
        let colours: [Colour; 2] = if lit == Some(number) {
            [AGENT, BACKGROUND]
        } else {
            [BACKGROUND.faded(0.85), TEXT]
        };
        badge(picture, world, place, &number.to_string(), colours);
    }
}

fn badge(picture: &mut Picture, world: &Sokoban, place: Place, text: &str, colours: [Colour; 2]) {
    let [ground, ink] = colours;
    let at: Vec2 = world.centre(place) - 0.24;
    if picture.window.contains(at) {
        picture
            .add(Layer::Top, Art::Dot, at)
            .sized(0.52)
            .tinted(ground);
        picture.label(text, at, 0.3, ink);
    }
}

/// The way that the box has yet to go, with `left` moves of its chapter to come.
fn trip(picture: &mut Picture, attempt: &Attempt<Sokoban>, chapter: &Chapter, left: usize) {
    let world: &Sokoban = &attempt.world;
    let pushes: usize = attempt
        .ahead()
        .iter()
        .take(left)
        .filter(|it| it.is_push)
        .count();
    let route: &[Place] = &chapter.route[chapter.route.len().saturating_sub(pushes + 1)..];
    let points: Vec<Vec2> = route.iter().map(|&place| world.centre(place)).collect();
    for (width, colour) in [(0.2, BACKGROUND), (0.12, AGENT)] {
        for pair in points.windows(2) {
            picture.line(Layer::Marks, pair[0], pair[1], width, colour);
            picture
                .add(Layer::Marks, Art::Dot, pair[1])
                .sized(width)
                .tinted(colour);
        }
    }
    if let [.., before, end] = points[..] {
        picture.arrowhead(Layer::Plan, end, 0.45, (end - before).to_angle(), AGENT);
        overlay::mark(picture, world, route[0], false, AGENT).layer = Layer::Top;
    }
}
