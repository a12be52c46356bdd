//! `searchlight generate`.

use std::path::PathBuf;

use indicatif::ProgressIterator;

use super::{CommandResult, ExitStatus, Failure, complain};
use crate::library::{self, Entry, Pack};
use crate::search::Budget;
use crate::worlds::generating::{GenerateError, Made, Miss, Size, Wishes};
use crate::worlds::nario::Special;
use crate::worlds::wumpus::Rules;
use crate::worlds::{Difficulty, Recipe, WorldKind};

/// The arguments of `searchlight generate`.
#[derive(clap::Args)]
pub struct Generate {
    #[arg(ignore_case = true)]
    world: WorldKind,
    /// Its extension chooses the format; .ron holds any world and any count
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The first level's seed; the next has the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// [default: medium]
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Sokoban: 5x5 to 16x16. Nario: 5x5 to 40x40. MUD: 4 to 200 rooms. Wumpus: a side of 3 to 16
    #[arg(long, value_name = "WxH|N")]
    size: Option<Size>,
    /// Sokoban: 1 to 10
    #[arg(long, value_name = "N")]
    boxes: Option<u32>,
    /// Sokoban: write a one-box level to .txt as Soko-Boop
    #[arg(long)]
    sokoboop: bool,
    /// Nario: kinds of square, with commas between, each of which will matter to par
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true)]
    squares: Vec<Special>,
    /// Wumpus: the rules of the caves
    #[arg(long, ignore_case = true)]
    rules: Option<Rules>,
    /// Only levels where greedy search misses the best plan. Caves have no such search
    #[arg(long)]
    greedy_fails: bool,
}

impl Generate {
    pub fn run(self) -> CommandResult {
        let wishes: Wishes = self.wishes()?;
        library::check_room_for(self.world, self.count as usize, &self.out, self.sokoboop)?;
        let budget: Budget = Budget::untimed();
        let generate = |index: u32| {
            let recipe: Recipe = Recipe {
                world: self.world,
                difficulty: self.difficulty.unwrap_or_default(),
                seed: self.seed.wrapping_add(u64::from(index)),
            };
            recipe.generate_with(wishes, &budget)
        };
        let mut levels: Vec<Made> = Vec::new();
        let mut failures: Vec<GenerateError> = Vec::new();
        for index in (0..self.count).progress() {
            match generate(index) {
                Ok(made) => levels.push(made),
                // Wishes that the first seed cannot meet are not worth the wait for the rest.
                Err(error) if levels.is_empty() => return Err(error.into()),
                Err(error) => failures.push(error),
            }
        }
        let misses: Vec<(String, Miss)> = levels
            .iter()
            .filter_map(|made| Some((made.title.clone(), made.miss?)))
            .collect();
        let pack: Pack = Pack {
            title: format!("Generated {}", self.world.name()),
            ..Pack::of(levels.into_iter().map(Entry::from).collect())
        };
        library::export(&pack, &self.out, self.sokoboop)?;
        for (title, miss) in &misses {
            complain(&format!("{title}: {miss}"));
        }
        for failure in &failures {
            complain(&failure.to_string());
        }
        let is_other_than_asked: bool = self.difficulty.is_some() && !misses.is_empty();
        if is_other_than_asked || !failures.is_empty() {
            return Ok(ExitStatus::Unsolved);
        }
        Ok(ExitStatus::Done)
    }

    fn wishes(&self) -> Result<Wishes, Failure> {
        let boxes: Option<u32> = match (self.sokoboop, self.boxes) {
            (true, None | Some(1)) => Some(1),
            (true, Some(boxes)) => return Err(Failure::BoopBoxes(boxes)),
            (false, boxes) => boxes,
        };
        let wishes: Wishes = Wishes {
            size: self.size,
            boxes,
            specials: self.squares.iter().copied().collect(),
            rules: self.rules,
            greedy_fails: self.greedy_fails,
        };
        wishes.check(self.world).map_err(GenerateError::from)?;
        Ok(wishes)
    }
}
