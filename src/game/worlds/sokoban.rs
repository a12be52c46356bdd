//! Playing Sokoban: a click or a drag sends a box anywhere that it can go.

use bevy_egui::egui::PointerButton;

use super::{Card, Playable, walk_on_click};
use crate::game::board::Pointer;
use crate::game::keys::Command;
use crate::game::shell::Shell;
use crate::library::Settings;
use crate::picture::{Picture, overlay};
use crate::play::{Mover, Session};
use crate::search::Place;
use crate::worlds::Sokoban;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::{BoxRoutes, Position};

/// The box that was picked, where it can go, and the position in which that holds.
pub struct Picked {
    routes: BoxRoutes,
    places: Vec<Place>,
    position: Position,
    /// The button that picked it is still down.
    is_held: bool,
}

impl Playable for Sokoban {
    type Kit = Option<Picked>;

    const CARD: Card = Card {
        blurb: "Push every box onto a goal",
        level: 5,
        speed: 0.7,
    };
    const RULES: &str = "Push every box onto a goal. The keeper pushes one box at a time and can never pull, so a box in a corner \
        is there for good.";
    const MOUSE: &str = "Click a square to walk there. Click or drag a box to see every square that it can reach, and \
        to send it to one.";

    fn moves_for(&self, _: &Position, command: Command) -> Vec<Dir> {
        if let Command::Move(dir) | Command::Turn(dir) = command {
            vec![dir]
        } else {
            Vec::new()
        }
    }

    fn follow(picked: &mut Self::Kit, session: &Session<Self>) {
        picked.take_if(|picked| picked.position != *session.attempt().state());
    }

    fn overlay(picked: &Self::Kit, session: &Session<Self>, picture: &mut Picture, _: &Settings) {
        if let Some(picked) = picked {
            overlay::targets(
                picture,
                &**session.world(),
                picked.routes.origin(),
                &picked.places,
            );
        }
    }

    fn point(
        picked: &mut Self::Kit,
        session: &mut Session<Self>,
        pointer: &Pointer,
        _: &mut Shell,
    ) {
        let (response, world) = (&pointer.response, session.world().clone());
        let Some(place) = pointer.place(&*world) else {
            return;
        };
        let is_released = response.clicked() || response.drag_stopped_by(PointerButton::Primary);
        let is_pressed = response.clicked()
            || (response.contains_pointer()
                && response.ctx.input(|input| input.pointer.primary_pressed()));
        let has_box = session
            .attempt()
            .state()
            .boxes
            .contains(&world.grid.cell(place));
        if is_pressed
            && has_box
            && picked
                .as_ref()
                .is_none_or(|picked| picked.routes.origin() != place)
        {
            session.take_control();
            let position = session.attempt().state().clone();
            *picked = world.box_routes(&position, place).map(|routes| Picked {
                places: routes.places(),
                routes,
                position,
                is_held: !is_released,
            });
        } else if is_released {
            match picked.take() {
                Some(held) if held.routes.origin() == place => {
                    *picked = held.is_held.then_some(Picked {
                        is_held: false,
                        ..held
                    })
                }
                Some(held) => {
                    _ = held
                        .routes
                        .plan(place)
                        .map(|plan| session.lay(&plan, Mover::Hand))
                }
                None => walk_on_click(session, pointer),
            }
        }
    }
}
