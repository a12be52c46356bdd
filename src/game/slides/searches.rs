//! The last search of a level, or all those of a race, as a GIF or a table.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::files::dialog::AskForPath;
use crate::game::files::document::Document;
use crate::game::frame::Turn;
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, TurnStep};
use crate::game::input::keymap::Keys;
use crate::game::library::{Library, Preferences};
use crate::game::notices::Notice;
use crate::game::route::Origin;
use crate::game::session::level::{Contestant, Found, Played, Timeline};
use crate::game::session::playable::Playable;
use crate::library::expansions;
use crate::picture::slides::Searches;
use crate::play::Finding;
use crate::text::sentence;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        Turn,
        (save_search::<W>, save_race::<W>).in_set(TurnStep::Interpret),
    );
}

/// Where the answer to a command goes.
#[derive(bevy::ecs::system::SystemParam)]
struct Answers<'w> {
    dialogs: MessageWriter<'w, AskForPath>,
    notices: MessageWriter<'w, Notice>,
}

impl Answers<'_> {
    fn refuse(&mut self, why: &str) {
        self.notices.write(Notice::refusal(why));
    }

    fn offer<W: Playable>(&mut self, command: Command, title: &str, searches: Searches<W>) {
        let document: Document = if command != Command::SaveTable {
            Document::search_film(title, searches)
        } else if W::IS_OPEN {
            for caveat in searches
                .findings
                .iter()
                .filter_map(|it| expansions::caveat(it))
            {
                self.notices.write(Notice::warning(sentence(&caveat)));
            }
            Document::table(title, searches.world, searches.findings)
        } else {
            return self.refuse(&format!("There is no table: {}.", expansions::HIDDEN));
        };
        self.dialogs.write(AskForPath::Save(document));
    }
}

fn save_search<W: Playable>(
    input: Res<CurrentInput>,
    level: Single<(&Timeline<W>, &Played, Option<&Found<W>>)>,
    keys: Keys,
    mut answers: Answers,
) {
    let Some(command @ (Command::FilmSearch | Command::SaveTable)) = input.command() else {
        return;
    };
    let (timeline, played, found) = *level;
    if !W::IS_OPEN {
        return answers.refuse("An explorer's searches would give its cave away. Save its moves.");
    }
    let Some(found) = found else {
        let key: String = keys.keymap().label(Command::HandOver);
        return answers.refuse(&format!(
            "There is no search to save yet. Hand the level over first ({key})."
        ));
    };
    let searches: Searches<W> = Searches {
        world: timeline.world.clone(),
        opening: timeline.actions().into_iter().take(found.from).collect(),
        findings: vec![found.0.clone()],
        size: keys.preferences.gif_size.unwrap_or_default(),
    };
    let agent: String = match found.entrant.program() {
        Some(program) => program.name(),
        None => found.choice().agent.to_string(),
    };
    let title: String = format!("{} {agent}", played.title);
    answers.offer(command, &title, searches);
}

fn save_race<W: Playable>(
    input: Res<CurrentInput>,
    race: Single<(&Origin, &Children), Without<Played>>,
    lanes: Query<(&Timeline<W>, Option<&Found<W>>), With<Contestant>>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    mut answers: Answers,
) {
    let Some(command @ (Command::Film | Command::FilmSearch | Command::SaveTable)) =
        input.command()
    else {
        return;
    };
    // Lanes are added and removed at the right, so the children are in their order.
    let (origin, children) = *race;
    let Some((timeline, _)) = lanes.iter_many(children).next() else {
        return;
    };
    let findings: Option<Vec<Arc<Finding<W>>>> = lanes
        .iter_many(children)
        .map(|(_, found)| Some(found?.0.clone()))
        .collect();
    let Some(findings) = findings else {
        return answers.refuse("The race can be saved once every agent has searched.");
    };
    let searches: Searches<W> = Searches {
        world: timeline.world.clone(),
        opening: Vec::new(),
        findings,
        size: preferences.gif_size.unwrap_or_default(),
    };
    let title: String = origin.full_title(&library).unwrap_or_default();
    answers.offer(command, format!("{title} race").trim(), searches);
}
