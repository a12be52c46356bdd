//! Caves that the cautious explorer wins, and has had to work for.

use super::{Expedition, Explorer, GOLD_PRIZE, MOST_SIDE, Rules, Wumpus};
use crate::search::Budget;
use crate::worlds::generating::{Aim, Extent, Generate, Offer};
use crate::worlds::{Agent, Design, Difficulty, Ending, Random};

fn usual_rules(difficulty: Difficulty) -> Rules {
    [Rules::Robot, Rules::Robot, Rules::Classic][difficulty as usize]
}

/// How the cautious explorer ends, if it wins and has felt a breeze on the way.
fn win_in(cave: &Wumpus) -> Option<Expedition> {
    let end: Expedition = cave.explored_by(&mut Explorer::new(Agent::Cautious));
    (end.ending == Some(Ending::Won) && !end.knowledge.breezes.is_empty()).then_some(end)
}

pub fn generate(random: &mut Random, difficulty: Difficulty, budget: &Budget) -> Option<Wumpus> {
    let side: i32 = [4, 5, 6][difficulty as usize];
    while !budget.is_cancelled() {
        let cave: Wumpus = Wumpus::deal(usual_rules(difficulty), side, random);
        let Some(win) = win_in(&cave) else {
            continue;
        };
        // Both must fit: a long game with few breezes is easy, but is no good easy cave.
        let spent: usize = (GOLD_PRIZE - win.score).max(0) as usize;
        if cave.difficulty(spent, 0) == difficulty && cave.difficulty_of(&win) == difficulty {
            return Some(cave);
        }
    }
    None
}

impl Generate for Wumpus {
    const OFFER: Offer = Offer {
        has_rules: true,
        has_greedy: false,
        ..Offer::sized(Extent::Side, 3..=MOST_SIDE as u32)
    };

    /// Deals until a cave is as hard as is asked for, or else gives the hardest.
    fn candidate(random: &mut Random, aim: &Aim, budget: &Budget) -> Option<Self> {
        let rules: Rules = aim.wishes.rules.unwrap_or(usual_rules(aim.difficulty));
        let usual_side: i32 = 4 + aim.difficulty as i32;
        let side: i32 = aim.size().map_or(usual_side, |(side, _)| side);
        let mut hardest: Option<(Wumpus, Expedition)> = None;
        for _ in 0..4 + 2 * aim.effort {
            if budget.is_cancelled() {
                return None;
            }
            let cave: Wumpus = Wumpus::deal(rules, side, random);
            let Some(win) = win_in(&cave) else {
                continue;
            };
            if cave.difficulty_of(&win) == aim.difficulty {
                return Some(cave);
            }
            if hardest
                .as_ref()
                .is_none_or(|(_, held)| win.score < held.score)
            {
                hardest = Some((cave, win));
            }
        }
        hardest.map(|(cave, _)| cave)
    }
}
