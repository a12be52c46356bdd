//! A world's card: the frame and the caption around its demo.

use bevy::prelude::Component;
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    vec2,
};

use crate::game::ui::theme::{self, BACKGROUND, CONTROL, PANEL, PLAYER, QUIET, TEXT};
use crate::game::ui::widgets::icon;
use crate::library::{PackId, Records, Scoreboard, Stars};
use crate::worlds::WorldKind;

const CAPTION_HEIGHT: f32 = 72.0;

/// On a demo: its world, and that world's campaign, which is bundled and so never changes.
#[derive(Component)]
pub struct WorldCard {
    pub world: WorldKind,
    pub blurb: &'static str,
    pub pack: PackId,
    /// One for each of the world's bundled packs.
    pub scoreboards: Vec<Scoreboard>,
}

impl WorldCard {
    /// The part of a card that is left unpainted, for the demo.
    pub fn scene(card: Rect) -> Rect {
        card.with_max_y(card.bottom() - CAPTION_HEIGHT)
    }

    pub fn show(&self, ui: &Ui, card: Rect, records: &Records) -> Response {
        let response: Response = ui
            .interact(card, ui.id().with(self.world), Sense::click())
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        let painter: &Painter = ui.painter();
        self.caption(
            painter,
            card.with_min_y(Self::scene(card).bottom()),
            records,
        );
        // The scene is square, so its corners are painted over.
        painter.rect_stroke(card, 14, Stroke::new(7.0, BACKGROUND), StrokeKind::Outside);
        let edge: Color32 = if response.hovered() || response.has_focus() {
            PLAYER
        } else {
            CONTROL
        };
        painter.rect_stroke(card, 14, Stroke::new(2.0, edge), StrokeKind::Middle);
        response
    }

    fn caption(&self, painter: &Painter, caption: Rect, records: &Records) {
        painter.rect_filled(caption, 0, PANEL);
        for (down, text, font, colour) in [
            (13.0, self.world.name(), theme::bold(20.0), TEXT),
            (41.0, self.blurb, FontId::proportional(14.0), QUIET),
        ] {
            let at: Pos2 = caption.min + vec2(16.0, down);
            painter.text(at, Align2::LEFT_TOP, text, font, colour);
        }
        let stars: Option<Stars> = self
            .scoreboards
            .iter()
            .filter_map(|scoreboard| scoreboard.stars(records))
            .reduce(together);
        if let Some(stars) = stars.filter(|stars| stars.earned > 0) {
            star_count(painter, caption.right_top() + vec2(-16.0, 26.0), stars);
        }
    }
}

fn together(one: Stars, other: Stars) -> Stars {
    Stars {
        earned: one.earned + other.earned,
        most: one.most + other.most,
        is_complete: one.is_complete && other.is_complete,
    }
}

fn star_count(painter: &Painter, right: Pos2, stars: Stars) {
    let count: Rect = painter.text(
        right,
        Align2::RIGHT_CENTER,
        format!("{} / {}", stars.earned, stars.most),
        FontId::proportional(14.0),
        if stars.is_complete { PLAYER } else { TEXT },
    );
    painter.text(
        count.left_center() - vec2(5.0, 0.0),
        Align2::RIGHT_CENTER,
        icon::STAR,
        theme::icons(16.0),
        PLAYER,
    );
}
