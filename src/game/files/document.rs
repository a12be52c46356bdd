//! What can be saved to a file of the player's choosing.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use thiserror::Error;

use crate::game::tasks::Work;
use crate::library::expansions::{self, TableError};
use crate::library::{self, ExportError, Pack, Records};
use crate::picture::Drawable;
use crate::picture::film::{self, Style};
use crate::picture::saving::{self, PictureError, Still};
use crate::picture::slides::Searches;
use crate::play::Finding;
use crate::worlds::{Insight, Puzzle, WorldKind};

/// The dialog tells only the name chosen, so the name has to tell Soko-Boop from Sokoban text.
const BOOP: &str = "boop.txt";
const GIF: (&str, &str) = ("Animated GIF", "gif");
const PNG: (&str, &str) = ("Picture", "png");
const CSV: (&str, &str) = ("Table", "csv");

/// Why a document was not saved.
#[derive(Debug, Error)]
pub enum SaveError {
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Picture(PictureError),
    #[error(transparent)]
    Table(TableError),
    #[error("cancelled")]
    Cancelled,
}

impl From<PictureError> for SaveError {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Cancelled => Self::Cancelled,
            error => Self::Picture(error),
        }
    }
}

impl From<TableError> for SaveError {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Cancelled => Self::Cancelled,
            error => Self::Table(error),
        }
    }
}

type WriteTo = dyn Fn(&Path, &Work) -> Result<(), SaveError> + Send + Sync;

/// Something to save, and how.
#[derive(Clone)]
pub struct Document {
    /// The dialog's title.
    pub purpose: &'static str,
    /// What the file's name is suggested from.
    pub title: String,
    /// Each format's label and extension, the default first. The dialog shows the extension after
    /// the label, and tells formats apart by their labels alone.
    pub formats: Vec<(&'static str, &'static str)>,
    pub write: Arc<WriteTo>,
}

impl Document {
    pub fn export(pack: Arc<Pack>) -> Self {
        let mut formats: Vec<(&str, &str)> = vec![("Searchlight pack", "ron")];
        // No other format has room for the switch.
        if let Some(first) = pack.entries.first().filter(|_| !pack.is_unaided) {
            formats.extend(classic_formats(first.world));
        }
        Self {
            purpose: "Export",
            title: pack.title.clone(),
            formats,
            write: Arc::new(move |path, work| {
                let is_boop: bool = path.to_string_lossy().ends_with(&format!(".{BOOP}"));
                let text: String = library::export_text(&pack, path, is_boop)?;
                if work.budget.is_cancelled() {
                    return Err(SaveError::Cancelled);
                }
                Ok(library::write_export(path, &text)?)
            }),
        }
    }

    /// The solutions are gathered beside the frame, since a large pack has a file for each level.
    pub fn export_with_solutions(pack: Arc<Pack>, records: &Records) -> Self {
        let mut document: Self = Self::export(pack.clone());
        let records: Records = records.clone();
        // A Sokoban player's other programs read .sok.
        document
            .formats
            .sort_by_key(|&(_, extension)| extension != "sok");
        document.write = Arc::new(move |path, work| {
            let whole: Pack = library::with_solutions(&pack, &records);
            (Self::export(Arc::new(whole)).write)(path, work)
        });
        document
    }

    pub fn film<W: Drawable + Insight>(
        title: &str,
        world: Arc<W>,
        plan: Vec<W::Action>,
        style: Style,
    ) -> Self {
        Self::in_one_format("Save as a GIF", title, GIF, move |path, work| {
            Ok(film::save(
                world.clone(),
                &plan,
                style,
                path,
                progress(work),
            )?)
        })
    }

    pub fn search_film<W: Drawable + Insight>(title: &str, searches: Searches<W>) -> Self {
        Self::in_one_format("Save as a GIF", title, GIF, move |path, work| {
            Ok(searches.save_film(path, progress(work))?)
        })
    }

    pub fn still(title: &str, still: Still) -> Self {
        Self::in_one_format("Save as a PNG", title, PNG, move |path, work| {
            let bytes: Vec<u8> = still.encode(path)?;
            if work.budget.is_cancelled() {
                return Err(SaveError::Cancelled);
            }
            Ok(saving::write(path, &bytes)?)
        })
    }

    pub fn table<W: Puzzle>(title: &str, world: Arc<W>, findings: Vec<Arc<Finding<W>>>) -> Self {
        Self::in_one_format("Save the expansions", title, CSV, move |path, work| {
            Ok(expansions::save(&*world, &findings, path, progress(work))?)
        })
    }

    fn in_one_format(
        purpose: &'static str,
        title: &str,
        format: (&'static str, &'static str),
        write: impl Fn(&Path, &Work) -> Result<(), SaveError> + Send + Sync + 'static,
    ) -> Self {
        Self {
            purpose,
            title: title.to_owned(),
            formats: vec![format],
            write: Arc::new(write),
        }
    }
}

/// Shows how far a writer has got, and tells it when to stop.
fn progress(work: &Work) -> impl FnMut(f32) -> ControlFlow<()> {
    |share| {
        work.report(share);
        if work.budget.is_cancelled() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

fn classic_formats(world: WorldKind) -> &'static [(&'static str, &'static str)] {
    match world {
        WorldKind::Sokoban => &[
            ("Sokoban levels", "xsb"),
            ("Sokoban collection", "sok"),
            ("Sokoban text", "txt"),
            ("Soko-Boop", BOOP),
        ],
        WorldKind::Nario => &[("Nario", "txt")],
        WorldKind::Mud => &[("MUD", "json")],
        WorldKind::Wumpus => &[("Wumpus", "wumpus")],
    }
}
