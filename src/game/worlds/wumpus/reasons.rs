//! The odds on each square, and the square that the player has asked about.

use bevy::prelude::*;

use super::aids::Aids;
use super::briefed::Briefed;
use crate::game::frame::{Settle, Turn};
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scene::{Side, Sketch};
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{Controller, Played, Timeline};
use crate::game::session::moves::MakeMoves;
use crate::picture::{Art, Layer, centre_of, palette};
use crate::worlds::grid::Cell;
use crate::worlds::wumpus::{Action, Knowledge, Odds};
use crate::worlds::{Insight, Wumpus};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, ask_or_walk.in_set(TurnStep::Interpret));
    app.add_systems(Settle, (work_out_odds, forget_undone_walk));
    app.add_systems(Update, draw.in_set(DrawStep::World));
}

/// The odds, and the knowledge that they were worked out from.
#[derive(Component)]
pub struct KnownOdds {
    known: Knowledge,
    pub odds: Odds,
}

/// A square that was clicked.
#[derive(Component)]
pub struct Asked {
    pub cell: Cell,
    /// Why it was safe, if the click also walked there.
    pub proof: Option<String>,
}

type Moved = (With<Played>, Changed<Timeline<Wumpus>>);

fn work_out_odds(
    level: Single<(Entity, &Timeline<Wumpus>, Option<&KnownOdds>), Moved>,
    mut commands: Commands,
) {
    let (level, timeline, held) = *level;
    let known: &Knowledge = &timeline.state().knowledge;
    if held.is_none_or(|held| held.known.without_pose() != known.without_pose()) {
        commands.entity(level).insert(KnownOdds {
            known: known.clone(),
            odds: Odds::of(known),
        });
    }
}

/// While proofs are shown, a click asks about a square, and walks there only if it is proved safe.
fn ask_or_walk(
    input: Res<CurrentInput>,
    level: Single<(Entity, &Timeline<Wumpus>, &Aids)>,
    mut moves: MessageWriter<MakeMoves<Wumpus>>,
    mut commands: Commands,
) {
    let (level, timeline, aids) = *level;
    if !aids.shows_any() {
        commands.entity(level).remove::<Asked>();
        return;
    }
    let Some(click) = input.click(Side::Left) else {
        return;
    };
    let Some(place) = click.place(&*timeline.world) else {
        commands.entity(level).remove::<Asked>();
        return;
    };
    let cell: Cell = timeline.world.grid.cell(place);
    let known: &Knowledge = &timeline.state().knowledge;
    let walk: Option<Vec<Action>> = timeline
        .world
        .walk_to(timeline.state(), place)
        .filter(|plan| !plan.is_empty());
    let proof: Option<String> = walk.as_ref().map(|_| known.reason(cell, &Odds::of(known)));
    commands.entity(level).insert(Asked { cell, proof });
    moves.write_batch(walk.map(|plan| MakeMoves::walk(level, plan)));
}

fn forget_undone_walk(
    level: Single<(Entity, &Timeline<Wumpus>, &Controller, &Asked)>,
    mut commands: Commands,
) {
    let (level, timeline, controller, asked) = *level;
    let is_elsewhere: bool = asked.cell != timeline.state().knowledge.pose.at;
    if asked.proof.is_some() && is_elsewhere && !controller.is_walking() {
        commands.entity(level).remove::<Asked>();
    }
}

type Drawn<'a> = (
    &'a Timeline<Wumpus>,
    &'a KnownOdds,
    &'a Aids,
    Option<&'a Asked>,
    Has<Briefed>,
    &'a mut Sketch,
);

fn draw(level: Single<Drawn>) {
    let (timeline, held, aids, asked, is_briefed, mut sketch) = level.into_inner();
    let known: &Knowledge = &timeline.state().knowledge;
    if aids.shows_odds && timeline.ending().is_none() {
        known.draw_odds(&held.odds, &mut sketch);
    }
    // Only the reasons and the agents' captions name squares by number.
    if aids.shows_any() || is_briefed {
        known.draw_rulers(&mut sketch);
    }
    if let Some(Asked { cell, proof: None }) = asked {
        sketch
            .add(Layer::Marks, Art::Frame, centre_of(*cell))
            .sized(1.04)
            .tinted(palette::PLAYER.faded(0.7));
    }
}
