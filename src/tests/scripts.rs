//! Heuristics that are scripts.

mod audits;
mod language;
mod searches;

use crate::own::Script;
use crate::search::Budget;

const WRAP: &str = "#......\n.......\n.......\n......@\n";
const ROOM: &str = "#######\n#   #.#\n#@$   #\n#     #\n#######\n";

fn script(source: &str) -> Script {
    Script::new("test", source)
}

fn ample() -> Budget {
    Budget::seconds(300)
}
