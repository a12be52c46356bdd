//! A room's exits and extra descriptions, as either kind of room record gives them.

use super::super::{Direction, Exit, Room, RoomId, Scenery};

const ARTICLES: [&str; 4] = ["a", "an", "the", "some"];

/// Replaces any exit that way, as the servers do. One that leads nowhere can still be looked at.
pub fn add_exit(room: &mut Room, dir: Direction, to: RoomId, keywords: &str, text: String) {
    room.exits.retain(|exit| exit.dir != dir);
    room.scenery.retain(|piece| piece.dir != Some(dir));
    if to > 0 {
        room.exits.push(Exit::plain(dir, to));
    }
    if !text.is_empty() {
        room.scenery.push(Scenery {
            words: words_of(keywords),
            dir: Some(dir),
            text,
        });
    }
}

pub fn add_extra(room: &mut Room, keywords: &str, text: String) {
    let words: String = words_of(keywords);
    if !words.is_empty() && !text.is_empty() {
        room.scenery.push(Scenery {
            words,
            dir: None,
            text,
        });
    }
}

/// The first word will be the scenery's name, so "a red button" loses its article.
fn words_of(keywords: &str) -> String {
    let lower_case: String = keywords.to_lowercase();
    let words: Vec<&str> = lower_case
        .split_whitespace()
        .map(|word| word.trim_matches(['\'', '"', ',']))
        .filter(|word| !word.is_empty())
        .collect();
    let articles: usize = words
        .iter()
        .take_while(|word| ARTICLES.contains(word))
        .count();
    words[articles.min(words.len().saturating_sub(1))..].join(" ")
}
