//! Putting one small document to the parser.

use std::{
    cell::{Cell, RefCell},
    io,
};

use xmlassay_events::{
    Diagnostic, Document, Ending, Entity, Event, ExternalId, Job, Name, NamedFiles, Namespaces,
    Options, Parser, Position, Profile, Resolver, Scout, Sink, Status,
};

use super::{Checked, Stop, fail};
use crate::{
    Observation, Outcome,
    observe::{Flaw, Observer},
    suite::uri,
};

const DOCUMENT: &str = "document.xml";

/// A document, and how it is parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub bytes: Vec<u8>,
    /// The path and the text of each external entity.
    pub entities: Vec<(&'static str, &'static str)>,
    pub cuts: Vec<u32>,
    pub options: Options,
}

impl Sample {
    pub(super) fn with_entity(mut self, path: &'static str, text: &'static str) -> Self {
        self.entities.push((path, text));
        self
    }

    pub(super) fn with_namespaces(self, namespaces: bool) -> Self {
        Self { options: Options { namespaces, ..self.options }, ..self }
    }

    pub(super) fn validated(self) -> Self {
        Self { options: Options { validate: true, ..self.options }, ..self }
    }

    pub(super) fn put_to(&self, parser: &impl Parser) -> io::Result<Trial> {
        let base = uri::of(DOCUMENT);
        let document =
            Document { bytes: &self.bytes, base: &base, cuts: &self.cuts, options: self.options };
        let files = self.entities.iter().map(|&(path, text)| (path, text.into())).collect();
        let resolver = Entities { files, asked: Cell::new(false) };
        let mut attempts = 0;
        let parsed = parser.parse_one(Job { document, resolver: &resolver }, || {
            attempts += 1;
            (Observer::new(self.options, None), Record::default())
        })?;
        let (observer, record) = parsed.sink;
        let (observation, _) = observer.finish(&parsed.ending);
        let (asked, retried) = (resolver.asked.get(), attempts > 1);
        Ok(Trial { observation, ending: parsed.ending, record, asked, retried })
    }
}

struct Entities {
    files: Vec<(&'static str, Vec<u8>)>,
    asked: Cell<bool>,
}

impl Resolver for Entities {
    fn resolve(&self, base: &str, id: ExternalId<&str>) -> Option<Entity<'_>> {
        self.asked.set(true);
        let wanted = uri::resolve(base, id.system?)?;
        let (path, bytes) = self.files.iter().find(|(path, _)| *path == wanted)?;
        Some(Entity { uri: uri::of(path), bytes: bytes.into() })
    }

    fn named_files(&self, _: Document<'_>, _: &dyn Scout) -> io::Result<NamedFiles<'_>> {
        let files = self.files.iter().map(|(path, bytes)| (path.to_string(), bytes.into()));
        Ok(NamedFiles { path: DOCUMENT.into(), files: files.collect(), hazard: None })
    }
}

/// What came of a sample.
#[derive(Clone, Debug)]
pub struct Trial {
    pub observation: Observation,
    pub ending: Ending,
    pub record: Record,
    /// It asked the host for an entity.
    pub asked: bool,
    /// A worker that had parsed before broke down, and this is a fresh one's answer.
    pub retried: bool,
}

impl Trial {
    pub fn is_accepted(&self) -> bool {
        self.observation.outcome == Outcome::Accepted
    }

    pub fn is_rejected(&self) -> bool {
        self.observation.outcome == Outcome::Rejected
    }

    pub fn has(&self, flaw: Flaw) -> bool {
        self.observation.flaws.contains(&flaw)
    }
}

/// The events, in the few shapes that the checks ask about.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The elements, attributes and text, written out again without escapes.
    pub markup: String,
    /// The qualified name and the URI of each element and attribute that has a URI.
    pub uris: Vec<(String, String)>,
    pub targets: Vec<String>,
    /// Starts of the DOCTYPE, less its ends.
    pub open_doctypes: i32,
    depth: usize,
}

impl Record {
    fn note(&mut self, name: Name<&str>) {
        if let Some(uri) = name.uri.filter(|_| !name.is_xmlns()) {
            self.uris.push((name.qname.into(), uri.into()));
        }
    }
}

impl Sink for Record {
    fn event(&mut self, event: Event<'_>, _: Option<Position>) {
        match event {
            Event::StartElement { name, attributes } => {
                self.depth += 1;
                self.note(name);
                self.markup += &format!("<{}", name.qname);
                let mut attributes = attributes.to_vec();
                attributes.sort_by_key(|attribute| attribute.name.qname);
                for attribute in attributes {
                    self.note(attribute.name);
                    self.markup += &format!(" {}='{}'", attribute.name.qname, attribute.value);
                }
                self.markup.push('>');
            }
            Event::EndElement { name } => {
                self.depth = self.depth.saturating_sub(1);
                self.markup += &format!("</{}>", name.qname);
            }
            Event::Text { text, .. } if self.depth > 0 => self.markup += text,
            Event::Pi { target, .. } => self.targets.push(target.into()),
            Event::StartDoctype { .. } => self.open_doctypes += 1,
            Event::EndDoctype => self.open_doctypes -= 1,
            _ => {}
        }
    }

    fn diagnostic(&mut self, _: Diagnostic) {}
}

/// The parser under check.
pub struct SampleRunner<'a> {
    pub profile: Profile,
    parse: &'a dyn Fn(&Sample) -> io::Result<Trial>,
    history: RefCell<Vec<(Sample, Observation)>>,
}

impl<'a> SampleRunner<'a> {
    pub fn new(profile: Profile, parse: &'a dyn Fn(&Sample) -> io::Result<Trial>) -> Self {
        Self { profile, parse, history: RefCell::default() }
    }

    /// A document, to be parsed as the suite's are in plain mode.
    pub fn sample(&self, bytes: impl AsRef<[u8]>) -> Sample {
        let namespaces = self.profile.namespaces != Namespaces::Never;
        let options = Options { namespaces, ..Options::default() };
        Sample { bytes: bytes.as_ref().into(), entities: Vec::new(), cuts: Vec::new(), options }
    }

    /// What came of a sample the first time that it was run.
    pub fn first_observation(&self, sample: &Sample) -> Option<Observation> {
        let history = self.history.borrow();
        history.iter().find(|(it, _)| it == sample).map(|(_, observation)| observation.clone())
    }

    /// Parses a sample that the profile says the shim need not cope with.
    pub fn venture(&self, sample: &Sample) -> Checked<Trial> {
        (self.parse)(sample).map_err(Stop::CannotRun)
    }

    /// Parses a sample, and fails the check if the shim gives no proper answer.
    pub(super) fn run(&self, sample: &Sample) -> Checked<Trial> {
        let trial = self.venture(sample)?;
        let mut history = self.history.borrow_mut();
        let observation = &trial.observation;
        let remedy = match (&trial.ending, observation.outcome) {
            (Ending::Garbled(_), _) => {
                "Send only the frames that the protocol defines, in its order."
            }
            (Ending::Returned(_), Outcome::ShimError) => {
                "Report a document that the parser refuses as rejected. A shim error is for the \
                 shim's own failure, and keeps a test from being scored."
            }
            (Ending::Returned(Status::Unsupported), _) if observation.diagnostics.is_empty() => {
                "Say why in a diagnostic before you give up on a document."
            }
            (_, outcome) if outcome.is_breakdown() => {
                "Catch the parser's errors and report a rejection. The document has no terminator, \
                 and may be empty. If the parser does this without the shim, tell its authors."
            }
            _ if trial.retried => {
                let before = history.last().map(|(sample, _)| sample);
                return fail(
                    "it breaks down on a document that a fresh worker can parse",
                    &before.into_iter().chain([sample]).collect::<Vec<_>>(),
                    "Use a fresh parser for each document, and keep no pointer from one to the next.",
                );
            }
            _ => {
                history.push((sample.clone(), observation.clone()));
                return Ok(trial);
            }
        };
        fail(format!("the outcome is {observation}"), &[sample], remedy)
    }
}
