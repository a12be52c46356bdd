//! The corner of the window: slow work with its progress, and the notices.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui::{Color32, Ui};

use super::root::{Placement, RootUi};
use super::theme::{AGENT, DANGER, PLAYER, SUCCESS};
use super::widgets::{button, icon, quiet, symbol_and_text, tinted_frame};
use crate::game::notices::{Notice, NoticeKind, NoticePressed, Notices};
use crate::game::quit::Quitting;
use crate::game::tasks::{CancelWork, TaskKind, Work, Workload};
use crate::text::{shortened, thousands};

const MOST_NOTICES: usize = 3;
/// Work that is over sooner would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(150);
/// No wider than the side panel, so that it covers no control of the board.
const WIDTH: f32 = 252.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Placement::Dialogs));
}

fn show(
    root: Res<RootUi>,
    workload: Res<Workload>,
    notices: Res<Notices>,
    quitting: Option<Res<Quitting>>,
    mut cancellations: MessageWriter<CancelWork>,
    mut presses: MessageWriter<NoticePressed>,
) {
    let area: egui::Area = egui::Area::new("corner".into())
        .anchor(egui::Align2::RIGHT_BOTTOM, [-14.0, -14.0])
        .order(egui::Order::Tooltip);
    area.show(root.ctx(), |ui| {
        if quitting.is_some() {
            let text: &str = "Searchlight will close when its files are written.";
            card(ui, PLAYER, |ui| {
                symbol_and_text(ui, icon::SIGN_OUT, text, PLAYER)
            });
        }
        let is_shown =
            |work: &&Arc<Work>| work.kind != TaskKind::Background && work.elapsed() > NOTICEABLE;
        for work in workload.iter().filter(is_shown) {
            if work_card(ui, work) {
                cancellations.write(CancelWork(work.clone()));
            }
        }
        for notice in notices.newest_first().take(MOST_NOTICES) {
            if notice_card(ui, notice) {
                presses.write(NoticePressed(notice.clone()));
            }
        }
    });
}

fn card<R>(ui: &mut Ui, colour: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame: egui::Frame = tinted_frame(colour).shadow(ui.visuals().popup_shadow);
    let shown: egui::InnerResponse<R> = frame.show(ui, |ui| {
        ui.set_width(WIDTH);
        contents(ui)
    });
    shown.inner
}

/// True if Cancel was pressed.
fn work_card(ui: &mut Ui, work: &Work) -> bool {
    card(ui, AGENT, |ui| {
        let title: String = format!("{}…", shortened(&work.title, 60));
        symbol_and_text(ui, icon::HOURGLASS, &title, AGENT);
        if let Some(share) = work.share_done() {
            ui.add(
                egui::ProgressBar::new(share)
                    .desired_height(8.0)
                    .fill(AGENT),
            );
        }
        let cancel: &str = match work.kind {
            TaskKind::Awaited => "Cancel (Esc)",
            _ => "Cancel",
        };
        let (_, response) = egui::Sides::new().height(32.0).show(
            ui,
            |ui| ui.label(quiet(progress_in_words(work))),
            |ui| ui.add(button("", cancel)),
        );
        response.clicked()
    })
}

fn progress_in_words(work: &Work) -> String {
    let seconds: u64 = work.elapsed().as_secs();
    match (work.share_done(), work.budget.progress().0) {
        (Some(share), _) => format!("{:.0}% · {seconds} s", 100.0 * share),
        (None, 0) => format!("{seconds} s"),
        (None, nodes) => format!("{} tried · {seconds} s", thousands(nodes)),
    }
}

/// True if its button was pressed.
fn notice_card(ui: &mut Ui, notice: &Notice) -> bool {
    let (symbol, colour): (&str, Color32) = match notice.kind {
        NoticeKind::Refusal | NoticeKind::Warning => (icon::WARNING, DANGER),
        NoticeKind::News | NoticeKind::Removal(..) => (icon::CHECK_CIRCLE, SUCCESS),
    };
    card(ui, colour, |ui| {
        symbol_and_text(ui, symbol, &notice.text, colour);
        let response: Option<egui::Response> =
            notice.button().map(|words| ui.add(button("", words)));
        response.is_some_and(|response| response.clicked())
    })
}
