//! The map's own colours.

use crate::picture::palette::Colour;
use crate::worlds::Mud;
use crate::worlds::mud::ItemId;

pub const INK: Colour = Colour::hex(0x33241a);
pub const SEPIA: Colour = Colour::hex(0x6b4f36);
pub const RED_INK: Colour = Colour::hex(0xb5301f);
pub const CREAM: Colour = Colour::hex(0xfff6df);

/// An item whose name has none of these words takes the colour that its id falls on.
const MATERIALS: [(&[&str], u32); 8] = [
    (&["gold", "golden", "brass", "yellow"], 0xffd166),
    (&["glass", "tin", "blue"], 0x7cc4ff),
    (&["ruby", "red"], 0xff8fa3),
    (&["jade", "green"], 0x8ee6a0),
    (&["purple"], 0xc9a2ff),
    (&["copper", "bronze"], 0xffa86b),
    (&["silver", "white"], 0xf2f5fa),
    (&["iron", "steel", "grey"], 0x9aa5b8),
];

pub fn item_colour(mud: &Mud, item: ItemId) -> Colour {
    let name: String = mud.realm().item_name(item);
    let material: usize = MATERIALS
        .iter()
        .position(|(words, _)| mentions(&name, words))
        .unwrap_or(item.rem_euclid(MATERIALS.len() as i32) as usize);
    Colour::hex(MATERIALS[material].1)
}

/// Whether a name has one of these words, in any case.
pub fn mentions(name: &str, words: &[&str]) -> bool {
    name.split([' ', '\'', ','])
        .any(|said| words.iter().any(|word| word.eq_ignore_ascii_case(said)))
}
