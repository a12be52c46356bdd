//! The tabs of the panel on the right.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Response, Sense, Ui, vec2};

use crate::game::frame::Turn;
use crate::game::input::current::TurnStep;
use crate::game::ui::theme::{self, CONTROL, PLAYER, QUIET, TEXT};

const HEIGHT: f32 = 30.0;

pub fn plugin(app: &mut App) {
    app.add_message::<OpenTab>();
    app.add_systems(Turn, open_tab.in_set(TurnStep::Apply));
}

/// On the editor's root entity: the tab that is open.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Critique,
    Suggest,
    Level,
    Generate,
}

impl Tab {
    const ALL: [Tab; 4] = [Tab::Critique, Tab::Suggest, Tab::Level, Tab::Generate];
}

#[derive(Message)]
pub struct OpenTab(pub Tab);

fn open_tab(mut requests: MessageReader<OpenTab>, mut tab: Single<&mut Tab>) {
    if let Some(&OpenTab(wanted)) = requests.read().last() {
        **tab = wanted;
    }
}

/// Returns the tab that was clicked.
pub fn show(ui: &mut Ui, open: Tab) -> Option<Tab> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let painter: &egui::Painter = ui.painter();
    painter.hline(row.x_range(), row.bottom(), (1.0, CONTROL));
    let names = Tab::ALL.map(|tab| {
        painter.layout_no_wrap(format!("{tab:?}"), theme::bold(14.0), Color32::PLACEHOLDER)
    });
    let written: f32 = names.iter().map(|name| name.size().x).sum();
    let padding: f32 = (row.width() - written) / Tab::ALL.len() as f32;
    let mut left: f32 = row.left();
    let mut clicked: Option<Tab> = None;
    for (tab, name) in Tab::ALL.into_iter().zip(names) {
        let rect: Rect =
            Rect::from_x_y_ranges(left..=left + name.size().x + padding, row.y_range());
        left = rect.right();
        let response: Response = ui.interact(rect, ui.id().with(tab), Sense::click());
        let colour: Color32 = if response.hovered() || response.has_focus() {
            TEXT
        } else if tab == open {
            PLAYER
        } else {
            QUIET
        };
        painter.galley(rect.center() - name.size() / 2.0, name, colour);
        if tab == open {
            painter.hline(rect.x_range(), rect.bottom(), (2.0, PLAYER));
        }
        if response.clicked() {
            clicked = Some(tab);
        }
    }
    clicked
}
