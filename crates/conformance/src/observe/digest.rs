//! Digests of a document's events, which don't depend on how text was split into callbacks.
//!
//! Run files keep these, so what a part hashes, and how, never changes. Add a part instead.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};
use xmlassay_events::{Event, ExternalId, Position};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::text_run::TextRun;
use crate::keywords;

keywords! {
    /// An aspect of content. Each has its own digest, so that a change can be named.
    Part {
        Elements = "elements",
        Attributes = "attributes",
        /// The namespace URIs of elements and attributes.
        Namespaces = "namespaces",
        Text = "text",
        Instructions = "instructions",
        Comments = "comments",
        /// The DOCTYPE, notations, unparsed entities and skipped entities.
        Declarations = "declarations",
        /// Where instructions, comments and declarations stand, in the text and among each other.
        Order = "order",
        /// The namespace URIs of end tags.
        EndTags = "end-tags",
        /// Which runs of text are ignorable throughout.
        Ignorable = "ignorable",
    }
}

impl Part {
    /// Whether it is kept in an observation's `layout`, and not in its `content`.
    pub fn is_layout(self) -> bool {
        self >= Self::Order
    }
}

/// A 64-bit hash, in hexadecimal because JavaScript's numbers are too short for it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct Digest(u64);

/// The digest of each part that the document has.
pub type Content = BTreeMap<Part, Digest>;

/// The parts in which two documents differ.
pub fn differing_parts(one: &Content, other: &Content) -> Vec<Part> {
    Part::ALL.iter().copied().filter(|part| one.get(part) != other.get(part)).collect()
}

/// Reads digests, but for those of parts that a later release added.
pub(super) fn known_parts<'de, D: Deserializer<'de>>(json: D) -> Result<Content, D::Error> {
    let all = BTreeMap::<String, Digest>::deserialize(json)?;
    Ok(all.into_iter().filter_map(|(part, digest)| Some((part.parse().ok()?, digest))).collect())
}

pub(super) fn known_layout<'de, D: Deserializer<'de>>(
    json: D,
) -> Result<Option<Content>, D::Error> {
    known_parts(json).map(Some)
}

#[derive(Default)]
pub struct Digests {
    pub content: Content,
    pub layout: Content,
    /// Of the positions that were reported for the events.
    pub positions: Option<Digest>,
}

#[derive(Default)]
pub struct Digester {
    parts: [Option<Digest>; Part::ALL.len()],
    positions: Option<Digest>,
    /// How many tags have passed, which ties each item to its place in the tree.
    tags: u64,
    /// The text since the last tag.
    text: TextRun,
}

impl Digester {
    pub fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        match event {
            Event::Text { text: "", .. } | Event::StartEntity { .. } | Event::EndEntity => return,
            Event::Text { text, ignorable } => {
                let is_continued = self.text.bytes() > 0;
                self.text.push(text, ignorable);
                if is_continued {
                    return;
                }
            }
            Event::StartElement { name, attributes } => {
                self.tag("<", name.qname);
                if let Some(uri) = name.uri {
                    self.add(Part::Namespaces, [uri]);
                }
                // XML gives the order of attributes no meaning. Duplicates stay.
                let mut attributes = Cow::from(attributes);
                if !attributes.is_sorted_by_key(|attribute| attribute.name.qname) {
                    attributes.to_mut().sort_by_key(|attribute| attribute.name.qname);
                }
                for attribute in attributes.iter() {
                    self.add(Part::Attributes, [attribute.name.qname, attribute.value]);
                    if let Some(uri) = attribute.name.uri.filter(|_| !attribute.name.is_xmlns()) {
                        self.add(Part::Namespaces, [attribute.name.qname, uri]);
                    }
                }
            }
            Event::EndElement { name } => {
                self.tag(">", name.qname);
                if let Some(uri) = name.uri {
                    self.add(Part::EndTags, [uri]);
                }
            }
            Event::Pi { target, data } => self.insert(Part::Instructions, [target, data]),
            Event::Comment { text } => self.insert(Part::Comments, [text]),
            Event::StartDoctype { name, id } => self.declare(["DOCTYPE", name], id),
            Event::EndDoctype => self.place("end of DOCTYPE"),
            Event::Notation { name, id } => self.declare(["NOTATION", name], id),
            Event::UnparsedEntity { name, id, notation } => {
                self.declare(["ENTITY", name, notation], id)
            }
            Event::SkippedEntity { name } => self.insert(Part::Declarations, ["skipped", name]),
        }
        if let Some(Position { line, column }) = at {
            let packed = u64::from(line) << 32 | u64::from(column);
            self.positions.get_or_insert_default().absorb(&packed.to_le_bytes());
        }
    }

    pub fn finish(mut self) -> Digests {
        self.end_text();
        let parts = Part::ALL.iter().zip(self.parts);
        let parts = parts.filter_map(|(&part, digest)| Some((part, digest?)));
        let (layout, content) = parts.partition(|(part, _)| part.is_layout());
        Digests { content, layout, positions: self.positions }
    }

    fn tag(&mut self, kind: &str, name: &str) {
        self.end_text();
        self.tags += 1;
        self.add(Part::Elements, [kind, name]);
    }

    fn end_text(&mut self) {
        let is_ignorable = self.text.is_ignorable();
        let Some(digest) = self.text.take_digest() else { return };
        self.add(Part::Text, [digest.to_le_bytes()]);
        if is_ignorable {
            self.add(Part::Ignorable, [""]);
        }
    }

    /// Adds an item that stands between two tags, perhaps in the midst of text.
    fn insert<const N: usize>(&mut self, part: Part, words: [&str; N]) {
        self.add(part, words);
        self.place(part.as_str());
    }

    fn place(&mut self, kind: &str) {
        let offset = self.text.bytes();
        self.add(Part::Order, [kind.as_bytes(), &offset.to_le_bytes()]);
    }

    fn declare<const N: usize>(&mut self, words: [&str; N], id: ExternalId<&str>) {
        self.insert(Part::Declarations, words);
        for (keyword, literal) in [("PUBLIC", id.public), ("SYSTEM", id.system)] {
            literal
                .into_iter()
                .for_each(|literal| self.add(Part::Declarations, [keyword, literal]));
        }
    }

    fn add<const N: usize>(&mut self, part: Part, strings: [impl AsRef<[u8]>; N]) {
        let digest = self.parts[part as usize].get_or_insert_default();
        digest.absorb(&self.tags.to_le_bytes());
        strings.iter().for_each(|string| digest.absorb(string.as_ref()));
    }
}

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxh3_64_with_seed(bytes, 0))
    }

    /// One digest for all of these.
    pub fn of_parts(parts: &Content) -> Self {
        let mut all = Self::default();
        for (part, digest) in parts {
            all.absorb(part.as_str().as_bytes());
            all.absorb(&digest.0.to_le_bytes());
        }
        all
    }

    pub(super) fn absorb(&mut self, bytes: &[u8]) {
        self.0 = xxh3_64_with_seed(bytes, self.0);
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

impl JsonSchema for Digest {
    fn schema_name() -> Cow<'static, str> {
        "Digest".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "pattern": "^[0-9a-f]{16}$"})
    }
}
