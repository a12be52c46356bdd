//! Playing Nario.

use super::{Card, Playable, clicked_walk};
use crate::game::board::Pointer;
use crate::game::keys::Command;
use crate::game::shell::Shell;
use crate::play::{Mover, Session};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::{Agent, Nario};

/// One floor. To find a longer way is the whole puzzle, so the search that does it gets the credit.
const MOST_ROWS_BY_HAND: usize = 2;

impl Playable for Nario {
    type Kit = ();

    const CARD: Card = Card {
        blurb: "Climb, and wrap round",
        level: 4,
        speed: 0.7,
    };
    const RULES: &str = "Climb to the flag at the top left. Nario goes left, right and up, but never down, and he never falls, \
        so a climb into a dead end is for good. The left and right edges join wherever amber arrows mark them.";

    const MOUSE: &str = "Click a square to go there. If it is more than a floor up, the climb counts as an agent's, and earns no stars.";

    fn moves_for(&self, _: &Cell, command: Command) -> Vec<Dir> {
        if let Command::Move(dir) | Command::Turn(dir) = command {
            vec![dir]
        } else {
            Vec::new()
        }
    }

    fn point((): &mut (), session: &mut Session<Self>, pointer: &Pointer, shell: &mut Shell) {
        let Some(plan) = clicked_walk(session, pointer) else {
            return;
        };
        let is_by_hand = plan.iter().filter(|&&dir| dir == Dir::Up).count() <= MOST_ROWS_BY_HAND;
        _ = session.lay(
            &plan,
            if is_by_hand {
                Mover::Hand
            } else {
                Mover::Agent(Agent::Bfs)
            },
        );
        if !is_by_hand {
            shell
                .notices
                .tell("An agent found that way. For stars, click one floor at a time.");
        }
    }
}
