//! Buttons for all that can be looked at, said, taken and traded, so that no typing is needed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Color32, RichText, Ui, vec2};

use super::transcript::ConsoleRequest;
use crate::game::session::moves::{MakeMoves, Manner};
use crate::game::ui::theme::{PLAYER, QUIET, TEXT};
use crate::game::ui::widgets::{glyph, icon, quiet, strong};
use crate::picture::Sheet;
use crate::play::Attempt;
use crate::search::Place;
use crate::text::{shortened, thousands};
use crate::worlds::Mud;
use crate::worlds::mud::console::{Journal, Passage, Thing};
use crate::worlds::mud::layout::Layout;
use crate::worlds::mud::{Action, Direction, ItemId, Room, Whereabouts};

/// Of each kind. The rest can be typed.
const MOST_OFFERED: usize = 20;
/// In the list for a gamepad, which scrolls and cannot type.
const MOST_LISTED: usize = 500;
const LONGEST_NAME: usize = 26;

/// What a button does.
#[derive(Clone, Copy)]
pub enum Deed {
    Read(Passage),
    Move(Action),
}

/// The messages that a deed may become.
#[derive(SystemParam)]
pub struct Deeds<'w> {
    pub requests: MessageWriter<'w, ConsoleRequest>,
    moves: MessageWriter<'w, MakeMoves<Mud>>,
}

impl Deeds<'_> {
    pub fn ask(&mut self, level: Entity, attempt: &Attempt<Mud>, deed: Option<Deed>) {
        match deed {
            Some(Deed::Read(passage)) => {
                self.requests
                    .write(ConsoleRequest::Read(attempt.state().room, passage));
            }
            Some(Deed::Move(action)) => {
                self.moves.write(MakeMoves {
                    level,
                    actions: vec![action],
                    manner: Manner::Keyed(None),
                });
            }
            None => {}
        }
    }
}

/// The buttons of one position, and the one that was pressed.
struct Offers<'a> {
    mud: &'a Mud,
    state: &'a Whereabouts,
    room: &'a Room,
    journal: &'a Journal,
    is_over: bool,
    /// Of each kind.
    most: usize,
    pressed: Option<Deed>,
}

/// What the player's room holds, and the ways off this sheet of the map.
pub fn show_room(ui: &mut Ui, attempt: &Attempt<Mud>, journal: &Journal) -> Option<Deed> {
    let mut offers: Offers = Offers::new(attempt, journal);
    let layout: &Layout = attempt.world.layout();
    let sheet: Sheet = layout.sheet(attempt.state().room);
    ui.horizontal_wrapped(|ui| {
        tighten(ui);
        offers.people(ui);
        offers.items(ui);
        offers.scenery(ui);
        // No click on the map can take these.
        offers.ways(ui, |room| layout.sheet(room) != sheet);
    });
    offers.pressed
}

/// The same in one column, with every way and all that can be dropped.
pub fn show_all(ui: &mut Ui, attempt: &Attempt<Mud>, journal: &Journal) -> Option<Deed> {
    let mut offers: Offers = Offers::new(attempt, journal);
    offers.most = MOST_LISTED;
    ui.set_width(360.0);
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
        tighten(ui);
        offers.people(ui);
        offers.items(ui);
        offers.ways(ui, |_| true);
        offers.scenery(ui);
        for &item in attempt.state().carried.iter().take(MOST_LISTED) {
            let words: String = format!("Drop the {}", offers.name(Thing::Item(item)));
            offers.act(ui, icon::HAND_ARROW_DOWN, &words, Action::Drop(item));
            offers.look(ui, Thing::Item(item));
        }
    });
    offers.pressed
}

pub fn show_bag(ui: &mut Ui, attempt: &Attempt<Mud>, journal: &Journal) -> Option<Deed> {
    let mut offers: Offers = Offers::new(attempt, journal);
    let carried: &[ItemId] = &attempt.state().carried;
    if carried.is_empty() {
        return None;
    }
    ui.label(strong("Carrying", 15.0));
    ui.scope(|ui| {
        tighten(ui);
        for &item in carried.iter().take(MOST_OFFERED) {
            ui.horizontal(|ui| {
                offers.look(ui, Thing::Item(item));
                offers.act(ui, icon::HAND_ARROW_DOWN, "Drop", Action::Drop(item));
            });
        }
        show_excess(ui, carried.len(), MOST_OFFERED);
    });
    offers.pressed
}

fn tighten(ui: &mut Ui) {
    let spacing: &mut egui::Spacing = ui.spacing_mut();
    spacing.item_spacing = vec2(5.0, 5.0);
    spacing.button_padding = vec2(8.0, 4.0);
}

fn show_excess(ui: &mut Ui, count: usize, most: usize) {
    if count > most {
        let excess: String = thousands((count - most) as u64);
        ui.label(quiet(format!("and {excess} more")));
    }
}

impl<'a> Offers<'a> {
    fn new(attempt: &'a Attempt<Mud>, journal: &'a Journal) -> Self {
        Self {
            mud: &attempt.world,
            state: attempt.state(),
            room: attempt.world.room(attempt.state().room),
            journal,
            is_over: attempt.ending().is_some(),
            most: MOST_OFFERED,
            pressed: None,
        }
    }

    fn name(&self, thing: Thing) -> String {
        shortened(&thing.name(self.mud, self.room), LONGEST_NAME)
    }

    fn offer(&mut self, ui: &mut Ui, face: (RichText, RichText), tip: &str, deed: Deed) {
        let button: Button = Button::new(face).gap(5.0).min_size(vec2(0.0, 28.0));
        if ui.add(button).on_hover_text(tip).clicked() {
            self.pressed = Some(deed);
        }
    }

    /// What has been read is ticked off, so that what has not stands out.
    fn read(&mut self, ui: &mut Ui, symbol: &str, words: &str, passage: Passage) {
        let (symbol, accent, ink): (&str, Color32, Color32) =
            if self.journal.has(self.state.room, passage) {
                (icon::CHECK_CIRCLE, QUIET, QUIET)
            } else {
                (symbol, PLAYER, TEXT)
            };
        let face = (glyph(symbol).color(accent), RichText::new(words).color(ink));
        let tip: &str = match passage {
            Passage::Look(_) => "Look. It is no move",
            Passage::Says(_) | Passage::Thanks(_) => "Listen. It is no move",
        };
        self.offer(ui, face, tip, Deed::Read(passage));
    }

    fn look(&mut self, ui: &mut Ui, thing: Thing) {
        self.read(ui, icon::EYE, &self.name(thing), Passage::Look(thing));
    }

    fn act(&mut self, ui: &mut Ui, symbol: &str, words: &str, action: Action) {
        if !self.is_over {
            let face = (glyph(symbol), strong(words, 14.5));
            self.offer(ui, face, "A move", Deed::Move(action));
        }
    }

    fn people(&mut self, ui: &mut Ui) {
        for (index, person) in self.room.people.iter().enumerate().take(self.most) {
            let name: String = self.name(Thing::Person(index));
            let speech: Passage = Passage::spoken_by(index, self.mud, self.state);
            self.read(
                ui,
                icon::CHAT_CIRCLE_DOTS,
                &format!("Talk to {name}"),
                speech,
            );
            if !person.description.is_empty() {
                self.look(ui, Thing::Person(index));
            }
        }
        show_excess(ui, self.room.people.len(), self.most);
        let mut offered: Vec<ItemId> = Vec::new();
        for (_, trade) in self
            .mud
            .offers_in(self.state, self.state.room)
            .take(self.most)
        {
            if self.state.carried.contains(&trade.wants) && !offered.contains(&trade.wants) {
                let words: String = format!("Trade the {}", self.name(Thing::Item(trade.wants)));
                self.act(ui, icon::HANDSHAKE, &words, Action::Trade(trade.wants));
                offered.push(trade.wants);
            }
        }
    }

    fn items(&mut self, ui: &mut Ui) {
        let lying: &[ItemId] = self.mud.items_in(self.state, self.state.room);
        for &item in lying.iter().take(self.most) {
            let words: String = format!("Take the {}", self.name(Thing::Item(item)));
            self.act(ui, icon::HAND_GRABBING, &words, Action::Get(item));
            if self
                .mud
                .realm()
                .item(item)
                .is_some_and(|it| !it.description.is_empty())
            {
                self.look(ui, Thing::Item(item));
            }
        }
        show_excess(ui, lying.len(), self.most);
    }

    /// The views in each direction come last.
    fn scenery(&mut self, ui: &mut Ui) {
        let mut order: Vec<usize> = (0..self.room.scenery.len()).collect();
        order.sort_by_key(|&index| self.room.scenery[index].dir);
        for index in order.into_iter().take(self.most) {
            self.look(ui, Thing::Scenery(index));
        }
        show_excess(ui, self.room.scenery.len(), self.most);
    }

    /// The ways to the rooms that `is_offered` accepts.
    fn ways(&mut self, ui: &mut Ui, is_offered: impl Fn(Place) -> bool) {
        for way in self.mud.graph().ways_from(self.state.room) {
            let symbol: &str = match way.dir {
                Direction::U => icon::CARET_DOUBLE_UP,
                Direction::D => icon::CARET_DOUBLE_DOWN,
                _ => icon::SIGNPOST,
            };
            if is_offered(way.room) {
                self.act(
                    ui,
                    symbol,
                    &format!("Go {}", way.dir.word()),
                    Action::Go(way.dir),
                );
            }
        }
    }
}
