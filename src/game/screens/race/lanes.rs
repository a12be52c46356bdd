//! A lane is a level of its own. They are handed over one at a time, so that each search is timed
//! with the machine to itself.

use std::sync::Arc;

use bevy::prelude::*;

use super::own_line_up::own_line_up;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::roster::{ProgramAdded, Roster};
use crate::game::route::Origin;
use crate::game::scene::BoardKind;
use crate::game::session::level::{ChosenAgent, Contestant, Controller, Found, Recorded, level};
use crate::game::session::playable::Playable;
use crate::game::session::run::RunAgain;
use crate::game::session::steer::{Order, Steer};
use crate::game::session::unaided::Unaided;
use crate::own::Entrant;
pub use crate::play::LANES;
use crate::play::{Attempt, line_up};
use crate::search::Stop;
use crate::worlds::{Agent, Choice, LevelKey, Outcome, Puzzle};

pub fn plugin(app: &mut App) {
    app.add_message::<ChangeLanes>();
    app.add_systems(
        Turn,
        (pass_on_requests, hand_over_next).in_set(TurnStep::Begin),
    );
}

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        Turn,
        (search_again::<W>, change_lanes::<W>)
            .chain()
            .in_set(TurnStep::Interpret),
    );
}

/// On the race's root: the level that every lane searches.
#[derive(Component)]
pub struct Course<W: Puzzle> {
    pub world: Arc<W>,
    pub key: LevelKey,
    /// Each lane is [`Unaided`].
    pub is_unaided: bool,
}

/// A lane's place, from the left.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[require(Stage)]
pub struct Lane(pub usize);

/// How far a lane has got.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Queued,
    /// It is searching, or waiting for the others to.
    HandedOver,
    Racing,
    /// The race has got to the end of its search.
    Finished,
}

/// What the race's buttons and lists ask for.
#[derive(Message)]
pub enum ChangeLanes {
    Add,
    RemoveLast,
    /// The lane searches again, with this agent.
    Choose(Entity, Entrant),
}

impl<W: Playable> Course<W> {
    pub fn spawn_lane(
        &self,
        commands: &mut Commands,
        root: Entity,
        origin: &Origin,
        index: usize,
        entrant: Entrant,
    ) {
        let start: Attempt<W> = Attempt::new(self.world.clone());
        commands
            .spawn((ChildOf(root), Lane(index), Contestant))
            .insert(level(start, entrant, BoardKind::Watched))
            .insert_if(Unaided, || self.is_unaided)
            .insert_if(Recorded(self.key), || origin.shelved().is_some());
    }
}

/// The agents that the level names, or else the usual ones, and then the player's own.
pub fn first_choices<W: Puzzle>(world: &W, named: &[Choice], chosen: &Entrant) -> Vec<Entrant> {
    let usual = line_up(world, named).into_iter();
    let mut choices: Vec<Entrant> = usual.map(Entrant::from).collect();
    if chosen.choice().agent != Agent::Auto && !choices.contains(chosen) {
        // What the player wrote always gets a lane.
        if chosen.program().is_some() || chosen.script().is_some() {
            choices.truncate(*LANES.end() - 1);
        }
        choices.push(chosen.clone());
    }
    choices.truncate(*LANES.end());
    choices
}

fn hand_over_next(
    mut lanes: Query<(Entity, &Lane, &mut Stage, &Controller)>,
    mut orders: MessageWriter<Steer>,
) {
    let is_one_searching: bool = lanes
        .iter()
        .any(|(.., controller)| *controller == Controller::Searching);
    if is_one_searching {
        return;
    }
    let next = lanes
        .iter_mut()
        .filter(|(_, _, stage, _)| **stage == Stage::Queued)
        .min_by_key(|(_, lane, ..)| **lane);
    if let Some((lane, _, mut stage, _)) = next {
        *stage = Stage::HandedOver;
        orders.write(Steer(lane, Order::HandOver));
    }
}

fn pass_on_requests(
    mut additions: MessageReader<ProgramAdded>,
    mut reruns: MessageReader<RunAgain>,
    lanes: Query<&ChosenAgent, With<Lane>>,
    mut changes: MessageWriter<ChangeLanes>,
) {
    for ProgramAdded { asker, program } in additions.read() {
        if let Ok(ChosenAgent(chosen)) = lanes.get(*asker) {
            let entrant: Entrant = chosen.clone().with_program(program.clone());
            changes.write(ChangeLanes::Choose(*asker, entrant));
        }
    }
    for &RunAgain(lane) in reruns.read() {
        if let Ok(ChosenAgent(chosen)) = lanes.get(lane) {
            changes.write(ChangeLanes::Choose(lane, chosen.clone()));
        }
    }
}

/// Racing again gives another turn to a search that was cancelled, and to a program, which may
/// have changed.
fn search_again<W: Puzzle>(
    input: Res<CurrentInput>,
    lanes: Query<(Entity, &Found<W>), With<Lane>>,
    mut changes: MessageWriter<ChangeLanes>,
) {
    if !input.is(Command::Restart) {
        return;
    }
    for (lane, found) in &lanes {
        let is_cancelled: bool = found.report.status == Outcome::GaveUp(Stop::Cancelled);
        if is_cancelled || found.entrant.program().is_some() {
            changes.write(ChangeLanes::Choose(lane, found.entrant.clone()));
        }
    }
}

fn change_lanes<W: Playable>(
    mut changes: MessageReader<ChangeLanes>,
    race: Single<(Entity, &Course<W>, &Origin)>,
    lanes: Query<(Entity, &Lane, &ChosenAgent)>,
    roster: Roster,
    mut stages: Query<&mut Stage>,
    mut orders: MessageWriter<Steer>,
    mut commands: Commands,
) {
    let (root, course, origin) = *race;
    let count: usize = lanes.iter().count();
    for change in changes.read() {
        match change {
            ChangeLanes::Add if count < *LANES.end() && course.is_unaided => {
                let first = lanes.iter().min_by_key(|(_, lane, _)| **lane);
                let rival: Option<Entrant> = first.and_then(|(.., chosen)| {
                    own_line_up::<W>(chosen, roster.scripts::<W>()).nth(count)
                });
                if let Some(rival) = rival {
                    course.spawn_lane(&mut commands, root, origin, count, rival);
                }
            }
            ChangeLanes::Add if count < *LANES.end() => {
                let is_unused =
                    |agent: &Agent| lanes.iter().all(|(.., it)| it.choice().agent != *agent);
                let agent: Option<Agent> = course.world.agents().into_iter().rfind(is_unused);
                let choice: Choice = Choice::of::<W>(agent.unwrap_or_default());
                course.spawn_lane(&mut commands, root, origin, count, choice.into());
            }
            ChangeLanes::RemoveLast if count > *LANES.start() => {
                if let Some((last, ..)) = lanes.iter().max_by_key(|(_, lane, _)| **lane) {
                    commands.entity(last).despawn();
                }
                // The race starts over, and may be shorter now.
                for mut stage in stages.iter_mut().filter(|stage| **stage != Stage::Queued) {
                    *stage = Stage::HandedOver;
                }
            }
            ChangeLanes::Choose(lane, entrant) => {
                if let Ok(mut stage) = stages.get_mut(*lane) {
                    *stage = Stage::Queued;
                    orders.write(Steer(*lane, Order::Choose(entrant.clone())));
                    orders.write(Steer(*lane, Order::Restart));
                }
            }
            ChangeLanes::Add | ChangeLanes::RemoveLast => {}
        }
    }
}
