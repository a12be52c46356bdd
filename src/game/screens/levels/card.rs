//! One level in the browser: its picture, its title, and how it has gone.

use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::game::shell::Shell;
use crate::game::theme::{
    self, AGENT, BACKGROUND, CONTROL, DANGER, HOVER, PANEL, PLAYER, QUIET, TEXT,
};
use crate::game::thumbnail;
use crate::game::widgets::icon;
use crate::library::{Entry, Progress, Win};
use crate::picture::Quad;
use crate::text::{ReadError, shortened};
use crate::worlds::LevelKey;

const PICTURE: egui::Vec2 = vec2(200.0, 132.0);

pub struct Card {
    index: usize,
    title: String,
    quads: Vec<Quad>,
    key: Result<LevelKey, ReadError>,
    par: Option<u32>,
}

impl Card {
    pub const SIZE: egui::Vec2 = vec2(212.0, 196.0);

    pub fn of(entry: &Entry, index: usize) -> Self {
        let picture = |level| thumbnail::of_level(level, PICTURE, true);
        Self {
            index,
            title: shortened(&format!("{}  {}", index + 1, entry.title), 24),
            quads: entry.level.as_ref().map(picture).unwrap_or_default(),
            key: entry.playable().map(|level| level.key()),
            par: entry.par(),
        }
    }

    pub fn show(&self, ui: &mut Ui, shell: &mut Shell, has_cursor: bool) -> egui::Response {
        let rect = ui.allocate_space(Self::SIZE).1;
        let response = ui
            .interact(rect, egui::Id::new(("level", self.index)), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        let edge = match (has_cursor, response.hovered()) {
            (true, _) => PLAYER,
            (false, true) => QUIET,
            (false, false) => CONTROL.gamma_multiply(0.6),
        };
        let painter = ui.painter_at(rect.expand(2.0));
        let picture = Rect::from_min_size(rect.min + vec2(6.0, 6.0), PICTURE);
        painter.rect(rect, 10, PANEL, Stroke::new(2.0, edge), StrokeKind::Inside);
        painter.rect_filled(picture, 0, BACKGROUND);
        shell.thumbnails.paint(ui, picture, &self.quads);

        let [first, second] = [17.0, 40.0].map(|below| picture.left_bottom() + vec2(6.0, below));
        let small = FontId::proportional(14.0);
        painter.text(
            first,
            Align2::LEFT_CENTER,
            &self.title,
            theme::bold(14.5),
            TEXT,
        );
        let progress = match &self.key {
            Ok(key) => shell.store.progress(*key),
            Err(error) => {
                painter.text(
                    second,
                    Align2::LEFT_CENTER,
                    shortened(&error.cause, 26),
                    small,
                    DANGER,
                );
                return response.on_hover_text(error.to_string());
            }
        };
        for star in 0..Win::most_stars(self.par).max(progress.stars) {
            let colour = if star < progress.stars { PLAYER } else { HOVER };
            let at = second + vec2(17.0 * f32::from(star), 0.0);
            painter.text(
                at,
                Align2::LEFT_CENTER,
                icon::STAR,
                theme::icons(16.0),
                colour,
            );
        }
        let (result, colour) = self.result(progress);
        painter.text(
            second + vec2(PICTURE.x - 12.0, 0.0),
            Align2::RIGHT_CENTER,
            result,
            small,
            colour,
        );
        response
    }

    fn result(&self, progress: &Progress) -> (String, Color32) {
        match (&progress.by_hand, &progress.with_help, self.par) {
            (Some(best), _, Some(par)) => (format!("best {} · par {par}", best.moves), TEXT),
            (Some(best), ..) => (format!("best {}", best.moves), TEXT),
            _ if progress.attempt.is_some() => ("in progress".to_owned(), PLAYER),
            (_, Some(best), _) => (format!("agent {}", best.moves), AGENT),
            (.., par) => (
                par.map(|par| format!("par {par}")).unwrap_or_default(),
                QUIET,
            ),
        }
    }
}
