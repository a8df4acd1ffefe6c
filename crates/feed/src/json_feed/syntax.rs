//! What holds for any JSON: its encoding, its grammar, unique keys, and a limit on nesting.

use std::{collections::HashMap, fmt};

use encoding_rs::{Encoding, UTF_8};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use xmlassay_events::Position;

use super::raw;
use crate::{
    base::{locator::Locator, messages},
    engine::{
        Context, Dispatcher,
        faults::{ValidatorLimit, report_repeat},
    },
    malformed::Flaw,
};

/// The nesting of objects and arrays. It is below serde_json's own limit.
const DEPTH: usize = 100;

pub fn check_encoding(cx: &mut Context, marked: Option<&'static Encoding>) {
    match marked {
        Some(encoding) if encoding == UTF_8 => cx.report(&ByteOrderMarkInJson),
        Some(_) => cx.report(&JsonInUtf16),
        None => {}
    }
}

/// Reports repeated keys in the value that opens `json`, which is the source from some place on.
/// Gives that value or the first fatal fault.
pub fn check<'a>(dispatcher: &mut Dispatcher<'a>, json: &'a str) -> Result<&'a RawValue, Flaw> {
    let text = dispatcher.source();
    let parser = || serde_json::Deserializer::from_str(json);
    let mut scan = Scan { dispatcher, locator: Locator::new(text), depth: 0 };
    let root =
        scan.deserialize(&mut parser()).and_then(|()| Deserialize::deserialize(&mut parser()));
    root.map_err(|error| explain(&error, text, text.len() - json.len()))
}

/// The parser began at `start`.
fn explain(error: &serde_json::Error, text: &str, start: usize) -> Flaw {
    if error.is_eof() {
        return Flaw::new(&TruncatedJson).at(text.trim_end().len());
    }
    // Its column counts bytes, up to and with the last one that was read.
    let line: usize =
        text[start..].split_inclusive('\n').take(error.line() - 1).map(str::len).sum();
    let last = (start + line + error.column()).saturating_sub(1);
    let offset = (0..=last).rfind(|&it| text.is_char_boundary(it)).unwrap_or(0);
    let said = error.to_string();
    let complaint = said.rsplit_once(" at line ").map_or(&*said, |(complaint, _)| complaint);
    let flaw = match complaint {
        "trailing comma" => {
            return Flaw::new(&TrailingComma).at(text[..offset].rfind(',').unwrap_or(offset));
        }
        "lone leading surrogate in hex escape" | "unexpected end of hex escape" => {
            Flaw::new(&HalfACharacter)
        }
        _ if complaint.starts_with("control character") => Flaw::new(&ControlInString),
        _ if error.is_data() => Flaw::new(&ValidatorLimit).with(complaint),
        "number out of range" => Flaw::new(&ValidatorLimit).with("a number is too large"),
        _ => Flaw::new(&InvalidJson).with(complaint),
    };
    flaw.at(offset)
}

/// Visits every value once, and keeps only the keys of the objects that are open.
struct Scan<'s, 'a> {
    dispatcher: &'s mut Dispatcher<'a>,
    locator: Locator<'a>,
    depth: usize,
}

impl Scan<'_, '_> {
    fn nest<E: de::Error>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.depth == DEPTH {
            return Err(E::custom(format_args!("objects and arrays nest more than {DEPTH} deep")));
        }
        self.depth += 1;
        read(self).map(|()| self.depth -= 1)
    }

    fn key(&mut self, key: &RawValue, earlier: &mut HashMap<String, Position>) {
        let position = self.locator.position(raw::offset(key, self.dispatcher.source()));
        let name = raw::text(key);
        if let Some(first) = earlier.get(&name) {
            let mut cx = self.dispatcher.context();
            report_repeat(
                &mut cx.at(Some(position)).about_value(&name),
                &DuplicateKey,
                Some(*first),
            );
        } else {
            earlier.insert(name, position);
        }
    }
}

impl<'a> DeserializeSeed<'a> for &mut Scan<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for &mut Scan<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        self.nest(|scan| {
            let mut keys = HashMap::new();
            while let Some(key) = object.next_key()? {
                scan.key(key, &mut keys);
                object.next_value_seed(&mut *scan)?;
            }
            Ok(())
        })
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<(), A::Error> {
        self.nest(|scan| {
            while array.next_element_seed(&mut *scan)?.is_some() {}
            Ok(())
        })
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

messages! {
    /// Readers are told to use no part of a feed that is not valid JSON. The usual cause is a
    /// template that puts text between quotes without escaping the quotes and backslashes in it.
    Error InvalidJson {
        text: "the feed is not valid JSON: {detail}",
        fix: "correct the syntax here, or let a JSON library write the feed, and validate again to check the rest",
        clause: "RFC 8259, section 2",
        example: Document(r#"{"title": "The "Tides""}"#),
    }

    /// JavaScript allows a comma after the last member of an object or array, and JSON does not.
    Error TrailingComma as InvalidJson {
        text: "the feed is not valid JSON: nothing follows this comma",
        fix: "remove the comma, and validate again to check the rest",
        clause: "RFC 8259, sections 4 and 5",
        example: Document(r#"{"tags": ["tides",]}"#),
    }

    /// A string ends on the line on which it begins, and holds no tab or other control character.
    Error ControlInString as InvalidJson {
        text: "the feed is not valid JSON: a string holds a line break or another control character",
        fix: "write a line break as `\\n` and a tab as `\\t`, or add the closing quote if it is missing",
        clause: "RFC 8259, section 7",
        example: Document("{\"version\": \"https://jsonfeed.org/version/1.1\", \"title\": \"High\nwater\", \"items\": [],
            \"home_page_url\": \"https://example.org/\", \"feed_url\": \"https://example.org/feed\"}"),
        fixed: r#"{"version": "https://jsonfeed.org/version/1.1", "title": "High\nwater", "items": [],
            "home_page_url": "https://example.org/", "feed_url": "https://example.org/feed"}"#,
    }

    /// An emoji is escaped as two surrogates, and one alone is no character. JSON's grammar lets it
    /// through, but many parsers refuse the whole text. It is left when a text is cut to length.
    Error HalfACharacter as InvalidJson {
        text: "the escape that ends here is half of a character",
        fix: "remove it or add its other half, and validate again to check the rest",
        clause: "RFC 8259, section 8.2; RFC 7493, section 2.1",
        example: Document(r#"{"title": "Tides \ud83c"}"#),
    }

    /// The file ends before its JSON does. Either it was cut short, or a bracket is never closed.
    Error TruncatedJson as InvalidJson {
        text: "the feed is truncated: it ends before its JSON does",
        fix: "check that the whole file was written and transferred, and that each bracket is closed",
        clause: "RFC 8259, section 2",
        example: Document(r#"{"title": "Tid"#),
    }

    /// JSON has no way to name an encoding, and readers ignore any that the server names.
    Error NotUnicode as UnicodeError {
        text: "the bytes here are not {detail}, as those of this JSON must be",
        fix: "save the feed as UTF-8, and convert any text that goes into it",
        clause: "RFC 8259, sections 8.1 and 11",
        example: TestedBy("json_is_unicode_whatever_the_server_says"),
    }

    /// JSON must be sent without a byte order mark. A parser may skip one, and many do not.
    Warning ByteOrderMarkInJson {
        text: "the feed begins with a byte order mark, at which many JSON parsers stop",
        fix: "save it as UTF-8 without a byte order mark",
        clause: "RFC 8259, section 8.1",
        example: Document("\u{FEFF}{\"version\": \"https://jsonfeed.org/version/1.1\"}"),
    }

    /// JSON Feed allows UTF-16, which JSON itself has since given up.
    Warning JsonInUtf16 as ObscureEncoding {
        text: "the feed is in UTF-16, which few JSON parsers read",
        fix: "save it as UTF-8",
        clause: "JSON Feed 1.1, \"Suggestions for Publishers\"; RFC 8259, section 8.1",
        example: TestedBy("json_is_unicode_whatever_the_server_says"),
    }

    /// The keys of an object should differ. Most readers take the last value, as the validator
    /// does, but some take the first and some refuse the feed.
    Warning DuplicateKey as DuplicateElement {
        text: "the key {value} is already in this object, {fact}",
        fix: "keep one",
        clause: "RFC 8259, section 4",
        example: Document(r#"{"title": "Tides", "title": "Tides"}"#),
    }
}
