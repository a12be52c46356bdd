//! One level in the browser: its picture, its title, and how it has gone.

use std::sync::{Arc, Weak};

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui,
    vec2,
};
use rustc_hash::FxHashMap;

use crate::game::ui::theme::{
    self, AGENT, BACKGROUND, CONTROL, DANGER, HOVER, PANEL, PLAYER, QUIET, TEXT,
};
use crate::game::ui::thumbnail::{self, Viewer};
use crate::game::ui::widgets::icon;
use crate::library::{Entry, Pack, Progress, Proof, Records, Win, numbered_title};
use crate::picture::Quad;
use crate::text::{ReadError, shortened};
use crate::worlds::{Level, LevelKey, Recipe, Tally, WorldKind, counts, spent};

pub const SIZE: egui::Vec2 = vec2(212.0, 196.0);
const PICTURE: egui::Vec2 = vec2(200.0, 132.0);
/// From a card's corner to the left end of each line of text.
const TITLE_LINE: egui::Vec2 = vec2(12.0, 155.0);
const RESULT_LINE: egui::Vec2 = vec2(12.0, 178.0);
/// From the right end of the result's line to the picture's corner.
const TAG_RISE: egui::Vec2 = vec2(0.0, 44.0);
const SMALL: FontId = FontId::proportional(14.0);
/// Longer figures leave no room between the stars and them for the word "best".
const MOST_BESIDE_BEST: usize = 14;
const MOST_CACHED: usize = 400;

/// The cards that have been in view lately. Each is made in the frame that first shows it.
#[derive(Default)]
pub struct Cards {
    /// A pack that is changed is a new allocation, so this tells when they are out of date.
    pack: Weak<Pack>,
    by_index: FxHashMap<usize, Card>,
}

impl Cards {
    pub fn follow(&mut self, pack: &Arc<Pack>) {
        if self.pack.as_ptr() != Arc::as_ptr(pack) || self.by_index.len() > MOST_CACHED {
            self.pack = Arc::downgrade(pack);
            self.by_index.clear();
        }
    }

    pub fn of(&mut self, entry: &Entry, index: usize) -> &Card {
        self.by_index
            .entry(index)
            .or_insert_with(|| Card::new(entry, index))
    }
}

/// All that a card shows but the player's results.
pub struct Card {
    index: usize,
    title: String,
    quads: Vec<Quad>,
    key: Result<LevelKey, ReadError>,
    par: Option<u32>,
    proof: Proof,
    /// A cave's par would tell how far off its gold is.
    is_par_secret: bool,
}

impl Card {
    fn new(entry: &Entry, index: usize) -> Self {
        let picture = |level: &Level| thumbnail::of_level(level, PICTURE, Viewer::Player);
        Self {
            index,
            title: entry.title.clone(),
            quads: entry.level.as_ref().map(picture).unwrap_or_default(),
            key: entry.playable().map(Level::key),
            par: entry.par(),
            proof: entry.proof(),
            is_par_secret: entry.world == WorldKind::Wumpus,
        }
    }

    pub fn show(&self, ui: &mut Ui, records: &Records, has_cursor: bool) -> Response {
        let response: Response = show_face(ui, self.index, &self.title, &self.quads, has_cursor);
        let painter: Painter = ui.painter_at(response.rect);
        let line: Pos2 = response.rect.min + RESULT_LINE;
        match &self.key {
            Ok(key) => {
                let progress: Arc<Progress> = records.progress(*key);
                self.paint_progress(&painter, line, &progress);
                match in_words(&progress) {
                    Some(words) => response.on_hover_text(words),
                    None => response,
                }
            }
            Err(error) => {
                let cause: String = shortened(&error.cause, 26);
                painter.text(line, Align2::LEFT_CENTER, cause, SMALL, DANGER);
                response.on_hover_text(error.to_string())
            }
        }
    }

    fn paint_progress(&self, painter: &Painter, line: Pos2, progress: &Progress) {
        let earned: u8 = progress.stars(self.par);
        for star in 0..progress.most_stars(self.par) {
            painter.text(
                line + vec2(17.0 * f32::from(star), 0.0),
                Align2::LEFT_CENTER,
                icon::STAR,
                theme::icons(16.0),
                if star < earned { PLAYER } else { HOVER },
            );
        }
        let (result, colour) = self.result(progress);
        let right: Pos2 = line + vec2(PICTURE.x - 12.0, 0.0);
        painter.text(right, Align2::RIGHT_CENTER, result, SMALL, colour);
        // Beside a best, the line has no room for the word.
        if self.proof(progress).is_unproved() && progress.best_by_hand().is_some() {
            paint_tag(painter, right - TAG_RISE, Proof::Unproved.qualify("par"));
        }
    }

    fn proof(&self, progress: &Progress) -> Proof {
        match (self.par, progress.found_par) {
            _ if self.is_par_secret => Proof::Untold,
            (None, Some(found)) => found.proof(),
            _ => self.proof,
        }
    }

    fn result(&self, progress: &Progress) -> (String, Color32) {
        let par: Option<u32> = progress.par(self.par).filter(|_| !self.is_par_secret);
        match (progress.best_by_hand(), progress.best_with_help(), par) {
            (Some(best), _, Some(par)) => {
                let figures: String = format!("{} · par {par}", in_figures(best));
                let has_room: bool = figures.chars().count() <= MOST_BESIDE_BEST;
                let word: &str = if has_room { "best " } else { "" };
                (format!("{word}{figures}"), TEXT)
            }
            (Some(best), ..) => (format!("best {}", in_figures(best)), TEXT),
            _ if progress.is_in_progress() => ("in progress".to_owned(), PLAYER),
            (_, Some(best), _) => (format!("agent {}", in_figures(best)), AGENT),
            (.., Some(par)) => (self.proof(progress).qualify(format!("par {par}")), QUIET),
            (.., None) => (String::new(), QUIET),
        }
    }
}

/// Words on the picture, which end at `corner`.
fn paint_tag(painter: &Painter, corner: Pos2, words: String) {
    let text: Arc<egui::Galley> = painter.layout_no_wrap(words, SMALL, QUIET);
    let rect: Rect = Align2::RIGHT_BOTTOM.anchor_size(corner, text.size());
    painter.rect_filled(rect.expand2(vec2(5.0, 2.0)), 4, PANEL);
    painter.galley(rect.min, text, QUIET);
}

/// What par measures, or moves/pushes, as Sokoban players write it.
fn in_figures(win: &Win) -> String {
    match win.tally {
        Some(Tally::Pushes(pushes)) => format!("{}/{pushes}", win.moves),
        tally => spent(win.moves, tally).to_string(),
    }
}

/// What the figures on a card stand for.
fn in_words(progress: &Progress) -> Option<String> {
    let (whose, best): (&str, &Win) = match progress.best_by_hand() {
        Some(best) => ("Your", best),
        None => ("The agents'", progress.best_with_help()?),
    };
    Some(format!("{whose} best: {}", counts(best.moves, best.tally)))
}

/// The card of an endless level that is still being made.
pub fn show_unmade(ui: &mut Ui, recipe: Recipe, index: usize, has_cursor: bool) -> Response {
    let response: Response = show_face(ui, index, &recipe.title(), &[], has_cursor);
    let line: Pos2 = response.rect.min + RESULT_LINE;
    ui.painter()
        .text(line, Align2::LEFT_CENTER, "Being made…", SMALL, QUIET);
    response
}

/// A card's edge, picture and title.
fn show_face(ui: &mut Ui, index: usize, title: &str, quads: &[Quad], has_cursor: bool) -> Response {
    let (_, rect) = ui.allocate_space(SIZE);
    let response: Response = ui
        .interact(rect, egui::Id::new(("level", index)), Sense::CLICK)
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    let edge: Color32 = match (has_cursor, response.hovered()) {
        (true, _) => PLAYER,
        (false, true) => QUIET,
        (false, false) => CONTROL.gamma_multiply(0.6),
    };
    let painter: Painter = ui.painter_at(rect.expand(2.0));
    let picture: Rect = Rect::from_min_size(rect.min + vec2(6.0, 6.0), PICTURE);
    painter.rect(rect, 10, PANEL, Stroke::new(2.0, edge), StrokeKind::Inside);
    painter.rect_filled(picture, 0, BACKGROUND);
    thumbnail::paint(ui, picture, quads);
    painter.text(
        rect.min + TITLE_LINE,
        Align2::LEFT_CENTER,
        shortened(&numbered_title(index, title), 24),
        theme::bold(14.5),
        TEXT,
    );
    response
}
