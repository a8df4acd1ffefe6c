//! Reads a document by the letter of the specifications. It is written to be checked against them,
//! and not for speed.

mod attribute_lists;
mod content;
mod cursor;
mod declarations;
mod doctype;
mod element_types;
mod file;
mod limits;
mod misc;
mod names;
mod namespaces;
mod parameter_entities;
mod references;
mod tags;
mod uris;

use std::{collections::HashMap, rc::Rc};

use cursor::Cursor;
use encoding_rs::Encoding;
use xmlassay_events::{Event, Resolver, Sink};

use super::{Answer, Construct, Constructs, Freedom, Rule, Status};

/// Reading ends with a fault in the syntax, or with a freedom that leaves the rest open.
type Result<T = ()> = std::result::Result<T, Status>;

impl From<Rule> for Status {
    fn from(rule: Rule) -> Self {
        Self::Malformed(rule)
    }
}

impl From<Freedom> for Status {
    fn from(freedom: Freedom) -> Self {
        Self::Free(freedom)
    }
}

fn ensure(holds: bool, otherwise: impl Into<Status>) -> Result {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

struct Reader<'a> {
    resolver: &'a dyn Resolver,
    sink: &'a mut dyn Sink,
    constructs: Constructs,
    /// The first constraint that was broken. Reading goes on, so that a document is blamed for one only
    /// if its syntax is sound, and stays sound when it is shrunk.
    broken: Option<Rule>,
    /// The first reason for which a parser may reject the document, though it need not.
    freedom: Option<Freedom>,
    /// An optional one in which it has more than ASCII.
    doubtful_encoding: Option<&'static Encoding>,
    is_standalone: bool,
    /// It has an external subset or a reference to a parameter entity.
    has_hidden_declarations: bool,
    has_undeclared_entity: bool,
    /// Those that the text so far ends in, which an entity may go on from.
    last_brackets: String,
    entities: HashMap<String, references::Entity>,
    parameter_entities: HashMap<String, references::Definition>,
    attribute_lists: HashMap<String, attribute_lists::AttributeList>,
    scopes: namespaces::Scopes,
    /// The entities that are being read. A parameter entity's name has its `%`.
    open_entities: Vec<String>,
    /// The URI of the file that is being read.
    base: Rc<str>,
    budget: limits::Budget,
}

pub fn read(document: &[u8], base: &str, resolver: &dyn Resolver, sink: &mut dyn Sink) -> Answer {
    let mut reader = Reader {
        resolver,
        sink,
        constructs: Constructs::default(),
        broken: None,
        freedom: None,
        doubtful_encoding: None,
        is_standalone: false,
        has_hidden_declarations: false,
        has_undeclared_entity: false,
        last_brackets: String::new(),
        entities: HashMap::new(),
        parameter_entities: HashMap::new(),
        attribute_lists: HashMap::new(),
        scopes: namespaces::Scopes::default(),
        open_entities: Vec::new(),
        base: base.into(),
        budget: limits::Budget::for_size(document.len()),
    };
    let status = match reader.document(document) {
        Ok(()) => Status::WellFormed,
        Err(Status::Malformed(rule))
            if reader.doubtful_encoding.is_some_and(|it| !file::holds_in_any_reading(rule, it)) =>
        {
            Freedom::Encoding.into()
        }
        Err(status) => status,
    };
    let has_second_fault = reader.broken.is_some_and(|it| status != it.into());
    reader.note_if(has_second_fault || reader.freedom.is_some(), Construct::Distraction);
    Answer { status, constructs: reader.constructs }
}

impl Reader<'_> {
    /// Production 1.
    fn document(&mut self, bytes: &[u8]) -> Result {
        let text = self.file(bytes, file::File::Document)?;
        let input = &mut Cursor::new(&text);
        self.prolog(input)
            .inspect_err(|_| self.note_if(!seems_whole(&text), Construct::Distraction))?;
        ensure(!input.is_empty(), Rule::NoRoot)?;
        ensure(input.is_at_start_tag(), Rule::BeforeRoot)?;
        self.root(input)?;
        self.misc(input)?;
        ensure(!input.is_at_start_tag(), Rule::SecondRoot)?;
        ensure(input.is_empty(), Rule::AfterRoot)?;
        self.conclude()
    }

    /// Production 22, after the XML declaration.
    fn prolog(&mut self, input: &mut Cursor<'_>) -> Result {
        self.misc(input)?;
        if input.eat("<!DOCTYPE") {
            self.doctype(input)?;
            self.sink.event(Event::EndDoctype, None);
        }
        self.misc(input)
    }

    fn conclude(&mut self) -> Result {
        if self.has_undeclared_entity {
            ensure(!self.has_hidden_declarations, Freedom::Entities)?;
            return Err(Rule::Undeclared.into());
        }
        self.free_if(self.entities.values().any(|it| it.is_in_doubt), Freedom::UnusedEntity);
        let status = self.broken.map(Status::from).or(self.freedom.map(Status::from));
        status.map_or(Ok(()), Err)
    }

    fn note(&mut self, construct: Construct) {
        self.constructs.add(construct);
    }

    fn note_if(&mut self, holds: bool, construct: Construct) {
        if holds {
            self.note(construct);
        }
    }

    fn require(&mut self, holds: bool, rule: Rule) {
        if !holds && *self.broken.get_or_insert(rule) != rule {
            self.note(Construct::Distraction);
        }
    }

    /// Of several, it keeps the first of those that excuse the most.
    fn free_if(&mut self, holds: bool, freedom: Freedom) {
        let weight = |it: Freedom| (it.bears_on_content(), it.is_taken_up());
        if holds && self.freedom.map(weight) < Some(weight(freedom)) {
            self.freedom = Some(freedom);
        }
    }
}

/// Whether a document with a fault in its prolog goes on to close its subset and have a root element.
fn seems_whole(text: &str) -> bool {
    let rest = if text.contains('[') { text.rsplit_once("]>") } else { text.split_once('>') };
    rest.is_some_and(|(_, rest)| rest.contains('<') && (rest.contains("/>") || rest.contains("</")))
}
