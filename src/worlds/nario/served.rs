//! A tower as users' programs and scripts see it.

use super::round::Round;
use super::{FLAG, Footing, Nario, format};
use crate::worlds::grid::{Cell, Dir};
use crate::worlds::serving::{Numbered, Teller, listed, number, squares, texts};
use crate::worlds::{Choice, Facts, Space};

/// Always a [`Round`]: a climb forgets that ledges crumble, and a user's plan may double back.
pub(super) fn lend<T>(
    level: &Nario,
    from: Footing,
    choice: Choice,
    work: impl FnOnce(&mut dyn Space<Dir>) -> T,
) -> T {
    let mut round: Round = Round::new(level, from, choice.built_in_heuristic());
    round.guesser.prunes = choice.is_pruning();
    work(&mut Numbered::new(round, Tower(level)))
}

struct Tower<'a>(&'a Nario);

impl Tower<'_> {
    fn crumbled(&self, footing: Footing) -> impl Iterator<Item = Cell> {
        let ledges = self.0.ledges().iter().copied();
        ledges.filter(move |&ledge| !self.0.is_open(ledge, footing.crumbled))
    }
}

impl Teller<Round<'_>> for Tower<'_> {
    fn level(&self) -> Facts {
        let Tower(level) = self;
        let without_nario = |row: String| row.replace('@', ".");
        let rows: Vec<String> = format::rows(level).into_iter().map(without_nario).collect();
        Facts(vec![
            ("width", number(level.grid.width())),
            ("height", number(level.grid.height())),
            ("rows", texts(rows)),
            ("flag_row", number(FLAG.row)),
            ("flag_column", number(FLAG.col)),
            ("lanterns", squares(level.lanterns().iter().copied())),
            ("ledges", squares(level.ledges().iter().copied())),
        ])
    }

    fn view(&self, _: &Round, footing: Footing) -> Facts {
        Facts(vec![
            ("row", number(footing.at.row)),
            ("column", number(footing.at.col)),
            ("dark_lanterns", squares(self.0.dark_lanterns(footing.dark))),
            ("crumbled_ledges", squares(self.crumbled(footing))),
        ])
    }

    fn describe(&self, _: &Round, footing: Footing) -> String {
        let Cell { row, col } = footing.at;
        let mut words: String = format!("Nario at row {row}, column {col}");
        if footing.dark != 0 {
            let dark: String = listed(self.0.dark_lanterns(footing.dark));
            words += &format!(" (still dark: {dark})");
        }
        if footing.crumbled != 0 {
            words += &format!(" (crumbled: {})", listed(self.crumbled(footing)));
        }
        words
    }

    fn spell(&self, _: &Round, _: Footing, dir: Dir) -> String {
        dir.letter().to_string()
    }
}
