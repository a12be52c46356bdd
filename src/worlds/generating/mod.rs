//! Making levels from a seed.
//!
//! A [`Recipe`] alone runs its world's plain generator, whose levels never change. With [`Wishes`]
//! the world makes one candidate after another, and the solver's verdict chooses among them.

mod sifting;
mod size;
mod wishes;

use serde::{Deserialize, Serialize};
pub use size::{Extent, Size};
pub use wishes::{Offer, WishError, Wishes};

use super::{Choice, Design, Difficulty, Level, Random, WorldKind, seeded, with_kind};
use crate::search::Budget;

/// All that decides a level that is generated without wishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub world: WorldKind,
    pub difficulty: Difficulty,
    pub seed: u64,
}

/// A generated level.
#[derive(Clone, Debug, PartialEq)]
pub struct Made {
    pub title: String,
    pub level: Level,
    pub par: Option<u32>,
    /// The agents that it is meant to show.
    pub agents: Vec<Choice>,
    /// Set if no level that met the wishes was of the difficulty asked for.
    pub miss: Option<Miss>,
}

/// The nearest difficulty that was found, which is the one in the level's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {} level was found with these options, so this one is {}", .asked.word(), .found.word())]
pub struct Miss {
    pub asked: Difficulty,
    pub found: Difficulty,
}

/// Why no level was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error(transparent)]
    Wish(#[from] WishError),
    #[error(
        "seed {seed} gave no level with these options ({wishes}); try another seed or size, or ask for less"
    )]
    NotFound { seed: u64, wishes: String },
    #[error("generating was cancelled")]
    Cancelled,
}

/// What a candidate should be like.
pub struct Aim {
    /// They have been checked against the world's [`Offer`].
    pub wishes: Wishes,
    pub difficulty: Difficulty,
    /// From 0 to 10: how hard to make it, in all that the wishes leave open.
    pub effort: u32,
}

impl Aim {
    /// A size that is one number is both of these.
    pub fn size(&self) -> Option<(i32, i32)> {
        let size: Size = self.wishes.size?;
        Some((size.width() as i32, size.height() as i32))
    }
}

/// A world whose levels can be made to order.
pub trait Generate: Design {
    const OFFER: Offer;

    /// One bounded try at a level that meets the wishes. Its difficulty, and whether greedy search
    /// fails on it, are checked afterward.
    fn candidate(random: &mut Random, aim: &Aim, budget: &Budget) -> Option<Self>;
}

impl Recipe {
    /// The level's title, which is known without generating it.
    pub fn title(self) -> String {
        format!("{:?} {}", self.difficulty, self.seed)
    }

    pub fn generate(self) -> Made {
        self.generate_with(Wishes::default(), &Budget::untimed())
            .expect("a plain generator goes on until it has a level, and nothing can cancel it")
    }

    /// The budget is there to be cancelled. Its time is ignored, since a clock would make a seed
    /// give different levels on different machines.
    pub fn generate_with(self, wishes: Wishes, budget: &Budget) -> Result<Made, GenerateError> {
        wishes.check(self.world)?;
        let mut budget: Budget = budget.clone();
        budget.time = std::time::Duration::MAX;
        let made: Option<Made> = if wishes == Wishes::default() {
            with_kind!(self.world, W => self.plain::<W>(&budget))
        } else {
            with_kind!(self.world, W => sifting::sift::<W>(self, wishes, &budget))
        };
        if budget.is_cancelled() {
            return Err(GenerateError::Cancelled);
        }
        made.ok_or(GenerateError::NotFound {
            seed: self.seed,
            wishes: wishes.words(self.world),
        })
    }

    fn plain<W: Design>(self, budget: &Budget) -> Option<Made> {
        let world: W = W::generate_within(&mut seeded(self.seed), self.difficulty, budget)?;
        let par: Option<u32> = world.judge(*W::JUDGES.last()?, budget).par(&world);
        Some(Made {
            title: self.title(),
            level: world.into(),
            par,
            agents: Vec::new(),
            miss: None,
        })
    }
}

impl WorldKind {
    pub fn offer(self) -> Offer {
        with_kind!(self, W => W::OFFER)
    }
}
