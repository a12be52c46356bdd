//! Writing a picture or a film to a file.

use std::io;
use std::path::{Path, PathBuf};

use glam::UVec2;
use resvg::tiny_skia::{IntSize, Pixmap};

use super::patch::Patch;
use crate::text::about_file;
use crate::worlds::MoveError;

/// Why a GIF or a PNG was not written. The message of a fault names the file.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("{}", cannot_write(.path, .cause))]
    IllegalPlan { path: PathBuf, cause: MoveError },
    #[error("{}", cannot_write(.path, .cause))]
    Encoding {
        path: PathBuf,
        cause: gif::EncodingError,
    },
    #[error("{}", cannot_write(.path, "the picture is empty"))]
    Empty { path: PathBuf },
    #[error("{}", cannot_write(.path, .cause))]
    Io { path: PathBuf, cause: io::Error },
    #[error("the picture was cancelled")]
    Cancelled,
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> String {
    about_file(path, format!("cannot write it: {cause}"))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), PictureError> {
    crate::library::write_atomically(path, bytes).map_err(|cause| PictureError::Io {
        path: path.to_owned(),
        cause,
    })
}

/// One picture's pixels, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Still {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Still {
    /// What it has of the rectangle between two corners.
    #[must_use]
    pub fn cropped(&self, first: UVec2, last: UVec2) -> Self {
        let whole: Patch = Patch::whole(self.size.as_vec2());
        let patch: Patch = Patch { first, last }.within(whole);
        let rows = patch.rows(self.size.x as usize);
        Self {
            size: patch.last - patch.first,
            pixels: rows.flat_map(|row| &self.pixels[row]).copied().collect(),
        }
    }

    /// The bytes of a PNG that is to be written to `path`.
    pub fn encode(&self, path: &Path) -> Result<Vec<u8>, PictureError> {
        // What a window leaves in its fourth channel is no opacity.
        let opaque = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue, u8::MAX];
        let bytes: Vec<u8> = self.pixels.iter().flat_map(opaque).collect();
        let pixmap: Pixmap = IntSize::from_wh(self.size.x, self.size.y)
            .and_then(|size| Pixmap::from_vec(bytes, size))
            .ok_or_else(|| PictureError::Empty {
                path: path.to_owned(),
            })?;
        pixmap.encode_png().map_err(|cause| PictureError::Io {
            path: path.to_owned(),
            cause: io::Error::other(cause),
        })
    }
}
