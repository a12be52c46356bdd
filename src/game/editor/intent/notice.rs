//! How the intended solution stands, in words under the verdict.

use bevy_egui::egui::containers::menu::MenuButton;
use bevy_egui::egui::{Align, Button, Color32, Layout, Margin, Ui};

use crate::game::editor::draft::EditDraft;
use crate::game::editor::judge::{Finding, Judgement};
use crate::game::ui::theme::{DANGER, PLAYER, QUIET};
use crate::game::ui::widgets::{button, icon, quiet, symbol_and_text, tinted_frame};
use crate::play::Rehearsal;
use crate::text::counted;

const HOW_TO_RECORD: &str = "Keep the solver's solution as the one that you intend, and be told \
    when an edit breaks it or opens a shorter way. To keep your own, win a playtest.";

/// What is known of a level's intended solution.
pub struct Intent<'a> {
    pub plan: Option<&'a str>,
    pub rehearsal: Option<&'a Rehearsal>,
    pub judgement: &'a Judgement,
}

impl Intent<'_> {
    /// How much the solver's plan saves on it.
    pub fn saving(&self) -> Option<usize> {
        self.rehearsal?.beaten_by(self.judgement.finding.par()?)
    }

    /// Whether the designer must hear of it.
    pub fn is_upset(&self) -> bool {
        let is_broken: bool = self.rehearsal.is_some_and(|it| it.outcome.is_err());
        is_broken || self.saving().is_some()
    }

    /// Returns the change that was asked for.
    pub fn show(&self, ui: &mut Ui) -> Option<EditDraft> {
        let from_the_right: Layout = Layout::right_to_left(Align::Min);
        if self.plan.is_none() {
            let row = |ui: &mut Ui| self.offer(ui);
            return self
                .judgement
                .has_plan()
                .then(|| ui.horizontal(row).inner)?;
        }
        let (symbol, text, colour): (&str, String, Color32) = self.standing();
        let contents = |ui: &mut Ui| {
            let edit: Option<EditDraft> = self.menu(ui);
            ui.vertical(|ui| symbol_and_text(ui, symbol, &text, colour));
            edit
        };
        let margin: Margin = Margin {
            left: 12,
            ..Margin::same(7)
        };
        let frame = tinted_frame(colour).inner_margin(margin);
        frame
            .show(ui, |ui| ui.with_layout(from_the_right, contents).inner)
            .inner
    }

    fn offer(&self, ui: &mut Ui) -> Option<EditDraft> {
        ui.label(quiet("Intended: none"));
        let take: Button = button("", "Take the solver's").min_size([0.0, 28.0].into());
        let is_taken: bool = ui.add(take).on_hover_text(HOW_TO_RECORD).clicked();
        is_taken.then(|| self.taking_the_solvers())
    }

    fn taking_the_solvers(&self) -> EditDraft {
        EditDraft::SetIntended(Some(self.judgement.plan.clone()))
    }

    fn menu(&self, ui: &mut Ui) -> Option<EditDraft> {
        let mut edit: Option<EditDraft> = None;
        ui.spacing_mut().button_padding = [4.0, 2.0].into();
        ui.spacing_mut().interact_size = [24.0, 20.0].into();
        let face: Button = button(icon::PENCIL_SIMPLE_LINE, "").min_size([24.0, 20.0].into());
        let (response, _) = MenuButton::from_button(face).ui(ui, |ui| {
            let take: Button = Button::new("Take the solver's solution instead");
            if ui.add_enabled(self.judgement.has_plan(), take).clicked() {
                edit = Some(self.taking_the_solvers());
            }
            if ui.button("Remove the intended solution").clicked() {
                edit = Some(EditDraft::SetIntended(None));
            }
        });
        response.on_hover_text("Replace or remove it");
        edit
    }

    /// A symbol, the words, and their colour.
    fn standing(&self) -> (&'static str, String, Color32) {
        let Some(rehearsal) = self.rehearsal else {
            let text: &str = if self.judgement.is_playable() {
                "Checking the intended solution…"
            } else {
                "The intended solution is kept for later."
            };
            return (icon::PUSH_PIN, text.to_owned(), QUIET);
        };
        if let Err(breach) = &rehearsal.outcome {
            let text: String = format!("The intended solution {breach}.");
            return (icon::LINK_BREAK, text, DANGER);
        }
        if let Some(saving) = self.saving() {
            let less: String = match self.judgement.finding {
                Finding::Solvable { cost: Some(_), .. } => format!("costs {saving} less"),
                _ => format!("is {} shorter", counted(saving, "move", "moves")),
            };
            let text: String = format!("Another way {less} than the intended one.");
            return (icon::SCISSORS, text, PLAYER);
        }
        let text: &str = match self.judgement.finding {
            Finding::Solvable {
                is_optimal: true, ..
            } => "The intended solution wins, on par.",
            _ => "The intended solution wins.",
        };
        (icon::PUSH_PIN, text.to_owned(), QUIET)
    }
}
