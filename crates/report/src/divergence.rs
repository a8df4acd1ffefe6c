//! Where two readings of a document first differ, in words.

use similar::{Algorithm, DiffTag, capture_diff_slices};
use xmlassay_conformance::{Divergence, observe::Subject};
use xmlassay_text::shorten;

use crate::sample::visible;

/// How many characters of a change a summary quotes.
const QUOTED: usize = 20;

/// What happens from the first reading to the second, such as "an attribute value gains a space".
pub fn happening(Divergence { subject, values, .. }: &Divergence) -> String {
    let (thing, value) = names(*subject);
    match values {
        [None, _] => format!("{thing} appears"),
        [_, None] => format!("{thing} disappears"),
        [Some(old), Some(new)] if matches!(subject, Subject::Element | Subject::EndTag) => {
            format!("{thing} named {} takes the place of {}", quote(new), quote(old))
        }
        [Some(old), Some(new)] => match first_edit(old, new).map(|it| phrase(&it)) {
            [None, None] => format!("{value} changes"),
            [None, Some(added)] => format!("{value} gains {added}"),
            [Some(removed), None] => format!("{value} loses {removed}"),
            [Some(removed), Some(added)] => format!("{removed} becomes {added} in {value}"),
        },
    }
}

/// What one side read, such as `attribute b "x y" on <a>`.
pub fn reading(
    Divergence { subject, name, values, element, .. }: &Divergence,
    side: usize,
) -> String {
    let (noun, place) = match subject {
        Subject::ElementNamespace => ("namespace URI", "on"),
        Subject::AttributeNamespace => ("namespace URI of", "on"),
        Subject::Attribute => ("attribute", "on"),
        Subject::EndTag => ("end tag", "in"),
        _ => (subject.as_str(), "in"),
    };
    let thing = format!("{noun} {}", escaped(name));
    let thing = match &values[side] {
        Some(value) => format!("{} \"{}\"", thing.trim_end(), escaped(value)),
        None => format!("no {}", thing.trim_end()),
    };
    match element {
        Some(element) => format!("{thing} {place} <{}>", escaped(element)),
        None => format!("{thing} at the top level"),
    }
}

/// For the thing, and for its value.
fn names(subject: Subject) -> (&'static str, &'static str) {
    let alike = |name| (name, name);
    match subject {
        Subject::Element => alike("an element"),
        Subject::EndTag => alike("an end tag"),
        Subject::Attribute => ("an attribute", "an attribute value"),
        Subject::ElementNamespace => alike("an element's namespace URI"),
        Subject::AttributeNamespace => alike("an attribute's namespace URI"),
        Subject::Text => alike("text"),
        Subject::Instruction => ("an instruction", "an instruction's data"),
        Subject::Comment => alike("a comment"),
        Subject::Doctype => ("the DOCTYPE", "the DOCTYPE's identifier"),
        Subject::Notation => ("a notation", "a notation's identifier"),
        Subject::UnparsedEntity => ("an unparsed entity", "an unparsed entity's declaration"),
        Subject::SkippedEntity => alike("the report of a skipped entity"),
    }
}

/// What the first change removes and what it adds, in whole words.
fn first_edit(old: &str, new: &str) -> [String; 2] {
    let [old, new] = [old, new].map(|it| Vec::from_iter(it.chars()));
    let in_one_word = |a: &char, b: &char| a.is_alphanumeric() && b.is_alphanumeric();
    let [old, new] = [&old, &new].map(|it| Vec::from_iter(it.chunk_by(in_one_word)));
    let edits = capture_diff_slices(Algorithm::Myers, &old, &new);
    let first = edits.iter().find(|it| it.tag() != DiffTag::Equal);
    let words = first.map(|it| [&old[it.old_range()], &new[it.new_range()]]).unwrap_or_default();
    words.map(|it| String::from_iter(it.concat()))
}

fn phrase(text: &str) -> Option<String> {
    Some(match text {
        "" => return None,
        " " => "a space".into(),
        _ if text.bytes().all(|it| it == b' ') => format!("{} spaces", text.len()),
        "\t" => "a tab".into(),
        "\n" => "a line feed".into(),
        "\r" => "a carriage return".into(),
        _ => quote(text),
    })
}

fn quote(text: &str) -> String {
    format!("\"{}\"", escaped(&shorten(text, QUOTED)))
}

/// An ellipsis stays, since it marks where an excerpt was cut.
fn escaped(text: &str) -> String {
    Vec::from_iter(text.split('…').map(visible)).join("…").replace('"', "\\\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_change_is_named() {
        for (old, new, said) in [
            (Some("x y"), Some("x  y"), "an attribute value gains a space"),
            (Some("a b c"), Some("a\tb\tc"), "a space becomes a tab in an attribute value"),
            (Some("a\r\n"), Some("a\n"), "an attribute value loses a carriage return"),
            (Some("&e;"), Some("text"), r#""&e;" becomes "text" in an attribute value"#),
            (Some(""), None, "an attribute disappears"),
            (None, Some("x"), "an attribute appears"),
        ] {
            let divergence = Divergence {
                digests: [None; 2],
                subject: Subject::Attribute,
                name: "b".into(),
                values: [old, new].map(|it| it.map(String::from)),
                tags: 1,
                element: None,
                line: None,
            };
            assert_eq!(happening(&divergence), said);
        }
    }
}
