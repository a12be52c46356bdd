//! What a value needs in order to be kept in a file, and to be read by later releases.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::native::{self, Unreadable};

/// What can be kept in a file of its own.
pub trait Stored: Sized {
    fn read(text: &str) -> Result<Self, Unreadable>;
    fn write(&self) -> String;
}

/// A value that is stored as it is serialized, with a format version.
pub trait Versioned: Serialize + DeserializeOwned {
    /// The version that is written, and the newest that is read.
    const VERSION: u32;

    fn version(&self) -> u32;

    /// Brings a value that was read in any older version up to [`Versioned::VERSION`].
    fn migrate(&mut self) {}
}

impl<T: Versioned> Stored for T {
    fn read(text: &str) -> Result<Self, Unreadable> {
        let mut value: T = native::from_text(text, T::VERSION, T::version)?;
        if value.version() < T::VERSION {
            value.migrate();
        }
        Ok(value)
    }

    fn write(&self) -> String {
        native::to_text(self)
    }
}
