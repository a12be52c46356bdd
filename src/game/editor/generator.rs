//! Adding a generated level to the pack.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::draft::{EditDraft, EditStep, Editing};
use super::wish_form;
use crate::game::frame::{Settle, Turn};
use crate::game::input::current::TurnStep;
use crate::game::notices::Notice;
use crate::game::tasks::{self, Task, TaskKind};
use crate::game::ui::theme::DANGER;
use crate::game::ui::widgets::{banner, button, choose, icon, strong};
use crate::text::sentence;
use crate::worlds::generating::{GenerateError, Made, WishError, Wishes};
use crate::worlds::{Difficulty, Recipe, WorldKind};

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
    /// Each world keeps its own.
    wishes: [Wishes; WorldKind::ALL.len()],
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            seed: 1,
            difficulty: Difficulty::default(),
            wishes: Default::default(),
        }
    }
}

/// What the generator's controls ask for.
#[derive(Message, Clone, Copy)]
pub enum GeneratorOrder {
    Set(Generator),
    Generate,
}

/// A level that has just been generated, or why there is none.
#[derive(Component)]
pub struct Generated(Result<Made, GenerateError>);

impl Generator {
    pub fn show(
        self,
        ui: &mut Ui,
        world: WorldKind,
        is_busy: bool,
        orders: &mut MessageWriter<GeneratorOrder>,
    ) {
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
        wish_form::show(ui, &world.offer(), &mut chosen.wishes[world as usize]);
        if chosen != self {
            orders.write(GeneratorOrder::Set(chosen));
        }
        let refusal: Option<WishError> = chosen.wishes[world as usize].check(world).err();
        let generate: egui::Button =
            button(icon::DICE_FIVE, "Generate").min_size([ui.available_width(), 32.0].into());
        let response: egui::Response = ui
            .add_enabled(!is_busy && refusal.is_none(), generate)
            .on_hover_text("Add a level that is proved solvable");
        if response.clicked() {
            orders.write(GeneratorOrder::Generate);
        }
        if let Some(refusal) = refusal {
            banner(ui, icon::WARNING, &sentence(&refusal.to_string()), DANGER);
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
                let recipe: Recipe = Recipe {
                    world: draft.entry().world,
                    difficulty: generator.difficulty,
                    seed: generator.seed,
                };
                let wishes: Wishes = generator.wishes[recipe.world as usize];
                commands.entity(editor).insert(generate(recipe, wishes));
                generator.seed += 1;
            }
        }
    }
}

fn generate(recipe: Recipe, wishes: Wishes) -> Task<Generated> {
    Task::unlimited("Generating a level", TaskKind::Awaited, move |work| {
        Generated(recipe.generate_with(wishes, &work.budget))
    })
}

fn add_generated(
    editor: Single<(Entity, &Generated)>,
    mut edits: MessageWriter<EditDraft>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let (editor, Generated(result)) = *editor;
    commands.entity(editor).remove::<Generated>();
    let trouble: Option<String> = match result {
        Ok(made) => {
            edits.write(EditDraft::Add(vec![made.clone().into()]));
            made.miss.map(|miss| miss.to_string())
        }
        Err(error) => Some(error.to_string()),
    };
    if let Some(trouble) = trouble {
        notices.write(Notice::warning(sentence(&trouble)));
    }
}
