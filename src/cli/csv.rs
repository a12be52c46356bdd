//! `searchlight csv`.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::exporting::Export;
use super::{CommandResult, Failure, complain};
use crate::library::expansions;
use crate::play::Finding;
use crate::worlds::{Choice, Insight, Level, with_world};

/// The arguments of `searchlight csv`.
#[derive(clap::Args)]
pub struct Csv {
    #[command(flatten)]
    export: Export,
}

impl Csv {
    pub fn run(self) -> CommandResult {
        let (level, named): (Level, Vec<Choice>) = self.export.open(true)?;
        with_world!(&level, world => self.tabulate(&**world, &named))
    }

    fn tabulate<W: Insight>(&self, world: &W, named: &[Choice]) -> CommandResult {
        if !W::IS_OPEN {
            return Err(Failure::NoTable(self.export.level.source.file.clone()));
        }
        let findings: Vec<Arc<Finding<W>>> = self.export.findings(world, named)?;
        let go_on = |_| ControlFlow::Continue(());
        expansions::save(world, &findings, &self.export.out, go_on)?;
        for caveat in findings.iter().filter_map(|it| expansions::caveat(it)) {
            complain(&caveat);
        }
        Ok(self.export.exit(&findings))
    }
}
