//! The board's place on the play screen, and the coach's words that float over it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Align2, Color32, Ui};

use super::tree::is_tree_open;
use crate::game::input::bindings::label;
use crate::game::input::command::Command;
use crate::game::scene::{BoardLayout, BoardView, Framing, Hover};
use crate::game::session::coach::{Advised, Warned};
use crate::game::session::drawing::Watched;
use crate::game::session::level::{Exhibit, Played, Timeline};
use crate::game::session::playable::Playable;
use crate::game::tasks::Task;
use crate::game::ui::controls::Controls;
use crate::game::ui::inspector::about_place;
use crate::game::ui::root::{Placement, RootUi};
use crate::game::ui::theme::{AGENT, DANGER, PLAYER};
use crate::game::ui::widgets::{button, floating, glyph, icon, tinted_frame};
use crate::play::Advice;
use crate::search::Place;
use crate::text::{counted, sentence};
use crate::worlds::Fault;

pub fn world_plugin<W: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_coach::<W>, show_board::<W>)
            .chain()
            .in_set(Placement::Centre)
            .run_if(not(is_tree_open)),
    );
}

fn show_board<W: Playable>(
    level: Single<Watched<W>, With<Played>>,
    mut layout: BoardLayout,
    mut root: ResMut<RootUi>,
) {
    let rect: egui::Rect = root.available_rect_before_wrap();
    let hover: Hover = layout.show(&mut root, level.entity, rect);
    let world: &W = &level.timeline.world;
    let about: Option<String> = level
        .found
        .filter(|_| level.habits.keeps_explored)
        .zip(hover.place(world))
        .and_then(|(found, place)| about_place(world, found, level.replay.step(), place));
    if let Some(about) = about {
        hover.response.on_hover_text_at_pointer(about);
    }
}

/// What the coach has to say.
struct Remark {
    symbol: &'static str,
    colour: Color32,
    text: String,
    /// The words on a button that gives `Command::FindMistake`.
    offer: Option<String>,
    /// The place that it is about.
    subject: Option<Place>,
}

impl Remark {
    fn plain(symbol: &'static str, text: &str) -> Self {
        Self {
            symbol,
            colour: AGENT,
            text: text.to_owned(),
            offer: None,
            subject: None,
        }
    }

    fn lost(text: &str) -> Self {
        Self {
            colour: DANGER,
            offer: Some(label(Command::FindMistake).to_owned()),
            ..Self::plain(icon::WARNING, text)
        }
    }

    fn of_warning(warning: &Fault) -> Self {
        Self {
            subject: warning.places.first().copied(),
            ..Self::lost(&format!(
                "Stuck: {}",
                sentence(&warning.text).to_lowercase()
            ))
        }
    }

    fn of_advice(advice: &Advice, cursor: usize) -> Self {
        match advice {
            Advice::Hint(words, places) => Self {
                subject: places.last().copied(),
                ..Self::plain(icon::LIGHTBULB, words)
            },
            Advice::Lost => Self::lost("No hint: this cannot be won."),
            Advice::Remark(words) => Self::plain(icon::INFO, words),
            Advice::Rewind { moves, is_certain } => {
                let finding: &str = if *is_certain {
                    "lost it"
                } else {
                    "is where the solver loses the way"
                };
                let back: String = counted(cursor.saturating_sub(*moves), "move", "moves");
                let text: String = format!("Move {} {finding}.", moves + 1);
                Self {
                    colour: PLAYER,
                    offer: Some(format!("Rewind {back}")),
                    ..Self::plain(icon::CLOCK_COUNTER_CLOCKWISE, &text)
                }
            }
        }
    }

    fn show(&self, ui: &mut Ui, controls: &mut Controls) {
        ui.label(glyph(self.symbol).color(self.colour));
        ui.label(&self.text);
        if let Some(offer) = &self.offer {
            controls.command_button(ui, button("", offer), offer, Command::FindMistake);
            controls.command_button(ui, button(icon::ARROW_U_UP_LEFT, ""), "Undo", Command::Undo);
        }
    }
}

type Coaching<'a> = (Has<Task<Advised>>, Option<&'a Advised>, Option<&'a Warned>);

fn show_coach<W: Playable>(
    level: Single<
        (&Timeline<W>, &BoardView, &Framing, Coaching),
        (With<Played>, Without<Exhibit<W>>),
    >,
    root: Res<RootUi>,
    mut controls: Controls,
) {
    let (timeline, view, framing, (is_thinking, advised, warned)) = *level;
    let remark: Remark = match (advised, warned.and_then(|warned| warned.as_ref())) {
        _ if is_thinking => Remark::plain(icon::HOURGLASS, "Thinking…"),
        (Some(advice), _) => Remark::of_advice(advice, timeline.cursor()),
        (None, Some(warning)) => Remark::of_warning(warning),
        (None, None) => return,
    };
    // The words keep clear of what they are about.
    let subject: Vec2 = remark
        .subject
        .map_or(framing.focus, |place| timeline.world.centre(place));
    let edge: Align2 = if view.is_near_bottom(subject) {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_BOTTOM
    };
    let board: egui::Rect = root.available_rect_before_wrap();
    floating(
        &root,
        "coach",
        board,
        edge,
        tinted_frame(remark.colour),
        |ui| {
            ui.horizontal_wrapped(|ui| remark.show(ui, &mut controls));
        },
    );
}
