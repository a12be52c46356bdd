//! What one line of the text between two boards says.

/// The first or the last word of a key that makes its line a property, and so never a title. Any
/// other word may begin a title, as in `Spiral: the return`.
const KEY_WORDS: &str = "author authors boxorder collection comment comments comment-end \
    contact copyright created credit credits date description difficulty e-mail email game \
    goalorder homepage http https id licence license mail modified moves note notes optimality \
    optimizer pushes set solution solver source time title url version view web website www";

/// One line between two boards, less the marks that told what it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line<'a> {
    Blank,
    Text(&'a str),
    /// After `;`.
    Comment(&'a str),
    /// A note whatever it looks like: after `::` or `Note:`, or in a `Comment:` block.
    Note(&'a str),
    /// Looks like moves, but has not been replayed.
    Moves(&'a str),
    /// Made a title or a solution of, or only a marker. It still parts its neighbours.
    Used,
}

impl<'a> Line<'a> {
    /// `None` for a rule drawn across the page.
    pub fn of(line: &'a str) -> Option<Self> {
        let line: &str = line.trim_start();
        Some(if line.is_empty() {
            Line::Blank
        } else if line.chars().all(|mark| "-=_~*#;: \t".contains(mark)) {
            return None;
        } else if line.starts_with("::") {
            Line::Note(line.trim_matches(':').trim())
        } else if line.starts_with(';') {
            Line::Comment(line.trim_start_matches([';', ' ', '\t']))
        } else if let Some(note) = value_of(line, &["note", "comment", "description"]) {
            match note {
                "" => Line::Used,
                _ => Line::Note(note),
            }
        } else if is_block_end(line) {
            Line::Used
        } else if is_moves(line) {
            Line::Moves(line)
        } else {
            Line::Text(line)
        })
    }

    /// The words of a line that may hold a property or a title.
    pub fn words(self) -> Option<&'a str> {
        match self {
            Line::Text(words) | Line::Comment(words) => Some(words),
            _ => None,
        }
    }

    pub fn value_of(self, keys: &[&str]) -> Option<&'a str> {
        value_of(self.words()?, keys).filter(|value| !value.is_empty())
    }

    pub fn is_property(self) -> bool {
        self.words().is_some_and(is_property)
    }

    pub fn as_title(self) -> Option<&'a str> {
        self.words()
            .filter(|words| words.contains(char::is_alphanumeric) && !is_property(words))
    }
}

/// What follows the colon, if one of the keys comes before it.
pub fn value_of<'a>(line: &'a str, keys: &[&str]) -> Option<&'a str> {
    let (key, value): (&str, &str) = line.split_once(':')?;
    keys.iter()
        .any(|known| key.trim().eq_ignore_ascii_case(known))
        .then(|| value.trim())
}

pub fn is_block_end(line: &str) -> bool {
    let key: &str = line.trim().trim_end_matches(':');
    ["comment-end", "comment_end", "comment end"]
        .iter()
        .any(|end| key.eq_ignore_ascii_case(end))
}

fn is_property(line: &str) -> bool {
    let is_known = |word: &str| {
        KEY_WORDS
            .split(' ')
            .any(|known| word.eq_ignore_ascii_case(known))
    };
    let has_key: bool = line.split_once(':').is_some_and(|(key, _)| {
        !key.contains(|mark: char| mark.is_ascii_digit())
            && [key.split_whitespace().next(), key.split_whitespace().last()]
                .into_iter()
                .flatten()
                .any(is_known)
    });
    let is_notice: bool = ["copyright ", "(c) ", "©"].iter().any(|start| {
        line.get(..start.len())
            .is_some_and(|front| front.eq_ignore_ascii_case(start))
    });
    has_key || is_notice
}

/// Brackets are the jumps of a game played in reverse.
pub fn has_only_move_marks(line: &str) -> bool {
    line.chars()
        .all(|mark| "lurdLURD0123456789()[]* ".contains(mark))
}

pub fn is_moves(line: &str) -> bool {
    has_only_move_marks(line) && line.contains(char::is_alphabetic)
}
