//! Media types.

use mime::Mime;

use crate::{
    base::{
        ascii::{self, Set},
        messages,
    },
    engine::Context,
};

/// A type, a subtype and any parameters. Either name may be `*`.
pub fn parse_range(value: &str) -> Option<Mime> {
    // Space may come before a semicolon, which the `mime` crate doesn't allow.
    let parsed = match value.rsplit_once(';') {
        Some((before, last)) => {
            let parts = before.split(';').map(|it| it.trim_end_matches([' ', '\t']));
            parts.flat_map(|it| [it, ";"]).chain([last]).collect::<String>().parse::<Mime>()
        }
        None => value.parse(),
    };
    parsed.ok().filter(|it| it.subtype() != "" && !it.essence_str().ends_with('/'))
}

pub fn parse(value: &str) -> Option<Mime> {
    parse_range(value).filter(|it| !it.essence_str().contains('*'))
}

pub fn is_valid(value: &str) -> bool {
    is_simple(value) || parse(value).is_some()
}

/// Whether it is two plain names, as nearly all are.
fn is_simple(value: &str) -> bool {
    static NAME: Set = Set::alphanumeric_and("-.");
    let is_name = |it: &str| !it.is_empty() && it.bytes().all(|byte| NAME.has(byte));
    ascii::split_once(value, b'/').is_some_and(|(kind, subtype)| is_name(kind) && is_name(subtype))
}

/// What stands before any parameters, sound or not.
pub fn essence(value: &str) -> &str {
    ascii::before(value, b';').trim()
}

pub fn media_type(cx: &mut Context, value: &str) {
    if !is_valid(value) {
        cx.report(&InvalidMIMEType);
    }
}

messages! {
    /// A media type is a type and a subtype with a slash between them, and may have parameters.
    Error InvalidMIMEType {
        text: "{subject} must be a media type, not {value}",
        fix: "write it like `text/html` or `audio/mpeg`",
        clause: "RFC 6838, section 4.2; RFC 4287, section 4.2.7.3",
        example: Entry(r#"<link href="https://example.org/1" type="html"/>"#),
        fixed: r#"<link href="https://example.org/1" type="text/html"/>"#,
    }
}

#[test]
fn the_grammar_takes_whatever_is_simple() {
    let names = ["", "a", "Z9", "-", ".", "a.b-c", "*", "+", "a+b", "a b", "a;", "a/b", "é"];
    let values = names.iter().flat_map(|kind| names.map(|subtype| format!("{kind}/{subtype}")));
    let simple: Vec<_> = values.filter(|it| is_simple(it)).collect();
    assert_eq!(simple.len(), 25);
    assert!(simple.iter().all(|it| parse(it).is_some()));
}
