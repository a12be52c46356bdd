//! Starting and stopping the search for edits.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::critique::{Suggestion, suggest};
use crate::game::editor::draft::{EditStep, Editing};
use crate::game::editor::editable::Editable;
use crate::game::editor::feed::{self, Feed, Streamed};
use crate::game::editor::judge::Judgement;
use crate::game::editor::tabs::{OpenTab, Tab};
use crate::game::frame::{FrameStep, Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::scene::ShownLevel;
use crate::game::tasks::{Task, TaskKind};
use crate::game::ui::thumbnail;
use crate::library::dress_level;
use crate::picture::Quad;
use crate::search::{Budget, Place};
use crate::worlds::Level;

pub const THUMBNAIL: egui::Vec2 = egui::vec2(92.0, 68.0);
const SECONDS: u64 = 20;

pub fn plugin(app: &mut App) {
    app.add_plugins(feed::plugin_for::<Offers>);
    app.add_systems(
        Turn,
        (
            stop_on_back.in_set(Interceptor::SlowWork),
            start_or_stop.in_set(TurnStep::Interpret),
        ),
    );
}

pub fn world_plugin<W: Editable>(app: &mut App) {
    app.add_systems(Settle, forget::<W>.in_set(EditStep::ResetJudgement));
    app.add_systems(Update, start::<W>.in_set(FrameStep::StartSearches));
}

/// A [`Suggestion`] of any world, with its picture.
pub struct Offer {
    pub level: Level,
    pub words: String,
    pub gain: String,
    pub places: Vec<Place>,
    pub par: u32,
    pub is_proved: bool,
    pub thumbnail: Vec<Quad>,
}

impl Offer {
    /// `index` is the level's place in its pack, which decides how it looks.
    fn of<W: Editable>(suggestion: &Suggestion<W>, index: usize) -> Self {
        let mut level: Level = suggestion.level.clone().into();
        dress_level(&mut level, index as u64);
        Self {
            thumbnail: thumbnail::of_edit(&level, THUMBNAIL, &suggestion.places),
            level,
            words: suggestion.words.clone(),
            gain: suggestion.gain.clone(),
            places: suggestion.places.clone(),
            par: suggestion.par,
            is_proved: suggestion.is_proved,
        }
    }

    fn is<W: Editable>(&self, suggestion: &Suggestion<W>) -> bool {
        (self.par, self.is_proved) == (suggestion.par, suggestion.is_proved)
            && self.gain == suggestion.gain
            && W::of_level(&self.level).is_some_and(|level| **level == suggestion.level)
    }
}

/// On the editor's board: the best edits found so far for this version of the level.
#[derive(Component, Clone, Default)]
pub struct Offers {
    pub best: Vec<Arc<Offer>>,
    pub tried: usize,
    pub total: usize,
}

impl Offers {
    /// An offer that stays among the best stays the same `Arc`, and is not drawn again.
    fn update<W: Editable>(&mut self, suggestions: &[Suggestion<W>], index: usize) {
        let offer = |suggestion: &Suggestion<W>| {
            let known = self.best.iter().find(|offer| offer.is(suggestion));
            known
                .cloned()
                .unwrap_or_else(|| Arc::new(Offer::of(suggestion, index)))
        };
        self.best = suggestions.iter().map(offer).collect();
    }
}

/// On the editor's board: a search is to start, once this frame's edits are made.
#[derive(Component)]
pub struct Wanted;

fn start_or_stop(
    input: Res<CurrentInput>,
    board: Single<(Entity, Option<&Task<Offers>>), With<Judgement>>,
    mut openings: MessageWriter<OpenTab>,
    mut commands: Commands,
) {
    if !input.is(Command::Suggest) {
        return;
    }
    openings.write(OpenTab(Tab::Suggest));
    match *board {
        (_, Some(task)) => task.work.cancel(),
        (board, None) => {
            commands.entity(board).insert(Wanted);
        }
    }
}

fn stop_on_back(mut input: ResMut<CurrentInput>, task: Single<&Task<Offers>>) {
    if input.is(Command::Back) && !task.work.budget.is_cancelled() {
        task.work.cancel();
        input.consume();
    }
}

fn forget<W: Editable>(
    board: Single<Entity, (With<Judgement>, Changed<ShownLevel<W>>)>,
    mut commands: Commands,
) {
    commands.entity(*board).remove::<Streamed<Offers>>();
}

fn start<W: Editable>(
    draft: Single<&Editing>,
    board: Single<(Entity, &ShownLevel<W>, &Judgement), With<Wanted>>,
    mut commands: Commands,
) {
    let (board, level, judgement) = *board;
    commands.entity(board).remove::<Wanted>();
    if !judgement.is_playable() {
        return;
    }
    let world: Arc<W> = level.0.clone();
    let index: usize = draft.index();
    let (feed, post) = Feed::<Offers>::open();
    let task: Task<Offers> = Task::start(
        "Suggest",
        TaskKind::Background,
        Budget::interactive(SECONDS),
        move |work| {
            let mut offers: Offers = Offers::default();
            let tell = |so_far: &[Suggestion<W>], tried: usize, total: usize| {
                offers.update(so_far, index);
                (offers.tried, offers.total) = (tried, total);
                post(offers.clone());
            };
            let best: Vec<Suggestion<W>> = suggest(&*world, &work.budget, tell);
            offers.update(&best, index);
            offers
        },
    );
    commands
        .entity(board)
        .insert((task, feed, Offers::default()));
}
