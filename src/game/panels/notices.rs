//! Short messages in the corner of the window.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy_egui::egui;

use crate::game::shell::Shell;
use crate::game::theme::{DANGER, SUCCESS};
use crate::game::widgets::{button, icon, symbol_and_text, tinted_frame};
use crate::library::{Pack, PackId};
use crate::text::{one_line, shortened};

const MOST_SHOWN: usize = 3;

enum Kind {
    News,
    /// Why what the player just asked for was not done. It is soon out of date.
    Refusal,
    /// Trouble with a file, which must not be missed.
    Warning,
    /// With what Undo would put back.
    Removal(PackId, Arc<Pack>),
}

impl Kind {
    fn seconds(&self) -> u64 {
        match self {
            Kind::News => 4,
            Kind::Refusal => 6,
            Kind::Warning | Kind::Removal(..) => 20,
        }
    }

    fn button(&self) -> Option<&'static str> {
        match self {
            Kind::News | Kind::Refusal => None,
            Kind::Warning => Some("Dismiss"),
            Kind::Removal(..) => Some("Undo"),
        }
    }
}

struct Notice {
    text: String,
    kind: Kind,
    until: Instant,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    fn add(&mut self, text: &str, kind: Kind) {
        let text = shortened(&one_line(text), 400);
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice {
            text,
            until: Instant::now() + Duration::from_secs(kind.seconds()),
            kind,
        });
    }

    pub fn tell(&mut self, text: impl AsRef<str>) {
        self.add(text.as_ref(), Kind::News);
    }

    pub fn refuse(&mut self, text: impl AsRef<str>) {
        self.add(text.as_ref(), Kind::Refusal);
    }

    pub fn warn(&mut self, text: impl AsRef<str>) {
        self.add(text.as_ref(), Kind::Warning);
    }

    pub fn offer_undo(&mut self, id: PackId, pack: Arc<Pack>) {
        self.add(
            &format!("Removed \"{}\".", pack.title),
            Kind::Removal(id, pack),
        );
    }

    pub fn show(context: &egui::Context, shell: &mut Shell) {
        let notices = &mut shell.notices.0;
        notices.retain(|notice| notice.until > Instant::now());
        // A notice with no button must see itself out; the others may stay until the window next wakes.
        shell.is_busy |= notices.iter().any(|notice| notice.kind.button().is_none());
        let area = egui::Area::new("notices".into())
            .anchor(egui::Align2::RIGHT_BOTTOM, [-14.0, -14.0])
            .order(egui::Order::Tooltip);
        area.show(context, |ui| {
            for notice in notices.iter_mut().rev().take(MOST_SHOWN) {
                let (symbol, colour) = match notice.kind {
                    Kind::Refusal | Kind::Warning => (icon::WARNING, DANGER),
                    Kind::News | Kind::Removal(..) => (icon::CHECK_CIRCLE, SUCCESS),
                };
                tinted_frame(colour)
                    .shadow(ui.visuals().popup_shadow)
                    .show(ui, |ui| {
                        // No wider than the side panel, so that it covers no control of the board.
                        ui.set_width(252.0);
                        symbol_and_text(ui, symbol, &notice.text, colour);
                        if notice
                            .kind
                            .button()
                            .is_some_and(|words| ui.add(button("", words)).clicked())
                        {
                            if let Kind::Removal(id, pack) = &notice.kind {
                                shell.store.shelve(id, pack.clone());
                            }
                            (notice.until, shell.is_busy) = (Instant::now(), true);
                        }
                    });
            }
        });
    }
}
