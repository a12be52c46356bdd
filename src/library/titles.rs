//! Many files title their levels "1", "2", … or not at all. Such a title says little by itself.

use super::{Entry, Pack};
use crate::text::shortened;

/// The number in a title such as "50", "#50" or "Level 50", which says nothing else.
pub fn title_number(title: &str) -> Option<u32> {
    let rest: &str = match title.split_at_checked("level".len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case("level") => rest,
        _ => title,
    };
    let digits: &str = rest.trim_start_matches([' ', '#']).trim_end_matches('.');
    let is_number: bool = digits.bytes().all(|mark| mark.is_ascii_digit());
    digits.parse().ok().filter(|_| is_number)
}

/// A title in a numbered list, which gives the number once.
pub fn numbered_title(index: usize, title: &str) -> String {
    let place: usize = index + 1;
    match title_number(title) {
        Some(number) if number as usize == place => format!("Level {place}"),
        Some(number) => format!("{place}  Level {number}"),
        None => format!("{place}  {title}"),
    }
}

impl Pack {
    /// A level's title where it stands alone, in about `most` characters. One that is only a
    /// number comes after the pack's, and the number is never cut.
    pub fn full_title(&self, entry: &Entry, most: usize) -> String {
        match title_number(&entry.title) {
            Some(number) if self.title != entry.title && !self.title.is_empty() => {
                let ending: String = format!(" · {number}");
                let room: usize = most.saturating_sub(ending.chars().count()).max(4);
                shortened(&self.title, room) + ending.as_str()
            }
            _ => shortened(&entry.title, most),
        }
    }
}
