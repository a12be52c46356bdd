//! Playing Sokoban: its rules in words, and its keys.

use crate::game::input::command::Command;
use crate::game::session::playable::{Improver, Playable, TitleCard};
use crate::game::ui::section::SideSection;
use crate::worlds::Sokoban;
use crate::worlds::grid::Dir;
use crate::worlds::sokoban::{Measure, Position};

impl Playable for Sokoban {
    const CARD: TitleCard = TitleCard {
        blurb: "Push every box onto a goal",
        level: 5,
        speed: 0.7,
    };
    const RULES: &str = "Push every box onto a goal. The keeper pushes one box at a time and can \
        never pull, so a box in a corner is there for good.";
    const MOUSE: &str = "Click a square to walk there. Click or drag a box to see every square \
        that it can reach, and to send it to one. A cross marks a square where it would \
        lose the level.";
    const MENU: &[Command] = &[Command::Reverse, Command::TurnView, Command::MirrorView];

    const IMPROVE_PUSHES: Option<Improver<Self>> =
        Some(|level, from, plan, budget| level.improve_for(from, plan, Measure::Pushes, budget));

    fn moves_for(&self, _: &Position, command: Command) -> Vec<Dir> {
        Vec::from_iter(
            command
                .direction()
                .map(|dir| self.orientation.level_dir(dir)),
        )
    }
}

impl SideSection for Sokoban {
    type Param = ();
}
