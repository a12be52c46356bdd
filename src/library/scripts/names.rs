//! A script's name is its file's name, so it must be one that every system can store.

use crate::text::{folded, one_line};

/// In characters. Four bytes each, with an ending and a temporary file's additions, fit in 255.
pub const LONGEST_NAME: usize = 40;
pub const EXTENSION: &str = ".rhai";
const FORBIDDEN: [char; 9] = ['<', '>', ':', '"', '/', '\\', '|', '?', '*'];

/// Why a script cannot have a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a script needs a name")]
    Empty,
    #[error("a name can have at most {LONGEST_NAME} characters")]
    TooLong,
    #[error("a file's name cannot have {0} in it")]
    Forbidden(char),
    #[error("a name cannot begin or end with a full stop")]
    OuterStop,
    #[error("Windows keeps the name {0} for a device")]
    Device(String),
    #[error("there is a script called {0} already")]
    Taken(String),
    #[error("its file could not be renamed")]
    Unwritable,
}

/// The name that was meant, less any `.rhai` and the spaces round it.
pub fn checked(typed: &str) -> Result<String, NameError> {
    let typed: String = one_line(typed);
    let name: &str = typed.strip_suffix(EXTENSION).unwrap_or(&typed).trim_end();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.chars().count() > LONGEST_NAME {
        Err(NameError::TooLong)
    } else if let Some(mark) = name.chars().find(|mark| FORBIDDEN.contains(mark)) {
        Err(NameError::Forbidden(mark))
    } else if name.starts_with('.') || name.ends_with('.') {
        Err(NameError::OuterStop)
    } else if is_device(name) {
        Err(NameError::Device(name.to_owned()))
    } else {
        Ok(name.to_owned())
    }
}

fn is_device(name: &str) -> bool {
    let stem: &str = name.split('.').next().unwrap_or(name);
    let stem: String = stem.trim_end().to_lowercase();
    let is_port: bool = stem
        .strip_suffix(|mark: char| mark.is_ascii_digit() || "¹²³".contains(mark))
        .is_some_and(|kind| matches!(kind, "com" | "lpt"));
    is_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str())
}

/// Some file systems ignore case, and how an accent is spelt.
pub fn is_among(name: &str, names: &[String]) -> bool {
    names.iter().any(|other| folded(other) == folded(name))
}

/// A good name, as near to `wanted` as those that are taken allow: "Mine", "Mine 2", "Mine 3".
pub fn unused(wanted: &str, taken: &[String]) -> String {
    if let Ok(name) = checked(wanted)
        && !is_among(&name, taken)
    {
        return name;
    }
    let wanted: &str = wanted.strip_suffix(EXTENSION).unwrap_or(wanted);
    let stem: &str = match wanted.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u16>().is_ok() => stem,
        _ => wanted,
    };
    let stem: String = stem.chars().take(LONGEST_NAME - 6).collect();
    let stem: String = checked(&stem.replace(FORBIDDEN, "-")).unwrap_or("Script".to_owned());
    (2..)
        .map(|number: u32| format!("{stem} {number}"))
        .find(|name| !is_among(name, taken))
        .unwrap_or(stem)
}
