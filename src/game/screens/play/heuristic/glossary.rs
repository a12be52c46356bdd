//! The list of the names that a script can use.

use bevy_egui::egui::{Label, RichText, Ui};

use crate::game::ui::theme::AGENT;
use crate::game::ui::widgets::{quiet, strong};
use crate::own::trial::Term;

/// Under fog, the tables that describe the level are only outlined.
pub fn show(ui: &mut Ui, terms: &[Term], is_fogged: bool) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.label(strong("Names that you can use", 14.5));
    for term in terms {
        let outline: Option<&String> = term.outline.as_ref().filter(|_| is_fogged);
        ui.horizontal(|ui| {
            ui.label(RichText::new(term.name).monospace().color(AGENT));
            // A value that is cut short is shown whole under the pointer.
            ui.add(Label::new(quiet(outline.unwrap_or(&term.value)).monospace()).truncate());
        });
    }
    ui.add_space(4.0);
    ui.label(quiet(
        "The language is Rhai: it has let, if, for, min, max, abs and sqrt, and its last value is \
        the estimate.",
    ));
}
