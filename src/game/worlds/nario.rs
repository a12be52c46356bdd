//! Playing Nario.

use super::{Card, Playable};
use crate::game::keys::Command;
use crate::worlds::Nario;
use crate::worlds::grid::{Cell, Dir};

impl Playable for Nario {
    type Kit = ();

    const CARD: Card = Card { blurb: "Climb, and wrap round", level: 4, speed: 0.7 };
    const RULES: &str = "Climb to the flag at the top left. Nario goes left, right and up, but never down, and he never falls, \
        so a climb into a dead end is for good. The left and right edges join wherever amber arrows mark them.";

    const MOUSE: &str = "Click a square to climb there.";

    fn moves_for(&self, _: &Cell, command: Command) -> Vec<Dir> {
        if let Command::Move(dir) | Command::Turn(dir) = command { vec![dir] } else { Vec::new() }
    }
}
