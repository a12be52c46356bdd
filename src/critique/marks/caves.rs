//! The critique of a cave, whose puzzle is what the cautious agent feels and deduces.

use super::Critic;
use super::review::{Remark, Review};
use crate::critique::report::{NeedlessKind, Rival};
use crate::search::{Meter, Stop, Unobserved};
use crate::worlds::wumpus::{Action, Expedition, Explorer, Knowledge, Squares, Tile};
use crate::worlds::{Ending, Puzzle, Wumpus};

const FLOOR: Remark = Remark {
    kind: NeedlessKind::Floor,
    one: "This square could be a pit, and the cautious agent would feel no difference.",
    many: "Any one of these {} squares could be a pit, and the cautious agent would feel no \
           difference.",
};
const PIT: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "This pit could go, and the cautious agent would feel no difference.",
    many: "Any one of these {} pits could go, and the cautious agent would feel no difference.",
};
const WUMPUS: Remark = Remark {
    kind: NeedlessKind::Thing,
    one: "The Wumpus plays no part: the cautious agent wins without ever smelling it.",
    many: "",
};

/// A win without a risk, and the squares that it enters.
struct SafeWin {
    plan: Vec<Action>,
    entered: Squares,
}

impl Critic for Wumpus {
    fn examine(review: &mut Review<Self>) {
        let cave: &Wumpus = review.world;
        let end: Option<Expedition> = cave.replay(&cave.start(), review.best).ok();
        let known: Knowledge = end.unwrap_or_else(|| cave.start()).knowledge;
        review.stage(|review| {
            mark_the_unfelt(review, &known);
            Ok(())
        });
        review.last_stage(|review| {
            review.rival = rival(cave, known.visited, &mut review.meter)?;
            Ok(())
        });
    }
}

/// An explorer that feels the same deduces the same, so none of this needs a search.
fn mark_the_unfelt(review: &mut Review<Wumpus>, known: &Knowledge) {
    let cave: &Wumpus = review.world;
    let pits: Squares = cave.grid.cells_where(|tile| tile.pit).collect();
    for cell in (known.cave() - known.visited - known.known_empty()).iter() {
        let tile: Tile = cave.grid[cell];
        let breezy_anyway: Squares = (pits - Squares::of(cell)).beside();
        let is_unfelt: bool = ((known.beside(cell) & known.visited) - breezy_anyway).is_empty();
        if is_unfelt && tile.pit {
            review.mark(&PIT, cave.grid.place(cell));
        } else if is_unfelt && tile == Tile::default() {
            review.mark(&FLOOR, cave.grid.place(cell));
        }
        if tile.wumpus && known.stenches.is_empty() {
            review.mark(&WUMPUS, cave.grid.place(cell));
        }
    }
}

/// Strips the agent's way of the squares that it could have done without, and then looks for a way
/// round any that is left.
fn rival(cave: &Wumpus, entered: Squares, meter: &mut Meter) -> Result<Rival<Action>, Stop> {
    let first: Knowledge = cave.start().knowledge;
    let gold: Squares = cave.grid.cells_where(|tile| tile.gold).collect();
    let ends: Squares = gold | Squares::of(first.start());
    let mut needed: Squares = entered;
    for cell in (entered - ends).iter() {
        let shunned: Squares = (first.cave() - needed) | Squares::of(cell);
        if needed.contains(cell)
            && let Some(win) = win_without(cave, shunned, meter)?
        {
            needed = win.entered;
        }
    }
    for cell in (needed - ends).iter() {
        if let Some(SafeWin { plan, .. }) = win_without(cave, Squares::of(cell), meter)? {
            let words: String = format!("Other deductions win too, without entering {cell}.");
            return Ok(Rival::Found { plan, words });
        }
    }
    let words: String = format!(
        "There is one chain of deductions: every safe win enters the same {} squares, and needs \
         no others.",
        needed.len()
    );
    Ok(Rival::None { words })
}

fn win_without(
    cave: &Wumpus,
    shunned: Squares,
    meter: &mut Meter,
) -> Result<Option<SafeWin>, Stop> {
    let mut explorer: Explorer = Explorer::shunning(shunned);
    let mut state: Expedition = cave.start();
    let mut plan: Vec<Action> = Vec::new();
    while state.ending.is_none() {
        meter.check()?;
        let decision = explorer.decide(&state.knowledge, meter, &mut Unobserved);
        state = cave
            .apply(&state, decision.action)
            .expect("every action is legal until the game ends");
        plan.push(decision.action);
    }
    let entered: Squares = state.knowledge.visited;
    Ok((state.ending == Some(Ending::Won)).then_some(SafeWin { plan, entered }))
}
