//! Version 1 of the settings named each command by its label. Later versions name it by an id.

use std::collections::BTreeMap;

const IDS_BY_LABEL: [(&str, &str); 38] = [
    ("Move up", "move_up"),
    ("Move down", "move_down"),
    ("Move left", "move_left"),
    ("Move right", "move_right"),
    ("Hand over, pause", "hand_over"),
    ("Hint", "hint"),
    ("Where did I go wrong?", "find_mistake"),
    ("Undo", "undo"),
    ("Redo", "redo"),
    ("Restart", "restart"),
    ("Step back", "step_back"),
    ("Step on", "step_on"),
    ("To the start", "first"),
    ("To the end", "last"),
    ("Slower", "slower"),
    ("Faster", "faster"),
    ("Previous level", "previous_level"),
    ("Next level", "next_level"),
    ("Edit, playtest", "edit"),
    ("Race agents", "race"),
    ("Improve a solution", "improve"),
    ("Save as a GIF", "film"),
    ("Fire the arrow", "fire"),
    ("Grab, pick up", "grab"),
    ("Climb out", "climb"),
    ("Go upstairs", "upstairs"),
    ("Go downstairs", "downstairs"),
    ("Fit the board", "fit"),
    ("Next level, console", "confirm"),
    ("Open", "open"),
    ("Save", "save"),
    ("Copy the level", "copy"),
    ("Copy the moves", "copy_plan"),
    ("Paste a level or moves", "paste"),
    ("Back", "back"),
    ("Help", "help"),
    ("Settings", "settings"),
    ("Full screen", "full_screen"),
];

/// A label that is not known stays as it is.
pub fn replace_with_ids(keys: &mut BTreeMap<String, String>) {
    for (label, id) in IDS_BY_LABEL {
        if let Some(key) = keys.remove(label) {
            keys.insert(id.to_owned(), key);
        }
    }
}
