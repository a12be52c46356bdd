//! Which script is being written, and the changes that the page asks for.

use bevy::prelude::*;

use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::scripts::Scripts;
use crate::game::session::level::{ChosenAgent, Played, Timeline};
use crate::library::scripts::{NameError, ScriptShelf};
use crate::own::Script;
use crate::own::trial::example;
use crate::worlds::{Choice, Heuristic, Puzzle, WorldKind};

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>();
    app.add_message::<Ask>();
    app.add_systems(Turn, make_way.in_set(TurnStep::Interpret));
}

pub fn world_plugin<W: Puzzle>(app: &mut App) {
    // Settle also runs as a screen is left and as the game ends, so the last key is kept.
    app.add_systems(Settle, answer::<W>.in_set(AnswerPage));
}

/// The step of [`Settle`] that carries out what the page asked for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnswerPage;

pub fn takes_scripts<W: Puzzle>() -> bool {
    !W::HEURISTICS.is_empty() && !W::IS_REVERSED
}

/// The page's state. It outlasts a level, so that a script can be tried on one after another.
#[derive(Resource, Default)]
pub struct Desk {
    open_in: Option<WorldKind>,
    name: String,
    /// Counts the scripts that have been opened, so that each has its own cursor and undo.
    pub sitting: u64,
    pub question: Option<Question>,
}

impl Desk {
    /// The script that is being written, if the page is open in this world.
    pub fn script<'a, W: Puzzle>(&self, scripts: &'a Scripts) -> Option<&'a Script> {
        let is_open: bool = takes_scripts::<W>() && self.open_in == Some(W::KIND);
        scripts.shelf(W::KIND).find(&self.name).filter(|_| is_open)
    }

    fn take_up(&mut self, script: &Script) {
        script.name().clone_into(&mut self.name);
        self.sitting += 1;
        self.question = None;
    }

    /// Takes up the script that was open last, or else another, or else the example.
    fn resume(&mut self, shelf: &mut ScriptShelf, world: WorldKind) {
        let held: Option<&Script> = shelf.find(&self.name).or(shelf.scripts().first());
        let script: Option<Script> = held.cloned();
        self.take_up(&script.unwrap_or_else(|| shelf.copy_in(&example(world))));
    }
}

/// What the page is waiting to be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The text in the field, and why it was refused if it was.
    Name(String, Option<NameError>),
    Delete,
}

/// What the page asks for.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Ask {
    Open,
    Close,
    TakeUp(Script),
    Edit(String),
    New,
    Duplicate,
    Rename(String),
    Delete,
    Pose(Option<Question>),
}

fn answer<W: Puzzle>(
    mut asks: MessageReader<Ask>,
    mut level: Query<&mut ChosenAgent, (With<Played>, With<Timeline<W>>)>,
    mut desk: ResMut<Desk>,
    mut scripts: ResMut<Scripts>,
) {
    // What another world's page asked for must not wait for this world's next level.
    let Ok(mut chosen) = level.single_mut() else {
        asks.clear();
        return;
    };
    if let Some(script) = desk.script::<W>(&scripts)
        && script.name() != desk.name
    {
        script.name().clone_into(&mut desk.name);
    }
    for ask in asks.read() {
        let shelf: &mut ScriptShelf = scripts.shelf_mut(W::KIND);
        match ask {
            Ask::Open => {
                shelf.refresh();
                desk.open_in = Some(W::KIND);
                match chosen.script() {
                    Some(script) if shelf.find(script.name()).is_some() => desk.take_up(script),
                    _ => desk.resume(shelf, W::KIND),
                }
            }
            Ask::Close => desk.open_in = None,
            Ask::TakeUp(script) => desk.take_up(script),
            Ask::Edit(source) => shelf.edit(&desk.name, source),
            Ask::New => desk.take_up(&shelf.add(&example(W::KIND))),
            Ask::Duplicate => {
                if let Some(script) = shelf.find(&desk.name).cloned() {
                    desk.take_up(&shelf.add(&script));
                }
            }
            Ask::Rename(typed) => {
                let refusal: Option<NameError> = shelf.rename(&desk.name, typed).err();
                desk.question = refusal.map(|why| Question::Name(typed.clone(), Some(why)));
            }
            Ask::Delete => {
                shelf.delete(&desk.name);
                if chosen
                    .script()
                    .is_some_and(|it| shelf.find(it.name()).is_none())
                {
                    let mut choice: Choice = chosen.choice();
                    choice.heuristic = W::HEURISTICS.first().copied().unwrap_or(Heuristic::Zero);
                    chosen.0 = chosen.0.clone().with_choice(choice);
                }
                desk.resume(shelf, W::KIND);
            }
            Ask::Pose(question) => desk.question.clone_from(question),
        }
    }
}

/// Another tab is asked for by its key.
fn make_way(input: Res<CurrentInput>, mut asks: MessageWriter<Ask>) {
    if input.is(Command::ShowWork) {
        asks.write(Ask::Close);
    }
}
