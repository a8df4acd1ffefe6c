//! Reads a tag that is written in the usual way, as nearly all are, far faster than HTML's
//! tokenizer does. It declines any that the tokenizer would alter, complain of or read on from in
//! another state.

use std::borrow::Cow;

use crate::base::ascii::Set;

static NAME: Set = Set::lower_case_and("-_:");
static SPACE: Set = Set::of(" \t\n");
static ALPHANUMERIC: Set = Set::alphanumeric_and("");

pub enum SimpleTag<'a> {
    /// With its name.
    Start(&'a str),
    End,
}

/// The names and values of a start tag's attributes.
pub type Attributes<'a> = Vec<(&'a str, Cow<'a, str>)>;

/// Reads on from a `<`, and gives the tag and what follows it.
#[inline]
pub fn read<'a>(
    text: &'a str,
    attributes: &mut Attributes<'a>,
) -> Option<(SimpleTag<'a>, &'a str)> {
    if let Some(text) = text.strip_prefix('/') {
        return Some((SimpleTag::End, element_name(text)?.1.strip_prefix('>')?));
    }
    let (name, mut rest) = element_name(text)?;
    if matches!(name, "svg" | "math") || html5gum::naive_next_state(name.as_bytes()).is_some() {
        return None;
    }
    attributes.clear();
    loop {
        let (space, next) = SPACE.split_after(rest);
        match next.as_bytes() {
            [b'>', ..] => return Some((SimpleTag::Start(name), &next[1..])),
            [b'/', b'>', ..] => return Some((SimpleTag::Start(name), &next[2..])),
            _ if space.is_empty() => return None,
            _ => rest = attribute(next, attributes)?,
        }
    }
}

#[inline]
fn element_name(text: &str) -> Option<(&str, &str)> {
    text.as_bytes().first()?.is_ascii_lowercase().then(|| NAME.split_after(text))
}

/// Adds the attribute that opens the text, and gives what follows it.
fn attribute<'a>(text: &'a str, attributes: &mut Attributes<'a>) -> Option<&'a str> {
    let (name, rest) = NAME.split_after(text);
    let (value, rest) = match rest.strip_prefix('=').map(|it| SPACE.split_after(it).1) {
        _ if name.is_empty() => return None,
        Some(quoted) => {
            let [quote @ (b'"' | b'\''), inside @ ..] = quoted.as_bytes() else { return None };
            let end = 1 + memchr::memchr(*quote, inside)?;
            (unescape(&quoted[1..end])?, &quoted[end + 1..])
        }
        None => ("".into(), rest),
    };
    attributes.push((name, value));
    Some(rest)
}

/// It knows only the ways in which the `&` of a query is written.
fn unescape(mut written: &str) -> Option<Cow<'_, str>> {
    let mut value = String::new();
    while let Some(at) = memchr::memchr3(b'&', b'\r', b'\0', written.as_bytes()) {
        let after = written[at..].strip_prefix('&')?;
        let is_parameter = || ALPHANUMERIC.split_after(after).1.starts_with('=');
        let rest = (after.strip_prefix("amp;").or_else(|| after.strip_prefix("#038;")))
            .or_else(|| is_parameter().then_some(after))?;
        value.reserve(written.len());
        value += &written[..=at];
        written = rest;
    }
    Some(if value.is_empty() { written.into() } else { (value + written).into() })
}
