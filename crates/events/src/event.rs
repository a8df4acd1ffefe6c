use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Note};

/// A place in a document. Both count from 1, and a column of 0 means that only the line is known.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    /// Reads the pair that the ABI and the wire carry, where line 0 means no position.
    pub fn known(line: u32, column: u32) -> Option<Self> {
        (line != 0).then_some(Self { line, column })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column {
            0 => write!(f, "{}", self.line),
            column => write!(f, "{}:{column}", self.line),
        }
    }
}

/// The name of an element or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name<S> {
    /// As written, with its prefix.
    pub qname: S,
    /// Absent for a name in no namespace, and when namespaces are not processed.
    pub uri: Option<S>,
}

impl<'a> Name<&'a str> {
    pub fn prefix(&self) -> Option<&'a str> {
        self.qname.split_once(':').map(|(prefix, _)| prefix)
    }

    pub fn local(&self) -> &'a str {
        self.qname.split_once(':').map_or(self.qname, |(_, local)| local)
    }

    /// Whether an attribute of this name declares a namespace.
    pub fn is_xmlns(&self) -> bool {
        self.prefix().unwrap_or(self.qname) == "xmlns"
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute<S> {
    pub name: Name<S>,
    pub value: S,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExternalId<S> {
    pub public: Option<S>,
    pub system: Option<S>,
}

/// One thing that a parser reports about a document. `xmlassay.h` defines each.
///
/// Strings are `&[u8]` on their way from a parser, which may emit invalid UTF-8, and `&str`
/// once the wire decoder has seen them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a, S = &'a str> {
    /// The attributes include defaulted ones and namespace declarations.
    StartElement {
        name: Name<S>,
        attributes: &'a [Attribute<S>],
    },
    EndElement {
        name: Name<S>,
    },
    /// Character data, CDATA sections included, in any number of pieces.
    Text {
        text: S,
        ignorable: bool,
    },
    Pi {
        target: S,
        data: S,
    },
    Comment {
        text: S,
    },
    StartDoctype {
        name: S,
        id: ExternalId<S>,
    },
    EndDoctype,
    Notation {
        name: S,
        id: ExternalId<S>,
    },
    UnparsedEntity {
        name: S,
        id: ExternalId<S>,
        notation: S,
    },
    SkippedEntity {
        name: S,
    },
    /// The events up to the matching `EndEntity` come from the external entity at `uri`.
    StartEntity {
        uri: S,
    },
    EndEntity,
}

/// Receives what a parser reports about one document.
pub trait Sink {
    fn event(&mut self, event: Event<'_>, at: Option<Position>);

    fn diagnostic(&mut self, diagnostic: Diagnostic);

    fn note(&mut self, _: Note<'_>) {}

    /// The event that follows held invalid UTF-8, now replaced by U+FFFD.
    fn invalid_utf8(&mut self) {}
}

impl<S: AsRef<[u8]>> Event<'_, S> {
    /// The bytes of content that the event delivers: its names, attribute values and text.
    pub fn content_size(&self) -> usize {
        let size = |string: &S| string.as_ref().len();
        match self {
            Self::StartElement { name, attributes } => {
                let each = attributes.iter().map(|it| size(&it.name.qname) + size(&it.value));
                size(&name.qname) + each.sum::<usize>()
            }
            Self::Text { text, .. } | Self::Comment { text } => size(text),
            Self::Pi { target, data } => size(target) + size(data),
            _ => 0,
        }
    }
}

/// Tells two sinks the same.
impl<A: Sink, B: Sink> Sink for (A, B) {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        self.0.event(event, at);
        self.1.event(event, at);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0.diagnostic(diagnostic.clone());
        self.1.diagnostic(diagnostic);
    }

    fn note(&mut self, note: Note<'_>) {
        self.0.note(note);
        self.1.note(note);
    }

    fn invalid_utf8(&mut self) {
        self.0.invalid_utf8();
        self.1.invalid_utf8();
    }
}

/// Listens only if it is there.
impl<S: Sink> Sink for Option<S> {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        self.iter_mut().for_each(|sink| sink.event(event, at));
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        if let Some(sink) = self {
            sink.diagnostic(diagnostic);
        }
    }

    fn note(&mut self, note: Note<'_>) {
        self.iter_mut().for_each(|sink| sink.note(note));
    }

    fn invalid_utf8(&mut self) {
        self.iter_mut().for_each(Sink::invalid_utf8);
    }
}
