//! What is particular to playing each world: its keys, its mouse, and its own panels.

mod mud;
mod nario;
mod sokoban;
pub mod wumpus;

use bevy_egui::egui::Ui;
pub use mud::sheet_chooser;

use super::board::{Framing, Pointer};
use super::keys::{Command, Press};
use super::shell::Shell;
use crate::picture::{Drawable, Picture};
use crate::play::{Mover, Session};
use crate::search::Place;
use crate::worlds::Insight;

/// A world's card on the title screen.
pub struct Card {
    pub blurb: &'static str,
    /// Which level of the world's first pack an agent plays there, and how fast.
    pub level: usize,
    pub speed: f32,
}

pub trait Playable: Drawable + Insight {
    /// Whatever the world's own panels remember.
    type Kit: Default;

    const CARD: Card;
    const RULES: &str;
    /// How it is played by mouse alone.
    const MOUSE: &str;
    /// The world's own commands, and a word for each in the line of keys under the board.
    const COMMANDS: &[(Command, &str)] = &[];

    /// How fast an agent's moves are played, beside the other worlds'.
    const PACE: f32 = 1.0;

    /// The moves that a command stands for.
    fn moves_for(&self, state: &Self::State, command: Command) -> Vec<Self::Action>;

    /// Called whenever the position may have changed.
    fn follow(_kit: &mut Self::Kit, _session: &Session<Self>) {}
    fn refused(_kit: &mut Self::Kit, _why: &str) {}
    /// Sees each key first. True if it took the key.
    fn typed(
        _kit: &mut Self::Kit,
        _session: &mut Session<Self>,
        _press: &Press,
        _shell: &mut Shell,
    ) -> bool {
        false
    }
    fn paste(_kit: &mut Self::Kit, _text: &str) -> bool {
        false
    }
    /// Panels of its own, between the others and the board.
    fn panels(
        _kit: &mut Self::Kit,
        _session: &mut Session<Self>,
        _ui: &mut Ui,
        _shell: &mut Shell,
    ) {
    }
    /// Its part of the side panel.
    fn section(
        _kit: &mut Self::Kit,
        _session: &mut Session<Self>,
        _ui: &mut Ui,
        _shell: &mut Shell,
    ) {
    }
    fn overlay(
        _kit: &Self::Kit,
        _session: &Session<Self>,
        _picture: &mut Picture,
        _settings: &crate::library::Settings,
    ) {
    }
    /// `focus` is where the player is, or the search that is being stepped through.
    fn framing(_kit: &Self::Kit, session: &Session<Self>, focus: Place) -> Framing {
        Framing::on(&**session.world(), focus)
    }
    fn is_revealed(
        _kit: &Self::Kit,
        _session: &Session<Self>,
        _settings: &crate::library::Settings,
    ) -> bool {
        false
    }
    /// False for a place that is not drawn yet, and so must carry no mark.
    fn is_charted(_kit: &Self::Kit, _session: &Session<Self>, _place: Place) -> bool {
        true
    }
    fn point(
        kit: &mut Self::Kit,
        session: &mut Session<Self>,
        pointer: &Pointer,
        shell: &mut Shell,
    );
}

/// The moves to the place that was clicked, if there are any. A click takes control back from an agent.
fn clicked_walk<W: Playable>(
    session: &mut Session<W>,
    pointer: &Pointer,
) -> Option<Vec<W::Action>> {
    let place = pointer
        .place(&**session.world())
        .filter(|_| pointer.response.clicked())?;
    session.take_control();
    session
        .world()
        .walk_to(session.attempt().state(), place)
        .filter(|plan| !plan.is_empty())
}

fn walk_on_click<W: Playable>(session: &mut Session<W>, pointer: &Pointer) {
    if let Some(plan) = clicked_walk(session, pointer) {
        _ = session.lay(&plan, Mover::Hand);
    }
}
