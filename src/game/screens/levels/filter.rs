//! What the list is narrowed to. The title is typed from the game's own queue, since an egui field
//! would miss the letters typed before it had the focus.

use bevy::prelude::*;

use crate::game::frame::{Leave, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor, TurnStep};
use crate::game::input::focus::{Focus, FocusRequest};
use crate::game::limits::{Gauge, Limit};
use crate::library::Standing;
use crate::text::{one_line, printable};

pub fn plugin(app: &mut App) {
    app.add_message::<StateFilter>();
    app.add_systems(
        Turn,
        (type_title, obey)
            .chain()
            .in_set(FilterKeys)
            .in_set(Interceptor::Screen),
    );
    app.add_systems(Turn, paste_title.in_set(Interceptor::Field));
    app.add_systems(Turn, choose_state.in_set(TurnStep::Apply));
    app.add_systems(Leave, stop_typing);
}

/// The filter sees a key before the cursor does.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FilterKeys;

/// Which levels are listed.
#[derive(Component, Default)]
pub struct Filter {
    pub title: String,
    pub state: StateFilter,
    pub is_typing: bool,
    /// The length of a text that has just been refused.
    refused: Option<usize>,
}

impl Filter {
    pub fn is_narrowing(&self) -> bool {
        !self.title.is_empty() || self.state != StateFilter::All
    }

    pub fn gauge(&self) -> Gauge {
        Gauge {
            refused: self.refused,
            ..Gauge::of(Limit::SEARCH, &self.title)
        }
    }

    fn insert(&mut self, text: &str) {
        let mut gauge: Gauge = Gauge::of(Limit::SEARCH, &self.title);
        if gauge.admit(text, 0) {
            self.title.push_str(text);
        }
        self.refused = gauge.refused;
    }
}

/// The state that a level must be in or, as a message, the one that was clicked.
#[derive(Message, Clone, Copy, Default, PartialEq, Eq)]
pub enum StateFilter {
    #[default]
    All,
    Unsolved,
    InProgress,
    Solved,
}

impl StateFilter {
    pub const EVERY: [Self; 4] = [Self::All, Self::Unsolved, Self::InProgress, Self::Solved];

    pub fn name(self) -> &'static str {
        match self {
            Self::All => "All",
            Self::Unsolved => "Unsolved",
            Self::InProgress => "In progress",
            Self::Solved => "Solved",
        }
    }

    pub fn admits(self, standing: Standing) -> bool {
        match self {
            Self::All => true,
            Self::Unsolved => standing.is_unsolved(),
            Self::InProgress => standing == Standing::InProgress,
            Self::Solved => standing == Standing::Solved,
        }
    }

    fn next(self) -> Self {
        Self::EVERY[(self as usize + 1) % Self::EVERY.len()]
    }
}

fn paste_title(mut input: ResMut<CurrentInput>, mut filter: Single<&mut Filter>) {
    if let Some(text) = input.pasted().filter(|_| filter.is_typing) {
        filter.insert(&one_line(text));
        input.consume();
    }
}

fn type_title(mut input: ResMut<CurrentInput>, mut filter: Single<&mut Filter>) {
    if !filter.is_typing {
        return;
    }
    let Some(press) = input.key().filter(|press| !press.ctrl) else {
        return;
    };
    if press.name == "Backspace" {
        filter.title.pop();
        filter.refused = None;
        input.consume();
    } else if !press.text.is_empty() {
        filter.insert(&printable(&press.text));
        input.consume();
    } else if press.arrow().is_some() || press.name == "Tab" {
        filter.is_typing = false;
    }
}

fn obey(
    mut input: ResMut<CurrentInput>,
    mut filter: Single<&mut Filter>,
    mut focus: ResMut<Focus>,
    mut request: ResMut<FocusRequest>,
) {
    match input.command() {
        Some(Command::FilterTitles) => {
            filter.is_typing = true;
            // Or a space in the title would press whichever button had the focus.
            *focus = Focus::Nothing;
            *request = FocusRequest::TakeAway;
        }
        Some(Command::FilterStates) => filter.state = filter.state.next(),
        Some(Command::Back) if filter.is_typing || filter.is_narrowing() => {
            **filter = Filter::default();
        }
        _ => return,
    }
    input.consume();
}

fn choose_state(mut clicks: MessageReader<StateFilter>, mut filter: Single<&mut Filter>) {
    if let Some(&state) = clicks.read().last() {
        filter.state = state;
    }
}

fn stop_typing(mut filter: Single<&mut Filter>) {
    filter.is_typing = false;
}
