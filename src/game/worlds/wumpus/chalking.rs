//! Chalking the cave, by key and by mouse. The marks are no part of the timeline, so no undo or
//! restart touches them.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::conduct::{Conduct, KeepLogbook};
use super::hints::DrawHint;
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::library::Results;
use crate::game::scene::{BoardView, Pointed, Side, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{Recorded, Timeline};
use crate::game::ui::root::{Placement, RootUi};
use crate::picture::{Art, Layer, cell_at, centre_of, palette};
use crate::worlds::Wumpus;
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Chalk, Knowledge, Mark};

pub fn plugin(app: &mut App) {
    app.add_message::<Reach>();
    app.add_systems(
        Turn,
        (reach, steer, chalk).chain().in_set(Interceptor::Screen),
    );
    app.add_systems(Settle, open.after(KeepLogbook));
    app.add_systems(Update, draw.in_set(DrawStep::World).before(DrawHint));
    app.add_systems(
        EguiPrimaryContextPass,
        watch_pointer.in_set(Placement::Cards),
    );
}

/// The marks on this cave.
#[derive(Component, Deref)]
#[require(Hand)]
pub struct Chalked(Chalk);

/// What the player is about to chalk, and where.
#[derive(Component)]
pub struct Hand {
    /// `None` rubs out.
    pub mark: Option<Mark>,
    /// While the chalk is in hand, the arrow keys move this and the left button chalks.
    pub cursor: Option<Cell>,
    /// The square under the pointer, unless an arrow key has been pressed since it moved.
    pointed: Option<Cell>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            mark: Some(Mark::MaybePit),
            cursor: None,
            pointed: None,
        }
    }
}

impl Hand {
    /// The square that a key would chalk.
    fn target(&self, known: &Knowledge) -> Cell {
        let ahead: Cell = known.pose.at.step(known.pose.facing);
        let ahead: Option<Cell> = known.cave().contains(ahead).then_some(ahead);
        let chosen: Option<Cell> = self.pointed.or(self.cursor).or(ahead);
        chosen.unwrap_or(known.pose.at)
    }
}

/// What the mouse does to the hand, short of chalking.
#[derive(Message, Clone, Copy)]
pub enum Reach {
    Take(Option<Mark>),
    PutDown,
    Point(Option<Cell>),
}

fn open(
    level: Single<(Entity, Option<&Recorded>), (With<Conduct>, Without<Chalked>)>,
    results: Res<Results>,
    mut commands: Commands,
) {
    let (level, key) = *level;
    let stored: Option<Chalk> = key.map(|key| results.progress(key.0).chalk.clone());
    commands
        .entity(level)
        .insert(Chalked(stored.unwrap_or_default()));
}

fn watch_pointer(
    level: Single<(&Timeline<Wumpus>, &BoardView), With<Hand>>,
    root: Res<RootUi>,
    mut reaches: MessageWriter<Reach>,
) {
    let (timeline, view) = *level;
    let moved_to = |event: &egui::Event| match event {
        egui::Event::PointerMoved(at) => Some(Some(vec2(at.x, at.y))),
        egui::Event::PointerGone => Some(None),
        _ => None,
    };
    let moved = root.input(|input| input.events.iter().rev().find_map(moved_to));
    let (Some(at), Some(lens)) = (moved, view.lens()) else {
        return;
    };
    let is_on_board =
        |at: &Vec2| at.cmpge(lens.viewport.min).all() && at.cmplt(lens.viewport.max).all();
    let cell: Option<Cell> = at
        .filter(is_on_board)
        .map(|at| cell_at(lens.to_squares(at)));
    let known: &Knowledge = &timeline.state().knowledge;
    reaches.write(Reach::Point(cell.filter(|&it| known.cave().contains(it))));
}

fn reach(mut reaches: MessageReader<Reach>, level: Single<(&Timeline<Wumpus>, &mut Hand)>) {
    let (timeline, mut hand) = level.into_inner();
    for reach in reaches.read() {
        match *reach {
            Reach::Take(mark) => {
                hand.mark = mark;
                hand.cursor = Some(hand.target(&timeline.state().knowledge));
            }
            Reach::PutDown => hand.cursor = None,
            Reach::Point(cell) => {
                hand.pointed = cell;
                hand.cursor = hand.cursor.map(|cursor| cell.unwrap_or(cursor));
            }
        }
    }
}

fn steer(mut input: ResMut<CurrentInput>, level: Single<(&Timeline<Wumpus>, &mut Hand)>) {
    let (timeline, mut hand) = level.into_inner();
    let known: &Knowledge = &timeline.state().knowledge;
    if timeline.ending().is_some() {
        hand.cursor = None;
        return;
    }
    let Some(command) = input.command() else {
        return;
    };
    if command.direction().is_some() {
        hand.pointed = None;
    }
    hand.cursor = match (command, hand.cursor) {
        (Command::Confirm, None) => Some(hand.target(known)),
        (Command::Confirm, Some(_)) => None,
        // The button in the top bar still leaves the cave.
        (Command::Back, Some(_)) if input.key().is_some() => None,
        (Command::Move(dir) | Command::Face(dir), Some(cursor)) => {
            let next: Cell = cursor.step(dir);
            Some(if known.cave().contains(next) {
                next
            } else {
                cursor
            })
        }
        _ => return,
    };
    input.consume();
}

type Chalking<'a> = (
    &'a Timeline<Wumpus>,
    &'a mut Chalked,
    &'a mut Hand,
    Option<&'a Recorded>,
);

fn chalk(mut input: ResMut<CurrentInput>, level: Single<Chalking>, mut results: ResMut<Results>) {
    let (timeline, mut chalked, mut hand, key) = level.into_inner();
    let known: &Knowledge = &timeline.state().knowledge;
    let left: Option<Pointed> = input.click(Side::Left).filter(|_| hand.cursor.is_some());
    // A gamepad has no key for each mark, so one button picks the mark and another draws it.
    let is_in_pad_hand: bool = input.is_from_pad() && hand.cursor.is_some();
    if is_in_pad_hand && input.is(Command::Hint) {
        hand.mark = mark_after(hand.mark);
        return input.consume();
    }
    let cell: Cell = match (input.command(), left.or(input.click(Side::Right))) {
        (Some(Command::Chalk(mark)), _) => {
            hand.mark = mark;
            hand.target(known)
        }
        (Some(Command::Grab), _) if is_in_pad_hand => hand.target(known),
        (_, Some(click)) => cell_at(click.at),
        _ => return,
    };
    input.consume();
    if !known.cave().contains(cell) {
        return;
    }
    let before: Chalk = chalked.0.clone();
    match hand.mark {
        Some(mark) => chalked.0.toggle(cell, mark),
        None => chalked.0.rub_out(cell),
    }
    if let Some(key) = key {
        results.change_chalk(key.0, before, chalked.0.clone());
    }
}

/// Rubbing out comes after the last mark.
fn mark_after(mark: Option<Mark>) -> Option<Mark> {
    let index: Option<usize> = Mark::ALL.iter().position(|&it| Some(it) == mark);
    Mark::ALL.get(index.map_or(0, |index| index + 1)).copied()
}

fn draw(level: Single<(&Timeline<Wumpus>, &Chalked, &Hand, &mut Sketch)>) {
    let (timeline, chalked, hand, mut sketch) = level.into_inner();
    chalked.draw(timeline.state(), &mut sketch);
    let strength: f32 = if hand.cursor.is_some() { 0.9 } else { 0.2 };
    let framed: Option<Cell> = hand.cursor.or(hand.pointed);
    if let Some(cell) = framed.filter(|_| timeline.ending().is_none()) {
        sketch
            .add(Layer::Top, Art::ChalkCorners, centre_of(cell))
            .tinted(palette::WHITE.faded(strength));
    }
}
