//! The panel on the right: the verdict, and under it the tab that is open.

use std::fmt::Debug;
use std::hash::Hash;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::agents;
use super::draft::{Caption, EditDraft, Editing};
use super::generator::{Generated, Generator, GeneratorOrder};
use super::intent::check::Rehearsed;
use super::intent::notice::Intent;
use super::judge::{Judgement, ShowsSolution};
use super::review::panel::ReviewTab;
use super::suggestions::panel::SuggestTab;
use super::tabs::{self, OpenTab, Tab};
use super::text_field::text_field;
use super::verdict;
use crate::game::tasks::Task;
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::DANGER;
use crate::game::ui::widgets::{banner, icon, panel_frame, quiet, strong, switch};
use crate::library::Draft;

const WIDTH: f32 = 304.0;
const MARGIN: i8 = 14;
const VERDICT_HEIGHT: f32 = 190.0;
const UNAIDED: &str = "Players get only their own programs and heuristics. It is a courtesy, not \
    a lock: the editor and its playtest keep the solver.";

/// A caption, the hint in its empty field, and its rows.
type Field = (Caption, &'static str, usize);

const LEVEL_FIELDS: &[Field] = &[
    (Caption::LevelTitle, "Title", 1),
    (Caption::LevelNote, "A note for the player", 2),
];

const PACK_FIELDS: &[Field] = &[
    (Caption::PackTitle, "The pack's title", 1),
    (Caption::PackAuthor, "Author", 1),
    (Caption::PackNote, "A note on the pack", 2),
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Sides));
}

fn show(
    mut root: ResMut<RootUi>,
    editor: Single<(&Editing, &Tab, &Generator, Has<Task<Generated>>)>,
    boards: Query<(&Judgement, &ShowsSolution, Option<&Rehearsed>)>,
    (mut review, mut suggestions): (ReviewTab, SuggestTab),
    mut edits: MessageWriter<EditDraft>,
    mut orders: MessageWriter<GeneratorOrder>,
    (mut controls, mut openings): (Controls, MessageWriter<OpenTab>),
) {
    let (draft, &tab, generator, is_generating) = *editor;
    let panel: Panel = Panel::right("properties")
        .resizable(false)
        .exact_size(WIDTH)
        .frame(panel_frame().inner_margin(Margin::symmetric(0, 10)));
    panel.show(&mut root, |ui| {
        scrolling(ui, "verdict", VERDICT_HEIGHT, |ui| {
            if let Ok((judgement, shows_solution, rehearsed)) = boards.single() {
                let intent: Intent = Intent {
                    plan: draft.entry().intended.as_deref(),
                    rehearsal: rehearsed.map(|rehearsed| &rehearsed.0),
                    judgement,
                };
                verdict::show(ui, &intent, shows_solution.0, &mut controls, &mut edits);
            } else if let Err(error) = &draft.entry().level {
                banner(ui, icon::WARNING, &error.cause, DANGER);
            }
        });
        let clicked: Option<Tab> = inset(ui, |ui| tabs::show(ui, tab));
        openings.write_batch(clicked.map(OpenTab));
        scrolling(ui, tab, f32::INFINITY, |ui| match tab {
            Tab::Critique => review.show(ui),
            Tab::Suggest => suggestions.show(ui, &mut controls),
            Tab::Level => {
                captions(ui, "This level", LEVEL_FIELDS, draft, &mut edits);
                edits.write_batch(agents::show(ui, draft.entry()).map(EditDraft::SetAgents));
                captions(ui, "Pack", PACK_FIELDS, draft, &mut edits);
                help_switch(ui, draft, &mut edits);
            }
            Tab::Generate => generator.show(ui, draft.entry().world, is_generating, &mut orders),
        });
    });
}

/// Takes its height whatever is in it, so that nothing below it moves.
fn scrolling(ui: &mut Ui, id: impl Hash + Debug, height: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .id_salt(id)
        .auto_shrink(false)
        .max_height(height)
        .show(ui, |ui| inset(ui, contents));
}

fn inset<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame: Frame = Frame::new().inner_margin(Margin::symmetric(MARGIN, 2));
    let filled = |ui: &mut Ui| {
        ui.set_width(WIDTH - 2.0 * f32::from(MARGIN) - 2.0);
        contents(ui)
    };
    frame.show(ui, filled).inner
}

fn captions(
    ui: &mut Ui,
    heading: &str,
    fields: &[Field],
    draft: &Draft,
    edits: &mut MessageWriter<EditDraft>,
) {
    ui.label(strong(heading, 15.0));
    for &(caption, hint, rows) in fields {
        if let Some((group, text)) = text_field(ui, hint, caption.text(draft), rows) {
            edits.write(EditDraft::SetCaption(group, caption, text));
        }
    }
}

fn help_switch(ui: &mut Ui, draft: &Draft, edits: &mut MessageWriter<EditDraft>) {
    let mut is_aided: bool = !draft.pack().is_unaided;
    if switch(ui, &mut is_aided, "Built-in agents and hints").changed() {
        edits.write(EditDraft::SetUnaided(!is_aided));
    }
    if draft.pack().is_unaided {
        ui.label(quiet(UNAIDED));
    }
}
