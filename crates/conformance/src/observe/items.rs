//! One part of a document's content, as the items that its digest covers.

use std::{iter, ops::Range};

use xmlassay_events::{Diagnostic, Event, ExternalId, Name, Position, Sink};

use super::{Digest, Part};
use crate::keywords;

keywords! {
    /// What kind of thing a parser read.
    Subject {
        Element = "element",
        EndTag = "end-tag",
        Attribute = "attribute",
        ElementNamespace = "element-namespace",
        AttributeNamespace = "attribute-namespace",
        Text = "text",
        Instruction = "instruction",
        Comment = "comment",
        Doctype = "doctype",
        Notation = "notation",
        UnparsedEntity = "unparsed-entity",
        SkippedEntity = "skipped-entity",
    }
}

impl Subject {
    pub fn part(self) -> Part {
        match self {
            Self::Element | Self::EndTag => Part::Elements,
            Self::Attribute => Part::Attributes,
            Self::ElementNamespace | Self::AttributeNamespace => Part::Namespaces,
            Self::Text => Part::Text,
            Self::Instruction => Part::Instructions,
            Self::Comment => Part::Comments,
            Self::Doctype | Self::Notation | Self::UnparsedEntity | Self::SkippedEntity => {
                Part::Declarations
            }
        }
    }
}

#[derive(Debug)]
pub struct Item {
    /// How many tags have passed.
    pub tags: u64,
    pub subject: Subject,
    /// Empty for text, a comment and a tag, whose name is its value.
    pub name: String,
    pub value: String,
    /// The innermost that is open.
    pub element: Option<String>,
    pub at: Option<Position>,
}

impl Item {
    /// What tells it from the others of its document, and puts them in order.
    pub fn key(&self) -> (u64, Subject, &str) {
        (self.tags, self.subject, &self.name)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.key() == other.key() && self.value == other.value
    }
}

/// The sink that makes them.
#[derive(Debug)]
pub struct Items {
    part: Part,
    /// The numbers of the items to keep. A large document has millions.
    window: Range<usize>,
    pub kept: Vec<Item>,
    /// One for each item, kept or not.
    pub digests: Vec<Digest>,
    tags: u64,
    open: Vec<String>,
    /// The text since the last tag.
    text: Option<(String, Option<Position>)>,
}

impl Items {
    pub fn keeping(part: Part, window: Range<usize>) -> Self {
        let (kept, digests, open) = Default::default();
        Self { part, window, kept, digests, tags: 0, open, text: None }
    }

    pub fn finish(mut self) -> Self {
        self.end_text();
        self
    }

    fn tag(&mut self, subject: Subject, name: Name<&str>, at: Option<Position>) {
        self.end_text();
        self.tags += 1;
        self.add(subject, "", name.qname, at);
    }

    fn end_text(&mut self) {
        if let Some((text, at)) = self.text.take() {
            self.add(Subject::Text, "", &text, at);
        }
    }

    fn add(&mut self, subject: Subject, name: &str, value: &str, at: Option<Position>) {
        if subject.part() != self.part {
            return;
        }
        if self.window.contains(&self.digests.len()) {
            let (name, value, element) = (name.into(), value.into(), self.open.last().cloned());
            self.kept.push(Item { tags: self.tags, subject, name, value, element, at });
        }
        let mut digest = Digest::of(&self.tags.to_le_bytes());
        [subject.as_str(), name, value].iter().for_each(|it| digest.absorb(it.as_bytes()));
        self.digests.push(digest);
    }
}

impl Sink for Items {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        match event {
            Event::StartElement { name, attributes } => {
                self.tag(Subject::Element, name, at);
                self.open.push(name.qname.into());
                if let Some(uri) = name.uri {
                    self.add(Subject::ElementNamespace, "", uri, at);
                }
                let mut attributes = attributes.to_vec();
                attributes.sort_by_key(|it| it.name.qname);
                for it in attributes {
                    self.add(Subject::Attribute, it.name.qname, it.value, at);
                    if let Some(uri) = it.name.uri.filter(|_| !it.name.is_xmlns()) {
                        self.add(Subject::AttributeNamespace, it.name.qname, uri, at);
                    }
                }
            }
            Event::EndElement { name } => {
                self.tag(Subject::EndTag, name, at);
                self.open.pop();
            }
            Event::Text { text, .. } => {
                // White space around the root element is not data.
                let data = if self.open.is_empty() { text.trim_ascii() } else { text };
                if self.part == Part::Text && !data.is_empty() {
                    self.text.get_or_insert_with(|| (String::new(), at)).0.push_str(text);
                }
            }
            Event::Pi { target, data } => self.add(Subject::Instruction, target, data, at),
            Event::Comment { text } => self.add(Subject::Comment, "", text, at),
            Event::StartDoctype { name, id } => {
                self.add(Subject::Doctype, name, &identifiers(id, None), at);
            }
            Event::Notation { name, id } => {
                self.add(Subject::Notation, name, &identifiers(id, None), at);
            }
            Event::UnparsedEntity { name, id, notation } => {
                self.add(Subject::UnparsedEntity, name, &identifiers(id, Some(notation)), at);
            }
            Event::SkippedEntity { name } => self.add(Subject::SkippedEntity, name, "", at),
            Event::EndDoctype | Event::StartEntity { .. } | Event::EndEntity => {}
        }
    }

    fn diagnostic(&mut self, _: Diagnostic) {}
}

fn identifiers(id: ExternalId<&str>, notation: Option<&str>) -> String {
    let each = iter::zip(["PUBLIC", "SYSTEM", "NDATA"], [id.public, id.system, notation]);
    Vec::from_iter(each.filter_map(|(keyword, it)| Some(format!("{keyword} {}", it?)))).join(" ")
}
