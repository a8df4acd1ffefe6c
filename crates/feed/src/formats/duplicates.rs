//! Values that must differ from one another. A repeat names the place of the first.

use std::{
    any::Any,
    collections::hash_map::Entry,
    hash::{BuildHasher, Hash, RandomState},
};

use rustc_hash::FxHashMap;
use xmlassay_events::Position;

use crate::{
    base::{Message, messages},
    engine::{Context, faults::report_repeat},
};

/// Where each value first occurs. Values are kept as keyed 64-bit hashes, so that long ones cost no
/// more than short ones.
#[derive(Default)]
pub struct Originals {
    places: FxHashMap<u64, Original>,
    hasher: RandomState,
}

impl Originals {
    /// Notes that a value occurs here, and gives its first place if this is a repeat.
    pub fn note(&mut self, value: impl Hash, position: Option<Position>) -> Option<Original> {
        match self.places.entry(self.hasher.hash_one(value)) {
            Entry::Occupied(first) => Some(*first.get()),
            Entry::Vacant(entry) => {
                entry.insert(Original(position));
                None
            }
        }
    }
}

/// The place of a first occurrence.
#[derive(Clone, Copy)]
pub struct Original(Option<Position>);

impl Original {
    /// Reports a repeat, with this place as the `{fact}`.
    pub fn report(self, cx: &mut Context, message: &'static Message) {
        report_repeat(cx, message, self.0);
    }
}

/// No other value of this `Kind` in the document is the same.
pub fn in_document<Kind: Any + Default>(cx: &mut Context, value: &str, message: &'static Message) {
    let position = cx.element().position;
    let (_, originals) = cx.document_notes::<(Kind, Originals)>();
    if let Some(original) = originals.note(value, position) {
        original.report(cx, message);
    }
}

/// No sibling of the same name has the same value.
pub fn among_siblings(cx: &mut Context, value: impl Hash, message: &'static Message) {
    let element = cx.element();
    let key = (&element.name.namespace, element.name.local(), value);
    if let Some(original) = cx.parent_notes::<Originals>().note(key, element.position) {
        original.report(cx, message);
    }
}

messages! {
    /// The value identifies an item, so readers merge the items that share it. The one that they
    /// show must keep the value, or subscribers receive it again.
    Error DuplicateIdentifier as DuplicateValue {
        text: "{subject} repeats {value}, which is already used {fact}",
        fix: "if this is the same item twice, remove one; otherwise keep the value on the item that readers already show, and give only the other a new one",
        clause: "RSS 1.0, section 5.5; JSON Feed 1.1, \"Items\"",
        example: Document(
            r#"<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><item r:about="https://example.org/1"/><item r:about="https://example.org/1"/></r:RDF>"#
        ),
    }

    /// The values of this element must differ from one another.
    Error DuplicateValue {
        text: "{subject} repeats the value {value}, which first occurs {fact}",
        fix: "remove the repeat",
        clause: "RSS Best Practices Profile, skipDays and skipHours",
        example: Channel("<skipDays><day>Monday</day><day>Monday</day></skipDays>"),
        fixed: "<skipDays><day>Monday</day></skipDays>",
    }
}

#[cfg(test)]
mod tests {
    use crate::examples::findings;

    /// Each document is one line, in which `^` marks the first occurrences in the order of their repeats.
    #[test]
    fn each_repeat_names_its_own_first_place() {
        let channel = |it: &str| format!("<rss version='2.0'><channel>{it}</channel></rss>");
        let feed = |it: &str| format!("<feed xmlns='http://www.w3.org/2005/Atom'>{it}</feed>");
        let item = |mark, id| format!("<item>{mark}<guid>http://a.example/{id}</guid></item>");
        let entry =
            |first, id| format!("<entry><id>urn:a:{id}</id>{first}<updated>a</updated></entry>");
        for (name, marked) in [
            (
                "DuplicateValue",
                channel(&[item("^", 1), item("^", 2), item("", 1), item("", 2)].concat()),
            ),
            (
                "DuplicateValue",
                channel("<skipHours><hour>1</hour>^<hour>0</hour><hour>24</hour></skipHours>"),
            ),
            ("DuplicateValue", channel("<skipDays>^<day>Friday</day><day>Friday</day></skipDays>")),
            ("DuplicateElement", channel("^<ttl>1</ttl><ttl>2</ttl>")),
            ("DuplicateEnclosure", channel("<item>^<enclosure/><enclosure/></item>")),
            (
                "DuplicateAtomLink",
                feed("<link type='a/b' href='a'/>^<link href='a'/><link href='b'/>"),
            ),
            (
                "DuplicateEntries",
                feed("<entry>^<id>urn:a:1</id></entry><entry><id>urn:a:1</id></entry>"),
            ),
            ("DuplicateUpdated", feed(&(entry("^", 1) + &entry("", 2)))),
        ] {
            let found = findings(&marked.replace('^', ""));
            let repeats = &found.iter().find(|it| it.message.name == name).unwrap().occurrences;
            assert_eq!(repeats.len(), marked.matches('^').count(), "{marked}");
            for ((marks, (at, _)), repeat) in marked.match_indices('^').enumerate().zip(repeats) {
                let place = format!("at line 1, column {}", at - marks + 1);
                assert!(repeat.text.contains(&place), "{marked}: {}", repeat.text);
            }
        }
    }
}
