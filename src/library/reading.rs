//! Reading a file's bytes within the limit, and why a file or a folder gave no pack.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::text::{ReadError, about_file};
use crate::worlds::mud::RoomId;

pub const MOST_BYTES: u64 = 64 << 20;
pub const TOO_LARGE: &str = "the file is past the limit of 64 MiB";
const NO_ROOMS: &str = "there is no level here: the folder has no .wld or .are file with rooms";

/// Why a file or a folder gave no pack. The message names the file, and the line if there is one.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{}", about_file(.path, cannot_read(.cause)))]
    Io { path: PathBuf, cause: io::Error },
    #[error("{}", about_file(.path, TOO_LARGE))]
    TooLarge { path: PathBuf },
    #[error("{}", .cause.in_file(.path.display()))]
    Malformed { path: PathBuf, cause: ReadError },
    #[error("{}", about_file(.path, NO_ROOMS))]
    NoRooms { path: PathBuf },
    #[error("{}", about_file(.second, used_twice(*.id, .first)))]
    DoubledRoom {
        id: RoomId,
        first: PathBuf,
        second: PathBuf,
    },
}

impl OpenError {
    pub(super) fn io(path: &Path, cause: io::Error) -> Self {
        Self::Io {
            path: path.to_owned(),
            cause,
        }
    }

    pub(super) fn malformed(path: &Path, cause: ReadError) -> Self {
        Self::Malformed {
            path: path.to_owned(),
            cause,
        }
    }
}

fn used_twice(id: RoomId, first: &Path) -> String {
    format!(
        "the room id {id} is used twice: it is also in {}",
        first.display()
    )
}

pub fn cannot_read(cause: &io::Error) -> String {
    format!("cannot read it: {cause}")
}

/// `None` if there are more than [`MOST_BYTES`].
pub fn read_limited(input: impl Read, expected_size: u64) -> io::Result<Option<Vec<u8>>> {
    if expected_size > MOST_BYTES {
        return Ok(None);
    }
    let mut bytes: Vec<u8> = Vec::with_capacity(expected_size as usize + 1);
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= MOST_BYTES).then_some(bytes))
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, OpenError> {
    let file: File = File::open(path).map_err(|cause| OpenError::io(path, cause))?;
    let size: u64 = file.metadata().map_or(0, |about| about.len());
    read_limited(file, size)
        .map_err(|cause| OpenError::io(path, cause))?
        .ok_or_else(|| OpenError::TooLarge {
            path: path.to_owned(),
        })
}
