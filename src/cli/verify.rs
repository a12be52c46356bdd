//! `searchlight verify`.

use std::io::Write;

use serde::Serialize;

use super::record::json_line;
use super::source::OneLevel;
use super::{CommandResult, ExitStatus, Failure, complain};
use crate::library::{Entry, Pack, Proof, Rating, Win};
use crate::play::Mover;
use crate::text::counted;
use crate::worlds::{
    Ending, Level, PlanError, Puzzle, Tally, WorldKind, against_par, counts, spent, with_world,
};

/// The arguments of `searchlight verify`.
#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    level: OneLevel,
    /// The moves, as `solve` prints them
    #[arg(long, value_name = "TEXT")]
    plan: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The line of `--json`.
#[derive(Default, Serialize)]
struct VerifyRecord {
    level: usize,
    title: String,
    status: &'static str,
    /// Like the other counts, it is of the moves that could be made.
    moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pushes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<usize>,
    par: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    par_unproved: bool,
    over_par: Option<i64>,
    stars: Option<u8>,
    failed_move: Option<usize>,
    fault: Option<String>,
    /// The comparison with par and the stars, in words.
    #[serde(skip)]
    standing: Vec<String>,
}

impl Verify {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (pack, level): (Pack, Level) = self.level.open_with_goal()?;
        let entry: &Entry = &pack.entries[self.level.level - 1];
        // A par is for the level as its pack has it, not for another route through the same rooms.
        let par: Option<u32> = entry.par().filter(|_| entry.level.as_ref() == Ok(&level));
        let proof: Proof = par.map(|_| entry.proof()).unwrap_or_default();
        let verdict: Verification = with_world!(&level, world => verify(&**world, &self.plan))?;
        let record: VerifyRecord = VerifyRecord {
            level: self.level.level,
            title: entry.title.clone(),
            ..with_world!(&level, world => VerifyRecord::of(&**world, &self.plan, par, proof))?
        };
        if self.json {
            writeln!(out, "{}", json_line(&record))?;
        } else {
            writeln!(out, "{}", verdict.words)?;
            // Programs read that line as the whole output, so the rest is a message.
            if !record.standing.is_empty() {
                complain(&record.standing.join("; "));
            }
        }
        Ok(verdict.exit)
    }
}

impl VerifyRecord {
    fn of<W: Puzzle>(
        world: &W,
        text: &str,
        par: Option<u32>,
        proof: Proof,
    ) -> Result<Self, Failure> {
        let mut plan: Vec<W::Action> = W::read_plan(text).map_err(Failure::UnreadablePlan)?;
        let mut record: Self = Self {
            par,
            par_unproved: proof.is_unproved(),
            ..Self::default()
        };
        let end: W::State = match world.replay(&world.start(), &plan) {
            Ok(end) => end,
            Err(error) => {
                if let PlanError::MoveFails { number, .. } = error {
                    record.failed_move = Some(number);
                    plan.truncate(number - 1);
                }
                record.fault = Some(error.to_string());
                world
                    .replay(&world.start(), &plan)
                    .map_err(Failure::UnreadablePlan)?
            }
        };
        let tally: Option<Tally> = world.tally(&end);
        record.moves = plan.len();
        record.cost = (W::KIND != WorldKind::Wumpus).then(|| spent(plan.len(), tally));
        match tally {
            Some(Tally::Pushes(pushes)) => record.pushes = Some(pushes),
            Some(Tally::Score(score)) => record.score = Some(score),
            Some(Tally::Cost(_)) | None => {}
        }
        record.status = match world.ending(&end) {
            _ if record.fault.is_some() => "failed",
            Some(Ending::Won) => {
                record.rate(
                    &Win {
                        name: String::new(),
                        moves: plan.len(),
                        tally,
                        mover: Mover::Hand,
                        plan: String::new(),
                        rating: Rating::of(world.appraise(&plan)),
                    },
                    proof,
                );
                "solved"
            }
            Some(Ending::Died) => "died",
            Some(Ending::Left) | None => "not-solved",
        };
        Ok(record)
    }

    /// Gives a win what the game would, had the player made its moves.
    fn rate(&mut self, win: &Win, proof: Proof) {
        let spent: usize = spent(win.moves, win.tally);
        if let Some(par) = self.par {
            self.over_par = Some(spent as i64 - i64::from(par));
            self.standing.push(format!(
                "{} ({})",
                against_par(spent, par),
                proof.qualify(par)
            ));
        }
        if self.par.is_some() || !win.rating.counts_par() {
            let stars: u8 = win.stars(self.par);
            self.stars = Some(stars);
            self.standing.push(counted(stars.into(), "star", "stars"));
        }
    }
}

/// What came of replaying a plan.
pub struct Verification {
    pub exit: ExitStatus,
    pub words: String,
}

impl Verification {
    fn unsolved(words: String) -> Self {
        Self {
            exit: ExitStatus::Unsolved,
            words,
        }
    }
}

pub fn verify<W: Puzzle>(world: &W, plan: &str) -> Result<Verification, Failure> {
    let plan: Vec<W::Action> = W::read_plan(plan).map_err(Failure::UnreadablePlan)?;
    let end: W::State = match world.replay(&world.start(), &plan) {
        Ok(end) => end,
        Err(error) => return Ok(Verification::unsolved(error.to_string())),
    };
    let counts: String = counts(plan.len(), world.tally(&end));
    Ok(match world.ending(&end) {
        Some(Ending::Won) => Verification {
            exit: ExitStatus::Done,
            words: format!("solved in {counts}"),
        },
        Some(Ending::Died) => Verification::unsolved(format!("died after {counts}")),
        Some(Ending::Left) | None => Verification::unsolved(format!("not solved after {counts}")),
    })
}
