//! Adding a generated level to the pack.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::draft::{EditDraft, EditStep, Editing};
use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::tasks::{self, Task, TaskKind};
use crate::game::ui::widgets::{button, choose, icon, strong};
use crate::library::Entry;
use crate::worlds::{Difficulty, Recipe};

const LAST_SEED: u64 = 999_999_999;

pub fn plugin(app: &mut App) {
    app.add_message::<GeneratorOrder>();
    app.add_plugins(tasks::plugin_for::<Generated>);
    app.add_systems(Turn, carry_out_orders.in_set(TurnStep::Apply));
    app.add_systems(Settle, add_generated.in_set(EditStep::TakeResults));
}

/// What the next level will be generated from. Its world is that of the level in hand.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub struct Generator {
    seed: u64,
    difficulty: Difficulty,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            seed: 1,
            difficulty: Difficulty::default(),
        }
    }
}

/// What the generator's controls ask for.
#[derive(Message, Clone, Copy)]
pub enum GeneratorOrder {
    Set(Generator),
    Generate,
}

/// A level that has just been generated.
#[derive(Component)]
pub struct Generated(Entry);

impl Generator {
    pub fn show(self, ui: &mut Ui, is_busy: bool, orders: &mut MessageWriter<GeneratorOrder>) {
        let mut chosen: Generator = self;
        ui.label(strong("Generate a level", 15.0));
        ui.horizontal(|ui| {
            let seed: egui::DragValue = egui::DragValue::new(&mut chosen.seed);
            ui.add(seed.prefix("Seed ").range(0..=LAST_SEED));
            let name = |difficulty: Difficulty| format!("{difficulty:?}");
            choose(
                ui,
                "difficulty",
                &mut chosen.difficulty,
                &Difficulty::ALL,
                name,
            );
        });
        if chosen != self {
            orders.write(GeneratorOrder::Set(chosen));
        }
        let generate: egui::Button =
            button(icon::DICE_FIVE, "Generate").min_size([ui.available_width(), 32.0].into());
        let response: egui::Response = ui
            .add_enabled(!is_busy, generate)
            .on_hover_text("Add a level that is proved solvable");
        if response.clicked() {
            orders.write(GeneratorOrder::Generate);
        }
    }
}

fn carry_out_orders(
    mut orders: MessageReader<GeneratorOrder>,
    editor: Single<(Entity, &Editing, &mut Generator)>,
    mut commands: Commands,
) {
    let (editor, draft, mut generator) = editor.into_inner();
    for &order in orders.read() {
        match order {
            GeneratorOrder::Set(chosen) => *generator = chosen,
            GeneratorOrder::Generate => {
                commands.entity(editor).insert(generate(Recipe {
                    world: draft.entry().world,
                    difficulty: generator.difficulty,
                    seed: generator.seed,
                }));
                generator.seed += 1;
            }
        }
    }
}

fn generate(recipe: Recipe) -> Task<Generated> {
    Task::unlimited("Generating a level", TaskKind::Awaited, move |_| {
        Generated(Entry::generated(recipe))
    })
}

fn add_generated(
    editor: Single<(Entity, &Generated)>,
    mut edits: MessageWriter<EditDraft>,
    mut commands: Commands,
) {
    let (editor, Generated(entry)) = *editor;
    edits.write(EditDraft::Add(vec![entry.clone()]));
    commands.entity(editor).remove::<Generated>();
}
