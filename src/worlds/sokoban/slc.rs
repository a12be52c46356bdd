//! Sokoban collections in XML.

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::collection::{Collection, Listing, Notes};
use super::{MOST_SIDE, rows};
use crate::text::{ReadError, numbered_lines};

const MOST_DEPTH: usize = 16;

/// Keeps the text of an element, under its name unless that only says that it is a note.
fn add_note(notes: &mut Notes, element: &[u8], text: &str) {
    if text.trim().is_empty() {
        return;
    }
    if !matches!(element, b"Description" | b"Comment" | b"Note") {
        notes.note += &format!("{}: ", String::from_utf8_lossy(element));
    }
    for (_, line) in numbered_lines(text.trim()) {
        notes.note += line.trim_start();
        notes.note.push('\n');
    }
}

/// The encoding that an XML declaration at the very start names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.starts_with(b"<?xml") {
        return None;
    }
    match Reader::from_reader(bytes).read_event() {
        Ok(Event::Decl(declaration)) => declaration.encoder(),
        _ => None,
    }
}

pub fn read(text: &str) -> Result<Collection, ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut collection: Collection = Collection::default();
    let mut content: String = String::new();
    let mut notes: Notes = Notes::default();
    let mut rows: Vec<(usize, String)> = Vec::new();
    let mut line: usize = 1;
    let mut counted: usize = 0;
    let mut is_in_level: bool = false;
    let mut depth: usize = 0;
    loop {
        let event = reader.read_event();
        let reached = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..reached]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        counted = reached;
        let bad = |error: &dyn std::fmt::Display| ReadError::at(line, format!("bad XML: {error}"));
        let attribute = |tag: &BytesStart, name: &str| match tag
            .try_get_attribute(name)
            .map_err(|error| bad(&error))?
        {
            Some(found) => Ok(found
                .decode_and_unescape_value(reader.decoder())
                .map_err(|error| bad(&error))?
                .into_owned()),
            None => Ok::<_, ReadError>(String::new()),
        };
        match event.map_err(|error| bad(&error))? {
            Event::Start(_) if depth == MOST_DEPTH => {
                return Err(bad(&"elements are nested past the limit of 16"));
            }
            Event::Start(tag) => {
                depth += 1;
                content.clear();
                match tag.name().as_ref() {
                    b"LevelCollection" => collection.notes.author = attribute(&tag, "Copyright")?,
                    b"Level" => {
                        is_in_level = true;
                        notes = Notes {
                            title: attribute(&tag, "Id")?,
                            author: attribute(&tag, "Copyright")?,
                            ..Notes::default()
                        }
                    }
                    _ => {}
                }
            }
            Event::Text(part) => content += &part.decode().map_err(|error| bad(&error))?,
            Event::CData(part) => content += &part.decode().map_err(|error| bad(&error))?,
            Event::Comment(part) => {
                let owner: &mut Notes = if is_in_level {
                    &mut notes
                } else {
                    &mut collection.notes
                };
                add_note(
                    owner,
                    b"Comment",
                    &part.decode().map_err(|error| bad(&error))?,
                );
            }
            Event::GeneralRef(entity) => {
                match entity.resolve_char_ref().map_err(|error| bad(&error))? {
                    Some(mark) => content.push(mark),
                    // Entities that a DOCTYPE defines are never followed, and stay as written.
                    None => {
                        let name = entity.decode().map_err(|error| bad(&error))?;
                        content += resolve_predefined_entity(&name).unwrap_or(&format!("&{name};"));
                    }
                }
            }
            Event::End(tag) => {
                depth -= 1;
                match tag.name().as_ref() {
                    b"Title" if depth == 1 => collection.notes.title = std::mem::take(&mut content),
                    b"L" if rows.len() <= MOST_SIDE => {
                        rows.push((line, std::mem::take(&mut content)))
                    }
                    b"Level" => {
                        let board =
                            rows::read(rows.iter().map(|(line, row)| (*line, row.trim_end())));
                        let line = rows.first().map_or(line, |row| row.0);
                        collection.listings.push(Listing {
                            line,
                            notes: std::mem::take(&mut notes),
                            board,
                        });
                        rows.clear();
                        is_in_level = false;
                    }
                    b"L" | b"LevelCollection" | b"SokobanLevels" => {}
                    name if is_in_level => add_note(&mut notes, name, &content),
                    name => add_note(&mut collection.notes, name, &content),
                }
                content.clear();
            }
            Event::Eof if depth > 0 => {
                return Err(bad(&"the file ends before its elements are closed"));
            }
            Event::Eof => return Ok(collection),
            _ => {}
        }
    }
}
