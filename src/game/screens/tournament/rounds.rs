//! Playing the caves, beside the frame.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::guest::{self, Failures};
use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::roster::ProgramAdded;
use crate::game::session::run::{ProgramRun, RunAgain, RunParts, Trouble};
use crate::game::tasks::{self, ListWork, Task, TaskKind, Work};
use crate::game::ui::cave_tools::CaveKind;
use crate::game::ui::theme::{AGENT, EXPLORED, PLAYER};
use crate::own::Program;
use crate::worlds::wumpus::{Expedition, Explorer};
use crate::worlds::{Agent, Ending, Wumpus, seeded};

pub const CAVES: usize = 1000;
const BUILT_IN: [(Agent, Color32); 2] = [(Agent::Cautious, EXPLORED), (Agent::Gambler, AGENT)];

pub fn plugin(app: &mut App) {
    app.add_message::<Deal>();
    app.add_plugins(tasks::plugin_for::<Over>);
    app.add_systems(Turn, change_deal.in_set(TurnStep::Apply));
    app.add_systems(Settle, (start, report_trouble).chain().before(ListWork));
}

/// Which caves are played, and by whose program. As a message, it asks for others.
#[derive(Component, Message, Clone)]
pub struct Deal {
    pub caves: CaveKind,
    pub seed: u64,
    pub program: Option<Program>,
}

/// How one agent did in one cave.
#[derive(Clone, Copy)]
pub struct Game {
    pub score: i32,
    pub ending: Option<Ending>,
}

/// An agent, and its games so far.
#[derive(Clone)]
pub struct Player {
    pub agent: Agent,
    pub name: String,
    pub colour: Color32,
    pub games: Vec<Game>,
}

/// How the tournament stands. A program is the last of the players.
#[derive(Clone)]
pub struct Standings {
    pub players: Vec<Player>,
    pub failures: Failures,
}

/// The task adds to the standings as it goes.
#[derive(Component, Clone)]
pub struct Rounds(Arc<Mutex<Standings>>);

impl Rounds {
    fn new(program: Option<&Program>) -> Self {
        let built_in = BUILT_IN.map(|(agent, colour)| (agent, agent.title().to_owned(), colour));
        let guest = program.map(|program| (Agent::Program, program.name(), PLAYER));
        let player = |(agent, name, colour)| Player {
            agent,
            name,
            colour,
            games: Vec::new(),
        };
        Self(Arc::new(Mutex::new(Standings {
            players: built_in.into_iter().chain(guest).map(player).collect(),
            failures: Failures::default(),
        })))
    }

    pub fn standings(&self) -> Standings {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Standings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the task gives when it has played every cave, or was cancelled.
#[derive(Component)]
pub struct Over;

fn change_deal(
    mut changes: MessageReader<Deal>,
    mut additions: MessageReader<ProgramAdded>,
    mut reruns: MessageReader<RunAgain>,
    tournament: Single<(Entity, &mut Deal)>,
) {
    let (root, mut deal) = tournament.into_inner();
    if let Some(latest) = changes.read().last() {
        *deal = latest.clone();
    }
    for added in additions.read().filter(|added| added.asker == root) {
        deal.program = Some(added.program.clone());
    }
    if reruns.read().any(|again| again.0 == root) {
        deal.set_changed();
    }
}

fn start(dealt: Single<(Entity, &Deal), Changed<Deal>>, mut commands: Commands) {
    let (root, deal) = *dealt;
    let mut root: EntityCommands = commands.entity(root);
    root.remove::<(Over, RunParts)>();
    let mut deal: Deal = deal.clone();
    if let Some(program) = &mut deal.program {
        let run: ProgramRun = ProgramRun::of(program, 0);
        *program = run.program.clone();
        root.insert(run);
    }
    let rounds: Rounds = Rounds::new(deal.program.as_ref());
    let shared: Rounds = rounds.clone();
    let task: Task<Over> = Task::unlimited("The tournament", TaskKind::Background, move |work| {
        play(deal, &shared, work);
        Over
    });
    root.insert((rounds, task));
}

fn report_trouble(tournament: Single<(Entity, &Rounds), Without<Trouble>>, mut commands: Commands) {
    let (root, rounds) = *tournament;
    if let Some(first) = rounds.lock().failures.kinds.first() {
        let words: String = format!("in cave {}, {}", first.first_cave, first.cause);
        commands.entity(root).insert(Trouble(words));
    }
}

fn play(mut deal: Deal, rounds: &Rounds, work: &Work) {
    let mut random = seeded(deal.seed);
    let mut explorers: [Explorer; 2] = BUILT_IN.map(|(agent, _)| Explorer::new(agent));
    for number in 1..=CAVES {
        let cave: Wumpus = Wumpus::deal(deal.caves.rules, deal.caves.side, &mut random);
        let mut ends: Vec<Expedition> = explorers
            .iter_mut()
            .map(|it| cave.explored_by(it))
            .collect();
        let guest = deal
            .program
            .as_mut()
            .map(|it| guest::play(it, &cave, &work.budget));
        if work.budget.is_cancelled() {
            return;
        }
        let mut standings: MutexGuard<Standings> = rounds.lock();
        if let Some((end, trouble)) = guest {
            ends.push(end);
            standings.failures.note(number, trouble);
            deal.program.take_if(|_| standings.failures.is_withdrawn());
        }
        for (player, end) in standings.players.iter_mut().zip(ends) {
            player.games.push(Game {
                score: end.score,
                ending: end.ending,
            });
        }
    }
}
