//! What is possible and what is certain on each square. The inference is sound and complete.

use super::{Knowledge, Rules, Squares};
use crate::worlds::grid::Cell;

/// What logic alone tells of each square.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flags {
    pub maybe_pit: Squares,
    pub pit: Squares,
    /// One square means that it is known; so too for the gold.
    pub maybe_wumpus: Squares,
    pub maybe_gold: Squares,
    /// Proved to hold neither a pit nor a live Wumpus.
    pub safe: Squares,
}

/// Parts `places` into those that bear on a breeze, one by one, and all the others together,
/// which reason alike.
pub(super) fn cases(places: Squares, clued: Squares) -> impl Iterator<Item = Squares> + Clone {
    (places & clued)
        .iter()
        .map(Squares::of)
        .chain(Some(places - clued).filter(|rest| !rest.is_empty()))
}

impl Flags {
    /// `None` if no cave could have given the percepts.
    pub fn of(knowledge: &Knowledge) -> Option<Self> {
        let sites: Squares = knowledge.pit_sites();
        let clues: Vec<Squares> = knowledge.pit_clues();
        let clued = clues
            .iter()
            .fold(Squares::default(), |all, &clue| all | clue);
        let mut flags = Self {
            pit: sites,
            ..Self::default()
        };
        for wumpus_case in cases(knowledge.wumpus_sites, clued) {
            for gold_case in cases(knowledge.gold_sites, clued) {
                let mut wumpus_sites: Squares = wumpus_case;
                let mut gold_sites: Squares = gold_case;
                let mut taken: Squares = Squares::default();
                if knowledge.rules == Rules::Robot {
                    // One thing a square: what is sure to hold one of the two holds nothing else.
                    let sure = |places: Squares| places.only().map(Squares::of).unwrap_or_default();
                    wumpus_sites = wumpus_case - sure(gold_case);
                    gold_sites = gold_case - sure(wumpus_case);
                    taken = if (wumpus_sites | gold_sites).len() == 2 {
                        wumpus_sites | gold_sites
                    } else {
                        sure(wumpus_sites) | sure(gold_sites)
                    };
                }
                if wumpus_sites.is_empty()
                    || gold_sites.is_empty()
                    || clues.iter().any(|&clue| (clue - taken).is_empty())
                {
                    continue;
                }
                // More pits never contradict a breeze, so every site that is left may be one.
                flags.maybe_pit = flags.maybe_pit | (sites - taken);
                flags.pit = flags.pit
                    & clues
                        .iter()
                        .filter_map(|&clue| (clue - taken).only())
                        .collect();
                flags.maybe_wumpus = flags.maybe_wumpus | wumpus_sites;
                flags.maybe_gold = flags.maybe_gold | gold_sites;
            }
        }
        let deadly = if knowledge.is_wumpus_alive {
            flags.maybe_pit | flags.maybe_wumpus
        } else {
            flags.maybe_pit
        };
        flags.safe = knowledge.cave() - deadly;
        (!flags.maybe_wumpus.is_empty()).then_some(flags)
    }

    /// A square in up to three characters: a capital is known, a small letter possible.
    fn marks(&self, knowledge: &Knowledge, cell: Cell) -> String {
        let mark = |letter: char, maybe: Squares, is_known: bool| {
            maybe.contains(cell).then_some(if is_known {
                letter.to_ascii_uppercase()
            } else {
                letter
            })
        };
        let marks = [
            mark('p', self.maybe_pit, self.pit.contains(cell)),
            mark('w', self.maybe_wumpus, self.maybe_wumpus.len() == 1)
                .filter(|_| knowledge.is_wumpus_alive),
            mark('g', self.maybe_gold, self.maybe_gold.len() == 1).filter(|_| !knowledge.has_gold),
        ];
        let marks: String = marks.into_iter().flatten().collect();
        if cell == knowledge.pose.at {
            ["^", ">", "v", "<"][knowledge.pose.facing as usize].to_owned()
        } else if marks.is_empty() {
            ".".to_owned()
        } else if marks == "pwg" && !knowledge.fringe().contains(cell) {
            "?".to_owned()
        } else {
            marks
        }
    }

    pub fn map(&self, knowledge: &Knowledge) -> String {
        let row = |row| {
            (0..knowledge.side)
                .map(|col| format!("{:^5}", self.marks(knowledge, Cell::new(row, col))))
                .collect::<String>()
                + "\n"
        };
        (0..knowledge.side).map(row).collect()
    }
}
