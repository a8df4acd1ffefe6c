//! The well-formed documents whose cost is measured. They are data, so that a command can write one.

use std::num::NonZeroU32;

use Piece::{Each, Once};

use crate::chunks::Chunks;

const CHUNK: NonZeroU32 = NonZeroU32::new(64).unwrap();

#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    pub name: &'static str,
    /// What it has many of.
    pub items: &'static str,
    pub pieces: &'static [Piece],
    /// It has a DTD that it keeps to, so it is measured in validating mode too.
    pub is_valid: bool,
    pub is_chunked: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    Once(&'static str),
    /// A line for each item, with its number in five digits in place of each [`Piece::NUMBER`].
    Each(&'static str),
}

impl Piece {
    pub const NUMBER: char = '~';
}

pub const SHAPES: &[Shape] = &[
    whole("siblings", "siblings", &[Once("<r>"), Each("<e a=\"~\">t</e>"), Once("</r>")]),
    whole("names", "names", &[Once("<r>"), Each("<e~ a~=\"v\"/>"), Once("</r>")]),
    whole("depth", "nested elements", &[Each("<e>"), Each("</e>")]),
    whole("attributes", "attributes of one element", &[Once("<r "), Each("a~=\"v\""), Once("/>")]),
    whole(
        "same-prefix",
        "siblings that declare one prefix",
        &[Once("<r>"), Each("<p:e xmlns:p=\"urn:a\"/>"), Once("</r>")],
    ),
    whole(
        "own-prefixes",
        "siblings that each declare another prefix",
        &[Once("<r>"), Each("<p~:e xmlns:p~=\"urn:~\"/>"), Once("</r>")],
    ),
    whole(
        "prefixes",
        "prefixes in scope",
        &[Once("<r "), Each("xmlns:p~=\"urn:~\""), Once(">"), Each("<p~:e/>"), Once("</r>")],
    ),
    whole(
        "text-pieces",
        "pieces of one text",
        &[Once("<r>"), Each("text &amp; &#233; <![CDATA[~]]>"), Once("</r>")],
    ),
    whole("prolog", "comments and instructions", &[Each("<!--~--><?p ~?>"), Once("<r/>")]),
    whole(
        "entities",
        "entities",
        &[
            Once("<!DOCTYPE r ["),
            Each("<!ENTITY e~ \"v\">"),
            Once("]><r>"),
            Each("&e~;"),
            Once("</r>"),
        ],
    ),
    whole(
        "references",
        "references to one entity",
        &[
            Once("<!DOCTYPE r [<!ENTITY t \"v\"><!ENTITY e \"<e/>\">]><r a=\""),
            Each("~ &t;"),
            Once("\">"),
            Each("~ &t;&e;"),
            Once("</r>"),
        ],
    ),
    whole(
        "defaults",
        "defaults of one element",
        &[Once("<!DOCTYPE r [<!ATTLIST r "), Each("a~ CDATA \"v\""), Once(">]><r/>")],
    ),
    valid(
        "declarations",
        "declared elements, each with a default",
        &[
            Once("<!DOCTYPE r [<!ELEMENT r ANY>"),
            Each("<!ELEMENT e~ EMPTY><!ATTLIST e~ a CDATA \"v\">"),
            Once("]><r>"),
            Each("<e~/>"),
            Once("</r>"),
        ],
    ),
    valid(
        "ids",
        "IDs and references to them",
        &[
            Once("<!DOCTYPE r [<!ELEMENT r (e*, f*)><!ELEMENT e EMPTY><!ELEMENT f EMPTY>"),
            Once("<!ATTLIST e id ID #REQUIRED><!ATTLIST f to IDREF #REQUIRED>]><r>"),
            Each("<e id=\"i~\"/>"),
            Each("<f to=\"i~\"/>"),
            Once("</r>"),
        ],
    ),
    chunked("value", "lines of one value", &[Once("<r a=\""), Each("a line, ~"), Once("\"/>")]),
    chunked(
        "comment",
        "lines of one comment",
        &[Once("<r><!--"), Each("a line, ~"), Once("--></r>")],
    ),
    chunked(
        "cdata",
        "lines of one CDATA section",
        &[Once("<r><![CDATA["), Each("a line, ~"), Once("]]></r>")],
    ),
];

const fn whole(name: &'static str, items: &'static str, pieces: &'static [Piece]) -> Shape {
    Shape { name, items, pieces, is_valid: false, is_chunked: false }
}

const fn valid(name: &'static str, items: &'static str, pieces: &'static [Piece]) -> Shape {
    Shape { is_valid: true, ..whole(name, items, pieces) }
}

const fn chunked(name: &'static str, items: &'static str, pieces: &'static [Piece]) -> Shape {
    Shape { is_chunked: true, ..whole(name, items, pieces) }
}

impl Shape {
    pub fn named(name: &str) -> Option<&'static Self> {
        SHAPES.iter().find(|it| it.name == name)
    }

    pub fn chunks(&self) -> Option<Chunks> {
        self.is_chunked.then_some(Chunks::Size(CHUNK))
    }

    pub fn document(&self, n: usize) -> String {
        let mut document = String::new();
        for piece in self.pieces {
            match piece {
                Once(text) => document += text,
                Each(line) => {
                    let parts: Vec<_> = line.split(Piece::NUMBER).collect();
                    for number in (1..=n).map(five_digits) {
                        document += parts[0];
                        for part in &parts[1..] {
                            document.extend(number);
                            document += part;
                        }
                        document.push('\n');
                    }
                }
            }
        }
        document
    }
}

/// A diff writes millions of these, and `format!` would cost a good part of what parsing them does.
fn five_digits(number: usize) -> [char; 5] {
    [10_000, 1000, 100, 10, 1].map(|unit| char::from(b'0' + (number / unit % 10) as u8))
}
