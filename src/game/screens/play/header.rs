//! The top of the play screen: the title, the counts, and the level's note.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Button, Ui};

use super::menu::LevelMenu;
use crate::game::input::command::Command;
use crate::game::library::Library;
use crate::game::route::Origin;
use crate::game::session::level::{Par, Played, Timeline};
use crate::game::session::playable::Playable;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::widgets::{button, icon, note, quiet, strong};
use crate::library::{Entry, Pack};
use crate::worlds::Tally;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_bar::<W>.in_set(Placement::TopBar),
            show_note::<W>.in_set(Placement::Note),
        ),
    );
}

fn show_bar<W: Playable>(
    level: Single<(&Timeline<W>, &Origin, &Par, &Played)>,
    library: Res<Library>,
    mut menu: LevelMenu<W>,
    mut root: ResMut<RootUi>,
    mut controls: Controls,
) {
    let (timeline, origin, par, played) = *level;
    let back: &str = origin.shelved().map_or("Editor", |_| "Levels");
    let subtitle: String = subtitle(origin, &library).unwrap_or("Playtest".to_owned());
    let (subtitle, pushes_name): (String, &str) = if W::IS_REVERSED {
        (format!("Reverse play · {subtitle}"), "Pulls")
    } else {
        (subtitle, "Pushes")
    };
    controls.top_bar(
        &mut root,
        back,
        [&played.title, &subtitle],
        |ui, controls| {
            menu.show(ui, controls);
            let edit: Button = button(icon::PENCIL_SIMPLE, "Edit");
            controls.command_button(ui, edit, "Edit this level", Command::Edit);
            let restart: Button = button(icon::ARROW_COUNTER_CLOCKWISE, "Restart");
            controls.command_button(ui, restart, "Restart; undo takes it back", Command::Restart);
            if let Some(par) = par.0.filter(|_| !W::IS_REVERSED) {
                count(ui, "Par", par);
            }
            match timeline.world.tally(timeline.state()) {
                Some(Tally::Pushes(pushes)) => count(ui, pushes_name, pushes),
                Some(Tally::Score(score)) => count(ui, "Score", score),
                None => {}
            }
            count(ui, "Moves", timeline.cursor());
        },
    );
}

/// Where the level is in its pack, and who made it.
fn subtitle(origin: &Origin, library: &Library) -> Option<String> {
    let id: &crate::library::LevelId = origin.shelved()?;
    let pack: &Pack = library.pack(&id.pack)?;
    let entry: &Entry = library.entry(id)?;
    let place: String = match pack.entries.len() {
        1 => entry.world.name().to_owned(),
        count => format!("{} {} of {count}", pack.title, id.index + 1),
    };
    Some(match pack.author_of(entry) {
        "" => place,
        author => format!("{place} · {author}"),
    })
}

fn count(ui: &mut Ui, name: &str, value: impl ToString) {
    ui.add_space(8.0);
    ui.label(strong(value.to_string(), 19.0));
    ui.label(quiet(name));
}

fn show_note<W: Playable>(
    origin: Single<&Origin, (With<Played>, With<Timeline<W>>)>,
    library: Res<Library>,
    mut root: ResMut<RootUi>,
    mut controls: Controls,
) {
    let Some(entry) = origin.entry(&library) else {
        return;
    };
    let text: &str = if W::IS_REVERSED {
        W::RULES
    } else {
        &entry.note
    };
    let text: String = controls.keymap().fill_in(text);
    note(&mut root, &text, |ui| {
        if entry.agents.len() > 1 {
            let words: String = controls.with_key("Race them", Command::Race);
            let tip: &str = "Race this level's agents side by side";
            controls.command_button(ui, button(icon::FLAG_CHECKERED, &words), tip, Command::Race);
        }
    });
}
