//! A hint in a cave: one deduction at a time, with the squares that it names lit.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align, Layout, Panel};

use super::conduct::Teaching;
use super::senses::SensesBand;
use super::toll::{Deed, Gate, Stake, Toll};
use crate::game::frame::{Settle, Turn};
use crate::game::input::command::Command;
use crate::game::input::current::{CurrentInput, Interceptor};
use crate::game::scene::Sketch;
use crate::game::session::drawing::DrawStep;
use crate::game::session::level::{Par, Played, Recorded, Timeline};
use crate::game::session::steer::{Order, Steer};
use crate::game::ui::controls::Controls;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::AGENT;
use crate::game::ui::widgets::{band_frame, button, icon, symbol_and_text};
use crate::picture::{Art, Layer, centre_of, palette};
use crate::worlds::Wumpus;
use crate::worlds::wumpus::proof::{Hint, Passage};
use crate::worlds::wumpus::{Knowledge, Lapse};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, give.in_set(Interceptor::SlowWork));
    app.add_systems(Settle, forget);
    app.add_systems(Update, draw.in_set(DrawStep::World).in_set(DrawHint));
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Placement::World)
            .after(SensesBand)
            .in_set(HintBand),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HintBand;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawHint;

/// A hint that is being read. It stays until something new is learnt.
#[derive(Component)]
struct Hinted {
    known: Knowledge,
    hint: Hint,
    page: usize,
}

impl Hinted {
    fn passage(&self) -> &Passage {
        &self.hint.passages[self.page]
    }
}

type Asking<'a> = (
    Entity,
    &'a Timeline<Wumpus>,
    Option<&'a mut Hinted>,
    Has<Teaching>,
    Option<&'a Recorded>,
    &'a Par,
);

/// It takes the command from the coach, whose hint would be a move with no reason.
fn give(
    mut input: ResMut<CurrentInput>,
    level: Single<Asking, With<Played>>,
    mut gate: Gate,
    mut orders: MessageWriter<Steer>,
    mut commands: Commands,
) {
    let (level, timeline, hinted, is_teaching, key, par) = level.into_inner();
    if !input.is(Command::Hint) || timeline.ending().is_some() {
        return;
    }
    input.consume();
    if let Some(mut hinted) = hinted {
        hinted.page = (hinted.page + 1) % hinted.hint.passages.len();
        return;
    }
    let known: &Knowledge = &timeline.state().knowledge;
    let toll: Toll = Toll {
        lapse: Lapse::SawProof,
        question: "Show a hint?",
        deed: Deed::Give(Command::Hint),
    };
    if is_teaching || !Hint::is_proof(known) || gate.lets_through(Stake::of(key, par), toll) {
        orders.write(Steer(level, Order::TakeControl));
        commands.entity(level).insert(Hinted {
            known: known.without_pose(),
            hint: Hint::of(known),
            page: 0,
        });
    }
}

fn forget(level: Single<(Entity, &Timeline<Wumpus>, &Hinted)>, mut commands: Commands) {
    let (level, timeline, hinted) = *level;
    if timeline.ending().is_some() || timeline.state().knowledge.without_pose() != hinted.known {
        commands.entity(level).remove::<Hinted>();
    }
}

fn draw(level: Single<(&Hinted, &mut Sketch)>) {
    let (hinted, mut sketch) = level.into_inner();
    let passage: &Passage = hinted.passage();
    for (letter, cell) in &passage.squares {
        let colour: palette::Colour = if passage.subject == Some(*cell) {
            palette::PLAYER
        } else {
            palette::AGENT
        };
        let at: Vec2 = centre_of(*cell);
        let tab: Vec2 = at + vec2(-0.28, 0.28);
        sketch
            .add(Layer::Top, Art::Frame, at)
            .sized(1.08)
            .tinted(colour);
        sketch
            .add(Layer::Top, Art::Tile, tab)
            .sized(0.42)
            .tinted(colour);
        sketch.label(letter, tab, 0.3, palette::BACKGROUND);
    }
}

fn show(hinted: Single<&Hinted>, mut root: ResMut<RootUi>, mut controls: Controls) {
    let count: usize = hinted.hint.passages.len();
    let number: usize = hinted.page + 1;
    let panel: Panel = Panel::bottom("hint")
        .resizable(false)
        .show_separator_line(false)
        .frame(band_frame(AGENT));
    panel.show(&mut root, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if count > 1 {
                let verb: &str = if number < count { "Go on" } else { "Again" };
                let words: String = format!("{number} of {count} · {verb}");
                let face: egui::Button = button("", &controls.with_key(&words, Command::Hint));
                controls.command_button(ui, face, "The next deduction", Command::Hint);
            }
            let text: &str = &hinted.passage().text;
            ui.vertical(|ui| symbol_and_text(ui, icon::LIGHTBULB, text, AGENT));
        });
    });
}
