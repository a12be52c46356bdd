//! The title: four cards, in each of which an agent is playing its world.

use std::sync::Arc;

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Origin, edit, levels};
use crate::game::board::{Board, Framing, area};
use crate::game::keys::Command;
use crate::game::shell::{Go, Screen, Shell};
use crate::game::theme::{self, BACKGROUND, CONTROL, PANEL, PLAYER, QUIET, TEXT};
use crate::game::widgets::{button, floating, give, icon, main_button, tinted_frame};
use crate::game::worlds::Playable;
use crate::library::{PackId, Scoreboard, Store};
use crate::picture::{Art, Layer, Lens, Picture, Sheet, Vec2, View, overlay, palette};
use crate::play::{Attempt, Phase, Session};
use crate::text::shortened;
use crate::worlds::{Agent, Choice, WorldKind, with_kind, with_world};

const REST_SECONDS: f32 = 2.5;

trait Demo {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect);
}

struct Playing<W: Playable> {
    session: Session<W>,
    board: Board,
    rested: f32,
}

impl<W: Playable> Playing<W> {
    fn boxed(world: Arc<W>) -> Box<dyn Demo> {
        let mut session = Session::new(
            Attempt::new(world),
            Choice::of::<W>(if W::IS_OPEN {
                Agent::Astar
            } else {
                Agent::Cautious
            }),
        );
        (session.speed, session.shows_search) = (W::CARD.speed, W::IS_OPEN);
        Box::new(Self {
            session,
            board: Board::fixed(),
            rested: REST_SECONDS,
        })
    }
}

impl<W: Playable> Demo for Playing<W> {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, rect: Rect) {
        if !shell.store.settings.reduced_motion {
            self.session.advance(shell.seconds);
            self.rested += if self.session.is_busy() {
                0.0
            } else {
                shell.seconds
            };
            if self.rested >= REST_SECONDS {
                self.rested = 0.0;
                self.session
                    .scrub(|attempt| *attempt = Attempt::new(attempt.world.clone()));
                self.session.hand_over();
            }
            shell.is_busy = true;
        }
        let (session, attempt, world) = (
            &self.session,
            self.session.attempt(),
            &**self.session.world(),
        );
        let framing = Framing::on(world, world.glimpse(attempt.state()).place).seen_from_afar();
        self.board.show(ui, shell, rect, &framing, |picture| {
            world.draw(
                &View {
                    attempt: Some(attempt),
                    is_revealed: true,
                },
                picture,
            );
            match &session.finding {
                Some(found) if session.phase() == Phase::Replaying => {
                    overlay::spread(picture, world, &found.trace, session.replay.step())
                }
                _ => overlay::plan(picture, attempt),
            }
        });
    }
}

/// A world, and its first pack.
struct Card {
    world: WorldKind,
    pack: PackId,
    scoreboard: Scoreboard,
    demo: Box<dyn Demo>,
}

struct Title {
    cards: Vec<Card>,
    /// What Continue opens, looked up afresh each time the title comes back.
    onward: Option<Option<Origin>>,
}

pub fn title() -> Box<dyn Screen> {
    Box::new(Title {
        cards: Vec::new(),
        onward: None,
    })
}

impl Card {
    fn of(world: WorldKind, store: &Store) -> Option<Self> {
        let (id, pack) = store.first_pack(Some(world))?;
        let level = pack
            .entries
            .get(with_kind!(world, W => W::CARD.level))?
            .playable()
            .ok()?;
        let demo = with_world!(level, world => Playing::boxed(world.clone()));
        Some(Self {
            world,
            pack: id.clone(),
            scoreboard: Scoreboard::of(pack),
            demo,
        })
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, card: Rect) {
        let (scene, caption) = card.split_top_bottom_at_y(card.bottom() - 72.0);
        self.demo.show(ui, shell, scene);
        let response = ui
            .interact(card, ui.id().with(self.world), Sense::click())
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        let (painter, small) = (ui.painter(), FontId::proportional(14.0));
        painter.rect_filled(caption, 0, PANEL);
        painter.text(
            caption.min + vec2(16.0, 13.0),
            Align2::LEFT_TOP,
            self.world.name(),
            theme::bold(20.0),
            TEXT,
        );
        let blurb = with_kind!(self.world, W => W::CARD.blurb);
        painter.text(
            caption.min + vec2(16.0, 41.0),
            Align2::LEFT_TOP,
            blurb,
            small.clone(),
            QUIET,
        );
        if let Some(stars) = self
            .scoreboard
            .stars(&mut shell.store)
            .filter(|stars| stars.earned > 0)
        {
            let colour = if stars.is_complete { PLAYER } else { TEXT };
            let (corner, count) = (
                caption.right_top() + vec2(-16.0, 26.0),
                format!("{} / {}", stars.earned, stars.most),
            );
            let count = painter.text(corner, Align2::RIGHT_CENTER, count, small, colour);
            painter.text(
                count.left_center() - vec2(5.0, 0.0),
                Align2::RIGHT_CENTER,
                icon::STAR,
                theme::icons(16.0),
                PLAYER,
            );
        }
        // The scene is square, so its corners are painted over.
        painter.rect_stroke(card, 14, Stroke::new(7.0, BACKGROUND), StrokeKind::Outside);
        let edge = if response.hovered() || response.has_focus() {
            PLAYER
        } else {
            CONTROL
        };
        painter.rect_stroke(card, 14, Stroke::new(2.0, edge), StrokeKind::Middle);
        if response.clicked() {
            shell.go(Go::To(levels(Some(self.pack.clone()))));
        }
    }
}

impl Title {
    fn logo(ui: &Ui, shell: &mut Shell, at: egui::Pos2) {
        let viewport = area(ui.max_rect());
        let lens = Lens {
            viewport,
            centre: viewport.centre(),
            scale: 1.0,
        };
        let mut picture = Picture::new(viewport, Sheet::default());
        picture
            .add(Layer::Ground, Art::Glow, Vec2::new(at.x, at.y))
            .stretched(Vec2::new(1300.0, 520.0))
            .tinted(palette::PLAYER.faded(0.06));
        shell.quads.extend(lens.quads(&mut picture));
        let mut name = egui::text::LayoutJob::default();
        for (part, font, colour) in [
            (icon::FLASHLIGHT, theme::icons(56.0), PLAYER),
            (" Search", theme::bold(60.0), TEXT),
            ("light", theme::bold(60.0), PLAYER),
        ] {
            name.append(
                part,
                0.0,
                egui::TextFormat {
                    valign: egui::Align::Center,
                    ..egui::TextFormat::simple(font, colour)
                },
            );
        }
        let name = ui.painter().layout_job(name);
        ui.painter().galley(at - name.size() / 2.0, name, TEXT);
        let line = "Play it yourself, or hand it to an agent and watch it think.";
        ui.painter().text(
            at + vec2(0.0, 56.0),
            Align2::CENTER_CENTER,
            line,
            FontId::proportional(18.0),
            QUIET,
        );
    }

    /// Work that was left unsaved in the editor, as by a crash, is offered again.
    fn drafts(ui: &Ui, shell: &mut Shell) {
        let Some((id, pack)) = shell.store.drafts().last().cloned() else {
            return;
        };
        floating(
            ui,
            "drafts",
            ui.max_rect(),
            Align2::RIGHT_TOP,
            tinted_frame(PLAYER),
            |ui| {
                ui.horizontal(|ui| {
                    let more = shell.store.drafts().len() - 1;
                    ui.label(format!(
                        "Unsaved draft: {}{}",
                        shortened(&pack.title, 24),
                        if more > 0 {
                            format!(" (and {more} more)")
                        } else {
                            String::new()
                        }
                    ));
                    if ui.add(button(icon::PENCIL_SIMPLE, "Resume")).clicked() {
                        shell.go(Go::To(edit::edit(Some(&id), &pack, 0, shell)));
                    }
                    if ui
                        .add(button(icon::TRASH, ""))
                        .on_hover_text("Move it to the trash in the data folder")
                        .clicked()
                    {
                        shell.store.discard_draft(&id);
                    }
                });
            },
        );
    }

    fn buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        let size = vec2(100.0, 44.0);
        let onward = self
            .onward
            .iter()
            .flatten()
            .next()
            .map_or("Play".to_owned(), |origin| {
                format!("Continue: {}", shortened(&origin.entry().title, 18))
            });
        give(
            ui,
            shell,
            main_button(icon::PLAY, &onward).min_size(vec2(280.0, 44.0)),
            "Play",
            Command::Confirm,
        );
        let lessons = button(icon::GRADUATION_CAP, "How search works").min_size(vec2(182.0, 44.0));
        if ui
            .add(lessons)
            .on_hover_text("Short lessons on the agents")
            .clicked()
        {
            shell.go(Go::To(levels(
                shell.store.first_pack(None).map(|(id, _)| id.clone()),
            )));
        }
        give(
            ui,
            shell,
            button(icon::FOLDER_OPEN, "Open").min_size(size),
            "Open a file of levels, or drop one on the window",
            Command::Open,
        );
        give(
            ui,
            shell,
            button(icon::PENCIL_SIMPLE, "Editor").min_size(size),
            "Design levels",
            Command::Edit,
        );
        give(
            ui,
            shell,
            button(icon::GEAR, "Settings").min_size(size),
            "Settings",
            Command::Settings,
        );
        give(
            ui,
            shell,
            button(icon::QUESTION, "Help").min_size(size),
            "Help",
            Command::Help,
        );
        if ui
            .add(button("", "Quit").min_size(vec2(60.0, 44.0)))
            .clicked()
        {
            (shell.wants_to_quit, shell.is_busy) = (true, true);
        }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.cards.is_empty() {
            self.cards = WorldKind::ALL
                .into_iter()
                .filter_map(|world| Card::of(world, &shell.store))
                .collect();
        }
        self.onward.get_or_insert_with(|| Origin::bookmarked(shell));
        Self::drafts(ui, shell);
        let (screen, count) = (ui.max_rect(), self.cards.len() as f32);
        let width = ((screen.width() - 120.0) / count).min(340.0);
        let height = (width * 1.22).min(screen.height() - 320.0);
        let top = screen.center().y - height / 2.0 + 36.0;
        Self::logo(
            ui,
            shell,
            pos2(screen.center().x, top - (0.07 * screen.height() + 76.0)),
        );
        let row = Rect::from_center_size(
            pos2(
                screen.center().x,
                top + height + 0.05 * screen.height() + 22.0,
            ),
            vec2(970.0, 44.0),
        );
        ui.scope_builder(
            egui::UiBuilder::new()
                .max_rect(row)
                .layout(egui::Layout::left_to_right(egui::Align::Center)),
            |ui| self.buttons(ui, shell),
        );
        for (index, card) in (0u8..).zip(&mut self.cards) {
            let corner = pos2(
                screen.center().x + (f32::from(index) - count / 2.0) * (width + 20.0) + 10.0,
                top,
            );
            card.show(ui, shell, Rect::from_min_size(corner, vec2(width, height)));
        }
    }

    fn command(&mut self, command: Command, shell: &mut Shell) -> bool {
        if command == Command::Edit {
            shell.go(Go::To(edit::edit_new()));
        } else if command == Command::Confirm {
            let first = || {
                shell.store.packs().first().map(|(id, pack)| Origin {
                    id: Some(id.clone()),
                    pack: pack.clone(),
                    index: 0,
                })
            };
            if let Some(origin) = Origin::bookmarked(shell).or_else(first) {
                let path = [Some(levels(origin.id.clone())), super::play(origin, shell)];
                shell.go(Go::Afresh(path.into_iter().flatten().collect()));
            }
        }
        true
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn leave(&mut self, _: &mut Shell) {
        self.onward = None;
    }
}
