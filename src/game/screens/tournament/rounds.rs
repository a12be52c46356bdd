//! Playing the caves, beside the frame.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::tasks::{self, ListWork, Task, TaskKind, Work};
use crate::game::ui::cave_tools::CaveKind;
use crate::game::ui::theme::{AGENT, EXPLORED};
use crate::worlds::wumpus::Explorer;
use crate::worlds::{Agent, Ending, Wumpus, seeded};

pub const CAVES: usize = 1000;
pub const PLAYERS: [(Agent, Color32); 2] = [(Agent::Cautious, EXPLORED), (Agent::Gambler, AGENT)];

pub fn plugin(app: &mut App) {
    app.add_message::<Deal>();
    app.add_plugins(tasks::plugin_for::<Over>);
    app.add_systems(Turn, change_deal.in_set(TurnStep::Apply));
    app.add_systems(Settle, start.before(ListWork));
}

/// Which caves are played. As a message, it asks for others.
#[derive(Component, Message, Clone, Copy)]
pub struct Deal {
    pub caves: CaveKind,
    pub seed: u64,
}

/// How one agent did in one cave.
#[derive(Clone, Copy)]
pub struct Game {
    pub score: i32,
    pub ending: Option<Ending>,
}

/// Each cave's games, in the order of [`PLAYERS`]. The task adds to them as it goes.
#[derive(Component, Clone, Default)]
pub struct Rounds(Arc<Mutex<Vec<[Game; 2]>>>);

impl Rounds {
    /// Each player's games so far.
    pub fn by_player(&self) -> [Vec<Game>; 2] {
        let rounds: MutexGuard<Vec<[Game; 2]>> = self.lock();
        std::array::from_fn(|player| rounds.iter().map(|round| round[player]).collect())
    }

    fn lock(&self) -> MutexGuard<'_, Vec<[Game; 2]>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the task gives when it has played every cave, or was cancelled.
#[derive(Component)]
pub struct Over;

fn change_deal(mut changes: MessageReader<Deal>, mut deal: Single<&mut Deal>) {
    if let Some(&latest) = changes.read().last() {
        **deal = latest;
    }
}

fn start(dealt: Single<(Entity, &Deal), Changed<Deal>>, mut commands: Commands) {
    let (root, &deal) = *dealt;
    let rounds: Rounds = Rounds::default();
    let shared: Rounds = rounds.clone();
    let task: Task<Over> = Task::unlimited("The tournament", TaskKind::Background, move |work| {
        play(deal, &shared, work);
        Over
    });
    commands
        .entity(root)
        .remove::<Over>()
        .insert((rounds, task));
}

fn play(deal: Deal, rounds: &Rounds, work: &Work) {
    let mut random = seeded(deal.seed);
    let mut explorers: [Explorer; 2] = PLAYERS.map(|(agent, _)| Explorer::new(agent));
    for _ in (0..CAVES).take_while(|_| !work.budget.is_cancelled()) {
        let cave: Wumpus = Wumpus::deal(deal.caves.rules, deal.caves.side, &mut random);
        let round: [Game; 2] = explorers
            .each_mut()
            .map(|explorer| cave.explored_by(explorer))
            .map(|end| Game {
                score: end.score,
                ending: end.ending,
            });
        rounds.lock().push(round);
    }
}
