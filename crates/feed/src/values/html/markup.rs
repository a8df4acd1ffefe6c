//! Finds tags and character references in text that should have none.

use std::collections::HashSet;

use html5gum::{Token, Tokenizer};
use memchr::memchr_iter;

use super::names::ELEMENTS;
use crate::values::text::is_any_of;

/// Whether plain text holds a tag of HTML or a character reference.
pub fn looks_like_html(text: &str) -> bool {
    first_markup(text).is_some()
}

pub fn has_tags(text: &str) -> bool {
    first_tag(text).is_some()
}

/// The tag or the reference to quote.
pub fn first_markup(text: &str) -> Option<&str> {
    first_tag(text).or_else(|| Some(first_reference(text)?.0))
}

pub fn first_tag(text: &str) -> Option<&str> {
    tags_in(text).next()
}

/// A start tag counts only if it is unmistakable, and an end tag only after its start tag, since
/// `<b>` may well be meant as text.
pub fn tags_in(text: &str) -> impl Iterator<Item = &str> {
    let mut started = HashSet::new();
    memchr_iter(b'<', text.as_bytes()).filter_map(move |start| {
        let length = text[start + 1..].find(['<', '>'])? + 2;
        let (tag, after) = text[start..].split_at(length);
        let inside = tag[1..].strip_suffix('>')?.to_ascii_lowercase();
        let name = inside.trim_start_matches('/').split([' ', '\t', '\n', '/']).next()?;
        if !ELEMENTS.contains(name) {
            return None;
        }
        let counts = if inside.starts_with('/') {
            started.contains(name)
        } else {
            started.insert(name.to_owned());
            name == "br" || (matches!(name, "a" | "img") && inside.contains('='))
        };
        (counts && !is_spoken_of(after)).then_some(tag)
    })
}

/// The first reference that HTML knows, and the text that it stands for.
pub fn first_reference(text: &str) -> Option<(&str, String)> {
    memchr_iter(b'&', text.as_bytes()).find_map(|start| {
        let length = 1 + reference_length(&text[start + 1..])?;
        let (reference, after) = text[start..].split_at(length);
        Some((reference, decode(reference).filter(|_| !is_spoken_of(after))?))
    })
}

/// The length of the name or number, with its semicolon, that opens the text after an `&`.
pub fn reference_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('#').unwrap_or(text);
    let letters = name.bytes().take_while(u8::is_ascii_alphanumeric).count();
    (letters > 1 && name[letters..].starts_with(';')).then(|| text.len() - name.len() + letters + 1)
}

fn decode(reference: &str) -> Option<String> {
    let text = Tokenizer::new(reference).flatten().find_map(|token| match token {
        Token::String(text) => String::from_utf8(text.to_vec()).ok(),
        _ => None,
    })?;
    // An unknown name is left as it is, or has only its beginning replaced.
    (text == ";" || !text.ends_with(';')).then_some(text)
}

/// Whether the next word shows that the markup is the subject, as in "the <br> tag".
fn is_spoken_of(after: &str) -> bool {
    let next = after.strip_prefix(' ').and_then(|it| it.split(|c: char| !c.is_alphabetic()).next());
    next.is_some_and(|it| is_any_of(it, &["tag", "tags", "element", "elements", "entity"]))
}
