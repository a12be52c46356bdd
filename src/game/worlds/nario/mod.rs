//! Playing Nario.

mod clicking;
mod debris;
mod remarks;
mod sounds;

use bevy::prelude::*;

use crate::game::audio;
use crate::game::input::command::Command;
use crate::game::session::playable::{Playable, TitleCard};
use crate::game::ui::section::SideSection;
use crate::worlds::Nario;
use crate::worlds::grid::Dir;
use crate::worlds::nario::Ascent;

pub fn plugin(app: &mut App) {
    app.add_plugins((clicking::plugin, debris::plugin, remarks::plugin));
    app.add_plugins(audio::world_plugin::<Nario>);
}

impl Playable for Nario {
    const CARD: TitleCard = TitleCard {
        blurb: "Climb, and wrap round",
        level: 4,
        speed: 0.7,
    };
    const RULES: &str = "Climb to the flag at the top left. Nario goes left, right and up, and he \
        never falls. The left and right edges join wherever amber arrows mark them. The flag counts \
        once every lantern is lit. A step into brambles costs 3, a cracked ledge caves in when he \
        leaves it, and he goes down only from inside a chute.";
    const MOUSE: &str = "Point at a square to see the way there, and click to go. A square more than \
        a floor away takes a second click: that climb counts as an agent's, and earns no stars.";

    fn moves_for(&self, _: &Ascent, command: Command) -> Vec<Dir> {
        Vec::from_iter(command.direction())
    }
}

impl SideSection for Nario {
    type Param = ();

    fn aim_in_words(&self) -> Option<String> {
        match self.lanterns().len() {
            0 => None,
            1 => Some("Light the lantern, then reach the flag.".to_owned()),
            count => Some(format!("Light all {count} lanterns, then reach the flag.")),
        }
    }
}
