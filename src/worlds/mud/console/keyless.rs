//! A level's note for the terminal, which has commands where the window has keys.

/// The names by which a note asks for a key, and what is typed in its stead.
const TYPED: [(&str, &str); 4] = [
    ("grab", "get"),
    ("upstairs", "u"),
    ("downstairs", "d"),
    ("undo", "undo"),
];

/// "Press {grab}" becomes "Type get". A key with no command is said to be the window's.
pub fn without_keys(note: &str) -> String {
    let mut text: String = note.to_owned();
    for (press, verb) in [("Press", "Type"), ("press", "type")] {
        text = text.replace(&format!("{press} {{confirm}} and type"), verb);
        for (key, command) in TYPED {
            text = text.replace(&format!("{press} {{{key}}}"), &format!("{verb} {command}"));
        }
    }
    let mut parts = text.split('{');
    let first: String = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |told, part| told + after_brace(part).as_str())
}

/// What stands for an opening brace and the text up to the next.
fn after_brace(part: &str) -> String {
    let is_name = |key: &str| {
        !key.is_empty()
            && key
                .chars()
                .all(|mark| mark.is_ascii_lowercase() || mark == '_')
    };
    let Some((key, rest)) = part.split_once('}').filter(|(key, _)| is_name(key)) else {
        return format!("{{{part}");
    };
    match TYPED.iter().find(|(name, _)| *name == key) {
        Some((_, command)) => format!("{command}{rest}"),
        None => format!("the window's {} key{rest}", key.replace('_', " ")),
    }
}
