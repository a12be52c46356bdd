//! The Critique tab.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Has, MessageWriter, Query};
use bevy_egui::egui::{self, Align2, Button, Rect, Response, Ui, vec2};

use super::marks::art_of;
use super::report::{OtherWay, Review};
use super::view::{KINDS, LitRow, ReviewChoice, ReviewView};
use crate::critique::NeedlessKind;
use crate::game::editor::judge::{Finding, Judgement};
use crate::game::tasks::Task;
use crate::game::ui::theme::{self, CONTROL, PLAYER, QUIET, TEXT};
use crate::game::ui::thumbnail::paint_art;
use crate::game::ui::widgets::{icon, quiet, strong, switch, symbol_and_text};
use crate::text::thousands;

/// Of each kind. The board marks them all.
const MOST_ROWS: usize = 30;
const INCOMPLETE: &str = "Incomplete: some parts were left undecided. What is marked is proved.";

type Reviewed = (
    &'static Judgement,
    Option<&'static Review>,
    Has<Task<Review>>,
    &'static LitRow,
);

#[derive(SystemParam)]
pub struct ReviewTab<'w, 's> {
    boards: Query<'w, 's, Reviewed>,
    views: Query<'w, 's, &'static ReviewView>,
    choices: MessageWriter<'w, ReviewChoice>,
}

impl ReviewTab<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let (Ok(board), Ok(&view)) = (self.boards.single(), self.views.single()) else {
            return;
        };
        let (judgement, review, is_running, &lit_row) = board;
        let Some(review) = review else {
            ui.label(quiet(why_none(judgement)));
            return;
        };
        let mut chosen: ReviewView = view;
        legend(ui, review, is_running, &mut chosen);
        other_way(ui, &review.other_way, is_running, &mut chosen);
        if !is_running && !review.is_complete {
            symbol_and_text(ui, icon::HOURGLASS, INCOMPLETE, PLAYER);
        }
        let pointed: LitRow = list(ui, review, view);
        if (chosen, pointed) != (view, lit_row) {
            self.choices.write(ReviewChoice(chosen, pointed));
        }
    }
}

fn why_none(judgement: &Judgement) -> &'static str {
    match judgement.finding {
        _ if !judgement.is_playable() => {
            "Once the level can be won, the solver marks what does not matter in it, and says \
             whether its best solution is the only one."
        }
        _ if judgement.is_thinking || judgement.is_settled() => {
            "The critique waits for the verdict…"
        }
        Finding::Impossible => "There is no critique of a level that cannot be won.",
        Finding::OnlyByLuck => "There is no critique of a cave that logic alone cannot win.",
        Finding::Solvable { .. } | Finding::Unknown => {
            "There is no critique, because it needs a proved par and this level is too large to \
             prove one."
        }
    }
}

fn name_of(kind: NeedlessKind) -> &'static str {
    match kind {
        NeedlessKind::Floor => "Needless floor",
        NeedlessKind::Wall => "Needless walls",
        NeedlessKind::Thing => "Needless things",
    }
}

/// A switch for each kind, with its count and its mark.
fn legend(ui: &mut Ui, review: &Review, is_running: bool, view: &mut ReviewView) {
    let heading: &str = match (is_running, review.is_complete, review.needless.is_empty()) {
        (true, ..) => "Looking for what does not matter…",
        (false, true, true) => "Everything in it matters",
        _ => "What does not matter",
    };
    ui.label(strong(heading, 15.0));
    for kind in KINDS {
        let mut is_shown: bool = view.shows(kind);
        let row: Rect = switch(ui, &mut is_shown, name_of(kind)).rect;
        view.set_shown(kind, is_shown);
        let swatch: Rect = Align2::RIGHT_CENTER.anchor_size(row.right_center(), vec2(26.0, 26.0));
        ui.painter().rect_filled(swatch, 4, CONTROL);
        paint_art(ui, swatch, &[art_of(kind)]);
        let count: u64 = review
            .of_kind(kind)
            .map(|(_, it)| it.places.len() as u64)
            .sum();
        ui.painter().text(
            swatch.left_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            thousands(count),
            theme::bold(14.5),
            if count == 0 { QUIET } else { TEXT },
        );
    }
}

fn other_way(ui: &mut Ui, other_way: &OtherWay, is_running: bool, view: &mut ReviewView) {
    let (heading, words): (&str, &str) = match other_way {
        OtherWay::None { words } => ("No other solution as good", words),
        OtherWay::Found { words, .. } => ("There is another solution", words),
        OtherWay::Unknown if is_running => ("Looking for another solution…", ""),
        OtherWay::Unknown => (
            "Is there another solution?",
            "It is not known whether another is as good.",
        ),
    };
    ui.label(strong(heading, 15.0));
    if !words.is_empty() {
        ui.label(quiet(words));
    }
    if matches!(other_way, OtherWay::Found { .. }) {
        switch(ui, &mut view.shows_other_way, "Show two, side by side");
    }
}

fn list(ui: &mut Ui, review: &Review, view: ReviewView) -> LitRow {
    let mut pointed: LitRow = LitRow(None);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding = vec2(4.0, 4.0);
    // Things come first, as there are fewest of them and each says the most.
    for kind in KINDS.into_iter().rev().filter(|&kind| view.shows(kind)) {
        for (row, needless) in review.of_kind(kind).take(MOST_ROWS) {
            let space: egui::Atom =
                egui::AtomExt::atom_size(egui::Atom::default(), vec2(24.0, 0.0));
            let face: Button = Button::selectable(false, (space, needless.words.as_str()))
                .wrap()
                .min_size(vec2(ui.available_width(), 28.0));
            let response: Response = ui.add(face);
            let at: egui::Pos2 = response.rect.left_center() + vec2(15.0, 0.0);
            paint_art(
                ui,
                Rect::from_center_size(at, vec2(22.0, 22.0)),
                &[art_of(kind)],
            );
            if response.hovered() || response.has_focus() {
                pointed = LitRow(Some(row));
            }
        }
        let more: usize = review.of_kind(kind).skip(MOST_ROWS).count();
        if more > 0 {
            ui.label(quiet(format!(
                "And {} more on the board.",
                thousands(more as u64)
            )));
        }
    }
    pointed
}
