//! What the window needs to know of a world, beyond its rules and its scene.

use crate::game::input::command::Command;
use crate::picture::Drawable;
use crate::search::Budget;
use crate::worlds::{Insight, Puzzle};

/// Makes a plan that wins from a state into one that is no worse.
pub type Improver<W> = fn(
    &W,
    &<W as Puzzle>::State,
    Vec<<W as Puzzle>::Action>,
    &Budget,
) -> Vec<<W as Puzzle>::Action>;

/// A world's card on the title screen.
pub struct TitleCard {
    pub blurb: &'static str,
    /// Which level of the world's first pack an agent plays there, and how fast.
    pub level: usize,
    pub speed: f32,
}

/// A world that can be played in the window. Its text may name keys, as in `{undo}`.
pub trait Playable: Drawable + Insight {
    const CARD: TitleCard;
    const RULES: &str;
    /// How it is played by mouse alone.
    const MOUSE: &str;
    /// The world's own commands, and a word for each in the line of keys under the board.
    const COMMANDS: &[(Command, &str)] = &[];
    /// The world's rarer commands, which the menu and Help list.
    const MENU: &[Command] = &[];
    /// How fast an agent's moves are played, beside the other worlds'.
    const PACE: f32 = 1.0;

    /// In a world with pushes, how to look for a solution with fewer.
    const IMPROVE_PUSHES: Option<Improver<Self>> = None;

    /// What went wrong, if the move between these two states was fatal.
    fn epitaph(&self, _before: &Self::State, _after: &Self::State) -> Option<String> {
        None
    }

    /// The moves that a command stands for.
    fn moves_for(&self, state: &Self::State, command: Command) -> Vec<Self::Action>;
}
