//! Shares out the text between boards: to the board above, the board below, or the collection.

use super::lines::Line;
use super::{Notes, Solution};

/// The text between two boards, or between a board and an end of the file.
#[derive(Default)]
pub struct Gap<'a> {
    pub lines: Vec<Line<'a>>,
    pub solutions: Vec<Solution>,
    /// It comes before the first board, so what is not that board's is the collection's.
    pub is_header: bool,
    /// It comes after the last board.
    pub is_last: bool,
}

impl<'a> Gap<'a> {
    /// Where the lines that touch the board below, and no other, begin.
    fn start_of_lead(&self) -> usize {
        let end: usize = self.lines.len();
        let start: usize = match self.lines.iter().rposition(|line| *line == Line::Blank) {
            _ if self.is_last => end,
            Some(blank) => blank + 1,
            None if self.is_header => 0,
            None => end,
        };
        let is_spent = |line: &Line| matches!(line, Line::Moves(_) | Line::Used);
        if self.lines[start..].iter().any(is_spent) {
            end
        } else {
            start
        }
    }

    /// The comment that touches the board below.
    fn last_comment(&self) -> Option<usize> {
        (0..self.lines.len())
            .rev()
            .take_while(|&index| !self.is_last && matches!(self.lines[index], Line::Comment(_)))
            .find(|&index| self.lines[index].as_title().is_some())
    }

    /// The comment that touches the board above, unless it names the one below.
    fn first_comment(&self) -> Option<usize> {
        (0..self.lines.len())
            .take_while(|&index| matches!(self.lines[index], Line::Comment(_)))
            .find(|&index| self.lines[index].as_title().is_some())
            .filter(|&index| Some(index) != self.last_comment())
    }

    /// The last line of text, if a blank line precedes it or it stands alone.
    fn title_line(&self) -> Option<usize> {
        let lead: usize = self.start_of_lead();
        let index: usize = (0..self.lines.len()).rfind(|&index| {
            let line: Line = self.lines[index];
            line != Line::Blank && !(index >= lead && line.is_property())
        })?;
        self.lines[index].as_title()?;
        let is_comment = |line: &Line| matches!(line, Line::Comment(_));
        let before: &[Line] = &self.lines[..index];
        let stands_apart: bool = if is_comment(&self.lines[index]) {
            before
                .last()
                .map_or(self.is_header, |it| *it == Line::Blank)
        } else {
            let previous: Option<&Line> = before.iter().rfind(|line| !is_comment(line));
            previous.is_none_or(|line| *line == Line::Blank)
        };
        stands_apart.then_some(index)
    }

    /// The `Title:` line that names the board above.
    fn title_property(&self) -> Option<usize> {
        self.lines[..self.start_of_lead()]
            .iter()
            .position(|line| line.value_of(&["title"]).is_some())
    }

    fn take(&mut self, index: usize) -> Line<'a> {
        std::mem::replace(&mut self.lines[index], Line::Used)
    }
}

/// Takes a board's title from the gaps on its two sides, and the lines above it that are its own.
pub fn take_title<'a>(above: &mut Gap<'a>, below: &mut Gap<'a>) -> (&'a str, Vec<Line<'a>>) {
    let mut lead: usize = above.start_of_lead();
    let comment_above: Option<usize> = above.last_comment();
    let line_above: Option<usize> = comment_above.or_else(|| above.title_line());
    let property_above: Option<usize> =
        (lead..above.lines.len()).find(|&index| above.lines[index].value_of(&["title"]).is_some());
    let property_below: Option<usize> = below.title_property();
    if above.is_header {
        let names_collection = |line: &Line| line.value_of(&["collection", "set"]).is_some();
        let is_heading: bool = above.lines[lead..].iter().any(names_collection)
            || (property_above.is_some() && (property_below.or(comment_above)).is_some());
        if is_heading || (lead == 0 && line_above.is_some() && property_above.is_none()) {
            lead = line_above.unwrap_or(above.lines.len());
        }
    }
    let title: Option<&str> = if let Some(index) = property_below {
        below.take(index).value_of(&["title"])
    } else if let Some(index) = property_above.filter(|&index| index >= lead) {
        above.take(index).value_of(&["title"])
    } else if let Some(index) = comment_above {
        above.take(index).as_title()
    } else if let Some(index) = below.first_comment() {
        below.take(index).as_title()
    } else {
        line_above.and_then(|index| above.take(index).as_title())
    };
    // A title line that was overruled is a note: this board's if it reads like a name.
    if let Some(index) = line_above
        && let Some(words) = above.lines[index].as_title()
    {
        if Some(words) == title {
            above.take(index);
        } else if is_like_name(words, above.is_header || index == 0) {
            lead = lead.min(index);
        }
    }
    (title.unwrap_or(""), above.lines.split_off(lead))
}

/// Short and no sentence. Where a note is the likelier, it must be as plain as "Level 2".
fn is_like_name(words: &str, is_note_likely: bool) -> bool {
    let count: usize = words.split_whitespace().count();
    if is_note_likely {
        count <= 2 && words.contains(char::is_numeric)
    } else {
        count <= 5 && !words.ends_with(['.', '!', '?'])
    }
}

/// The words of a collection, from the lines that head its file.
pub fn of_collection(mut lines: Vec<Line>) -> Notes {
    let title: Option<&str> = take_value(&mut lines, &["title"])
        .or_else(|| take_value(&mut lines, &["collection", "set"]));
    of_board(title.unwrap_or(""), lines, Vec::new())
}

/// Whatever is no title, author or solution is kept as the note.
pub fn of_board(title: &str, mut lines: Vec<Line>, solutions: Vec<Solution>) -> Notes {
    let author: Option<&str> = take_value(&mut lines, &["author"])
        .or_else(|| lines.iter().find_map(|line| line.value_of(&["copyright"])));
    let mut note: String = String::new();
    for line in lines {
        match line {
            Line::Blank if !note.is_empty() && !note.ends_with("\n\n") => note.push('\n'),
            Line::Blank | Line::Used => {}
            Line::Text(text) | Line::Comment(text) | Line::Note(text) | Line::Moves(text) => {
                note += text;
                note.push('\n');
            }
        }
    }
    Notes {
        title: title.to_owned(),
        author: author.unwrap_or("").to_owned(),
        note,
        solutions,
    }
}

fn take_value<'a>(lines: &mut [Line<'a>], keys: &[&str]) -> Option<&'a str> {
    let line: &mut Line = lines
        .iter_mut()
        .find(|line| line.value_of(keys).is_some())?;
    std::mem::replace(line, Line::Used).value_of(keys)
}
